//! `data/templates/phrases.yaml`: the words that tell a layout's parts, and those that gavel writes.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::page::Role;
use crate::adr::vocabulary::Part;
use crate::config::Assets;
use crate::error::Result;
use crate::text::{self, RecordLanguage};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phrasebook {
    pub(super) words: Words,
    languages: BTreeMap<RecordLanguage, Phrases>,
    #[serde(skip)]
    none: Phrases,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Words {
    pub good: WordList,
    pub bad: WordList,
    pub risks: WordList,
    pub questions: WordList,
    pub summary: WordList,
    pub optional: WordList,
    pub determiners: WordList,
    pub pronouns: WordList,
    pub verbs: WordList,
    pub common: WordList,
    pub qualifiers: WordList,
    #[serde(default)]
    pub deeds: WordList,
    #[serde(default)]
    pub adjectives: WordList,
    #[serde(default)]
    pub uncountables: WordList,
    #[serde(default)]
    pub outlook: WordList,
    #[serde(default)]
    pub pointers: WordList,
    #[serde(default)]
    pub standing: WordList,
    #[serde(default)]
    pub hedges: WordList,
    #[serde(default)]
    pub acts: WordList,
    #[serde(default)]
    pub qualities: WordList,
    #[serde(default)]
    pub degrees: WordList,
    #[serde(default)]
    pub traits: WordList,
    #[serde(default)]
    pub weighing: WordList,
    #[serde(default)]
    pub resolves: WordList,
    #[serde(default)]
    pub reports: WordList,
    #[serde(default)]
    pub earlier: WordList,
    #[serde(default)]
    pub limits: WordList,
    #[serde(default)]
    pub connectives: WordList,
    #[serde(default)]
    pub linking: WordList,
    #[serde(default)]
    pub reasons: WordList,
}

#[derive(Debug, Default, Deserialize)]
#[serde(from = "Vec<String>")]
pub(super) struct WordList(Vec<String>);

/// In those that have `{}`, it stands for someone's words. The others are put in front of them.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phrases {
    pub(super) chosen: String,
    /// For an option that is a name.
    #[serde(default)]
    pub(super) uses: String,
    /// What opens that sentence, or one for an option that is a deed.
    #[serde(default)]
    pub(super) will: String,
    /// For the one option that was not taken, where the folder has no section for it.
    #[serde(default)]
    pub(super) also: String,
    /// The same for an option that is a deed.
    #[serde(default)]
    pub(super) also_deed: String,
    /// The same for one that is worded otherwise.
    #[serde(default)]
    pub(super) also_quoted: String,
    /// For that option, where the folder weighs its options in the context.
    #[serde(default)]
    pub(super) one_option: String,
    /// The same for an option that is a deed.
    #[serde(default)]
    pub(super) one_option_deed: String,
    /// For the question, where the folder's records ask none.
    #[serde(default)]
    pub(super) to_decide: String,
    /// What leads from an option to the reason against it.
    #[serde(default)]
    pub(super) but: String,
    /// What completes that reason, if it is a dependent clause.
    #[serde(default)]
    pub(super) passed_over: String,
    /// What opens the first sentence against an option. Without it, arguments are a list with labels.
    #[serde(default)]
    pub(super) however: String,
    /// With `{topic}` and `{option}`, in a language that gavel has no messages in.
    #[serde(default)]
    pub title: String,
    pub(super) because: String,
    pub not_chosen: String,
    pub(super) alternatives: String,
    pub good: String,
    pub bad: String,
    pub(super) downside: String,
    pub risk: String,
    pub(super) question: String,
    pub(super) next: String,
    pub(super) dissent: String,
    pub(super) revisit: String,
    pub(super) see: String,
    /// What follows a figure that has no source.
    pub assumption: String,
    pub(super) created: String,
}

/// What is left of a sentence without the label that it gives itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point<'a> {
    /// "We cannot index it"
    Clause(&'a str),
    /// "One large commit"
    Thing(&'a str),
    /// Nothing that could stand alone.
    Whole,
}

impl Phrasebook {
    pub const FILE: &'static str = "data/templates/phrases.yaml";

    pub fn load(assets: &Assets) -> Result<Self> {
        assets.yaml(Self::FILE)
    }

    /// What a sentence calls itself, as "Con: …" and "The downside is that …" do.
    pub fn label_of<'a>(&self, sentence: &'a str) -> Option<(Role, Point<'a>)> {
        const LINKS: [(&str, bool); 7] = [
            (":", true),
            ("：", true),
            (" is that ", true),
            (" is ", false),
            (" are ", false),
            ("は", false),
            ("是", false),
        ];
        let words = &self.words;
        LINKS.into_iter().find_map(|(link, stands_alone)| {
            let (head, point) = sentence.split_once(link)?;
            let head = head.trim_start_matches(|c: char| !c.is_alphabetic()).split(' ');
            let label = head.skip_while(|word| words.qualifiers.names(word)).collect::<Vec<_>>().join(" ");
            let role = self.role_of_word(&label)?;
            let point = point.trim_start_matches(['*', ' ']);
            let first = point.split(' ').next().filter(|first| !first.is_empty())?;
            let has_subject = words.determiners.names(first);
            let point = match link {
                _ if stands_alone => Point::Clause(point),
                " is " | " are " if self.is_clause(point) => Point::Clause(point),
                " is " | " are " if has_subject => Point::Thing(point),
                _ => Point::Whole,
            };
            Some((role, point))
        })
    }

    /// What a text is the label for, if it is only a label such as "Pros:".
    pub fn role_of_label(&self, text: &str) -> Option<Role> {
        self.role_of_word(text).filter(|_| text.trim_end_matches('*').ends_with([':', '：']))
    }

    /// What a word such as "Pros" or "downside" calls a point.
    fn role_of_word(&self, word: &str) -> Option<Role> {
        let words = &self.words;
        let lists = [
            (&words.good, Role::Benefits),
            (&words.bad, Role::Main(Part::Drawbacks)),
            (&words.risks, Role::Risks),
        ];
        lists.into_iter().find(|(list, _)| list.names(word)).map(|(_, role)| role)
    }

    /// Whether a risk's own words show that it may never come about.
    pub fn is_hedged(&self, risk: &str) -> bool {
        self.words.hedges.is_in(risk)
    }

    /// "It forgets" and "the bill is high" are English clauses, while "no persistence" is not.
    pub(super) fn is_clause(&self, point: &str) -> bool {
        let first = point.split([' ', '\'', '’']).next().unwrap_or_default();
        // In "one more store, and rows are copied", the verb is another clause's.
        let opening = point.split(", and ").next().unwrap_or(point);
        self.words.pronouns.names(first)
            || (self.words.determiners.names(first) && self.words.verbs.is_in(opening))
    }

    /// Whether an English reason can stand without "because". "Of the cost" and "much cheaper" cannot.
    pub(super) fn has_subject_and_verb(&self, reason: &str) -> bool {
        let (first, rest) = reason.split_once(' ').unwrap_or((reason, ""));
        // In "the strategy that it supports", a verb at the end makes no sentence.
        let but_last = rest.rsplit_once(' ').map_or("", |(words, _)| words);
        let has_verb =
            self.words.verbs.is_in(rest) || self.words.outlook.is_in(rest) || self.words.acts.is_in(but_last);
        let is_sentence =
            first.starts_with(char::is_uppercase) && rest.contains(' ') && reason.ends_with('.');
        !first.eq_ignore_ascii_case("of") && (self.is_clause(reason) || has_verb || is_sentence)
    }

    /// Whether a sentence that follows a decision tells what comes of it, and not how things stand.
    pub fn looks_ahead(&self, sentence: &str) -> bool {
        let first = sentence.split([' ', ',', '\'', '’']).next().unwrap_or_default();
        self.words.pointers.names(first) || self.words.outlook.is_in(sentence)
    }

    /// Whether a sentence leans on the one before it, and so makes no item of a list.
    pub fn goes_on(&self, sentence: &str) -> bool {
        let folded = text::fold(sentence);
        let opens_with = |word: &String| folded.starts_with(word) && text::mentions(&folded, word);
        self.words.connectives.0.iter().any(opens_with)
    }

    pub fn gives_reason(&self, sentence: &str) -> bool {
        self.words.reasons.is_in(sentence)
    }

    /// Those of English, or of Japanese.
    pub fn linking_words(&self, language: RecordLanguage) -> Vec<&str> {
        let words = self.words.linking.0.iter().map(String::as_str);
        match language {
            RecordLanguage::English => words.filter(|word| word.is_ascii()).collect(),
            RecordLanguage::Japanese => words.filter(|word| !word.is_ascii()).collect(),
            _ => Vec::new(),
        }
    }

    /// Words, folded and with no spaces, without those that only make a sentence of the others. One in capitals, such
    /// as "US" or the "A" of "plan A", is a name.
    pub fn without_linking_words(&self, words: &str) -> String {
        let linking = &self.words.linking.0;
        let unspaced = linking.iter().filter(|word| !word.is_ascii());
        let words = unspaced.fold(words.to_owned(), |words, word| words.replace(word, " "));
        let is_linking = |(at, word): &(usize, &str)| {
            let is_name = word.chars().all(char::is_uppercase) && (*at > 0 || word.len() > 1);
            !is_name && linking.contains(&text::fold(word))
        };
        let kept = words.split_whitespace().enumerate().filter(|word| !is_linking(word));
        kept.map(|(_, word)| text::fold(word)).collect()
    }

    /// Whether a paragraph is the one that gavel writes above the dissent from a discussion.
    pub fn introduces_dissent(&self, paragraph: &str) -> bool {
        self.languages.values().any(|phrases| phrases.dissent == paragraph)
    }

    pub fn of(&self, language: RecordLanguage) -> &Phrases {
        self.languages.get(&language).or(self.languages.get(&RecordLanguage::Other)).unwrap_or(&self.none)
    }
}

impl From<Vec<String>> for WordList {
    fn from(words: Vec<String>) -> Self {
        Self(words.iter().map(|word| text::fold(word)).collect())
    }
}

impl WordList {
    /// Whether `label` is one of the words, apart from its numbering, emphasis and any note in brackets.
    pub fn names(&self, label: &str) -> bool {
        self.0.contains(&plain_name(label))
    }

    pub fn is_in(&self, prose: &str) -> bool {
        let prose = text::fold(prose);
        self.0.iter().any(|word| text::mentions(&prose, word))
    }
}

/// A heading or a label as it is compared with another.
pub(super) fn plain_name(label: &str) -> String {
    let folded = text::fold(label);
    let name =
        folded.trim_start_matches(|c: char| !c.is_alphabetic()).split(['(', '<']).next().unwrap_or_default();
    text::one_line(name.trim_end_matches(|c: char| !c.is_alphanumeric()))
}
