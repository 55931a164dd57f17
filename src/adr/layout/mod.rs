//! Writes a record as a folder's others are written.
//!
//! The team's template, or else its newest records, gives the [`Layout`]: the header, the sections and
//! the phrasing. Every new record, and every later addition to one, is [`Content`] put into that.
//!
//! A section that gavel does not know is kept, unless over a quarter of the records do without it. An
//! optional section or a field with nothing to say is left out. A field of the team's own never copies one
//! record's value. In a language that gavel lacks, the status goes into front matter, where only programs
//! look.

mod alternatives;
mod capitals;
mod choice;
mod consequences;
mod content;
mod decision;
mod fill;
mod finishing;
mod fragments;
mod front_matter;
mod guidance;
mod header;
mod link_forms;
mod own_fields;
mod page;
mod phrases;
mod question;
mod rare_sections;
mod relations;
mod resolves;
mod rewrite;
mod slots;
mod style;
mod subheadings;
mod tables;
mod transcript;
mod typed_sections;
mod typed_text;
mod typesetting;
mod values;
mod wrapping;

#[cfg(test)]
mod habit_tests;
#[cfg(test)]
mod tests;

pub use choice::{ARTICLES, PREPOSITIONS, VERB_ENDINGS, Worded, within_sentence};
pub use content::{Alternative, Content, Dissent};
pub use header::Identity;
pub use page::{Page, Role};
pub use phrases::{Phrasebook, Phrases, Point};
pub use transcript::Passage;

use self::page::Section;
use self::slots::Slot;
use self::style::Style;
use self::wrapping::Wrapping;
use super::document::Document;
use super::markup::Markup;
use super::title_style::spaces_latin;
use super::vocabulary::{Key, Part, Vocabulary};
use crate::text::RecordLanguage;

/// With fewer records than this, that none of them has something says little.
const ENOUGH_RECORDS: usize = 3;

/// The text whose layout a record takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exemplar {
    TeamsTemplate,
    BuiltInTemplate,
    /// The most typical of the newest records, with its number.
    Record(Option<u32>),
}

pub struct Layout<'a> {
    vocabulary: &'a Vocabulary,
    pub phrasebook: &'a Phrasebook,
    exemplar: Document<'a>,
    kind: Exemplar,
    /// The folder's newest records, newest first. What they have in common is layout, and the rest is content.
    records: Vec<Document<'a>>,
    slots: Vec<Slot>,
    style: Style,
    wrapping: Wrapping,
}

impl<'a> Layout<'a> {
    pub fn new(
        exemplar: Document<'a>,
        kind: Exemplar,
        records: Vec<Document<'a>>,
        phrasebook: &'a Phrasebook,
    ) -> Self {
        let vocabulary = exemplar.vocabulary;
        let wrapping = Wrapping::of(&records);
        let mut layout = Self {
            vocabulary,
            phrasebook,
            exemplar,
            kind,
            records,
            slots: Vec::new(),
            style: Style::default(),
            wrapping,
        };
        let pages: Vec<Page> = layout.peers().iter().map(|record| Page::of(record, phrasebook)).collect();
        layout.style = Style::of_records(&pages, phrasebook);
        if layout.is_template() {
            layout.style =
                Style::of_template(&Page::of(&layout.exemplar, phrasebook), phrasebook).or(layout.style);
        }
        layout.style.spaces_latin = spaces_latin(layout.peers().iter().map(Document::prose));
        layout.style.aligns_tables =
            layout.markup() == Markup::Markdown && tables::are_aligned(layout.peers());
        layout.style.table_rule = tables::usual_rule(layout.peers());
        layout.slots = layout.find_slots(&pages);
        layout
    }

    /// A Proposed record. With no content it is one for a person to write, and keeps the template's guidance.
    pub fn write(&self, identity: &Identity<'_>, content: &Content) -> String {
        let mut page = self.headed_page(identity, content.is_empty());
        for (section, slot) in
            page.sections.iter_mut().zip(&self.slots).filter(|(_, slot)| !slot.is_metadata())
        {
            section.set(if content.is_empty() { &slot.guidance } else { "" });
        }
        if !content.is_empty() {
            let mut roles =
                content.sections.iter().map(|(name, _)| Role::named(name, self.vocabulary, self.phrasebook));
            let lacks_consequences = self.expects_consequences() && !roles.any(Role::is_about_consequences);
            let moved = if lacks_consequences { content.with_remarks_moved(self.phrasebook) } else { None };
            self.fill(
                &self.exemplar,
                &mut page,
                moved.as_ref().unwrap_or(content),
                self.language_for(content),
            );
            self.complete(&mut page);
        }
        page.prune(|section| {
            (content.is_empty() && section.role != Role::Metadata) || self.requires(section)
        });
        let text = self.spaced(page);
        let text = if content.is_empty() { text } else { self.with_usual_links(&text) };
        self.finish(&text, identity, content.is_empty())
    }

    fn expects_consequences(&self) -> bool {
        let slot = self.slots.iter().find(|slot| slot.section.role == Role::Main(Part::Consequences));
        slot.is_some_and(|slot| {
            let writing = self.peers().iter().filter(|record| record.has_written(Part::Consequences)).count();
            slot.is_required || (writing > 1 && writing * 2 >= self.peers().len())
        })
    }

    /// The headings of the sections that a person can write.
    pub fn headings(&self) -> Vec<&str> {
        self.slots.iter().filter(|slot| !slot.is_metadata()).map(|slot| slot.section.name.as_str()).collect()
    }

    pub fn has_section_for_options(&self) -> bool {
        self.slots.iter().any(|slot| slot.section.role.lists_options())
    }

    /// Whether its section for options is for the chosen one too.
    pub fn lists_every_option(&self) -> bool {
        self.heading_for(Role::Main(Part::Options))
            .is_some_and(|name| !self.vocabulary.means_not_chosen(name))
    }

    pub fn heading_for(&self, role: Role) -> Option<&str> {
        self.slots.iter().find(|slot| slot.section.role == role).map(|slot| slot.section.name.as_str())
    }

    pub fn has_usual_heading(&self, heading: &str) -> bool {
        self.page().named(heading).is_some()
    }

    /// Whether the records give their author as `Name <address>`, as AsciiDoc's byline does.
    pub fn has_authors_address(&self) -> bool {
        let has_it = |record: &Document<'_>| {
            record.fields(Key::Author).any(|field| record.text[field.value.clone()].ends_with('>'))
        };
        self.markup() == Markup::AsciiDoc && self.do_most(has_it) == Some(true)
    }

    /// Gives each section what the layout always has there, and one that is still empty a hint.
    fn complete(&self, page: &mut Page) {
        for at in 0..page.sections.len() {
            let has_text_inside = page.inside(at).iter().any(|inner| !inner.text().is_empty());
            let section = &mut page.sections[at];
            let Some(slot) = self.slot_of(section).filter(|slot| !slot.is_metadata()) else { continue };
            let text = match section.text() {
                "" if has_text_inside => slot.fixed.clone(),
                "" if slot.is_required => slot.hint.clone(),
                "" => continue,
                // The person's own table takes the place of the template's head of one.
                text if slot.fixed.starts_with('|') && text.lines().any(super::is_rule) => text.to_owned(),
                text if slot.has_padded_table() => {
                    tables::with_tables_aligned(&page::joined(&slot.fixed, text))
                }
                text => page::joined(&slot.fixed, text),
            };
            section.set(&text);
        }
    }

    /// The text of a page, with no blank line below its headings where the folder has none.
    fn spaced(&self, mut page: Page) -> String {
        let has_text = |section: &Section| section.role != Role::Metadata && !section.text().is_empty();
        let plain = guidance::without_line_comments(&self.exemplar);
        let model = Page::of(&Document::parse_as(self.markup(), &plain, self.vocabulary), self.phrasebook);
        let mut models = model.sections.iter().filter(|section| has_text(section)).peekable();
        if models.peek().is_some() && models.all(|section| !section.body.starts_with("\n\n")) {
            for section in page.sections.iter_mut().filter(|section| has_text(section)) {
                section.body = format!("\n{}\n\n", section.text());
            }
        }
        page.text()
    }

    /// An open record with `content` added. It replaces a template's guidance, and nothing that a person wrote.
    pub fn revise(&self, document: &Document<'_>, content: &Content) -> String {
        let original = Page::of(document, self.phrasebook);
        let mut page = original.clone();
        for section in page.sections.iter_mut().filter(|section| self.is_unwritten(document, section)) {
            section.set("");
        }
        self.offer_sections(document, &mut page);
        self.fill(document, &mut page, content, self.language_of(document, content));
        for (at, section) in original.sections.iter().enumerate() {
            if let Some(own) =
                page.counterpart(&original, at).filter(|own| page.sections[*own].text().is_empty())
            {
                page.sections[own].body.clone_from(&section.body);
                // A section may have been added below what was the last.
                if at + 1 == original.sections.len() {
                    page.sections[own].body = format!("{}\n\n", section.body.trim_end());
                }
            }
        }
        page.prune(|section| original.has(section));
        page.text()
    }

    /// A record with an empty section for each of `parts` that it lacks.
    pub fn with_sections(&self, document: &Document<'_>, parts: &[Part]) -> String {
        let mut page = Page::of(document, self.phrasebook);
        for part in parts {
            self.section_for(document, &mut page, *part);
        }
        page.text()
    }

    /// Adds, empty, each section of the layout that the record lacks and that gavel knows the use of.
    fn offer_sections(&self, document: &Document<'_>, page: &mut Page) {
        if !self.has_sections_like(document) {
            return;
        }
        let model = self.page();
        for (at, section) in model.sections.iter().enumerate() {
            if !matches!(section.role, Role::Metadata | Role::Other) {
                let own = page.ensure(&model, at);
                // In a language that gavel lacks, only the layout knows what a heading is for.
                if page.sections[own].role == Role::Other {
                    page.sections[own].role = section.role;
                }
            }
        }
    }

    /// Whether the layout's headings are in the record's markup and language.
    fn has_sections_like(&self, document: &Document<'_>) -> bool {
        document.markup == self.markup() && document.layout_language() == self.exemplar.layout_language()
    }

    /// The section for `part`, which is added if the page has none and the record's language has a heading for it.
    fn section_for(&self, document: &Document<'_>, page: &mut Page, part: Part) -> Option<usize> {
        let role = Role::Main(part);
        if let Some(at) = page.position(role) {
            return Some(at);
        }
        let heading = document.new_heading(self.peers(), part)?;
        let level = document.section_level().max(2);
        let is_later = |section: &Section| {
            section.level <= level && matches!(section.role, Role::Main(own) if own > part)
        };
        let at = page.sections.iter().position(is_later).unwrap_or(page.sections.len());
        let name = heading.lines().find(|line| line.contains(char::is_alphabetic)).unwrap_or_default();
        let name = name.trim_start_matches(['#', '=', ' ']).to_owned();
        page.insert(at, Section::new(heading, &name, level, role));
        Some(at)
    }

    /// The layout's sections, with no text.
    fn page(&self) -> Page {
        Page { header: String::new(), sections: self.slots.iter().map(|slot| slot.section.clone()).collect() }
    }

    fn slot_of(&self, section: &Section) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.section.is_like(section))
    }

    /// Whether a section stays although there is nothing to say in it.
    fn requires(&self, section: &Section) -> bool {
        self.slot_of(section).is_some_and(|slot| slot.is_required)
    }

    pub fn markup(&self) -> Markup {
        self.exemplar.markup
    }

    fn is_template(&self) -> bool {
        !matches!(self.kind, Exemplar::Record(_))
    }

    /// Whether the team has shown which sections it wants.
    fn is_settled(&self) -> bool {
        self.kind == Exemplar::TeamsTemplate || self.has_enough_records()
    }

    fn has_enough_records(&self) -> bool {
        self.peers().len() >= ENOUGH_RECORDS
    }

    /// The records that were written to this layout.
    fn peers(&self) -> &[Document<'a>] {
        if self.kind == Exemplar::BuiltInTemplate { &[] } else { &self.records }
    }

    /// Whether at least half of the records pass a test. `None` if there are too few to tell.
    fn do_most(&self, test: impl Fn(&Document<'a>) -> bool) -> Option<bool> {
        let peers = self.peers();
        self.has_enough_records()
            .then(|| peers.iter().filter(|record| test(record)).count() * 2 >= peers.len())
    }

    /// The language of the folder's prose.
    fn language(&self) -> RecordLanguage {
        let languages = self.peers().iter().map(Document::language);
        style::usual(languages, 0).unwrap_or_else(|| self.exemplar.layout_language())
    }

    fn language_for(&self, content: &Content) -> RecordLanguage {
        self.likely(RecordLanguage::of(&content.sample()))
    }

    fn language_of(&self, document: &Document<'_>, content: &Content) -> RecordLanguage {
        self.likely(RecordLanguage::of(&format!(
            "{} {}",
            content.sample(),
            &document.masked[document.body..]
        )))
    }

    /// A few words tell their script and little more, so within one script the folder's language counts.
    fn likely(&self, guess: RecordLanguage) -> RecordLanguage {
        let folder = self.language();
        let is_latin = !folder.is_unspaced() && folder != RecordLanguage::Korean;
        let is_same_script = if guess.is_unspaced() {
            folder.is_unspaced()
        } else {
            guess == RecordLanguage::English && is_latin
        };
        if is_same_script { folder } else { guess }
    }
}

impl Document<'_> {
    /// Whether this record could have been made from `template`: it has no heading or field of another kind.
    pub fn follows(&self, template: &Self) -> bool {
        let names = |document: &Self| -> Vec<String> {
            let known = document
                .headings
                .iter()
                .filter(|heading| document.is_top(heading) && heading.part != Some(Part::Rollback));
            known.map(|heading| document.masked[heading.text.clone()].to_owned()).collect()
        };
        let own = names(self);
        self.markup == template.markup
            && self.front_matter.is_some() == template.front_matter.is_some()
            && self.entries().iter().all(|entry| self.vocabulary.key(entry.label).is_some())
            && self
                .title
                .as_ref()
                .is_some_and(|title| !super::document::NUMBERING.is_match(&self.masked[title.clone()]))
            && !own.is_empty()
            && own.iter().all(|name| names(template).contains(name))
    }

    /// The one of `samples` that has most in common with the others, and of equals the first.
    pub fn most_typical(samples: &[Self]) -> Option<usize> {
        let shape = |sample: &Self| {
            let place = sample.main_statement().map(|statement| statement.field.place);
            let underlines = [1, 2].map(|level| sample.heading(level, "a").chars().next_back());
            let is_tight =
                sample.headings.first().map(|first| !sample.text[first.span.end..].starts_with("\n\n"));
            (sample.markup, underlines, is_tight, place, sample.language())
        };
        let shapes: Vec<_> = samples.iter().map(shape).collect();
        let is_usual = |label: &str| {
            samples.iter().filter(|sample| values::value_in(sample, label).is_some()).count() * 2
                >= samples.len()
        };
        (0..samples.len()).rev().max_by_key(|index| {
            let alike = shapes.iter().filter(|shape| **shape == shapes[*index]).count();
            let main_parts = [Part::Context, Part::Decision, Part::Consequences].into_iter();
            let main_parts = main_parts.filter(|part| samples[*index].sections(*part).next().is_some());
            let usual_entries =
                samples[*index].entries().iter().filter(|entry| is_usual(entry.label)).count();
            (alike, usual_entries, main_parts.count())
        })
    }
}
