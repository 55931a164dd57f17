//! `gavel health`: its reasons, what is none, and the acts.

use serde_json::{Value, json};

use crate::decide::events;
use crate::records::{OLD, OPEN, nygard};
use crate::sandbox::{Sandbox, assert_has, exits, printed};
use crate::terminal::{CTRL_S, ENTER, Terminal};

/// Each record's number with each of its reasons' kinds, in the order of the list.
pub fn reasons(sandbox: &Sandbox) -> Vec<String> {
    let output = sandbox.gavel(&["--json", "health"]).output().unwrap();
    let report: Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", printed(&output)));
    let mut found = Vec::new();
    for record in report["records"].as_array().unwrap() {
        for reason in record["reasons"].as_array().unwrap() {
            found.push(format!("{} {}", record["number"], reason["kind"].as_str().unwrap()));
        }
    }
    assert_eq!(output.status.code(), Some(i32::from(!found.is_empty())));
    found
}

fn write_record(sandbox: &Sandbox, number: u32, status: &str, more: &str) {
    sandbox.write(
        format!("docs/adr/{number:04}-choice.md"),
        nygard(number, "Keep to it", status) + "\n" + more + "\n",
    );
}

pub fn with_confirmation(command: &str) -> Sandbox {
    let sandbox = Sandbox::with_records();
    sandbox.configure_unsandboxed("");
    sandbox.write(OLD, sandbox.read(OLD) + &format!("\n## Confirmation\n\nRun `{command}`.\n"));
    sandbox.commit_all("Confirm");
    sandbox
}

#[test]
fn records_are_ranked_by_what_they_say_and_age_is_no_reason() {
    let sandbox = Sandbox::new();
    for (number, status, more) in [
        (1, "Accepted", ""),
        (2, "Accepted", "Revisit if orders pass a million."),
        (3, "Accepted\n\nImplementation: not started", ""),
        (4, "Accepted", "- 次回レビュー: 2025年3月"),
        (5, "Superseded by ADR-8", "Next review: 2020-01-01"),
        (6, "Accepted", "This builds on ADR-5."),
        (7, "Accepted", "See ADR-5 for the history.\n\nNext review: 2999-01-01"),
        (8, "Accepted\n\nSupersedes ADR-5", "It builds on ADR-5."),
        (9, "Accepted\n\nImplementation: done", ""),
        (10, "Accepted", "This reverses ADR-9."),
        (11, "Proposed", "This reverses ADR-1."),
        (12, "Accepted", "Revisit if it is slow."),
        (13, "Accepted", "The revisit trigger of ADR-12 has fired."),
    ] {
        write_record(&sandbox, number, status, more);
    }
    sandbox.commit_all("Add records");
    assert_eq!(
        reasons(&sandbox),
        ["9 contradicted", "6 builds-on-superseded", "4 review-due", "3 not-carried-out", "2 revisit"]
    );
    assert_has(
        &sandbox.fails(&["health", "6"]),
        "It builds on ADR-0005, which has been superseded by ADR-0008.",
    );
    sandbox.ok(&["health", "1"]);
    let japanese = exits(sandbox.gavel(&["health"]).env("LANG", "ja_JP.UTF-8"), 1);
    assert_has(&printed(&japanese), "レビューの予定日（2025-03-31）を迎えました。");

    for (query, numbers) in [
        ("is:stale -review:any", &[2, 3, 6, 9][..]),
        ("review:due", &[4]),
        ("review:2026..", &[7]),
        ("implementation:not-started,done date:2024-03 folder:docs/adr", &[3, 9]),
        ("date:<2024", &[]),
    ] {
        assert_eq!(sandbox.numbers(&["search", query]), numbers, "{query}");
    }
    assert_has(&sandbox.fails(&["search", "folder:nowhere"]), "No record is in a folder");
    assert!(!sandbox.root.join(".gavel").exists());
}

#[test]
fn a_file_is_gone_unless_it_moved_or_the_decision_removed_it() {
    let sandbox = Sandbox::new();
    let files =
        ["src/pool.rs", "src/moved.rs", "src/legacy.rs", "src/cli.py", "jobs/a.rs", "web/a.js", "web/b.js"];
    for path in files.iter().chain(&["src/before.rs", "src/planned.rs"]) {
        sandbox.write(path, format!("the text of {path}\n"));
    }
    write_record(&sandbox, 1, "Accepted", "The pool is in `src/pool.rs`.");
    write_record(&sandbox, 2, "Accepted\n\nGoverns: jobs/**", "See `jobs/a.rs`.");
    write_record(
        &sandbox,
        3,
        "Accepted\n\nGoverns: web/**",
        "See `src/moved.rs`, `src/cli.py` and `src/never.rs`.",
    );
    write_record(
        &sandbox,
        4,
        "Accepted",
        "We will delete these:\n\n- `src/legacy.rs`\n\nSee `src/planned.rs`.",
    );
    sandbox.commit_all("Start");
    sandbox.git(&["rm", "--quiet", "src/before.rs"]);
    sandbox.commit_all("Tidy");
    write_record(&sandbox, 5, "Accepted", "It was in `src/before.rs`.");
    sandbox.commit_all("Add a record");
    sandbox.git(&["rm", "--quiet", "src/planned.rs"]);
    sandbox.commit_all("Carry out ADR-4");
    sandbox.git(&["mv", "src/moved.rs", "src/elsewhere.rs"]);
    sandbox.git(&["rm", "--quiet", "src/pool.rs", "src/legacy.rs", "src/cli.py", "jobs/a.rs", "web/a.js"]);
    sandbox.write("src/cli/run.py", "quite another thing\n");
    assert_eq!(reasons(&sandbox), ["1 file-gone", "2 file-gone"]);
    sandbox.commit_all("Rework the code");
    assert_eq!(reasons(&sandbox), ["1 file-gone", "2 file-gone"]);
    assert_has(&sandbox.fails(&["health"]), "“Rework the code”");
}

#[test]
fn a_file_is_not_lost_to_a_record_that_wrote_of_it_after_it_went() {
    let sandbox = Sandbox::new();
    sandbox.write("src/pool.rs", "one\n");
    for number in 1..=3 {
        write_record(
            &sandbox,
            number,
            "Accepted",
            "The conection pool is in `src/pool.rs`, as [agreed](a.md).",
        );
    }
    sandbox.commit_all("Start");
    sandbox.git(&["rm", "--quiet", "src/pool.rs"]);
    sandbox.commit_all("Tidy");
    write_record(&sandbox, 1, "Accepted", "Each job connects by itself, so `src/pool.rs` does not exist.");
    sandbox.edit("docs/adr/0002-choice.md", "conection", "connection");
    sandbox.edit("docs/adr/0002-choice.md", "a.md", "notes/of/the/meeting.md");
    sandbox.edit("docs/adr/0003-choice.md", "Accepted", "Accepted\n\nImplementation: done");
    sandbox.commit_all("Edit the records");
    assert_eq!(reasons(&sandbox), ["2 file-gone", "3 file-gone"]);
}

#[test]
fn a_rule_that_many_files_break_is_told_once() {
    let sandbox = crate::check::enforced();
    for name in ["a", "b", "c", "d"] {
        sandbox.write(format!("src/{name}.py"), "sleep(1)\nsleep(2)\n");
    }
    for args in [&["health"][..], &["health", "1"]] {
        let said = sandbox.fails(args);
        assert_has(&said, "9 lines in 5 files");
        assert_has(&said, "src/a.py:1, src/b.py:1, src/c.py:1");
        assert_eq!(said.matches("forbids").count(), 1, "{said}");
    }
    sandbox.ok(&["health", "1", "--still-holds"]);
    assert_has(&sandbox.fails(&["health", "1", "--node"]), "no reason to look at 0001");
}

#[test]
fn a_quotation_that_moved_or_was_rewrapped_is_not_gone() {
    let sandbox = Sandbox::without_git();
    sandbox.ok(&["demo", "--keep", "."]);
    assert_has(&sandbox.fails(&["health"]), "words that notes/provider.txt no longer has");
    sandbox
        .write("notes/provider.txt", "Keys\n\n> A charge that repeats\n> a key is **never** made twice.\n");
    assert_eq!(reasons(&sandbox), [""; 0]);
    sandbox.git(&["mv", "notes/provider.txt", "notes/payments.md"]);
    sandbox.commit_all("Move the notes");
    assert_eq!(reasons(&sandbox), [""; 0]);
    sandbox.git(&["rm", "--quiet", "notes/payments.md"]);
    assert_has(&sandbox.fails(&["health"]), "words of notes/provider.txt, which is gone");
}

#[test]
fn a_quotation_has_not_moved_to_the_site_that_prints_it() {
    let sandbox = Sandbox::without_git();
    sandbox.ok(&["demo", "--keep", "."]);
    sandbox.ok(&["export", "site", "public"]);
    assert_eq!(reasons(&sandbox), ["15 quotation-gone"]);
    sandbox.commit_all("Publish");
    assert_eq!(reasons(&sandbox), ["15 quotation-gone"]);
}

#[test]
fn still_holds_quiets_what_was_seen_and_nothing_new() {
    let sandbox = Sandbox::new();
    sandbox.write("src/a.rs", "one\n");
    sandbox.write("src/b.rs", "two\n");
    write_record(&sandbox, 1, "Accepted", "See `src/a.rs` and `src/b.rs`.\n\nNext review: 2025-01-01");
    sandbox.commit_all("Start");
    sandbox.git(&["rm", "--quiet", "src/a.rs"]);
    sandbox.commit_all("Drop one");
    assert_eq!(reasons(&sandbox), ["1 file-gone", "1 review-due"]);
    assert_has(
        &sandbox.fails(&["health", "1", "--still-holds", "--next", "2020-01-01"]),
        "must be after today",
    );
    assert_has(&sandbox.fails(&["health", "1", "--still-holds", "--next", "soon"]), "is not a date");
    assert_eq!(sandbox.receipts(), [""; 0]);

    let holds = ["health", "1", "--still-holds", "--next", "2999-01-01", "--basis", "Still right"];
    assert_eq!(sandbox.json(&holds)["review_by"], "2999-01-01");
    assert_eq!(events(&sandbox, "1"), ["imported", "reaffirmed"]);
    assert_eq!(reasons(&sandbox.fresh_clone(&[])), [""; 0]);
    sandbox.ok(&["verify"]);

    sandbox.git(&["rm", "--quiet", "src/b.rs"]);
    sandbox.commit_all("Drop the other");
    let listed = sandbox.fails(&["health"]);
    assert!(listed.contains("src/b.rs") && !listed.contains("src/a.rs"), "{listed}");
    assert_eq!(sandbox.json(&["health", "1", "--still-holds"])["review_by"], "2999-01-01");
    assert_eq!(reasons(&sandbox), [""; 0]);
}

#[test]
fn only_a_decider_says_that_a_record_still_holds() {
    let sandbox = crate::decide::sealed();
    sandbox.settle("decide: {deciders: [someone@example.com]}\n");
    assert_has(&sandbox.fails(&["health", "2", "--still-holds"]), "someone@example.com");
    let base = sandbox.git(&["rev-parse", "HEAD"]);
    sandbox.settle("");
    sandbox.ok(&["health", "2", "--still-holds"]);
    assert_eq!(sandbox.findings(&["verify", "--base", &base]), ["not-a-decider"]);
}

#[test]
fn a_confirmation_runs_only_once_it_is_trusted() {
    let sandbox = with_confirmation("touch ran; false");
    assert_has(&printed(&exits(&mut sandbox.gavel(&["health"]), 0)), "you have not trusted it");
    sandbox.ok(&["trust", "--yes"]);
    sandbox.ok(&["health", "--no-confirm"]);
    assert!(!sandbox.root.join("ran").exists());
    assert_eq!(reasons(&sandbox), ["1 confirmation-fails"]);
}

#[test]
fn score_and_churn_follow_the_reviews_into_the_receipt() {
    let sandbox = Sandbox::with_records();
    let figures = |sandbox: &Sandbox| {
        let record = sandbox.json(&["show", "2"]);
        json!([record["review_score"], record["review_churn"]])
    };
    assert_eq!(figures(&sandbox), json!([null, null]));
    sandbox.ok(&["review", "2"]);
    assert_eq!(figures(&sandbox), json!([10, 0]));
    sandbox.edit(OPEN, "at night.", "at night.\n\nLimit: TBD");
    sandbox.gavel(&["review", "2"]).output().unwrap();
    assert_eq!(sandbox.numbers(&["search", "score:7 churn:>0"]), [2]);
    sandbox.edit(OPEN, "TBD", "ten");
    sandbox.ok(crate::decide::ACCEPT);
    assert_eq!(figures(&sandbox.fresh_clone(&[])), json!([10, 1]));
}

#[test]
fn the_view_has_a_key_for_each_act() {
    let sandbox = Sandbox::new();
    write_record(&sandbox, 1, "Accepted", "Next review: 2025-01-01");
    write_record(&sandbox, 2, "Accepted", "Revisit if orders pass a million.");
    sandbox.commit_all("Add records");
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("today").press("K").sees("2 to look at again").sees("Its review was due on 2025-01-01");
    terminal.press("+").sees("Added n1").press("+").sees("n1 on the desk asks this already");
    assert_has(&sandbox.ok(&["node", "show", "n1"]), "Its review was due");
    terminal.press("o").sees("Still holds: 0001").press("Checked").press(CTRL_S);
    terminal.sees("1 to look at again").sees("orders pass a million");
    terminal.press("D").sees("Deprecate 0002").press("Not needed").press(ENTER);
    terminal.sees("does not need another look");
    assert_eq!(events(&sandbox, "1"), ["imported", "reaffirmed"]);
    terminal.press("0t").sees("In status").sees("Next review");
}

#[test]
fn the_view_shows_a_change_only_once_it_is_committed() {
    let sandbox = Sandbox::new();
    write_record(&sandbox, 1, "Accepted", "Next review: 2025-01-01");
    sandbox.commit_all("Add a record");
    sandbox.script(".git/hooks/pre-commit", "sleep 2");
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("today").press("K").sees("1 to look at again");
    terminal.press("o").sees("Still holds: 0001").press(CTRL_S).loses("1 to look at again");
    assert_has(&sandbox.git(&["log", "-1", "--format=%s"]), "Reaffirm");
}

#[test]
fn a_rule_that_fails_or_is_waived_again_and_again_is_a_reason() {
    let sandbox = crate::decide::sealed();
    sandbox.ok(&[
        "enforce",
        "--yes",
        "2",
        "--forbid",
        "crontab",
        "--in",
        "src/**",
        "--reason",
        "Jobs go to the queue.",
    ]);
    let break_it = |name: &str, trailer: &str| {
        sandbox.write(format!("src/{name}.sh"), "crontab jobs\n");
        sandbox.commit_all(&format!("Add {name}\n\n{trailer}"));
    };
    for name in ["a", "b", "c"] {
        assert_eq!(reasons(&sandbox), [""; 0]);
        break_it(name, "Gavel-Waive: ADR-0002 The queue has no timers");
    }
    break_it("d", "");
    assert_eq!(reasons(&sandbox), ["2 rule-fails", "2 often-waived"]);
    assert_has(&sandbox.fails(&["health"]), "src/d.sh:1");
    sandbox.ok(&["health", "2", "--still-holds"]);
    break_it("e", "Gavel-Waive: ADR-0002 Still no timers");
    assert_eq!(reasons(&sandbox), ["2 often-waived"]);
}

#[test]
fn quiet_reasons_come_back_at_the_next_review() {
    let mut sandbox = Sandbox::new();
    write_record(&sandbox, 1, "Accepted", "Revisit if orders pass a million.");
    sandbox.commit_all("Add a record");
    sandbox.ok(&["init"]);
    exits(sandbox.gavel(&["health", "1", "--still-holds", "--next", "1d"]).env("TZ", "AAA12"), 0);
    // These time zones are 26 hours apart, so the next day has come in the second.
    sandbox.variables.push(("TZ", "BBB-14".into()));
    assert_eq!(reasons(&sandbox), ["1 review-due", "1 revisit"]);
}
