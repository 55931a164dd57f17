//! How a folder phrases a choice, a list, and what speaks for and against.

use std::sync::LazyLock;

use regex::Regex;

use super::page::{Page, Role, Section};
use super::phrases::{Phrasebook, WordList};
use crate::adr::vocabulary::Part;
use crate::text::{self, pattern};

/// What is absent, the folder does not show.
#[derive(Clone, Debug, Default)]
pub(super) struct Style {
    pub bullet: Option<char>,
    /// A point in a list ends in a full stop.
    pub closes_items: Option<bool>,
    /// The cells of a table's column are padded to one width.
    pub aligns_tables: bool,
    /// A cell of the rule below the head of such a table.
    pub table_rule: Option<String>,
    /// The context and the decision are lists, and have no paragraphs.
    pub is_itemised: bool,
    /// The sentence that names the choice, with `{}` for it.
    pub chosen: Option<String>,
    /// What leads from there to the reason.
    pub because: Option<String>,
    /// Decisions open with a sentence that has no "because", and give their reasons after it.
    pub states_reason_apart: bool,
    /// What opens an English decision, such as `We will `. Empty where decisions open with their verb.
    pub voice: Option<String>,
    /// A space parts Latin words from kana and ideographs.
    pub spaces_latin: bool,
    /// Hardly any context has a question in it.
    pub asks_no_questions: bool,
    /// Options come up in the context more often than under the decision.
    pub weighs_in_context: bool,
    /// A numbered list has its numbers written out, which AsciiDoc does not need.
    pub writes_numbers: bool,
    /// The consequences are paragraphs, and no list.
    pub effects_are_prose: bool,
    /// Under the consequences.
    pub effects: Option<Marks>,
    /// Under an option.
    pub arguments: Option<Marks>,
    /// The same, though only some records have them.
    pub rare_arguments: Option<Marks>,
    pub options_have_headings: bool,
    pub options_are_numbered: bool,
    /// An option's item opens with its name in bold.
    pub options_are_bold: bool,
    /// A blank line parts the options' items.
    pub options_are_spaced: bool,
    /// What stands before the first option's name in its heading, such as `Option A: `.
    pub option_label: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Marks {
    pub good: Mark,
    pub bad: Mark,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Mark {
    /// `Good, because ` in front of each item.
    Prefix(String),
    /// `**Pros:**` on a line above the items.
    Label(String),
    /// `Pros` as a heading above them.
    Heading(String),
}

/// `Chosen option: "{title}", because {justification}`
static CHOICE_IN_TEMPLATE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"^(?<lead>\**\pL[^\[{<]{2,40})[\[{<][^\]}>]*[\]}>](?<close>["”」»*`]*)(?<because>[^\[{<]{2,20})[\[{<]"#,
    )
});
static CHOICE_IN_RECORD: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"^(?<lead>\**\pL[^"“「]{2,30}["“「])[^"”」]+(?<close>["”」])(?<because>, because )?"#)
});
static VOICE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^We (?:will|shall|(?:have )?(?:decided|agreed) to|are going to) "));
static MARKED_ITEM: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^[-*+] +(?<prefix>\**(?<word>\pL+)\**(?:, \pL+ | ?: |:\*+ |：\**))\S"));
static BOLD_ITEM: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:[-*]|[0-9]+\.) +\*\*"));
static OPTION_LABEL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:(?:Option|Alternative|案|選択肢|方案) ?[A1]|1)(?:[:.)] | - |：)"));

impl Style {
    pub fn of_template(template: &Page, phrasebook: &Phrasebook) -> Self {
        let style = Self::of(std::slice::from_ref(template), &CHOICE_IN_TEMPLATE, phrasebook);
        // A sample item is open because its placeholder is.
        Self { closes_items: style.closes_items.filter(|closes| *closes), ..style }
    }

    pub fn of_records(records: &[Page], phrasebook: &Phrasebook) -> Self {
        Self::of(records, &CHOICE_IN_RECORD, phrasebook)
    }

    fn of(pages: &[Page], choice: &Regex, phrasebook: &Phrasebook) -> Self {
        let sections = |is_wanted: fn(Role) -> bool| -> Vec<&Section> {
            let all = pages.iter().flat_map(|page| &page.sections);
            all.filter(|section| is_wanted(section.role) && !section.text().is_empty()).collect()
        };
        let bullets = pages.iter().filter_map(bullet_of);

        let decisions = sections(|role| role == Role::Main(Part::Decision));
        let stated = |section: &&Section| {
            sample_lines(section).find_map(|line| choice.captures(line)).map(|found| {
                let because = found.name("because").map(|because| because.as_str().to_owned());
                (format!("{}{{}}{}", &found["lead"], &found["close"]), because)
            })
        };
        let choices: Vec<_> = decisions.iter().filter_map(stated).collect();
        let chosen = usual(choices.iter().map(|(chosen, _)| chosen.clone()), decisions.len());

        let options = sections(|role| role == Role::Main(Part::Options));
        let most_options = |test: &dyn Fn(&Section) -> bool| {
            options.iter().filter(|section| test(section)).count() * 2 > options.len()
        };
        let arguments = sections(Role::lists_options);
        let first_headings: Vec<_> =
            arguments.iter().filter_map(|section| subheadings(section).next()).collect();
        let labels =
            first_headings.iter().filter_map(|heading| Some(OPTION_LABEL.find(heading)?.as_str().to_owned()));
        let statements = sections(|role| matches!(role, Role::Main(Part::Context | Part::Decision)));
        let is_list = |section: &&&Section| {
            let mut lines = section.text().lines().filter(|line| !line.is_empty());
            lines.all(|line| ["- ", "* ", "  "].iter().any(|start| line.starts_with(start)))
        };
        let lists = statements.iter().filter(is_list).count();
        let effects = sections(|role| role == Role::Main(Part::Consequences));
        let voices = decisions.iter().filter_map(|section| voice(section, phrasebook));
        let with_reason = decisions.iter().filter(|section| opens_with_reason(section)).count();
        let in_prose = effects.iter().filter(|section| !has_list(section)).count();
        let closes_items = closes_items(&sections(|role| {
            role.is_about_consequences() || matches!(role, Role::Risks | Role::Main(Part::Details))
        }));
        let contexts = sections(|role| role == Role::Main(Part::Context));
        let with_question = contexts.iter().filter(|section| has_question(section)).count();
        let weighing: Vec<Part> =
            pages.iter().filter_map(|page| where_options_come_up(page, phrasebook)).collect();
        let weighing_in = |part: Part| weighing.iter().filter(|own| **own == part).count();
        let with_line = |start: &str| {
            let has_it = |section: &Section| section.body.lines().any(|line| line.starts_with(start));
            pages.iter().filter(|page| page.sections.iter().any(has_it)).count()
        };
        Self {
            asks_no_questions: contexts.len() >= super::ENOUGH_RECORDS && with_question * 4 < contexts.len(),
            weighs_in_context: weighing_in(Part::Context) > weighing_in(Part::Decision).max(1),
            writes_numbers: with_line("1. ") >= with_line(". ").max(1),
            voice: usual(voices, decisions.len() / 2).filter(|_| pages.len() >= super::ENOUGH_RECORDS),
            spaces_latin: false,
            aligns_tables: false,
            table_rule: None,
            states_reason_apart: decisions.len() >= super::ENOUGH_RECORDS
                && with_reason * 3 < decisions.len(),
            effects_are_prose: effects.len() >= super::ENOUGH_RECORDS && in_prose * 2 > effects.len(),
            bullet: usual(bullets, 0),
            is_itemised: pages.len() >= super::ENOUGH_RECORDS && lists * 4 > statements.len() * 3,
            because: chosen
                .as_ref()
                .and_then(|_| usual(choices.into_iter().filter_map(|(_, because)| because), 0)),
            chosen,
            effects: marks(&effects, effects.len() * 2 / 3, phrasebook),
            arguments: marks(&arguments, arguments.len() * 2 / 3, phrasebook),
            rare_arguments: marks(&arguments, 0, phrasebook),
            options_have_headings: most_options(&|section| subheadings(section).next().is_some()),
            options_are_numbered: most_options(&|section| {
                section.body.lines().any(|line| line.starts_with("1. "))
            }),
            options_are_bold: most_options(&|section| {
                section.body.lines().any(|line| BOLD_ITEM.is_match(line))
            }),
            options_are_spaced: most_options(&|section| {
                ["\n\n- ", "\n\n* ", "\n\n2. "].iter().any(|item| section.text().contains(item))
                    && section.text().starts_with(['-', '*', '1'])
            }),
            closes_items,
            option_label: usual(labels, first_headings.len()),
        }
    }

    /// This style, completed by another.
    pub fn or(self, other: Self) -> Self {
        Self {
            bullet: self.bullet.or(other.bullet),
            is_itemised: self.is_itemised || other.is_itemised,
            voice: self.voice.or(other.voice),
            spaces_latin: self.spaces_latin || other.spaces_latin,
            asks_no_questions: self.asks_no_questions || other.asks_no_questions,
            weighs_in_context: self.weighs_in_context || other.weighs_in_context,
            writes_numbers: self.writes_numbers || other.writes_numbers,
            states_reason_apart: self.states_reason_apart || other.states_reason_apart,
            effects_are_prose: self.effects_are_prose || other.effects_are_prose,
            chosen: self.chosen.or(other.chosen),
            because: self.because.or(other.because),
            effects: self.effects.or(other.effects),
            arguments: self.arguments.or(other.arguments),
            rare_arguments: self.rare_arguments.or(other.rare_arguments),
            options_have_headings: self.options_have_headings || other.options_have_headings,
            options_are_numbered: self.options_are_numbered || other.options_are_numbered,
            options_are_bold: self.options_are_bold || other.options_are_bold,
            options_are_spaced: self.options_are_spaced || other.options_are_spaced,
            closes_items: self.closes_items.or(other.closes_items),
            aligns_tables: self.aligns_tables || other.aligns_tables,
            table_rule: self.table_rule.or(other.table_rule),
            option_label: self.option_label.or(other.option_label),
        }
    }

    /// For a text in another language than the folder's.
    pub fn without_words(&self) -> Self {
        Self {
            chosen: None,
            because: None,
            effects: None,
            arguments: None,
            rare_arguments: None,
            option_label: None,
            ..self.clone()
        }
    }
}

/// The commonest of `values`, and of equals the first, if at least half of `out_of` have it.
pub(super) fn usual<T: PartialEq>(values: impl IntoIterator<Item = T>, out_of: usize) -> Option<T> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for value in values {
        match counts.iter_mut().find(|(counted, _)| *counted == value) {
            Some((_, count)) => *count += 1,
            None => counts.push((value, 1)),
        }
    }
    let commonest = counts.into_iter().rev().max_by_key(|(_, count)| *count);
    commonest.filter(|(_, count)| count * 2 >= out_of).map(|(value, _)| value)
}

/// The commonest mark of an item in a record's text.
fn bullet_of(page: &Page) -> Option<char> {
    let content = page.sections.iter().filter(|section| section.role != Role::Metadata);
    let mark_of = |line: &str| ['-', '*'].into_iter().find(|mark| line.starts_with(&format!("{mark} ")));
    usual(content.flat_map(|section| section.body.lines()).filter_map(mark_of), 0)
}

fn voice(decision: &Section, phrasebook: &Phrasebook) -> Option<String> {
    let opening = decision.text().trim_start_matches(['-', '*', ' ']);
    match VOICE.find(opening) {
        Some(lead) => Some(lead.as_str().to_owned()),
        None => phrasebook.is_deed(opening.split(' ').next()?).then(String::new),
    }
}

/// Whether a record speaks of options under its decision, or else only above it.
fn where_options_come_up(page: &Page, phrasebook: &Phrasebook) -> Option<Part> {
    let weighs = |section: &Section| phrasebook.words.weighing.is_in(section.text());
    let decision = page.position(Role::Main(Part::Decision))?;
    if weighs(&page.sections[decision]) || page.inside(decision).iter().any(weighs) {
        return Some(Part::Decision);
    }
    page.sections[..decision].iter().any(weighs).then_some(Part::Context)
}

fn has_question(context: &Section) -> bool {
    let prose = context.text().lines().filter(|line| !line.starts_with("<!--"));
    prose.map(str::trim_end).any(|line| line.ends_with(['?', '？']) || line.ends_with("か。"))
}

fn opens_with_reason(decision: &Section) -> bool {
    let opening = text::one_line(decision.text().split("\n\n").next().unwrap_or_default());
    text::sentences(&opening).first().is_some_and(|first| text::mentions(first, "because"))
}

/// Whether the sections' items end in a full stop. `None` if they are too few to tell, or too mixed.
fn closes_items(sections: &[&Section]) -> Option<bool> {
    const FEWEST: usize = 6;
    let is_item = |line: &str| line.trim_start().starts_with("- ") || line.trim_start().starts_with("* ");
    let mut last_lines: Vec<&str> = Vec::new();
    let mut is_in_item = false;
    for line in sections.iter().flat_map(|section| section.body.lines()) {
        let goes_on = is_in_item && !is_item(line) && !line.trim().is_empty();
        if goes_on {
            last_lines.pop();
        }
        is_in_item = goes_on || is_item(line);
        if is_in_item {
            last_lines.push(line.trim_end());
        }
    }
    let closed = last_lines.iter().filter(|line| line.ends_with(['.', '。'])).count();
    let are_closed = closed * 2 > last_lines.len();
    let are_open = closed * 4 < last_lines.len();
    (last_lines.len() >= FEWEST && (are_closed || are_open)).then_some(are_closed)
}

pub(super) fn has_list(section: &Section) -> bool {
    section.body.lines().any(|line| ["- ", "* ", "1. "].iter().any(|marker| line.starts_with(marker)))
}

/// A template may give its sample in a comment.
fn sample_lines(section: &Section) -> impl Iterator<Item = &str> {
    section.body.lines().map(|line| {
        let line = line.trim().trim_start_matches("<!--").trim_start_matches("// ");
        line.trim_end_matches("-->").trim()
    })
}

/// The text of a heading, in any markup that marks one in front.
fn heading_text(line: &str) -> Option<&str> {
    line.strip_prefix("##").or(line.strip_prefix("=="))?.trim_start_matches(['#', '=']).strip_prefix(' ')
}

fn subheadings(section: &Section) -> impl Iterator<Item = &str> {
    let lines: Vec<&str> = section.body.lines().collect();
    let is_underline = |line: &str| line.len() > 3 && line.chars().all(|c| "=-~^*#\"".contains(c));
    (0..lines.len()).filter_map(move |at| {
        let is_underlined = lines[at].starts_with(char::is_alphanumeric)
            && lines.get(at + 1).is_some_and(|next| is_underline(next));
        heading_text(lines[at]).or(is_underlined.then_some(lines[at]))
    })
}

/// The commonest, if at least half of `out_of` sections have them.
fn marks(sections: &[&Section], out_of: usize, phrasebook: &Phrasebook) -> Option<Marks> {
    let mark_of = |words: &WordList| {
        let in_line = |line: &str| match (MARKED_ITEM.captures(line), heading_text(line)) {
            (Some(item), _) => words.names(&item["word"]).then(|| Mark::Prefix(item["prefix"].to_owned())),
            (None, Some(heading)) => words.names(heading).then(|| Mark::Heading(heading.to_owned())),
            (None, None) => {
                let label = line.strip_prefix("- ").or(line.strip_prefix("* ")).unwrap_or(line);
                (label.len() < 60 && words.names(label)).then(|| Mark::Label(label.to_owned()))
            }
        };
        let first_of_each = sections.iter().filter_map(|section| sample_lines(section).find_map(in_line));
        usual(first_of_each, out_of)
    };
    Some(Marks { good: mark_of(&phrasebook.words.good)?, bad: mark_of(&phrasebook.words.bad)? })
}
