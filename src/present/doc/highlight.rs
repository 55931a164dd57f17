//! Syntax highlighting in the theme's tones, so that it too uses the terminal's colours.

use std::sync::LazyLock;

use syntect::easy::ScopeRegionIterator;
use syntect::parsing::{ParseState, ScopeStack, SyntaxSet};

use super::span::{Span, toned};
use super::tone::Tone;

/// Loading this, and the first use of each language, take a while. Documents are built off the screen's thread.
static SYNTAXES: LazyLock<SyntaxSet> = LazyLock::new(two_face::syntax::extra_no_newlines);

const TONES: [(&str, Tone); 8] = [
    ("comment", Tone::Comment),
    ("entity.name", Tone::Name),
    ("string", Tone::String),
    ("constant", Tone::Number),
    ("keyword.operator", Tone::Plain),
    ("keyword", Tone::Keyword),
    ("storage", Tone::Keyword),
    ("support", Tone::Name),
];
/// A longer line is data, and could keep the patterns busy for seconds.
const LONGEST_LINE: usize = 500;

pub fn lines(language: &str, code: &str) -> Vec<Vec<Span>> {
    let token = language.split([' ', ',', '{', ':']).next().filter(|token| !token.is_empty());
    let mut parser = token.and_then(|token| SYNTAXES.find_syntax_by_token(token)).map(ParseState::new);
    let mut scopes = ScopeStack::new();
    let mut highlight = |line: &str| {
        let operations =
            parser.as_mut().filter(|_| line.len() <= LONGEST_LINE)?.parse_line(line, &SYNTAXES).ok()?;
        let mut spans = Vec::new();
        for (text, operation) in ScopeRegionIterator::new(&operations, line) {
            scopes.apply(operation).ok()?;
            let mut names = scopes.as_slice().iter().rev().map(|scope| scope.build_string());
            let tone = names.find_map(|name| TONES.iter().find(|(prefix, _)| name.starts_with(prefix)));
            spans.push(toned(tone.map_or(Tone::Plain, |(_, tone)| *tone), text));
        }
        Some(spans)
    };
    code.lines().map(|line| highlight(line).unwrap_or_else(|| vec![toned(Tone::Code, line)])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_is_toned_by_its_language() {
        let spans = lines("toml", "name = \"gavel\" # ours").remove(0);
        let tone_of = |text| spans.iter().find(|span| span.text.contains(text)).unwrap().tone;
        assert_eq!((tone_of("gavel"), tone_of("ours")), (Tone::String, Tone::Comment));
    }
}
