//! `verify` against git's history, and where it cannot see.

use std::fs;

use super::verify::{forge, receipt_of};
use super::{ACCEPT, sealed};
use crate::records::{OLD, OPEN};
use crate::sandbox::{Sandbox, assert_has, exits, printed};

const DEPRECATE: &[&str] = &["deprecate", "2", "--basis", "Shut down"];

#[test]
fn a_receipt_that_an_ancestor_held_must_stay() {
    let sandbox = sealed();
    sandbox.ok(DEPRECATE);
    let receipt = receipt_of(&sandbox, "deprecated");
    sandbox.ok(&["verify"]);
    sandbox.git(&["revert", "--no-edit", "HEAD"]);
    assert_eq!(sandbox.findings(&["verify"]), ["receipt-removed"]);
    assert_has(&printed(&exits(&mut sandbox.gavel(&["audit", "2"]), 0)), "gavel verify");

    // Sealing it again hides nothing, here or in a clone. Nor does a replacement commit.
    sandbox.ok(&["implementation", "2", "done"]);
    assert_eq!(sandbox.findings(&["verify"]), ["receipt-removed"]);
    let clone = sandbox.fresh_clone(&[]);
    clone.git(&["replace", "--graft", "HEAD"]);
    assert_eq!(clone.findings(&["verify"]), ["receipt-removed"]);

    sandbox.git(&["reset", "--quiet", "--hard", "HEAD~"]);
    sandbox.git(&["checkout", "HEAD~", "--", &receipt, OPEN]);
    sandbox.ok(&["verify"]);
}

#[test]
fn a_rewritten_receipt_is_found_until_it_is_put_back() {
    let sandbox = sealed();
    forge(&sandbox, &receipt_of(&sandbox, "accepted"), |receipt| receipt["basis"] = "An order".into());
    sandbox.commit_all("Tidy");
    assert_eq!(sandbox.findings(&["verify"]), ["receipt-rewritten"]);
    sandbox.git(&["revert", "--no-edit", "HEAD"]);
    sandbox.ok(&["verify"]);

    let receipt = receipt_of(&sandbox, "accepted");
    sandbox.write(&receipt, sandbox.receipt(&receipt).to_string());
    sandbox.commit_all("Lay the JSON out anew");
    sandbox.ok(&["verify"]);
}

#[test]
fn a_merge_may_not_drop_one_sides_receipts() {
    let sandbox = sealed();
    sandbox.git(&["switch", "--quiet", "--create", "side"]);
    sandbox.ok(DEPRECATE);
    sandbox.ok(&["verify"]);
    sandbox.git(&["switch", "--quiet", "main"]);
    sandbox.ok(&["verify"]);
    sandbox.git(&["merge", "--quiet", "--no-edit", "--strategy=ours", "side"]);
    assert_eq!(sandbox.findings(&["verify"]), ["receipt-removed"]);
    assert_eq!(sandbox.fresh_clone(&[]).findings(&["verify"]), ["receipt-removed"]);
}

#[test]
fn rebasing_squashing_and_abandoning_commits_lose_no_receipt() {
    let sandbox = sealed();
    sandbox.git(&["switch", "--quiet", "--create", "side"]);
    sandbox.ok(DEPRECATE);
    sandbox.git(&["switch", "--quiet", "main"]);
    sandbox.ok(&["implementation", "1", "done"]);
    for step in [
        &["switch", "side"][..],
        &["rebase", "main"],
        &["switch", "main"],
        &["merge", "--squash", "side"],
        &["commit", "--message", "Squash"],
        &["branch", "-D", "side"],
    ] {
        sandbox.git(step);
        sandbox.ok(&["verify"]);
    }
    sandbox.git(&["reset", "--quiet", "--hard", "HEAD~"]);
    sandbox.git(&["update-ref", "-d", "ORIG_HEAD"]);
    sandbox.git(&["reflog", "expire", "--expire=now", "--all"]);
    sandbox.git(&["gc", "--quiet", "--prune=now"]);
    sandbox.ok(&["verify"]);
}

#[test]
fn neither_a_shallow_clone_nor_a_damaged_cache_passes_unsaid() {
    let sandbox = sealed();
    sandbox.git(&["rm", "--quiet", OPEN, &receipt_of(&sandbox, "accepted")]);
    sandbox.commit_all("Tidy");
    let clone = sandbox.fresh_clone(&["--depth=1"]);
    assert_has(&printed(&exits(&mut clone.gavel(&["verify"]), 0)), "git fetch --unshallow");
    clone.git(&["fetch", "--quiet", "--unshallow"]);
    assert_eq!(clone.findings(&["verify"]), ["receipt-removed"]);

    let found =
        exits(&mut clone.command("find", &[clone.home.to_str().unwrap(), "-name", "past-receipts"]), 0);
    let cache = printed(&found).trim().to_owned();
    let bytes = fs::read(&cache).unwrap();
    for length in [0, bytes.len() / 2] {
        fs::write(&cache, &bytes[..length]).unwrap();
        assert_eq!(clone.findings(&["verify"]), ["receipt-removed"]);
    }
}

#[test]
fn what_is_not_checked_out_is_neither_verified_nor_decided_again() {
    let sandbox = sealed();
    sandbox.git(&["sparse-checkout", "set", "docs"]);
    assert_eq!(sandbox.findings(&["verify"]), ["not-checked-out"]);
    for command in [DEPRECATE, &["attest", "2", "--basis", "Again"], &["init"], &["audit"]] {
        assert_has(&sandbox.fails(command), "git sparse-checkout add .gavel");
    }
    sandbox.ok(&["verify", "--staged"]);
    sandbox.git(&["sparse-checkout", "add", ".gavel"]);
    sandbox.ok(&["verify"]);

    sandbox.git(&["sparse-checkout", "disable"]);
    for path in [OLD, &receipt_of(&sandbox, "accepted")] {
        sandbox.git(&["update-index", "--skip-worktree", path]);
        fs::remove_file(sandbox.root.join(path)).unwrap();
        assert_eq!(sandbox.findings(&["verify"]), ["not-checked-out"]);
        sandbox.git(&["restore", "--ignore-skip-worktree-bits", path]);
        sandbox.ok(&["verify"]);
    }
}

#[test]
fn a_check_of_nothing_does_not_pass() {
    Sandbox::new().fails(&["verify"]);
    Sandbox::without_git().fails(&["verify", "--staged"]);
    let sandbox = Sandbox::with_records();
    sandbox.ok(ACCEPT);
    sandbox.fails(&["verify", "--confirm"]);
    sandbox.fails(&["verify", "--base", ""]);
}
