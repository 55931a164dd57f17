//! L2: a model reads the diff against the goal, the accepted records and the SOP's checklist.
//! It can hold a candidate back. It cannot clear one that the rules have failed.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use crate::adr::Document;
use crate::config::fill;
use crate::error::Result;
use crate::hive::trial::hive::{Entry, Hive};
use crate::hive::trial::state::Attempt;
use crate::hive::trial::verdict::{Cause, Finding, Severity};
use crate::runs::{Call, Priority, Prompt, Schema};
use crate::sources::{self, Gate};
use crate::text;

const MOST_RECORDS: usize = 6;
const MOST_CONDITIONS: usize = 3;

#[derive(Deserialize, JsonSchema)]
struct Opinion {
    /// What the change does, measured against the goal, in one sentence.
    reason: String,
    meets_goal: Extent,
    breaks: Vec<Objection>,
    unmet: Vec<Objection>,
    conditions: Vec<String>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Extent {
    Yes,
    Partly,
    No,
}

#[derive(Deserialize, JsonSchema)]
struct Objection {
    id: String,
    /// In one sentence.
    reason: String,
}

pub async fn review(hive: &Hive<'_>, entry: &Entry, attempt: &Attempt) -> Result<Vec<Finding>> {
    let terms = &hive.request.terms;
    let unchecked = terms.checklist.iter().map(|item| {
        Finding::new(
            Severity::Condition,
            Cause::Checklist,
            format!("No model checked this, so a person must: {item}"),
        )
    });
    let Some(model) = hive.guard.as_ref().filter(|_| terms.gates.review || !terms.checklist.is_empty())
    else {
        return Ok(unchecked.collect());
    };
    let records = records(hive, attempt)?;
    let checklist: Vec<_> =
        terms.checklist.iter().zip(1..).map(|(item, number)| (format!("C{number}"), item)).collect();
    let listed: String = checklist.iter().map(|(id, item)| format!("{id}: {item}\n")).collect();
    let measured: String = attempt.findings.iter().map(|finding| format!("{}\n", finding.message)).collect();
    let language = hive.run.workspace.language_for(&hive.request.goal).to_string();
    let prompt = Prompt::new(fill(&hive.prompts.guard, json!({ "language": language }))?)
        .quote("the goal", &hive.request.goal, Priority::Essential)
        .quote(
            "the change",
            &sources::patch(hive.run.workspace, hive.git, &hive.base, &attempt.commit)?,
            Priority::Essential,
        )
        .quote("the checklist", &listed, Priority::Essential)
        .quote("the background", &hive.request.background, Priority::Normal)
        .quote("the project contract", &sources::contract(hive.run.workspace)?, Priority::High)
        .quote("what was measured, and is already noted", &measured, Priority::Normal);
    let prompt = records.iter().fold(prompt, |prompt, (label, gist)| {
        prompt.quote(&format!("accepted record {label}"), gist, Priority::High)
    });
    let schema = Schema::<Opinion>::of()
        .items("breaks", 0..=records.len())
        .one_of("breaks.id", records.iter().map(|(label, _)| label))
        .items("unmet", 0..=checklist.len())
        .one_of("unmet.id", checklist.iter().map(|(id, _)| id))
        .items("conditions", 0..=MOST_CONDITIONS);
    let call = Call::new(entry.step("Guard"), model, prompt.task(&hive.prompts.guard_task), schema);
    let opinion = match hive.run.call(call).await? {
        Ok(opinion) => opinion.into_inner(),
        Err(error) => {
            hive.run.warn(format!("The Guard's model did not judge {}. {}", entry.name, error.message()));
            let message = "The Guard's model was asked and gave no usable answer, so a person must judge it against \
                the goal and the records.";
            return Ok(unchecked
                .chain([Finding::new(Severity::Condition, Cause::Environment, message)])
                .collect());
        }
    };

    let said = |severity, cause, lead: &str, reason: &str| {
        Finding::new(severity, cause, format!("{lead}: {}", text::truncate(&text::one_line(reason), 400)))
    };
    let mut found = vec![match opinion.meets_goal {
        Extent::Yes => said(Severity::Note, Cause::Goal, "The model finds the goal met", &opinion.reason),
        Extent::Partly => {
            said(Severity::Condition, Cause::Goal, "The model finds the goal partly met", &opinion.reason)
        }
        Extent::No => said(Severity::Fault, Cause::Goal, "The model finds the goal not met", &opinion.reason),
    }];
    found.extend(opinion.breaks.iter().map(|Objection { id, reason }| {
        said(Severity::Fault, Cause::Record, &format!("The model finds that it goes against {id}"), reason)
    }));
    found.extend(checklist.iter().filter_map(|(id, item)| {
        let reason = &opinion.unmet.iter().find(|unmet| unmet.id == *id)?.reason;
        Some(said(Severity::Fault, Cause::Checklist, &format!("The model finds \"{item}\" not met"), reason))
    }));
    let conditions = opinion.conditions.iter().filter(|condition| !condition.trim().is_empty());
    found.extend(
        conditions.map(|condition| said(Severity::Condition, Cause::Goal, "The model asks", condition)),
    );
    found.dedup();
    Ok(found)
}

/// The label and gist of the records that govern a changed file, and then of those that bear on the goal.
fn records(hive: &Hive<'_>, attempt: &Attempt) -> Result<Vec<(String, String)>> {
    let governing = attempt.evidence.changes.iter().flat_map(|change| hive.governing(&change.path));
    let related = hive.request.related.iter().filter_map(|related| hive.corpus.at(&related.path).ok());
    let mut found: Vec<(String, String)> = Vec::new();
    for record in
        Gate::of(hive.run.workspace).filter(governing.chain(related).collect(), |record| &record.path)?
    {
        let label = record.name().citation();
        if found.len() < MOST_RECORDS && found.iter().all(|(known, _)| *known != label) {
            let decision =
                Document::parse(&record.text(hive.run.workspace)?, &hive.corpus.vocabulary).decision();
            found.push((label, format!("{}\n{decision}", record.facts.title)));
        }
    }
    Ok(found)
}
