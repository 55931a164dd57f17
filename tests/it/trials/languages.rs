//! A trial's findings are stored in no language, and those that a release stored in English stay readable.

use serde_json::json;

use super::evidence::with_record;
use super::*;
use crate::sandbox::{assert_has, exits};

fn in_japanese(sandbox: &Sandbox, arguments: &[&str], code: i32) -> std::process::Output {
    exits(sandbox.gavel(arguments).env("LC_ALL", "ja_JP.UTF-8"), code)
}

#[test]
fn each_reader_gets_their_own_language() {
    let sandbox = with_record("Proposed");
    let shown = printed(&in_japanese(&sandbox, &arguments("--branch a|wrong --branch correct --for 1"), 0));
    for part in ["正しさ", "不合格", "欠陥: テストが失敗する（成功は 2/4）。", "r1: 選ばれた候補は correct。"]
    {
        assert_has(&shown, part);
    }
    assert_has(
        &printed(&in_japanese(&sandbox, &["trials", "show", "r1", "correct"], 0)),
        "参照元: report.sh",
    );
    assert_has(&printed(&in_japanese(&sandbox, &["trials", "show", "r9"], 1)), "試行 r9 はありません。");
    assert_has(&printed(&in_japanese(&sandbox, &["trust"], 0)), "信頼しました。");

    let json = in_japanese(&sandbox, &["trials", "show", "r1", "--json"], 0).stdout;
    let json: Value = serde_json::from_slice(&json).unwrap();
    assert_eq!(json, sandbox.json(&["trials", "show", "r1"]));
    assert_eq!(candidate(&json, "a|wrong")["verdict"], "FAIL");
    assert_has(&sandbox.ok(&["trials", "show", "r1"]), "fault: Its tests fail: 2/4 pass.");
    in_japanese(&sandbox, &["trials", "attach", "r1"], 0);
    assert_has(&sandbox.read("docs/adr/0001-no-clamping.md"), "wrong: Its tests fail: 2/4 pass.");
}

#[test]
fn an_interrupted_trial_with_findings_in_plain_english_is_read_and_resumed() {
    let sandbox = project("mutants: 0");
    let body = "echo >> ~/starts; if grep -q 'agent failed'; then fix; else exit 3; fi";
    agents::hire(&sandbox, body, "");
    // The JSON of a trial is what a release stored.
    let released = trial(&sandbox, "-n 1");
    let store = rusqlite::Connection::open(sandbox.root.join(".git/gavel/store.db")).unwrap();
    store.execute("UPDATE trials SET body = ?", [released.to_string()]).unwrap();
    store.execute("UPDATE runs SET state = 'running', ended_at = NULL", []).unwrap();

    let shown = printed(&in_japanese(&sandbox, &["trials", "show", "r1", "agent-1"], 0));
    assert_has(&shown, "差し戻しの理由");
    assert_has(&shown, "• The agent failed (exit code 3).");
    assert_eq!(sandbox.json(&["runs", "resume", "r1", "--yes"])["selected"], json!(["agent-1"]));
    assert_eq!(sandbox.read(sandbox.home.join("starts")), "\n\n");
}
