//! Nodes: editing, finding, undoing and observing.

use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use super::{as_colleague, desk_with, each, titles};
use crate::sandbox::{Sandbox, assert_has};

fn three() -> Sandbox {
    desk_with(
        json!([{"id": "n1", "title": "a"}, {"id": "n2", "title": "b", "parent": "n1"}, {"id": "n3", "title": "c"}]),
    )
}

#[test]
fn a_node_has_its_public_fields_and_a_history() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.json(&["node", "list"]), json!([]));
    assert!(!sandbox.root.join(".git/gavel").exists());
    sandbox.ok(&["node", "add", "Queue"]);
    let node = sandbox.json(&["node", "add", " Retry\nlimit ", "--context", "- three", "--parent", "n1"]);
    assert_eq!(
        ["id", "title", "context", "status", "parent"].map(|field| &node[field]),
        ["n2", "Retry limit", "- three", "CAPTURED", "n1"]
    );
    sandbox.ok(&["node", "set", "n2", "--status", "ready", "--due", "2027/3/1", "--parent", "none"]);
    let history = &sandbox.json(&["node", "show", "n2"])["history"];
    assert_eq!(each(&history[1]["changes"], "after"), ["READY", "", "2027-03-01"]);
    assert_has(&sandbox.fails(&["node", "add", " \u{200b}"]), "needs a title");
    assert_has(&sandbox.fails(&["node", "add", "x", "--parent", "n9"]), "no node n9");
}

#[test]
fn an_inactive_node_comes_back_only_through_reactivated() {
    let sandbox = three();
    sandbox.ok(&["node", "set", "n3", "--status", "DONE"]);
    assert_has(&sandbox.fails(&["node", "set", "n1", "n3", "--status", "READY"]), "It can go to: Reopened.");
    assert_eq!(sandbox.json(&["node", "show", "n1"])["status"], "CAPTURED");
    sandbox.ok(&["node", "set", "n3", "--status", "REACTIVATED"]);
    assert_eq!(
        each(&sandbox.json(&["node", "set", "n1", "n3", "--status", "READY"]), "status"),
        ["READY"; 2]
    );
}

#[test]
fn no_cycle_can_be_made() {
    let sandbox = three();
    assert_has(&sandbox.fails(&["node", "set", "n1", "--parent", "n2"]), "n1 → n2 → n1");
    sandbox.ok(&["node", "relate", "n1", "depends_on", "n2"]);
    sandbox.ok(&["node", "relate", "n2", "depends_on", "n3"]);
    assert_has(&sandbox.fails(&["node", "relate", "n3", "depends_on", "n1"]), "n3 → n1 → n2 → n3");
    assert_has(&sandbox.fails(&["node", "relate", "n3", "related", "n3"]), "itself");
    sandbox.ok(&["node", "relate", "n3", "same_topic", "n1"]);
}

#[test]
fn queries_find_words_and_fields() {
    let sandbox = desk_with(json!([
        {"id": "n1", "title": "認証の方式", "groups": ["Sign in"], "due": "2027-01-05"},
        {"title": "Queue", "context": "ＲＥＤＩＳ or not", "status": "DONE", "parent": "n1", "id": "n2"},
    ]));
    let found = |query: &str| each(&sandbox.json(&["node", "list", query]), "id").join(" ");
    for (query, ids) in [
        ("認証", "n1"),
        ("redis", "n2"),
        ("n2", "n2"),
        ("is:open", "n1"),
        ("status:done,ready", "n2"),
        ("group:\"sign in\"", "n1"),
        ("due:2027-01-05", "n1"),
        ("due:2027-01-04", ""),
        ("redis 認証", ""),
    ] {
        assert_eq!(found(query), ids, "{query}");
    }
}

#[test]
fn every_change_can_be_undone_and_redone_exactly() {
    let sandbox = three();
    let changes: [&[&str]; 6] = [
        &["add", "d", "--parent", "n2"],
        &["relate", "n3", "depends_on", "n4"],
        &["reorder", "n3", "-1"],
        &["set", "n2", "n3", "--group", "g"],
        &["set", "n2", "--parent", "n3"],
        &["remove", "n2"],
    ];
    let mut states = vec![sandbox.json(&["node", "list"])];
    for change in changes {
        sandbox.ok(&[&["node"], change].concat());
        states.push(sandbox.json(&["node", "list"]));
    }
    assert_eq!(titles(&sandbox), ["c", "a"]);
    let back = states.iter().rev().skip(1).map(|state| ("undo", state));
    for (command, state) in back.chain(states.iter().skip(1).map(|state| ("redo", state))) {
        sandbox.ok(&["node", command]);
        assert_eq!(sandbox.json(&["node", "list"]), *state);
    }
    sandbox.ok(&["node", "undo"]);
    sandbox.ok(&["node", "add", "e"]);
    assert_has(&sandbox.fails(&["node", "redo"]), "nothing to redo");
    sandbox.ok(&["node", "undo"]);
    assert_eq!(sandbox.json(&["node", "add", "f"])["id"], "n6", "an id is never used twice");
}

#[test]
fn undo_leaves_a_colleagues_work_alone() {
    let sandbox = three();
    sandbox.ok(&["node", "set", "n1", "--title", "first"]);
    sandbox.ok(&["node", "set", "n3", "--title", "mine"]);
    as_colleague(&sandbox, &["node", "set", "n3", "--title", "theirs"]);
    assert_has(&sandbox.fails(&["node", "undo"]), "colleague has changed n3 since");
    sandbox.ok(&["node", "undo", "--skip"]);
    sandbox.ok(&["node", "undo"]);
    assert_eq!(titles(&sandbox), ["a", "b", "theirs"]);

    sandbox.ok(&["node", "add", "parent"]);
    as_colleague(&sandbox, &["node", "add", "child", "--parent", "n4"]);
    assert_has(&sandbox.fails(&["node", "undo"]), "colleague has linked n5 to n4");
}

#[test]
fn an_edit_over_a_colleagues_is_refused_with_both_texts() {
    let sandbox = three();
    sandbox.write("seen.json", sandbox.ok(&["node", "show", "n1", "--json"]));
    as_colleague(&sandbox, &["node", "set", "n1", "--context", "their words"]);
    let save = ["node", "set", "n1", "--seen", "seen.json", "--context", "my words"];
    assert_has(&sandbox.fails(&save), "Their context:\ntheir words\nYour context:\nmy words");
    sandbox.write("seen.json", sandbox.ok(&["node", "show", "n1", "--json"]));
    assert_eq!(sandbox.json(&save)["context"], "my words");
}

#[test]
fn the_observer_says_what_needs_a_look_and_why() {
    let long_ago = Timestamp::now() - SignedDuration::from_hours(30 * 24 + 1);
    let waits_for = |id: &str| json!([{"type": "depends_on", "to": id}]);
    let sandbox = desk_with(json!([
        {"id": "n1", "title": "forgotten", "updated_at": long_ago},
        {"id": "n2", "title": "kept warm by its child", "updated_at": long_ago},
        {"id": "n3", "title": "late", "parent": "n2", "due": "2020-01-01"},
        {"id": "n4", "title": "finished", "status": "DONE", "updated_at": long_ago},
        {"id": "n5", "title": "free to go", "status": "BLOCKED", "relations": waits_for("n4")},
        {"id": "n6", "title": "still waiting", "status": "BLOCKED", "relations": waits_for("n3")},
    ]));
    let seen = sandbox.json(&["observe"]);
    assert_eq!(each(&seen["next"], "id"), ["n3", "n5", "n1", "n2"]);
    assert_eq!(
        seen["cold"],
        json!([{"id": "n1", "title": "forgotten", "reasons": [{"rule": "cold", "days": 30}]}])
    );
    assert_eq!(each(&seen["unblocked"], "id"), ["n5"]);
    assert_has(
        &sandbox.json(&["organize"])["report"]["summary"].to_string(),
        "n3 “late” looks like the place to start",
    );
    assert_has(
        &sandbox.json(&["advise", "n1"])["report"]["summary"].to_string(),
        "nothing has changed for 30 days",
    );
}
