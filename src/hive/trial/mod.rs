//! Trials: several candidates for one goal, each measured by running it in a worktree of its own.
//!
//! The Queen has colonies write them, the Forager explores each, the Referee scores them and the Guard
//! gates the best. Models write code and tests, and can object. No number comes from one.

mod allowance;
mod assertions;
mod award;
mod colony;
mod engine;
mod evidence;
mod expectations;
mod forager;
mod guard;
mod hive;
mod lore;
mod measure;
mod opening;
mod output;
mod packages;
mod phrasebook;
mod queen;
mod referee;
mod report;
mod request;
mod sentinel;
mod state;
mod storage;
mod tally;
mod test_files;
mod verdict;
mod yard;

pub use self::allowance::allow;
pub use self::expectations::ChangedExpectation;
pub use self::opening::{require_project, rerun, resume, start, vet};
pub use self::phrasebook::Phrasebook;
pub use self::referee::MEASURES;
pub use self::report::figure;
pub use self::request::{Gates, PastFailure, Request, Terms};
pub use self::state::{Candidate, Colony, ColonyState, Order, Trial};
pub use self::storage::{BASE, DIFF, Log, find, load, logs, newest, order};
pub use self::verdict::{Cause, Finding, Severity, Verdict};
pub use self::yard::clean;
use crate::config::PROJECT_FILE;
use crate::error::{Error, Result};
use crate::git::Git;

fn no_test_command() -> Error {
    Error::new("A trial needs the project's test command.")
        .hint(format!("Put \"checks: {{test: COMMAND}}\" in {PROJECT_FILE}, and run \"gavel trust\"."))
}

fn resolve(git: &Git, revision: &str) -> Result<String> {
    let missing = || {
        Error::new(format!("There is no branch or commit \"{revision}\"."))
            .hint("\"git branch --all\" lists them.")
    };
    git.resolve(&format!("refs/heads/{revision}")).or_else(|| git.resolve(revision)).ok_or_else(missing)
}
