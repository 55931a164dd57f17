use std::os::unix::fs::symlink;

use super::{calls, install};
use crate::records::OLD;
use crate::sandbox::{Sandbox, assert_has, exits, printed};

const CHECKS: [&str; 2] = ["verify --staged", "check --staged --quiet --message-file .git/COMMIT_EDITMSG"];
const THEIRS: &str = "echo theirs >> \"$HOME/calls\"";

fn adopted() -> Sandbox {
    let sandbox = Sandbox::with_records();
    sandbox.ok(&["init"]);
    install(&sandbox);
    sandbox
}

fn commit(sandbox: &Sandbox) -> Vec<String> {
    sandbox.git(&["commit", "--quiet", "--allow-empty", "--message", "Work"]);
    calls(sandbox)
}

#[test]
fn the_hooks_stop_a_change_to_a_sealed_record_in_every_worktree_that_has_gavel() {
    let sandbox = adopted();
    let other = sandbox.home.join("other");
    sandbox.git(&["worktree", "add", "--quiet", other.to_str().unwrap()]);
    exits(sandbox.gavel(&["init", "--hook"]).current_dir(&other), 0);
    assert_eq!(commit(&sandbox), CHECKS);
    sandbox.ok(&["accept", "2", "--basis", "Load test"]);

    sandbox.write(other.join(OLD), sandbox.read(OLD) + "More.\n");
    let mut commit_there = sandbox.command("git", &["commit", "--all", "--message", "Edit"]);
    assert_has(&printed(&exits(commit_there.current_dir(&other), 1)), "changed");

    calls(&sandbox);
    sandbox.git(&["switch", "--quiet", "--orphan", "pages"]);
    assert!(commit(&sandbox).is_empty());
}

#[test]
fn the_hooks_stop_a_breach_of_a_rule_unless_the_message_waives_it() {
    let sandbox = adopted();
    sandbox.ok(&["init", "--hook"]);
    super::forbid_sleep(&sandbox);
    sandbox.write("jobs/run.sh", "sleep 60\n");
    sandbox.git(&["add", "--all"]);
    let stopped = exits(&mut sandbox.command("git", &["commit", "--message", "Wait"]), 1);
    assert_has(&printed(&stopped), "jobs/run.sh:1");
    sandbox.git(&["commit", "--message", "Wait\n\nGavel-Waive: ADR-0001 It runs once"]);
}

#[test]
fn a_shell_hook_keeps_running_and_can_still_fail() {
    let sandbox = adopted();
    sandbox.git(&["config", "core.hooksPath", "tools/hooks"]);
    sandbox.script("tools/hooks/pre-commit", &format!("{THEIRS}\nexec test ! -e broken"));
    sandbox.ok(&["init", "--hook"]);
    assert_eq!(commit(&sandbox), [CHECKS[0], "theirs", CHECKS[1]]);
    sandbox.write("broken", "");
    exits(&mut sandbox.command("git", &["commit", "--allow-empty", "--message", "Work"]), 1);
}

#[test]
fn a_linked_hook_runs_first_and_one_that_was_off_stays_off() {
    let sandbox = adopted();
    let script = sandbox.script("tools/check", THEIRS);
    sandbox.write(".git/hooks/commit-msg", "#!/bin/sh\nexit 1\n");
    symlink("../../tools/check", sandbox.root.join(".git/hooks/pre-commit")).unwrap();
    sandbox.ok(&["init", "--hook"]);
    assert_eq!(commit(&sandbox), ["theirs", CHECKS[0], CHECKS[1]]);
    assert_eq!(sandbox.read(script), format!("#!/bin/sh\n{THEIRS}\n"));
    assert_eq!(sandbox.read(".git/hooks/commit-msg.before-gavel"), "#!/bin/sh\nexit 1\n");
}

#[test]
fn with_husky_they_go_where_an_install_leaves_them() {
    let sandbox = adopted();
    sandbox.git(&["config", "core.hooksPath", ".husky/_"]);
    for hook in ["pre-commit", "commit-msg"] {
        sandbox.script(format!(".husky/_/{hook}"), &format!("sh -e .husky/{hook} \"$@\""));
    }
    sandbox.write(".husky/pre-commit", THEIRS);
    sandbox.ok(&["init", "--hook"]);
    assert_eq!(commit(&sandbox), [CHECKS[0], "theirs", CHECKS[1]]);
    assert!(!sandbox.read(".husky/_/pre-commit").contains("gavel"));
    std::fs::remove_dir_all(sandbox.root.join(".husky/_")).unwrap();
    assert_has(&sandbox.ok(&["init", "--hook"]), "husky is not installed here");
}

#[test]
fn before_husky_is_installed_gits_own_hooks_run_the_checks() {
    let sandbox = adopted();
    sandbox.write(".husky/pre-commit", THEIRS);
    sandbox.ok(&["init", "--hook"]);
    assert_eq!(commit(&sandbox), CHECKS);
    assert_has(&sandbox.read(".husky/pre-commit"), "gavel verify --staged");
    assert_has(&sandbox.ok(&["init", "--hook"]), "in place");
}

#[test]
fn hooks_that_other_repositories_share_are_left_alone() {
    let sandbox = adopted();
    for folder in ["~/hooks", "../hooks", "/dev/null"] {
        sandbox.git(&["config", "core.hooksPath", folder]);
        assert_has(&sandbox.fails(&["init", "--hook", "--agents"]), "outside this repository");
    }
    assert!(!sandbox.home.join("hooks").exists());
    assert!(sandbox.root.join("AGENTS.md").exists());
}

const CONFIG: &str =
    "# Ours.\nrepos:\n  - repo: meta\n    hooks:\n      - id: identity # Loud.\n\nfail_fast: true\n";

#[test]
fn the_pre_commit_framework_gains_two_hooks_and_loses_nothing() {
    let sandbox = adopted();
    sandbox.write(".pre-commit-config.yaml", CONFIG);
    for _ in 0..2 {
        let said = sandbox.ok(&["init", "--hook"]);
        assert!(said.contains("do not all run in this clone") && !said.contains("in place"), "{said}");
    }
    let config = sandbox.read(".pre-commit-config.yaml");
    let (above, below) = CONFIG.split_once("\nfail_fast").unwrap();
    assert!(config.starts_with(&format!("{above}  - repo: local\n")) && config.ends_with(below), "{config}");
    assert!(!sandbox.root.join(".git/hooks/pre-commit").exists());
    for hook in ["pre-commit", "pre-merge-commit", "commit-msg"] {
        sandbox.script(format!(".git/hooks/{hook}"), "exec pre-commit hook-impl");
    }
    assert_has(&sandbox.ok(&["init", "--hook", "pre-commit"]), "in place");
}

#[test]
#[ignore = "needs pre-commit"]
fn the_pre_commit_framework_takes_the_manifest_and_runs_the_hooks() {
    let sandbox = adopted();
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/.pre-commit-hooks.yaml");
    exits(&mut sandbox.command("pre-commit", &["validate-manifest", manifest]), 0);
    sandbox.ok(&["init", "--hook", "pre-commit"]);
    exits(&mut sandbox.command("pre-commit", &["install", "-t", "pre-commit", "-t", "commit-msg"]), 0);
    sandbox.git(&["add", "--all"]);
    assert_eq!(commit(&sandbox), CHECKS);
}

#[test]
fn the_doctor_misses_the_hooks_until_they_are_added() {
    let sandbox = adopted();
    assert_has(&sandbox.ok(&["doctor"]), "init --hook");
    sandbox.ok(&["init", "--hook"]);
    assert!(!sandbox.ok(&["doctor"]).contains("--hook"));
}
