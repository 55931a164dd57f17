//! The words by which a question finds a text, whatever their inflection.

use std::borrow::Cow;
use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};
use frostem::{Algorithm, Stemmer};
use regex::Regex;

use super::words::{fold, is_cjk};

/// In bytes. A longer run of letters is a hash or an encoded file.
const LONGEST_WORD: usize = 48;
/// The weight of a word that any question may have, such as "use".
const VAGUE: f64 = 0.3;
/// The weight of one ideograph, which is as often part of another word.
const IDEOGRAPH: f64 = 0.7;
/// The weight of "pr" where the question says "pull request".
const INITIALS: f64 = 0.5;
/// The fewest letters of a word that may be short for another, as "auth" is.
const SHORTEST_CLIPPED: usize = 4;
/// The fewest letters of a stem that a longer word may stand for. "graphql" does not stand for "graph".
const SHORTEST_EXTENDED: usize = 6;

static FILLER_WORDS: LazyLock<HashSet<&str>> =
    LazyLock::new(|| include_str!("../../data/why/filler.txt").split_whitespace().collect());
static VAGUE_WORDS: LazyLock<HashSet<Cow<'static, str>>> =
    LazyLock::new(|| include_str!("../../data/why/vague.txt").split_whitespace().map(stem).collect());
static IDIOMS: LazyLock<Regex> = LazyLock::new(|| super::pattern(include_str!("../../data/why/idioms.txt")));

#[derive(Clone, Copy, PartialEq)]
enum Script {
    /// Letters and digits, with spaces between words.
    Spaced,
    Ideographs,
    Katakana,
    /// Punctuation, and hiragana, which is mostly grammar and inflection.
    Other,
}

impl Script {
    fn of(c: char) -> Self {
        match c {
            'ぁ'..='ゟ' => Self::Other,
            'ァ'..='ヺ' | 'ー' => Self::Katakana,
            _ if is_cjk(c) => Self::Ideographs,
            _ if c.is_alphanumeric() => Self::Spaced,
            _ => Self::Other,
        }
    }
}

/// The stretches of one script.
fn runs(text: &str) -> impl Iterator<Item = (Script, &str)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let script = Script::of(rest.chars().next()?);
        let (run, after) = rest.split_at(rest.find(|c| Script::of(c) != script).unwrap_or(rest.len()));
        rest = after;
        Some((script, run))
    })
}

/// Every stretch of `length` characters.
fn windows(run: &str, length: usize) -> impl Iterator<Item = &str> {
    let bounds = || run.char_indices().map(|(at, _)| at).chain([run.len()]);
    bounds().zip(bounds().skip(length)).map(|(start, end)| &run[start..end])
}

/// Calls `each` with the keywords of folded text, as they are written. Japanese is taken in pairs of
/// characters, which needs no dictionary.
pub fn keywords<'a>(folded: &'a str, mut each: impl FnMut(&'a str)) {
    let mut unless_filler = |word: &'a str| {
        if word.len() <= LONGEST_WORD && !FILLER_WORDS.contains(word) {
            each(word);
        }
    };
    for (script, run) in runs(folded) {
        match script {
            Script::Spaced => unless_filler(run),
            Script::Ideographs => windows(run, 2).chain(windows(run, 1)).for_each(&mut unless_filler),
            // サーバー and サーバ are one word.
            Script::Katakana => windows(run.trim_end_matches('ー'), 2).for_each(&mut unless_filler),
            Script::Other => {}
        }
    }
}

/// A keyword without its inflection.
pub fn stem(keyword: &str) -> Cow<'_, str> {
    if keyword.is_ascii() { Stemmer::new(Algorithm::English).stem(keyword) } else { keyword.into() }
}

/// How often each stem occurs among `keywords`.
pub fn count_stems(keywords: &[&str]) -> HashMap<String, u32> {
    let mut written: HashMap<&str, u32> = HashMap::default();
    keywords.iter().for_each(|keyword| *written.entry(keyword).or_default() += 1);
    let mut stems: HashMap<String, u32> = HashMap::default();
    for (keyword, count) in written {
        *stems.entry(stem(keyword).into_owned()).or_default() += count;
    }
    stems
}

/// How often each stem occurs in a text.
pub fn stems(text: &str) -> HashMap<String, u32> {
    let folded = fold(text);
    let mut found = Vec::new();
    keywords(&folded, |keyword| found.push(keyword));
    count_stems(&found)
}

/// Whether any question may have this stem, whatever it is about.
pub fn is_vague(stem: &str) -> bool {
    VAGUE_WORDS.contains(stem)
}

/// How much a stem says of a subject, from 0 to 1, before anything is known of the records.
pub fn specificity(stem: &str) -> f64 {
    if is_vague(stem) {
        VAGUE
    } else if stem.chars().count() == 1 && !stem.is_ascii() {
        IDEOGRAPH
    } else {
        1.0
    }
}

/// The stems of a question with their weights, and those of other ways to write its words: "login" for
/// "log in", and "pr" for "pull request".
pub fn question_stems(question: &str) -> HashMap<String, f64> {
    let mut weights: HashMap<String, f64> = HashMap::default();
    let mut add = |keyword: &str, weight: f64| {
        let stem = stem(keyword);
        let weight = weight * specificity(&stem);
        let known = weights.entry(stem.into_owned()).or_default();
        *known = known.max(weight);
    };
    let folded = fold(question);
    for (script, run) in runs(&folded) {
        // A long word in katakana has many pairs, and is still one word.
        let pairs = if script == Script::Katakana { windows(run, 2).count().max(1) } else { 1 };
        keywords(run, |keyword| add(keyword, (pairs as f64).sqrt().recip()));
    }
    let words: Vec<&str> = runs(&folded).map(|(_, run)| run).filter(|run| is_english(run)).collect();
    let is_keyword = |word: &&str| !FILLER_WORDS.contains(word);
    for pair in words.windows(2).filter(|pair| is_keyword(&pair[0]) && pair[1].len() > 1) {
        add(&pair.concat(), 1.0);
    }
    for phrase in words.windows(2).chain(words.windows(3)).filter(|phrase| phrase.iter().all(is_keyword)) {
        add(&phrase.iter().map(|word| &word[..1]).collect::<String>(), INITIALS);
    }
    weights
}

/// A question without phrases such as "rule out", whose words say nothing of its subject.
pub fn without_idioms(question: &str) -> Cow<'_, str> {
    IDIOMS.replace_all(question, " ")
}

/// Whether a word may be short for another, as "postgres" is for "postgresql".
pub fn may_be_clipped(word: &str) -> bool {
    word.len() >= SHORTEST_CLIPPED && is_english(word)
}

/// The stems that a word may be a longer form of: "postgresql" has "postgr", the stem of "postgres".
pub fn shorter_forms(word: &str) -> impl Iterator<Item = &str> {
    (SHORTEST_EXTENDED..word.len()).filter_map(move |length| word.get(..length))
}

/// The stems that `table` gives as near to this one in meaning, each with a cosine.
pub fn related<'a>(table: &'a str, stem: &str) -> impl Iterator<Item = (&'a str, f64)> + use<'a> {
    let start = memchr::memmem::find(table.as_bytes(), format!("\n{stem} ").as_bytes());
    let line = start.and_then(|start| table[start + 1..].lines().next()).unwrap_or_default();
    line.split(' ').filter_map(|entry| {
        let (stem, hundredths) = entry.split_once(':')?;
        Some((stem, f64::from(hundredths.parse::<u8>().ok()?) / 100.0))
    })
}

fn is_english(run: &str) -> bool {
    run.bytes().all(|byte| byte.is_ascii_alphabetic())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted(text: &str) -> Vec<String> {
        let mut found: Vec<String> = stems(text).into_keys().collect();
        found.sort();
        found
    }

    #[test]
    fn filler_and_inflection_make_no_difference() {
        assert_eq!(sorted("Why don't we retry the failed Webhooks?"), sorted("webhook fails, retrying"));
        assert_eq!(sorted("なぜサーバーを分けたのですか？"), sorted("サーバは分ける"));
        assert!(sorted("Why is it so? なぜですか").is_empty());
    }

    #[test]
    fn a_question_has_other_spellings_of_its_words() {
        let weights = question_stems("Who can roll back a pull request that we use?");
        assert_eq!([weights["rollback"], weights["pr"], weights["use"]], [1.0, INITIALS, VAGUE]);
    }
}
