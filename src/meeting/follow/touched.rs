//! The earlier decisions that the talk touches: by their number, by the words of their title, or through an item.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use crate::adr::Status;
use crate::corpus::{Corpus, named_numbers};
use crate::meeting::{Bearing, Item, Match, Transcript};
use crate::text::{self, keywords};

/// How much of a title must be said, where its rarer words weigh more.
const SHARE_OF_TITLE: f64 = 0.7;
/// A name such as GraphQL is enough by itself, if no more titles than this have it.
const MOST_TITLES_WITH_NAME: usize = 2;
const MOST_FOR_AN_UTTERANCE: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Touched {
    /// As people cite it, such as `ADR-0012`.
    pub label: String,
    pub title: String,
    pub path: String,
    pub status: Status,
    /// The last utterance that touched it.
    #[serde(skip)]
    pub utterance: usize,
}

pub(super) struct Titles<'a> {
    corpus: &'a Corpus,
    /// The positions of the records whose title has each stem.
    holders: HashMap<String, Vec<usize>>,
    /// What all the stems of each title weigh together.
    weights: Vec<f64>,
}

impl<'a> Titles<'a> {
    pub fn of(corpus: &'a Corpus) -> Self {
        let mut holders: HashMap<String, Vec<usize>> = HashMap::new();
        for (position, record) in corpus.records.iter().enumerate() {
            for stem in telling_stems(&record.facts.title) {
                holders.entry(stem).or_default().push(position);
            }
        }
        let mut weights = vec![0.0; corpus.records.len()];
        for positions in holders.values() {
            positions.iter().for_each(|position| weights[*position] += rarity(positions, corpus));
        }
        Self { corpus, holders, weights }
    }

    /// Brings `touched` up to date with the utterances from `first` on, and with the items.
    pub fn note_touched(
        &self,
        touched: &mut Vec<Touched>,
        transcript: &Transcript,
        first: usize,
        items: &[Item],
    ) {
        for (index, said) in transcript.utterances.iter().enumerate().skip(first) {
            self.touched_by(&said.text).into_iter().for_each(|position| self.note(touched, position, index));
        }
        for item in items {
            let position = |found: &Match| match found {
                Match::Record { bearing, path, .. } if *bearing != Bearing::Related => {
                    self.corpus.position(path)
                }
                _ => None,
            };
            item.matches
                .iter()
                .filter_map(position)
                .for_each(|position| self.note(touched, position, item.utterance));
        }
        touched.sort_by_key(|record| std::cmp::Reverse(record.utterance));
    }

    fn note(&self, touched: &mut Vec<Touched>, position: usize, utterance: usize) {
        let record = &self.corpus.records[position];
        match touched.iter_mut().find(|known| known.path == record.path) {
            Some(known) => known.utterance = known.utterance.max(utterance),
            None => touched.push(Touched {
                label: record.name().citation(),
                title: record.facts.title.clone(),
                path: record.path.clone(),
                status: record.status,
                utterance,
            }),
        }
    }

    fn touched_by(&self, words: &str) -> Vec<usize> {
        let mut shared: BTreeMap<usize, Vec<(&str, &[usize])>> = BTreeMap::new();
        for (stem, positions) in
            telling_stems(words).iter().filter_map(|stem| self.holders.get_key_value(stem))
        {
            positions
                .iter()
                .for_each(|position| shared.entry(*position).or_default().push((stem, positions)));
        }
        let mut found = Vec::new();
        for (position, stems) in shared {
            let title = &self.corpus.records[position].facts.title;
            let weight: f64 = stems.iter().map(|(_, holders)| rarity(holders, self.corpus)).sum();
            let share = weight / self.weights[position];
            let is_named = || {
                stems
                    .iter()
                    .any(|(stem, holders)| holders.len() <= MOST_TITLES_WITH_NAME && is_name_in(title, stem))
            };
            if (stems.len() > 1 && share >= SHARE_OF_TITLE) || is_named() {
                found.push((position, share));
            }
        }
        found.sort_by(|a, b| b.1.total_cmp(&a.1));
        let numbered = named_numbers(words).into_iter().flat_map(|number| self.corpus.numbered(number));
        let numbered = numbered.filter_map(|record| self.corpus.position(&record.path));
        numbered.chain(found.into_iter().take(MOST_FOR_AN_UTTERANCE).map(|(position, _)| position)).collect()
    }
}

/// Without vague words and single ideographs.
fn telling_stems(words: &str) -> Vec<String> {
    keywords::stems(words).into_keys().filter(|stem| keywords::specificity(stem) >= 1.0).collect()
}

fn rarity(holders: &[usize], corpus: &Corpus) -> f64 {
    ((corpus.records.len() as f64 + 1.0) / (holders.len() as f64 + 0.5)).ln()
}

/// Whether `title` writes the word as a name. In a title that capitalises most words, a first capital shows nothing.
fn is_name_in(title: &str, stem: &str) -> bool {
    let words: Vec<&str> =
        title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| word.len() > 3).collect();
    let is_capitalised = |word: &str| word.starts_with(|c: char| c.is_ascii_uppercase());
    let is_title_case = words.iter().all(|word| is_capitalised(word)) && words.len() > 2;
    let is_name = |word: &str| {
        let has_inner_capital = word[1..].contains(|c: char| c.is_ascii_uppercase());
        has_inner_capital || (is_capitalised(word) && !is_title_case && !title.starts_with(word))
    };
    words.iter().any(|word| is_name(word) && keywords::stem(&text::fold(word)) == stem)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_told_from_a_word_that_is_merely_capitalised() {
        assert!(is_name_in("Adopt GraphQL", "graphql"));
        assert!(is_name_in("Queue jobs in Kafka", "kafka"));
        assert!(is_name_in("配信はKafkaで行う", "kafka"));
        assert!(!is_name_in("Queue jobs in Kafka", "queue"));
        assert!(!is_name_in("Keep Every Job Small", "small"));
    }
}
