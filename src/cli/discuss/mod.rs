//! `gavel discuss` and `gavel discussions`.

mod past;
mod speak;
mod start;
mod view;

pub(super) use self::start::Discuss;
pub(super) use self::view::conclude;
use super::console::{Console, Exit};
use crate::error::Result;
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    Discuss(start::Discuss),
    Discussions {
        #[command(subcommand)]
        action: Option<past::Action>,
    },
}

impl Command {
    pub(super) fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        match self {
            Self::Discuss(discuss) => discuss.run(workspace, console),
            Self::Discussions { action } => action.unwrap_or(past::Action::List).run(workspace, console),
        }
    }
}
