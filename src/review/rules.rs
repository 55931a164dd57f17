//! Review by rule: instant, with no model. Only a real defect is red.

use serde::{Deserialize, Serialize};

use super::finding::{Finding, Tier};
use super::knockout;
use crate::adr::{self, Document, Name, Part};
use crate::corpus::{Corpus, Record, lint};
use crate::error::Result;
use crate::text;
use crate::workspace::Workspace;

/// How much a record is asked for.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Mode {
    Light,
    #[default]
    Standard,
    Critical,
}

impl Mode {
    pub fn of(workspace: &Workspace, document: &Document<'_>) -> Result<Self> {
        Ok(Cues::load(workspace)?.mode(document))
    }
}

/// `data/review.yaml`.
#[derive(Deserialize)]
struct Cues {
    alternatives: Vec<String>,
    drawbacks: Vec<String>,
    chosen: Vec<String>,
    light: Vec<String>,
    critical: Vec<String>,
}

impl Cues {
    fn load(workspace: &Workspace) -> Result<Self> {
        workspace.assets.yaml("data/review.yaml")
    }

    fn mode(&self, document: &Document<'_>) -> Mode {
        match document.mode() {
            Some(stated) if has_cue(&stated, &self.critical) => Mode::Critical,
            Some(stated) if has_cue(&stated, &self.light) => Mode::Light,
            _ => Mode::Standard,
        }
    }
}

fn has_cue(text: &str, cues: &[String]) -> bool {
    let folded = text::fold(text);
    cues.iter().any(|cue| text::mentions(&folded, cue))
}

fn line_around(text: &str, at: usize) -> &str {
    text[text[..at].rfind('\n').map_or(0, |end| end + 1)..].lines().next().unwrap_or_default()
}

/// The findings on `text`, which is the record's. Red ones come first.
pub fn by_rule(workspace: &Workspace, corpus: &Corpus, record: &Record, text: &str) -> Result<Vec<Finding>> {
    let cues = Cues::load(workspace)?;
    let document = Document::parse(text, &corpus.vocabulary);
    let mut findings = Vec::new();
    let mut add = |tier, rule, at, message: String| {
        let quote = text::truncate(line_around(text, at).trim(), 200).into_owned();
        findings.push(Finding::new(tier, rule, document.line_at(at), message, quote))
    };
    let mode = cues.mode(&document);
    let start_of = |part| document.sections(part).next().map_or(document.body, |section| section.start);

    if let Some(at) = document.missing_decision() {
        if document.sections(Part::Decision).next().is_none() && document.is_free_form() {
            add(Tier::Yellow, "no-decision", at, "No section is marked as the decision.".into());
        } else {
            add(Tier::Red, "no-decision", at, "It does not say what was decided.".into());
        }
    }
    for span in document.placeholders() {
        let words = text::truncate(&text[span.clone()], 40);
        // An open point that an author notes beside the decision is no hole in it.
        let is_note = words.chars().all(|c| c.is_ascii_uppercase()) && document.is_aside(span.start);
        let tier = if is_note { Tier::Yellow } else { Tier::Red };
        add(tier, "placeholder", span.start, format!("\"{words}\" stands where text should be."));
    }
    for (at, target) in lint::dead_links(workspace, corpus, record, &document) {
        // Code moves, and a record may name a file that is yet to be written. A record must exist.
        let linked = adr::join(adr::folder_of(&record.path), &target);
        let is_record =
            Name::is_markdown(&target) && adr::is_inside(&linked, &workspace.adr_dirs[record.folder]);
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
    for (at, reference) in document.references() {
        // With no link, it may well mean another project's record.
        let number = reference.number.filter(|_| reference.target.is_none());
        if let Some(number) = number.filter(|number| corpus.numbered(*number).next().is_none()) {
            add(Tier::Yellow, "unknown-record", at, format!("It names record {number}, which is not here."));
        }
    }
    if let Some((at, message)) = knockout::find(&document, &cues.chosen) {
        add(Tier::Red, "knocked-out", at, message);
    }
    if mode == Mode::Critical {
        for (part, rule, what) in [
            (Part::Rollback, "no-rollback", "rollback plan"),
            (Part::Confirmation, "no-confirmation", "way to confirm that it is followed"),
        ] {
            if !document.has_written(part) {
                add(Tier::Red, rule, start_of(part), format!("It is marked Critical, and has no {what}."));
            }
        }
    }
    if document.sections(Part::Context).next().is_some() && !document.has_written(Part::Context) {
        add(Tier::Yellow, "no-context", start_of(Part::Context), "It does not say what led to it.".into());
    }
    let has_options = document.has_written(Part::Options) || document.has_written(Part::Details);
    let has_empty_options = document.sections(Part::Options).next().is_some();
    if mode != Mode::Light
        && !has_options
        && (has_empty_options || !has_cue(document.prose(), &cues.alternatives))
    {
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
