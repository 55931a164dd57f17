//! A meeting's items, and what was kept of them.

use super::{Doc, Span, Tone, toned};
use crate::llm::RULES;
use crate::meeting::{Card, Item, ItemKind, Kept, Origin, Preview};
use crate::message::{Command, Message, msg};
use crate::text;

pub fn preview(preview: &Preview) -> Doc {
    let title = &preview.transcript.title;
    let model = &preview.model;
    let mut doc =
        Doc::of(toned(Tone::Heading, msg!(meeting_found, count = preview.cards.len(), title, model)));
    for (index, one) in preview.cards.iter().enumerate() {
        let lead = format!("{:>2}  ", index + 1);
        let hang = " ".repeat(text::width(&lead));
        doc.gap().item(toned(Tone::Muted, lead), heading(&one.item));
        let parent = preview
            .parent_of(index)
            .map(|parent| toned(Tone::Muted, msg!(meeting_option_of, number = parent + 1)));
        for line in details(&one.item).into_iter().chain(parent).chain(state(one)) {
            doc.item(hang.as_str(), [line]);
        }
    }
    if model == RULES {
        doc.gap().text(toned(Tone::Muted, msg!(meeting_by_rules, add = Command::ModelsAdd)));
    }
    doc
}

pub fn card(card: &Card) -> Doc {
    let mut doc = item(&card.item);
    if let Some(state) = state(card) {
        doc.text(state);
    }
    doc
}

pub fn item(item: &Item) -> Doc {
    let mut doc = Doc::default();
    doc.line(heading(item));
    for line in details(item) {
        doc.text(line);
    }
    doc
}

fn heading(item: &Item) -> [Span; 2] {
    [toned(Tone::Muted, format!("{}  ", item.kind.label())), toned(Tone::Heading, &item.title)]
}

fn details(item: &Item) -> Vec<Span> {
    let origin: Vec<String> = item.speaker.iter().cloned().chain(item.at.map(String::from)).collect();
    let quote = &item.quote;
    let said = if origin.is_empty() {
        msg!(meeting_quote, quote)
    } else {
        msg!(meeting_node_quote, quote, origin = Message::list(origin))
    };
    let mut lines = vec![toned(Tone::Muted, said)];
    let facts = (item.pros.iter())
        .map(|argument| match item.kind {
            ItemKind::Decision => msg!(meeting_reason, argument),
            _ => msg!(meeting_pro, argument),
        })
        .chain(item.cons.iter().map(|argument| msg!(meeting_con, argument)))
        .chain(item.owner.iter().map(|owner| msg!(meeting_owner, owner)))
        .chain(item.due.iter().map(|due| msg!(meeting_due, due)))
        .chain(item.answers.iter().map(|question| msg!(meeting_answers, question)))
        .chain(item.reverses.iter().map(|title| msg!(meeting_reverses, title)));
    lines.extend(facts.map(Span::from));
    for found in &item.matches {
        let line = msg!(meeting_match, label = found.label(), title = found.title());
        lines.push(if found.is_clash() { toned(Tone::Caution, line) } else { line.into() });
    }
    lines
}

fn state(card: &Card) -> Option<Span> {
    match &card.kept_as {
        Some(subject) => Some(toned(Tone::Added, msg!(meeting_kept_as, subject = subject.to_string()))),
        None => card.is_skipped.then(|| toned(Tone::Removed, msg!(meeting_skipped))),
    }
}

pub fn origin(Origin { title, said }: &Origin) -> Doc {
    let mut doc = Doc::default();
    doc.heading(msg!(meeting_origin, title)).text(said.to_string());
    doc
}

pub fn kept(kept: &Kept) -> Doc {
    let nodes = kept.nodes.iter().map(|node| format!("{}  {}", node.id, node.title));
    let mut doc = Doc::default();
    doc.rule().text(kept_summary(kept)).bullets(kept.records.iter().cloned().chain(nodes));
    if !kept.nodes.is_empty() {
        doc.text(toned(Tone::Muted, msg!(meeting_how_to_undo, undo = Command::NodeUndo)));
    }
    doc
}

pub fn kept_summary(kept: &Kept) -> Message {
    match (kept.records.len(), kept.nodes.len()) {
        (0, 0) => msg!(meeting_nothing_new),
        (records, nodes) => msg!(meeting_added, records, nodes),
    }
}
