//! Writing a record, the Relay, and review.

mod assemble;
mod conflicts;
mod habits;
mod pane;
mod relay;
mod review;
mod sorting;
mod typed;

use serde_json::{Value, json};

use crate::models::server::{Reply, Request, Server};
use crate::sandbox::Sandbox;

pub const PATH: &str = "docs/adr/0002-job-queue.md";
const DECISION: &str = "We will keep the job queue in Postgres.";

fn nygard(number: u32, title: &str, status: &str, context: &str, decision: &str) -> String {
    format!(
        "# {number}. {title}\n\nDate: 2026-01-05\n\n## Status\n\n{status}\n\n## Context\n\n{context}\n\n\
         ## Decision\n\n{decision}\n\n## Consequences\n\nOne service fewer, but more load on the database.\n"
    )
}

fn project() -> Sandbox {
    let sandbox = Sandbox::new();
    write_records(&sandbox);
    sandbox
}

/// An accepted record, and a Proposed one that goes against it.
pub fn write_records(sandbox: &Sandbox) {
    let old =
        nygard(1, "Job queue on Redis", "Accepted", "Mail is slow.", "We will run the job queue on Redis.");
    sandbox.write("docs/adr/0001-redis.md", old);
    let context = "Where do jobs wait?\n\nRedis, the alternative, loses jobs when it restarts.";
    sandbox.write(PATH, nygard(2, "Job queue in Postgres", "Proposed", context, DECISION));
    sandbox.commit_all("Add sample records");
}

fn project_with(server: &Server) -> Sandbox {
    let sandbox = project();
    sandbox.configure(&server.config("openai", ""));
    sandbox
}

fn edit(sandbox: &Sandbox, from: &str, to: &str) {
    assert!(sandbox.read(PATH).contains(from), "{from}");
    sandbox.write(PATH, sandbox.read(PATH).replacen(from, to, 1));
}

/// Whether this call's answer is to have that field.
pub fn asks_for(request: &Request, field: &str) -> bool {
    request.schema()["properties"].get(field).is_some()
}

fn calls_for(server: &Server, field: &str) -> usize {
    server.requests().iter().filter(|request| asks_for(request, field)).count()
}

/// A model whose drafts of the context are numbered, and earn these marks in turn.
pub fn runner(marks: [u32; 3], request: &Request) -> Reply {
    // Under the pseudo-language, the names of a prompt's parts are in other letters too.
    let text = crate::workbench::screens::pseudo::in_latin(&request.text());
    let draft = text.split_once("\"the draft\">").map_or("", |(_, draft)| draft);
    let seen = (1..=3).find(|number| draft.contains(&format!("Context, take {number}."))).unwrap_or(0);
    let choices = |list: &str, field: &str| {
        request.schema()["properties"][list]["items"]["properties"][field]["enum"]
            .as_array()
            .cloned()
            .unwrap_or_default()
    };
    Reply::says(if asks_for(request, "sections") {
        let section = |key: &Value| {
            let text = match key.as_str()? {
                "context" => format!("Context, take {}.", seen + 1),
                "consequences" if seen == 0 => {
                    "Jobs survive a restart, but the database works harder.".to_owned()
                }
                "rollback" | "confirmation" if text.contains("Mode: critical") => {
                    "A plan by the model.".to_owned()
                }
                _ => return None,
            };
            Some(json!({ "section": key, "text": text, "citations": [] }))
        };
        json!({ "sections": choices("sections", "section").iter().filter_map(section).collect::<Vec<_>>() })
    } else if asks_for(request, "marks") {
        let criteria = request.schema()["properties"]["marks"]["properties"].as_object().cloned().unwrap();
        let score = marks[seen.max(1) - 1];
        let mark = |(name, asked): (String, Value)| {
            let section = &asked["properties"]["section"]["enum"][0];
            (name, json!({ "section": section, "note": "Say how many jobs.", "score": score }))
        };
        json!({ "marks": criteria.into_iter().map(mark).collect::<Value>() })
    } else if asks_for(request, "notes") {
        json!({ "notes": [] })
    } else {
        json!({ "requests": [] })
    })
}

/// A panel that raises these findings and contradictions, and calls the first of them serious.
fn panel(request: &Request, findings: Value, contradictions: Value) -> Reply {
    let serious: Vec<_> = request.text().contains("F1:").then_some("F1").into_iter().collect();
    Reply::says(json!({
        "points": ["A point from the panel."],
        "findings": findings,
        "contradictions": contradictions,
        "serious": serious,
    }))
}

/// A panel that always objects to the first of three claims which is still in the record.
pub fn never_satisfied(request: &Request) -> Reply {
    let claims = [
        ("loses jobs when it restarts", "No incident is named."),
        ("more load on the database", "Nobody measured this."),
        ("keep the job queue in Postgres", "Locking is passed over."),
    ];
    let text = request.text();
    let record = text.split_once("\"the record under review\">").map_or("", |(_, record)| record);
    let found = claims.into_iter().find(|(quote, _)| record.contains(quote));
    panel(
        request,
        found.iter().map(|(quote, message)| json!({ "quote": quote, "message": message })).collect(),
        json!([]),
    )
}
