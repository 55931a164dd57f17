//! Review by a model: the Affirmative and the Critical side by side, and then the Mediator.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::analysis::Analysis;
use super::finding::{Finding, Passages, Rule, Tier};
use crate::config::fill;
use crate::corpus::Related;
use crate::error::Result;
use crate::llm::Model;
use crate::message::{Message, msg};
use crate::receipts::Digest;
use crate::runs::{Call, Priority, Prompt, Run, Schema, Step};
use crate::text::{self, Language};

const MOST_POINTS: usize = 3;
const MOST_FINDINGS: usize = 4;

/// All that a review is made from.
#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    pub path: String,
    pub text: String,
    /// Of the text as the person wrote it, before any credential in it was blanked.
    #[serde(default)]
    pub digest: Option<Digest>,
    pub by_rule: Vec<Finding>,
    /// What a model found last time.
    pub earlier: Vec<Finding>,
    pub related: Vec<Related>,
    pub contract: String,
    pub language: Language,
}

/// `data/review/prompts.yaml`.
#[derive(Deserialize)]
struct Prompts {
    instructions: String,
    affirmative: String,
    critical: String,
    contradictions: String,
    mediator: String,
}

/// Each voice is asked for its own fields.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
struct Said {
    /// One sentence each.
    points: Vec<String>,
    findings: Vec<Fault>,
    contradictions: Vec<Clash>,
    serious: Vec<String>,
}

#[derive(Deserialize, JsonSchema)]
struct Fault {
    /// Copied from the record.
    quote: String,
    /// What is wrong, in one sentence.
    message: String,
}

#[derive(Deserialize, JsonSchema)]
struct Clash {
    record: String,
    #[serde(flatten)]
    fault: Fault,
}

pub(super) fn hold(run: &Run<'_>, model: &Model, request: &Request) -> Result<(Analysis, Vec<Finding>)> {
    let prompts: Prompts = run.workspace.assets.yaml("data/review/prompts.yaml")?;
    let instructions = fill(&prompts.instructions, json!({ "language": request.language.to_string() }))?;
    let record = Prompt::new(instructions)
        .quote(msg!(material_record_under_review), &request.text, Priority::Essential)
        .quote(msg!(material_project_contract), &request.contract, Priority::High);
    let schema = || Schema::<Said>::of().items("points", 1..=MOST_POINTS);

    let earlier =
        record.clone().quote(msg!(material_earlier_findings), &listed(&request.earlier), Priority::Normal);
    let mut calls = vec![
        Call::new(
            Step::new("Affirmative", msg!(step_affirmative)),
            model,
            record.clone().task(prompts.affirmative),
            schema().only(&["points"]),
        ),
        Call::new(
            Step::new("Critical", msg!(step_critical)),
            model,
            earlier.task(prompts.critical),
            schema().items("findings", 0..=MOST_FINDINGS).only(&["points", "findings"]),
        ),
    ];
    if !request.related.is_empty() {
        let prompt = request.related.iter().fold(record.clone(), |prompt, other| {
            prompt.quote(msg!(material_accepted_record, label = other.label), &other.gist(), Priority::High)
        });
        let schema = schema()
            .items("contradictions", 0..=request.related.len())
            .one_of("contradictions.record", request.related.iter().map(|other| &other.label))
            .only(&["contradictions"]);
        calls.push(Call::new(
            Step::new("Contradictions", msg!(step_contradictions)),
            model,
            prompt.task(prompts.contradictions),
            schema,
        ));
    }
    let mut answers: [Result<Said>; 3] = std::array::from_fn(|_| Ok(Said::default()));
    run.ask_all(calls, |_, index, answer| {
        answers[index] = answer.map(|said| said.into_inner());
        Ok(())
    })?;
    let [affirmative, critical, clashes] = answers;
    let affirmative = affirmative?;
    let critical = critical?;
    let mut findings = verified(run, request, critical.findings, clashes?.contradictions);

    let prompt = record
        .quote(msg!(material_affirmative), &affirmative.points.join("\n"), Priority::Essential)
        .quote(msg!(material_critical), &critical.points.join("\n"), Priority::Essential)
        .quote(msg!(material_findings), &listed(&findings), Priority::Essential);
    let schema = schema()
        .items("serious", 0..=findings.len())
        .one_of("serious", (0..findings.len()).map(id))
        .only(&["points", "serious"]);
    let mediator = run.ask(Call::new(
        Step::new("Mediator", msg!(step_mediator)),
        model,
        prompt.task(prompts.mediator),
        schema,
    ))?;
    for (index, finding) in findings.iter_mut().enumerate() {
        if mediator.serious.contains(&id(index)) {
            finding.tier = Tier::Red;
        }
    }
    let [affirmative, critical, mediator] =
        [&affirmative.points, &critical.points, &mediator.points].map(|points| {
            points.iter().map(|point| text::one_line(point)).filter(|point| !point.is_empty()).collect()
        });
    Ok((Analysis { affirmative, critical, mediator }, findings))
}

/// The faults whose quotes are in the record, each once. They are yellow until the Mediator says otherwise.
fn verified(run: &Run<'_>, request: &Request, faults: Vec<Fault>, clashes: Vec<Clash>) -> Vec<Finding> {
    let passages = Passages::of(&request.text);
    let clashes = clashes
        .into_iter()
        .map(|clash| (clash.fault, request.related.iter().find(|other| other.label == clash.record)));
    let mut findings = Vec::<Finding>::new();
    let mut dropped = 0;
    for (Fault { quote, message }, other) in faults.into_iter().map(|fault| (fault, None)).chain(clashes) {
        let Some(line) = passages.line_of(&quote) else {
            dropped += 1;
            continue;
        };
        let quote = text::one_line(&quote);
        let explanation = text::one_line(&message);
        let finding = match other {
            None if explanation.is_empty() => continue,
            None => Finding::new(Tier::Yellow, Rule::Critique, line, Message::verbatim(explanation), quote),
            Some(Related { label, title, path, .. }) => {
                let message = msg!(review_contradiction, label, title, explanation);
                let finding = Finding::new(Tier::Yellow, Rule::Contradiction, line, message, quote);
                Finding { contradicts: Some(path.clone()), ..finding }
            }
        };
        if !findings.iter().any(|known| known.message == finding.message) {
            findings.push(finding);
        }
    }
    if dropped > 0 {
        run.warn(msg!(review_dropped, count = dropped));
    }
    findings
}

fn id(index: usize) -> String {
    format!("F{}", index + 1)
}

fn listed(findings: &[Finding]) -> String {
    let line = |(index, each): (usize, &Finding)| {
        format!("{}: \"{}\": {}\n", id(index), each.quote, each.message.in_english())
    };
    findings.iter().enumerate().map(line).collect()
}
