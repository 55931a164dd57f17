//! A trial's results, and the evidence for each of its candidates.

pub mod candidate;

use super::{Doc, Span, Tone, toned};
use crate::hive::trial::{
    Candidate, ChangedExpectation, Finding, Scores, Severity, Stage, Trial, Verdict, figure,
};
use crate::message::{Command, Message, msg};
use crate::runs::Summary;
use crate::text;

pub fn list(runs: &[Summary]) -> Doc {
    Doc::rows(runs.iter().map(|run| {
        let state = run.state.label();
        [toned(Tone::Muted, run.id), state.into(), text::minute(run.started_at).into(), (&run.title).into()]
    }))
}

/// The candidates by rank, what was found in each, and which were selected.
pub fn report(trial: &Trial) -> Doc {
    let mut header = vec![Message::default(), msg!(trial_column_candidate)];
    header.extend(Scores::labels());
    header.extend([msg!(trial_column_score), msg!(trial_column_verdict)]);
    let mut rows = vec![header.into_iter().map(|label| toned(Tone::Muted, label)).collect()];
    for (candidate, place) in trial.ranked().into_iter().zip(1..) {
        let mut row = vec![toned(Tone::Muted, place), (&candidate.name).into()];
        row.extend(candidate.scores.each().map(|score| Span::from(figure(score))));
        row.extend([figure(candidate.score).into(), status(candidate)]);
        rows.push(row);
    }
    let mut doc = Doc::default();
    doc.table(true, rows).gap();
    for candidate in trial.ranked() {
        doc.append(remarks(trial, candidate));
    }
    doc.gap().text(msg!(common_labelled, label = trial.run, value = trial.outcome()));
    doc
}

fn remarks(trial: &Trial, candidate: &Candidate) -> Doc {
    let mut doc = Doc::default();
    let lead = format!("{}: ", candidate.name);
    let is_selected = trial.selected.contains(&candidate.name);
    for finding in candidate.findings() {
        if is_selected || finding.severity != Severity::Note {
            doc.item(&lead, [severity(finding), finding.to_message().into()]);
        }
    }
    if !candidate.nodes.is_empty() {
        doc.item(&lead, [conditions(candidate).into()]);
    }
    let changes = candidate.expectations_to_allow();
    if !changes.is_empty() {
        doc.append(expectations(changes)).text(how_to_allow(trial, candidate));
    }
    doc
}

/// A candidate's verdict or, until it has one, what is being done to it.
pub fn status(candidate: &Candidate) -> Span {
    let tone = match candidate.verdict {
        Some(Verdict::Pass) => Tone::Good,
        Some(Verdict::ConditionalPass) => Tone::Caution,
        Some(Verdict::Fail) => Tone::Alarm,
        None => Tone::Muted,
    };
    match (candidate.verdict, candidate.stage) {
        (Some(verdict), Stage::Done | Stage::Waiting) => toned(tone, verdict.label()),
        (None, Stage::Done) => toned(tone, figure(None)),
        (_, stage) => toned(tone, stage.label()),
    }
}

pub fn bar(score: Option<f64>, cells: usize) -> Span {
    let Some(score) = score else { return toned(Tone::Muted, format!("{:cells$}", "-")) };
    // Only a perfect score fills it.
    let filled = (score.clamp(0.0, 1.0) * cells as f64 + 0.001) as usize;
    let tone = match score {
        0.8.. => Tone::Good,
        0.5.. => Tone::Caution,
        _ => Tone::Alarm,
    };
    toned(tone, "█".repeat(filled) + &"░".repeat(cells - filled))
}

/// The lines that a candidate changes in the tests.
pub fn expectations(changes: &[ChangedExpectation]) -> Doc {
    let mut doc = Doc::default();
    for change in changes {
        doc.heading(msg!(trial_changed_in, path = change.path));
        doc.notes(Tone::Alarm, change.removed.iter().map(|line| format!("- {line}")));
        doc.notes(Tone::Good, change.added.iter().map(|line| format!("+ {line}")));
        if change.omitted > 0 {
            doc.text(toned(Tone::Muted, msg!(trial_more_lines, count = change.omitted)));
        }
    }
    doc
}

fn how_to_allow(trial: &Trial, candidate: &Candidate) -> Message {
    let arguments = format!("{} {}", trial.run, shell_words::quote(&candidate.name));
    msg!(trial_how_to_allow, allow = Command::TrialsAllow.with(arguments))
}

fn conditions(candidate: &Candidate) -> Message {
    msg!(trial_conditions_on_desk, nodes = Message::list(&candidate.nodes))
}

fn severity(finding: &Finding) -> Span {
    let tone = match finding.severity {
        Severity::Fault => Tone::Alarm,
        Severity::Condition => Tone::Caution,
        Severity::Note => Tone::Muted,
    };
    toned(tone, format!("{}: ", finding.severity.label()))
}
