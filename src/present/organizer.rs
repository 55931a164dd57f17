//! The Organizer's proposals.

use super::desk::annotations;
use super::{Doc, Tone, toned};
use crate::desk::organizer::{Card, Mark, Organized, Overview, PreviewLine};
use crate::desk::{Desk, Status};
use crate::llm::RULES;
use crate::message::msg;
use crate::text;

/// Beyond this many cards, the previews would bury the list.
const MOST_PREVIEWS: usize = 20;
/// The room for a preview line's mark and id, in cells.
const MARGIN: usize = 7;

/// What one run came to.
pub fn organized(Organized { report, cards, .. }: &Organized, desk: &Desk) -> Doc {
    let mut doc = Doc::of(&report.summary);
    if cards.len() > MOST_PREVIEWS {
        doc.gap().append(list(cards));
    } else {
        for card in cards {
            doc.gap().append(titled_card(card, desk));
        }
    }
    doc
}

pub fn list(cards: &[Card]) -> Doc {
    Doc::rows(cards.iter().map(|Card { id, state, proposal, .. }| {
        [toned(Tone::Muted, id), state.label().into(), proposal.headline().into(), proposal.reason().into()]
    }))
}

pub fn title(card: &Card) -> String {
    format!("{} {}", card.id, card.proposal.headline())
}

pub fn titled_card(one: &Card, desk: &Desk) -> Doc {
    let mut doc = Doc::of(toned(Tone::Heading, title(one)));
    doc.append(card(one, desk));
    doc
}

/// The reason for a proposal, and the tree as it would be.
pub fn card(card: &Card, desk: &Desk) -> Doc {
    let mut doc = Doc::of(card.proposal.reason());
    if let Some(obstacle) = card.obstacle() {
        doc.gap().text(toned(Tone::Caution, obstacle));
        return doc;
    }
    match card.proposal.preview(desk) {
        Ok(lines) => doc.heading(msg!(organizer_tree_afterwards)).append(preview(&lines)),
        Err(error) => doc.gap().text(toned(Tone::Caution, msg!(organizer_cannot_apply, error))),
    };
    doc
}

fn preview(lines: &[PreviewLine]) -> Doc {
    let mut doc = Doc::default();
    for PreviewLine { node, depth, mark } in lines {
        let (tone, lead) = match mark {
            // Another change may take the id first.
            Mark::Added => (Tone::Added, format!("+ {}", msg!(organizer_new_node))),
            Mark::Changed => (Tone::Accent, format!("~ {}", node.id)),
            Mark::Unchanged => (Tone::Muted, format!("  {}", node.id)),
        };
        let indent = " ".repeat(MARGIN.saturating_sub(text::width(&lead)).max(1) + 2 * depth.min(&8));
        let mut details = annotations(node);
        if node.status != Status::default() {
            details.insert_str(0, &format!("  [{}]", node.status.label()));
        }
        doc.item(toned(tone, lead + &indent), [toned(tone, &node.title), toned(Tone::Muted, details)]);
    }
    doc
}

pub fn overview(Overview { model, summary, warnings, .. }: &Overview) -> Doc {
    let heading = if model == RULES {
        msg!(organizer_overview_by_rules)
    } else {
        msg!(organizer_overview_by_model, model)
    };
    let mut doc = Doc::default();
    doc.heading(heading).text(summary).bullets(warnings.iter().map(|warning| toned(Tone::Caution, warning)));
    doc
}
