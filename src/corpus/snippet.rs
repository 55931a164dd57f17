//! The passage that shows why a record matched.

use std::ops::Range;

use pulldown_cmark::{Event, Parser};
use unicode_segmentation::UnicodeSegmentation;

use super::query::Query;
use crate::adr::Markup;
use crate::text;

/// How much of the line is kept before the first match, in bytes.
const LEAD: usize = 24;
const LONGEST: usize = 240;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snippet {
    pub text: String,
    pub marks: Vec<Range<usize>>,
}

impl Snippet {
    /// With at most `lead` bytes before the first match, starting at a word if one starts there.
    pub fn led_by(&self, lead: usize) -> Self {
        let first = self.marks.first().map_or(0, |mark| mark.start);
        let from = self.text.floor_char_boundary(first.saturating_sub(lead));
        if from == 0 {
            return self.clone();
        }
        let from = self.text[from..first].find(' ').map_or(from, |at| from + at + 1);
        let moved = |at: usize| at - from + '…'.len_utf8();
        Self {
            text: format!("…{}", &self.text[from..]),
            marks: self.marks.iter().map(|mark| moved(mark.start)..moved(mark.end)).collect(),
        }
    }
}

impl Query {
    /// The line of the file at `path` with most of the query's words. Prose is preferred to a heading, and that to front matter.
    pub fn snippet(&self, path: &str, content: &str) -> Option<Snippet> {
        let content = Markup::of(path).to_markdown(content);
        let count = |line: &str| {
            let folded = text::fold(line);
            self.texts
                .iter()
                .filter(|text| text.is_wanted && starts(&folded, &text.words).next().is_some())
                .count()
        };
        let front_matter = content.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---"));
        let front_matter = front_matter.map_or("", |(fields, _)| fields);
        let rank = |line: &str| {
            let is_in_body = !front_matter.lines().any(|field| field == line);
            (count(line), is_in_body, !line.starts_with('#'))
        };
        let ranked = content.lines().rev().map(|line| (rank(line), line));
        let (_, line) = ranked.filter(|((count, ..), _)| *count > 0).max_by_key(|(rank, _)| *rank)?;
        let source = line.trim_start_matches(['#', '-', '*', '>', ' ']);
        // The markup stays only where the match is in it, as in the address of a link.
        let whole = [&without_markup(line), source].into_iter().find_map(|line| {
            let text = text::one_line(&text::inert(line));
            Some(Snippet { marks: self.marks(&text), text }).filter(|whole| !whole.marks.is_empty())
        })?;
        let Snippet { mut text, .. } = whole.led_by(LEAD);
        text.truncate(text.floor_char_boundary(LONGEST));
        Some(Snippet { marks: self.marks(&text), text })
    }

    /// Where the query's words are in `line`, in order and not overlapping.
    pub fn marks(&self, line: &str) -> Vec<Range<usize>> {
        let wanted = self.texts.iter().filter(|text| text.is_wanted);
        marks(line, &wanted.map(|text| text.words.as_str()).collect::<Vec<_>>())
    }
}

/// Where folded `words` are in `line`, in order and not overlapping.
pub(super) fn marks(line: &str, words: &[&str]) -> Vec<Range<usize>> {
    // Folding changes lengths, so each folded byte remembers the character that it came from.
    let mut folded = String::new();
    let mut origins = Vec::new();
    for (at, grapheme) in line.grapheme_indices(true) {
        folded += &text::fold(grapheme);
        origins.resize(folded.len(), at..at + grapheme.len());
    }
    let spans = words
        .iter()
        .flat_map(|word| starts(&folded, word).map(|at| origins[at].start..origins[at + word.len() - 1].end));
    let mut marks: Vec<Range<usize>> = spans.collect();
    marks.sort_by_key(|mark| mark.start);
    marks.dedup_by(|next, mark| {
        let touches = next.start <= mark.end;
        if touches {
            mark.end = mark.end.max(next.end);
        }
        touches
    });
    marks
}

/// A line of Markdown as it reads. What looks like HTML stays, since it is as often a `Vec<T>`.
pub(super) fn without_markup(line: &str) -> String {
    let words = |event| match event {
        Event::Text(words) | Event::Code(words) | Event::InlineHtml(words) => Some(words.into_string()),
        Event::SoftBreak => Some(" ".to_owned()),
        _ => None,
    };
    Parser::new(line.trim_start()).filter_map(words).collect()
}

/// Where `words` is found other than in the middle of an English word.
fn starts<'a>(folded: &'a str, words: &'a str) -> impl Iterator<Item = usize> + 'a {
    let is_latin = |c: char| c.is_ascii_alphanumeric();
    folded
        .match_indices(words)
        .map(|(at, _)| at)
        .filter(move |at| !(folded[..*at].ends_with(is_latin) && words.starts_with(is_latin)))
}
