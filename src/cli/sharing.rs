//! The commands for a team on one machine, and for its store.

use std::path::PathBuf;

use serde_json::json;

use super::console::{Console, Exit};
use crate::app::team;
use crate::error::Result;
use crate::message::msg;
use crate::present::{self, Doc};
use crate::sharing::upkeep::{self, Look};
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
#[command(defer = true)]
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
                let file = file.to_string_lossy();
                if console.json {
                    console.show_json(&json!({ "file": file }))
                } else {
                    console.show_text(&file)
                }
            }
            Self::Restore { file } => {
                let restored = upkeep::restore(workspace, &file)?;
                console.report(&restored, || Doc::of(&restored.summary))
            }
            Self::Repair => match upkeep::repair(workspace, Look::EveryPage)? {
                Some(repaired) => console.report(&repaired, || Doc::of(&repaired.summary)),
                None => {
                    let summary = msg!(store_not_damaged);
                    console.report(&json!({ "kept": null, "rebuilt": 0, "summary": summary }), || {
                        Doc::of(&summary)
                    })
                }
            },
        }
    }
}

fn who(workspace: &Workspace, console: &Console) -> Result<Exit> {
    let team = team::look(workspace)?;
    if team.people.is_empty() && team.runs.is_empty() {
        console.note(msg!(team_nobody));
    }
    console.report(&team, || present::team::who(&team.people, &team.runs))
}
