//! Review by rule: instant, with no model. Only a real defect is red, and a person can override any finding.

mod knockout;

use serde::{Deserialize, Serialize};

use crate::adr::{self, Document, Name, Part};
use crate::corpus::{Corpus, Record, lint};
use crate::error::Result;
use crate::llm::RULES;
use crate::runs::{Job, Kind, Run, RunId, Watch};
use crate::text;
use crate::workspace::Workspace;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Tier {
    /// Serious.
    Red,
    /// Worth a look.
    Yellow,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    pub tier: Tier,
    pub rule: &'static str,
    pub line: usize,
    pub message: String,
}

impl Finding {
    pub fn needs_override(&self) -> bool {
        self.tier != Tier::Yellow
    }
}

#[derive(Serialize)]
pub struct Review {
    pub run: RunId,
    pub findings: Vec<Finding>,
}

/// `data/review.yaml`.
#[derive(Deserialize)]
struct Cues {
    alternatives: Vec<String>,
    drawbacks: Vec<String>,
    chosen: Vec<String>,
    critical: Vec<String>,
}

/// Reviews a record, and keeps the findings in the log.
pub fn review(workspace: &Workspace, corpus: &Corpus, record: &Record) -> Result<Review> {
    let findings = by_rule(workspace, corpus, record, &record.text(workspace)?)?;
    let job = Job {
        kind: Kind::Other("review".into()),
        subject: record.path.clone(),
        title: record.facts.title.clone(),
        model: RULES,
        request: record.digest,
    };
    Run::start(workspace, job, &Watch::default())?.perform(|run| {
        run.store().write(|tx| tx.log("review.given", run.id(), tx.latest_event(run.id())?, &findings))?;
        Ok(Review { run: run.id(), findings })
    })
}

/// What stands against a text at the moment of a decision. It goes into the receipt as it is.
#[derive(Clone, Debug, Serialize)]
pub struct Snapshot {
    pub engine: String,
    /// The open ones.
    pub findings: Vec<Finding>,
}

/// No model is asked.
pub fn snapshot(workspace: &Workspace, corpus: &Corpus, record: &Record, text: &str) -> Result<Snapshot> {
    Ok(Snapshot { engine: RULES.to_owned(), findings: by_rule(workspace, corpus, record, text)? })
}

/// The paths of the records whose review is not converging.
pub fn escalated(_workspace: &Workspace) -> Result<Vec<String>> {
    Ok(Vec::new())
}

/// The findings on `text`, which is the record's. Red ones come first.
pub fn by_rule(workspace: &Workspace, corpus: &Corpus, record: &Record, text: &str) -> Result<Vec<Finding>> {
    let cues: Cues = workspace.assets.yaml("data/review.yaml")?;
    let document = Document::parse(text, &corpus.vocabulary);
    let mut findings = Vec::new();
    let mut add = |tier, rule, at, message: String| {
        findings.push(Finding { tier, rule, line: document.line_at(at), message })
    };
    let has_cue = |text: &str, cues: &[String]| {
        let folded = text::fold(text);
        cues.iter().any(|cue| text::mentions(&folded, cue))
    };
    let start_of = |part| document.sections(part).next().map_or(document.body, |section| section.start);

    if let Some(at) = document.missing_decision() {
        add(Tier::Red, "no-decision", at, "It does not say what was decided.".into());
    }
    for span in document.placeholders() {
        add(
            Tier::Red,
            "placeholder",
            span.start,
            format!("\"{}\" is left over from a template.", text::truncate(&text[span], 40)),
        );
    }
    for (at, target) in lint::dead_links(workspace, corpus, record, &document) {
        // Code moves, and a record may name a file that is yet to be written. A record must exist.
        let is_record = Name::is_markdown(&target)
            && adr::join(adr::folder_of(&record.path), &target)
                .starts_with(&workspace.adr_dirs[record.folder]);
        add(
            if is_record { Tier::Red } else { Tier::Yellow },
            "dead-link",
            at,
            format!("It links to {target}, which does not exist."),
        );
    }
    if record.facts.supersedes.iter().any(|reference| corpus.resolve(record, reference).is_none()) {
        add(
            Tier::Red,
            "dead-link",
            document.body,
            "It supersedes a record that does not exist, or whose number two records share.".into(),
        );
    }
    if let Some((at, message)) = knockout::find(&document, &cues.chosen) {
        add(Tier::Red, "knocked-out", at, message);
    }
    if document.mode().is_some_and(|mode| has_cue(&mode, &cues.critical)) {
        for (part, rule, what) in [
            (Part::Rollback, "no-rollback", "rollback plan"),
            (Part::Confirmation, "no-confirmation", "way to confirm that it is followed"),
        ] {
            if !document.has_written(part) {
                add(Tier::Red, rule, start_of(part), format!("It is marked Critical, and has no {what}."));
            }
        }
    }
    let has_options = document.has_written(Part::Options) || document.has_written(Part::Details);
    let has_empty_options = document.sections(Part::Options).next().is_some();
    if !has_options && (has_empty_options || !has_cue(document.prose(), &cues.alternatives)) {
        add(Tier::Yellow, "no-alternatives", start_of(Part::Options), "It names no alternative.".into());
    }
    let mut effects = document.sections(Part::Consequences).chain(document.sections(Part::Details));
    if !document.has_written(Part::Drawbacks)
        && !effects.any(|section| has_cue(&document.prose()[section], &cues.drawbacks))
    {
        add(
            Tier::Yellow,
            "no-drawbacks",
            start_of(Part::Consequences),
            "It gives no negative consequence.".into(),
        );
    }
    findings.sort_by_key(|finding| (finding.tier, finding.line));
    findings.dedup();
    Ok(findings)
}
