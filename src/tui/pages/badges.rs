//! A record's status and age, in a line.

use crate::adr::Status;
use crate::app::records::{Weight, remarks};
use crate::corpus::Record;
use crate::text;
use crate::tui::look::Tone;
use crate::tui::state::records::Records;
use crate::tui::widgets::{Ink, toned};

pub fn status_tone(status: Status) -> Tone {
    match status {
        Status::Accepted => Tone::Good,
        Status::Proposed | Status::AwaitingSecondReview => Tone::Accent,
        Status::PendingPublish => Tone::Caution,
        Status::Draft | Status::Unknown => Tone::Plain,
        Status::Rejected | Status::Deprecated | Status::Superseded => Tone::Muted,
    }
}

/// `16d · stuck`, `2y · sealed · 1 errata`.
pub fn badges(records: &Records, record: &Record) -> Vec<Ink> {
    let unknown = match records.has_history {
        true if record.is_uncommitted => "uncommitted",
        true => "imported",
        false => "…",
    };
    let mut inks = vec![toned(
        Tone::Muted,
        records.corpus.days_in_status(record).map_or(unknown.to_owned(), |days| text::age(days).to_string()),
    )];
    for (weight, remark) in remarks(&records.corpus, &records.standing, record) {
        let tone = match weight {
            Weight::Alarm => Tone::Alarm,
            Weight::Caution => Tone::Caution,
            Weight::Plain => Tone::Muted,
        };
        inks.extend([toned(Tone::Muted, " · "), toned(tone, remark)]);
    }
    inks
}
