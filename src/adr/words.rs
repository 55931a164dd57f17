//! The lists of words in `data/languages/`. `en.yaml` says what each is for.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::Deserialize;
use strum::VariantArray;

use super::implementation::Implementation;
use super::status::Status;
use super::vocabulary::{Key, Part};
use crate::config::{Assets, ProjectConfig};
use crate::error::{Result, refuse};
use crate::message::Message;
use crate::text::RecordLanguage;

/// The words of one language, of a team, or of all of them together.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Words {
    pub(super) statuses: BTreeMap<Status, Vec<String>>,
    pub(super) feminine_ending: Option<String>,
    pub(super) read_only: Vec<String>,
    pub(super) endings: Vec<String>,
    pub(super) lead_ins: Vec<String>,
    pub(super) emoji: BTreeMap<Status, Vec<String>>,
    pub(super) successor_cues: Vec<String>,
    pub(super) successor_openers: Vec<String>,
    pub(super) successor_precedes: Vec<String>,
    pub(super) predecessor_follows: Vec<String>,
    pub(super) predecessor_precedes: Vec<String>,
    pub(super) after_name: BTreeMap<Key, Vec<String>>,
    pub(super) fields: BTreeMap<Key, Vec<String>>,
    pub(super) doubtful_dates: Vec<String>,
    pub(super) sections: BTreeMap<Part, Vec<String>>,
    pub(super) not_chosen: Vec<String>,
    pub(super) progress: BTreeMap<Implementation, Vec<String>>,
    pub(super) phrases: BTreeMap<Phrase, String>,
    pub(super) supersession: SupersessionWords,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SupersessionWords {
    pub(super) before: Vec<String>,
    pub(super) after: Vec<String>,
    pub(super) endings: Vec<String>,
    pub(super) objects: Vec<String>,
    pub(super) doubts: Vec<String>,
    pub(super) parts: Vec<String>,
    pub(super) limits: Vec<String>,
}

/// Something that gavel writes into a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Phrase {
    Successor,
    Predecessor,
    Field,
    Related,
    NotStarted,
    InProgress,
    Done,
    Report,
}

impl Words {
    pub(super) fn file_of(language: RecordLanguage) -> String {
        format!("data/languages/{}.yaml", language.code())
    }

    /// A command may load the vocabulary several times, so a built-in file is parsed only once.
    pub(super) fn of_language(assets: &Assets, language: RecordLanguage) -> Result<Self> {
        const COUNT: usize = RecordLanguage::VARIANTS.len();
        static BUILT_IN: [OnceLock<Option<Words>>; COUNT] = [const { OnceLock::new() }; COUNT];
        let name = Self::file_of(language);
        if let Cow::Borrowed(text) = assets.text(&name)?
            && let Some(words) = BUILT_IN[language as usize].get_or_init(|| yaml_serde::from_str(text).ok())
        {
            return Ok(words.clone());
        }
        assets.yaml(&name)
    }

    /// The words that the project's settings add.
    pub(super) fn of_team(project: &ProjectConfig, english: &Self) -> Result<Self> {
        let mut statuses = BTreeMap::new();
        for (name, words) in &project.status_words {
            let Some(status) = name.parse().ok().filter(|status| english.statuses.contains_key(status))
            else {
                refuse!(config_unknown_status, name);
            };
            statuses.insert(status, trimmed(words));
        }
        Ok(Self {
            statuses,
            fields: by_name("key_words", &project.key_words, &english.fields)?,
            sections: by_name("section_words", &project.section_words, &english.sections)?,
            ..Self::default()
        })
    }

    /// Adds the words that records are read with, after those that it has.
    pub(super) fn add(&mut self, other: Self) {
        add_each(&mut self.statuses, other.statuses);
        add_each(&mut self.emoji, other.emoji);
        add_each(&mut self.after_name, other.after_name);
        add_each(&mut self.fields, other.fields);
        add_each(&mut self.sections, other.sections);
        add_each(&mut self.progress, other.progress);
        self.read_only.extend(other.read_only);
        self.endings.extend(other.endings);
        self.lead_ins.extend(other.lead_ins);
        self.successor_cues.extend(other.successor_cues);
        self.successor_openers.extend(other.successor_openers);
        self.successor_precedes.extend(other.successor_precedes);
        self.predecessor_follows.extend(other.predecessor_follows);
        self.predecessor_precedes.extend(other.predecessor_precedes);
        self.doubtful_dates.extend(other.doubtful_dates);
        self.not_chosen.extend(other.not_chosen);
        self.supersession.add(other.supersession);
    }
}

impl SupersessionWords {
    fn add(&mut self, other: Self) {
        self.before.extend(other.before);
        self.after.extend(other.after);
        self.endings.extend(other.endings);
        self.objects.extend(other.objects);
        self.doubts.extend(other.doubts);
        self.parts.extend(other.parts);
        self.limits.extend(other.limits);
    }
}

fn add_each<T: Ord>(lists: &mut BTreeMap<T, Vec<String>>, more: BTreeMap<T, Vec<String>>) {
    for (meaning, words) in more {
        lists.entry(meaning).or_default().extend(words);
    }
}

/// The lists of a setting, by the one of `known` that each is named for.
fn by_name<T: Copy + Ord + ToString>(
    setting: &str,
    lists: &BTreeMap<String, Vec<String>>,
    known: &BTreeMap<T, Vec<String>>,
) -> Result<BTreeMap<T, Vec<String>>> {
    let mut found = BTreeMap::new();
    for (name, words) in lists {
        let wanted = name.to_lowercase().replace('_', "-");
        let Some(meaning) = known.keys().find(|meaning| meaning.to_string() == wanted) else {
            let names = Message::list(known.keys().map(T::to_string));
            refuse!(config_unknown_word_list, setting, name, names);
        };
        found.insert(*meaning, trimmed(words));
    }
    Ok(found)
}

fn trimmed(words: &[String]) -> Vec<String> {
    words.iter().map(|word| word.trim().to_owned()).filter(|word| !word.is_empty()).collect()
}
