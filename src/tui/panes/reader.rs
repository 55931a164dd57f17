//! One record on the whole screen. Following a link goes a step deeper, and back retraces it.

use ratatui::layout::{Constraint, Rect};

use super::preview;
use crate::tui::action::{Action, Move, Record, offer};
use crate::tui::flows::records;
use crate::tui::state::App;
use crate::tui::widgets::Canvas;

/// Longer lines are hard to read.
const WIDEST: u16 = 120;

pub fn offers(app: &App) -> Vec<Action> {
    [offer![Move::Back], records::offers(app), offer![Record::Links, Record::History, Move::PageDown]]
        .concat()
}

pub fn perform(app: &mut App, action: Action) {
    match action {
        Action::Record(action) => records::perform(app, action),
        Action::Move(Move::Open | Move::Right) => records::perform(app, Record::Links),
        Action::Move(Move::Back | Move::Left) => {
            app.reader.trail.pop();
            if app.reader.trail.is_empty() {
                app.view = app.reader.back_to;
            }
        }
        Action::Move(motion) => app.preview.page.scroll(motion),
        _ => {}
    }
}

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    preview::draw(app, canvas, area.centered_horizontally(Constraint::Max(WIDEST)));
}
