//! `gavel meeting`.

mod follow;
pub mod import;

use super::console::{Console, Exit};
use crate::error::Result;
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    Import(import::Args),
    Follow(follow::Args),
}

impl Command {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        match self {
            Self::Follow(args) => args.run(workspace, console),
            Self::Import(args) => args.run(workspace, console),
        }
    }
}
