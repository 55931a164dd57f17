//! A new record's front matter, title and fields: the exemplar's lines, with values of its own.

use std::ops::Range;
use std::sync::LazyLock;

use jiff::civil::Date;
use regex::Regex;

use super::Layout;
use super::finishing::{has_aligned_table, with_aligned_table, with_tags, without_empty_cells};
use super::guidance::{comments, without_line_comments};
use super::page::Page;
use super::values::{Stated, value_in};
use crate::adr::document::Document;
use crate::adr::edit::Edit;
use crate::adr::fields::{self, Field, Place};
use crate::adr::markup::{Kind, Markup, realigned};
use crate::adr::name::Name;
use crate::adr::outline::{lines, span_of, whole_lines};
use crate::adr::restate::StatusStyle;
use crate::adr::statement;
use crate::adr::status::Status;
use crate::adr::vocabulary::Key;
use crate::text::{self, pattern};

/// What a new record says about itself.
pub struct Identity<'a> {
    pub name: &'a Name,
    pub title: &'a str,
    /// An imported record may have none.
    pub date: Option<Date>,
    /// Written only where the layout has a field for it.
    pub author: &'a str,
    /// The link or handle that an earlier record has for the author, in its markup.
    pub author_link: Option<&'a str>,
    pub deciders: &'a [String],
    pub tags: &'a [String],
    /// What the person gave for the team's own fields, each with its label.
    pub own_fields: &'a [(String, String)],
    /// How the folder says "proposed".
    pub status: Option<&'a StatusStyle>,
}

impl Identity<'_> {
    /// What the person gave for a field: each line, of each time that they named it.
    pub(super) fn given(&self, label: &str) -> Vec<String> {
        let values = self.own_fields.iter().filter(|(own, _)| text::letters(own) == text::letters(label));
        let lines = values.flat_map(|(_, value)| value.lines());
        lines.map(text::inert_line).filter(|line| !line.is_empty()).collect()
    }
}

pub(super) struct Header<'a> {
    pub layout: &'a Layout<'a>,
    pub identity: &'a Identity<'a>,
    /// The exemplar, without the comments on its lines.
    pub document: &'a Document<'a>,
    comments: Vec<Range<usize>>,
    /// A person is to write the record, so it has the lines that are theirs to fill in.
    pub is_blank: bool,
}

/// `Technical Story: …`, `- **Ticket**: …` or `:toc: left`
pub(super) static LABELLED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:[-*+] +|:)?\**(?<label>\pL[\pL\pN /_-]{0,30}?)\**(?::\**(?: +|$)|：\** *)(?<value>.*)$")
});
/// `<!-- Space: OPS -->`, which a publisher reads.
static SETTING: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\W+[\w-]+(?: [\w-]+)?: [^\n]+$"));
/// `.. _ADR-18:`
static RST_LABEL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\s*\.\. _(?<prefix>[^0-9:\n]*)(?<number>[0-9]+):"));

impl Layout<'_> {
    /// The layout's sections below the new record's header. Only those that state fields have text.
    pub(super) fn headed_page(&self, identity: &Identity<'_>, is_blank: bool) -> Page {
        let plain = without_line_comments(&self.exemplar);
        let document = &Document::parse_as(self.markup(), &plain, self.vocabulary);
        let header = Header { layout: self, identity, document, comments: comments(document), is_blank };
        let end = self.header_end(document);
        let mut page = self.page();
        page.header = header.front_matter();
        if document.title.is_none()
            && document.fields(Key::Title).next().is_none()
            && self.do_most(|record| record.title.is_some()) != Some(false)
        {
            page.header += &format!("{}\n\n", document.heading(1, &header.escaped(identity.title)));
        }
        page.header += &header.zone(document.body..end);
        page.header = format!("{}\n\n", page.header.trim()).trim_start().to_owned();
        if let Some(label) = self.rst_label(identity.name)
            && !page.header.starts_with(".. _")
        {
            page.header.insert_str(0, &format!("{label}\n\n"));
        }
        for (section, _) in page.sections.iter_mut().zip(&self.slots).filter(|(_, slot)| slot.is_metadata()) {
            let Some(heading) =
                document.headings.iter().find(|heading| section.span.contains(&heading.span.start))
            else {
                continue;
            };
            let text = header.zone(heading.span.end..section.span.end);
            let is_inline = heading.key.is_none()
                && document.fields.iter().any(|field| heading.span.contains(&field.label.start));
            match header.line(heading.span.clone(), false).filter(|_| is_inline) {
                // It is no heading over nothing, since it states a field itself.
                Some(line) => {
                    (section.heading, section.body) =
                        (String::new(), format!("{line}\n{}\n\n", text.trim_end()).replace("\n\n\n", "\n\n"))
                }
                None => section.body = format!("\n{}\n\n", text.trim_end()),
            }
        }
        page
    }

    /// Where the first section of `document` starts.
    pub(super) fn header_end(&self, document: &Document<'_>) -> usize {
        Page::of(document, self.phrasebook).header.len().max(document.body)
    }

    /// The label by which other pages refer to the record, if at least a third of the records open with one.
    fn rst_label(&self, name: &Name) -> Option<String> {
        let labels: Vec<_> =
            self.peers().iter().filter_map(|record| RST_LABEL.captures(record.text)).collect();
        let is_usual = self.markup() == Markup::Rst && labels.len() * 3 >= self.peers().len();
        let newest = labels.first().filter(|_| is_usual)?;
        let digits =
            if newest["number"].starts_with('0') { name.digits.clone() } else { name.number?.to_string() };
        Some(format!(".. _{}{digits}:", &newest["prefix"]))
    }

    /// Makes the record Proposed, gives it the tags that its layout has no field for, and lines up its marks.
    pub(super) fn finish(&self, text: &str, identity: &Identity<'_>, is_blank: bool) -> String {
        let parse = |text| Document::parse_as(self.markup(), text, self.vocabulary);
        let text = if self.markup() == Markup::Rst { realigned("", text) } else { text.to_owned() };
        let document = parse(&text);
        // Unless the layout repeats its status, a line such as "Status: accepted" below the header is the person's text.
        let is_repeated = !self.exemplar.repetitions(self.exemplar.status()).is_empty();
        let repetitions = if is_repeated { document.repetitions(document.status()) } else { Vec::new() };
        let proposed = document.with_status_also_in(repetitions, Status::Proposed, None, identity.status);
        let named = self.with_named_deciders(&proposed, identity.deciders);
        let tagged = with_tags(&parse(&named), identity.tags);
        let leaves_blanks = |record: &&Document<'_>| without_empty_cells(record) != record.text;
        let with_blanks = self.peers().iter().filter(leaves_blanks).count();
        let keeps_blanks = is_blank || (with_blanks > 1 && with_blanks * 3 >= self.peers().len());
        let filled = if keeps_blanks { tagged.clone() } else { without_empty_cells(&parse(&tagged)) };
        if has_aligned_table(&self.exemplar) { with_aligned_table(&parse(&filled)) } else { filled }
    }
}

impl Header<'_> {
    /// Whether a field stays where the new record has no value for it.
    pub(super) fn is_required(&self, label: &str) -> bool {
        let layout = self.layout;
        if !layout.is_template() {
            return layout.has_enough_records()
                && layout.peers().iter().all(|record| value_in(record, label).is_some());
        }
        let template = &layout.exemplar;
        let line = template
            .text
            .lines()
            .find(|line| line.trim_start_matches(|c: char| !c.is_alphanumeric()).starts_with(label));
        let is_optional = line.is_some_and(|line| layout.phrasebook.words.optional.is_in(line));
        !is_optional && layout.do_most(|record| value_in(record, label).is_some()) != Some(false)
    }

    /// The lines of a stretch of the exemplar that a new record has too.
    pub(super) fn zone(&self, zone: Range<usize>) -> String {
        let is_in_table = |field: &Field| {
            matches!(field.place, Place::Row | Place::Column) && zone.contains(&field.label.start)
        };
        let has_table = self.document.fields.iter().any(is_in_table);
        let mut kept = String::new();
        for (at, line) in lines(self.document.text, zone.clone()) {
            if !line.trim().is_empty() {
                kept.extend(self.line(at..at + line.len(), has_table).map(|line| line + "\n"));
            } else if !kept.ends_with("\n\n")
                && kept != "\n"
                && (at > zone.start || zone.start == self.document.body && at > 0)
            {
                kept.push('\n');
            }
        }
        kept
    }

    fn line(&self, span: Range<usize>, has_table: bool) -> Option<String> {
        let Self { layout, document, identity, .. } = *self;
        let line = &document.text[span.clone()];
        if let Some(title) = document.title.clone() {
            let title_line = whole_lines(document.text, title.clone());
            if title_line.start == span.start {
                let heading = layout.numbering(&document.masked[title.clone()], identity.name)
                    + &self.escaped(identity.title);
                return Some(spliced(document.text, span, vec![(title, heading)]));
            }
            let is_beside_title = title_line.end == span.start || title_line.start == span.end + 1;
            if is_beside_title
                && line.trim().chars().all(|c| c.is_ascii_punctuation() && c != '|')
                && !line.contains("-->")
            {
                // In reStructuredText, fewer than four marks adorn only a title as short as they are.
                return Some(line.repeat(if document.markup == Markup::Rst { 4 } else { 1 }));
            }
        }
        if let Some(comment) =
            self.comments.iter().find(|comment| comment.start <= span.end && span.start < comment.end)
        {
            let comment = &document.text[comment.clone()];
            let is_teams =
                layout.is_template() && (SETTING.is_match(comment) || !layout.has_enough_records());
            return (is_teams || layout.keeps_comment(comment)).then(|| layout.with_tokens(identity, line));
        }
        if has_table && document.markup == Markup::Markdown && line.contains('|') {
            return self.table_row(span);
        }
        let fields = self.fields_on(&span);
        if !fields.is_empty() {
            return self.field_edits(&span, &fields).map(|edits| spliced(document.text, span, edits));
        }
        let table = document.blocks.iter().find(|block| block.span.contains(&span.start));
        if let Some(Kind::Table { rows, has_header }) = table.map(|block| &block.kind).filter(|_| has_table) {
            return without_values(document.text, span, &rows[usize::from(*has_header).min(rows.len())..]);
        }
        if has_table && line.starts_with('[') && line.contains(['=', '%']) {
            return Some(line.to_owned());
        }
        if let Some(found) = LABELLED.captures(line).filter(|_| !has_table) {
            let stated = Stated {
                label: &found["label"],
                key: None,
                value: found["value"].trim(),
                is_required: self.is_required(&found["label"]),
            };
            // An AsciiDoc attribute such as `:toc:` needs no value.
            let is_switch =
                document.markup == Markup::AsciiDoc && line.starts_with(':') && stated.value.is_empty();
            let value = layout
                .value_for(identity, &stated)
                .filter(|value| !value.is_empty() || is_switch || self.is_blank)?;
            return Some(format!("{}{value}", &line[..found.name("value")?.start()]).trim_end().to_owned());
        }
        // More of a field's value, such as the names of those who decided, is that record's own.
        let is_in_a_value = |field: &Field| match field.key {
            Key::Status => {
                statement::read(line.trim(), document.vocabulary).is_some()
                    && !statement::is_menu(line, document.vocabulary)
            }
            _ => true,
        };
        let is_item = line.trim_start().trim_start_matches(['*', '-']).starts_with(' ')
            && line.contains(char::is_alphabetic);
        if !has_table
            && (is_item
                || document
                    .fields
                    .iter()
                    .any(|field| field.value.contains(&span.start) && is_in_a_value(field)))
        {
            return None;
        }
        self.shared_line(line, has_table && (document.markup != Markup::Markdown))
    }

    /// A line that states no field stays if the records share it, as they do a rule or an anchor with their number.
    fn shared_line(&self, line: &str, is_in_table: bool) -> Option<String> {
        let layout = self.layout;
        let shape = |line: &str| line.replace(|c: char| c.is_ascii_digit(), "");
        let has_it = |record: &Document<'_>| {
            let end = record
                .headings
                .iter()
                .find(|heading| heading.part.is_some())
                .map_or(record.text.len(), |first| first.span.start);
            record.text[..end].lines().any(|own| shape(own) == shape(line))
        };
        if line.starts_with([':', '.', '[']) && line.contains(|c: char| c.is_ascii_digit()) {
            let (lead, anchor) = line
                .rsplit_once(' ')
                .map_or(("", line), |(_, anchor)| line.split_at(line.len() - anchor.len()));
            return layout
                .renumbered(self.identity.name, "id", anchor)
                .map(|anchor| format!("{lead}{anchor}"));
        }
        let is_a_mark = !line.contains(char::is_alphanumeric)
            || line.starts_with("[cols")
            || line.starts_with(".. list-table");
        let is_shared = layout.do_most(has_it).unwrap_or(is_a_mark && layout.is_template());
        ((is_shared && !line.contains(|c: char| c.is_ascii_digit())) || (is_in_table && is_a_mark))
            .then(|| line.to_owned())
    }

    /// The fields whose label or first value is on a line, each with that value.
    fn fields_on(&self, line: &Range<usize>) -> Vec<(&Field, Range<usize>)> {
        let document = self.document;
        let is_here = |at: usize| (line.start..=line.end).contains(&at);
        let fields = document.fields.iter().filter(|field| field.place != Place::FrontMatter);
        let valued = fields.map(|field| (field, stated_value(document, field)));
        valued.filter(|(field, value)| is_here(field.label.start) || is_here(value.start)).collect()
    }

    /// `None` if the new record has none of the line's fields.
    fn field_edits(&self, line: &Range<usize>, fields: &[(&Field, Range<usize>)]) -> Option<Vec<Edit>> {
        let document = self.document;
        // In AsciiDoc, a date with no author above it would be taken for one.
        let is_byline =
            document.markup == Markup::AsciiDoc && fields.iter().any(|(field, _)| field.label.is_empty());
        if is_byline && self.identity.author.is_empty() {
            return None;
        }
        let mut edits = Vec::new();
        let mut is_wanted = false;
        for (field, value) in fields {
            let is_in_table = matches!(field.place, Place::Row | Place::Column);
            let (label, old) = (document.masked[field.label.clone()].trim(), &document.masked[value.clone()]);
            let is_required = is_in_table || (!label.is_empty() && self.is_required(label));
            let new = self
                .layout
                .value_for(self.identity, &Stated { label, key: Some(field.key), value: old, is_required });
            let has_label = (line.start..=line.end).contains(&field.label.start);
            is_wanted |= is_in_table
                || new.as_ref().is_some_and(|new| (has_label && self.is_blank) || !new.is_empty());
            // AsciiDoc shows an attribute, which is set elsewhere, by its name in braces.
            let is_attribute = document.markup == Markup::AsciiDoc
                && old.starts_with('{')
                && document.text.contains(&format!(":{}:", old.trim_matches(['{', '}'])));
            let new = new.unwrap_or_default();
            if (line.start..=line.end).contains(&value.start) && !is_attribute && new != old {
                let is_typed = matches!(field.key, Key::Title | Key::Author | Key::Deciders | Key::Tags);
                let new = match self.identity.author_link {
                    Some(link) if field.key == Key::Author => link.to_owned(),
                    _ if is_typed => self.escaped(&new).replace('|', "\\|"),
                    _ if is_in_table => in_cell(&new),
                    _ => new,
                };
                let gap =
                    if !new.is_empty() && document.text[..value.start].ends_with(':') { " " } else { "" };
                edits.push((value.clone(), format!("{gap}{new}")));
            }
        }
        is_wanted.then_some(edits)
    }

    fn table_row(&self, span: Range<usize>) -> Option<String> {
        let document = self.document;
        let row = &document.masked[span.clone()];
        let fields = self.fields_on(&span);
        let has_values = fields.iter().any(|(_, value)| span.contains(&value.start));
        let is_heading = document.text[span.end..].lines().nth(1).is_some_and(fields::is_rule);
        if fields::is_rule(row) || (is_heading && !has_values) {
            return Some(document.text[span].to_owned());
        }
        let is_by_column = document.fields.iter().any(|field| field.place == Place::Column);
        let cells = fields::cells(row);
        let is_usual = self.layout.is_template()
            || self.layout.do_most(|record| value_in(record, cells[0]).is_some()) == Some(true);
        let is_given = !self.identity.given(cells[0]).is_empty();
        if !has_values && (is_by_column || !(is_usual || is_given)) {
            return None;
        }
        let mut edits = self.field_edits(&span, &fields).unwrap_or_default();
        for (column, cell) in cells.iter().enumerate().filter(|(column, _)| is_by_column || column % 2 == 1) {
            let place = span_of(&document.masked, cell);
            if fields.iter().all(|(_, value)| value.start != place.start) {
                let stated = (!is_by_column).then(|| Stated {
                    label: cells[column - 1],
                    key: None,
                    value: cell,
                    is_required: true,
                });
                let value = stated.and_then(|stated| self.layout.value_for(self.identity, &stated));
                edits.push((place, in_cell(&value.unwrap_or_default())));
            }
        }
        // An empty cell has one space, which the value takes.
        for (place, value) in &mut edits {
            if place.start == place.end
                && !value.is_empty()
                && document.text[..place.start].ends_with(' ')
                && document.text[place.end..].starts_with('|')
            {
                value.push(' ');
            }
        }
        Some(spliced(document.text, span, edits))
    }

    /// A title or a name, so that nothing in it is taken for markup but code between backticks.
    fn escaped(&self, typed: &str) -> String {
        let markup = self.document.markup;
        let pieces: Vec<&str> = typed.split('`').collect();
        let has_code = pieces.len() > 1 && pieces.len() % 2 == 1 && !typed.contains("``");
        if markup != Markup::Markdown && has_code {
            let in_markdown = |(at, piece): (usize, &str)| {
                if at % 2 == 1 { format!("`{piece}`") } else { Markup::Markdown.escape(piece) }
            };
            return self
                .layout
                .as_inline_text(&pieces.into_iter().enumerate().map(in_markdown).collect::<String>());
        }
        if markup != Markup::Markdown {
            return markup.escape(typed);
        }
        let escaped =
            typed.replace('\\', "\\\\").replace('<', "\\<").replace("](", "\\](").replace("**", "\\*\\*");
        escaped.strip_suffix(" #").map_or(escaped.clone(), |start| format!("{start} \\#"))
    }
}

/// The one line of a field's value that a new record replaces.
fn stated_value(document: &Document<'_>, field: &Field) -> Range<usize> {
    let statement = document.statements().into_iter().find(|statement| statement.field.label == field.label);
    if let Some(statement) = statement.filter(|statement| statement.reading.is_some()) {
        return statement.line;
    }
    let first = document.masked[field.value.clone()].lines().map(str::trim).find(|line| !line.is_empty());
    first.map_or(field.value.start..field.value.start, |line| span_of(&document.masked, line))
}

/// A line of a table in AsciiDoc or reStructuredText. Its cells stay, since each row needs all of them.
fn without_values(text: &str, line: Range<usize>, rows: &[Vec<Range<usize>>]) -> Option<String> {
    let values = rows.iter().flat_map(|row| row.iter().skip(1));
    if values.clone().any(|cell| cell.start < line.start && line.start < cell.end) {
        return None;
    }
    let here = values.filter(|cell| line.contains(&cell.start));
    let edits = here.map(|cell| (cell.clone(), String::new())).collect();
    Some(spliced(text, line, edits).trim_end().to_owned())
}

/// A value with no bar that would end its cell.
fn in_cell(value: &str) -> String {
    value.replace("\\|", "|").replace('|', "\\|")
}

/// A line of `text` with edits to it.
fn spliced(text: &str, line: Range<usize>, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(span, _)| span.start);
    let mut spliced = String::new();
    let mut at = line.start;
    for (span, value) in edits {
        if let Some(before) = text.get(at..span.start).filter(|_| text.is_char_boundary(span.end)) {
            spliced = spliced + before + &value;
            at = span.end.min(line.end);
        }
    }
    (spliced + text.get(at..line.end).unwrap_or_default()).trim_end_matches('\t').to_owned()
}
