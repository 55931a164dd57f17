//! Tells which alternatives a text speaks of.

use super::phrase::{trim, without_asides};
use crate::text::{self, Terms};

pub struct Finder {
    /// Each folded name, and the terms that only it has.
    names: Vec<(String, Vec<String>)>,
    /// The proper names that only each one has, as they are spelled.
    proper: Vec<Vec<String>>,
}

impl Finder {
    pub fn new(names: &[String]) -> Self {
        let terms: Vec<Terms> = names.iter().map(|name| Terms::of(name)).collect();
        let entry = |(at, name): (usize, &String)| {
            let is_own =
                |term: &&str| terms.iter().filter(|other| other.iter().any(|t| t == *term)).count() == 1;
            let proper = Terms::of(&proper_words(name).collect::<Vec<_>>().join(" "));
            let telling = if proper.iter().next().is_some() { &proper } else { &terms[at] };
            (text::fold(name), telling.iter().filter(is_own).map(str::to_owned).collect())
        };
        let own_words = |name: &String| {
            let is_own = |word: &&str| {
                let has_it = |other: &&String| text::mentions(&text::fold(other), &text::fold(word));
                word.len() > 1 && names.iter().filter(has_it).count() == 1
            };
            proper_words(name).filter(is_own).map(str::to_owned).collect()
        };
        Self {
            names: names.iter().enumerate().map(entry).collect(),
            proper: names.iter().map(own_words).collect(),
        }
    }

    pub fn exactly(&self, head: &str) -> Option<usize> {
        let head = text::fold(trim(&without_asides(head)));
        self.names.iter().position(|(name, _)| *name == head)
    }

    /// The only one whose name ends in `head`, as "Keep Jenkins" does in "Jenkins", and the words before that.
    pub fn ending_in(&self, head: &str) -> Option<(usize, &str)> {
        let ending = format!(" {}", text::fold(trim(&without_asides(head))));
        let mut found = self
            .names
            .iter()
            .enumerate()
            .filter_map(|(at, (name, _))| Some((at, name.strip_suffix(&ending)?)));
        found.next().filter(|_| found.next().is_none())
    }

    /// Those whose whole name is there.
    pub fn named_in(&self, passage: &str) -> Vec<usize> {
        let folded = text::fold(passage);
        let by_name = |&at: &usize| {
            // "React Native" does not speak of "React".
            let name = &self.names[at].0;
            let longer =
                self.names.iter().filter(|(other, _)| other.len() > name.len() && other.contains(name));
            text::mentions(&longer.fold(folded.clone(), |rest, (other, _)| rest.replace(other, " ")), name)
        };
        (0..self.names.len()).filter(by_name).collect()
    }

    /// By whole name where any is there, then by a proper name such as "SQS", and otherwise by telling words.
    pub fn all_in(&self, passage: &str) -> Vec<usize> {
        let named = self.named_in(passage);
        let terms = Terms::of(passage);
        let by_words = |&at: &usize| {
            let own = &self.names[at].1;
            !own.is_empty()
                && 2 * terms.iter().filter(|term| own.iter().any(|t| t == term)).count() >= own.len()
        };
        let by_proper_name = |&at: &usize| self.proper[at].iter().any(|word| text::mentions(passage, word));
        let all = || 0..self.names.len();
        let found = [named, all().filter(by_proper_name).collect(), all().filter(by_words).collect()];
        found.into_iter().find(|found| !found.is_empty()).unwrap_or_default()
    }
}

/// In "Move to GitHub Actions", the proper names say which one is meant.
fn proper_words(name: &str) -> impl Iterator<Item = &str> {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).skip(usize::from(name.is_ascii()));
    words.filter(|word| word.contains(char::is_uppercase))
}
