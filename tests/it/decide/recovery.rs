//! Undoing and reverting lose nothing that someone else wrote, and what gavel reports agrees with git.

use std::os::unix::process::CommandExt;

use super::{ACCEPT, sealed};
use crate::records::{OLD, OPEN, nygard};
use crate::sandbox::{GAVEL, Sandbox, assert_has, eventually};

const HOOK: &str = ".git/hooks/pre-commit";

/// Kills gavel and its git while the hook runs.
fn interrupt(sandbox: &Sandbox, args: &[&str]) {
    let hook = sandbox.script(HOOK, "kill -9 0");
    assert!(!sandbox.gavel(args).process_group(0).output().unwrap().status.success());
    std::fs::remove_file(hook).unwrap();
    let lock = std::fs::File::open(sandbox.root.join(".git/gavel/records.lock")).unwrap();
    assert!(eventually(|| lock.try_lock().is_ok()));
    lock.unlock().unwrap();
}

/// The contents of the copies that a message names.
fn copies(message: &str) -> Vec<Vec<u8>> {
    let paths = message.split_whitespace().filter(|word| word.contains("/replaced-"));
    paths.map(|path| std::fs::read(path.trim_end_matches('.')).unwrap()).collect()
}

#[test]
fn edits_to_a_renamed_record_go_back_with_it() {
    let sandbox = Sandbox::with_records();
    interrupt(&sandbox, &["renumber", "2", "--to", "5"]);
    sandbox.edit("docs/adr/0005-use-a-queue.md", "cost to run", "small cost");
    sandbox.ok(&["list"]);
    assert_eq!(sandbox.read(OPEN), nygard(2, "Use a queue", "Proposed").replace("cost to run", "small cost"));
    assert_eq!(sandbox.git(&["status", "--porcelain"]), format!(" M {OPEN}"));
}

#[test]
fn another_branchs_text_is_left_alone_even_if_it_is_what_gavel_wrote() {
    let sandbox = sealed();
    sandbox.git(&["switch", "--quiet", "--create", "other"]);
    sandbox.ok(&["deprecate", "2", "--basis", "Gone there"]);
    sandbox.git(&["switch", "--quiet", "main"]);
    interrupt(&sandbox, &["deprecate", "2", "--basis", "Gone here"]);
    sandbox.git(&["switch", "--quiet", "--force", "other"]);
    sandbox.ok(&["verify"]);
    assert_eq!(sandbox.git(&["status", "--porcelain"]), "");
}

#[test]
fn an_edit_saved_during_a_failing_hook_stays_and_is_copied() {
    let sandbox = sealed();
    sandbox.script(HOOK, &format!("echo Later thoughts. >> {OPEN}; exit 1"));
    let message = sandbox.fails(&["deprecate", "2", "--basis", "Gone"]);
    assert_eq!(sandbox.read(OPEN), nygard(2, "Use a queue", "Accepted") + "Later thoughts.\n");
    assert_eq!(
        copies(&message),
        [(nygard(2, "Use a queue", "Deprecated") + "Later thoughts.\n").into_bytes()]
    );
}

#[test]
fn bytes_that_do_not_decode_are_left_alone() {
    let sandbox = Sandbox::with_records();
    sandbox.script(HOOK, &format!("printf 'mine\\0' >> {OPEN}; exit 1"));
    assert_has(&sandbox.fails(ACCEPT), OPEN);
    assert!(sandbox.read(OPEN).ends_with("mine\0"));
}

#[test]
fn revert_restores_the_staged_copy_and_keeps_both_texts() {
    let sandbox = sealed();
    sandbox.edit(OPEN, "at night", "at noon");
    let staged = sandbox.read(OPEN).into_bytes();
    sandbox.git(&["add", OPEN]);
    sandbox.write(OPEN, b"not\0text");
    assert_eq!(copies(&sandbox.ok(&["revert", "2"])), [b"not\0text".to_vec(), staged.clone()]);
    assert_eq!(sandbox.git(&["status", "--porcelain"]), "");

    sandbox.write(OPEN, &staged);
    sandbox.git(&["add", OPEN]);
    sandbox.edit(OPEN, "at noon", "at night");
    sandbox.git(&["rm", "--quiet", OLD]);
    sandbox.ok(&["revert", "2"]);
    sandbox.ok(&["revert", "1"]);
    assert_eq!(sandbox.git(&["status", "--porcelain"]), "");
}

#[test]
fn the_branch_that_a_hook_switched_to_is_the_one_reported() {
    for mode in ["commit", "branch"] {
        let sandbox = Sandbox::with_records();
        sandbox.settle(&format!("publish: {{mode: {mode}}}"));
        sandbox.script(HOOK, "git checkout -qb feature");
        assert_has(&sandbox.ok(ACCEPT), "Committed on feature.");
        assert_eq!(sandbox.git(&["branch"]), "* feature\n  main");
        assert_eq!(sandbox.git(&["status", "--porcelain"]), "");
    }
}

#[test]
fn a_hook_that_leaves_the_branch_after_the_commit_leaves_a_clean_checkout() {
    let sandbox = Sandbox::with_records();
    sandbox.git(&["branch", "other"]);
    sandbox.settle("");
    sandbox.script(".git/hooks/post-commit", "git checkout -q other");
    assert_has(&sandbox.ok(ACCEPT), "Committed on main.");
    assert_eq!(sandbox.git(&["status", "--porcelain"]), "");
}

#[test]
fn a_hook_regenerates_an_index_with_the_decision_in_it() {
    let sandbox = Sandbox::with_records();
    sandbox.script(HOOK, &format!("'{GAVEL}' export toc > docs/adr/README.md; git add docs/adr/README.md"));
    sandbox.ok(ACCEPT);
    assert_eq!(sandbox.git(&["show", "HEAD:docs/adr/README.md"]).matches("| Accepted |").count(), 2);
    assert_eq!(sandbox.git(&["status", "--porcelain"]), "");
}

#[test]
fn a_decision_on_a_detached_head_gets_a_branch_and_a_failed_one_gets_none() {
    let sandbox = Sandbox::with_records();
    sandbox.git(&["switch", "--quiet", "--detach"]);
    let hook = sandbox.script(HOOK, "exit 1");
    sandbox.fails(ACCEPT);
    assert_eq!(sandbox.git(&["branch", "--show-current"]), "");
    std::fs::remove_file(hook).unwrap();
    sandbox.ok(ACCEPT);
    assert_eq!(sandbox.git(&["branch", "--show-current"]), "gavel/0002-use-a-queue");
}

#[test]
fn a_new_record_that_the_store_cannot_commit_leaves_no_file() {
    let sandbox = sealed();
    let store = rusqlite::Connection::open(sandbox.root.join(".git/gavel/store.db")).unwrap();
    // A deferred constraint fails the transaction at its very end, after the file is written.
    let failing = "CREATE TABLE parent (id INTEGER PRIMARY KEY);
        CREATE TABLE child (id REFERENCES parent DEFERRABLE INITIALLY DEFERRED);
        CREATE TRIGGER failing AFTER INSERT ON events BEGIN INSERT INTO child VALUES (1); END";
    store.execute_batch(failing).unwrap();
    sandbox.fails(&["new", "Use streams"]);
    assert_eq!(sandbox.git(&["status", "--porcelain"]), "");
}
