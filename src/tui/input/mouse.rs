//! A click or a turn of the wheel becomes the keys that would have done the same.

use std::iter::repeat_n;

use crossterm::event::{Event, KeyCode, MouseButton, MouseEvent, MouseEventKind};

use super::{dialog, search};
use crate::tui::action::{Action, Move};
use crate::tui::dispatch;
use crate::tui::state::{App, Layer};
use crate::tui::widgets::Spot;

const LINES_PER_TURN: usize = 3;

pub fn input(app: &mut App, mouse: MouseEvent) {
    let under = app.spots.at((mouse.column, mouse.row).into());
    let (motion, key) = match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => {
            return under.into_iter().for_each(|(_, spot)| click(app, mouse, spot));
        }
        MouseEventKind::ScrollUp => (Move::Up, KeyCode::Up),
        MouseEventKind::ScrollDown => (Move::Down, KeyCode::Down),
        _ => return,
    };
    match (under, app.layers.last()) {
        (Some((area, Spot::Page(_))), _) => {
            repeat_n(motion, LINES_PER_TURN).for_each(|motion| app.spots.turn(area, motion))
        }
        (_, Some(Layer::Editor(_))) => dialog::act(app, &Event::Key(key.into()), None),
        _ => press(app, mouse, motion.into()),
    }
}

fn click(app: &mut App, mouse: MouseEvent, spot: Spot) {
    let actions: Vec<Action> = match spot {
        Spot::Key(action, times) => vec![action; times],
        Spot::Row { down: 0 } => vec![Move::Open.into()],
        Spot::Row { down } => vec![if down < 0 { Move::Up } else { Move::Down }.into(); down.unsigned_abs()],
        Spot::Page(_) => return,
    };
    app.notice = None;
    actions.into_iter().for_each(|action| press(app, mouse, action));
}

fn press(app: &mut App, mouse: MouseEvent, action: Action) {
    match action {
        _ if !app.layers.is_empty() => dialog::act(app, &Event::Mouse(mouse), Some(action)),
        Action::Form(_) => search::act(app, &Event::Mouse(mouse), Some(action)),
        _ => dispatch::perform(app, action),
    }
}
