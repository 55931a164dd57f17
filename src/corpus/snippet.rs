//! The passage that shows why a record matched.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::query::Query;
use crate::text;

/// How much of the line is kept before the first match, in bytes.
const LEAD: usize = 24;
const LONGEST: usize = 240;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snippet {
    pub text: String,
    pub marks: Vec<Range<usize>>,
}

impl Query {
    /// The line of `content` with most of the query's words. Prose is preferred to a heading.
    pub fn snippet(&self, content: &str) -> Option<Snippet> {
        let count = |line: &str| {
            let folded = text::fold(line);
            self.texts
                .iter()
                .filter(|text| text.is_wanted && starts(&folded, &text.words).next().is_some())
                .count()
        };
        let ranked = content.lines().rev().map(|line| ((count(line), !line.starts_with('#')), line));
        let (_, line) = ranked.filter(|((count, _), _)| *count > 0).max_by_key(|(rank, _)| *rank)?;
        let line = text::one_line(&text::inert(line.trim_start_matches(['#', '-', '*', '>', ' '])));
        let first = self.marks(&line).first()?.start;
        let from = line.floor_char_boundary(first.saturating_sub(LEAD));
        let from = if from > 0 { line[from..first].find(' ').map_or(from, |at| from + at + 1) } else { 0 };
        let text = format!(
            "{}{}",
            if from > 0 { "…" } else { "" },
            &line[from..line.floor_char_boundary(from + LONGEST)]
        );
        Some(Snippet { marks: self.marks(&text), text })
    }

    /// Where the query's words are in `line`, in order and not overlapping.
    pub fn marks(&self, line: &str) -> Vec<Range<usize>> {
        // Folding changes lengths, so each folded byte remembers the character that it came from.
        let (mut folded, mut origins) = (String::new(), Vec::new());
        for (at, grapheme) in line.grapheme_indices(true) {
            folded += &text::fold(grapheme);
            origins.resize(folded.len(), at..at + grapheme.len());
        }
        let wanted = self.texts.iter().filter(|text| text.is_wanted);
        let spans = wanted.flat_map(|text| {
            starts(&folded, &text.words).map(|at| origins[at].start..origins[at + text.words.len() - 1].end)
        });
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
}

/// Where `words` is found other than in the middle of an English word.
fn starts<'a>(folded: &'a str, words: &'a str) -> impl Iterator<Item = usize> + 'a {
    let is_latin = |c: char| c.is_ascii_alphanumeric();
    folded
        .match_indices(words)
        .map(|(at, _)| at)
        .filter(move |at| !(folded[..*at].ends_with(is_latin) && words.starts_with(is_latin)))
}
