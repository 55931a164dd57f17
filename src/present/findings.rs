//! The findings of `lint` and `verify`.

use std::fmt::Display;

use super::{Doc, Tone, toned};
use crate::corpus::Finding;
use crate::message::msg;
use crate::text;

/// A page with more findings than this is for the command line.
const MOST_ON_A_PAGE: usize = 1000;

/// A line for each, as `path:line: rule: message`, which editors and scripts can read.
pub fn list(findings: &[Finding]) -> Doc {
    let mut doc = Doc::default();
    for Finding { path, line, rule, message } in findings {
        let spans = vec![
            toned(Tone::Heading, text::one_line(path)),
            toned(Tone::Muted, format!(":{line}: ")),
            toned(Tone::Caution, format!("{rule}: ")),
            text::one_line(&message.to_string()).into(),
        ];
        doc.hanging("".into(), "  ".into(), spans);
    }
    doc
}

/// The list under its summary.
pub fn page(summary: impl Display, findings: &[Finding]) -> Doc {
    let mut doc = Doc::of(toned(if findings.is_empty() { Tone::Good } else { Tone::Alarm }, summary));
    let (shown, others) = findings.split_at(findings.len().min(MOST_ON_A_PAGE));
    if !shown.is_empty() {
        doc.gap().append(list(shown));
    }
    if !others.is_empty() {
        doc.gap().text(toned(Tone::Muted, msg!(lint_more_findings, count = others.len())));
    }
    doc
}
