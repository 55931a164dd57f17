//! Styled text that can be laid out at any width. It can be built on any thread.

use ratatui::text::Line;

use super::ink::{Ink, joined, toned, wrap};
use super::table::{GUTTER, Table, side_by_side};
use crate::text;
use crate::tui::look::{Theme, Tone};

#[derive(Clone, Debug, PartialEq)]
enum Block {
    /// `lead` starts the first line, and `hang` each of the others.
    Text {
        lead: Ink,
        hang: Ink,
        inks: Vec<Ink>,
    },
    Gap,
    Rule,
    /// Side by side, in equal widths.
    Columns(Vec<Doc>),
    Table(Table),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Doc(Vec<Block>);

impl Doc {
    pub fn of(ink: impl Into<Ink>) -> Self {
        let mut doc = Self::default();
        doc.text(ink);
        doc
    }

    pub fn text(&mut self, ink: impl Into<Ink>) -> &mut Self {
        self.line([ink.into()])
    }

    /// A paragraph for each, if there are any.
    pub fn notes(&mut self, tone: Tone, notes: impl IntoIterator<Item = impl AsRef<str>>) -> &mut Self {
        notes.into_iter().fold(self, |doc, note| doc.text(toned(tone, note)))
    }

    pub fn line(&mut self, inks: impl IntoIterator<Item = Ink>) -> &mut Self {
        self.item("", inks)
    }

    /// A paragraph that hangs from `lead`.
    pub fn item(&mut self, lead: impl Into<Ink>, inks: impl IntoIterator<Item = Ink>) -> &mut Self {
        let lead = lead.into();
        let hang = " ".repeat(text::width(&lead.text));
        self.hanging(lead, hang.into(), inks.into_iter().collect())
    }

    pub(super) fn hanging(&mut self, lead: Ink, hang: Ink, inks: Vec<Ink>) -> &mut Self {
        self.0.push(Block::Text { lead, hang, inks });
        self
    }

    pub fn bullets<T: Into<Ink>>(&mut self, items: impl IntoIterator<Item = T>) -> &mut Self {
        items.into_iter().fold(self, |doc, item| doc.item(toned(Tone::Muted, "• "), [item.into()]))
    }

    pub fn heading(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.gap().text(toned(Tone::Heading, text))
    }

    /// A heading over bullets, if there are any.
    pub fn section<T: Into<Ink>>(&mut self, heading: &str, items: impl IntoIterator<Item = T>) -> &mut Self {
        let mut items = items.into_iter().peekable();
        if items.peek().is_some() { self.heading(heading).bullets(items) } else { self }
    }

    /// One blank line, unless there is one already.
    pub fn gap(&mut self) -> &mut Self {
        self.0.extend(self.0.last().is_some_and(|last| *last != Block::Gap).then_some(Block::Gap));
        self
    }

    pub fn rule(&mut self) -> &mut Self {
        self.0.push(Block::Rule);
        self
    }

    pub fn columns(&mut self, columns: impl IntoIterator<Item = Doc>) -> &mut Self {
        self.0.push(Block::Columns(columns.into_iter().collect()));
        self
    }

    pub fn table(&mut self, has_header: bool, rows: impl IntoIterator<Item = Vec<Ink>>) -> &mut Self {
        self.rich_table(
            has_header,
            rows.into_iter().map(|row| row.into_iter().map(|cell| vec![cell]).collect()).collect(),
        )
    }

    /// A table of names and their values.
    pub fn pairs(pairs: impl IntoIterator<Item = [impl AsRef<str>; 2]>) -> Self {
        let mut doc = Self::default();
        doc.table(false, pairs.into_iter().map(|[name, value]| vec![toned(Tone::Muted, name), value.into()]));
        doc
    }

    pub(super) fn rich_table(&mut self, has_header: bool, rows: Vec<Vec<Vec<Ink>>>) -> &mut Self {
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

    pub fn append(&mut self, other: Self) -> &mut Self {
        self.0.extend(other.0);
        self
    }

    /// The words alone, unwrapped, with a tab between the cells of a table.
    pub fn plain(&self) -> String {
        let lines = self.0.iter().flat_map(|block| match block {
            Block::Text { lead, inks, .. } => vec![lead.text.clone() + &joined(inks)],
            Block::Gap | Block::Rule => vec![String::new()],
            Block::Columns(columns) => columns.iter().map(|column| column.plain() + "\n").collect(),
            Block::Table(Table { rows, .. }) => rows
                .iter()
                .map(|row| row.iter().map(|cell| joined(cell)).collect::<Vec<_>>().join("\t"))
                .collect(),
        });
        lines.collect::<Vec<_>>().join("\n").trim().to_owned()
    }

    pub fn lay_out(&self, width: usize, theme: &Theme) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for block in &self.0 {
            match block {
                Block::Gap => lines.push(Line::default()),
                Block::Rule => lines.push(Line::styled("─".repeat(width), theme[Tone::Border])),
                Block::Text { lead, hang, inks } => {
                    for (index, mut line) in wrap(inks, width.saturating_sub(text::width(&lead.text)), theme)
                        .into_iter()
                        .enumerate()
                    {
                        let margin = if index == 0 { lead } else { hang };
                        line.spans.insert(0, margin.span(&margin.text, theme));
                        lines.push(line);
                    }
                }
                Block::Columns(columns) => {
                    let each = ((width + GUTTER) / columns.len().max(1)).saturating_sub(GUTTER);
                    lines.extend(side_by_side(
                        columns.iter().map(|column| (each, column.lay_out(each, theme))).collect(),
                    ));
                }
                Block::Table(table) => lines.extend(table.lay_out(width, theme)),
            }
        }
        lines
    }
}
