//! The waiting records and their findings on the left, and the text beside them.

use ratatui::layout::{Constraint, Layout, Rect};
use strum::VariantArray;

use super::steps;
use crate::app::open_record::{OpenRecord, Stage};
use crate::compose::{RelayState, Step};
use crate::message::{Message, msg};
use crate::present::review::tier_tone;
use crate::present::{self, Doc, Span, Tone, toned};
use crate::review::{self, Finding};
use crate::text;
use crate::tui::action::{Decide, Global, offer};
use crate::tui::flows::records::reviewing;
use crate::tui::panes::{idle, preview};
use crate::tui::state::App;
use crate::tui::state::decide::Showing;
use crate::tui::state::decide::State;
use crate::tui::state::records::Records;
use crate::tui::widgets::Canvas;

/// How much of the source can be scrolled through from a finding.
const LINES_SHOWN: usize = 400;
/// In cells. What stands at the end of a row gives way to this much of its start.
const SHORTEST_TITLE: u16 = 20;

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let records = match &app.records {
        Some(records) if !app.decide.waiting.is_empty() => records.clone(),
        _ => {
            let starts = offer![Global::NewRecord, Global::GoDesk];
            return idle::draw(app, canvas, area, msg!(compose_pane), msg!(compose_pane_purpose), &starts);
        }
    };
    let [left, right] =
        Layout::horizontal([Constraint::Length((area.width / 5 * 2 + 5).min(54)), Constraint::Fill(1)])
            .areas(area);
    let rows = app.decide.waiting.len().min(usize::from(area.height / 4).max(1)) as u16;
    let [list, side] = Layout::vertical([Constraint::Length(rows + 2), Constraint::Fill(1)]).areas(left);
    let [stages, main] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(right);
    waiting(&mut app.decide, &records, canvas, list);

    let Some(open_record) = app.decide.open_record() else { return preview::draw(app, canvas, main) };
    let stream = steps::stream(app, open_record);
    canvas.row(stages, stage_bar(open_record));
    let mut heights = [Constraint::Length(0), Constraint::Fill(1)];
    let relay = open_record.relay.as_ref().map(|state| relay(app, open_record, state));
    if let Some(doc) = &relay {
        let rows = canvas.height_of(doc, side.width.saturating_sub(4));
        // Once the Relay is over, the findings matter more than its notes.
        let spared = if open_record.step().is_some_and(Step::is_finished) { side.height * 3 / 5 } else { 5 };
        heights[0] = Constraint::Length((rows + 2).min(side.height.saturating_sub(spared)));
    }
    let [upper, lower] = Layout::vertical(heights).areas(side);
    if let Some(doc) = &relay {
        let inside = canvas.panel(upper, msg!(relay_title), false);
        canvas.doc(inside, doc);
    }
    let title = if open_record.review.stale { msg!(review_title_stale) } else { msg!(review_title) };
    let inside = canvas.panel(lower, title, false);
    findings(app, open_record, canvas, inside);

    let (title, doc) = match (
        app.decide.showing,
        stream.filter(|stream| !stream.steps.0.is_empty()).map(|stream| present::run::streams(&stream.steps)),
    ) {
        (Showing::Finding(_), _) => {
            (Message::verbatim(&open_record.path), source(open_record, app.decide.finding(), main))
        }
        (_, Some(doc)) => {
            let inside = canvas.panel(main, msg!(compose_at_work), false);
            return canvas.tail(inside, &doc);
        }
        (Showing::Record, _) => return preview::draw(app, canvas, main),
        (Showing::Analysis, _) => (msg!(review_analysis), present::review::analysis(&open_record.review)),
        (Showing::Draft(index), _) => {
            (msg!(relay_what_changed, number = index + 1), changes(open_record, index))
        }
    };
    let inside = canvas.panel(main, &title, false);
    app.decide.page.set(doc);
    app.decide.page.draw(canvas, inside);
}

fn waiting(
    State { waiting, cursor, .. }: &mut State,
    records: &Records,
    canvas: &mut Canvas<'_, '_>,
    area: Rect,
) {
    let inside = canvas.frame_only(area, msg!(compose_waiting, count = waiting.len()), true);
    if waiting.len() > inside.height.into() {
        canvas.position(area, cursor.at, waiting.len());
    }
    cursor.draw(canvas, inside, (waiting.len(), 1), true, |canvas, row, index, _| {
        let (name, mut state) = idle::record_row(records, &records.corpus.records[waiting[index]]);
        state.push(" ".into());
        canvas.row_between(row, name, state, SHORTEST_TITLE);
    });
}

fn stage_bar(open_record: &OpenRecord) -> Vec<Span> {
    let stage = |stage: &Stage| match *stage == open_record.stage() {
        true => toned(Tone::Selected, format!("[{}]", stage.label())),
        false => toned(Tone::Muted, stage.label()),
    };
    let leads = ["  ".into()].into_iter().chain(std::iter::repeat(toned(Tone::Muted, " ▸ ")));
    leads.zip(Stage::VARIANTS.iter().map(stage)).flat_map(<[Span; 2]>::from).collect()
}

fn relay(app: &App, open_record: &OpenRecord, state: &RelayState) -> Doc {
    let mut doc = present::relay::progress(state);
    if open_record.is_stalled {
        doc.text(toned(Tone::Caution, msg!(relay_stopped, key = app.look.keymap.label(Decide::Relay))));
    }
    doc.notes(Tone::Caution, &state.warnings);
    doc
}

fn findings(app: &App, OpenRecord { review, .. }: &OpenRecord, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let mut doc = Doc::default();
    doc.notes(Tone::Caution, reviewing::escalation(app, review));
    doc.notes(Tone::Good, review.findings.is_empty().then(|| msg!(review_none_open)));
    let mut selected = None;
    for (index, finding) in review.findings.iter().chain(&review.resolved).enumerate() {
        let Finding { tier, line, state, message, .. } = finding;
        let is_selected = app.decide.showing == Showing::Finding(index);
        if *state == review::State::Resolved {
            doc.line([toned(Tone::Good, format!("{} ", state.label())), toned(Tone::Muted, message)]);
            continue;
        }
        let mark = if is_selected { "› " } else { "" };
        doc.line([
            toned(tier_tone(*tier), format!("{mark}{}", tier.label())),
            toned(Tone::Muted, format!(" · {} · {}", msg!(review_line, line), state.label())),
        ]);
        doc.item("  ", [toned(Tone::of_row(is_selected), message)]);
        selected = selected.or_else(|| is_selected.then(|| doc.clone()));
    }
    if !review.similar.is_empty() {
        doc.gap().append(present::review::similar(&review.similar));
    }
    // Far down a long list, the view ends at the selected finding.
    match selected.filter(|part| canvas.height_of(part, area.width) > area.height) {
        Some(part) => canvas.tail(area, &part),
        None => canvas.doc(area, &doc),
    }
}

/// The numbered source from just above a finding, with each finding's line marked in the margin.
/// What the finding holds against it comes first.
fn source(open_record: &OpenRecord, selected: Option<&Finding>, area: Rect) -> Doc {
    let mut doc = Doc::default();
    if let Some(conflict) = selected.filter(|finding| finding.is_conflict()) {
        doc.append(present::review::against(conflict)).rule();
    }
    let target = selected.map_or(1, |finding| finding.line);
    // The lines above take at most a third of the panel, however they wrap.
    let lines: Vec<_> = open_record.text.lines().collect();
    let width = usize::from(area.width / 2).max(1);
    let mut room = Some(usize::from(area.height / 3));
    let above = lines.iter().take(target.saturating_sub(1)).rev().take_while(|line| {
        room = room.and_then(|room| room.checked_sub(text::width(line) / width + 1));
        room.is_some()
    });
    let first = target.saturating_sub(above.count() + 1);
    for (line, number) in lines.iter().zip(1..).skip(first).take(LINES_SHOWN) {
        let margin = match open_record.review.findings.iter().find(|finding| finding.line == number) {
            Some(finding) => toned(tier_tone(finding.tier), format!("{number:>3}● ")),
            None => toned(Tone::Muted, format!("{number:>3}  ")),
        };
        doc.item(margin, [toned(if number == target { Tone::Match } else { Tone::Plain }, line)]);
    }
    doc
}

fn changes(open_record: &OpenRecord, index: usize) -> Doc {
    let draft = open_record.relay.as_ref().and_then(|state| state.drafts.get(index));
    match (open_record.diffs.get(index), draft) {
        (Some(diff), Some(draft)) => present::relay::changes(diff, &draft.notes),
        _ => Doc::default(),
    }
}
