//! The words that name statuses, fields and sections.

use std::collections::BTreeMap;

use foldhash::HashMap;
use serde::Deserialize;

use super::status::Status;
use crate::config::Assets;
use crate::error::{Result, refuse};
use crate::text::{self, Language};

/// A piece of metadata.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Key {
    Status,
    Date,
    Created,
    Updated,
    Changelog,
    Title,
    Author,
    Deciders,
    Tags,
    Mode,
    Scope,
    Governs,
    Type,
    Implementation,
    Supersedes,
    SupersededBy,
    Metadata,
}

/// What a section is for, in the order that a record has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    Context,
    Drivers,
    Options,
    Decision,
    Consequences,
    Drawbacks,
    Details,
    Rollback,
    Confirmation,
    Links,
}

/// `data/vocabulary.yaml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    statuses: BTreeMap<Status, Vec<String>>,
    read_only: Vec<String>,
    pub(super) endings: Vec<String>,
    pub(super) lead_ins: Vec<String>,
    pub(super) emoji: BTreeMap<Status, Vec<String>>,
    pub(super) successor_cues: Vec<String>,
    pub(super) predecessor_follows: Vec<String>,
    pub(super) predecessor_precedes: Vec<String>,
    fields: BTreeMap<Key, Vec<String>>,
    sections: BTreeMap<Part, Vec<String>>,
    #[serde(default)]
    not_chosen: Vec<String>,
}

/// `data/supersession.yaml`, which says what each list is for.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SupersessionWords {
    pub(super) before: Vec<String>,
    pub(super) after: Vec<String>,
    pub(super) japanese_endings: Vec<String>,
    pub(super) doubts: Vec<String>,
    pub(super) parts: Vec<String>,
    pub(super) limits: Vec<String>,
}

#[derive(Debug)]
pub struct Vocabulary {
    pub(super) words: Words,
    pub(super) supersession: SupersessionWords,
    /// Longest first, so that 承認待ち is tried before 承認.
    statuses: Vec<(String, Status)>,
    keys: HashMap<String, Key>,
    parts: HashMap<String, Part>,
}

impl Vocabulary {
    /// `team` adds words, by the name of their status. They win over the built-in ones.
    pub fn load(assets: &Assets, team: &BTreeMap<String, Vec<String>>) -> Result<Self> {
        let words: Words = assets.yaml("data/vocabulary.yaml")?;
        let mut statuses = Vec::new();
        for (name, extra) in team {
            let Some(status) = name.parse().ok().filter(|status| words.statuses.contains_key(status)) else {
                refuse!(config_unknown_status, name);
            };
            statuses.extend(extra.iter().map(|word| (plain(word.trim()), status)));
        }
        statuses.extend(by_phrase(&words.statuses));
        statuses.retain(|(word, _)| !word.is_empty());
        statuses.sort_by_key(|(word, _)| std::cmp::Reverse(word.len()));
        Ok(Self {
            statuses,
            keys: by_phrase(&words.fields).collect(),
            parts: by_phrase(&words.sections).collect(),
            words,
            supersession: assets.yaml("data/supersession.yaml")?,
        })
    }

    /// Changes whenever the same text could be read differently.
    pub fn fingerprint(&self) -> String {
        format!("{:?}{:?}{:?}", self.words, self.supersession, self.statuses)
    }

    /// The status word that `text` starts with, and its length in bytes.
    pub(super) fn status_at(&self, text: &str) -> Option<(Status, usize)> {
        let mut folded = String::new();
        let mut ends = Vec::new();
        for (at, c) in text.char_indices().take(32) {
            match c {
                '-' | '_' => folded.push(' '),
                c if c.is_ascii() => folded.push(c.to_ascii_lowercase()),
                c => folded += &plain(c.encode_utf8(&mut [0; 4])),
            }
            ends.push((folded.len(), at + c.len_utf8()));
        }
        self.statuses.iter().filter(|(word, _)| folded.starts_with(word.as_str())).find_map(
            |(word, status)| {
                let mut end = ends.iter().find(|(length, _)| *length == word.len())?.1;
                let is_japanese = word.ends_with(text::is_cjk);
                if is_japanese {
                    let ending =
                        self.words.endings.iter().find(|ending| text[end..].starts_with(ending.as_str()));
                    end += ending.map_or(0, String::len);
                }
                let goes_on =
                    text[end..].starts_with(|c: char| c.is_alphabetic() && text::is_cjk(c) == is_japanese);
                (!goes_on).then_some((*status, end))
            },
        )
    }

    /// The status that a word in a query stands for.
    pub fn status_named(&self, word: &str) -> Option<Status> {
        self.status_at(word).filter(|(_, length)| *length == word.len()).map(|(status, _)| status)
    }

    /// Whether gavel may give a record this word: some say more than the status does.
    pub fn is_writable(&self, word: &str) -> bool {
        !self.words.read_only.iter().any(|barred| plain(word).starts_with(&plain(barred)))
    }

    pub(super) fn mentions_status(&self, text: &str, wanted: &[Status]) -> bool {
        let text = plain(text);
        self.statuses.iter().any(|(word, status)| wanted.contains(status) && text::mentions(&text, word))
    }

    pub(super) fn status_word(&self, status: Status, language: Language) -> &str {
        first_in(self.words.statuses.get(&status), language).unwrap_or(status.title())
    }

    pub(super) fn key_word(&self, key: Key, language: Language) -> &str {
        first_in(self.words.fields.get(&key), language).unwrap_or_default()
    }

    pub(super) fn heading(&self, part: Part, language: Language) -> &str {
        first_in(self.words.sections.get(&part), language).unwrap_or_default()
    }

    /// Whether a heading over the options is for those that were not chosen.
    pub(super) fn means_not_chosen(&self, heading: &str) -> bool {
        let name = bare(heading);
        self.words.not_chosen.iter().any(|word| text::mentions(&name, &plain(word)))
    }

    pub(super) fn key(&self, label: &str) -> Option<Key> {
        if label.len() > 80 { None } else { self.keys.get(&bare(label)).copied() }
    }

    /// What a heading means: a field, or else a section, and whether it is nothing but that name.
    pub(super) fn meaning(&self, heading: &str) -> (Option<Key>, Option<Part>, bool) {
        let name = bare(heading);
        let key = self.keys.get(&name).copied();
        match self.parts.get(&name) {
            None if key.is_none() => (None, self.part_within(&plain(heading)), false),
            part => (key, part.copied(), true),
        }
    }

    /// The earliest phrase wins, and then the longest.
    fn part_within(&self, heading: &str) -> Option<Part> {
        let found = self.parts.iter().filter_map(|(phrase, part)| {
            // `contains` is the fastest of the three, and most phrases fail it.
            if !heading.contains(phrase.as_str()) || !text::mentions(heading, phrase) {
                return None;
            }
            let at = heading.find(phrase.as_str())?;
            Some((at, std::cmp::Reverse(phrase.len()), *part))
        });
        found.min().map(|(_, _, part)| part)
    }
}

fn by_phrase<T: Copy>(lists: &BTreeMap<T, Vec<String>>) -> impl Iterator<Item = (String, T)> {
    lists.iter().flat_map(|(meaning, phrases)| phrases.iter().map(|phrase| (plain(phrase), *meaning)))
}

fn first_in(words: Option<&Vec<String>>, language: Language) -> Option<&str> {
    words?.iter().map(String::as_str).find(|word| Language::of(word) == language)
}

fn plain(text: &str) -> String {
    text::fold(text).replace(['-', '_', '\t'], " ")
}

/// A label without its numbering, emphasis, emoji, and any note or translation that follows it.
fn bare(label: &str) -> String {
    let label = plain(label);
    let label = label.trim_start_matches(|c: char| !c.is_alphabetic());
    let name =
        label.split(['(', '/']).next().unwrap_or_default().trim_end_matches(|c: char| !c.is_alphanumeric());
    if name.contains("  ") { text::one_line(name) } else { name.to_owned() }
}
