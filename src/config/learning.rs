//! The settings of the Hive's learning.

use serde::Deserialize;

/// `learning:` in the project's config.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct LearningConfig {}
