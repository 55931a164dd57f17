//! model

mod progress;

pub(super) use self::progress::watched;
use super::{Console, Exit};
use crate::error::Result;
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub(super) fn run(self, _workspace: &Workspace, _console: &Console) -> Result<Exit> {
        match self {}
    }
}

impl Command {
    pub(super) fn is_doctor(&self) -> bool {
        false
    }
}

pub(super) fn doctor(_: &Command, _: crate::workspace::Launch, _: &Console) -> Result<Exit> {
    Ok(Exit::Done)
}
