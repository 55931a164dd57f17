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
    /// List discussions, newest first
    #[command(after_help = "Example:\n  gavel discussions list --json")]
    List,
    /// Show a discussion's report or, until it has one, its turns
    #[command(after_help = "Example:\n  gavel discussions show r3 --turns")]
    Show {
        run: RunId,
        /// Show every turn
        #[arg(long)]
        turns: bool,
    },
    /// Put a remark before the members, from the next round on
    #[command(after_help = "Example:\n  gavel discussions remark r3 \"We cannot add a server this year.\"")]
    Remark { run: RunId, text: String },
    /// Take your turn, from a seat that is yours or is open
    #[command(after_help = "Examples:\n  gavel discussions speak r3\n  \
        gavel discussions speak r3 option=A claim=\"Keep it in Postgres\" grounds=\"We run it already\"")]
    Speak(super::speak::Speak),
    /// Go on without the person whom a round is waiting for
    #[command(after_help = "Example:\n  gavel discussions excuse r3 security")]
    Excuse { run: RunId, role: String },
    /// Ask an absent member again; --model gives its seat another model
    #[command(after_help = "Example:\n  gavel discussions retry r3 security --model local")]
    Retry { run: RunId, role: String },
    /// Adopt a unanimous result although its grounds were alike
    #[command(after_help = "Example:\n  gavel discussions adopt r3")]
    Adopt { run: RunId },
    /// Hold another Challenge and Synthesis, and take new final positions
    #[command(after_help = "Example:\n  gavel discussions extend r3")]
    Extend { run: RunId },
    /// Start again with one more viewpoint on the panel
    #[command(after_help = "Example:\n  gavel discussions rerun r3 \"legal: data protection in the EU\"")]
    Rerun { run: RunId, viewpoint: String },
    /// Put a discussion's actions on the desk as nodes
    #[command(after_help = "Example:\n  gavel discussions actions r3")]
    Actions { run: RunId },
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
