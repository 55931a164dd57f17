//! A search field that stays in view while it has a query.

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::field::Field;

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

    pub fn draw(&mut self, canvas: &mut Canvas<'_, '_>, area: Rect, is_top: bool) {
        if self.is_shown() {
            self.field.draw_after(" / ", canvas, area, self.is_typing && is_top);
        }
    }
}
