//! Trials, on a small shell project whose tests really run.

mod agents;
mod branches;
mod containment;
mod evidence;
mod expectations;
mod languages;
mod pane;
mod sandboxed;
mod streams;
mod trust;
mod worker;

use std::process::{Child, Stdio};

use serde_json::Value;

use crate::sandbox::{Sandbox, eventually, printed};

const GOAL: &str = "Make double work for negative numbers";
const BUGGY: &str = "read n\nif [ $n -lt 0 ]; then n=0; fi\necho $((n * 2))\n";
const RIGHT: &str = "read n\necho $((n * 2))\n";
const WRONG: &str = "read n\necho $((n * n))\n";
const TESTS: &str = "expect 1 0 0\nexpect 2 2 4\nexpect 3 5 10\nexpect 4 -3 -6\n";
const RUNNER: &str = r#"expect() { if [ "$(echo $2 | sh double.sh)" = "$3" ]; then echo "ok $1"; else echo "not ok $1"; fi; }
for file in tests/test_*.sh; do . ./$file; done
"#;

/// A trusted project in which one test of four fails. `checks` are more lines under `checks:`.
fn project(checks: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.configure_unsandboxed("");
    sandbox.write("double.sh", BUGGY);
    sandbox.write("report.sh", "echo 21 | sh double.sh\n");
    sandbox.write("tests/run.sh", RUNNER);
    sandbox.write("tests/test_double.sh", TESTS);
    let checks: String = checks.lines().map(|line| format!("  {line}\n")).collect();
    sandbox.write(".gavel/config.yaml", format!("checks:\n  test: sh tests/run.sh\n{checks}"));
    sandbox.commit_all("Start");
    sandbox.ok(&["trust", "--yes"]);
    sandbox
}

fn branch(sandbox: &Sandbox, name: &str, files: &[(&str, &str)]) {
    sandbox.git(&["switch", "--quiet", "--create", name]);
    files.iter().for_each(|(path, text)| drop(sandbox.write(path, text)));
    sandbox.commit_all(name);
    sandbox.git(&["switch", "--quiet", "main"]);
}

/// Runs a trial of [`GOAL`] to its end. `flags` are split at spaces.
#[track_caller]
fn trial(sandbox: &Sandbox, flags: &str) -> Value {
    let output = sandbox.gavel(&arguments(flags)).arg("--json").output().unwrap();
    let result: Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", printed(&output)));
    assert_eq!(output.status.code(), Some(i32::from(result["selected"] == Value::Array(Vec::new()))));
    assert_clean(sandbox);
    result
}

fn arguments(flags: &str) -> Vec<&str> {
    ["trial", GOAL, "--yes"].into_iter().chain(flags.split_whitespace()).collect()
}

fn start(sandbox: &Sandbox, flags: &str) -> Child {
    sandbox
        .gavel(&arguments(flags))
        .arg("--json")
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap()
}

fn finish(child: Child) -> Value {
    serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap()
}

#[track_caller]
fn candidate<'a>(trial: &'a Value, name: &str) -> &'a Value {
    trial["candidates"].as_array().unwrap().iter().find(|each| each["name"] == name).unwrap()
}

fn last_attempt<'a>(trial: &'a Value, name: &str) -> &'a Value {
    candidate(trial, name)["attempts"].as_array().unwrap().last().unwrap()
}

/// The causes of a candidate's findings of one severity.
fn causes<'a>(trial: &'a Value, name: &str, severity: &str) -> Vec<&'a str> {
    let findings = last_attempt(trial, name)["findings"].as_array().unwrap().iter();
    findings.filter(|each| each["severity"] == severity).map(|each| each["cause"].as_str().unwrap()).collect()
}

/// The command lines of the processes that have this sandbox's HOME.
fn processes(sandbox: &Sandbox) -> Vec<String> {
    let home = format!("HOME={}\0", sandbox.home.display());
    let read = |path: std::path::PathBuf| {
        String::from_utf8_lossy(&std::fs::read(path).unwrap_or_default()).into_owned()
    };
    let all = std::fs::read_dir("/proc").into_iter().flatten().flatten().map(|entry| entry.path());
    all.filter(|path| read(path.join("environ")).contains(&home))
        .map(|path| read(path.join("cmdline")).replace('\0', " "))
        .collect()
}

/// No worktree or process is left, and the checkout is as it was.
#[track_caller]
fn assert_clean(sandbox: &Sandbox) {
    assert!(eventually(|| processes(sandbox).is_empty()), "left running: {:?}", processes(sandbox));
    assert!(eventually(|| sandbox.git(&["worktree", "list"]).lines().count() == 1));
    let caches = sandbox.home.join(".cache/gavel").read_dir().into_iter().flatten().flatten();
    let left: Vec<_> = caches.flat_map(|cache| cache.path().join("trials").read_dir()).flatten().collect();
    assert!(left.is_empty(), "{left:?}");
    assert_eq!(sandbox.git(&["status", "--porcelain", "--branch"]), "## main");
}
