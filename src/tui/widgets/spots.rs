//! What is where on the screen, for the mouse and for copying. Each frame notes it afresh.

use std::sync::Arc;

use ratatui::layout::{Position, Rect};

use crate::present::Doc;
use crate::sources::Quotation;
use crate::tui::action::{Action, Move};

#[derive(Clone)]
pub enum Spot {
    /// A click does what this key would, this many times.
    Key(Action, usize),
    /// A row of a list, and how far it is from the cursor.
    Row {
        down: isize,
    },
    Page(Arc<Doc>),
}

#[derive(Default)]
pub struct Spots {
    all: Vec<(Rect, Spot)>,
    /// Turns of the wheel that the page at that place has yet to follow.
    turns: Vec<(Rect, Move)>,
}

impl Spots {
    pub fn note(&mut self, area: Rect, spot: Spot) {
        self.all.push((area, spot));
    }

    /// What is behind a dialog, or was in the last frame, cannot be clicked.
    pub fn forget(&mut self) {
        self.all.clear();
    }

    pub fn at(&self, position: Position) -> Option<(Rect, Spot)> {
        self.all.iter().rfind(|(area, _)| area.contains(position)).cloned()
    }

    pub fn largest_page(&self) -> Option<&Doc> {
        let pages = self.all.iter().filter_map(|(area, spot)| match spot {
            Spot::Page(doc) => Some((area.area(), &**doc)),
            _ => None,
        });
        pages.max_by_key(|(size, _)| *size).map(|(_, doc)| doc)
    }

    /// Those that the pages show, in view or not.
    pub fn quotations(&self) -> Vec<Quotation> {
        Quotation::distinct(self.all.iter().flat_map(|(_, spot)| match spot {
            Spot::Page(doc) => doc.quotations(),
            _ => Vec::new(),
        }))
    }

    pub fn turn(&mut self, page: Rect, motion: Move) {
        self.turns.push((page, motion));
    }

    pub fn take_turns(&mut self, page: Rect) -> Vec<Move> {
        self.turns.extract_if(.., |(area, _)| *area == page).map(|(_, motion)| motion).collect()
    }
}
