//! What users stored with a release opens whole in every later one. `tests/fixtures/format-N` holds
//! a project, store and settings as that format wrote them, and what gavel then read from them.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::compose::runner;
use crate::discussion::panel::{Ask, TOPIC, backing};
use crate::models::server::{Reply, Server};
use crate::records::{OLD, OPEN, nygard};
use crate::sandbox::{Background, Sandbox, assert_has, eventually, exits, printed};
use crate::terminal::Terminal;

const STORE: &str = ".git/gavel/store.db";

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        from.read_dir().unwrap().flatten().for_each(|entry| copy(&entry.path(), &to.join(entry.file_name())));
    } else {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::write(to, fs::read(from).unwrap()).unwrap();
    }
}

/// Each part of a fixture, and where it belongs.
fn places(sandbox: &Sandbox) -> [(&'static str, PathBuf); 4] {
    let root = &sandbox.root;
    [
        ("docs", root.join("docs")),
        ("gavel", root.join(".gavel")),
        ("store.db", root.join(STORE)),
        ("user", sandbox.home.join(".config/gavel")),
    ]
}

/// A later gavel may add fields, built-in views and roles for a model to play, and nothing else.
#[track_caller]
fn assert_covers(now: &Value, then: &Value, at: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().for_each(|(name, then)| assert_covers(&now[name], then, &format!("{at}.{name}")))
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_covers(now, then, at))
        }
        (Value::Array(now), Value::Array(then)) if at.ends_with(".roles") => {
            assert!(now.starts_with(then), "{at}")
        }
        _ => assert_eq!(now, then, "{at}"),
    }
}

#[test]
fn every_format_opens_whole() {
    let formats: Vec<_> = fixtures()
        .read_dir()
        .unwrap()
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.join("store.db").exists())
        .collect();
    assert!(!formats.is_empty());
    for format in formats {
        let sandbox = Sandbox::new();
        places(&sandbox).iter().for_each(|(part, place)| copy(&format.join(part), place));
        let read_then: Value = serde_json::from_str(&sandbox.read(format.join("read.json"))).unwrap();
        for (command, then) in read_then.as_object().unwrap() {
            let mut now = sandbox.json(&command.split(' ').collect::<Vec<_>>());
            if command == "views" {
                let is_known =
                    |view: &Value| then.as_array().unwrap().iter().any(|old| old["name"] == view["name"]);
                now.as_array_mut().unwrap().retain(|view| view["owner"] != "built-in" || is_known(view));
            }
            assert_covers(&now, then, command);
        }
        assert_eq!(printed(&exits(&mut sandbox.gavel(&["list"]), 0)).matches("warning").count(), 0);
        assert_has(&printed(&exits(sandbox.gavel(&["doctor"]).env("SAMPLE_KEY", "sample"), 0)), "is whole");
        sandbox.ok(&["verify"]);
        assert_eq!(sandbox.ok(&["show", "2", "--as-accepted"]), nygard(2, "Use a queue", "Accepted"));
        sandbox.ok(&["node", "add", "It can be written to"]);
        Terminal::open(&sandbox, &[]).sees("Use cron").sees("f1 help");
    }
}

#[test]
fn a_store_from_a_newer_gavel_is_refused_untouched() {
    let sandbox = Sandbox::with_records();
    sandbox.ok(&["node", "add", "A question"]);
    rusqlite::Connection::open(sandbox.root.join(STORE))
        .unwrap()
        .pragma_update(None, "user_version", 999)
        .unwrap();
    let before = fs::read(sandbox.root.join(STORE)).unwrap();
    for command in [&["node", "list"][..], &["node", "add", "Another"], &["accept", "2", "--basis", "x"]] {
        assert_has(&sandbox.fails(command), "Upgrade gavel.");
    }
    assert_eq!(
        (fs::read(sandbox.root.join(STORE)).unwrap(), sandbox.git(&["status", "--porcelain"]).as_str()),
        (before, "")
    );
}

#[test]
fn the_store_is_shared_as_the_repository_is_and_leaves_no_side_file() {
    use std::os::unix::fs::MetadataExt;
    let sandbox = Sandbox::without_git();
    sandbox.git(&["init", "--quiet", "--shared=0660"]);
    exits(
        &mut sandbox.command("sh", &["-c", "umask 077; \"$0\" node add Question", crate::sandbox::GAVEL]),
        0,
    );
    let mode = |path: &str| sandbox.root.join(path).metadata().unwrap().mode() & 0o7777;
    assert_eq!((mode(".git/gavel"), mode(STORE)), (0o2770, 0o660));
    let store = rusqlite::Connection::open(sandbox.root.join(STORE)).unwrap();
    assert_eq!(store.pragma_query_value(None, "journal_mode", |row| row.get(0)), Ok("delete".to_owned()));
}

/// Run this once when a migration is added. It does not replace the fixture of an earlier format.
#[test]
#[ignore = "writes the fixture of the present format"]
fn write_the_present_format() {
    let (sandbox, server) = backing("ABAB", "AABB");
    let key = sandbox.home.join("key").display().to_string();
    exits(
        &mut sandbox.command("ssh-keygen", &["-q", "-t", "ed25519", "-N", "", "-C", "sample", "-f", &key]),
        0,
    );
    sandbox.configure(&format!("{}signing_key: ~/key\n", server.config("openai", "")));
    sandbox.write(OLD, nygard(1, "Use cron", "Accepted"));
    sandbox.write(OPEN, nygard(2, "Use a queue", "Proposed"));
    sandbox.write(
        "docs/adr/0003-use-logs.md",
        nygard(3, "Use logs", "Proposed").replace("There is a cost to run.", "TBD"),
    );
    sandbox.write("docs/adr/0004-use-fax.md", nygard(4, "Use fax", "Proposed"));
    sandbox.write(
        "docs/adr/0005-use-git.md",
        format!(
            "---\ngoverns: [src/**]\n---\n{}\n## Confirmation\n\nRun `false`.\n",
            nygard(5, "Use git", "Proposed")
        ),
    );
    sandbox.write(".gavel/signers", format!("sample@example.com {}", sandbox.read(format!("{key}.pub"))));
    sandbox.write("tests/run.sh", "test -f answer\n");
    sandbox.settle(include_str!("../fixtures/project-config.yaml"));
    sandbox.git(&["switch", "--quiet", "--create", "answering"]);
    sandbox.write("answer", "42\n");
    sandbox.commit_all("Answer");
    sandbox.git(&["switch", "--quiet", "main"]);

    let run = |commands: &[&[&str]]| commands.iter().for_each(|command| drop(sandbox.ok(command)));
    run(&[
        &["init"],
        &["accept", "2", "--basis", "負荷試験"],
        &[
            "accept",
            "3",
            "--basis",
            "Meeting",
            "--override-tag",
            "other",
            "--override-reason",
            "The cost will be known next week",
        ],
        &["reject", "4", "--basis", "No fax"],
        &["attest", "5", "--basis", "Merged", "--approver", "Sample A", "--pr", "https://example.com/1"],
        &["implementation", "3", "done"],
        &["deprecate", "3", "--basis", "Gone"],
        &["renumber", "4", "--to", "9"],
        &["node", "add", TOPIC, "--context", "- Measure the load\n- Ask operations"],
        &["--model", "rules", "advise", "n1"],
        &["advice", "score", "n1", "Cost", "4", "2", "--must"],
        &["--model", "rules", "organize", "n1"],
        &["discuss", "n1", "--quick"],
        &["--model", "rules", "draft", "n1", "--option", "1", "--because", "we run it", "--supersedes", "1"],
    ]);
    let writer = Server::start(|request| runner([5, 5, 5], request));
    sandbox.configure(&format!("{}signing_key: ~/key\n", writer.config("openai", "")));
    run(&[&["relay", "10", "--yes"], &["--model", "rules", "review", "10"]]);
    sandbox.edit(OPEN, "at night", "at noon");
    run(&[
        &["errata", "2", "--reason", "Wrong time"],
        &["node", "add", "子", "--parent", "n1"],
        &["accept", "10", "--basis", "Review"],
    ]);
    the_hive_and_the_team(&sandbox);
    sandbox.publish_to_bare_origin();
    sandbox.write("standup.txt", "DECIDED: Keep logs for a month\nACTION: Measure the size of the logs\n");
    run(&[
        &["--model", "rules", "meeting", "import", "standup.txt", "--yes"],
        &["enforce", "--yes", "5", "--forbid", "svn", "--in", "src/**", "--reason", "We use git"],
        &["health", "5", "--still-holds", "--next", "2099-01-01"],
        &["reopen", "9", "--reason", "A customer has a fax"],
        &["reject", "9", "--basis", "They have mail too"],
        &["comment", "add", "2", "Why at noon?", "--quote", "at noon"],
        &["node", "add", "A private thought", "--private"],
        &["sync", "--yes"],
    ]);
    sandbox.configure(include_str!("../fixtures/user-config.yaml"));
    sandbox.write(
        sandbox.home.join(".config/gavel/keymaps/own.yaml"),
        "global:\n  f1: help\nrecord:\n  a: none\n",
    );
    sandbox.write(sandbox.home.join(".config/gavel/themes/own.yaml"), "selected: \"bold #102030 on 7\"\n");

    let readings = [
        "list",
        "audit",
        "views",
        "models",
        "node export",
        "advice list n1",
        "organize list",
        "runs",
        "runs show r3",
        "discussions show r3",
        "relay 10 --last",
        "review 10 --last",
        "trials",
        "trials show r6",
        "episodes",
        "sop history",
        "discussions show r10",
        "for src/queue",
        "enforce",
        "comment list",
    ];
    let read: serde_json::Map<_, _> = readings
        .iter()
        .map(|command| (command.to_string(), sandbox.json(&command.split(' ').collect::<Vec<_>>())))
        .collect();
    let version: i64 = rusqlite::Connection::open(sandbox.root.join(STORE))
        .unwrap()
        .pragma_query_value(None, "user_version", |row| row.get(0))
        .unwrap();
    let format = fixtures().join(format!("format-{version}"));
    assert!(!format.join("store.db").exists(), "{} is already written", format.display());
    places(&sandbox).iter().for_each(|(part, place)| copy(place, &format.join(part)));
    fs::write(format.join("read.json"), format!("{:#}\n", json!(read))).unwrap();
}

/// Runs r6 to r10.
fn the_hive_and_the_team(sandbox: &Sandbox) {
    let server = Server::start(|request| Reply::says(Ask::of(request).backing("ABAB", "AABB")));
    sandbox.configure(&format!("{}signing_key: ~/key\n", server.config("openai", "")));
    let by_rules = |words: &str| {
        drop(
            sandbox.ok(&[&["--model", "rules", "--yes"], &words.split(' ').collect::<Vec<_>>()[..]].concat()),
        )
    };
    ["trust", "trial Answer --branch answering", "trials attach r6 2"].into_iter().for_each(by_rules);
    sandbox.fails(&["verify", "--confirm"]);
    sandbox.git(&["switch", "--quiet", "--create", "silent"]);
    sandbox.write("no-answer", "");
    sandbox.commit_all("Say nothing");
    sandbox.git(&["switch", "--quiet", "main"]);
    for goal in ["Silence", "Quiet"] {
        sandbox.fails(&["--model", "rules", "--yes", "trial", goal, "--branch", "silent"]);
    }
    [
        "sop approve implementation",
        "episodes classify r7 design",
        "formations override speed --scope trial --expiry 2d --reason Freeze --reviewer sample",
        "ask 緊急の決済障害 --step advise",
    ]
    .into_iter()
    .for_each(by_rules);
    let discuss =
        ["discuss", TOPIC, "--solo", "--option", "Postgres", "--option", "Redis", "--seat", "security=@"];
    let mut holder = Background::start(&mut sandbox.gavel(&discuss));
    assert!(eventually(|| sandbox.ok(&["discussions"]).contains("running")));
    sandbox.ok(&[
        "discussions",
        "speak",
        "r10",
        "option=A",
        "weakness=It is slower",
        "final_position=Stay",
        "grounds=We run it",
    ]);
    assert!(holder.wait().unwrap().success());
}
