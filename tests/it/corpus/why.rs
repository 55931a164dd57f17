use serde_json::{Value, json};

use crate::models::server::{Reply, Request, Server};
use crate::sandbox::{Sandbox, assert_has, exits};
use crate::terminal::{ENTER, Terminal};

const RETRIED: &str = "A webhook that fails is retried for a day, and then dropped.";
const OUTBOX: &str = "docs/adr/0002-outbox.md";

fn shop() -> Sandbox {
    let sandbox = Sandbox::new();
    let background = "Orders come in all day.\n\n".repeat(40);
    let records = [
        ("0001-polling", "Poll the partner", "Superseded by ADR-2", "", "A cron job polls every minute."),
        (
            "0002-outbox",
            "Send from an outbox",
            "Accepted",
            &format!("{background}{RETRIED}"),
            "We use one table.",
        ),
        ("0003-graphql", "Offer GraphQL", "Rejected", "", "Caching a query language is too hard for us."),
        ("0004-keys", "署名鍵の管理", "Accepted", "", "署名鍵はサーバーで保管し、毎月入れ替える。"),
    ];
    for (name, title, status, context, decision) in records {
        let text = format!(
            "# {title}\n\nStatus: {status}\n\n## Context\n\n{context}\n\n## Decision\n\n{decision}\n"
        );
        sandbox.write(format!("docs/adr/{name}.md"), text);
    }
    sandbox
}

fn numbers(result: &Value) -> Vec<u64> {
    result["records"].as_array().unwrap().iter().map(|record| record["number"].as_u64().unwrap()).collect()
}

#[test]
fn a_question_in_ones_own_words_finds_the_record_and_its_passage() {
    let sandbox = shop();
    let questions: [(&str, &[u64]); 7] = [
        ("why webhooks", &[2]),
        ("Why were we polling?", &[1, 2]),
        ("Why can't queries be cached?", &[3]),
        ("なぜ鍵をサーバに保管しているのですか？", &[4]),
        ("what was ADR 3 about", &[3]),
        ("Why do we use Kubernetes?", &[]),
        ("\"*) OR (", &[]),
    ];
    for (question, wanted) in questions {
        assert_eq!(numbers(&sandbox.json(&["why", question])), wanted, "{question}");
    }
    // No record says "difficult", and one says "hard".
    assert!(numbers(&sandbox.json(&["why", "Which table is difficult?"])).contains(&3));
    let result = sandbox.json(&["why", "retrying", "failed", "webhooks"]);
    let record = &result["records"][0];
    assert_eq!(
        json!([record["passage"], record["line"], record["decision"], result["answer"]]),
        json!([RETRIED, 87, "We use one table.", null])
    );
    assert_has(&sandbox.ok(&["why", "polling"]), "replaces 0001");
    assert_has(&sandbox.fails(&["why", " "]), "empty");

    sandbox.edit(OUTBOX, "webhook", "callback");
    assert_eq!(numbers(&sandbox.json(&["why", "webhooks"])), [0; 0]);
    assert_eq!(sandbox.numbers(&["search", "ADR-2"]), [2, 1]);
    assert_eq!(sandbox.numbers(&["search", "adr-0003"]), [3]);
}

/// One direction for texts about secrets, in either language, and another for the rest.
fn embeddings(request: &Request) -> Reply {
    let vector = |text: &Value| {
        let is_about_secrets = ["secret", "署名鍵"].iter().any(|word| text.as_str().unwrap().contains(word));
        json!(if is_about_secrets { [2, 0] } else { [0, 3] })
    };
    let vectors = request.body["input"].as_array().unwrap().iter().map(vector);
    let body = match request.path.as_str() {
        "/api/embed" => json!({ "embeddings": vectors.collect::<Vec<_>>() }),
        "/v1/embeddings" => {
            let numbered =
                vectors.zip(0..).map(|(vector, index)| json!({ "index": index, "embedding": vector }));
            json!({ "data": numbered.collect::<Vec<_>>() })
        }
        _ => return Reply::error(404, "no such path"),
    };
    Reply::Raw("application/json", body.to_string())
}

#[test]
fn an_embedding_model_ranks_across_languages_and_gets_each_text_once() {
    for kind in ["openai", "ollama"] {
        let sandbox = shop();
        let token = format!("ghp_{}", "a1B2c3D4e5F6".repeat(3));
        sandbox.edit(OUTBOX, "one table.", &format!("one table. The bot has {token}."));
        sandbox.write(".gitignore", "0003-*\n");
        let server = Server::start(embeddings);
        sandbox.ok(&["models", "add", "near", "--kind", kind, "--url", &server.url, "--id", "test-1"]);
        sandbox.ok(&["models", "use", "near", "--role", "embedding"]);
        sandbox.ok(&["models", "test", "near"]);
        let sent = |from: usize| {
            server.requests()[from..].iter().map(|each| each.body.to_string()).collect::<String>()
        };

        let result = sandbox.json(&["why", "Where are secrets kept?"]);
        assert_eq!(numbers(&result), [4]);
        assert_has(result["records"][0]["passage"].as_str().unwrap(), "サーバーで保管");
        assert_has(&sent(0), "The bot has");
        assert!(!sent(0).contains(&token) && !sent(0).contains("GraphQL"));

        let before = server.requests().len();
        sandbox.edit("docs/adr/0001-polling.md", "minute", "hour");
        assert_eq!(numbers(&sandbox.json(&["why", "webhooks"]))[0], 2);
        assert!(sent(before).contains("every hour") && !sent(before).contains("outbox"));
    }
}

#[test]
fn the_records_are_given_even_if_a_model_fails() {
    let sandbox = shop();
    let server = Server::replying([Reply::error(400, "no")]);
    sandbox.configure(&(server.config("openai", "") + "roles: {embedding: scripted}\n"));
    let output = exits(&mut sandbox.gavel(&["--json", "why", "webhooks"]), 1);
    assert_eq!(numbers(&serde_json::from_slice(&output.stdout).unwrap()), [2]);
    assert_has(&String::from_utf8_lossy(&output.stderr), "by their words only");

    sandbox.configure(&server.config("anthropic", ""));
    assert_has(&sandbox.fails(&["models", "use", "scripted", "--role", "embedding"]), "no embeddings");
}

/// A model that looks nothing up, and always gives these claims.
fn answering(claims: Value) -> Server {
    Server::start(move |request| match request.schema()["properties"].get("claims") {
        Some(_) => Reply::says(json!({ "claims": claims })),
        None => Reply::says(json!({ "requests": [] })),
    })
}

fn claim(text: &str, quote: &str) -> Value {
    json!({ "text": text, "citations": [{ "source": "ADR-0002", "quote": quote }] })
}

#[test]
fn a_models_answer_stands_on_quotations_that_are_there() {
    let sandbox = shop();
    let invented = claim("They go to a dead-letter queue.", "Failures go to a dead-letter queue.");
    let server = answering(json!([claim("They are retried for a day.", RETRIED), invented]));
    sandbox.configure(&server.config("openai", ""));
    let answer = &sandbox.json(&["why", "What if a webhook fails?"])["answer"];
    assert_eq!(answer["text"], "They are retried for a day. Assumption: They go to a dead-letter queue.");
    let quotation = &answer["claims"][0]["quotations"][0];
    assert_eq!(json!([quotation["path"], quotation["line"]]), json!([OUTBOX, 87]));
    assert_has(&server.requests().last().unwrap().text(), "Failures go to a dead-letter queue.");

    for claims in [json!([]), json!([invented])] {
        let server = answering(claims);
        sandbox.configure(&server.config("openai", ""));
        let printed = sandbox.ok(&["why", "What if a webhook fails?"]);
        assert!(
            printed.starts_with("Nothing on record answers this.") && printed.contains(RETRIED),
            "{printed}"
        );
    }
}

#[test]
fn the_workbench_offers_the_closest_records_and_opens_one_at_its_passage() {
    let sandbox = shop();
    let server = answering(json!([claim("They get a day.", RETRIED)]));
    sandbox.settle("");
    sandbox.configure(&server.config("openai", ""));
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("0003 Offer GraphQL").press("/why webhooks").sees("1 closest").press(ENTER).press(ENTER);
    terminal.loses("1 closest").sees(RETRIED).loses("Status: Accepted");
    assert!(server.requests().is_empty());

    terminal.press("\x7f").sees("1 closest").press("Y").sees("Ask the records").press(ENTER);
    terminal.sees("They get a day.").press(ENTER).loses("They get a day.").sees(RETRIED);
}

#[test]
fn a_word_that_no_record_has_is_named() {
    let sandbox = shop();
    let notes =
        |question| String::from_utf8(exits(&mut sandbox.gavel(&["why", question]), 0).stderr).unwrap();
    assert_has(&notes("why webhooks on Kubernetes?"), "No record mentions kubernetes");
    assert_eq!(notes("Why were we polling?"), "");
    assert_eq!(notes("Did we rule out GraphQL?"), "");
}

#[test]
fn a_word_that_no_record_has_finds_its_longer_or_shorter_form() {
    for (written, asked) in [("PostgreSQL", "postgres"), ("Postgres", "postgresql"), ("MongoDB", "mongo")] {
        let sandbox = shop();
        let text = format!("# Orders\n\nStatus: Accepted\n\n## Decision\n\nWe redirect them to {written}.\n");
        sandbox.write("docs/adr/0005-orders.md", text);
        let question = format!("why do we use {asked}?");
        assert_eq!(numbers(&sandbox.json(&["why", &question]))[0], 5, "{question}");
        let notes = exits(&mut sandbox.gavel(&["why", &question]), 0).stderr;
        assert_has(&String::from_utf8(notes).unwrap(), &format!("No record has {asked} exactly"));
        assert_eq!(sandbox.json(&["why", "why redis?"])["records"], json!([]));
    }
}
