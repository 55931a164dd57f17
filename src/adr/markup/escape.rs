//! Writes plain text so that a markup shows it as it is. Only what could be taken for a mark is touched.

use std::sync::LazyLock;

use regex::Regex;

use super::Markup;
use super::rst_layout::Adornment;
use crate::text::pattern;

pub fn markdown(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let after = &text[at + c.len_utf8()..];
        let is_mark = match c {
            '\\' | '`' | '*' | '[' | ']' | '<' => true,
            '_' => !(text[..at].ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric)),
            '~' => !after.is_empty() && text[..at].contains('~'),
            '&' => after.starts_with(|c: char| c == '#' || c.is_ascii_alphabetic()) && after.contains(';'),
            _ => false,
        };
        if is_mark {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

pub fn asciidoc(text: &str) -> String {
    static MARKED: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"\*\*|__|``|##|\+\+|\[\[|<<|\(\(|\{[\w:-]+\}|[a-z]:\S*\[|\^\S+\^|~\S+~|(?:::|;;)$")
    });
    let mut escaped = String::with_capacity(text.len());
    let mut done = 0;
    for word in text.split(' ') {
        let rest = &text[done..];
        done = (done + word.len() + 1).min(text.len());
        let named = word.replace("C++", "{cpp}");
        // A plus sign at the end of a line would break it.
        let may_end_line = word.starts_with("+\n") || (word == "+" && rest.trim_end() == word);
        if may_end_line || MARKED.is_match(&word.replace("C++", "C")) || opens_pair(word, rest) {
            escaped += &passed_through(word);
        } else {
            escaped += &named;
        }
        escaped.push(' ');
    }
    escaped.pop();
    escaped
}

/// Whether a mark in `word`, which `text` starts with, would pair up with a later one.
fn opens_pair(word: &str, text: &str) -> bool {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    word.match_indices(['*', '_', '`', '#', '+']).any(|(at, mark)| {
        let after = &text[at + 1..];
        let closes = |(end, _): (usize, &str)| {
            end > 0 && !after[..end].ends_with(' ') && !after[end + 1..].starts_with(is_in_word)
        };
        !word[..at].ends_with(is_in_word) && !after.starts_with(' ') && after.match_indices(mark).any(closes)
    })
}

pub fn passed_through(text: &str) -> String {
    // A backslash at the end would escape the bracket.
    let inner = text.trim_end_matches('\\');
    format!("pass:c[{}]{}", inner.replace(']', "\\]"), &text[inner.len()..])
}

/// The label of a link, where `]` would end it and `=` would name an attribute.
pub fn asciidoc_label(label: &str) -> String {
    let label = label.replace(']', "\\]");
    if label.contains('=') { format!("\"{}\"", label.replace('"', "\\\"")) } else { label }
}

pub fn rst_label(label: &str) -> String {
    label.replace('\\', "\\\\").replace('`', "\\`").replace('<', "\\<")
}

pub fn rst(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let before = &text[..at];
        let after = &text[at + c.len_utf8()..];
        let is_mark = match c {
            '\\' | '`' => true,
            '*' | '|' => !before.ends_with(char::is_alphanumeric) && !after.starts_with(' '),
            '_' => !before.ends_with(' ') && !after.starts_with(char::is_alphanumeric),
            ':' => after.is_empty() && before.ends_with(':'),
            _ => false,
        };
        if is_mark {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// Escaped text that starts a line, where it could open a heading, a list or a directive.
pub fn at_line_start(markup: Markup, text: String) -> String {
    static ASCIIDOC: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^(?:[=.*/:|+<>'_#~^`\[-]|(?:[0-9]+|[A-Za-z])\. |[IVXivx]+\) )"));
    static RST: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"^(?:(?:[-+*•|]|\.\.|>>>|:[^:]+:|\(?(?:[0-9]+|[A-Za-z#]|[IVXivx]+)[.)])(?: |$)|\+-|=+ +=)")
    });
    match markup {
        Markup::AsciiDoc if ASCIIDOC.is_match(&text) => format!("{{empty}}{text}"),
        Markup::Rst if RST.is_match(&text) || Adornment::mark_of(&text).is_some() => format!("\\{text}"),
        _ => text,
    }
}
