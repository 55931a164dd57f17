//! The earlier meetings and the project's caption files, and the way in to importing or following another.

use ratatui::layout::{Constraint, Layout, Rect};

use super::idle;
use crate::message::msg;
use crate::present::{self, Tone, toned};
use crate::text;
use crate::tui::action::{Action, Meetings as Do, Move, offer};
use crate::tui::flows::meetings;
use crate::tui::state::live::About;
use crate::tui::state::meetings::{Row, State};
use crate::tui::state::{App, View};
use crate::tui::widgets::Canvas;

pub fn offers(app: &App) -> Vec<Action> {
    if app.live.about(About::Meeting).is_some() {
        return offer![Do::Cancel, Move::Back];
    }
    let has_row = !app.meetings.rows.is_empty();
    offer![Move::Open => has_row, Do::Replay => has_row, Do::Import, Do::Follow, Move::Back]
}

pub fn perform(app: &mut App, action: Action) {
    let State { rows, cursor, transcript, .. } = &mut app.meetings;
    match (action, rows.get(cursor.at).cloned()) {
        (Action::Move(Move::Back), _) => app.go(View::Desk),
        (Action::Move(Move::Open), Some(row)) => meetings::import(app, row),
        (Action::Move(motion @ (Move::PageUp | Move::PageDown)), _) => transcript.scroll(motion),
        (Action::Move(motion), _) => {
            cursor.go(motion, rows.len());
            meetings::show_transcript(app);
        }
        (Action::Meetings(Do::Import), _) => meetings::ask_to_import(app),
        (Action::Meetings(Do::Follow), _) => meetings::ask_to_follow(app),
        (Action::Meetings(Do::Replay), Some(row)) => meetings::replay(app, row),
        (Action::Meetings(Do::Cancel), _) => meetings::stop_reading(app),
        _ => {}
    }
}

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    if let Some(stream) = app.live.about(About::Meeting) {
        let inside = canvas.panel(area, msg!(conference_reading), true);
        return app.meetings.reading.stream(present::run::streams(&stream.steps), canvas, inside);
    }
    if app.meetings.rows.is_empty() {
        let starts = offer![Do::Import, Do::Follow];
        return idle::draw(app, canvas, area, msg!(conference_meetings), msg!(conference_purpose), &starts);
    }
    let State { rows, cursor, transcript, .. } = &mut app.meetings;
    let [left, right] = Layout::horizontal([Constraint::Percentage(45), Constraint::Fill(1)]).areas(area);
    let inside = canvas.panel(right, msg!(conference_transcript), false);
    transcript.draw(canvas, inside);

    let height = (rows.len() + 2).min(usize::from(area.height / 2)) as u16;
    let [list, help] = Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(left);
    let inside = canvas.panel(help, "", false);
    let invitation = canvas.invitation(msg!(conference_purpose), &offer![Do::Import, Do::Follow, Do::Replay]);
    canvas.doc(inside, &invitation);
    let inside = canvas.frame_only(list, msg!(conference_meetings), true);
    cursor.draw(canvas, inside, (rows.len(), 1), true, |canvas, place, index, is_selected| {
        let (name, note) = match &rows[index] {
            Row::Stored(stored) => (&stored.title, text::minute(stored.saved_at)),
            Row::File(path) => (path, msg!(conference_a_file).to_string()),
        };
        let note = toned(Tone::Muted, format!("{note} "));
        canvas.row_between(place, [toned(Tone::of_row(is_selected), name)], vec![note], 20);
    });
}
