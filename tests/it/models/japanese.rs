//! Models, runs and the doctor in Japanese.

use serde_json::json;

use super::server::{Reply, Server};
use super::{TEST, hello, sandbox_with};
use crate::sandbox::{Sandbox, assert_has, exits, printed};

const KEY: &str = "sample-key-0123456789";

fn in_japanese(sandbox: &Sandbox, args: &[&str], code: i32) -> String {
    printed(&exits(sandbox.gavel(args).env("LC_ALL", "ja_JP.UTF-8").env("SAMPLE_KEY", KEY), code))
}

#[test]
fn a_provider_error_is_stored_without_the_key_and_read_in_any_language() {
    let server = Server::start(|_| Reply::error(401, &format!("{KEY} is wrong")));
    let sandbox = sandbox_with(&server, "openai", ", key_env: SAMPLE_KEY");
    sandbox.ok(&["node", "add", "Job queue: Postgres or Redis?"]);
    let refused = "キーが拒否されました（HTTP 401）: [key] is wrong。";
    assert_has(&in_japanese(&sandbox, &["advise", "n1"], 1), refused);
    assert_has(&in_japanese(&sandbox, &["runs", "show", "r1"], 0), refused);
    assert_has(&in_japanese(&sandbox, &["runs"], 0), "r1  失敗  助言");
    assert_has(&sandbox.ok(&["runs", "show", "r1"]), "the key was refused (HTTP 401): [key] is wrong.");

    let as_json = ["runs", "show", "r1", "--json"];
    assert_eq!(in_japanese(&sandbox, &as_json, 0), sandbox.ok(&as_json));
    let store = std::fs::read(sandbox.root.join(".git/gavel/store.db")).unwrap();
    assert!(!String::from_utf8_lossy(&store).contains(KEY));
}

#[test]
fn the_person_reads_a_problem_in_japanese_and_the_model_in_english() {
    let server = Server::replying([Reply::says(json!({})), hello()]);
    let sandbox = sandbox_with(&server, "openai", "");
    assert_has(&in_japanese(&sandbox, TEST, 0), "テスト: 差し戻しました。「greeting」がありません。");
    assert_has(&server.requests()[1].text(), "- \"greeting\" is missing.");

    assert_has(&in_japanese(&sandbox, &["doctor"], 0), "は設定済みです");
    assert_has(&in_japanese(&sandbox, &["doctor", "--json"], 0), "\"area\": \"permissions\"");
    assert_has(&in_japanese(&sandbox, &["models", "presets"], 0), "このマシン上の Ollama");
}
