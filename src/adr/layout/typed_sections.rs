//! The sections that a person opens inside a text, with a heading such as `## Rollout`.

use std::collections::HashSet;

use super::Layout;
use super::content::Content;
use super::fill::line;
use super::page::{Page, Role, Section};
use super::phrases::plain_name;
use super::subheadings::states_field;
use crate::adr::document::Document;
use crate::adr::outline::{lines, mask};
use crate::adr::vocabulary::Part;

/// More headings than this in one text are its subheadings.
const MOST_SECTIONS: usize = 30;

impl Layout<'_> {
    /// The content with each such section among its named ones. `page` gets those that it lacks, in the typed order.
    pub(super) fn with_typed_sections(
        &self,
        document: &Document<'_>,
        page: &mut Page,
        content: &Content,
    ) -> Content {
        let mut sorted = content.clone();
        let mut typed = Vec::new();
        for (part, text) in [
            (Part::Context, &mut sorted.context),
            (Part::Decision, &mut sorted.decision),
            (Part::Consequences, &mut sorted.consequences),
        ] {
            let follows_statement = part == Part::Decision && content.chosen.is_some();
            if follows_statement || !text.starts_with("## ") {
                let above = page.position(Role::Main(part)).map(|at| page.sections[at].name.clone());
                typed.extend(self.take_sections(document, page, text, above));
            }
        }
        // With nothing above them, the headings only divide their section.
        for (heading, text) in
            sorted.sections.iter_mut().filter(|(_, text)| !text.trim_start().starts_with("## "))
        {
            typed.extend(self.take_sections(document, page, text, Some(heading.clone())));
        }
        sorted.sections.extend(typed);
        sorted
    }

    /// Takes the sections out of a text that stands in the section named `above`.
    fn take_sections(
        &self,
        document: &Document<'_>,
        page: &mut Page,
        text: &mut String,
        mut above: Option<String>,
    ) -> Vec<(String, String)> {
        let (opening, sections) = self.split_at_sections(text);
        let names: HashSet<String> = sections.iter().map(|(heading, _)| plain_name(heading)).collect();
        // A page tells its sections apart by their names.
        if sections.is_empty() || sections.len() > MOST_SECTIONS || names.len() < sections.len() {
            return Vec::new();
        }
        let mut taken = Vec::new();
        for (heading, body) in sections {
            let at = self.section_headed(document, page, heading, above.as_deref());
            above = Some(page.sections[at].name.clone());
            taken.push((page.sections[at].name.clone(), body.to_owned()));
        }
        *text = opening.to_owned();
        taken
    }

    /// What stands before the first section, and each section's heading and text. No heading may state a field or
    /// open the decision.
    fn split_at_sections<'t>(&self, markdown: &'t str) -> (&'t str, Vec<(&'t str, &'t str)>) {
        let masked = mask(markdown);
        let mut end = markdown.len();
        let mut sections = Vec::new();
        for (at, prose) in Vec::from_iter(lines(&masked, 0..masked.len())).into_iter().rev() {
            let Some(name) = prose.strip_prefix("## ") else { continue };
            let (heading, body) = markdown[at + "## ".len()..end].split_at(name.len());
            let can_open = !states_field(name, self.vocabulary)
                && Role::named(name, self.vocabulary, self.phrasebook) != Role::Main(Part::Decision)
                && name.contains(char::is_alphanumeric);
            if can_open && !body.trim().is_empty() {
                sections.push((heading.trim(), body.trim()));
                end = at;
            }
        }
        sections.reverse();
        (markdown[..end].trim(), sections)
    }

    /// The page's section for a heading. A new one follows the section that is named `above`, or else all others.
    fn section_headed(
        &self,
        document: &Document<'_>,
        page: &mut Page,
        heading: &str,
        above: Option<&str>,
    ) -> usize {
        self.add_section_of_records(page, heading);
        let role = Role::named(heading, self.vocabulary, self.phrasebook);
        if let Some(at) = page.named(heading).or(page.position(role).filter(|_| role != Role::Other)) {
            return at;
        }
        let level = document.section_level().max(2);
        let end = page.sections.len();
        let after = above.and_then(|above| page.named(above)).map_or(end, |at| at + 1);
        let at = (after..end).find(|at| page.sections[*at].level <= level).unwrap_or(end);
        let written = document.heading(level, &self.as_inline_text(&line(heading)));
        page.insert(at, Section::new(written, heading, level, role));
        at
    }
}
