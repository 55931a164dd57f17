//! The words that tell what a node is about, and an index of them.

use std::collections::{BTreeSet, HashMap};

use crate::desk::phrases::Pattern;
use crate::text::{self, Terms};

/// Of the entries under one word, only so many are looked at. A word that more share tells little.
const POSTINGS: usize = 24;
/// Of the words of one text, only the rarest so many are looked up.
const PROBES: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Keywords(BTreeSet<String>);

impl Keywords {
    /// English stems, pairs of kanji, and whole katakana words: their pairs would make テンプレート
    /// and レポート alike.
    pub fn of(passage: &str, commonplace: &Pattern) -> Self {
        let folded = text::fold(passage);
        let is_katakana = |c: char| ('ァ'..='ヺ').contains(&c) || c == 'ー';
        let terms = Terms::of(&folded.replace(is_katakana, " "));
        let loans = folded.split(|c| !is_katakana(c)).filter(|word| word.chars().nth(1).is_some());
        let words = terms.iter().chain(loans).filter(|word| !commonplace.is_match(word));
        Self(words.map(|word| stem(word).to_owned()).collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub fn common(&self, other: &Self) -> Self {
        Self(self.0.intersection(&other.0).cloned().collect())
    }

    pub fn shared(&self, other: &Self) -> usize {
        self.0.intersection(&other.0).count()
    }

    /// The Dice coefficient, in per cent.
    pub fn likeness(&self, other: &Self) -> usize {
        200 * self.shared(other) / (self.len() + other.len()).max(1)
    }
}

/// Enough to match "migrate" with "migration". It is always the start of the word.
fn stem(word: &str) -> &str {
    let endings = ["ment", "ing", "ion", "ed", "al", "ie", "e", "y"];
    endings.iter().find_map(|ending| word.strip_suffix(ending).filter(|stem| stem.len() >= 4)).unwrap_or(word)
}

/// Finds entries, which are numbers of the caller's, by their keywords.
#[derive(Default)]
pub struct Index<'a>(HashMap<&'a str, Vec<usize>>);

impl<'a> Index<'a> {
    pub fn add(&mut self, entry: usize, keywords: &'a Keywords) {
        keywords.iter().for_each(|word| self.0.entry(word).or_default().push(entry));
    }

    /// A bounded number of entries that share a word with `keywords`, in order.
    pub fn candidates(&self, keywords: &Keywords) -> BTreeSet<usize> {
        let mut lists: Vec<&Vec<usize>> = keywords.iter().filter_map(|word| self.0.get(word)).collect();
        lists.sort_by_key(|list| list.len());
        lists.iter().take(PROBES).flat_map(|list| list.iter().rev().take(POSTINGS)).copied().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_look_up_is_bounded_however_many_are_alike_and_still_finds_the_rare_one() {
        let none = Pattern::try_from(Vec::new()).unwrap();
        let all: Vec<_> = (0..3000).map(|n| Keywords::of(&format!("billing export x{n}"), &none)).collect();
        let mut index = Index::default();
        all.iter().enumerate().for_each(|(entry, keywords)| index.add(entry, keywords));
        let found = index.candidates(&all[7]);
        assert!(found.contains(&7) && found.len() <= POSTINGS * PROBES);
    }
}
