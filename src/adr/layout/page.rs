//! A record as a header and a list of sections, each of which can be written, added or taken out.

use std::ops::Range;

use super::phrases::{Phrasebook, plain_name};
use crate::adr::document::Document;
use crate::adr::fields;
use crate::adr::outline::Heading;
use crate::adr::vocabulary::{Part, Vocabulary};

/// What a section is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It states a field, such as the status.
    Metadata,
    Summary,
    Main(Part),
    Benefits,
    Risks,
    Questions,
    Other,
}

#[derive(Clone, Debug)]
pub struct Section {
    /// As it is written, with its marks and any anchor above it.
    pub(super) heading: String,
    pub name: String,
    pub level: usize,
    pub role: Role,
    /// All from the heading's end to the next section, blank lines included.
    pub(super) body: String,
    /// Where the heading and the body stood in the text that they were read from.
    pub(super) span: Range<usize>,
}

/// Joined, its parts are the text that it was read from.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub(super) header: String,
    pub sections: Vec<Section>,
}

impl Role {
    pub fn is_about_consequences(self) -> bool {
        matches!(self, Self::Main(Part::Consequences | Part::Drawbacks) | Self::Benefits)
    }

    /// What a heading says by its name alone.
    pub fn named(name: &str, vocabulary: &Vocabulary, phrasebook: &Phrasebook) -> Self {
        let words = &phrasebook.words;
        let lists = [
            (&words.summary, Self::Summary),
            (&words.good, Self::Benefits),
            (&words.risks, Self::Risks),
            (&words.bad, Self::Main(Part::Drawbacks)),
            (&words.questions, Self::Questions),
        ];
        if let Some((_, role)) = lists.into_iter().find(|(list, _)| list.names(name)) {
            return role;
        }
        // "Context, Reach & Prioritization" is a context, while "Stakeholder Impacts" are no consequences.
        let opening = name.split([',', '&', ':', '：', '・', 'と']).next().unwrap_or(name);
        let opening = opening.split(" and ").next().unwrap_or(opening);
        let stock_part = |name| match vocabulary.meaning(name) {
            (_, part, true) => part,
            _ => None,
        };
        stock_part(name).or_else(|| stock_part(opening)).map_or(Self::Other, Self::Main)
    }

    pub fn lists_options(self) -> bool {
        matches!(self, Self::Main(Part::Options | Part::Details))
    }
}

impl Section {
    pub(super) fn new(heading: String, name: &str, level: usize, role: Role) -> Self {
        Self { heading, name: name.to_owned(), level, role, body: "\n\n".to_owned(), span: 0..0 }
    }

    pub fn text(&self) -> &str {
        self.body.trim()
    }

    /// Keeps the space that there was between the heading and the text.
    pub fn set(&mut self, text: &str) {
        let is_tight = !self.text().is_empty() && !self.body.starts_with("\n\n");
        self.body = match text.trim() {
            "" => "\n\n".to_owned(),
            text if is_tight => format!("\n{text}\n\n"),
            text => format!("\n\n{text}\n\n"),
        };
    }

    pub(super) fn append(&mut self, block: &str) {
        self.set(&joined(self.text(), block));
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        plain_name(&self.name) == plain_name(&other.name)
    }
}

impl Page {
    /// Every heading opens a section, except those of single options.
    pub(super) fn of(document: &Document<'_>, phrasebook: &Phrasebook) -> Self {
        let text = document.text;
        let start_of = |index: usize| {
            let earliest = index
                .checked_sub(1)
                .and_then(|above| document.headings.get(above))
                .map_or(0, |above| above.span.end);
            let heading = document.headings.get(index);
            heading.map_or(text.len(), |heading| document.above_anchors(heading.span.start).max(earliest))
        };
        let mut page = Self { header: text[..start_of(0)].to_owned(), sections: Vec::new() };
        for (index, heading) in document.headings.iter().enumerate() {
            let span = start_of(index)..start_of(index + 1);
            let role = role_of(document, phrasebook, heading, &span);
            match page.sections.last_mut() {
                Some(above) if above.role.lists_options() && above.level < heading.level => {
                    above.body += &text[span.clone()];
                    above.span.end = span.end;
                }
                _ => page.sections.push(Section {
                    heading: text[span.start..heading.span.end].to_owned(),
                    name: document.masked[heading.text.clone()].trim().to_owned(),
                    level: heading.level,
                    role,
                    body: text[heading.span.end..span.end].to_owned(),
                    span,
                }),
            }
        }
        page.find_loosely_named(document.vocabulary);
        page
    }

    /// Where no heading is plainly the context's or the decision's, one that mentions it will do.
    fn find_loosely_named(&mut self, vocabulary: &Vocabulary) {
        for part in [Part::Context, Part::Decision] {
            let mentions_it = |section: &Section| {
                matches!(section.role, Role::Other | Role::Summary)
                    && vocabulary.meaning(&section.name).1 == Some(part)
            };
            if self.position(Role::Main(part)).is_none()
                && let Some(section) = self.sections.iter_mut().find(|section| mentions_it(section))
            {
                section.role = Role::Main(part);
            }
        }
    }

    /// Like [`Self::of`], but a subsection of the author's own is part of the text above it.
    pub fn coarse(document: &Document<'_>, phrasebook: &Phrasebook) -> Self {
        let mut page = Self::of(document, phrasebook);
        // The status may stand at the foot of the last section.
        for section in page.sections.iter_mut().filter(|section| states_a_field(document, &section.span)) {
            section.role = Role::Metadata;
        }
        page.with_subsections_merged(|section| section.role == Role::Other)
    }

    /// With each subsection that `is_merged` as a part of the text above it.
    pub fn with_subsections_merged(self, is_merged: impl Fn(&Section) -> bool) -> Self {
        let Self { header, sections: all } = self;
        let mut sections: Vec<Section> = Vec::new();
        for section in all {
            match sections.last_mut() {
                Some(above)
                    if is_merged(&section) && above.role != Role::Metadata && above.level < section.level =>
                {
                    above.body += &(section.heading + &section.body);
                    above.span.end = section.span.end;
                }
                _ => sections.push(section),
            }
        }
        Self { header, sections }
    }

    pub fn text(&self) -> String {
        let sections = self.sections.iter().flat_map(|section| [section.heading.as_str(), &section.body]);
        [self.header.as_str()].into_iter().chain(sections).collect::<String>().trim_end().to_owned() + "\n"
    }

    /// The first section with a role, and of those the one nearest the top level.
    pub fn position(&self, role: Role) -> Option<usize> {
        let with_role = (0..self.sections.len()).filter(|at| self.sections[*at].role == role);
        with_role.min_by_key(|at| self.sections[*at].level)
    }

    /// The section with this heading, in any letter case, unless it states a field.
    pub(super) fn named(&self, heading: &str) -> Option<usize> {
        let is_it = |section: &Section| {
            section.role != Role::Metadata && plain_name(&section.name) == plain_name(heading)
        };
        self.sections.iter().position(is_it)
    }

    /// The sections inside the one at `at`.
    pub fn inside(&self, at: usize) -> &[Section] {
        let rest = &self.sections[at + 1..];
        &rest[..rest.iter().take_while(|next| next.level > self.sections[at].level).count()]
    }

    /// Where the section at `at` of another page stands in this one.
    pub fn counterpart(&self, other: &Self, at: usize) -> Option<usize> {
        let wanted = &other.sections[at];
        let earlier = other.sections[..at].iter().filter(|section| section.is_like(wanted)).count();
        let by_name = (0..self.sections.len()).filter(|own| self.sections[*own].is_like(wanted)).nth(earlier);
        let has_own_role =
            !matches!(wanted.role, Role::Other | Role::Metadata) && other.position(wanted.role) == Some(at);
        by_name.or_else(|| self.position(wanted.role).filter(|_| has_own_role))
    }

    /// The counterpart of a section of `other`. One that is missing is added, empty, in the place that it has there.
    pub fn ensure(&mut self, other: &Self, at: usize) -> usize {
        if let Some(found) = self.counterpart(other, at) {
            return found;
        }
        let wanted = &other.sections[at];
        let parent = other.sections[..at].iter().rposition(|above| above.level < wanted.level);
        if let Some(parent) = parent {
            self.ensure(other, parent);
        }
        let place = match (0..at).rev().find_map(|earlier| self.counterpart(other, earlier)) {
            Some(earlier) => {
                let deeper = self.sections[earlier + 1..].iter().take_while(|next| next.level > wanted.level);
                earlier + 1 + deeper.count()
            }
            None => self.sections.iter().take_while(|section| section.role == Role::Metadata).count(),
        };
        self.insert(place, Section::new(wanted.heading.clone(), &wanted.name, wanted.level, wanted.role));
        place
    }

    pub(super) fn insert(&mut self, at: usize, section: Section) {
        let above = self.sections[..at].last_mut().map_or(&mut self.header, |above| &mut above.body);
        if !above.ends_with("\n\n") {
            *above = format!("{}\n\n", above.trim_end());
        }
        self.sections.insert(at, section);
    }

    /// Takes out each section that has no text and no subsection, unless it is to stay.
    pub fn prune(&mut self, stays: impl Fn(&Section) -> bool) {
        for at in (0..self.sections.len()).rev() {
            let section = &self.sections[at];
            if section.text().is_empty() && self.inside(at).is_empty() && !stays(section) {
                self.sections.remove(at);
            }
        }
    }

    pub(super) fn is_followed_by(&self, one: &Section, next: &Section) -> bool {
        self.sections.windows(2).any(|pair| pair[0].is_like(one) && pair[1].is_like(next))
    }

    pub fn has(&self, section: &Section) -> bool {
        self.sections.iter().any(|own| own.is_like(section))
    }
}

/// A text with one more block. An item joins the list that the text ends in, and a row its table.
pub(super) fn joined(text: &str, block: &str) -> String {
    let marker = |line: &str| ["* ", "- ", "+ ", "|"].into_iter().find(|marker| line.starts_with(marker));
    let last_line = text.lines().last().unwrap_or_default();
    let is_whole_table = block.lines().any(fields::is_rule) || block.starts_with("|===");
    let goes_on = marker(block).is_some() && marker(block) == marker(last_line) && !is_whole_table;
    [text, block].join(if goes_on { "\n" } else { "\n\n" })
}

fn states_a_field(document: &Document<'_>, span: &Range<usize>) -> bool {
    document.fields.iter().any(|field| span.contains(&field.label.start))
}

fn role_of(document: &Document<'_>, phrasebook: &Phrasebook, heading: &Heading, span: &Range<usize>) -> Role {
    if states_a_field(document, span) && (heading.key.is_some() || !heading.is_stock) {
        return Role::Metadata;
    }
    match Role::named(&document.masked[heading.text.clone()], document.vocabulary, phrasebook) {
        // "Overview" or "Design" within a section is a step in its author's argument.
        Role::Summary | Role::Main(Part::Context | Part::Decision) if !document.is_top(heading) => {
            Role::Other
        }
        role => role,
    }
}
