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
    for wanted in ["Proposed", "queue, because nobody has to run it.", "it loses jobs", "0012-postgres.md"] {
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
    sandbox.write("call.docx", b"PK\x03\x04\0\0");
    assert_has(&sandbox.fails(&["node", "import", "call.docx"]), "gavel meeting import");
}

#[test]
fn a_decision_clashes_through_what_it_drops_and_the_option_that_it_takes() {
    let sandbox = Sandbox::new();
    sandbox.write("docs/adr/0001-auth.md", record("1. Use Auth0 as an identity provider", "Accepted"));
    sandbox.write("docs/adr/0002-data.md", record("2. Store submission data in PostgreSQL", "Accepted"));
    sandbox.write("docs/adr/0003-redis.md", record("3. Redis eviction policy", "Accepted"));
    let talk = "Ana: One option is to move the submissions to SQS.\nBen: Let's go with SQS for the submission queue.\n\
                Ana: We decided to drop Auth0 and move to Cognito.\nBen: We decided to retire Redis.\n";
    sandbox.write(FILE, talk);
    let items = sandbox.json(&["meeting", "import", FILE])["items"].take();
    for (item, label) in [(1, "ADR-0002"), (2, "ADR-0001"), (3, "ADR-0003")] {
        let found = &items[item]["matches"][0];
        assert_eq!([&found["bearing"], &found["label"]], ["contradicts", label], "{items}");
    }
}

#[test]
fn a_node_gets_a_stated_due_date_and_no_options_that_nobody_named() {
    let sandbox = Sandbox::new();
    let talk = "[00:00:05] Mei Chen: Open question: how long do we keep uploads?\n\
                [00:00:09] Tom Baker: TODO: @tom move the dashboards by 2027-01-15\n";
    sandbox.write(FILE, talk);
    let nodes = sandbox.json(&["meeting", "import", FILE, "--yes"])["added"]["nodes"].take();
    assert_eq!(each(&nodes, "due"), ["", "2027-01-15"]);
    assert_has(each(&nodes, "context")[1], "Owner: tom");
    assert!(!sandbox.ok(&["advise", "n1"]).contains("Mei Chen"));
}
