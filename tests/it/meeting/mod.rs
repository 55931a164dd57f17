//! `gavel meeting import`.

mod model;
mod privacy;
mod samples;

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_has};

const FILE: &str = "../outside/sync.txt";
/// Nobody keeps this remark, so it must never leave the store.
const GOSSIP: &str = "Between us, the Zanzibar deal is off";
const MEETING: &str = "\
[00:00:05] Ana Silva: Sorry, my dog is barking. Between us, the Zanzibar deal is off.
[00:00:20] Ben Ito: One option is Redis. The downside is that it loses jobs.
[00:00:40] Ana Silva: Let's go with SQS for the job queue, because nobody has to run it.
[00:01:00] Ben Ito: We still need to decide who reads the dead letters.
[00:01:10] Ben Ito: I'll write the migration script by Friday.
";

fn with_meeting(sandbox: Sandbox) -> Sandbox {
    sandbox.write(FILE, MEETING);
    sandbox
}

fn record(title: &str, status: &str) -> String {
    format!(
        "# {title}\n\n## Status\n\n{status}\n\n## Context\n\nJobs pile up.\n\n## Decision\n\nWe will do so, whatever it costs.\n"
    )
}

fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|entry| entry[field].as_str().unwrap_or_default()).collect()
}

#[test]
fn a_preview_changes_nothing_and_keeping_it_twice_adds_it_once() {
    let sandbox = with_meeting(Sandbox::new());
    sandbox.write("docs/adr/0012-postgres.md", record("12. Use Postgres for the job queue", "Accepted"));
    sandbox.write("docs/adr/0033-redis.md", record("33. Use Redis for the job queue", "Rejected"));
    sandbox.commit_all("Begin");
    sandbox.ok(&["node", "add", "Dead letters: who reads them?"]);

    let items = sandbox.json(&["meeting", "import", FILE])["items"].take();
    assert_eq!(each(&items, "kind"), ["option", "decision", "question", "action"]);
    assert_eq!(
        ["title", "speaker", "at"].map(|field| each(&items, field)[1]),
        ["Use SQS for the job queue", "Ana Silva", "00:00:40"]
    );
    assert!(each(&items, "quote").iter().all(|quote| MEETING.contains(quote)));
    assert_eq!(sandbox.git(&["status", "--short"]), "");
    assert_eq!(each(&sandbox.json(&["node", "list"]), "id"), ["n1"]);

    let shown = sandbox.ok(&["meeting", "import", FILE, "--yes"]);
    for wanted in ["was rejected in ADR-0033", "contradicts ADR-0012", "already on the desk as n1", "2 nodes"]
    {
        assert_has(&shown, wanted);
    }
    let written = sandbox.read("docs/adr/0034-use-sqs-for-the-job-queue.md");
    for wanted in ["Proposed", "nobody has to run it", "It loses jobs", "0012-postgres.md"] {
        assert_has(&written, wanted);
    }
    assert!(!written.contains("Ana") && !written.contains("Let's"), "{written}");

    sandbox.ok(&["node", "set", "n3", "--title", "Migration"]);
    let again = sandbox.json(&["meeting", "import", FILE, "--yes"]);
    assert_eq!(again["added"], json!({"nodes": [], "records": []}));
}

#[test]
fn one_undo_takes_the_nodes_back_and_a_skipped_item_can_follow() {
    let sandbox = with_meeting(Sandbox::new());
    let added = sandbox.json(&["meeting", "import", FILE, "--skip", "1,2", "--yes"])["added"].take();
    assert_eq!((each(&added["nodes"], "id"), &added["records"]), (vec!["n1", "n2"], &json!([])));
    assert_has(each(&added["nodes"], "context")[1], "Owner: Ben Ito\nDue: by Friday");
    sandbox.ok(&["node", "undo"]);
    assert_eq!(sandbox.json(&["node", "list"]), json!([]));
    assert_has(&sandbox.ok(&["meeting", "import", FILE, "--yes"]), "1 Proposed record and 2 nodes");
}

#[test]
fn node_import_points_to_meeting_import() {
    let sandbox = with_meeting(Sandbox::new());
    assert_has(&sandbox.fails(&["node", "import", FILE]), "gavel meeting import");
}
