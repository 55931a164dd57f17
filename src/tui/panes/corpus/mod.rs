//! The Corpus: every record, as a board by status or as a table.

mod draw;
mod results;
mod views;

use serde::{Deserialize, Serialize};

use self::results::{Order, Results};
use super::search::Search;
use super::{Pane, reader};
use crate::corpus::Query;
use crate::tui::action::{Action, Corpus, Global, Move, Scope, offer};
use crate::tui::jobs::{Slot, or_fail};
use crate::tui::layers::Menu;
use crate::tui::records;
use crate::tui::state::App;
use crate::tui::widgets::Cursor;
use crate::workspace::Workspace;

pub const PANE: Pane = Pane { scopes: &[Scope::Corpus, Scope::Record], offers, perform, draw: draw::draw };

pub struct State {
    pub search: Search,
    /// By path, so that it stays put when records come and go.
    pub selected: Option<String>,
    /// Whether the person chose it. If not, it follows the best match.
    is_pinned: bool,
    view: String,
    is_table: bool,
    order: Order,
    results: Option<Results>,
    /// Counts the searches, so that the answer to an old one is dropped.
    asked: u64,
    column: usize,
    /// One for each column of the board. The table uses the first.
    cursors: Vec<Cursor>,
}

impl Default for State {
    fn default() -> Self {
        let (search, view) = (Search::default(), "All".to_owned());
        Self {
            search,
            view,
            selected: None,
            is_pinned: false,
            is_table: false,
            order: Order::default(),
            results: None,
            asked: 0,
            column: 0,
            cursors: Vec::new(),
        }
    }
}

/// What is kept from one start to the next.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Place {
    selected: Option<String>,
    view: String,
    is_table: bool,
}

impl State {
    pub fn place(&self) -> Place {
        Place {
            selected: self.selected.clone().filter(|_| self.is_pinned),
            view: self.view.clone(),
            is_table: self.is_table,
        }
    }

    pub fn return_to(&mut self, Place { selected, view, is_table }: Place, workspace: &Workspace) {
        (self.is_pinned, self.selected, self.is_table) = (selected.is_some(), selected, is_table);
        if crate::corpus::views::find(workspace, &view).is_ok() {
            self.view = view;
        }
    }

    /// The positions of the records in each column.
    fn columns(&self) -> Vec<&[usize]> {
        match &self.results {
            Some(results) if self.is_table => vec![&results.all],
            Some(results) => results.columns.iter().map(|(_, column)| column.as_slice()).collect(),
            None => Vec::new(),
        }
    }

    /// Puts the cursor on the selected record, or else selects the best there is.
    fn locate(&mut self) {
        let Some(results) = &self.results else { return };
        let columns = self.columns();
        let place = |position: usize| {
            columns
                .iter()
                .enumerate()
                .find_map(|(column, rows)| Some((column, rows.iter().position(|row| *row == position)?)))
        };
        let pinned = self
            .selected
            .as_ref()
            .filter(|_| self.is_pinned)
            .and_then(|path| results.records.corpus.position(path));
        let best = results.all.first().filter(|_| results.is_ranked).and_then(|best| place(*best));
        let same_row = self
            .is_pinned
            .then(|| (self.column, self.cursors.get(self.column).map_or(0, |cursor| cursor.at)));
        let (column, row) = pinned.and_then(place).or(same_row).or(best).unwrap_or_default();
        let count = columns.len();
        self.cursors.resize_with(count.max(1), Cursor::default);
        self.column = column.min(count.saturating_sub(1));
        self.cursors[self.column].at = row;
        self.select();
    }

    fn select(&mut self) {
        let rows = self.columns().get(self.column).copied().unwrap_or_default();
        let position = self.cursors.get(self.column).and_then(|cursor| rows.get(cursor.at).or(rows.last()));
        self.selected = position
            .zip(self.results.as_ref())
            .map(|(position, results)| results.records.corpus.records[*position].path.clone());
    }

    fn go(&mut self, motion: Move) {
        let sizes: Vec<usize> = self.columns().iter().map(|rows| rows.len()).collect();
        match (motion, sizes.get(self.column)) {
            (Move::Left, _) => self.column = self.column.saturating_sub(1),
            (Move::Right, _) => self.column = (self.column + 1).min(sizes.len().saturating_sub(1)),
            (_, Some(size)) => self.cursors[self.column].go(motion, *size),
            _ => {}
        }
        self.is_pinned = true;
        self.select();
    }
}

/// Runs the query again on records that were just read. The selection stays.
pub fn refresh(app: &mut App) {
    let Some(records) = app.records.clone() else { return };
    app.corpus.is_pinned |= app.corpus.results.as_ref().is_some_and(|results| results.records.has_history);
    search(app, records);
}

/// Runs a new query, and selects its best match.
pub fn requery(app: &mut App) {
    let Some(records) = app.records.clone() else { return };
    app.corpus.is_pinned = false;
    search(app, records);
}

fn search(app: &mut App, records: std::sync::Arc<crate::tui::data::Records>) {
    app.corpus.asked += 1;
    let state = &app.corpus;
    let within =
        crate::corpus::views::find(&app.workspace, &state.view).map(|view| view.query).unwrap_or_default();
    let (query, order, asked) =
        (Query::parse(&within).and(Query::parse(&state.search.query())), state.order, state.asked);
    let needs_index = query.needs_index();
    let find = move |workspace: &Workspace| Results::find(workspace, records, query, order);
    let take = move |app: &mut App, results| {
        if app.corpus.asked == asked {
            app.corpus.results = Some(results);
            app.corpus.locate();
        }
    };
    if needs_index && !app.corpus.search.is_typing && app.jobs.is_reading(Slot::Search) {
        // The person has confirmed the query, and their next key is meant for its results.
        app.quick(find, or_fail(take));
    } else if needs_index {
        app.read(Slot::Search, find, take);
    } else if let Ok(results) = find(&app.workspace) {
        take(app, results);
    }
}

/// Makes a record the one that is selected when the person next comes here.
pub fn remember(app: &mut App, path: String) {
    (app.corpus.selected, app.corpus.is_pinned) = (Some(path), true);
}

fn show_view(app: &mut App, name: &str) {
    app.corpus.view = name.to_owned();
    requery(app);
}

fn offers(app: &App) -> Vec<Action> {
    if app.records.as_ref().is_none_or(|records| records.corpus.records.is_empty()) {
        return offer![Global::NewRecord, Global::Capture, Global::Quit];
    }
    let own = offer![Move::Back => app.corpus.search.is_shown(), Corpus::Search, Move::Open => app.corpus.selected.is_some(), Corpus::Views, Corpus::Table];
    [records::offers(app), own, offer![Corpus::Sort => app.corpus.is_table, Global::Capture, Global::Quit]]
        .concat()
}

fn perform(app: &mut App, action: Action) {
    match action {
        Action::Record(action) => {
            app.corpus.is_pinned = true;
            records::perform(app, action);
        }
        Action::Move(Move::Open) => {
            app.corpus.selected.clone().into_iter().for_each(|path| reader::open(app, path))
        }
        Action::Move(Move::Back) => {
            app.corpus.search = Search::default();
            refresh(app);
        }
        Action::Move(motion @ (Move::PageUp | Move::PageDown)) => app.preview.page.scroll(motion),
        Action::Move(motion) => app.corpus.go(motion),
        Action::Corpus(Corpus::Search) => app.corpus.search.is_typing = true,
        Action::Corpus(Corpus::Governing) => app.corpus.search = Search::begun_with("for:"),
        Action::Corpus(Corpus::Proposed) => show_view(app, "Proposed"),
        Action::Corpus(Corpus::Accepted) => show_view(app, "Accepted"),
        Action::Corpus(Corpus::Stuck) => show_view(app, "Stuck"),
        Action::Corpus(Corpus::All) => show_view(app, "All"),
        Action::Corpus(Corpus::Views) => views::open(app),
        Action::Corpus(Corpus::Table) => {
            (app.corpus.is_table, app.corpus.is_pinned) = (!app.corpus.is_table, true);
            app.corpus.locate();
        }
        Action::Corpus(Corpus::Sort) => {
            let now = app.corpus.order;
            let item = |menu: Menu, (order, name): (Order, &str)| {
                menu.item(name, if order.by == now.by { "choose again to reverse" } else { "" }, move |app| {
                    app.corpus.order = if order.by == now.by {
                        Order { is_reversed: !now.is_reversed, ..now }
                    } else {
                        order
                    };
                    requery(app);
                })
            };
            app.open(Order::CHOICES.into_iter().fold(Menu::new("Sort by"), item));
        }
        _ => {}
    }
}
