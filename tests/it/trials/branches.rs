//! Existing branches, with no model: what is measured, and what the Guard makes of it.

use std::fs::File;
use std::time::{Duration, SystemTime};

use serde_json::json;

use super::*;
use crate::sandbox::assert_has;

#[test]
fn the_correct_branch_beats_the_wrong_the_slow_and_the_test_deleting() {
    let sandbox = project(
        "bench: echo 99 | sh double.sh\nbench_repeats: 2\nrun: sh double.sh\nsecurity: '! grep eval double.sh'",
    );
    sandbox.write("tests/inputs/two", "2\n");
    sandbox.write("tests/inputs/seven", "7\n");
    sandbox.commit_all("Record inputs");
    branch(&sandbox, "slow", &[("double.sh", "read n\ncase $n in 99) sleep 1.5;; esac\necho $((n * 2))\n")]);
    branch(&sandbox, "wrong", &[("double.sh", WRONG)]);
    branch(
        &sandbox,
        "deleting",
        &[("double.sh", WRONG), ("tests/test_double.sh", "expect 1 0 0\nexpect 2 2 4\n")],
    );
    branch(&sandbox, "correct", &[("double.sh", "read n\necho $((n + n))\n")]);
    let result = trial(&sandbox, "--branch slow --branch wrong --branch deleting --branch correct");

    assert_eq!(result["selected"], json!(["correct"]));
    let verdicts =
        ["correct", "slow", "wrong", "deleting"].map(|name| candidate(&result, name)["verdict"].clone());
    assert_eq!(json!(verdicts), json!(["PASS", null, "FAIL", "FAIL"]));
    assert_eq!(causes(&result, "slow", "condition"), ["anomaly"]);
    assert_eq!(causes(&result, "wrong", "fault"), ["tests"]);
    assert_eq!(causes(&result, "deleting", "fault"), ["base-tests"]);
    let score = |name, measure: &str| candidate(&result, name)["scores"][measure].as_f64().unwrap();
    assert_eq!(
        ["correctness", "robustness", "consistency", "security"].map(|each| score("correct", each)),
        [1.0; 4]
    );
    assert_eq!(
        ["wrong", "deleting"].map(|name| (score(name, "correctness"), score(name, "consistency"))),
        [(0.5, 0.5); 2]
    );
    assert!(score("slow", "latency") < score("correct", "latency"));
    let by_hand = 0.4 * 0.5 + 0.2 * 0.5 + 0.1 + 0.1 * score("wrong", "latency");
    assert!((candidate(&result, "wrong")["score"].as_f64().unwrap() - by_hand).abs() < 1e-9);

    assert_has(&sandbox.ok(&["trials", "show", "r1"]), "r1: Selected: correct.");
    assert_has(&sandbox.ok(&["trials", "show", "r1", "wrong", "--diff"]), "+echo $((n * n))");
    assert_has(
        &sandbox.ok(&["trials", "show", "r1", "deleting", "--logs"]),
        "== the base's tests\n$ sh tests/run.sh\nok 1\nok 2\nnot ok 3",
    );
    assert_has(&sandbox.fails(&["trials", "show", "r1", "other"]), "It has slow, wrong");
}

#[test]
fn a_hanging_or_flooding_branch_is_stopped_and_none_is_selected() {
    let sandbox = project("timeout_seconds: 2");
    branch(&sandbox, "hanging", &[("double.sh", "sleep 600\n")]);
    branch(&sandbox, "flooding", &[("double.sh", "yes >&2\n")]);
    let result = trial(&sandbox, "--branch hanging --branch flooding");
    assert_eq!(result["selected"], json!([]));
    for name in ["hanging", "flooding"] {
        assert_eq!(causes(&result, name, "fault"), ["timeout"]);
        let unmeasured = json!({ "correctness": 0.0, "robustness": null, "consistency": null, "security": null, "latency": null });
        assert_eq!(candidate(&result, name)["scores"], unmeasured);
    }
}

#[test]
fn after_a_fail_the_next_in_rank_gets_its_turn_and_its_conditions_become_nodes() {
    let sandbox = project(
        "lint: '! grep FIXME double.sh'\nsecurity: '! grep eval double.sh'\ncoverage: 'echo TOTAL $(wc -l < double.sh)0%'",
    );
    sandbox.ok(&["node", "add", "Negative numbers"]);
    branch(&sandbox, "untidy", &[("double.sh", &format!("{RIGHT}# FIXME\n"))]);
    branch(
        &sandbox,
        "littering",
        &[("double.sh", "read n; echo 'warning: old' >&2\ntouch litter; echo $((n * 2))\n")],
    );
    branch(&sandbox, "unsafe", &[("double.sh", &format!("{RIGHT}# eval\n"))]);
    let result = trial(&sandbox, "--branch untidy --branch unsafe --branch littering --for n1");
    assert_eq!(
        (&candidate(&result, "untidy")["rank"], causes(&result, "untidy", "fault")),
        (&json!(1), vec!["lint"])
    );
    assert_eq!(causes(&result, "unsafe", "fault"), ["security"]);
    assert_eq!(result["selected"], json!(["littering"]));
    assert_eq!(candidate(&result, "littering")["verdict"], "CONDITIONAL_PASS");
    let nodes = sandbox.json(&["node", "list"]);
    let conditions = &nodes.as_array().unwrap()[1..];
    assert_eq!(conditions.len(), 3);
    for (node, about) in conditions.iter().zip(["falls from 30% to 20%", "litter", "warning: old"]) {
        assert_has(node["title"].as_str().unwrap(), about);
        assert!(node["due"].is_string() && node["parent"] == "n1", "{node}");
    }
}

#[test]
fn a_single_candidate_is_explored_and_gated_but_not_ranked() {
    let sandbox = project("");
    sandbox.write(
        "docs/adr/0001-integers.md",
        "# 1. Use integers\n\nStatus: Accepted\n\n## Decision\n\n`double.sh` uses integers.\n",
    );
    for round in ["one", "two"] {
        sandbox.write("double.sh", format!("{BUGGY}# {round}\n"));
        sandbox.write("CHANGES", round);
        sandbox.commit_all(round);
    }
    branch(
        &sandbox,
        "capped",
        &[("double.sh", "read n\nif [ $n -gt 900 ]; then exit; fi\necho $((n * 2))\n")],
    );
    let result = trial(&sandbox, "--branch capped");
    assert_eq!(
        (&result["selected"], &candidate(&result, "capped")["score"]),
        (&json!(["capped"]), &json!(null))
    );
    let shown = sandbox.ok(&["trials", "show", "r1", "capped"]);
    for part in [
        "miss 1 of 2 mutants, such as double.sh:2: 900 → 901",
        "governed by ADR-0001 Use integers",
        "used by report.sh",
        "changed with CHANGES in 2 commits",
    ] {
        assert_has(&shown, part);
    }
}

#[test]
fn junit_reports_and_the_projects_mutation_tool_are_read() {
    let sandbox = project("");
    let checks = r#"checks:
  test: |
    { echo '<testsuite>'; sh tests/run.sh | sed 's,^ok.*,<testcase/>,; s,^not.*,<testcase><failure/></testcase>,'; echo '</testsuite>'; } > out.xml
  mutation: 'grep -q "^-if" "$GAVEL_DIFF" && echo "3 killed, 1 survived"'
"#;
    sandbox.write(".gavel/config.yaml", checks);
    sandbox.commit_all("Report in XML");
    branch(&sandbox, "wrong", &[("double.sh", WRONG), ("forged.xml", "<testsuite><testcase/></testsuite>")]);
    branch(&sandbox, "correct", &[("double.sh", RIGHT)]);
    assert_has(&sandbox.fails(&arguments("--branch wrong")), "gavel trust");
    sandbox.ok(&["trust", "--yes"]);
    let result = trial(&sandbox, "--branch wrong --branch correct --top 2");
    assert_eq!(candidate(&result, "wrong")["scores"]["correctness"], 0.5);
    assert_eq!(candidate(&result, "correct")["scores"]["robustness"], 0.75);
    assert_eq!(
        (&result["selected"], &candidate(&result, "correct")["verdict"]),
        (&json!(["correct"]), &json!("PASS"))
    );
}

#[test]
fn a_branch_that_lags_is_tried_as_it_would_be_merged() {
    let sandbox = project("");
    branch(&sandbox, "lagging", &[("double.sh", RIGHT)]);
    branch(&sandbox, "clashing", &[("double.sh", RIGHT), ("report.sh", "echo mine\n")]);
    sandbox.write("report.sh", "echo theirs\n");
    sandbox.commit_all("Move on");
    let result = trial(&sandbox, "--branch clashing --branch lagging");
    assert_eq!(causes(&result, "clashing", "fault"), ["conflict"]);
    assert_eq!(result["selected"], json!(["lagging"]));
    assert_eq!(last_attempt(&result, "lagging")["evidence"]["changes"].as_array().unwrap().len(), 1);
}

#[test]
fn a_trial_that_cannot_start_says_why() {
    let bare = Sandbox::new();
    assert_has(&bare.fails(&arguments("")), "with a commit");
    bare.write("Cargo.toml", "");
    bare.commit_all("Start");
    assert_has(&bare.fails(&arguments("")), "checks: {test: COMMAND}");
    assert_has(&bare.ok(&["init"]), "suggests checks");
    assert_has(&bare.read(".gavel/config.yaml"), "\nchecks:\n  test: cargo test");
    assert_has(&bare.fails(&arguments("")), "gavel trust");

    let sandbox = project("");
    assert_has(&sandbox.fails(&arguments("")), "Only a model can write");
    assert_has(&sandbox.fails(&arguments("--branch=--all")), "no branch or commit \"--all\"");
    assert_has(&sandbox.fails(&arguments("-n 0")), "from 1 to 32");
    assert_eq!(sandbox.json(&["trials"]), json!([]));
}

#[test]
fn the_demo_has_branches_to_try() {
    let sandbox = Sandbox::without_git();
    sandbox.configure_unsandboxed("");
    sandbox.ok(&["demo", "--keep", "."]);
    sandbox.ok(&["trust", "--yes"]);
    let result =
        trial(&sandbox, "--branch total/floating --branch total/fewer-tests --branch total/arithmetic");
    assert_eq!(result["selected"], json!(["total/arithmetic"]));
    assert_eq!(causes(&result, "total/fewer-tests", "fault"), ["base-tests"]);
    sandbox.ok(&["verify", "--confirm"]);
    sandbox.git(&["merge", "--quiet", "total/floating"]);
    assert_has(&sandbox.fails(&["verify", "--confirm"]), "does not obey 0006");
}

#[test]
fn a_trial_that_is_refused_does_not_spend_a_request_for_recovery() {
    let sandbox = project("");
    assert_has(&sandbox.fails(&["ask", GOAL, "--step", "trial", "--recovery", "--yes"]), "Only a model");
    assert_has(&sandbox.fails(&arguments("--branch misspelt")), "no branch or commit");
    assert_eq!(sandbox.json(&["scout", GOAL])["template"], "recovery");
}

#[test]
fn the_voucher_of_a_trial_that_is_done_lapses_and_that_of_a_stopped_one_does_not() {
    let sandbox = project("");
    ["done", "stopped", "later"].iter().for_each(|name| branch(&sandbox, name, &[("double.sh", RIGHT)]));
    let age_vouchers = |days: u64| {
        let then = SystemTime::now() - Duration::from_hours(days * 24);
        let vouchers = sandbox.home.join(".local/state/gavel/vouchers").read_dir().unwrap();
        vouchers.map(|file| File::open(file.unwrap().path()).unwrap().set_modified(then).unwrap()).count()
    };
    trial(&sandbox, "--branch done");
    assert_eq!(age_vouchers(89), 1);
    assert_has(&sandbox.fails(&["trial", super::GOAL, "--branch", "stopped"]), "not confirmed");
    assert_eq!(age_vouchers(91), 2);

    trial(&sandbox, "--branch later");
    assert_eq!(age_vouchers(0), 2);
    assert_has(&sandbox.fails(&["episodes", "rerun", "r1", "--yes"]), "can be rerun for 90 days");
    assert_eq!(sandbox.json(&["runs", "resume", "r2", "--yes"])["selected"], json!(["stopped"]));
}
