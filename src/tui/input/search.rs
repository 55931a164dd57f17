//! The search field of the Desk, the Corpus and the reader. Results follow each key.

use crossterm::event::Event;

use crate::tui::action::{Action, Form, Move};
use crate::tui::jobs::Slot;
use crate::tui::state::{App, Request, View};
use crate::tui::widgets::Search;
use crate::tui::{data, dispatch};

pub fn act(app: &mut App, event: &Event, action: Option<Action>) {
    if super::dictation::intercept(app, action) {
        return;
    }
    let Some(search) = app.search() else { return };
    match action {
        Some(Action::Form(Form::Confirm | Form::Submit | Form::Next)) => {
            search.is_typing = false;
            if app.view == View::Corpus && app.jobs.is_reading(Slot::Search) {
                follow(app);
            }
        }
        Some(Action::Form(Form::Up)) => step(app, Move::Up),
        Some(Action::Form(Form::Down)) => step(app, Move::Down),
        Some(Action::Form(Form::Suspend)) => app.request = Some(Request::Suspend),
        Some(Action::Form(Form::Cancel)) => {
            *search = Search::default();
            follow(app);
        }
        _ if search.field.input(event) => follow(app),
        _ => {}
    }
}

/// Brings the results in line with the query.
fn follow(app: &mut App) {
    match app.view {
        View::Desk => app.desk.narrow(),
        View::Reader => app.preview.page.seek(app.reader.search.query()),
        _ => data::corpus::requery(app),
    }
}

/// Goes to the next result, or to the one before.
fn step(app: &mut App, motion: Move) {
    match app.view {
        View::Reader => app.preview.page.seek_on(if motion == Move::Up { -1 } else { 1 }),
        _ => dispatch::perform(app, motion.into()),
    }
}
