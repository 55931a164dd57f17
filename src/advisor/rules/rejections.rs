//! Finds where a record has already turned an alternative down.

use serde::Deserialize;

use super::phrase::unbulleted;
use crate::adr::Status;
use crate::desk::{ListItem, Pattern};
use crate::sources::{Quotation, Reason, Source};
use crate::text::{self, Terms};

/// The patterns of `data/advisor/rejections.yaml`, which explains them.
#[derive(Deserialize)]
pub struct Rejections {
    taking_up: Pattern,
    displaced: Pattern,
    verdict: Pattern,
    not_a_verdict: Pattern,
    reason: Pattern,
    heading: Pattern,
    entry_end: Pattern,
}

impl Rejections {
    /// The passage of `source` that rejects the alternative, if the record is about `topic`.
    pub fn find(&self, name: &str, topic: &str, source: &Source) -> Option<Quotation> {
        let record = source.record.as_ref()?;
        let topic = Terms::of(topic);
        let is_on_topic = source.reason != Reason::Related
            || topic.iter().next().is_none()
            || topic.shared(&Terms::of(&source.text)).next().is_some();
        if !is_on_topic {
            return None;
        }
        let (line, passage) = match record.status {
            Status::Rejected if self.names(&record.title, name) => {
                let mut lines = (1..).zip(source.text.lines());
                (lines.find(|(_, line)| line.contains(&record.title))?.0, record.title.as_str())
            }
            Status::Accepted => self.passed_over(&source.text, name)?,
            _ => return None,
        };
        Some(Quotation {
            source: record.label.clone(),
            path: source.path.clone(),
            line,
            text: passage.to_owned(),
        })
    }

    /// A sentence that rejects it, or its entry under a heading such as "Rejected alternatives".
    fn passed_over<'a>(&self, record: &'a str, name: &str) -> Option<(usize, &'a str)> {
        let mut heading_level = None;
        for (number, (line, level)) in (1..).zip(record.lines().zip(heading_levels(record))) {
            let words = unbulleted(line.trim_start_matches(['#', '=']));
            heading_level = heading_level.filter(|heading| level == 0 || level > *heading);
            let is_entry = level > 0 || ListItem::parse(line).is_some_and(|item| item.indent == 0);
            let head = self.entry_end.split(words).next().unwrap_or_default();
            if heading_level.is_some() && is_entry && self.names(head, name) {
                return Some((number, words));
            }
            if level > 0 && self.heading.is_match(words) {
                heading_level = Some(level);
            }
            if let Some(sentence) = text::sentences(words).into_iter().find(|one| self.rejects(one, name)) {
                return Some((number, sentence));
            }
        }
        None
    }

    fn rejects(&self, sentence: &str, name: &str) -> bool {
        let rejected = |clause| self.verdict.captures(clause).and_then(|found| super::groups(&found).next());
        !self.not_a_verdict.is_match(sentence)
            && self.reason.split(sentence).filter_map(rejected).any(|thing| self.names(thing, name))
    }

    /// Whether `passage` puts the alternative forward. "Replace Redis with SQS" does not put Redis forward.
    fn names(&self, passage: &str, name: &str) -> bool {
        let gives_up = self.displaced.is_match(name);
        let passage = if gives_up { passage.into() } else { self.displaced.replace_all(passage, " ") };
        let wanted = Terms::of(&self.taking_up.replace(name, ""));
        let count = wanted.iter().count();
        count > 0 && wanted.shared(&Terms::of(&passage)).count() >= count - count / 4
    }
}

/// The level of each line as a heading, by its marks or by its underline. Other lines have 0.
fn heading_levels(record: &str) -> Vec<usize> {
    let underline = |line: &str| {
        let mark = line.chars().next().filter(|mark| "=-*~^#".contains(*mark))?;
        (line.len() >= 3 && line.trim_end().chars().all(|c| c == mark)).then_some(mark)
    };
    let mut marks = Vec::new();
    let mut levels = Vec::new();
    for (line, next) in record.lines().zip(record.lines().skip(1).chain([""])) {
        levels.push(match underline(next) {
            _ if line.trim().is_empty() || underline(line).is_some() => 0,
            Some(mark) => {
                if !marks.contains(&mark) {
                    marks.push(mark);
                }
                marks.iter().take_while(|known| **known != mark).count() + 1
            }
            None => line.len() - line.trim_start_matches(['#', '=']).len(),
        });
    }
    levels
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Assets;
    use crate::sources::RecordEntry;

    fn line(name: &str, status: Status, title: &str, body: &str) -> Option<usize> {
        let source = Source {
            path: "33.md".into(),
            record: Some(RecordEntry { label: "ADR-33".into(), title: title.into(), status }),
            reason: Reason::Related,
            text: format!("# 33. {title}\n\n{body}\n\nIt is about the queue."),
            image: None,
            is_cut: false,
            needs_permission: false,
        };
        let rejections: Rejections = Assets::default().yaml("data/advisor/rejections.yaml").unwrap();
        assert_eq!(rejections.find(name, "Logging", &source), None);
        rejections.find(name, "Job queue", &source).map(|quotation| quotation.line)
    }

    #[test]
    fn a_rejected_record_rejects_what_its_title_puts_forward() {
        for (name, title, is_rejected) in [
            ("Redis", "Replace Postgres with Redis", true),
            ("Postgres", "Replace Postgres with Redis", false),
            ("Move to Kafka", "Use Kafka instead of SQS", true),
            ("SQS", "Use Kafka instead of SQS", false),
            ("Remove pagination", "Add pagination to listings", false),
            ("Remove pagination", "Remove pagination from listings", true),
            ("Redis", "PostgresからRedisに移行する", true),
            ("Postgres", "PostgresからRedisに移行する", false),
        ] {
            assert_eq!(line(name, Status::Rejected, title, "").is_some(), is_rejected, "{name}: {title}");
        }
    }

    #[test]
    fn an_accepted_record_rejects_what_it_says_that_it_passed_over() {
        for (body, wanted) in [
            ("We rejected Redis because Postgres is enough.", Some(3)),
            ("We decided against Redis, and opted for the existing Postgres instead.", Some(3)),
            ("Redis was ruled out in favour of Postgres.", Some(3)),
            ("Postgresで足りるため、Redisは見送った。", Some(3)),
            ("## Rejected alternatives\n- Redis: Postgres is enough\n## Notes\n- Postgres", Some(4)),
            ("Rejected Alternatives\n*****\n\nRedis\n=====\n\nNotes\n*****\n\n- Postgres", Some(6)),
            ("Redis was not rejected.", None),
            ("Postgres rejects Redis clients.", None),
        ] {
            assert_eq!(line("Redis", Status::Accepted, "Use Postgres", body), wanted, "{body}");
            assert_eq!(line("Postgres", Status::Accepted, "Use Postgres", body), None, "{body}");
        }
    }
}
