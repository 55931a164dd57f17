//! A stretch of text in one style, and lines of them.

use std::fmt::Display;
use std::ops::Range;

use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use crate::text;
use crate::tui::look::{Theme, Tone};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ink {
    pub text: String,
    pub tone: Tone,
    pub emphasis: Modifier,
}

pub fn toned(tone: Tone, text: impl AsRef<str>) -> Ink {
    Ink { text: text::inert(text.as_ref()).replace('\t', "    "), tone, emphasis: Modifier::empty() }
}

/// One of a row of tabs. The brackets say what the colour does.
pub fn tab(label: impl Display, is_current: bool) -> Ink {
    if is_current {
        toned(Tone::Selected, format!("[{label}]"))
    } else {
        toned(Tone::Muted, format!(" {label} "))
    }
}

/// `text` in one tone, with the `marks` standing out.
pub fn marked(tone: Tone, text: &str, marks: &[Range<usize>]) -> Vec<Ink> {
    let (mut inks, mut at) = (Vec::new(), 0);
    for mark in marks {
        inks.extend([toned(tone, &text[at..mark.start]), toned(Tone::Match, &text[mark.clone()])]);
        at = mark.end;
    }
    inks.push(toned(tone, &text[at..]));
    inks
}

impl<T: AsRef<str>> From<T> for Ink {
    fn from(text: T) -> Self {
        toned(Tone::Plain, text)
    }
}

impl Ink {
    pub(super) fn span(&self, text: impl Into<String>, theme: &Theme) -> Span<'static> {
        Span::styled(text.into(), theme[self.tone].add_modifier(self.emphasis))
    }
}

pub(super) fn joined(inks: &[Ink]) -> String {
    inks.iter().map(|ink| ink.text.as_str()).collect()
}

pub fn width_of(inks: &[Ink]) -> usize {
    inks.iter().map(|ink| text::width(&ink.text)).sum()
}

/// The inks of a range of bytes in their joined text.
pub(super) fn slice(inks: &[Ink], range: Range<usize>) -> impl Iterator<Item = Ink> {
    let starts = inks.iter().scan(0, |at, ink| Some((std::mem::replace(at, *at + ink.text.len()), ink)));
    starts.filter_map(move |(start, ink)| {
        let text = ink
            .text
            .get(range.start.saturating_sub(start)..range.end.saturating_sub(start).min(ink.text.len()))?;
        (!text.is_empty()).then(|| Ink { text: text.to_owned(), ..*ink })
    })
}

pub(super) fn wrap(inks: &[Ink], width: usize, theme: &Theme) -> Vec<Line<'static>> {
    let whole = joined(inks);
    let line = |range| slice(inks, range).map(|ink| ink.span(&ink.text, theme)).collect::<Line<'_>>();
    let lines: Vec<_> = text::breaks(&whole, width.max(2)).into_iter().map(line).collect();
    if lines.is_empty() { vec![Line::default()] } else { lines }
}
