//! What a model is asked, and the shape that its answer must have.
//!
//! A model with a small window is asked for up to four options with two claims each, and any other for up to
//! eight of each.

use serde_json::json;

use super::report::Report;
use super::subject::Subject;
use crate::config::Assets;
use crate::error::Result;
use crate::llm::Model;
use crate::message::msg;
use crate::runs::{Priority, Prompt, Schema};
use crate::sources::RunSources;

/// How much an answer may hold. A small model fills whatever room it is given, with repeats.
struct Bounds {
    options: usize,
    points: usize,
    claims: usize,
    criteria: usize,
    /// In characters.
    point: usize,
    paragraph: usize,
}

const SMALL: Bounds = Bounds { options: 4, points: 5, claims: 2, criteria: 6, point: 400, paragraph: 1000 };
const CAPABLE: Bounds =
    Bounds { options: 8, points: 8, claims: 8, criteria: 8, point: 1000, paragraph: 4000 };

/// What the look-up turns begin with too, and the task that closes the call for the report.
pub(super) fn prompt(
    subject: &Subject,
    sources: &RunSources<'_>,
    model: &Model,
    assets: &Assets,
) -> Result<(Prompt, String)> {
    let node = &subject.node;
    let values = json!({
        "id": node.id,
        "language": subject.language.code(),
        "wordings": subject.wordings,
        "has_sources": sources.gathered.budget > 0 || sources.gathered.tokens() > 0,
        "has_notes": !subject.notes.is_empty(),
        "is_small": model.is_small(),
    });
    let due = node.due.map(|due| format!("\nDue: {due}")).unwrap_or_default();
    let described = format!("Title: {}\nStatus: {}{due}\n\n{}", node.title, node.status, node.context);
    let observed = subject.observed.as_deref().unwrap_or_default();
    let shared = sources
        .add_gathered_to(Prompt::new(assets.render("data/advisor/instructions.md", &values)?))
        .quote(msg!(material_nodes_around_it), &subject.neighbours.join("\n"), Priority::Low)
        .quote(msg!(material_what_observer_noticed), observed, Priority::Normal)
        .quote(msg!(material_node, id = node.id), &described, Priority::Essential)
        .quote(msg!(material_its_children), &subject.children_outline(), Priority::High)
        .quote(msg!(material_options_offered_last_time), &subject.earlier.join("\n"), Priority::High)
        .quote(msg!(material_person_notes), &subject.notes.join("\n"), Priority::Essential)
        .shared();
    Ok((shared, assets.render("data/advisor/task.md", &values)?))
}

/// `named` is the number of alternatives that the node names.
pub(super) fn schema(subject: &Subject, model: &Model, named: usize) -> Schema<Report> {
    let bounds = if model.is_small() { SMALL } else { CAPABLE };
    let points =
        ["label", "claims.text", "pros", "cons", "risks", "next_action", "necessary_info", "criteria_note"];
    let schema = Schema::of()
        .without("target_title")
        .without("current_status")
        .one_of("target_node_id", [subject.node.id])
        .one_of("options.suggested_status", subject.transitions.iter().chain([&subject.node.status]))
        .items("options", 2..=(named + 1).max(bounds.options))
        .items("options.claims", 0..=bounds.claims)
        .items("options.pros", 0..=bounds.points)
        .items("options.cons", 0..=bounds.points)
        .items("options.risks", 1..=bounds.points)
        .items("criteria", 0..=bounds.criteria)
        .longest("options.description", bounds.paragraph)
        .longest("criteria.description", bounds.point)
        .longest("next_decision", bounds.point)
        .longest("summary", bounds.paragraph);
    points.iter().fold(schema, |schema, field| schema.longest(&format!("options.{field}"), bounds.point))
}
