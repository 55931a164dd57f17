//! Which line states a record's status, among those of a section or the entries of a change log.

use std::ops::Range;
use std::sync::LazyLock;

use jiff::civil::Date;
use regex::Regex;

use super::date::StatedDate;
use super::document::{Document, Statement};
use super::edit::Edit;
use super::fields::{self, Field, Place};
use super::outline::{lines, span_of, whole_lines};
use super::statement::{self, Reading};
use super::status::Status;
use super::supersession::mentions_any;
use super::vocabulary::{Key, Part, Vocabulary};
use crate::text::pattern;

const MOST_LINES: usize = 200;

impl Document<'_> {
    /// Each field that states the status, and then a change log that ends in the same one, or stands alone.
    pub fn statements(&self) -> Vec<Statement> {
        let mut all: Vec<Statement> = self.fields(Key::Status).map(|field| self.statement(field)).collect();
        let mut logs = self.fields(Key::Changelog).filter(|field| field.place != Place::FrontMatter);
        if let Some(logged) = logs.find_map(|log| self.last_entry(log)) {
            let is_alone = all.iter().all(|stated| stated.line.is_empty());
            if is_alone || all.iter().any(|stated| stated.status() == logged.status()) {
                all.push(logged);
            }
        }
        all
    }

    /// The first line states the status. A later one counts if it names a successor, is ticked, or
    /// continues a history.
    fn statement(&self, field: &Field) -> Statement {
        let read = |line: &str| Statement {
            field: field.clone(),
            line: span_of(&self.masked, line),
            reading: statement::read(line, self.vocabulary).map(|reading| self.placed(reading, line)),
        };
        let sentences = self.sentences(self.with_wrapped_successor(field));
        let Some((first, later)) = sentences.split_first() else {
            let nowhere = field.value.start..field.value.start;
            return Statement { field: field.clone(), line: nowhere, reading: None };
        };
        let mut best = read(first);
        for line in later.iter().take(40) {
            let next = read(line);
            let Some(reading) = &next.reading else { continue };
            let is_bare = !line[reading.word.end..].contains(char::is_alphabetic);
            let is_first_known = best.reading.is_none() && (is_bare || StatedDate::find(line).is_some());
            // More than two statuses with no dates are a template's list to choose from.
            let is_verdict = is_bare && later.len() == 1 && is_verdict_on(best.status(), reading.status);
            if !reading.successors.is_empty() || is_first_known || is_verdict || self.is_later(&next, &best) {
                best = next;
            }
        }
        best
    }

    /// The lines of a zone that have words, each with those that it wraps onto.
    pub(super) fn sentences(&self, zone: Range<usize>) -> Vec<&str> {
        let mut joined: Vec<Range<usize>> = Vec::new();
        for (at, line) in lines(&self.masked, zone).take(MOST_LINES) {
            match joined.last_mut() {
                Some(last) if self.goes_on(&self.masked[last.clone()], line) => last.end = at + line.len(),
                _ => joined.push(at..at + line.len()),
            }
        }
        let sentences = joined.into_iter().map(|span| self.masked[span].trim());
        sentences.filter(|line| line.contains(char::is_alphanumeric) && !line.contains("[ ]")).collect()
    }

    /// Whether `next` is the rest of `line`, and no statement of its own.
    fn goes_on(&self, line: &str, next: &str) -> bool {
        if !statement::wraps_onto(line, next) {
            return false;
        }
        let words = &self.vocabulary.words;
        let last_word = line.split_whitespace().next_back().unwrap_or_default();
        statement::read(next, self.vocabulary).is_none()
            || words.lead_ins.iter().any(|lead| lead.eq_ignore_ascii_case(last_word))
            || mentions_any(last_word, &words.supersession.parts)
            || mentions_any(last_word, &words.supersession.doubts)
    }

    /// A field's value. That of a `Status:` line runs on below it where its successors do.
    fn with_wrapped_successor(&self, field: &Field) -> Range<usize> {
        let value = field.value.clone();
        if field.place != Place::Line || !self.masked[value.end..].trim_start_matches(' ').starts_with('\n') {
            return value;
        }
        let mut whole = value.clone();
        for (at, line) in lines(&self.masked, value.end..self.masked.len()).skip(1).take(8) {
            if !statement::wraps_onto(&self.masked[whole.clone()], line) {
                break;
            }
            whole.end = at + line.len();
        }
        let successors = |span: &Range<usize>| {
            statement::read(&self.masked[span.clone()], self.vocabulary)
                .map_or(0, |read| read.successors.len())
        };
        if whole != value && successors(&whole) > successors(&value) { whole } else { value }
    }

    /// Whether both are dated, and `next` is the later. On one day, a status follows the one that leads to it.
    fn is_later(&self, next: &Statement, best: &Statement) -> bool {
        let (Some(next_date), Some(best_date)) = (self.date_of(next), self.date_of(best)) else {
            return false;
        };
        match next_date.settle(None).zip(best_date.settle(None)) {
            Some((next_day, best_day)) if next_day != best_day => next_day > best_day,
            _ => !next.status().can_become(best.status()),
        }
    }

    fn date_of(&self, statement: &Statement) -> Option<StatedDate> {
        StatedDate::find(&without_links(&self.masked[statement.line.clone()]))
    }

    fn day_of(&self, statement: &Statement) -> Option<Date> {
        self.date_of(statement)?.settle(None)
    }

    /// The entry of a change log that gave the present status.
    fn last_entry(&self, log: &Field) -> Option<Statement> {
        let entries = lines(&self.masked, log.value.clone()).take(MOST_LINES).filter_map(|(_, line)| {
            let line = line.trim();
            let reading = self.placed(in_entry(line, self.vocabulary)?, line);
            Some(Statement { field: log.clone(), line: span_of(&self.masked, line), reading: Some(reading) })
        });
        let mut entries: Vec<Statement> = entries.collect();
        let days: Vec<Date> = entries.iter().filter_map(|entry| self.day_of(entry)).collect();
        let is_newest_first = days.first() > days.last();
        if is_newest_first {
            entries.reverse();
        }
        entries.into_iter().reduce(|best, next| {
            let is_dated = self.date_of(&best).is_some() && self.date_of(&next).is_some();
            let is_later = match (best.status().is_decided(), next.status().is_decided()) {
                (true, false) => self.reopens(&next, &best),
                (false, true) => !self.reopens(&best, &next),
                _ if is_dated => self.is_later(&next, &best),
                _ => !next.status().can_become(best.status()),
            };
            if is_later { next } else { best }
        })
    }

    /// Only "Proposed" on a later day takes a decision back. "Review" in the log of a decided record does not.
    fn reopens(&self, open: &Statement, decided: &Statement) -> bool {
        let is_later =
            self.day_of(open).zip(self.day_of(decided)).is_some_and(|(open, decided)| open > decided);
        let Some(word) = open.word() else { return false };
        is_later && self.vocabulary.is_stock_word(&self.masked[word], Status::Proposed)
    }

    /// The text with one more entry in each history of its statuses. It repeats the present status, and is
    /// the one that the next change of status rewrites, so the earlier entries stay true.
    pub fn with_new_entries(&self, today: Date) -> String {
        let statements = self.statements();
        let entries = statements.iter().filter(|statement| self.is_entry(statement));
        self.apply(entries.filter_map(|statement| self.new_entry(statement, today)).collect())
    }

    fn is_entry(&self, statement: &Statement) -> bool {
        let Some(word) = statement.word() else { return false };
        let is_dated_status = |line: &&str| {
            statement::read(line, self.vocabulary).is_some() && StatedDate::find(line).is_some()
        };
        let is_history = || {
            StatedDate::find(&self.masked[statement.line.start..word.start]).is_some()
                || self.sentences(statement.field.value.clone()).into_iter().filter(is_dated_status).count()
                    > 1
        };
        statement.field.key == Key::Changelog || (statement.field.place == Place::Section && is_history())
    }

    fn new_entry(&self, present: &Statement, today: Date) -> Option<Edit> {
        let day_in = |line: &str| StatedDate::find(&without_links(line))?.settle(None);
        let line = &self.masked[present.line.clone()];
        let day = day_in(line).map_or(today, |day| day.max(today));
        let entry = entry_like(line, day, self.vocabulary)?;
        let is_item = |line: &str| line.starts_with(['-', '*', '+', '|']) && !line.starts_with("**");
        let gap = if is_item(line) { "\n" } else { "\n\n" };

        let log = || lines(&self.masked, present.field.value.clone());
        let days: Vec<(usize, Date)> = log().filter_map(|(at, line)| Some((at, day_in(line)?))).collect();
        if let [(first_at, first), .., (_, last)] = days[..]
            && first > last
        {
            return Some((first_at..first_at, format!("{entry}{gap}")));
        }
        // After the list that the present entry is in, which may go on with changes of other kinds.
        let mut end = present.line.end;
        for (at, next) in lines(&self.masked, end..present.field.value.end.max(end)).skip(1) {
            if !is_item(line) || !(is_item(next) || next.starts_with("  ")) {
                break;
            }
            end = at + next.len();
        }
        let line_end = whole_lines(self.text, end..end).end;
        let end = self.text[..line_end].trim_end_matches('\n').len();
        Some((end..end, format!("{gap}{entry}")))
    }

    /// The places beyond the header that say the status over again: the decision, and the foot of the text.
    pub(super) fn repetitions(&self, status: Status) -> Vec<Statement> {
        let mut found: Vec<Field> = Vec::new();
        let mut is_in_decision = false;
        for (index, heading) in self.headings.iter().enumerate() {
            if self.is_top(heading) {
                is_in_decision = heading.part == Some(Part::Decision);
            }
            let value = self.own_text(index);
            if is_in_decision && heading.key == Some(Key::Status) {
                found.push(Field {
                    key: Key::Status,
                    place: Place::Section,
                    label: heading.text.clone(),
                    value,
                });
            } else if is_in_decision && self.is_top(heading) {
                found.extend(fields::in_zone(&self.masked, value, self.vocabulary));
            }
        }
        if let Some(last) = self.headings.last() {
            let text = self.masked.trim_end();
            let after_rule = text.rfind("\n\n---\n").filter(|at| *at >= last.span.end);
            let last_paragraph = text.rfind("\n\n").filter(|at| *at >= last.span.end && self.is_top(last));
            let foot = after_rule.or(last_paragraph).map(|start| start..text.len());
            found.extend(
                foot.into_iter().flat_map(|foot| fields::in_zone(&self.masked, foot, self.vocabulary)),
            );
        }
        found.retain(|field| {
            field.key == Key::Status && self.fields.iter().all(|own| own.label != field.label)
        });
        found.sort_by_key(|field| field.label.start);
        found.dedup_by_key(|field| field.label.start);
        let statements = found.iter().map(|field| self.statement(field));
        statements.filter(|statement| statement.reading.is_some() && statement.status() == status).collect()
    }

    /// Where a statement gives its status once more, in another language: "已接受 (Accepted)".
    pub(super) fn translation_in(&self, statement: &Statement) -> Option<Range<usize>> {
        let rest = &self.masked[statement.word()?.end..statement.line.end];
        let next = rest.trim_start_matches([' ', '*', '_', '`', '(', '（', '/', '／']);
        let (status, length) = self.vocabulary.status_at(next)?;
        let is_alone = !next[length..].trim_start().starts_with(char::is_alphanumeric);
        (status == statement.status() && is_alone).then(|| span_of(&self.masked, &next[..length]))
    }
}

fn is_verdict_on(open: Status, verdict: Status) -> bool {
    open == Status::Proposed && matches!(verdict, Status::Accepted | Status::Rejected)
}

/// The status that an entry of a change log gives. "Replaced the diagram" tells of a change, and gives none.
fn in_entry(line: &str, vocabulary: &Vocabulary) -> Option<Reading> {
    let breaks = [") ", "| ", ": "].into_iter().flat_map(|mark| line.match_indices(mark).take(6));
    let mut starts = [0].into_iter().chain(breaks.map(|(at, mark)| at + mark.len()));
    starts.find_map(|start| {
        let piece = line[start..].trim_start_matches('|').split('|').next()?;
        let reading = statement::read(piece, vocabulary)?;
        let rest = piece[reading.word.end..].trim_start_matches([' ', '*', '_', '`']);
        let next_word = rest.split(' ').next().unwrap_or_default();
        let says_who_or_when =
            next_word == "on" || vocabulary.words.successor_cues.iter().any(|cue| cue == next_word);
        let is_status = match reading.status {
            _ if !reading.successors.is_empty() => true,
            // "Initial draft" is how most logs begin, whatever became of the record.
            Status::Draft if piece[reading.word.clone()].contains(' ') => false,
            Status::Proposed | Status::Accepted | Status::Rejected if says_who_or_when => true,
            _ => !rest.starts_with(char::is_alphabetic),
        };
        is_status.then(|| Reading { word: span_of(line, &piece[reading.word.clone()]), ..reading })
    })
}

/// An entry for `day` that has the status and the form of `sample`, and none of its links or remarks.
pub(super) fn entry_like(sample: &str, day: Date, vocabulary: &Vocabulary) -> Option<String> {
    static DATE: LazyLock<Regex> = LazyLock::new(|| pattern(r"[0-9]{1,4}([-/.])[0-9]{1,2}[-/.][0-9]{1,4}"));
    let word = in_entry(sample, vocabulary).or_else(|| statement::read(sample, vocabulary))?.word;
    let word = &sample[word];
    let line = without_links(sample);
    let old_date = DATE.captures(&line);
    let date = match &old_date {
        Some(old) if old[0].find(&old[1]) == Some(4) => day.to_string().replace('-', &old[1]),
        _ => day.to_string(),
    };
    if line.starts_with('|') {
        let cell = |old: &str| match old {
            _ if DATE.is_match(old) => date.as_str(),
            _ if old.contains(word) => word,
            _ => "",
        };
        return Some(format!(
            "| {} |",
            fields::cells(&line).into_iter().map(cell).collect::<Vec<_>>().join(" | ")
        ));
    }
    let bullet = ["- ", "* ", "+ "].into_iter().find(|bullet| line.starts_with(bullet)).unwrap_or_default();
    let (Some(old_date), Some(word_at)) = (old_date.and_then(|old| old.get(0)), line.find(word)) else {
        let is_dated = StatedDate::find(&line).is_some();
        return Some(if is_dated { format!("{bullet}{date} {word}") } else { format!("{bullet}{word}") });
    };
    let joint = |between: Option<&str>| {
        let marks = between.unwrap_or_default().replace(['*', '_', '`', ')'], "").replace("  ", " ");
        if marks.is_empty() || marks.contains(char::is_alphanumeric) { " ".to_owned() } else { marks }
    };
    if old_date.start() < word_at {
        return Some(format!("{bullet}{date}{}{word}", joint(line.get(old_date.end()..word_at))));
    }
    let joint = joint(line.get(word_at + word.len()..old_date.start()));
    let closing = if joint.ends_with('(') { ")" } else { "" };
    Some(format!("{bullet}{word}{joint}{date}{closing}"))
}

/// A line with only the labels of its links, since an address may hold what looks like a date.
fn without_links(line: &str) -> String {
    static LINK: LazyLock<Regex> = LazyLock::new(|| pattern(r"\]\([^)]*\)|[\[\]]"));
    LINK.replace_all(line, "").into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Assets;

    #[test]
    fn a_change_of_status_adds_to_a_history_and_reaches_every_place() {
        let vocabulary = Vocabulary::load(&Assets::default(), &Default::default()).unwrap();
        for (before, after) in [
            ("## 状态\n\n2017/11/22 提议\n", "## 状态\n\n2017/11/22 提议\n\n2026/01/24 已接受\n"),
            (
                "## Change Log\n\n- [proposed](https://example.com/1) (2024-03-05)\n- Fixed a typo\n",
                "## Change Log\n\n- [proposed](https://example.com/1) (2024-03-05)\n- Fixed a typo\n- accepted (2026-01-24)\n",
            ),
            (
                "## Status\n\n* 2024-03-05: Proposed\n* 2024-03-01: Draft\n",
                "## Status\n\n* 2026-01-24: Accepted\n* 2024-03-05: Proposed\n* 2024-03-01: Draft\n",
            ),
            (
                "Status: Proposed\n\n## History\n\n| Date | By | Change |\n|-|-|-|\n| 2024-03-05 | A | Proposed |\n",
                "Status: Accepted\n\n## History\n\n| Date | By | Change |\n|-|-|-|\n| 2024-03-05 | A | Proposed |\n| 2026-01-24 |  | Accepted |\n",
            ),
            ("## 상태\n\n제안됨 (Proposed)\n", "## 상태\n\n승인됨 (Accepted)\n"),
            (
                "Status: Proposed\n\n## Options\n\nStatus: Proposed\n\n## Decision\n\nx\n\n---\n\n**Status:** Proposed\n",
                "Status: Accepted\n\n## Options\n\nStatus: Proposed\n\n## Decision\n\nx\n\n---\n\n**Status:** Accepted\n",
            ),
        ] {
            let before = format!("# A\n\n{before}");
            let logged =
                Document::parse(&before, &vocabulary).with_new_entries(jiff::civil::date(2026, 1, 24));
            let accepted = Document::parse(&logged, &vocabulary).with_status(Status::Accepted, None, None);
            assert_eq!(accepted, format!("# A\n\n{after}"));
            assert_eq!(Document::parse(&accepted, &vocabulary).status(), Status::Accepted);
        }
    }
}
