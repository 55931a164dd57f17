//! What the kinds of dialog share.

use ratatui::layout::Rect;

use crate::message::Message;
use crate::tui::action::Action;

/// What a dialog leaves for the state `S` to do.
pub type Sequel<S> = Box<dyn FnOnce(&mut S)>;

/// An action, with a word for it where the table's does not fit.
pub type Hint = (Action, Option<Message>);

/// A small screen is used whole, since a sliver of the pane behind would only distract.
pub fn width(area: Rect, widest: u16) -> u16 {
    if area.width < widest + 8 { area.width } else { widest }
}
