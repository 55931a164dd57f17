//! The steps of the Relay that a model runs: the Ghost Writer, the Reviewer and the Quality Agent.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use super::revise;
use super::state::{Draft, Note, RelayState, Section, Sections};
use crate::adr::{Document, escape_block};
use crate::config::{Assets, fill};
use crate::corpus::Corpus;
use crate::error::{Result, refuse};
use crate::llm::Model;
use crate::message::{Message, msg};
use crate::runs::{self, Call, Priority, Prompt, Run, Schema};
use crate::text;

const TOP_MARK: u32 = 5;
/// A longer opening line is prose, and not a question.
const LONGEST_QUESTION: usize = 200;

/// `data/compose/prompts.yaml`.
#[derive(Deserialize)]
struct Prompts {
    instructions: String,
    writer: BTreeMap<Section, String>,
    reviewer: String,
    quality: String,
}

/// `data/compose/rubric.yaml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rubric {
    pub threshold: u32,
    criteria: Vec<Criterion>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Criterion {
    name: String,
    weight: NonZeroU8,
    asks: String,
}

impl Criterion {
    /// A criterion that a team has added goes by the name that they gave it.
    fn label(&self) -> Message {
        match self.name.as_str() {
            "faithful" => msg!(relay_criterion_faithful),
            "self-contained" => msg!(relay_criterion_self_contained),
            "candid" => msg!(relay_criterion_candid),
            name => Message::verbatim(name),
        }
    }
}

impl Rubric {
    pub fn load(assets: &Assets) -> Result<Self> {
        const FILE: &str = "data/compose/rubric.yaml";
        let rubric: Self = assets.yaml(FILE)?;
        if rubric.criteria.is_empty() || rubric.threshold > 100 {
            refuse!(relay_bad_rubric, file = assets.origin(FILE));
        }
        Ok(rubric)
    }
}

/// Each section is asked for its own fields.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
struct Written {
    paragraphs: Vec<String>,
    /// What gets better, one sentence each.
    good: Vec<String>,
    /// What gets worse, one sentence each.
    bad: Vec<String>,
}

#[derive(Deserialize, JsonSchema)]
struct Remarks {
    notes: Vec<Remark>,
}

#[derive(Deserialize, JsonSchema)]
struct Remark {
    section: Section,
    note: String,
}

#[derive(Deserialize, JsonSchema)]
struct Mark {
    #[serde(flatten)]
    remark: Remark,
    #[schemars(range(min = 1, max = 5))]
    score: u32,
}

pub struct Agents<'a> {
    run: &'a Run<'a>,
    model: &'a Model,
    corpus: &'a Corpus,
    prompts: Prompts,
}

impl<'a> Agents<'a> {
    pub fn new(run: &'a Run<'a>, model: &'a Model, corpus: &'a Corpus) -> Result<Self> {
        Ok(Self { run, model, corpus, prompts: run.workspace.assets.yaml("data/compose/prompts.yaml")? })
    }

    /// The next draft. After the first, a section is written again only if a note is about it.
    pub fn write(&self, state: &RelayState) -> Result<Draft> {
        let last = state.drafts.last();
        let mut sections = last.map(|last| last.sections.clone()).unwrap_or_default();
        let is_due = |section: &Section| {
            last.is_none_or(|last| last.notes.iter().any(|note| note.section == *section))
        };
        // A rollback plan answers the consequences, so it waits for them.
        let (later, first): (Vec<_>, Vec<_>) =
            state.before.keys().copied().filter(is_due).partition(|section| *section == Section::Rollback);
        for wave in [first, later] {
            let calls = wave.iter().map(|section| self.writing_call(state, &sections, *section));
            for (section, written) in wave.iter().zip(self.ask_each(calls.collect::<Result<_>>()?)?) {
                sections.insert(*section, self.lay_out(state, *section, &written)?);
            }
        }
        Ok(Draft { sections, ..Draft::default() })
    }

    fn writing_call(
        &self,
        state: &RelayState,
        drafted: &Sections,
        section: Section,
    ) -> Result<Call<'_, Written>> {
        let notes = state
            .drafts
            .last()
            .into_iter()
            .flat_map(|last| &last.notes)
            .filter(|note| note.section == section);
        let notes: Vec<&str> = notes.map(|note| note.text.as_str()).collect();
        let draft_of = |section| drafted.get(&section).map_or("", String::as_str);
        let mut prompt = state.brief.quoted(self.opening(state)?);
        if section == Section::Rollback {
            prompt = prompt.quote(
                msg!(material_drafted_consequences),
                draft_of(Section::Consequences),
                Priority::High,
            );
        }
        let prompt = prompt
            .quote(msg!(material_last_draft), draft_of(section), Priority::High)
            .quote(msg!(material_what_to_mend), &notes.join("\n"), Priority::High)
            .task(self.prompts.writer.get(&section).cloned().unwrap_or_default());
        let schema = match section {
            Section::Consequences => {
                Schema::of().items("good", 1..=4).items("bad", 1..=4).only(&["good", "bad"])
            }
            _ => Schema::of().items("paragraphs", 1..=3).only(&["paragraphs"]),
        };
        let draft = state.drafts.len() + 1;
        let label = msg!(step_writer, draft, section = section.label());
        let step = runs::Step::new(format!("Ghost Writer {draft}: {section}"), label);
        let original = state.original.clone();
        Ok(Call::new(step, self.model, prompt, schema).check(move |written| self.faults(written, &original)))
    }

    /// What would make the record worse than the one that code wrote.
    fn faults(&self, Written { paragraphs, good, bad }: &Written, original: &str) -> Vec<Message> {
        let mut faults = Vec::new();
        for piece in paragraphs.iter().chain(good).chain(bad) {
            let document = Document::parse(piece, &self.corpus.vocabulary);
            if !piece.contains(char::is_alphanumeric) {
                faults.push(msg!(relay_fault_empty));
            }
            if text::credentials::has_mark(piece) {
                faults.push(msg!(relay_fault_blanked));
            }
            let unknown = revise::unknown_records(self.corpus, piece).into_iter();
            faults.extend(unknown.map(|number| msg!(relay_fault_unknown_record, number)));
            let invented =
                document.links().into_iter().filter(|link| !original.contains(&piece[link.span.clone()]));
            faults.extend(invented.map(|link| msg!(relay_fault_invented_link, target = link.path)));
            let gaps = document.placeholders().into_iter();
            faults.extend(gaps.map(|span| msg!(relay_fault_placeholder, words = &piece[span])));
        }
        faults
    }

    fn lay_out(&self, state: &RelayState, section: Section, written: &Written) -> Result<String> {
        let prose = |pieces: &[String]| {
            let mut pieces: Vec<_> =
                pieces.iter().map(|piece| escape_block(&text::one_line(piece))).collect();
            pieces.dedup();
            pieces
        };
        if section == Section::Consequences {
            let values = json!({ "good": prose(&written.good), "bad": prose(&written.bad), "language": state.language });
            return Ok(self
                .run
                .workspace
                .assets
                .render("data/compose/consequences.md", values)?
                .trim()
                .to_owned());
        }
        let mut paragraphs = prose(&written.paragraphs);
        // The line that opens the context is the question, in the person's words.
        let opening = state.before.get(&section).and_then(|before| before.split("\n\n").next());
        let question = opening.filter(|line| {
            section == Section::Context
                && !line.contains('\n')
                && (1..=LONGEST_QUESTION).contains(&line.chars().count())
        });
        if let Some(question) =
            question.filter(|question| !paragraphs.iter().any(|each| each.starts_with(question)))
        {
            paragraphs.insert(0, question.to_owned());
        }
        Ok(paragraphs.join("\n\n"))
    }

    pub fn review(&self, state: &RelayState) -> Result<Vec<Note>> {
        let prompt = with_draft(self.opening(state)?, state).task(&self.prompts.reviewer);
        let schema =
            Schema::<Remarks>::of().items("notes", 0..=3).one_of("notes.section", state.before.keys());
        let draft = state.drafts.len();
        let remarks = self.run.ask(Call::new(
            runs::Step::new(format!("Reviewer {draft}"), msg!(step_reviewer, draft)),
            self.model,
            prompt,
            schema,
        ))?;
        Ok(remarks
            .notes
            .iter()
            .map(|remark| remark.noted_by(msg!(relay_reviewer)))
            .filter(|note| !note.text.is_empty())
            .collect())
    }

    /// The newest draft's score, and a note for each criterion that falls short. Each criterion has a
    /// call of its own, so that one mark does not colour the next.
    pub fn score(&self, state: &RelayState) -> Result<(u32, Vec<Note>)> {
        let Rubric { criteria, .. } = Rubric::load(&self.run.workspace.assets)?;
        let prompt = with_draft(state.brief.quoted(self.opening(state)?), state);
        let draft = state.drafts.len();
        let calls = criteria.iter().map(|criterion| {
            let prompt =
                prompt.clone().task(fill(&self.prompts.quality, json!({ "criterion": criterion.asks }))?);
            let schema = Schema::<Mark>::of().one_of("section", state.before.keys());
            let label = msg!(step_quality, draft, criterion = criterion.label());
            let step = runs::Step::new(format!("Quality Agent {draft}: {}", criterion.name), label);
            Ok(Call::new(step, self.model, prompt, schema))
        });
        let mut earned = 0;
        let mut possible = 0;
        let mut notes = Vec::new();
        for (criterion, mark) in criteria.iter().zip(self.ask_each(calls.collect::<Result<_>>()?)?) {
            let weight = u32::from(criterion.weight.get());
            earned += weight * mark.score;
            possible += weight * TOP_MARK;
            if mark.score * 100 < state.threshold * TOP_MARK {
                let from =
                    msg!(relay_mark, criterion = criterion.label(), score = mark.score, top = TOP_MARK);
                notes.push(mark.remark.noted_by(from));
            }
        }
        Ok((earned * 100 / possible, notes))
    }

    fn opening(&self, state: &RelayState) -> Result<Prompt> {
        fill(&self.prompts.instructions, json!({ "language": state.language.to_string() })).map(Prompt::new)
    }

    /// The answers in the order of the calls. One that fails does not cost the others theirs.
    fn ask_each<T: DeserializeOwned>(&self, calls: Vec<Call<'_, T>>) -> Result<Vec<T>> {
        let mut answers = BTreeMap::new();
        self.run.ask_all(calls, |_, index, answer| {
            answers.insert(index, answer);
            Ok(())
        })?;
        answers.into_values().map(|answer| Ok(answer?.into_inner())).collect()
    }
}

impl Remark {
    fn noted_by(&self, from: Message) -> Note {
        Note { from, section: self.section, text: text::one_line(&self.note) }
    }
}

fn with_draft(prompt: Prompt, state: &RelayState) -> Prompt {
    let sections = state.drafts.last().into_iter().flat_map(|last| &last.sections);
    sections.fold(prompt, |prompt, (section, body)| {
        prompt.quote(msg!(material_drafted_section, section = section.label()), body, Priority::High)
    })
}
