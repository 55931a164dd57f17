//! One record on the whole screen. Following a link goes a step deeper, and back retraces it.

use ratatui::layout::{Constraint, Rect};

use super::{Pane, View};
use crate::tui::action::{Action, Move, Record, Scope, offer};
use crate::tui::records::{self, preview};
use crate::tui::state::App;
use crate::tui::widgets::Canvas;

pub const PANE: Pane = Pane { scopes: &[Scope::Record], offers, perform, draw };

/// Longer lines are hard to read.
const WIDEST: u16 = 120;

#[derive(Default)]
pub struct State {
    pub trail: Vec<String>,
    back_to: View,
}

pub fn open(app: &mut App, path: String) {
    if app.view != View::Reader {
        app.reader = State { trail: Vec::new(), back_to: app.view };
    }
    app.reader.trail.push(path);
    app.view = View::Reader;
}

fn offers(app: &App) -> Vec<Action> {
    [offer![Move::Back], records::offers(app), offer![Record::Links, Record::History, Move::PageDown]]
        .concat()
}

fn perform(app: &mut App, action: Action) {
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

fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    preview::draw(app, canvas, area.centered_horizontally(Constraint::Max(WIDEST)));
}
