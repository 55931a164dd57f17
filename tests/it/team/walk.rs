//! One question, from the desk to a reopened record, through two clones and a bare origin.

use serde_json::{Value, json};

use crate::decide::events;
use crate::sandbox::{Sandbox, assert_has, exits, printed};

const BRANCH: &str = "gavel/0003-use-postgres-for-job-queue";
const RULES: &str =
    "require_receipts: true\ndecide: {approvals: 2, deciders: [ann@example.com, bob@example.com]}";

fn last_scores(sandbox: &Sandbox, node: &str) -> Value {
    sandbox.json(&["advice", "show", node])["matrix"].as_array().unwrap().last().unwrap()["scores"].clone()
}

fn pull(sandbox: &Sandbox) {
    sandbox.git(&["pull", "--quiet", "--rebase"]);
}

#[test]
fn a_question_goes_through_two_clones() {
    let ann = Sandbox::with_records();
    ann.work_as("Ann").ok(&["init"]);
    ann.settle(RULES);
    ann.publish_to_bare_origin();
    let bob = ann.colleague("bob");
    bob.work_as("Bob");

    // Ann raises it. Bob has an n1 of his own, so it is n2 to him.
    let context = "We already run Postgres.\nRedis is faster, but it is one more server.";
    ann.ok(&["node", "add", "Job queue: Postgres or Redis?", "--context", context]);
    ann.ok(&["advise", "n1"]);
    ann.sync();
    bob.ok(&["node", "add", "Rotate the keys"]);
    bob.sync();

    // Bob scores it and comments, and Ann gets both.
    bob.ok(&["advice", "score", "n2", "Cost of running", "5", "2"]);
    bob.ok(&["comment", "add", "n2", "Nobody here has run Redis"]);
    bob.sync();
    assert_has(&ann.ok(&["sync"]), "New or changed: 1 node, 1 report with its scores, 1 comment.");
    assert_eq!(last_scores(&ann, "n1"), json!([5, 2]));
    let comment = &ann.json(&["node", "show", "n1"])["comments"][0]["comments"][0];
    assert_eq!([&comment["author"]["name"], &comment["text"]], ["Bob", "Nobody here has run Redis"]);

    // Ann proposes. Bob comments on a passage, and she resolves that by the id that he sees.
    ann.ok(&["draft", "n1", "--option", "1", "--because", "one server is enough"]);
    ann.ok(&["propose", "3", "--new-branch", "--push"]);
    ann.sync();
    bob.git(&["fetch", "--quiet"]);
    bob.git(&["switch", "--quiet", BRANCH]);
    let thread = bob.json(&["comment", "add", "3", "At peak too?", "--quote", "one server is enough"]);
    let thread = thread["short_id"].as_str().unwrap();
    bob.sync();
    assert_has(&bob.ok(&["node", "show", "n2"]), "docs/adr/0003-use-postgres-for-job-queue.md");
    ann.sync();
    assert_eq!(ann.json(&["show", "3"])["comments"][0]["passage"]["state"], "unchanged");
    ann.ok(&["comment", "reply", thread, "Yes, by the load test"]);
    ann.ok(&["comment", "resolve", thread]);
    ann.sync();

    // Both approve, and neither has the other's approval. Bob has not heard that his comment is resolved.
    ann.ok(&["accept", "3", "--basis", "Load test", "--push"]);
    let said = printed(&exits(&mut bob.gavel(&["accept", "3", "--basis", "Cost", "--push"]), 1));
    assert_has(&said, "At peak too?");
    assert_has(&said, "Nobody here has run Redis");
    assert_has(&said, "origin has newer commits");
    assert_eq!([ann.status_of("3"), bob.status_of("3")], ["awaiting-second-review"; 2]);
    pull(&bob);
    bob.sync();
    assert_eq!(bob.json(&["comment", "list", "3"]), json!([]));
    assert_eq!(bob.json(&["accept", "3", "--basis", "Both agree", "--push"])["status"], "accepted");

    // The pull request is squashed, and verifies against its base in the other clone.
    let base = ann.git(&["rev-parse", "main"]);
    bob.git(&["switch", "--quiet", "main"]);
    bob.git(&["merge", "--quiet", "--squash", BRANCH]);
    bob.commit_all("Use Postgres for the job queue");
    bob.git(&["push", "--quiet", "origin", "main", &format!(":{BRANCH}")]);
    ann.git(&["switch", "--quiet", "main"]);
    pull(&ann);
    ann.ok(&["verify", "--base", &base]);
    let receipts: Vec<Value> = ann.receipts().iter().map(|path| ann.receipt(path)).collect();
    let accepted = receipts.iter().find(|receipt| receipt["event"] == "accepted").unwrap();
    let mut acceptors: Vec<_> =
        accepted["acceptors"].as_array().unwrap().iter().map(|who| who["name"].as_str().unwrap()).collect();
    acceptors.sort_unstable();
    assert_eq!(acceptors, ["Ann", "Bob"]);
    ann.sync();
    assert_eq!(ann.json(&["node", "show", "n1"])["status"], "DONE");

    // Ann reopens it. Bob has it as Proposed, with its history and its comments.
    let merged = ann.git(&["rev-parse", "HEAD"]);
    ann.ok(&["reopen", "3", "--reason", "The load test used old data"]);
    ann.git(&["push", "--quiet"]);
    pull(&bob);
    assert_eq!(bob.status_of("3"), "proposed");
    assert_eq!(events(&bob, "3"), ["approved", "approved", "accepted", "reopened"]);
    assert_eq!(bob.json(&["show", "3"])["comments"][0]["resolved"]["author"]["name"], "Ann");
    bob.ok(&["verify", "--base", &merged]);
}
