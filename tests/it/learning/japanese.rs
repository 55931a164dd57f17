//! Learning in Japanese.

use serde_json::Value;

use super::history::{failed, remember};
use crate::sandbox::{Sandbox, assert_has, exits, printed};

#[test]
fn its_reports_are_worded_in_japanese_and_its_json_is_not() {
    let sandbox = Sandbox::new();
    remember(&sandbox, [failed("design"); 3]);
    let japanese = |words: &[&str]| exits(sandbox.gavel(words).env("LC_ALL", "ja_JP.UTF-8"), 0);
    for (command, wording) in [
        (&["kpi"][..], "データ不足"),
        (&["episodes"], "失敗: 設計"),
        (&["episodes", "show", "r1"], "複雑さ 2、リスク 2、緊急度 2"),
        (&["formations"], "speed (速度重視)"),
        (&["sop"], "「設計」の失敗（方針が誤っていた）が 3 件ありました。"),
        (&["ask", "緊急の決済障害"], "「緊急」（+3）という語があります。"),
    ] {
        assert_has(&printed(&japanese(command)), wording);
        let json: Value = serde_json::from_slice(&japanese(&[command, &["--json"]].concat()).stdout).unwrap();
        assert_eq!(json, sandbox.json(command), "{command:?}");
    }

    // An approved rating keeps its reasons in no language.
    sandbox.ok(&["ask", "n1", "--risk", "5", "--step", "advise", "--yes"]);
    assert_has(&printed(&japanese(&["scout", "n1"])), "「2」から変更しました。");
}
