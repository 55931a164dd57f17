//! The runs that are listed, and the detail of one.

use super::view::View;
use crate::present::Doc;
use crate::runs::{RunId, Summary};
use crate::tui::widgets::{Cursor, Page};

/// How many runs a list holds, the newest first.
pub const RUNS_LISTED: u32 = 200;

#[derive(Default)]
pub struct State {
    pub selected: Option<RunId>,
    pub back_to: View,
    pub runs: Vec<Summary>,
    pub cursor: Cursor,
    pub page: Page,
    pub streaming: Page,
}

impl State {
    pub fn take(&mut self, runs: Vec<Summary>, detail: Doc) {
        self.cursor.at = runs.iter().position(|run| Some(run.id) == self.selected).unwrap_or(0);
        self.selected = runs.get(self.cursor.at).map(|run| run.id);
        self.runs = runs;
        self.page.set(detail);
    }
}
