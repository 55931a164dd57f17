//! What the Guard says of a candidate, and why.

use serde::{Deserialize, Serialize};

use crate::message::{Message, msg};
use crate::runs::RunId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Verdict {
    Pass,
    ConditionalPass,
    Fail,
}

impl Verdict {
    pub fn label(self) -> Message {
        match self {
            Self::Pass => msg!(trial_pass),
            Self::ConditionalPass => msg!(trial_conditional_pass),
            Self::Fail => msg!(trial_fail),
        }
    }

    /// The gravest finding decides.
    pub(super) fn of(findings: &[Finding]) -> Self {
        match findings.iter().map(|finding| finding.severity).min() {
            Some(Severity::Fault) => Self::Fail,
            Some(Severity::Condition) => Self::ConditionalPass,
            Some(Severity::Note) | None => Self::Pass,
        }
    }
}

/// The gravest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Fault,
    Condition,
    Note,
}

impl Severity {
    pub fn label(self) -> Message {
        match self {
            Self::Fault => msg!(trial_fault),
            Self::Condition => msg!(trial_condition),
            Self::Note => msg!(trial_note),
        }
    }
}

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
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    /// The candidate reached outside its worktree, or a colony of it was quarantined.
    Breach,
    /// A command or an agent ran out of time.
    Timeout,
    /// A command is missing or could not start, or a model or agent failed.
    Environment,
    /// Colonies, or a branch and the base, changed the same lines.
    Conflict,
    /// There is no change to judge.
    NoChange,
    Tests,
    /// Its own tests pass, and those of the base do not.
    BaseTests,
    /// It changes an assertion, an expected output or a script that runs the tests.
    Expectation,
    Lint,
    Coverage,
    Property,
    Security,
    /// One of the SOP's pre-checks that has no cause of its own.
    Precheck,
    Scenario,
    Mutation,
    /// It behaves unlike the base.
    Anomaly,
    /// It does not do what was asked.
    Goal,
    /// It goes against an accepted record.
    Record,
    Checklist,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub severity: Severity,
    pub cause: Cause,
    pub message: Message,
    /// The earlier trial that failed in the same way.
    pub recurs: Option<RunId>,
}

impl Finding {
    pub(super) fn new(severity: Severity, cause: Cause, message: Message) -> Self {
        Self { severity, cause, message, recurs: None }
    }

    /// Its message, and the earlier trial that it repeats.
    pub fn to_message(&self) -> Message {
        match self.recurs {
            Some(earlier) => Message::sentences([self.message.clone(), msg!(evidence_recurs, earlier)]),
            None => self.message.clone(),
        }
    }
}
