//! Settling a lost receipt.

use super::verify::{forge, receipt_of};
use super::{events, sealed};
use crate::records::{OLD, OPEN};
use crate::sandbox::{GAVEL, Sandbox, assert_has, exits};
use crate::terminal::{ENTER, Terminal};

const WRITE_OFF: &[&str] = &["errata", "--lost", "--reason", "Removed in a clean-up"];

/// Both records were deleted, with their receipts.
fn emptied() -> Sandbox {
    let sandbox = sealed();
    sandbox.git(&["rm", "--quiet", "-r", OLD, OPEN, ".gavel/receipts"]);
    sandbox.commit_all("Clean up");
    sandbox
}

#[test]
fn the_loss_of_a_whole_record_is_written_off_on_the_record() {
    let sandbox = emptied();
    sandbox.script(".git/hooks/pre-commit", &format!("exec '{GAVEL}' verify --staged"));
    sandbox.fails(&[WRITE_OFF, &["7"]].concat());
    sandbox.ok(&[WRITE_OFF, &["2"]].concat());
    assert_eq!(sandbox.findings(&["verify"]), ["receipt-removed"]);
    let row = &sandbox.json(&["audit"])[0];
    assert_eq!(row["event"], "written-off");
    assert_eq!(row["path"], OPEN);
    assert_eq!(row["basis"], "Removed in a clean-up");
    assert_eq!(row["lost"][0]["event"], "accepted");

    sandbox.ok(&[WRITE_OFF, &[OLD]].concat());
    sandbox.fails(WRITE_OFF);
    let clone = sandbox.fresh_clone(&[]);
    clone.ok(&["verify"]);
    // A write-off is for ever too.
    clone.git(&["revert", "--no-edit", "HEAD"]);
    assert_eq!(clone.findings(&["verify"]), ["receipt-removed", "receipt-removed"]);
}

#[test]
fn a_chain_goes_on_after_a_loss_is_written_off() {
    let sandbox = sealed();
    sandbox.ok(&["implementation", "2", "done"]);
    sandbox.git(&["rm", "--quiet", &receipt_of(&sandbox, "accepted")]);
    assert_has(&sandbox.fails(WRITE_OFF), "git checkout HEAD");
    forge(&sandbox, &receipt_of(&sandbox, "imported"), |receipt| receipt["title"] = "Other".into());
    sandbox.commit_all("Clean up");
    assert_eq!(sandbox.findings(&["verify"]), ["receipt-missing", "receipt-removed", "receipt-rewritten"]);
    sandbox.ok(WRITE_OFF);
    sandbox.ok(&["deprecate", "2", "--basis", "Shut down"]);
    sandbox.ok(&["verify"]);
    let mut events = events(&sandbox, "2");
    events.sort();
    assert_eq!(events, ["deprecated", "implementation", "written-off"]);

    // It excuses that loss alone.
    forge(&sandbox, &receipt_of(&sandbox, "imported"), |receipt| receipt["title"] = "A third".into());
    assert_eq!(sandbox.findings(&["verify"]), ["receipt-rewritten"]);
}

#[test]
fn a_write_off_follows_the_rules_of_a_decision() {
    let sandbox = emptied();
    sandbox.settle("decide: {deciders: [someone-else]}");
    assert_has(&sandbox.fails(WRITE_OFF), "deciders");
    sandbox.settle("");
    sandbox.ok(WRITE_OFF);

    let key = sandbox.home.join("key").display().to_string();
    exits(&mut sandbox.command("ssh-keygen", &["-q", "-t", "ed25519", "-N", "", "-f", &key]), 0);
    sandbox.write(".gavel/signers", format!("sample@example.com {}", sandbox.read(format!("{key}.pub"))));
    sandbox.settle("decide: {allowed_signers: .gavel/signers}");
    assert_eq!(sandbox.findings(&["verify"]), ["receipt-removed", "receipt-removed"]);
    assert_has(&sandbox.fails(WRITE_OFF), "no signing key");
    sandbox.configure("signing_key: ~/key");
    sandbox.ok(WRITE_OFF);
    sandbox.ok(&["verify", "--base", "HEAD~"]);
}

#[test]
fn the_workbench_writes_off_what_it_showed() {
    let sandbox = sealed();
    sandbox.git(&["revert", "--no-edit", "HEAD"]);
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("0002 Use a queue").press("5W").sees("Write off 1 lost receipt");
    terminal.press("Accepted too soon").press(ENTER).sees("Committed on main");
    assert_eq!(events(&sandbox, "2"), ["written-off"]);
    sandbox.ok(&["verify"]);
}
