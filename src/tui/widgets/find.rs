//! Finding words in a text that is laid out, even where a line ends in the middle of them.

use ratatui::text::Line;
use unicode_segmentation::UnicodeSegmentation;

use crate::text;

/// Where a character is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    let (folded, cells) = characters(lines, |c| !c.is_whitespace());
    folded.match_indices(&wanted).map(|(at, found)| cells[at..at + found.len()].to_vec()).collect()
}

/// The cells of a passage, known by its letters and digits alone. Where a table's layout breaks it up,
/// those of its longest start that is in one piece. The last is taken, since an excerpt may stand above the text.
pub fn passage(lines: &[Line<'_>], passage: &str) -> Vec<Vec<Cell>> {
    let (folded, cells) = characters(lines, char::is_alphanumeric);
    let wanted: String = text::fold(passage).chars().filter(|c| c.is_alphanumeric()).collect();
    let ends: Vec<usize> = wanted.char_indices().map(|(at, c)| at + c.len_utf8()).collect();
    let found = &ends[..ends.partition_point(|end| folded.contains(&wanted[..*end]))];
    let place = found.last().and_then(|end| Some((folded.rfind(&wanted[..*end])?, end)));
    let Some((first, last)) = place.map(|(at, length)| (cells[at], cells[at + length - 1])) else {
        return Vec::new();
    };
    // The spaces and punctuation in it are marked too.
    let (_, mut all) = characters(&lines[..=last.line], |_| true);
    all.retain(|cell| (first..=last).contains(cell));
    vec![all]
}

/// The folded characters that count, and the cell that each of their bytes came from.
fn characters(lines: &[Line<'_>], counts: fn(char) -> bool) -> (String, Vec<Cell>) {
    let mut folded = String::new();
    let mut cells = Vec::new();
    for (line, spans) in lines.iter().enumerate() {
        let mut column = 0;
        for character in spans.iter().flat_map(|span| span.content.graphemes(true)) {
            folded.extend(text::fold(character).chars().filter(|c| counts(*c)));
            cells.resize(folded.len(), Cell { line, column });
            column += text::width(character);
        }
    }
    (folded, cells)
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

    #[test]
    fn a_passage_is_found_through_its_layout() {
        let lines = ["Keep it.", "│ Keep one", "│ queue, always", "a table  b"].map(Line::from);
        let lines_of = |words| {
            passage(&lines, words)
                .concat()
                .iter()
                .map(|cell| cell.line)
                .collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(lines_of("Keep one queue, always."), [1, 2].into());
        assert_eq!(lines_of("| a table cell | b |"), [3].into());
        assert!(lines_of("…").is_empty());
    }
}
