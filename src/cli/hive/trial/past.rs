//! `gavel trials`.

use serde_json::json;

use super::conclude;
use crate::app;
use crate::cli::console::{Console, Exit};
use crate::cli::corpus::show_record;
use crate::cli::parsers::one_of;
use crate::cli::progress::attended;
use crate::decide::Implementation;
use crate::error::{Result, refuse};
use crate::hive::trial::{self, BASE, DIFF, Log, Order};
use crate::message::{Command, msg};
use crate::present::{self, Doc};
use crate::runs::{self, Kind, RunId};
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
#[command(defer = true)]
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
                    console.note(msg!(trial_none_yet, trial = Command::Trial.with("GOAL")));
                }
                console.report(&runs, || present::trial::list(&runs))
            }
            Self::Show { run, candidate, diff, logs } => {
                let store = workspace.store_to_read()?;
                let trial = trial::load(&store, run)?;
                let candidate = candidate.map(|name| trial.candidate(&name)).transpose()?;
                if diff || logs {
                    let mut found =
                        trial::logs(&store, run, candidate.map_or(BASE, |candidate| &candidate.name))?;
                    found.retain(|log| (log.name == DIFF) == diff);
                    return if diff { show_diff(console, found.last()) } else { show_logs(console, &found) };
                }
                match candidate {
                    Some(one) => console.report(one, || present::trial::candidate::whole(&trial, one)),
                    None => console.report(&trial, || present::trial::report(&trial)),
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
                let sent = msg!(trial_order_sent, run, order = order.label());
                console.report(&json!({ "run": run, "order": order }), || Doc::of(sent))
            }
            Self::Clean { after } => {
                let count = trial::clean(workspace, after.as_deref())?;
                console.report(&json!({ "cleaned": count }), || Doc::of(msg!(trial_cleaned, count)))
            }
        }
    }
}

fn show_diff(console: &Console, diff: Option<&Log>) -> Result<Exit> {
    if console.json { console.show_json(&diff) } else { console.show_text(diff.map_or("", |log| &log.text)) }
}

fn show_logs(console: &Console, logs: &[Log]) -> Result<Exit> {
    if console.json {
        return console.show_json(&logs);
    }
    let text: String = logs.iter().map(|log| format!("== {}\n{}\n\n", log.title(), log.text)).collect();
    console.show_text(&text)
}

fn allow(workspace: &Workspace, console: &Console, run: RunId, name: &str) -> Result<Exit> {
    let earlier = trial::load(&*workspace.store_to_read()?, run)?;
    earlier.require_finished()?;
    let changes = earlier.candidate(name)?.expectations_to_allow();
    if changes.is_empty() {
        refuse!(trial_nothing_to_allow, name, show = Command::TrialsShow.with(run));
    }
    console.note(present::trial::expectations(changes).plain());
    if !console.confirm(msg!(trial_allow_question, name)) {
        refuse!(trial_not_allowed);
    }
    conclude(console, &attended(console, |watch| trial::allow(workspace, run, name, changes, watch))?)
}
