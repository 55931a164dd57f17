//! Puts content into the sections that are meant for it, in the folder's phrasing.
//!
//! Where the layout has no section for something, it goes into the nearest one that there is.

use super::choice::VERB_ENDINGS;
use super::content::{Alternative, Content, Dissent};
use super::page::{Page, Role};
use super::phrases::{Phrases, Point};
use super::style::{Mark, Marks, Style};
use super::wrapping::Wrapping;
use super::{Exemplar, Layout, subheadings};
use crate::adr::document::Document;
use crate::adr::escape::{escape_block, without_unclosed_marks};
use crate::adr::vocabulary::Part;
use crate::text::{self, RecordLanguage};

const DECISION: Role = Role::Main(Part::Decision);
const DRIVERS: Role = Role::Main(Part::Drivers);
const CONSEQUENCES: Role = Role::Main(Part::Consequences);
const LINKS: Role = Role::Main(Part::Links);

pub(super) struct Filler<'a> {
    pub layout: &'a Layout<'a>,
    document: &'a Document<'a>,
    pub page: &'a mut Page,
    pub content: &'a Content,
    pub language: RecordLanguage,
    pub phrases: &'a Phrases,
    pub style: Style,
    wrapping: Wrapping,
    /// The chosen option, once its pros and cons stand under a heading of its own.
    pub weighed_choice: Option<&'a Alternative>,
}

impl Layout<'_> {
    /// Adds `content` to what the page's sections already say. Its markup and headings are those of `document`.
    pub(super) fn fill(
        &self,
        document: &Document<'_>,
        page: &mut Page,
        content: &Content,
        language: RecordLanguage,
    ) {
        for (heading, _) in &content.sections {
            self.add_section_of_records(page, heading);
        }
        let content = &self.with_typed_sections(document, page, content);
        if content.options.len() > 1 && content.statement.is_empty() {
            self.add_section_for_options(page);
        }
        let style = self.style_for(page, content, language);
        let wrapping = self.wrapping.or_narrower(&Document::parse(&content.context, self.vocabulary));
        let phrases = self.phrasebook.of(language);
        let has_risks = page.position(Role::Risks).is_some();
        let content =
            &if has_risks { content.clone() } else { content.with_risks_as_drawbacks(self.phrasebook) };
        let mut filler = Filler {
            layout: self,
            document,
            page,
            content,
            language,
            phrases,
            style,
            wrapping,
            weighed_choice: None,
        };
        filler.context();
        // What follows a subheading would seem to be about it, so the options come first.
        let (opening, subsections) = subheadings::split(&content.decision);
        filler.decision(opening);
        filler.named_sections(|role| role == DECISION, |text| subheadings::split(text).0);
        filler.options();
        filler.dissent();
        filler.add_details(&filler.prose(subsections));
        filler.named_sections(|role| role == DECISION, |text| subheadings::split(text).1);
        filler.consequences();
        filler.add_part(Part::Rollback, &block(&content.rollback));
        filler.add_part(Part::Confirmation, &block(&content.confirmation));
        filler.named_sections(|role| role != DECISION, |text| text);
        filler.links();
    }

    /// The folder's style, as far as it fits this content.
    fn style_for(&self, page: &Page, content: &Content, language: RecordLanguage) -> Style {
        let has_own_words = self.kind == Exemplar::TeamsTemplate || language == self.language();
        let mut style = if has_own_words { self.style.clone() } else { self.style.without_words() };
        // The points of an option join the consequences that the person typed, and end as those do.
        let joins_closed_items = content.sections.iter().any(|(heading, written)| {
            let is_joined =
                page.named(heading).is_some_and(|at| page.sections[at].role.is_about_consequences());
            is_joined && written.lines().all(|line| line.ends_with(['.', '。']))
        });
        let is_typed_closed = |point: &String| content.as_typed.contains(&format!("{point}."));
        let has_closed_points =
            content.benefits.iter().chain(&content.drawbacks).next().is_some_and(is_typed_closed);
        if joins_closed_items || (has_closed_points && style.closes_items.is_none()) {
            style.closes_items = Some(true);
        }
        style
    }
}

impl Filler<'_> {
    pub(super) fn has(&self, role: Role) -> bool {
        self.page.position(role).is_some()
    }

    /// Whether the person has given a text for the section `at`.
    pub(super) fn is_given(&self, at: usize) -> bool {
        self.content.sections.iter().any(|(heading, _)| self.page.named(heading) == Some(at))
    }

    /// A layout that has no section for the consequences gets none.
    pub(super) fn lacks_consequences(&self) -> bool {
        !self.has(CONSEQUENCES) && self.layout.is_settled()
    }

    /// Adds Markdown to the first of these sections that there is, or else to a new one for `part`.
    pub(super) fn add(&mut self, roles: &[Role], part: Part, markdown: &str) {
        if markdown.trim().is_empty() {
            return;
        }
        let lacks_it = part == Part::Consequences && self.lacks_consequences();
        let part = if lacks_it { Part::Decision } else { part };
        let present = roles.iter().find_map(|role| self.page.position(*role));
        let converted = self.in_markup(markdown);
        match present.or_else(|| self.layout.section_for(self.document, self.page, part)).or(self
            .page
            .sections
            .len()
            .checked_sub(1))
        {
            Some(at) => self.page.sections[at].append(&converted),
            None => self.page.header = format!("{}\n\n{converted}\n\n", self.page.header.trim_end()),
        }
    }

    fn in_markup(&self, markdown: &str) -> String {
        self.style.in_markup(self.document, self.wrapping, markdown)
    }

    pub(super) fn add_part(&mut self, part: Part, markdown: &str) {
        self.add(&[], part, markdown);
    }

    /// Adds someone's text, with the headings that it has as subheadings.
    pub(super) fn add_text(&mut self, roles: &[Role], part: Part, escaped: &str) {
        let section = roles.iter().chain([&Role::Main(part)]).find_map(|role| self.page.position(*role));
        let level = section.map_or(self.document.section_level().max(2), |at| self.page.sections[at].level);
        self.add(roles, part, &subheadings::restored(escaped, level, self.layout.vocabulary));
    }

    /// The same, to the section `at`.
    pub(super) fn add_at(&mut self, at: usize, escaped: &str) {
        let markdown = subheadings::restored(escaped, self.page.sections[at].level, self.layout.vocabulary);
        let converted = self.in_markup(&markdown);
        self.page.sections[at].append(&converted);
    }

    fn context(&mut self) {
        let content = self.content;
        self.add_text(&[], Part::Context, &self.prose(&content.context));
        self.add(&[DRIVERS], Part::Context, &self.list("", &content.drivers));
        self.add(&[DRIVERS], Part::Context, &escape_block(&content.evidence));
    }

    fn dissent(&mut self) {
        let view = |Dissent { member, option, view, condition }: &Dissent| {
            let mut said = format!("{member} ({option}): {}", self.language.closed(view));
            if !condition.is_empty() {
                said = format!(
                    "{said} {}",
                    self.phrases.revisit.replace("{}", &self.language.closed(condition))
                );
            }
            said
        };
        let views: Vec<String> = self.content.dissent.iter().map(view).collect();
        if !views.is_empty() {
            self.add_part(Part::Decision, &format!("{}\n\n{}", self.phrases.dissent, self.list("", &views)));
        }
    }

    fn links(&mut self) {
        let links = &self.content.links;
        if links.is_empty() {
            return;
        }
        if let Some(at) = self.page.position(LINKS) {
            let bullet = self.bullet().to_string();
            let items: Vec<String> =
                links.iter().map(|link| self.document.markup.item(&bullet, link)).collect();
            self.page.sections[at].append(&items.join("\n"));
        } else if let Some(at) = self.layout.section_for(self.document, self.page, Part::Context) {
            let listed = links.join(if self.language.is_unspaced() { "、" } else { ", " });
            self.page.sections[at].append(&self.phrases.see.replace("{}", &listed));
        }
    }

    pub(super) fn bullet(&self) -> char {
        self.style.bullet.unwrap_or('*')
    }

    /// `level` is that of a mark which is a heading.
    pub(super) fn weighed(&self, marks: &Marks, good: &[String], bad: &[String], level: usize) -> String {
        let marked = |(mark, items): (&Mark, &[String])| match mark {
            _ if items.is_empty() => None,
            Mark::Prefix(prefix) => Some(self.list(prefix, items)),
            Mark::Label(label) => Some(format!("\n{label}\n\n{}", self.list("", items))),
            Mark::Heading(name) => {
                Some(format!("\n{} {name}\n\n{}", "#".repeat(level), self.list("", items)))
            }
        };
        let lists: Vec<String> =
            [(&marks.good, good), (&marks.bad, bad)].into_iter().filter_map(marked).collect();
        lists.join("\n").trim().to_owned()
    }

    pub(super) fn list(&self, prefix: &str, items: &[String]) -> String {
        let items = items.iter().filter(|item| !item.trim().is_empty());
        // A reason that was typed with a full stop ends as the points beside it do.
        let finished = |item: &String| {
            self.after(prefix, if prefix.is_empty() { item } else { without_full_stop(item) })
        };
        let points: Vec<String> = items.clone().map(finished).collect();
        // A list in lower case stays so, unless each of its items can have a capital.
        let is_lower_case = |point: &String| point.starts_with(char::is_lowercase);
        if prefix.is_empty() && points.iter().any(is_lower_case) && items.clone().all(is_lower_case) {
            return self.items(&points.iter().map(|point| text::without_capital(point)).collect::<Vec<_>>());
        }
        self.items(&points)
    }

    /// Finished points as a list, which end as the folder's do.
    pub(super) fn items(&self, points: &[String]) -> String {
        self.items_as_typed(points.iter().map(|point| match self.style.closes_items {
            Some(true) => self.language.closed(point),
            Some(false) => without_full_stop(point).to_owned(),
            None => point.clone(),
        }))
    }

    pub(super) fn items_as_typed(&self, lines: impl Iterator<Item = String>) -> String {
        let lines = lines.filter(|line| !line.is_empty());
        lines.map(|line| format!("{} {line}", self.bullet())).collect::<Vec<_>>().join("\n")
    }

    /// Finished lines as the sentences of one paragraph.
    pub(super) fn paragraph(&self, lines: &[String]) -> String {
        let sentences = lines.iter().filter(|line| !line.is_empty()).map(|line| self.language.closed(line));
        sentences.collect::<Vec<_>>().join(if self.language.is_unspaced() { "" } else { " " })
    }

    /// `lead` and then someone's words, without a label of their own. They lose their capital where they go on with
    /// its sentence, and gain one where there is no lead.
    pub(super) fn after(&self, lead: &str, words: &str) -> String {
        let words = line(words);
        // The person's reasons stay whole, though they may open with "the risk is".
        let objections = self.content.options.iter().map(|option| &option.objection);
        let is_reason = objections
            .chain([&self.content.because])
            .any(|reason| line(reason).trim_end_matches('.') == words.trim_end_matches('.'));
        let point = match self.layout.phrasebook.label_of(&words) {
            _ if is_reason => words.as_str(),
            Some((_, Point::Thing(thing))) if lead.ends_with("because ") => {
                return format!("{lead}of {thing}");
            }
            Some((_, Point::Thing(point) | Point::Clause(point))) => point,
            _ => &words,
        };
        if lead.is_empty() {
            self.layout.opening_sentence(point, self.content)
        } else if lead.ends_with("because ") {
            let point = self.layout.within_sentence(point, self.content);
            let phrasebook = self.layout.phrasebook;
            let link = if phrasebook.is_thing(&point) { "of " } else { phrasebook.subject_for(&point) };
            format!("{lead}{link}{point}")
        } else if lead.trim_end().ends_with(|last: char| last.is_alphabetic() || ",;".contains(last)) {
            let needs_space = self.style.spaces_latin
                && lead.ends_with(text::is_cjk)
                && point.starts_with(|first: char| first.is_ascii_alphanumeric());
            format!(
                "{lead}{}{}",
                if needs_space { " " } else { "" },
                self.layout.within_sentence(point, self.content)
            )
        } else if lead.ends_with(": ") {
            format!("{lead}{}", self.layout.after_label(point, self.content))
        } else {
            format!("{lead}{point}")
        }
    }

    /// Someone's point, with a subject if it is English and plainly lacks one.
    pub(super) fn with_subject(&self, point: &str) -> String {
        if self.language != RecordLanguage::English {
            return point.to_owned();
        }
        let within = self.layout.within_sentence(point, self.content);
        match self.layout.phrasebook.subject_for(&within) {
            "" => point.to_owned(),
            subject => format!("{subject}{within}"),
        }
    }

    /// Whether a point can stand in a paragraph. "Weak tooling" and 「移行不要」 can stand only in a list.
    pub(super) fn is_sentence(&self, point: &str) -> bool {
        match self.language {
            RecordLanguage::English => self.layout.phrasebook.has_subject_and_verb(point),
            RecordLanguage::Japanese => {
                point.ends_with(VERB_ENDINGS)
                    || point.ends_with(['た', 'だ', 'ん', '。'])
                    || point.ends_with("かも")
            }
            _ => true,
        }
    }
}

/// A point with no full stop at its end, if it is one sentence and that belongs to no word.
fn without_full_stop(point: &str) -> &str {
    let open = point.strip_suffix(['.', '。']).filter(|open| !open.ends_with('.') && !open.ends_with(" etc"));
    open.filter(|_| text::sentences(point).len() == 1).unwrap_or(point)
}

pub(super) fn block(markdown: &str) -> String {
    escape_block(&without_unclosed_marks(markdown))
}

pub(super) fn line(markdown: &str) -> String {
    block(&text::one_line(markdown))
}
