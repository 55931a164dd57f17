//! Keeps text from files and models from acting on the terminal.

use std::borrow::Cow;
use std::fmt::Write;

/// Whether a terminal would obey this character instead of drawing it: control codes, which
/// start escape sequences, and the Unicode marks that reorder or break a line.
pub fn is_active(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{061c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with each active character, line ends and tabs aside, shown as U+FFFD.
pub fn inert(text: &str) -> Cow<'_, str> {
    let offends = |c| is_active(c) && c != '\n' && c != '\t';
    // With no early exit, this looks at many bytes at a time.
    let is_plain = text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~' | b'\n'));
    if !is_plain && text.contains(offends) { text.replace(offends, "\u{fffd}").into() } else { text.into() }
}

/// Serialised JSON with the active characters that JSON allows written as escapes. It parses to
/// the same value.
pub fn inert_json(json: &str) -> Cow<'_, str> {
    let offends = |c| c > '~' && is_active(c);
    if !json.contains(offends) {
        return json.into();
    }
    let mut escaped = String::with_capacity(json.len());
    for c in json.chars() {
        let _ = if offends(c) { write!(escaped, "\\u{:04x}", u32::from(c)) } else { escaped.write_char(c) };
    }
    escaped.into()
}

/// The text on one line, with each run of white space as one space.
pub fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() && c != '\u{3000}').filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").trim().to_owned()
}

/// The same, without the characters that could act on a terminal.
pub fn inert_line(text: &str) -> String {
    one_line(&one_line(text).replace(is_active, ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_reordering_are_disarmed() {
        assert_eq!(inert("a\x1b[2J\u{9b}b\u{202e}c\r\n\t"), "a�[2J�b�c�\n\t");
    }

    #[test]
    fn json_keeps_its_value() {
        let value = "x\u{1b}\u{7f}\u{9b}\u{202e}認";
        let json = inert_json(&serde_json::to_string(value).unwrap()).into_owned();
        assert!(!json.contains(is_active));
        assert_eq!(serde_json::from_str::<String>(&json).unwrap(), value);
    }
}
