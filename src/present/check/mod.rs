//! What a check found, the records that govern some paths, and a record's rules.

pub mod formats;
pub mod rules;

use std::collections::BTreeSet;

use super::{Doc, Span, Tone, citations, toned};
use crate::check::judge::Conflict;
use crate::check::{Finding, Governor, Hint, Reason, Report, Shortlist, shortlist, trailer_for};
use crate::message::{Command, Message, msg};
use crate::text;

/// How many paths are named for one reason, and how many reasons for one record.
const MOST_NAMED: usize = 3;

/// One entry of a report.
#[derive(Clone, Copy)]
pub enum Item<'a> {
    Finding(&'a Finding),
    Conflict(&'a Conflict),
    Hint(&'a Hint),
    Record(&'a Governor),
}

/// What fails the check first, and the records last.
pub fn items(report: &Report) -> Vec<Item<'_>> {
    let mut items: Vec<Item<'_>> = report.findings.iter().map(Item::Finding).collect();
    items.extend(conflicts(report).iter().map(Item::Conflict));
    items.extend(report.all_hints().map(Item::Hint));
    items.extend(report.waived.iter().map(Item::Finding));
    items.extend(report.governors.iter().map(Item::Record));
    items
}

fn conflicts(report: &Report) -> &[Conflict] {
    report.judgement.as_ref().map_or(&[], |judgement| &judgement.conflicts)
}

impl<'a> Item<'a> {
    /// A word for its kind.
    pub fn badge(self) -> Span {
        match self {
            Self::Finding(Finding { waiver: None, .. }) => toned(Tone::Alarm, msg!(check_badge_broken)),
            Self::Finding(_) => toned(Tone::Muted, msg!(check_badge_waived)),
            Self::Conflict(_) => toned(Tone::Caution, msg!(check_badge_advice)),
            Self::Hint(_) => toned(Tone::Accent, msg!(check_badge_hint)),
            Self::Record(_) => toned(Tone::Muted, msg!(check_badge_governs)),
        }
    }

    pub fn title(self) -> String {
        text::one_line(&match self {
            Self::Finding(Finding { path, line, record, .. }) => format!("{path}:{line} {record}"),
            Self::Conflict(Conflict { change, record, .. }) => {
                format!("{} {}", citations::place(change), record.source)
            }
            Self::Hint(hint) => hint.question.to_string(),
            Self::Record(Governor { record, .. }) => format!("{} {}", record.label(), record.facts.title),
        })
    }

    pub fn record_path(self) -> Option<&'a str> {
        match self {
            Self::Finding(finding) => Some(&finding.record_path),
            Self::Conflict(conflict) => Some(&conflict.record.path),
            Self::Hint(_) => None,
            Self::Record(governor) => Some(&governor.record.path),
        }
    }

    pub fn doc(self) -> Doc {
        let mut doc = Doc::default();
        match self {
            Self::Finding(finding) => {
                at(&mut doc, &finding.path, finding.line, &finding.message);
                quote(&mut doc, &finding.text);
                if let Some(remark) = remark_on(finding) {
                    doc.item("  ", [toned(Tone::Muted, remark)]);
                }
            }
            Self::Conflict(conflict) => {
                at(&mut doc, &conflict.change.path, conflict.change.line, &may_go_against(conflict));
                doc.append(citations::quotations([&conflict.change, &conflict.record]));
            }
            Self::Hint(hint) => {
                at(&mut doc, &hint.path, hint.line, &hint.message);
                quote(&mut doc, hint.text.as_deref().unwrap_or_default());
            }
            Self::Record(governor) => return governing(&[governor]),
        }
        doc
    }
}

/// As `path:line: message`, which editors and scripts can read.
fn at(doc: &mut Doc, path: &str, line: usize, message: &Message) {
    let spans = vec![
        toned(Tone::Heading, text::one_line(path)),
        toned(Tone::Muted, format!(":{line}: ")),
        text::one_line(&message.to_string()).into(),
    ];
    doc.hanging("".into(), "  ".into(), spans);
}

fn quote(doc: &mut Doc, words: &str) {
    if !words.is_empty() {
        let margin = toned(Tone::Muted, "  │ ");
        doc.hanging(margin.clone(), margin, vec![toned(Tone::Code, words)]);
    }
}

fn may_go_against(conflict: &Conflict) -> Message {
    msg!(check_conflict, record = conflict.record.source, explanation = conflict.explanation)
}

/// Who waived it, or else why a rule counts that the checkout does not have.
fn remark_on(finding: &Finding) -> Option<Message> {
    match &finding.waiver {
        Some(waiver) => Some(msg!(check_waived_by, who = waiver.author, reason = waiver.reason)),
        None => finding.note.clone(),
    }
}

/// How to get past a finding.
pub fn ways_out(finding: &Finding) -> Message {
    msg!(check_ways_out, trailer = trailer_for(&finding.record))
}

/// One for each record whose rules are broken.
fn trailers(report: &Report) -> Vec<String> {
    let records = BTreeSet::from_iter(report.findings.iter().map(|finding| finding.record.as_str()));
    records.into_iter().map(trailer_for).collect()
}

/// The line that stands for the records which are not shown.
fn left_out(list: &Shortlist<'_>) -> Option<Message> {
    let first = list.crowded.first()?;
    let paths = Message::list(first_few(list.crowded.iter().copied().map(Message::verbatim).collect()));
    let command = Command::For.with(shell_words::quote(first));
    Some(msg!(check_left_out, count = list.left_out, paths, command))
}

/// Only what fails the check.
pub fn findings(report: &Report) -> Doc {
    let mut doc = Doc::default();
    for finding in &report.findings {
        doc.append(Item::Finding(finding).doc());
    }
    if let Some((first, others)) = trailers(report).split_first() {
        doc.gap().text(toned(Tone::Muted, msg!(check_ways_out, trailer = first.as_str())));
        for trailer in others {
            doc.text(toned(Tone::Muted, trailer));
        }
    }
    doc
}

pub fn report(report: &Report) -> Doc {
    let mut doc = Doc::default();
    if !report.governors.is_empty() {
        let list = shortlist(&report.governors);
        doc.heading(msg!(check_heading_records)).append(governing(&list.shown));
        doc.notes(Tone::Muted, left_out(&list));
    }
    if !report.waived.is_empty() {
        doc.heading(msg!(check_heading_waived));
        for finding in &report.waived {
            doc.append(Item::Finding(finding).doc());
        }
    }
    if let Some(judgement) = &report.judgement {
        doc.heading(msg!(check_heading_advice, model = judgement.model));
        if judgement.conflicts.is_empty() {
            doc.text(msg!(check_no_conflict, count = judgement.records.len()));
        }
        for conflict in &judgement.conflicts {
            doc.append(Item::Conflict(conflict).doc());
        }
    }
    if report.all_hints().next().is_some() {
        doc.heading(msg!(check_heading_hints));
    }
    for hint in report.all_hints() {
        let add = Command::NodeAdd.with(shell_words::quote(&hint.question.to_string()));
        doc.append(Item::Hint(hint).doc()).item("  ", [toned(Tone::Muted, msg!(check_take_up, add))]);
    }
    if !report.findings.is_empty() {
        doc.heading(msg!(check_heading_findings)).append(findings(report));
    }
    doc
}

pub fn summary(report: &Report) -> Message {
    let files = report.files;
    let scope = match &report.base {
        Some(base) => msg!(check_files_since, files, base),
        None => msg!(check_files, files),
    };
    let outcome = match (report.findings.len(), report.rules) {
        (0, 0) => msg!(check_no_rules, enforce = Command::Enforce),
        (0, rules) => msg!(check_passed, rules),
        (count, _) => msg!(check_failed, count),
    };
    let waived = (!report.waived.is_empty()).then(|| msg!(check_waived_count, count = report.waived.len()));
    Message::sentences([scope, outcome].into_iter().chain(waived))
}

/// Each record with its decision, why it applies, and its rules.
fn governing(governors: &[&Governor]) -> Doc {
    let mut doc = Doc::default();
    for Governor { record, decision, reasons, rules, .. } in governors {
        doc.item(toned(Tone::Accent, format!("{}  ", record.label())), [(&record.facts.title).into()]);
        if let Some(decision) = decision {
            doc.item("  ", [decision.into()]);
        }
        let rules = rules.iter().map(|rule| msg!(check_rule, rule = rule.label()));
        for line in with_paths(reasons).into_iter().chain(rules) {
            doc.item(toned(Tone::Muted, "  · "), [toned(Tone::Muted, text::one_line(&line.to_string()))]);
        }
    }
    doc
}

/// A line for each record. With one path asked about, there is no need to name it.
pub fn governing_rows(governors: &[Governor], names_paths: bool) -> Doc {
    Doc::rows(governors.iter().map(|Governor { record, reasons, .. }| {
        let reasons =
            if names_paths { with_paths(reasons) } else { reasons.iter().map(Reason::label).collect() };
        let reasons = Vec::from_iter(reasons.iter().map(Message::to_string)).join("; ");
        [record.label().into(), (&record.facts.title).into(), toned(Tone::Muted, reasons)]
    }))
}

fn with_paths(reasons: &[Reason]) -> Vec<Message> {
    let line = |reason: &Reason| {
        if reason.paths == [reason.matched.as_str()] {
            return reason.label();
        }
        let paths = first_few(reason.paths.iter().map(Message::verbatim).collect());
        msg!(common_labelled, label = reason.label(), value = Message::list(paths))
    };
    first_few(reasons.iter().map(line).collect())
}

fn first_few(mut all: Vec<Message>) -> Vec<Message> {
    if all.len() > MOST_NAMED + 1 {
        let count = all.split_off(MOST_NAMED).len();
        all.push(msg!(check_more, count));
    }
    all
}
