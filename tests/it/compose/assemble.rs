//! Records that code writes, with no model.

use super::project;
use crate::sandbox::{Sandbox, assert_has, exits, printed};
use crate::terminal::Terminal;

fn written(sandbox: &Sandbox, args: &[&str]) -> String {
    sandbox.read(sandbox.ok(args).trim())
}

#[test]
fn the_persons_reasons_for_and_against_go_in_as_typed() {
    let sandbox = project();
    sandbox.ok(&["node", "add", "Cache: Valkey or Memcached?"]);
    let draft = ["draft", "n1", "--option", "1", "--because"];
    assert_has(&sandbox.fails(&[&draft[..], &["see ADR-77"]].concat()), "record 77, which does not exist");
    assert_has(&sandbox.fails(&[&draft[..], &["x", "--against", "1=no"]].concat()), "the one that you pick");
    assert_has(&sandbox.fails(&[&draft[..], &["x", "--against", "9=no"]].concat()), "no option 9");

    let text = written(&sandbox, &[&draft[..], &["it fits ADR-1", "--against", "2=no persistence"]].concat());
    assert_has(&text, "# 3. Cache: Valkey");
    assert_has(&text, "\"Valkey\", because it fits ADR-1.\n\n* Not \"Memcached\": no persistence");
    sandbox.ok(&["accept", "3", "--basis", "agreed"]);

    sandbox.ok(&["node", "add", "キュー：PostgresかRedisか"]);
    let text = written(&sandbox, &["draft", "n2", "--option", "1", "--because", "運用に慣れている"]);
    assert_has(&text, "採用案:「Postgres」。理由: 運用に慣れている。\n");
}

#[test]
fn every_template_takes_notes_and_a_mode() {
    let sandbox = project();
    let notes = "Jobs retry for ever. We will stop after five tries.";
    let layouts = [
        ("madr", "## Decision Outcome"),
        ("nygard", "## Decision"),
        ("japanese", "## 決定"),
        ("folder", "## Decision"),
    ];
    for (template, heading) in layouts {
        let record =
            sandbox.json(&["new", "Retries", "--notes", notes, "--template", template, "--mode", "critical"]);
        assert_eq!(
            (&record["status"], &record["mode"]),
            (&"proposed".into(), &"critical".into()),
            "{template}"
        );
        let path = record["path"].as_str().unwrap();
        assert_has(&sandbox.read(path), &format!("{heading}\n\nWe will stop after five tries.\n"));
        let findings = sandbox.fails(&["review", path]);
        assert_has(&findings, "no rollback plan");
        assert_has(&findings, "no way to confirm");
        assert!(!findings.contains("stands where"), "{findings}");
    }
}

#[test]
fn light_mode_asks_for_less() {
    let sandbox = project();
    for (mode, is_asked) in [("standard", true), ("light", false)] {
        let mut new =
            sandbox.gavel(&["new", "Tabs", "--notes", "Diffs are noisy. We will use tabs.", "--mode", mode]);
        assert_eq!(printed(&exits(&mut new, 0)).contains("What else was considered?"), is_asked);
    }
}

#[test]
fn what_is_missing_is_asked_at_a_terminal() {
    let sandbox = project();
    let mut terminal =
        Terminal::open(&sandbox, &["new", "Tabs", "--notes", "Diffs are noisy.", "--mode", "light"]);
    terminal
        .sees("What is decided")
        .press("Use tabs.\r")
        .sees("What gets worse")
        .press("One large commit.\r");
    assert_eq!(terminal.exit_code(), 0);
    assert_has(
        &sandbox.read("docs/adr/0003-tabs.md"),
        "Use tabs.\n\n## Consequences\n\n* Bad: One large commit.\n",
    );
}
