//! Decide: the records that wait for a person, the longest-waiting first, each with its review.

use ratatui::layout::{Layout, Rect};

use super::{Pane, View, reader};
use crate::adr::Status;
use crate::tui::action::{Action, Global, Move, Scope, offer};
use crate::tui::look::Tone;
use crate::tui::records::{self, badges, preview, status_tone};
use crate::tui::state::App;
use crate::tui::widgets::{Canvas, Cursor, beside, toned};

pub const PANE: Pane = Pane { scopes: &[Scope::Record], offers, perform, draw };

#[derive(Default)]
pub struct State {
    pub selected: Option<String>,
    /// Positions in the corpus.
    waiting: Vec<usize>,
    cursor: Cursor,
}

pub fn refresh(app: &mut App) {
    let Some(records) = &app.records else { return };
    let (all, state) = (&records.corpus.records, &mut app.decide);
    state.waiting = (0..all.len())
        .filter(|position| !all[*position].status.is_decided() && all[*position].status != Status::Unknown)
        .collect();
    state.waiting.sort_by_key(|position| {
        (all[*position].status == Status::Draft, all[*position].since.is_none(), all[*position].since)
    });
    let selected = state.selected.as_ref().and_then(|path| records.corpus.position(path));
    state.cursor.at =
        state.waiting.iter().position(|position| Some(*position) == selected).unwrap_or(state.cursor.at);
    if records.has_history || state.selected.is_some() {
        select(app);
    }
}

fn select(app: &mut App) {
    let position = app.decide.waiting.get(app.decide.cursor.at).or(app.decide.waiting.last());
    app.decide.selected = position
        .zip(app.records.as_ref())
        .map(|(position, records)| records.corpus.records[*position].path.clone());
}

/// Goes to a record that was just written.
pub fn reveal(app: &mut App, path: String) {
    (app.decide.selected, app.view) = (Some(path), View::Decide);
}

fn offers(app: &App) -> Vec<Action> {
    [
        records::offers(app),
        offer![Move::Open => app.decide.selected.is_some(), Global::NewRecord, Global::Quit],
    ]
    .concat()
}

fn perform(app: &mut App, action: Action) {
    match action {
        Action::Record(action) => records::perform(app, action),
        Action::Move(Move::Open) => {
            app.decide.selected.clone().into_iter().for_each(|path| reader::open(app, path))
        }
        Action::Move(motion @ (Move::PageUp | Move::PageDown)) => app.preview.page.scroll(motion),
        Action::Move(motion) => {
            app.decide.cursor.go(motion, app.decide.waiting.len());
            select(app);
        }
        _ => {}
    }
}

fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let Some(records) = app.records.as_ref().filter(|_| !app.decide.waiting.is_empty()) else {
        let purpose = "Nothing is waiting for a decision. Proposed records come here to be reviewed, and accepted or rejected.";
        return canvas.empty(area, "Decide", purpose, &offer![Global::NewRecord, Global::GoDesk]);
    };
    let [list, detail] = beside(area, 36);
    let State { waiting, cursor, .. } = &mut app.decide;
    let inside = canvas.frame_only(list, &format!("Waiting {}", waiting.len()), true);
    cursor.draw(canvas, inside, (waiting.len(), 2), true, |canvas, card, index, is_selected| {
        let (record, [first, second]) =
            (&records.corpus.records[waiting[index]], Layout::vertical([1, 1]).areas(card));
        canvas.row(
            first,
            [toned(Tone::of_row(is_selected), format!("{} {}", record.label(), record.facts.title))],
        );
        canvas.row(
            second,
            [toned(status_tone(record.status), format!("{} ", record.status.title()))]
                .into_iter()
                .chain(badges(records, record)),
        );
    });
    preview::draw(app, canvas, detail);
}
