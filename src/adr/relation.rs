//! Writes how a record stands to another, beside its status and dressed as that is.

use std::ops::Range;

use super::document::{Document, Statement};
use super::edit::{Citation, Edit, cased_like};
use super::fields::{Field, Place};
use super::markup::{Kind, Markup};
use super::outline::{lines, whole_lines};
use super::reference;
use super::vocabulary::{Key, Part};
use super::words::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Relation {
    Supersedes,
    Amends,
    AmendedBy,
    Related,
}

impl Relation {
    pub(super) fn key(self) -> Option<Key> {
        match self {
            Self::Supersedes => Some(Key::Supersedes),
            Self::Amends => Some(Key::Amends),
            Self::AmendedBy => Some(Key::AmendedBy),
            Self::Related => None,
        }
    }
}

impl Document<'_> {
    #[cfg(test)]
    pub fn with_predecessor(&self, old: &Citation) -> String {
        self.with_relation(Relation::Supersedes, old)
    }

    pub fn has_field_for(&self, relation: Relation) -> bool {
        relation.key().is_some_and(|key| self.fields(key).next().is_some())
    }

    pub fn with_relation(&self, relation: Relation, other: &Citation) -> String {
        if let Some((span, place)) = relation.key().and_then(|key| self.vacant(key)) {
            return self.apply_aligned(vec![(span, self.cite(other, place))]);
        }
        // A change log is not read for links.
        let statement = self.statements().into_iter().rfind(|statement| statement.field.key == Key::Status);
        let like = statement.as_ref().map_or("Status", |statement| &self.text[statement.field.label.clone()]);
        let label = match relation.key() {
            Some(key) => self.label_like(key, like),
            None => cased_like(self.vocabulary.phrase(Phrase::Related, self.language_of(like)), like),
        };
        let link = self.cite(other, Place::Line);
        let on_its_own = || {
            let line = match self.markup {
                Markup::Rst => self.markup.field(&cased_like(&label, "Status"), &link),
                _ => self.field_line(&cased_like(&label, "Status"), &link),
            };
            let in_table = statement
                .as_ref()
                .filter(|statement| matches!(statement.field.place, Place::Row | Place::Column));
            let below = |end: usize| match self.blocks.iter().find(|block| block.span.contains(&end)) {
                Some(table) => whole_lines(self.text, table.span.clone()).end,
                None => self.text[end..].find("\n\n").map_or(self.text.len(), |at| end + at + 1),
            };
            self.block_at(
                in_table.map_or_else(|| self.after_title(), |statement| below(statement.line.end)),
                &line,
            )
        };
        let edit = (self.in_present_field(relation, other))
            .or_else(|| self.in_list_of_links(relation, &link))
            .or_else(|| self.beside_status(statement.as_ref()?, relation, &label, other))
            .unwrap_or_else(on_its_own);
        self.apply_aligned(vec![edit])
    }

    /// A second record joins the first, since YAML and a table of fields have each key once.
    fn in_present_field(&self, relation: Relation, other: &Citation) -> Option<Edit> {
        let in_front_matter = || {
            let entry = self.entries().into_iter().find(|entry| entry.label == relation.to_string())?;
            Some((super::outline::span_of(&self.masked, entry.value), Place::FrontMatter))
        };
        let is_list_of_records = |field: &&Field| {
            let (named, rest) = reference::split_leading(&self.masked[field.value.clone()]);
            field.place == Place::FrontMatter
                || (field.place != Place::Section && !named.is_empty() && rest.is_empty())
        };
        let field = relation.key().and_then(|key| self.fields(key).find(is_list_of_records));
        let (value, place) =
            field.map(|field| (field.value.clone(), field.place)).or_else(in_front_matter)?;
        let cited = self.cite(other, place);
        let written = self.text.get(value.clone())?;
        let end = value.end..value.end;
        let last_line = &self.text[whole_lines(self.text, end.clone()).start..value.end];
        let list = written
            .strip_prefix('[')
            .and_then(|list| list.strip_suffix(']'))
            .filter(|_| place == Place::FrontMatter);
        Some(match list {
            Some(items) if items.trim().is_empty() => (value, format!("[\"{cited}\"]")),
            Some(_) => (value.end - 1..value.end - 1, format!(", \"{cited}\"")),
            None if written.is_empty() => (end, format!(" {cited}")),
            None if written.starts_with(['-', '*']) => (end, format!("\n{}{cited}", marker_of(last_line))),
            None => (end, format!(", {cited}")),
        })
    }

    /// A related record is one more item under a heading such as "Links".
    fn in_list_of_links(&self, relation: Relation, link: &str) -> Option<Edit> {
        let section = self.sections(Part::Links).next().filter(|_| relation == Relation::Related)?;
        let (at, last) = lines(&self.masked, section).filter(|(_, line)| !line.trim().is_empty()).last()?;
        let line = whole_lines(self.text, at..at + last.len());
        let marker = marker_of(&self.text[line.clone()]);
        let end = line.start + self.text[line].trim_end_matches('\n').len();
        (marker.starts_with(['-', '*', '+']) && marker.ends_with(' '))
            .then(|| (end..end, format!("\n{marker}{link}")))
    }

    fn beside_status(
        &self,
        statement: &Statement,
        relation: Relation,
        label: &str,
        other: &Citation,
    ) -> Option<Edit> {
        let Field { place, label: own_label, .. } = &statement.field;
        let link = self.cite(other, Place::Line);
        let own = whole_lines(self.text, own_label.clone());
        let before = &self.text[own.start..own_label.start];
        let end = self.end_of_statement(statement);
        let end = if *place == Place::Section {
            self.end_of_links(end..statement.field.value.end.max(end))
        } else {
            end
        };
        let added = match place {
            Place::Column => return None,
            Place::Section if relation == Relation::Related => {
                format!("\n\n{}", self.field_line(label, &link))
            }
            Place::Section => format!("\n\n{}", self.link_line(label, &link)),
            Place::FrontMatter if self.text[own.clone()].contains('=') => {
                format!("\n{relation} = \"{}\"", other.name)
            }
            Place::FrontMatter => format!("\n{relation}: {}", other.name),
            _ if self.markup != Markup::Markdown => return self.in_same_block(statement, label, &link, end),
            _ if before.contains(char::is_alphabetic) => format!("\n\n{}", self.field_line(label, &link)),
            _ => {
                let between =
                    self.text.get(own_label.end..statement.line.start.min(own.end - 1)).unwrap_or(": ");
                let closing = if *place == Place::Row { " |" } else { "" };
                let gap = if between.ends_with([' ', '：']) { "" } else { " " };
                // Two spaces at its end keep a line from running into the next.
                let line_break =
                    if self.text[..end].ends_with("  ") && closing.is_empty() { "  " } else { "" };
                format!("\n{before}{label}{between}{gap}{link}{closing}{line_break}")
            }
        };
        Some((end..end, added))
    }

    /// The end of the line that states the status, or of the last that its sentence wraps onto.
    fn end_of_statement(&self, statement: &Statement) -> usize {
        let line = whole_lines(self.text, statement.line.clone());
        let is_wrapped = |(_, next): &(usize, &str)| match statement.field.place {
            Place::Section => {
                !next.trim().is_empty() && !next.starts_with(['#', '[', '=']) && !next.starts_with(".. ")
            }
            Place::Line => next.starts_with(' ') && !next.trim().is_empty() && !next.contains(':'),
            _ => false,
        };
        let last = lines(self.text, line.end..self.text.len()).take_while(is_wrapped).last();
        last.map_or(line.start + self.text[line].trim_end_matches('\n').len(), |(at, last)| at + last.len())
    }

    /// The end of the lines at the start of `zone` that are each a link such as "Amends ADR-2".
    fn end_of_links(&self, zone: Range<usize>) -> usize {
        let is_link = |(at, line): &(usize, &str)| {
            let is_alone = self.text[at + line.len()..].starts_with("\n\n");
            is_alone
                && reference::first_named(line)
                    .is_some_and(|name| self.vocabulary.key(&line[..name]).is_some())
        };
        let below = lines(&self.masked, zone.clone()).filter(|(_, line)| !line.trim().is_empty());
        below.take_while(is_link).last().map_or(zone.start, |(at, line)| at + line.len())
    }

    /// In AsciiDoc and reStructuredText, a copy of the status's own field or row.
    fn in_same_block(&self, statement: &Statement, label: &str, link: &str, end: usize) -> Option<Edit> {
        let own_label = statement.field.label.clone();
        let block = self.blocks.iter().find(|block| block.span.contains(&own_label.start))?;
        let start = whole_lines(self.text, own_label.clone()).start;
        let before = &self.text[start..own_label.start];
        let between = self.text.get(own_label.end..statement.line.start)?;
        let copy = format!("{before}{label}{between}{link}");
        let is_status_row = |row: &Vec<Range<usize>>| row.len() == 2 && row[0].contains(&own_label.start);
        let blank_lines = [self.text[..start].ends_with("\n\n"), self.text[end..].starts_with("\n\n")];
        let is_spread_row = self.markup == Markup::AsciiDoc && between.contains('\n');
        let is_spaced = if is_spread_row { blank_lines.contains(&true) } else { blank_lines == [true; 2] };
        let gap = if is_spaced { "\n\n" } else { "\n" };
        let (at, added) = match &block.kind {
            // A reader would not see it.
            Kind::Attribute { .. } => return None,
            Kind::Table { rows, .. } if !rows.iter().any(is_status_row) => return None,
            Kind::Table { .. } => match self.text[block.span.clone()].trim_start().chars().next()? {
                '=' => return None,
                '+' => (end, format!("\n{}\n{copy} |", self.text[block.span.clone()].lines().next()?)),
                _ => (end, format!("{gap}{copy}")),
            },
            Kind::Paragraph(_) if self.text[..end].ends_with(" +") => (end, format!("\n{copy} +")),
            Kind::Paragraph(_) if before.starts_with("| ") => (end, format!("\n{copy}")),
            Kind::Paragraph(_) if before.contains(char::is_alphabetic) => {
                (block.span.end, format!("\n\n{}", self.field_line(label, link)))
            }
            Kind::Paragraph(_) => (end, format!("{gap}{copy}")),
            _ => (block.span.end.max(end), format!("\n{copy}")),
        };
        Some((at..at, added))
    }
}

/// The indent and bullet that a line starts with.
fn marker_of(line: &str) -> &str {
    let content = line.trim_start().trim_start_matches(['-', '*', '+']).trim_start_matches(' ');
    &line[..line.len() - content.len()]
}
