//! Puts content into the sections that are meant for it, in the folder's phrasing.
//!
//! Where the layout has no section for something, it goes into the nearest one that there is.

use super::choice::{Worded, with_name};
use super::content::{Alternative, Content, Dissent};
use super::page::{Page, Role};
use super::phrases::{Phrases, Point};
use super::style::{Mark, Marks, Style};
use super::{Exemplar, Layout};
use crate::adr::document::Document;
use crate::adr::escape::{escape_block, without_unclosed_marks};
use crate::adr::vocabulary::Part;
use crate::text::{self, RecordLanguage};

const DRIVERS: Role = Role::Main(Part::Drivers);
const OPTIONS: Role = Role::Main(Part::Options);
const DETAILS: Role = Role::Main(Part::Details);
const DECISION: Role = Role::Main(Part::Decision);
const CONSEQUENCES: Role = Role::Main(Part::Consequences);
const LINKS: Role = Role::Main(Part::Links);

pub(super) struct Filler<'a> {
    pub layout: &'a Layout<'a>,
    document: &'a Document<'a>,
    page: &'a mut Page,
    pub content: &'a Content,
    language: RecordLanguage,
    pub phrases: &'a Phrases,
    pub style: Style,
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
        let has_own_words = self.kind == Exemplar::TeamsTemplate || language == self.language();
        let style = if has_own_words { self.style.clone() } else { self.style.without_words() };
        let phrases = self.phrasebook.of(language);
        let mut filler =
            Filler { layout: self, document, page, content, language, phrases, style, weighed_choice: None };
        filler.context();
        filler.decision();
        filler.options();
        filler.dissent();
        filler.consequences();
        filler.add_part(Part::Rollback, &block(&content.rollback));
        filler.add_part(Part::Confirmation, &block(&content.confirmation));
        filler.named_sections();
        filler.links();
    }
}

impl Filler<'_> {
    pub(super) fn has(&self, role: Role) -> bool {
        self.page.position(role).is_some()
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
        let converted = self.document.convert(&self.layout.wrapping.apply(markdown.trim()));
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

    pub(super) fn add_part(&mut self, part: Part, markdown: &str) {
        self.add(&[], part, markdown);
    }

    fn context(&mut self) {
        let content = self.content;
        self.add_part(Part::Context, &self.prose(&content.context));
        self.add(&[DRIVERS], Part::Context, &self.list("", &content.drivers));
        self.add(&[DRIVERS], Part::Context, &escape_block(&content.evidence));
    }

    fn decision(&mut self) {
        let content = self.content;
        if !content.statement.is_empty() && self.style.chosen.is_none() {
            self.add_part(Part::Decision, &self.prose(&content.statement));
        } else if let Some(chosen) = content.chosen.and_then(|at| content.options.get(at)) {
            let name = line(&chosen.name);
            let mut statement = match &self.style.chosen {
                Some(formula) => formula.replacen("{}", &name, 1),
                None => self.layout.phrasebook.choice(&name, &self.style, self.language),
            };
            if !content.because.is_empty() {
                let link = self.style.because.as_ref().unwrap_or(&self.phrases.because);
                statement += &self.after(link, &content.because);
            }
            self.add_to_decision(&statement);
        }
        self.add_part(Part::Decision, &self.prose(&content.decision));
        // A layout that asks for a summary gets the decision itself, since nothing else may be put in people's mouths.
        if let Some((summary, decision)) = self.page.position(Role::Summary).zip(self.page.position(DECISION))
            && self.page.sections[summary].text().is_empty()
            && self.layout.requires(&self.page.sections[summary])
            && (content.chosen.is_some() || !content.decision.is_empty())
        {
            let statement = self.page.sections[decision].text().to_owned();
            self.page.sections[summary].set(&statement);
        }
    }

    fn add_to_decision(&mut self, sentence: &str) {
        let sentence = [self.language.closed(sentence)];
        let written = if self.style.is_itemised { self.items(&sentence) } else { self.paragraph(&sentence) };
        self.add_part(Part::Decision, &written);
    }

    /// "We also considered …", if one name and the person's reason are all that there is to say of the others.
    fn sole_alternative(&self, options: &[&Alternative]) -> Option<String> {
        let [option] = options else { return None };
        let phrasebook = self.layout.phrasebook;
        let has_more = !option.description.is_empty() || !option.pros.is_empty() || !option.cons.is_empty();
        let is_name = phrasebook.worded(&option.name, self.language) == Worded::AsName;
        if has_more || !is_name || self.phrases.also.is_empty() || self.content.chosen.is_none() {
            return None;
        }
        let named = with_name(&self.phrases.also, &line(&option.name), &self.style, self.language);
        Some(match option.objection.as_str() {
            "" => named,
            why if self.language.is_unspaced() || phrasebook.is_clause(why) => {
                named + &self.after(&self.phrases.but, why)
            }
            why => format!("{named}: {}", line(why)),
        })
    }

    fn options(&mut self) {
        let content = self.content;
        let chosen = content.chosen.and_then(|at| content.options.get(at));
        let listed_at = self.page.position(OPTIONS);
        let lists_the_choice = match listed_at {
            Some(at) => !self.layout.vocabulary.means_not_chosen(&self.page.sections[at].name),
            None => self.has(DETAILS),
        };
        let options: Vec<&Alternative> =
            content.options.iter().filter(|option| lists_the_choice || Some(*option) != chosen).collect();
        if let Some(chosen) = chosen.filter(|_| !lists_the_choice) {
            self.add_part(Part::Decision, &line(&chosen.description));
        }
        // Notes that name no other way have weighed none.
        if options.is_empty() || (content.options.len() == 1 && !content.statement.is_empty()) {
            return;
        }
        let has_details = options.iter().any(|option| !option.has_only_a_name());
        let has_text = |option: &&Alternative| !option.has_only_a_name() || !self.pros(option).is_empty();
        let can_have_headings =
            self.style.options_have_headings && has_details && options.iter().all(has_text);
        match (listed_at, self.page.position(DETAILS), self.sole_alternative(&options)) {
            (_, Some(details), _) => {
                if listed_at.is_some() {
                    let names = options.iter().map(|option| line(&option.name));
                    self.add(&[OPTIONS], Part::Options, &self.option_list(names));
                }
                if has_details || listed_at.is_none() {
                    self.add(&[DETAILS], Part::Details, &self.subsections(&options, details));
                    self.weighed_choice = chosen.filter(|_| lists_the_choice);
                }
            }
            (Some(at), None, _) if can_have_headings => {
                self.add(&[OPTIONS], Part::Options, &self.subsections(&options, at));
                self.weighed_choice = chosen.filter(|_| lists_the_choice);
            }
            (None, None, Some(sentence)) => self.add_to_decision(&sentence),
            (_, None, _) => {
                let items = options.iter().map(|option| self.option_item(option, Some(*option) == chosen));
                let lead = if listed_at.is_some() { "" } else { &self.phrases.alternatives };
                self.add(&[OPTIONS], Part::Decision, &format!("{lead}\n\n{}", self.option_list(items)));
            }
        }
        self.add(&[OPTIONS], Part::Decision, &line(&content.credit));
    }

    fn option_list(&self, items: impl Iterator<Item = String>) -> String {
        let item = |(item, number): (String, usize)| {
            let marker = if self.style.options_are_numbered && self.has(OPTIONS) {
                format!("{number}.")
            } else {
                self.bullet().to_string()
            };
            format!("{marker} {}", item.replace('\n', &format!("\n{}", " ".repeat(marker.len() + 1))))
        };
        items.zip(1..).map(item).collect::<Vec<_>>().join("\n")
    }

    /// What speaks for and against the chosen one is said under the consequences.
    fn option_item(&self, option: &Alternative, is_chosen: bool) -> String {
        let said = [&option.description, &option.objection].into_iter().filter(|said| !said.is_empty());
        let said: Vec<String> = said.map(|said| self.language.closed(&line(said))).collect();
        let mut item = line(&option.name);
        if !said.is_empty() {
            let (colon, space) = if self.language.is_unspaced() { ("：", "") } else { (": ", " ") };
            item = format!("{item}{colon}{}", said.join(space));
        }
        if !is_chosen {
            let marks = self.style.arguments.clone().filter(|marks| matches!(marks.good, Mark::Prefix(_)));
            let arguments =
                self.weighed(&marks.unwrap_or_else(|| self.plain_marks()), &option.pros, &option.cons, 0);
            item = format!("{item}\n{arguments}");
        }
        item.trim_end().to_owned()
    }

    /// With nothing else to speak for the chosen option, the person's reason does.
    fn pros<'b>(&'b self, option: &'b Alternative) -> &'b [String] {
        let content = self.content;
        let is_chosen = content.chosen.and_then(|at| content.options.get(at)) == Some(option);
        if is_chosen && option.pros.is_empty() && !content.because.is_empty() {
            return std::slice::from_ref(&content.because);
        }
        &option.pros
    }

    fn subsections(&self, options: &[&Alternative], parent: usize) -> String {
        let level = self.page.sections[parent].level + 1;
        let marks = self.style.arguments.clone().unwrap_or_else(|| self.plain_marks());
        let subsection = |(at, option): (usize, &&Alternative)| {
            let objection = Some(option.objection.clone()).filter(|objection| !objection.is_empty());
            let cons: Vec<String> = objection.into_iter().chain(option.cons.iter().cloned()).collect();
            let heading = format!("{} {}{}", "#".repeat(level), self.option_label(at), line(&option.name));
            // The person's one reason needs no label that the folder does not use.
            let is_bare = self.style.arguments.is_none() && option.pros.is_empty() && option.cons.is_empty();
            let points = if is_bare {
                let reasons = self.pros(option).iter().chain(&cons);
                self.paragraph(&reasons.map(|reason| self.after("", reason)).collect::<Vec<_>>())
            } else {
                self.weighed(&marks, self.pros(option), &cons, level + 1)
            };
            let text = paragraphs([line(&option.description), points]);
            // Where the options are listed elsewhere, a heading over nothing adds nothing.
            let is_needless =
                text.is_empty() && self.page.sections[parent].role == DETAILS && self.has(OPTIONS);
            if is_needless { String::new() } else { paragraphs([heading, text]) }
        };
        paragraphs(options.iter().enumerate().map(subsection))
    }

    fn option_label(&self, at: usize) -> String {
        let first = self.style.option_label.clone().unwrap_or_default();
        match (first.rfind('1'), first.rfind('A')) {
            (Some(digit), _) => format!("{}{}{}", &first[..digit], at + 1, &first[digit + 1..]),
            (None, Some(letter)) => {
                format!("{}{}{}", &first[..letter], ('A'..='Z').nth(at).unwrap_or('Z'), &first[letter + 1..])
            }
            (None, None) => first,
        }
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

    /// What a person wrote for a section by its heading. It is a list where the layout has one there.
    fn named_sections(&mut self) {
        for (heading, written) in &self.content.sections {
            let Some(at) = self.page.named(heading) else { continue };
            let is_list = self.layout.slot_of(&self.page.sections[at]).is_some_and(|slot| slot.is_list);
            let markdown = if is_list { self.itemised(written) } else { self.prose(written) };
            self.page.sections[at]
                .append(&self.document.convert(&self.layout.wrapping.apply(markdown.trim())));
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

    fn bullet(&self) -> char {
        self.style.bullet.unwrap_or('*')
    }

    fn plain_marks(&self) -> Marks {
        Marks { good: Mark::Prefix(self.phrases.good.clone()), bad: Mark::Prefix(self.phrases.bad.clone()) }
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
        self.items(&items.map(|item| self.after(prefix, item)).collect::<Vec<_>>())
    }

    /// Finished lines as a list.
    pub(super) fn items(&self, lines: &[String]) -> String {
        let lines = lines.iter().filter(|line| !line.is_empty());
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
        let is_reason = objections.chain([&self.content.because]).any(|reason| line(reason) == words);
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
        } else if lead.trim_end().ends_with(char::is_alphabetic) {
            format!("{lead}{}", self.layout.within_sentence(point, self.content))
        } else {
            format!("{lead}{point}")
        }
    }

    /// Someone's text, as a list where the folder writes so.
    fn prose(&self, markdown: &str) -> String {
        if self.style.is_itemised { self.itemised(markdown) } else { block(markdown) }
    }

    /// An item for each sentence, unless the text has a structure of its own.
    fn itemised(&self, markdown: &str) -> String {
        let is_paragraph = |line: &str| {
            let is_numbered = line.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(['.', ')']);
            line.is_empty() || (line.starts_with(char::is_alphanumeric) && !is_numbered)
        };
        if !markdown.lines().all(is_paragraph) {
            return block(markdown);
        }
        let paragraphs: Vec<String> = markdown.split("\n\n").map(text::one_line).collect();
        let sentences = paragraphs.iter().flat_map(|paragraph| text::sentences(paragraph));
        self.items(&sentences.map(line).collect::<Vec<_>>())
    }
}

pub(super) fn block(markdown: &str) -> String {
    escape_block(&without_unclosed_marks(markdown))
}

pub(super) fn line(markdown: &str) -> String {
    block(&text::one_line(markdown))
}

fn paragraphs(blocks: impl IntoIterator<Item = String>) -> String {
    blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n\n")
}
