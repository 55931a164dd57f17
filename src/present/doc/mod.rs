//! A document that belongs to no front: paragraphs, lists and tables, with a meaning for each piece of
//! text. It can be built on any thread, and laid out at any width.

mod file;
mod highlight;
mod layout;
mod markdown;
mod span;
mod table;
mod tone;

use std::fmt::Display;

pub use self::highlight::lines as highlighted;
pub use self::span::{Emphasis, Line, Span, joined, marked, slice, toned, width_of};
use self::table::Table;
pub use self::tone::{Tone, wants_colour};
use crate::sources::Quotation;
use crate::text;

#[derive(Clone, Debug, PartialEq)]
enum Block {
    /// `lead` starts the first line, and `hang` each of the others.
    Text {
        lead: Span,
        hang: Span,
        spans: Vec<Span>,
    },
    Gap,
    Rule,
    /// A rule that starts with a name.
    Divider(Span),
    /// Side by side, in equal widths.
    Columns(Vec<Doc>),
    Table(Table),
    /// Takes no room. The text that follows shows this quotation.
    Citation(Quotation),
    /// Takes no room. A view that scrolls opens here.
    Anchor,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Doc(Vec<Block>);

impl Doc {
    pub fn of(span: impl Into<Span>) -> Self {
        let mut doc = Self::default();
        doc.text(span);
        doc
    }

    pub fn text(&mut self, span: impl Into<Span>) -> &mut Self {
        self.line([span.into()])
    }

    /// A paragraph for each, if there are any.
    pub fn notes(&mut self, tone: Tone, notes: impl IntoIterator<Item = impl Display>) -> &mut Self {
        notes.into_iter().fold(self, |doc, note| doc.text(toned(tone, note)))
    }

    pub fn line(&mut self, spans: impl IntoIterator<Item = Span>) -> &mut Self {
        self.item("", spans)
    }

    /// A paragraph that hangs from `lead`.
    pub fn item(&mut self, lead: impl Into<Span>, spans: impl IntoIterator<Item = Span>) -> &mut Self {
        let lead = lead.into();
        let hang = " ".repeat(text::width(&lead.text));
        self.hanging(lead, hang.into(), spans.into_iter().collect())
    }

    pub(super) fn hanging(&mut self, lead: Span, hang: Span, spans: Vec<Span>) -> &mut Self {
        self.0.push(Block::Text { lead, hang, spans });
        self
    }

    pub fn bullets<T: Into<Span>>(&mut self, items: impl IntoIterator<Item = T>) -> &mut Self {
        items.into_iter().fold(self, |doc, item| doc.item(toned(Tone::Muted, "• "), [item.into()]))
    }

    pub fn heading(&mut self, text: impl Display) -> &mut Self {
        self.gap().text(toned(Tone::Heading, text))
    }

    /// A heading over bullets, if there are any.
    pub fn section<T: Into<Span>>(
        &mut self,
        heading: impl Display,
        items: impl IntoIterator<Item = T>,
    ) -> &mut Self {
        let mut items = items.into_iter().peekable();
        if items.peek().is_some() { self.heading(heading).bullets(items) } else { self }
    }

    /// One blank line, unless there is one already.
    pub fn gap(&mut self) -> &mut Self {
        self.0.extend(self.0.last().is_some_and(|last| *last != Block::Gap).then_some(Block::Gap));
        self
    }

    /// Has a view that scrolls open at what follows.
    pub fn anchor(&mut self) -> &mut Self {
        self.0.push(Block::Anchor);
        self
    }

    pub fn rule(&mut self) -> &mut Self {
        self.0.push(Block::Rule);
        self
    }

    /// Names what follows and parts it from what came before, in one row.
    pub fn divider(&mut self, name: impl Display) -> &mut Self {
        self.0.push(Block::Divider(toned(Tone::Muted, name)));
        self
    }

    pub fn columns(&mut self, columns: impl IntoIterator<Item = Doc>) -> &mut Self {
        self.0.push(Block::Columns(columns.into_iter().collect()));
        self
    }

    pub fn table(&mut self, has_header: bool, rows: impl IntoIterator<Item = Vec<Span>>) -> &mut Self {
        self.rich_table(
            has_header,
            rows.into_iter().map(|row| row.into_iter().map(|cell| vec![cell]).collect()).collect(),
        )
    }

    /// A table with no header.
    pub fn rows(rows: impl IntoIterator<Item: IntoIterator<Item = Span>>) -> Self {
        let mut doc = Self::default();
        doc.table(false, rows.into_iter().map(Vec::from_iter));
        doc
    }

    /// A table of names and their values.
    pub fn pairs(pairs: impl IntoIterator<Item = [impl Display; 2]>) -> Self {
        Self::rows(pairs.into_iter().map(|[name, value]| [toned(Tone::Muted, name), value.into()]))
    }

    pub(super) fn rich_table(&mut self, has_header: bool, rows: Vec<Vec<Vec<Span>>>) -> &mut Self {
        self.0.push(Block::Table(Table { rows, has_header }));
        self
    }

    pub fn diff(&mut self, unified: &str) -> &mut Self {
        for line in unified.lines().skip(2).take(2000) {
            match line.split_at_checked(1) {
                Some(("+", rest)) => self.item(toned(Tone::Added, "+ "), [toned(Tone::Added, rest)]),
                Some(("-", rest)) => self.item(toned(Tone::Removed, "- "), [toned(Tone::Removed, rest)]),
                Some(("@", _)) => self.text(toned(Tone::Muted, line)),
                _ => self.item("  ", [toned(Tone::Muted, line.strip_prefix(' ').unwrap_or(line))]),
            };
        }
        self
    }

    /// Notes that the document shows `quotation`, so that a key can open it.
    pub fn cite(&mut self, quotation: &Quotation) -> &mut Self {
        self.0.push(Block::Citation(quotation.clone()));
        self
    }

    /// Those that it shows, each once.
    pub fn quotations(&self) -> Vec<Quotation> {
        let within = |block: &Block| match block {
            Block::Citation(quotation) => vec![quotation.clone()],
            Block::Columns(columns) => columns.iter().flat_map(Self::quotations).collect(),
            _ => Vec::new(),
        };
        Quotation::distinct(self.0.iter().flat_map(within))
    }

    pub fn append(&mut self, other: Self) -> &mut Self {
        self.0.extend(other.0);
        self
    }
}
