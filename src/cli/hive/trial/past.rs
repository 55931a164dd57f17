//! `gavel trials`.

use serde_json::json;

use super::view;
use crate::cli::console::{Console, Exit, table};
use crate::cli::corpus::show_record;
use crate::cli::parsers::one_of;
use crate::cli::progress::attended;
use crate::decide::Implementation;
use crate::error::{Result, refuse};
use crate::hive::trial::{self, BASE, DIFF, Order};
use crate::runs::{self, Kind, RunId};
use crate::workspace::Workspace;
use crate::{app, text};

#[derive(clap::Subcommand)]
pub enum Action {
    List,
    Show {
        run: RunId,
        candidate: Option<String>,
        #[arg(long, requires = "candidate")]
        diff: bool,
        #[arg(long, conflicts_with = "diff")]
        logs: bool,
    },
    Allow {
        run: RunId,
        candidate: String,
    },
    Attach {
        run: RunId,
        #[arg(value_name = "REF")]
        record: Option<String>,
        #[arg(long, value_parser = one_of::<Implementation>())]
        status: Option<Implementation>,
    },
    Colony {
        run: RunId,
        #[arg(value_parser = one_of::<Order>())]
        order: Order,
        candidate: String,
        colony: Option<String>,
    },
    Clean {
        #[arg(long, hide = true)]
        after: Option<String>,
    },
}

impl Action {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        match self {
            Self::List => {
                let runs = runs::list_of(workspace, Kind::Trial, None)?;
                if runs.is_empty() {
                    console.note("No trials yet. Start one with \"gavel trial GOAL\".");
                }
                let row = |run: &runs::Summary| {
                    [
                        run.id.to_string(),
                        run.state.to_string(),
                        text::minute(run.started_at),
                        run.title.clone(),
                    ]
                };
                console.show(&runs, || table(runs.iter().map(row)))
            }
            Self::Show { run, candidate, diff, logs } => {
                let store = workspace.store_to_read()?;
                let trial = trial::load(&store, run)?;
                let candidate = candidate.map(|name| trial.candidate(&name)).transpose()?;
                if !diff && !logs {
                    let Some(candidate) = candidate else { return view::show(console, &trial) };
                    return console.show(candidate, || view::candidate(candidate));
                }
                let mut found =
                    trial::logs(&store, run, candidate.map_or(BASE, |candidate| &candidate.name))?;
                found.retain(|log| (log.name == DIFF) == diff);
                match found.last() {
                    last if diff => {
                        console.show(&last, || last.map(|log| log.text.clone()).unwrap_or_default())
                    }
                    _ => console.show(&found, || {
                        found.iter().map(|log| format!("== {}\n{}\n\n", log.title(), log.text)).collect()
                    }),
                }
            }
            Self::Allow { run, candidate } => allow(workspace, console, run, &candidate),
            Self::Attach { run, record, status } => {
                let published = app::trial::attach(workspace, run, record.as_deref(), status)?;
                published.warnings.iter().for_each(|warning| console.warn(warning));
                show_record(workspace, console, &published.path, &published.summary.to_string())
            }
            Self::Colony { run, order, candidate, colony } => {
                trial::order(workspace, run, &candidate, colony.as_deref(), order)?;
                console.show(&json!({ "run": run, "order": order }), || format!("Asked {run} to {order} it."))
            }
            Self::Clean { after } => {
                let count = trial::clean(workspace, after.as_deref())?;
                console.show(&json!({ "cleaned": count }), || {
                    format!("Cleaned up after {}.", text::count(count, "trial"))
                })
            }
        }
    }
}

fn allow(workspace: &Workspace, console: &Console, run: RunId, name: &str) -> Result<Exit> {
    let earlier = trial::load(&*workspace.store_to_read()?, run)?;
    earlier.require_finished()?;
    let changes = earlier.candidate(name)?.expectations_to_allow();
    if changes.is_empty() {
        refuse!("{name} changes no test that waits to be allowed."; "\"gavel trials show {run}\" has its findings.");
    }
    console.note(view::expectations(changes).trim_end());
    if !console.confirm(format!("Allow these changes, and try {name} again?")) {
        refuse!("Nothing was allowed."; "To agree without a terminal, add --yes.");
    }
    view::conclude(console, &attended(console, |watch| trial::allow(workspace, run, name, changes, watch))?)
}
