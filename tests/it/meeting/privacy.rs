//! A transcript informs later runs, and never leaves the store.

use serde_json::json;

use super::{FILE, GOSSIP, MEETING, each, with_meeting};
use crate::desk::gate;
use crate::models::server::{Reply, Server};
use crate::sandbox::{Sandbox, assert_has};

#[test]
fn nothing_but_the_kept_items_is_synced_committed_or_published() {
    let sandbox = with_meeting(Sandbox::with_records());
    sandbox.publish_to_bare_origin();
    let token = format!("ghp_{}", "aB3dE5gH7jK9mN1pQ3sT5vW7yZ9bC1dE3fG5");
    sandbox.write(FILE, format!("{MEETING}[00:01:20] Ana Silva: TODO: rotate {token}\n"));
    let added = sandbox.json(&["meeting", "import", FILE, "--yes"])["added"].take();
    let path = added["records"][0].as_str().unwrap();
    let sources = sandbox.json(&["sources", "n1"]);
    let transcript = each(&sources["sources"], "path")[0];

    let mut advice = gate::advice();
    advice["options"][0]["claims"] =
        json!([{"text": "Zanzibar is off.", "citations": [{"source": transcript, "quote": GOSSIP}]}]);
    let server = Server::start(move |request| match request.schema()["properties"].as_object() {
        Some(fields) if fields.contains_key("requests") => Reply::says(json!({"requests": []})),
        Some(fields) if fields.contains_key("next_decision") => Reply::says(&advice),
        _ => Reply::error(400, "not scripted"),
    });
    sandbox.configure(&server.config("openai", ""));
    let advised = sandbox.json(&["advise", "n1", "--yes"]);
    assert_has(&server.requests().last().unwrap().text(), GOSSIP);
    let claim = &advised["report"]["options"][0]["evidence"][0];
    assert_eq!([&claim["quotations"], &claim["is_assumption"]], [&json!([]), &json!(false)]);

    // A review's findings go into the receipt, and a discussion's report into a commit.
    for command in [["review", path, "--yes"], ["discuss", "n2", "--yes"]] {
        let before = server.requests().len();
        sandbox.gavel(&command).output().unwrap();
        let asked = &server.requests()[before..];
        assert!(
            !asked.is_empty() && asked.iter().all(|request| !request.text().contains(GOSSIP)),
            "{command:?}"
        );
    }
    assert!(server.requests().iter().all(|request| !request.text().contains(&token)));

    sandbox.configure("");
    assert_has(&sandbox.json(&["sync", "--yes"])["warnings"].to_string(), "read a meeting's transcript");
    sandbox.ok(&["accept", path, "--basis", "We agreed", "--yes"]);
    sandbox.ok(&["export", "site", "site"]);
    sandbox.commit_all("Publish");
    let committed = sandbox.git(&["log", "--patch", "--text"]);
    let synced = sandbox.synced_text();
    assert_has(&committed, "Use SQS for the job queue");
    assert_has(&synced, "Write the migration script");
    assert!(!committed.contains("Ana Silva"));
    for left in [committed, synced, sandbox.ok(&["export", "json"]), sandbox.ok(&["node", "export"])] {
        assert!(!left.contains("barking") && !left.contains(GOSSIP) && !left.contains(&token));
    }
    assert!(!sandbox.synced_text().contains("Zanzibar"));
}

#[test]
fn no_model_reads_a_transcript_that_git_ignores() {
    let sandbox = Sandbox::new();
    sandbox.write(".gitignore", "*.txt\n");
    sandbox.write("sync.txt", MEETING);
    let server = Server::start(|_| Reply::error(400, "not scripted"));
    sandbox.configure(&server.config("openai", ""));
    assert_has(&sandbox.fails(&["meeting", "import", "sync.txt"]), "--model rules");
    sandbox.ok(&["meeting", "import", "sync.txt", "--model", "rules", "--yes"]);
    assert!(!sandbox.ok(&["sources", "n1"]).contains("meeting:"));
    assert!(server.requests().is_empty());
}
