//! Last touches to a new record's header: the fields that its layout lacks, and the columns of its table.

use std::ops::Range;

use super::{Layout, tables};
use crate::adr::document::Document;
use crate::adr::edit::cased_like;
use crate::adr::fields::{self, Field, Place};
use crate::adr::markup::{Kind, Markup};
use crate::adr::outline::whole_lines;
use crate::adr::vocabulary::Key;
use crate::text;

/// The text with a field for `tags` beside its others, unless it has one.
pub(super) fn with_tags(document: &Document<'_>, tags: &[String]) -> String {
    if tags.is_empty() || document.fields(Key::Tags).next().is_some() {
        return document.text.to_owned();
    }
    with_field(document, "tags", document.vocabulary.key_word(Key::Tags, document.layout_language()), tags)
}

/// The text with one more field, if that has values. It is called `key` in front matter, and elsewhere `label`.
pub(super) fn with_field(document: &Document<'_>, key: &str, label: &str, values: &[String]) -> String {
    with_field_after(document, None, key, label, values)
}

/// The same, below the field for `after` if there is one, and else below the last.
fn with_field_after(
    document: &Document<'_>,
    after: Option<Key>,
    key: &str,
    label: &str,
    values: &[String],
) -> String {
    if values.is_empty() {
        return document.text.to_owned();
    }
    let label = cased_like(label, "Label");
    let listed = document.markup.escape(&values.join(", "));
    let labelled = || document.fields.iter().filter(|field| is_labelled(field));
    let beside = labelled().rfind(|field| Some(field.key) == after).or_else(|| labelled().next_back());
    let beside = beside.map(|field| (field, whole_lines(document.text, field.label.clone())));
    let edit = match (&document.front_matter, beside) {
        (Some(inside), _) => {
            let sign = if document.text[..inside.start].contains("+++") { " =" } else { ":" };
            let list = serde_json::Value::from(values).to_string().replace("\",\"", "\", \"");
            let value = if key == "date" { values.concat() } else { list };
            (inside.end..inside.end, format!("{key}{sign} {value}\n"))
        }
        (None, Some((field, line))) if field.place == Place::Row && document.markup == Markup::Markdown => {
            (line.end..line.end, format!("| {label} | {} |\n", listed.replace('|', "\\|")))
        }
        (None, Some((field, line)))
            if document.text[line.clone()].starts_with(['-', '*'])
                && line.contains(&field.value.start)
                && !field.value.is_empty() =>
        {
            let dress = |span: Range<usize>| document.text.get(span).unwrap_or_default();
            let added = format!(
                "{}{label}{}{listed}\n",
                dress(line.start..field.label.start),
                dress(field.label.end..field.value.start)
            );
            (line.end..line.end, added)
        }
        _ => {
            let above_sections = document
                .headings
                .first()
                .map_or(document.text.len(), |first| document.above_anchors(first.span.start));
            document.block_at(above_sections, &document.field_line(&label, &listed))
        }
    };
    document.apply(vec![edit])
}

fn is_labelled(field: &Field) -> bool {
    matches!(field.place, Place::Line | Place::Row) && !field.label.is_empty()
}

impl Layout<'_> {
    /// Whether `label` is that of a field for the deciders, and the folder has such a field.
    pub fn is_for_deciders(&self, label: &str) -> bool {
        self.vocabulary.key(label) == Some(Key::Deciders) && self.sample_of_deciders().is_some()
    }

    /// The same for the authors.
    pub fn is_for_authors(&self, label: &str) -> bool {
        self.vocabulary.key(label) == Some(Key::Author) && self.exemplar.fields(Key::Author).next().is_some()
    }

    /// A new record with `names` as its deciders, in the form that the folder has for them.
    pub(super) fn with_named_deciders(&self, text: &str, names: &[String]) -> String {
        let Some((sample, field)) = self.sample_of_deciders().filter(|_| !names.is_empty()) else {
            return text.to_owned();
        };
        let document = Document::parse_as(self.markup(), text, self.vocabulary);
        match sample.item_marker(field) {
            Some(marker) if document.fields(Key::Deciders).next().is_some() => {
                document.with_deciders_listed(marker, names)
            }
            _ => document.with_deciders(names, sample),
        }
    }

    fn sample_of_deciders(&self) -> Option<(&Document<'_>, &Field)> {
        self.peers().iter().chain([&self.exemplar]).find_map(|sample| {
            Some((sample, sample.fields(Key::Deciders).find(|field| field.place != Place::Section)?))
        })
    }
}

impl Document<'_> {
    /// The text with `names` as its deciders, given as `sibling` gives its own, unless it names some already.
    pub fn with_deciders(&self, names: &[String], sibling: &Document<'_>) -> String {
        if let Some((span, Place::Line | Place::Row)) = self.vacant(Key::Deciders) {
            return self.apply(vec![(span, self.markup.escape(&names.join(", ")).replace('|', "\\|"))]);
        }
        match sibling.fields(Key::Deciders).next() {
            Some(field) if field.place != Place::Section && self.fields(Key::Deciders).next().is_none() => {
                let label = sibling.masked[field.label.clone()].trim();
                let above = sibling.fields.iter().filter(|other| is_labelled(other));
                let above = above.filter(|other| other.label.end < field.label.start);
                let after = above.max_by_key(|other| other.label.start).map(|other| other.key);
                let text = with_field_after(self, after, &label.to_lowercase(), label, names);
                match sibling.item_marker(field) {
                    Some(marker) => Document::parse_as(self.markup, &text, self.vocabulary)
                        .with_deciders_listed(marker, names),
                    None => text,
                }
            }
            _ => self.text.to_owned(),
        }
    }

    /// What opens each item, if a field on a line has its values as a list below it.
    fn item_marker(&self, field: &Field) -> Option<&str> {
        let mut lines = self.text[field.label.end..].lines();
        let has_value = lines.next()?.contains(char::is_alphanumeric);
        let item = lines.next()?;
        let marker = &item[..item.len() - item.trim_start_matches([' ', '*', '-']).len()];
        let is_nested = marker.len() > "* ".len() && marker.ends_with(' ') && !marker.trim().is_empty();
        (field.place == Place::Line && !has_value && is_nested).then_some(marker)
    }

    fn with_deciders_listed(&self, marker: &str, names: &[String]) -> String {
        let is_item =
            |field: &&Field| self.text[whole_lines(self.text, field.label.clone())].starts_with(['-', '*']);
        let Some(field) = self.fields(Key::Deciders).find(is_item) else { return self.text.to_owned() };
        let start = self.text[..field.value.start].trim_end().len();
        let items = names.iter().map(|name| format!("\n{marker}{}", self.markup.escape(name)));
        self.apply(vec![(start..field.value.end, items.collect())])
    }
}

/// The lines of the Markdown table that holds a text's fields.
fn field_table(document: &Document<'_>) -> Option<Range<usize>> {
    let field = document.fields.iter().find(|field| matches!(field.place, Place::Row | Place::Column))?;
    let start = document.text[..field.label.start].rfind("\n\n").map_or(0, |at| at + 2);
    let end = document.text[start..].find("\n\n").map_or(document.text.trim_end().len(), |at| start + at);
    let is_table =
        document.text[start..end].lines().all(|line| line.starts_with('|') && !line.contains("\\|"));
    (is_table && document.markup == Markup::Markdown).then_some(start..end)
}

/// The text without the fields of its table that have no value.
pub(super) fn without_empty_cells(document: &Document<'_>) -> String {
    let Some(table) = field_table(document) else { return without_empty_rows(document) };
    let rows: Vec<&str> = document.text[table.clone()].lines().collect();
    let kept: Vec<String> = if document.fields.iter().any(|field| field.place == Place::Column) {
        let values = rows.last().map(|last| fields::cells(last)).unwrap_or_default();
        // The piece before the first bar is no cell.
        let is_kept =
            |piece: usize| piece == 0 || values.get(piece - 1).is_none_or(|value| !value.is_empty());
        let narrowed = |row: &&str| {
            let pieces = row.split('|').enumerate().filter(|(at, _)| is_kept(*at));
            pieces.map(|(_, piece)| piece).collect::<Vec<_>>().join("|")
        };
        rows.iter().map(narrowed).collect()
    } else {
        let has_value = |row: &str| fields::cells(row).iter().skip(1).any(|cell| !cell.is_empty());
        let is_head = |at: usize| rows.get(at + 1).is_some_and(|below| fields::is_rule(below));
        (0..rows.len())
            .filter(|at| is_head(*at) || has_value(rows[*at]))
            .map(|at| rows[at].to_owned())
            .collect()
    };
    document.apply(vec![(table, kept.join("\n"))])
}

/// The same for a table in AsciiDoc or reStructuredText.
fn without_empty_rows(document: &Document<'_>) -> String {
    let text = document.text;
    let field = document.fields.iter().find(|field| field.place == Place::Row);
    let block =
        field.and_then(|field| document.blocks.iter().find(|block| block.span.contains(&field.label.start)));
    let Some(Kind::Table { rows, has_header }) = block.map(|block| &block.kind) else {
        return text.to_owned();
    };
    let removal = |row: &Vec<Range<usize>>| {
        let [label, value] = &row[..] else { return None };
        if !text[value.clone()].trim().is_empty() || value.start < label.end {
            return None;
        }
        let lines = whole_lines(text, label.start..value.end);
        let has_border = text[lines.end..].starts_with("+-") || text[lines.end..].starts_with("\n|");
        let end = if has_border { whole_lines(text, lines.end..lines.end).end } else { lines.end };
        Some((lines.start..end, String::new()))
    };
    document.apply(rows.iter().skip(usize::from(*has_header)).filter_map(removal).collect())
}

/// Whether the first column has one width, though a long value may push out the last.
pub(super) fn has_aligned_table(document: &Document<'_>) -> bool {
    field_table(document).is_some_and(|table| {
        let mut widths = document.text[table].lines().map(|row| row.split('|').nth(1).map(text::width));
        widths.next().is_some_and(|first| widths.all(|width| width == first))
    })
}

pub(super) fn with_aligned_table(document: &Document<'_>) -> String {
    let Some(table) = field_table(document) else { return document.text.to_owned() };
    let rows: Vec<&str> = document.text[table.clone()].lines().collect();
    document.apply(vec![(table, tables::aligned(&rows))])
}
