//! The patterns of `data/meeting/cues.yaml`, which explains them.

use regex::Captures;
use serde::Deserialize;

use super::item::ItemKind;
use crate::config::Assets;
use crate::desk::Pattern;
use crate::error::Result;
use crate::text;

/// In cells.
const LONGEST_TITLE: usize = 110;

#[derive(Deserialize)]
pub(super) struct Cues {
    pub labels: Vec<Label>,
    pub phrases: Vec<Phrase>,
    pub spoken_action_label: Pattern,
    pub filler: Pattern,
    pub trailer: Pattern,
    pub reason: Vec<Pattern>,
    pub reason_alone: Vec<Pattern>,
    pub objection: Pattern,
    pub not_meant: Pattern,
    pub small_talk: Pattern,
    pub work: Pattern,
    pub no_name: Pattern,
    pub vague: Pattern,
    pub question: Pattern,
    pub design_question: Pattern,
    pub deferral: Pattern,
    pub assent: Pattern,
    pub refusal: Pattern,
    pub withdrawal: Pattern,
    pub withdrawal_of_last: Pattern,
    pub replacement: Pattern,
    pub pro: Pattern,
    pub con: Pattern,
    pub argument_lead: Pattern,
    pub owner: Vec<Pattern>,
    pub due: Pattern,
    pub choices: Vec<Pattern>,
    pub giving_up: Vec<Pattern>,
}

#[derive(Deserialize)]
pub(super) struct Label {
    pub kind: ItemKind,
    pub words: Pattern,
}

#[derive(Deserialize)]
pub(super) struct Phrase {
    pub kind: ItemKind,
    pub when: Pattern,
    pub title: String,
    /// It counts only if somebody agrees.
    #[serde(default)]
    pub needs_assent: bool,
    /// The speaker takes the action item on.
    #[serde(default)]
    pub is_own: bool,
}

impl Cues {
    pub fn load(assets: &Assets) -> Result<Self> {
        assets.yaml("data/meeting/cues.yaml")
    }

    /// The sentence without the words that only open it, such as "okay, so".
    pub fn without_filler<'a>(&self, sentence: &'a str) -> &'a str {
        self.filler.find(sentence).map_or(sentence, |found| &sentence[found.end()..])
    }

    /// The words, and apart from them the reason that they give.
    pub fn split_reason<'a>(&self, words: &'a str) -> (&'a str, Option<&'a str>) {
        match self.reason.iter().find_map(|pattern| pattern.captures(words)) {
            Some(found) => (group(&found, "what").unwrap_or(words), group(&found, "why")),
            None => (words, None),
        }
    }

    /// The words, and apart from them what their "but" holds against them.
    pub fn split_objection<'a>(&self, words: &'a str) -> (&'a str, Option<&'a str>) {
        match self.objection.find(words) {
            Some(found) => (&words[..found.start()], Some(&words[found.end()..])),
            None => (words, None),
        }
    }

    pub fn title(&self, words: &str) -> String {
        let words = self.without_filler(words.trim());
        let (words, mark) = words.strip_suffix('?').map_or((words, ""), |asked| (asked, "?"));
        let words = self.trailer.replace(words, "");
        capitalised(&text::truncate(&format!("{}{mark}", words.trim()), LONGEST_TITLE))
    }
}

pub(super) fn group<'a>(found: &Captures<'a>, name: &str) -> Option<&'a str> {
    found.name(name).map(|part| part.as_str().trim()).filter(|part| !part.is_empty())
}

/// A first word such as `pg_bigm` or `gRPC` is a name, and stays as it is.
pub(super) fn capitalised(words: &str) -> String {
    let first_word = words.split([' ', ',']).next().unwrap_or_default();
    let is_plain = first_word.chars().all(|c| c.is_ascii_lowercase() || matches!(c, '\'' | '-'));
    let mut words = words.to_owned();
    if is_plain
        && !words.contains(text::is_cjk)
        && let Some(initial) = words.get_mut(..1)
    {
        initial.make_ascii_uppercase();
    }
    words
}
