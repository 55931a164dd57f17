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
        // A change log is read as going backwards only in the stock word, and only from one day to a later one.
        // Failing that, its last entries are rewritten.
        let extended = [usual, None].map(|style| self.apply(&text, day, style));
        let rewritten = std::iter::successors(Some(restated(&text)), |text| Some(restated(text)));
        let mut candidates = extended.into_iter().chain(rewritten.take(MOST_ENTRIES));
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

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::config::Assets;

    #[test]
    fn a_reopening_adds_to_a_change_log_and_so_does_the_next_acceptance() {
        let vocabulary = Vocabulary::load(&Assets::default(), &Default::default()).unwrap();
        let page = |entries: &[&str]| format!("# A\n\n## Change Log\n\n- {}\n", entries.join("\n- "));
        let english =
            ["2024-03-01: proposed", "2024-03-05: accepted", "2024-04-01: proposed", "2024-04-01: accepted"];
        let japanese = ["2024-03-01: 提案中", "2024-03-05: 採用", "2024-04-01: 提案中", "2024-04-01: 採用"];
        let day = date(2024, 4, 1);
        for (entries, is_newest_first) in [(english, false), (english, true), (japanese, false)] {
            let log = |count: usize| {
                let mut entries = entries[..count].to_vec();
                if is_newest_first {
                    entries.reverse();
                }
                page(&entries)
            };
            let reopening = Restating::new("a.md", Status::Proposed, &vocabulary);
            assert_eq!(reopening.apply_backwards(&log(2), day, None), Some(log(3)));
            let accepting = Restating::new("a.md", Status::Accepted, &vocabulary);
            assert_eq!(accepting.apply(&log(3), day, None), log(4));
            assert_eq!(accepting.document(&log(4)).status(), Status::Accepted);
        }

        // The order within a day cannot be read, so there the entry is replaced.
        let reopening = Restating::new("a.md", Status::Proposed, &vocabulary);
        let reopened = reopening.apply_backwards(&page(&english[..2]), date(2024, 3, 5), None);
        assert_eq!(reopened, Some(page(&["2024-03-01: proposed", "2024-03-05: proposed"])));
    }
}
