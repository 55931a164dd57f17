//! Whether a word has its capital as a name, or only because it opens a sentence.

use super::Layout;
use super::choice::{ARTICLES, PREPOSITIONS, Worded};
use super::content::Content;
use super::phrases::Phrasebook;
use crate::text;

/// The forms that a word of the phrasebook may take.
const ENDINGS: [&str; 9] = ["", "s", "es", "d", "ed", "r", "er", "ing", "ly"];
/// Hardly any product's name ends so.
const ORDINARY_ENDINGS: [&str; 10] =
    ["tion", "tions", "sion", "ment", "ness", "ally", "ely", "izes", "ises", "ifies"];

impl Layout<'_> {
    /// `words` as they go on after "because". In doubt they stay as they were written.
    pub(super) fn within_sentence(&self, words: &str, content: &Content) -> String {
        let first = first_word(words);
        let mut letters = first.chars();
        let is_capitalised =
            letters.next().is_some_and(char::is_uppercase) && letters.all(char::is_lowercase);
        if is_capitalised && self.opens_with_ordinary_word(words, content) {
            return format!("{}{}", first.to_lowercase(), &words[first.len()..]);
        }
        words.to_owned()
    }

    /// For an English option that needs no article: "Piped as a binary", "Registered modules" or "One file per call".
    pub(super) fn worded_by_use(&self, option: &str, content: &Content) -> Worded {
        let lists = &self.phrasebook.words;
        let words: Vec<&str> = option.split(' ').collect();
        let joins = |word: &&str| PREPOSITIONS.contains(word) || ["as", "for", "per", "using"].contains(word);
        let head = words.split(joins).next().unwrap_or_default();
        let has_verb = words.iter().any(|word| lists.verbs.names(word) || lists.pronouns.names(word));
        let is_plural = |word: &str| word.ends_with('s') && !word.ends_with("ss") && !lists.acts.names(word);
        let describes =
            |word: &str| word.ends_with("ed") || word.ends_with("able") || lists.adjectives.names(word);
        match head {
            _ if has_verb => Worded::Otherwise,
            [name]
                if uses_within_sentences(&content.all_prose(), name) > 0
                    && name.starts_with(char::is_uppercase) =>
            {
                Worded::AsName
            }
            [first, .., last] if first.starts_with('`') && is_plural(last) => Worded::AsName,
            [first, .., last] if describes(first) && is_plural(last) => Worded::AsThing,
            [first, _] if first.eq_ignore_ascii_case("one") => Worded::AsThing,
            _ => Worded::Otherwise,
        }
    }

    /// `words` as they open a sentence. A name such as "pnpm" keeps its spelling.
    pub(super) fn opening_sentence(&self, words: &str, content: &Content) -> String {
        let first = first_word(words);
        let is_an_option = content.options.iter().any(|option| option.name == first);
        if is_an_option { words.to_owned() } else { self.phrasebook.opening(words) }
    }

    /// `words` as they follow a label such as "Con: ", in the letter case that the person typed their points in.
    pub(super) fn after_label(&self, words: &str, content: &Content) -> String {
        let is_typed_in_lower_case = |point: &str| content.as_typed.contains(&text::without_capital(point));
        let mut points = content.options.iter().flat_map(|option| option.pros.iter().chain(&option.cons));
        match points.next() {
            Some(first) if !is_typed_in_lower_case(first) => self.opening_sentence(words, content),
            _ if is_typed_in_lower_case(words) => text::without_capital(words),
            Some(_) => self.within_sentence(words, content),
            None => words.to_owned(),
        }
    }

    fn opens_with_ordinary_word(&self, words: &str, content: &Content) -> bool {
        let word = first_word(words);
        let lists = &self.phrasebook.words;
        let lower = word.to_lowercase();
        if lists.determiners.names(&lower) || lists.pronouns.names(&lower) {
            return true;
        }
        let said = content.all_prose();
        let is_an_option = content.options.iter().any(|option| {
            option.name.split(' ').next() == Some(word)
                && option.name.split(' ').all(|part| !part.starts_with(char::is_lowercase))
        });
        if is_an_option || uses_within_sentences(&said, word) > 0 {
            return false;
        }
        let texts = || self.records.iter().map(|record| record.prose()).chain([said.as_str()]);
        let uses = |word: &str| texts().map(|text| uses_within_sentences(text, word)).sum::<usize>();
        // "Retrieves the position", with a verb that the phrasebook lacks.
        let next_word = words[word.len()..].strip_prefix(' ').and_then(|rest| rest.split(' ').next());
        let is_verb = word.ends_with('s') && next_word.is_some_and(|next| ARTICLES.contains(&next));
        self.phrasebook.is_listed(&lower)
            || (is_verb && uses(word) == 0)
            || text::mentions(&content.as_typed, &lower)
            || uses(&lower) > uses(word)
            || (uses(word) == 0 && ORDINARY_ENDINGS.iter().any(|ending| lower.ends_with(ending)))
    }
}

impl Phrasebook {
    /// `words` with a capital, unless they may open with a name such as "pnpm".
    pub fn opening(&self, words: &str) -> String {
        let first = first_word(words);
        let has_ordinary_ending = first.ends_with("ing")
            || (first.ends_with("ed") && first.len() > "embed".len())
            || ORDINARY_ENDINGS.iter().any(|ending| first.ends_with(ending));
        if first.chars().all(char::is_lowercase) && (self.is_listed(first) || has_ordinary_ending) {
            text::with_capital(words)
        } else {
            words.to_owned()
        }
    }

    /// Whether a word in lower case is one of the phrasebook's, in any of its forms.
    fn is_listed(&self, word: &str) -> bool {
        let lists = &self.words;
        let is_common =
            |ending: &&str| word.strip_suffix(*ending).is_some_and(|stem| lists.common.names(stem));
        let plain_lists = [
            &lists.determiners,
            &lists.pronouns,
            &lists.adjectives,
            &lists.acts,
            &lists.degrees,
            &lists.deeds,
        ];
        plain_lists.iter().any(|list| list.names(word))
            || self.is_quality(word)
            || ENDINGS.iter().any(is_common)
            || word.strip_suffix('s').is_some_and(|stem| lists.deeds.names(stem))
    }
}

fn first_word(words: &str) -> &str {
    words.split([' ', '-', ',', '\'', '’']).next().unwrap_or_default()
}

/// How often `word`, in just this letter case, follows another that is in lower case.
fn uses_within_sentences(text: &str, word: &str) -> usize {
    let is_use = |(at, _): &(usize, &str)| {
        let before = text[..*at].strip_suffix(' ').and_then(|before| before.rsplit([' ', '\n']).next());
        let follows_word = before.is_some_and(|before| {
            before.ends_with(char::is_alphabetic) && !matches!(before, "because" | "Because")
        });
        follows_word && !text[at + word.len()..].starts_with(char::is_alphanumeric)
    };
    text.match_indices(word).filter(is_use).count()
}
