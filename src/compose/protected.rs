//! The person's choice and reasons, which no draft may change.
//!
//! A writer may put them into the folder's voice, but only by adding or dropping linking words such as "we will" and
//! "it is". No negation and no name is such a word, so a sentence cannot come to say something else.

use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::passages::{Kind, passages};
use crate::adr::{Phrasebook, is_rule};
use crate::text::{self, pattern};

/// Some teams put the number of an option in front of its name.
static OPTION_LABEL: LazyLock<Regex> = LazyLock::new(|| pattern(r"Option [0-9A-Z](?::| -) "));

/// A reason may join the sentence that it is for.
static CONJUNCTION: LazyLock<Regex> = LazyLock::new(|| pattern(r" (?:because|since)\b"));
/// Marks that say nothing: quotes, brackets, emphasis, bullets, and the punctuation after a word. "1.5" and "!=" stay.
static PUNCTUATION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"[`*"“”「」、，。：()（）\[\]—]|(?:^| )(?:-|#+) |[.,;:!?/]+(?:[ `*"”「)\]]|$)"#)
});
static HYPHEN: LazyLock<Regex> = LazyLock::new(|| pattern(r"(\pL)-(\pL)"));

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

/// The passages of a decision that a draft must keep: the first, any code or table, each that `decides_or_argues`, and
/// a list below any of those.
pub(super) fn passages_to_keep(markdown: &str, decides_or_argues: impl Fn(&str) -> bool) -> Vec<String> {
    let mut kept = Vec::new();
    let mut is_above_kept = true;
    for (at, passage) in passages(markdown).into_iter().enumerate() {
        let is_kept = match passage.kind {
            Kind::Block => true,
            Kind::Item if is_above_kept => true,
            Kind::Item | Kind::Sentence => at == 0 || decides_or_argues(&text::one_line(&passage.text)),
        };
        if passage.kind != Kind::Item {
            is_above_kept = is_kept || passage.leads_in();
        }
        kept.extend(is_kept.then(|| passage.words().unwrap_or(passage.text)));
    }
    kept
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
        let has_own_label = OPTION_LABEL.is_match(first);
        let unlabelled = if has_own_label { written.into() } else { OPTION_LABEL.replace(written, "") };
        let wording = Wording::of(&unlabelled, phrasebook);
        let letters = text::letters(written);
        let places = |passage: &str| match Wording::of(passage, phrasebook) {
            // "Use this:" has only linking words, and so must keep them all.
            own if own.letters.is_empty() => Vec::from_iter(letters.find(&text::letters(passage))),
            own => wording.places_of(&own),
        };
        if !places(first).contains(&0) {
            return Some(first);
        }
        let is_lost = |passage: &&String| match passage.starts_with("```") || passage.starts_with('|') {
            true => !without_padding(written).contains(&without_padding(passage)),
            false => places(passage).is_empty(),
        };
        others.iter().find(is_lost).map(String::as_str)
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

/// Code or a table without its white space and its rules.
fn without_padding(block: &str) -> String {
    block.lines().filter(|line| !is_rule(line)).flat_map(str::split_whitespace).collect()
}

/// A text without its linking words, punctuation and spaces.
struct Wording {
    letters: String,
    /// Where in them a sentence or a reason starts or ends.
    borders: Vec<usize>,
}

impl Wording {
    fn of(markdown: &str, phrasebook: &Phrasebook) -> Self {
        let mut wording = Self { letters: String::new(), borders: vec![0] };
        for passage in passages(markdown) {
            let line = passage.words().unwrap_or_else(|| text::one_line(&passage.text));
            for clause in text::sentences(&line).into_iter().flat_map(|sentence| CONJUNCTION.split(sentence))
            {
                let words = HYPHEN.replace_all(&PUNCTUATION.replace_all(clause, " "), "$1$2").into_owned();
                wording.letters += &phrasebook.without_linking_words(&words);
                wording.borders.push(wording.letters.len());
            }
        }
        wording
    }

    /// Where `other` stands in this from one border to another.
    fn places_of(&self, other: &Self) -> Vec<usize> {
        let is_place = |start: &usize| {
            self.letters[*start..].starts_with(&other.letters)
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
            ("採用案:「Bus」。理由: 拡張できる。", "「Bus」を採用する。拡張できるためである。"),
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
        for (typed, written) in [
            ("Redisを導入する。", "Redisを導入しない。"),
            ("Use C++.", "Use C#."),
            ("Use it.", "We will use that."),
            ("Use Redis.", "Use Redis, or Valkey."),
            ("Use Redis, because it is fast.", "Use Redis, because it is fast, but only in staging."),
            ("Use Redis. Drop Kafka.", "Use Redis. Rejected: drop Kafka."),
            ("Stop if a != b.", "Stop if a == b."),
            ("Wait 1.5 s.", "Wait 15 s."),
            ("Set it to -1.", "Set it to 1."),
            ("We chose Option A: the queue.", "We chose Option B: the queue."),
            ("Follow plan A.", "Follow the plan."),
            ("Host in the US.", "Host in it."),
            ("Use this:\n\n```\nuse a\n```", "Use this:\n\n```\na\n```"),
            ("Use Redis.\n\n| a | b |\n|-|-|\n| ✅ | ❌ |", "Use Redis.\n\n| a | b |\n|-|-|\n| ❌ | ✅ |"),
        ] {
            assert!(keeps(typed, typed), "{typed}");
            assert!(!keeps(typed, written), "{written}");
        }
    }

    #[test]
    fn details_are_the_writers_to_word_and_code_is_not() {
        let kept =
            passages_to_keep("Use tabs. Width is 4. We will lint it.\n\n```\ntabs = 4\n```", |passage| {
                passage.starts_with("We will")
            });
        assert_eq!(kept, ["Use tabs.", "We will lint it.", "```\ntabs = 4\n```"]);
    }

    #[test]
    fn a_list_of_choices_or_reasons_is_kept() {
        let kept = passages_to_keep(
            "Use Redis because:\n\n- it is cheap\n- we run it\n\nMore.\n\n- a detail",
            |_| false,
        );
        assert_eq!(kept, ["Use Redis because:", "it is cheap", "we run it"]);
    }
}
