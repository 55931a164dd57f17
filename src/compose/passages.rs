//! Cuts notes into the pieces that can each go to another section: sentences, list items and other blocks.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::adr::span_of;
use crate::desk::ListItem;
use crate::text;

const SENTENCE_ENDS: [char; 8] = ['.', '!', '?', ':', '。', '！', '？', '：'];
/// In columns. A shorter line was not broken for lack of room.
const SHORTEST_WRAPPED_LINE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Sentence,
    /// With all that is nested in it.
    Item,
    /// Code, a table, a heading or the like.
    Block,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Passage {
    /// The white space between it and the one before.
    pub gap: String,
    /// As it was typed.
    pub text: String,
    pub kind: Kind,
}

impl Passage {
    /// What a sentence or an item with nothing nested in it says, on one line and with no bullet.
    pub fn words(&self) -> Option<String> {
        let is_nested = |line: &str| line.trim().is_empty() || ListItem::parse(line).is_some();
        if self.kind == Kind::Block || self.text.lines().skip(1).any(is_nested) {
            return None;
        }
        let line = text::join_lines(self.text.lines());
        match ListItem::parse(&line).filter(|_| self.kind == Kind::Item) {
            Some(item) => item.status.is_none().then(|| item.text.to_owned()),
            None => Some(line),
        }
    }

    pub fn opens_paragraph(&self) -> bool {
        self.gap.matches('\n').count() > 1
    }

    pub fn is_heading(&self) -> bool {
        self.kind == Kind::Block && self.text.starts_with('#')
    }

    pub fn leads_in(&self) -> bool {
        self.text.trim_end_matches('*').ends_with([':', '：'])
    }
}

/// All of `notes` is in one or another of the passages.
pub(super) fn passages(notes: &str) -> Vec<Passage> {
    let mut starts = starts(notes);
    starts.sort_by_key(|(at, _)| *at);
    starts.dedup_by_key(|(at, _)| *at);
    if starts.first().is_none_or(|(first, _)| !notes[..*first].trim().is_empty()) {
        starts.insert(0, (0, Kind::Block));
    }
    let ends = starts.iter().skip(1).map(|(at, _)| *at).chain([notes.len()]);
    let mut passages = Vec::new();
    let mut last_end = 0;
    for (&(start, kind), end) in starts.iter().zip(ends) {
        let typed = notes[start..end].trim();
        if !typed.is_empty() {
            let span = span_of(notes, typed);
            passages.push(Passage {
                gap: notes[last_end..span.start].to_owned(),
                text: typed.to_owned(),
                kind,
            });
            last_end = span.end;
        }
    }
    passages
}

/// The text of the passages that are `wanted`, in the paragraphs and on the lines that they were typed in.
pub(super) fn joined(passages: &[Passage], wanted: impl Fn(usize) -> bool) -> String {
    let mut joined = String::new();
    let mut gap = "";
    for (at, passage) in passages.iter().enumerate() {
        if passage.gap.matches('\n').count() >= gap.matches('\n').count() {
            gap = &passage.gap;
        }
        if wanted(at) {
            joined += gap;
            joined += &passage.text;
            gap = "";
        }
    }
    joined.trim_start_matches(char::is_whitespace).to_owned()
}

fn starts(notes: &str) -> Vec<(usize, Kind)> {
    let parser = Parser::new_ext(notes, Options::ENABLE_TABLES);
    let definitions = parser.reference_definitions().iter();
    let mut starts: Vec<_> = definitions.map(|(_, link)| (link.span.start, Kind::Block)).collect();
    let mut depth = 0;
    for (event, span) in parser.into_offset_iter() {
        match (&event, depth) {
            (Event::Start(Tag::Paragraph), 0) => starts.extend(starts_in_paragraph(notes, span)),
            (Event::Start(Tag::List(_)), 0) => {}
            (Event::Start(Tag::Item), 1) => starts.push((span.start, Kind::Item)),
            (Event::Start(_) | Event::Rule, 0) => starts.push((span.start, Kind::Block)),
            _ => {}
        }
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
    }
    starts
}

/// Markdown takes a list with bullets such as ・ for a paragraph too.
fn starts_in_paragraph(notes: &str, span: Range<usize>) -> Vec<(usize, Kind)> {
    let paragraph = &notes[span.clone()];
    let is_punctuated = paragraph.trim_end().ends_with(SENTENCE_ENDS);
    let mut starts = vec![];
    let mut open = span.start;
    let mut line_above: Option<&str> = None;
    for line in paragraph.lines() {
        let is_wrapped = line_above.replace(line).is_some_and(|above| {
            let goes_on = line.starts_with(char::is_lowercase) || text::width(above) >= SHORTEST_WRAPPED_LINE;
            let is_open = !above.trim_end().ends_with(SENTENCE_ENDS);
            let ends_list = ListItem::parse(above).is_some() && !line.starts_with(char::is_whitespace);
            is_punctuated && goes_on && !ends_list && (is_open || text::is_wrapped(above, line))
        });
        if ListItem::parse(line).is_some() && !is_wrapped {
            open = span_of(notes, line).start;
            starts.push((open, Kind::Item));
            continue;
        }
        for (position, sentence) in text::sentences(line).into_iter().enumerate() {
            let start = span_of(notes, if position == 0 { line } else { sentence }).start;
            let began_above = is_wrapped && position == 0;
            if !began_above && !has_open_mark(&notes[open..start]) {
                open = start;
                starts.push((start, Kind::Sentence));
            }
        }
    }
    starts
}

/// Code, emphasis or a link may hold the end of a sentence, and must stay whole.
fn has_open_mark(markdown: &str) -> bool {
    let count = |mark: &str| markdown.matches(mark).count();
    count("`") % 2 == 1 || count("**") % 2 == 1 || count("[") > count("]")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::TestRunner;

    use super::*;

    #[test]
    fn notes_are_cut_where_a_thought_ends() {
        for wanted in [
            &["It fails.", " We keep these\nin Postgres:", "\n\n- Mail.\n  - All of it.", "\n- Reports."][..],
            &["jobs fail", "\nwe stop after five"],
            &["Run `a. b` and [see. it](x).", " Then stop."],
            &["See:", "\n\n```\nOne. Two.\n\nThree.\n```", "\n\n[x]: https://example.com"],
            &["遅い。", "直す。", "\n・速い。安い。", "\n・重い", "\noffset は使わない。"],
        ] {
            let cut = passages(&wanted.concat());
            assert_eq!(Vec::from_iter(cut.iter().map(|one| format!("{}{}", one.gap, one.text))), wanted);
        }
    }

    #[test]
    fn what_is_left_keeps_its_paragraphs() {
        let cut = passages("One. Two.\n\nThree. Four. Five.");
        assert_eq!(joined(&cut, |at| at % 3 == 0), "One.\n\nFour.");
        assert_eq!(joined(&cut, |at| at == 2 || at == 4), "Three. Five.");
    }

    #[test]
    fn any_text_is_put_together_again() {
        let piece =
            "(```|<!--|-->|\\[a\\]: b|- |1\\. |・|> |\\|-\\||---|#|    |\\*\\*|`|ø|。|\\. |\n|\n|\r\n)";
        let jumble = proptest::string::string_regex(&format!("{piece}{{0,20}}")).unwrap();
        let checked = TestRunner::new(text::seeded(256)).run(&jumble, |notes| {
            prop_assert_eq!(joined(&passages(&notes), |_| true), notes.trim());
            Ok(())
        });
        checked.unwrap();
    }
}
