//! The Referee (scoring).

use serde::{Deserialize, Serialize};

/// Each from 0 to 1, or none where it was not measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    pub correctness: Option<f64>,
    pub robustness: Option<f64>,
    pub consistency: Option<f64>,
    pub security: Option<f64>,
    pub latency: Option<f64>,
}
