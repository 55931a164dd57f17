//! Following a meeting, and meetings in the workbench.

use std::fs::{File, OpenOptions};
use std::io::Write;
use std::process::Stdio;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::{Value, json};

use crate::models::server::{End, Reply, Server};
use crate::sandbox::{GAVEL, Sandbox, assert_has, eventually, exits, printed};
use crate::terminal::{ENTER, Terminal};

const REJECTED: &str = "# 1. Adopt GraphQL\n\n## Status\n\nRejected\n\n## Context\n\nThe app makes five requests.\n\n\
                        ## Decision\n\nWe would put a GraphQL gateway in front of every service.\n";
const TALK: &str = "[00:00:01] Ana: Sorry, my dog is barking.\n\
                    [00:00:05] Ana: We decided to send receipts from a background job.\n\
                    [00:00:09] Bo: Sounds good.\n\
                    [00:00:12] Ana: Action item: write the runbook for the sale.\n\
                    [00:00:20] Bo: Open question: how long do we keep baskets?\n";

fn project() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("docs/adr/0001-adopt-graphql.md", REJECTED);
    sandbox.write("call.txt", TALK);
    sandbox
}

fn append(sandbox: &Sandbox, path: &str, text: &str) {
    OpenOptions::new()
        .append(true)
        .open(sandbox.root.join(path))
        .unwrap()
        .write_all(text.as_bytes())
        .unwrap();
}

fn events(output: &str, event: &str) -> Vec<Value> {
    let all = output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    all.filter(|line| line["event"] == event).collect()
}

fn titles(sandbox: &Sandbox) -> String {
    sandbox.ok(&["node", "list"])
}

#[test]
fn a_growing_file_is_followed_until_a_signal() {
    let sandbox = project();
    sandbox.write(
        "call.vtt",
        "WEBVTT\n\n00:00:01.000 --> 00:00:03.000\n<v Ana>Action item: book the load test.\n\n00:00:04.0",
    );
    let output = File::create(sandbox.home.join("out")).unwrap();
    let arguments = ["meeting", "follow", "call.vtt", "--json", "--idle", "300"];
    let mut gavel = sandbox.gavel(&arguments).stdout(output).stderr(Stdio::null()).spawn().unwrap();
    let shows = |words: &str| eventually(|| sandbox.read(sandbox.home.join("out")).contains(words));
    let has_item = shows("load test");
    append(&sandbox, "call.vtt", "00 --> 00:00:06.000\n<v Bo>We decided to adopt GraphQL.\n");
    let has_clash = shows("clash");
    kill(Pid::from_raw(gavel.id() as i32), Signal::SIGINT).unwrap();
    assert!(gavel.wait().unwrap().success() && has_item && has_clash);

    let output = sandbox.read(sandbox.home.join("out"));
    assert_eq!(events(&output, "item").len(), 2, "{output}");
    assert_eq!(events(&output, "record")[0]["label"], "ADR-0001");
    let asked = events(&output, "ask");
    let clashes: Vec<_> = asked.iter().filter(|question| question["kind"] == "clash").collect();
    assert_eq!(clashes.len(), 1);
    assert_eq!([&clashes[0]["speaker"], &clashes[0]["at"]], ["Bo", "00:00:04"]);
    assert_eq!(events(&output, "preview")[0]["items"].as_array().unwrap().len(), 2);
    assert!(!titles(&sandbox).contains("load test"));
}

#[test]
fn a_pipe_ends_in_the_preview_and_yes_keeps_it() {
    let sandbox = project();
    let mut gavel = sandbox.gavel(&["meeting", "follow", "-", "--yes"]);
    let output = printed(&exits(gavel.stdin(File::open(sandbox.root.join("call.txt")).unwrap()), 0));
    assert_has(&output, "ASK (unopposed): Nobody objected to");
    assert_has(&output, "ASK (who, when): Who will see to");
    assert!(!output.contains("barking"));
    assert_has(&titles(&sandbox), "runbook");
}

#[test]
fn a_replay_does_not_touch_the_records_that_were_made_of_it() {
    let sandbox = project();
    sandbox.ok(&["meeting", "import", "call.txt", "--yes"]);
    let output = sandbox.ok(&["meeting", "follow", "call.txt", "--replay", "--speed", "1000", "--json"]);
    assert_eq!(events(&output, "record"), [Value::Null; 0]);
    assert!(events(&output, "item").iter().all(|item| item["matches"] == json!([])), "{output}");
}

#[test]
fn what_cannot_be_followed_is_refused() {
    let sandbox = project();
    sandbox.write("call.docx", b"PK\x03\x04\0\0\0\0\0\0more");
    assert_has(&sandbox.fails(&["meeting", "follow", "gone.vtt"]), "no such file");
    assert_has(&sandbox.fails(&["meeting", "follow", "call.docx"]), "gavel meeting import");
    assert_has(&sandbox.fails(&["meeting", "follow", "-"]), "No captions arrived");
}

#[test]
fn a_models_questions_are_checked_against_the_talk_and_the_records() {
    let sandbox = project();
    let proposed = |kind: &str, quote: &str, question: &str, source_quote: &str| json!({ "quote": quote, "kind": kind, "question": question, "record": "ADR-0001", "source_quote": source_quote });
    let follow = |questions: [Value; 2]| {
        let server = Server::start(move |request| match request.schema()["properties"].get("questions") {
            Some(_) => Reply::says(json!({ "questions": questions })),
            None => Reply::says(json!({ "items": [] })),
        });
        sandbox.configure(&server.config("openai", ""));
        let mut gavel = sandbox.gavel(&["meeting", "follow", "-", "--json"]);
        let output = gavel.stdin(File::open(sandbox.root.join("call.txt")).unwrap()).output().unwrap();
        assert_has(&server.requests()[0].text(), "Nobody objected to");
        let asked = events(&String::from_utf8(output.stdout).unwrap(), "ask");
        let from_model = asked.iter().filter(|question| question["model"] == "scripted");
        from_model.map(|question| question["text"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    let said = "send receipts from a background job";
    let sound = proposed("assumption", said, "Can customers wait for their mail?", "");
    let never_said = proposed("missing_option", "we will drop the database", "Why drop it?", "");
    assert_eq!(follow([sound, never_said]), ["Can customers wait for their mail?"]);
    let invented = proposed("clash", said, "Is that not forbidden?", "Background jobs are forbidden.");
    let repeated = proposed("no_objection", said, "Does nobody mind?", "");
    assert_eq!(follow([invented, repeated]), [""; 0]);
}

#[test]
fn the_sentinel_stops_the_model_and_the_rules_go_on() {
    let sandbox = project();
    let server = Server::replying([Reply::says("no JSON")]);
    sandbox.configure(&(server.config("openai", "") + "sentinel: {max_tokens: 100}\n"));
    append(&sandbox, "call.txt", &"[00:00:30] Cy: Right.\n".repeat(4));
    let mut terminal = Terminal::open(&sandbox, &["meeting", "follow", "call.txt"]);
    terminal.sees("The model asks no more questions");
    append(&sandbox, "call.txt", "[00:00:40] Bo: We decided to adopt GraphQL.\n");
    terminal.sees("turned down in ADR-0001");
    assert_eq!(server.requests().len(), 1);
}

#[test]
fn captions_do_not_wait_for_a_model_and_nor_does_a_hang_up() {
    let sandbox = project();
    let server = Server::replying([Reply::Stream("{".into(), End::Stall)]);
    sandbox.configure(&server.config("openai", ""));
    append(&sandbox, "call.txt", &"[00:00:30] Cy: Right.\n".repeat(4));
    let mut terminal = Terminal::open(&sandbox, &["meeting", "follow", "call.txt"]);
    assert!(eventually(|| server.requests().len() == 1));
    append(&sandbox, "call.txt", "[00:00:40] Bo: One more thing.\n");
    terminal.sees("One more thing.").hang_up();
    assert_eq!(terminal.exit_code(), 129);
}

#[test]
fn the_view_takes_keys_while_stdin_has_the_captions() {
    let sandbox = project();
    let script = format!("tail -n +1 -f call.txt | {GAVEL} meeting follow -");
    let mut terminal = Terminal::running(&sandbox, "sh", &["-c", &script], &[], (120, 36));
    terminal.sees("Worth asking now").sees("Nobody objected to");
    append(&sandbox, "call.txt", "[00:00:40] Bo: We decided to adopt GraphQL.\n");
    terminal.sees("turned down in ADR-0001").sees("Earlier decisions (1)");
    terminal.press("e").sees("4 of 4 to add");
    terminal.press("77").sees("Meetings").press(ENTER).sees("4 of 4 to add");
}

#[test]
fn cards_are_edited_skipped_added_and_taken_back() {
    let sandbox = project();
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("Adopt GraphQL").press("7").sees("Catch decisions").press("I").sees("a chat log");
    terminal.press("gone.txt\r").sees("no such file").press(&"\x7f".repeat(8)).press("call.txt\r");
    terminal.sees("3 of 3 to add").sees("my dog is barking");
    terminal.press("c").sees("What kind").press("j\r").loses("What kind");
    terminal.press("ae").sees("Owner").press(" tonight\r").loses("Owner  ");
    terminal.press("ax").sees("Add 2 items?");
    assert!(!titles(&sandbox).contains("runbook"));
    terminal.press(ENTER).sees("takes the nodes back");
    let added = titles(&sandbox);
    assert!(
        added.contains("sale tonight") && added.contains("receipts") && !added.contains("baskets"),
        "{added}"
    );
    assert_eq!(sandbox.root.join("docs/adr").read_dir().unwrap().count(), 1);

    terminal.press("7").sees("Catch decisions").sees("call").press(ENTER).sees("of 3 to add").sees("added");
    terminal.press("1u");
    assert!(eventually(|| !titles(&sandbox).contains("runbook")));
    assert!(!titles(&sandbox).contains("receipts"));
}

#[test]
fn an_argument_can_be_taken_out_of_a_card() {
    let sandbox = project();
    sandbox.write("call.txt", "Ana: One option is Redis.\nBo: But Zanzibar is going bust.\n");
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("Adopt GraphQL").press("7").sees("Catch decisions").press("I").sees("a chat log");
    terminal.press("call.txt\r").sees("Con: Zanzibar").press("e").sees("Cons");
    terminal.press("\t\t").press(&"\x7f".repeat(30)).press("\x13").loses("Con: Zanzibar");
    terminal.press("a").sees("Add 1 item?").press(ENTER).sees("takes the nodes back");
    assert_eq!(sandbox.json(&["node", "list"])[0]["context"], "This came up in a meeting.");
}

#[test]
fn the_demos_meetings_give_every_kind_of_question() {
    let sandbox = Sandbox::without_git();
    sandbox.ok(&["demo", "--keep", "."]);
    for file in ["meetings/winter-sale.vtt", "meetings/在庫と通知.vtt"] {
        let output = sandbox.ok(&["meeting", "follow", file, "--replay", "--speed", "1000", "--json"]);
        let asked = events(&output, "ask");
        for kind in ["assumption", "missing_option", "no_owner_or_date", "no_objection", "clash"] {
            assert!(asked.iter().any(|question| question["kind"] == kind), "no {kind} in {output}");
        }
        assert!(asked.len() <= 7, "{output}");
        assert_eq!(
            events(&output, "preview")[0]["items"],
            sandbox.json(&["meeting", "import", file])["items"]
        );
    }
}
