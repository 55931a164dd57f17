//! Each person in a clone of their own.

use std::path::PathBuf;
use std::process::Stdio;

use serde_json::json;

use super::titles;
use crate::discussion::panel::{Ask, TOPIC};
use crate::learning::history::{passed, remember, store};
use crate::models::server::{Reply, Server};
use crate::records::OPEN;
use crate::sandbox::{Sandbox, assert_has, exits, printed};
use crate::terminal::{ENTER, Terminal};

fn pair() -> (Sandbox, Sandbox, PathBuf) {
    let first = Sandbox::with_records();
    first.ok(&["node", "add", "From before"]);
    let store = first.home.join("team store");
    assert_has(&first.ok(&["init", "--store", store.to_str().unwrap()]), "Sealed 1 decided record");
    let second = first.fresh_clone(&[]);
    second.ok(&["init", "--store", store.to_str().unwrap()]);
    (first, second, store)
}

#[test]
fn clones_share_the_desk_and_never_a_number() {
    let (first, second, store) = pair();
    let mut terminal = Terminal::open(&second, &[]);
    terminal.sees("Use cron").press("1e").sees("Edit n1").press(" and now");
    first.ok(&["node", "add", "From next door"]);
    terminal.press(ENTER).sees("n2 From next door").sees("╭ n1 From before and now");

    let at_once = [&first, &second, &first, &second]
        .map(|clone| clone.gavel(&["new", "A choice"]).stdout(Stdio::piped()).spawn().unwrap());
    let mut paths = at_once.map(|child| printed(&child.wait_with_output().unwrap())[9..13].to_owned());
    paths.sort();
    assert_eq!(paths, ["0003", "0004", "0005", "0006"]);

    std::fs::rename(&store, store.with_extension("gone")).unwrap();
    assert_has(&second.fails(&["node", "add", "Lost"]), "Cannot reach the shared store");
    second.ok(&["verify"]);
    first.ok(&["init", "--store", ".git/gavel"]);
    assert_eq!(titles(&first), ["From before"]);
}

#[test]
fn of_two_who_accept_at_once_one_wins_and_the_other_is_told() {
    let (first, second, _) = pair();
    let accept = |clone: &Sandbox| {
        clone
            .gavel(&["accept", "2", "--basis", "Load test"])
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    };
    let [one, other] = [&first, &second].map(accept).map(|child| child.wait_with_output().unwrap());
    assert_ne!(one.status.success(), other.status.success());
    let (loser, told) = if one.status.success() { (&second, other) } else { (&first, one) };
    assert_has(&printed(&told), "0002 was already accepted by ");
    assert_eq!(
        (loser.status_of("2"), loser.git(&["status", "--porcelain"])),
        ("proposed".into(), String::new())
    );

    Terminal::open(loser, &[])
        .sees("Jobs pile up")
        .press("4")
        .sees("Waiting 1")
        .press("a")
        .sees("in another clone")
        .sees("decide again anyway");
    loser.ok(&["reject", "2", "--basis", "That branch was dropped", "--anyway"]);
}

#[test]
fn a_verdict_that_was_pulled_or_undone_stands_in_nobodys_way() {
    let (first, second, _) = pair();
    let hook = first.script(".git/hooks/pre-commit", "exit 1");
    first.fails(&["accept", "2", "--basis", "Load test"]);
    std::fs::remove_file(hook).unwrap();
    second.ok(&["accept", "2", "--basis", "Load test"]);
    first.git(&["pull", "--quiet", second.root.to_str().unwrap(), "main"]);
    first.ok(&["deprecate", "2", "--basis", "Not needed"]);
}

#[test]
fn a_plan_that_was_planted_in_the_store_writes_nothing() {
    let (_first, second, store) = pair();
    let plan = json!({
        "subject": OPEN, "receipts": [], "deciding": [], "commit": null, "delivers": false, "has_landed": false,
        "files": [{ "path": "build.sh", "seal": null, "edit": { "before": hex::encode("planted"), "after": hex::encode("x") } }],
    });
    let planted = [second.root.to_str().unwrap(), &plan.to_string()];
    let store = rusqlite::Connection::open(store.join("store.db")).unwrap();
    store.execute("INSERT INTO publications (root, plan) VALUES (?, ?)", planted).unwrap();
    second.ok(&["accept", "2", "--basis", "Load test"]);
    assert!(!second.root.join("build.sh").exists());
}

#[test]
fn links_lead_no_write_out_of_the_workspace_or_the_store() {
    let (first, second, store) = pair();
    let outside = first.write(first.home.join("outside/0009-note.md"), first.read(OPEN));
    std::os::unix::fs::symlink(&outside, first.root.join("docs/adr/0009-note.md")).unwrap();
    assert_has(&first.fails(&["accept", "9", "--basis", "x"]), "outside the workspace");
    std::fs::remove_dir_all(second.root.join("docs/adr")).unwrap();
    std::os::unix::fs::symlink(outside.parent().unwrap(), second.root.join("docs/adr")).unwrap();
    assert_has(&second.fails(&["new", "Elsewhere"]), "outside the workspace");

    let empty = first.write(first.home.join("outside/empty"), "");
    std::fs::remove_file(store.join("store.db")).unwrap();
    std::os::unix::fs::symlink(&empty, store.join("store.db")).unwrap();
    first.fails(&["node", "add", "Elsewhere"]);
    assert_eq!((first.read(&outside), first.read(&empty)), (first.read(OPEN), String::new()));
    assert_eq!(outside.parent().unwrap().read_dir().unwrap().count(), 2);
}

#[test]
fn a_draft_from_a_colleagues_discussion_brings_its_report() {
    let (first, second, _) = pair();
    let server = Server::start(|request| Reply::says(Ask::of(request).backing("ABAB", "AABB")));
    first.configure(&server.config("openai", ""));
    let report = first.json(&["discuss", TOPIC, "--quick"])["report_path"].as_str().unwrap().to_owned();
    second.ok(&["draft", "r1", "--option", "1", "--because", "we run it"]);
    assert_eq!(second.read(&report), first.read(&report));
    assert_eq!(second.json(&["models"]).as_array().unwrap().len(), 1);
}

#[test]
fn a_folder_with_other_things_in_it_is_not_opened_to_the_group() {
    let sandbox = Sandbox::with_records();
    let group = printed(&sandbox.command("id", &["-gn"]).output().unwrap());
    let home = sandbox.home.to_str().unwrap();
    assert_has(&sandbox.fails(&["init", "--store", home, "--shared", group.trim()]), "no part of a store");
    assert!(!sandbox.home.join("store.db").exists());
    for _ in 0..2 {
        sandbox.ok(&["init", "--store", &format!("{home}/store"), "--shared", group.trim()]);
    }
}

#[test]
fn a_named_pipe_in_a_locks_place_holds_nobody_up() {
    let sandbox = Sandbox::new();
    remember(&sandbox, [passed()]);
    store(&sandbox).execute("UPDATE runs SET state = 'running'", []).unwrap();
    exits(&mut sandbox.command("mkfifo", &[".git/gavel/r1.lock"]), 0);
    assert_eq!(sandbox.json(&["runs"])[0]["state"], "interrupted");
}
