//! The statuses of a node, and the ways between them.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::config::Assets;
use crate::error::{Error, Result};
use crate::message::{Message, msg};
use crate::text::{self, Language};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE", try_from = "String")]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Status {
    #[default]
    Captured,
    Clarifying,
    Ready,
    InProgress,
    Delegated,
    WaitingExternal,
    Scheduled,
    Blocked,
    NeedsDecision,
    NeedsReview,
    Cooling,
    Dormant,
    Reactivated,
    Done,
    Cancelled,
}

impl Status {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    pub const NAMES: &[&str] = <Self as VariantNames>::VARIANTS;

    pub fn label(self) -> Message {
        match self {
            Self::Captured => msg!(desk_status_captured),
            Self::Clarifying => msg!(desk_status_clarifying),
            Self::Ready => msg!(desk_status_ready),
            Self::InProgress => msg!(desk_status_in_progress),
            Self::Delegated => msg!(desk_status_delegated),
            Self::WaitingExternal => msg!(desk_status_waiting_external),
            Self::Scheduled => msg!(desk_status_scheduled),
            Self::Blocked => msg!(desk_status_blocked),
            Self::NeedsDecision => msg!(desk_status_needs_decision),
            Self::NeedsReview => msg!(desk_status_needs_review),
            Self::Cooling => msg!(desk_status_cooling),
            Self::Dormant => msg!(desk_status_dormant),
            Self::Reactivated => msg!(desk_status_reactivated),
            Self::Done => msg!(desk_status_done),
            Self::Cancelled => msg!(desk_status_cancelled),
        }
    }

    pub fn is_open(self) -> bool {
        !matches!(self, Self::Done | Self::Cancelled | Self::Dormant)
    }

    /// Whether a node that depends on one in this status need wait no longer.
    pub fn is_settled(self) -> bool {
        matches!(self, Self::Done | Self::Cancelled)
    }

    pub fn list(statuses: &[Self]) -> Message {
        Message::list(statuses.iter().map(|status| status.label()))
    }
}

impl FromStr for Status {
    type Err = Error;

    /// Takes `IN_PROGRESS`, `in-progress` and `In progress` alike, and a label in any language.
    fn from_str(typed: &str) -> Result<Self> {
        let simplify = |words: &str| text::fold(words.trim()).replace([' ', '-'], "_");
        let wanted = simplify(typed).replace("canceled", "cancelled");
        if let Some(index) = Self::NAMES.iter().position(|name| name.eq_ignore_ascii_case(&wanted)) {
            return Ok(Self::ALL[index]);
        }
        for &status in Self::ALL {
            let mut labels = Language::VARIANTS.iter().map(|&language| status.label().in_language(language));
            if labels.any(|label| simplify(&label) == wanted) {
                return Ok(status);
            }
        }
        Err(Error::new(msg!(desk_not_a_status, typed, statuses = Self::list(Self::ALL))))
    }
}

impl TryFrom<String> for Status {
    type Error = Error;

    fn try_from(typed: String) -> Result<Self> {
        typed.parse()
    }
}

/// The rules of `data/desk/statuses.yaml`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Workflow {
    transitions: BTreeMap<Status, Vec<Status>>,
    pub cold_after_days: i64,
}

impl Workflow {
    pub fn load(assets: &Assets) -> Result<Self> {
        assets.yaml("data/desk/statuses.yaml")
    }

    pub fn next(&self, from: Status) -> Vec<Status> {
        if !from.is_open() {
            return vec![Status::Reactivated];
        }
        let listed = self.transitions.get(&from).into_iter().flatten();
        let mut next = Vec::new();
        for &status in listed.chain(&[Status::NeedsDecision, Status::Done, Status::Cancelled]) {
            if status != from && status != Status::Reactivated && !next.contains(&status) {
                next.push(status);
            }
        }
        next
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_status_can_be_typed_by_its_name_or_as_it_is_shown() {
        for &status in Status::ALL {
            assert_eq!(status.to_string().parse::<Status>().ok(), Some(status));
            for &language in Language::VARIANTS {
                assert_eq!(status.label().in_language(language).parse::<Status>().ok(), Some(status));
            }
        }
    }

    #[test]
    fn every_status_can_be_reached_and_left() {
        let workflow = Workflow::load(&Assets::default()).unwrap();
        for &status in Status::ALL {
            let next = workflow.next(status);
            if status.is_open() {
                for end in [Status::NeedsDecision, Status::Done, Status::Cancelled] {
                    assert_eq!(next.contains(&end), status != end, "{status} to {end}");
                }
            } else {
                assert_eq!(next, [Status::Reactivated]);
            }
            let is_reached = Status::ALL.iter().any(|&from| workflow.next(from).contains(&status));
            assert!(is_reached || status == Status::Captured, "{status}");
        }
    }
}
