//! The Beekeeper (first contact): rates a request, and proposes the next step.
//!
//! A model of 360M parameters rated even a payments migration 1 on every axis. So gavel warns where a model
//! rates two or more points under a 4 or 5 by rule.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::rating::{Cues, Rating, Step};
use super::task::Task;
use crate::config::Role;
use crate::config::sop::QUALITY_FROM;
use crate::error::{Result, refuse};
use crate::llm::{Engine, RULES};
use crate::message::{Message, msg};
use crate::runs::{Call, Job, Kind, Priority, Prompt, Run, RunId, Schema, Watch};
use crate::sources;
use crate::store::Subject;
use crate::text;
use crate::workspace::Workspace;

/// What a person wants.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub subject: Subject,
    /// Their sentence, or the title of the node or record.
    pub title: String,
    pub context: String,
}

impl Request {
    /// What a person would type for it.
    pub fn name(&self) -> String {
        match &self.subject {
            Subject::None => self.title.clone(),
            subject => subject.to_string(),
        }
    }

    pub fn task(&self, step: Step) -> Task {
        let Self { subject, title, context } = self.clone();
        Task { kind: step.kind(), subject, title, context }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Assessment {
    /// None by rule, which asks nobody.
    pub run: Option<RunId>,
    /// The model's name, or `rules`.
    pub engine: String,
    #[serde(flatten)]
    pub request: Request,
    #[serde(flatten)]
    pub opinion: Opinion,
    pub warnings: Vec<Message>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Opinion {
    pub rating: Rating,
    #[schemars(with = "String", length(min = 1, max = 200))]
    pub step_reason: Message,
    pub step: Step,
}

impl Opinion {
    /// Takes the step that a person prefers.
    pub fn change_step(&mut self, step: Step, who: &str) {
        if step != self.step {
            self.step_reason = msg!(learning_changed_by, was = self.step.label(), who);
            self.step = step;
        }
    }
}

pub fn assess(workspace: &Workspace, request: Request, watch: &Watch) -> Result<Assessment> {
    if text::perceived_length(&request.title) == 0 {
        refuse!(learning_request_empty);
    }
    let model = Engine::name_for(workspace, Role::Beekeeper);
    if model == RULES {
        let opinion = by_rule(workspace, &request)?;
        return Ok(Assessment {
            run: None,
            engine: RULES.to_owned(),
            request,
            opinion,
            warnings: Vec::new(),
        });
    }
    let subject = request.subject.clone();
    let title = request.title.clone();
    Run::start(workspace, Job { kind: Kind::Assess, subject, title, model, request }, watch)?.perform(work)
}

/// Carries on with an assessment that stopped early.
pub fn resume(workspace: &Workspace, run: RunId, watch: &Watch) -> Result<Assessment> {
    Run::resume(workspace, run, watch)?.perform(work)
}

fn work(run: &Run<'_>) -> Result<Assessment> {
    let workspace = run.workspace;
    let request = Request { subject: run.subject()?, ..run.request()? };
    let opinion = match run.engine()? {
        Engine::Rules => by_rule(workspace, &request)?,
        Engine::Model(model) => {
            let values = json!({ "language": workspace.record_language(&request.title).to_string() });
            let prompt = Prompt::new(workspace.assets.render("data/hive/learning/beekeeper.md", values)?)
                .quote(msg!(material_project_contract), &sources::contract(workspace)?, Priority::Low)
                .quote(msg!(material_its_background), &request.context, Priority::Normal)
                .quote(msg!(material_request), &request.title, Priority::Essential);
            run.ask(Call::new(
                crate::runs::Step::new("assess", msg!(runs_kind_assess)),
                &model,
                prompt,
                Schema::<Opinion>::of(),
            ))?
            .into_inner()
        }
    };
    // Rating too low is the costly mistake, and the one that small models make.
    let ruled = Cues::load(&workspace.assets)?.rate(&request.title, &request.context);
    for ((axis, given), (_, ruled)) in opinion.rating.marks().into_iter().zip(ruled.marks()) {
        if ruled.level >= QUALITY_FROM && ruled.level > given.level.saturating_add(1) {
            run.warn(msg!(
                learning_rated_low,
                axis,
                by_model = given.level,
                by_rule = ruled.level,
                reason = ruled.reason
            ));
        }
    }
    let engine = run.model_name().to_owned();
    Ok(Assessment { run: Some(run.id()), engine, request, opinion, warnings: run.warnings() })
}

fn by_rule(workspace: &Workspace, request: &Request) -> Result<Opinion> {
    let cues = Cues::load(&workspace.assets)?;
    let rating = cues.rate(&request.title, &request.context);
    let is_weighty = rating.complexity.level.max(rating.risk.level) >= QUALITY_FROM;
    let (step, step_reason) = match cues.step(&request.title) {
        // The rules cannot argue, so with no model a panel is not worth proposing.
        None | Some((Step::Advise, _)) if is_weighty && !workspace.user.models.is_empty() => {
            (Step::Discuss, msg!(learning_step_for_weighty))
        }
        Some((step, word)) => (step, msg!(learning_cue_found, word)),
        None => (Step::Advise, msg!(learning_step_for_undecided)),
    };
    Ok(Opinion { rating, step_reason, step })
}
