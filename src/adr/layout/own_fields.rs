//! The fields of a header that are the team's own, such as "Ticket", and that only a person can fill in.

use super::finishing::{has_aligned_table, with_aligned_table};
use super::guidance::without_line_comments;
use super::header::{Identity, LABELLED};
use super::values::value_in;
use super::{Exemplar, Layout};
use crate::adr::document::Document;
use crate::adr::fields::{self, Place};
use crate::adr::name::Name;
use crate::adr::vocabulary::Key;
use crate::text;

/// Stands in a field, to find where that is written.
const SAMPLE_VALUE: &str = "Sample 4711";

impl<'a> Layout<'a> {
    /// Their labels, in the order of the header.
    pub fn own_fields(&self) -> Vec<String> {
        let plain = without_line_comments(&self.exemplar);
        let document = Document::parse_as(self.markup(), &plain, self.vocabulary);
        let end = self.header_end(&document);
        let has_rows = document.fields.iter().any(|field| field.place == Place::Row);
        let label_on = |line: &str| match fields::cells(line)[..] {
            [label, _] if has_rows && line.starts_with('|') => Some(label.to_owned()),
            _ => LABELLED.captures(line).map(|found| found["label"].to_owned()),
        };
        let lines: Vec<&str> = document.masked[document.body..end].lines().collect();
        let is_table_head = |at: &usize| lines.get(at + 1).is_some_and(|below| fields::is_rule(below));
        let on_lines = (0..lines.len()).filter(|at| !is_table_head(at)).filter_map(|at| label_on(lines[at]));
        let in_front_matter = document.entries().into_iter().map(|entry| entry.label.to_owned());
        let is_own = |label: &String| {
            label.contains(char::is_alphabetic)
                && matches!(self.vocabulary.key(label), None | Some(Key::Scope | Key::Type | Key::Amends))
                && !self.repeats_identity(label)
        };
        // A value is refused, and not lost, where the header has no line that could hold it.
        let can_hold_value = |label: &String| {
            let header = self.header_with(&[(label.clone(), SAMPLE_VALUE.to_owned())]);
            header.contains(SAMPLE_VALUE) && header.lines().any(|line| label_of(line) == text::letters(label))
        };
        in_front_matter.chain(on_lines).filter(is_own).filter(can_hold_value).collect()
    }

    pub fn has_own_field(&self, label: &str) -> bool {
        self.own_fields().iter().any(|own| text::letters(own) == text::letters(label))
    }

    /// Whether the layout lacks such a field, and one of the records has it.
    pub fn has_rare_field(&self, label: &str) -> bool {
        self.layout_with_rare_field(label).is_some()
    }

    fn layout_with_rare_field(&self, label: &str) -> Option<Self> {
        if self.has_own_field(label) {
            return None;
        }
        let layout_of = |record: &Document<'a>| {
            let record = Document::parse_as(record.markup, record.text, self.vocabulary);
            Layout::new(record, Exemplar::Record(None), Vec::new(), self.phrasebook)
        };
        let alike = self.peers().iter().filter(|record| self.has_header_like(record));
        alike.map(layout_of).find(|layout| layout.has_own_field(label))
    }

    fn has_header_like(&self, document: &Document<'_>) -> bool {
        document.markup == self.markup()
            && document.front_matter.is_some() == self.exemplar.front_matter.is_some()
    }

    /// Those that most of the records fill in, and that this one does not.
    pub fn missing_fields(&self, document: &Document<'_>) -> Vec<String> {
        let is_filled = |record: &Document<'_>, label: &str| {
            value_in(record, label).is_some_and(|value| !value.is_empty())
        };
        let is_usual = |label: &str| self.do_most(|record| is_filled(record, label)) == Some(true);
        let mut labels = if self.has_header_like(document) { self.own_fields() } else { Vec::new() };
        labels.retain(|label| is_usual(label) && !is_filled(document, label));
        labels
    }

    /// A record with a value in one of them. Its line is the one that a new record would have, in the same place.
    pub fn with_own_field(&self, document: &Document<'_>, field: &(String, String)) -> String {
        if let Some(layout) = self.layout_with_rare_field(&field.0) {
            return layout.with_own_field(document, field);
        }
        let label = text::letters(&field.0);
        // The other fields show where this one goes.
        let others = self.own_fields().into_iter().filter(|other| text::letters(other) != label);
        let fields: Vec<_> =
            others.map(|other| (other, SAMPLE_VALUE.to_owned())).chain([field.clone()]).collect();
        let model = self.header_with(&fields);
        let model = Document::parse_as(self.markup(), &model, self.vocabulary);
        let is_in_front_matter = model.entries().iter().any(|entry| text::letters(entry.label) == label);
        let part_with_field = |document: &Document<'_>| {
            let end = self.header_end(document);
            let part =
                document.front_matter.clone().filter(|_| is_in_front_matter).unwrap_or(document.body..end);
            part.start..part.start + document.text[part].trim_end().len()
        };
        let model_lines: Vec<&str> = model.text[part_with_field(&model)].lines().collect();
        let part = part_with_field(document);
        let mut lines: Vec<&str> = document.text[part.clone()].lines().collect();
        copy_field(&model_lines, &mut lines, &label, is_in_front_matter);
        let text = document.apply(vec![(part, lines.join("\n"))]);
        if !has_aligned_table(document) {
            return text;
        }
        with_aligned_table(&Document::parse_as(document.markup, &text, self.vocabulary))
    }

    /// The header of a blank record that has values in these fields.
    fn header_with(&self, own_fields: &[(String, String)]) -> String {
        let identity = Identity {
            name: &Name::of(""),
            title: "",
            date: None,
            author: "",
            author_link: None,
            deciders: &[],
            tags: &[],
            own_fields,
            status: None,
        };
        self.headed_page(&identity, true).header
    }
}

/// Puts the field that `model` has under `label` into `lines`, below the nearest of those above it that they have.
fn copy_field<'a>(model: &[&'a str], lines: &mut Vec<&'a str>, label: &str, is_in_front_matter: bool) {
    let place_of = |lines: &[&str], label: &str| lines.iter().position(|line| label_of(line) == label);
    let Some(at) = place_of(model, label) else { return };
    let field = &model[at..end_of_field(model, at)];
    if let Some(own) = place_of(lines, label) {
        lines.splice(own..=own, field.iter().copied());
        return;
    }
    let mut labels_above =
        model[..at].iter().rev().map(|line| label_of(line)).filter(|label| !label.is_empty());
    let mut place = match labels_above.find_map(|label| place_of(lines, &label)) {
        Some(above) => end_of_field(lines, above),
        None if is_in_front_matter => 0,
        None => lines.len(),
    };
    let blank_line = model[..at].last().filter(|line| line.is_empty());
    if blank_line.is_some() {
        // A field that opens a paragraph goes below the whole of the one above.
        place += lines[place..].iter().take_while(|line| !line.is_empty()).count();
    }
    lines.splice(place..place, blank_line.into_iter().chain(field).copied());
}

/// The letters of the label that a line of a header opens with. Empty if it has none.
pub(super) fn label_of(line: &str) -> String {
    let words = line.trim_start_matches(['-', '*', '+', '|', ':', ' ']);
    let label = words.split_once([':', '：', '|', '=']).filter(|_| !line.starts_with(['#', '=']));
    label.map_or_else(String::new, |(label, _)| text::letters(label))
}

/// The line after a field, whose value may go on in indented lines.
fn end_of_field(lines: &[&str], at: usize) -> usize {
    at + 1 + lines[at + 1..].iter().take_while(|line| line.starts_with(' ')).count()
}
