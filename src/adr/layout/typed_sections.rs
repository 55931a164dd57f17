//! The sections that a person opens inside a text, with a heading such as `## Rollout`.

use super::Layout;
use super::content::Content;
use super::fill::line;
use super::page::{Page, Role, Section};
use super::subheadings::states_field;
use crate::adr::document::Document;
use crate::adr::outline::{lines, mask};
use crate::adr::vocabulary::Part;

impl Layout<'_> {
    /// The content with each such section among its named ones. `page` gets those that it lacks, in the typed order.
    pub(super) fn with_typed_sections(
        &self,
        document: &Document<'_>,
        page: &mut Page,
        content: &Content,
    ) -> Content {
        let mut sorted = content.clone();
        let has_statement = content.chosen.is_some();
        let name_of =
            |page: &Page, part| page.position(Role::Main(part)).map(|at| page.sections[at].name.clone());
        let mut texts = vec![
            (name_of(page, Part::Context), false, &mut sorted.context),
            (name_of(page, Part::Decision), has_statement, &mut sorted.decision),
            (name_of(page, Part::Consequences), false, &mut sorted.consequences),
        ];
        texts.extend(sorted.sections.iter_mut().map(|(heading, text)| (Some(heading.clone()), false, text)));
        let mut typed = Vec::new();
        for (mut above, has_other_text, text) in texts {
            let (opening, sections) = self.split_at_sections(text);
            // With nothing above them, the headings only divide this section.
            if sections.is_empty() || (opening.is_empty() && !has_other_text) {
                continue;
            }
            for (heading, body) in sections {
                let at = self.section_headed(document, page, heading, above.as_deref());
                above = Some(page.sections[at].name.clone());
                typed.push((page.sections[at].name.clone(), body.to_owned()));
            }
            *text = opening.to_owned();
        }
        sorted.sections.extend(typed);
        sorted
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
                sections.insert(0, (heading.trim(), body.trim()));
                end = at;
            }
        }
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
