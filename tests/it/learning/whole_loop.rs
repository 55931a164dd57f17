//! Real trials on a small shell project, and what the Hive makes of them.

use serde_json::{Value, json};

use super::fields;
use super::history::store;
use crate::models::server::{Reply, Request, Server};
use crate::sandbox::{Sandbox, assert_has};
use crate::terminal::ENTER;

const INSTRUCTION: &str = "Check the result against every stated rule and existing test";
const CHECKLIST: &str = "Each changed behaviour has a test";

/// Its one test fails, and so does its lint, which objects to a FIXME. The branch `untidy` mends only the test.
fn project() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.configure_unsandboxed("");
    sandbox.write("double.sh", "echo $1 # FIXME\n");
    sandbox.write("tests/run.sh", "[ \"$(sh double.sh 3)\" = 6 ]\n");
    let checks = "checks:\n  test: sh tests/run.sh\n  lint: '! grep FIXME double.sh'\n  mutants: 0\n";
    sandbox.write(".gavel/config.yaml", checks);
    sandbox.commit_all("Start");
    sandbox.git(&["switch", "--quiet", "--create", "untidy"]);
    sandbox.write("double.sh", "echo $(($1 * 2)) # FIXME\n");
    sandbox.commit_all("Double");
    sandbox.git(&["switch", "--quiet", "main"]);
    sandbox.ok(&["trust", "--yes"]);
    sandbox
}

fn asks_for(request: &Request, field: &str) -> bool {
    request.schema()["properties"].get(field).is_some()
}

/// A worker that squares the number, unless it is told to check its work.
fn careless(request: &Request) -> Reply {
    let factor = if request.text().contains(INSTRUCTION) { "2" } else { "$1" };
    Reply::says(if asks_for(request, "action") {
        json!({ "action": "write", "path": "double.sh", "text": format!("echo $(($1 * {factor}))\n") })
    } else if asks_for(request, "tasks") {
        json!({ "tasks": [{ "area": "all", "task": "Do it", "after": [] }] })
    } else if asks_for(request, "scenarios") {
        json!({ "scenarios": [{ "kind": "boundary", "title": "Zero", "code": "true\n" }] })
    } else {
        json!({ "reason": "Fine.", "meets_goal": "yes", "breaks": [], "unmet": [], "conditions": [] })
    })
}

/// A trial that selects nothing may exit with 1.
fn trial(sandbox: &Sandbox, words: &[&str]) -> Value {
    let output = sandbox.gavel(&[&["--json", "--yes", "trial"], words].concat()).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", crate::sandbox::printed(&output)))
}

/// How many attempts each candidate had.
fn attempts(trial: &Value) -> Vec<usize> {
    trial["candidates"]
        .as_array()
        .unwrap()
        .iter()
        .map(|each| each["attempts"].as_array().unwrap().len())
        .collect()
}

#[test]
fn failures_change_the_scouts_advice_and_the_sop_and_the_next_run_follows_both() {
    let (sandbox, server) = (project(), Server::start(careless));
    sandbox.configure_unsandboxed(&(server.config("openai", "") + "hive: {worker_steps: 1}\n"));
    let advice = || fields(&sandbox.json(&["scout", "Double anything"]), &["/template", "/basis"]);
    assert_eq!(advice(), json!(["balanced", "rules"]));

    // Five goals fail in one way, each under Balanced, and from the second on the Guard has seen it before.
    let failed: Vec<_> = (1..=5).map(|number| trial(&sandbox, &[&format!("Double {number}")])).collect();
    assert!(
        failed.iter().all(|trial| trial["selected"] == json!([]) && attempts(trial) == [2, 2]),
        "{}",
        failed[0]
    );
    let fault =
        |trial: &Value| fields(&trial["candidates"][0]["attempts"][0]["findings"][0], &["/cause", "/recurs"]);
    assert_eq!([fault(&failed[0]), fault(&failed[1])], [json!(["tests", null]), json!(["tests", "r1"])]);
    let episode = ["/template", "/first_verdict", "/failure/class", "/colonies"];
    assert_eq!(
        fields(&sandbox.json(&["episodes"])[0], &episode),
        json!(["balanced", "FAIL", "implementation", ["rework", "whole"]])
    );
    assert_eq!(
        fields(&sandbox.json(&["kpi"]), &["/correctness/value", "/recurrence_rate/value"]),
        json!([0.0, 4.0])
    );

    assert_eq!(advice(), json!(["quality", "scout"]));
    let proposal = ["/proposals/0/id", "/proposals/0/evidence"];
    assert_eq!(
        fields(&sandbox.json(&["sop"]), &proposal),
        json!(["implementation", ["r5", "r4", "r3", "r2", "r1"]])
    );
    let before = server.requests();
    assert!(before.iter().all(|request| !request.text().contains(CHECKLIST)));
    sandbox.ok(&["sop", "approve", "implementation"]);

    let mended = trial(&sandbox, &["Double 6"]);
    assert_eq!((attempts(&mended), &mended["selected"]), (vec![1; 4], &json!(["worker-1"])));
    let prompt =
        |field| server.requests()[before.len()..].iter().find(|it| asks_for(it, field)).unwrap().text();
    assert_has(&prompt("action"), INSTRUCTION);
    assert_has(&prompt("action"), "Its tests fail");
    assert_has(&prompt("meets_goal"), &format!("C1: {CHECKLIST}"));
    let gated = trial(&sandbox, &["Double 7", "--branch", "untidy"]);
    assert_has(&gated.to_string(), "checks.lint fails, and the SOP requires it to pass.");
    assert_eq!(gated["selected"], json!([]));

    let versions = sandbox.json(&["kpi", "--by", "sop"])["groups"].clone();
    assert_eq!(
        fields(&versions, &["/0/name", "/0/episodes", "/1/name", "/1/episodes"]),
        json!(["0", 5, "1", 2])
    );
}

#[test]
fn speed_and_recovery_set_a_trials_workers_retries_and_gates() {
    let (sandbox, server) = (project(), Server::start(careless));
    sandbox.configure_unsandboxed(
        &(server.config("openai", "") + "hive: {worker_steps: 1}\nroles: {beekeeper: rules}\n"),
    );
    assert_eq!(attempts(&trial(&sandbox, &["Urgent: double it"])), [1]);
    assert!(server.requests().iter().all(|request| asks_for(request, "action")));
    assert_eq!(attempts(&trial(&sandbox, &["urgent:  double it."])), [4]);

    sandbox.ok(&["node", "add", "Double it"]);
    sandbox.gavel(&["ask", "n1", "--step", "trial", "--urgency", "5", "--yes"]).output().unwrap();
    let shown = ["/0/subject", "/0/template", "/1/template", "/1/parents", "/2/template"];
    assert_eq!(
        fields(&sandbox.json(&["episodes"]), &shown),
        json!(["n1", "speed", "recovery", ["r1"], "speed"])
    );
}

#[test]
fn a_trial_is_rerun_on_its_own_base_and_only_by_its_owner() {
    let sandbox = project();
    trial(&sandbox, &["Double it", "--branch", "untidy"]);
    assert_eq!(
        fields(&sandbox.json(&["episodes"])[0], &["/outcome", "/first_verdict"]),
        json!(["partial", "CONDITIONAL_PASS"])
    );
    sandbox.git(&["merge", "--quiet", "untidy"]);
    let series = sandbox.json(&["episodes", "rerun", "r1", "--yes"]);
    assert_eq!(fields(&series, &["/episodes/2/outcome", "/repeatability/value"]), json!(["partial", 0.0]));

    store(&sandbox).execute("UPDATE runs SET who = 'another' WHERE id = 1", []).unwrap();
    assert_has(&sandbox.fails(&["episodes", "rerun", "r1", "--yes"]), "only they can rerun it");
}

#[test]
fn the_beekeeper_opens_the_trial_form_for_a_node() {
    let sandbox = project();
    sandbox.ok(&["node", "add", "Try doubling it"]);
    let mut terminal = super::pane::small(&sandbox);
    terminal.press("bn1\r").sees("Approve: trial").press(ENTER).sees("Try it in code");
    assert!(terminal.screen().lines().any(|line| line.contains("For ") && line.contains("n1")));
}
