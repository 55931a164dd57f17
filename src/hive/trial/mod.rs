//! Trials: several candidates for one goal, measured by running them.

mod evidence;
mod referee;
mod request;
mod state;
mod verdict;

use rusqlite::{Connection, OptionalExtension};

pub use self::evidence::Evidence;
pub use self::referee::Scores;
pub use self::request::{Gates, PastFailure, Request, Terms};
pub use self::state::{Attempt, Candidate, Colony, ColonyState, Incident, Order, Source, Stage, Trial};
pub use self::verdict::{Cause, Finding, Severity, Verdict};
use crate::error::{Error, Result, refuse};
use crate::runs::{RunId, Watch};
use crate::store::Json;
use crate::workspace::Workspace;

/// Runs a trial to its end. `runs::request` gives its [`Request`] back, for running it again.
pub fn start(_workspace: &Workspace, _request: Request, _watch: &Watch) -> Result<Trial> {
    refuse!("Trials cannot run yet.")
}

pub fn load(store: &Connection, run: RunId) -> Result<Trial> {
    let found =
        store.query_row("SELECT body FROM trials WHERE id = ?", [run], |row| row.get(0)).optional()?;
    let missing = || Error::new(format!("There is no trial {run}.")).hint("\"gavel trial list\" lists them.");
    found.map(|Json(trial)| trial).ok_or_else(missing)
}
