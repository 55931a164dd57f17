//! The settings of trials: the project's commands, and how far this user lets agents go.

mod suggest;

use std::collections::BTreeMap;
use std::num::{NonZeroU64, NonZeroUsize};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub use self::suggest::suggested_checks;
use crate::message::{Message, msg};

/// `hive:` in the user's config. A repository has no say in any of it.
#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub struct HiveConfig {
    pub trust_level: TrustLevel,
    pub sandbox: SandboxMode,
    /// Files and folders that sandboxed commands may read, besides the usual toolchains.
    pub readable: Vec<String>,
    /// How many of the project's commands run at once.
    pub parallel: NonZeroUsize,
    /// How many actions the built-in Worker may take on one task.
    pub worker_steps: NonZeroUsize,
    /// How long an agent may take over one task.
    pub agent_seconds: NonZeroU64,
}

impl Default for HiveConfig {
    fn default() -> Self {
        Self {
            trust_level: TrustLevel::default(),
            sandbox: SandboxMode::default(),
            readable: Vec::new(),
            // The commands of two worktrees may want the same port or database.
            parallel: NonZeroUsize::MIN,
            worker_steps: const { NonZeroUsize::new(16).unwrap() },
            agent_seconds: const { NonZeroU64::new(1800).unwrap() },
        }
    }
}

/// How much an agent may do without asking. It is written as a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, VariantArray)]
#[serde(try_from = "usize")]
pub enum TrustLevel {
    Report,
    #[default]
    Propose,
    Notify,
    Delegate,
}

impl TryFrom<usize> for TrustLevel {
    type Error = Message;

    fn try_from(level: usize) -> Result<Self, Self::Error> {
        Self::VARIANTS.get(level).copied().ok_or_else(|| msg!(exec_bad_trust_level))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SandboxMode {
    /// Nothing runs without one, but the workbench offers to.
    #[default]
    Auto,
    /// Nothing runs without one.
    Required,
    Off,
}

/// One of the project's commands.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Check {
    Test,
    Lint,
    Coverage,
    Property,
    Mutation,
    Security,
    Bench,
    Run,
}

/// `checks:` in the project's config.
#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub struct Checks {
    test: Option<String>,
    lint: Option<String>,
    coverage: Option<String>,
    property: Option<String>,
    mutation: Option<String>,
    security: Option<String>,
    bench: Option<String>,
    run: Option<String>,
    /// Folders and patterns. Without them, the usual ones are assumed.
    pub test_paths: Vec<String>,
    /// The folder of recorded inputs that `run` is fed, from the workspace root.
    pub inputs: String,
    pub timeout_seconds: NonZeroU64,
    pub bench_repeats: NonZeroUsize,
    /// The most mutants that the built-in operators make of one candidate.
    pub mutants: usize,
    /// In percent.
    pub min_coverage: Option<f64>,
    /// How long a person has to meet the conditions of a pass.
    pub condition_days: u16,
}

impl Default for Checks {
    fn default() -> Self {
        Self {
            test: None,
            lint: None,
            coverage: None,
            property: None,
            mutation: None,
            security: None,
            bench: None,
            run: None,
            test_paths: Vec::new(),
            inputs: "tests/inputs".to_owned(),
            timeout_seconds: const { NonZeroU64::new(600).unwrap() },
            bench_repeats: const { NonZeroUsize::new(3).unwrap() },
            mutants: 8,
            min_coverage: None,
            condition_days: 14,
        }
    }
}

impl Checks {
    pub fn command(&self, check: Check) -> Option<&str> {
        self.setting(check).1.filter(|command| !command.trim().is_empty())
    }

    /// The commands that are set, by their setting.
    pub(super) fn commands(&self) -> BTreeMap<&'static str, &str> {
        Check::VARIANTS
            .iter()
            .filter_map(|check| Some((self.setting(*check).0, self.command(*check)?)))
            .collect()
    }

    fn setting(&self, check: Check) -> (&'static str, Option<&str>) {
        let (name, command) = match check {
            Check::Test => ("checks.test", &self.test),
            Check::Lint => ("checks.lint", &self.lint),
            Check::Coverage => ("checks.coverage", &self.coverage),
            Check::Property => ("checks.property", &self.property),
            Check::Mutation => ("checks.mutation", &self.mutation),
            Check::Security => ("checks.security", &self.security),
            Check::Bench => ("checks.bench", &self.bench),
            Check::Run => ("checks.run", &self.run),
        };
        (name, command.as_deref())
    }
}
