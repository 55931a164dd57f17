//! `gavel episodes`.

use std::num::NonZeroUsize;

use serde_json::json;

use crate::app::rerun;
use crate::cli::console::{Console, Exit};
use crate::cli::parsers::one_of;
use crate::cli::progress::attended;
use crate::error::Result;
use crate::hive::learning::{Class, History};
use crate::message::msg;
use crate::present::learning as present;
use crate::runs::RunId;
use crate::workspace::Workspace;

#[derive(clap::Args)]
pub struct Episodes {
    #[arg(long, default_value_t = 50, value_name = "N")]
    limit: usize,
    #[arg(long)]
    failed: bool,
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
enum Action {
    Show {
        run: RunId,
    },
    Classify {
        run: RunId,
        #[arg(ignore_case = true, value_parser = one_of::<Class>())]
        class: Class,
    },
    Rerun {
        run: RunId,
        #[arg(long, value_name = "N")]
        times: Option<NonZeroUsize>,
    },
}

impl Episodes {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let history = History::read(workspace)?;
        match self.action {
            None => {
                let wanted =
                    history.episodes.iter().rev().filter(|episode| !self.failed || episode.failure.is_some());
                let entries = history.entries(workspace, wanted.take(self.limit))?;
                if history.episodes.is_empty() {
                    console.note(msg!(learning_no_episodes));
                } else if entries.is_empty() && self.failed {
                    console.note(msg!(learning_no_failures));
                }
                console.report(&entries, || present::episodes::list(&entries))
            }
            Some(Action::Show { run }) => show(workspace, console, &history, run),
            Some(Action::Classify { run, class }) => {
                history.classify(workspace, run, class)?;
                show(workspace, console, &History::read(workspace)?, run)
            }
            Some(Action::Rerun { run, times }) => {
                let rerun::Series { episodes, repeatability } =
                    attended(console, |watch| rerun::rerun(workspace, run, times, watch))?;
                let entries = History::read(workspace)?.entries(workspace, &episodes)?;
                console.report(&json!({ "episodes": entries, "repeatability": repeatability }), || {
                    present::episodes::list(&entries).text(present::kpi::repeatability(repeatability)).clone()
                })
            }
        }
    }
}

fn show(workspace: &Workspace, console: &Console, history: &History, run: RunId) -> Result<Exit> {
    let entry = history.entries(workspace, [history.find(run)?])?.remove(0);
    console.report(&entry, || present::episodes::titled(&entry))
}
