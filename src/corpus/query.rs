//! The one query language of views and search. A filter that is not understood is an error, since
//! matching nothing would read as "all clear".

use std::collections::BTreeSet;

use super::Corpus;
use super::filter::{FILTERS, Filter, is_in_folder};
use super::record::Record;
use crate::adr::Vocabulary;
use crate::error::{Result, refuse};
use crate::message::Message;
use crate::text::{self, QueryTerm};

/// What may stand between `ADR` and a number.
const NUMBER_MARKS: [char; 4] = ['-', '_', '#', ' '];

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

impl Text {
    /// 32, if it is `ADR-32` and no more.
    pub fn named_number(&self) -> Option<u32> {
        self.words.strip_prefix("adr")?.trim_start_matches(NUMBER_MARKS).parse().ok()
    }
}

/// The numbers of the records that a question names, as in `ADR-32` or `ADR 32`.
pub fn named_numbers(question: &str) -> Vec<u32> {
    let number = |after: &str| {
        after.trim_start_matches(NUMBER_MARKS).split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    };
    text::fold(question).split("adr").skip(1).filter_map(number).collect()
}

impl Query {
    pub fn parse(query: &str, vocabulary: &Vocabulary) -> Result<Self> {
        let mut parsed = Self::default();
        for term in QueryTerm::all(query) {
            let is_wanted = !term.is_negated;
            match term.filter(&FILTERS) {
                Some((key, value)) if FILTERS.contains(&key) && value.trim_matches(',').is_empty() => {
                    refuse!(corpus_filter_is_empty, key)
                }
                Some(("for", path)) => {
                    parsed.paths.push((path.trim_start_matches("./").to_owned(), is_wanted))
                }
                Some((key, value)) => {
                    parsed.filters.push((Filter::parse(key, value, vocabulary)?, is_wanted))
                }
                None => parsed.texts.push(Text { words: term.words, is_phrase: term.is_quoted, is_wanted }),
            }
        }
        Ok(parsed)
    }

    /// Refuses to look for a tag or a folder that no record has.
    pub fn check_names(&self, corpus: &Corpus) -> Result<()> {
        let is_empty = |folder: &&String| !corpus.records.iter().any(|record| is_in_folder(record, folder));
        for (filter, _) in self.filters.iter().filter(|(_, is_wanted)| *is_wanted) {
            if let Filter::Folder(folders) = filter
                && let Some(folder) = folders.iter().find(is_empty)
            {
                refuse!(corpus_unknown_folder, folder);
            }
            let Filter::Tag(wanted) = filter else { continue };
            let tags = corpus.records.iter().flat_map(|record| &record.facts.tags);
            let known: BTreeSet<String> = tags.map(|tag| text::fold(tag)).collect();
            let Some(unknown) = wanted.iter().find(|tag| !known.contains(*tag)) else { continue };
            let mut nearest: Vec<String> = known.into_iter().collect();
            nearest.sort_by_cached_key(|tag| strsim::damerau_levenshtein(tag, unknown));
            nearest.truncate(10);
            if nearest.is_empty() {
                refuse!(corpus_no_tags, tag = unknown);
            }
            refuse!(corpus_unknown_tag, tag = unknown, nearest = Message::list(nearest));
        }
        Ok(())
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

    /// Its plain words as a question, and the query that is left without them.
    pub fn split_question(&self) -> (String, Self) {
        let (words, texts): (Vec<Text>, Vec<Text>) =
            self.texts.iter().cloned().partition(|text| text.is_wanted && !text.is_phrase);
        let words: Vec<String> = words.into_iter().map(|text| text.words).collect();
        (words.join(" "), Self { texts, ..self.clone() })
    }

    /// Whether answering it means reading an index.
    pub fn needs_index(&self) -> bool {
        self.has_text() || !self.paths.is_empty()
    }

    pub fn needs_history(&self) -> bool {
        self.filters.iter().any(|(filter, _)| filter.needs_history())
    }

    /// Whether the corpus must first be told which of its records are stale.
    pub fn needs_health(&self) -> bool {
        self.filters.iter().any(|(filter, _)| *filter == Filter::Stale)
    }

    pub(super) fn admits(&self, corpus: &Corpus, record: &Record) -> bool {
        self.filters.iter().all(|(filter, is_wanted)| filter.holds(corpus, record) == *is_wanted)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adr::Status;
    use crate::config::Assets;

    fn parse(query: &str) -> Result<Query> {
        Query::parse(query, &Vocabulary::load(&Assets::default(), &Default::default()).unwrap())
    }

    #[test]
    fn a_filter_that_is_not_understood_is_an_error() {
        let faulty = "is:nonsense -is:nonsense status:acepted status:draft,acepted stauts:draft status: \
                      tag:, for: age:soon age:> age:><3d age:3h date:soon review:24 score:high implementation:maybe ステータス：採用";
        for query in faulty.split(' ') {
            assert!(parse(query).is_err(), "{query}");
        }
    }

    #[test]
    fn text_with_a_colon_is_still_text() {
        for query in ["std::vec", "https://a.example", "todo:", "12:30", "\"is:nonsense\""] {
            assert_eq!(parse(query).unwrap().texts[0].words, query.trim_matches('"'));
        }
        let filters = parse("status:acc,却下").unwrap().filters;
        assert_eq!(filters, [(Filter::Status(vec![Status::Accepted, Status::Rejected]), true)]);
    }
}
