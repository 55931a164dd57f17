//! What a sync keeps back until colleagues can have the record, and other meetings of the desk with records.

use std::collections::BTreeSet;

use serde_json::json;

use super::{sync_both, two_clones};
use crate::discussion::panel::{MARKS, backing};
use crate::models::server::{Reply, Server};
use crate::records::{OPEN, nygard};
use crate::sandbox::{Sandbox, assert_has, exits, printed};
use crate::terminal::{ENTER, Terminal};

const OVERRIDING: [&str; 4] =
    ["--override-tag", "other", "--override-reason", "The rest will be written next week"];

fn push_all(clone: &Sandbox) {
    clone.commit_all("More");
    clone.git(&["push", "--quiet"]);
}

/// Syncs, and gives the paths that anything waits for.
fn awaited(clone: &Sandbox) -> Vec<String> {
    let synced = clone.sync();
    let waiting = synced["waiting"].as_array().unwrap().iter();
    let paths: Vec<String> =
        waiting.flat_map(|each| each["awaited"].as_object().unwrap().keys().cloned()).collect();
    assert_eq!(synced["awaited"], json!(BTreeSet::from_iter(&paths)));
    paths
}

/// A model that makes one request, and then retells what it has read, with no quotation.
fn retelling(clone: &Sandbox, tool: &'static str, argument: &'static str) -> Server {
    let mut advice = crate::desk::gate::advice();
    advice["options"][0]["description"] = "Run the queue at the striped horse site.".into();
    let server = Server::start(move |request| match request.schema()["properties"].get("requests") {
        Some(_) => Reply::says(json!({ "requests": [{ "tool": tool, "argument": argument }] })),
        None => Reply::says(&advice),
    });
    clone.configure(&server.config("openai", ""));
    server
}

#[track_caller]
fn assert_not_sent(clone: &Sandbox, words: &str) {
    let sent = clone.synced_text();
    assert!(!sent.to_lowercase().contains(words), "{sent}");
}

#[test]
fn a_comment_waits_until_its_record_and_its_passage_are_pushed() {
    let (ann, ben) = two_clones();
    ann.ok(&["node", "add", "Queue"]);
    ann.ok(&["node", "add", "Hush: Postgres or Redis?", "--parent", "n1", "--private"]);
    ann.ok(&["comment", "add", "n2", "Secret remark"]);
    let drafted = ann.json(&["draft", "n2", "--option", "1", "--because", "we run it"]);
    let path = drafted["path"].as_str().unwrap();
    let thread = ann.json(&["comment", "add", "3", "Hush, do we?", "--quote", "we run it"]);
    ann.ok(&["comment", "reply", thread["short_id"].as_str().unwrap(), "Hush, we do"]);
    assert_eq!(awaited(&ann), [path]);
    ann.commit_all("Draft");
    assert_has(&ann.ok(&["sync"]), "until you push");
    for words in ["hush", "postgres", "we run it"] {
        assert_not_sent(&ann, words);
    }

    ann.git(&["push", "--quiet", "origin", "HEAD:refs/heads/proposal"]);
    assert_eq!(ann.sync()["waiting"], json!([]));
    ben.sync();
    ben.git(&["fetch", "--quiet"]);
    assert_has(&ben.fails(&["show", "3"]), "origin/proposal");
    ben.git(&["switch", "--quiet", "proposal"]);
    assert_has(&ben.ok(&["show", "3"]), "Hush, we do");

    // The words before a pushed passage are left out, and a passage that is not pushed waits.
    ann.write(path, ann.read(path) + "\nThe last line is known.\n");
    push_all(&ann);
    ann.write(path, ann.read(path).replace("The last line", "Layoffs are near.\n\nThe last line"));
    ann.ok(&["comment", "add", "3", "To whom?", "--quote", "is known"]);
    ann.ok(&["comment", "add", "3", "When?", "--quote", "are near"]);
    assert_eq!(awaited(&ann), [path]);
    assert_has(&ann.synced_text(), "To whom?");
    assert_not_sent(&ann, "layoffs");
    push_all(&ann);
    ann.sync();
    assert_has(&ann.synced_text(), "Layoffs are near");
    assert_not_sent(&ann, "secret remark");
}

#[test]
fn advice_waits_for_the_record_that_it_tells_of() {
    let (ann, ben) = two_clones();
    let path = "docs/adr/0003-kafka.md";
    let decision = "## Decision\n\nWe keep the job queue in Kafka, at the zebra site.\n";
    ann.write(path, format!("# 3. Kafka for the job queue\n\n## Status\n\nAccepted\n\n{decision}"));
    ann.ok(&["node", "add", "Job queue: Kafka or Redis?"]);
    assert_has(&ann.json(&["advise", "n1"]).to_string(), "zebra");
    assert_eq!(awaited(&ann), [path]);
    assert_not_sent(&ann, "zebra");
    assert_not_sent(&ann, "0003");

    push_all(&ann);
    sync_both(&ann, &ben);
    assert_eq!(ben.json(&["advice", "list", "n1"]).as_array().unwrap().len(), 1);
    assert_eq!(ann.sync()["waiting"], json!([]));
}

#[test]
fn what_a_model_retells_waits_for_all_that_it_looked_up() {
    let (ann, _ben) = two_clones();
    ann.write("ops/sites.txt", "Sites\n");
    push_all(&ann);
    ann.write("ops/sites.txt", "Sites\nThe queue moves to the zebra site.\n");
    ann.write("ops/zebra.txt", "Soon\n");
    ann.commit_all("Name the zebra site");
    ann.ok(&["node", "add", "Which broker?"]);
    // A file that was read stays among the node's sources, so that comes last.
    let look_ups = [
        ("search_files", "zebra", "ops/sites.txt"),
        ("history", "ops/sites.txt", "ops/sites.txt"),
        ("list", "ops", "ops/zebra.txt"),
        ("read", "ops/sites.txt", "ops/sites.txt"),
    ];
    for (number, (tool, argument, path)) in (1..).zip(look_ups) {
        let _server = retelling(&ann, tool, argument);
        ann.ok(&["advise", "n1", "--yes"]);
        let awaited = awaited(&ann);
        assert_not_sent(&ann, "striped horse");
        assert_eq!((awaited.len(), awaited[number - 1].as_str()), (number, path), "{tool}");
    }
    ann.git(&["push", "--quiet"]);
    assert_eq!(ann.sync()["waiting"], json!([]));
    assert_has(&ann.synced_text(), "striped horse");
}

#[test]
fn what_waits_for_a_file_that_is_never_pushed_is_listed_and_can_be_released() {
    let (ann, ben) = two_clones();
    let _server = retelling(&ann, "read", "ADR-1");
    ann.write("../memo.txt", "The queue moves to the zebra site.\n");
    ann.ok(&["node", "add", "Which broker?"]);
    ann.ok(&["advise", "n1", "--context", "../memo.txt", "--yes"]);
    let said = ann.ok(&["sync", "--yes"]);
    assert_not_sent(&ann, "striped horse");
    for words in ["advice r1", "memo.txt is not pushed", "--release r1"] {
        assert_has(&said, words);
    }
    assert_has(&ann.fails(&["sync", "--release", "r9"]), "r9");
    assert_has(&ann.ok(&["sync", "--release", "r1"]), "Released advice r1");
    ben.sync();
    assert_has(&ben.ok(&["advice", "show", "n1"]), "striped horse");
    ann.ok(&["advice", "add", "n1", "Cron"]);
    assert_eq!(ann.sync()["waiting"], json!([]));

    ann.write("docs/adr/0003-use-mail.md", nygard(3, "Use mail", "Proposed"));
    ann.ok(&["comment", "add", "3", "Is mail enough?"]);
    let mut terminal = Terminal::open(&ann, &[]);
    terminal.sees("Use cron").press("\x1b[15~").sees("Let them wait").sees("0003-use-mail.md is not pushed");
    terminal.press("\x1b[B").press(ENTER).sees("Released comment");
    assert_has(&ann.synced_text(), "Is mail enough?");
}

#[test]
fn a_discussion_waits_for_its_record_in_the_wording_that_the_models_read() {
    let (ann, _server) = backing("AAAA", "AAAA");
    ann.write("README.md", "Jobs\n");
    ann.commit_all("Begin");
    ann.publish_to_bare_origin();
    let text = nygard(2, "Use a queue", "Proposed");
    ann.write(OPEN, text.replace("at night", "at the zebra site"));
    ann.ok(&["discuss", "2", "--solo", "--option", "Postgres", "--option", "Redis", "--yes"]);
    assert_eq!(
        ann.sync()["waiting"],
        json!([{ "id": "r1", "kind": "discussion", "awaited": { OPEN: "file" } }])
    );
    ann.write(OPEN, &text);
    push_all(&ann);
    assert_eq!(ann.sync()["waiting"][0]["awaited"], json!({ OPEN: "wording" }));
    ann.edit(OPEN, "at night", "at the zebra site");
    push_all(&ann);
    assert_eq!(ann.sync()["waiting"], json!([]));
    assert_has(&ann.synced_text(), MARKS[0]);
}

#[test]
fn the_desk_names_you_as_git_does_and_sync_shows_no_password() {
    let (ann, _ben) = two_clones();
    ann.ok(&["node", "add", "Which broker?"]);
    assert_eq!(ann.ok(&["node", "show", "n1"]).matches("Sample User").count(), 2);
    // Without an agreement, nothing is contacted.
    ann.git(&["remote", "set-url", "origin", "https://ann:sample/word@git.invalid/a/b.git"]);
    let said = printed(&exits(&mut ann.gavel(&["sync"]), 1));
    assert_has(&said, "(https://git.invalid/a/b.git)");
}

#[test]
fn two_versions_stop_a_draft_until_both_are_kept_or_the_text_is_written_anew() {
    let (ann, ben) = two_clones();
    ann.ok(&["node", "add", "Job queue: Postgres or Redis?"]);
    sync_both(&ann, &ben);
    let differ = |one: &str, other: &str| {
        ann.ok(&["node", "set", "n1", "--context", one]);
        ben.ok(&["node", "set", "n1", "--context", other]);
        sync_both(&ann, &ben);
    };
    let draft = ["draft", "n1", "--option", "1", "--because", "we run it"];
    differ("By May.", "Under budget.");
    assert_has(&ann.fails(&draft), "node settle n1");
    ann.ok(&["node", "settle", "n1", "--both"]);
    sync_both(&ann, &ben);
    assert_eq!(ben.json(&["node", "show", "n1"])["context"], "Under budget.\n\nBy May.");

    differ("By June.", "Over budget.");
    ann.ok(&["node", "set", "n1", "--title", "Jobs: Postgres or Redis?"]);
    assert_eq!(ann.sync()["unsettled"], json!(["n1"]));
    ann.ok(&["node", "set", "n1", "--context", "By June, over budget."]);
    ann.sync();
    assert_eq!(ben.sync()["unsettled"], json!([]));
    assert_has(&ben.read(ben.json(&draft)["path"].as_str().unwrap()), "By June, over budget.");
}

#[test]
fn reopening_a_record_reactivates_its_node() {
    let sandbox = Sandbox::with_records();
    let status = || sandbox.json(&["node", "show", "n1"])["status"].clone();
    sandbox.ok(&["node", "add", "Job queue: Postgres or Redis?"]);
    sandbox.ok(&["draft", "n1", "--option", "1", "--because", "we run it"]);
    sandbox.ok(&[&["accept", "3", "--basis", "Load test"], &OVERRIDING[..]].concat());
    assert_eq!(status(), "DONE");
    assert_has(&sandbox.ok(&["reopen", "3", "--reason", "The load test used old data"]), "n1");
    assert_eq!(status(), "REACTIVATED");
}

#[test]
fn a_push_that_loses_a_race_is_behind() {
    let (ann, ben) = two_clones();
    ben.write("notes.txt", "Theirs\n");
    ben.commit_all("Theirs");
    // The hook runs after the remote has said where its branch is.
    let theirs = ben.git(&["rev-parse", "--show-toplevel"]);
    ann.script(".git/hooks/pre-push", &format!("unset GIT_DIR; git -C '{theirs}' push --quiet"));
    ann.write("docs/adr/0003-use-mail.md", nygard(3, "Use mail", "Proposed"));
    let said = printed(&exits(&mut ann.gavel(&["propose", "3", "--push"]), 1));
    assert_has(&said, "origin has newer commits");
}

#[test]
fn renumbering_one_of_two_follows_a_supersession_that_has_no_link() {
    let sandbox = Sandbox::new();
    let [old, new] = ["docs/adr/0001-use-fax.md", "docs/adr/0002-use-mail.md"];
    sandbox.write(old, nygard(1, "Use fax", "Superseded by ADR-2"));
    sandbox.write(new, nygard(2, "Use mail", "Accepted"));
    sandbox.write("docs/adr/0002-use-logs.md", nygard(2, "Use logs", "Accepted"));
    sandbox.commit_all("Begin");
    assert_has(&sandbox.fails(&["renumber", new]), old);
    assert_eq!(sandbox.git(&["status", "--porcelain", "docs"]), "");

    sandbox.write(new, nygard(2, "Use mail", "Accepted\n\nSupersedes ADR-1"));
    sandbox.commit_all("Say which");
    sandbox.ok(&["renumber", "docs/adr/0002-use-logs.md", "--to", "7"]);
    assert_has(&sandbox.read(old), "Superseded by ADR-2");
    sandbox.write("docs/adr/0002-use-chat.md", nygard(2, "Use chat", "Accepted"));
    sandbox.commit_all("Clash again");
    sandbox.ok(&["renumber", new, "--to", "8"]);
    assert_has(&sandbox.read(old), "Superseded by ADR-8");
}
