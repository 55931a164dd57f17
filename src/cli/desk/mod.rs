//! The commands of the Desk and the Advisor.

mod advice;
mod node;
mod organize;

pub(super) use self::advice::Advise;
use super::console::{Console, Exit};
use crate::error::Result;
use crate::workspace::Workspace;
use crate::{desk, present};

#[derive(clap::Subcommand)]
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
