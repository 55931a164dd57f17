//! People approve a text that says Proposed, and the sealed one says Accepted and may name them as its deciders.
//! Nothing else may differ.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use super::deciders;
use crate::adr::{Document, Status, StatusStyle, Vocabulary};
use crate::corpus::Record;
use crate::receipts::Person;

fn accepted(
    path: &str,
    text: &str,
    day: Date,
    usual: Option<&StatusStyle>,
    vocabulary: &Vocabulary,
) -> String {
    let logged = Document::of(path, text, vocabulary).with_new_entries(day);
    Document::of(path, &logged, vocabulary).with_status(Status::Accepted, None, usual)
}

/// Whether `sealed` is what accepting `approved` gave at that time, in some time zone.
pub fn is_acceptance_of(
    path: &str,
    approved: &str,
    sealed: &str,
    when: Timestamp,
    acceptors: &[Person],
    vocabulary: &Vocabulary,
) -> bool {
    let document = Document::of(path, sealed, vocabulary);
    let style = document.status_style();
    let names = deciders::names(acceptors);
    let is_sealed = |text: String| {
        text == sealed || Document::of(path, &text, vocabulary).with_deciders(&names, &document) == sealed
    };
    let gives_it = |day: Date| {
        [style.as_ref(), None]
            .into_iter()
            .any(|usual| is_sealed(accepted(path, approved, day, usual, vocabulary)))
    };
    let day = when.to_zoned_datetime(TimeZone::UTC).date();
    approved == sealed || [0, -1, 1].into_iter().any(|days: i32| gives_it(day.saturating_add(days.days())))
}

/// `sealed`, unless it took something from the folder's style that `verify` could not tell from an edit.
pub fn verifiable(
    record: &Record,
    approved: &str,
    sealed: String,
    acceptors: &[Person],
    vocabulary: &Vocabulary,
) -> String {
    if is_acceptance_of(&record.path, approved, &sealed, Timestamp::now(), acceptors, vocabulary) {
        return sealed;
    }
    accepted(&record.path, approved, jiff::ZonedDateTime::now().date(), None, vocabulary)
}
