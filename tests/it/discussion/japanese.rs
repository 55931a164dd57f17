//! Discussions, drafts and reviews in a Japanese interface.

use serde_json::{Value, json};

use super::panel::{TOPIC, backing, report};
use crate::compose::{PATH, runner, write_records};
use crate::models::server::Server;
use crate::sandbox::{Sandbox, assert_has, exits, printed};

fn in_japanese(sandbox: &Sandbox, args: &[&str], code: i32) -> String {
    printed(&exits(sandbox.gavel(args).env("LC_ALL", "ja_JP.UTF-8"), code))
}

fn json_in_japanese(sandbox: &Sandbox, args: &[&str]) -> Value {
    let output = sandbox.gavel(args).arg("--json").env("LC_ALL", "ja_JP.UTF-8").output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_report_and_json_keep_their_language_whoever_holds_the_discussion() {
    let (sandbox, _server) = backing("AAAB", "AAAB");
    assert_has(&in_japanese(&sandbox, &["discuss", TOPIC], 0), "標準モードで、呼び出し 14〜19 回");
    let turns = in_japanese(&sandbox, &["discussions", "show", "r1", "--turns"], 0);
    assert_has(&turns, "ラウンド 1・立場表明: 全員一致（A 3）");
    assert_has(&turns, "早期の合意");

    let result = json_in_japanese(&sandbox, &["discussions", "show", "r1"]);
    assert_eq!(result, sandbox.json(&["discussions", "show", "r1"]));
    assert_eq!(result["rounds"][0]["convergence"], "CONSENSUS");
    let report = report(&sandbox, &result);
    assert!(report.is_ascii(), "{report}");
}

#[test]
fn a_finding_made_in_english_is_still_open_in_japanese() {
    let sandbox = Sandbox::new();
    write_records(&sandbox);
    sandbox.write(PATH, sandbox.read(PATH).replace("Where do jobs wait?", "See [the plan](0009-plan.md)."));
    assert_has(&sandbox.fails(&["review", "2"]), "serious: It links to 0009-plan.md");
    assert_has(
        &in_japanese(&sandbox, &["review", "2"], 1),
        "重大: リンク先の 0009-plan.md がありません。（未解決）",
    );
    let finding = &json_in_japanese(&sandbox, &["review", "2", "--last"])["findings"][0];
    assert_eq!([&finding["tier"], &finding["rule"], &finding["state"]], ["red", "dead-link", "open"]);
    assert_eq!(finding["message"], json!("It links to 0009-plan.md, which does not exist."));
}

#[test]
fn a_relay_run_in_english_is_read_in_japanese() {
    let server = Server::start(|request| runner([2, 5, 5], request));
    let sandbox = Sandbox::new();
    write_records(&sandbox);
    sandbox.configure(&server.config("openai", ""));
    sandbox.ok(&["relay", "2", "--yes"]);
    let drafts = in_japanese(&sandbox, &["relay", "2", "--last"], 0);
    assert_has(&drafts, "背景（忠実さ 2/5）: Say how many jobs.");
    assert_has(&drafts, "下書き 2（100 点）を記録に反映しました。");
    assert_eq!(json_in_japanese(&sandbox, &["relay", "2", "--last"])["holder"], "done");
}
