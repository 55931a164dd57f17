//! A record's text, with the position of everything that gavel reads or changes in it.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::fields::{self, Entry, Field, Place};
use super::markup::{self, Adornments, Block, Markup};
use super::outline::{self, Heading, lines, span_of};
use super::statement::Reading;
use super::status::Status;
use super::vocabulary::{Key, Part, Vocabulary};
use crate::text::pattern;

pub struct Document<'a> {
    pub text: &'a str,
    pub(super) vocabulary: &'a Vocabulary,
    pub markup: Markup,
    /// `text` as Markdown without code blocks and comments, at the same positions.
    pub(super) masked: String,
    /// Empty for Markdown, which needs no translating.
    pub(super) blocks: Vec<Block>,
    pub(super) front_matter: Option<Range<usize>>,
    /// Where the text after front matter starts.
    pub body: usize,
    /// The title where the body has one, with any number in front of it.
    pub(super) title: Option<Range<usize>>,
    /// Every heading but the title.
    pub(super) headings: Vec<Heading>,
    pub(super) fields: Vec<Field>,
}

/// One place where the file states its status.
#[derive(Clone, Debug)]
pub struct Statement {
    pub(super) field: Field,
    /// The line of the field's value that counts.
    pub(super) line: Range<usize>,
    /// Positions in it are within `line`. `None` where the words are not known.
    pub(super) reading: Option<Reading>,
}

impl Statement {
    pub fn status(&self) -> Status {
        self.reading.as_ref().map_or(Status::Unknown, |reading| reading.status)
    }

    pub fn position(&self) -> usize {
        self.line.start
    }

    pub(super) fn word(&self) -> Option<Range<usize>> {
        self.reading
            .as_ref()
            .map(|reading| self.line.start + reading.word.start..self.line.start + reading.word.end)
    }
}

/// `ADR-7: `, `[ADR 007] `, `7. `, `0007 - ` in front of a title.
pub(super) static NUMBERING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^[*\[【 \x{2600}-\x{27BF}\x{FE0F}\x{1F300}-\x{1FAFF}]*",
        r"(?:(?i-u:(?:[a-z]+-)?(?:adr|decision record|architecture decision record)(?:-[a-z]+-)?)[-_ #:]*",
        r"(?:20[0-9]{2}-(?:[0-9]{2}-)?)?(?<a>[0-9０-９]+|[XN]{3,}|\{[^}]*\})(?:[a-z](?-u:\b))?[*\]】]*\s*[:：.．\-–—|]?",
        r"|(?<b>[0-9０-９]+|NUMBER|[XN]{3,})(?:[.:)]\s|[．：]|\s[-–—]\s)",
        r"|(?:[A-Z]+-|[a-z]+-[a-z]+-|(?:N[or]\.|D[eé]cisi[oó]ne?|Decisão|Entscheidung|Besluit|决策|決策|결정) ?){0,3}",
        r"(?<c>0[0-9]+)[a-z]?(?:[*\]】]+:?|\s*[:：.\-–—_]|\s)|ADR\s?[:：])\s*"
    ))
});

/// What stands in front of a title. A bare number counts only if it is the record's own, since
/// "3 tiers are enough" is a title too.
pub(super) fn numbering(title: &str, own: Option<u32>) -> Range<usize> {
    let bare = title.split_once(' ').filter(|(first, _)| own.is_some() && first.parse().ok() == own);
    NUMBERING.find(title).map_or(0..bare.map_or(0, |(first, _)| first.len() + 1), |found| found.range())
}

pub fn without_numbering(title: &str) -> &str {
    title[numbering(title, None).end..].trim()
}

impl<'a> Document<'a> {
    /// A text that is known to be Markdown, such as a person's notes or a model's answer.
    pub fn parse(text: &'a str, vocabulary: &'a Vocabulary) -> Self {
        Self::parse_as(Markup::Markdown, text, vocabulary)
    }

    /// A version of the file at `path`, in the markup that its ending names.
    pub fn of(path: &str, text: &'a str, vocabulary: &'a Vocabulary) -> Self {
        Self::parse_as(Markup::of(path), text, vocabulary)
    }

    pub fn parse_as(markup: Markup, text: &'a str, vocabulary: &'a Vocabulary) -> Self {
        let blocks = markup.blocks(text);
        let masked =
            if markup == Markup::Markdown { outline::mask(text) } else { markup.mask(text, &blocks) };
        let (front_matter, body) =
            outline::front_matter(&masked).map_or((None, 0), |(inside, body)| (Some(inside), body));
        let headings = match markup {
            Markup::Markdown => outline::headings(&masked, body, vocabulary),
            _ => outline::headings_among(&blocks, &masked, body, vocabulary),
        };
        let mut document = Self {
            text,
            vocabulary,
            markup,
            masked,
            blocks,
            front_matter,
            body,
            title: None,
            headings,
            fields: Vec::new(),
        };
        document.title = document.take_title();
        document.fields = document.find_fields();
        // The mask moves a link's characters, so a field that ends inside one has no place in the text.
        document
            .fields
            .retain(|field| text.get(field.label.clone()).and(text.get(field.value.clone())).is_some());
        document.drop_false_dates();
        document
    }

    fn take_title(&mut self) -> Option<Range<usize>> {
        let outranks = |first: &Heading| {
            self.headings.len() > 1 && self.headings[1..].iter().all(|other| other.level > first.level)
        };
        let is_field =
            |heading: &Heading| self.heading_field(heading).is_some_and(|field| field.key == Key::Status);
        if self.headings.first().is_some_and(|first| {
            (first.level == 1 && outranks(first)) || !(first.is_stock || is_field(first))
        }) {
            let is_marked = !self.masked[self.headings[0].span.clone()]
                .trim()
                .eq(&self.masked[self.headings[0].text.clone()]);
            if is_marked {
                return Some(self.headings.remove(0).text);
            }
        }
        let (at, line) =
            lines(&self.masked, self.body..self.masked.len()).find(|(_, line)| !line.trim().is_empty())?;
        let is_heading = self.headings.first().is_some_and(|first| first.span.start == at);
        let is_plain = line.starts_with(char::is_alphanumeric)
            && !line.contains([':', '：', '|', '。'])
            && !line.ends_with('.')
            && line.len() < 200;
        (!is_heading && (is_plain || NUMBERING.is_match(line.trim())))
            .then(|| span_of(&self.masked, line.trim()))
    }

    /// The field in a heading such as `## Status: Accepted`.
    fn heading_field(&self, heading: &Heading) -> Option<Field> {
        let is_candidate = heading.key.is_none() && self.masked[heading.text.clone()].contains([':', '：']);
        is_candidate
            .then(|| fields::in_zone(&self.masked, heading.text.clone(), self.vocabulary).into_iter().next())
            .flatten()
    }

    fn find_fields(&self) -> Vec<Field> {
        let masked = &self.masked;
        let mut found = Vec::new();
        for entry in self.entries() {
            let label = span_of(masked, entry.label);
            let value = span_of(masked, entry.value);
            found.extend(self.vocabulary.key(entry.label).map(|key| Field {
                key,
                place: Place::FrontMatter,
                label,
                value,
            }));
        }
        let start =
            self.title.as_ref().map_or(self.body, |title| outline::whole_lines(masked, title.clone()).start);
        let end = self.headings.first().map_or(masked.len(), |first| first.span.start);
        let after_title = self.title.as_ref().map_or(self.body, |title| title.end);
        found.extend(fields::in_zone(masked, self.body..start, self.vocabulary));
        found.extend(fields::in_zone(masked, after_title..end.max(after_title), self.vocabulary));
        found.extend(self.byline_fields());

        let mut in_header = true;
        for (index, heading) in self.headings.iter().enumerate() {
            let inline = self.heading_field(heading);
            in_header &= heading.key.is_some() || inline.is_some();
            // A "Status" under "Option B" is that option's. So is "Scope" halfway down the text.
            let is_late_metadata = self.is_top(heading)
                && matches!(
                    heading.key.or(inline.as_ref().map(|field| field.key)),
                    Some(
                        Key::Status
                            | Key::Metadata
                            | Key::Date
                            | Key::Changelog
                            | Key::Deciders
                            | Key::Author
                            | Key::Tags
                            | Key::Governs
                            | Key::ReviewBy
                            | Key::Supersedes
                            | Key::SupersededBy
                            | Key::Amends
                            | Key::AmendedBy
                    )
                );
            if !(in_header || is_late_metadata) {
                continue;
            }
            let value = self.own_text(index);
            let inner = fields::in_zone(masked, value.clone(), self.vocabulary);
            let key = heading
                .key
                .filter(|key| *key != Key::Metadata && inner.iter().all(|field| field.key != *key));
            found.extend(key.map(|key| Field {
                key,
                place: Place::Section,
                label: heading.text.clone(),
                value,
            }));
            found.extend(inline);
            if heading.key != Some(Key::Changelog) {
                found.extend(inner);
            }
        }
        if found.iter().all(|field| field.key != Key::Status)
            && self.headings.last().is_some_and(|last| self.is_top(last))
        {
            let last_paragraph = masked.trim_end().rfind("\n\n").unwrap_or(0).max(end);
            found.extend(fields::in_zone(masked, last_paragraph..masked.len(), self.vocabulary));
        }
        found
    }

    /// AsciiDoc gives the authors and the date below the title, with no labels.
    fn byline_fields(&self) -> Vec<Field> {
        let Some(title) = self.title.clone().filter(|_| self.markup == Markup::AsciiDoc) else {
            return Vec::new();
        };
        let (authors, date) = markup::byline(self.text, outline::whole_lines(self.text, title).end);
        let field = |key, value: Range<usize>| Field {
            key,
            place: Place::Line,
            label: value.start..value.start,
            value,
        };
        authors
            .map(|authors| field(Key::Author, authors))
            .into_iter()
            .chain(date.map(|date| field(Key::Created, date)))
            .collect()
    }

    /// A heading to add to this text. `text` is in its markup already.
    pub fn heading(&self, level: usize, text: &str) -> String {
        self.markup.adorned_heading(&Adornments::of(self.text, &self.blocks), level, text)
    }

    /// What a person or a model wrote in Markdown, as it can be added to this text.
    pub fn convert(&self, markdown: &str) -> String {
        self.markup.convert_adorned(&Adornments::of(self.text, &self.blocks), markdown)
    }

    /// The words in a span of `masked`, with the marks that the file has.
    pub(super) fn as_written(&self, span: Range<usize>) -> &str {
        let written = self.text.get(span.clone()).filter(|_| self.markup != Markup::Markdown);
        written.unwrap_or(&self.masked[span])
    }

    /// Whether a heading is of the record's own sections, and not one within another.
    pub(super) fn is_top(&self, heading: &Heading) -> bool {
        heading.level <= self.section_level().max(2)
    }

    /// Where the first heading that states no field starts, or else the body.
    pub(super) fn start_of_sections(&self) -> usize {
        self.headings.iter().find(|heading| heading.key.is_none()).map_or(self.body, |first| first.span.start)
    }

    pub(super) fn section_level(&self) -> usize {
        self.headings.iter().take(64).map(|heading| heading.level).min().unwrap_or(2)
    }

    /// The text under a heading, up to the next heading of any level.
    pub(super) fn own_text(&self, index: usize) -> Range<usize> {
        self.headings[index].span.end
            ..self.headings.get(index + 1).map_or(self.masked.len(), |next| next.span.start)
    }

    /// The text under each heading of a kind, with its subsections.
    pub fn sections(&self, part: Part) -> impl Iterator<Item = Range<usize>> {
        self.headings.iter().enumerate().filter(move |(_, heading)| heading.part == Some(part)).take(64).map(
            |(index, heading)| {
                let next = self.headings[index + 1..].iter().find(|next| next.level <= heading.level);
                heading.span.end..next.map_or(self.masked.len(), |next| next.span.start)
            },
        )
    }

    /// The text without code blocks and comments, at the same positions.
    pub fn prose(&self) -> &str {
        &self.masked
    }

    pub(super) fn entries(&self) -> Vec<Entry<'_>> {
        fields::entries(&self.masked, self.front_matter.clone().unwrap_or_default())
    }

    pub(super) fn fields(&self, key: Key) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(move |field| field.key == key)
    }

    /// The mask moves the words of a link, so a status that is given in one is replaced with its line.
    pub(super) fn placed(&self, reading: Reading, line: &str) -> Reading {
        let word = span_of(&self.masked, &line[reading.word.clone()]);
        let is_in_place =
            self.markup == Markup::Markdown || self.text.get(word.clone()) == Some(&self.masked[word]);
        if is_in_place { reading } else { Reading { word: 0..line.len(), ..reading } }
    }

    /// The statement that counts: the first whose words are known.
    pub(super) fn main_statement(&self) -> Option<Statement> {
        self.statements().into_iter().min_by_key(|statement| statement.reading.is_none())
    }

    /// The line that holds a position, counted from 1.
    pub fn line_at(&self, position: usize) -> usize {
        memchr::memchr_iter(b'\n', &self.text.as_bytes()[..position]).count() + 1
    }
}
