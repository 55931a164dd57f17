//! The options as aligned columns, paged when the screen is narrow.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout, Rect};

use crate::advisor::{Advice, Choice};
use crate::llm::RULES;
use crate::tui::action::{Advisor as Do, Global, offer};
use crate::tui::look::Tone;
use crate::tui::pages;
use crate::tui::state::App;
use crate::tui::state::advisor::State;
use crate::tui::state::live::About;
use crate::tui::widgets::{Canvas, Doc, toned, window};

const NARROWEST_COLUMN: u16 = 34;

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let purpose = "The Advisor lays out the options for a question on the desk, side by side. It never says which to take.";
    let Some(node) = app.advisor.node.and_then(|id| app.desk.desk.as_ref()?.get(id)) else {
        return canvas.empty(area, "Advisor", purpose, &offer![Global::GoDesk, Global::Capture]);
    };
    let (state, title) = (&mut app.advisor, format!("{} {}", node.id, node.title));
    if let Some(stream) = app.live.about(About::Advice(node.id)) {
        let inside = canvas.panel(area, &title, false);
        return state.page.stream(pages::stream::whole(stream), canvas, inside);
    }
    let mut doc = Doc::default();
    doc.notes(Tone::Alarm, &state.failure).gap();
    let Some(advice) = state.advice() else {
        return canvas.empty(
            area,
            &title,
            state.failure.as_deref().unwrap_or(purpose),
            &offer![Do::Again, Global::Models],
        );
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
    columns(&mut doc, &advice.report.options[shown]);
    below(&mut doc, advice);
    state.page.set(doc);
    state.page.draw(canvas, body);
}

/// Who wrote it, and the options' names. This stays in view while the rest scrolls.
fn head(state: &State, advice: &Advice, shown: Range<usize>) -> Doc {
    let (options, count) = (&advice.report.options, state.reports.len());
    let author = if advice.model == RULES {
        "by rules, from your own text, with no model".to_owned()
    } else {
        format!("by the model {}", advice.model)
    };
    let report =
        if count > 1 { format!(" · report {} of {count}", count - state.position()) } else { String::new() };
    let paging = if shown.len() < options.len() {
        format!("Options {}-{} of {} · ", shown.start + 1, shown.end, options.len())
    } else {
        String::new()
    };
    let warnings = if advice.warnings.is_empty() {
        String::new()
    } else {
        format!(" · {}", crate::text::count(advice.warnings.len(), "warning"))
    };
    let name = |index: usize| {
        let is_selected = state.option == Some(index);
        let editor = options[index].edited_by.as_ref().map(|who| toned(Tone::Muted, format!(" (by {who})")));
        let label = toned(if is_selected { Tone::Selected } else { Tone::Heading }, &options[index].label);
        Doc::default()
            .item(
                toned(Tone::Selected, if is_selected { "▌" } else { "" }),
                [label].into_iter().chain(editor),
            )
            .clone()
    };
    let mut doc = Doc::default();
    doc.line([
        toned(Tone::Accent, paging),
        toned(Tone::Muted, format!("{author}{report}")),
        toned(Tone::Caution, warnings),
    ]);
    doc.columns(shown.clone().map(name)).columns(shown.map(|_| Doc::default().rule().clone()));
    doc
}

fn columns(doc: &mut Doc, options: &[Choice]) {
    type Items = fn(&Choice) -> Vec<String>;
    fn one(text: &str) -> Vec<String> {
        if text.is_empty() { Vec::new() } else { vec![text.to_owned()] }
    }
    let rows: [(&str, &str, Items); 8] = [
        ("", "", |option| one(&option.description)),
        ("Pros", "+ ", |option| option.pros.clone()),
        ("Cons", "- ", |option| option.cons.clone()),
        ("Next action", "", |option| one(&option.next_action)),
        ("Need to know", "", |option| one(&option.necessary_info)),
        ("Fits when", "", |option| one(&option.criteria_note)),
        ("Risks", "! ", |option| option.risks.clone()),
        ("Suggested status", "", |option| option.suggested_status.iter().map(ToString::to_string).collect()),
    ];
    for (name, mark, items) in
        rows.into_iter().filter(|(_, _, items)| options.iter().any(|option| !items(option).is_empty()))
    {
        let cell = |option| {
            let mut cell = if name.is_empty() { Doc::default() } else { Doc::of(toned(Tone::Muted, name)) };
            cell.notes(Tone::Muted, items(option).is_empty().then_some("(none given)"));
            for item in items(option) {
                cell.item(toned(Tone::Muted, mark), [item.into()]);
            }
            cell
        };
        doc.columns(options.iter().map(cell)).gap();
    }
}

fn below(doc: &mut Doc, advice: &Advice) {
    let report = &advice.report;
    doc.rule().text(toned(Tone::Heading, "Decide first")).text(&report.next_decision);
    doc.section(
        "Criteria",
        report.criteria.iter().map(|criterion| format!("{}: {}", criterion.name, criterion.description)),
    );
    if advice.matrix.is_scored() {
        doc.heading("Your scores").append(pages::scores::totals(advice));
    }
    doc.heading("How it looks").text(&report.summary);
    doc.section(
        "Related records",
        advice.records.iter().map(|record| format!("{} {}", record.label, record.title)),
    );
    doc.section("Your notes", &advice.notes);
    doc.section("Warnings", advice.warnings.iter().map(|warning| toned(Tone::Caution, warning)));
}
