//! Backups, migration and damage.

use std::fs;
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Barrier};

use super::{STORE, column, damage, titles};
use crate::discussion::panel::{TOPIC, scripted};
use crate::learning::history::{passed, remember, store};
use crate::models::server::Reply;
use crate::sandbox::{Sandbox, assert_has, exits, printed};
use crate::terminal::{ENTER, Terminal};

const DECISIONS: &str = "SELECT kind || ' ' || (data ->> 'basis') FROM events WHERE kind = 'record.accepted'";

#[test]
fn a_restore_among_writers_loses_no_acknowledged_write() {
    let sandbox = Sandbox::with_records();
    sandbox.ok(&["node", "add", "Before"]);
    let (is_over, store) = (AtomicBool::new(false), sandbox.root.join(STORE));
    let (written, kept) = std::thread::scope(|scope| {
        let writer = scope.spawn(|| {
            let going = (0..500).take_while(|_| !is_over.load(Ordering::SeqCst));
            going
                .map(|_| sandbox.json(&["node", "add", "Meanwhile"])["id"].as_str().unwrap().to_owned())
                .collect::<Vec<_>>()
        });
        sandbox.ok(&["backup", "copy.db"]);
        sandbox.ok(&["accept", "2", "--basis", "Load test"]);
        sandbox.ok(&["node", "add", "After"]);
        let restored = sandbox.json(&["restore", "copy.db"]);
        is_over.store(true, Ordering::SeqCst);
        (writer.join().unwrap(), restored["kept"].as_str().unwrap().to_owned())
    });
    let titles = titles(&sandbox);
    assert!(titles.contains(&"Before".into()) && !titles.contains(&"After".into()));
    let ids = [store.as_path(), kept.as_ref()]
        .map(|file| column(file, "SELECT 'n' || id FROM nodes WHERE title = 'Meanwhile'"))
        .concat();
    assert!(written.iter().all(|id| ids.contains(id)), "{written:?} {ids:?}");
    let after = column(kept.as_ref(), "SELECT 'n' || id FROM nodes WHERE title = 'After'").remove(0);
    assert_ne!(sandbox.json(&["node", "add", "Last"])["id"], after);
    assert_eq!(column(&store, DECISIONS), ["record.accepted Load test"]);
    assert_has(&sandbox.ok(&["doctor"]), "is whole");
}

#[test]
fn a_run_in_progress_outlives_a_restore() {
    let gate = Arc::new(Barrier::new(2));
    let held = gate.clone();
    let (sandbox, _server) = scripted(move |ask| {
        if ask.step == "findings" {
            held.wait();
            held.wait();
        }
        Reply::says(ask.backing("ABAB", "AABB"))
    });
    sandbox.ok(&["node", "add", "Before"]);
    sandbox.ok(&["backup", "copy.db"]);
    let run = sandbox
        .gavel(&["discuss", TOPIC, "--quick"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    gate.wait();
    sandbox.ok(&["restore", "copy.db"]);
    gate.wait();
    assert_has(&printed(&run.wait_with_output().unwrap()), "The report is saved");
    assert_eq!(sandbox.json(&["discussions", "show", "r1"])["rounds"].as_array().unwrap().len(), 3);
    assert_eq!(sandbox.json(&["episodes"])[0]["sop_version"], 0, "its formation was lost");
}

#[test]
fn a_restore_keeps_the_rows_of_a_run_in_progress_apart_from_the_backups() {
    let sandbox = Sandbox::new();
    remember(&sandbox, [passed(), passed()]);
    let change = |sql| store(&sandbox).execute_batch(sql).unwrap();
    change(
        "INSERT INTO trial_logs VALUES (1, 1, 'a', 1, 'test', 'of the backup');
         INSERT INTO trial_orders VALUES (2, 'a', 'whole', 'rollback')",
    );
    sandbox.ok(&["backup", "copy.db"]);
    change(
        "UPDATE runs SET state = 'running' WHERE id = 2; UPDATE episodes SET event = 999 WHERE run = 2;
         UPDATE trial_logs SET run = 2, text = 'in progress'; DELETE FROM trial_orders",
    );
    sandbox.ok(&["restore", "copy.db"]);
    let sql = "SELECT run || ' ' || text FROM trial_logs UNION ALL SELECT action FROM trial_orders
               UNION ALL SELECT 'an episode ahead of the log' FROM episodes WHERE event = 999";
    assert_eq!(column(&sandbox.root.join(STORE), sql), ["1 of the backup", "2 in progress"]);
}

#[test]
fn after_the_runs_are_lost_a_new_one_inherits_nothing() {
    let (sandbox, server) = scripted(|ask| Reply::says(ask.backing("ABAB", "AABB")));
    sandbox.ok(&["discuss", TOPIC, "--solo"]);
    sandbox.ok(&["discuss", TOPIC, "--solo"]);
    let calls = server.requests().len() / 2;
    damage(&sandbox, "runs");
    sandbox.ok(&["repair"]);
    assert_eq!(sandbox.json(&["discuss", TOPIC, "--solo"])["run"], "r3");
    assert_eq!(server.requests().len(), 3 * calls);
    assert_eq!(sandbox.json(&["episodes"]).as_array().unwrap().len(), 1);
}

#[test]
fn what_is_no_backup_is_refused_and_none_is_overwritten() {
    let sandbox = Sandbox::with_records();
    assert_has(&sandbox.fails(&["backup"]), "no store to back up");
    sandbox.ok(&["node", "add", "Kept"]);
    sandbox.write("notes.txt", "Not a database, although it is long enough to have a header. ".repeat(9));
    sandbox.write("empty.db", "");
    for file in ["notes.txt", "empty.db", "absent.db", "docs"] {
        assert_has(&sandbox.fails(&["restore", file]), "Nothing was changed");
    }
    assert_has(&sandbox.fails(&["backup", "notes.txt"]), "exists already");
    assert_eq!(titles(&sandbox), ["Kept"]);
}

#[test]
fn a_migration_backs_up_first() {
    let sandbox = Sandbox::new();
    let old = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-2/store.db");
    let folder = sandbox.write(STORE, fs::read(old).unwrap()).with_file_name("");
    let before = titles(&sandbox);
    let backups: Vec<_> = folder
        .read_dir()
        .unwrap()
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| !path.ends_with("store.db"))
        .collect();
    let [backup] = &backups[..] else { panic!("{backups:?}") };
    assert_eq!(column(backup, "SELECT '' || user_version FROM pragma_user_version"), ["2"]);
    sandbox.ok(&["node", "add", "Later"]);
    sandbox.ok(&["restore", backup.to_str().unwrap()]);
    assert_eq!(titles(&sandbox), before);
}

#[test]
fn a_store_that_does_not_open_is_set_aside_and_its_decisions_are_rebuilt() {
    let sandbox = Sandbox::with_records();
    sandbox.ok(&["accept", "2", "--basis", "Load test"]);
    let (store, garbage) = (sandbox.root.join(STORE), "garbage ".repeat(999));
    sandbox.write(STORE, &garbage);
    assert_has(&sandbox.fails(&["doctor"]), "gavel repair");
    let said = printed(&exits(&mut sandbox.gavel(&["node", "add", "Again"]), 0));
    assert_has(&said, "1 event rebuilt");
    let kept = said.split("kept as ").nth(1).unwrap().split(". The new").next().unwrap();
    assert_eq!(
        (sandbox.read(kept), column(&store, DECISIONS)),
        (garbage, vec!["record.accepted Load test".into()])
    );
    assert_has(&sandbox.ok(&["doctor"]), "is whole");
}

#[test]
fn a_repair_saves_the_tables_that_are_whole() {
    let sandbox = Sandbox::with_records();
    sandbox.ok(&["node", "add", "Kept"]);
    sandbox.ok(&["accept", "2", "--basis", "Load test"]);
    assert_has(&sandbox.ok(&["repair"]), "not damaged");
    let store = sandbox.root.join(STORE);
    damage(&sandbox, "events");
    assert_has(&sandbox.fails(&["node", "add", "Refused"]), "gavel repair");

    Terminal::open(&sandbox, &[])
        .sees("Use cron")
        .press("~G")
        .sees("Check and repair")
        .press(ENTER)
        .sees("The store was damaged");
    assert_eq!(
        (titles(&sandbox), column(&store, DECISIONS)),
        (vec!["Kept".into()], vec!["record.accepted Load test".into()])
    );
}

#[test]
fn a_store_that_was_cut_to_nothing_is_damaged() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["node", "add", "Kept"]);
    let backup = sandbox.ok(&["backup"]);
    for command in [&["node", "list"][..], &["repair"], &["node", "add", "Later"]] {
        sandbox.write(STORE, "");
        assert_has(&sandbox.fails(&["doctor"]), "The store is damaged");
        let said = crate::sandbox::printed(&sandbox.gavel(command).output().unwrap());
        assert_has(&said, "The store was damaged");
        assert_has(&said, backup.trim());
        assert!(!said.contains("not damaged"), "{said}");
    }
    sandbox.ok(&["restore", backup.trim()]);
    assert_eq!(titles(&sandbox), ["Kept"]);
}

#[test]
fn a_first_creation_bears_a_race_and_what_a_killed_one_left() {
    let sandbox = Sandbox::new();
    sandbox.write(".git/gavel/store.tmp", "half a store");
    let start = |number: u32| {
        let mut command = sandbox.gavel(&["node", "add", &format!("Node {number}")]);
        command.stdout(std::process::Stdio::piped()).stderr(std::process::Stdio::piped()).spawn().unwrap()
    };
    for child in Vec::from_iter((0..8).map(start)) {
        let output = child.wait_with_output().unwrap();
        let said = crate::sandbox::printed(&output);
        assert!(output.status.success() && !said.contains("damaged"), "{said}");
    }
    assert_eq!(titles(&sandbox).len(), 8);
    assert!(!sandbox.root.join(".git/gavel/store.tmp").exists());
}
