//! The commands about models, their runs, and the health of the set-up.

mod models;
mod progress;
mod runs;

pub(super) use self::progress::watched;
use super::{Console, Exit, console};
use crate::app::doctor::{self, Health};
use crate::error::Result;
use crate::workspace::{Launch, Workspace};

#[derive(clap::Subcommand)]
pub enum Command {
    /// List, add, test and choose models
    #[command(after_help = "Examples:\n  gavel models\n  gavel models add ollama --id qwen3 --default")]
    Models {
        #[command(subcommand)]
        action: Option<models::Action>,
    },
    /// List, inspect, resume and cancel model runs
    #[command(after_help = "Examples:\n  gavel runs\n  gavel runs show r3")]
    Runs(runs::Runs),
    /// Check git, the store, permissions, config and the terminal
    #[command(after_help = "Example:\n  gavel doctor --models")]
    Doctor {
        /// Also send each of your models one small test call
        #[arg(long)]
        models: bool,
    },
}

impl Command {
    pub(super) fn is_doctor(&self) -> bool {
        matches!(self, Self::Doctor { .. })
    }

    pub(super) fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        match self {
            Self::Models { action } => action.unwrap_or(models::Action::List).run(workspace, console),
            Self::Runs(runs) => runs.run(workspace, console),
            Self::Doctor { .. } => doctor(&self, workspace.launch.clone(), console),
        }
    }
}

pub(super) fn doctor(command: &Command, launch: Launch, console: &Console) -> Result<Exit> {
    let checks = match command {
        Command::Doctor { models: true } => watched(|watch| Ok(doctor::examine(launch, Some(watch))))?,
        _ => doctor::examine(launch, None),
    };
    console.show(&serde_json::json!({ "checks": checks }), || {
        console::table(
            checks.iter().map(|check| [check.status.to_string(), check.area.into(), check.message.clone()]),
        )
    })?;
    Ok(if checks.iter().any(|check| check.status == Health::Problem) { Exit::Found } else { Exit::Done })
}
