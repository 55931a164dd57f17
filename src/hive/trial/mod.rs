//! Trials: several candidates for one goal, each measured by running it in a worktree of its own.
//!
//! The Queen has colonies write them, the Forager explores each, the Referee scores them and the Guard
//! gates the best. Models write code and tests, and can object. No number comes from one.

mod allowance;
mod assertions;
mod colony;
mod conventions;
mod engine;
mod evidence;
mod expectations;
mod forager;
mod guard;
mod hive;
mod measure;
mod opening;
mod output;
mod packages;
mod queen;
mod referee;
mod report;
mod request;
mod selection;
mod sentinel;
mod state;
mod storage;
mod tally;
mod test_files;
mod verdict;
mod worktrees;

pub use self::allowance::allow;
pub use self::expectations::ChangedExpectation;
pub use self::opening::{require_project, rerun, resume, start, validate};
pub use self::referee::Scores;
pub use self::report::figure;
pub use self::request::{Gates, PastFailure, Request, Terms};
pub use self::state::{Candidate, Colony, ColonyState, Order, Stage, Trial};
pub use self::storage::{BASE, DIFF, Log, find, load, logs, newest, order};
pub use self::verdict::{Cause, Finding, Severity, Verdict};
pub use self::worktrees::clean;
use crate::config::PROJECT_FILE;
use crate::error::{Error, Result};
use crate::git::Git;
use crate::message::{Command, msg};

fn no_test_command() -> Error {
    Error::new(msg!(trial_no_test_command, file = PROJECT_FILE, trust = Command::Trust))
}

fn resolve(git: &Git, revision: &str) -> Result<String> {
    let missing = || Error::new(msg!(trial_no_revision, revision));
    git.resolve(&format!("refs/heads/{revision}")).or_else(|| git.resolve(revision)).ok_or_else(missing)
}
