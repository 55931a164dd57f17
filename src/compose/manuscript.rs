//! A record as the Relay writes it: its sections by key.

use std::collections::BTreeMap;

use crate::adr::{Document, Page, Part, Phrasebook, Role};
use crate::message::{Message, msg};
use crate::text;

/// The text of sections, by their keys.
pub type Sections = BTreeMap<String, String>;

/// The sections whose key is the same in every folder. That of any other is its heading.
const KEYS: [(Part, &str); 5] = [
    (Part::Context, "context"),
    (Part::Decision, "decision"),
    (Part::Consequences, "consequences"),
    (Part::Rollback, "rollback"),
    (Part::Confirmation, "confirmation"),
];
pub(super) const DECISION: &str = KEYS[1].1;

pub(super) fn part_of(key: &str) -> Option<Part> {
    KEYS.iter().find(|(_, known)| *known == key).map(|(part, _)| *part)
}

/// What a section is called to a person. With no key it is the whole record.
pub fn label(key: &str) -> Message {
    match part_of(key) {
        Some(Part::Context) => msg!(relay_section_context),
        Some(Part::Decision) => msg!(relay_section_decision),
        Some(Part::Consequences) => msg!(relay_section_consequences),
        Some(Part::Rollback) => msg!(relay_section_rollback),
        Some(Part::Confirmation) => msg!(relay_section_confirmation),
        _ if key.is_empty() => msg!(relay_whole_record),
        _ => Message::verbatim(key),
    }
}

#[derive(Clone)]
pub(super) struct Manuscript {
    pub page: Page,
}

impl Manuscript {
    pub fn of(document: &Document<'_>, phrasebook: &Phrasebook) -> Self {
        Self { page: Page::coarse(document, phrasebook) }
    }

    /// With each subsection that `frame` lacks as a part of the text above it, as a draft has it.
    pub fn in_frame(self, frame: &Self) -> Self {
        Self { page: self.page.with_subsections_merged(|section| !frame.page.has(section)) }
    }

    /// The key and the place of each section that is not metadata.
    pub fn keys(&self) -> Vec<(String, usize)> {
        let mut keys: Vec<(String, usize)> = Vec::new();
        for (at, section) in
            self.page.sections.iter().enumerate().filter(|(_, section)| section.role != Role::Metadata)
        {
            let known = KEYS.iter().find(|(part, _)| self.page.position(Role::Main(*part)) == Some(at));
            let is_taken = |name: &str| {
                keys.iter().any(|(key, _)| key == name) || KEYS.iter().any(|(_, key)| *key == name)
            };
            let key = match known {
                Some((_, key)) => (*key).to_owned(),
                None if is_taken(&section.name) || section.name.is_empty() => {
                    format!("{} ({})", section.name, at + 1)
                }
                None => section.name.clone(),
            };
            keys.push((key, at));
        }
        keys
    }

    pub fn position(&self, key: &str) -> Option<usize> {
        self.keys().into_iter().find(|(own, _)| own == key).map(|(_, at)| at)
    }

    /// What this record says in the section that `frame` has under `key`. It may lack the section.
    pub fn text_of(&self, frame: &Self, key: &str) -> &str {
        let own = frame.position(key).and_then(|at| self.page.counterpart(&frame.page, at));
        own.map_or("", |own| self.page.sections[own].text())
    }

    /// Sets the section that `frame` has under `key`, and adds it if it is missing. One that loses its text loses its
    /// heading too, unless it has subsections.
    pub fn put(&mut self, frame: &Self, key: &str, text: &str) {
        if let Some(at) = frame.position(key).filter(|_| self.text_of(frame, key) != text) {
            let own = self.page.ensure(&frame.page, at);
            self.page.sections[own].set(text);
            let had_text = !frame.page.sections[at].text().is_empty();
            if had_text && text.is_empty() && self.page.inside(own).is_empty() {
                self.page.sections.remove(own);
            }
        }
    }

    /// The whole text, without the sections that `frame` added to `original` and that stayed empty.
    pub fn text(mut self, frame: &Self, original: &Self) -> String {
        self.page.prune(|section| original.page.has(section) || !frame.page.has(section));
        self.page.text()
    }
}

/// Whether a section only repeats a passage of `example`, which is about another decision.
pub fn is_copied_from(example: &str, section: &str) -> bool {
    /// A stock phrase, such as "None so far", is shorter.
    const SHORTEST_COPY: usize = 40;
    let section = text::letters(section);
    section.len() >= SHORTEST_COPY && text::letters(example).contains(&section)
}
