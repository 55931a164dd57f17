//! Writes the options, with what speaks for and against each.
//!
//! A folder that marks its arguments gets its own marks. In any other they are sentences with no label, and only
//! those that are too many for that are a list with labels.

use super::choice::{JAPANESE_CAUSES, Worded, clause_before, with_name, with_verb_ending};
use super::content::Alternative;
use super::fill::{Filler, line};
use super::page::Role;
use super::phrases::Phrases;
use super::style::{Mark, Marks};
use super::subheadings;
use crate::adr::markup::Markup;
use crate::adr::vocabulary::Part;
use crate::text::{self, RecordLanguage};

const OPTIONS: Role = Role::Main(Part::Options);
const DETAILS: Role = Role::Main(Part::Details);
/// More arguments than this are easier to read as a list.
const MOST_IN_A_PARAGRAPH: usize = 5;
/// In columns. A wider fragment is hard to read beside another in one sentence.
const WIDEST_FRAGMENT: usize = 110;

impl Filler<'_> {
    /// "We also considered …", if there is one other option and a paragraph can hold what was said of it.
    fn sole_alternative(&self, options: &[&Alternative]) -> Option<String> {
        let [option] = options else { return None };
        let phrasebook = self.layout.phrasebook;
        let Phrases { also, also_deed, also_quoted, one_option, one_option_deed, .. } = self.phrases;
        let is_in_context = self.part_for_options() == Part::Context;
        let (for_name, for_deed) =
            if is_in_context { (one_option, one_option_deed) } else { (also, also_deed) };
        let name = self.as_mentioned(&line(&option.name)).to_owned();
        let (phrase, name) = match self.worded(&name) {
            Worded::AsName | Worded::AsThing => (for_name, self.name_in_sentence(&name)),
            Worded::AsDeed if self.language.is_unspaced() => (for_deed, with_verb_ending(&name)),
            Worded::AsDeed => (for_deed, text::without_capital(&name)),
            Worded::Otherwise => (also_quoted, name),
        };
        if phrase.is_empty() || self.content.chosen.is_none() {
            return None;
        }
        let named = with_name(phrase, &name, &self.style, self.language);
        if option.has_points() {
            let arguments = self.argued(&option.pros, &option.all_cons(), true)?;
            return Some(self.paragraph(&[named, self.described(option, arguments)]));
        }
        let dismissed = match self.with_subject(&option.objection).as_str() {
            "" => named,
            why if JAPANESE_CAUSES.iter().any(|cause| why.trim_end_matches('。').ends_with(cause)) => {
                let why = self.after(&self.phrases.but, why.trim_end_matches('。'));
                format!("{named}{why}{}", self.phrases.passed_over)
            }
            why if self.language.is_unspaced() || phrasebook.is_clause(why) => {
                named + &self.after(&self.phrases.but, why)
            }
            why => format!("{named}: {}", line(why)),
        };
        Some(self.paragraph(&[dismissed, line(&option.description)]))
    }

    /// The arguments as sentences that turn at "However". `None` if they are too many, or if the language has no such
    /// word. With nothing in favour they turn only if `follows_mention` of the option.
    fn argued(&self, pros: &[String], cons: &[String], follows_mention: bool) -> Option<String> {
        let as_sentence =
            |point: &String| self.with_subject(clause_before(point, &JAPANESE_CAUSES).unwrap_or(point));
        let points: Vec<String> = pros.iter().chain(cons).map(as_sentence).collect();
        let are_sentences = points.iter().all(|point| self.is_sentence(point));
        if self.phrases.however.is_empty() || points.len() > MOST_IN_A_PARAGRAPH {
            return None;
        }
        // Japanese may end a sentence in a noun.
        let has_fragments = !are_sentences && self.language != RecordLanguage::Japanese;
        if has_fragments && follows_mention {
            return None;
        }
        if has_fragments && let Some(sentence) = self.in_one_sentence(pros, cons) {
            return Some(sentence);
        }
        let has_own_turn = cons.first().is_some_and(|con| con.contains(&self.phrases.but));
        let turns = if pros.is_empty() { follows_mention } else { !has_own_turn };
        let turns_at = turns.then_some(pros.len());
        let sentence = |(at, point): (usize, &String)| {
            self.after(if Some(at) == turns_at { &self.phrases.however } else { "" }, point)
        };
        Some(self.paragraph(&points.iter().enumerate().map(sentence).collect::<Vec<_>>()))
    }

    /// Arguments that are no sentences: "Good isolation, but more overhead; a longer path."
    fn in_one_sentence(&self, pros: &[String], cons: &[String]) -> Option<String> {
        let is_short =
            |point: &String| text::width(point) <= WIDEST_FRAGMENT && text::sentences(point).len() == 1;
        if !pros.iter().chain(cons).all(is_short) {
            return None;
        }
        let clause = |(at, point): (usize, &String)| {
            let lead = match at {
                0 => "",
                _ if at == pros.len() => &self.phrases.but,
                _ => "; ",
            };
            self.after(lead, point.trim_end_matches('.'))
        };
        Some(self.language.closed(&pros.iter().chain(cons).enumerate().map(clause).collect::<String>()))
    }

    /// An option's description and its arguments. A description such as "Risk: …" goes last, or they would read as
    /// part of it.
    fn described(&self, option: &Alternative, arguments: String) -> String {
        let description = self.layout.opening_sentence(&line(&option.description), self.content);
        let has_label =
            text::sentences(&description).iter().any(|one| self.layout.phrasebook.label_of(one).is_some());
        self.paragraph(&if has_label { [arguments, description] } else { [description, arguments] })
    }

    /// Whether the chosen option stands among the others, and not only in the decision.
    pub(super) fn lists_the_choice(&self) -> bool {
        match self.page.position(OPTIONS) {
            Some(at) => !self.layout.vocabulary.means_not_chosen(&self.page.sections[at].name),
            None => self.has(DETAILS),
        }
    }

    pub(super) fn options(&mut self) {
        let content = self.content;
        let chosen = content.chosen.and_then(|at| content.options.get(at));
        let listed_at = self.page.position(OPTIONS);
        let lists_the_choice = self.lists_the_choice();
        let options: Vec<&Alternative> =
            content.options.iter().filter(|option| lists_the_choice || Some(*option) != chosen).collect();
        // Notes that name no other way have weighed none.
        if options.is_empty() || (content.options.len() == 1 && !content.statement.is_empty()) {
            return;
        }
        // What is said of the chosen option alone weighs nothing, and is a consequence.
        let is_detailed = |option: &&Alternative| match Some(*option) == chosen {
            true => {
                !option.description.is_empty() || (option.has_points() && self.weighs_choice_among_options())
            }
            false => !option.has_only_a_name(),
        };
        let has_details = options.iter().any(is_detailed);
        let has_text = |option: &&Alternative| !option.has_only_a_name() || !self.pros(option).is_empty();
        let needs_headings = options.iter().any(|option| option.has_long_description());
        let can_have_headings = needs_headings
            || (self.style.options_have_headings && has_details && options.iter().all(has_text));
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
            // Below the decision, a heading would seem to open a part of it.
            (None, None, _)
                if needs_headings && let Some(at) = self.page.position(Role::Main(Part::Context)) =>
            {
                let subsections = self.subsections(&options, at);
                self.add_part(Part::Context, &format!("{}\n\n{subsections}", self.phrases.alternatives));
            }
            (None, None, Some(sentence)) => self.add_sentence(self.part_for_options(), &sentence),
            (_, None, _) => {
                self.weighed_choice =
                    chosen.filter(|_| lists_the_choice && self.weighs_choice_among_options());
                let is_weighed = |option: &Alternative| {
                    option.has_points() && (Some(option) != chosen || self.weighed_choice.is_some())
                };
                let mut weighed = options.iter().filter(|option| is_weighed(option));
                let as_prose = self.item_marks().is_none()
                    && weighed.all(|option| self.argued(&option.pros, &option.all_cons(), false).is_some());
                let items =
                    options.iter().map(|option| self.option_item(option, is_weighed(option), as_prose));
                let lead = if listed_at.is_some() { "" } else { &self.phrases.alternatives };
                self.add(
                    &[OPTIONS],
                    self.part_for_options(),
                    &format!("{lead}\n\n{}", self.option_list(items)),
                );
            }
        }
        self.add(&[OPTIONS], self.part_for_options(), &line(&content.credit));
    }

    /// Where the other options go in a layout that has no section for them.
    fn part_for_options(&self) -> Part {
        let has_words = !self.phrases.one_option.is_empty();
        if self.style.weighs_in_context && has_words && !self.has(DETAILS) {
            Part::Context
        } else {
            Part::Decision
        }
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
        let separator = if self.style.options_are_spaced { "\n\n" } else { "\n" };
        items.zip(1..).map(item).collect::<Vec<_>>().join(separator)
    }

    /// Whether the layout has no other place for what speaks for and against the chosen option.
    fn weighs_choice_among_options(&self) -> bool {
        let places = [Role::Benefits, Role::Risks, Role::Main(Part::Drawbacks)];
        self.lacks_consequences() && !places.into_iter().any(|role| self.has(role))
    }

    /// The marks that the folder has in front of an option's points.
    pub(super) fn item_marks(&self) -> Option<Marks> {
        self.style.arguments.clone().filter(|marks| matches!(marks.good, Mark::Prefix(_)))
    }

    /// An option with what is said of it. If it `is_weighed` here, its points are sentences or else a list below it.
    fn option_item(&self, option: &Alternative, is_weighed: bool, as_prose: bool) -> String {
        let arguments = match (is_weighed, as_prose) {
            (true, true) => self.argued(&option.pros, &option.all_cons(), false).unwrap_or_default(),
            (true, false) => String::new(),
            (false, _) if option.description.is_empty() => line(&option.objection),
            (false, _) => self.after("", &option.objection),
        };
        let mut item = self.item_name(&option.name);
        let said = self.described(option, arguments);
        if !said.is_empty() {
            item += if self.language.is_unspaced() { "：" } else { ": " };
            // One sentence is left open where the folder's other items are.
            let is_open = self.style.closes_items != Some(true) && text::sentences(&said).len() == 1;
            item += said.strip_suffix(['.', '。']).filter(|_| is_open).unwrap_or(&said);
        }
        if is_weighed && !as_prose {
            let marks = self.item_marks().unwrap_or_else(|| self.plain_marks());
            item = format!("{item}\n{}", self.weighed(&marks, &option.pros, &option.all_cons(), 0));
        }
        item.trim_end().to_owned()
    }

    fn item_name(&self, name: &str) -> String {
        // reStructuredText cannot have one mark inside another.
        let has_marks = name.contains(['`', '[']) && self.layout.markup() != Markup::Markdown;
        let can_be_bold = !has_marks && !name.contains('*') && !name.ends_with('\\');
        if self.style.options_are_bold && can_be_bold { format!("**{}**", line(name)) } else { line(name) }
    }

    /// Where options are argued, and nothing else describes or speaks for the chosen one, the person's reason does.
    fn pros<'b>(&'b self, option: &'b Alternative) -> &'b [String] {
        let content = self.content;
        let is_chosen = content.chosen.and_then(|at| content.options.get(at)) == Some(option);
        let is_argued = content.options.iter().any(|any| any.has_points() || !any.objection.is_empty());
        let is_bare = is_argued && option.pros.is_empty() && option.description.is_empty();
        if is_chosen && is_bare && !content.because.is_empty() && !content.reason_leads_on() {
            return std::slice::from_ref(&content.because);
        }
        &option.pros
    }

    fn subsections(&self, options: &[&Alternative], parent: usize) -> String {
        let level = self.page.sections[parent].level + 1;
        let marks = self.style.arguments.as_ref().or(self.style.rare_arguments.as_ref());
        let marks = marks.cloned().unwrap_or_else(|| self.plain_marks());
        let argued = |option: &Alternative| {
            let (pros, cons) = (self.pros(option), option.all_cons());
            self.argued(pros, &cons, !option.description.is_empty())
                .or_else(|| self.argued(pros, &cons, false))
        };
        let as_prose =
            self.style.arguments.is_none() && options.iter().all(|option| argued(option).is_some());
        let subsection = |(at, option): (usize, &&Alternative)| {
            let heading = format!("{} {}{}", "#".repeat(level), self.option_label(at), line(&option.name));
            let points = argued(option)
                .filter(|_| as_prose)
                .unwrap_or_else(|| self.weighed(&marks, self.pros(option), &option.all_cons(), level + 1));
            let (opening, subsections) = subheadings::split(&option.description);
            let [opening, subsections] =
                [opening, subsections].map(|part| self.description(option, part, level));
            let text = paragraphs([opening, points, subsections]);
            // Where the options are listed elsewhere, a heading over nothing adds nothing.
            let is_needless =
                text.is_empty() && self.page.sections[parent].role == DETAILS && self.has(OPTIONS);
            if is_needless { String::new() } else { paragraphs([heading, text]) }
        };
        paragraphs(options.iter().enumerate().map(subsection))
    }

    /// A `part` of an option's description, to stand below a heading of `level`.
    fn description(&self, option: &Alternative, part: &str, level: usize) -> String {
        if !option.has_long_description() {
            return line(part);
        }
        subheadings::restored(&self.with_own_bullets(part), level, self.layout.vocabulary)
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

    fn plain_marks(&self) -> Marks {
        Marks { good: Mark::Prefix(self.phrases.good.clone()), bad: Mark::Prefix(self.phrases.bad.clone()) }
    }
}

fn paragraphs(blocks: impl IntoIterator<Item = String>) -> String {
    blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n\n")
}
