//! The Desk on the screen.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::desk::{Desk, Entry, Node, Status};
use crate::store::Actor;
use crate::text::{self, Language};
use crate::tui::action::{Desk as Do, Global, offer};
use crate::tui::look::Tone;
use crate::tui::state::App;
use crate::tui::state::desk::State;
use crate::tui::widgets::{Canvas, Doc, beside, toned};

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let Some(desk) = app.desk.desk.clone().filter(|desk| !desk.nodes().is_empty()) else {
        let purpose = "The Desk holds your open questions and tasks. Write one down, and the Advisor will lay out its options.";
        return canvas.empty(area, "Desk", purpose, &offer![Global::Capture, Do::Import]);
    };
    let state = &mut app.desk;
    let [search, body] =
        Layout::vertical([Constraint::Length(state.search.is_shown().into()), Constraint::Fill(1)])
            .areas(area);
    state.search.draw(canvas, search, "", app.layers.is_empty());
    if state.rows.is_empty() || state.problem.is_some() {
        let purpose = state
            .problem
            .as_deref()
            .unwrap_or("No open node is in view. A search has words, status:, group:, due: and is:inactive.");
        return canvas.empty(body, "Desk", purpose, &offer![Do::Inactive => state.problem.is_none()]);
    }
    let [list, detail] = beside(body, 55);
    tree(state, &desk, canvas, list);
    if let Some(node) = state.current() {
        let language = app.workspace.user.language.unwrap_or(Language::English);
        let (doc, inside) = (
            describe(state, &desk, node, language),
            canvas.panel(detail, &format!("{} {}", node.id, node.title), false),
        );
        state.detail.set(doc);
        state.detail.draw(canvas, inside);
    }
}

fn tree(state: &mut State, desk: &Desk, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let State { cursor, rows, folded, marked, remarks, .. } = state;
    let marks = if marked.is_empty() { String::new() } else { format!(" · {} marked", marked.len()) };
    let inactive = if state.shows_inactive { " · with inactive" } else { "" };
    let inside =
        canvas.frame_only(area, &format!("{}{marks}{inactive}", text::count(rows.len(), "node")), true);
    cursor.draw(canvas, inside, (rows.len(), 1), true, |canvas, place, index, is_selected| {
        let (row, Some(node)) = (rows[index], desk.get(rows[index].id)) else { return };
        let twisty = if row.descendants == 0 {
            " "
        } else if folded.contains(&row.id) {
            "▸"
        } else {
            "▾"
        };
        let tone = if is_selected || (row.matches && node.status.is_open()) {
            Tone::of_row(is_selected)
        } else {
            Tone::Muted
        };
        let left = [
            toned(Tone::Accent, if marked.contains(&row.id) { "●" } else { " " }),
            toned(Tone::Muted, format!("{}{twisty} {} ", "  ".repeat(row.depth.min(12)), node.id)),
            toned(tone, &node.title),
        ];
        let flag = toned(Tone::Caution, if remarks.contains_key(&row.id) { "! " } else { "" });
        canvas.row_between(
            place,
            left,
            vec![
                flag,
                toned(Tone::Muted, if Actor::is_agent(&node.created_by) { "agent · " } else { "" }),
                toned(status_tone(node.status), format!("{} ", node.status)),
            ],
            20,
        );
    });
}

fn status_tone(status: Status) -> Tone {
    match status {
        Status::NeedsDecision | Status::NeedsReview => Tone::Accent,
        Status::Blocked | Status::WaitingExternal => Tone::Caution,
        Status::Ready | Status::InProgress => Tone::Good,
        _ => Tone::Muted,
    }
}

fn describe(state: &State, desk: &Desk, node: &Node, language: Language) -> Doc {
    let due = node.due.map(|due| format!("due {due}"));
    let groups = (!node.groups.is_empty()).then(|| format!("in {}", node.groups.join(", ")));
    let agent = Actor::is_agent(&node.created_by).then(|| format!("added by {}", node.created_by));
    let changed = format!("changed {} by {}", text::day(node.updated_at), node.updated_by);
    let facts: String = due
        .into_iter()
        .chain(groups)
        .chain(agent)
        .chain([changed])
        .map(|fact| format!(" · {fact}"))
        .collect();
    let mut doc = Doc::default();
    doc.line([toned(status_tone(node.status), node.status.to_string()), toned(Tone::Muted, facts)]);
    if let Some(remark) = state.remarks.get(&node.id) {
        doc.item(toned(Tone::Caution, "! "), [toned(Tone::Caution, remark.why(language))]);
    }
    doc.heading(&node.title);
    doc.text(if node.context.is_empty() {
        toned(Tone::Muted, "No context yet.")
    } else {
        text::truncate(&node.context, 20_000).into()
    });
    let title = |id| desk.get(id).map_or("", |other| other.title.as_str());
    doc.section(
        "Relations",
        node.relations
            .iter()
            .map(|relation| format!("{} {} {}", relation.kind, relation.to, title(relation.to))),
    );
    doc
}

pub fn history(entries: Vec<Entry>) -> Doc {
    let mut doc = Doc::default();
    for entry in entries.iter().rev() {
        let brief = |value: &str| {
            if value.is_empty() {
                "(none)".into()
            } else {
                text::truncate(&text::one_line(value), 120).into_owned()
            }
        };
        let changes = entry.changes.iter().map(|change| {
            toned(
                Tone::Muted,
                format!("\n{}: {} → {}", change.field, brief(&change.before), brief(&change.after)),
            )
        });
        doc.item(
            toned(Tone::Muted, format!("{}  ", text::minute(entry.at))),
            [format!("{}: {}", entry.who, entry.action).into()].into_iter().chain(changes),
        );
    }
    doc
}
