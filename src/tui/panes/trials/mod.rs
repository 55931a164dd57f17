//! A pane of the Hive.

use ratatui::layout::Rect;

use super::Pane;
use crate::tui::action::{Action, Scope};
use crate::tui::state::App;
use crate::tui::widgets::Canvas;

pub const PANE: Pane = Pane { scopes: &[Scope::Trials], offers, perform, draw };

#[derive(Default)]
pub struct State {}

/// Called whenever the store may have changed, whichever pane is in view.
pub fn reread(_: &mut App, _holds_keys: bool) {}

fn offers(_: &App) -> Vec<Action> {
    Vec::new()
}

fn perform(_: &mut App, _: Action) {}

fn draw(_: &mut App, _: &mut Canvas<'_, '_>, _: Rect) {}

/// Asks how to try what is under the cursor, in whichever pane.
pub fn start(_: &mut App) {}

/// Opens the form that starts a trial of `goal`.
pub fn open_for(_app: &mut App, _goal: &str) {}
