//! Reads a record's score table, to see whether the option that it chose fails a Must criterion.

use crate::adr::{Document, Part, cells};
use crate::message::{Message, msg};
use crate::text;

const PASS_MARK: f64 = 3.0;

/// Where the failing score is, and what to say of it. Options may be the table's columns or its rows.
pub fn find(document: &Document<'_>, chosen_cues: &[String]) -> Option<(usize, Message)> {
    let prose = document.prose();
    let decision =
        document.sections(Part::Decision).flat_map(|section| prose[section].lines()).map(text::fold);
    let mut stated =
        decision.filter(|line| line.contains(char::is_alphanumeric) && !line.starts_with('|')).peekable();
    let first = stated.peek()?.clone();
    let choice = stated.find(|line| chosen_cues.iter().any(|cue| line.contains(cue))).unwrap_or(first);

    let mut at = 0;
    prose.split_inclusive("\n\n").find_map(|block| {
        let start = at;
        at = start + block.len();
        let rows: Vec<Vec<&str>> = block.lines().filter(|line| line.contains('|')).map(cells).collect();
        let columns = (0..rows.first()?.len())
            .map(|column| rows.iter().map(|row| row.get(column).copied().unwrap_or_default()).collect());
        Some((start, failure(&rows, &choice).or_else(|| failure(&columns.collect::<Vec<_>>(), &choice))?))
    })
}

/// `rows` has the options across its top.
fn failure(rows: &[Vec<&str>], choice: &str) -> Option<Message> {
    let named = rows.first()?.iter().enumerate().skip(1).filter_map(|(column, name)| {
        let name = text::fold(name.trim_matches(['*', '`', ' ']));
        if !text::mentions(choice, &name) || !name.contains(char::is_alphabetic) {
            return None;
        }
        let at = choice.find(&name)?;
        Some((at, std::cmp::Reverse(name.len()), column))
    });
    // The reason may name the others, but the choice comes first.
    let (_, _, column) = named.min()?;
    rows.iter().skip(1).find_map(|row| {
        let is_must = |cell: &&str| text::mentions(&text::fold(cell), "must") || cell.contains("必須");
        let score = text::fold(row.get(column)?.trim_matches('*'))
            .parse::<f64>()
            .ok()
            .filter(|score| *score < PASS_MARK)?;
        row.iter().any(is_must).then(|| {
            msg!(review_knocked_out, option = rows[0][column], score = score.to_string(), criterion = row[0])
        })
    })
}
