//! Discussion: members side by side, round by round, and who backed what.

mod draw;
pub mod plan;
mod seat;

use super::Pane;
use crate::app::{discuss, draft};
use crate::compose::Sources;
use crate::desk::Node;
use crate::discussion::{self, Discussion, Loaded, Seat};
use crate::error::Result;
use crate::runs::{self, RunId, State as RunState, Summary};
use crate::text;
use crate::tui::action::{Action, Discussion as Do, Global, Move, Scope, offer};
use crate::tui::data;
use crate::tui::jobs::{Work, or_fail};
use crate::tui::layers::{Form, Menu};
use crate::tui::live::About;
use crate::tui::records::forms;
use crate::tui::state::App;
use crate::tui::widgets::{Doc, Page};
use crate::workspace::Workspace;

pub const PANE: Pane = Pane { scopes: &[Scope::Discussion], offers, perform, draw: draw::draw };

#[derive(Default)]
pub struct State {
    pub id: Option<RunId>,
    loaded: Option<Loaded>,
    report: Option<Doc>,
    past: Vec<Summary>,
    /// The round in view; one past the last is the report. `None` follows the discussion as it goes.
    round: Option<usize>,
    page: Page,
}

pub struct Read {
    asked_for: Option<RunId>,
    loaded: Option<Loaded>,
    report: Option<Doc>,
    past: Vec<Summary>,
}

impl Read {
    /// With none asked for, or one that is gone, it reads the newest.
    pub fn of(workspace: &Workspace, asked_for: Option<RunId>) -> Result<Self> {
        let past = discussion::list(workspace, Some(super::runs::LISTED))?;
        let loaded = asked_for
            .filter(|id| past.iter().any(|run| run.id == *id))
            .or(past.first().map(|run| run.id))
            .map(|id| discussion::load(workspace, id))
            .transpose()?;
        let report = loaded
            .as_ref()
            .map(|loaded| discussion::report(workspace, &loaded.discussion))
            .transpose()?
            .flatten();
        Ok(Self { asked_for, loaded, report: report.map(|report| Doc::markdown(&report, &[])), past })
    }
}

impl State {
    pub fn take(&mut self, Read { asked_for, loaded, report, past }: Read) {
        if asked_for == self.id {
            (self.id, self.loaded, self.report, self.past) =
                (loaded.as_ref().map(|loaded| loaded.run.id), loaded, report, past);
        }
    }

    pub fn open(&mut self, id: RunId) {
        if self.id != Some(id) {
            *self = Self { id: Some(id), past: std::mem::take(&mut self.past), ..Self::default() };
        }
    }

    /// The last thing that there is to see.
    fn last(&self) -> usize {
        let rounds = self.loaded.as_ref().map_or(0, |loaded| loaded.discussion.rounds.len());
        (rounds + usize::from(self.report.is_some())).saturating_sub(1)
    }

    fn turn(&mut self, forwards: bool) {
        let at = self.round.unwrap_or(self.last());
        self.round =
            Some(if forwards { at + 1 } else { at.saturating_sub(1) }).filter(|at| *at < self.last());
        self.page = Page::default();
    }
}

fn offers(app: &App) -> Vec<Action> {
    let Some(Loaded { discussion, run }) = &app.discussion.loaded else {
        return offer![Do::Start, Global::Models];
    };
    let (is_running, has_ended) = (run.state == RunState::Running, discussion.findings.is_some());
    offer![
        Do::Speak => !discussion.cues(&app.workspace.actor.login).is_empty(),
        Do::Settle => discussion.awaits_choice(),
        Do::Retry => discussion.seats.iter().any(|seat| discussion.can_retry(seat)),
        Do::Draft => has_ended,
        Do::Pause => is_running || run.state.can_resume(),
        Do::Older,
        Do::Newer => app.discussion.round.is_some(),
        Do::Actions => has_ended,
        Do::Remark => !has_ended,
        Do::Excuse => !discussion.waits_for().is_empty(),
        Do::Cancel => is_running,
        Do::Start,
        Do::Past => app.discussion.past.len() > 1,
    ]
}

fn perform(app: &mut App, action: Action) {
    match action {
        Action::Discussion(Do::Start) => plan::ask_topic(app),
        Action::Discussion(Do::Past) => past(app),
        Action::Discussion(Do::Older) | Action::Move(Move::Left) => app.discussion.turn(false),
        Action::Discussion(Do::Newer) | Action::Move(Move::Right) => app.discussion.turn(true),
        Action::Discussion(action) => match app.discussion.loaded.clone() {
            Some(loaded) => act(app, action, loaded),
            None => app.warn("There is no discussion yet."),
        },
        // While it runs, the end is wherever the members are now.
        Action::Move(Move::Last) if app.discussion.report.is_none() => {
            (app.discussion.round, app.discussion.page) = Default::default()
        }
        Action::Move(motion) => app.discussion.page.scroll(motion),
        _ => {}
    }
}

fn act(app: &mut App, action: Do, Loaded { discussion, run }: Loaded) {
    let id = run.id;
    match action {
        Do::Pause if run.state.can_resume() => proceed(app, id),
        Do::Pause => app.change(
            move |workspace: &Workspace| runs::pause(workspace, id),
            |app: &mut App, ()| app.say("It pauses when the members who are speaking have finished."),
        ),
        Do::Cancel => {
            app.change(move |workspace: &Workspace| runs::cancel(workspace, id), |_: &mut App, ()| ())
        }
        Do::Remark => {
            app.open(Form::new("A remark for the next round", "add").line("Remark", "").required().on_submit(
                move |app, [remark]| {
                    app.submit(
                        move |workspace: &Workspace| discussion::remark(workspace, id, &remark),
                        |app: &mut App, _| app.say("The members will hear it in their next round."),
                    );
                },
            ))
        }
        Do::Retry => {
            let absent: Vec<_> = discussion.seats.iter().filter(|seat| discussion.can_retry(seat)).collect();
            let models = app.workspace.user.models.keys();
            let mut menu = Menu::new("Ask again").about(Doc::of(if absent.is_empty() {
                "Nobody is absent."
            } else {
                "The member is asked for each turn that it missed."
            }));
            let holders = |seat: &Seat| match seat.person() {
                Some(_) => vec![None],
                None => models.clone().cloned().map(Some).collect(),
            };
            for (seat, model) in
                absent.into_iter().flat_map(|seat| holders(seat).into_iter().map(move |model| (seat, model)))
            {
                let role = seat.role.clone();
                menu = menu.item(
                    &seat.title,
                    model.as_deref().unwrap_or(seat.held_by()).to_owned(),
                    move |app| {
                        go_on(app, move |workspace: &Workspace| {
                            discussion::retry(workspace, id, &role, model.as_deref())
                        })
                    },
                );
            }
            app.open(menu);
        }
        Do::Speak => seat::speak(app, &discussion),
        Do::Excuse if discussion.waits_for().is_empty() => app.warn("It is waiting for nobody."),
        Do::Excuse => {
            let item = |menu: Menu, seat: &Seat| {
                let role = seat.role.clone();
                menu.item(&seat.title, seat.held_by(), move |app| {
                    app.change(
                        move |workspace: &Workspace| discussion::excuse(workspace, id, &role),
                        |_: &mut App, _| (),
                    )
                })
            };
            app.open(discussion.waits_for().into_iter().fold(Menu::new("Go on without"), item));
        }
        Do::Settle => settle(app, id),
        Do::Actions => app.change(
            move |workspace: &Workspace| discuss::add_actions(workspace, id),
            |app: &mut App, nodes: Vec<Node>| {
                app.say(format!("Added {} to the desk.", text::count(nodes.len(), "node")));
            },
        ),
        Do::Draft if discussion.findings.is_none() => app.warn("The discussion has not ended yet."),
        Do::Draft => {
            let mut menu = Menu::new("Which option do you pick?");
            for (index, option) in discussion.options.iter().enumerate() {
                let sources = move |workspace: &Workspace| draft::from_discussion(workspace, id, index);
                let open = move |app: &mut App, sources: Sources| forms::draft(app, sources, index);
                menu = menu.item(format!("{} {}", option.id, option.label), "", move |app| {
                    app.quick(sources, or_fail(open))
                });
            }
            app.open(menu);
        }
        Do::Start | Do::Past | Do::Older | Do::Newer => {}
    }
}

fn settle(app: &mut App, id: RunId) {
    let rerun = move |app: &mut App| {
        let form = Form::new("Add a viewpoint, and rerun", "plan")
            .line("Viewpoint", "")
            .required()
            .prompt("A role, or a viewpoint in your own words");
        app.open(form.on_submit(move |app, [viewpoint]| {
            app.submit(
                move |workspace: &Workspace| discussion::with_viewpoint(workspace, id, &viewpoint),
                plan::review,
            )
        }));
    };
    let menu = Menu::new("What to make of the result")
        .item("Adopt it", "", move |app| {
            app.change(
                move |workspace: &Workspace| discussion::adopt(workspace, id),
                |app: &mut App, _| app.say("Adopted."),
            )
        })
        .item("Extend", "another challenge, synthesis and final positions", move |app| {
            go_on(app, move |workspace: &Workspace| discussion::extend(workspace, id))
        })
        .item("Add a viewpoint and rerun…", "", rerun);
    app.open(menu);
}

fn past(app: &mut App) {
    let item = |menu: Menu, run: &Summary| {
        let id = run.id;
        menu.item(
            format!("{id} {}", run.title),
            format!("{} · {}", run.state, text::day(run.started_at)),
            move |app| {
                app.discussion.open(id);
                data::store_changed(app);
            },
        )
    };
    let menu = app.discussion.past.iter().fold(Menu::new("Discussions").searchable(), item);
    app.open(menu);
}

/// Gives the discussion more to do, and carries on unless it is running and will take that up itself.
fn go_on(app: &mut App, change: impl Work<Discussion>) {
    let work = |workspace: &Workspace| discussion::load(workspace, change(workspace)?.run);
    app.change(work, |app: &mut App, loaded: Loaded| {
        if loaded.run.state != RunState::Running {
            proceed(app, loaded.run.id);
        }
    });
}

pub fn proceed(app: &mut App, id: RunId) {
    app.discussion.round = None;
    app.run(About::Discussion, move |workspace, watch| discussion::proceed(workspace, id, watch), ended);
}

fn ended(app: &mut App, outcome: Result<Discussion>) {
    match outcome {
        Ok(discussion) => app.say(format!(
            "The discussion has ended. Its report is {}.",
            discussion.report_path.unwrap_or_default()
        )),
        Err(error) => app.warn(error.message().lines().next().unwrap_or_default()),
    }
}
