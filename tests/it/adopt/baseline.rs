use super::old_folder;
use crate::records::{OLD, OPEN};
use crate::sandbox::{assert_has, exits, printed};
use crate::terminal::Terminal;

const FILE: &str = ".gavel/lint-baseline.json";

#[test]
fn old_findings_pass_wherever_they_move_and_new_ones_fail() {
    let sandbox = old_folder();
    let in_japanese = exits(sandbox.gavel(&["lint", "--baseline"]).env("LANG", "ja_JP.UTF-8"), 0);
    assert_has(&printed(&in_japanese), "ベースラインの指摘は 2 件です");
    let recorded = sandbox.read(FILE);

    sandbox.edit(OLD, "Jobs pile up at night.", "Jobs pile up.\n\nThat is at night.");
    assert_eq!(sandbox.json(&["lint"])["known"].as_array().unwrap().len(), 2);
    sandbox.ok(&["lint", "--baseline"]);
    assert_eq!(sandbox.read(FILE), recorded);

    let moved = "docs/adr/0007-use-cron.md";
    sandbox.git(&["mv", OLD, moved]);
    sandbox.ok(&["lint"]);
    sandbox.edit(moved, "Jobs pile up.", "Jobs [pile](gone.md) up.");
    let said = sandbox.fails(&["lint", "--github"]);
    assert_has(&said, &format!("::error file={moved},line=11,title=dead-link::"));
    assert_has(&said, "1 finding in 2 records. 2 more are in the baseline.");

    sandbox.edit(moved, "gone.md", "lost.md");
    assert_eq!(sandbox.findings(&["lint"]), ["dead-link", "dead-link"]);
    sandbox.edit(moved, "lost.md", "0002-use-a-queue.md");
    assert_has(&printed(&exits(&mut sandbox.gavel(&["lint"]), 0)), "1 in the baseline is mended");
    assert_eq!(sandbox.json(&["lint", "--baseline"])["baseline"], 1);
    assert!(!sandbox.read(FILE).contains("gone.md"));
}

#[test]
fn one_finding_is_waived_with_a_reason_that_a_new_baseline_keeps() {
    let sandbox = old_folder();
    exits(&mut sandbox.gavel(&["lint", "--waive", "1"]), 2);
    assert_has(&sandbox.fails(&["lint", "--waive", "1", "--reason", "Old"]), "23: placeholder");
    assert_has(&sandbox.fails(&["lint", "--waive", "1:2", "--reason", "Old"]), "no such finding");
    assert_has(&sandbox.fails(&["lint", "--waive", "1:21", "--reason", " "]), "needs a reason");

    sandbox.ok(&["lint", "--waive", &format!("{OLD}:21"), "--reason", "The wiki is gone"]);
    assert_eq!(sandbox.findings(&["lint"]), ["placeholder"]);
    sandbox.ok(&["lint", "--baseline"]);
    sandbox.ok(&["lint", "--waive", "1", "--matching", "TODO", "--reason", "It is a plan"]);
    let known = sandbox.ok(&["lint", "--known"]);
    assert_has(&known, "Waived: The wiki is gone");
    assert_has(&known, "Waived: It is a plan");

    sandbox.write(FILE, "<<<<<<< ours\n");
    assert_has(&sandbox.fails(&["lint", "--baseline"]), "Cannot read the lint baseline");
    assert_eq!(sandbox.read(FILE), "<<<<<<< ours\n");
}

#[test]
fn a_finding_is_waived_and_the_rest_recorded_by_key() {
    let sandbox = old_folder();
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("Jobs pile up").press("w").sees("Waive one finding").press("\r").loses("2 findings");
    terminal.press("TODO").sees("▌0001-use-cron.md:23").press("\r").sees("Reason").press("It is a plan\r");
    terminal.sees("1 more is in the baseline");
    assert_eq!(sandbox.findings(&["lint"]), ["dead-link"]);
    terminal.press("G\r").sees("The baseline holds 2 findings");
    assert_eq!(sandbox.json(&["lint"])["known"][1]["reason"], "It is a plan");
}

#[test]
fn a_one_sided_link_stays_excused_when_either_record_is_renumbered() {
    let sandbox = old_folder();
    sandbox.edit(OLD, "Accepted", "Superseded by [2. Use a queue](0002-use-a-queue.md)");
    sandbox.edit(OPEN, "Proposed", "Accepted");
    sandbox.commit_all("Supersede by hand");
    assert!(sandbox.findings(&["lint"]).contains(&"one-sided-link".to_owned()));
    sandbox.ok(&["lint", "--baseline"]);
    for number in ["2", "1"] {
        sandbox.ok(&["renumber", number]);
        let report = sandbox.json(&["lint"]);
        assert_eq!(report["mended"], 0);
    }
}
