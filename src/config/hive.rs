//! The settings of trials.

use serde::Deserialize;

/// `hive:` in the user's config.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct HiveConfig {}
