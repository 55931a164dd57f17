//! The sentences that state a choice and its alternative, where the folder has no formula for them.

use std::sync::LazyLock;

use regex::Regex;

use super::phrases::{Phrasebook, Phrases};
use super::style::Style;
use crate::text::{self, RecordLanguage, pattern};

/// How a Japanese verb ends.
pub const VERB_ENDINGS: [char; 10] = ['う', 'く', 'ぐ', 'す', 'つ', 'ぬ', 'ぶ', 'む', 'る', 'い'];
pub const ARTICLES: [&str; 4] = ["a", "an", "the", "our"];
pub const PREPOSITIONS: [&str; 10] = ["in", "on", "to", "into", "with", "via", "at", "by", "over", "through"];

/// With one of these, a Japanese reason needs a main clause after it.
pub(super) const JAPANESE_CAUSES: [&str; 3] = ["ため", "ので", "から"];
const CHINESE_DEEDS: [&str; 12] =
    ["使用", "采用", "採用", "改用", "改为", "改為", "引入", "添加", "保持", "保留", "迁移到", "遷移到"];

/// What an option's words are, which decides the sentences that they fit into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worded {
    /// "Fluent Bit" or "A nightly job"
    AsName,
    /// "Object storage", whose capital may not be its own.
    AsThing,
    /// "Keep Jenkins"
    AsDeed,
    Otherwise,
}

impl Phrasebook {
    pub fn worded(&self, option: &str, language: RecordLanguage) -> Worded {
        if option.contains(text::is_east_asian) {
            return match language {
                RecordLanguage::Japanese if with_verb_ending(option).ends_with(VERB_ENDINGS) => {
                    Worded::AsDeed
                }
                RecordLanguage::Japanese => Worded::AsName,
                _ if CHINESE_DEEDS.iter().any(|verb| option.starts_with(verb)) => Worded::AsDeed,
                _ => Worded::Otherwise,
            };
        }
        let mut words = option.split(' ');
        let first = words.next().unwrap_or_default().to_lowercase();
        let is_english = language == RecordLanguage::English;
        if ARTICLES.contains(&first.as_str()) && is_english {
            return Worded::AsName;
        }
        if self.words.determiners.names(&first) || self.words.pronouns.names(&first) || first == "yes" {
            return Worded::Otherwise;
        }
        // "Shard the tests", with a verb that the list lacks.
        let has_object =
            words.clone().next().is_some_and(|second| ARTICLES.contains(&second) || second == "all");
        if self.is_deed(&first) || (has_object && first.chars().all(char::is_alphabetic)) {
            return if is_english { Worded::AsDeed } else { Worded::Otherwise };
        }
        let is_proper = words.all(|word| {
            ["and", "with"].contains(&word) || !word.chars().all(|c| c.is_lowercase() || c == '/')
        });
        let has_owner = is_english && (first.ends_with("'s") || first.ends_with("’s")) && first != "let's";
        if is_proper || has_owner {
            Worded::AsName
        } else if is_english && self.names_a_thing(option) {
            Worded::AsThing
        } else {
            Worded::Otherwise
        }
    }

    /// Whether a few English words are a noun with what describes it, and need no article. In doubt they are not.
    fn names_a_thing(&self, option: &str) -> bool {
        let lower = option.to_lowercase();
        let words: Vec<&str> = lower.split(' ').collect();
        let (first, last) = match words[..] {
            [first, last] | [first, _, last] => (first, last),
            _ => return false,
        };
        let is_grammar = |word: &&str| {
            self.words.verbs.names(word) || self.words.determiners.names(word) || PREPOSITIONS.contains(word)
        };
        let is_plural = self.words.adjectives.names(first) && last.ends_with('s');
        !words.iter().any(is_grammar) && (is_plural || self.words.uncountables.names(last))
    }

    /// Whether a word is an English verb with which an option or a decision may open.
    pub fn is_deed(&self, word: &str) -> bool {
        self.words.deeds.names(word)
    }

    /// "We will use Valkey", in the folder's voice, with no full stop.
    pub(super) fn choice(
        &self,
        option: &str,
        worded: Worded,
        style: &Style,
        language: RecordLanguage,
    ) -> String {
        let Phrases { chosen, uses, will, .. } = self.of(language);
        let deed = match worded {
            Worded::AsName | Worded::AsThing if !uses.is_empty() => with_name(uses, option, style, language),
            Worded::AsDeed => with_verb_ending(option),
            _ => return with_quoted(chosen, option),
        };
        if will.is_empty() {
            return deed;
        }
        match style.voice.as_ref().unwrap_or(will).as_str() {
            "" => text::with_capital(&deed),
            lead => format!("{lead}{}", text::without_capital(&deed)),
        }
    }
}

/// 「Redisを導入」 as 「Redisを導入する」. Any other words stay as they are.
pub(super) fn with_verb_ending(option: &str) -> String {
    static ENDS_IN_DEED: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?:を\p{Han}{0,2}|を.*[でに]|[^ぁ-ゖ][へに])\p{Han}{2}$"));
    if ENDS_IN_DEED.is_match(option) { format!("{option}する") } else { option.to_owned() }
}

/// A reason as the clause that leads to the choice: 「慣れている」 gives 「慣れているため、」. `None` if it fits no such clause.
pub(super) fn japanese_reason(reason: &str) -> Option<String> {
    let reason = reason.trim_end_matches('。');
    let reason = clause_before(reason, &["からです", "ためです", "からだ", "ためだ"]).unwrap_or(reason);
    let ends_in = |endings: &[&str]| endings.iter().any(|ending| reason.ends_with(ending));
    if reason.contains('。')
        || ends_in(&["です", "ます", "でした", "ました", "ましょう", "違い", "扱い", "度合い"])
    {
        return None;
    }
    if ends_in(&JAPANESE_CAUSES) {
        return Some(format!("{reason}、"));
    }
    (reason.ends_with(VERB_ENDINGS) || reason.ends_with('た')).then(|| format!("{reason}ため、"))
}

/// What stands before one of the `endings`, if that can be a sentence: 「合わない」 in 「合わないため」.
pub(super) fn clause_before<'a>(reason: &'a str, endings: &[&str]) -> Option<&'a str> {
    let clause = endings.iter().find_map(|ending| reason.trim_end_matches('。').strip_suffix(ending));
    clause.filter(|clause| clause.ends_with(VERB_ENDINGS))
}

/// `formula` with an option in the place of its `{}`. Inside double quotation marks, the option's own are single.
pub(super) fn with_quoted(formula: &str, option: &str) -> String {
    let is_nested = formula.contains("\"{}\"") && !option.contains('`');
    formula.replacen("{}", &if is_nested { option.replace('"', "'") } else { option.to_owned() }, 1)
}

/// `phrase` with a name in the place of its `{}`.
pub(super) fn with_name(phrase: &str, name: &str, style: &Style, language: RecordLanguage) -> String {
    let is_spaced = style.spaces_latin && language.is_unspaced();
    let name = if is_spaced { set_apart(name) } else { within_sentence(name) };
    phrase.replacen("{}", &name, 1).trim().to_owned()
}

/// A name as it is written inside a sentence, where its article has no capital.
pub fn within_sentence(name: &str) -> String {
    let has_article =
        name.split_once(' ').is_some_and(|(first, _)| ARTICLES.contains(&first.to_lowercase().as_str()));
    if has_article { text::without_capital(name) } else { name.to_owned() }
}

/// A name with a space at each end that is Latin.
fn set_apart(name: &str) -> String {
    let space = |end: Option<char>| if end.is_some_and(|c| c.is_ascii()) { " " } else { "" };
    format!("{}{name}{}", space(name.chars().next()), space(name.chars().next_back()))
}
