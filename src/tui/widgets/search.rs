//! A search field that stays in view while it has a query.

use std::fmt::Display;

use ratatui::layout::{Constraint, Layout, Rect};

use super::canvas::Canvas;
use super::field::Field;
use crate::present::{Tone, toned};
use crate::text;

#[derive(Default)]
pub struct Search {
    pub field: Field,
    pub is_typing: bool,
}

impl Search {
    pub fn begun_with(typed: &str) -> Self {
        Self { field: Field::line(typed), is_typing: true }
    }

    pub fn query(&self) -> String {
        self.field.value()
    }

    pub fn is_shown(&self) -> bool {
        self.is_typing || !self.field.area.is_empty()
    }

    /// `outcome` goes at the end of the line.
    pub fn draw(&mut self, canvas: &mut Canvas<'_, '_>, area: Rect, outcome: impl Display, is_top: bool) {
        let outcome = outcome.to_string();
        let [typed, end] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(text::width(&outcome) as u16)])
                .areas(area);
        if self.is_shown() {
            self.field.draw_after(" / ", canvas, typed, self.is_typing && is_top);
            canvas.row(end, [toned(Tone::Muted, outcome)]);
        }
    }
}
