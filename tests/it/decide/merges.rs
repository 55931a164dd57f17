//! Records that two branches changed.

use super::{ACCEPT, sealed};
use crate::records::{OLD, OPEN, nygard};
use crate::sandbox::{Sandbox, assert_has, exits};

const BOTH: &[&str] = &["errata", "1", "2", "--reason", "Both"];

/// Two branches corrected the same line of both records, and bringing one into the other has stopped.
fn stopped(operation: &str) -> Sandbox {
    let sandbox = sealed();
    sandbox.git(&["branch", "side"]);
    for (branch, time) in [("side", "at noon"), ("main", "at dawn")] {
        sandbox.git(&["switch", "--quiet", branch]);
        sandbox.edit(OLD, "at night", time);
        sandbox.edit(OPEN, "at night", time);
        sandbox.ok(BOTH);
    }
    exits(&mut sandbox.command("git", &[operation, "side"]), 1);
    sandbox
}

#[test]
fn errata_conclude_a_merge_once_it_is_resolved() {
    for (operation, parents) in [("merge", 2), ("cherry-pick", 1)] {
        let sandbox = stopped(operation);
        assert_has(&sandbox.fails(BOTH), "conflict marker");
        sandbox.write(OLD, nygard(1, "Use cron", "Accepted").replace("at night", "all day"));
        sandbox.git(&["checkout", "--theirs", OPEN]);
        assert_has(&sandbox.fails(BOTH), "unmerged");
        sandbox.git(&["add", "docs"]);
        sandbox.ok(BOTH);
        assert_eq!(sandbox.git(&["show", "--no-patch", "--format=%P"]).split(' ').count(), parents);
        assert_eq!(sandbox.git(&["status", "--porcelain"]), "");
        sandbox.fresh_clone(&[]).ok(&["verify"]);
    }
}

#[test]
fn a_merge_whose_commit_is_taken_back_is_open_again() {
    let sandbox = stopped("merge");
    sandbox.git(&["checkout", "--ours", "docs"]);
    sandbox.git(&["add", "docs"]);
    let hook = sandbox.script(".git/hooks/pre-commit", &format!("echo Formatted. >> {OPEN}; git add docs"));
    sandbox.fails(BOTH);
    std::fs::remove_file(hook).unwrap();
    sandbox.ok(BOTH);
    assert_eq!(sandbox.git(&["rev-parse", "HEAD^2"]), sandbox.git(&["rev-parse", "side"]));
}

#[test]
fn settling_rival_chains_keeps_the_facts_of_both() {
    let sandbox = sealed();
    sandbox.git(&["switch", "--quiet", "--create", "side"]);
    sandbox.ok(&["implementation", "2", "done"]);
    sandbox.ok(&["deprecate", "2", "--basis", "Gone"]);
    sandbox.git(&["switch", "--quiet", "main"]);
    for (from, to) in [("night", "noon"), ("noon", "dawn"), ("dawn", "dusk")] {
        sandbox.edit(OPEN, from, to);
        sandbox.ok(&["errata", "2", "--reason", "Wrong time"]);
    }
    sandbox.git(&["merge", "--quiet", "--no-edit", "side"]);
    sandbox.ok(&["errata", "2", "--reason", "Merged"]);
    let clone = sandbox.fresh_clone(&[]);
    let record = clone.json(&["show", "2"]);
    assert_eq!([&record["status"], &record["implementation_status"]], ["deprecated", "done"]);
    clone.ok(&["verify"]);
}

#[test]
fn conflict_markers_are_never_sealed() {
    let sandbox = Sandbox::with_records();
    for path in [OLD, OPEN] {
        sandbox.edit(path, "Jobs pile up at night.", "<<<<<<< HEAD\nOurs.\n=======\nTheirs.\n>>>>>>> side");
    }
    sandbox.commit_all("Merge badly");
    for command in [ACCEPT, &["init"], &["attest", "1", "--basis", "Merged"]] {
        assert_has(&sandbox.fails(command), "conflict marker");
    }
    assert!(sandbox.receipts().is_empty());
}
