//! The topmost dialog gets every key.

use crossterm::event::Event;

use crate::tui::action::{Action, Editor, Form, Global, Move};
use crate::tui::flows::records::editing;
use crate::tui::flows::{clipboard, sources, waiting_text};
use crate::tui::state::{App, Layer, Request};

pub fn act(app: &mut App, event: &Event, action: Option<Action>) {
    if super::dictation::intercept(app, action) {
        return;
    }
    let Some(layer) = app.layers.last_mut() else { return };
    match (layer, action) {
        (
            _,
            Some(
                Action::Global(Global::Suspend)
                | Action::Form(Form::Suspend)
                | Action::Editor(Editor::Suspend),
            ),
        ) => app.request = Some(Request::Suspend),
        (
            _,
            Some(
                Action::Move(Move::Back)
                | Action::Global(Global::Quit | Global::Help)
                | Action::Form(Form::Cancel),
            ),
        ) => {
            let unsent = app.layers.last().and_then(Layer::unsent);
            waiting_text::keep(app, unsent);
            if let Some(back) = app.layers.pop().and_then(Layer::cancel) {
                back(app);
            }
        }
        (Layer::Pager(..), Some(Action::Global(Global::Copy))) => clipboard::copy(app),
        (Layer::Pager(..) | Layer::Menu(_), Some(Action::Global(Global::Citations))) => {
            sources::open_citations(app)
        }
        (Layer::Pager(..), Some(Action::Move(Move::Open))) => drop(app.layers.pop()),
        (Layer::Pager(_, page), Some(Action::Move(motion))) => page.scroll(motion),
        (Layer::Pager(..), _) => {}
        (Layer::Form(form), _) => {
            if let Some(submit) = form.input(event, action) {
                submit(app);
            }
        }
        (Layer::Menu(menu), _) => {
            if let Some(chosen) = menu.input(event, action) {
                app.layers.pop();
                chosen(app);
            }
        }
        (Layer::Editor(editor), _) => {
            if let Some(intent) = editor.input(event, action) {
                editing::obey(app, intent);
            }
        }
    }
}
