//! Deciding, correcting and proving.

mod afterwards;
mod approvals;
mod commits;
mod japanese;
mod merges;
mod past;
mod recovery;
mod reopening;
mod resealing;
mod saga;
mod signing;
mod staged;
mod teams;
mod verdicts;
mod verify;
mod write_off;

use crate::sandbox::Sandbox;

pub const ACCEPT: &[&str] = &["accept", "2", "--basis", "Load test"];

/// A project in which record 1 is imported and record 2 is accepted through gavel.
pub fn sealed() -> Sandbox {
    let sandbox = Sandbox::with_records();
    sandbox.ok(&["init"]);
    sandbox.ok(ACCEPT);
    sandbox
}

/// The event of each receipt of one record, oldest first.
pub fn events(sandbox: &Sandbox, reference: &str) -> Vec<String> {
    let rows = sandbox.json(&["audit", reference]);
    rows.as_array().unwrap().iter().map(|row| row["event"].as_str().unwrap().to_owned()).collect()
}
