//! Writes the decision: the choice and its reason, in the folder's voice.

use std::sync::LazyLock;

use regex::Regex;

use super::choice::{ARTICLES, Worded, japanese_reason, with_quoted};
use super::content::Alternative;
use super::fill::{Filler, line};
use super::page::Role;
use crate::adr::vocabulary::Part;
use crate::text::{self, RecordLanguage, pattern};

const DECISION: Role = Role::Main(Part::Decision);
/// A shorter reason, such as "we run it", needs its "because" to be read as one.
const FEWEST_WORDS_APART: usize = 8;

static CHOOSES: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^We (?:will|shall|(?:have )?decided to) (?:use|adopt) (?<object>.+?)(?: (?:as|for|in|to) .+)?$")
});

impl Filler<'_> {
    /// Writes the sentence that states the choice, and then the person's `further` text on it.
    pub(super) fn decision(&mut self, further: &str) {
        let content = self.content;
        let chosen = content.chosen.and_then(|at| content.options.get(at));
        if !content.statement.is_empty() && self.style.chosen.is_none() {
            self.add_part(Part::Decision, &self.prose(&content.statement));
        } else if let Some(chosen) = chosen {
            let statement = self.statement(chosen);
            match self.leading_into_list(&statement).filter(|_| !further.is_empty()) {
                Some(lead) => self.add_part(Part::Decision, &lead),
                None => self.add_sentence(Part::Decision, &statement),
            }
        }
        self.add_details(&self.prose(further));
        if let Some(chosen) =
            chosen.filter(|chosen| chosen.has_long_description() && !self.lists_the_choice())
        {
            self.add_text(&[], Part::Decision, &self.prose(&chosen.description));
        }
        // A layout that asks for a summary gets the decision's opening, since nothing else may be put in people's mouths.
        if let Some((summary, decision)) = self.page.position(Role::Summary).zip(self.page.position(DECISION))
            && self.page.sections[summary].text().is_empty()
            && !self.is_given(summary)
            && self.layout.requires(&self.page.sections[summary])
            && (content.chosen.is_some() || !content.decision.is_empty())
        {
            let statement = opening(self.page.sections[decision].text(), self.language);
            self.page.sections[summary].set(&statement);
        }
    }

    /// Adds text that goes on about a stated choice. A layout with "What" and "How" has it under the second.
    pub(super) fn add_details(&mut self, escaped: &str) {
        let content = self.content;
        let first = self.page.position(DECISION);
        let is_for_details = |at: &usize| {
            let section = &self.page.sections[*at];
            section.role == DECISION
                && Some(*at) != first
                && self.layout.requires(section)
                && !self.is_given(*at)
        };
        let stands_apart = content.chosen.is_some() && !content.lists_reasons && !content.reason_leads_on();
        match (0..self.page.sections.len())
            .find(is_for_details)
            .filter(|_| stands_apart && !escaped.is_empty())
        {
            Some(at) => self.add_at(at, escaped),
            None => self.add_text(&[], Part::Decision, escaped),
        }
    }

    /// The statement with no full stop, if the reasons complete it as a list, or if the one reason leads on to more.
    fn leading_into_list(&self, statement: &str) -> Option<String> {
        let open = statement.strip_suffix(['.', '。']).filter(|_| !self.style.is_itemised)?;
        if self.content.reason_leads_on() {
            return Some(format!("{open}{}", if self.language.is_unspaced() { '：' } else { ':' }));
        }
        if !self.content.lists_reasons
            || self.language != RecordLanguage::English
            || text::sentences(statement).len() > 1
        {
            return None;
        }
        Some(match &self.style.because {
            Some(because) => format!("{open}{}", because.trim_end()),
            None => format!("{open}{}:", self.phrases.because.trim_end()),
        })
    }

    fn reason(&self) -> &str {
        self.content.because.trim_end_matches([':', '：'])
    }

    /// The choice, its reason, and its description if the layout has no other place for that.
    fn statement(&self, chosen: &Alternative) -> String {
        let because = self.reason();
        let name = line(&chosen.name);
        let is_described_here = !self.lists_the_choice() && !chosen.has_long_description();
        let mut description = if is_described_here { line(&chosen.description) } else { String::new() };
        if self.style.chosen.is_none() && self.reason_states_choice(chosen) {
            return self.paragraph(&[self.after("", because), description]);
        }
        let mut statement = match &self.style.chosen {
            Some(formula) => with_quoted(formula, &name),
            None => {
                let spoken = self.name_in_sentence(self.as_mentioned(&name));
                self.layout.phrasebook.choice(&spoken, self.worded(&spoken), &self.style, self.language)
            }
        };
        let bare = description.trim_end_matches('.');
        let is_aside = !bare.is_empty() && !bare.contains(['.', '(']) && !self.is_sentence(bare);
        if is_aside && self.language == RecordLanguage::English {
            statement += &format!(" ({})", self.layout.within_sentence(bare, self.content));
            description.clear();
        }
        if let Some((reason, further)) = self.leading_reason(&name) {
            statement = self.paragraph(&[reason + &statement, further]);
        } else if let Some(reason) = self.reason_as_sentence() {
            statement = self.paragraph(&[statement, reason]);
        } else if !because.is_empty() {
            statement += &self.after(self.style.because.as_ref().unwrap_or(&self.phrases.because), because);
        }
        self.paragraph(&[statement, description])
    }

    /// Whether the reason has a sentence such as "We will use Redis for this", and names no other option.
    fn reason_states_choice(&self, chosen: &Alternative) -> bool {
        let reason = text::one_line(self.reason());
        let states_it = |sentence: &str| {
            CHOOSES
                .captures(sentence)
                .is_some_and(|found| text::letters(&found["object"]) == text::letters(&chosen.name))
        };
        let is_named = |option: &Alternative| text::mentions(&text::fold(&reason), &text::fold(&option.name));
        let mut others = self.content.options.iter().filter(|option| *option != chosen);
        text::sentences(&reason).into_iter().any(states_it) && !others.any(is_named)
    }

    /// An English name that needs an article, with the one that the context gives it: "the column strategy".
    pub(super) fn as_mentioned<'n>(&'n self, name: &'n str) -> &'n str {
        let worded = self.layout.phrasebook.worded(name, self.language);
        if self.language != RecordLanguage::English || worded != Worded::Otherwise {
            return name;
        }
        let context = &self.content.context;
        let lower = context.to_ascii_lowercase();
        let mention = |article: &str| {
            let words = format!(" {article} {}", name.to_ascii_lowercase());
            let is_whole =
                |(at, _): &(usize, &str)| !lower[at + words.len()..].starts_with(char::is_alphanumeric);
            lower.match_indices(&words).find(is_whole).map(|(at, _)| &context[at + 1..at + words.len()])
        };
        ARTICLES.into_iter().find_map(mention).unwrap_or(name)
    }

    /// What the phrasebook cannot tell, the text may: "Piped as a binary" is a name if that has "Piped" as one.
    pub(super) fn worded(&self, name: &str) -> Worded {
        match self.layout.phrasebook.worded(name, self.language) {
            Worded::Otherwise if self.language == RecordLanguage::English => {
                self.layout.worded_by_use(name, self.content)
            }
            worded => worded,
        }
    }

    pub(super) fn name_in_sentence(&self, name: &str) -> String {
        match self.worded(name) {
            Worded::AsThing => self.layout.within_sentence(name, self.content),
            Worded::AsName | Worded::AsDeed | Worded::Otherwise => name.to_owned(),
        }
    }

    /// The reason as the first clause of the sentence that chooses `name`, where the language has it there, and the
    /// reason's further sentences.
    fn leading_reason(&self, name: &str) -> Option<(String, String)> {
        let content = self.content;
        let has_formula = self.style.chosen.is_some()
            || self.layout.phrasebook.worded(name, self.language) == Worded::Otherwise;
        // Readers and the review take the first option in that sentence for the chosen one.
        let because = line(self.reason());
        let first = text::sentences(&because).first().copied()?;
        let reason = text::fold(first);
        let names_another = content
            .options
            .iter()
            .any(|option| line(&option.name) != name && text::mentions(&reason, &text::fold(&option.name)));
        if self.language != RecordLanguage::Japanese || has_formula || names_another {
            return None;
        }
        Some((japanese_reason(first)?, because.strip_prefix(first)?.trim().to_owned()))
    }

    /// The reason as an English sentence of its own, where the folder gives reasons so and these words can be one.
    fn reason_as_sentence(&self) -> Option<String> {
        let is_usual = self.style.states_reason_apart && self.style.chosen.is_none();
        if !is_usual || self.language != RecordLanguage::English {
            return None;
        }
        let reason = line(self.reason());
        let sentence = self.layout.opening_sentence(&reason, self.content);
        let is_whole = reason.split(' ').count() >= FEWEST_WORDS_APART
            && self.layout.phrasebook.has_subject_and_verb(&reason);
        (is_whole && !sentence.starts_with(char::is_lowercase)).then_some(sentence)
    }

    pub(super) fn add_sentence(&mut self, part: Part, sentence: &str) {
        let sentence = [self.language.closed(sentence)];
        let written = if self.style.is_itemised { self.items(&sentence) } else { self.paragraph(&sentence) };
        self.add_part(part, &written);
    }
}

/// The first paragraph of a decision. One that leads into a list has that list too, unless those are its reasons.
fn opening(decision: &str, language: RecordLanguage) -> String {
    let first = decision.split("\n\n").next().unwrap_or_default();
    let lead = first.lines().take_while(|line| !line.starts_with(['-', '*']) || line.starts_with("**"));
    match lead.collect::<Vec<_>>().join("\n").trim_end_matches(':').strip_suffix(" because") {
        Some(choice) => language.closed(choice),
        None if first.ends_with([':', '：']) => decision.to_owned(),
        None => first.to_owned(),
    }
}
