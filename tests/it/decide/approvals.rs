//! Records that several people must accept, each in a clone of their own.

use serde_json::json;

use super::{ACCEPT, events};
use crate::records::{OLD, OPEN, nygard};
use crate::sandbox::{Sandbox, assert_has, exits, printed};
use crate::terminal::{ENTER, TAB, Terminal};

pub const TWO: &str = "require_receipts: true\ndecide: {approvals: 2}";
const SINCE_BASE: &[&str] = &["verify", "--base", "base"];
const NONE: [&str; 0] = [];

impl Sandbox {
    /// From now on, a sample person of this name is at the keyboard.
    pub fn work_as(&self, name: &str) -> &Self {
        self.git(&["config", "user.name", name]);
        self.git(&["config", "user.email", &format!("{}@example.com", name.to_lowercase())]);
        self
    }

    pub fn take_from(&self, other: &Self, how: &str) {
        self.git(&["pull", "--quiet", "--no-edit", how, &other.root.display().to_string(), "main"]);
    }

    /// Runs a command as if the project had no rules, which anyone can do in their own clone.
    pub fn without_rules(&self, args: &[&str]) {
        self.write(".gavel/config.yaml", "");
        self.ok(args);
        self.git(&["checkout", "--quiet", ".gavel/config.yaml"]);
    }

    pub fn back_to_base(&self) {
        self.git(&["reset", "--quiet", "--hard", "base"]);
    }
}

/// Ann's clone of an adopted project with these settings, whose last commit is `base`.
pub fn project(settings: &str) -> Sandbox {
    let sandbox = Sandbox::with_records();
    sandbox.work_as("Ann").ok(&["init"]);
    sandbox.settle(settings);
    sandbox.git(&["tag", "base"]);
    sandbox
}

pub fn clone_for(name: &str, origin: &Sandbox) -> Sandbox {
    let clone = origin.fresh_clone(&[]);
    clone.work_as(name);
    clone
}

#[test]
fn approvals_and_acceptances_made_at_once_merge() {
    let ann = project("decide: {approvals: 2, deciders: [ann@example.com, bob@example.com]}");
    let bob = clone_for("Bob", &ann);
    assert_eq!(ann.numbers(&["list", "--view", "Waiting for me"]), [2]);
    assert_has(&ann.ok(ACCEPT), "Waiting for bob@example.com.");
    assert_has(&ann.fails(ACCEPT), "already approved");
    assert!(ann.numbers(&["list", "--view", "Waiting for me"]).is_empty());
    let record = ann.json(&["show", "2"]);
    assert_eq!(record["status"], "awaiting-second-review");
    assert_eq!(record["approvals"]["approved"][0]["name"], "Ann");
    assert_eq!(record["approvals"]["missing"], json!(["bob@example.com"]));

    bob.ok(ACCEPT);
    bob.take_from(&ann, "--rebase");
    ann.take_from(&bob, "--ff-only");
    assert_has(&ann.ok(&["show", "2"]), "That is enough");
    assert_eq!(ann.numbers(&["list", "--view", "Waiting for me"]), [2]);
    ann.ok(ACCEPT);
    bob.ok(ACCEPT);
    ann.take_from(&bob, "--no-rebase");
    ann.git(&["reset", "--quiet", "--soft", "base"]);
    ann.commit_all("Squash");

    assert_eq!(ann.findings(SINCE_BASE), NONE);
    assert_eq!(events(&ann, "2"), ["approved", "approved", "accepted", "accepted"]);
    let receipts: Vec<_> = ann.receipts().iter().map(|path| ann.receipt(path)).collect();
    let accepted: Vec<_> = receipts.iter().filter(|receipt| receipt["event"] == "accepted").collect();
    assert_eq!(accepted[0]["record"], accepted[1]["record"]);
    assert_eq!(accepted[0]["acceptors"].as_array().unwrap().len(), 2);
}

#[test]
fn an_edit_voids_an_approval_and_shows_what_changed() {
    let sandbox = project(TWO);
    sandbox.ok(ACCEPT);
    sandbox.edit(OPEN, "at night", "at noon");
    assert_eq!(sandbox.status_of("2"), "proposed");
    assert_has(&sandbox.ok(&["show", "2"]), "An edit voided the approval of Ann");
    assert_has(&sandbox.work_as("Bob").ok(ACCEPT), "Waiting for 1 more person");
    let told = printed(&exits(&mut sandbox.work_as("Ann").gavel(ACCEPT), 0));
    assert_has(&told, "+Jobs pile up at noon.");
    assert_has(&told, "Accepted ADR-0002");
    assert_eq!(sandbox.findings(SINCE_BASE), NONE);
}

#[test]
fn one_person_does_not_count_twice_by_mailmap_or_by_key() {
    let sandbox = project(TWO);
    let key = sandbox.home.join("key").display().to_string();
    exits(&mut sandbox.command("ssh-keygen", &["-q", "-t", "ed25519", "-N", "", "-f", &key]), 0);
    sandbox.write(".mailmap", "<ann@example.com> <annie@example.com>\n");
    sandbox.configure("signing_key: ~/key");
    sandbox.ok(ACCEPT);
    assert_has(&sandbox.work_as("Annie").fails(ACCEPT), "one person counts once");
    assert_has(&sandbox.work_as("Bob").fails(ACCEPT), "one key counts once");
    assert_eq!(events(&sandbox, "2"), ["approved"]);
}

#[test]
fn the_base_sets_the_count_the_deciders_and_the_signatures() {
    let sandbox = project("decide: {approvals: 2, deciders: [ann@example.com, bob@example.com]}");
    sandbox.without_rules(ACCEPT);
    assert_eq!(sandbox.findings(SINCE_BASE), ["too-few-approvals"]);
    sandbox.ok(&["reopen", "2", "--reason", "Too few"]);
    assert_eq!(sandbox.findings(SINCE_BASE), NONE);

    sandbox.back_to_base();
    sandbox.write(".gavel/config.yaml", TWO);
    sandbox.work_as("Eve").ok(ACCEPT);
    sandbox.work_as("Ann").ok(ACCEPT);
    assert_eq!(sandbox.findings(SINCE_BASE), ["not-a-decider", "too-few-approvals"]);

    sandbox.back_to_base();
    let key = sandbox.home.join("key").display().to_string();
    exits(&mut sandbox.command("ssh-keygen", &["-q", "-t", "ed25519", "-N", "", "-f", &key]), 0);
    sandbox.write(".gavel/signers", format!("ann@example.com {}", sandbox.read(format!("{key}.pub"))));
    sandbox.settle("decide: {approvals: 2, allowed_signers: .gavel/signers}");
    sandbox.configure("signing_key: ~/key");
    sandbox.ok(&["countersign"]);
    sandbox.git(&["tag", "--force", "base"]);
    sandbox.write(".gavel/config.yaml", TWO);
    sandbox.configure("");
    sandbox.work_as("Bob").ok(ACCEPT);
    sandbox.configure("signing_key: ~/key");
    sandbox.work_as("Ann").ok(ACCEPT);
    assert_eq!(sandbox.findings(SINCE_BASE), ["too-few-approvals", "unsigned"]);
}

#[test]
fn a_tag_cannot_be_dropped_or_superseded_to_escape_its_count() {
    let sandbox = Sandbox::with_records();
    for path in [OLD, OPEN] {
        sandbox.edit(path, "Date:", "Tags: security\n\nDate:");
    }
    sandbox.settle("decide: {approvals_by_tag: {security: 2}}");
    sandbox.git(&["tag", "base"]);
    sandbox.edit(OPEN, "Tags: security\n\n", "");
    assert_has(&sandbox.ok(ACCEPT), "Waiting for 1 more person");
    assert_eq!(sandbox.json(&["show", "2"])["approvals"]["needed"], 2);

    sandbox.back_to_base();
    sandbox.edit(OPEN, "Tags: security\n\n", "");
    sandbox.commit_all("Drop the tag");
    sandbox.ok(ACCEPT);
    assert_eq!(sandbox.findings(SINCE_BASE), ["too-few-approvals"]);

    sandbox.back_to_base();
    sandbox.write("docs/adr/0003-use-mail.md", nygard(3, "Use mail", "Proposed\n\nSupersedes ADR-1"));
    sandbox.write("docs/adr/0004-use-fax.md", nygard(4, "Use fax", "Proposed"));
    assert_has(&sandbox.ok(&["accept", "3", "--basis", "Cheap"]), "Waiting for 1 more person");
    sandbox.ok(&["accept", "4", "--basis", "Cheap"]);
    let link = ["link", "4", "supersedes", "1", "--basis", "Newer"];
    assert_has(&sandbox.fails(&link), "would take 2 people");
    sandbox.without_rules(&link);
    assert!(sandbox.findings(SINCE_BASE).contains(&"too-few-approvals".to_owned()));
}

#[test]
fn attesting_and_adopting_are_no_way_round() {
    let sandbox = Sandbox::with_records();
    sandbox.settle("decide: {approvals: 2}");
    sandbox.git(&["tag", "base"]);
    sandbox.edit(OPEN, "Proposed", "Accepted");
    sandbox.commit_all("Accept by hand");
    assert_eq!(sandbox.findings(SINCE_BASE), ["too-few-approvals"]);
    sandbox.ok(&["init"]);
    assert_eq!(sandbox.findings(SINCE_BASE), ["false-import", "too-few-approvals"]);

    sandbox.git(&["reset", "--quiet", "--hard", "HEAD~"]);
    let attest = ["attest", "2", "--basis", "Merged", "--approver", "Bob", "--approver", "Cy"];
    assert_has(&sandbox.ok(&attest), "Waiting for 1 more person");
    sandbox.work_as("Bob").ok(&attest);
    sandbox.ok(&["init"]);
    assert_eq!(sandbox.findings(SINCE_BASE), NONE);
}

#[test]
fn a_correction_takes_as_many_people() {
    let sandbox = project(TWO);
    let errata = ["errata", "1", "--reason", "Wrong time"];
    sandbox.edit(OLD, "at night", "at noon");
    sandbox.without_rules(&errata);
    assert_eq!(sandbox.findings(SINCE_BASE), ["too-few-approvals"]);

    sandbox.back_to_base();
    sandbox.edit(OLD, "at night", "at noon");
    assert_has(&sandbox.ok(&errata), "Approved a correction");
    assert_eq!(sandbox.git(&["status", "--porcelain"]), "");
    assert_eq!(sandbox.findings(SINCE_BASE), NONE);
    let bob = clone_for("Bob", &sandbox);
    assert_eq!(bob.numbers(&["list", "--view", "Waiting for me"]), [1, 2]);
    assert_has(&bob.ok(&["show", "1"]), "at noon");
    bob.ok(&errata);
    assert_has(&bob.read(OLD), "at noon");
    bob.ok(&["link", "1", "related", "2", "--basis", "Both are about jobs"]);
    bob.ok(&["renumber", "1", "--to", "10"]);
    assert_eq!(bob.findings(SINCE_BASE), NONE);
}

#[test]
fn the_second_person_accepts_by_key_and_takes_it_back() {
    let sandbox = project("decide: {approvals: 2, deciders: [ann@example.com, bob@example.com]}");
    sandbox.ok(ACCEPT);
    let mut terminal = Terminal::open(sandbox.work_as("Bob"), &[]);
    terminal.sees("1/2 Ann, not yet bob").press("m").sees("[Waiting for me 1]").press("4");
    terminal.sees("Jobs pile up").press("a").sees("This completes it").press("Agreed").press(ENTER);
    terminal.sees("u takes it back").press("u").sees("Reopen 0002").press("Too soon").press(ENTER);
    terminal.sees("Reopened ADR-0002");
    assert_eq!(events(&sandbox, "2"), ["approved", "accepted", "reopened"]);
}

#[test]
fn the_record_names_all_who_approved_where_its_siblings_name_their_deciders() {
    let sandbox = Sandbox::new();
    let record =
        |fields: &str| format!("# Tabs\n\n{fields}\n\n## Context\n\nWhy.\n\n## Decision\n\nWe will.\n");
    for number in 1..=2 {
        sandbox.write(format!("docs/adr/000{number}-old.md"), record("* Status: accepted\n* Deciders: Cy"));
    }
    sandbox.write("docs/adr/0003-tabs.md", record("* Status: proposed"));
    sandbox.commit_all("Begin");
    sandbox.work_as("Ann").ok(&["init"]);
    sandbox.settle(TWO);
    sandbox.git(&["tag", "base"]);
    for name in ["Ann", "Bob"] {
        sandbox.work_as(name).ok(&["accept", "3", "--basis", "agreed"]);
    }
    assert_eq!(sandbox.read("docs/adr/0003-tabs.md"), record("* Status: accepted\n* Deciders: Ann, Bob"));
    sandbox.ok(SINCE_BASE);
}

#[test]
fn a_rejection_and_an_approval_each_show_the_other() {
    let sandbox = project(TWO);
    sandbox.ok(&["accept", "2", "--basis", "Load test"]);
    let rejected = exits(&mut sandbox.work_as("Bob").gavel(&["reject", "2", "--basis", "Too dear"]), 0);
    assert_has(&printed(&rejected), "Ann has asked to accept it instead: Load test");
    let shown = sandbox.work_as("Cy").ok(&["show", "2"]);
    assert_has(&shown, "Ann has asked to accept it instead: Load test");
    assert_has(&shown, "gavel reject 2 --basis TEXT");
    assert_has(
        &printed(&exits(&mut sandbox.gavel(ACCEPT), 0)),
        "Bob has asked to reject it instead: Too dear",
    );
}

#[test]
fn namesakes_are_told_apart_by_their_addresses() {
    let sandbox = project(TWO);
    sandbox.ok(ACCEPT);
    sandbox.git(&["config", "user.email", "other@example.com"]);
    assert_has(&sandbox.ok(&["show", "2"]), "1 of 2: ann@example.com.");
    sandbox.ok(ACCEPT);
    assert_has(&sandbox.ok(&["show", "2"]), "Ann (ann@example.com), Ann (other@example.com)");
    assert_has(&sandbox.ok(&["audit", "2"]), "approved by Ann (ann@example.com)\n");
}

#[test]
fn an_approval_that_was_withdrawn_while_another_clone_counted_it_is_named() {
    let ann = project(TWO);
    ann.ok(ACCEPT);
    let bob = clone_for("Bob", &ann);
    ann.ok(&["reopen", "2", "--withdraw", "--reason", "Second thoughts"]);
    bob.ok(ACCEPT);
    bob.take_from(&ann, "--no-rebase");
    assert_has(&bob.ok(&["show", "2"]), "Ann withdrew their approval");
    assert_has(&bob.fails(SINCE_BASE), "Ann withdrew their approval");
    bob.ok(&["reopen", "2", "--reason", "Ann withdrew"]);
    assert!(!bob.ok(&["show", "2"]).contains("withdrew their approval"));
    assert_eq!(bob.findings(SINCE_BASE), NONE);
}

#[test]
fn a_pull_that_brings_the_last_approval_says_so_and_the_basis_is_not_asked_twice() {
    let ann = project(TWO);
    ann.publish_to_bare_origin();
    ann.colleague("bob").ok(&["accept", "2", "--basis", "Cost", "--push"]);
    let mut terminal = Terminal::open(&ann, &[]);
    terminal.sees("today").sees("Jobs pile up").press("a").sees("Commit on main").press("Load test");
    terminal.press(TAB).press("ll").sees("Push main to").press(ENTER);
    terminal.sees("Pull, and push again").press(ENTER).sees("Approvals of 0002: 2 of 2");
    terminal.press("a").sees("This completes it").sees("Load test").press(ENTER).sees("Accepted ADR-0002");
}
