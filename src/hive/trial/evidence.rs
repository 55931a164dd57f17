//! What was measured by running a candidate, or the base.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::expectations::ChangedExpectation;
use super::tally::Tally;
use crate::config::hive::Check;
use crate::exec::{Ending, Ran};
use crate::git::FileChange;
use crate::message::{Message, msg};
use crate::receipts::Digest;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Evidence {
    pub changes: Vec<FileChange>,
    /// How each command that was run ended.
    pub checks: BTreeMap<Check, Outcome>,
    pub tests: Option<Tally>,
    /// The base's tests, run against this code.
    pub base_tests: Option<Tally>,
    /// The files in which it changes what the tests expect, or how they are run.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub expectations: Vec<ChangedExpectation>,
    /// The submodules that could not be checked out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub missing_submodules: Vec<String>,
    /// In percent.
    pub coverage: Option<f64>,
    /// The warnings that the tests and the linter printed, without their numbers.
    pub warnings: BTreeSet<String>,
    /// The files that running the tests left behind.
    pub strays: Vec<String>,
    pub impact: Vec<Impact>,
    pub scenarios: Vec<Scenario>,
    /// A mutant that the tests caught has passed.
    pub mutants: Option<Tally>,
    pub survivors: Vec<String>,
    /// What `run` gave, by recorded input.
    pub replies: BTreeMap<String, Reply>,
    /// The time of each repeat of `bench`.
    pub bench_seconds: Vec<f64>,
}

impl Evidence {
    /// Whether both its own tests and the base's pass.
    pub fn is_green(&self) -> bool {
        self.tests.is_some_and(Tally::is_green) && self.base_tests.is_none_or(Tally::is_green)
    }

    /// Whether it is worth running anything more.
    pub(super) fn is_runnable(&self) -> bool {
        self.checks.get(&Check::Test).is_some_and(|outcome| *outcome != Outcome::Stopped)
    }

    pub fn passed(&self, check: Check) -> Option<bool> {
        self.checks.get(&check).map(|outcome| *outcome == Outcome::Passed)
    }

    /// The median time of `bench`.
    pub fn seconds(&self) -> Option<f64> {
        crate::stats::median(self.bench_seconds.clone())
    }

    pub fn scenarios_run(&self) -> Tally {
        Tally::of(self.scenarios.iter().filter_map(|scenario| scenario.passed))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Passed,
    Failed,
    /// At the limit on time or on output.
    Stopped,
    /// The shell could not find or start the program.
    Missing,
}

impl Outcome {
    pub fn label(self) -> Message {
        match self {
            Self::Passed => msg!(evidence_passed),
            Self::Failed => msg!(evidence_failed),
            Self::Stopped => msg!(evidence_stopped),
            Self::Missing => msg!(evidence_missing),
        }
    }
}

impl From<&Ran> for Outcome {
    fn from(ran: &Ran) -> Self {
        match ran.ending {
            Ending::Exited(0) => Self::Passed,
            Ending::Exited(126 | 127) => Self::Missing,
            Ending::Exited(_) => Self::Failed,
            Ending::TimedOut | Ending::Flooded => Self::Stopped,
        }
    }
}

/// What one changed file bears on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Impact {
    pub path: String,
    pub referrers: Vec<Referrer>,
    /// The files that have changed with it, and in how many commits.
    pub companions: Vec<(String, usize)>,
    /// The accepted records that govern it, by label and title.
    pub records: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Referrer {
    pub path: String,
    /// The files that refer to this one in turn.
    pub referrers: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scenario {
    pub kind: ScenarioKind,
    pub title: String,
    /// None if the test did not build, or the test command did not pick it up.
    pub passed: Option<bool>,
}

impl Scenario {
    pub fn outcome(&self) -> Message {
        match self.passed {
            Some(true) => msg!(evidence_passed),
            Some(false) => msg!(evidence_failed),
            None => msg!(evidence_did_not_run),
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum ScenarioKind {
    Crossing,
    Boundary,
    Order,
    Concurrency,
    Retry,
    Configuration,
    Property,
    Metamorphic,
}

impl ScenarioKind {
    pub fn label(self) -> Message {
        match self {
            Self::Crossing => msg!(evidence_crossing),
            Self::Boundary => msg!(evidence_boundary),
            Self::Order => msg!(evidence_order),
            Self::Concurrency => msg!(evidence_concurrency),
            Self::Retry => msg!(evidence_retry),
            Self::Configuration => msg!(evidence_configuration),
            Self::Property => msg!(evidence_property),
            Self::Metamorphic => msg!(evidence_metamorphic),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub succeeded: bool,
    /// Of how it ended, and its standard output.
    pub digest: Digest,
}
