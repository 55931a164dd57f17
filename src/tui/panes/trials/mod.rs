//! The Hive's trials: candidates and colonies as they work, and the evidence for each.

mod confirm;
mod detail;
mod draw;
mod start;
mod steer;

use strum::VariantArray;

pub use self::confirm::{consent, run};
pub use self::start::{open_for, start};
use super::{Pane, View};
use crate::error::Result;
use crate::hive::trial::{self, Candidate, Colony, Trial};
use crate::runs::{self, Kind, Question, RunId, State as RunState, Summary};
use crate::tui::action::{Action, Global, Move, Scope, Trials as Do, offer};
use crate::tui::state::App;
use crate::tui::widgets::{Cursor, Doc, Page};
use crate::workspace::Workspace;

pub const PANE: Pane = Pane { scopes: &[Scope::Trials], offers, perform, draw: draw::draw };

#[derive(Default)]
pub struct State {
    /// The trial in view, where that is not simply the newest.
    pinned: Option<RunId>,
    shown: Option<(Summary, Trial)>,
    cursor: Cursor,
    /// The candidate under the cursor, once the person has moved. Ranking reorders the rows.
    chosen: Option<String>,
    tab: Tab,
    page: Page,
    /// The start of the diff, for a wide screen.
    beside: Page,
    /// What agents are waiting to be allowed, the oldest first.
    questions: Vec<Question>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, strum::Display, VariantArray)]
enum Tab {
    #[default]
    Scores,
    Diff,
    Logs,
    Impact,
}

type Row<'a> = (&'a Candidate, Option<&'a Colony>);

/// Each candidate by rank, with its colonies under it.
fn rows(trial: &Trial) -> Vec<Row<'_>> {
    let ranked = trial.ranked().into_iter();
    ranked
        .flat_map(|each| {
            [None].into_iter().chain(each.colonies.iter().map(Some)).map(move |colony| (each, colony))
        })
        .collect()
}

impl State {
    pub fn is_asking(&self) -> bool {
        self.questions.iter().any(|question| !question.has_lapsed())
    }

    fn row(&self) -> Option<Row<'_>> {
        rows(&self.shown.as_ref()?.1).get(self.cursor.at).copied()
    }

    fn take(&mut self, (shown, [doc, diff]): (Option<(Summary, Trial)>, [Doc; 2])) {
        if self.shown.as_ref().map(|(run, _)| run.id) != shown.as_ref().map(|(run, _)| run.id) {
            self.page = Page::default();
        }
        self.shown = shown;
        self.page.set(doc);
        self.beside.set(diff);
        self.questions.retain(|question| !question.has_lapsed());
        if self.row().map(|(candidate, _)| &candidate.name) != self.chosen.as_ref() {
            let rows = self.shown.iter().flat_map(|(_, trial)| rows(trial));
            self.cursor.at =
                rows.into_iter().position(|(each, _)| Some(&each.name) == self.chosen.as_ref()).unwrap_or(0);
        }
    }
}

/// Brings a trial into view, or with none the newest.
pub fn open(app: &mut App, run: Option<RunId>) {
    let questions = std::mem::take(&mut app.trials.questions);
    app.trials = State { pinned: run, questions, ..State::default() };
    app.go(View::Trials);
}

/// Called whenever the store may have changed, whichever pane is in view.
pub fn reread(app: &mut App, holds_keys: bool) {
    if app.view != View::Trials {
        return;
    }
    let (pinned, chosen, tab) = (app.trials.pinned, app.trials.chosen.clone(), app.trials.tab);
    let read = move |workspace: &Workspace| {
        let store = workspace.store_to_read()?;
        let Some(id) = pinned.map_or_else(|| trial::newest(&store), |id| Ok(Some(id)))? else {
            return Ok(Default::default());
        };
        let (summary, Some(trial)) = (runs::summary(&store, id)?, trial::find(&store, id)?) else {
            return Ok(Default::default());
        };
        let candidate =
            chosen.and_then(|name| trial.candidate(&name).ok()).or(trial.ranked().first().copied());
        let describe = |tab| {
            candidate.map_or(Ok(Doc::default()), |each| detail::describe(&store, &summary, &trial, each, tab))
        };
        let docs = [describe(tab)?, describe(Tab::Diff)?];
        Ok((Some((summary, trial)), docs))
    };
    let then = |app: &mut App, outcome: Result<_>| match outcome {
        Ok(read) => app.trials.take(read),
        Err(error) => app.warn(error.to_string()),
    };
    if holds_keys { app.quick(read, then) } else { app.queued(read, then) }
}

fn offers(app: &App) -> Vec<Action> {
    let state = &app.trials;
    let is_asked = !state.questions.is_empty();
    let Some((run, trial)) = &state.shown else {
        return offer![Do::Confirmations => is_asked, Global::Trial, Global::Beekeeper, Do::Checks, Global::GoFigures];
    };
    let has_colony = state
        .row()
        .is_some_and(|(candidate, _)| candidate.colonies.iter().any(|each| !each.state.takes().is_empty()));
    offer![
        Do::Confirmations => is_asked,
        Do::Show,
        Do::Attach => trial.finished,
        Do::Draft => trial.finished,
        Do::Colony => has_colony && run.state == RunState::Running,
        Do::Pause => run.state != RunState::Done,
        Do::Cancel => run.state.can_cancel(),
        Move::PageDown => state.page.overflows(),
        Global::Trial,
        Do::Past,
        Global::GoFigures,
        Do::Checks,
    ]
}

fn perform(app: &mut App, action: Action) {
    let state = &mut app.trials;
    match action {
        Action::Trials(Do::Show) | Action::Move(Move::Right) => turn(app, 1),
        Action::Move(Move::Left) => turn(app, Tab::VARIANTS.len() - 1),
        Action::Move(motion @ (Move::PageUp | Move::PageDown)) => state.page.scroll(motion),
        Action::Move(motion) => {
            state.cursor.go(motion, state.shown.as_ref().map_or(0, |(_, trial)| rows(trial).len()));
            let name = state.row().map(|(candidate, _)| candidate.name.clone());
            if name != state.chosen {
                (state.chosen, state.page) = (name, Page::default());
                reread(app, true);
            }
        }
        Action::Trials(Do::Confirmations) => confirm::open_queue(app),
        Action::Trials(Do::Checks) => crate::tui::records::reports::confirm(app),
        Action::Trials(Do::Past) => app.quick(
            |workspace: &Workspace| runs::list_of(workspace, Kind::Trial, Some(super::runs::LISTED)),
            crate::tui::jobs::or_fail(steer::choose_past),
        ),
        Action::Trials(action) => steer::act(app, action),
        _ => {}
    }
}

fn turn(app: &mut App, by: usize) {
    let state = &mut app.trials;
    (state.tab, state.page) =
        (Tab::VARIANTS[(state.tab as usize + by) % Tab::VARIANTS.len()], Page::default());
    reread(app, true);
}
