//! The totals of the person's scores.

use crate::advisor::{Advice, number};
use crate::text::Language;
use crate::tui::look::Tone;
use crate::tui::widgets::{Doc, toned};

pub const BAR: f64 = 24.0;

/// A bar for each option, and what would change the leader.
pub fn totals(advice: &Advice) -> Doc {
    let standing = advice.standing();
    let rows = advice.report.options.iter().zip(&standing.totals).map(|(option, total)| {
        let filled = total.points.map_or(0.0, |points| (points / standing.out_of * BAR).round()) as usize;
        let points = total.points.map_or_else(
            || "not scored".to_owned(),
            |points| format!("{} of {}", number(points), number(standing.out_of)),
        );
        let is_out = !total.knocked_out_by.is_empty();
        let bar = "█".repeat(filled) + &"░".repeat((BAR as usize).saturating_sub(filled));
        vec![
            option.name().into(),
            toned(if is_out { Tone::Muted } else { Tone::Accent }, bar),
            points.into(),
            toned(Tone::Alarm, if is_out { "knocked out" } else { "" }),
        ]
    });
    let mut doc = Doc::default();
    doc.table(false, rows);
    doc.notes(Tone::Plain, advice.verdict(Language::English));
    doc
}
