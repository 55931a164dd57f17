//! What is stored about a record stays with it, and with no other.

use std::fs;

use crate::records::{OPEN, nygard};
use crate::sandbox::Sandbox;

fn risk(sandbox: &Sandbox, record: &str) -> u64 {
    sandbox.json(&["scout", record])["rating"]["risk"]["level"].as_u64().unwrap()
}

/// Record 2 has a risk of 5, an override and a review.
fn rated() -> Sandbox {
    let sandbox = Sandbox::with_records();
    sandbox.ok(&["ask", "ADR-2", "--risk", "5", "--step", "draft", "--yes"]);
    let terms = ["--expiry", "1d", "--reason", "Freeze", "--reviewer", "sample"];
    sandbox.ok(&[&["formations", "override", "speed", "--scope", "ADR-2"], &terms[..]].concat());
    sandbox.ok(&["--model", "rules", "review", "2"]);
    sandbox
}

#[track_caller]
fn assert_all_is_with(sandbox: &Sandbox, record: &str) {
    let path = sandbox.json(&["show", record])["path"].clone();
    assert_eq!(risk(sandbox, record), 5);
    assert_eq!(sandbox.json(&["scout", record])["basis"], "override");
    assert_eq!(sandbox.json(&["formations"])["overrides"][0]["scope"], path);
    assert_eq!(sandbox.json(&["runs"])[0]["subject"], path);
    assert_eq!(sandbox.json(&["episodes"])[0]["subject"], path);
}

#[test]
fn it_follows_a_renumbered_record_and_is_still_found_on_another_branch() {
    let sandbox = rated();
    sandbox.git(&["branch", "before"]);
    sandbox.ok(&["renumber", "2", "--to", "70"]);
    assert_all_is_with(&sandbox, "70");
    sandbox.git(&["switch", "--quiet", "before"]);
    assert_eq!(risk(&sandbox, "2"), 5);
}

#[test]
fn it_follows_a_sealed_record_that_was_renumbered_elsewhere() {
    let sandbox = rated();
    sandbox.ok(&["accept", "2", "--basis", "Load test"]);
    let store = sandbox.root.join(".git/gavel/store.db");
    let unaware = fs::read(&store).unwrap();
    sandbox.ok(&["renumber", "2", "--to", "70"]);
    fs::write(&store, unaware).unwrap();
    sandbox.write(OPEN, nygard(2, "Use a stack", "Proposed"));

    assert_all_is_with(&sandbox, "70");
    assert_eq!(risk(&sandbox, "2"), 2);
}

#[test]
fn a_new_record_inherits_nothing_from_a_deleted_one_at_its_path() {
    let sandbox = Sandbox::with_records();
    let create = || sandbox.json(&["new", "Use tape"])["path"].as_str().unwrap().to_owned();
    let path = create();
    sandbox.ok(&["ask", &path, "--risk", "5", "--step", "draft", "--yes"]);
    assert_eq!(risk(&sandbox, &path), 5);
    fs::remove_file(sandbox.root.join(&path)).unwrap();
    assert_eq!(create(), path);
    assert_eq!(risk(&sandbox, &path), 2);
}

#[test]
fn a_released_store_keeps_its_ratings_and_the_classes_of_its_failures() {
    let sandbox = Sandbox::new();
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-2/store.db");
    let store = sandbox.write(".git/gavel/store.db", fs::read(released).unwrap());
    let record = "docs/adr/0010-job-queue-postgres.md";
    sandbox.write(record, nygard(10, "Job queue: Postgres", "Proposed"));
    // r10 has no stored episode, and r4 was about the record.
    let sql = "UPDATE runs SET state = 'suspended', reason = 'It has been silent for 9 s.' WHERE id = 10;
               INSERT INTO ratings SELECT episodes.topic, rating, 0 FROM ratings, episodes WHERE run = 4";
    rusqlite::Connection::open(store).unwrap().execute_batch(sql).unwrap();

    let episode = sandbox.json(&["episodes", "show", "r10"]);
    assert_eq!(episode["failure"]["class"], "timeout");
    assert_eq!(episode["failure"]["reason"], "It has been silent for 9 s.");
    assert_eq!(episode["sop_version"], 1);
    assert_eq!(risk(&sandbox, "n3"), 3);
    sandbox.commit_all("Add it");
    sandbox.ok(&["renumber", "10", "--to", "70"]);
    assert_eq!(risk(&sandbox, "70"), 3);
}
