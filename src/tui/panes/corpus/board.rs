//! The board: one list, with what needs this person on top and then the records by status.

use ratatui::layout::Rect;

use super::draw::{snippet, title};
use crate::corpus::views::BuiltIn;
use crate::desk::Desk;
use crate::message::{Message, msg};
use crate::present::{self, Doc, Line, Span, Tone, toned};
use crate::text;
use crate::tui::action::{Action, Corpus, Global, Move, offer};
use crate::tui::data;
use crate::tui::flows::records::editing;
use crate::tui::flows::waiting_text;
use crate::tui::panes::preview;
use crate::tui::state::board::{Group, Need, Needs, Row};
use crate::tui::state::results::Results;
use crate::tui::state::{App, View};
use crate::tui::widgets::{Canvas, Spot, title_fits};

/// In cells. What stands at the end of a row gives way to this much of its start.
const SHORTEST_TITLE: u16 = 28;

/// For a row that is no record.
pub fn offers() -> Vec<Action> {
    offer![Move::Open, Corpus::Search, Corpus::Why, Global::Capture, Global::NewRecord, Global::Quit]
}

/// Goes to where a need that is no record can be seen to.
pub fn open(app: &mut App) {
    match app.corpus.row() {
        Some(Row::Question(id)) => app.show_node(id),
        Some(Row::Text(index)) => resume(app, index),
        Some(Row::More(Need::Approval, _)) => data::corpus::show_view(app, BuiltIn::WaitingForMe.name()),
        Some(Row::More(Need::Text, _)) => waiting_text::open(app),
        Some(Row::More(Need::Question, _)) => app.go(View::Desk),
        Some(Row::More(Need::Stale, _)) => data::corpus::show_view(app, BuiltIn::Health.name()),
        _ => {}
    }
}

fn resume(app: &mut App, index: usize) {
    let path = app.corpus.needs.texts.get(index).and_then(|text| text.path.as_ref());
    let record = path.zip(app.records.as_ref()).and_then(|(path, records)| records.corpus.at(path).ok());
    match record.cloned() {
        Some(record) if record.is_sealed() => editing::correct(app, &record),
        Some(record) => editing::edit(app, record.path),
        None => waiting_text::open(app),
    }
}

/// The heading of the group at the top is the panel's title, so it stays in view and takes no row.
pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let shown = app.corpus.scroll(area.height.saturating_sub(2).into());
    let state = &app.corpus;
    let Some(results) = &state.results else { return };
    let first_heading = state.rows[..shown.start].iter().rfind(|row| row.is_heading());
    let inside = canvas.frame_only(area, first_heading.copied().map(heading).unwrap_or_default(), true);
    let selectable = |rows: &[Row]| rows.iter().filter(|row| row.is_selectable()).count();
    let steps_to_cursor = selectable(&state.rows[..state.cursor.at]);
    let mut steps = selectable(&state.rows[..shown.start]);
    if shown.len() + 1 < state.rows.len() {
        canvas.position(area, steps_to_cursor, selectable(&state.rows));
    }
    for (place, index) in inside.rows().zip(shown) {
        let row = state.rows[index];
        if row.is_heading() {
            canvas.divider(place, heading(row));
            continue;
        }
        let is_selected = index == state.cursor.at;
        let (left, mut right) = cells(row, results, &state.needs, app.desk.desk.as_deref(), is_selected);
        right.push(" ".into());
        let after_margin = Rect { x: place.x + 1, width: place.width.saturating_sub(1), ..place };
        canvas.row_between(after_margin, left, right, SHORTEST_TITLE);
        if row.is_selectable() {
            canvas.spots.note(place, Spot::Row { down: steps as isize - steps_to_cursor as isize });
            steps += 1;
        }
        if is_selected {
            canvas.select(place);
        }
    }
}

fn heading(row: Row) -> String {
    match row {
        Row::Heading(Group::Needs, count) => format!("{} {count}", msg!(board_needs)),
        Row::Heading(Group::Status(status), count) => format!("{} {count}", status.label()),
        Row::Heading(Group::Rest(status), count) => {
            msg!(board_rest, status = status.label(), count).to_string()
        }
        _ => String::new(),
    }
}

/// The start and the end of a row.
fn cells(row: Row, results: &Results, needs: &Needs, desk: Option<&Desk>, is_selected: bool) -> (Line, Line) {
    let record = |position: usize| &results.records.corpus.records[position];
    let badges = |position: usize| results.records.shown(record(position)).badges();
    let named =
        |need: Need, position: usize| [vec![tag(need)], title(results, position, is_selected)].concat();
    match row {
        Row::Record(position) => (title(results, position, is_selected), badges(position)),
        Row::Snippet(position) => {
            ([vec!["     ".into()], snippet(results, position).unwrap_or_default()].concat(), Line::new())
        }
        Row::Waiting(position) => (named(Need::Approval, position), badges(position)),
        Row::Stale(position) => {
            let known = needs.stale.iter().find(|(path, _)| *path == record(position).path);
            (named(Need::Stale, position), known.map(|(_, reasons)| reasons.clone()).unwrap_or_default())
        }
        Row::Question(id) => {
            let Some(node) = desk.and_then(|desk| desk.get(id)) else { return Default::default() };
            let state = match node.due.filter(|due| *due <= text::today()) {
                Some(date) => toned(Tone::Caution, msg!(desk_due, date)),
                None => toned(Tone::Muted, node.status.label()),
            };
            (
                vec![
                    tag(Need::Question),
                    toned(Tone::Muted, format!("{id:4} ", id = id.to_string())),
                    node.title.as_str().into(),
                ],
                vec![state],
            )
        }
        Row::Text(index) => {
            let place = needs.texts.get(index).map(|text| Span::from(&text.place));
            ([tag(Need::Text)].into_iter().chain(place).collect(), Line::new())
        }
        Row::More(need, count) => (vec![tag(need), toned(Tone::Muted, msg!(board_more, count))], Line::new()),
        Row::Heading(..) => Default::default(),
    }
}

fn label(need: Need) -> Message {
    match need {
        Need::Approval => msg!(board_need_approval),
        Need::Text => msg!(board_need_text),
        Need::Question => msg!(board_need_question),
        Need::Stale => msg!(board_need_stale),
    }
}

/// The kind of a need, in a column of its own.
fn tag(need: Need) -> Span {
    let width = |need: Need| text::width(&label(need).to_string());
    let widest = [Need::Approval, Need::Text, Need::Question, Need::Stale].map(width).into_iter().max();
    let padding = " ".repeat(widest.unwrap_or_default() - width(need) + 1);
    let tone = if matches!(need, Need::Approval | Need::Question) { Tone::Accent } else { Tone::Caution };
    toned(tone, format!("{}{padding}", label(need)))
}

/// What the cursor is on, beside the list.
pub fn draw_detail(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let key = canvas.look.keymap.label(Move::Open);
    let desk = app.desk.desk.as_deref();
    let (title, doc) = match app.corpus.row() {
        Some(Row::Question(id)) => {
            let Some((desk, node)) = desk.and_then(|desk| Some((desk, desk.get(id)?))) else { return };
            let title = present::desk::id_and_title(node);
            let with_title = !title_fits(area, &title);
            let mut doc = present::desk::node_in_brief(desk, node, app.desk.remarks.get(&id), with_title);
            doc.gap().text(toned(Tone::Muted, msg!(board_open_question, key)));
            (title, doc)
        }
        Some(Row::Text(index)) => {
            let Some(text) = app.corpus.needs.texts.get(index) else { return };
            let mut doc = Doc::of(toned(Tone::Muted, msg!(shell_unsent_about)));
            doc.rule().text(&text.start);
            (text.place.to_string(), doc)
        }
        Some(Row::More(need, _)) => {
            (label(need).to_string(), Doc::of(toned(Tone::Muted, msg!(board_open_more, key))))
        }
        _ => return preview::draw(app, canvas, area),
    };
    let inside = canvas.panel(area, title, false);
    canvas.doc(inside, &doc);
}
