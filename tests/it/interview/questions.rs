//! What the interviewer asks, and where the answers go.

use serde_json::{Value, json};

use super::{project, project_with};
use crate::compose::asks_for;
use crate::models::server::{Reply, Server};
use crate::records::OPEN;
use crate::sandbox::{Sandbox, assert_has, exits};
use crate::terminal::{ENTER, Terminal};

fn topics(turn: &Value) -> Vec<&str> {
    let questions = [&turn["question"]].into_iter().chain(turn["open"].as_array().unwrap());
    questions.filter_map(|question| question["topic"].as_str()).collect()
}

fn node_text(sandbox: &Sandbox) -> String {
    sandbox.json(&["node", "show", "n1"]).to_string()
}

#[test]
fn a_script_answers_one_by_one_and_is_not_asked_again() {
    let sandbox = project();
    let all = ["problem", "constraints", "inaction", "alternatives", "failure", "owner"];
    assert_eq!(topics(&sandbox.json(&["interview", "n1"])), all);

    let turn =
        sandbox.json(&["interview", "n1", "--answer", "problem=They get lost.", "--skip", "constraints"]);
    assert_eq!(topics(&turn), all[2..]);
    assert_has(&node_text(&sandbox), "Problem: They get lost.");
    assert_eq!(topics(&sandbox.json(&["interview", "n1"])), all[1..]);

    sandbox.ok(&["node", "undo"]);
    assert_eq!(topics(&sandbox.json(&["interview", "n1"])), all);
    exits(&mut sandbox.gavel(&["interview", "n1", "--answer", "colour=Blue"]), 2);
    assert_has(&sandbox.fails(&["interview", "1"]), "--supersedes");
}

#[test]
fn what_a_source_answers_is_quoted_and_not_asked() {
    let sandbox = project();
    sandbox.write(
        "notes.md",
        "# Notes\n\nIf we do nothing, the disk is full by March.\n\nWhat is the budget?\n",
    );
    let turn = sandbox.json(&["interview", "n1", "--context", "notes.md"]);
    assert_eq!(topics(&turn), ["problem", "constraints", "alternatives", "failure", "owner"]);
    assert_eq!(turn["covered"][0]["topic"], "inaction");
    assert_eq!(turn["covered"][0]["quotation"]["line"], 3);
}

#[test]
fn answers_go_into_the_sections_of_a_record() {
    let sandbox = project();
    sandbox.ok(&[
        "interview",
        "2",
        "--answer",
        "constraints=No new servers.",
        "--answer",
        "failure=Mail is late.",
    ]);
    let text = sandbox.read(OPEN);
    assert_has(&text, "Jobs pile up at night.\n\nConstraints: No new servers.\n\n## Decision");
    assert_has(&text, "## Confirmation\n\nSign of failure: Mail is late.\n");

    sandbox.edit(OPEN, "Constraints: No new servers.", "We add none.");
    assert_eq!(topics(&sandbox.json(&["interview", "2"])), ["problem", "inaction"]);
}

#[test]
fn at_a_terminal_a_skip_and_a_stop_lose_nothing() {
    let sandbox = project();
    let mut terminal = Terminal::open(&sandbox, &["interview", "n1"]);
    terminal
        .sees("What goes wrong today")
        .press("They get lost.\r")
        .sees("What must any solution")
        .press(ENTER);
    terminal.sees("if we do nothing").press("\x04").sees("Stopped");
    assert_eq!(terminal.exit_code(), 0);
    assert_has(&node_text(&sandbox), "Problem: They get lost.");
    assert_eq!(sandbox.json(&["interview", "n1"])["question"]["topic"], "constraints");
}

#[test]
fn a_model_passes_over_only_what_it_can_quote() {
    let server = Server::start(|request| {
        if asks_for(request, "requests") {
            return Reply::says(json!({ "requests": [] }));
        }
        let cover =
            |topic, quote| json!({ "topic": topic, "citation": { "quote": quote, "source": "ADR-0001" } });
        let covered =
            [cover("problem", "Jobs pile up at night."), cover("inaction", "Nothing would happen.")];
        Reply::says(json!({ "covered": covered, "topic": "failure", "question": "How late is too late?" }))
    });
    let turn = project_with(&server, "openai").json(&["interview", "n1", "--context", "1"]);
    assert_eq!(turn["question"]["text"], "How late is too late?");
    assert_eq!(topics(&turn), ["failure", "constraints", "inaction", "alternatives", "owner"]);
    assert_eq!(turn["covered"][0]["quotation"]["source"], "ADR-0001");
}

#[test]
fn by_key_each_question_follows_from_the_last_answer() {
    let server = Server::start(|request| {
        let (topic, question) = if request.text().contains("Problem: They get lost.") {
            ("inaction", "What does a lost one cost?")
        } else {
            ("problem", "What happens to invoices now?")
        };
        Reply::says(json!({ "requests": [], "covered": [], "topic": topic, "question": question }))
    });
    let sandbox = project_with(&server, "openai");
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("Use a queue").press("1").sees("= interview").press("=");
    terminal
        .sees("What happens to invoices now?")
        .press("They get lost.\r")
        .sees("What does a lost one cost?");
    assert_has(&node_text(&sandbox), "Problem: They get lost.");
}

#[test]
fn the_examples_in_a_template_answer_nothing() {
    let sandbox = Sandbox::new();
    let template = "# {title}\n\n## Context and Problem Statement\n\n{Describe the problem.}\n\n\
        ## Considered Options\n\n* {title of option 1}\n\n## Decision Outcome\n\n{Chosen option}\n\n\
        ### Consequences\n\n* Bad, because {negative consequence}\n";
    sandbox.write("docs/adr/template.md", template);
    sandbox.write("docs/adr/0001-queue.md", template.replace("{title}", "Queue\n\nStatus: Proposed"));
    let all = ["problem", "constraints", "inaction", "alternatives", "decision", "downside", "failure"];
    assert_eq!(topics(&sandbox.json(&["interview", "1"])), all);
}

#[test]
fn not_knowing_leaves_a_topic_open_and_the_next_command_skips_it() {
    let sandbox = project();
    let before = sandbox.read(OPEN);
    for answer in ["I don’t know.", "TBD", "分かりません。", "?"] {
        let answer = format!("problem={answer}");
        let mut command = sandbox.gavel(&["interview", "2", "--answer", &answer, "--skip", "constraints"]);
        let notes = String::from_utf8(command.output().unwrap().stderr).unwrap();
        assert_has(&notes, "Problem: left open.");
        assert_has(&notes, "--skip constraints --skip problem --answer inaction=TEXT");
        assert_eq!(sandbox.read(OPEN), before);
    }
    assert_eq!(sandbox.json(&["interview", "2"])["question"]["topic"], "problem");
    sandbox.ok(&["interview", "2", "--answer", "problem=I don't know which jobs ran."]);
    assert_has(&sandbox.read(OPEN), "I don't know which jobs ran.");
}

fn drafted_after(answers: [&str; 2]) -> String {
    let sandbox = project();
    sandbox.ok(&["interview", "n1", "--answer", answers[0], "--answer", answers[1]]);
    sandbox.ok(&["advise", "n1"]);
    let path = sandbox.ok(&["draft", "n1", "--option", "1", "--because", "we run it"]);
    sandbox.read(path.trim())
}

#[test]
fn a_draft_puts_the_answers_of_its_node_in_their_sections() {
    let text = drafted_after(["failure=Mail is late.", "alternatives=Postgres, Redis or SQS"]);
    assert_has(&text, "## Confirmation\n\nSign of failure: Mail is late.\n");
    assert_eq!(text.matches("Mail is late").count(), 1, "{text}");
    assert_eq!(text.matches("Redis").count(), 1, "{text}");

    let remark = "Postgres or Redis. Ask Ben first.";
    let text = drafted_after(["problem=They get lost.", &format!("alternatives={remark}")]);
    assert_has(&text, &format!("Problem: They get lost.\n\nAlternatives: {remark}"));
}

#[test]
fn all_of_a_long_answer_stays_in_view() {
    let sandbox = project();
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("Use a queue").press("1").sees("= interview").press("=").sees("What goes wrong today");
    let answer = format!("Firstly {}lastly", "they get lost, ".repeat(10));
    terminal.press(&answer).sees("lastly").sees("Firstly").press(ENTER).sees("What must any solution");
    assert_has(&node_text(&sandbox), &answer);
}
