//! The statuses of a node, and the ways between them.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::config::Assets;
use crate::error::{Error, Result};
use crate::text;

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

    pub fn is_open(self) -> bool {
        !matches!(self, Self::Done | Self::Cancelled | Self::Dormant)
    }

    /// Whether a node that depends on one in this status need wait no longer.
    pub fn is_settled(self) -> bool {
        matches!(self, Self::Done | Self::Cancelled)
    }

    pub fn list(statuses: &[Self]) -> String {
        statuses.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")
    }
}

impl FromStr for Status {
    type Err = Error;

    /// Takes `IN_PROGRESS`, `in-progress` and `In progress` alike.
    fn from_str(typed: &str) -> Result<Self> {
        let name = text::fold(typed.trim()).replace([' ', '-'], "_").replace("canceled", "cancelled");
        let found = Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(&name));
        found.map(|index| Self::ALL[index]).ok_or_else(|| {
            Error::new(format!("\"{typed}\" is not a status."))
                .hint(format!("Use {}.", Self::list(Self::ALL)))
        })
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
