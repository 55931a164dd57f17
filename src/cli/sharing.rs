//! The commands for a team on one machine, and for its store.

use std::path::PathBuf;

use serde_json::json;

use super::console::{Console, Exit, table};
use crate::app::team;
use crate::error::Result;
use crate::sharing::upkeep::{self, Look};
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
pub enum Command {
    Who,
    Backup { file: Option<PathBuf> },
    Restore { file: PathBuf },
    Repair,
}

impl Command {
    pub(super) fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        match self {
            Self::Who => who(workspace, console),
            Self::Backup { file } => {
                let file = upkeep::back_up(workspace, file.as_deref())?;
                console.show(&json!({ "file": file.to_string_lossy() }), || file.display().to_string())
            }
            Self::Restore { file } => {
                let restored = upkeep::restore(workspace, &file)?;
                console.show(&restored, || restored.summary.clone())
            }
            Self::Repair => match upkeep::repair(workspace, Look::EveryPage)? {
                Some(repaired) => console.show(&repaired, || repaired.summary.clone()),
                None => {
                    let summary = "The store is not damaged.";
                    console
                        .show(&json!({ "kept": null, "rebuilt": 0, "summary": summary }), || summary.into())
                }
            },
        }
    }
}

fn who(workspace: &Workspace, console: &Console) -> Result<Exit> {
    let team = team::look(workspace)?;
    if team.people.is_empty() && team.runs.is_empty() {
        console.note("Nobody has the workbench open, and nothing is running.");
    }
    let people = team
        .people
        .iter()
        .map(|person| [person.login.clone(), "here".into(), person.here_since().unwrap_or_default()]);
    let runs =
        team.runs.iter().map(|run| [run.who.clone(), format!("{} {}", run.id, run.kind), run.title.clone()]);
    console.show(&team, || table(people.chain(runs)))
}
