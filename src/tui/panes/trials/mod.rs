//! The Hive's trials: candidates and colonies as they work, and the evidence for each.

mod draw;
mod steer;

use strum::VariantArray;

pub use self::draw::draw;
use crate::runs::{self, Kind, State as RunState};
use crate::tui::action::{Action, Global, Move, Trials as Do, offer};
use crate::tui::data;
use crate::tui::flows::consent;
use crate::tui::flows::records::confirmations;
use crate::tui::state::App;
use crate::tui::state::runs::RUNS_LISTED;
use crate::tui::state::trials::{Tab, rows};
use crate::tui::widgets::Page;
use crate::tui::work::{Keys, or_fail};
use crate::workspace::Workspace;

pub fn offers(app: &App) -> Vec<Action> {
    let state = &app.trials;
    let is_asked = !state.questions.is_empty();
    let Some((run, trial)) = &state.shown else {
        return offer![Do::Confirmations => is_asked, Global::Trial, Global::Beekeeper, Do::Checks, Global::GoFigures];
    };
    let has_colony = state
        .row()
        .is_some_and(|(candidate, _)| candidate.colonies.iter().any(|each| !each.state.takes().is_empty()));
    let has_changed_tests =
        state.row().is_some_and(|(candidate, _)| !candidate.expectations_to_allow().is_empty());
    offer![
        Do::Confirmations => is_asked,
        Do::Show,
        Do::Allow => trial.finished && has_changed_tests,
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

pub fn perform(app: &mut App, action: Action) {
    let state = &mut app.trials;
    match action {
        Action::Trials(Do::Show) | Action::Move(Move::Right) => turn(app, 1),
        Action::Move(Move::Left) => turn(app, Tab::VARIANTS.len() - 1),
        Action::Move(motion @ (Move::PageUp | Move::PageDown)) => state.page.scroll(motion),
        Action::Move(motion) => {
            state.cursor.go(motion, state.shown.as_ref().map_or(0, |(_, trial)| rows(trial).len()));
            let name = state.row().map(|(candidate, _)| candidate.name.clone());
            if name != state.chosen {
                state.chosen = name;
                state.page = Page::default();
                data::trials::reread(app, Keys::Wait);
            }
        }
        Action::Trials(Do::Confirmations) => consent::open_queue(app),
        Action::Trials(Do::Checks) => confirmations::run(app),
        Action::Trials(Do::Past) => app.quick(
            |workspace: &Workspace| runs::list_of(workspace, Kind::Trial, Some(RUNS_LISTED)),
            or_fail(steer::choose_past),
        ),
        Action::Trials(action) => steer::act(app, action),
        _ => {}
    }
}

fn turn(app: &mut App, by: usize) {
    let state = &mut app.trials;
    state.tab = Tab::VARIANTS[(state.tab as usize + by) % Tab::VARIANTS.len()];
    state.page = Page::default();
    data::trials::reread(app, Keys::Wait);
}
