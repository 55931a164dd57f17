//! A review's findings and analysis.

use crate::review::{Finding, Review, Tier};
use crate::tui::look::Tone;
use crate::tui::widgets::{Doc, toned};

pub fn analysis(review: &Review) -> Doc {
    let mut doc = Doc::default();
    if let Some(opinion) = &review.opinion {
        doc.text(toned(
            Tone::Muted,
            format!("By {}{}.", opinion.model, if review.stale { ", of an older text" } else { "" }),
        ));
        for (voice, points) in opinion.analysis.voices() {
            doc.section(voice, points);
        }
    }
    doc
}

pub fn tier_tone(tier: Tier) -> Tone {
    match tier {
        Tier::Red => Tone::Alarm,
        Tier::Gray => Tone::Muted,
        Tier::Yellow => Tone::Caution,
    }
}

/// Adds the review's findings, or says that it has none.
pub fn write_findings(doc: &mut Doc, findings: &[Finding]) {
    if findings.is_empty() {
        doc.text(toned(Tone::Good, "The review by rule found nothing."));
    }
    for finding in findings {
        doc.item(
            toned(tier_tone(finding.tier), format!("{:7}", finding.tier)),
            [finding.message.as_str().into(), toned(Tone::Muted, format!(" line {}", finding.line))],
        );
    }
}
