//! The search field of the Desk and the Corpus. Results follow each key.

use crossterm::event::Event;

use crate::tui::action::{Action, Form, Move};
use crate::tui::jobs::Slot;
use crate::tui::state::{App, Request, View};
use crate::tui::widgets::Search;
use crate::tui::{data, dispatch};

pub fn act(app: &mut App, event: &Event, action: Option<Action>) {
    let Some(search) = app.search() else { return };
    match action {
        Some(Action::Form(Form::Confirm | Form::Submit | Form::Next)) => {
            search.is_typing = false;
            if !app.jobs.is_reading(Slot::Search) {
                return;
            }
        }
        Some(Action::Form(Form::Up)) => return dispatch::perform(app, Move::Up.into()),
        Some(Action::Form(Form::Down)) => return dispatch::perform(app, Move::Down.into()),
        Some(Action::Form(Form::Suspend)) => return app.request = Some(Request::Suspend),
        Some(Action::Form(Form::Cancel)) => *search = Search::default(),
        _ if search.field.input(event) => {}
        _ => return,
    }
    if app.view == View::Desk { app.desk.narrow() } else { data::corpus::requery(app) }
}
