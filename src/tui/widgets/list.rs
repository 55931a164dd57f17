//! A place in a list. Only the rows in view are ever drawn, so a long list costs no more than a short one.

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::spots::Spot;
use crate::tui::action::Move;

/// What a row is given beyond this many lines is a gap before the next.
const TALLEST: u16 = 3;

#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    pub at: usize,
    top: usize,
}

impl Cursor {
    pub fn go(&mut self, motion: Move, count: usize) {
        let to = match motion {
            Move::Up => self.at.saturating_sub(1),
            Move::Down => self.at + 1,
            Move::First => 0,
            Move::Last => count,
            _ => self.at,
        };
        self.at = to.min(count.saturating_sub(1));
    }

    /// Calls `draw` with the place and index of each row in view, and whether it is the selected one.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas<'_, '_>,
        area: Rect,
        (count, row_height): (usize, u16),
        is_focused: bool,
        mut draw: impl FnMut(&mut Canvas<'_, '_>, Rect, usize, bool),
    ) {
        let visible = usize::from(area.height / row_height).max(1);
        self.at = self.at.min(count.saturating_sub(1));
        self.top =
            self.top.clamp((self.at + 1).saturating_sub(visible), self.at).min(count.saturating_sub(visible));
        for (slot, index) in (0..).zip(self.top..count.min(self.top + visible)) {
            let row = Rect { y: area.y + slot * row_height, height: row_height.min(TALLEST), ..area }
                .intersection(area);
            let is_selected = is_focused && index == self.at;
            if is_focused {
                canvas.spots.note(row, Spot::Row { down: index as isize - self.at as isize });
            }
            draw(
                canvas,
                Rect { x: row.x + 1, width: row.width.saturating_sub(1), ..row }.intersection(area),
                index,
                is_selected,
            );
            if is_selected {
                canvas.select(row);
            }
        }
    }
}
