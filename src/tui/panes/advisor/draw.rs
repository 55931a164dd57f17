//! The summary, and under it the options as aligned columns, paged when the screen is narrow.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout, Rect};

use crate::advisor::Advice;
use crate::error::Error;
use crate::message::{Message, msg};
use crate::present::comments::Ids;
use crate::present::{self, Doc, Line, Tone, toned};
use crate::text;
use crate::tui::action::{Advisor as Do, Global, offer};
use crate::tui::panes::idle;
use crate::tui::state::App;
use crate::tui::state::advisor::State;
use crate::tui::state::live::About;
use crate::tui::widgets::{Canvas, window};

const NARROWEST_COLUMN: u16 = 34;

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let Some(node) = app.advisor.node.and_then(|id| app.desk.desk.as_ref()?.get(id)) else {
        return idle::draw(
            app,
            canvas,
            area,
            msg!(advice_title),
            msg!(advice_purpose),
            &offer![Global::GoDesk, Global::Capture],
        );
    };
    let state = &mut app.advisor;
    let title = present::desk::id_and_title(node);
    if let Some(stream) = app.live.about(About::Advice(node.id)) {
        let inside = canvas.panel(area, &title, false);
        return state.page.stream(present::run::streams(&stream.steps), canvas, inside);
    }
    let mut doc = Doc::default();
    doc.notes(Tone::Alarm, &state.failure).gap();
    let Some(advice) = state.advice() else {
        let situation = state.failure.as_ref().map_or_else(|| msg!(advice_purpose), Error::to_message);
        let how = msg!(advice_press_to_ask, key = app.look.keymap.label(Do::Again));
        return idle::draw(
            app,
            canvas,
            area,
            &title,
            Message::lines([situation, how]),
            &offer![Global::Models],
        );
    };

    let inside = canvas.panel(area, &title, false);
    let shown = window(advice.report.options.len(), (inside.width / NARROWEST_COLUMN).into(), state.option);
    let [top, body] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(inside);
    canvas.row(top, facts(state, advice, &shown));
    doc.append(present::advice::overview_in_brief(advice)).gap();
    doc.append(present::comments::section(&app.comments.all.on_node(node.id), Ids::Hidden)).gap();
    let names_at = usize::from(canvas.height_of(&doc, body.width));
    let short_names = names(state, advice, shown.clone(), Some(usize::from(body.width) / shown.len().max(1)));
    doc.append(names(state, advice, shown.clone(), None));
    doc.append(present::advice::side_by_side(advice, shown));
    doc.rule().append(present::advice::conclusions(advice));
    doc.section(msg!(advice_warnings), advice.warnings.iter().map(|warning| toned(Tone::Caution, warning)));
    state.page.set(doc);
    state.page.draw(canvas, body);

    // Where the names have scrolled out of view, they stay at that edge, with the cursor.
    let rows = [Constraint::Length(2), Constraint::Fill(1), Constraint::Length(2)];
    let [upper_edge, between, lower_edge] = Layout::vertical(rows).areas(body);
    let edge = match names_at.checked_sub(state.page.drawn_top()) {
        None => upper_edge,
        Some(row) if row > usize::from(upper_edge.height + between.height) => lower_edge,
        Some(_) => return,
    };
    canvas.clear(edge);
    canvas.doc(edge, &short_names);
}

/// Which options are in view, who wrote them, and what else there is.
fn facts(state: &State, advice: &Advice, shown: &Range<usize>) -> Line {
    let options = &advice.report.options;
    let mut facts = Vec::new();
    if shown.len() < options.len() {
        let paging = msg!(advice_paging, first = shown.start + 1, last = shown.end, count = options.len());
        facts.push(toned(Tone::Accent, format!("{paging} · ")));
    }
    facts.push(toned(Tone::Muted, present::advice::author(advice)));
    let count = state.reports.len();
    if count > 1 {
        let report = msg!(advice_report_number, number = count - state.position(), count);
        facts.push(toned(Tone::Muted, format!(" · {report}")));
    }
    if !advice.warnings.is_empty() {
        let warnings = msg!(advice_warning_count, count = advice.warnings.len());
        facts.push(toned(Tone::Caution, format!(" · {warnings}")));
    }
    facts
}

/// The options' names over their columns. With the width of a column, each is cut to one line.
fn names(state: &State, advice: &Advice, shown: Range<usize>, width: Option<usize>) -> Doc {
    let name = |index: usize| {
        let option = &advice.report.options[index];
        let (tone, cursor) =
            if state.option == index { (Tone::Selected, "▌") } else { (Tone::Heading, "") };
        let label = match width {
            Some(width) => vec![toned(tone, text::truncate(&option.label, width.saturating_sub(4)))],
            None => present::advice::label(option, tone),
        };
        let mut name = Doc::default();
        name.item(toned(tone, cursor), label);
        name
    };
    let mut doc = Doc::default();
    doc.columns(shown.clone().map(name)).columns(shown.map(|_| Doc::default().rule().clone()));
    doc
}
