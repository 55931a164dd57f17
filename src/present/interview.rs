//! An interview's question, with what the sources already answer.

use super::{Doc, Tone, citations, toned};
use crate::interview::Turn;
use crate::llm::RULES;
use crate::message::{Message, msg};

/// What is being interviewed about, and who asks.
pub fn opening(turn: &Turn) -> Message {
    if turn.model == RULES {
        msg!(interview_by_checklist, title = turn.title)
    } else {
        msg!(interview_by_model, title = turn.title, model = turn.model)
    }
}

/// The topics that are passed over, each with its passage, and then the question.
pub fn turn(turn: &Turn) -> Doc {
    let mut doc = Doc::default();
    for covered in &turn.covered {
        doc.text(toned(Tone::Muted, msg!(interview_covered, topic = covered.topic.label())));
        doc.append(citations::quotations([&covered.quotation])).gap();
    }
    match &turn.question {
        Some(question) => doc.text(toned(Tone::Heading, &question.text)),
        None => doc.text(msg!(interview_nothing_left)),
    };
    doc
}

/// For a reader who is not prompted: the question, and those that would follow it.
pub fn report(turn: &Turn) -> Doc {
    let mut doc = Doc::of(toned(Tone::Muted, opening(turn)));
    doc.gap().append(self::turn(turn));
    if !turn.open.is_empty() {
        let rows = turn.open.iter().map(|question| [question.topic.to_string(), question.text.to_string()]);
        doc.heading(msg!(interview_still_open)).append(Doc::pairs(rows));
    }
    doc
}
