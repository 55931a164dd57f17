//! From an event to an action, for whatever has the keyboard: a dialog, a search field or the pane.

mod dialog;
pub mod dictation;
mod mouse;
mod search;

use crossterm::event::{Event, KeyEventKind};

use super::action::{Action, Form, Global, Scope};
use super::dispatch;
use super::state::App;
use crate::message::msg;
use crate::text;

pub fn take(app: &mut App, event: &Event) {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => app.notice = None,
        Event::Paste(_) => {}
        Event::Mouse(event) => return mouse::input(app, *event),
        _ => return,
    }
    if let Some(layer) = app.layers.last() {
        dialog::act(app, event, action(app, layer.scopes(), event));
    } else if app.search().is_some() {
        search::act(app, event, action(app, &[Scope::Form], event));
    } else if let Some(action) = action(app, &app.view.scopes(), event) {
        dispatch::perform(app, action);
    } else if is_from_input_method(event) {
        app.warn(msg!(shell_input_method_is_on));
    }
}

/// An input method that was left on sends "あ" for "a".
fn is_from_input_method(event: &Event) -> bool {
    event.as_key_press_event().and_then(|key| key.code.as_char()).is_some_and(text::is_east_asian)
}

/// A click, a copy or a look at the citations is aimed at a frame, so it waits for one that shows what the keys before it did.
pub fn needs_frame(app: &App, event: &Event) -> bool {
    event.is_mouse()
        || matches!(
            action(app, &[Scope::Global], event),
            Some(Action::Global(Global::Copy | Global::Citations))
        )
}

/// Whether it is the key that gives up on a slow job, and on what was typed ahead for it.
pub fn stops_waiting(app: &App, event: &Event) -> bool {
    app.jobs.is_overdue() && action(app, &[Scope::Form], event) == Some(Form::Cancel.into())
}

/// Pasted text is never run as keys.
fn action(app: &App, scopes: &[Scope], event: &Event) -> Option<Action> {
    app.look.keymap.action(scopes, event.as_key_event()?)
}
