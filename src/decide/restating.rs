//! A change of status in a record's text: making one, and telling that nothing else was changed with it.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use crate::adr::{Citation, Document, Status, StatusStyle, Vocabulary};

/// A history of statuses is rewritten from its end, and is no longer than this.
const MOST_ENTRIES: usize = 8;

pub struct Restating<'a> {
    pub path: &'a str,
    pub status: Status,
    pub successor: Option<&'a Citation>,
    /// The people who accept it. The text may come to name them as its deciders.
    pub deciders: Vec<String>,
    pub vocabulary: &'a Vocabulary,
}

impl<'a> Restating<'a> {
    pub fn new(path: &'a str, status: Status, vocabulary: &'a Vocabulary) -> Self {
        Self { path, status, successor: None, deciders: Vec::new(), vocabulary }
    }

    fn document<'t>(&'t self, text: &'t str) -> Document<'t> {
        Document::of(self.path, text, self.vocabulary)
    }

    /// `day` goes into any history of statuses that the text keeps.
    pub fn apply(&self, text: &str, day: Date, usual: Option<&StatusStyle>) -> String {
        let logged = self.document(text).with_new_entries(day);
        self.document(&logged).with_status(self.status, self.successor, usual)
    }

    /// For a status that does not ordinarily follow the present one. The text loses its successors.
    pub fn apply_backwards(&self, text: &str, day: Date, usual: Option<&StatusStyle>) -> Option<String> {
        let restated = |text: &str| self.document(text).with_status(self.status, None, usual);
        let text = self.document(text).without_successors();
        // A change log is not read as going backwards, so there the last entries are rewritten instead.
        let rewritten = std::iter::successors(Some(restated(&text)), |text| Some(restated(text)));
        let mut candidates = [self.apply(&text, day, usual)].into_iter().chain(rewritten.take(MOST_ENTRIES));
        candidates.find(|text| self.document(text).status() == self.status)
    }

    /// Whether `after` is what [`Self::apply`] makes of `before` on one of `days`.
    pub fn gives(&self, before: &str, after: &str, days: &[Date]) -> bool {
        let sealed = self.document(after);
        let is_after = |text: String| {
            text == after
                || (!self.deciders.is_empty()
                    && self.document(&text).with_deciders(&self.deciders, &sealed) == after)
        };
        before == after || self.any_way(after, days, |day, usual| is_after(self.apply(before, day, usual)))
    }

    /// The same for [`Self::apply_backwards`].
    pub fn gives_backwards(&self, before: &str, after: &str, days: &[Date]) -> bool {
        self.any_way(after, days, |day, usual| {
            self.apply_backwards(before, day, usual).is_some_and(|text| text == after)
        })
    }

    /// The folder's style may have changed since, so the one that `after` has stands in for it.
    fn any_way(
        &self,
        after: &str,
        days: &[Date],
        gives: impl Fn(Date, Option<&StatusStyle>) -> bool,
    ) -> bool {
        let style = self.document(after).status_style();
        days.iter().any(|day| gives(*day, style.as_ref()) || gives(*day, None))
    }

    /// `sealed`, unless it took something from the folder's style that `verify` could not tell from an edit.
    pub fn verifiable(&self, before: &str, sealed: String, day: Date) -> String {
        if self.gives(before, &sealed, &[day]) { sealed } else { self.apply(before, day, None) }
    }
}

/// The date of a moment that is the same in every time zone.
pub fn universal_day(when: Timestamp) -> Date {
    when.to_zoned_datetime(TimeZone::UTC).date()
}

/// The dates that a moment has in some time zone.
pub fn local_days(when: Timestamp) -> [Date; 3] {
    [0, -1, 1].map(|days: i32| universal_day(when).saturating_add(days.days()))
}
