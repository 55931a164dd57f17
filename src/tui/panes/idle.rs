//! A pane with nothing of its own to show. It says what it is for and which keys start, and gives the
//! rest of its room to what could be taken up next and to what is recent.

use std::cmp::Reverse;
use std::fmt::Display;

use ratatui::layout::{Constraint, Layout, Rect};

use crate::adr::Status;
use crate::corpus::Record;
use crate::desk::Node;
use crate::message::{Message, msg};
use crate::present::{self, Doc, Line, Tone, toned};
use crate::tui::action::{Action, Advisor, Desk, Global, Record as OnRecord, offer};
use crate::tui::state::App;
use crate::tui::state::records::Records;
use crate::tui::widgets::Canvas;

/// A border above and below, and one row.
const SHORTEST_LIST: u16 = 3;

/// The start and the end of each row.
type Rows = Vec<(Line, Line)>;

pub fn draw(
    app: &App,
    canvas: &mut Canvas<'_, '_>,
    area: Rect,
    title: impl Display,
    purpose: impl Display,
    starts: &[Action],
) {
    let most = usize::from(area.height);
    let mut lists = vec![(msg!(idle_questions), questions(app, most))];
    if let Some(records) = &app.records {
        lists.extend([
            (msg!(idle_waiting), waiting(app, records, most)),
            (msg!(idle_recent), recent(records, most)),
        ]);
    }
    lists.retain(|(_, rows)| !rows.is_empty());
    // The palette is the way to what is listed.
    let starts = [starts, &offer![Global::Palette => !lists.is_empty()]].concat();
    let doc = canvas.invitation(purpose, &starts);
    let height = canvas.height_of(&doc, area.width.saturating_sub(4)).saturating_add(2);
    let [top, mut rest] = Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(area);
    let inside = canvas.panel(top, title, true);
    canvas.doc(inside, &doc);

    lists.truncate((rest.height / SHORTEST_LIST).into());
    if lists.is_empty() {
        let inside = canvas.panel(rest, msg!(idle_steps), false);
        return canvas.doc(inside, &steps(app));
    }
    for (left, (title, rows)) in (1..=lists.len() as u16).rev().zip(lists) {
        let height = if left == 1 { rest.height } else { (rest.height / left).min(rows.len() as u16 + 2) };
        let [place, below] = Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(rest);
        let inside = canvas.panel(place, title, false);
        for (row, (start, end)) in inside.rows().zip(rows) {
            canvas.row_between(row, start, end, 20);
        }
        rest = below;
    }
}

fn questions(app: &App, most: usize) -> Rows {
    let nodes = app.corpus.needs.questions.iter().filter_map(|id| app.desk.desk.as_ref()?.get(*id));
    let row = |node: &Node| {
        let id = toned(Tone::Muted, format!("{:4} ", node.id.to_string()));
        (vec![id, node.title.as_str().into()], vec![present::desk::status(node.status)])
    };
    nodes.take(most).map(row).collect()
}

fn waiting(app: &App, records: &Records, most: usize) -> Rows {
    let waiting = app.decide.waiting.iter().filter_map(|position| records.corpus.records.get(*position));
    waiting.take(most).map(|record| record_row(records, record)).collect()
}

fn recent(records: &Records, most: usize) -> Rows {
    let mut decided: Vec<&Record> =
        records.corpus.records.iter().rev().filter(|record| record.status.is_decided()).collect();
    decided.sort_by_key(|record| Reverse(record.since));
    decided.into_iter().take(most).map(|record| record_row(records, record)).collect()
}

/// The start and the end of a record's row.
pub fn record_row(records: &Records, record: &Record) -> (Line, Line) {
    let name = vec![toned(Tone::Muted, format!("{} ", record.label())), record.facts.title.as_str().into()];
    let mut state = records.shown(record).badges();
    // Each list's usual status goes without saying.
    if !matches!(record.status, Status::Proposed | Status::Accepted) {
        state.splice(..0, [present::record::status(record.status), toned(Tone::Muted, " · ")]);
    }
    (name, state)
}

/// From a question to an accepted record, with no model.
fn steps(app: &App) -> Doc {
    let steps: [(Action, Message); 4] = [
        (Global::Capture.into(), msg!(idle_step_question)),
        (Desk::Advise.into(), msg!(idle_step_options)),
        (Advisor::Draft.into(), msg!(idle_step_draft)),
        (OnRecord::Accept.into(), msg!(idle_step_accept)),
    ];
    let row = |((action, step), number): ((Action, Message), usize)| {
        [
            toned(Tone::Muted, format!("{number}.")),
            toned(Tone::Key, app.look.keymap.label(action)),
            step.into(),
        ]
    };
    Doc::rows(steps.into_iter().zip(1..).map(row))
}
