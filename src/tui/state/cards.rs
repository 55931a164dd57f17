//! The Organizer's proposals.

use crate::desk::Desk;
use crate::desk::organizer::{self, Card, Overview};
use crate::error::Result;
use crate::text::Language;
use crate::tui::widgets::{Cursor, Page};
use crate::workspace::Workspace;

#[derive(Default)]
pub struct State {
    pub read: Read,
    pub cursor: Cursor,
    pub page: Page,
    /// The card that `page` shows, and in which language. Its preview is worked out once, not at each frame.
    pub shown: Option<(usize, Language)>,
}

#[derive(Default)]
pub struct Read {
    pub cards: Vec<Card>,
    pub overview: Option<Overview>,
}

impl Read {
    pub fn of(workspace: &Workspace, desk: &Desk) -> Result<Self> {
        Ok(Self { cards: organizer::cards(workspace, desk)?, overview: organizer::overview(workspace)? })
    }
}

impl State {
    pub fn take(&mut self, read: Read) {
        let selected = self.current().map(|card| card.id);
        let at = read.cards.iter().position(|card| Some(card.id) == selected).unwrap_or(self.cursor.at);
        self.cursor.at = at.min(read.cards.len().saturating_sub(1));
        self.read = read;
        self.shown = None;
    }

    pub fn is_empty(&self) -> bool {
        self.read.cards.is_empty()
    }

    pub fn current(&self) -> Option<&Card> {
        self.read.cards.get(self.cursor.at)
    }
}
