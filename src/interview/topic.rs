//! What an interview asks about.

use serde::{Deserialize, Serialize};

use crate::compose::Gap;
use crate::message::{Message, msg};

/// In the order of the checklist.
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
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Topic {
    Problem,
    Constraints,
    /// What happens if we do nothing.
    Inaction,
    Alternatives,
    Decision,
    Downside,
    /// How we would know that it failed.
    Failure,
    Rollback,
    /// Who decides, and by when.
    Owner,
    Assumption,
    /// A clash with an earlier record.
    Conflict,
}

impl Topic {
    pub fn label(self) -> Message {
        match self {
            Self::Problem => msg!(interview_topic_problem),
            Self::Constraints => msg!(interview_topic_constraints),
            Self::Inaction => msg!(interview_topic_inaction),
            Self::Alternatives => Gap::Alternatives.label(),
            Self::Decision => Gap::Decision.label(),
            Self::Downside => Gap::Downside.label(),
            Self::Failure => msg!(interview_topic_failure),
            Self::Rollback => Gap::Rollback.label(),
            Self::Owner => msg!(interview_topic_owner),
            Self::Assumption => msg!(interview_topic_assumption),
            Self::Conflict => msg!(interview_topic_conflict),
        }
    }

    pub(super) fn question(self) -> Message {
        match self {
            Self::Problem => msg!(interview_ask_problem),
            Self::Constraints => msg!(interview_ask_constraints),
            Self::Inaction => msg!(interview_ask_inaction),
            Self::Alternatives => msg!(interview_ask_alternatives),
            Self::Decision => Gap::Decision.question(),
            Self::Downside => Gap::Downside.question(),
            Self::Failure => msg!(interview_ask_failure),
            Self::Rollback => Gap::Rollback.question(),
            Self::Owner => msg!(interview_ask_owner),
            Self::Assumption => msg!(interview_ask_assumption),
            Self::Conflict => msg!(interview_ask_conflict),
        }
    }

    /// The others are worth asking only where a model has found something to point at.
    pub(super) fn is_on_checklist(self) -> bool {
        !matches!(self, Self::Assumption | Self::Conflict)
    }

    /// The rest is for the subject itself to say.
    pub(super) fn can_be_in_a_source(self) -> bool {
        matches!(self, Self::Problem | Self::Constraints | Self::Inaction | Self::Failure)
    }
}
