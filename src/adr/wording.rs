//! Which language a record is in, and so which words gavel writes into it.

use std::collections::BTreeMap;

use foldhash::HashMap;
use strum::VariantArray;

use super::document::{Document, Statement};
use super::edit::cased_like;
use super::restate::StatusStyle;
use super::status::Status;
use super::vocabulary::{Key, Part, Vocabulary, bare, plain};
use super::words::{Phrase, Words};
use crate::text::RecordLanguage;

impl Vocabulary {
    /// A phrase in `language`, or in English where gavel lacks that.
    pub fn phrase(&self, phrase: Phrase, language: RecordLanguage) -> &str {
        self.or_english(language, |words| words.phrases.get(&phrase))
    }

    /// The heading for a section that gavel adds. A language that it lacks has only the team's.
    pub fn heading(&self, part: Part, language: RecordLanguage) -> Option<&str> {
        let own = self.languages.get(&language).and_then(|words| words.sections.get(&part)?.first());
        team_word(self.team.sections.get(&part), language).or(own.map(String::as_str))
    }

    /// The label for a field that gavel adds.
    pub(super) fn key_word(&self, key: Key, language: RecordLanguage) -> &str {
        team_word(self.team.fields.get(&key), language)
            .unwrap_or_else(|| self.or_english(language, |words| words.fields.get(&key)?.first()))
    }

    /// The word for `status`, which agrees in gender with the word `old` whose place it takes.
    fn status_word(&self, status: Status, language: RecordLanguage, old: &str) -> &str {
        self.or_english(language, |words| {
            let choices = words.statuses.get(&status)?;
            let is_feminine = |word: &str| {
                words.feminine_ending.as_ref().is_some_and(|ending| plain(word).ends_with(ending))
            };
            choices.iter().take(2).find(|word| is_feminine(word) == is_feminine(old)).or(choices.first())
        })
    }

    /// Whether it is the very word that gavel writes for `status` where the folder has none of its own.
    pub(super) fn is_stock_word(&self, word: &str, status: Status) -> bool {
        let lists =
            self.languages.values().chain([&self.team]).filter_map(|words| words.statuses.get(&status));
        lists.flat_map(|choices| choices.iter().take(2)).any(|stock| plain(stock) == plain(word))
    }

    fn or_english<'a>(
        &'a self,
        language: RecordLanguage,
        pick: impl Fn(&'a Words) -> Option<&'a String>,
    ) -> &'a str {
        let languages = [language, RecordLanguage::English];
        languages.iter().find_map(|language| pick(self.languages.get(language)?)).map_or("", String::as_str)
    }

    /// The language that has a heading, label or status word. `likely` wins where several have it, or none.
    pub fn language_of(&self, word: &str, likely: RecordLanguage) -> RecordLanguage {
        self.language_of_most(&[word], likely)
    }

    fn language_of_most(&self, names: &[&str], likely: RecordLanguage) -> RecordLanguage {
        let owners = self.owners.get_or_init(|| owners_of_words(&self.languages));
        let known: Vec<&Vec<RecordLanguage>> =
            names.iter().filter_map(|name| owners.get(&bare(name))).collect();
        let votes =
            |language: &RecordLanguage| known.iter().filter(|owners| owners.contains(language)).count();
        let candidates = [likely].into_iter().chain(RecordLanguage::VARIANTS.iter().copied());
        candidates.rev().max_by_key(votes).unwrap_or(likely)
    }
}

fn owners_of_words(languages: &BTreeMap<RecordLanguage, Words>) -> HashMap<String, Vec<RecordLanguage>> {
    let mut owners: HashMap<String, Vec<RecordLanguage>> = HashMap::default();
    for (language, words) in languages {
        let lists = words.statuses.values().chain(words.fields.values()).chain(words.sections.values());
        for word in lists.flatten() {
            owners.entry(plain(word)).or_default().push(*language);
        }
    }
    owners
}

/// The first of a team's words that is in the script of `language`.
fn team_word(words: Option<&Vec<String>>, language: RecordLanguage) -> Option<&str> {
    words?.iter().map(String::as_str).find(|word| is_in_script_of(word, language))
}

fn is_in_script_of(word: &str, language: RecordLanguage) -> bool {
    RecordLanguage::of(word).is_unspaced() == language.is_unspaced()
}

impl Document<'_> {
    /// The language of its prose.
    pub fn language(&self) -> RecordLanguage {
        RecordLanguage::of(&self.masked[self.body..])
    }

    /// The language of its headings and labels. Prose in any language is often written under English ones.
    pub fn layout_language(&self) -> RecordLanguage {
        let prose = self.language();
        let stock = || self.headings.iter().filter(|heading| heading.is_stock);
        let headings = stock().map(|heading| heading.text.clone());
        let labels = self.fields.iter().filter(|field| field.label.start >= self.body);
        let spans = headings.chain(labels.map(|field| field.label.clone()));
        let mut names: Vec<&str> = spans.take(64).map(|span| &self.masked[span]).collect();
        names.sort_unstable();
        names.dedup();
        // A language that gavel lacks shares words such as "Status" and "Kontext" with those that it has.
        let is_english = |name: &&str| self.vocabulary.language_of(name, prose) == RecordLanguage::English;
        let sections = stock().filter(|heading| heading.part.is_some());
        match prose {
            RecordLanguage::Other => {
                let names = sections.map(|heading| &self.masked[heading.text.clone()]);
                if names.filter(is_english).count() > 1 { RecordLanguage::English } else { prose }
            }
            _ => self.vocabulary.language_of_most(&names, prose),
        }
    }

    /// The language of one of its labels or status words.
    pub(super) fn language_of(&self, word: &str) -> RecordLanguage {
        let layout = self.layout_language();
        match self.vocabulary.language_of(word, layout) {
            _ if layout == RecordLanguage::Other => layout,
            language if is_in_script_of(word, language) => language,
            _ => RecordLanguage::of(word),
        }
    }

    /// The word for `status` that fits where `old` stood.
    pub(super) fn word(
        &self,
        status: Status,
        old: Option<&str>,
        at: Option<&Statement>,
        usual: Option<&StatusStyle>,
    ) -> String {
        let vocabulary = self.vocabulary;
        let usual_word = usual.map(|usual| usual.word.as_str());
        let label = at.map(|statement| &self.text[statement.field.label.clone()]);
        let like = old.or(usual_word).or(label);
        let language = like.map_or_else(|| self.layout_language(), |like| self.language_of(like));
        let fits = |word: &&str| {
            vocabulary.status_named(word) == Some(status)
                && vocabulary.is_writable(word)
                && is_in_script_of(word, language)
                && (language == RecordLanguage::Other || vocabulary.language_of(word, language) == language)
        };
        let is_teams =
            |word: &str| vocabulary.team.statuses.values().flatten().any(|own| plain(own) == plain(word));
        let uses_own_words = language == RecordLanguage::Other || like.is_some_and(is_teams);
        let own =
            if uses_own_words { team_word(vocabulary.team.statuses.get(&status), language) } else { None };
        let built_in = || vocabulary.status_word(status, language, like.unwrap_or_default());
        let word = usual_word.filter(fits).or(own).unwrap_or_else(built_in);
        like.map_or_else(|| word.to_owned(), |like| cased_like(word, like))
    }

    /// A status word, and after it the record that replaces this one.
    pub(super) fn status_phrase(&self, word: &str, successor: Option<&str>) -> String {
        let Some(successor) = successor else { return word.to_owned() };
        let language = self.vocabulary.language_of(word, self.language_of(word));
        let phrase = match language {
            RecordLanguage::Other => " ({record})",
            language => self.vocabulary.phrase(Phrase::Successor, language),
        };
        format!("{word}{}", phrase.replace("{record}", successor))
    }

    /// The label for a field that gavel adds beside the one that is labelled `like`.
    pub(super) fn label_like(&self, key: Key, like: &str) -> String {
        cased_like(self.vocabulary.key_word(key, self.language_of(like)), like)
    }

    /// `Key: value`, with the punctuation of the key's language.
    pub(super) fn field_line(&self, key: &str, value: &str) -> String {
        let phrase = self.vocabulary.phrase(Phrase::Field, self.language_of(key));
        phrase.replace("{key}", key).replace("{value}", value)
    }

    /// A line such as `Supersedes ADR-2`, which goes below the status.
    pub(super) fn link_line(&self, key: &str, record: &str) -> String {
        match self.language_of(key) {
            RecordLanguage::Other => self.field_line(key, record),
            language => {
                let phrase = self.vocabulary.phrase(Phrase::Predecessor, language);
                phrase.replace("{key}", key).replace("{record}", record)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adr::{Citation, Name};
    use crate::config::{Assets, ProjectConfig};

    fn vocabulary(settings: &str) -> Vocabulary {
        let project = ProjectConfig::parse(settings, "x", &mut Vec::new()).unwrap();
        Vocabulary::load(&Assets::default(), &project).unwrap()
    }

    fn record(headings: [&str; 3], status: &str, prose: &str) -> String {
        let [state, context, decision] = headings;
        format!(
            "# 7. Redis\n\n## {state}\n\n{status}\n\n## {context}\n\n{prose}\n\n## {decision}\n\n{prose}\n"
        )
    }

    fn cited() -> Citation {
        Citation { name: "ADR-0009".into(), link: "[ADR-0009](0009-b.md)".into() }
    }

    #[test]
    fn every_language_has_all_that_gavel_writes() {
        let vocabulary = vocabulary("");
        let english = &vocabulary.languages[&RecordLanguage::English];
        for (language, words) in &vocabulary.languages {
            assert!(words.statuses.keys().eq(english.statuses.keys()), "{language}");
            assert!(words.fields.keys().eq(english.fields.keys()), "{language}");
            assert!(words.sections.keys().eq(english.sections.keys()), "{language}");
            assert!(words.phrases.keys().eq(Phrase::VARIANTS), "{language}");
        }
    }

    #[test]
    fn no_word_has_two_meanings() {
        fn check<'a, T: Copy + PartialEq + std::fmt::Debug + 'a>(
            lists: impl IntoIterator<Item = (&'a T, &'a Vec<String>)>,
        ) {
            let mut meanings = BTreeMap::new();
            for (meaning, words) in lists {
                for word in words {
                    assert_eq!(*meanings.entry(plain(word)).or_insert(*meaning), *meaning, "{word}");
                }
            }
        }
        let all = vocabulary("").words.clone();
        check(&all.statuses);
        check(&all.fields);
        check(&all.sections);
    }

    #[test]
    fn what_gavel_writes_in_each_language_is_read_back() {
        let vocabulary = vocabulary("");
        for (&language, words) in &vocabulary.languages {
            let headings = [
                vocabulary.key_word(Key::Status, language),
                vocabulary.heading(Part::Context, language).unwrap(),
                vocabulary.heading(Part::Decision, language).unwrap(),
            ];
            let text = record(headings, &words.statuses[&Status::Proposed][0], "");
            let document = Document::parse(&text, &vocabulary);
            let facts =
                |text: &str| Document::parse(text, &vocabulary).facts(&Name::of("0007-a.md")).unwrap();
            assert_eq!(document.layout_language(), language);

            let accepted = document.with_status(Status::Accepted, None, None);
            assert!(accepted.contains(&words.statuses[&Status::Accepted][0]), "{accepted}");
            let old = document.with_status(Status::Superseded, Some(&cited()), None);
            let read = facts(&old);
            assert_eq!(
                (read.status, read.superseded_by.len(), read.supersedes.len()),
                (Status::Superseded, 1, 0),
                "{old}"
            );
            let new = document.with_predecessor(&cited());
            let read = facts(&new);
            assert_eq!(
                (read.status, read.superseded_by.len(), read.supersedes.len()),
                (Status::Proposed, 0, 1),
                "{new}"
            );
        }
    }

    #[test]
    fn a_new_word_is_in_the_language_and_gender_of_the_old() {
        let vocabulary = vocabulary("");
        for (headings, old, new) in [
            (["Stato", "Contesto", "Decisione"], "Proposta", "Accettata"),
            (["Status", "Contexto", "Decisão"], "Proposta", "Aceita"),
            (["Statut", "Contexte", "Décision"], "Proposée", "Acceptée"),
            (["Statut", "Contexte", "Décision"], "proposed", "accepted"),
            (["状态", "背景", "决策"], "提案", "已接受"),
            (["ステータス", "背景", "決定"], "提案", "採用"),
        ] {
            let text = record(headings, old, "");
            let accepted = Document::parse(&text, &vocabulary).with_status(Status::Accepted, None, None);
            assert_eq!(accepted, record(headings, new, ""));
        }
    }

    #[test]
    fn a_language_that_gavel_lacks_has_only_the_words_of_the_team() {
        let text = record(["Статус", "Контекст", "Решение"], "Предложено", "Мы храним сессии в Redis.");
        let built_in = vocabulary("");
        let document = Document::parse(&text, &built_in);
        assert_eq!(document.with_status(Status::Accepted, None, None).matches("\n## ").count(), 3);
        assert_eq!(document.with_section(Part::Consequences, "Быстро.").matches("\n#").count(), 3);

        let team = vocabulary(
            "status_words: {proposed: [Предложено], accepted: [Принято]}\nkey_words: {status: [Статус]}\n\
             section_words: {decision: [Решение], consequences: [Последствия]}",
        );
        let document = Document::parse(&text, &team);
        assert_eq!(document.decision(), "Мы храним сессии в Redis.");
        assert_eq!(document.with_status(Status::Accepted, None, None), text.replace("Предложено", "Принято"));
        assert!(
            document.with_section(Part::Consequences, "Быстро.").ends_with("## Последствия\n\nБыстро.\n")
        );
    }

    #[test]
    fn a_list_of_words_for_nothing_is_refused() {
        for settings in ["key_words: {when: [Дата]}", "section_words: {verdict: [Решение]}"] {
            let project = ProjectConfig::parse(settings, "x", &mut Vec::new()).unwrap();
            assert!(Vocabulary::load(&Assets::default(), &project).is_err(), "{settings}");
        }
    }
}
