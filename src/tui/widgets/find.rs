//! Finding words in a text that is laid out, even where a line ends in the middle of them.

use ratatui::text::Line;
use unicode_segmentation::UnicodeSegmentation;

use crate::text;

/// Where a character is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub line: usize,
    pub column: usize,
}

/// The cells of each match. Case, width and spaces make no difference.
pub fn matches(lines: &[Line<'_>], query: &str) -> Vec<Vec<Cell>> {
    let wanted: String = text::fold(query).split_whitespace().collect();
    if wanted.is_empty() {
        return Vec::new();
    }
    // Each byte of the folded text has the cell that it came from.
    let mut folded = String::new();
    let mut cells = Vec::new();
    for (line, spans) in lines.iter().enumerate() {
        let mut column = 0;
        for character in spans.iter().flat_map(|span| span.content.graphemes(true)) {
            folded += text::fold(character).trim();
            cells.resize(folded.len(), Cell { line, column });
            column += text::width(character);
        }
    }
    folded.match_indices(&wanted).map(|(at, found)| cells[at..at + found.len()].to_vec()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_may_run_over_the_end_of_a_line() {
        let lines = ["鍵の再試", "  行と Retry", "limits"].map(Line::from);
        let ends = |query| -> Vec<_> {
            let place = |cell: &Cell| (cell.line, cell.column);
            matches(&lines, query)
                .iter()
                .map(|cells| (place(&cells[0]), place(cells.last().unwrap())))
                .collect()
        };
        assert_eq!(ends("再試行"), [((0, 4), (1, 2))]);
        assert_eq!(ends("ｒｅｔｒｙ limit"), [((1, 7), (2, 4))]);
        assert_eq!(ends(" "), []);
    }
}
