//! Makes a person's or a model's text safe to put into a record.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::outline::mask;
use crate::text;

const COMMENT: &str = "<!--";

/// Someone's text as the body of a section. It keeps its lists and code, but can neither open a
/// section of its own nor hide what follows it.
pub fn escape_block(text: &str) -> String {
    let text = text.trim().replace("\r\n", "\n");
    let text = text::inert(&text);
    // No comment will be left, so none may hide a heading here.
    let masked = mask(&text.replace(COMMENT, "<?--"));
    let lines = text.lines().zip(masked.lines()).map(|(line, prose)| {
        let start = prose.trim_start();
        let is_underline = start.len() >= 3 && start.trim_end().chars().all(|c| c == '=' || c == '-');
        if start.starts_with('#') || is_underline {
            format!("\\{}", line.trim_start())
        } else {
            line.to_owned()
        }
    });
    let escaped = lines.collect::<Vec<_>>().join("\n");
    let with_code_as_typed = without_comments(&escaped);
    if !hides_what_follows(&with_code_as_typed) {
        return with_code_as_typed;
    }
    // Some code is left open, or is code only to some readers.
    let escaped = escaped.replace(COMMENT, "\\<!--");
    if hides_what_follows(&escaped) {
        escaped.replace("```", "\\`\\`\\`").replace("~~~", "\\~\\~\\~")
    } else {
        escaped
    }
}

/// Whether a block of code is open at the text's end, or a comment that some later `-->` would close.
fn hides_what_follows(markdown: &str) -> bool {
    const NEXT_LINE: &str = "\nmore -->";
    !mask(&format!("{markdown}{NEXT_LINE}")).ends_with(NEXT_LINE)
}

/// The text with a backslash before each comment, but not in code, where a reader would see that.
fn without_comments(markdown: &str) -> String {
    let events = Parser::new(markdown).into_offset_iter();
    let is_code = |event: &Event<'_>| {
        matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))))
    };
    let code: Vec<Range<usize>> = events.filter(|(event, _)| is_code(event)).map(|(_, span)| span).collect();
    let mut escaped = markdown.to_owned();
    for (at, _) in
        markdown.rmatch_indices(COMMENT).filter(|(at, _)| !code.iter().any(|span| span.contains(at)))
    {
        escaped.insert(at, '\\');
    }
    escaped
}

/// Each `**` that makes nothing bold, so that a reader would see it. One in a path, a power or a
/// mask, such as `src/**` or `2**8`, is meant.
pub(super) fn unclosed_marks(markdown: &str) -> Vec<Range<usize>> {
    if !markdown.contains("**") {
        return Vec::new();
    }
    let mut shown: Vec<Range<usize>> = Vec::new();
    let mut is_code = false;
    for (event, span) in Parser::new(markdown).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(_)) => is_code = true,
            Event::End(TagEnd::CodeBlock) => is_code = false,
            Event::Text(_) if !is_code => match shown.last_mut() {
                Some(last) if last.end == span.start => last.end = span.end,
                _ => shown.push(span),
            },
            _ => {}
        }
    }
    let is_stray = |mark: &Range<usize>| {
        let before = markdown[..mark.start].chars().next_back().unwrap_or(' ');
        let after = markdown[mark.end..].chars().next().unwrap_or(' ');
        let is_meant = "/\\*".contains(before)
            || "/*".contains(after)
            || (before.is_whitespace() && after.is_whitespace())
            || (before.is_ascii_alphanumeric() && after.is_ascii_alphanumeric())
            || ["**kw", "**args"].iter().any(|name| markdown[mark.start..].starts_with(name));
        !is_meant
    };
    let marks_in = |span: Range<usize>| {
        markdown[span.clone()]
            .match_indices("**")
            .map(move |(at, mark)| span.start + at..span.start + at + mark.len())
    };
    shown.into_iter().flat_map(marks_in).filter(is_stray).collect()
}

pub(super) fn without_unclosed_marks(markdown: &str) -> String {
    let mut closed = markdown.to_owned();
    for mark in unclosed_marks(markdown).into_iter().rev() {
        closed.replace_range(mark, "");
    }
    closed
}
