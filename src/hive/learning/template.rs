//! The four templates of the Swarming Protocol (formations), and what each one sets.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use super::rating::Features;
use crate::compose::Depth;
use crate::config::Assets;
use crate::config::sop::QUALITY_FROM;
use crate::discussion::Mode;
use crate::error::{Result, refuse};
use crate::hive::trial::Gates;
use crate::message::{Message, msg};
use crate::runs::Kind;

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
    pub fn label(self) -> Message {
        match self {
            Self::Speed => msg!(learning_speed),
            Self::Balanced => msg!(learning_balanced),
            Self::Quality => msg!(learning_quality),
            Self::Recovery => msg!(learning_recovery),
        }
    }

    fn about(self) -> Message {
        match self {
            Self::Speed => msg!(learning_about_speed),
            Self::Balanced => msg!(learning_about_balanced),
            Self::Quality => msg!(learning_about_quality),
            Self::Recovery => msg!(learning_about_recovery),
        }
    }

    /// The template that the features alone call for, and why.
    pub(super) fn by_rule(Features { complexity, risk, urgency }: Features) -> (Self, Message) {
        match (complexity.max(risk), urgency) {
            (QUALITY_FROM.., _) => (Self::Quality, msg!(learning_rule_quality)),
            (..=2, 4..) => (Self::Speed, msg!(learning_rule_speed)),
            _ => (Self::Balanced, msg!(learning_rule_balanced)),
        }
    }

    pub(super) fn stricter(self) -> Option<Self> {
        match self {
            Self::Speed => Some(Self::Balanced),
            Self::Balanced | Self::Recovery => Some(Self::Quality),
            Self::Quality => None,
        }
    }

    pub fn shape(self, assets: &Assets) -> Result<TemplateSettings> {
        const FILE: &str = "data/hive/learning/templates.yaml";
        let Some(mut shape) = assets.yaml::<BTreeMap<Self, TemplateSettings>>(FILE)?.remove(&self) else {
            refuse!(learning_template_missing, file = assets.origin(FILE), template = self.to_string());
        };
        if shape.about == Message::default() {
            shape.about = self.about();
        }
        Ok(shape)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TemplateSettings {
    /// From the catalogue, unless a user's own copy of the file says it.
    #[serde(default)]
    pub about: Message,
    pub trial: TrialSettings,
    pub discussion: Mode,
    pub relay: Depth,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrialSettings {
    pub workers: NonZeroUsize,
    pub split: bool,
    pub retries: usize,
    pub gates: Gates,
}

impl TemplateSettings {
    /// What it means for one kind of run, in a few words. The other kinds have no formation.
    pub fn effect(&self, kind: &Kind) -> Option<Message> {
        let TrialSettings { workers, retries, gates, .. } = self.trial;
        let guard = match (gates.strict, gates.review) {
            (true, _) => msg!(learning_guard_strict),
            (false, true) => msg!(learning_guard_full),
            (false, false) => msg!(learning_guard_by_rule),
        };
        match kind {
            Kind::Trial => {
                let workers = msg!(learning_workers, count = workers.get());
                Some(Message::list([workers, msg!(learning_retries, count = retries), guard]))
            }
            Kind::Discuss => Some(msg!(learning_mode, mode = self.discussion.label())),
            Kind::Relay => Some(msg!(learning_drafts, count = self.relay.drafts.get())),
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
