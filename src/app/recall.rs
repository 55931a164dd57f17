//! Brings the team's records to a feature that has no corpus of its own.

use crate::error::Result;
use crate::workspace::Workspace;

/// A record, as another feature needs it.
pub struct Recalled {
    /// As people cite it, such as `ADR-0031`.
    pub label: String,
    pub title: String,
    pub path: String,
    /// The start of what it decided.
    pub decision: String,
    pub text: String,
}

/// The accepted records that bear most on `subject`, best first.
pub fn related(_workspace: &Workspace, _subject: &str, _limit: usize) -> Result<Vec<Recalled>> {
    Ok(Vec::new())
}

/// The record that a REF names.
pub fn record(_workspace: &Workspace, reference: &str) -> Result<Recalled> {
    crate::error::refuse!("No record matches \"{reference}\".")
}
