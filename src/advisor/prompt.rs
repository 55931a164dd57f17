//! What a model is asked, and the shape that its answer must have.

use serde_json::json;

use super::report::Report;
use super::subject::Subject;
use crate::config::Assets;
use crate::error::Result;
use crate::message::msg;
use crate::runs::{Priority, Prompt, Schema};

pub(super) fn prompt(subject: &Subject, assets: &Assets) -> Result<Prompt> {
    let node = &subject.node;
    let values = json!({
        "id": node.id,
        "language": subject.language.code(),
        "wordings": subject.wordings,
        "has_records": !subject.records.is_empty(),
        "has_notes": !subject.notes.is_empty(),
    });
    let due = node.due.map(|due| format!("\nDue: {due}")).unwrap_or_default();
    let described = format!("Title: {}\nStatus: {}{due}\n\n{}", node.title, node.status, node.context);
    let mut prompt = Prompt::new(assets.render("data/advisor/instructions.md", &values)?)
        .quote(msg!(material_nodes_around_it), &subject.neighbours.join("\n"), Priority::Low)
        .quote(
            msg!(material_what_observer_noticed),
            subject.observed.as_deref().unwrap_or_default(),
            Priority::Normal,
        );
    for record in &subject.records {
        let text = format!("{}\n{}", record.title, record.decision);
        prompt = prompt.quote(msg!(material_accepted_record, label = record.label), &text, Priority::Normal);
    }
    Ok(prompt
        .quote(msg!(material_node, id = node.id), &described, Priority::Essential)
        .quote(msg!(material_options_offered_last_time), &subject.earlier.join("\n"), Priority::High)
        .quote(msg!(material_person_notes), &subject.notes.join("\n"), Priority::Essential)
        .task(assets.render("data/advisor/task.md", &values)?))
}

/// `named` is the number of alternatives that the node names. A small model fills whatever room it
/// is given, with repeats, so there is little more than those need.
pub(super) fn schema(subject: &Subject, named: usize) -> Schema<Report> {
    Schema::of()
        .without("target_title")
        .without("current_status")
        .one_of("target_node_id", [subject.node.id])
        .one_of("options.suggested_status", subject.transitions.iter().chain([&subject.node.status]))
        .items("options", 2..=(named + 1).max(4))
        .items("options.pros", 0..=5)
        .items("options.cons", 0..=5)
        .items("options.risks", 1..=5)
        .items("criteria", 0..=6)
}
