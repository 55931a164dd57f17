//! The Conference view: a meeting while it goes on, and the questions that are worth asking now.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::adr::Status;
use crate::desk::{self, NewNode, Node};
use crate::meeting;
use crate::message::{Message, msg};
use crate::present::{self, Doc, Tone, conference, toned};
use crate::text;
use crate::tui::action::{Action, Conference as Do, Move, offer};
use crate::tui::flows::meetings;
use crate::tui::state::live::About;
use crate::tui::state::meetings::{Followed, List};
use crate::tui::state::{App, View};
use crate::tui::widgets::{Canvas, Page, Spot};
use crate::workspace::Workspace;

const LISTS: [List; 3] = [List::Questions, List::Items, List::Records];
/// In cells: the column that says of what kind a question is.
const KIND_WIDTH: u16 = 11;

pub fn offers(app: &App) -> Vec<Action> {
    if app.live.about(About::Meeting).is_some() {
        return offer![Do::Cancel, Move::Back];
    }
    let state = &app.meetings.followed;
    let has_question = state.question().is_some();
    offer![
        Do::End,
        Do::Dismiss => has_question,
        Do::Node => has_question,
        Do::NextList,
        Move::Open => state.count(state.focus) > 0,
        Move::Back,
        Move::PageUp,
    ]
}

pub fn perform(app: &mut App, action: Action) {
    let state = &mut app.meetings.followed;
    match action {
        Action::Move(Move::Back) => back(app),
        Action::Move(Move::Open) => open(app),
        Action::Move(motion @ (Move::PageUp | Move::PageDown)) => state.transcript.scroll(motion),
        Action::Conference(Do::NextList) | Action::Move(Move::Right) => {
            state.focus = LISTS[(state.focus as usize + 1) % LISTS.len()]
        }
        Action::Move(Move::Left) => {
            state.focus = LISTS[(state.focus as usize + LISTS.len() - 1) % LISTS.len()]
        }
        Action::Move(motion) => {
            let count = state.count(state.focus);
            state.cursors[state.focus as usize].go(motion, count);
        }
        Action::Conference(Do::Dismiss) => dismiss(state),
        Action::Conference(Do::Node) => add_node(app),
        Action::Conference(Do::End) => end(app),
        Action::Conference(Do::Cancel) => meetings::stop_reading(app),
        _ => {}
    }
}

/// Back to the latest words, and from there out of the pane. The meeting is followed meanwhile.
fn back(app: &mut App) {
    let state = &mut app.meetings.followed;
    if state.quoted.take().is_some() || state.transcript.is_scrolled() {
        state.transcript = Page::default();
    } else if meetings::is_following(app) {
        app.go(View::Desk);
    } else {
        meetings::turn_to(app, View::Meetings);
    }
}

/// Opens a record, or holds the transcript at the words behind a question or an item.
fn open(app: &mut App) {
    let state = &mut app.meetings.followed;
    state.quoted = match state.focus {
        List::Questions => state.question().map(|question| (question.utterance, question.quote.clone())),
        List::Items => {
            state.conference.items.get(state.at()).map(|item| (item.utterance, item.quote.clone()))
        }
        List::Records => {
            if let Some(path) = state.conference.records.get(state.at()).map(|record| record.path.clone()) {
                app.show_record(path);
            }
            return;
        }
    };
    state.transcript = Page::default();
}

fn dismiss(state: &mut Followed) {
    let text = state.question().map(|question| question.text.clone());
    state.dismissed.extend(text);
}

fn add_node(app: &mut App) {
    let state = &app.meetings.followed;
    let Some(question) = state.question() else { return };
    let context = meeting::node_context(&state.conference.transcript);
    let text = question.text.clone();
    let node = NewNode { title: text.clone(), context, ..NewNode::default() };
    app.change(
        move |workspace: &Workspace| desk::add(workspace, node),
        |app: &mut App, node: Node| {
            app.meetings.followed.dismissed.push(text);
            app.say(msg!(desk_added, id = node.id));
        },
    );
}

fn end(app: &mut App) {
    let transcript = &app.meetings.followed.conference.transcript;
    if meetings::is_following(app) {
        meetings::stop_following(app);
    } else if transcript.utterances.is_empty() {
        meetings::turn_to(app, View::Meetings);
    } else {
        meetings::preview_followed(app, transcript.clone());
    }
}

fn status(app: &App) -> Message {
    match (meetings::is_following(app), app.meetings.followed.is_replay) {
        (true, true) => msg!(conference_state_replay),
        (true, false) => msg!(conference_state_live),
        (false, _) if app.live.about(About::Meeting).is_some() => msg!(conference_state_reading),
        (false, _) => msg!(conference_state_ended),
    }
}

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let status = status(app);
    let state = &mut app.meetings.followed;
    // Nothing moves when a question arrives: the panels keep their sizes.
    let [top, body] = Layout::vertical([Constraint::Length(8), Constraint::Fill(1)]).areas(area);
    let [left, right] = Layout::horizontal([Constraint::Fill(1), Constraint::Percentage(46)]).areas(body);
    let [items, records] = Layout::vertical([Constraint::Fill(3), Constraint::Fill(2)]).areas(right);
    draw_transcript(state, &status, canvas, left);
    for (list, area) in LISTS.into_iter().zip([top, items, records]) {
        let steps = (list as usize + LISTS.len() - state.focus as usize) % LISTS.len();
        canvas.spots.note(area, Spot::Key(Move::Right.into(), steps));
        match list {
            List::Questions => draw_questions(state, canvas, area),
            List::Items => draw_items(state, canvas, area),
            List::Records => draw_records(state, canvas, area),
        }
    }
}

fn draw_transcript(state: &mut Followed, status: &Message, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let transcript = &state.conference.transcript;
    let inside = canvas.panel(area, format!("{status} · {}", transcript.title), false);
    if transcript.utterances.is_empty() {
        return canvas.doc(inside, &Doc::of(toned(Tone::Muted, msg!(conference_waiting))));
    }
    let quoted = state.quoted.as_ref().map(|(index, quote)| (*index, quote.as_str()));
    let doc = conference::transcript(transcript, quoted);
    if quoted.is_some() {
        state.transcript.set(doc);
        state.transcript.draw(canvas, inside);
    } else {
        state.transcript.stream(doc, canvas, inside);
    }
}

fn draw_questions(state: &mut Followed, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let is_focused = state.focus == List::Questions;
    let questions: Vec<_> = state.questions().into_iter().cloned().collect();
    let inside = canvas.frame_only(area, msg!(conference_questions, count = questions.len()), is_focused);
    if questions.is_empty() {
        return canvas.row(inside, [toned(Tone::Muted, format!(" {}", msg!(conference_no_questions)))]);
    }
    let room = usize::from(inside.width.saturating_sub(KIND_WIDTH + 2)).max(2);
    let lines =
        |question| text::breaks(&present::joined(&conference::question(question, Tone::Plain)), room).len();
    let height = questions.iter().map(lines).max().unwrap_or(1).clamp(1, 3) as u16;
    let cursor = &mut state.cursors[List::Questions as usize];
    cursor.draw(
        canvas,
        inside,
        (questions.len(), height),
        is_focused,
        |canvas, place, index, is_selected| {
            let columns = [Constraint::Length(KIND_WIDTH), Constraint::Fill(1), Constraint::Length(1)];
            let [kind, words, _] = Layout::horizontal(columns).areas(place);
            canvas.row(kind, [conference::question_kind(questions[index].kind)]);
            canvas.rows(words, conference::question(&questions[index], Tone::of_row(is_selected)));
        },
    );
}

fn draw_items(state: &mut Followed, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let is_focused = state.focus == List::Items;
    let items = &state.conference.items;
    let inside = canvas.frame_only(area, msg!(conference_items_so_far, count = items.len()), is_focused);
    let cursor = &mut state.cursors[List::Items as usize];
    if !is_focused {
        cursor.go(Move::Last, items.len());
    }
    cursor.draw(canvas, inside, (items.len(), 1), is_focused, |canvas, place, index, is_selected| {
        let item = &items[index];
        canvas.row(
            place,
            [conference::item_kind_column(item.kind), toned(Tone::of_row(is_selected), &item.title)],
        );
    });
}

fn draw_records(state: &mut Followed, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let is_focused = state.focus == List::Records;
    let records = &state.conference.records;
    let inside = canvas.frame_only(area, msg!(conference_records, count = records.len()), is_focused);
    let cursor = &mut state.cursors[List::Records as usize];
    if !is_focused {
        cursor.go(Move::First, records.len());
    }
    cursor.draw(canvas, inside, (records.len(), 1), is_focused, |canvas, place, index, is_selected| {
        let record = &records[index];
        let name = [
            toned(Tone::Muted, format!("{} ", record.label)),
            toned(Tone::of_row(is_selected), &record.title),
        ];
        // Most are in force, and the room is better spent on their titles.
        let status = match record.status {
            Status::Accepted => Vec::new(),
            other => vec![present::record::status(other), " ".into()],
        };
        canvas.row_between(place, name, status, 16);
    });
}
