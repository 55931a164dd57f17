//! `gavel runs`.

use super::console::{Console, Exit};
use super::hive::{learning, trial};
use super::progress::attended;
use super::{compose, discuss};
use crate::app::resume::Resumed;
use crate::error::Result;
use crate::message::{Command, Message, msg};
use crate::present::{self, Doc, Tone, toned};
use crate::runs::{self, RunId};
use crate::workspace::Workspace;
use crate::{app, desk};

#[derive(clap::Args)]
pub struct Runs {
    #[arg(long, default_value_t = 50, value_name = "N")]
    limit: u32,
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
enum Action {
    Show { run: RunId },
    Resume { run: RunId },
    Pause { run: RunId },
    Cancel { run: RunId },
}

impl Runs {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let stopping = |id, news: Message| {
            let run = runs::summary(&workspace.store_to_read()?, id)?;
            console.report(&run, || Doc::of(news))
        };
        match self.action {
            None => {
                let runs = runs::list(workspace, self.limit)?;
                if runs.is_empty() {
                    console.note(msg!(
                        runs_none_yet,
                        advise = Command::Advise,
                        organize = Command::Organize,
                        discuss = Command::Discuss
                    ));
                }
                console.report(&runs, || present::run::list(&runs))
            }
            Some(Action::Show { run }) => {
                let detail = app::journal::detail(workspace, run)?;
                console.report(&detail, || {
                    let mut doc = Doc::of(toned(Tone::Heading, present::run::title(&detail.run)));
                    doc.append(present::run::detail(&detail, None));
                    doc
                })
            }
            Some(Action::Resume { run }) => resume(workspace, console, run),
            Some(Action::Pause { run }) => {
                runs::pause(workspace, run).and_then(|()| stopping(run, msg!(runs_pausing, id = run)))
            }
            Some(Action::Cancel { run }) => {
                runs::cancel(workspace, run).and_then(|()| stopping(run, msg!(runs_was_cancelled, id = run)))
            }
        }
    }
}

fn resume(workspace: &Workspace, console: &Console, id: RunId) -> Result<Exit> {
    match attended(console, |watch| app::resume::resume(workspace, id, watch))? {
        Resumed::Advice(advice) => console.report(&advice, || present::advice::report(&advice)),
        Resumed::Organized(organized) => {
            let desk = desk::load(workspace)?;
            console.report(&organized, || present::organizer::organized(&organized, &desk))
        }
        Resumed::Discussion(discussion) => discuss::conclude(workspace, console, *discussion),
        Resumed::Relay(state) => compose::conclude_relay(workspace, console, *state),
        Resumed::Assessment(assessment) => learning::conclude_assessment(workspace, console, *assessment),
        Resumed::Interview(turn) => super::interview::conduct(workspace, console, *turn, &[]),
        Resumed::Diagram(diagram) => compose::show_diagram(console, &diagram),
        Resumed::Answer(answer) => console.report(&answer, || present::why::answer(&answer)),
        Resumed::Judgement(judgement) => {
            console.report(&judgement, || present::check::report(&(*judgement.clone()).into()))
        }
        Resumed::Suggestions(suggestions) => super::check::offer(workspace, console, &suggestions),
        Resumed::Meeting(preview) => super::meeting::import::offer(workspace, console, *preview),
        Resumed::Trial(finished) => trial::conclude(console, &finished),
        Resumed::Review(whole) => {
            compose::show_review(workspace, console, &whole.path, &whole.review, &whole)
        }
    }
}
