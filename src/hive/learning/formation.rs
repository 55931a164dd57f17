//! Chooses the template for a run, and turns it into what the run's feature is handed.
//!
//! An override comes first, then a request for Recovery, a failure on the subject, the SOP, the Scout and the
//! rules.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};
use serde::Serialize;

use super::decline::{self, Decline};
use super::episode::{Episode, Outcome};
use super::history::History;
use super::hives;
use super::input::{self, FormationInput};
use super::overrides::{Override, OverrideId};
use super::rating::Rating;
use super::scout::{ScoutAdvice, scout};
use super::setup::RunSetup;
use super::task::{FORMED, Task, Topic};
use super::template::{Template, TemplateSettings};
use crate::config::sop::{QUALITY_FROM, Sop};
use crate::error::Result;
use crate::hive::trial::{PastFailure, Terms};
use crate::message::{Message, msg};
use crate::runs::{Kind, Watch};
use crate::workspace::Workspace;

/// How long the Guard remembers a failure on another subject.
const REMEMBERED: SignedDuration = SignedDuration::from_hours(30 * 24);
const MOST_REMEMBERED: usize = 5;

#[derive(Clone, Debug, Serialize)]
pub struct Formation {
    #[serde(skip)]
    pub task: Task,
    pub rating: Rating,
    pub template: Template,
    pub basis: Basis,
    pub why: Message,
    #[serde(rename = "override")]
    pub overridden: Option<OverrideId>,
    pub shape: TemplateSettings,
    pub scout: ScoutAdvice,
    pub sop: Sop,
    pub declines: Vec<Decline>,
    #[serde(skip)]
    past_failures: Vec<PastFailure>,
}

/// What decided the template. The first that applies does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    Override,
    Request,
    Failure,
    Sop,
    Scout,
    Rules,
}

impl Formation {
    /// It writes nothing.
    pub fn choose(
        workspace: &Workspace,
        history: &History,
        task: Task,
        input: FormationInput,
    ) -> Result<Self> {
        let FormationInput { rating, recovery } = input;
        let features = rating.features();
        let sop = Sop::load(&workspace.root)?;
        let scouting = scout(history, &task.kind, features, workspace.project.learning.scout_after.get());
        let topic = task.topic(&*workspace.store_to_read()?)?;
        let exception = Override::in_force(workspace)?.into_iter().find(|each| each.covers(&task, topic));
        let (ruled, rule) = Template::by_rule(features);
        let was_tried = scouting.standings.iter().any(|standing| standing.template == ruled);

        let (template, basis, why) = if let Some(Override { id, template, reason, reviewer, .. }) = &exception
        {
            (*template, Basis::Override, msg!(learning_because_override, id, reviewer, reason))
        } else if recovery {
            (Template::Recovery, Basis::Request, msg!(learning_because_asked))
        } else if let Some(Episode { kind, run, .. }) = unresolved_failure(history, topic) {
            (Template::Recovery, Basis::Failure, msg!(learning_because_failed, kind = kind.label(), run))
        } else if sop.quality_from < QUALITY_FROM
            && features.complexity.max(features.risk) >= sop.quality_from
        {
            (Template::Quality, Basis::Sop, msg!(learning_because_sop, level = sop.quality_from))
        } else {
            match scouting.template {
                Some(template) if was_tried => (template, Basis::Scout, scouting.why.clone()),
                // The Scout cannot have found that another does better than one which never ran.
                Some(_) => {
                    let untried = msg!(learning_untried, template = ruled.label());
                    (ruled, Basis::Rules, Message::sentences([rule, untried]))
                }
                None => (ruled, Basis::Rules, rule),
            }
        };
        Ok(Self {
            overridden: exception.map(|exception| exception.id),
            shape: template.shape(&workspace.assets)?,
            scout: scouting,
            declines: decline::find(workspace, history)?,
            past_failures: past_failures(history, topic),
            task,
            rating,
            template,
            basis,
            why,
            sop,
        })
    }

    /// Records it for the run that is started with the watch returned. Where a person's flag takes the
    /// template's place, the run is not `followed`, and the Scout will not credit the template with it.
    pub fn attach(&self, workspace: &Workspace, is_followed: bool, watch: &Watch) -> Result<Watch> {
        let setup = RunSetup {
            features: self.rating.features(),
            template: is_followed.then_some(self.template),
            sop_version: Some(self.sop.version),
            overridden: if is_followed { self.overridden } else { None },
            rerun_of: None,
        };
        hives::remember(workspace);
        if workspace.has_store() {
            History::save(workspace)?;
        }
        let task = self.task.clone();
        let overridden = self.overridden;
        let data = serde_json::json!({
            "kind": task.kind, "basis": self.basis, "formation": setup, "declines": self.declines,
        });
        Ok(watch.on_start(move |tx, run| {
            setup.save(tx, run)?;
            input::spend_recovery(tx, task.topic(tx)?)?;
            let cause = overridden.map(|id| tx.latest_event(id)).transpose()?.flatten();
            tx.log("formation.chosen", "formation", cause, &data).map(drop)
        }))
    }

    pub fn terms(self) -> Terms {
        let trial = self.shape.trial;
        Terms {
            template: self.template.to_string(),
            workers: trial.workers.get(),
            split: trial.split,
            gates: trial.gates,
            retries: trial.retries,
            sop_version: Some(self.sop.version).filter(|version| *version > 0),
            instructions: self.sop.instructions,
            checklist: self.sop.checklist,
            prechecks: self.sop.prechecks,
            past_failures: self.past_failures,
        }
    }

    /// Such as `quality: 4 workers, 2 retries, strict Guard`.
    pub fn headline(&self) -> Message {
        let template = self.template.label();
        match self.shape.effect(&self.task.kind) {
            Some(effect) => msg!(common_labelled, label = template, value = effect),
            None => msg!(learning_for_later_steps, template),
        }
    }

    /// What to tell a person who did not ask, as the run starts. An ordinary formation needs no word.
    pub fn notices(&self, is_followed: bool) -> Vec<Message> {
        let is_news = is_followed && (self.template != Template::Balanced || self.basis == Basis::Override);
        let chosen = is_news.then(|| {
            Message::sentences([&msg!(learning_formation_is, headline = self.headline()), &self.why])
        });
        chosen.into_iter().chain(self.warnings()).collect()
    }

    pub fn warnings(&self) -> impl Iterator<Item = Message> {
        self.declines.iter().map(|decline| decline.message.clone()).chain(self.sop.warnings.clone())
    }
}

/// A failure on the task's subject, unless a later run of the same kind gave a result.
fn unresolved_failure(history: &History, topic: Topic) -> Option<&Episode> {
    let judged = history.originals().filter(|each| each.topic == topic && each.outcome != Outcome::Cancelled);
    let judged: Vec<_> = judged.collect();
    let latest = FORMED.iter().filter_map(|kind| judged.iter().copied().find(|each| each.kind == *kind));
    latest.filter(|each| each.outcome == Outcome::Failure).max_by_key(|each| each.ended_at)
}

/// The latest trial to fail by each cause: those on this subject first, and then recent ones on any.
fn past_failures(history: &History, topic: Topic) -> Vec<PastFailure> {
    let now = Timestamp::now();
    let own = history.originals().filter(|episode| episode.topic == topic);
    let recent = history.originals().take_while(|episode| now.duration_since(episode.ended_at) < REMEMBERED);
    let remembered = |episode: &Episode| {
        let failure = episode.failure.as_ref().filter(|_| episode.kind == Kind::Trial)?;
        Some(PastFailure { run: episode.run, cause: failure.cause?, message: failure.reason.clone() })
    };
    let mut seen = BTreeSet::new();
    own.chain(recent)
        .filter_map(remembered)
        .filter(|past| seen.insert(past.cause))
        .take(MOST_REMEMBERED)
        .collect()
}
