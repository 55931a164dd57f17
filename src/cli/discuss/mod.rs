//! `gavel discuss` and `gavel discussions`.

mod past;
mod speak;
mod start;
mod view;

pub(super) use self::view::conclude;
use super::console::{Console, Exit};
use crate::error::Result;
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Have a panel of models argue out a topic, a node or a record
    #[command(
        after_help = "Examples:\n  gavel discuss \"Job queue: Postgres or Redis?\" --context docs/load.md\n  \
        gavel discuss n1 --plan\n  gavel discuss ADR-7 --deep --role security,cost,legal --seat advocate=local"
    )]
    Discuss(start::Discuss),
    /// List, reopen and steer discussions
    #[command(after_help = "Examples:\n  gavel discussions\n  gavel discussions show r3 --turns")]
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
