//! The commands of the Desk and the Advisor.

mod advice;
mod advice_view;
mod node;
mod observe;
mod organize;

use super::console::{Console, Exit};
use crate::error::Result;
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add, change and find the nodes on the desk
    #[command(subcommand, after_help = "Example:\n  gavel node add \"Job queue: Postgres or Redis?\"")]
    Node(node::Command),
    /// Show what to look at next, what is going cold, and what is no longer blocked
    #[command(after_help = "Example:\n  gavel observe --json")]
    Observe,
    /// Propose how to split, group and relate nodes
    #[command(after_help = "Examples:\n  gavel organize\n  gavel organize n4\n  gavel organize apply p1")]
    Organize(organize::Organize),
    /// Lay out the options for a node
    #[command(after_help = "Examples:\n  gavel advise n1\n  gavel advise n1 --note \"What about SQS?\"")]
    Advise(advice::Advise),
    /// Read, change, score and act on the Advisor's reports
    #[command(subcommand, after_help = "Example:\n  gavel advice score n1 Cost 4 2")]
    Advice(advice::Command),
}

impl Command {
    pub(super) fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        match self {
            Self::Node(command) => command.run(workspace, console),
            Self::Advise(command) => command.run(workspace, console),
            Self::Advice(command) => command.run(workspace, console),
            Self::Organize(command) => command.run(workspace, console),
            Self::Observe => observe::run(workspace, console),
        }
    }
}
