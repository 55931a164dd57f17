//! The screens that need a model, which is a scripted one.

use serde_json::json;

use super::album::{LONG, visit};
use super::demo::{demo, started};
use crate::compose::{PATH, asks_for, never_satisfied, runner, write_records};
use crate::discussion::panel::Ask;
use crate::models::server::{End, Reply, Server};
use crate::sandbox::Sandbox;

#[test]
fn a_draft_and_its_review() {
    let server = Server::start(|request| {
        match ["points", "findings", "contradictions", "serious"].iter().any(|field| asks_for(request, field))
        {
            true => never_satisfied(request),
            false => runner([2, 5, 5], request),
        }
    });
    let project = |sandbox: &Sandbox| {
        sandbox.git(&["init", "--quiet"]);
        write_records(sandbox);
        sandbox.edit(PATH, "Where do jobs wait?", LONG);
        server.config("openai", "")
    };
    visit("relay", project, |album| {
        album
            .pass("", &["today", "今日"])
            .pass("4", &["Compose", "起案 ▸"])
            .pass("o", &["Y approve", "Y 下書きを確認"])
            .screens(&[("at the gate", ""), ("approve", "Y"), ("send it back", "j\r")]);
        album.pass("\x03Y\r", &["scored 100", "100 点"]).screens(&[
            ("done", ""),
            ("what a draft changed", "v"),
            ("what it lacks", "f"),
        ]);
        album
            .pass("\x03\x7fr", &["The review has", "審査の未解決の指摘"])
            .screens(&[("reviewed", ""), ("analysis", "v")]);
    });
}

#[test]
fn a_review_that_finds_a_contradiction() {
    let server = Server::start(|_| {
        let clash = serde_json::json!({
            "quote": "keep the job queue in Postgres", "record": "ADR-0001",
            "source_quote": "We will run the job queue on Redis", "message": "A sample explanation.",
        });
        Reply::says(
            serde_json::json!({ "points": ["A point."], "findings": [], "contradictions": [clash], "serious": [] }),
        )
    });
    let project = |sandbox: &Sandbox| {
        sandbox.git(&["init", "--quiet"]);
        write_records(sandbox);
        server.config("openai", "")
    };
    visit("review", project, |album| {
        album
            .pass("", &["today", "今日"])
            .pass("4", &["Compose", "起案 ▸"])
            .pass("r", &["The review has", "審査の未解決の指摘"])
            .screens(&[("both sides", "]"), ("the citation", "\"")]);
    });
}

#[test]
fn a_discussion_of_models() {
    let server = Server::start(|request| match Ask::of(request) {
        _ if request.text().contains("Slowly") => Reply::Stream(format!("{{\"claim\": \"{LONG}"), End::Stall),
        Ask { step: "position", seat: 1, .. } => Reply::error(400, "A sample failure."),
        ask => Reply::says(ask.backing("ABAB", "ABBA")),
    });
    let project = |sandbox: &Sandbox| demo(sandbox) + &server.config("openai", "");
    visit("models", project, |album| {
        started(album)
            .screens(&[("a model", "Mj\r"), ("panel", "\x03\x033dJob queue: Postgres or Redis?\r")]);
        album.pass("\r", &["Repository files", "リポジトリのファイル"]);
        album.pass("j\r", &["has ended", "議論が終了しました"]).screens(&[
            ("ended", ""),
            ("the votes", "G"),
            ("an absent member", "[[[["),
            ("ask again", "r"),
            ("settle", "\x03a"),
            ("add a viewpoint", "G\r"),
            ("what to try", "\x036ij\r"),
        ]);
        album
            .pass("\x033dSlowly: Postgres or Redis?\r", &["Add a seat", "席を追加"])
            .pass("\r", &["繁忙期"])
            .screens(&[("streaming", ""), ("watch a run", "~")]);
    });
}

#[test]
fn a_draft_that_fails() {
    let server = Server::replying([Reply::error(400, "A sample failure.")]);
    visit(
        "failure",
        |sandbox| demo(sandbox) + &server.config("openai", ""),
        |album| {
            started(album)
                .pass("4", &["o model draft", "o モデルで起案"])
                .pass("o", &["Repository files", "リポジトリのファイル"])
                .screens(&[("may it read files", "")])
                .pass("\r", &["That did not work", "実行できませんでした"]);
            album.screens(&[("the failure", ""), ("stopped early", "\x03o")]);
        },
    );
}

#[test]
fn adding_a_server() {
    let list = json!({ "models": [{ "name": "sample-1" }, { "name": LONG }] });
    let server = Server::replying([Reply::Raw("application/json", list.to_string())]);
    visit("server", demo, |album| {
        started(album)
            .pass(&format!("MG\r\r\t\x15{}\r", server.url), &["sample-1"])
            .screens(&[("it offers", "")]);
    });
}

#[test]
fn an_agent_at_work() {
    let with_agent = |sandbox: &Sandbox| {
        let settings = demo(sandbox);
        sandbox.ok(&["trust", "--yes"]);
        let agent = sandbox.script(sandbox.home.join("agent"), "sleep 600");
        settings
            + &format!(
                "models: {{agent: {{kind: command, run: [{}]}}}}\nroles: {{worker: agent}}\n",
                agent.display()
            )
    };
    visit("agent", with_agent, |album| {
        started(album)
            .pass("6ij\r", &["Try it in code", "╭ コードで試行"])
            .pass("税の端数を切り捨てる\t\t1\r", &["Hive asks", "Hive が確認待ち"]);
        album
            .pass("Y", &["start your agent", "エージェントプログラム"])
            .pass("\r", &["whole working", "whole 作業中"]);
        album
            .screens(&[("working", ""), ("colony", "s")])
            .pass("\x03C", &["r2 cancelled", "r2 中止"])
            .loses(&["1 run", "実行中 1"]);
    });
}

#[test]
fn an_interview_and_a_diagram() {
    let question =
        json!({ "requests": [], "covered": [], "topic": "inaction", "question": "A sample question?" });
    let server = Server::replying([Reply::says(question)]);
    let project = |sandbox: &Sandbox| {
        sandbox.git(&["init", "--quiet"]);
        write_records(sandbox);
        server.config("openai", "")
    };
    visit("interview", project, |album| {
        album.pass("", &["today", "今日"]).pass("4", &["Compose", "起案 ▸"]).screens(&[("diagram", "m")]);
        album.pass("\x03=", &["A sample question?"]).screens(&[("question", "")]);
    });
}
