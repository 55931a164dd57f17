//! Gives a text that a person typed the form that the folder has in its place: paragraphs, a list or a table's rows.

use super::fill::{Filler, block, line};
use super::page::Role;
use crate::adr::fields;
use crate::adr::outline::mask;
use crate::text;

impl Filler<'_> {
    /// Adds what a person wrote for a section by its heading, as a list or rows where the layout has those there.
    /// `part_of` picks the part of each text that is to be added now.
    pub(super) fn named_sections(&mut self, is_wanted: fn(Role) -> bool, part_of: fn(&str) -> &str) {
        for (heading, written) in &self.content.sections {
            let written = part_of(written).trim();
            let place = self.page.named(heading).filter(|at| is_wanted(self.page.sections[*at].role));
            let Some(at) = place.filter(|_| !written.is_empty()) else { continue };
            let slot = self.layout.slot_of(&self.page.sections[at]);
            let rule = slot.and_then(|slot| slot.fixed.lines().last()).filter(|last| fields::is_rule(last));
            let markdown = match rule.and_then(|rule| rows(written, rule)) {
                Some(rows) => rows,
                _ if self.layout.has_list_in(&self.page.sections[at]) => self.listed(written),
                _ => self.prose(written),
            };
            self.add_at(at, &markdown);
        }
    }

    /// Someone's text, as a list where the folder writes so.
    pub(super) fn prose(&self, markdown: &str) -> String {
        if self.style.is_itemised { self.itemised(markdown) } else { self.with_own_bullets(markdown) }
    }

    pub(super) fn with_own_bullets(&self, markdown: &str) -> String {
        self.style.with_own_bullets(&with_dots_as_bullets(&block(markdown), self.bullet()))
    }

    /// An item for each line. One line, or a paragraph that is wrapped, gives an item for each sentence.
    fn listed(&self, markdown: &str) -> String {
        let lines: Vec<&str> = markdown.lines().collect();
        let is_wrapped = markdown.starts_with(char::is_uppercase)
            && lines.windows(2).any(|pair| text::is_wrapped(pair[0], pair[1]));
        if lines.len() == 1 || is_wrapped || has_structure(markdown) {
            return self.itemised(markdown);
        }
        self.items_as_typed(lines.into_iter().map(line))
    }

    /// An item for each sentence, unless the text has a structure of its own.
    fn itemised(&self, markdown: &str) -> String {
        if has_structure(markdown) {
            return self.with_own_bullets(markdown);
        }
        let paragraphs: Vec<String> = markdown.split("\n\n").map(text::one_line).collect();
        let sentences = paragraphs.iter().flat_map(|paragraph| text::sentences(paragraph));
        self.items_as_typed(sentences.map(line))
    }
}

/// Markdown takes lines that open with ・ or • for one paragraph, and the line below a list for part of it.
fn with_dots_as_bullets(markdown: &str, bullet: char) -> String {
    let mut lines = Vec::new();
    let mut follows_item = false;
    for (line, prose) in markdown.lines().zip(mask(markdown).lines()) {
        let item = line
            .strip_prefix(['・', '･', '•'])
            .filter(|words| line == prose && words.contains(char::is_alphanumeric));
        match item {
            Some(words) => lines.push(format!("{bullet} {}", words.trim_start())),
            None if follows_item && !line.is_empty() && !line.starts_with(char::is_whitespace) => {
                lines.push(format!("\n{line}"));
            }
            None => lines.push(line.to_owned()),
        }
        follows_item = item.is_some();
    }
    lines.join("\n")
}

/// Whether a text has anything but paragraphs.
pub(super) fn has_structure(markdown: &str) -> bool {
    let is_paragraph = |line: &str| {
        let is_numbered = line.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(['.', ')']);
        let opens_with_word = line.starts_with(char::is_alphanumeric) && !is_numbered;
        let opens_with_link = (line.starts_with('[') && !line.contains("]: ")) || line.starts_with("<http");
        let opens_with_mark = (line.starts_with('`') && !line.starts_with("```")) || line.starts_with("**");
        line.is_empty() || opens_with_word || opens_with_link || opens_with_mark
    };
    !markdown.lines().all(is_paragraph)
}

/// Lines such as `Platform | Ann` as the rows below a table's `rule`, with cells as wide as that has them.
/// `None` for any other text, a whole table included.
fn rows(written: &str, rule: &str) -> Option<String> {
    let widths: Vec<usize> = fields::cells(rule).into_iter().map(str::len).collect();
    let is_aligned = rule.contains(' ') && widths.iter().any(|width| *width > ":---:".len());
    let padded = |(column, cell): (usize, &str)| {
        let width = widths.get(column).copied().filter(|_| is_aligned).unwrap_or(0);
        format!("{cell}{}", " ".repeat(width.saturating_sub(text::width(cell))))
    };
    let row = |typed: &str| {
        let cells: Vec<String> = fields::cells(typed).into_iter().enumerate().map(padded).collect();
        (typed.contains('|') && !fields::is_rule(typed)).then(|| format!("| {} |", cells.join(" | ")))
    };
    let rows: Option<Vec<String>> = written.lines().map(row).collect();
    rows.map(|rows| block(&rows.join("\n")))
}
