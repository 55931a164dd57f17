//! `gavel episodes`.

use std::num::NonZeroUsize;

use serde_json::json;

use crate::app::rerun;
use crate::cli::console::{Console, Exit, table};
use crate::cli::parsers::one_of;
use crate::cli::progress::attended;
use crate::error::Result;
use crate::hive::learning::kpi::{self, Kpi};
use crate::hive::learning::{Class, Entry, Honeycomb};
use crate::runs::RunId;
use crate::text;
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
        let comb = Honeycomb::read(workspace)?;
        match self.action {
            None => {
                let wanted =
                    comb.episodes.iter().rev().filter(|episode| !self.failed || episode.failure.is_some());
                let entries = comb.entries(workspace, wanted.take(self.limit))?;
                if comb.episodes.is_empty() {
                    console.note("No episodes yet. Every run that ends becomes one.");
                } else if entries.is_empty() && self.failed {
                    console.note("No episode is a failure.");
                }
                console.show(&entries, || table(entries.iter().map(row)))
            }
            Some(Action::Show { run }) => show(workspace, console, &comb, run),
            Some(Action::Classify { run, class }) => {
                comb.classify(workspace, run, class)?;
                show(workspace, console, &Honeycomb::read(workspace)?, run)
            }
            Some(Action::Rerun { run, times }) => {
                let rerun::Series { episodes, repeatability } =
                    attended(console, |watch| rerun::rerun(workspace, run, times, watch))?;
                let entries = Honeycomb::read(workspace)?.entries(workspace, &episodes)?;
                console.show(&json!({ "episodes": entries, "repeatability": repeatability }), || {
                    let kpi = Kpi::Repeatability;
                    let rows = table(entries.iter().map(row));
                    format!("{rows}{kpi}: {} ({})", repeatability.told(kpi), repeatability.behind(kpi))
                })
            }
        }
    }
}

fn show(workspace: &Workspace, console: &Console, comb: &Honeycomb, run: RunId) -> Result<Exit> {
    let entry = comb.entries(workspace, [comb.find(run)?])?.remove(0);
    console.show(&entry, || format!("{run} {}\n{}", entry.title, table(entry.facts())))
}

pub fn row(Entry { episode, title, .. }: &Entry) -> [String; 7] {
    [
        episode.run.to_string(),
        text::minute(episode.ended_at),
        episode.kind.to_string(),
        episode.template.map(|template| template.to_string()).unwrap_or_default(),
        episode.verdict(),
        kpi::duration(episode.seconds),
        text::truncate(&text::one_line(title), 60).into_owned(),
    ]
}
