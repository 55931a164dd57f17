//! Words and sentences, in English and in Japanese.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// Kana and ideographs: scripts that put no space between words.
pub fn is_cjk(c: char) -> bool {
    matches!(c, '\u{3005}'..='\u{3007}' | '\u{3041}'..='\u{30fa}' | '\u{30fc}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}'
        | '\u{f900}'..='\u{faff}' | '\u{ff66}'..='\u{ff9f}' | '\u{20000}'..='\u{3ffff}')
}

/// Whether a space must go between two pieces of text. None does between Japanese characters.
pub fn needs_space(first: &str, second: &str) -> bool {
    let is_unspaced =
        |c: char| is_cjk(c) || matches!(c, '\u{3001}'..='\u{303f}' | '・' | '\u{ff01}'..='\u{ff60}');
    let is_within_japanese = first.ends_with(is_unspaced) && second.starts_with(is_unspaced);
    first.ends_with(|c: char| !c.is_whitespace()) && !is_within_japanese
}

/// Wrapped lines as one.
pub fn join_lines<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    let mut joined = String::new();
    for line in lines.into_iter().map(str::trim) {
        if needs_space(&joined, line) {
            joined.push(' ');
        }
        joined.push_str(line);
    }
    joined
}

/// The run of backticks or tildes that opens a block of code in Markdown.
pub fn fence_opening(content: &str) -> Option<&str> {
    let mark = content.chars().next().filter(|c| matches!(c, '`' | '~'))?;
    let info = content.trim_start_matches(mark);
    Some(&content[..content.len() - info.len()]).filter(|fence| fence.len() >= 3 && !info.contains(mark))
}

/// Whether `line` goes on from the line `above` it, which was broken for lack of room.
pub fn is_wrapped(above: &str, line: &str) -> bool {
    /// In columns.
    const SHORTEST_FULL_LINE: usize = 50;
    let width = super::width(above);
    // A much wider line below shows that there was room.
    let is_full = width >= SHORTEST_FULL_LINE && super::width(line) * 2 < width * 3;
    let is_open = !above.trim_end().ends_with(['.', '!', '?', '。', '！', '？']);
    let is_lower_case = line.trim_start().starts_with(char::is_lowercase);
    if line.starts_with(char::is_whitespace) {
        is_full || is_lower_case
    } else {
        is_full && is_open && is_lower_case
    }
}

pub fn is_hangul(c: char) -> bool {
    matches!(c, '\u{1100}'..='\u{11ff}' | '\u{ac00}'..='\u{d7a3}')
}

/// The scripts in which particles and endings follow a word with no space.
pub fn is_east_asian(c: char) -> bool {
    is_cjk(c) || is_hangul(c)
}

/// The form in which texts are compared: one width and one letter case.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        text.nfkc().flat_map(char::to_lowercase).collect()
    }
}

/// The ASCII character that a full-width one stands for.
pub fn narrow(c: char) -> char {
    if matches!(c, '！'..='～' | '\u{3000}') { std::iter::once(c).nfkc().next().unwrap_or(c) } else { c }
}

/// Calls `each` with the tokens of folded text: whole words, and for a run of Japanese every
/// overlapping pair of characters and then the last one. So every character starts a token, and
/// words of one or two characters can be found without a dictionary.
pub fn tokens<'a>(folded: &'a str, mut each: impl FnMut(&'a str)) {
    let mut word = None;
    let mut chars = folded.char_indices().peekable();
    while let Some((at, c)) = chars.next() {
        if c.is_alphanumeric() && !is_cjk(c) {
            word.get_or_insert(at);
            continue;
        }
        if let Some(start) = word.take() {
            each(&folded[start..at]);
        }
        if is_cjk(c) {
            let next = chars.peek().filter(|(_, next)| is_cjk(*next)).map_or(0, |(_, next)| next.len_utf8());
            each(&folded[at..at + c.len_utf8() + next]);
        }
    }
    if let Some(start) = word {
        each(&folded[start..]);
    }
}

/// Whether folded `text` holds folded `phrase` other than inside a longer word of an alphabet.
pub fn mentions(text: &str, phrase: &str) -> bool {
    let joins = |a: Option<char>, b: Option<char>| {
        [a, b].iter().all(|c| c.is_some_and(|c| c.is_alphanumeric() && !is_east_asian(c)))
    };
    !phrase.is_empty()
        && text.match_indices(phrase).any(|(at, _)| {
            !joins(text[..at].chars().next_back(), phrase.chars().next())
                && !joins(phrase.chars().next_back(), text[at + phrase.len()..].chars().next())
        })
}

/// The length as a person would count it: an emoji is one character, and padding is none.
pub fn perceived_length(text: &str) -> usize {
    let spaced = text.split_whitespace().collect::<Vec<_>>().join(" ");
    spaced.graphemes(true).filter(|grapheme| super::width(grapheme) > 0).count()
}

/// The sentences of a text. A line end also closes one.
pub fn sentences(text: &str) -> Vec<&str> {
    const ABBREVIATIONS: [&str; 6] = ["vs.", "e.g.", "i.e.", "etc.", "cf.", "no."];
    let mut found = Vec::new();
    let mut start = 0;
    let mut depth = 0_usize;
    for (at, c) in text.char_indices() {
        let end = at + c.len_utf8();
        let rest = &text[end..];
        match c {
            '「' | '（' | '(' | '“' => depth += 1,
            '」' | '）' | ')' | '”' => depth = depth.saturating_sub(1),
            _ => {}
        }
        let closes = match c {
            '\n' => true,
            '。' | '！' | '？' => depth == 0,
            '.' | '!' | '?' if depth == 0 && rest.starts_with(' ') => {
                let word = text[start..end].split_whitespace().next_back().unwrap_or_default();
                let is_list_number = text[start..at].trim().parse::<u8>().is_ok();
                !is_list_number && !ABBREVIATIONS.contains(&word.to_lowercase().as_str())
            }
            _ => false,
        };
        if closes {
            found.push(text[start..end].trim());
            (start, depth) = (end, 0);
        }
    }
    found.push(text[start..].trim());
    found.retain(|sentence| sentence.contains(char::is_alphanumeric));
    found
}

pub fn with_capital(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn without_capital(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// The folded letters and digits of a text, by which it is found again however it was wrapped or marked up.
pub fn letters(text: &str) -> String {
    fold(text).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// `text` without a sentence, and without the space that parted it from its neighbour.
pub fn without_sentence(text: &str, sentence: &str) -> String {
    match text.split_once(sentence) {
        Some((before, after)) if after.starts_with(' ') => {
            format!("{before}{}", after.trim_start_matches(' '))
        }
        Some((before, after)) => format!("{}{after}", before.trim_end_matches(' ')),
        None => text.to_owned(),
    }
}

/// The tokens of a text that carry its topic, for telling how alike two texts are.
#[derive(Clone, Debug, Default)]
pub struct Terms(BTreeSet<String>);

impl Terms {
    pub fn of(text: &str) -> Self {
        const FILLER: &str = " a about after all also an and any are as at be been before but by can could do does \
            for from has have how if in into is it its may more must need needs no not now of on or our out over \
            should so some than that the their them then there these they this to up us use using vs was we were \
            what when where whether which who why will with would you your ";
        let mut terms = BTreeSet::new();
        tokens(&fold(text), |token| {
            // Hiragana is mostly grammar, as the filler words are.
            let is_grammar =
                token.contains(|c| ('ぁ'..='ゖ').contains(&c)) || FILLER.contains(&format!(" {token} "));
            if !is_grammar && token.chars().nth(1).is_some() {
                let plural =
                    token.strip_suffix('s').filter(|stem| stem.len() > 2 && !stem.ends_with(['s', 'i', 'u']));
                terms.insert(plural.unwrap_or(token).to_owned());
            }
        });
        Self(terms)
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub fn shared<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a str> {
        self.0.intersection(&other.0).map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_japanese_character_starts_a_token() {
        let folded = fold("認証ＡＰＩの鍵, C++");
        let mut found = Vec::new();
        tokens(&folded, |token| found.push(token));
        assert_eq!(found, ["認証", "証", "api", "の鍵", "鍵", "c"]);
    }

    #[test]
    fn only_japanese_lines_join_without_a_space() {
        assert_eq!(
            join_lines(["再試行は、", "三回", "まで。", "API keys", "expire"]),
            "再試行は、三回まで。 API keys expire"
        );
    }

    #[test]
    fn length_ignores_padding_and_joins_emoji() {
        assert_eq!(perceived_length("  a   👨‍👩‍👧 \u{200b}\u{200b}が "), 5);
    }

    #[test]
    fn sentences_survive_abbreviations_and_quotes() {
        assert_eq!(
            sentences("Pick A vs. B, e.g. by v1.2 cost. Then go."),
            ["Pick A vs. B, e.g. by v1.2 cost.", "Then go."]
        );
        assert_eq!(
            sentences("まず「どちら？」を決める。次に試す。"),
            ["まず「どちら？」を決める。", "次に試す。"]
        );
    }

    #[test]
    fn a_mention_is_a_whole_word() {
        assert!(mentions("use go here", "go") && mentions("goを使う", "go"));
        assert!(!mentions("a good one", "go"));
    }
}
