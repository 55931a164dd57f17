//! Tells a person's name from a label such as "Decision:" and from the start of a sentence.

use std::sync::LazyLock;

use regex::Regex;

use crate::text::{self, Terms};

const MOST_WORDS: usize = 5;
/// In characters.
const LONGEST_NAME: usize = 48;
const LONGEST_UNSPACED_NAME: usize = 12;
const PARTICLES: [&str; 12] = ["van", "von", "de", "der", "den", "da", "di", "del", "la", "le", "bin", "al"];

static LABEL: LazyLock<Regex> =
    LazyLock::new(|| text::pattern(include_str!("../../../data/meeting/labels.txt")));

pub(super) fn is_name(written: &str) -> bool {
    // What Zoom and Teams add: "(she/her)", "(Guest)", 「（営業部）」.
    let name = written.split(['(', '（']).next().unwrap_or_default().trim();
    let words: Vec<&str> = name.split_whitespace().collect();
    let is_sentence = name
        .contains(['?', '!', '。', '、', '？', '！', ':', '：', '"', '「', '#', '=', '`', 'を'])
        || (name.ends_with('.') && words.last().is_some_and(|last| last.len() > 3));
    if is_sentence
        || !name.contains(char::is_alphabetic)
        || name.starts_with(char::is_numeric)
        || name.starts_with(|c: char| !c.is_alphanumeric() && !matches!(c, '@' | '['))
        || written.chars().count() > LONGEST_NAME
        || words.len() > MOST_WORDS
        || LABEL.is_match(&text::fold(name))
    {
        return false;
    }
    if name.contains(text::is_cjk) {
        let has_grammar = ["は", "が", "です", "ます", "について"].iter().any(|grammar| {
            name.split_once(grammar)
                .is_some_and(|(before, _)| before.ends_with(|c| !('ぁ'..='ゖ').contains(&c)))
        });
        // As in 「手順書の更新　担当：鈴木」.
        let ends_in_label = words.last().is_some_and(|last| LABEL.is_match(last));
        return !has_grammar
            && !ends_in_label
            && name.chars().filter(|c| text::is_cjk(*c)).count() <= LONGEST_UNSPACED_NAME;
    }
    let is_capitalised = |word: &&str| !word.starts_with(char::is_lowercase) || PARTICLES.contains(word);
    let is_login = name == name.to_lowercase()
        && words.len() <= 2
        && !name.contains([',', '\''])
        && Terms::of(name).iter().count() >= words.len();
    words.iter().all(is_capitalised) || is_login
}

/// `Ana: words` as its two parts.
pub(super) fn split_speaker(line: &str) -> Option<(&str, &str)> {
    let (name, words) = line.split_once([':', '：'])?;
    let is_time_or_address = words.starts_with("//")
        || (name.ends_with(|c: char| c.is_ascii_digit()) && words.starts_with(|c: char| c.is_ascii_digit()));
    (!is_time_or_address && !words.trim().is_empty() && is_name(name)).then(|| (name.trim(), words.trim()))
}
