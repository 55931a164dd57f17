//! The material that the panel reads: the subject, its sources, and what the moderator has looked up.
//!
//! It only ever grows at its end, so every call of a run begins alike and a provider can cache that.

use std::collections::BTreeSet;

use serde_json::json;

use super::plan::Plan;
use super::transcript::Discussion;
use crate::config::Assets;
use crate::error::{Kind, Result};
use crate::llm::Model;
use crate::message::msg;
use crate::runs::{Priority, Prompt, Run};
use crate::sources::RunSources;

/// Each look-up between rounds adds this part of the budget, so that an earlier one cannot use up its room.
const BUDGET_PARTS: usize = 8;

pub(super) struct Briefing<'a> {
    plan: &'a Plan,
    /// The models that it was checked for.
    readers: BTreeSet<String>,
    pub sources: RunSources<'a>,
    shared: Prompt,
    /// The material as it stood when each round began. A member that is asked again sees no more than that.
    by_round: Vec<Prompt>,
    remarks_heard: usize,
}

/// The instructions and the subject, with which every call begins.
pub(super) fn opening(assets: &Assets, plan: &Plan) -> Result<Prompt> {
    let subject = &plan.subject;
    let values = json!({ "language": plan.language.to_string() });
    let prompt = Prompt::new(assets.render("data/discussion/prompts/panel.md", values)?)
        .quote(msg!(material_topic), &subject.topic, Priority::Essential)
        .quote(msg!(material_background), &subject.background, Priority::High)
        .quote(msg!(material_advice), &subject.advice, Priority::High);
    Ok(subject
        .files
        .iter()
        .fold(prompt, |prompt, file| prompt.quote(file.name.clone(), &file.text, Priority::High)))
}

impl<'a> Briefing<'a> {
    /// The person is asked about the repository's files, if they have not been for one of the panel's models.
    pub fn new(run: &Run<'a>, plan: &'a Plan, discussion: &Discussion) -> Result<Self> {
        let readers = discussion.model_names();
        let models: Vec<Model> =
            readers.iter().filter_map(|name| Model::named(run.workspace, name).ok()).collect();
        let sources = plan.subject.sources.permitted(run, &Vec::from_iter(&models))?;
        sources.require_readable(discussion.evidence_quotations())?;
        if !models.is_empty() {
            let record = plan.subject.record.as_ref();
            sources.note_given(
                run,
                record.map(|path| crate::sources::Given::text(path, &plan.subject.background)),
            )?;
        }
        let shared = sources.add_gathered_to(opening(&run.workspace.assets, plan)?).shared();
        Ok(Self { plan, readers, sources, shared, by_round: Vec::new(), remarks_heard: 0 })
    }

    /// A retry can give a seat to a model that may not read what the others have.
    pub fn suits(&self, discussion: &Discussion) -> bool {
        discussion.model_names().is_subset(&self.readers)
    }

    /// Looks up what is due before each round up to `round`. A resumed run gets the requests from its journal.
    pub fn prepare(&mut self, run: &Run<'_>, discussion: &Discussion, round: usize) -> Result<()> {
        for remark in discussion.remarks.iter().skip(self.remarks_heard) {
            self.sources.add_to_subject(&remark.text);
        }
        self.remarks_heard = discussion.remarks.len();
        for next in self.by_round.len()..=round {
            match next.checked_sub(1) {
                None => self.look_up(run, discussion, "look-up", &self.question())?,
                Some(ended) => self.look_up_unknowns(run, discussion, ended)?,
            }
            self.by_round.push(self.sources.add_looked_up_to(self.shared.clone()));
        }
        Ok(())
    }

    /// The material for a round that [`Self::prepare`] has reached, or else all of it.
    pub fn as_of(&self, round: usize) -> Prompt {
        self.by_round.get(round).or(self.by_round.last()).unwrap_or(&self.shared).clone()
    }

    fn question(&self) -> String {
        let subject = &self.plan.subject;
        let options = subject.options.iter().map(|option| format!("\n- {}", option.label));
        format!("{}{}", subject.topic, options.collect::<String>())
    }

    fn look_up_unknowns(&mut self, run: &Run<'_>, discussion: &Discussion, round: usize) -> Result<()> {
        let turns = discussion.rounds.get(round).into_iter().flat_map(|round| &round.turns);
        let unknowns = turns.flat_map(|turn| &turn.speech).flat_map(|speech| &speech.unknowns);
        let unknowns: BTreeSet<String> = unknowns.map(|unknown| format!("\n- {unknown}")).collect();
        if unknowns.is_empty() {
            return Ok(());
        }
        self.sources.gathered.budget += self.plan.subject.sources.budget / BUDGET_PARTS;
        let question = format!("{}\n{}", discussion.topic, String::from_iter(unknowns));
        self.look_up(run, discussion, &Discussion::step_after(round, "look-up"), &question)
    }

    /// The panel can go on without it.
    fn look_up(&mut self, run: &Run<'_>, discussion: &Discussion, key: &str, question: &str) -> Result<()> {
        let model = Model::named(run.workspace, &discussion.moderator);
        let outcome = model.and_then(|model| self.sources.look_up(run, &model, key, &self.shared, question));
        self.sources.note_given(run, None)?;
        match outcome {
            Err(error) if error.kind() != Kind::Halted => {
                run.warn(msg!(discussion_not_looked_up, cause = error.without_remedy()));
                Ok(())
            }
            other => other,
        }
    }
}
