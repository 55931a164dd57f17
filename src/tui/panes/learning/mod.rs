//! The Hive's figures: the KPIs, the episodes behind them, and the SOP that they change.

mod chart;
mod dialogs;
mod draw;
mod figures;

pub use self::draw::draw;
use crate::app::rerun;
use crate::hive::learning::Entry;
use crate::hive::learning::kpi::{Grouping, Period, Query};
use crate::message::{Message, msg};
use crate::tui::action::{Action, Global, Learning as Do, Move, offer};
use crate::tui::data;
use crate::tui::flows::overrides;
use crate::tui::state::learning::{Selected, State, Tab};
use crate::tui::state::{App, View};
use crate::tui::widgets::Page;
use crate::tui::work::Keys;

const GROUPINGS: [Option<Grouping>; 5] =
    [None, Some(Grouping::Template), Some(Grouping::Colony), Some(Grouping::Sop), Some(Grouping::Kind)];

pub fn offers(app: &App) -> Vec<Action> {
    let state = &app.learning;
    let own = match state.selected() {
        Selected::Episode(Entry { episode, .. }) => offer![
            Do::Classify => episode.failure.is_some(),
            Do::Rerun => rerun::check(episode).is_ok(),
            Move::Open,
        ],
        Selected::Proposal(_) => offer![Do::Approve, Do::Dismiss],
        Selected::Version(_) => {
            offer![Do::RollBack => state.read().is_some_and(|read| read.versions.len() > 1)]
        }
        Selected::Nothing => {
            offer![Do::Group => state.tab == Tab::Kpis, Do::Period => state.tab == Tab::Kpis]
        }
    };
    let more =
        offer![Move::PageDown => state.page.overflows(), Global::Beekeeper, Do::Override, Global::GoHive];
    [offer![Do::Show], own, more].concat()
}

pub fn perform(app: &mut App, action: Action) {
    let state = &mut app.learning;
    match action {
        Action::Learning(Do::Show) | Action::Move(Move::Right) => {
            show_tab(state, after(&Tab::ALL, state.tab, 1))
        }
        Action::Move(Move::Left) => show_tab(state, after(&Tab::ALL, state.tab, Tab::ALL.len() - 1)),
        Action::Move(Move::Back) => app.go(View::Trials),
        Action::Move(motion @ (Move::PageUp | Move::PageDown)) => state.page.scroll(motion),
        Action::Move(Move::Open) => open_run(app),
        Action::Move(motion) => {
            let rows = state.read().map_or(0, |read| read.rows(state.tab));
            state.cursors[state.tab as usize].go(motion, rows);
            state.page = Page::default();
        }
        Action::Learning(Do::Group) => requery(app, |query| query.by = after(&GROUPINGS, query.by, 1)),
        Action::Learning(Do::Period) => {
            requery(app, |query| query.period = after(&[Period::Day, Period::Week], query.period, 1))
        }
        Action::Learning(Do::Override) => overrides::open(app),
        Action::Learning(action) => act_on_selected(app, action),
        _ => {}
    }
}

fn act_on_selected(app: &mut App, action: Do) {
    let present = app.learning.read().and_then(|read| read.versions.first()).map(|sop| sop.version);
    let menu = match (action, app.learning.selected()) {
        (Do::Classify, Selected::Episode(entry)) => dialogs::classify(entry),
        (Do::Rerun, Selected::Episode(entry)) => dialogs::rerun(entry),
        (Do::Approve, Selected::Proposal(proposal)) => Ok(dialogs::approve(proposal)),
        (Do::Dismiss, Selected::Proposal(proposal)) => Ok(dialogs::dismiss(proposal)),
        (Do::RollBack, Selected::Version(sop)) => {
            Ok(dialogs::roll_back(Some(sop.version).filter(|version| Some(*version) != present)))
        }
        (Do::Classify | Do::Rerun, _) => {
            return choose_first(app, Tab::Episodes, msg!(learning_choose_episode));
        }
        (Do::RollBack, _) => return choose_first(app, Tab::Sop, msg!(learning_choose_version)),
        _ => return choose_first(app, Tab::Sop, msg!(learning_choose_proposal)),
    };
    match menu {
        Ok(menu) => app.open(menu),
        Err(error) => app.fail(&error),
    }
}

fn choose_first(app: &mut App, tab: Tab, warning: Message) {
    show_tab(&mut app.learning, tab);
    app.warn(warning);
}

fn open_run(app: &mut App) {
    if let Selected::Episode(entry) = app.learning.selected() {
        app.show_runs(Some(entry.episode.run));
    }
}

fn show_tab(state: &mut State, tab: Tab) {
    state.tab = tab;
    state.page = Page::default();
}

fn requery(app: &mut App, change: impl FnOnce(&mut Query)) {
    change(&mut app.learning.query);
    show_tab(&mut app.learning, Tab::Kpis);
    data::learning::reread(app, Keys::Wait);
}

/// The item so many steps on in a ring.
fn after<T: Copy + PartialEq>(ring: &[T], present: T, steps: usize) -> T {
    ring[(ring.iter().position(|each| *each == present).unwrap_or(0) + steps) % ring.len()]
}
