//! A document as lines of text.

use super::span::{Line, Span, joined, toned, wrap};
use super::table::{GUTTER, side_by_side};
use super::tone::Tone;
use super::{Block, Doc};
use crate::text;

impl Doc {
    /// The lines for a terminal that is `width` cells wide.
    pub fn lay_out(&self, width: usize) -> Vec<Line> {
        let mut lines = Vec::new();
        for block in &self.0 {
            match block {
                Block::Gap => lines.push(Line::new()),
                Block::Rule => lines.push(vec![toned(Tone::Border, "─".repeat(width))]),
                Block::Divider(name) => lines.extend(divider(name, width)),
                Block::Text { lead, hang, spans } => lines.extend(paragraph(lead, hang, spans, width)),
                Block::Columns(columns) => {
                    let each = ((width + GUTTER) / columns.len().max(1)).saturating_sub(GUTTER);
                    let columns = columns.iter().map(|column| (each, column.lay_out(each)));
                    lines.extend(side_by_side(columns.collect()));
                }
                Block::Table(table) => lines.extend(table.lay_out(width)),
                Block::Citation(_) | Block::Anchor => {}
            }
        }
        lines
    }

    /// The line at which it is to open, if that is not its first.
    pub fn anchor_line(&self, width: usize) -> Option<usize> {
        let at = self.0.iter().position(|block| *block == Block::Anchor)?;
        Some(Self(self.0[..at].to_vec()).lay_out(width).len())
    }

    /// The text for a pipe or the clipboard. Nothing is wrapped, so a table has one line a row.
    pub fn plain(&self) -> String {
        let mut lines = Vec::new();
        self.add_unwrapped(&mut lines);
        let text: String = lines.iter().map(|line| joined(line).trim_end().to_owned() + "\n").collect();
        text.trim_end().to_owned()
    }

    fn add_unwrapped(&self, lines: &mut Vec<Line>) {
        for block in &self.0 {
            match block {
                Block::Gap | Block::Rule => add_blank_line(lines),
                Block::Divider(name) => lines.push(vec![name.clone()]),
                Block::Text { lead, hang, spans } => lines.extend(paragraph(lead, hang, spans, usize::MAX)),
                Block::Columns(columns) => {
                    for column in columns {
                        column.add_unwrapped(lines);
                        add_blank_line(lines);
                    }
                }
                Block::Table(table) => lines.extend(table.unwrapped()),
                Block::Citation(_) | Block::Anchor => {}
            }
        }
    }
}

fn add_blank_line(lines: &mut Vec<Line>) {
    if lines.last().is_some_and(|last| !last.is_empty()) {
        lines.push(Line::new());
    }
}

fn divider(name: &Span, width: usize) -> Vec<Line> {
    match width.checked_sub(text::width(&name.text) + 1) {
        Some(rest) => vec![vec![name.clone(), toned(Tone::Border, format!(" {}", "─".repeat(rest)))]],
        None => wrap(std::slice::from_ref(name), width),
    }
}

fn paragraph(lead: &Span, hang: &Span, spans: &[Span], width: usize) -> Vec<Line> {
    let margin_width = text::width(&lead.text).max(text::width(&hang.text));
    let mut lines = wrap(spans, width.saturating_sub(margin_width));
    for (index, line) in lines.iter_mut().enumerate() {
        let margin = if index == 0 { lead } else { hang };
        line.insert(0, margin.clone());
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_hangs_stays_within_the_width() {
        let lines = paragraph(&"".into(), &"  ".into(), &["あ".repeat(15).into()], 10);
        assert!(lines.iter().all(|line| crate::present::width_of(line) <= 10));
    }

    #[test]
    fn a_divider_fills_the_width_and_is_only_its_name_in_a_pipe() {
        let doc = Doc::default().divider("利点").clone();
        let shown = |width| doc.lay_out(width).iter().map(|line| joined(line)).collect::<Vec<_>>();
        assert_eq!(shown(8), ["利点 ───"]);
        assert_eq!(shown(4), ["利点"]);
        assert_eq!(doc.plain(), "利点");
    }

    #[test]
    fn a_pipe_gets_one_aligned_line_for_each_row() {
        let long = "word ".repeat(40);
        let rows = [["n1", "", "認証", "two\nlines"], ["n12", "", "x", &long]];
        let doc = Doc::rows(rows.map(|row| row.map(Span::from)));
        assert_eq!(doc.plain(), format!("n1   認証  two lines\nn12  x     {}", long.trim_end()));
    }
}
