use serde_json::Value;

use crate::records::{OLD, OPEN, nygard};
use crate::sandbox::{Sandbox, assert_has};

fn commit(sandbox: &Sandbox, day: &str) {
    sandbox.git(&["add", "--all"]);
    sandbox.git(&["commit", "--quiet", "--message", day, "--date", &format!("{day}T00:00:00Z")]);
}

fn since(sandbox: &Sandbox, reference: &str) -> Value {
    sandbox.json(&["show", reference])["status_since"].as_str().map_or(Value::Null, |time| time[..10].into())
}

fn with_history() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("notes/0001-cron.md", nygard(1, "Use cron", "Proposed"));
    commit(&sandbox, "2020-01-01");
    sandbox.edit("notes/0001-cron.md", "Proposed", "Accepted");
    sandbox.write(OPEN, nygard(2, "Use a queue", "Proposed"));
    commit(&sandbox, "2020-02-02");
    sandbox.git(&["mv", "notes/0001-cron.md", OLD]);
    commit(&sandbox, "2020-03-03");
    sandbox.edit(OLD, "at night", "at noon");
    commit(&sandbox, "2020-04-04");
    sandbox
}

#[test]
fn time_in_status_is_from_the_last_change_of_status_through_renames() {
    let sandbox = with_history();
    assert_eq!(since(&sandbox, "1"), "2020-02-02");
    assert_has(&sandbox.ok(&["show", "1", "--history"]), "2020-01-01");
    assert_eq!(
        (
            sandbox.numbers(&["list", "--view", "stuck"]),
            sandbox.numbers(&["search", "age:>1y -status:proposed"])
        ),
        (vec![2], vec![1])
    );
    sandbox.write(".gavel/config.yaml", "stuck_after_days: 99999\n");
    assert!(sandbox.numbers(&["list", "--view", "stuck"]).is_empty());

    // Only the new commits are read from here on. Going back to an earlier text is a change too.
    for (from, to, day) in [("Accepted", "Rejected", "2020-05-05"), ("Rejected", "Accepted", "2020-06-06")] {
        sandbox.edit(OLD, from, to);
        commit(&sandbox, day);
    }
    assert_eq!((since(&sandbox, "1"), since(&sandbox, "2")), ("2020-06-06".into(), "2020-02-02".into()));
}

#[test]
fn a_merge_is_not_a_change_of_status() {
    let sandbox = with_history();
    sandbox.git(&["switch", "--quiet", "--create", "side"]);
    sandbox.edit(OPEN, "Proposed", "Rejected");
    commit(&sandbox, "2021-01-01");
    sandbox.git(&["switch", "--quiet", "main"]);
    sandbox.edit(OPEN, "a cost", "a price");
    commit(&sandbox, "2021-02-02");
    sandbox.git(&["merge", "--quiet", "--no-edit", "side"]);
    assert_eq!(since(&sandbox, "2"), "2021-01-01");
}

#[test]
fn what_history_cannot_tell_is_not_known() {
    let sandbox = with_history();
    let shallow = sandbox.fresh_clone(&["--depth", "1"]);
    assert_eq!((since(&shallow, "2"), shallow.numbers(&["list", "--view", "stuck"])), (Value::Null, vec![]));
    assert_has(&shallow.ok(&["show", "2"]), "imported");
    shallow.git(&["fetch", "--quiet", "--unshallow"]);
    assert_eq!(since(&shallow, "2"), "2020-02-02");

    sandbox.write("docs/adr/0003-new.md", nygard(3, "New", "Proposed"));
    sandbox.edit(OPEN, "Proposed", "Rejected");
    assert_eq!((since(&sandbox, "2"), since(&sandbox, "3")), (Value::Null, Value::Null));
}

#[test]
fn a_folder_that_came_in_one_commit_was_not_decided_that_day() {
    let sandbox = Sandbox::new();
    sandbox.write(OLD, nygard(1, "Use cron", "Accepted"));
    sandbox.write(OPEN, nygard(2, "Use a queue", "Proposed"));
    sandbox.write("docs/adr/0003-use-fax.md", nygard(3, "Use fax", "Deprecated"));
    sandbox.write(
        "docs/adr/0004-use-mail.md",
        nygard(4, "Use mail", "Accepted").replace("Date: 2024-03-04", ""),
    );
    commit(&sandbox, "2025-01-01");
    let all = || ["1", "2", "3", "4"].map(|number| since(&sandbox, number));
    let wanted = ["2024-03-04".into(), "2025-01-01".into(), Value::Null, Value::Null];
    assert_eq!(all(), wanted);
    sandbox.ok(&["init"]);
    assert_eq!(all(), wanted);
}

#[test]
fn a_listing_needs_git_only_for_history() {
    let mut sandbox = with_history();
    sandbox.variables.push(("PATH", sandbox.home.display().to_string()));
    assert_has(&sandbox.ok(&["--adr-dir", "docs/adr", "list"]), "Use a queue");
    assert_has(&sandbox.fails(&["--adr-dir", "docs/adr", "list", "--json"]), "Cannot run git");
}
