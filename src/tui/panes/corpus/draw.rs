//! The Corpus on the screen.

use ratatui::layout::{Constraint, Layout, Rect};

use super::{board, health, table};
use crate::corpus::views::{BuiltIn, View};
use crate::message::{Message, msg};
use crate::present::{self, Span, Tone, marked, toned, width_of};
use crate::tui::action::{Corpus as Do, Global, Record, offer};
use crate::tui::jobs::Slot;
use crate::tui::panes::idle;
use crate::tui::state::App;
use crate::tui::state::results::Results;
use crate::tui::widgets::{Canvas, above, beside_list, tab};

/// In cells. The board leaves any more than this to the record beside it.
const WIDEST_BOARD: u16 = 96;
/// For every built-in view, and the median wait beside them.
const NARROWEST_FULL_HEADER: u16 = 110;
/// In cells. Room for the table's usual columns, beside titles that can be read.
const NARROWEST_TABLE: u16 = 78;
/// From this width on, a table with all its columns fits beside a record.
const WIDE_TABLE_AND_RECORD: u16 = 220;

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let Some(results) = &app.corpus.results else {
        return canvas.empty(area, msg!(board_title), msg!(board_reading), &[]);
    };
    if results.records.corpus.records.is_empty() && app.corpus.rows.is_empty() {
        let purpose = msg!(board_empty, folder = app.workspace.adr_dirs[0]);
        let starts = offer![Global::NewRecord, Global::Capture, Record::ImportRecords];
        return idle::draw(app, canvas, area, msg!(board_title), purpose, &starts);
    }
    let search_rows = u16::from(app.corpus.search.is_shown());
    let [views, search, body] =
        Layout::vertical([Constraint::Length(1), Constraint::Length(search_rows), Constraint::Fill(1)])
            .areas(area);
    header(canvas, views, results, &app.corpus.view, app.workspace.project.decide.needs_several());
    let progress = if app.jobs.is_reading(Slot::Search) {
        format!("{} ", msg!(board_searching))
    } else if results.problem.is_some() {
        String::new()
    } else if results.are_closest {
        format!("{} ", msg!(why_closest, count = results.all.len()))
    } else {
        format!("{} ", msg!(board_found, count = results.all.len()))
    };
    let is_empty = app.corpus.rows.is_empty();
    app.corpus.search.draw(canvas, search, &progress, app.layers.is_empty());
    if let Some(problem) = &results.problem {
        return canvas.empty(body, "", problem, &[]);
    }
    if app.corpus.shows(BuiltIn::Health) {
        let known = results.records.health.get().filter(|_| results.query.needs_health());
        let Some(known) = known else { return canvas.empty(body, "", msg!(health_looking), &[]) };
        if known.stale.is_empty() {
            let said = Message::sentences([present::health::summary(known)].iter().chain(&known.warnings));
            return idle::draw(app, canvas, body, msg!(views_health), said, &offer![Do::All]);
        }
        // The last row was just found to still hold.
        if is_empty && !app.corpus.search.is_shown() {
            return canvas.empty(body, "", msg!(health_looking), &[]);
        }
    }
    if is_empty && !app.corpus.search.is_shown() {
        return idle::draw(app, canvas, body, msg!(board_title), msg!(board_view_empty), &offer![Do::All]);
    }
    if is_empty {
        return canvas.empty(body, "", msg!(board_no_match), &[]);
    }
    let [list, detail] = if app.corpus.shows(BuiltIn::Health) {
        beside_list(body, 50, health::height(results))
    } else if app.corpus.is_table && table::is_wide(&app.corpus) && body.width < WIDE_TABLE_AND_RECORD {
        above(body, table::height(results))
    } else if app.corpus.is_table {
        let percent = (NARROWEST_TABLE * 100).div_ceil(body.width.max(1)).max(58);
        beside_list(body, percent, table::height(results))
    } else {
        let percent = (WIDEST_BOARD * 100 / body.width.max(1)).min(56);
        beside_list(body, percent, app.corpus.rows.len().saturating_sub(1))
    };
    if app.corpus.shows(BuiltIn::Health) {
        health::draw(&mut app.corpus, canvas, list)
    } else if app.corpus.is_table {
        table::draw(&mut app.corpus, canvas, list)
    } else {
        board::draw(app, canvas, list)
    }
    board::draw_detail(app, canvas, detail);
}

fn header(canvas: &mut Canvas<'_, '_>, area: Rect, results: &Results, current: &str, needs_several: bool) {
    let corpus = &results.records.corpus;
    // Where one person decides, that view is the same as Proposed, and not worth the room.
    let shows_waiting = needs_several || current == BuiltIn::WaitingForMe.name();
    let is_wide = area.width >= NARROWEST_FULL_HEADER;
    let shows_health = is_wide || current == BuiltIn::Health.name();
    let has_room = is_wide || !(shows_waiting || shows_health);
    let note = if corpus.missing.is_empty() {
        results.median_wait.filter(|_| has_room).map(|days| {
            let tone = if days > corpus.stuck_after_days as f64 { Tone::Caution } else { Tone::Muted };
            toned(tone, format!("{} ", msg!(board_wait, days = format!("{days:.0}"))))
        })
    } else {
        let key = canvas.look.keymap.label(Record::Verify);
        Some(toned(Tone::Alarm, format!("{} ", msg!(board_gone, count = corpus.missing.len(), key))))
    };
    let left = canvas.row_end(area, note.into_iter().collect(), 44);
    // The built-in views and the one in use come first, in case the others do not fit.
    let mut views: Vec<_> = results.views.iter().collect();
    views.retain(|(view, _)| shows_waiting || view.built_in() != Some(BuiltIn::WaitingForMe));
    views.retain(|(view, _)| shows_health || view.built_in() != Some(BuiltIn::Health));
    views.sort_by_key(|(view, _)| view.built_in().is_none() && view.name != current);
    let button = |(view, count): &(View, Option<usize>)| {
        let action = match view.built_in() {
            Some(BuiltIn::Proposed) => Do::Proposed,
            Some(BuiltIn::Accepted) => Do::Accepted,
            Some(BuiltIn::Stuck) => Do::Stuck,
            Some(BuiltIn::All) => Do::All,
            Some(BuiltIn::WaitingForMe) => Do::WaitingForMe,
            Some(BuiltIn::Health) => Do::Health,
            None => Do::Views,
        };
        (vec![view_tab(view, *count, view.name == current)], action.into())
    };
    let mut used = 0;
    let whole = views.into_iter().map(button).take_while(|(spans, _)| {
        used += width_of(spans);
        // A tab may lose the space after it.
        used <= usize::from(left.width) + 1
    });
    canvas.buttons(left, whole);
}

fn view_tab(view: &View, count: Option<usize>, is_current: bool) -> Span {
    let count_text = count.map(|count| format!(" {count}")).unwrap_or_default();
    let mut span = tab(format!("{}{count_text}", view.label()), is_current);
    if !is_current && view.built_in() == Some(BuiltIn::Stuck) && count > Some(0) {
        span.tone = Tone::Caution;
    }
    span
}

pub(super) fn title(results: &Results, position: usize, is_selected: bool) -> Vec<Span> {
    let record = &results.records.corpus.records[position];
    let number = record.number.map(|_| {
        toned(if is_selected { Tone::Selected } else { Tone::Muted }, format!("{} ", record.label()))
    });
    number
        .into_iter()
        .chain(marked(
            Tone::of_row(is_selected),
            &record.facts.title,
            &results.query.marks(&record.facts.title),
        ))
        .collect()
}

pub(super) fn snippet(results: &Results, position: usize) -> Option<Vec<Span>> {
    // A row is short, so it starts just before the match.
    let snippet = results.snippets.get(&position)?.led_by(18);
    Some(marked(Tone::Muted, &snippet.text, &snippet.marks))
}
