//! The one query language of views and search. Whatever is not a filter is text, so no query is an error.

use std::cmp::Ordering;

use super::Corpus;
use super::record::Record;
use crate::text;

#[derive(Clone, Debug, Default)]
pub struct Query {
    pub(super) texts: Vec<Text>,
    filters: Vec<(Filter, bool)>,
    /// The paths that a record must govern, or must not.
    pub(super) paths: Vec<(String, bool)>,
}

/// A word or a phrase.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Text {
    /// Folded.
    pub words: String,
    pub is_phrase: bool,
    pub is_wanted: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Filter {
    Status(Vec<String>),
    Tag(Vec<String>),
    By(Vec<String>),
    /// Days in the present status, and which results of comparing with them pass.
    Age(i64, &'static [Ordering]),
    Stuck,
    Sealed,
    Drifted,
}

impl Query {
    pub fn parse(query: &str) -> Self {
        let folded = text::fold(query).replace(['“', '”'], "\"");
        let mut parsed = Self::default();
        let mut in_quotes = false;
        for term in folded.split(|c: char| {
            in_quotes ^= c == '"';
            c.is_whitespace() && !in_quotes
        }) {
            let negated = term.strip_prefix('-').filter(|rest| !rest.is_empty() && !rest.starts_with('-'));
            let (term, is_wanted) = (negated.unwrap_or(term), negated.is_none());
            let words = text::one_line(&term.replace('"', ""));
            match words.split_once(':').filter(|_| !term.starts_with('"')) {
                // A filter that is still being typed hides nothing.
                Some(("status" | "tag" | "by" | "age" | "is" | "for", "" | ">" | "<")) => {}
                Some(("for", path)) => {
                    parsed.paths.push((path.trim_start_matches("./").to_owned(), is_wanted))
                }
                Some((key, value)) if let Some(filter) = Filter::parse(key, value) => {
                    parsed.filters.push((filter, is_wanted))
                }
                _ if words.is_empty() => {}
                _ => parsed.texts.push(Text {
                    words,
                    is_phrase: term.starts_with('"') && term.ends_with('"'),
                    is_wanted,
                }),
            }
        }
        parsed
    }

    pub fn and(mut self, other: Self) -> Self {
        self.texts.extend(other.texts);
        self.filters.extend(other.filters);
        self.paths.extend(other.paths);
        self
    }

    pub fn has_text(&self) -> bool {
        !self.texts.is_empty()
    }

    /// Whether answering it means reading an index.
    pub fn needs_index(&self) -> bool {
        self.has_text() || !self.paths.is_empty()
    }

    pub fn needs_history(&self) -> bool {
        self.filters.iter().any(|(filter, _)| matches!(filter, Filter::Age(..) | Filter::Stuck))
    }

    pub(super) fn admits(&self, corpus: &Corpus, record: &Record) -> bool {
        self.filters.iter().all(|(filter, is_wanted)| filter.holds(corpus, record) == *is_wanted)
    }
}

impl Filter {
    fn parse(key: &str, value: &str) -> Option<Self> {
        let values = || value.split(',').filter(|value| !value.is_empty()).map(str::to_owned).collect();
        Some(match (key, value) {
            ("status", _) => Self::Status(values()),
            ("tag", _) => Self::Tag(values()),
            ("by", _) => Self::By(values()),
            ("is", "stuck") => Self::Stuck,
            ("is", "sealed") => Self::Sealed,
            ("is", "drifted") => Self::Drifted,
            ("age", _) => {
                let amount = value.trim_start_matches(['<', '>', '=']);
                let passing: &[_] = match &value[..value.len() - amount.len()] {
                    ">" => &[Ordering::Greater],
                    "<" => &[Ordering::Less],
                    "<=" => &[Ordering::Less, Ordering::Equal],
                    "=" => &[Ordering::Equal],
                    _ => &[Ordering::Greater, Ordering::Equal],
                };
                let unit = amount.trim_start_matches(|c: char| c.is_ascii_digit());
                let units = [("", 1), ("d", 1), ("日", 1), ("w", 7), ("m", 30), ("mo", 30), ("y", 365)];
                let days = units.into_iter().find(|(name, _)| *name == unit)?.1;
                Self::Age(
                    amount[..amount.len() - unit.len()].parse::<i64>().ok()?.saturating_mul(days),
                    passing,
                )
            }
            _ => return None,
        })
    }

    fn holds(&self, corpus: &Corpus, record: &Record) -> bool {
        let facts = &record.facts;
        match self {
            Self::Status(names) => names.iter().any(|name| {
                <&str>::from(record.status).starts_with(name.as_str())
                    || (name.parse::<crate::adr::Status>().is_err()
                        && corpus.vocabulary.status_named(name) == Some(record.status))
            }),
            Self::Tag(tags) => facts.tags.iter().any(|tag| tags.contains(&text::fold(tag))),
            Self::By(names) => {
                let acceptors = record
                    .sealing
                    .iter()
                    .flat_map(|sealing| sealing.history())
                    .flat_map(|entry| &entry.acceptors);
                let mut people = facts
                    .authors
                    .iter()
                    .chain(&facts.deciders)
                    .chain(acceptors)
                    .map(|person| text::fold(person));
                people.any(|person| names.iter().any(|name| person.contains(name)))
            }
            Self::Age(days, passing) => {
                corpus.days_in_status(record).is_some_and(|age| passing.contains(&age.cmp(days)))
            }
            Self::Stuck => corpus.is_stuck(record),
            Self::Sealed => record.is_sealed(),
            Self::Drifted => record.has_drifted(),
        }
    }
}
