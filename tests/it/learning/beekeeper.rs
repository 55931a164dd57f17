//! `gavel ask`, and the list of hives.

use serde_json::{Value, json};

use super::{fields, propose, with_panel};
use crate::compose::runner;
use crate::models::server::{Reply, Server};
use crate::sandbox::{Sandbox, assert_has, exits};

const OUTLINE: &[&str] = &[
    "/rating/complexity/level",
    "/rating/risk/level",
    "/rating/urgency/level",
    "/step",
    "/formation/template",
];

#[test]
fn the_rules_rate_a_sentence_with_reasons_and_start_nothing_unasked() {
    let sandbox = Sandbox::new();
    let ask = |words: &[&str]| sandbox.json(&[&["ask"], words].concat());
    let hasty = ask(&["Urgent: fix the typo in the banner"]);
    assert_eq!(fields(&hasty, OUTLINE), json!([1, 1, 4, "trial", "speed"]));
    assert_eq!(
        fields(&hasty, &["/engine", "/rating/urgency/reason"]),
        json!(["rules", "It says \"urgent\" (+2)."])
    );
    assert_eq!(
        fields(&ask(&["本番の決済DBはどちらにすべきか"]), OUTLINE),
        json!([2, 4, 2, "advise", "quality"])
    );
    assert_eq!(
        fields(&ask(&["We will log as JSON", "--recovery"]), OUTLINE),
        json!([2, 2, 2, "draft", "recovery"])
    );

    let edited = ask(&["Urgent: fix the typo in the banner", "--risk", "5", "--step", "discuss"]);
    assert_eq!(fields(&edited, OUTLINE), json!([1, 5, 4, "discuss", "quality"]));
    assert_has(edited["rating"]["risk"]["reason"].as_str().unwrap(), "Changed from 1 by ");
    assert!(!sandbox.root.join(".git/gavel").exists());
    exits(&mut sandbox.gavel(&["ask", "x", "--risk", "6"]), 2);
    assert_has(&sandbox.fails(&["ask", " "]), "needs a request");
}

#[test]
fn a_model_rates_it_and_a_level_out_of_range_is_sent_back() {
    let opinion = |risk: u8| {
        let mark = |level: u8| json!({ "reason": "A scripted reason.", "level": level });
        let rating = json!({ "complexity": mark(3), "risk": mark(risk), "urgency": mark(1) });
        Reply::says(json!({ "rating": rating, "step_reason": "Code would show it.", "step": "trial" }))
    };
    let (sandbox, server) = (Sandbox::new(), Server::replying([opinion(9), opinion(5)]));
    sandbox.configure(&server.config("openai", ""));
    let offer = sandbox.json(&["ask", "Cap the retries"]);
    assert_eq!(fields(&offer, OUTLINE), json!([3, 5, 1, "trial", "quality"]));
    assert_eq!(fields(&offer, &["/engine", "/run"]), json!(["scripted", "r1"]));
    assert_eq!(server.requests().len(), 2);
    let doubt = "Urgency is 1 by the model, and 4 by rule. It says \"asap\" (+2).";
    assert_eq!(
        [&offer["warnings"], &sandbox.json(&["ask", "Cap them ASAP"])["warnings"]],
        [&json!([]), &json!([doubt])]
    );
    assert_has(&server.requests()[0].text(), "<material name=\"the request\">\nCap the retries");
}

#[test]
fn an_assessment_that_failed_is_resumed_to_its_proposal() {
    let (sandbox, server) = (Sandbox::new(), Server::replying([Reply::error(401, "no entry")]));
    sandbox.configure(&server.config("openai", ""));
    assert_has(&sandbox.fails(&["ask", "Try a cache"]), "gavel runs resume r1");
    assert_eq!(
        fields(&sandbox.json(&["runs", "resume", "r1", "--model", "rules"]), OUTLINE),
        json!([2, 2, 2, "trial", "balanced"])
    );
}

#[test]
fn an_approved_step_runs_and_its_rating_holds_for_the_next_one() {
    let (sandbox, _server) = with_panel();
    let advice = sandbox.json(&[
        "--model",
        "rules",
        "ask",
        "--risk",
        "4",
        "--step",
        "advise",
        "--yes",
        "--",
        "-Cron or a queue?",
    ]);
    assert_eq!(advice["report"]["target_title"], "-Cron or a queue?");
    assert_eq!(sandbox.json(&["episodes"])[0]["features"]["risk"], 4);
    assert_eq!(sandbox.json(&["discuss", "n1", "--plan"])["mode"], "deep");

    let path = sandbox.json(&["--model", "rules", "ask", "We will log as JSON", "--yes"])["path"].clone();
    assert_has(&sandbox.read(path.as_str().unwrap()), "We will log as JSON");
}

#[test]
fn a_relay_that_is_refused_leaves_the_request_for_recovery() {
    let (sandbox, server) = (Sandbox::new(), Server::start(|request| runner([5; 3], request)));
    super::propose(&sandbox, "Retry limit");
    sandbox.ok(&["ask", "1", "--step", "draft", "--recovery", "--yes"]);
    sandbox.configure(&server.config("openai", ""));
    sandbox.edit("docs/adr/0001-sample.md", "We will stop at five.", "");
    assert_has(&sandbox.fails(&["relay", "1"]), "does not say what is decided");

    super::propose(&sandbox, "Retry limit");
    sandbox.ok(&["relay", "1", "--yes"]);
    assert_eq!(
        fields(&sandbox.json(&["episodes"]), &["/0/kind", "/0/template"]),
        json!(["relay", "recovery"])
    );
}

#[test]
fn recovery_on_request_lasts_for_one_run() {
    let (sandbox, server) = with_panel();
    sandbox.configure(&(server.config("openai", "") + "roles: {beekeeper: rules}\n"));
    sandbox.ok(&["ask", "Discuss the job queue", "--recovery", "--yes"]);
    assert_eq!(
        fields(&sandbox.json(&["episodes"]), &["/0/kind", "/0/template"]),
        json!(["discuss", "recovery"])
    );
    assert_eq!(sandbox.json(&["discuss", "Discuss the job queue", "--plan"])["mode"], "standard");
}

#[test]
fn hives_lists_what_waits_in_each_workspace_that_was_worked_in() {
    let (sandbox, _server) = with_panel();
    let other = sandbox.home.join("other");
    let there = ["-C", other.to_str().unwrap()];
    sandbox.git(&["init", "--quiet", there[1]]);
    sandbox.ok(&[&there[..], &["node", "add", "Cron or a queue?"]].concat());
    sandbox.ok(&[&there[..], &["discuss", "n1"]].concat());
    propose(&sandbox, "Retry limit");

    let waits = |hive: &Value| fields(hive, &["/name", "/waiting/proposed_records", "/waiting/open_nodes"]);
    let hives = sandbox.json(&["hives"]);
    assert_eq!([waits(&hives[0]), waits(&hives[1])], [json!(["project", 1, 0]), json!(["other", 0, 1])]);
    sandbox.write(other.join(".gavel/config.yaml"), "views: [");
    assert_has(&sandbox.ok(&["hives"]), ".gavel/config.yaml:");
    assert_eq!(sandbox.json(&["hives", "--forget", there[1]]).as_array().unwrap().len(), 1);
}
