//! Commands.

use crate::cli::{Console, Exit};
use crate::error::Result;
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub(in crate::cli) fn run(self, _: &Workspace, _: &Console) -> Result<Exit> {
        match self {}
    }
}
