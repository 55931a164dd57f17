//! Hands a formation and the SOP down to the run that is to follow them.

use crate::error::Result;
use crate::hive::trial::Terms;
use crate::workspace::Workspace;

/// The terms of a trial that is about to start. It records them, so it is not for a preview.
pub fn terms_for(_workspace: &Workspace, _subject: &str, _goal: &str) -> Result<Terms> {
    Ok(Terms::default())
}
