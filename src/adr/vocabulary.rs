//! The words that name statuses, fields and sections.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::{LazyLock, OnceLock};

use aho_corasick::AhoCorasick;
use foldhash::HashMap;
use serde::Deserialize;
use strum::VariantArray;

use super::status::Status;
use super::words::Words;
use crate::config::{Assets, ProjectConfig};
use crate::error::Result;
use crate::text::{self, RecordLanguage};

/// A piece of metadata.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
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
    ReviewBy,
    Supersedes,
    SupersededBy,
    Amends,
    AmendedBy,
    Metadata,
}

/// What a section is for, in the order that a record has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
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

const SHARED_FILE: &str = "data/vocabulary.yaml";

/// Parsing these takes longer than listing a hundred records from the index, so it waits until one is needed.
static BUILT_IN: LazyLock<WordTables> =
    LazyLock::new(|| WordTables::load(&Assets::default(), &ProjectConfig::default()).unwrap_or_default());

#[derive(Debug)]
pub struct Vocabulary {
    /// Where the user or the project has changed the built-in words.
    changed: Option<WordTables>,
    /// The text of those changes.
    changes: String,
}

#[derive(Debug, Default)]
pub struct WordTables {
    /// Those of the team and of every language. Any record is read with all of them.
    pub(super) words: Words,
    pub(super) team: Words,
    pub(super) languages: BTreeMap<RecordLanguage, Words>,
    /// By first character, and then longest first, so that 承認待ち is tried before 承認.
    statuses: HashMap<char, Vec<(String, Status)>>,
    keys: HashMap<String, Key>,
    parts: HashMap<String, Part>,
    /// Finds the phrases of `parts` within a heading. Made when the first heading needs it.
    part_finder: OnceLock<Option<(AhoCorasick, Vec<String>)>>,
    /// The languages that have each status word, label and heading. Made when gavel first writes one.
    pub(super) owners: OnceLock<HashMap<String, Vec<RecordLanguage>>>,
}

impl Deref for Vocabulary {
    type Target = WordTables;

    fn deref(&self) -> &WordTables {
        self.changed.as_ref().unwrap_or_else(|| &BUILT_IN)
    }
}

impl WordTables {
    fn load(assets: &Assets, project: &ProjectConfig) -> Result<Self> {
        let read = |language| Ok((language, Words::of_language(assets, language)?));
        let languages: BTreeMap<RecordLanguage, Words> =
            known_languages().map(read).collect::<Result<_>>()?;
        let team = Words::of_team(project, &languages[&RecordLanguage::English])?;
        let shared: Words = assets.yaml(SHARED_FILE)?;
        let in_order: Vec<&Words> = [&team, &shared].into_iter().chain(languages.values()).collect();

        let mut words = Words::default();
        let mut statuses: HashMap<char, Vec<(String, Status)>> = HashMap::default();
        for each in &in_order {
            words.add((*each).clone());
            for (word, status) in by_phrase(&each.statuses) {
                let Some(first) = word.chars().next() else { continue };
                statuses.entry(first).or_default().push((word, status));
            }
        }
        for alike in statuses.values_mut() {
            alike.sort_by_key(|(word, _)| std::cmp::Reverse(word.len()));
        }
        // Of two entries for one phrase, a map keeps the later.
        let keys = in_order.iter().rev().flat_map(|each| by_phrase(&each.fields)).collect();
        let parts = in_order.iter().rev().flat_map(|each| by_phrase(&each.sections)).collect();
        Ok(Self {
            words,
            team,
            languages,
            statuses,
            keys,
            parts,
            part_finder: OnceLock::new(),
            owners: OnceLock::new(),
        })
    }
}

impl Vocabulary {
    /// The words that `project` adds win over the built-in ones.
    pub fn load(assets: &Assets, project: &ProjectConfig) -> Result<Self> {
        let mut changes = String::new();
        for file in known_languages().map(Words::file_of).chain([SHARED_FILE.to_owned()]) {
            if let Some(text) = assets.own_text(&file)? {
                changes += &format!("{file}\0{text}\0");
            }
        }
        let added = [&project.status_words, &project.key_words, &project.section_words];
        if added.iter().any(|lists| !lists.is_empty()) {
            changes += &format!("{added:?}");
        }
        let changed = if changes.is_empty() { None } else { Some(WordTables::load(assets, project)?) };
        Ok(Self { changed, changes })
    }

    /// Changes whenever one build of gavel could read the same text differently.
    pub fn fingerprint(&self) -> &str {
        &self.changes
    }

    /// The status word that `text` starts with, and its length in bytes.
    pub(super) fn status_at(&self, text: &str) -> Option<(Status, usize)> {
        let fold_onto = |folded: &mut String, c: char| match c {
            '-' | '_' | '\n' => folded.push(' '),
            '’' => folded.push('\''),
            c if c.is_ascii() => folded.push(c.to_ascii_lowercase()),
            c => *folded += &plain(c.encode_utf8(&mut [0; 4])),
        };
        let mut folded = String::new();
        fold_onto(&mut folded, text.chars().next()?);
        let alike = self.statuses.get(&folded.chars().next()?)?;
        folded.clear();
        let mut ends = Vec::new();
        for (at, c) in text.char_indices().take(32) {
            fold_onto(&mut folded, c);
            ends.push((folded.len(), at + c.len_utf8()));
        }
        alike.iter().filter(|(word, _)| folded.starts_with(word.as_str())).find_map(|(word, status)| {
            let mut end = ends.iter().find(|(length, _)| *length == word.len())?.1;
            let takes_endings = word.ends_with(text::is_east_asian);
            if takes_endings {
                let ending =
                    self.words.endings.iter().find(|ending| text[end..].starts_with(ending.as_str()));
                end += ending.map_or(0, String::len);
            }
            let goes_on = text[end..]
                .starts_with(|c: char| c.is_alphabetic() && text::is_east_asian(c) == takes_endings);
            (!goes_on).then_some((*status, end))
        })
    }

    /// The status that a word in a query stands for.
    pub fn status_named(&self, word: &str) -> Option<Status> {
        self.status_at(word).filter(|(_, length)| *length == word.len()).map(|(status, _)| status)
    }

    /// The status that a line states, as "Superseded by ADR-2" does.
    pub fn status_in(&self, line: &str) -> Option<Status> {
        super::statement::read(line.trim(), self).map(|reading| reading.status)
    }

    /// The word for `status` where a page lists the statuses to choose from: "Status: Open / Approved".
    pub fn word_in_menu<'a>(&self, page: &'a str, status: Status) -> Option<&'a str> {
        let values = page.lines().filter_map(|line| line.rsplit([':', '：']).next());
        let menus = values.filter(|value| super::statement::is_menu(value, self));
        let items = menus.flat_map(|menu| menu.split(['|', '/', '／', ',', '、']));
        let mut words = items.map(|item| item.trim_matches(|c: char| !c.is_alphanumeric()));
        words.find(|word| self.status_named(word) == Some(status) && self.is_writable(word))
    }

    /// Whether gavel may give a record this word: some say more than the status does.
    pub fn is_writable(&self, word: &str) -> bool {
        let word = plain(word);
        !self.words.read_only.iter().any(|barred| word.starts_with(&plain(barred)))
    }

    pub(super) fn mentions_status(&self, text: &str, wanted: &[Status]) -> bool {
        let text = plain(text);
        self.statuses
            .values()
            .flatten()
            .any(|(word, status)| wanted.contains(status) && text::mentions(&text, word))
    }

    /// Whether a heading over the options is for those that were not chosen.
    pub(super) fn means_not_chosen(&self, heading: &str) -> bool {
        let name = bare(heading);
        self.words.not_chosen.iter().any(|word| text::mentions(&name, &plain(word)))
    }

    pub(super) fn key(&self, label: &str) -> Option<Key> {
        if label.len() > 80 { None } else { look_up(&self.keys, &bare(label)) }
    }

    /// What a heading means: a field, or else a section, and whether it is nothing but that name.
    pub(super) fn meaning(&self, heading: &str) -> (Option<Key>, Option<Part>, bool) {
        let name = bare(heading);
        let key = look_up(&self.keys, &name);
        match look_up(&self.parts, &name) {
            None if key.is_none() => (None, self.part_within(&plain(heading)), false),
            part => (key, part, true),
        }
    }

    /// The earliest phrase wins, and then the longest.
    fn part_within(&self, heading: &str) -> Option<Part> {
        let make = || {
            let phrases: Vec<String> = self.parts.keys().cloned().collect();
            Some((AhoCorasick::new(&phrases).ok()?, phrases))
        };
        let (finder, phrases) = self.part_finder.get_or_init(make).as_ref()?;
        let found = finder.find_overlapping_iter(heading).take(200).filter_map(|found| {
            let phrase = &phrases[found.pattern()];
            let part = self.parts.get(phrase)?;
            text::mentions(heading, phrase).then_some((found.start(), std::cmp::Reverse(phrase.len()), *part))
        });
        found.min().map(|(_, _, part)| part)
    }
}

fn known_languages() -> impl Iterator<Item = RecordLanguage> {
    RecordLanguage::VARIANTS.iter().copied().filter(|language| *language != RecordLanguage::Other)
}

fn by_phrase<T: Copy>(lists: &BTreeMap<T, Vec<String>>) -> impl Iterator<Item = (String, T)> {
    lists.iter().flat_map(|(meaning, phrases)| phrases.iter().map(|phrase| (plain(phrase), *meaning)))
}

/// What a name means, also where it is given in two languages: "状态 Status".
fn look_up<T: Copy + PartialEq>(meanings: &HashMap<String, T>, name: &str) -> Option<T> {
    if let Some(meaning) = meanings.get(name) {
        return Some(*meaning);
    }
    if name.is_ascii() {
        return None;
    }
    name.match_indices(' ').take(4).find_map(|(at, _)| {
        let meaning = meanings.get(&name[..at])?;
        (meanings.get(name[at..].trim_start_matches([' ', '|', '·']))? == meaning).then_some(*meaning)
    })
}

pub(super) fn plain(text: &str) -> String {
    text::fold(text).replace(['-', '_', '\t'], " ").replace('’', "'")
}

/// A label without its numbering, emphasis, emoji, and any note or translation that follows it.
pub(super) fn bare(label: &str) -> String {
    let label = plain(label);
    let label = label.trim_start_matches(|c: char| !c.is_alphabetic());
    let name =
        label.split(['(', '/']).next().unwrap_or_default().trim_end_matches(|c: char| !c.is_alphanumeric());
    if name.contains("  ") { text::one_line(name) } else { name.to_owned() }
}
