//! The Corpus's query, results and cursor.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::board::{self, Needs, Row};
use super::results::{Order, Results};
use crate::corpus::views::{self, BuiltIn};
use crate::tui::action::Move;
use crate::tui::widgets::{Cursor, Search};
use crate::why::{Answer, Found};
use crate::workspace::Workspace;

pub struct State {
    pub search: Search,
    /// By path, so that it stays put when records come and go.
    pub selected: Option<String>,
    /// Whether the person chose it. If not, it follows the best match.
    pub is_pinned: bool,
    pub view: String,
    pub is_table: bool,
    pub order: Order,
    pub results: Option<Results>,
    /// Counts the searches, so that the answer to an old one is dropped.
    pub asked: u64,
    /// The last question that was asked, with its records and its answer.
    pub last_why: Option<(Found, Option<Answer>)>,
    pub needs: Needs,
    /// Of the board. In the table and the Health view, there is one for each result.
    pub rows: Vec<Row>,
    pub cursor: Cursor,
    /// The first row of the board that is in view.
    top: usize,
}

impl Default for State {
    fn default() -> Self {
        Self {
            search: Search::default(),
            view: BuiltIn::All.name().to_owned(),
            selected: None,
            is_pinned: false,
            is_table: false,
            order: Order::default(),
            results: None,
            asked: 0,
            last_why: None,
            needs: Needs::default(),
            rows: Vec::new(),
            cursor: Cursor::default(),
            top: 0,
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
    /// The record that the person chose, if they did.
    fn pinned(&self) -> Option<&String> {
        if self.is_pinned { self.selected.as_ref() } else { None }
    }

    pub fn shows(&self, built_in: BuiltIn) -> bool {
        self.view == built_in.name()
    }

    pub fn place(&self) -> Place {
        Place { selected: self.pinned().cloned(), view: self.view.clone(), is_table: self.is_table }
    }

    pub fn return_to(&mut self, Place { selected, view, is_table }: Place, workspace: &Workspace) {
        self.is_pinned = selected.is_some();
        self.selected = selected;
        self.is_table = is_table;
        if views::find(workspace, &view).is_ok() {
            self.view = view;
        }
    }

    /// Makes a record the one that is selected when the person next comes here.
    pub fn remember(&mut self, path: String) {
        self.selected = Some(path);
        self.is_pinned = true;
    }

    pub fn row(&self) -> Option<Row> {
        self.rows.get(self.cursor.at).copied()
    }

    /// Makes the rows again after what needs this person has changed. The cursor stays on what it was on.
    pub fn lay_out(&mut self) {
        let selected = self.selected.clone();
        self.locate();
        // A record that is remembered may be missing from the results until they are read again.
        if self.is_pinned && selected.is_some() {
            self.selected = selected;
        }
    }

    /// Makes the rows, and puts the cursor on what was chosen, or else on the best there is.
    pub fn locate(&mut self) {
        let Some(results) = &self.results else { return };
        let rows: Vec<Row> = if self.is_table || self.shows(BuiltIn::Health) {
            results.all.iter().copied().map(Row::Record).collect()
        } else {
            let shows_needs = self.shows(BuiltIn::All) && self.search.query().is_empty();
            board::rows(results, shows_needs.then_some(&self.needs))
        };
        let at = if self.is_pinned { self.chosen_row(results, &rows) } else { best_row(results, &rows) };
        self.rows = rows;
        self.select(at.unwrap_or_default());
    }

    /// Where what was chosen is among new rows. If it has gone, the row that is in its place.
    fn chosen_row(&self, results: &Results, rows: &[Row]) -> Option<usize> {
        let before = self.row();
        let found = match &self.selected {
            Some(path) => results.records.corpus.position(path).and_then(|position| {
                // A record that needs this person may be under its status too.
                let places = (0..rows.len()).filter(|at| rows[*at].record() == Some(position));
                places.min_by_key(|at| !before.is_some_and(|before| before.is_same_kind(rows[*at])))
            }),
            None => rows.iter().position(|row| Some(*row) == before),
        };
        let is_selectable = |at: &usize| rows[*at].is_selectable();
        found
            .or_else(|| (self.cursor.at..rows.len()).find(is_selectable))
            .or_else(|| (0..rows.len()).rfind(is_selectable))
    }

    fn select(&mut self, at: usize) {
        self.cursor.at = at;
        self.selected = self
            .row()
            .and_then(Row::record)
            .zip(self.results.as_ref())
            .map(|(position, results)| results.records.corpus.records[position].path.clone());
    }

    /// Left and right go to the first row of the group before, and of the next.
    pub fn go(&mut self, motion: Move) {
        let rows = &self.rows;
        let at = self.cursor.at;
        let is_selectable = |at: &usize| rows[*at].is_selectable();
        let starts_group = |at: &usize| at.checked_sub(1).is_some_and(|above| rows[above].is_heading());
        let to = match motion {
            Move::Up => (0..at).rfind(is_selectable),
            Move::Down => (at + 1..rows.len()).find(is_selectable),
            Move::First => (0..rows.len()).find(is_selectable),
            Move::Last => (0..rows.len()).rfind(is_selectable),
            Move::Left => (0..at).rfind(starts_group),
            Move::Right => (at + 1..rows.len()).find(starts_group),
            _ => None,
        };
        self.is_pinned = true;
        self.select(to.unwrap_or(at));
    }

    /// The rows of the board that are in view, with one to spare round the cursor. The first heading is never one.
    pub fn scroll(&mut self, height: usize) -> Range<usize> {
        let count = self.rows.len();
        let at = self.cursor.at;
        let spare = usize::from(height > 2);
        let top = self.top.min(at.saturating_sub(spare)).max((at + spare + 1).saturating_sub(height));
        self.top = top.min(count.saturating_sub(height)).max(1).min(count);
        self.top..count.min(self.top + height)
    }
}

/// The best match, or else the first record. Nothing that arrives after the records takes the cursor from one.
fn best_row(results: &Results, rows: &[Row]) -> Option<usize> {
    let is_best = |row: &Row| match row {
        Row::Record(position) if results.is_ranked => results.all.first() == Some(position),
        _ => matches!(row, Row::Record(_) | Row::Waiting(_)),
    };
    rows.iter().position(is_best).or_else(|| rows.iter().position(|row| row.is_selectable()))
}
