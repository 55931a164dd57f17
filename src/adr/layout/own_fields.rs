//! The fields of a header that are the team's own, such as "Ticket", and that only a person can fill in.

use super::Layout;
use super::guidance::without_line_comments;
use super::header::LABELLED;
use super::page::Page;
use crate::adr::document::Document;
use crate::adr::fields::{self, Place};
use crate::adr::vocabulary::Key;

impl Layout<'_> {
    /// Their labels, in the order of the header.
    pub fn own_fields(&self) -> Vec<String> {
        let plain = without_line_comments(&self.exemplar);
        let document = Document::parse_as(self.markup(), &plain, self.vocabulary);
        let end = Page::of(&document, self.phrasebook).header.len().max(document.body);
        let has_rows = document.fields.iter().any(|field| field.place == Place::Row);
        let label_on = |line: &'_ str| match fields::cells(line)[..] {
            [label, _] if has_rows && line.starts_with('|') => Some(label.to_owned()),
            _ => LABELLED.captures(line).map(|found| found["label"].to_owned()),
        };
        let lines: Vec<&str> = document.masked[document.body..end].lines().collect();
        let is_table_head = |at: &usize| lines.get(at + 1).is_some_and(|below| fields::is_rule(below));
        let on_lines = (0..lines.len()).filter(|at| !is_table_head(at)).filter_map(|at| label_on(lines[at]));
        let in_front_matter = document.entries().into_iter().map(|entry| entry.label.to_owned());
        let is_own = |label: &String| {
            label.contains(char::is_alphabetic)
                && matches!(self.vocabulary.key(label), None | Some(Key::Scope | Key::Type))
        };
        in_front_matter.chain(on_lines).filter(is_own).collect()
    }
}
