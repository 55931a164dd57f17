//! The person's choice and reasons, which no draft may change.
//!
//! A writer may put them into the folder's voice, but only by adding or dropping linking words such as "we will" and
//! "it is". No negation and no name is such a word, so a sentence cannot come to say something else.

use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::passages::{Kind, Passage, passages};
use crate::adr::Phrasebook;
use crate::text::{self, pattern};

const CLAUSE_ENDS: [char; 17] =
    [',', '.', ';', ':', '!', '?', '(', ')', '\n', '、', '。', '，', '；', '：', '（', '）', '—'];
const CONJUNCTIONS: [&str; 2] = [" because ", " since "];

/// Some teams put the number of an option in front of its name.
static OPTION_LABEL: LazyLock<Regex> = LazyLock::new(|| pattern(r"Option [0-9A-Z](?::| -) "));

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Protected {
    /// What the decision opens with, to the byte. It is put back in front of a draft that does not keep `passages`.
    pub choice: String,
    /// The passages of `choice` that state the choice and the reasons, in Markdown.
    #[serde(default)]
    pub passages: Vec<String>,
    /// Each option that they gave a reason against, with that reason.
    pub objections: Vec<(String, String)>,
}

/// The passages of a decision that a draft must keep: the first, any code or table, and each that `decides_or_argues`.
pub(super) fn passages_to_keep(markdown: &str, decides_or_argues: impl Fn(&str) -> bool) -> Vec<String> {
    let is_kept = |(at, passage): &(usize, Passage)| {
        *at == 0 || passage.kind == Kind::Block || decides_or_argues(&text::one_line(&passage.text))
    };
    let kept = passages(markdown).into_iter().enumerate().filter(is_kept);
    kept.map(|(_, passage)| passage.words().unwrap_or(passage.text)).collect()
}

impl Protected {
    /// All that a draft must keep, as paragraphs.
    pub fn listed(&self) -> String {
        let objections = self.objections.iter().map(|(_, why)| why);
        Vec::from_iter(self.passages.iter().chain(objections).map(String::as_str)).join("\n\n")
    }

    /// The first passage that a writer's decision does not keep. The decision must open with the first of them all.
    pub fn passage_lost_by(&self, written: &str, phrasebook: &Phrasebook) -> Option<&str> {
        let Some((first, others)) = self.passages.split_first() else { return Some(&self.choice) };
        let written = Wording::of(&OPTION_LABEL.replace(written, ""), phrasebook);
        let places = |passage: &str| {
            written.places_of_clauses(&Wording::of(&OPTION_LABEL.replace(passage, ""), phrasebook))
        };
        if !places(first).contains(&0) {
            return Some(first);
        }
        others.iter().find(|passage| places(passage).is_empty()).map(String::as_str)
    }

    /// The person's decision, and after it what the writer adds.
    pub fn decision_with(&self, written: &str) -> String {
        let own: Vec<String> = self.choice.split("\n\n").map(text::letters).collect();
        let rest = written.strip_prefix(&self.choice).unwrap_or(written);
        let added = rest
            .split("\n\n")
            .filter(|paragraph| paragraph.trim().is_empty() || !own.contains(&text::letters(paragraph)));
        format!("{}\n\n{}", self.choice, added.collect::<Vec<_>>().join("\n\n").trim()).trim().to_owned()
    }

    /// The objections whose words `text` lacks.
    pub fn objections_lost_by(&self, text: &str, phrasebook: &Phrasebook) -> Vec<(String, String)> {
        let letters = text::letters(text);
        let wording = Wording::of(text, phrasebook);
        let is_kept = |why: &str| {
            let own = Wording::of(why, phrasebook).letters;
            letters.contains(&text::letters(why)) || (!own.is_empty() && wording.letters.contains(&own))
        };
        self.objections.iter().filter(|(_, why)| !is_kept(why)).cloned().collect()
    }
}

/// A text without its linking words, marks and spaces.
struct Wording {
    letters: String,
    /// Where in them a clause starts or ends.
    borders: Vec<usize>,
}

impl Wording {
    fn of(text: &str, phrasebook: &Phrasebook) -> Self {
        let text = CONJUNCTIONS.iter().fold(text.to_lowercase(), |text, word| text.replace(word, ","));
        let mut wording = Self { letters: String::new(), borders: vec![0] };
        for clause in text.split(CLAUSE_ENDS) {
            wording.letters += &phrasebook.letters_without_linking_words(clause);
            wording.borders.push(wording.letters.len());
        }
        wording
    }

    /// Where `other` stands in this as whole clauses. One with only linking words stands nowhere.
    fn places_of_clauses(&self, other: &Self) -> Vec<usize> {
        let is_place = |start: &usize| {
            !other.letters.is_empty()
                && self.letters[*start..].starts_with(&other.letters)
                && self.borders.binary_search(&(start + other.letters.len())).is_ok()
        };
        self.borders.iter().copied().filter(is_place).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Assets;

    fn keeps(typed: &str, written: &str) -> bool {
        let protected = Protected { passages: passages_to_keep(typed, |_| true), ..Protected::default() };
        protected.passage_lost_by(written, &Phrasebook::load(&Assets::default()).unwrap()).is_none()
    }

    #[test]
    fn linking_words_may_make_a_sentence_of_the_persons_words() {
        for (typed, written) in [
            (
                "We will use Vault, because stronger protection.",
                "We will use Vault, because it gives stronger protection.",
            ),
            (
                "We chose \"Top-level modules\". Events need them.",
                "Use top-level modules because events need them.",
            ),
            ("custom secret service.", "Chosen option: \"Custom secret service\", because it fits.\n\nMore."),
            ("Chosen option: \"Lunr\".", "Chosen option: \"Option 2: Lunr\"."),
            ("tokens + a theme provider", "We will use `tokens` with a theme provider."),
            ("安いため、Redisを採用する。", "- 安いので、Redis を採用します。\n- 詳細"),
        ] {
            assert!(keeps(typed, written), "{written}");
        }
    }

    #[test]
    fn no_other_change_keeps_them() {
        let typed = "We will use Redis. We keep it because we run it.";
        for written in [
            "We will not use Redis. We keep it because we run it.",
            "We will use Redis or Valkey. We keep it because we run it.",
            "We will use Valkey. We will use Redis. We keep it because we run it.",
            "We will use Redis. We cannot keep it because we run it.",
            "We will use Redis. We keep it because it is fast.",
            "We will use Redis.",
            "",
        ] {
            assert!(!keeps(typed, written), "{written}");
        }
        assert!(!keeps("Redisを導入する。", "Redisを導入しない。"));
        assert!(!keeps("Use C++.", "Use C#."));
        assert!(!keeps("Use it.", "We will use that."));
    }

    #[test]
    fn details_are_the_writers_to_word_and_code_is_not() {
        let kept =
            passages_to_keep("Use tabs. Width is 4. We will lint it.\n\n```\ntabs = 4\n```", |passage| {
                passage.starts_with("We will")
            });
        assert_eq!(kept, ["Use tabs.", "We will lint it.", "```\ntabs = 4\n```"]);
    }
}
