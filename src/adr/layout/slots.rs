//! Which sections a layout has, and which of their words belong to the layout.

use super::guidance::{comments, without_line_comments};
use super::page::{Page, Role, Section};
use super::style::{has_list, usual};
use super::{ENOUGH_RECORDS, Exemplar, Layout};
use crate::adr::document::Document;
use crate::adr::fields;
use crate::adr::outline::whole_lines;
use crate::adr::status::Status;
use crate::adr::vocabulary::Part;
use crate::text;

/// A shorter paragraph that records share, such as "N/A", is still each one's own statement.
const SHORTEST_STOCK_TEXT: usize = 40;

/// One section of a layout.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    /// With no text.
    pub section: Section,
    /// A draft has it even with nothing to say there.
    pub is_required: bool,
    /// Some of the folder's decided records do without it, so a new one may too.
    pub is_dispensable: bool,
    /// The template or the exemplar has a list there.
    pub is_list: bool,
    /// What a record starts with there, if a person is to write it.
    pub guidance: String,
    /// What every record has there, beside its own text.
    pub fixed: String,
    /// That, and the guidance as a comment, for a draft that has nothing to say there.
    pub hint: String,
}

impl Slot {
    pub fn is_metadata(&self) -> bool {
        self.section.role == Role::Metadata
    }

    pub fn has_padded_table(&self) -> bool {
        self.fixed.starts_with('|') && self.fixed.contains("  |")
    }
}

impl Layout<'_> {
    /// `records` are the pages of [`Self::peers`].
    pub(super) fn find_slots(&self, records: &[Page]) -> Vec<Slot> {
        let plain = without_line_comments(&self.exemplar);
        let plain = Document::parse_as(self.markup(), &plain, self.vocabulary);
        let page = Page::of(&plain, self.phrasebook);
        let mut slots = if self.is_template() {
            self.template_slots(&plain, page, records)
        } else {
            self.record_slots(page, records)
        };
        if slots.iter().all(|slot| !matches!(slot.section.role, Role::Main(Part::Context | Part::Decision))) {
            assign_by_place(&mut slots, records);
        }
        slots
    }

    fn template_slots(&self, template: &Document<'_>, mut page: Page, records: &[Page]) -> Vec<Slot> {
        let optional = self.marked_optional();
        let commented = self.headings_that_keep_comments(records);
        if records.len() >= ENOUGH_RECORDS {
            self.add_usual_sections(&mut page, records, |role| role.lists_options());
        }
        let kinds = page.position(Role::Main(Part::Consequences)).map_or(&[][..], |at| page.inside(at));
        // "Neutral" beside "Positive" and "Negative".
        let is_kind_of_consequence = |section: &Section| {
            kinds.iter().any(|kind| kind.role == Role::Benefits)
                && kinds.iter().any(|kind| kind.is_like(section))
        };
        // One that is still open may be unwritten, and so shows nothing.
        let is_settled = |(_, record): &(&Page, &Document<'_>)| {
            record.status().is_decided() || record.status() == Status::Unknown
        };
        let settled: Vec<_> = records.iter().zip(self.peers()).filter(is_settled).collect();
        let slot = |(at, section): (usize, &Section)| {
            let is_first = section.role != Role::Other && page.position(section.role) == Some(at);
            let written = count_written(&settled, section, is_first);
            let is_dispensable = settled.len() >= ENOUGH_RECORDS && written < settled.len();
            let is_essential = is_first && matches!(section.role, Role::Main(Part::Context | Part::Decision));
            let is_required = match section.role {
                Role::Metadata => return self.bare_slot(section, false),
                _ if is_essential => true,
                _ if section.span.is_empty() || optional.iter().any(|marked| marked.is_like(section)) => {
                    false
                }
                Role::Main(Part::Links) => false,
                _ if is_kind_of_consequence(section) => false,
                // A heading such as "{title of option}" is a sample.
                _ if section.name.starts_with(['{', '[', '<', '\\']) => false,
                // One that no record has yet may be new in the template.
                Role::Other | Role::Main(Part::Context | Part::Decision) => {
                    !is_dispensable
                        || written * 4 >= settled.len() * 3
                        || records.iter().all(|record| !record.has(section))
                }
                _ => !is_dispensable && self.kind == Exemplar::TeamsTemplate,
            };
            let (fixed, hint) = self.fixed_and_hint(template, section, records);
            let mut bare = self.bare_slot(section, is_required);
            if let Some(commented) = commented.iter().find(|commented| commented.is_like(section)) {
                bare.section.heading.clone_from(&commented.heading);
            }
            Slot {
                guidance: section.text().to_owned(),
                is_dispensable: is_dispensable && !is_essential,
                fixed,
                hint,
                ..bare
            }
        };
        page.sections.iter().enumerate().map(slot).collect()
    }

    fn record_slots(&self, mut page: Page, records: &[Page]) -> Vec<Slot> {
        let is_usual = |section: &Section| match (section.role, count_with(records, section)) {
            (Role::Metadata, _) => true,
            (Role::Other, count) => count > 1 && count * 2 >= records.len(),
            (_, count) => count * 2 >= records.len(),
        };
        let is_first = |at: usize| {
            let section = &page.sections[at];
            matches!(section.role, Role::Metadata | Role::Other)
                || page.position(section.role) == Some(at)
                || records.iter().filter(|record| record.has(section)).count() > 1.max(records.len() / 2)
        };
        let kept = (0..page.sections.len()).filter(|at| is_usual(&page.sections[*at]) && is_first(*at));
        page.sections = kept.map(|at| page.sections[at].clone()).collect();
        self.add_usual_sections(&mut page, records, |role| role != Role::Metadata);
        put_links_last(&mut page, records);
        let is_known = page.sections.iter().any(|section| matches!(section.role, Role::Main(_)));
        if is_known || page.sections.iter().all(|section| section.role == Role::Metadata) {
            let has_its_own =
                page.sections.iter().filter(|section| section.role != Role::Metadata).count() >= 3;
            let wanted = [Part::Context, Part::Decision]
                .into_iter()
                .chain((!has_its_own).then_some(Part::Consequences));
            wanted.for_each(|part| _ = self.section_for(&self.exemplar, &mut page, part));
        }
        let slot = |section: &Section| {
            let is_required = match section.role {
                Role::Main(Part::Context | Part::Decision) => true,
                Role::Other | Role::Summary => count_with(records, section) * 4 >= records.len() * 3,
                _ => false,
            };
            let is_usual_comment = |paragraph: &str| {
                paragraph.starts_with("<!--") && paragraph.ends_with("-->") && self.keeps_comment(paragraph)
            };
            let stock = section.text().split("\n\n").filter(|paragraph| {
                is_stock_text(section, paragraph, records, 2) || is_usual_comment(paragraph)
            });
            let fixed = stock.collect::<Vec<_>>().join("\n\n");
            // A notice, which is the same in every record that has it, needs no word from the person.
            let mut copies =
                records.iter().flat_map(|record| &record.sections).filter(|own| own.is_like(section));
            let is_notice =
                section.role == Role::Other && !fixed.is_empty() && copies.all(|own| own.text() == fixed);
            let is_required = is_required || is_notice;
            let section = self.as_usually_headed(section, records);
            Slot {
                guidance: fixed.clone(),
                hint: fixed.clone(),
                fixed,
                ..self.bare_slot(&section, is_required)
            }
        };
        page.sections.iter().map(slot).collect()
    }

    fn bare_slot(&self, section: &Section, is_required: bool) -> Slot {
        let mut section = section.clone();
        // An anchor names a place in one record only.
        if let Some((_, heading)) =
            section.heading.rsplit_once("]\n").or(section.heading.rsplit_once(":\n\n"))
        {
            section.heading = heading.trim_start().to_owned();
        }
        let noted = section
            .name
            .split_once(['(', '（'])
            .filter(|(_, note)| self.phrasebook.words.optional.is_in(note));
        if let Some((name, _)) = noted {
            let name = name.trim_end().to_owned();
            section.heading = self.exemplar.heading(section.level, &name);
            section.name = name;
        }
        let is_list = has_list(&section) && section.text().starts_with(['-', '*']);
        section.body = "\n\n".to_owned();
        Slot {
            section,
            is_list,
            is_required,
            is_dispensable: false,
            guidance: String::new(),
            fixed: String::new(),
            hint: String::new(),
        }
    }

    /// Adds the sections that the page lacks and that at least half of the records have.
    fn add_usual_sections(&self, page: &mut Page, records: &[Page], is_wanted: fn(Role) -> bool) {
        let in_this_markup =
            records.iter().zip(self.peers()).filter(|(_, record)| record.markup == self.markup());
        for (record, _) in in_this_markup {
            for (at, section) in record.sections.iter().enumerate() {
                let parent = record.sections[..at].iter().rposition(|above| above.level < section.level);
                let has_parent = parent.is_none_or(|parent| page.counterpart(record, parent).is_some());
                let count = count_with(records, section);
                let is_usual = count * 2 > records.len() && (count > 1 || section.role != Role::Other);
                let is_missing = count_with(std::slice::from_ref(page), section) == 0;
                if is_wanted(section.role) && is_usual && has_parent && is_missing {
                    let added = page.ensure(record, at);
                    page.sections[added].heading = self.exemplar.heading(section.level, &section.name);
                    if section.role == Role::Other {
                        page.sections[added].body.clone_from(&section.body);
                    }
                }
            }
        }
    }

    /// A section under the name that most records give it, and never one that tells this record's subject.
    fn as_usually_headed(&self, section: &Section, records: &[Page]) -> Section {
        let Role::Main(part) = section.role else { return section.clone() };
        let sharing = |name: &str| {
            records.iter().filter(|record| record.sections.iter().any(|other| other.name == name)).count()
        };
        let names = records
            .iter()
            .filter_map(|record| Some(record.sections[record.position(section.role)?].name.as_str()));
        let name = match usual(names, 0) {
            _ if sharing(&section.name) > 1.max(records.len() / 2) => return section.clone(),
            Some(name) if sharing(name) > 1 => name,
            _ => self
                .exemplar
                .name_of(part)
                .or(self.vocabulary.heading(part, self.exemplar.layout_language()))
                .unwrap_or(&section.name),
        };
        if name == section.name {
            return section.clone();
        }
        Section {
            heading: self.exemplar.heading(section.level, name),
            name: name.to_owned(),
            ..section.clone()
        }
    }

    /// The template's sections with a heading such as `## Links <!-- optional -->`, if the records mostly leave
    /// those comments in.
    fn headings_that_keep_comments(&self, records: &[Page]) -> Vec<Section> {
        let has_comment = |section: &&Section| section.heading.ends_with("-->");
        let template = Page::of(&self.exemplar, self.phrasebook);
        let commented: Vec<Section> = template.sections.iter().filter(has_comment).cloned().collect();
        // How many more of the records' headings have kept the comment than have lost it.
        let balance = |section: &Section| -> isize {
            let copies =
                records.iter().flat_map(|record| &record.sections).filter(|own| own.is_like(section));
            copies.map(|own| if has_comment(&own) { 1 } else { -1 }).sum()
        };
        if commented.iter().map(balance).sum::<isize>() <= 0 {
            return Vec::new();
        }
        commented.into_iter().filter(|section| balance(section) >= 0).collect()
    }

    /// The template's sections that say so beside their heading, above it, or as their first word.
    fn marked_optional(&self) -> Vec<Section> {
        let template = &self.exemplar;
        let optional = &self.phrasebook.words.optional;
        let comments = comments(template);
        let is_marked = |section: &Section| {
            let line = &template.text[whole_lines(template.text, section.span.start..section.span.start)];
            let beside = line.split_once(['(', '（', '<']).map_or("", |(_, note)| note);
            let above = comments.iter().find(|comment| comment.end + 1 == section.span.start);
            let above = above.map_or("", |comment| &template.text[comment.clone()]);
            let opening = section.text().trim_start_matches(|c: char| !c.is_alphabetic());
            let first_word = opening.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
            optional.is_in(beside) || optional.is_in(above) || optional.names(first_word)
        };
        let page = Page::of(template, self.phrasebook);
        let marked = (0..page.sections.len()).filter(|at| is_marked(&page.sections[*at]));
        marked.flat_map(|at| std::iter::once(&page.sections[at]).chain(page.inside(at))).cloned().collect()
    }

    fn fixed_and_hint(
        &self,
        template: &Document<'_>,
        section: &Section,
        records: &[Page],
    ) -> (String, String) {
        let start = section.span.end - section.body.len().min(section.span.len());
        let inside = comments(template)
            .into_iter()
            .filter(|comment| (start..section.span.end).contains(&comment.start));
        // One that stands right above the next heading is about that.
        let own: Vec<&str> = inside
            .filter(|comment| comment.end + 1 != section.span.end || section.span.end == template.text.len())
            .map(|comment| &template.text[comment])
            .collect();
        let mut fixed: Vec<String> = own
            .iter()
            .filter(|comment| self.keeps_comment(comment))
            .map(|comment| (*comment).to_owned())
            .collect();
        let mut advice = Vec::new();
        for paragraph in
            template.masked.get(start..section.span.end).unwrap_or_default().split("\n\n").map(str::trim)
        {
            let lines: Vec<&str> = paragraph.lines().collect();
            let is_checklist = !lines.is_empty() && lines.iter().all(|line| line.contains("[ ]"));
            if is_checklist
                || is_stock_text(section, paragraph, records, count_with(records, section).clamp(1, 2))
            {
                fixed.push(paragraph.to_owned());
            } else if section.role == Role::Other && lines.get(1).is_some_and(|line| fields::is_rule(line)) {
                fixed.push(lines[..2].join("\n"));
            } else {
                let words = lines.into_iter().map(|line| line.trim_start_matches(['>', '*', '-', ' ']));
                advice.extend(words.filter(|line| {
                    line.contains(char::is_alphabetic) && !line.contains(['{', '[', '#', '|'])
                }));
            }
        }
        let mut hint: Vec<String> = own
            .iter()
            .filter(|comment| !self.keeps_comment(comment))
            .map(|comment| (*comment).to_owned())
            .collect();
        if !advice.is_empty() {
            hint = vec![self.markup().comment(&text::one_line(&advice.join(" ")))];
        }
        hint.extend(fixed.clone());
        (fixed.join("\n\n"), hint.join("\n\n"))
    }
}

/// Sections that were gathered from several records may have come after the links, with which most of them end.
fn put_links_last(page: &mut Page, records: &[Page]) {
    const LINKS: Role = Role::Main(Part::Links);
    let Some(at) = page.position(LINKS).filter(|at| page.inside(*at).is_empty()) else { return };
    let with_links = records.iter().filter(|record| record.position(LINKS).is_some());
    let ending_so =
        with_links.clone().filter(|record| record.sections.last().is_some_and(|last| last.role == LINKS));
    if ending_so.count() * 2 > with_links.count() {
        page.sections[at..].rotate_left(1);
    }
}

/// How many records have a section for the same thing.
fn count_with(records: &[Page], section: &Section) -> usize {
    let has_it = |record: &&Page| match section.role {
        Role::Metadata | Role::Other => record.has(section),
        role => record.position(role).is_some(),
    };
    records.iter().filter(has_it).count()
}

/// How many records have words of their own in the template's `section`. The first with its role may be named otherwise.
fn count_written(records: &[(&Page, &Document<'_>)], section: &Section, is_first: bool) -> usize {
    let has_written = |(page, record): &&(&Page, &Document<'_>)| {
        let by_name = page.sections.iter().position(|own| own.is_like(section));
        let Some(at) = by_name.or(page.position(section.role).filter(|_| is_first)) else { return false };
        let has_words = |own: &Section| {
            let prose = record.masked[own.span.end - own.body.len()..own.span.end].trim();
            // The team's own section may be a notice that every record repeats.
            !prose.is_empty() && (section.role == Role::Other || own.text() != section.text())
        };
        has_words(&page.sections[at]) || page.inside(at).iter().any(has_words)
    };
    records.iter().filter(has_written).count()
}

/// Whether at least `least` records have this very paragraph, in a section that is the team's own.
fn is_stock_text(section: &Section, paragraph: &str, records: &[Page], least: usize) -> bool {
    let has_it = |record: &&Page| {
        record.sections.iter().any(|other| other.is_like(section) && other.body.contains(paragraph))
    };
    section.role == Role::Other
        && paragraph.len() >= SHORTEST_STOCK_TEXT
        && records.iter().filter(has_it).count() >= least
}

/// Headings in a language that gavel lacks are taken for context, decision and consequences, in that order.
/// One over a word or two, as a status is, is passed over.
fn assign_by_place(slots: &mut [Slot], records: &[Page]) {
    let holds_prose = |slot: &&mut Slot| {
        let texts =
            records.iter().flat_map(|record| &record.sections).filter(|other| other.is_like(&slot.section));
        let longest = texts.map(|other| text::width(other.text())).max();
        slot.section.role == Role::Other && longest.is_none_or(|longest| longest > 16)
    };
    for (slot, part) in
        slots.iter_mut().filter(holds_prose).zip([Part::Context, Part::Decision, Part::Consequences])
    {
        slot.section.role = Role::Main(part);
        slot.is_required = part != Part::Consequences;
    }
}
