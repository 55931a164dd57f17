//! The four templates of the Swarming Protocol (formations), and what each one sets.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use super::rating::Features;
use crate::compose::Depth;
use crate::config::Assets;
use crate::config::sop::QUALITY_FROM;
use crate::discussion::Mode;
use crate::error::{Error, Result};
use crate::hive::trial::Gates;
use crate::runs::Kind;
use crate::text;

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
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Template {
    Speed,
    Balanced,
    Quality,
    Recovery,
}

impl Template {
    /// The template that the features alone call for, and why.
    pub(super) fn by_rule(Features { complexity, risk, urgency }: Features) -> (Self, &'static str) {
        match (complexity.max(risk), urgency) {
            (QUALITY_FROM.., _) => (Self::Quality, "Complexity or risk is 4 or more."),
            (..=2, 4..) => (Self::Speed, "It is urgent, and neither complexity nor risk is over 2."),
            _ => (Self::Balanced, "It is neither hard nor risky enough for Quality, and Speed does not fit."),
        }
    }

    pub(super) fn stricter(self) -> Option<Self> {
        match self {
            Self::Speed => Some(Self::Balanced),
            Self::Balanced | Self::Recovery => Some(Self::Quality),
            Self::Quality => None,
        }
    }

    pub fn shape(self, assets: &Assets) -> Result<Shape> {
        const FILE: &str = "data/hive/learning/templates.yaml";
        let missing = || Error::new(format!("{} has no \"{self}\".", assets.origin(FILE))).hint("Add it.");
        assets.yaml::<BTreeMap<Self, Shape>>(FILE)?.remove(&self).ok_or_else(missing)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    pub about: String,
    pub trial: Crew,
    pub discussion: Mode,
    pub relay: Depth,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crew {
    pub workers: NonZeroUsize,
    pub split: bool,
    pub retries: usize,
    pub gates: Gates,
}

impl Shape {
    /// What it means for one kind of run, in a few words. The other kinds have no formation.
    pub fn effect(&self, kind: &Kind) -> Option<String> {
        let Crew { workers, retries, gates, .. } = self.trial;
        let guard = match (gates.strict, gates.review) {
            (true, _) => "strict Guard",
            (false, true) => "full Guard",
            (false, false) => "Guard by rule",
        };
        let retries = if retries == 1 { "1 retry".to_owned() } else { format!("{retries} retries") };
        match kind {
            Kind::Trial => Some(format!("{}, {retries}, {guard}", text::count(workers.get(), "worker"))),
            Kind::Discuss => Some(format!("{} mode", self.discussion)),
            Kind::Relay => Some(format!("up to {}", text::count(self.relay.drafts.get(), "draft"))),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_change_template_exactly_at_their_bounds() {
        let of = |complexity, risk, urgency| Template::by_rule(Features { complexity, risk, urgency }).0;
        assert_eq!([of(2, 2, 4), of(1, 1, 5)], [Template::Speed; 2]);
        assert_eq!([of(2, 2, 3), of(3, 2, 5), of(2, 3, 4), of(3, 3, 1)], [Template::Balanced; 4]);
        assert_eq!([of(4, 1, 5), of(1, 4, 1), of(5, 5, 5)], [Template::Quality; 3]);
    }
}
