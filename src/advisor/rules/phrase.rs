//! Tidies a phrase of the user's into a name or a remark.

use crate::desk::ListItem;
use crate::text;

/// Without what stands in parentheses, apart from the address of a link.
pub fn without_asides(phrase: &str) -> String {
    let mut kept = String::new();
    let mut depth = 0_usize;
    for c in phrase.chars() {
        let opens_address = c == '(' && depth == 0 && kept.ends_with(']');
        match c {
            '(' | '（' if !opens_address => depth += 1,
            ')' | '）' if depth > 0 => depth -= 1,
            _ if depth == 0 => kept.push(c),
            _ => {}
        }
    }
    text::one_line(&kept).replace(" ,", ",")
}

pub fn without_code(phrase: &str) -> String {
    phrase.split('`').step_by(2).collect()
}

/// Whether `phrase` stops inside a quotation, a link's words or code.
pub fn leaves_mark_open(phrase: &str) -> bool {
    let count = |mark: char| phrase.matches(mark).count();
    let pairs = [('「', '」'), ('『', '』'), ('“', '”'), ('[', ']')];
    count('`') % 2 == 1
        || count('"') % 2 == 1
        || pairs.iter().any(|(open, close)| count(*open) > count(*close))
}

pub fn groups<'a>(found: &regex::Captures<'a>) -> impl Iterator<Item = &'a str> {
    found.iter().skip(1).flatten().map(|group| group.as_str())
}

/// Without the punctuation and the marks around it. A mark stays if the other of its pair is inside.
pub fn trim(name: &str) -> &str {
    const PAIRS: [&str; 5] = ["`", "*", "\"“”", "「」", "『』"];
    let is_punctuation = |c: char| c.is_whitespace() || "?？!！。、,:：".contains(c);
    let pair_of = |c: char| PAIRS.into_iter().find(|pair| pair.contains(c));
    let inside = name.trim_matches(|c| is_punctuation(c) || pair_of(c).is_some());
    let is_outer_mark = |c: char| pair_of(c).is_some_and(|pair| !inside.contains(|c| pair.contains(c)));
    name.trim_matches(|c| is_punctuation(c) || is_outer_mark(c)).trim_end_matches('.')
}

/// With a capital, unless it opens with a name that has its own spelling, such as gRPC.
pub fn capitalised(phrase: &str) -> String {
    let mut phrase = phrase.to_owned();
    let is_plain = phrase
        .split(' ')
        .next()
        .is_some_and(|word| word.chars().all(|c| c.is_ascii_lowercase() || "'-,.".contains(c)));
    if is_plain && let Some(initial) = phrase.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    phrase
}

pub fn words(phrase: &str) -> usize {
    phrase.split_whitespace().count()
}

pub fn is_in_list(line: &str) -> bool {
    ListItem::parse(line).is_some() || line.starts_with(char::is_whitespace)
}

pub fn unbulleted(line: &str) -> &str {
    ListItem::parse(line).map_or(line.trim(), |item| item.text)
}
