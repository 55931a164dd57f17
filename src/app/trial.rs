//! Brings a goal, a node or a record to a trial, and takes its evidence on to a record.

use crate::error::Result;
use crate::hive::trial::{self, Request, Terms, Trial};
use crate::runs::Watch;
use crate::workspace::Workspace;

/// Starts a trial on the terms that suit its subject. `trial::start` keeps those of the request.
pub fn start(workspace: &Workspace, request: Request, watch: &Watch) -> Result<Trial> {
    trial::start(workspace, Request { terms: Terms::default(), ..request }, watch)
}
