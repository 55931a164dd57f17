//! Hands a run that stopped early back to the feature that it belongs to.

use crate::discussion::{self, Discussion};
use crate::error::{Result, refuse};
use crate::runs::{self, Kind, RunId, State, Watch};
use crate::workspace::Workspace;

/// The result that the run would have given the first time.
#[derive(Clone, Debug)]
pub enum Resumed {
    Discussion(Box<Discussion>),
}

/// Finishes a run without repeating a call that it has an answer to.
pub fn resume(workspace: &Workspace, id: RunId, watch: &Watch) -> Result<Resumed> {
    let run = runs::summary(&workspace.store_to_read()?, id)?;
    Ok(match run.kind {
        _ if run.state == State::Done => {
            refuse!("{id} is done, so there is nothing to resume."; "See it with \"gavel runs show {id}\".")
        }
        Kind::Discuss => Resumed::Discussion(discussion::proceed(workspace, id, watch)?.into()),
        kind => refuse!("This gavel cannot resume a run of kind \"{kind}\"."; "Upgrade gavel."),
    })
}
