//! The Hive's figures: the KPIs, the episodes behind them, and the SOP that they change.

mod beekeeper;
mod chart;
mod dialogs;
mod draw;
mod figures;
mod read;

pub use self::beekeeper::{beekeeper, propose};
pub use self::dialogs::hives;
use self::read::{Cache, Read};
pub use self::read::{opened, reread};
use super::{Pane, View, runs};
use crate::app::rerun;
use crate::decide::audit;
use crate::error::Result;
use crate::hive::learning::kpi::{Grouping, Period, Query};
use crate::hive::learning::{Entry, Proposal, Sop};
use crate::tui::action::{Action, Global, Learning as Do, Move, Scope, offer};
use crate::tui::data;
use crate::tui::state::App;
use crate::tui::widgets::{Cursor, Page};

pub const PANE: Pane = Pane { scopes: &[Scope::Learning], offers, perform, draw: draw::draw };

const GROUPINGS: [Option<Grouping>; 5] =
    [None, Some(Grouping::Template), Some(Grouping::Colony), Some(Grouping::Sop), Some(Grouping::Kind)];

#[derive(Default)]
pub struct State {
    tab: Tab,
    query: Query,
    cache: Cache,
    /// None until it is first read.
    read: Option<Result<Read>>,
    decisions: Option<audit::Figures>,
    /// When the records that `decisions` was asked for were read.
    audited: Option<std::time::Instant>,
    /// One for each tab.
    cursors: [Cursor; 3],
    page: Page,
    /// A proposal of the Beekeeper's that came while the person was elsewhere.
    unseen: Option<crate::app::beekeeper::Offer>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Kpis,
    Episodes,
    Sop,
}

impl Tab {
    const ALL: [Self; 3] = [Self::Kpis, Self::Episodes, Self::Sop];
}

/// What the cursor is on.
enum Selected<'a> {
    Episode(&'a Entry),
    Proposal(&'a Proposal),
    Version(&'a Sop),
    Nothing,
}

impl State {
    fn read(&self) -> Option<&Read> {
        self.read.as_ref()?.as_ref().ok()
    }

    fn selected(&self) -> Selected<'_> {
        self.read().map_or(Selected::Nothing, |read| read.row(self.tab, self.cursors[self.tab as usize].at))
    }
}

impl Read {
    fn rows(&self, tab: Tab) -> usize {
        match tab {
            Tab::Kpis => self.report.figures.all().len(),
            Tab::Episodes => self.episodes.len(),
            Tab::Sop => self.proposals.len() + self.versions.len(),
        }
    }

    /// The SOP's list has the proposals, and under them the versions.
    fn row(&self, tab: Tab, at: usize) -> Selected<'_> {
        let found = match (tab, at.checked_sub(self.proposals.len())) {
            (Tab::Kpis, _) => None,
            (Tab::Episodes, _) => self.episodes.get(at).map(Selected::Episode),
            (Tab::Sop, None) => self.proposals.get(at).map(Selected::Proposal),
            (Tab::Sop, Some(at)) => self.versions.get(at).map(Selected::Version),
        };
        found.unwrap_or(Selected::Nothing)
    }
}

fn offers(app: &App) -> Vec<Action> {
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

fn perform(app: &mut App, action: Action) {
    let state = &mut app.learning;
    match action {
        Action::Learning(Do::Show) | Action::Move(Move::Right) => turn(state, after(&Tab::ALL, state.tab, 1)),
        Action::Move(Move::Left) => turn(state, after(&Tab::ALL, state.tab, Tab::ALL.len() - 1)),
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
        Action::Learning(Do::Override) => dialogs::overrides(app),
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
        (Do::Classify | Do::Rerun, _) => return choose_first(app, Tab::Episodes, "an episode"),
        (Do::RollBack, _) => return choose_first(app, Tab::Sop, "a version"),
        _ => return choose_first(app, Tab::Sop, "a proposal"),
    };
    match menu {
        Ok(menu) => app.open(menu),
        Err(error) => app.fail(&error),
    }
}

fn choose_first(app: &mut App, tab: Tab, what: &str) {
    turn(&mut app.learning, tab);
    app.warn(format!("Choose {what} first."));
}

fn open_run(app: &mut App) {
    if let Selected::Episode(entry) = app.learning.selected() {
        let run = entry.episode.run;
        runs::open(app);
        app.runs.selected = Some(run);
        data::store_changed(app);
    }
}

fn turn(state: &mut State, tab: Tab) {
    (state.tab, state.page) = (tab, Page::default());
}

fn requery(app: &mut App, change: impl FnOnce(&mut Query)) {
    change(&mut app.learning.query);
    turn(&mut app.learning, Tab::Kpis);
    reread(app, true);
}

/// The item so many steps on in a ring.
fn after<T: Copy + PartialEq>(ring: &[T], present: T, steps: usize) -> T {
    ring[(ring.iter().position(|each| *each == present).unwrap_or(0) + steps) % ring.len()]
}
