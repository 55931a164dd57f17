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
    assert!(["Ana Silva", "We still need", "00:01:00"].iter().all(|said| !synced.contains(said)), "{synced}");
    assert_has(&sandbox.ok(&["node", "show", "n1"]), "[00:01:00] Ben Ito: We still need to decide");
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
    let imported = sandbox.json(&["meeting", "import", "sync.txt", "--yes"]);
    assert_eq!(imported["model"], "rules");
    assert_has(&imported["warnings"].to_string(), "git ignores the file of sync");
    assert!(!sandbox.ok(&["sources", "n1"]).contains("meeting:"));

    for ending in [["--idle", "1"].as_slice(), &["--replay", "--speed", "1000"]] {
        let followed = sandbox.gavel(&["meeting", "follow", "sync.txt"]).args(ending).output().unwrap();
        assert!(followed.status.success());
        assert_has(&String::from_utf8_lossy(&followed.stdout), "rules found 4 items");
        let notes = String::from_utf8_lossy(&followed.stderr);
        assert_eq!(notes.matches("git ignores").count(), 2, "at the start and with the preview: {notes}");
    }
    assert!(server.requests().is_empty());

    sandbox.gavel(&["advise", "n1", "--yes"]).output().unwrap();
    let asked = server.requests();
    assert!(!asked.is_empty() && asked.iter().all(|request| !request.text().contains("We still need")));
}

#[test]
fn no_transcriber_hears_a_recording_that_git_ignores() {
    let sandbox = Sandbox::new();
    sandbox.write(".gitignore", "*.wav\n");
    sandbox.write("call.wav", b"RIFF\x24\0\0\0WAVEfmt ");
    assert_has(&sandbox.fails(&["meeting", "import", "call.wav"]), "no model may hear it");
}
