//! Review by rule: instant, with no model. Only a real defect is red.

use serde::{Deserialize, Serialize};

use super::finding::{Finding, Rule, Tier};
use super::{knockout, paths};
use crate::adr::{self, Document, Layout, Markup, Part};
use crate::corpus::{self, Corpus, Examples, Record, lint};
use crate::error::Result;
use crate::message::{Message, msg};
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
    pub fn label(self) -> Message {
        match self {
            Self::Light => msg!(review_mode_light),
            Self::Standard => msg!(review_mode_standard),
            Self::Critical => msg!(review_mode_critical),
        }
    }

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
    files: paths::Cues,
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

pub(super) fn has_cue(text: &str, cues: &[String]) -> bool {
    let folded = text::fold(text);
    cues.iter().any(|cue| text::mentions(&folded, cue))
}

fn line_around(text: &str, at: usize) -> &str {
    text[text[..at].rfind('\n').map_or(0, |end| end + 1)..].lines().next().unwrap_or_default()
}

/// The findings on `text`, which is the record's. Red ones come first.
pub fn by_rule(workspace: &Workspace, corpus: &Corpus, record: &Record, text: &str) -> Result<Vec<Finding>> {
    let cues = Cues::load(workspace)?;
    let mut check =
        Check { text, document: &Document::of(&record.path, text, &corpus.vocabulary), findings: Vec::new() };
    let mut examples = corpus.examples_of_template(workspace)?;
    if let Some(examples) = &mut examples {
        // A record is no excuse for itself.
        examples.records.retain(|(other, _)| other.path != record.path);
    }
    let layout = examples.as_ref().map(Examples::layout);
    check.decision(&cues);
    check.placeholders(layout.as_ref());
    check.empty_sections(layout.as_ref());
    check.links(workspace, corpus, record);
    check.files(workspace, record, &cues)?;
    check.sections(&cues);
    let mut findings = check.findings;
    let is_about_drawbacks = |finding: &Finding| finding.rule == Rule::NoDrawbacks;
    if findings.iter().any(is_about_drawbacks) && has_given_drawback(workspace, record, text)? {
        findings.retain(|finding| !is_about_drawbacks(finding));
    }
    findings.sort_by_key(|finding| (finding.tier, finding.line));
    findings.dedup();
    Ok(findings)
}

/// Whether the text still has a downside that was given as one, in whatever words.
fn has_given_drawback(workspace: &Workspace, record: &Record, text: &str) -> Result<bool> {
    let given = corpus::origin(workspace, &record.path)?.unwrap_or_default().drawbacks;
    let letters = text::letters(text);
    let mut given =
        given.iter().map(|drawback| drawback.split_once(": ").map_or(&**drawback, |(_, point)| point));
    Ok(given.any(|drawback| letters.contains(&text::letters(drawback))))
}

struct Check<'a> {
    text: &'a str,
    document: &'a Document<'a>,
    findings: Vec<Finding>,
}

impl Check<'_> {
    fn add(&mut self, tier: Tier, rule: Rule, at: usize, message: Message) -> &mut Finding {
        let quote = text::truncate(line_around(self.text, at).trim(), 200).into_owned();
        let index = self.findings.len();
        self.findings.push(Finding::new(tier, rule, self.document.line_at(at), message, quote));
        &mut self.findings[index]
    }

    fn decision(&mut self, cues: &Cues) {
        let document = self.document;
        if let Some(at) = document.missing_decision() {
            if document.sections(Part::Decision).next().is_none() && document.is_free_form() {
                self.add(Tier::Yellow, Rule::NoDecision, at, msg!(review_unmarked_decision));
            } else {
                self.add(Tier::Red, Rule::NoDecision, at, msg!(review_no_decision));
            }
        }
        if let Some((at, message)) = knockout::find(document, &cues.chosen) {
            self.add(Tier::Red, Rule::KnockedOut, at, message);
        }
    }

    /// `layout` is that of the team's template, if there is one.
    fn placeholders(&mut self, layout: Option<&Layout<'_>>) {
        let document = self.document;
        let only_guidance = |part| {
            let is_unwritten = layout.is_some_and(|layout| layout.has_left_unwritten(document, part));
            document.sections(part).next().filter(|_| is_unwritten && document.has_written(part))
        };
        if let Some(section) = only_guidance(Part::Decision) {
            self.add(Tier::Red, Rule::NoDecision, section.start, msg!(review_no_decision));
        }
        if let Some(section) = only_guidance(Part::Context) {
            self.add(Tier::Yellow, Rule::NoContext, section.start, msg!(review_no_context));
        }
        for mark in document.unclosed_marks() {
            self.add(Tier::Yellow, Rule::UnclosedMark, mark.start, msg!(review_unclosed_mark));
        }
        for span in
            layout.map_or_else(|| self.document.placeholders(), |layout| layout.leftovers(self.document))
        {
            let words = text::truncate(&self.text[span.clone()], 40).into_owned();
            // An open point that an author notes beside the decision is no hole in it.
            let is_note = words.chars().all(|c| c.is_ascii_uppercase()) && self.document.is_aside(span.start);
            let tier = if is_note { Tier::Yellow } else { Tier::Red };
            let message = msg!(review_placeholder, words);
            self.add(tier, Rule::Placeholder, span.start, message).target = Some(words);
        }
    }

    /// With no template to ask for more, a record still needs the context and the consequences that it has headings for.
    fn empty_sections(&mut self, layout: Option<&Layout<'_>>) {
        let document = self.document;
        let empty = |part| document.empty_section(part).map(|(at, section)| (at, section, true));
        let found = match layout {
            Some(layout) => layout.empty_required(document),
            None => [Part::Context, Part::Consequences].into_iter().filter_map(empty).collect(),
        };
        for (at, section, is_needed) in found {
            let tier = if is_needed { Tier::Red } else { Tier::Yellow };
            let message = msg!(review_empty_section, section);
            self.add(tier, Rule::Placeholder, at, message).target = Some(section);
        }
    }

    fn links(&mut self, workspace: &Workspace, corpus: &Corpus, record: &Record) {
        let document = self.document;
        let links = document.links().into_iter().map(|link| (link.span.start, link.path));
        for (at, target) in links.filter(|(_, target)| lint::is_dead_link(workspace, corpus, record, target))
        {
            // Code moves, and a record may name a file that is yet to be written. A record must exist.
            let linked = adr::join(adr::folder_of(&record.path), &target);
            let is_record =
                Markup::is_page(&target) && adr::is_inside(&linked, &workspace.adr_dirs[record.folder]);
            let tier = if is_record { Tier::Red } else { Tier::Yellow };
            let message = msg!(review_dead_link, target);
            self.add(tier, Rule::DeadLink, at, message).target = Some(target);
        }
        if record.facts.supersedes.iter().any(|reference| corpus.resolve(record, reference).is_none()) {
            self.add(Tier::Red, Rule::DeadLink, document.body, msg!(review_unknown_predecessor));
        }
        for (at, reference) in document.references() {
            // With no link, it may well mean another project's record.
            if reference.target.is_none()
                && let Some(number) = reference.number
                && corpus.numbered(number).next().is_none()
            {
                let message = msg!(review_unknown_record, number);
                self.add(Tier::Yellow, Rule::UnknownRecord, at, message).target = Some(number.to_string());
            }
        }
    }

    /// Never serious: words cannot tell for sure that a file is meant to be here, and here now.
    fn files(&mut self, workspace: &Workspace, record: &Record, cues: &Cues) -> Result<()> {
        let folder = adr::folder_of(&record.path);
        for (at, path) in paths::missing(workspace, folder, self.document, &cues.files)? {
            let message = msg!(review_missing_file, path);
            self.add(Tier::Yellow, Rule::MissingFile, at, message).target = Some(path);
        }
        Ok(())
    }

    fn sections(&mut self, cues: &Cues) {
        let document = self.document;
        let mode = cues.mode(document);
        let has_section = |part| document.sections(part).next().is_some();
        let start_of = |part| document.sections(part).next().map_or(document.body, |section| section.start);

        if mode == Mode::Critical && !document.has_written(Part::Rollback) {
            self.add(Tier::Red, Rule::NoRollback, start_of(Part::Rollback), msg!(review_no_rollback));
        }
        if mode == Mode::Critical && !document.has_written(Part::Confirmation) {
            self.add(
                Tier::Red,
                Rule::NoConfirmation,
                start_of(Part::Confirmation),
                msg!(review_no_confirmation),
            );
        }
        if has_section(Part::Context) && !document.has_written(Part::Context) {
            self.add(Tier::Yellow, Rule::NoContext, start_of(Part::Context), msg!(review_no_context));
        }
        let names_alternatives = document.has_written(Part::Options)
            || document.has_written(Part::Details)
            || (!has_section(Part::Options) && has_cue(document.prose(), &cues.alternatives));
        if mode != Mode::Light && !names_alternatives {
            self.add(
                Tier::Yellow,
                Rule::NoAlternatives,
                start_of(Part::Options),
                msg!(review_no_alternatives),
            );
        }
        // A layout with no section for the consequences has them under the decision.
        let main = if has_section(Part::Consequences) { Part::Consequences } else { Part::Decision };
        let mut effects = document.sections(main).chain(document.sections(Part::Details));
        let names_drawbacks = document.has_written(Part::Drawbacks)
            || effects.any(|section| has_cue(&document.prose()[section], &cues.drawbacks));
        if !names_drawbacks {
            self.add(
                Tier::Yellow,
                Rule::NoDrawbacks,
                start_of(Part::Consequences),
                msg!(review_no_drawbacks),
            );
        }
    }
}
