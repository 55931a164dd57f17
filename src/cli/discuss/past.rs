//! `gavel discussions`.

use super::view::{conclude, hold, show};
use crate::cli::console::{Console, Exit, table};
use crate::cli::progress::watched;
use crate::error::Result;
use crate::runs::{RunId, State};
use crate::workspace::Workspace;
use crate::{app, discussion};

#[derive(clap::Subcommand)]
pub enum Action {
    List,
    Show {
        run: RunId,
        #[arg(long)]
        turns: bool,
    },
    Remark {
        run: RunId,
        text: String,
    },
    Speak(super::speak::Speak),
    Excuse {
        run: RunId,
        role: String,
    },
    Retry {
        run: RunId,
        role: String,
    },
    Adopt {
        run: RunId,
    },
    Extend {
        run: RunId,
    },
    Rerun {
        run: RunId,
        viewpoint: String,
    },
    Actions {
        run: RunId,
    },
}

impl Action {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        match self {
            Self::List => {
                let runs = discussion::list(workspace, None)?;
                if runs.is_empty() {
                    console.note("No discussions yet. Start one with \"gavel discuss TOPIC\".");
                }
                let rows = runs.iter().map(|run| {
                    [run.id.to_string(), run.state.to_string(), run.model.clone(), run.title.clone()]
                });
                console.show(&runs, || table(rows))
            }
            Self::Show { run, turns } => show(workspace, console, run, turns),
            Self::Remark { run, text } => {
                let discussion = discussion::remark(workspace, run, &text)?;
                console.show(&discussion.remarks, || match discussion.findings {
                    Some(_) => format!("{run} has ended. Its members will hear this after \"gavel discussions extend {run}\"."),
                    None => "The members will hear it in their next round.".to_owned(),
                })
            }
            Self::Speak(speak) => speak.run(workspace, console),
            Self::Excuse { run, role } => {
                discussion::excuse(workspace, run, &role).and_then(|_| show(workspace, console, run, true))
            }
            Self::Retry { run, role } => {
                // Here --model is for the one seat.
                let mut workspace = workspace.clone();
                let model = workspace.launch.model.take();
                discussion::retry(&workspace, run, &role, model.as_deref())?;
                proceed(&workspace, console, run)
            }
            Self::Adopt { run } => {
                discussion::adopt(workspace, run).and_then(|_| show(workspace, console, run, false))
            }
            Self::Extend { run } => {
                discussion::extend(workspace, run).and_then(|_| proceed(workspace, console, run))
            }
            Self::Rerun { run, viewpoint } => {
                let plan = discussion::with_viewpoint(workspace, run, &viewpoint)?;
                conclude(workspace, console, hold(workspace, console, &plan)?)
            }
            Self::Actions { run } => {
                let nodes = app::discuss::add_actions(workspace, run)?;
                if nodes.is_empty() {
                    console.note("There is no action that is not on the desk already.");
                }
                console.show(&nodes, || {
                    table(nodes.iter().map(|node| [node.id.to_string(), node.title.clone()]))
                })
            }
        }
    }
}

fn proceed(workspace: &Workspace, console: &Console, run: RunId) -> Result<Exit> {
    if discussion::load(workspace, run)?.run.state == State::Running {
        console.note(format!("{run} is running, and will take this up after its current calls."));
        return show(workspace, console, run, false);
    }
    conclude(workspace, console, watched(|watch| discussion::proceed(workspace, run, watch))?)
}
