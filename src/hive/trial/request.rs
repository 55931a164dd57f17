//! What a trial is asked to do, and on what terms. It is stored with the run, so it can be run again.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::verdict::Cause;
use crate::config::hive::Check;
use crate::corpus::Related;
use crate::receipts::Digest;
use crate::runs::RunId;
use crate::store::Subject;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Request {
    pub goal: String,
    pub subject: Subject,
    /// What the node or record says.
    pub background: String,
    pub related: Vec<Related>,
    /// What candidates start from and are compared with. Without it, the checked-out commit.
    pub base: Option<String>,
    /// Existing branches to try.
    pub branches: Vec<String>,
    /// How many candidates a model writes. Without it, as many as the terms say, unless there are branches.
    pub written: Option<usize>,
    /// How many candidates may be selected. Without it, one.
    pub top: Option<usize>,
    /// Drives a `command` model through the built-in Worker, instead of letting it edit files itself.
    pub built_in: bool,
    /// The changed expectations that the person has read and allowed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub allowed_expectations: Vec<Digest>,
    pub terms: Terms,
}

impl Request {
    /// A branch that is named twice is tried once.
    pub(super) fn distinct_branches(&self) -> impl Iterator<Item = &String> {
        let mut seen = HashSet::new();
        self.branches.iter().filter(move |branch| seen.insert(*branch))
    }

    pub(super) fn written(&self) -> usize {
        self.written.unwrap_or(if self.branches.is_empty() { self.terms.workers } else { 0 })
    }
}

/// The formation of a trial, and the procedure that it follows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    pub template: String,
    pub workers: usize,
    /// Lets the Queen split the goal among colonies.
    pub split: bool,
    pub gates: Gates,
    /// How often a written candidate is sent back after a FAIL.
    pub retries: usize,
    pub sop_version: Option<u32>,
    /// Shown to every worker.
    pub instructions: Vec<String>,
    /// A model checks each item. Without one, they become conditions for a person.
    pub checklist: Vec<String>,
    /// These must pass, even where the base fails them too.
    pub prechecks: Vec<Check>,
    pub past_failures: Vec<PastFailure>,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            template: "balanced".to_owned(),
            workers: 2,
            split: true,
            gates: Gates::default(),
            retries: 1,
            sop_version: None,
            instructions: Vec::new(),
            checklist: Vec::new(),
            prechecks: Vec::new(),
            past_failures: Vec::new(),
        }
    }
}

/// What runs besides the Guard's rules, which always do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gates {
    pub impact: bool,
    pub scenarios: bool,
    pub mutation: bool,
    pub anomalies: bool,
    /// The Guard's L2, by a model.
    pub review: bool,
    /// What was measured and would be a condition is a fault, and a surviving mutant is a condition.
    pub strict: bool,
}

impl Default for Gates {
    fn default() -> Self {
        Self { impact: true, scenarios: true, mutation: true, anomalies: true, review: true, strict: false }
    }
}

/// The Guard warns when a candidate has a fault with this cause.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastFailure {
    pub run: RunId,
    pub cause: Cause,
    /// What went wrong then, in English, since Workers are told of it.
    pub message: String,
}
