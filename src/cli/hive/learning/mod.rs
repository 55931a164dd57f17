//! The commands of the Hive's learning.

mod ask;
mod episodes;
mod formations;
mod kpi;
mod sop;

use std::path::PathBuf;

use crate::app;
use crate::cli::console::{Console, Exit, table};
use crate::error::Result;
use crate::hive::learning::hives;
use crate::workspace::Workspace;

pub(in crate::cli) use self::ask::conclude as conclude_assessment;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Say what you want, and have the Beekeeper propose the next step and its formation
    #[command(
        visible_alias = "beekeeper",
        after_help = "Examples:\n  gavel ask \"Should the job queue move to Postgres?\"\n  \
            gavel ask n3 --risk 4 --step discuss --yes"
    )]
    Ask(ask::Ask),
    /// Show which template did best on similar tasks, and the formation that a run would get
    #[command(after_help = "Examples:\n  gavel scout \"Cap the retries\"\n  gavel scout n3 --step discuss")]
    Scout(ask::Scout),
    /// List the templates, and override the choice of one
    #[command(after_help = "Example:\n  gavel formations")]
    Formations {
        #[command(subcommand)]
        action: Option<formations::Action>,
    },
    /// List finished runs as episodes, correct a failure's class, and rerun one
    #[command(after_help = "Examples:\n  gavel episodes --failed\n  gavel episodes rerun r7")]
    Episodes(episodes::Episodes),
    /// Show the Hive's KPIs against their targets, with the decision figures
    #[command(
        after_help = "Examples:\n  gavel kpi\n  gavel kpi --by sop --weekly\n  gavel kpi --as-of 2026-03-31 --formulas 1"
    )]
    Kpi(kpi::Kpi),
    /// Show the project's procedure, and answer the changes that are proposed to it
    #[command(after_help = "Examples:\n  gavel sop\n  gavel sop approve implementation")]
    Sop {
        #[command(subcommand)]
        action: Option<sop::Action>,
    },
    /// List your workspaces, with what waits in each
    #[command(after_help = "Examples:\n  gavel hives\n  gavel hives --forget ~/old-shop")]
    Hives {
        /// Take this workspace off the list. Nothing in it is touched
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
    console.show(&hives, || {
        table(hives.iter().map(|hive| {
            [
                if hive.current { "*" } else { "" }.to_owned(),
                hive.name.clone(),
                hive.root.clone(),
                hive.summary(),
            ]
        }))
    })
}
