//! The records that wait, and what is shown of the selected one.

use super::study::{Showing, Study};
use crate::review::Finding;
use crate::tui::widgets::{Cursor, Page};

#[derive(Default)]
pub struct State {
    pub selected: Option<String>,
    /// It was selected before history could tell which has waited longest, and the person has not acted on it.
    pub is_provisional: bool,
    /// Positions in the corpus.
    pub waiting: Vec<usize>,
    pub cursor: Cursor,
    pub study: Option<Study>,
    pub showing: Showing,
    /// Whatever is shown in place of the rendered record.
    pub page: Page,
}

impl State {
    /// What is known of the selected record, once that has been read.
    pub fn study(&self) -> Option<&Study> {
        self.study.as_ref().filter(|study| Some(&study.path) == self.selected.as_ref())
    }

    pub fn finding(&self) -> Option<&Finding> {
        let Showing::Finding(index) = self.showing else { return None };
        self.study()?.review.findings.get(index)
    }

    pub fn show(&mut self, showing: Showing) {
        (self.showing, self.page) = (showing, Page::default());
    }

    /// Goes on to the next of `stops`, or from the last back to the record.
    pub fn cycle(&mut self, stops: &[Showing]) {
        let next = stops.iter().position(|stop| *stop == self.showing).map_or(0, |at| at + 1);
        self.show(stops.get(next).copied().unwrap_or_default());
    }

    pub fn take(&mut self, study: Study) {
        let is_same_record = self.study.as_ref().is_some_and(|known| known.path == study.path);
        let was_at_gate = is_same_record && self.study.as_ref().is_some_and(Study::is_at_gate);
        if study.is_at_gate() && !was_at_gate {
            self.show(Showing::Draft(study.drafts.len().saturating_sub(1)));
        } else if !is_same_record || ![study.findings(), study.views()].concat().contains(&self.showing) {
            self.show(Showing::Record);
        }
        self.study = Some(study);
    }
}
