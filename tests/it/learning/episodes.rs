//! Episodes from real runs.

use std::os::unix::fs::PermissionsExt;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use serde_json::json;

use super::{fields, with_panel};
use crate::discussion::panel::{TOPIC, scripted};
use crate::models::server::Reply;
use crate::sandbox::{Sandbox, assert_has};

#[test]
fn every_kind_of_finished_run_is_an_episode_with_its_parents() {
    let (sandbox, server) = with_panel();
    sandbox.ok(&["node", "add", TOPIC]);
    sandbox.ok(&["discuss", "n1"]);
    sandbox.ok(&["--model", "rules", "advise", "n1"]);
    sandbox.ok(&["--model", "rules", "draft", "n1", "--option", "1", "--because", "we run it"]);
    sandbox.ok(&["--model", "rules", "review", "1"]);
    let episodes = sandbox.json(&["episodes"]);
    let outline =
        |at: usize| fields(&episodes[at], &["/run", "/kind", "/outcome", "/template", "/parents", "/tokens"]);
    assert_eq!(
        outline(2),
        json!(["r1", "discuss", "success", "balanced", [], server.requests().len() * 120])
    );
    assert_eq!(outline(1), json!(["r2", "advise", "success", null, ["r1"], null]));
    assert_eq!(outline(0), json!(["r3", "review", "success", null, ["r2"], null]));
    assert_has(&sandbox.fails(&["episodes", "rerun", "r3"]), "would change a record");
    assert_has(&sandbox.fails(&["episodes", "classify", "r3", "design"]), "did not fail");
    assert_has(&sandbox.fails(&["episodes", "show", "r9"]), "has no episode");
}

#[test]
fn a_failure_is_classed_can_be_corrected_and_is_gone_once_the_run_is_resumed() {
    static IS_UP: AtomicBool = AtomicBool::new(false);
    let (sandbox, _server) =
        scripted(|ask| match (ask.request.text().contains("gibberish"), IS_UP.load(SeqCst)) {
            (true, _) => Reply::says("nonsense"),
            (_, true) => Reply::says(ask.backing("ABAB", "AAAB")),
            (_, false) => Reply::error(401, "no entry"),
        });
    sandbox.fails(&["discuss", TOPIC]);
    sandbox.fails(&["discuss", "Some gibberish"]);
    let classes =
        || fields(&sandbox.json(&["episodes", "--failed"]), &["/0/failure/class", "/1/failure/class"]);
    assert_eq!(classes(), json!(["implementation", "environment"]));
    assert_has(&sandbox.ok(&["episodes", "classify", "r1", "specification"]), "failure: specification, as ");
    assert_eq!(classes(), json!(["implementation", "specification"]));

    IS_UP.store(true, SeqCst);
    sandbox.ok(&["runs", "resume", "r1"]);
    assert_eq!(classes(), json!(["implementation", null]));
    assert_eq!(
        fields(&sandbox.json(&["episodes"]), &["/0/run", "/0/template", "/2"]),
        json!(["r1", "balanced", null])
    );
}

#[test]
fn the_sentinels_warning_and_its_stop_are_kept_apart() {
    let (sandbox, server) = with_panel();
    sandbox.configure(&(server.config("openai", "") + "sentinel: {max_tokens: 100}\n"));
    sandbox.fails(&["discuss", TOPIC]);
    assert_eq!(sandbox.json(&["episodes"])[0]["failure"]["class"], "timeout");
    assert_eq!(
        sandbox.json(&["kpi"])["incidents"],
        json!({ "warnings": 1, "interventions": 1, "overrides": 0 })
    );
}

#[test]
fn three_reruns_give_repeatability_and_teach_nothing_else() {
    static FRAMED: std::sync::atomic::AtomicUsize = std::sync::atomic::AtomicUsize::new(0);
    let (sandbox, _server) =
        scripted(|ask| match ask.step == "options" && FRAMED.fetch_add(1, SeqCst) == 3 {
            true => Reply::error(401, "no entry"),
            false => Reply::says(ask.backing("ABAB", "AAAB")),
        });
    sandbox.ok(&["discuss", TOPIC, "--solo", "--output", "report.md"]);
    let series = sandbox.json(&["episodes", "rerun", "r1"]);
    let shown = ["/episodes/0/outcome", "/episodes/2/outcome", "/episodes/2/rerun_of", "/episodes/2/parents"];
    assert_eq!(fields(&series, &shown), json!(["success", "failure", "r1", ["r1"]]));
    assert_has(&sandbox.ok(&["kpi"]), "Repeatability    0.47");
    assert_eq!(sandbox.json(&["scout", TOPIC])["template"], "balanced");

    // A rerun that cannot start must not claim the next run.
    sandbox.configure("");
    assert_has(&sandbox.fails(&["episodes", "rerun", "r1"]), "scripted");
    assert_eq!(sandbox.json(&["episodes"]).as_array().unwrap().len(), 4);
}

#[test]
fn a_rerun_of_advice_asks_what_that_run_asked() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["node", "add", "Job queue: Postgres or Redis?"]);
    sandbox.ok(&["advise", "n1", "--note", "What about SQS?"]);
    sandbox.ok(&["advise", "n1", "--note", "What about Kafka?"]);
    let series = sandbox.json(&["episodes", "rerun", "r1", "--times", "1"]);
    assert_eq!(fields(&series, &["/episodes/0/run", "/episodes/0/rerun_of"]), json!(["r3", "r1"]));
    let [first, again] = ["r1", "r3"].map(|run| sandbox.json(&["advice", "show", run]));
    assert_eq!((&again["notes"], &again["report"]), (&json!(["What about SQS?"]), &first["report"]));

    sandbox.ok(&["node", "remove", "n1"]);
    assert_has(&sandbox.fails(&["episodes", "rerun", "r1"]), "n1");
    assert_eq!(sandbox.json(&["runs"]).as_array().unwrap().len(), 3);
}

#[test]
fn a_run_that_cannot_be_read_has_no_episode_and_holds_up_no_other() {
    let (sandbox, _server) = with_panel();
    sandbox.ok(&["discuss", TOPIC, "--solo"]);
    super::history::store(&sandbox).execute("UPDATE formations SET body = 'torn'", []).unwrap();
    sandbox.ok(&["discuss", TOPIC, "--solo"]);
    assert_eq!(fields(&sandbox.json(&["episodes"]), &["/0/run", "/1"]), json!(["r2", null]));
}

#[test]
fn episodes_that_outlive_the_event_log_are_kept_and_added_to() {
    let (sandbox, _server) = with_panel();
    sandbox.ok(&["discuss", TOPIC, "--solo"]);
    sandbox.fails(&["discuss", "Some gibberish"]);
    sandbox.ok(&["episodes", "classify", "r2", "design"]);
    crate::sharing::damage(&sandbox, "events");
    sandbox.ok(&["repair"]);
    sandbox.ok(&["discuss", TOPIC, "--solo"]);
    let shown = ["/0/run", "/1/failure/class", "/2/run"];
    assert_eq!(fields(&sandbox.json(&["episodes"]), &shown), json!(["r3", "design", "r1"]));
}

#[test]
fn figures_are_read_from_a_store_that_cannot_be_written() {
    let (sandbox, _server) = with_panel();
    sandbox.ok(&["discuss", TOPIC, "--solo"]);
    let file = sandbox.root.join(".git/gavel/store.db");
    std::fs::set_permissions(&file, std::fs::Permissions::from_mode(0o444)).unwrap();
    let before = std::fs::read(&file).unwrap();
    assert_eq!(sandbox.json(&["kpi"])["episodes"], 1);
    assert_eq!(sandbox.json(&["episodes"])[0]["run"], "r1");
    sandbox.ok(&["sop"]);
    assert!(std::fs::read(&file).unwrap() == before);
}

#[test]
fn a_discussion_that_is_held_again_with_a_viewpoint_has_a_formation_too() {
    let (sandbox, _server) = with_panel();
    sandbox.ok(&["discuss", TOPIC]);
    sandbox.write(".gavel/sop.yaml", "version: 7");
    sandbox.ok(&["discussions", "rerun", "r1", "legal"]);
    let shown = ["/0/run", "/0/template", "/0/sop_version"];
    assert_eq!(fields(&sandbox.json(&["episodes"]), &shown), json!(["r2", "balanced", 7]));
}
