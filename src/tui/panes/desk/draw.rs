//! The Desk on the screen.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::desk::Desk;
use crate::error::Error;
use crate::message::msg;
use crate::present::comments::Ids;
use crate::present::{self, Doc, Tone, toned};
use crate::store::Actor;
use crate::tui::action::{Desk as Do, Global, offer};
use crate::tui::panes::idle;
use crate::tui::state::App;
use crate::tui::state::desk::State;
use crate::tui::widgets::{Canvas, beside_list, title_fits};

/// A panel under the tree is not worth drawing in fewer rows.
const FEWEST_ROWS_BELOW: usize = 6;

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let Some(desk) = app.desk.desk.clone().filter(|desk| !desk.nodes().is_empty()) else {
        return idle::draw(
            app,
            canvas,
            area,
            msg!(desk_title),
            msg!(desk_purpose),
            &offer![Global::Capture, Do::Import],
        );
    };
    let state = &mut app.desk;
    let [search, body] =
        Layout::vertical([Constraint::Length(state.search.is_shown().into()), Constraint::Fill(1)])
            .areas(area);
    state.search.draw(canvas, search, "", app.layers.is_empty());
    if state.rows.is_empty() || state.problem.is_some() {
        let purpose = state.problem.as_ref().map_or_else(|| msg!(desk_nothing_in_view), Error::to_message);
        return canvas.empty(
            body,
            msg!(desk_title),
            purpose,
            &offer![Do::Inactive => state.problem.is_none()],
        );
    }
    let [list, detail] = beside_list(body, 55, state.rows.len());
    let list = if state.search.is_shown() { list } else { look_at_next(state, canvas, list) };
    tree(state, &desk, canvas, list);
    if let Some(node) = state.current() {
        let title = present::desk::id_and_title(node);
        let with_title = !title_fits(detail, &title);
        let mut doc = present::desk::node_in_brief(&desk, node, state.remarks.get(&node.id), with_title);
        let threads = app.comments.all.on_node(node.id);
        if !threads.is_empty() {
            doc.gap().append(present::comments::section(&threads, Ids::Hidden));
        }
        let inside = canvas.panel(detail, title, false);
        state.detail.set(doc);
        state.detail.draw(canvas, inside);
    }
}

/// Fills the room that the tree leaves with what deserves a look, and gives the tree's own place.
fn look_at_next(state: &State, canvas: &mut Canvas<'_, '_>, area: Rect) -> Rect {
    let mut doc = Doc::default();
    for observation in state.observations.iter().flat_map(|all| &all.next).filter(|each| each.is_notable()) {
        let id = toned(Tone::Muted, format!("{:4}", observation.id.to_string()));
        doc.item(id, [observation.title.as_str().into()]);
        doc.item("    ", [toned(Tone::Muted, observation.why())]);
    }
    let tree_rows = state.rows.len() + 2;
    if doc == Doc::default() || tree_rows + FEWEST_ROWS_BELOW > area.height.into() {
        return area;
    }
    let [tree, below] =
        Layout::vertical([Constraint::Length(tree_rows as u16), Constraint::Fill(1)]).areas(area);
    let inside = canvas.panel(below, msg!(desk_observed_next), false);
    canvas.doc(inside, &doc);
    tree
}

fn tree(state: &mut State, desk: &Desk, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let State { cursor, rows, folded, marked, remarks, .. } = state;
    let mut title = msg!(desk_nodes, count = rows.len()).to_string();
    if !marked.is_empty() {
        title += &format!(" · {}", msg!(desk_marked, count = marked.len()));
    }
    if state.shows_inactive {
        title += &format!(" · {}", msg!(desk_with_inactive));
    }
    let inside = canvas.frame_only(area, title, true);
    if rows.len() > inside.height.into() {
        canvas.position(area, cursor.at, rows.len());
    }
    cursor.draw(canvas, inside, (rows.len(), 1), true, |canvas, place, index, is_selected| {
        let row = rows[index];
        let Some(node) = desk.get(row.id) else { return };
        let fold_mark = if row.descendants == 0 {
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
            toned(Tone::Muted, format!("{}{fold_mark} {} ", "  ".repeat(row.depth.min(12)), node.id)),
            toned(tone, &node.title),
        ];
        let mut right = vec![toned(Tone::Caution, if remarks.contains_key(&row.id) { "! " } else { "" })];
        if Actor::is_agent(&node.created_by) {
            right.push(toned(Tone::Muted, format!("{} · ", msg!(desk_by_agent))));
        }
        right.extend(present::desk::marks(node).map(|mark| toned(Tone::Caution, format!("{mark} · "))));
        right.extend([present::desk::status(node.status), " ".into()]);
        canvas.row_between(place, left, right, 20);
    });
}
