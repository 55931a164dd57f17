//! The search field of the Desk and the Corpus. Results follow each key.

use crossterm::event::Event;
use ratatui::layout::Rect;

use super::{View, corpus};
use crate::tui::action::{Action, Form, Move, Scope};
use crate::tui::dispatch;
use crate::tui::jobs::Slot;
use crate::tui::state::{App, Request};
use crate::tui::widgets::{Canvas, Field};

#[derive(Default)]
pub struct Search {
    field: Field,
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

impl App {
    /// The search field that is being typed in.
    pub fn search(&mut self) -> Option<&mut Search> {
        let search = match self.view {
            View::Desk => &mut self.desk.search,
            View::Corpus => &mut self.corpus.search,
            _ => return None,
        };
        search.is_typing.then_some(search)
    }
}

pub fn input(app: &mut App, event: &Event) {
    let action = event.as_key_event().and_then(|key| app.look.keymap.action(&[Scope::Form], key));
    act(app, event, action);
}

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
    if app.view == View::Desk { app.desk.narrow() } else { corpus::requery(app) }
}
