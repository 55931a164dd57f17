use std::os::unix::process::ExitStatusExt;

use super::{ACCEPT, events};
use crate::records::{OLD, OPEN, nygard};
use crate::sandbox::{Sandbox, assert_has, eventually};

/// Accepting record 2 changes two records and writes two receipts. The user has work of their own.
fn superseding(settings: &str) -> Sandbox {
    let sandbox = Sandbox::with_records();
    sandbox.edit(OPEN, "Proposed", "Proposed\n\nSupersedes ADR-1");
    sandbox.settle(settings);
    sandbox.write("staged.txt", "one");
    sandbox.git(&["add", "staged.txt"]);
    sandbox.write("staged.txt", "two");
    sandbox
}

/// After the next start, it has all happened or none of it has. Says which.
fn assert_consistent(sandbox: &Sandbox, commits: bool) -> bool {
    let statuses = [sandbox.status_of("1"), sandbox.status_of("2")];
    let has_happened = statuses == ["superseded", "accepted"];
    assert!(has_happened || statuses == ["accepted", "proposed"], "{statuses:?}");
    assert_eq!(sandbox.receipts().len(), if has_happened { 2 } else { 0 });
    assert_eq!(
        sandbox.git(&["rev-list", "--all", "--count"]),
        if has_happened && commits { "3" } else { "2" }
    );
    if commits || !has_happened {
        assert_eq!(sandbox.git(&["status", "--porcelain"]), "AM staged.txt");
    }
    if !has_happened {
        assert_eq!(
            (sandbox.read(OLD), sandbox.git(&["branch"])),
            (nygard(1, "Use cron", "Accepted"), "* main".into())
        );
    }
    sandbox.ok(&["verify"]);
    has_happened
}

fn logged(sandbox: &Sandbox, kind: &str) -> i64 {
    let store = rusqlite::Connection::open(sandbox.root.join(".git/gavel/store.db")).unwrap();
    store.query_row("SELECT count(*) FROM events WHERE kind = ?", [kind], |row| row.get(0)).unwrap()
}

#[cfg(debug_assertions)]
#[test]
fn a_kill_at_any_step_is_finished_or_undone_and_a_repeat_makes_no_second_event() {
    for mode in ["commit", "branch", "none"] {
        let mut outcomes = Vec::new();
        for step in 0.. {
            let sandbox = superseding(&format!("publish: {{mode: {mode}}}"));
            if sandbox.gavel(ACCEPT).env("GAVEL_KILL_AT", step.to_string()).output().unwrap().status.signal()
                != Some(9)
            {
                break;
            }
            let has_happened = assert_consistent(&sandbox, mode != "none");
            assert_eq!(sandbox.gavel(ACCEPT).output().unwrap().status.success(), !has_happened);
            assert_eq!(
                (sandbox.receipts().len(), logged(&sandbox, "record.accepted")),
                (2, 1),
                "{mode}, step {step}"
            );
            outcomes.push(has_happened);
        }
        assert!(
            outcomes.len() >= 7 && outcomes.is_sorted() && !outcomes[0] && outcomes[outcomes.len() - 1],
            "{mode}: {outcomes:?}"
        );
    }
}

#[cfg(debug_assertions)]
#[test]
fn a_kill_while_undoing_is_undone_by_the_next_start() {
    let sandbox = superseding("");
    sandbox.gavel(ACCEPT).env("GAVEL_KILL_AT", "4").output().unwrap();
    for step in ["0", "2", "3"] {
        assert_eq!(
            sandbox.gavel(&["list"]).env("GAVEL_KILL_AT", step).output().unwrap().status.signal(),
            Some(9)
        );
    }
    assert!(!assert_consistent(&sandbox, true));
}

#[test]
fn while_git_works_the_record_is_pending_and_a_git_that_outlives_gavel_is_waited_for() {
    let sandbox = superseding("");
    let (entered, go) = (sandbox.home.join("entered"), sandbox.home.join("go"));
    sandbox.script(
        ".git/hooks/pre-commit",
        "touch ~/entered; until [ -e ~/go ] || [ ! -e ~ ]; do sleep 0.02; done",
    );
    let mut accepting = sandbox.gavel(ACCEPT).spawn().unwrap();
    assert!(eventually(|| entered.exists()));
    assert_eq!(
        (sandbox.status_of("2"), sandbox.numbers(&["list", "--view", "accepted"])),
        ("pending-publish".into(), vec![])
    );

    accepting.kill().and_then(|()| accepting.wait()).unwrap();
    assert_eq!(sandbox.status_of("2"), "pending-publish");
    sandbox.write(go, "");
    assert!(eventually(|| sandbox.status_of("2") != "pending-publish"));
    assert!(assert_consistent(&sandbox, true));
}

#[test]
fn a_kill_of_git_too_leaves_no_lock_behind() {
    use std::os::unix::process::CommandExt;
    let sandbox = superseding("");
    let hook = sandbox.script(".git/hooks/commit-msg", "kill -9 0");
    assert_eq!(sandbox.gavel(ACCEPT).process_group(0).output().unwrap().status.signal(), Some(9));
    assert!(eventually(|| sandbox.status_of("2") != "pending-publish") && !assert_consistent(&sandbox, true));
    std::fs::remove_file(hook).unwrap();
    sandbox.ok(ACCEPT);
}

#[test]
fn a_failed_step_rolls_back_with_gits_own_words() {
    let obstacles = [
        (".git/hooks/pre-commit", "echo 'no commits on Fridays' >&2; exit 1", "no commits on Fridays"),
        (".git/index.lock", "", "index.lock"),
        (".git/rebase-merge/head-name", "", "A rebase is in progress"),
        // A file in the place of a folder fails a write, as a full disk does.
        (".git/gavel/commit", "", "Cannot create"),
    ];
    for (path, content, words) in obstacles {
        let sandbox = superseding("publish: {mode: branch}");
        let obstacle = sandbox.script(path, content);
        assert_has(&sandbox.fails(ACCEPT), words);
        std::fs::remove_file(&obstacle).unwrap();
        let _ = std::fs::remove_dir(sandbox.root.join(".git/rebase-merge"));
        assert!(!assert_consistent(&sandbox, true), "{path}");
    }
}

#[test]
fn a_merge_in_progress_is_not_concluded() {
    let sandbox = Sandbox::with_records();
    sandbox.git(&["switch", "--quiet", "--create", "side"]);
    sandbox.settle("");
    sandbox.git(&["switch", "--quiet", "main"]);
    sandbox.git(&["merge", "--quiet", "--no-ff", "--no-commit", "side"]);
    assert_has(&sandbox.fails(ACCEPT), "during a merge");
    assert!(sandbox.root.join(".git/MERGE_HEAD").exists() && sandbox.status_of("2") == "proposed");
}

#[test]
fn a_formatting_hook_leaves_no_broken_seal() {
    for staging in ["git add docs", ""] {
        let sandbox = Sandbox::with_records();
        sandbox.script(
            ".git/hooks/pre-commit",
            &format!("sed 's/pile up/PILE UP/' {OPEN} > ~/formatted; cat ~/formatted > {OPEN}; {staging}"),
        );
        assert_has(&sandbox.fails(ACCEPT), "A git hook rewrote a file");
        assert_eq!(sandbox.read(OPEN), nygard(2, "Use a queue", "Proposed").replace("pile up", "PILE UP"));
        assert_eq!(
            (sandbox.git(&["rev-list", "--count", "HEAD"]).as_str(), sandbox.receipts().len()),
            ("1", 0)
        );
        sandbox.ok(ACCEPT);
        assert_eq!(events(&sandbox.fresh_clone(&[]), "2"), ["accepted"]);
        sandbox.fresh_clone(&[]).ok(&["verify"]);
    }
}

#[test]
fn the_first_commit_of_a_repository_can_be_a_decision() {
    let sandbox = Sandbox::new();
    sandbox.write("docs/adr/0002-a [b]*.md", nygard(2, "Use a queue", "Proposed"));
    sandbox.write("docs/adr/0002-a b.txt", "not gavel's");
    sandbox.ok(ACCEPT);
    assert_eq!(sandbox.git(&["status", "--porcelain"]), "?? \"docs/adr/0002-a b.txt\"");
}
