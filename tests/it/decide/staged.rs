//! `verify --staged` as the pre-commit hook.

use super::verify::receipt_of;
use super::{ACCEPT, sealed};
use crate::records::{OLD, OPEN};
use crate::sandbox::{GAVEL, Sandbox, exits};

const STAGED: &[&str] = &["verify", "--staged"];

fn hooked(sandbox: Sandbox) -> Sandbox {
    sandbox.script(".git/hooks/pre-commit", &format!("exec '{GAVEL}' verify --staged"));
    sandbox
}

#[track_caller]
fn is_refused(sandbox: &Sandbox, flags: &[&str]) {
    exits(sandbox.command("git", &["commit", "--message", "Meddle"]).args(flags), 1);
}

#[test]
fn the_hook_judges_the_commit_and_not_the_working_tree() {
    let sandbox = hooked(Sandbox::with_records());
    sandbox.ok(&["init"]);
    sandbox.ok(ACCEPT);
    let original = sandbox.read(OPEN);
    sandbox.edit(OPEN, "a cost", "no cost");
    is_refused(&sandbox, &["--all"]);
    is_refused(&sandbox, &["--only", OPEN]);
    sandbox.git(&["commit", "--allow-empty", "--message", "Something else"]);

    sandbox.git(&["add", OPEN]);
    sandbox.write(OPEN, original);
    assert_eq!(sandbox.findings(STAGED), ["changed"]);
    // gavel's own commit holds none of what is staged.
    sandbox.ok(&["implementation", "1", "done"]);
    is_refused(&sandbox, &[]);

    sandbox.git(&["reset", "--quiet", "--hard"]);
    sandbox.git(&["rm", "--quiet", "--cached", OPEN, &receipt_of(&sandbox, "accepted")]);
    assert_eq!(sandbox.findings(STAGED), ["receipt-removed"]);
}

#[test]
fn what_head_already_has_stops_no_commit() {
    let sandbox = sealed();
    sandbox.edit(OPEN, "a cost", "no cost");
    sandbox.edit(OLD, "a cost", "no cost");
    sandbox.commit_all("Before the hook");
    let sandbox = hooked(sandbox);
    sandbox.ok(&["errata", "2", "--reason", "It is free"]);

    sandbox.edit(OLD, "no cost", "a profit");
    is_refused(&sandbox, &["--all"]);
    sandbox.ok(&["errata", "1", "--reason", "It pays"]);
    sandbox.ok(&["verify"]);

    sandbox.write(".gavel/signers", "");
    sandbox.settle("decide: {allowed_signers: .gavel/signers}");
    assert_eq!(sandbox.findings(&["verify"]), ["unsigned", "unsigned"]);
}

#[test]
fn a_merge_answers_for_what_it_drops_and_not_for_what_it_brings() {
    let sandbox = sealed();
    sandbox.git(&["switch", "--quiet", "--create", "side"]);
    sandbox.ok(&["implementation", "2", "done"]);
    sandbox.edit(OLD, "a cost", "no cost");
    sandbox.commit_all("Before the hook");
    sandbox.git(&["switch", "--quiet", "main"]);
    sandbox.git(&["merge", "--no-ff", "--no-commit", "side"]);
    sandbox.ok(STAGED);
    sandbox.git(&["merge", "--abort"]);
    sandbox.git(&["merge", "--no-ff", "--no-commit", "--strategy=ours", "side"]);
    assert_eq!(sandbox.findings(STAGED), ["receipt-removed"]);
}

#[test]
fn errata_concludes_a_merge_of_rival_corrections() {
    let sandbox = with_rival_corrections();
    sandbox.git(&["merge", "--no-commit", "-X", "ours", "side"]);
    assert_eq!(sandbox.findings(STAGED), ["conflict"]);
    sandbox.ok(&["errata", "2", "--reason", "Dawn stands"]);
    sandbox.git(&["merge-base", "--is-ancestor", "side", "main"]);
    sandbox.ok(&["verify"]);
}

#[test]
fn rival_corrections_can_be_squashed_and_then_settled() {
    let sandbox = with_rival_corrections();
    sandbox.git(&["merge", "--squash", "-X", "ours", "side"]);
    sandbox.commit_all("Squash");
    assert_eq!(sandbox.findings(&["verify"]), ["conflict"]);
    sandbox.ok(&["errata", "2", "--reason", "Dawn stands"]);
    sandbox.ok(&["verify"]);
}

fn with_rival_corrections() -> Sandbox {
    let sandbox = hooked(sealed());
    sandbox.git(&["branch", "side"]);
    for (branch, time) in [("side", "at noon"), ("main", "at dawn")] {
        sandbox.git(&["switch", "--quiet", branch]);
        sandbox.edit(OPEN, "at night", time);
        sandbox.ok(&["errata", "2", "--reason", "Wrong time"]);
    }
    sandbox
}
