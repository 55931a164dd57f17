//! Changes to the SOP that the history calls for. They are worked out each time, and only a person's
//! answer is kept. Once one is answered, it takes new evidence to raise it again.
//!
//! A class of failure adds its remedy from `remedies.yaml`, and after that lowers `quality_from`, as a fall
//! in Correctness does. A longer Lead Time adds an instruction to split the work, and a higher Incident Rate
//! lowers `sentinel_percent`.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::json;
use strum::VariantArray;

use super::decline;
use super::episode::{Class, Episode};
use super::history::History;
use super::kpi::{Kpi, Version};
use super::task::FORMED;
use crate::config::hive::Check;
use crate::config::sop::{Sop, TIGHTEST_SENTINEL};
use crate::error::{Result, refuse};
use crate::message::{Command, Message, msg};
use crate::runs::{self, RunId};
use crate::text::{self, Language};
use crate::workspace::Workspace;

/// Enough to judge by.
const MOST_EVIDENCE: usize = 10;

#[derive(Clone, Debug, Serialize)]
pub struct Proposal {
    /// The class of failure, or the KPI, that it answers.
    pub id: String,
    pub finding: Message,
    /// The rules that it adds or replaces, as [`Sop::rules`] words them.
    pub changes: Vec<[Message; 2]>,
    /// The latest runs that show the need.
    pub evidence: Vec<RunId>,
    #[serde(skip)]
    amended: Sop,
}

/// An entry of `data/hive/learning/remedies.yaml`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Remedy {
    instruction: Option<Wording>,
    checklist: Option<Wording>,
    prechecks: Vec<Check>,
}

#[derive(Deserialize)]
struct Wording {
    en: String,
    ja: String,
}

/// Something in the history that may call for a change.
struct Need {
    id: String,
    finding: Message,
    evidence: Vec<RunId>,
}

const CORRECTNESS: &str = "correctness";
const LEAD_TIME: &str = "lead-time";
const INCIDENTS: &str = "incident-rate";

impl Proposal {
    pub fn all(workspace: &Workspace, history: &History) -> Result<Vec<Self>> {
        let store = workspace.store_to_read()?;
        let sop = Sop::load(&workspace.root)?;
        let in_force = sop.rules();
        let answers = store.events(Some("sop"))?;
        let answered =
            |id: &str| answers.iter().rfind(|event| event.data["proposal"] == id).map(|event| event.at);
        let remedies: BTreeMap<String, Vec<Remedy>> =
            workspace.assets.yaml("data/hive/learning/remedies.yaml")?;
        let mut proposals: Vec<Self> = Vec::new();
        for Need { id, finding, evidence } in needs(workspace, history, answered)? {
            let latest = evidence.first().map(|run| runs::summary(&store, *run)).transpose()?;
            let language = workspace.language_for(&latest.map(|run| run.title).unwrap_or_default());
            let written =
                remedies.get(&id).into_iter().flatten().map(|each| each.amend(workspace, &sop, language));
            if proposals.iter().any(|earlier| earlier.id == id) {
                continue;
            }
            for mut amended in written.chain([stricter(&sop, &id)]) {
                let mut changes = amended.rules();
                changes.retain(|rule| !in_force.contains(rule));
                if !changes.is_empty() {
                    amended.change = finding.in_language(language);
                    proposals.push(Self { id, finding, changes, evidence, amended });
                    break;
                }
            }
        }
        Ok(proposals)
    }

    pub fn find(workspace: &Workspace, id: &str) -> Result<Self> {
        let all = Self::all(workspace, &History::read(workspace)?)?;
        match all.into_iter().find(|proposal| proposal.id == text::fold(id.trim())) {
            Some(proposal) => Ok(proposal),
            None => refuse!(learning_proposal_not_open, id, list = Command::Sop),
        }
    }

    /// Makes it the next version of the SOP, if it is still what the person read.
    pub fn approve(&self, workspace: &Workspace) -> Result<Sop> {
        let _lock = workspace.lock()?;
        let Self { id, changes, evidence, amended, .. } = Self::find(workspace, &self.id)?;
        if changes != self.changes {
            refuse!(learning_proposal_changed, id);
        }
        let data = json!({ "proposal": id, "changes": changes, "evidence": evidence });
        amended.publish(workspace, "sop.approved", data)
    }

    pub fn dismiss(&self, workspace: &Workspace) -> Result<()> {
        let data = json!({ "proposal": self.id, "evidence": self.evidence });
        workspace.store()?.write(|tx| tx.log("sop.dismissed", "sop", tx.latest_event("sop")?, data).map(drop))
    }
}

/// `answered` gives when a person last approved or dismissed a proposal.
fn needs(
    workspace: &Workspace,
    history: &History,
    answered: impl Fn(&str) -> Option<Timestamp>,
) -> Result<Vec<Need>> {
    let days = Version::named(workspace, None)?.rules.window_days.get();
    let window = SignedDuration::from_hours(24 * i64::from(days));
    let now = Timestamp::now();
    let recent = history.originals().take_while(|episode| now.duration_since(episode.ended_at) < window);
    let failures: Vec<&Episode> =
        recent.filter(|each| each.failure.is_some() && FORMED.contains(&each.kind)).collect();

    let recurring = Class::VARIANTS.iter().filter_map(|class| {
        let id = class.to_string();
        let since = answered(&id);
        let alike =
            failures.iter().filter(|each| each.class() == Some(*class) && Some(each.ended_at) > since);
        let count = alike.clone().count();
        if count < workspace.project.learning.propose_after.get() {
            return None;
        }
        let finding =
            msg!(learning_recurring_failures, count, days, class = class.label(), meaning = class.meaning());
        Some(Need { id, finding, evidence: alike.take(MOST_EVIDENCE).map(|each| each.run).collect() })
    });
    let shifts = decline::find(workspace, history)?.into_iter().filter_map(|decline| {
        let id = match decline.kpi {
            Kpi::Correctness => CORRECTNESS,
            Kpi::LeadTime => LEAD_TIME,
            _ => INCIDENTS,
        };
        let need = Need { id: id.to_owned(), finding: decline.message, evidence: decline.evidence };
        (Some(decline.since) > answered(id)).then_some(need)
    });
    Ok(recurring.chain(shifts).collect())
}

impl Remedy {
    /// The SOP with whatever part of this it lacks.
    fn amend(&self, workspace: &Workspace, sop: &Sop, language: Language) -> Sop {
        let mut amended = sop.clone();
        for (wording, lines) in
            [(&self.instruction, &mut amended.instructions), (&self.checklist, &mut amended.checklist)]
        {
            if let Some(Wording { en, ja }) =
                wording.as_ref().filter(|it| !lines.contains(&it.en) && !lines.contains(&it.ja))
            {
                lines.push(language.pick(en, ja).clone());
            }
        }
        // A pre-check with no command would fail every trial.
        let is_new = |check: &&Check| {
            workspace.project.checks.command(**check).is_some() && !sop.prechecks.contains(check)
        };
        amended.prechecks.extend(self.prechecks.iter().filter(is_new));
        amended
    }
}

/// One notch stricter, for a need that no written remedy is left for.
fn stricter(sop: &Sop, need: &str) -> Sop {
    let mut amended = sop.clone();
    match need {
        INCIDENTS => {
            amended.sentinel_percent = sop.sentinel_percent.saturating_sub(25).max(TIGHTEST_SENTINEL)
        }
        // More workers and gates would only take longer.
        LEAD_TIME => {}
        _ => amended.quality_from = sop.quality_from.saturating_sub(1).max(1),
    }
    amended
}
