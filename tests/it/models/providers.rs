//! Each adapter against its vendor's documented format, and against what goes wrong.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::json;

use super::server::{End, KINDS, Reply, Server};
use super::{TEST, hello, sandbox_with};
use crate::sandbox::{Sandbox, assert_has, exits, printed};

const KEY: &str = "sample-key-0123456789";

/// Checks what each of these kinds says to a reply, and how many requests it makes first.
#[track_caller]
fn fails_with(kinds: &[&str], reply: &Reply, requests: usize, words: &[&str]) {
    for kind in kinds {
        let server = Server::replying([reply.clone()]);
        let said = sandbox_with(&server, kind, "").fails(TEST);
        assert_has(&said, &format!("Model \"scripted\" ({kind} test-1)"));
        words.iter().for_each(|word| assert_has(&said, word));
        assert_eq!(server.requests().len(), requests, "{kind}");
    }
}

fn ending(end: End) -> Reply {
    Reply::Stream(r#"{"greeting": "hello"}"#.into(), end)
}

#[test]
fn each_kind_asks_in_its_own_format() {
    for kind in KINDS {
        let server = Server::replying([hello()]);
        let sandbox = sandbox_with(&server, kind, ", key_env: SAMPLE_KEY");
        let said = printed(&exits(sandbox.gavel(&["--json", "models", "test"]).env("SAMPLE_KEY", KEY), 0));
        assert_has(&said, "\"input_tokens\": 100");
        assert_has(&said, "\"output_tokens\": 20");

        let request = &server.requests()[0];
        let body = &request.body;
        assert_eq!((&body["model"], &body["stream"]), (&json!("test-1"), &json!(true)));
        assert!(!body.to_string().contains("temperature"));
        assert_eq!(request.schema()["additionalProperties"], false);
        assert_eq!(request.schema()["required"], json!(["greeting", "words"]));
        match kind {
            "openai" => {
                assert_eq!(request.path, "/v1/chat/completions");
                assert_eq!(request.headers["authorization"], format!("Bearer {KEY}"));
                assert_eq!(body["stream_options"]["include_usage"], true);
            }
            "anthropic" => {
                assert_eq!(request.headers["x-api-key"], KEY);
                assert_eq!(request.headers["anthropic-version"], "2023-06-01");
                assert!(body["max_tokens"].is_u64() && body["system"].is_string());
            }
            _ => {
                assert_eq!((&body["truncate"], &body["shift"]), (&json!(false), &json!(false)));
                assert_eq!(body["options"]["num_ctx"], 16384);
            }
        }
        assert!(!sandbox.root.join(".git/gavel").exists(), "a test stores nothing");
    }
}

#[test]
fn a_bad_key_is_named_and_never_shown() {
    for kind in KINDS {
        let server = Server::replying([Reply::error(401, &format!("Incorrect API key: {KEY}"))]);
        let sandbox = sandbox_with(&server, kind, ", key_env: SAMPLE_KEY");
        assert_has(&sandbox.fails(TEST), "$SAMPLE_KEY is not set");
        assert!(server.requests().is_empty());

        let said = printed(&exits(sandbox.gavel(TEST).env("SAMPLE_KEY", KEY), 1));
        assert_has(
            &said,
            "the key was refused (HTTP 401): Incorrect API key: [key]. Check the key in $SAMPLE_KEY",
        );
        assert_eq!(server.requests().len(), 1);
    }
}

#[test]
fn a_retired_model_is_named() {
    fails_with(
        &KINDS,
        &Reply::error(404, "no such model"),
        1,
        &["HTTP 404", "retired", "gavel models offered scripted"],
    );
}

#[test]
fn a_busy_provider_is_tried_again_and_then_reported() {
    fails_with(&KINDS, &Reply::error(429, "slow down"), 4, &["rate limit", "slow down"]);
    fails_with(&KINDS, &Reply::error(529, "Overloaded"), 4, &["overloaded (HTTP 529)"]);
}

#[test]
fn what_cannot_get_better_is_not_tried_again() {
    fails_with(&["openai"], &Reply::error(429, "insufficient_quota"), 1, &["no credit"]);
    fails_with(
        &["openai"],
        &Reply::Error(429, "retry-after: 3600\r\n", "later".into()),
        1,
        &["3600 seconds"],
    );
    fails_with(
        &["anthropic"],
        &Reply::Error(500, "x-should-retry: false\r\n", "no".into()),
        1,
        &["HTTP 500"],
    );
    fails_with(&["openai"], &Reply::Error(307, "location: /elsewhere\r\n", String::new()), 1, &["redirects"]);
    fails_with(&KINDS, &Reply::Raw("text/html", "<html>Log in</html>".into()), 1, &["did not answer in the"]);
}

#[test]
fn retry_after_is_honoured() {
    let times = Arc::new(Mutex::new(Vec::new()));
    let seen = Arc::clone(&times);
    let server = Server::start(move |request| {
        seen.lock().unwrap().push(Instant::now());
        if request.number == 0 { Reply::Error(429, "retry-after: 1\r\n", "wait".into()) } else { hello() }
    });
    sandbox_with(&server, "openai", "").ok(TEST);
    let times = times.lock().unwrap();
    assert!(times[1] - times[0] >= Duration::from_secs(1));
}

#[test]
fn an_error_after_200_is_an_error() {
    fails_with(&["ollama"], &ending(End::Overloaded), 2, &["an error in the stream", "Overloaded"]);
    for kind in ["openai", "anthropic"] {
        let server = Server::replying([ending(End::Overloaded), hello()]);
        let said = printed(&exits(&mut sandbox_with(&server, kind, "").gavel(TEST), 0));
        assert_has(&said, "overloaded (an error in the stream)");
        assert_eq!(server.requests().len(), 2);
    }
}

#[test]
fn a_stream_cut_short_is_no_answer_even_if_it_parses() {
    for kind in KINDS {
        let server = Server::replying([ending(End::Cut), hello()]);
        assert_has(&printed(&exits(&mut sandbox_with(&server, kind, "").gavel(TEST), 0)), "cut short");
        assert_eq!(server.requests().len(), 2);
    }
}

#[test]
fn a_character_split_across_chunks_arrives_whole() {
    for kind in KINDS {
        let server = Server::replying([Reply::says("こんにちは、世界😀"), hello()]);
        sandbox_with(&server, kind, "").ok(TEST);
        assert_has(&server.requests()[1].text(), "こんにちは、世界😀");
    }
}

#[test]
fn a_refusal_and_a_length_stop_are_never_parsed() {
    fails_with(&["openai", "anthropic"], &ending(End::Refusal), 1, &["refused to answer"]);
    fails_with(&KINDS, &ending(End::Length), 1, &["length limit", "max_tokens"]);
}

#[test]
fn missing_usage_is_not_guessed() {
    for kind in KINDS {
        let server = Server::replying([ending(End::WithoutUsage)]);
        let probe = sandbox_with(&server, kind, "").json(TEST);
        assert!(probe["input_tokens"].is_null() && probe["output_tokens"].is_null(), "{probe}");
    }
}

#[test]
fn a_stall_is_warned_of_and_then_cut_off() {
    for kind in KINDS {
        let server = Server::replying([ending(End::Stall)]);
        let sandbox = Sandbox::new();
        sandbox.configure(&(server.config(kind, "") + "sentinel: {silence_seconds: 1}"));
        let said = sandbox.fails(TEST);
        assert_has(&said, "warning: Sentinel");
        assert_has(&said, "the Sentinel cut it off");
    }
}

#[test]
fn an_endless_or_huge_answer_is_cut_off() {
    fails_with(&KINDS, &Reply::Stream("and so on, ".repeat(50), End::Never), 1, &["cut"]);
    fails_with(&["openai"], &Reply::Raw("text/event-stream", "x".repeat(5 << 20)), 1, &["4 MiB"]);
    let one_event = format!("data: {}\n", "x".repeat(1000)).repeat(5000);
    fails_with(&["openai", "anthropic"], &Reply::Raw("text/event-stream", one_event), 1, &["4 MiB"]);
    fails_with(&["openai"], &Reply::Raw("text/event-stream", ":\r".repeat(200_000)), 1, &["100,000 lines"]);
    fails_with(
        &["ollama"],
        &Reply::Raw("application/x-ndjson", "{}\n".repeat(200_000)),
        1,
        &["100,000 lines"],
    );
    fails_with(&["openai"], &Reply::error(500, &"x".repeat(5 << 20)), 1, &["HTTP 500", "4 MiB"]);
    let sandbox = Sandbox::new();
    sandbox.configure("default_model: endless\nmodels: {endless: {kind: command, run: [seq, '999999999']}}");
    assert_has(&sandbox.fails(TEST), "4 MiB");
}

#[test]
fn a_server_without_structured_output_gets_json_by_prompt() {
    for kind in KINDS {
        let server = Server::start(|request| match request.enforced_schema().is_null() {
            true => Reply::says("<think>{hm}</think>Here it is:\n```json\n{\"greeting\": \"hello\"}\n```"),
            false => Reply::error(400, "json_schema is not supported by this model"),
        });
        sandbox_with(&server, kind, "").ok(TEST);
        assert_has(&server.requests()[1].text(), r#""properties":{"greeting""#);
    }
}

#[test]
fn a_newer_openai_model_gets_the_newer_limit() {
    let server = Server::start(|request| match request.body.get("max_tokens") {
        Some(_) => {
            Reply::error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        }
        None => hello(),
    });
    sandbox_with(&server, "openai", ", max_tokens: 900").ok(TEST);
    assert_eq!(server.requests()[1].body["max_completion_tokens"], 900);
}

#[test]
fn an_answer_in_one_piece_is_taken() {
    let answer = r#"{"greeting": "hello"}"#;
    let openai = json!({ "choices": [{ "message": { "content": answer }, "finish_reason": "stop" }] });
    let anthropic = json!({ "type": "message", "content": [{ "type": "text", "text": answer }], "stop_reason": "end_turn" });
    for (kind, body) in [("openai", openai), ("anthropic", anthropic)] {
        let server = Server::replying([Reply::Raw("application/json", format!("{body:#}"))]);
        assert_eq!(sandbox_with(&server, kind, "").json(TEST)["calls"], 1);
    }
}

#[test]
fn a_program_gets_the_prompt_in_an_empty_folder() {
    let sandbox = Sandbox::new();
    let body = r#"cat > ~/prompt; ls -A > ~/folder; sleep 600 & echo 'Sure: {"greeting": "hello"}'"#;
    sandbox.script(sandbox.home.join("bin/model"), body);
    sandbox.configure("default_model: mine\nmodels: {mine: {kind: command, run: [model]}}");
    sandbox.ok(TEST);
    assert_has(&sandbox.read(sandbox.home.join("prompt")), "greeting");
    assert_eq!(sandbox.read(sandbox.home.join("folder")), "");

    sandbox.script(sandbox.home.join("bin/model"), "echo 'Please log in' >&2; exit 3");
    assert_has(&sandbox.fails(TEST), "(command model): the program failed (exit status: 3): Please log in.");
}

/// See "Tests" in docs/architecture.md.
#[test]
#[ignore = "needs GAVEL_LIVE_URL and GAVEL_LIVE_MODEL"]
fn live_server() {
    let setting = |name: &str| std::env::var(format!("GAVEL_LIVE_{name}"));
    let (url, model) = (setting("URL").unwrap(), setting("MODEL").unwrap());
    for kind in setting("KINDS").unwrap_or_else(|_| KINDS.join(",")).split(',') {
        let sandbox = Sandbox::new();
        let mut add =
            vec!["models", "add", "live", "--default", "--kind", kind, "--url", &url, "--id", &model];
        add.extend(setting("KEY").iter().flat_map(|_| ["--key-env", "KEY"]));
        sandbox.ok(&add);
        let run =
            |args| printed(&exits(sandbox.gavel(args).env("KEY", setting("KEY").unwrap_or_default()), 0));
        assert_has(&run(&["models", "offered", "live"]), &model);
        println!("{kind}: {}", run(&["--json", "models", "test"]));
    }
}
