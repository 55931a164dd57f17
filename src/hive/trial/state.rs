//! A trial as it stands: its candidates, their colonies and their attempts. It is stored after every step.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::evidence::Evidence;
use super::expectations::ChangedExpectation;
use super::referee::Scores;
use super::verdict::{Cause, Finding, Severity, Verdict};
use crate::error::{Error, Result};
use crate::message::{Message, msg};
use crate::runs::RunId;
use crate::store::Subject;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trial {
    pub run: RunId,
    pub goal: String,
    pub subject: Subject,
    /// The commit that candidates are compared with.
    pub base: String,
    /// The name of the model that splits, explores and gates, or `rules`.
    pub guard_model: String,
    pub sandboxed: bool,
    /// What the same commands gave on the base.
    pub baseline: Evidence,
    pub candidates: Vec<Candidate>,
    /// The names of those that passed the Guard, the best first.
    pub selected: Vec<String>,
    /// What was done to colonies. The Sentinel's own acts are also `sentinel.warned` and
    /// `sentinel.stopped` events of the run.
    pub incidents: Vec<Incident>,
    pub warnings: Vec<Message>,
    pub finished: bool,
}

impl Trial {
    pub fn candidate(&self, name: &str) -> Result<&Candidate> {
        self.candidates.iter().find(|candidate| candidate.name == name).ok_or_else(|| {
            let names = Message::list(self.candidates.iter().map(|candidate| &candidate.name));
            Error::new(msg!(trial_no_candidate, run = self.run, name, names))
        })
    }

    /// In the order of their turns at the Guard.
    pub fn ranked(&self) -> Vec<&Candidate> {
        let mut ranked: Vec<_> = self.candidates.iter().collect();
        ranked.sort_by_key(|candidate| candidate.rank.unwrap_or(usize::MAX));
        ranked
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Candidate {
    pub name: String,
    pub source: Source,
    pub stage: Stage,
    /// From 1, by the Referee's scores for the first attempts.
    pub rank: Option<usize>,
    pub scores: Scores,
    pub score: Option<f64>,
    /// That of its last attempt. A sound candidate whose turn never came has none.
    pub verdict: Option<Verdict>,
    /// The branch that holds it: its own, or the one made when it was selected.
    pub branch: Option<String>,
    /// Empty for an existing branch.
    pub colonies: Vec<Colony>,
    pub attempts: Vec<Attempt>,
    /// What a model wrote for each attempt, unmeasured. A resumed trial does not pay for these again.
    #[serde(default)]
    pub(super) written: Vec<Attempt>,
    /// The nodes that were made of its conditions.
    pub nodes: Vec<String>,
}

impl Candidate {
    pub(super) fn new(name: String, source: Source) -> Self {
        let branch = (source == Source::Branch).then(|| name.clone());
        Self {
            name,
            source,
            stage: Stage::Waiting,
            rank: None,
            scores: Scores::default(),
            score: None,
            verdict: None,
            branch,
            colonies: Vec::new(),
            attempts: Vec::new(),
            written: Vec::new(),
            nodes: Vec::new(),
        }
    }

    /// Keeps what was made before its trial stopped, and nothing that was measured.
    pub(super) fn carry_over(&mut self, earlier: &Self) {
        self.colonies = earlier.colonies.clone();
        self.written = earlier.written.clone();
        self.nodes = earlier.nodes.clone();
    }

    /// Whether a model writes it.
    pub fn is_written(&self) -> bool {
        self.source != Source::Branch
    }

    /// That of its last attempt.
    pub fn evidence(&self) -> &Evidence {
        static NONE: LazyLock<Evidence> = LazyLock::new(Evidence::default);
        self.attempts.last().map_or(&NONE, |attempt| &attempt.evidence)
    }

    /// The number, from zero, of its latest attempt with changed expectations that nobody has allowed.
    pub(super) fn attempt_to_allow(&self) -> Option<usize> {
        self.attempts
            .iter()
            .rposition(|attempt| attempt.evidence.expectations.iter().any(|each| !each.is_allowed))
    }

    /// The changed expectations of that attempt. A person may allow them.
    pub fn expectations_to_allow(&self) -> &[ChangedExpectation] {
        self.attempt_to_allow().map_or(&[], |at| &self.attempts[at].evidence.expectations)
    }

    /// Those of its last attempt.
    pub fn findings(&self) -> &[Finding] {
        self.attempts.last().map_or(&[], |attempt| &attempt.findings)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Source {
    Branch,
    Agent,
    Worker,
}

impl Source {
    pub fn label(self) -> Message {
        match self {
            Self::Branch => msg!(trial_from_branch),
            Self::Agent => msg!(trial_from_agent),
            Self::Worker => msg!(trial_from_worker),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Waiting,
    Writing,
    Testing,
    Exploring,
    Timing,
    Gating,
    Done,
}

impl Stage {
    pub fn label(self) -> Message {
        match self {
            Self::Waiting => msg!(trial_waiting),
            Self::Writing => msg!(trial_writing),
            Self::Testing => msg!(trial_testing),
            Self::Exploring => msg!(trial_exploring),
            Self::Timing => msg!(trial_timing),
            Self::Gating => msg!(trial_judging),
            Self::Done => msg!(trial_done),
        }
    }
}

/// One version of a candidate. Each FAIL that is sent back leads to another.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempt {
    pub commit: String,
    /// What went wrong in making or running it, before the Guard looked.
    pub mishaps: Vec<Finding>,
    pub evidence: Evidence,
    pub verdict: Option<Verdict>,
    /// The gravest first.
    pub findings: Vec<Finding>,
}

impl Attempt {
    pub(super) fn is_quarantined(&self) -> bool {
        self.mishaps.iter().any(|mishap| mishap.cause == Cause::Breach)
    }

    pub fn faults(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.severity == Severity::Fault)
    }
}

/// One worker on one area of a candidate, in a worktree of its own.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Colony {
    /// The area, or `whole` where the goal was not split.
    pub name: String,
    pub task: String,
    pub state: ColonyState,
    /// What it did last, or why it stopped.
    pub note: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ColonyState {
    Waiting,
    Working,
    Suspended,
    Quarantined,
    /// Its work could not be joined to that of the others.
    Conflicted,
    Failed,
    Done,
}

impl ColonyState {
    pub fn label(self) -> Message {
        match self {
            Self::Waiting => msg!(trial_waiting),
            Self::Working => msg!(trial_working),
            Self::Suspended => msg!(trial_suspended),
            Self::Quarantined => msg!(trial_quarantined),
            Self::Conflicted => msg!(trial_conflicted),
            Self::Failed => msg!(trial_failed),
            Self::Done => msg!(trial_done),
        }
    }
}

/// What the Sentinel, or a person, can do to one colony.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Order {
    Suspend,
    Resume,
    /// Undoes its edits, and lets it start again.
    Rollback,
    /// Stops it for good, and keeps its work from the others.
    Quarantine,
}

impl Order {
    pub fn label(self) -> Message {
        match self {
            Self::Suspend => msg!(trial_suspend),
            Self::Resume => msg!(trial_resume),
            Self::Rollback => msg!(trial_rollback),
            Self::Quarantine => msg!(trial_quarantine),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Incident {
    pub candidate: String,
    pub colony: Option<String>,
    pub order: Order,
    /// What the Sentinel found that it did.
    pub reason: Message,
    /// Otherwise a person ordered it.
    pub by_sentinel: bool,
}

impl Incident {
    pub fn to_message(&self) -> Message {
        let name = match &self.colony {
            Some(colony) => format!("{}/{colony}", self.candidate),
            None => self.candidate.clone(),
        };
        let reason = &self.reason;
        match self.order {
            Order::Suspend if self.by_sentinel => msg!(trial_suspended_because, name, reason),
            Order::Rollback if self.by_sentinel => msg!(trial_rolled_back_because, name, reason),
            Order::Quarantine if self.by_sentinel => msg!(trial_quarantined_because, name, reason),
            Order::Suspend => msg!(trial_suspended_by_person, name),
            Order::Resume => msg!(trial_resumed_by_person, name),
            Order::Rollback => msg!(trial_rolled_back_by_person, name),
            Order::Quarantine => msg!(trial_quarantined_by_person, name),
        }
    }
}
