//! A trial as it stands: its candidates, their colonies and their attempts. It is stored after every step.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::evidence::Evidence;
use super::expectations::ChangedExpectation;
use super::referee::Scores;
use super::verdict::{Cause, Finding, Severity, Verdict};
use crate::error::{Error, Result};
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
    pub warnings: Vec<String>,
    pub finished: bool,
}

impl Trial {
    pub fn candidate(&self, name: &str) -> Result<&Candidate> {
        self.candidates.iter().find(|candidate| candidate.name == name).ok_or_else(|| {
            let names: Vec<_> = self.candidates.iter().map(|candidate| candidate.name.as_str()).collect();
            Error::new(format!("{} has no candidate \"{name}\".", self.run))
                .hint(format!("It has {}.", names.join(", ")))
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
        let (rank, scores, score, verdict, colonies, attempts, written, nodes) = Default::default();
        let branch = (source == Source::Branch).then(|| name.clone());
        Self {
            name,
            source,
            stage: Stage::Waiting,
            rank,
            scores,
            score,
            verdict,
            branch,
            colonies,
            attempts,
            written,
            nodes,
        }
    }

    /// Keeps what was made before its trial stopped, and nothing that was measured.
    pub(super) fn carry_over(&mut self, Self { colonies, written, nodes, .. }: &Self) {
        (self.colonies, self.written, self.nodes) = (colonies.clone(), written.clone(), nodes.clone());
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Stage {
    Waiting,
    Writing,
    Testing,
    Exploring,
    Timing,
    Gating,
    Done,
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
    pub note: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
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

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Incident {
    pub candidate: String,
    pub colony: Option<String>,
    pub order: Order,
    pub reason: String,
    /// Otherwise a person ordered it.
    pub by_sentinel: bool,
}

impl fmt::Display for Incident {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colony = self.colony.as_ref().map(|colony| format!("/{colony}")).unwrap_or_default();
        let done = match self.order {
            Order::Suspend => "suspended",
            Order::Resume => "resumed",
            Order::Rollback => "rolled back",
            Order::Quarantine => "quarantined",
        };
        let why = if self.by_sentinel { "because it " } else { "by a person" };
        write!(f, "{}{colony} was {done} {why}{}", self.candidate, self.reason)
    }
}
