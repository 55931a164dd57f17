//! A person allows what a candidate changes in the tests, and the candidate is tried again on those terms.

use super::expectations::ChangedExpectation;
use super::opening::{altered, earlier, own_voucher, require_ready, start};
use super::request::Request;
use super::state::Trial;
use crate::error::Result;
use crate::runs::{RunId, Watch};
use crate::workspace::Workspace;

/// `changes` are those that the person was shown. The new trial finds them afresh, and allows no others.
pub fn allow(
    workspace: &Workspace,
    run: RunId,
    name: &str,
    changes: &[ChangedExpectation],
    watch: &Watch,
) -> Result<Trial> {
    let git = require_ready(workspace)?;
    let voucher = own_voucher(workspace, run)?;
    let request: Request = voucher.request()?;
    let trial = earlier(&*workspace.store_to_read()?, run, &voucher)?.ok_or_else(|| altered(run))?;
    let candidate = trial.candidate(name)?;
    let branch = if request.branches.iter().any(|branch| branch == name) {
        name.to_owned()
    } else {
        let written = candidate.attempt_to_allow().and_then(|at| candidate.written.get(at));
        let commit = &written.ok_or_else(|| altered(run))?.commit;
        let usual = format!("gavel/{run}-{name}");
        let branch = match git.resolve(&format!("refs/heads/{usual}")) {
            Some(other) if other != *commit => format!("{usual}-{commit:.7}"),
            _ => usual,
        };
        git.create_branch(&branch, commit)?;
        branch
    };
    let request = Request {
        base: Some(trial.base.clone()),
        branches: vec![branch],
        written: None,
        top: None,
        allowed_expectations: changes.iter().map(ChangedExpectation::fingerprint).collect(),
        ..request
    };
    start(workspace, request, watch)
}
