//! The commands of the Hive's learning.

mod ask;
mod episodes;
mod formations;
mod kpi;
mod sop;

use std::path::PathBuf;

use crate::app;
use crate::cli::console::{Console, Exit};
use crate::error::Result;
use crate::hive::learning::hives;
use crate::present::{self, Doc};
use crate::workspace::Workspace;

pub(in crate::cli) use self::ask::conclude as conclude_assessment;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(visible_alias = "beekeeper")]
    Ask(ask::Ask),
    Scout(ask::Scout),
    Formations {
        #[command(subcommand)]
        action: Option<formations::Action>,
    },
    Episodes(episodes::Episodes),
    Kpi(kpi::Kpi),
    Sop {
        #[command(subcommand)]
        action: Option<sop::Action>,
    },
    Hives {
        #[arg(long, value_name = "DIR")]
        forget: Option<PathBuf>,
    },
}

impl Command {
    pub(in crate::cli) fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        // A folder in which nothing was ever done is no hive yet.
        if workspace.has_store() {
            hives::remember(workspace);
        }
        match self {
            Self::Ask(ask) => ask.run(workspace, console),
            Self::Scout(scout) => scout.run(workspace, console),
            Self::Formations { action } => formations::run(action, workspace, console),
            Self::Episodes(episodes) => episodes.run(workspace, console),
            Self::Kpi(kpi) => kpi.run(workspace, console),
            Self::Sop { action } => sop::run(action, workspace, console),
            Self::Hives { forget } => list_hives(workspace, console, forget),
        }
    }
}

fn list_hives(workspace: &Workspace, console: &Console, forget: Option<PathBuf>) -> Result<Exit> {
    forget.map_or(Ok(()), |folder| hives::forget(workspace, &folder))?;
    let hives = app::hives::list(workspace);
    let row = |hive: &app::hives::Hive| {
        let mark = if hive.current { "*" } else { "" };
        [mark.into(), (&hive.name).into(), (&hive.root).into(), present::team::waiting(hive).into()]
    };
    console.report(&hives, || Doc::rows(hives.iter().map(row)))
}
