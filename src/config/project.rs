//! The team's settings, kept in the repository. Nothing here can name a model or a key.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::hive::Checks;
use super::learning::LearningConfig;
use crate::text::Language;

pub const PROJECT_FILE: &str = ".gavel/config.yaml";

#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub struct ProjectConfig {
    #[serde(deserialize_with = "super::yaml::one_or_more")]
    pub adr_dirs: Vec<String>,
    /// Set by `init`: from then on, every decided record needs a receipt.
    pub require_receipts: bool,
    pub language: Option<Language>,
    /// The record that new ones are modelled on, from the workspace root.
    pub template: Option<String>,
    pub stuck_after_days: i64,
    /// The team's own words for a status, by the status's name.
    pub status_words: BTreeMap<String, Vec<String>>,
    pub views: BTreeMap<String, String>,
    pub contract: Contract,
    pub lint: LintConfig,
    pub decide: DecideConfig,
    pub publish: PublishConfig,
    pub checks: Checks,
    pub learning: LearningConfig,
}

impl Default for ProjectConfig {
    fn default() -> Self {
        Self {
            adr_dirs: Vec::new(),
            require_receipts: false,
            language: None,
            template: None,
            stuck_after_days: 14,
            status_words: BTreeMap::new(),
            views: BTreeMap::new(),
            contract: Contract::default(),
            lint: LintConfig::default(),
            decide: DecideConfig::default(),
            publish: PublishConfig::default(),
            checks: Checks::default(),
            learning: LearningConfig::default(),
        }
    }
}

impl ProjectConfig {
    /// Every command that this file asks gavel to run, by its setting. These need the user's trust.
    pub fn commands(&self) -> BTreeMap<&'static str, &str> {
        let then = self.publish.then.iter().map(|command| ("publish.then", command.as_str()));
        then.chain(self.checks.commands()).collect()
    }
}

/// What every record of this project has to respect. Models that draft or review one are shown it.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Contract {
    pub goals: Vec<String>,
    pub constraints: Vec<String>,
    #[serde(alias = "non-goals")]
    pub non_goals: Vec<String>,
}

impl Contract {
    /// A line for each term.
    pub fn lines(&self) -> String {
        let kinds = [("Goal", &self.goals), ("Constraint", &self.constraints), ("Non-goal", &self.non_goals)];
        kinds
            .iter()
            .flat_map(|(kind, terms)| terms.iter().map(move |term| format!("{kind}: {term}\n")))
            .collect()
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct LintConfig {
    pub disable: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct DecideConfig {
    /// Logins or git email addresses. Empty means anyone.
    pub deciders: Vec<String>,
    pub require_terminal: bool,
    /// An OpenSSH allowed-signers file, from the workspace root. Naming one makes signatures required.
    pub allowed_signers: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct PublishConfig {
    pub mode: PublishMode,
    /// A template for the commit message.
    pub message: Option<String>,
    pub sign_off: bool,
    /// A shell command to run once the commit exists.
    pub then: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PublishMode {
    #[default]
    Commit,
    Branch,
    None,
}
