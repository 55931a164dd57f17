//! The commands of the Desk and the Advisor.

mod advice;
mod node;
mod organize;

pub(super) use self::advice::Advise;
use super::console::{Console, Exit};
use crate::error::Result;
use crate::message::msg;
use crate::workspace::Workspace;
use crate::{app, desk, present};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(subcommand)]
    Node(node::Command),
    Observe,
    Organize(organize::Organize),
    Advise(advice::Advise),
    #[command(subcommand)]
    Advice(advice::Command),
}

impl Command {
    pub(super) fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        // A pull may have brought the acceptance of a node's record.
        match app::answers::close_answered(workspace, None) {
            Ok(closed) => closed.iter().for_each(|node| console.note(msg!(sync_node_closed, node))),
            Err(error) => tracing::warn!(%error, "no node was closed"),
        }
        match self {
            Self::Node(command) => command.run(workspace, console),
            Self::Advise(command) => command.run(workspace, console),
            Self::Advice(command) => command.run(workspace, console),
            Self::Organize(command) => command.run(workspace, console),
            Self::Observe => {
                let seen = desk::load(workspace)?.observe(&jiff::ZonedDateTime::now());
                console.report(&seen, || present::desk::observations(&seen))
            }
        }
    }
}
