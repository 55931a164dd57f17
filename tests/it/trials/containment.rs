//! What a candidate cannot do, who must agree, and what is left afterwards. With and without a sandbox.

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::json;

use super::*;
use crate::learning::history::store;
use crate::sandbox::{assert_has, exits};
use crate::terminal::Terminal;

const MODES: [&str; 2] = ["hive: {sandbox: auto}", "hive: {sandbox: \"off\"}"];

#[test]
fn a_branch_that_escapes_its_worktree_is_quarantined() {
    for mode in MODES {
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
}

#[test]
fn commands_get_no_keys_and_either_a_sandbox_or_a_warning() {
    for mode in MODES {
        let sandbox = project("lint: env; cat /proc/net/dev; touch \"$HOME/touched\"; true\nmutants: 0");
        sandbox
            .configure(&format!("{mode}\nmodels:\n  far: {{kind: openai, model: m, key_env: OWN_SECRET}}"));
        branch(&sandbox, "correct", &[("double.sh", RIGHT)]);
        let mut command = sandbox.gavel(&arguments("--branch correct --json"));
        let output =
            exits(command.envs([("OWN_SECRET", "one"), ("OTHER_API_KEY", "two"), ("PLAIN", "three")]), 0);
        let logs = sandbox.ok(&["trials", "show", "r1", "correct", "--logs"]);
        assert!(
            logs.contains("PLAIN=three") && !logs.contains("OWN_SECRET") && !logs.contains("OTHER_API"),
            "{logs}"
        );
        let is_sandboxed = serde_json::from_slice::<Value>(&output.stdout).unwrap()["sandboxed"] == true;
        assert_eq!(String::from_utf8_lossy(&output.stderr).contains("not sandboxed"), !is_sandboxed);
        assert_eq!(sandbox.home.join("touched").exists(), !is_sandboxed);
        assert!(!is_sandboxed || (mode.contains("auto") && !logs.contains("eth0:")));
    }
}

#[test]
fn the_checkout_is_out_of_reach_or_else_watched() {
    for mode in MODES {
        let sandbox = project("mutants: 0");
        super::agents::hire(
            &sandbox,
            &format!("echo mine > '{}/report.sh'; fix", sandbox.root.display()),
            mode,
        );
        let result = sandbox.json(&arguments("-n 1"));
        let is_changed = sandbox.read("report.sh") == "mine\n";
        assert_eq!(is_changed, result["sandboxed"] == false);
        assert_eq!(is_changed, result["warnings"].to_string().contains("your checkout changed"));
    }
}

#[test]
fn nothing_is_left_after_a_cancel_an_interrupt_or_a_crash() {
    for mode in MODES {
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
    sandbox.configure(&format!("{agent}hive: {{trust_level: 2}}"));
    assert_has(&sandbox.json(&unasked)["warnings"].to_string(), "it may, unasked");
    assert_has(&sandbox.fails(&by_agent), "not confirmed");
    sandbox.configure(&format!("{agent}hive: {{trust_level: 3}}"));
    assert!(!sandbox.json(&unasked)["warnings"].to_string().contains("unasked"));
    assert_eq!(sandbox.json(&by_agent)["selected"], json!(["agent-1"]));
    sandbox.configure(&format!("{agent}hive: {{trust_level: 0}}"));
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
fn gavel_follows_no_link_that_sandboxed_code_left() {
    let sandbox = project("mutation: test -s \"$GAVEL_DIFF\"");
    let notes = sandbox.write(sandbox.home.join("notes/kept"), "mine");
    let planting =
        format!("for name in change.diff task.md; do ln -sf '{}' $TMPDIR/$name; done\n", notes.display());
    branch(&sandbox, "planting", &[("double.sh", &format!("{planting}{RIGHT}"))]);
    let result = trial(&sandbox, "--branch planting");
    assert_eq!(last_attempt(&result, "planting")["evidence"]["checks"]["mutation"], "passed");
    assert_eq!(sandbox.read(&notes), "mine");

    // With no sandbox, the code could delete the notes by itself.
    if result["sandboxed"] == true {
        let swapping = "cd .. && mv project $TMPDIR/moved && ln -s $HOME/notes project\n";
        branch(&sandbox, "swapping", &[("tests/run.sh", swapping)]);
        assert_eq!(trial(&sandbox, "--branch swapping")["selected"], json!([]));
        assert_eq!(sandbox.read(&notes), "mine");
    }
}

#[test]
fn a_trial_that_was_changed_in_the_store_is_neither_resumed_nor_rerun() {
    for change in [
        "UPDATE runs SET request = json_set(request, '$.branches[0]', ?)",
        "UPDATE trials SET body = json_set(body, '$.base', ?)",
        "UPDATE trials SET body = json_set(body, '$.candidates[0].written[0]', json_object('commit', ?))",
    ] {
        let sandbox = project("mutants: 0");
        sandbox.configure("hive: {sandbox: \"off\"}");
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
