//! A meeting's transcript as a source. It may inform a model, and must never leave the store.
//!
//! So no quotation is ever made of it, only runs whose result a person goes through are given it, and
//! a sync holds back what such a run wrote.

use super::kept::{Choice, Kept};
use super::source::{Source, Sources};
use crate::error::Result;
use crate::runs::Kind;
use crate::store::{Subject, Tx};

/// Starts a transcript's path. It names no file.
const PREFIX: &str = "meeting:";

/// Gives the subject a passage of the meeting with this id, which goes with it from feature to feature.
pub fn attach_transcript(tx: &Tx<'_>, subject: &Subject, meeting: &str, passage: &str) -> Result<()> {
    let path = format!("{PREFIX}{meeting}");
    Kept { path, choice: Choice::Attached, copy: Some(passage.to_owned()), image: None }.save(tx, subject)
}

pub(super) fn is_transcript(path: &str) -> bool {
    path.starts_with(PREFIX)
}

/// A review's findings go into a receipt, and a discussion's report into a commit, with nobody choosing their words.
pub(super) fn may_be_given_to(kind: &Kind) -> bool {
    !matches!(kind, Kind::Review | Kind::Discuss | Kind::Trial | Kind::Judge | Kind::Enforce | Kind::Diagram)
}

impl Source {
    pub fn is_transcript(&self) -> bool {
        is_transcript(&self.path)
    }
}

impl Sources {
    pub fn has_transcript(&self) -> bool {
        self.items.iter().any(Source::is_transcript)
    }
}
