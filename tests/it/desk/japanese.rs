//! The same desk, read in Japanese.

use serde_json::{Value, json};

use super::{desk_with, each, store};
use crate::sandbox::{Sandbox, assert_has, exits, printed};

#[track_caller]
fn in_japanese(sandbox: &Sandbox, args: &[&str], code: i32) -> String {
    printed(&exits(sandbox.gavel(args).env("LC_ALL", "ja_JP.UTF-8"), code))
}

#[test]
fn what_was_done_in_english_is_read_in_japanese_and_json_stays_as_it_is() {
    let sandbox = desk_with(json!([{"title": "Job queue: Postgres or Redis?"}]));
    sandbox.ok(&["node", "set", "n1", "--status", "判断待ち"]);
    sandbox.ok(&["advise", "n1"]);
    sandbox.ok(&["advice", "score", "n1", "Cost", "2", "4", "--must"]);
    for (args, wanted) in [
        (&["node", "list"][..], "n1  判断待ち"),
        (&["node", "show", "n1"], "状態: 新規 → 判断待ち"),
        (&["node", "show", "n1"], "r1 で選択肢を 2 件提示"),
        (&["observe"], "状態が「判断待ち」"),
        (&["advice", "show", "n1"], "失格（Cost）"),
    ] {
        assert_has(&in_japanese(&sandbox, args, 0), wanted);
        let args = [args, &["--json"]].concat();
        assert_eq!(in_japanese(&sandbox, &args, 0), sandbox.ok(&args));
    }
    assert_eq!(sandbox.json(&["node", "show", "n1"])["status"], "NEEDS_DECISION");
    assert_has(&in_japanese(&sandbox, &["advice", "show", "n1", "--matrix"], 0), "| Criterion | Weight |");
    assert_has(&in_japanese(&sandbox, &["node", "undo"], 0), "状態を「判断待ち」に変更");
    assert_has(&in_japanese(&sandbox, &["node", "show", "n9"], 1), "ノード n9 はありません。");
}

#[test]
fn a_proposal_and_its_dismissal_hold_in_any_language() {
    let sandbox = desk_with(json!([{"title": "Launch", "context": "- Write the notes\n- Book a room"}]));
    let json = |args: &[&str]| -> Value {
        serde_json::from_slice(&exits(sandbox.gavel(args).env("LC_ALL", "ja_JP.UTF-8"), 0).stdout).unwrap()
    };
    sandbox.ok(&["organize"]);
    assert_eq!(each(&json(&["organize", "list", "--json"]), "state"), ["open"]);
    assert_has(&in_japanese(&sandbox, &["organize", "dismiss", "p1"], 0), "見送り");
    assert_eq!(json(&["organize", "--json"])["cards"], json!([]));
}

#[test]
fn an_undo_label_of_a_released_store_is_shown_as_it_was_written() {
    let sandbox = desk_with(json!([{"title": "a"}]));
    store(&sandbox).execute("UPDATE changes SET label = 'set n1 to READY'", []).unwrap();
    assert_has(&in_japanese(&sandbox, &["node", "undo"], 0), "取り消しました: set n1 to READY");
}
