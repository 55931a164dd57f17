//! The words that tell what a remark is.

use serde::Deserialize;

use crate::desk::Pattern;

/// The patterns of `data/advisor/cues.yaml`, which explains them.
#[derive(Deserialize)]
pub struct Cues {
    pub labels: Vec<Cue>,
    pub leanings: Vec<Cue>,
    pub turn: Pattern,
    pub continues: Pattern,
    pub subjectless: Pattern,
    pub than: Pattern,
    pub name_end: Pattern,
    pub unknown: Pattern,
    pub placeholder: Pattern,
    pub wants_wording: Pattern,
    pub wording_subject: Pattern,
    pub request: Pattern,
    pub criteria: Vec<Topic>,
}

#[derive(Deserialize)]
pub struct Cue {
    pub is: Leaning,
    pub when: Pattern,
}

#[derive(Deserialize)]
pub struct Topic {
    pub key: String,
    pub when: Pattern,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Leaning {
    Pro,
    Con,
    Risk,
    Unknown,
}
