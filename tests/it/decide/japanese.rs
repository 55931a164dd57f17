//! Deciding in Japanese changes what a person reads, and nothing that is kept or parsed.

use serde_json::Value;

use super::{ACCEPT, sealed};
use crate::records::{OPEN, nygard};
use crate::sandbox::{Sandbox, assert_has, exits, printed};

#[track_caller]
fn in_japanese(sandbox: &Sandbox, args: &[&str], code: i32) -> String {
    printed(&exits(sandbox.gavel(args).env("LC_ALL", "ja_JP.UTF-8"), code))
}

fn json_in_japanese(sandbox: &Sandbox, args: &[&str], code: i32) -> Value {
    let output = exits(sandbox.gavel(args).arg("--json").env("LC_ALL", "ja_JP.UTF-8"), code);
    serde_json::from_slice(&output.stdout).unwrap()
}

fn newest_receipt(sandbox: &Sandbox) -> Value {
    let rows = sandbox.json(&["audit", "2"]);
    let file = rows.as_array().unwrap().last().unwrap()["receipt"].as_str().unwrap();
    serde_json::from_str(&sandbox.read(file)).unwrap()
}

#[test]
fn a_decision_leaves_the_same_receipt_and_commit_in_any_language() {
    let english = sealed();
    let japanese = Sandbox::with_records();
    assert_has(&in_japanese(&japanese, &["init"], 0), "決定済みの記録 1 件を取り込み、封印しました。");
    assert_has(&in_japanese(&japanese, ACCEPT, 0), "を承認しました。main にコミットしました。");
    for field in ["event", "status", "basis", "review", "acceptors", "seal"] {
        assert_eq!(newest_receipt(&japanese)[field], newest_receipt(&english)[field], "{field}");
    }
    let subjects = ["log", "--format=%s"];
    assert_eq!(japanese.git(&subjects), english.git(&subjects));
}

#[test]
fn a_receipt_has_its_findings_in_the_language_of_its_record() {
    let accept =
        [ACCEPT, &["--override-tag", "other", "--override-reason", "It is to be measured next week"]]
            .concat();
    let findings = |sandbox: &Sandbox| newest_receipt(sandbox)["review"]["findings"].to_string();

    let sandbox = Sandbox::with_records();
    sandbox.write(OPEN, nygard(2, "Use a queue", "Proposed") + "\nTBD\n");
    in_japanese(&sandbox, &accept, 0);
    assert_has(&findings(&sandbox), "stands where text should be");

    let sandbox = Sandbox::with_records();
    let record = "# 2. キューを使う\n\n## ステータス\n\n提案中\n\n## 背景\n\n夜間にジョブがたまり、朝までに終わりません。\n\n\
        ## 決定\n\n何もしない案ではなく、キューを使うことにします。\n\n## 結果\n\nTBD\n";
    sandbox.write(OPEN, record);
    sandbox.ok(&accept);
    assert_has(&findings(&sandbox), "本文を書く場所に「TBD」が残っています。");
}

#[test]
fn audit_and_verify_speak_japanese_and_their_json_stays_as_it_is() {
    let sandbox = sealed();
    assert_has(&in_japanese(&sandbox, ACCEPT, 1), "すでに「承認済み」にしています。");
    assert_has(&in_japanese(&sandbox, &["audit"], 0), "提案から承認まで");
    assert_has(&in_japanese(&sandbox, &["verify"], 0), "封印済みの記録 2 件と証跡 2 件を検証しました。");
    assert_eq!(json_in_japanese(&sandbox, &["audit"], 0), sandbox.json(&["audit"]));

    let path = newest_receipt(&sandbox)["path"].as_str().unwrap().to_owned();
    sandbox.write(&path, sandbox.read(&path) + "\nMore.\n");
    assert_has(
        &in_japanese(&sandbox, &["verify"], 1),
        "changed: ADR-0002 は封印後に本文が変更されています。",
    );
    let finding = &json_in_japanese(&sandbox, &["verify"], 1)["findings"][0];
    assert_eq!(finding["rule"], "changed");
    assert!(finding["message"].as_str().unwrap().is_ascii());
}

#[test]
fn a_person_is_named_by_git_name_and_then_login() {
    let sandbox = sealed();
    let who = &newest_receipt(&sandbox)["who"];
    let name = who["name"].as_str().unwrap();
    let login = who["login"].as_str().unwrap();
    let named = format!("accepted by {name} ({login})");
    assert_has(&sandbox.ok(&["audit", "2"]), &named);
    assert_has(&sandbox.fails(ACCEPT), &named);
    let row = &sandbox.json(&["audit", "2"])[0];
    assert_eq!(row["who"], login);
    assert_eq!(row["acceptors"][0], format!("{login} ({name})"));
}
