//! Laying out columns, and tables.

use super::span::{Line, Span, joined, toned, width_of, wrap};
use super::tone::Tone;
use crate::text;

pub const GUTTER: usize = 2;
/// A longer word, such as a URL, is broken sooner than given a column of its width.
const LONGEST_WORD: usize = 20;

type Row = Vec<Vec<Span>>;

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub rows: Vec<Row>,
    /// The first row names the columns.
    pub has_header: bool,
}

impl Table {
    pub fn lay_out(&self, width: usize) -> Vec<Line> {
        let count = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let room = (width + GUTTER).saturating_sub(GUTTER * count);
        let mut least = self.measure(count, longest_word);
        if least.iter().sum::<usize>() > room {
            if self.has_header
                && let [header, rows @ ..] = &self.rows[..]
                && !rows.is_empty()
            {
                return stacked(header, rows, width);
            }
            least.fill(2);
        }
        let widths = share(room, least, &self.measure(count, width_of));
        let mut lines = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let cells = widths.iter().zip(row).map(|(width, cell)| (*width, wrap(cell, *width)));
            lines.extend(side_by_side(cells.collect()));
            if index == 0 && self.has_header {
                let whole = widths.iter().sum::<usize>() + GUTTER * count.saturating_sub(1);
                lines.push(vec![toned(Tone::Border, "─".repeat(whole.min(width)))]);
            }
        }
        lines
    }

    /// One line for each row, however long. A column with nothing in it takes no room.
    pub fn unwrapped(&self) -> Vec<Line> {
        let count = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let widths = self.measure(count, width_of);
        let line = |row: &Row| {
            let mut line = Line::new();
            for (cell, width) in row.iter().zip(&widths).filter(|(_, width)| **width > 0) {
                line.extend(cell.iter().map(|span| Span { text: span.text.replace('\n', " "), ..*span }));
                line.push(" ".repeat(width - width_of(cell) + GUTTER).into());
            }
            line
        };
        self.rows.iter().map(line).collect()
    }

    /// The most that any cell of each column measures.
    fn measure(&self, count: usize, measure: fn(&[Span]) -> usize) -> Vec<usize> {
        let cells = |column: usize| self.rows.iter().filter_map(move |row| row.get(column));
        (0..count).map(|column| cells(column).map(|cell| measure(cell)).max().unwrap_or(0)).collect()
    }
}

fn longest_word(cell: &[Span]) -> usize {
    let text = joined(cell);
    let mut start = 0;
    let words =
        unicode_linebreak::linebreaks(&text).map(|(end, _)| &text[std::mem::replace(&mut start, end)..end]);
    words.map(|word| text::width(word.trim_end())).max().unwrap_or(0).min(LONGEST_WORD)
}

/// Widens the narrowest column that wants more, until none does or there is no more room.
fn share(room: usize, mut widths: Vec<usize>, wanted: &[usize]) -> Vec<usize> {
    for _ in widths.iter().sum()..room {
        let short = widths.iter_mut().zip(wanted).filter(|(width, wanted)| **width < **wanted);
        let Some((width, _)) = short.min_by_key(|(width, _)| **width) else { break };
        *width += 1;
    }
    widths
}

/// A table whose words would be cut to pieces is given a row at a time, with each cell after its column's name.
fn stacked(header: &Row, rows: &[Row], width: usize) -> Vec<Line> {
    let pairs = |row: &Row| {
        let pair = |(name, cell): (&Vec<Span>, &Vec<Span>)| {
            vec![vec![toned(Tone::Muted, joined(name))], cell.clone()]
        };
        Table { rows: header.iter().zip(row).map(pair).collect(), has_header: false }.lay_out(width)
    };
    rows.iter().map(pairs).collect::<Vec<_>>().join(&Line::default())
}

pub fn side_by_side(columns: Vec<(usize, Vec<Line>)>) -> Vec<Line> {
    let mut lines = vec![Line::default(); columns.iter().map(|(_, lines)| lines.len()).max().unwrap_or(0)];
    let mut edge: usize = 0;
    for (width, column) in columns {
        for (line, cell) in lines.iter_mut().zip(column) {
            line.push(" ".repeat(edge.saturating_sub(width_of(line))).into());
            line.extend(cell);
        }
        edge += width + GUTTER;
    }
    lines
}
