//! Receipts.

use crate::decide::audit;
use crate::text;
use crate::tui::look::Tone;
use crate::tui::widgets::{Doc, toned};

/// A page with more lines than this is for the command line.
pub const MOST_LINES: usize = 1000;

pub fn timeline(doc: &mut Doc, rows: &[audit::Row], names_records: bool) {
    doc.heading(if rows.is_empty() { "No receipts" } else { "Receipts, newest first" });
    for row in rows.iter().rev().take(MOST_LINES) {
        let who = row.who.as_ref().map(|who| format!(" by {who}")).unwrap_or_default();
        let what = if names_records { format!("  {}", row.record) } else { String::new() };
        let lead = toned(Tone::Muted, format!("{}  ", text::minute(row.when)));
        let details = row.details().into_iter().map(|detail| toned(Tone::Muted, format!("\n{detail}")));
        doc.item(lead, [toned(Tone::Accent, &row.event), who.into(), what.into()].into_iter().chain(details));
    }
}
