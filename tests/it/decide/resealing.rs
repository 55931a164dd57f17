//! Where several must accept a record, one person cannot change it or retire it under any other name.

use serde_json::{Value, json};

use super::approvals::{TWO, clone_for, project};
use super::verify::forge;
use super::{ACCEPT, events};
use crate::records::{OLD, OPEN, nygard};
use crate::sandbox::{Sandbox, assert_has, exits};
use crate::terminal::{ENTER, Terminal};

const SINCE_BASE: &[&str] = &["verify", "--base", "base"];
const NONE: [&str; 0] = [];
const TOO_FEW: [&str; 1] = ["too-few-approvals"];

/// Rewrites the receipt of record 1 that the last commit added.
fn forge_newest(sandbox: &Sandbox, fields: &Value) {
    let added = sandbox.git(&["diff", "--name-only", "--diff-filter=A", "HEAD~", "--", ".gavel/receipts"]);
    let path = added.lines().find(|path| sandbox.receipt(path)["path"] == OLD).unwrap();
    forge(sandbox, path, |receipt| {
        receipt.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone())
    });
    let hash = sandbox.receipt(path)["hash"].as_str().unwrap()[7..15].to_owned();
    sandbox.git(&["mv", path, &format!("{}-{hash}.json", path.rsplit_once('-').unwrap().0)]);
    sandbox.git(&["commit", "--quiet", "--all", "--amend", "--no-edit"]);
}

/// Seals an edit of record 1 with a receipt that has these fields.
fn reseal(sandbox: &Sandbox, from: &str, to: &str, fields: &Value) {
    sandbox.edit(OLD, from, to);
    sandbox.without_rules(&["errata", "1", "--reason", "Upkeep"]);
    forge_newest(sandbox, fields);
}

fn by_both(sandbox: &Sandbox, args: &[&str]) {
    assert_has(
        &crate::sandbox::printed(&exits(&mut sandbox.work_as("Ann").gavel(args), 0)),
        "Waiting for 1 more",
    );
    sandbox.work_as("Bob").ok(args);
}

fn move_base(sandbox: &Sandbox) {
    sandbox.git(&["tag", "--force", "base"]);
}

#[test]
fn a_receipt_of_upkeep_hides_no_other_edit() {
    let sandbox = project(TWO);
    let link = |line: &str| format!("Accepted\n\n{line}");
    let elsewhere = json!({ "paths": [[OPEN, "docs/adr/0007-use-a-queue.md"]] });
    for (from, to, fields) in [
        ("2024-03-04", "2021-03-04".into(), json!({ "event": "renumbered" })),
        ("We will", "We will not".into(), json!({ "event": "relinked" })),
        ("We will", "We will not".into(), json!({ "event": "implementation", "implementation": "done" })),
        ("2024-03-04", "2024-03-07".into(), json!({ "event": "relinked", "renumbering": elsewhere })),
        (
            "Accepted",
            link("Related: [Ignore it](0002-use-a-queue.md)"),
            json!({ "event": "relinked", "linked": OPEN }),
        ),
        (
            "Accepted",
            link("Amended by [2. Use a queue](0002-use-a-queue.md)"),
            json!({ "event": "relinked", "linked": OPEN }),
        ),
    ] {
        reseal(&sandbox, from, &to, &fields);
        assert_eq!(sandbox.findings(SINCE_BASE), TOO_FEW, "{fields}");
        sandbox.back_to_base();
    }
}

#[test]
fn whoever_is_no_decider_changes_only_the_implementation_status() {
    let sandbox = Sandbox::with_records();
    sandbox.edit(OLD, "Date:", "Implementation: Not started\n\nDate:");
    sandbox.edit(OLD, "a cost to run", "no implementation cost");
    sandbox.commit_all("Say more");
    sandbox.ok(&["init"]);
    sandbox.settle("decide: {deciders: [ann@example.com]}");
    sandbox.git(&["tag", "base"]);
    sandbox.work_as("Eve").ok(&["implementation", "1", "done"]);
    assert_eq!(sandbox.findings(SINCE_BASE), NONE);
    reseal(
        &sandbox,
        "no impl",
        "a high impl",
        &json!({ "event": "implementation", "implementation": "done" }),
    );
    assert_eq!(sandbox.findings(SINCE_BASE), ["not-a-decider"]);
}

#[test]
fn real_upkeep_takes_one_person() {
    let sandbox = Sandbox::with_records();
    sandbox.edit(OLD, "Date:", "Implementation: Not started\n\nDate:");
    sandbox.edit(OPEN, "Proposed", "Proposed\n\nAmends ADR-1");
    sandbox.write("docs/adr/0003-use-mail.md", nygard(3, "Use mail", "Proposed\n\nSupersedes ADR-1"));
    sandbox.commit_all("Say more");
    sandbox.ok(&["init"]);
    sandbox.settle(TWO);
    sandbox.git(&["tag", "base"]);
    sandbox.ok(&["implementation", "1", "done"]);
    by_both(&sandbox, ACCEPT);
    assert_eq!(sandbox.findings(SINCE_BASE), NONE);
    sandbox.ok(&["link", "1", "related", "2", "--basis", "Both are about jobs"]);
    sandbox.ok(&["renumber", "2", "--to", "5"]);
    sandbox.ok(&["reopen", "5", "--reason", "Too soon"]);
    assert!(!sandbox.read(OLD).contains("Amended by"), "{}", sandbox.read(OLD));
    by_both(&sandbox, &["accept", "3", "--basis", "Cheap"]);
    for (from, to) in [("5", "20"), ("3", "30"), ("1", "10"), ("20", "2")] {
        sandbox.ok(&["renumber", from, "--to", to]);
    }
    assert_has(&sandbox.read("docs/adr/0030-use-mail.md"), "Supersedes ADR-10");
    assert_eq!(sandbox.findings(SINCE_BASE), NONE);
    sandbox.ok(&["reopen", "30", "--reason", "Too dear"]);
    assert_eq!(sandbox.status_of("10"), "accepted");
    assert_eq!(sandbox.findings(SINCE_BASE), NONE);
}

#[test]
fn one_person_neither_supersedes_a_record_nor_restores_it() {
    let sandbox = project(TWO);
    let superseded = "Superseded by [2. Use a queue](0002-use-a-queue.md)";
    sandbox.edit(OLD, "Accepted", superseded);
    sandbox.without_rules(&["attest", "1", "--basis", "Elsewhere"]);
    assert_eq!(sandbox.findings(SINCE_BASE), TOO_FEW);
    forge_newest(&sandbox, &json!({ "event": "superseded", "linked": OPEN }));
    assert_eq!(sandbox.findings(SINCE_BASE), TOO_FEW);

    sandbox.back_to_base();
    sandbox.edit(OPEN, "Proposed", "Proposed\n\nSupersedes ADR-1");
    by_both(&sandbox, ACCEPT);
    assert_eq!(sandbox.findings(SINCE_BASE), NONE);
    move_base(&sandbox);
    let reopen = ["reopen", "2", "--reason", "Too soon"];

    // Restored, while the successor stands.
    sandbox.ok(&reopen);
    let added = sandbox.git(&["diff", "--name-only", "--diff-filter=A", "base"]);
    sandbox.git(&[
        "rm",
        "--quiet",
        added.lines().find(|path| sandbox.receipt(path)["path"] == OPEN).unwrap(),
    ]);
    sandbox.git(&["checkout", "--quiet", "base", "--", OPEN]);
    sandbox.git(&["commit", "--quiet", "--amend", "--no-edit"]);
    assert_eq!(sandbox.findings(SINCE_BASE), TOO_FEW);

    // Restored, with another date.
    sandbox.back_to_base();
    let before = sandbox.read(OLD);
    sandbox.ok(&reopen);
    sandbox.edit(OLD, "2024-03-04", "2021-03-04");
    let after = sandbox.read(OLD);
    let seal = super::verify::digest(after.as_bytes());
    forge_newest(
        &sandbox,
        &json!({ "seal": seal, "diff": diffy::create_patch(&before, &after).to_string() }),
    );
    assert_eq!(sandbox.findings(SINCE_BASE), TOO_FEW);
}

#[test]
fn a_second_line_of_receipts_does_not_undo_a_correction() {
    let sandbox = project(TWO);
    sandbox.git(&["switch", "--quiet", "--create", "side"]);
    sandbox.ok(&["implementation", "1", "done"]);
    sandbox.git(&["switch", "--quiet", "main"]);
    sandbox.edit(OLD, "at night", "at noon");
    by_both(&sandbox, &["errata", "1", "--reason", "Wrong time"]);
    move_base(&sandbox);
    sandbox.git(&["merge", "--quiet", "--no-edit", "side"]);
    sandbox.git(&["tag", "merged"]);
    let choose = ["errata", "1", "--reason", "Merged"];
    sandbox.ok(&choose);
    assert_eq!(sandbox.findings(SINCE_BASE), NONE);
    sandbox.git(&["reset", "--quiet", "--hard", "merged"]);
    sandbox.edit(OLD, "at noon", "at night");
    sandbox.ok(&choose);
    assert_eq!(sandbox.findings(SINCE_BASE), TOO_FEW);
}

#[test]
fn people_who_complete_an_acceptance_on_different_days_write_the_same_text() {
    let ann = Sandbox::with_records();
    ann.edit(OLD, "\nAccepted", "\n* 2024-03-05: Accepted");
    ann.edit(OPEN, "\nProposed", "\n* 2024-03-05: Proposed\n\nSupersedes ADR-1");
    ann.commit_all("Log the statuses");
    ann.work_as("Ann").ok(&["init"]);
    ann.settle(TWO);
    ann.git(&["tag", "base"]);
    ann.ok(ACCEPT);
    // These two zones never have the same date.
    let [bob, cy] = [("Bob", "AAA-14"), ("Cy", "BBB+12")].map(|(name, zone)| {
        let clone = clone_for(name, &ann);
        exits(clone.gavel(ACCEPT).env("TZ", zone), 0);
        clone
    });
    assert_eq!([bob.read(OLD), bob.read(OPEN)], [cy.read(OLD), cy.read(OPEN)]);
    assert_has(&bob.read(OPEN), "2024-03-05: Proposed\n* 20");
    bob.take_from(&cy, "--no-rebase");
    assert_eq!(bob.findings(SINCE_BASE), NONE);
}

#[test]
fn deprecating_takes_the_count_and_so_does_rejecting_what_others_back() {
    let sandbox = project(TWO);
    let deprecate = ["deprecate", "1", "--basis", "Gone"];
    let reject = ["reject", "2", "--basis", "Too dear"];
    sandbox.without_rules(&deprecate);
    sandbox.ok(&reject);
    assert_eq!(sandbox.findings(SINCE_BASE), TOO_FEW);

    sandbox.back_to_base();
    sandbox.work_as("Cy").ok(ACCEPT);
    sandbox.work_as("Ann").without_rules(&reject);
    assert_eq!(sandbox.findings(SINCE_BASE), TOO_FEW);

    sandbox.git(&["reset", "--quiet", "--hard", "HEAD~"]);
    by_both(&sandbox, &deprecate);
    by_both(&sandbox, &reject);
    assert_eq!(["1", "2"].map(|number| sandbox.status_of(number)), ["deprecated", "rejected"]);
    assert_eq!(sandbox.findings(SINCE_BASE), NONE);
}

#[test]
fn one_person_adds_a_rule_and_it_takes_the_count_to_drop_it() {
    let sandbox = project(TWO);
    sandbox.ok(&["enforce", "1", "--forbid", "sleep", "--reason", "Cron waits"]);
    assert_eq!(sandbox.findings(SINCE_BASE), NONE);
    move_base(&sandbox);
    let remove = ["enforce", "1", "--remove", "1", "--reason", "Too strict"];
    sandbox.without_rules(&remove);
    assert_eq!(sandbox.findings(SINCE_BASE), TOO_FEW);

    sandbox.back_to_base();
    assert_eq!(sandbox.json(&remove)[0]["rules"].as_array().unwrap().len(), 1);
    assert_has(&sandbox.work_as("Bob").ok(&["show", "1"]), "Drops the rule");
    assert_eq!(sandbox.json(&["enforce", "1", "--from-file", "--reason", "Agreed"]), json!([]));
    assert_eq!(sandbox.git(&["status", "--porcelain"]), "");
    assert_eq!(sandbox.findings(SINCE_BASE), NONE);
}

#[test]
fn an_approval_is_withdrawn_by_its_giver_and_no_longer_counts() {
    let ann = project(TWO);
    ann.ok(ACCEPT);
    let bob = clone_for("Bob", &ann);
    assert_has(&bob.fails(&["reopen", "2", "--withdraw", "--reason", "No"]), "no approval");
    assert_has(&ann.ok(&["reopen", "2", "--reason", "Second thoughts"]), "Withdrew");
    assert_eq!(ann.status_of("2"), "proposed");
    assert_eq!(events(&ann, "2"), ["approved", "withdrawn"]);
    assert_eq!(ann.findings(SINCE_BASE), NONE);
    bob.ok(ACCEPT);
    bob.take_from(&ann, "--no-rebase");
    assert_eq!(bob.findings(SINCE_BASE), TOO_FEW);

    assert_has(&ann.ok(ACCEPT), "Waiting for 1 more person");
    let mut terminal = Terminal::open(&ann, &[]);
    terminal.sees("1/2 Ann").press("/queue").press(ENTER).press("4").sees("Jobs pile up");
    terminal.press("U").sees("Withdraw approval").press("Not yet").press(ENTER).sees("Withdrew");
    assert_has(&ann.work_as("Cy").ok(ACCEPT), "Waiting for 1 more person");
}

#[test]
fn namesakes_are_two_people_and_two_spellings_are_one() {
    let sandbox = project(TWO);
    sandbox.ok(ACCEPT);
    let listed = sandbox.ok(&["list"]);
    let columns: Vec<_> = listed.lines().map(|line| line.find("2024-03-04")).collect();
    assert_eq!(columns, [Some("0002  awaiting-second-review  ".len()); 2], "{listed}");
    sandbox.git(&["config", "user.name", "Lee, Ann"]);
    assert_has(&sandbox.fails(ACCEPT), "one person counts once");
    sandbox.work_as("Ann").git(&["config", "user.email", "other.ann@example.com"]);
    assert_has(&sandbox.ok(ACCEPT), "Accepted ADR-0002");
    assert_eq!(sandbox.findings(SINCE_BASE), NONE);
}

#[test]
fn a_link_does_not_follow_a_renumbering_that_never_happened() {
    let sandbox = project(TWO);
    sandbox.ok(&["link", "1", "related", "2", "--basis", "Both are about jobs"]);
    move_base(&sandbox);
    let renumbering = json!({ "paths": [[OPEN, "docs/adr/0007-use-a-queue.md"]] });
    let fields = json!({ "event": "relinked", "renumbering": renumbering });
    reseal(&sandbox, "[2. Use a queue](0002-", "[7. Use a queue](0007-", &fields);
    assert_eq!(sandbox.findings(SINCE_BASE), TOO_FEW);
}
