//! Styled text that can be laid out at any width. It can be built on any thread.

use std::fmt::Display;
use std::ops::Range;

use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use crate::text;
use crate::tui::look::{Theme, Tone};

/// A stretch of text in one style.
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
    /// Each column as wide as it needs, if there is room. The first row is the header, where there is one.
    Table {
        rows: Vec<Vec<Vec<Ink>>>,
        has_header: bool,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Doc(Vec<Block>);

const GUTTER: usize = 2;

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
        self.0.push(Block::Table { rows, has_header });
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
        let words = |inks: &[Ink]| inks.iter().map(|ink| ink.text.as_str()).collect::<String>();
        let lines = self.0.iter().flat_map(|block| match block {
            Block::Text { lead, inks, .. } => vec![lead.text.clone() + &words(inks)],
            Block::Gap | Block::Rule => vec![String::new()],
            Block::Columns(columns) => columns.iter().map(|column| column.plain() + "\n").collect(),
            Block::Table { rows, .. } => rows
                .iter()
                .map(|row| row.iter().map(|cell| words(cell)).collect::<Vec<_>>().join("\t"))
                .collect(),
        });
        lines.collect::<Vec<_>>().join("\n").trim().to_owned()
    }

    pub fn lay_out(&self, width: usize, theme: &Theme) -> Vec<Line<'static>> {
        let rule = |width| Line::styled("─".repeat(width), theme[Tone::Border]);
        let mut lines = Vec::new();
        for block in &self.0 {
            match block {
                Block::Gap => lines.push(Line::default()),
                Block::Rule => lines.push(rule(width)),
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
                Block::Table { rows, has_header } => {
                    let widths = column_widths(rows, width);
                    for (index, row) in rows.iter().enumerate() {
                        lines.extend(side_by_side(
                            widths
                                .iter()
                                .zip(row)
                                .map(|(width, cell)| (*width, wrap(cell, *width, theme)))
                                .collect(),
                        ));
                        lines.extend((index == 0 && *has_header).then(|| {
                            rule(
                                width.min(
                                    widths.iter().sum::<usize>() + GUTTER * widths.len().saturating_sub(1),
                                ),
                            )
                        }));
                    }
                }
            }
        }
        lines
    }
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

fn wrap(inks: &[Ink], width: usize, theme: &Theme) -> Vec<Line<'static>> {
    let whole: String = inks.iter().map(|ink| ink.text.as_str()).collect();
    let line = |range| slice(inks, range).map(|ink| ink.span(&ink.text, theme)).collect::<Line<'_>>();
    let lines: Vec<_> = text::breaks(&whole, width.max(2)).into_iter().map(line).collect();
    if lines.is_empty() { vec![Line::default()] } else { lines }
}

fn side_by_side(columns: Vec<(usize, Vec<Line<'static>>)>) -> Vec<Line<'static>> {
    let mut lines = vec![Line::default(); columns.iter().map(|(_, lines)| lines.len()).max().unwrap_or(0)];
    let mut edge: usize = 0;
    for (width, column) in columns {
        for (line, cell) in lines.iter_mut().zip(column) {
            line.spans.push(" ".repeat(edge.saturating_sub(line.width())).into());
            line.spans.extend(cell.spans.into_iter().map(|span| span.patch_style(cell.style)));
        }
        edge += width + GUTTER;
    }
    lines
}

/// Narrow columns get all that they need, and the wide ones share what is left.
fn column_widths(rows: &[Vec<Vec<Ink>>], room: usize) -> Vec<usize> {
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let need = |column| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell: &Vec<Ink>| cell.iter().map(|ink| text::width(&ink.text)).sum())
            .max()
    };
    let mut widths: Vec<usize> = (0..count).map(|column| need(column).unwrap_or(0)).collect();
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by_key(|column| widths[*column]);
    let mut room = (room + GUTTER).saturating_sub(GUTTER * count);
    for (done, column) in order.into_iter().enumerate() {
        widths[column] = widths[column].min((room / (count - done)).max(2));
        room = room.saturating_sub(widths[column]);
    }
    widths
}
