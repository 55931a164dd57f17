//! The main job, from an open question to a verified record: by command, and by keyboard.

use crate::sandbox::{Sandbox, assert_has};
use crate::terminal::{CTRL_S, ENTER, TAB, Terminal};

const QUESTION: &str = "Job queue: Postgres or Redis?";
const CONTEXT: &str = "We already run Postgres.\nRedis is faster, but it is one more server.";
const RECORD: &str = "docs/adr/0003-use-postgres-for-job-queue.md";

fn assert_decided(sandbox: &Sandbox, front: &str) {
    let text = sandbox.read(RECORD);
    for part in [
        "# 3. Use Postgres for job queue",
        "## Status\n\nAccepted\n",
        "## Context\n\nWe already run Postgres.",
        "We also considered Redis.\n",
        "We will use Postgres, because one server is enough",
    ] {
        assert_has(&text, part);
    }
    let [receipt] = &sandbox.receipts()[..] else { panic!("{:?}", sandbox.receipts()) };
    assert_eq!(sandbox.git(&["show", "--name-only", "--format="]), format!("{receipt}\n{RECORD}"));
    assert_eq!(sandbox.git(&["status", "--porcelain"]), "");
    let receipt = sandbox.receipt(receipt);
    assert_eq!(
        (&receipt["basis"], &receipt["front"], &receipt["who"]["email"]),
        (&"Load test".into(), &front.into(), &"sample@example.com".into())
    );
    assert_eq!(sandbox.json(&["node", "show", "n1"])["status"], "DONE");

    let clone = sandbox.fresh_clone(&[]);
    assert_has(&clone.ok(&["audit"]), "Load test");
    clone.ok(&["verify"]);
    clone.edit(RECORD, "one server", "two servers");
    assert_has(&clone.fails(&["verify"]), RECORD);
}

#[test]
fn by_command() {
    let sandbox = Sandbox::with_records();
    assert_eq!(sandbox.json(&["node", "add", QUESTION, "--context", CONTEXT])["id"], "n1");
    assert_eq!(sandbox.json(&["advise", "n1"])["report"]["options"].as_array().unwrap().len(), 2);
    let draft = sandbox.json(&["draft", "n1", "--option", "1", "--because", "one server is enough"]);
    assert_eq!(
        (&draft["path"], &draft["status"], &draft["sealed"]),
        (&RECORD.into(), &"proposed".into(), &false.into())
    );
    let accepted = sandbox.json(&["accept", "3", "--basis", "Load test"]);
    assert_eq!((&accepted["status"], &accepted["sealed"]), (&"accepted".into(), &true.into()));
    assert_decided(&sandbox, "cli");
}

#[test]
fn by_keyboard() {
    let sandbox = Sandbox::with_records();
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("0001 Use cron").sees("Jobs pile up at night.");
    terminal.press("n").press(QUESTION).press(TAB).paste(CONTEXT).press(CTRL_S).sees("Added n1");
    terminal.press("o").sees("Option A: Postgres");
    assert!(
        terminal
            .screen()
            .lines()
            .any(|line| line.contains("Option A: Postgres") && line.contains("Option B: Redis"))
    );
    terminal
        .sees("▌Option A")
        .press(ENTER)
        .press("one server is enough")
        .press(ENTER)
        .sees(&format!("Editing {RECORD}"));
    terminal.press("\x1b[B\rAdded by hand.\r").press(CTRL_S).sees("Saved");
    terminal.press("a").sees("One commit, on main").sees("Added by hand.");
    terminal.press(ENTER).sees("Basis is needed.").press("Load test").press(ENTER).sees("Committed on main.");
    assert_eq!(terminal.press("V").sees("Verified 1 sealed record").press("qq").exit_code(), 0);
    assert_decided(&sandbox, "tui");
}

#[test]
fn in_the_demo() {
    let sandbox = Sandbox::without_git();
    std::fs::remove_file(sandbox.home.join(".gitconfig")).unwrap();
    sandbox.ok(&["demo", "--keep", "."]);
    assert_has(&sandbox.read("README.md"), "Sample data");
    assert_eq!(
        (sandbox.numbers(&["list"]).len(), sandbox.numbers(&["list", "--view", "stuck"])),
        (20, vec![17])
    );
    assert_eq!(sandbox.findings(&["lint"]), ["placeholder"]);
    assert_eq!(crate::health::reasons(&sandbox), ["15 quotation-gone"]);
    for (node, number) in [("n2", "21"), ("n5", "22"), ("r1", "23")] {
        sandbox.ok(&["draft", node, "--option", "2", "--because", "it is a sample"]);
        sandbox.ok(&["accept", number, "--basis", "A sample"]);
    }
    sandbox.ok(&["verify"]);
    assert_has(&sandbox.ok(&["show", "23"]), "Dissent from the discussion");
    assert_has(&sandbox.fails(&["demo", "--keep", "."]), "is not empty");

    let mut terminal = Terminal::open(&sandbox, &["demo"]);
    assert_eq!(
        terminal
            .sees("sample-shop")
            .sees("Stuck 1")
            .press("3")
            .sees("This is a written sample")
            .press("q")
            .exit_code(),
        0
    );
}
