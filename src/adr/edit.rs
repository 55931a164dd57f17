//! Changes a link or a number in a record, in its own dialect, and leaves every other byte alone.

use std::ops::Range;

use super::document::{Document, numbering};
use super::fields::Place;
use super::markup::{self, Block, Kind, Markup};
use super::name::Name;
use super::outline::{lines, span_of, whole_lines};
use super::reference;
use super::vocabulary::Key;
use super::words::Phrase;

/// How one record points at another.
#[derive(Clone, Debug)]
pub struct Citation {
    /// `ADR-0012`
    pub name: String,
    /// `[ADR-0012](0012-use-postgres.md)`, in Markdown or else in the markup of the record that is to hold it.
    pub link: String,
}

pub(super) type Edit = (Range<usize>, String);

impl Citation {
    pub fn link_in(&self, markup: Markup) -> String {
        if self.link.starts_with('[') { markup.convert(&self.link) } else { self.link.clone() }
    }
}

impl Document<'_> {
    /// A citation as this text has it in one of its places.
    pub(super) fn cite(&self, citation: &Citation, place: Place) -> String {
        // A link would be YAML syntax in front matter.
        if place == Place::FrontMatter { citation.name.clone() } else { citation.link_in(self.markup) }
    }

    /// How `self`, which is called `name`, is cited through the link target `target`.
    pub fn citation(&self, name: &Name, target: &str) -> Citation {
        // adr-tools and adrs recognise a link by the label "12. Title".
        let heading = self.title.clone().map(|title| &self.masked[title]);
        let numbered = heading.filter(|heading| {
            heading.split_once(". ").is_some_and(|(number, _)| number.parse::<u32>().is_ok())
        });
        let label =
            numbered.map_or_else(|| name.citation(), |heading| heading.replace(['[', ']', '|', '\\'], ""));
        Citation { name: name.citation(), link: format!("[{label}]({target})") }
    }

    pub(super) fn after_title(&self) -> usize {
        let Some(title) = self.title.clone() else { return self.body };
        if self.markup != Markup::Markdown {
            // The lines right below a title belong to it: its underline, or its authors and attributes.
            let gap = self.text[title.end..].find("\n\n").map_or(self.text.len(), |at| title.end + at + 1);
            return gap.min(self.headings.first().map_or(gap, |first| first.span.start));
        }
        let end = whole_lines(self.text, title).end;
        let is_underlined = self.text[end..].starts_with("===") || self.text[end..].starts_with("---");
        if is_underlined { whole_lines(self.text, end..end).end } else { end }
    }

    /// Inserts a paragraph, with a blank line on each side of it.
    pub(super) fn block_at(&self, at: usize, block: &str) -> Edit {
        let (before, after) = self.text.split_at(at);
        let missing = if before.is_empty() {
            0
        } else {
            2 - before.bytes().rev().take(2).take_while(|byte| *byte == b'\n').count()
        };
        let gap = if after.is_empty() || after.starts_with('\n') { "" } else { "\n" };
        (at..at, format!("{}{block}\n{gap}", "\n".repeat(missing)))
    }

    /// The value of a field that is there to be filled: `| Superseded by | N/A |`.
    pub(super) fn vacant(&self, key: Key) -> Option<(Range<usize>, Place)> {
        let is_vacant = |value: &str| {
            ["n/a", "na", "none", "-", "—", "なし", "null"].contains(&value.to_lowercase().as_str())
        };
        let mut fields = self.fields(key).filter(|field| field.place != Place::Section);
        let is_blank = |span: &Range<usize>| span.is_empty() && self.text[..span.start].ends_with(' ');
        fields
            .find(|field| is_blank(&field.value) || is_vacant(&self.masked[field.value.clone()]))
            .map(|field| (field.value.clone(), field.place))
    }

    /// The text with its implementation status changed, if it states one.
    pub fn with_implementation(&self, progress: Phrase) -> String {
        let stated = self
            .fields(Key::Implementation)
            .filter(|field| field.place != Place::Section && !field.value.is_empty());
        let edits = stated.map(|field| {
            let old = &self.text[field.value.clone()];
            let label = &self.text[field.label.clone()];
            let language = self.language_of(if old.is_ascii() { label } else { old });
            (field.value.clone(), cased_like(self.vocabulary.phrase(progress, language), old))
        });
        self.apply(edits.collect())
    }

    /// The text with the record's own number changed in its title and front matter.
    pub fn with_number(&self, old: u32, new: u32) -> String {
        let entries = self.entries();
        let is_id =
            |label: &str| ["id", "adr", "number", "nav_order", "sidebar_position", "weight"].contains(&label);
        let ids =
            entries.iter().filter(|entry| is_id(entry.label)).map(|entry| span_of(&self.masked, entry.value));
        let titles =
            self.title.iter().cloned().chain(self.fields(Key::Title).map(|field| field.value.clone()));
        let numberings =
            titles.map(|title| title.start..title.start + numbering(&self.masked[title], Some(old)).end);
        let spans = ids.chain(numberings).chain(self.own_anchors());
        self.apply(spans.filter_map(|span| self.renumbering(span, old, new)).collect())
    }

    /// The anchors above the title, such as `.. _ADR-7:`, and the attributes that give the number.
    fn own_anchors(&self) -> Vec<Range<usize>> {
        let holds_title =
            |block: &&Block| self.title.as_ref().is_some_and(|title| block.span.contains(&title.start));
        let Some(title) = self.blocks.iter().find(holds_title) else { return Vec::new() };
        let anchors = lines(self.text, self.above_anchors(title.span.start)..title.span.start);
        let numbers = self.blocks.iter().filter_map(|block| match &block.kind {
            Kind::Attribute { name: label, value } | Kind::Field { label, value } => {
                let last_word = self.text[label.clone()].rsplit(['-', '_']).next()?.to_lowercase();
                ["id", "adr", "number"].contains(&last_word.as_str()).then(|| value.clone())
            }
            _ => None,
        });
        anchors.map(|(at, line)| at..at + line.len()).chain(numbers).collect()
    }

    /// The text with the links to one file led to another, and the number in their labels changed.
    pub fn with_links_moved(
        &self,
        leads_there: impl Fn(&str) -> bool,
        target: &str,
        old: u32,
        new: u32,
    ) -> String {
        let links = self.links().into_iter().filter(|link| leads_there(&link.path));
        let edits = links.flat_map(|link| {
            let has_ending = Markup::is_page(&self.text[link.span.clone()]);
            let target = if has_ending { target } else { Markup::without_ending(target) };
            [Some((link.span, target.to_owned())), self.renumbering(link.label, old, new)]
        });
        self.apply(edits.flatten().collect())
    }

    /// The text with a successor's or a predecessor's number changed, where a status or a field gives it.
    pub fn with_succession_renumbered(&self, old: u32, new: u32) -> String {
        let statements = self.statements().into_iter().map(|statement| statement.line);
        let fields = self.fields(Key::Supersedes).chain(self.fields(Key::SupersededBy));
        let is_succession = |line: &str| {
            let key = reference::first_named(line).and_then(|name| self.vocabulary.key(&line[..name]));
            matches!(key, Some(Key::Supersedes | Key::SupersededBy))
        };
        let in_status = self.fields(Key::Status).flat_map(|field| lines(&self.masked, field.value.clone()));
        let own_lines =
            in_status.filter(|(_, line)| is_succession(line)).map(|(at, line)| at..at + line.len());
        let spans = statements.chain(fields.map(|field| field.value.clone())).chain(own_lines);
        let cites_old = |span: &Range<usize>| {
            let named = reference::all(&self.masked[span.clone()]);
            named.first().is_some_and(|named| named.number == Some(old) && named.target.is_none())
        };
        self.apply(spans.filter(cites_old).filter_map(|span| self.renumbering(span, old, new)).collect())
    }

    /// Changes the first number in `span`, if it is `old`, and keeps its width.
    pub(super) fn renumbering(&self, span: Range<usize>, old: u32, new: u32) -> Option<Edit> {
        let digits =
            self.as_written(span.clone()).split(|c: char| !c.is_ascii_digit()).find(|run| !run.is_empty())?;
        let width = if digits.starts_with('0') { digits.len() } else { 1 };
        let start = span.start + span_of(self.as_written(span), digits).start;
        (digits.parse() == Ok(old)).then(|| (start..start + digits.len(), format!("{new:0width$}")))
    }

    /// Like [`Self::apply`], but a table whose columns were aligned stays so.
    pub(super) fn apply_aligned(&self, edits: Vec<Edit>) -> String {
        let changed = self.apply(edits);
        if self.markup == Markup::Markdown { super::table::realigned(self.text, &changed) } else { changed }
    }

    pub(super) fn apply(&self, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|(span, _)| (span.start, span.end));
        let mut changed = String::new();
        let mut at = 0;
        for (span, replacement) in edits {
            if span.start >= at && self.text.get(span.clone()).is_some() {
                changed += &self.text[at..span.start];
                changed += &replacement;
                at = span.end;
            }
        }
        changed += &self.text[at..];
        if self.markup == Markup::Rst { markup::realigned(self.text, &changed) } else { changed }
    }
}

/// `word` in the letter case of `like`.
pub(super) fn cased_like(word: &str, like: &str) -> String {
    let has = |case: fn(char) -> bool| like.contains(case);
    let mut chars = word.chars();
    match (has(char::is_uppercase), has(char::is_lowercase)) {
        (true, false) => word.to_uppercase(),
        (false, true) => word.to_lowercase(),
        _ => chars
            .next()
            .into_iter()
            .flat_map(char::to_uppercase)
            .chain(chars.flat_map(char::to_lowercase))
            .collect(),
    }
}
