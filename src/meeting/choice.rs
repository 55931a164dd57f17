//! What the title of a decision chooses, and for what: "Use Redis for sessions".

use std::collections::BTreeSet;

use super::cues::{Cues, group};
use super::item::Item;
use crate::text::{self, Terms, keywords};

/// The words of a text that carry its topic, whatever their inflection.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Words(BTreeSet<String>);

impl Words {
    pub fn of(text: &str) -> Self {
        const TALK: [&str; 12] =
            ["go", "let", "ll", "re", "ve", "decid", "decis", "instead", "make", "just", "採用", "決定"];
        let terms = Terms::of(text);
        let stems = terms.iter().map(|term| keywords::stem(term).into_owned());
        Self(stems.filter(|stem| !TALK.contains(&stem.as_str())).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn count_shared(&self, other: &Self) -> usize {
        self.0.intersection(&other.0).count()
    }

    /// Whether `other` has at least two thirds of these words.
    pub fn is_mostly_in(&self, other: &Self) -> bool {
        !self.is_empty() && self.count_shared(other) * 3 >= self.0.len() * 2
    }

    /// Whether the two are about one thing: they share several words, and half of those of the shorter.
    pub fn overlaps(&self, other: &Self) -> bool {
        let shared = self.count_shared(other);
        // Japanese is taken in pairs of characters, so one word may give several.
        let least = if self.0.intersection(&other.0).all(|word| word.contains(text::is_cjk)) { 3 } else { 2 };
        self.is_alike(other) || (shared >= least && shared * 2 >= self.0.len().min(other.0.len()))
    }

    pub fn is_alike(&self, other: &Self) -> bool {
        self.is_mostly_in(other) && other.is_mostly_in(self)
    }
}

pub(super) struct Choice {
    /// What is chosen, as it is written.
    pub name: String,
    pub topic: String,
}

impl Choice {
    pub fn of(title: &str, cues: &Cues) -> Option<Self> {
        let found = cues.choices.iter().find_map(|pattern| pattern.captures(title))?;
        let topic = group(&found, "topic").or(group(&found, "purpose")).unwrap_or_default();
        Some(Self { name: group(&found, "choice")?.to_owned(), topic: topic.to_owned() })
    }

    /// Whether both answer the same question.
    pub fn has_topic_of(&self, other: &Self) -> bool {
        Words::of(&self.topic).is_alike(&Words::of(&other.topic))
    }
}

/// The position of the option whose name the decision repeats most fully.
pub(super) fn chosen_option(decision: &Item, options: &[&Item], cues: &Cues) -> Option<usize> {
    let decided = Words::of(&decision.title);
    let withdrawn = Words::of(decision.reverses.as_deref().unwrap_or_default());
    let picked = Choice::of(&decision.title, cues).map(|choice| Words::of(&choice.name));
    let fits = |words: &Words| {
        // "Use Redis for the job queue" is not "Use SQS for the job queue", however many words they share.
        let names_it = picked.as_ref().is_none_or(|picked| picked.count_shared(words) > 0);
        names_it && (words.is_mostly_in(&decided) || words.overlaps(&decided))
    };
    let named = options.iter().map(|option| Words::of(&option.title)).enumerate();
    let fit = |words: &Words| (!words.is_mostly_in(&withdrawn), words.count_shared(&decided));
    named.filter(|(_, words)| fits(words)).max_by_key(|(_, words)| fit(words)).map(|(index, _)| index)
}

/// The words of what the title gives up, as in "Drop Redis".
pub(super) fn given_up(title: &str, cues: &Cues) -> Words {
    let found = cues.giving_up.iter().find_map(|pattern| pattern.captures(title));
    Words::of(found.and_then(|found| group(&found, "choice")).unwrap_or_default())
}
