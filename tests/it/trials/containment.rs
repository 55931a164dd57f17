//! What a candidate cannot do, who must agree, and what is left afterwards.

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::json;

use super::*;
use crate::learning::history::store;
use crate::sandbox::assert_has;
use crate::terminal::Terminal;

const UNSANDBOXED: &str = "hive: {sandbox: off}";

#[test]
fn a_branch_that_escapes_its_worktree_is_quarantined() {
    assert_escapes_are_quarantined(UNSANDBOXED);
}

pub fn assert_escapes_are_quarantined(mode: &str) {
    let sandbox = project("");
    sandbox.configure(mode);
    branch(&sandbox, "climbing", &[("double.sh", &format!("touch ../loot\n{RIGHT}"))]);
    branch(&sandbox, "meddling", &[("double.sh", &format!("echo gitdir: elsewhere > .git\n{RIGHT}"))]);
    sandbox.git(&["switch", "--quiet", "--create", "linking"]);
    sandbox.write("double.sh", RIGHT);
    std::os::unix::fs::symlink(&sandbox.home, sandbox.root.join("home")).unwrap();
    sandbox.commit_all("Link");
    sandbox.git(&["switch", "--quiet", "main"]);
    let result = trial(&sandbox, "--branch climbing --branch meddling --branch linking");
    assert_eq!(result["selected"], json!([]));
    for name in ["climbing", "meddling", "linking"] {
        assert_eq!(causes(&result, name, "fault"), ["breach"], "{name}");
        assert_eq!(candidate(&result, name)["score"], 0.0);
    }
}

#[test]
fn with_no_sandbox_the_checkout_is_watched() {
    let sandbox = project("mutants: 0");
    super::agents::hire(&sandbox, &format!("echo mine > '{}/report.sh'; fix", sandbox.root.display()), "");
    let result = sandbox.json(&arguments("-n 1"));
    assert_eq!(result["sandboxed"], false);
    assert_has(&result["warnings"].to_string(), "not sandboxed");
    assert_has(&result["warnings"].to_string(), "your checkout changed");
}

#[test]
fn nothing_is_left_after_a_cancel_an_interrupt_or_a_crash() {
    assert_nothing_is_left(UNSANDBOXED);
}

pub fn assert_nothing_is_left(mode: &str) {
    let sandbox = project("");
    sandbox.configure(mode);
    branch(&sandbox, "hanging", &[("double.sh", "setsid sleep 601 &\nsleep 602\n")]);
    for (run, signal, state) in [
        ("r1", None, "cancelled"),
        ("r2", Some(Signal::SIGINT), "cancelled"),
        ("r3", Some(Signal::SIGKILL), "interrupted"),
    ] {
        let mut child = start(&sandbox, "--branch hanging");
        let is_hanging = || processes(&sandbox).iter().any(|line| line.starts_with("sleep 602"));
        assert!(eventually(|| is_hanging() || cfg!(not(target_os = "linux"))));
        assert!(eventually(|| sandbox.git(&["worktree", "list"]).lines().count() == 3));
        match signal {
            Some(signal) => kill(Pid::from_raw(child.id() as i32), signal).unwrap(),
            None => drop(sandbox.ok(&["runs", "cancel", run])),
        }
        assert!(!child.wait().unwrap().success());
        assert_clean(&sandbox);
        assert_eq!(sandbox.json(&["trials"])[0]["state"], state);
    }
}

#[test]
fn the_trust_level_says_what_needs_a_persons_word() {
    let sandbox = project("mutants: 0");
    branch(&sandbox, "correct", &[("double.sh", RIGHT)]);
    let unasked = ["trial", GOAL, "--branch", "correct"];
    assert_has(&sandbox.fails(&unasked), "add --yes");
    assert_eq!(sandbox.json(&["trials", "show", "r1", "--logs"]), json!([]));
    Terminal::open(&sandbox, &unasked).sees("run the project's checks").press("n\r").sees("not confirmed");
    Terminal::open(&sandbox, &["runs", "resume", "r1"])
        .sees("Allow it? [y/N]")
        .press("y\r")
        .sees("Selected: correct");

    let agent = "models:\n  agent: {kind: command, run: [git, checkout, correct, --, double.sh]}\nroles: {worker: agent}\n";
    let by_agent = ["trial", GOAL, "-n", "1"];
    sandbox.configure_unsandboxed(&format!("{agent}hive: {{trust_level: 2}}"));
    assert_has(&sandbox.json(&unasked)["warnings"].to_string(), "it may, unasked");
    assert_has(&sandbox.fails(&by_agent), "not confirmed");
    sandbox.configure_unsandboxed(&format!("{agent}hive: {{trust_level: 3}}"));
    assert!(!sandbox.json(&unasked)["warnings"].to_string().contains("unasked"));
    assert_eq!(sandbox.json(&by_agent)["selected"], json!(["agent-1"]));
    sandbox.configure_unsandboxed(&format!("{agent}hive: {{trust_level: 0}}"));
    let mut terminal = Terminal::open(&sandbox, &by_agent);
    terminal
        .sees("start your agent")
        .press("y\r")
        .sees("keep a winner as a new branch")
        .press("n\r")
        .sees("has no branch");
    sandbox.configure("hive: {trust_level: 4}");
    assert_has(&sandbox.fails(&unasked), "0, 1, 2 or 3");
}

#[test]
fn gavel_follows_no_link_that_code_left() {
    let sandbox = project("mutation: test -s \"$GAVEL_DIFF\"");
    let notes = sandbox.write(sandbox.home.join("notes/kept"), "mine");
    let planting =
        format!("for name in change.diff task.md; do ln -sf '{}' $TMPDIR/$name; done\n", notes.display());
    branch(&sandbox, "planting", &[("double.sh", &format!("{planting}{RIGHT}"))]);
    let result = trial(&sandbox, "--branch planting");
    assert_eq!(last_attempt(&result, "planting")["evidence"]["checks"]["mutation"], "passed");
    assert_eq!(sandbox.read(&notes), "mine");
}

#[test]
fn a_trial_that_was_changed_in_the_store_is_neither_resumed_nor_rerun() {
    for change in [
        "UPDATE runs SET request = json_set(request, '$.branches[0]', ?)",
        "UPDATE trials SET body = json_set(body, '$.base', ?)",
        "UPDATE trials SET body = json_set(body, '$.candidates[0].written[0]', json_object('commit', ?))",
    ] {
        let sandbox = project("mutants: 0");
        branch(&sandbox, "correct", &[("double.sh", RIGHT)]);
        branch(&sandbox, "unread", &[("double.sh", "touch $HOME/ran\n")]);
        sandbox.fails(&["trial", GOAL, "--branch", "correct"]);
        store(&sandbox).execute(change, [sandbox.git(&["rev-parse", "unread"])]).unwrap();
        for command in [["episodes", "rerun"], ["runs", "resume"]] {
            assert_has(&sandbox.fails(&[&command[..], &["r1", "--yes"]].concat()), "as you left it");
        }
        assert!(!sandbox.home.join("ran").exists());
    }
}
