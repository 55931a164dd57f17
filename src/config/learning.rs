//! The settings of the Hive's learning.

use std::collections::BTreeMap;
use std::num::{NonZeroU16, NonZeroUsize};

use serde::{Deserialize, Serialize};

/// `learning:` in the project's config.
#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub struct LearningConfig {
    /// How many similar episodes the Scout needs.
    pub scout_after: NonZeroUsize,
    /// How many failures of one class make a proposal.
    pub propose_after: NonZeroUsize,
    /// The version of the KPI formulas that is in use.
    pub formulas: String,
    /// The team's own versions, by name.
    pub own_formulas: BTreeMap<String, Formulas>,
}

impl Default for LearningConfig {
    fn default() -> Self {
        Self {
            scout_after: const { NonZeroUsize::new(5).unwrap() },
            propose_after: const { NonZeroUsize::new(3).unwrap() },
            formulas: Formulas::BUILT_IN.to_owned(),
            own_formulas: BTreeMap::new(),
        }
    }
}

/// One version of the KPI formulas. The default is version 1, which never changes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Formulas {
    pub window_days: NonZeroU16,
    /// With fewer episodes than this, a figure is not known.
    pub fewest: NonZeroUsize,
    /// How many reruns of one task give its repeatability.
    pub reruns: NonZeroUsize,
    /// Whether a CONDITIONAL_PASS counts as a pass.
    pub conditional_passes: bool,
    /// Whether a run under an override counts as an incident.
    pub count_overrides: bool,
}

impl Formulas {
    pub const BUILT_IN: &str = "1";
}

impl Default for Formulas {
    fn default() -> Self {
        Self {
            window_days: const { NonZeroU16::new(30).unwrap() },
            fewest: const { NonZeroUsize::new(5).unwrap() },
            reruns: const { NonZeroUsize::new(3).unwrap() },
            conditional_passes: true,
            count_overrides: true,
        }
    }
}
