//! What `verify` and the records' confirmations came to.

use super::{Doc, Tone, findings};
use crate::decide::verify::{Confirmed, Report};
use crate::message::{Command, Message, msg};

pub fn summary(report: &Report) -> Message {
    let checked = msg!(verify_checked, sealed = report.sealed, receipts = report.receipts);
    if !report.findings.is_empty() {
        msg!(verify_failed, count = report.findings.len(), checked)
    } else if !report.tolerated.is_empty() {
        msg!(verify_tolerated, count = report.tolerated.len())
    } else if report.receipts == 0 {
        msg!(verify_nothing_sealed, init = Command::Init)
    } else {
        msg!(verify_passed, checked)
    }
}

/// What was let pass, and what could not be checked.
pub fn warnings(report: &Report) -> Vec<Message> {
    let mut warnings = Vec::new();
    for finding in &report.tolerated {
        let label = format!("{}: {}", finding.path, finding.rule);
        warnings.push(msg!(common_labelled, label, value = finding.message));
    }
    if report.is_shallow {
        warnings.push(msg!(verify_shallow));
    }
    warnings
}

pub fn page(report: &Report) -> Doc {
    let mut doc = findings::page(summary(report), &report.findings);
    doc.gap().notes(Tone::Caution, warnings(report));
    doc
}

pub fn confirmed_summary(confirmed: &Confirmed) -> Message {
    match confirmed.obeyed + confirmed.findings.len() {
        0 => msg!(verify_no_confirmations),
        count => msg!(verify_confirmed, obeyed = confirmed.obeyed, count),
    }
}

pub fn confirmed_page(confirmed: &Confirmed) -> Doc {
    let mut doc = findings::page(confirmed_summary(confirmed), &confirmed.findings);
    doc.gap().notes(Tone::Caution, &confirmed.warnings);
    doc
}
