//! A stretch of text in one style, and lines of them.

use std::fmt::Display;
use std::ops::Range;

use super::tone::Tone;
use crate::text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Span {
    pub text: String,
    pub tone: Tone,
    pub emphasis: Emphasis,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Emphasis {
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_struck_out: bool,
}

pub type Line = Vec<Span>;

/// Whatever a terminal would obey is taken out of the text here.
pub fn toned(tone: Tone, text: impl Display) -> Span {
    let text = text::inert(&text.to_string()).replace('\t', "    ");
    Span { text, tone, emphasis: Emphasis::default() }
}

/// `text` in one tone, with the `marks` standing out.
pub fn marked(tone: Tone, text: &str, marks: &[Range<usize>]) -> Line {
    let mut spans = Vec::new();
    let mut at = 0;
    for mark in marks {
        spans.extend([toned(tone, &text[at..mark.start]), toned(Tone::Match, &text[mark.clone()])]);
        at = mark.end;
    }
    spans.push(toned(tone, &text[at..]));
    spans
}

impl<T: Display> From<T> for Span {
    fn from(text: T) -> Self {
        toned(Tone::Plain, text)
    }
}

pub fn joined(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.as_str()).collect()
}

pub fn width_of(spans: &[Span]) -> usize {
    spans.iter().map(|span| text::width(&span.text)).sum()
}

/// The spans of a range of bytes in their joined text.
pub fn slice(spans: &[Span], range: Range<usize>) -> Line {
    let mut sliced = Vec::new();
    let mut start = 0;
    for span in spans {
        let from = range.start.saturating_sub(start);
        let to = range.end.saturating_sub(start).min(span.text.len());
        if let Some(text) = span.text.get(from..to).filter(|text| !text.is_empty()) {
            sliced.push(Span { text: text.to_owned(), ..*span });
        }
        start += span.text.len();
    }
    sliced
}

/// There is always at least one line.
pub(super) fn wrap(spans: &[Span], width: usize) -> Vec<Line> {
    let ranges = text::breaks(&joined(spans), width.max(2));
    if ranges.is_empty() {
        return vec![Line::new()];
    }
    ranges.into_iter().map(|range| slice(spans, range)).collect()
}
