//! Nodes, their history, and what the Observer says of them.

use super::{Doc, Span, Tone, toned};
use crate::desk::{Desk, Entry, FieldChange, Node, NodeId, Observation, Observations, OtherVersion, Status};
use crate::message::{Command, Message, msg};
use crate::store::Actor;
use crate::text;

/// In cells. A pasted log would otherwise be laid out at each frame.
const LONGEST_CONTEXT_IN_BRIEF: usize = 20_000;

pub fn status(status: Status) -> Span {
    let tone = match status {
        Status::NeedsDecision | Status::NeedsReview => Tone::Accent,
        Status::Blocked | Status::WaitingExternal => Tone::Caution,
        Status::Ready | Status::InProgress => Tone::Good,
        _ => Tone::Muted,
    };
    toned(tone, status.label())
}

/// A row for each node, indented by its depth.
pub fn nodes<'a>(nodes: impl IntoIterator<Item = (&'a Node, usize)>) -> Doc {
    Doc::rows(nodes.into_iter().map(|(node, depth)| {
        let title = format!("{}{}{}", "  ".repeat(depth.min(30)), node.title, annotations(node));
        [toned(Tone::Muted, node.id), status(node.status), title.into()]
    }))
}

/// What follows a node's title where it has one line.
pub(super) fn annotations(node: &Node) -> String {
    let mut line = String::new();
    line.extend(node.due.map(|date| format!("  {}", msg!(desk_due, date))));
    line.extend(node.groups.iter().map(|group| format!("  #{group}")));
    line.extend(node.relations.iter().map(|relation| format!("  ({})", relation.label())));
    line.extend(added_by_agent(node).map(|added| format!("  {added}")));
    line.extend(marks(node).map(|mark| format!("  [{mark}]")));
    line
}

/// What a sync makes special about a node.
pub fn marks(node: &Node) -> impl Iterator<Item = Message> {
    let private = node.private.then(|| msg!(desk_private));
    private.into_iter().chain((!node.other_versions.is_empty()).then(|| msg!(desk_unsettled)))
}

/// For nodes that are being made private.
pub fn already_synced(desk: &Desk, ids: &[NodeId]) -> Option<Message> {
    let synced: Vec<_> = ids.iter().filter(|id| desk.short_id(**id).is_some()).collect();
    (!synced.is_empty()).then(|| msg!(desk_already_synced, nodes = Message::list(synced)))
}

pub fn other_versions(node: &Node) -> Doc {
    let mut doc = Doc::default();
    for (OtherVersion { field, text: said, who, at }, number) in node.other_versions.iter().zip(1_usize..) {
        doc.heading(msg!(desk_other_version, number, field = field.label(), who, date = text::day(*at)));
        doc.text(text::truncate(said, LONGEST_CONTEXT_IN_BRIEF).into_owned());
    }
    doc
}

fn added_by_agent(node: &Node) -> Option<Message> {
    Actor::is_agent(&node.created_by).then(|| msg!(desk_added_by, who = node.created_by))
}

/// A node as it is shown beside the tree. `with_title` is for where nothing around it has the whole title.
pub fn node_in_brief(desk: &Desk, node: &Node, observation: Option<&Observation>, with_title: bool) -> Doc {
    describe(desk, node, &text::truncate(&node.context, LONGEST_CONTEXT_IN_BRIEF), observation, with_title)
}

/// A node with its place in the tree, the statuses that it can go to, and its history.
pub fn node_in_full(desk: &Desk, node: &Node, entries: &[Entry]) -> Doc {
    let mut doc = describe(desk, node, &node.context, None, true);
    doc.section(msg!(desk_parent), desk.ancestors(node.id).take(1).map(id_and_title));
    doc.section(msg!(desk_children), desk.children(Some(node.id)).map(id_and_title));
    doc.heading(msg!(desk_can_go_to)).text(Status::list(&desk.transitions(&[node.id])));
    if !entries.is_empty() {
        doc.heading(msg!(desk_history)).append(history(entries, &desk.own_name));
    }
    doc
}

pub fn id_and_title(node: &Node) -> String {
    format!("{} {}", node.id, node.title)
}

fn describe(
    desk: &Desk,
    node: &Node,
    context: &str,
    observation: Option<&Observation>,
    with_title: bool,
) -> Doc {
    let facts = [
        desk.short_id(node.id).map(Message::verbatim),
        desk.is_private(node.id).then(|| msg!(desk_private)),
        node.due.map(|date| msg!(desk_due, date)),
        (!node.groups.is_empty()).then(|| msg!(desk_in_groups, groups = Message::list(&node.groups))),
        added_by_agent(node),
        Some(msg!(
            desk_changed,
            date = text::day(node.updated_at),
            who = desk.own_name.shown(&node.updated_by)
        )),
    ];
    let facts: String = facts.iter().flatten().map(|fact| format!(" · {fact}")).collect();
    let mut doc = Doc::default();
    doc.line([status(node.status), toned(Tone::Muted, facts)]);
    if let Some(observation) = observation {
        doc.item(toned(Tone::Caution, "! "), [toned(Tone::Caution, observation.why())]);
    }
    if !node.other_versions.is_empty() {
        let settle = Command::NodeSettle.with(node.id);
        doc.item(toned(Tone::Caution, "! "), [toned(Tone::Caution, msg!(desk_has_other_versions, settle))]);
    }
    doc.gap();
    if with_title {
        doc.heading(id_and_title(node));
    }
    doc.text(if context.is_empty() { toned(Tone::Muted, msg!(desk_no_context)) } else { context.into() });
    doc.append(other_versions(node));
    let relations = node.relations.iter().map(|relation| {
        let title = desk.get(relation.to).map_or("", |other| &other.title);
        format!("{} {title}", relation.label())
    });
    doc.section(msg!(desk_relations), relations);
    doc.section(msg!(desk_drafts), desk.drafts.get(&node.id).into_iter().flatten());
    doc
}

/// Newest first.
pub fn history(entries: &[Entry], own_name: &crate::desk::OwnName) -> Doc {
    let mut doc = Doc::default();
    for entry in entries.iter().rev() {
        let mut spans =
            vec![msg!(common_labelled, label = own_name.shown(&entry.who), value = entry.action).into()];
        if !entry.is_creation() {
            spans.extend(entry.changes.iter().map(|one| toned(Tone::Muted, format!("\n{}", change(one)))));
        }
        doc.item(toned(Tone::Muted, format!("{}  ", text::minute(entry.at))), spans);
    }
    doc
}

fn change(FieldChange { field, before, after }: &FieldChange) -> Message {
    let brief = |value| text::truncate(&text::one_line(&field.show(value).to_string()), 120).into_owned();
    msg!(desk_history_change, field = field.label(), before = brief(before), after = brief(after))
}

/// The Observer's lists, each with its heading.
pub fn observed_lists(seen: &Observations) -> [(Message, &[Observation]); 3] {
    [
        (msg!(desk_observed_next), &seen.next),
        (msg!(desk_observed_unblocked), &seen.unblocked),
        (msg!(desk_observed_idle), &seen.cold),
    ]
}

pub fn observations(seen: &Observations) -> Doc {
    let lists = observed_lists(seen);
    if lists.iter().all(|(_, list)| list.is_empty()) {
        return Doc::of(msg!(desk_observed_nothing));
    }
    let row = |one: &Observation| {
        [toned(Tone::Muted, one.id), text::truncate(&one.title, 48).into(), one.why().into()]
    };
    let mut doc = Doc::default();
    for (heading, list) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
        doc.heading(heading).append(Doc::rows(list.iter().map(row)));
    }
    doc
}
