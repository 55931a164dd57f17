//! A model reads the meeting.

use serde_json::{Value, json};

use super::{FILE, each, record, with_meeting};
use crate::models::server::{Reply, Server};
use crate::sandbox::{Sandbox, assert_has};

fn decisions(decisions: &[Value]) -> Value {
    json!({"options": [], "decisions": decisions, "questions": [], "actions": []})
}

fn decision(line: usize, quote: &str, title: &str) -> Value {
    json!({"line": line, "quote": quote, "title": title, "reason": ""})
}

#[test]
fn code_checks_each_quotation_and_keeping_does_not_ask_again() {
    let sandbox = with_meeting(Sandbox::new());
    sandbox.write("docs/adr/0012-own.md", record("12. Run every queue ourselves", "Accepted"));
    let found = decisions(&[
        decision(1, "go with sqs for the job queue", "Queue jobs in SQS"),
        decision(3, "we all love Kafka", "Use Kafka"),
    ]);
    let verdicts = json!({"verdicts": [
        {"item": 1, "record": "ADR-0012", "quote": "Run every queue ourselves", "bearing": "contradicts"},
        {"item": 1, "record": "ADR-0012", "quote": "SQS is what we use", "bearing": "same"},
    ]});
    let server = Server::replying([Reply::says(found), Reply::says(verdicts)]);
    sandbox.configure(&server.config("openai", ""));

    let preview = sandbox.json(&["meeting", "import", FILE]);
    let items = &preview["items"];
    assert_eq!(each(items, "quote"), ["Let's go with SQS for the job queue, because nobody has to run it."]);
    assert_eq!([&items[0]["speaker"], &items[0]["at"]], ["Ana Silva", "00:00:40"]);
    assert_eq!(each(&items[0]["matches"], "bearing"), ["contradicts"]);
    assert_has(&preview["warnings"].to_string(), "1 item from scripted was left out");

    assert_has(&sandbox.ok(&["meeting", "import", FILE, "--yes"]), "0013-queue-jobs-in-sqs.md");
    assert_eq!(server.requests().len(), 2);
}

#[test]
fn two_hours_fit_a_small_window_and_the_last_decision_stands() {
    const WINDOW: usize = 16_000;
    const REMARKS: usize = 1200;
    let remark = |number| {
        format!("Ben Ito: Remark {number} is that the graphs looked much the same as they did before.\n")
    };
    let talk: String = (0..REMARKS).map(remark).collect();
    let sandbox = Sandbox::new();
    sandbox.write(
        FILE,
        format!("Ana Silva: Redis gets the sessions.\n{talk}Ana Silva: Postgres gets the sessions.\n"),
    );
    let server = Server::start(|request| {
        let prompt = request.text();
        let mut answer = decisions(&[]);
        if prompt.contains("Redis gets") {
            answer = decisions(&[decision(1, "Redis gets the sessions", "Put sessions into Redis")]);
        } else if prompt.contains("Postgres gets") && prompt.contains("1 decision: Put sessions into Redis") {
            answer = decisions(&[decision(
                REMARKS + 2,
                "Postgres gets the sessions",
                "Put sessions into Postgres",
            )]);
            answer["overtaken"] = json!([1]);
        }
        Reply::says(answer)
    });
    sandbox.configure(&server.config("openai", &format!(", context_tokens: {WINDOW}")));

    let preview = sandbox.json(&["meeting", "import", FILE]);
    assert_eq!(each(&preview["items"], "title"), ["Put sessions into Postgres"]);
    assert_eq!(each(&preview["items"], "reverses"), ["Put sessions into Redis"]);
    assert_eq!(preview["warnings"], json!([]));
    let prompts: Vec<String> = server.requests().iter().map(|request| request.text()).collect();
    assert!(prompts.iter().all(|prompt| prompt.len() / 3 < WINDOW * 3 / 4));
    assert!((0..REMARKS).all(|number| prompts.iter().any(|prompt| prompt.contains(&remark(number)))));
}
