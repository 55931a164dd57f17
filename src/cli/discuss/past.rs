//! `gavel discussions`.

use super::view::{conclude, hold, show};
use crate::cli::console::{Console, Exit};
use crate::cli::progress::attended;
use crate::error::Result;
use crate::message::{Command, msg};
use crate::present::{self, Doc, Span};
use crate::runs::{RunId, State};
use crate::workspace::Workspace;
use crate::{app, discussion};

#[derive(clap::Subcommand)]
#[command(defer = true)]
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
                    console.note(msg!(discussion_none_yet, discuss = Command::Discuss.with("TOPIC")));
                }
                console.report(&runs, || present::discussion::list(&runs))
            }
            Self::Show { run, turns } => show(workspace, console, run, turns),
            Self::Remark { run, text } => {
                let discussion = discussion::remark(workspace, run, &text)?;
                let news = match discussion.findings {
                    Some(_) => {
                        msg!(discussion_remark_after_end, run, extend = Command::DiscussionsExtend.with(run))
                    }
                    None => msg!(discussion_remark_added),
                };
                console.report(&discussion.remarks, || Doc::of(news))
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
                    console.note(msg!(discussion_no_new_actions));
                }
                console.report(&nodes, || {
                    Doc::rows(nodes.iter().map(|node| [Span::from(node.id), Span::from(&node.title)]))
                })
            }
        }
    }
}

fn proceed(workspace: &Workspace, console: &Console, run: RunId) -> Result<Exit> {
    if discussion::load(workspace, run)?.run.state == State::Running {
        console.note(msg!(discussion_will_take_up, run));
        return show(workspace, console, run, false);
    }
    conclude(workspace, console, attended(console, |watch| discussion::proceed(workspace, run, watch))?)
}
