use serde_json::{Value, json};

use crate::decide::ACCEPT;
use crate::records::{OPEN, nygard};
use crate::sandbox::{Sandbox, assert_has, exits, printed};
use crate::terminal::{CTRL_S, ENTER, Terminal};

/// Gives the thread's short id.
fn comment(sandbox: &Sandbox, args: &[&str]) -> String {
    sandbox.json(&[&["comment", "add"], args].concat())["short_id"].as_str().unwrap().to_owned()
}

fn first_thread(sandbox: &Sandbox, record: &str) -> Value {
    sandbox.json(&["show", record])["comments"][0].clone()
}

#[test]
fn a_passage_is_followed_through_edits_until_it_is_gone() {
    let sandbox = Sandbox::with_records();
    comment(&sandbox, &["2", "Only at night?", "--quote", "pile up at night"]);
    let thread = first_thread(&sandbox, "2");
    assert_eq!(thread["passage"], json!({ "state": "unchanged" }));
    assert_eq!(
        thread["comments"][0]["author"],
        json!({ "name": "Sample User", "email": "sample@example.com" })
    );

    sandbox.edit(OPEN, "up at night", "up every night");
    assert_has(&sandbox.ok(&["show", "2"]), "It now reads: Jobs pile up every night.");
    sandbox.edit(OPEN, "Jobs pile up every night.", "The backlog grows.");
    assert_has(&sandbox.ok(&["comment", "list"]), "This passage is no longer in the text.");

    assert_has(&sandbox.fails(&["comment", "add", "2", "Why?", "--quote", "a word"]), "does not say");
    assert_has(&sandbox.fails(&["comment", "add", "2", " "]), "needs some text");
    assert_has(&sandbox.fails(&["comment", "add", "2", &"x".repeat(70_000)]), "60 kB at most");
    assert_has(&sandbox.fails(&["comment", "reply", "nothing", "Yes"]), "No thread has the id");
}

#[test]
fn accepting_lists_the_open_threads_and_comments_leave_the_seal_alone() {
    let sandbox = Sandbox::with_records();
    let settled = comment(&sandbox, &["2", "Which queue?"]);
    let open = comment(&sandbox, &["2", "Who runs it?\x1b[2J"]);
    sandbox.ok(&["comment", "resolve", &settled]);
    assert_has(&sandbox.fails(&["comment", "resolve", &settled]), "resolved already");

    let mut terminal = Terminal::open(&sandbox, ACCEPT);
    terminal.sees("Who runs it?").sees("with these comments open?").press("n\r");
    assert_eq!((terminal.exit_code(), sandbox.status_of("2").as_str()), (1, "proposed"));
    let said = printed(&exits(&mut sandbox.gavel(ACCEPT), 0));
    assert_has(&said, "1 open comment");
    assert!(said.contains(&open) && !said.contains("Which queue?") && !said.contains('\x1b'), "{said}");

    sandbox.ok(&["comment", "reply", &settled, "That is still unclear"]);
    comment(&sandbox, &["2", "How much?", "--quote", "a cost to run"]);
    assert_eq!(sandbox.json(&["comment", "list", "2"]).as_array().unwrap().len(), 3);
    assert_eq!(sandbox.git(&["status", "--porcelain"]), "");
    sandbox.ok(&["verify"]);
}

#[test]
fn a_thread_follows_a_renamed_draft_and_waits_for_one_on_another_branch() {
    let sandbox = Sandbox::with_records();
    comment(&sandbox, &["2", "Which queue?"]);
    sandbox.git(&["mv", OPEN, "docs/adr/0007-queue.md"]);
    sandbox.commit_all("Rename it");
    assert_eq!(first_thread(&sandbox, "7")["comments"][0]["text"], "Which queue?");

    sandbox.git(&["switch", "--quiet", "--create", "logs"]);
    sandbox.write("docs/adr/0008-logs.md", nygard(8, "Keep logs", "Proposed"));
    sandbox.commit_all("Propose logs");
    comment(&sandbox, &["8", "For how long?"]);
    sandbox.git(&["switch", "--quiet", "main"]);
    sandbox.write("docs/adr/0008-traces.md", nygard(8, "Keep traces", "Proposed"));
    assert_eq!(first_thread(&sandbox, "8"), Value::Null);
    assert_has(&sandbox.ok(&["comment", "list"]), "docs/adr/0008-logs.md (not in this checkout)");
}

#[test]
fn a_node_has_threads_in_japanese_too() {
    let mut sandbox = Sandbox::without_git();
    sandbox.variables.push(("LANG", "ja_JP.UTF-8".into()));
    sandbox.ok(&["node", "add", "キューを選ぶ"]);
    let thread = comment(&sandbox, &["n1", "負荷試験は？"]);
    sandbox.ok(&["comment", "reply", &thread, "来週です"]);
    let shown = sandbox.ok(&["node", "show", "n1"]);
    ["未解決のコメント 1 件", "負荷試験は？", "来週です"].iter().for_each(|words| assert_has(&shown, words));
    sandbox.ok(&["node", "remove", "n1"]);
    assert_eq!(sandbox.json(&["comment", "list"]), json!([]));
}

#[test]
fn the_workbench_comments_replies_and_resolves() {
    let sandbox = Sandbox::with_records();
    sandbox.ok(&["node", "add", "Pick a queue"]);
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("today").sees("Jobs pile up").press(ENTER).press(";").sees("Comment on a passage");
    terminal.press("j\r").sees("Which sentence?").press("pile up\r").sees("Comment on \"Jobs pile up");
    terminal.press("Only at night?").press(CTRL_S).sees("Added your comment").sees("┃   Only at night?");
    let rows =
        ["Jobs pile up at night.", "Only at night?", "Consequences"].map(|text| terminal.place_of(text).1);
    assert!(rows.is_sorted(), "{}", terminal.screen());

    // A comment from elsewhere shows by itself.
    comment(&sandbox, &["2", "Who runs it?"]);
    terminal
        .sees("2 open comments")
        .press(";")
        .sees("Comments on 0002")
        .press("jj\r")
        .sees("Go to the passage");
    terminal.press(ENTER).sees("Reply to").press("Mostly").press(CTRL_S).loses("Reply to").sees("┃   Mostly");
    terminal.press(";").sees("1 reply").press("jj\r").sees("Go to the passage").press("j\r");
    terminal.sees("1 open comment, 1 resolved comment").loses("Only at night?");

    terminal.press("1").sees("Pick a queue").loses("Who runs it?").press(";").sees("Comment on n1");
    terminal.press("By Friday").press(CTRL_S).sees("┃   By Friday");
    terminal.press("4").sees("Who runs it?").press("a").sees("accept and seal").sees("│ ┃   Who runs it?");
}

#[test]
fn the_advisor_shows_the_comments_on_its_question_and_takes_a_new_one() {
    let sandbox = Sandbox::with_records();
    sandbox.ok(&["node", "add", "Job queue: Postgres or Redis?"]);
    sandbox.ok(&["advise", "n1"]);
    comment(&sandbox, &["n1", "Nobody here has run Redis"]);
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.press("1").sees("Nobody here").press("2").sees("Option A").sees("Nobody here has run Redis");
    terminal
        .press(";")
        .sees("Comments on n1")
        .press(ENTER)
        .sees("Comment on n1")
        .press("I have")
        .press(CTRL_S);
    terminal.sees("2 open comments");
}
