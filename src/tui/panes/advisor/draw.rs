//! The options as aligned columns, paged when the screen is narrow.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout, Rect};

use crate::advisor::Advice;
use crate::error::Error;
use crate::message::{Message, msg};
use crate::present::{self, Doc, Tone, toned};
use crate::tui::action::{Advisor as Do, Global, offer};
use crate::tui::state::App;
use crate::tui::state::advisor::State;
use crate::tui::state::live::About;
use crate::tui::widgets::{Canvas, window};

const NARROWEST_COLUMN: u16 = 34;

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let Some(node) = app.advisor.node.and_then(|id| app.desk.desk.as_ref()?.get(id)) else {
        return canvas.empty(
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
        return canvas.empty(area, &title, Message::lines([situation, how]), &offer![Global::Models]);
    };

    let inside = canvas.panel(area, &title, false);
    let shown = window(
        advice.report.options.len(),
        (inside.width / NARROWEST_COLUMN).into(),
        state.option.unwrap_or(0),
    );
    let head = head(state, advice, shown.clone());
    let head_rows = canvas.height_of(&head, inside.width).min(6);
    let [top, body] = Layout::vertical([Constraint::Length(head_rows), Constraint::Fill(1)]).areas(inside);
    canvas.doc(top, &head);
    doc.append(present::advice::side_by_side(&advice.report.options[shown]));
    doc.rule().append(present::advice::conclusions(advice));
    doc.section(msg!(advice_warnings), advice.warnings.iter().map(|warning| toned(Tone::Caution, warning)));
    state.page.set(doc);
    state.page.draw(canvas, body);
}

/// Who wrote it, and the options' names. This stays in view while the rest scrolls.
fn head(state: &State, advice: &Advice, shown: Range<usize>) -> Doc {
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

    let name = |index: usize| {
        let (tone, cursor) =
            if state.option == Some(index) { (Tone::Selected, "▌") } else { (Tone::Heading, "") };
        let mut name = Doc::default();
        name.item(toned(tone, cursor), present::advice::label(&options[index], tone));
        name
    };
    let mut doc = Doc::default();
    doc.line(facts).columns(shown.clone().map(name)).columns(shown.map(|_| Doc::default().rule().clone()));
    doc
}
