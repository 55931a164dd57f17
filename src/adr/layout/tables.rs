//! Pads the cells of Markdown tables, where a folder does so.

use super::style::usual;
use crate::adr::document::Document;
use crate::adr::fields;
use crate::adr::outline::mask;
use crate::text;

/// Whether most of the tables below the records' headers have all their rows at one width, as a formatter leaves them.
/// Where there are too few of those, the headers' tables count too.
pub(super) fn are_aligned(records: &[Document<'_>]) -> bool {
    let below_headers = records.iter().map(|record| &record.text[record.start_of_sections()..]);
    let whole = || records.iter().map(|record| record.text);
    are_mostly_even(below_headers).or_else(|| are_mostly_even(whole())).unwrap_or(false)
}

/// `None` if the texts have fewer than two tables.
fn are_mostly_even<'t>(texts: impl Iterator<Item = &'t str>) -> Option<bool> {
    let verdicts = texts.flat_map(|text| {
        let lines: Vec<&str> = text.lines().collect();
        let tables = lines.chunk_by(|one, next| is_row(one) && is_row(next)).filter(|rows| is_table(rows));
        // Formatters disagree on the width of an emoji.
        let is_even =
            |rows: &[&str]| rows.iter().all(|row| text::width(row).abs_diff(text::width(rows[0])) <= 2);
        tables.filter(|rows| rows.len() > 2).map(is_even).collect::<Vec<_>>()
    });
    let (even, uneven): (Vec<bool>, Vec<bool>) = verdicts.partition(|is_even| *is_even);
    (even.len() + uneven.len() > 1).then_some(even.len() > uneven.len() * 2)
}

/// How most of the records' tables write a cell of the rule below their head, such as `:---` or ` --- `.
pub(super) fn usual_rule(records: &[Document<'_>]) -> Option<String> {
    let lines = records.iter().flat_map(|record| record.masked.lines());
    let form = |rule: &str| {
        let pad = if rule.starts_with("| ") { " " } else { "" };
        let colon = if rule.trim_start_matches(['|', ' ']).starts_with(':') { ":" } else { "" };
        format!("{pad}{colon}---{pad}")
    };
    let forms: Vec<String> = lines.filter(|line| is_row(line) && fields::is_rule(line)).map(form).collect();
    let count = forms.len();
    usual(forms, count).filter(|_| count > 1)
}

/// The text with `cell` in each rule that sets no alignment of its own.
pub(super) fn with_rules_of(cell: &str, markdown: &str) -> String {
    with_tables(markdown, |rows| {
        let rule = format!("|{}", format!("{cell}|").repeat(fields::cells(rows[1]).len()));
        let rule = if rows[1].contains(':') { rows[1] } else { &rule };
        [&rows[..1], &[rule], &rows[2..]].concat().join("\n")
    })
}

/// The text with the cells of each column at one width.
pub(super) fn with_tables_aligned(markdown: &str) -> String {
    with_tables(markdown, aligned)
}

/// The text with each table as `change` makes it of its rows. Code stays.
fn with_tables(markdown: &str, change: impl Fn(&[&str]) -> String) -> String {
    let masked = mask(markdown);
    let lines: Vec<(&str, &str)> = markdown.lines().zip(masked.lines()).collect();
    let blocks = lines.chunk_by(|(_, one), (_, next)| is_row(one) && is_row(next)).map(|block| {
        let lines: Vec<&str> = block.iter().map(|(line, _)| *line).collect();
        if is_table(&lines) { change(&lines) } else { lines.join("\n") }
    });
    blocks.collect::<Vec<_>>().join("\n")
}

fn is_row(line: &str) -> bool {
    line.starts_with('|')
}

fn is_table(rows: &[&str]) -> bool {
    rows.get(1).is_some_and(|second| fields::is_rule(second))
}

/// A table with an escaped bar in a cell stays as it is.
pub(super) fn aligned(rows: &[&str]) -> String {
    if rows.iter().any(|row| row.contains("\\|")) {
        return rows.join("\n");
    }
    let width = |column: usize| {
        let cells = rows
            .iter()
            .filter(|row| !fields::is_rule(row))
            .filter_map(|row| fields::cells(row).get(column).copied());
        cells.map(text::width).max().unwrap_or(0).max(3)
    };
    let padded = |row: &&str| {
        let cell = |(column, cell): (usize, &str)| {
            if !fields::is_rule(row) {
                return format!(" {cell}{} ", " ".repeat(width(column) - text::width(cell)));
            }
            let pad = if row.contains(' ') { " " } else { "" };
            let left = if cell.starts_with(':') { ":" } else { "" };
            let right = if cell.ends_with(':') { ":" } else { "" };
            let dashes = "-".repeat(width(column) + 2 - 2 * pad.len() - left.len() - right.len());
            format!("{pad}{left}{dashes}{right}{pad}")
        };
        format!("|{}|", fields::cells(row).into_iter().enumerate().map(cell).collect::<Vec<_>>().join("|"))
    };
    rows.iter().map(padded).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adr::tests::WORDS;

    const TYPED: &str = "| Key | 値 |\n| - | -: |\n| a long one | 1 |";
    const PADDED: &str = "| Key        | 値  |\n| ---------- | --: |\n| a long one | 1   |";

    #[test]
    fn tables_are_padded_outside_code() {
        let kept = format!("```\n{TYPED}\n```\n\n| a |\n| - |\n| b \\| c |");
        assert_eq!(with_tables_aligned(&format!("{TYPED}\n\n{kept}")), format!("{PADDED}\n\n{kept}"));
    }

    #[test]
    fn a_rule_takes_the_folders_form_unless_it_aligns() {
        let text = "# T\n\n| a |\n|:--|\n\n| b |\n|:-----|\n";
        let cell = usual_rule(&[Document::parse(text, &WORDS)]).unwrap();
        assert_eq!(
            with_rules_of(&cell, "| a | b |\n| - | - |\n| 1 | 2 |"),
            "| a | b |\n|:---|:---|\n| 1 | 2 |"
        );
        assert_eq!(with_rules_of(&cell, TYPED), TYPED);
    }

    #[test]
    fn the_records_show_whether_tables_are_padded() {
        for (table, is_aligned) in [(TYPED, false), (PADDED, true)] {
            let text = format!("# T\n\n## Context\n\n{table}\n\n{table}\n");
            assert_eq!(are_aligned(&[Document::parse(&text, &WORDS)]), is_aligned);
        }
    }
}
