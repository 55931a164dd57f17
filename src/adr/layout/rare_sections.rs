//! The sections that only some of the records have. A new record gets one if there is something to put into it.

use super::Layout;
use super::page::{Page, Role, Section};
use super::style::usual;
use crate::adr::vocabulary::Part;

impl Layout<'_> {
    /// Whether the layout has this heading, or one of the records has.
    pub fn has_heading(&self, heading: &str) -> bool {
        let mut page = self.page();
        self.add_section_of_records(&mut page, heading);
        page.named(heading).is_some()
    }

    pub(super) fn pages_of_records(&self) -> impl Iterator<Item = Page> {
        let in_this_markup = self.peers().iter().filter(|record| record.markup == self.markup());
        in_this_markup.map(|record| Page::of(record, self.phrasebook))
    }

    /// Gives `page` a section that only some records have, in the place that it has in the newest of them.
    pub(super) fn add_section_of_records(&self, page: &mut Page, heading: &str) {
        if page.named(heading).is_none()
            && let Some((at, record)) =
                self.pages_of_records().find_map(|own| Some((own.named(heading)?, own)))
        {
            self.add_like(page, record, at);
        }
    }

    /// Adds the section that `record` has `at`, without what its heading says of that record alone.
    fn add_like(&self, page: &mut Page, mut record: Page, at: usize) {
        let section = &mut record.sections[at];
        section.name = section.name.split(['(', '（', '<']).next().unwrap_or_default().trim().to_owned();
        section.heading = self.exemplar.heading(section.level, &section.name);
        page.ensure(&record, at);
    }

    /// Gives `page` a section for the options, if it has none and one of the records has.
    pub(super) fn add_section_for_options(&self, page: &mut Page) {
        const OPTIONS: Role = Role::Main(Part::Options);
        let name_in = |record: Page| Some(record.sections[record.position(OPTIONS)?].name.clone());
        if !page.sections.iter().any(|section| section.role.lists_options())
            && let Some(name) = usual(self.pages_of_records().filter_map(name_in), 0)
            && let Some((at, record)) = self.pages_of_records().find_map(|own| {
                Some((own.position(OPTIONS).filter(|at| own.sections[*at].name == name)?, own))
            })
            && record.sections[at].level == self.exemplar.section_level().max(2)
        {
            self.add_like(page, record, at);
        }
    }

    /// Gives `page` the team's own sections that at least half of the records have: at the top, or beside a
    /// subsection that gavel knows, as "Neutral" is beside "Negative".
    pub(super) fn add_usual_own_sections(&self, page: &mut Page) {
        let records: Vec<Page> = self.pages_of_records().collect();
        let level = self.exemplar.section_level().max(2);
        let is_usual = |section: &&Section| {
            let count = records.iter().filter(|record| record.has(section)).count();
            let is_beside_known = page.sections.iter().any(|own| {
                own.level == section.level && records.iter().any(|record| record.is_followed_by(own, section))
            });
            section.role != Role::Metadata
                && (section.level == level || is_beside_known)
                && count > 1
                && count * 2 >= records.len()
        };
        for section in Vec::from_iter(records.iter().flat_map(|record| &record.sections).filter(is_usual)) {
            if section.role == Role::Other || page.position(section.role).is_none() {
                self.add_section_of_records(page, &section.name);
            }
        }
    }

    /// Whether the template has a list in this section, or most records that have the section do.
    pub(super) fn has_list_in(&self, section: &Section) -> bool {
        if self.slot_of(section).is_some_and(|slot| slot.is_list) {
            return true;
        }
        let pages: Vec<Page> = self.pages_of_records().collect();
        let copies = pages.iter().flat_map(|page| &page.sections);
        let copies: Vec<&Section> =
            copies.filter(|own| own.is_like(section) && !own.text().is_empty()).collect();
        let lists = copies.iter().filter(|own| own.text().starts_with("- ") || own.text().starts_with("* "));
        lists.count() * 2 > copies.len()
    }
}
