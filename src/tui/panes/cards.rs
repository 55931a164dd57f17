//! The Organizer's proposals, each with its reason and the tree as it would be.

use ratatui::layout::Rect;

use crate::desk::organizer::{self, Card, CardState, Mark, Overview, Proposal};
use crate::desk::{Desk, Node, NodeId, RelationKind};
use crate::error::Result;
use crate::text;
use crate::tui::action::{Action, Cards, Desk as OnDesk, Move, offer};
use crate::tui::look::Tone;
use crate::tui::pages;
use crate::tui::state::live::About;
use crate::tui::state::{App, Form, View};
use crate::tui::widgets::{Canvas, Doc, Page, beside_list, toned};
use crate::workspace::Workspace;

pub fn offers(app: &App) -> Vec<Action> {
    if app.live.about(About::Organizing).is_some() {
        return offer![Cards::Cancel, Move::Back];
    }
    let state = app.cards.current().map(|card| card.state);
    let is_open = state == Some(CardState::Open);
    offer![Cards::Apply => is_open, Cards::Edit => is_open, Cards::Dismiss => state.is_some(), Move::Back]
}

pub fn perform(app: &mut App, action: Action) {
    match (action, app.cards.current().cloned()) {
        (Action::Move(Move::Back | Move::Left), _) => app.view = View::Desk,
        (Action::Cards(Cards::Apply) | Action::Move(Move::Open), Some(card)) => {
            app.change(move |workspace: &Workspace| organizer::apply(workspace, card.id, None), applied)
        }
        (Action::Cards(Cards::Dismiss), Some(card)) => app.change(
            move |workspace: &Workspace| organizer::dismiss(workspace, &[card.id]),
            |_: &mut App, _| (),
        ),
        (Action::Cards(Cards::Cancel), _) => match app.live.about(About::Organizing) {
            Some(stream) => stream.watch.cancel(),
            None => app.warn("The Organizer is not at work."),
        },
        (Action::Cards(Cards::Edit), Some(card)) => edit(app, card),
        (Action::Move(motion @ (Move::PageUp | Move::PageDown)), _) => app.cards.page.scroll(motion),
        (Action::Move(motion), _) => app.cards.cursor.go(motion, app.cards.read.cards.len()),
        _ => {}
    }
}

fn applied(app: &mut App, nodes: Vec<Node>) {
    app.say(format!(
        "Applied, to {}. On the desk, {} undoes it.",
        text::count(nodes.len(), "node"),
        app.look.keymap.label(OnDesk::Undo)
    ));
}

fn edit(app: &mut App, card: Card) {
    let form = Form::new(card.proposal.headline(), "apply");
    let form = match &card.proposal {
        Proposal::Decomposition(split) => form.long(
            "Children",
            &split.suggested_children.iter().map(|child| child.title.as_str()).collect::<Vec<_>>().join("\n"),
        ),
        Proposal::Grouping(group) => form
            .line("Name", &group.group_label)
            .line("Nodes", &group.node_ids.iter().map(|id| format!("{id} ")).collect::<String>()),
        Proposal::Relation(link) => form
            .line("Type", link.relation_type.as_str())
            .line("From, to", &format!("{} {}", link.from_node_id, link.to_node_id)),
    };
    app.open(form.on_submit(move |app, [first, second]| {
        let card = card.clone();
        app.submit(
            move |workspace: &Workspace| {
                organizer::apply(workspace, card.id, Some(&edited(card.proposal, &first, &second)?))
            },
            applied,
        );
    }));
}

fn edited(mut proposal: Proposal, words: &str, ids: &str) -> Result<Proposal> {
    let ids: Vec<NodeId> =
        ids.split([' ', ',']).filter(|id| !id.is_empty()).map(str::parse).collect::<Result<_>>()?;
    match (&mut proposal, &ids[..]) {
        (Proposal::Decomposition(split), _) => split.retitle(&text::list(words, &['\n'])),
        (Proposal::Grouping(group), _) => (group.group_label, group.node_ids) = (words.to_owned(), ids),
        (Proposal::Relation(link), [from, to]) => {
            (link.relation_type, link.from_node_id, link.to_node_id) = (RelationKind::new(words), *from, *to)
        }
        (Proposal::Relation(_), _) => {
            crate::error::refuse!("A relation joins two nodes."; "Write it like n1 n2.")
        }
    }
    Ok(proposal)
}

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    let state = &mut app.cards;
    if let Some(stream) = app.live.about(About::Organizing) {
        let inside = canvas.panel(area, "The Organizer is reading the desk", true);
        state.shown = None;
        return state.page.stream(pages::stream::whole(stream), canvas, inside);
    }
    let (Some(card), Some(desk)) = (state.current(), &app.desk.desk) else {
        let summary = state.read.overview.as_ref().map_or("", |overview| &overview.summary);
        return canvas.empty(
            area,
            "Organizer",
            format!("No proposal is waiting. {summary}").trim_end(),
            &offer![Move::Back],
        );
    };
    let [list, detail] = beside_list(area, 45, state.read.cards.len());
    let inside = canvas.panel(detail, &format!("{} {}", card.id, card.proposal.headline()), false);
    if state.shown != Some(state.cursor.at) {
        (state.page, state.shown) =
            (Page::new(describe(card, desk, state.read.overview.as_ref())), Some(state.cursor.at));
    }
    state.page.draw(canvas, inside);
    let cards = &state.read.cards;
    let inside = canvas.frame_only(list, &text::count(cards.len(), "proposal"), true);
    state.cursor.draw(canvas, inside, (cards.len(), 1), true, |canvas, row, index, is_selected| {
        let stale = (cards[index].state == CardState::Stale).then(|| toned(Tone::Caution, "stale "));
        canvas.row_between(
            row,
            [toned(Tone::of_row(is_selected), cards[index].proposal.headline())],
            stale.into_iter().collect(),
            10,
        );
    });
}

fn describe(card: &Card, desk: &Desk, overview: Option<&Overview>) -> Doc {
    let mut doc = Doc::of(card.proposal.reason());
    match card.proposal.preview(desk) {
        _ if card.state == CardState::Stale => drop(
            doc.gap()
                .text(toned(Tone::Caution, "Its nodes have changed since. Dismiss it, or organize again.")),
        ),
        Err(error) => drop(doc.gap().text(toned(Tone::Caution, error.to_string()))),
        Ok(lines) => {
            doc.heading("The tree afterwards");
            for line in lines {
                let (tone, mark) = match line.mark {
                    Mark::Added => (Tone::Added, "+ new".to_owned()),
                    Mark::Changed => (Tone::Accent, format!("~ {}", line.node.id)),
                    Mark::Unchanged => (Tone::Muted, format!("  {}", line.node.id)),
                };
                let ties = line
                    .node
                    .groups
                    .iter()
                    .map(|group| format!("  [{group}]"))
                    .chain(line.node.relations.iter().map(|relation| format!("  {relation}")));
                doc.item(
                    toned(tone, format!("{mark:7}{}", "  ".repeat(line.depth.min(8)))),
                    [toned(tone, &line.node.title), toned(Tone::Muted, ties.collect::<String>())],
                );
            }
        }
    }
    if let Some(overview) = overview {
        doc.heading(format!("The desk as a whole, by {}", overview.model)).text(&overview.summary);
        doc.bullets(overview.warnings.iter().map(|warning| toned(Tone::Caution, warning)));
    }
    doc
}
