//! A run's journal, as this login may see it.

use crate::discussion;
use crate::error::Result;
use crate::runs::{self, Detail, RunId};
use crate::workspace::Workspace;

pub fn detail(workspace: &Workspace, id: RunId) -> Result<Detail> {
    let mut detail = runs::detail(workspace, id)?;
    discussion::hide_blind_calls(workspace, &mut detail)?;
    Ok(detail)
}
