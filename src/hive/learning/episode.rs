//! An episode: what one finished run was, and how it went. It holds facts and no figures, so any
//! version of the formulas can be worked out over it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize, Serializer};

use super::overrides::OverrideId;
use super::rating::Features;
use super::task::Topic;
use super::template::Template;
use crate::error::{self, Result, refuse};
use crate::hive::trial::{Cause, Verdict};
use crate::message::{Message, msg};
use crate::runs::{Kind, RunId};

#[derive(Clone, Debug, Serialize)]
pub struct Episode {
    pub run: RunId,
    pub kind: Kind,
    #[serde(skip)]
    pub(super) topic: Topic,
    pub features: Features,
    /// None where no template shaped the run.
    pub template: Option<Template>,
    /// 0 before the project had an SOP, and none for a run that follows none.
    pub sop_version: Option<u32>,
    #[serde(rename = "override")]
    pub overridden: Option<OverrideId>,
    pub rerun_of: Option<RunId>,
    pub outcome: Outcome,
    /// What the Guard said of the best candidate's first attempt.
    pub first_verdict: Option<Verdict>,
    pub ended_at: Timestamp,
    pub seconds: f64,
    pub tokens: Option<i64>,
    /// The Sentinel's.
    pub warnings: u32,
    pub interventions: u32,
    #[serde(serialize_with = "as_list")]
    pub(super) colonies: Box<str>,
    pub failure: Option<Box<Failure>>,
}

impl Episode {
    pub fn colonies(&self) -> impl Iterator<Item = &str> {
        self.colonies.lines()
    }

    pub fn failure(&self) -> Result<&Failure> {
        let Some(failure) = &self.failure else {
            refuse!(learning_not_a_failure, run = self.run, outcome = self.outcome.label());
        };
        Ok(failure)
    }

    /// A rerun repeats a task on purpose, so only Repeatability learns from it.
    pub(super) fn is_original(&self) -> bool {
        self.rerun_of.is_none()
    }

    pub fn class(&self) -> Option<Class> {
        self.failure.as_ref().map(|failure| failure.class)
    }
}

fn as_list<S: Serializer>(lines: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(lines.lines())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Success,
    /// It gave a result, with conditions, a missing answer or a low score.
    Partial,
    Failure,
    Cancelled,
}

impl Outcome {
    pub fn label(self) -> Message {
        match self {
            Self::Success => msg!(learning_success),
            Self::Partial => msg!(learning_partial),
            Self::Failure => msg!(learning_failure),
            Self::Cancelled => msg!(learning_cancelled),
        }
    }

    /// What it adds to a success rate. A person's cancelling says nothing either way.
    pub(super) fn credit(self) -> Option<f64> {
        match self {
            Self::Success => Some(1.0),
            Self::Partial => Some(0.5),
            Self::Failure => Some(0.0),
            Self::Cancelled => None,
        }
    }

    pub(super) fn has_result(self) -> bool {
        matches!(self, Self::Success | Self::Partial)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    pub class: Class,
    /// The Guard's, for a trial that selected nothing.
    pub cause: Option<Cause>,
    /// One line in English, for JSON and prompts. An entry has it in full.
    pub reason: String,
    /// Who set the class, if it was not gavel.
    pub corrected_by: Option<String>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumCount,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Class {
    Specification,
    Design,
    Implementation,
    Integration,
    Environment,
    Timeout,
}

impl Class {
    pub fn label(self) -> Message {
        match self {
            Self::Specification => msg!(learning_class_specification),
            Self::Design => msg!(learning_class_design),
            Self::Implementation => msg!(learning_class_implementation),
            Self::Integration => msg!(learning_class_integration),
            Self::Environment => msg!(learning_class_environment),
            Self::Timeout => msg!(learning_class_timeout),
        }
    }

    pub fn meaning(self) -> Message {
        match self {
            Self::Specification => msg!(learning_meaning_specification),
            Self::Design => msg!(learning_meaning_design),
            Self::Implementation => msg!(learning_meaning_implementation),
            Self::Integration => msg!(learning_meaning_integration),
            Self::Environment => msg!(learning_meaning_environment),
            Self::Timeout => msg!(learning_meaning_timeout),
        }
    }
}

impl From<error::Kind> for Class {
    fn from(kind: error::Kind) -> Self {
        match kind {
            error::Kind::Timeout => Self::Timeout,
            error::Kind::BadAnswer => Self::Implementation,
            error::Kind::Unanswerable => Self::Specification,
            _ => Self::Environment,
        }
    }
}

impl From<Cause> for Class {
    fn from(cause: Cause) -> Self {
        match cause {
            Cause::Goal | Cause::NoChange => Self::Specification,
            Cause::Record => Self::Design,
            Cause::Conflict | Cause::Anomaly => Self::Integration,
            Cause::Environment => Self::Environment,
            Cause::Timeout => Self::Timeout,
            _ => Self::Implementation,
        }
    }
}

#[cfg(test)]
impl Episode {
    /// An ordinary trial under Balanced, on a topic of its own, that took a minute.
    pub(super) fn sample(run: i64, outcome: Outcome) -> Self {
        Self {
            run: RunId(run),
            kind: Kind::Trial,
            topic: Topic(run),
            features: Features { complexity: 2, risk: 2, urgency: 2 },
            template: Some(Template::Balanced),
            sop_version: Some(0),
            overridden: None,
            rerun_of: None,
            outcome,
            first_verdict: None,
            ended_at: Timestamp::now(),
            seconds: 60.0,
            tokens: None,
            warnings: 0,
            interventions: 0,
            colonies: Box::default(),
            failure: None,
        }
    }

    pub(super) fn failed(run: i64, class: Class) -> Self {
        let failure = Failure { class, cause: None, reason: String::new(), corrected_by: None };
        Self { failure: Some(failure.into()), ..Self::sample(run, Outcome::Failure) }
    }
}
