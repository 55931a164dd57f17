//! A record as a model is to rewrite it: whole sections, under headings that it cannot change.

use super::page::{Page, Role, Section};
use super::phrases::plain_name;
use super::{Content, Layout};
use crate::adr::document::Document;
use crate::adr::escape::{escape_block, without_unclosed_marks};
use crate::adr::fields;
use crate::adr::markup::Markup;
use crate::adr::outline::mask;
use crate::adr::vocabulary::Part;

const DIAGRAM: &str = "```mermaid";

impl Layout<'_> {
    /// The record with each section that it could have, and with none of the template's guidance.
    pub fn frame(&self, document: &Document<'_>) -> String {
        let mut page = Page::of(document, self.phrasebook);
        for section in page.sections.iter_mut().filter(|section| self.is_unwritten(document, section)) {
            section.set("");
        }
        self.offer_sections(document, &mut page);
        if self.has_sections_like(document) {
            self.add_section_for_options(&mut page);
            self.add_usual_own_sections(&mut page);
        }
        page.text()
    }

    /// What the template says that each section is for.
    pub fn guidance(&self) -> String {
        let guided = self.slots.iter().filter(|slot| self.is_template() && !slot.guidance.is_empty());
        guided.map(|slot| format!("{}\n\n{}\n\n", slot.section.heading, slot.guidance)).collect()
    }

    /// How many of the layout's main sections the record at `path` has not written.
    pub fn count_parts_lacking(&self, path: &str, text: &str) -> usize {
        let record = Document::of(path, text, self.vocabulary);
        let is_lacking =
            |part: &Part| self.heading_for(Role::Main(*part)).is_some() && !record.has_written(*part);
        [Part::Context, Part::Options, Part::Decision, Part::Consequences]
            .into_iter()
            .filter(is_lacking)
            .count()
    }

    /// Whether the section `at` of a record holds options or consequences, and may be without text of its own.
    pub fn can_be_empty(&self, page: &Page, at: usize) -> bool {
        let section = &page.sections[at];
        let holds_points = section.role.lists_options() || section.role == Role::Main(Part::Consequences);
        holds_points && (!self.requires(section) || !page.inside(at).is_empty())
    }

    /// Whether the records make links of the names of others, at least a third of the time.
    pub fn links_mentions(&self) -> bool {
        let mentions: Vec<_> = self.peers().iter().flat_map(Document::references).collect();
        let linked = mentions.iter().filter(|(_, reference)| reference.target.is_some()).count();
        // Each record names itself in its title.
        linked * 3 >= mentions.len().saturating_sub(self.peers().len())
    }

    /// A text in the markup of `document` with its lines broken anew, if that is Markdown.
    pub fn rewrapped(&self, document: &Document<'_>, text: &str) -> String {
        if document.markup == Markup::Markdown { self.wrapping.apply(text) } else { text.to_owned() }
    }

    /// Adds links where the layout has them.
    pub fn add_links(&self, document: &Document<'_>, page: &mut Page, links: Vec<String>) {
        let content = Content { links, ..Content::default() };
        self.fill(document, page, &content, self.language_of(document, &content));
    }

    /// A model's Markdown as the text of one section of `document`. It may have subsections of its own,
    /// or such as other records have. Any other heading in it becomes a line in bold, and so opens no section and
    /// states no field.
    pub fn section_text(&self, document: &Document<'_>, section: &Section, markdown: &str) -> String {
        let markdown = without_unclosed_marks(markdown.trim());
        let mut blocks = Vec::new();
        for piece in pieces(&markdown) {
            let Some((level, name)) = piece.heading else {
                blocks.push(piece.text);
                continue;
            };
            let is_repeated = name.eq_ignore_ascii_case(&section.name) && blocks.iter().all(String::is_empty);
            let is_field = self.vocabulary.key(name.split([':', '：']).next().unwrap_or(name)).is_some();
            let is_own = section.role.lists_options()
                || Role::named(name, self.vocabulary, self.phrasebook) == Role::Other
                || self.is_subheading_of_records(document, section, name);
            if is_own && !is_field && !is_repeated {
                blocks.push(format!(
                    "{} {}",
                    "#".repeat(level.clamp(section.level + 1, 6.max(section.level + 1))),
                    escape_block(name)
                ));
            } else if !is_repeated {
                blocks.push(format!("**{}**", escape_block(name.trim_matches('*'))));
            }
            blocks.push(piece.text);
        }
        blocks.retain(|block| !block.is_empty());
        let markdown = self.style.with_own_bullets(&blocks.join("\n\n"));
        let mut text = self.style.in_markup(document, self.wrapping, &markdown).trim().to_owned();
        // A model that writes prose tends to leave a diagram out.
        if !text.is_empty() && !text.contains(DIAGRAM) {
            diagrams(section.text()).for_each(|diagram| text = format!("{text}\n\n{diagram}"));
        }
        // Other sections may have links that rest on these.
        let is_definition =
            |line: &&str| line.starts_with('[') && line.contains("]: ") || line.starts_with(".. _");
        let lost: Vec<&str> =
            section.text().lines().filter(is_definition).filter(|line| !text.contains(line)).collect();
        if !lost.is_empty() && !text.is_empty() {
            text = format!("{text}\n\n{}", lost.join("\n"));
        }
        text
    }

    /// Whether some record has this heading inside such a section, and `document` has none for its purpose.
    fn is_subheading_of_records(&self, document: &Document<'_>, section: &Section, name: &str) -> bool {
        let role = Role::named(name, self.vocabulary, self.phrasebook);
        let has_it = |record: Page| {
            let inside = record.position(section.role).map_or(&[][..], |at| record.inside(at));
            inside.iter().any(|own| plain_name(&own.name) == plain_name(name))
        };
        Page::of(document, self.phrasebook).position(role).is_none() && self.pages_of_records().any(has_it)
    }

    /// The team's own sections that a record must have, and that are still empty.
    pub fn left_to_write(&self, document: &Document<'_>) -> Vec<String> {
        self.required_sections(document, |section, is_first_of_role| {
            // "How" beside "What" is the team's own section, though both are about the decision.
            let is_own = section.role == Role::Other || !is_first_of_role;
            let is_bare_table = section.text().lines().last().is_some_and(fields::is_rule);
            is_own && (is_bare_table || self.is_unwritten(document, section))
        })
    }

    /// The other sections that it must have, and that hold no more than the template's guidance.
    pub fn main_sections_left(&self, document: &Document<'_>) -> Vec<String> {
        self.required_sections(document, |section, is_first_of_role| {
            matches!(section.role, Role::Main(_)) && is_first_of_role && self.is_unwritten(document, section)
        })
    }

    /// The names of the record's required sections that have no subsections and that are wanted. `is_wanted` is told
    /// whether a section is the first with its role.
    fn required_sections(
        &self,
        document: &Document<'_>,
        is_wanted: impl Fn(&Section, bool) -> bool,
    ) -> Vec<String> {
        let page = Page::of(document, self.phrasebook);
        let is_named = |(at, section): &(usize, &Section)| {
            self.requires(section)
                && page.inside(*at).is_empty()
                && is_wanted(section, page.position(section.role) == Some(*at))
        };
        page.sections.iter().enumerate().filter(is_named).map(|(_, section)| section.name.clone()).collect()
    }

    /// Those of the team's own that a sentence can fill, unlike a table or a checklist.
    pub fn left_to_say(&self, document: &Document<'_>) -> Vec<String> {
        let page = Page::of(document, self.phrasebook);
        let mut left = self.left_to_write(document);
        left.retain(|name| {
            page.named(name).is_some_and(|at| self.is_unwritten(document, &page.sections[at]))
        });
        left
    }

    /// The heading for the consequences, if the folder's records have some and this one has none.
    pub fn missing_consequences(&self, document: &Document<'_>) -> Option<String> {
        let page = Page::of(document, self.phrasebook);
        let is_written = |section: &Section| {
            matches!(section.role, Role::Main(Part::Consequences | Part::Drawbacks) | Role::Benefits)
                && !self.is_unwritten(document, section)
        };
        if !self.expects_consequences()
            || document.has_written(Part::Consequences)
            || page.sections.iter().any(is_written)
        {
            return None;
        }
        let layout = self.page();
        Some(layout.sections[layout.position(Role::Main(Part::Consequences))?].name.clone())
    }
}

/// The Mermaid blocks of a Markdown text, with their fences.
fn diagrams(markdown: &str) -> impl Iterator<Item = &str> {
    const CLOSING: &str = "\n```";
    markdown.match_indices(DIAGRAM).filter_map(move |(start, _)| {
        let length = markdown[start..].find(CLOSING)? + CLOSING.len();
        Some(&markdown[start..start + length])
    })
}

/// A heading with its level, and the escaped text below it. The first piece of a text has no heading.
pub(super) struct Piece<'a> {
    pub heading: Option<(usize, &'a str)>,
    pub text: String,
}

pub(super) fn pieces(markdown: &str) -> Vec<Piece<'_>> {
    let masked = mask(markdown);
    let mut pieces = Vec::new();
    let mut heading = None;
    let mut lines = Vec::new();
    for (line, prose) in markdown.lines().zip(masked.lines()) {
        let name = prose.trim_start_matches('#');
        let level = prose.len() - name.len();
        if level == 0 || name.trim().is_empty() || !name.starts_with(' ') {
            lines.push(line);
            continue;
        }
        pieces.push(Piece { heading, text: escape_block(&std::mem::take(&mut lines).join("\n")) });
        heading = Some((level, line.get(level..prose.trim_end().len()).unwrap_or_default().trim()));
    }
    pieces.push(Piece { heading, text: escape_block(&lines.join("\n")) });
    pieces
}
