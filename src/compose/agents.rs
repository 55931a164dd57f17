//! What the Relay's models share, and the two that judge a draft: the Reviewer and the Quality Agent.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::manuscript::Manuscript;
use super::state::{Note, RelayState};
use crate::adr::{Document, Layout, Markup};
use crate::config::{Assets, fill};
use crate::corpus::Corpus;
use crate::error::{Result, refuse};
use crate::llm::Model;
use crate::message::{Message, msg};
use crate::runs::{self, Call, Estimate, Priority, Prompt, Run, Schema, tokens_in};
use crate::sources::RunSources;
use crate::text;

const TOP_MARK: u32 = 5;
/// A lower mark tells of a fault, however well the draft does on the other criteria.
const FAIR_MARK: u32 = 4;
/// The tokens of a usual draft, and of the notes or marks on one.
const USUAL_DRAFT: usize = 1200;
const USUAL_VERDICT: usize = 250;

/// `data/compose/prompts.yaml`.
#[derive(Deserialize)]
pub(super) struct Prompts {
    instructions: String,
    #[serde(default)]
    look_up: String,
    pub writer: String,
    pub rewriter: String,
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

#[derive(Serialize, Deserialize)]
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
            "complete" => msg!(relay_criterion_complete),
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

#[derive(Deserialize, JsonSchema)]
struct Remarks {
    notes: Vec<Remark>,
}

#[derive(Deserialize, JsonSchema)]
struct Remark {
    note: String,
    section: String,
    /// The team would not merge the draft with this fault
    #[serde(default)]
    must_fix: bool,
}

#[derive(Deserialize, JsonSchema)]
struct Marks {
    marks: BTreeMap<String, Mark>,
}

#[derive(Deserialize, JsonSchema)]
struct Mark {
    section: String,
    /// What would raise the score
    note: String,
    #[schemars(range(min = 1, max = 5))]
    score: u32,
}

pub(super) struct Agents<'a> {
    pub run: &'a Run<'a>,
    pub model: &'a Model,
    pub corpus: &'a Corpus,
    pub layout: &'a Layout<'a>,
    pub sources: RunSources<'a>,
    pub prompts: Prompts,
    /// What every call begins with.
    shared: Prompt,
}

impl<'a> Agents<'a> {
    /// Says what the drafts that are left will take, and lets the model look up what it needs.
    pub fn new(
        run: &'a Run<'a>,
        model: &'a Model,
        corpus: &'a Corpus,
        layout: &'a Layout<'a>,
        state: &RelayState,
    ) -> Result<Self> {
        let prompts: Prompts = run.workspace.assets.yaml("data/compose/prompts.yaml")?;
        let mut sources = state.sources.permitted(run, &[model])?;
        let opening =
            Prompt::new(fill(&prompts.instructions, json!({ "language": state.language.to_string() }))?);
        let record = Markup::of(&state.path).to_markdown(state.shown_record()).into_owned();
        let prompt = state.brief.quoted(sources.add_gathered_to(opening));
        let mut prompt = prompt.quote(msg!(material_record_as_it_stands), &record, Priority::Essential);
        if !model.is_small() {
            prompt = prompt.quote(msg!(material_persons_words), &state.protected.listed(), Priority::High);
        }
        let shared = prompt.shared();
        if state.drafts.is_empty() {
            run.expect(&estimate(
                model,
                shared.tokens(),
                tokens_in(&record),
                state.depth.drafts.get(),
                &sources,
            ));
        }
        sources.look_up(run, model, "look-up", &shared, &prompts.look_up)?;
        let shared = sources.add_looked_up_to(shared).shared();
        Ok(Self { run, model, corpus, layout, shared, sources, prompts })
    }

    /// The shared material, and after it the newest draft.
    pub fn with_draft(&self, state: &RelayState) -> Prompt {
        let Some(last) = state.drafts.last() else { return self.shared.clone() };
        let frame = self.frame(state);
        // It is made from what the model was shown, so a section that was kept from it stays so.
        let shown = Document::of(&state.path, state.shown_record(), &self.corpus.vocabulary);
        let mut draft = Manuscript::of(&shown, self.layout.phrasebook);
        for (key, text) in &last.sections {
            draft.put(&frame, key, text);
        }
        draft.page.prune(|_| false);
        self.shared.clone().quote(
            msg!(material_draft),
            &shown.markup.to_markdown(&draft.page.text()),
            Priority::Essential,
        )
    }

    fn frame(&self, state: &RelayState) -> Manuscript {
        Manuscript::of(
            &Document::of(&state.path, state.frame(), &self.corpus.vocabulary),
            self.layout.phrasebook,
        )
    }

    /// The keys of the sections that may be written, in the record's order.
    pub fn keys(&self, state: &RelayState) -> Vec<String> {
        self.frame(state)
            .keys()
            .into_iter()
            .map(|(key, _)| key)
            .filter(|key| state.before.contains_key(key))
            .collect()
    }

    /// What a task's template may use.
    pub fn values(&self, state: &RelayState) -> Value {
        let frame = self.frame(state);
        let writable = frame.keys().into_iter().filter(|(key, _)| state.before.contains_key(key));
        let sections: Vec<Value> = writable
            .map(|(key, at)| json!({ "key": key, "heading": frame.page.sections[at].name }))
            .collect();
        json!({
            "is_small": self.model.is_small(),
            "sections": sections,
            "has_example": !state.brief.example.is_empty(),
            "linking_words": self.layout.phrasebook.linking_words(state.language),
            "assumption": self.layout.phrasebook.of(state.language).assumption.trim(),
        })
    }

    pub fn review(&self, state: &RelayState) -> Result<Vec<Note>> {
        let prompt = self.with_draft(state).task(fill(&self.prompts.reviewer, self.values(state))?);
        let most = if self.model.is_small() { 3 } else { 10 };
        let schema =
            Schema::<Remarks>::of().items("notes", 0..=most).one_of("notes.section", self.keys(state));
        let draft = state.drafts.len();
        let step = runs::Step::new(format!("Reviewer {draft}"), msg!(step_reviewer, draft));
        let remarks = self.run.ask(Call::new(step, self.model, prompt, schema))?;
        let noted =
            |remark: &Remark| self.note(msg!(relay_reviewer), &remark.section, &remark.note, remark.must_fix);
        Ok(remarks.notes.iter().filter_map(noted).collect())
    }

    /// The newest draft's score, and a note for each criterion that it does not fully meet.
    pub fn score(&self, state: &RelayState) -> Result<(u32, Vec<Note>)> {
        let Rubric { criteria, .. } = Rubric::load(&self.run.workspace.assets)?;
        let mut values = self.values(state);
        values["criteria"] = json!(criteria);
        let prompt = self.with_draft(state).task(fill(&self.prompts.quality, values)?);
        let names: Vec<&str> = criteria.iter().map(|criterion| criterion.name.as_str()).collect();
        let schema = Schema::<Marks>::of().one_of("marks.section", self.keys(state)).keys("marks", &names);
        let draft = state.drafts.len();
        let step = runs::Step::new(format!("Quality Agent {draft}"), msg!(step_quality, draft));
        let answer = self.run.ask(Call::new(step, self.model, prompt, schema))?;
        let mut earned = 0;
        let mut possible = 0;
        let mut notes = Vec::new();
        for criterion in &criteria {
            let weight = u32::from(criterion.weight.get());
            possible += weight * TOP_MARK;
            let Some(mark) = answer.marks.get(&criterion.name) else { continue };
            earned += weight * mark.score;
            if mark.score < TOP_MARK {
                let from =
                    msg!(relay_mark, criterion = criterion.label(), score = mark.score, top = TOP_MARK);
                notes.extend(self.note(from, &mark.section, &mark.note, mark.score < FAIR_MARK));
            }
        }
        Ok((earned * 100 / possible, notes))
    }

    fn note(&self, from: Message, section: &str, said: &str, is_serious: bool) -> Option<Note> {
        let text = text::one_line(said);
        // A small model's second draft takes minutes, and is seldom better.
        let must_fix = is_serious && !self.model.is_small();
        (!text.is_empty()).then(|| Note { from, section: section.to_owned(), text, must_fix })
    }
}

/// Each draft is written, reviewed and scored, in three calls.
fn estimate(
    model: &Model,
    shared: usize,
    record: usize,
    drafts: usize,
    sources: &RunSources<'_>,
) -> Estimate {
    let draft = if model.is_small() { record.max(USUAL_DRAFT / 2) } else { record.max(USUAL_DRAFT) };
    Estimate::calls(model, 1..=drafts, shared + draft, draft)
        + Estimate::calls(model, 2..=2 * drafts, shared + draft, USUAL_VERDICT)
        + sources.look_up_estimate(model)
}
