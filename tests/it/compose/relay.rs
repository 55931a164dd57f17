//! The Relay, with a scripted model.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use serde_json::{Value, json};

use super::{DECISION, PATH, asks_for, calls_for, edit, project, project_with, runner};
use crate::models::server::{Reply, Server};
use crate::sandbox::{Sandbox, assert_has, exits, printed};

fn marking(marks: [u32; 3]) -> Server {
    Server::start(move |request| runner(marks, request))
}

fn sections(written: &[(&str, &str)]) -> Value {
    let section = |(key, text): &(&str, &str)| json!({ "section": key, "text": text, "citations": [] });
    json!({ "sections": written.iter().map(section).collect::<Vec<_>>() })
}

fn context_quoting_first_record(text: &str) -> Reply {
    let citations = [json!({ "quote": "We will run the job queue on Redis.", "source": "ADR-0001" })];
    Reply::says(json!({ "sections": [{ "section": "context", "text": text, "citations": citations }] }))
}

fn scores(relay: &Value) -> Value {
    relay["loops"].as_array().unwrap().iter().map(|each| each["score"].clone()).collect()
}

#[test]
fn the_loop_converges_and_rewrites_only_what_was_faulted() {
    let server = marking([2, 5, 5]);
    let sandbox = project_with(&server);
    let before = sandbox.read(PATH);
    assert_eq!(scores(&sandbox.json(&["relay", "2", "--yes"])), json!([40, 100]));
    assert_eq!(["sections", "notes", "marks"].map(|field| calls_for(&server, field)), [2, 2, 2]);
    let rewriting = server.requests().into_iter().rfind(|request| asks_for(request, "sections")).unwrap();
    assert_has(&rewriting.text(), "Say how many jobs.");
    assert_has(&rewriting.text(), "We will run the job queue on Redis.");
    assert_has(
        &sandbox.read(PATH),
        &format!("## Context\n\nContext, take 2.\n\n## Decision\n\n{DECISION}\n"),
    );
    assert_has(&sandbox.ok(&["relay", "2", "--last"]), "- Context, take 1.\n+ Context, take 2.");

    sandbox.ok(&["relay", "2", "--discard"]);
    assert_eq!(sandbox.read(PATH), before);
}

#[test]
fn a_section_that_is_copied_from_the_example_is_left_out() {
    const EXAMPLE: &str = "Mail is slow, and customers wait ten minutes for their receipts.";
    let server = Server::start(|request| {
        if asks_for(request, "sections") {
            Reply::says(sections(&[("context", "Jobs need a home."), ("consequences", EXAMPLE)]))
        } else {
            runner([5; 3], request)
        }
    });
    let sandbox = project_with(&server);
    let sibling = "docs/adr/0001-redis.md";
    sandbox.write(sibling, sandbox.read(sibling).replace("Mail is slow.", EXAMPLE));
    sandbox.ok(&["relay", "2", "--yes"]);
    assert_has(&sandbox.read(PATH), "Jobs need a home.");
    assert_has(&sandbox.read(PATH), "## Consequences\n\nOne service fewer");
}

#[test]
fn a_draft_that_fell_short_goes_into_the_record_only_by_choice() {
    let server = marking([1, 3, 2]);
    let sandbox = project_with(&server);
    let before = sandbox.read(PATH);
    assert_has(&sandbox.fails(&["relay", "2", "--yes"]), "gavel relay 2 --take");
    let relay = sandbox.json(&["relay", "2", "--last"]);
    assert_eq!((scores(&relay), &relay["holder"]), (json!([20, 60, 40]), &json!("short")));
    assert_eq!(relay["open"][0]["from"], "faithful 3/5");
    assert_eq!(sandbox.read(PATH), before);

    let calls = server.requests().len();
    sandbox.ok(&["relay", "2", "--take"]);
    assert_has(&sandbox.read(PATH), "Context, take 2.");
    assert_eq!(server.requests().len(), calls);
    sandbox.fails(&["relay", "2", "--take"]);
    sandbox.ok(&["relay", "2", "--discard"]);
    assert_eq!(sandbox.read(PATH), before);

    let path = sandbox.ok(&["new", "Retries", "--notes", "Jobs loop. We will stop at five.", "--yes"]);
    assert_has(&sandbox.read(path.trim()), "Jobs loop.\n\n## Decision");
}

#[test]
fn the_persons_text_can_be_had_back_after_any_number_of_relays() {
    let server = marking([5; 3]);
    let sandbox = project_with(&server);
    let before = sandbox.read(PATH);
    for args in [["relay", "2", "--yes"], ["relay", "2", "--yes"], ["relay", "2", "--json"]] {
        sandbox.ok(&args);
    }
    for _ in 0..3 {
        sandbox.ok(&["relay", "2", "--discard"]);
    }
    assert_eq!(sandbox.read(PATH), before);
    assert_has(&sandbox.fails(&["relay", "2", "--discard"]), "no draft");
}

#[test]
fn a_discard_quotes_the_text_that_it_cannot_put_back() {
    let server = marking([5; 3]);
    let sandbox = project_with(&server);
    sandbox.ok(&["relay", "2", "--yes"]);
    edit(&sandbox, "Context, take 1.", "Context, by hand.");
    assert_has(&sandbox.json(&["relay", "2", "--discard"])["warnings"].to_string(), "when it restarts");
    assert_has(&sandbox.read(PATH), "Context, by hand.");
}

#[test]
fn nothing_is_scored_or_changed_until_the_gate_is_passed() {
    let server = marking([5; 3]);
    let sandbox = project_with(&server);
    let before = sandbox.read(PATH);
    assert_eq!(sandbox.json(&["relay", "2"])["holder"], "gate");
    assert_eq!(sandbox.json(&["runs"])[0]["state"], "paused");
    assert_eq!(sandbox.json(&["runs", "resume", "r1"])["holder"], "gate");
    assert_eq!(sandbox.json(&["relay", "2", "--send-back", "name the outage"])["holder"], "gate");
    assert!(server.requests().iter().any(|request| request.text().contains("name the outage")));
    assert_eq!((calls_for(&server, "marks"), sandbox.read(PATH)), (0, before));

    assert_eq!(scores(&sandbox.json(&["runs", "resume", "r1", "--yes"])), json!([null, 100]));
    assert_has(&sandbox.read(PATH), "Context, take 2.");
}

#[test]
fn a_setting_passes_the_gate_and_critical_mode_gets_its_plans() {
    let server = marking([5; 3]);
    let sandbox = project();
    sandbox.configure(&(server.config("openai", "") + "relay: {pass_gate: true}\n"));
    let path =
        sandbox.ok(&["new", "Retries", "--notes", "Jobs loop. We will stop at five.", "--mode", "critical"]);
    assert_has(
        &sandbox.read(path.trim()),
        "## Rollback plan\n\nA plan by the model.\n\n## Confirmation\n\nA plan",
    );
}

#[test]
fn a_failed_relay_leaves_the_record_and_resumes_without_repeating_a_call() {
    let has_failed = AtomicBool::new(false);
    let server =
        Server::start(move |request| match asks_for(request, "notes") && !has_failed.swap(true, SeqCst) {
            true => Reply::error(403, "out of order"),
            false => runner([5; 3], request),
        });
    let sandbox = project_with(&server);
    let path = sandbox.ok(&["new", "Retries", "--notes", "Jobs loop. We will stop at five.", "--yes"]);
    assert_has(&sandbox.read(path.trim()), "Jobs loop.\n\n## Decision");
    assert_eq!(sandbox.json(&["runs", "resume", "r1", "--yes"])["holder"], "done");
    assert_eq!((calls_for(&server, "sections"), calls_for(&server, "notes")), (1, 2));
}

#[test]
fn an_edit_made_meanwhile_is_kept() {
    let server = marking([5; 3]);
    let sandbox = project_with(&server);
    sandbox.ok(&["relay", "2"]);
    edit(&sandbox, "when it restarts", "every night");
    assert_has(
        &sandbox.json(&["relay", "2", "--yes"])["warnings"].to_string(),
        "context section was edited meanwhile",
    );
    assert_has(&sandbox.read(PATH), "loses jobs every night");
    assert_has(&sandbox.read(PATH), "the database works harder.");
}

#[test]
fn an_oversized_brief_is_compressed_around_the_decision_and_the_constraints() {
    let server = marking([5; 3]);
    let sandbox = project();
    sandbox.configure(&server.config("openai", ", context_tokens: 3000"));
    let constraint = format!("No new service{}.", ", and no new vendor".repeat(40));
    sandbox.write(".gavel/config.yaml", format!("contract:\n  constraints: [\"{constraint}\"]\n"));
    let filler: String = (0..2000).map(|number| format!("Lunch {number} was late. ")).collect();
    edit(&sandbox, "it restarts.", &format!("it restarts. {filler}Postgres can hold the queue."));

    assert_has(
        &sandbox.json(&["relay", "2", "--yes"])["warnings"].to_string(),
        "context section is too long",
    );
    assert_has(&sandbox.read(PATH), "Lunch 1999 was late.");
    for prompt in server
        .requests()
        .iter()
        .filter(|request| !asks_for(request, "requests"))
        .map(|request| request.text())
    {
        assert!(prompt.len() < 9000, "{}", prompt.len());
        [DECISION, &constraint, "Postgres can hold the queue."]
            .iter()
            .for_each(|whole| assert_has(&prompt, whole));
    }
    sandbox
        .write(".gavel/config.yaml", format!("contract:\n  constraints: [\"{}\"]\n", constraint.repeat(9)));
    assert_has(&sandbox.fails(&["relay", "2"]), "Neither is ever shortened");
}

#[test]
fn a_model_can_neither_cite_a_missing_record_nor_restate_the_decision() {
    let server = Server::start(|request| match asks_for(request, "sections") {
        true if request.text().contains("There is no record 99") => Reply::says(sections(&[
            ("context", "Context, take 1.\n\n## Decision\n\nUse Kafka."),
            ("decision", "Workers poll it."),
        ])),
        true => Reply::says(sections(&[("context", "As ADR-0099 says.")])),
        false => runner([5; 3], request),
    });
    let sandbox = project_with(&server);
    sandbox.ok(&["relay", "2", "--yes"]);
    let text = sandbox.read(PATH);
    assert!(!text.contains("0099") && text.matches("\n## Decision").count() == 1, "{text}");
    assert_has(&text, &format!("## Decision\n\n{DECISION}\n\nWorkers poll it.\n"));
    assert_has(&sandbox.fails(&["relay", "1"]), "its text stays as it is");
    edit(&sandbox, &format!("{DECISION}\n\nWorkers poll it."), "");
    assert_has(&sandbox.fails(&["relay", "2"]), "no model decides");
}

#[test]
fn a_waiting_draft_follows_its_record_to_a_new_number() {
    let server = marking([5, 5, 5]);
    let sandbox = project_with(&server);
    sandbox.ok(&["relay", "2"]);
    let path = sandbox.json(&["renumber", "2", "--to", "7"])["path"].as_str().unwrap().to_owned();
    sandbox.ok(&["relay", "7", "--yes"]);
    assert_has(&sandbox.read(path), "Context, take 1.");
}

#[test]
fn every_call_begins_alike_and_the_size_is_told_first() {
    let server = marking([2, 5, 5]);
    let sandbox = project_with(&server);
    sandbox.write("notes.txt", "The broker fell over in March.\n");
    let said = printed(&exits(&mut sandbox.gavel(&["relay", "2", "--yes", "--context", "notes.txt"]), 0));
    assert!(
        said.find("calls, up to about") < said.find("Writing a draft") && said.contains("calls, up to"),
        "{said}"
    );
    let prompts = server.requests().into_iter().filter(|request| !asks_for(request, "requests"));
    let prompts: Vec<String> = prompts.map(|request| request.text()).collect();
    let shared = &prompts[0][..prompts[0].rfind("</material>").unwrap()];
    for part in ["The broker fell over", "the team's example", "loses jobs when it restarts"] {
        assert_has(shared, part);
    }
    assert_eq!(prompts.iter().filter(|prompt| prompt.starts_with(shared)).count(), 6);
}

#[test]
fn claims_are_checked_marked_and_linked() {
    let server = Server::start(|request| {
        if !asks_for(request, "sections") {
            return runner([5; 3], request);
        }
        let is_repair = request.text().contains("src/queue/ghost.rs");
        let text = if is_repair {
            "Context, take 1. Losses fell by 93%. Mail was slow."
        } else {
            "See `src/queue/ghost.rs`."
        };
        context_quoting_first_record(text)
    });
    let sandbox = project_with(&server);
    sandbox.ok(&["relay", "2", "--yes"]);
    assert_has(
        &sandbox.read(PATH),
        "fell by 93% (assumption). Mail was slow.\n\nSee [1. Job queue on Redis](0001-redis.md).\n",
    );
    sandbox.ok(&["--model", "rules", "accept", "2", "--basis", "agreed"]);
    assert_has(&sandbox.git(&["show", "--format=", "--", ".gavel"]), "We will run the job queue on Redis");
}

#[test]
fn the_writer_fills_the_layout_and_cannot_lose_the_persons_reasons() {
    let server = Server::start(|request| match (asks_for(request, "sections"), asks_for(request, "notes")) {
        (true, _) => Reply::says(sections(&[
            ("Decision Drivers", "* Sessions must outlive a restart"),
            ("decision", "It runs beside the database."),
            ("Pros and Cons of the Options", "### Valkey\n\n* Good, because it **persists"),
        ])),
        (_, true) => Reply::says(json!({ "notes": [{ "note": "Name the host.", "section": "decision" }] })),
        _ => runner([5; 3], request),
    });
    let sandbox = Sandbox::new();
    sandbox.configure(&server.config("openai", ""));
    sandbox.ok(&["node", "add", "Cache: Valkey or Memcached?"]);
    sandbox.ok(&["--model", "rules", "advise", "n1"]);
    let draft =
        ["draft", "n1", "--option", "1", "--because", "we run it", "--against", "2=it forgets", "--yes"];
    assert_has(
        &printed(&exits(&mut sandbox.gavel(&draft), 0)),
        "Still open: decision (Reviewer): Name the host.",
    );
    let path = "docs/adr/0001-use-valkey-for-cache.md";
    let text = sandbox.read(path);
    assert_has(&text, "## Decision Drivers\n\n* Sessions must outlive a restart\n\n## Considered Options");
    assert_has(
        &text,
        "\"Valkey\", because we run it.\n\nIt runs beside the database.\n\nNot \"Memcached\": it forgets.\n",
    );
    assert!(
        text.ends_with("### Valkey\n\n* Good, because it persists\n") && !text.contains("Confirmation"),
        "{text}"
    );
    sandbox.ok(&["relay", "1", "--discard"]);
    let text = sandbox.read(path);
    assert!(text.ends_with("* Bad, because it forgets\n") && !text.contains("Drivers"), "{text}");
}

#[test]
fn what_was_attached_to_the_node_reaches_the_writer() {
    let server = marking([5; 3]);
    let sandbox = project_with(&server);
    sandbox.write("notes.txt", "The broker fell over in March.\n");
    sandbox.commit_all("Add notes");
    sandbox.ok(&["node", "add", "Cache: Valkey or Memcached?"]);
    sandbox.ok(&["--model", "rules", "advise", "n1", "--context", "notes.txt"]);
    sandbox.ok(&["draft", "n1", "--option", "1", "--because", "we run it", "--yes"]);
    let writing = server.requests().into_iter().find(|request| asks_for(request, "sections")).unwrap();
    assert_has(&writing.text(), "The broker fell over in March.");
}

/// A model that writes these sections, and finds no fault.
fn writing(written: &'static [(&str, &str)]) -> Server {
    Server::start(move |request| match asks_for(request, "sections") {
        true => Reply::says(sections(written)),
        false => runner([5; 3], request),
    })
}

const JOTTED: &str =
    "Jobs loop.\nDecision: five tries, because cheaper retries. cfg key max_tries, default 5.";

#[test]
fn the_writer_makes_sentences_of_a_jotted_decision() {
    const WORDED: &str =
        "We will use five tries, because it gives cheaper retries.\n\nThe setting is `max_tries`.";
    let server = writing(&[("decision", WORDED)]);
    let sandbox = project_with(&server);
    let path = sandbox.ok(&["new", "Retries", "--notes", JOTTED, "--yes"]);
    assert_has(&sandbox.read(path.trim()), &format!("## Decision\n\n{WORDED}\n"));
    let asked = server.requests().into_iter().find(|request| asks_for(request, "sections")).unwrap().text();
    assert_has(&asked, "words\">\nfive tries, because cheaper retries.\n</material>");

    sandbox.ok(&["relay", "3", "--discard"]);
    assert_has(&sandbox.read(path.trim()), "cfg key max_tries, default 5.");
}

#[test]
fn a_decision_in_other_words_is_sent_back_once_and_then_follows_the_persons() {
    let server = writing(&[("decision", "We will use five tries, because it is safer.")]);
    let sandbox = project_with(&server);
    let run = exits(&mut sandbox.gavel(&["new", "Retries", "--notes", JOTTED, "--yes"]), 0);
    assert_has(&printed(&run), "must keep \"five tries, because cheaper retries.\"");
    assert_eq!(calls_for(&server, "sections"), 2);
    assert_has(
        &sandbox.read("docs/adr/0003-retries.md"),
        "## Decision\n\nfive tries, because cheaper retries. cfg key max_tries, default 5.\n\nWe will use",
    );
}

#[test]
fn a_note_that_must_be_fixed_costs_one_more_draft_and_no_third() {
    let server = Server::start(|request| match asks_for(request, "notes") {
        true => Reply::says(
            json!({ "notes": [{ "note": "Spell it out.", "section": "context", "must_fix": true }] }),
        ),
        false => runner([5, 4, 5], request),
    });
    let sandbox = project_with(&server);
    assert_eq!(scores(&sandbox.json(&["relay", "2", "--yes"])), json!([100, 80]));
    assert_has(&sandbox.read(PATH), "Context, take 2.");
    let rewriting = server.requests().into_iter().rfind(|request| asks_for(request, "sections")).unwrap();
    assert_has(&rewriting.text(), "Spell it out.");
}

#[test]
fn a_draft_has_the_folders_bullets_and_subheadings_and_can_be_taken_back() {
    let server = writing(&[("consequences", "### Positive\n\n- Jobs survive.\n\n### Cons\n\n- Load.")]);
    let sandbox = project_with(&server);
    let sibling = "docs/adr/0001-redis.md";
    sandbox.write(sibling, sandbox.read(sibling) + "\n### Positive\n\n* Fast.\n* Small.\n");
    sandbox.write(
        "docs/adr/template.md",
        "# N. Title\n\n## Status\n\n## Context\n\n## Decision\n\n## Consequences\n",
    );
    let before = sandbox.read(PATH);
    sandbox.ok(&["relay", "2", "--yes"]);
    assert_has(
        &sandbox.read(PATH),
        "## Consequences\n\n### Positive\n\n* Jobs survive.\n\n**Cons**\n\n* Load.\n",
    );
    sandbox.ok(&["relay", "2", "--discard"]);
    assert_eq!(sandbox.read(PATH), before);
}

#[test]
fn a_quoted_record_is_linked_where_the_draft_names_it() {
    let server = Server::start(|request| {
        if !asks_for(request, "sections") {
            return runner([5; 3], request);
        }
        let text = "It is `ADR-1` in code. Since ADR-0001, jobs wait in Redis.";
        context_quoting_first_record(text)
    });
    let sandbox = project_with(&server);
    sandbox.ok(&["relay", "2", "--yes"]);
    assert_has(
        &sandbox.read(PATH),
        "It is `ADR-1` in code. Since [ADR-0001](0001-redis.md), jobs wait in Redis.\n\n## Decision",
    );
}

#[test]
fn the_writer_can_drop_a_section_only_if_its_facts_stand_elsewhere() {
    for (server, is_dropped) in [
        (
            writing(&[
                ("context", "One service fewer means more load on the database."),
                ("consequences", ""),
            ]),
            true,
        ),
        (writing(&[("context", "Jobs need a home."), ("consequences", "")]), false),
    ] {
        let sandbox = project_with(&server);
        let before = sandbox.read(PATH);
        sandbox.ok(&["relay", "2", "--yes"]);
        assert_eq!(!sandbox.read(PATH).contains("## Consequences"), is_dropped);
        sandbox.ok(&["relay", "2", "--discard"]);
        assert_eq!(sandbox.read(PATH), before);
    }
}

#[test]
fn all_of_a_decision_that_was_written_by_hand_is_protected() {
    let server = writing(&[("decision", "We will keep the job queue in Postgres. Kafka wins.")]);
    let sandbox = project_with(&server);
    edit(&sandbox, DECISION, &format!("{DECISION} Polling wins."));
    sandbox.ok(&["relay", "2", "--yes"]);
    assert_has(&sandbox.read(PATH), &format!("## Decision\n\n{DECISION} Polling wins.\n"));
}

#[test]
fn a_drafts_list_of_reasons_is_protected_with_its_choice() {
    let server = writing(&[("decision", "We will use Valkey.")]);
    let sandbox = project_with(&server);
    sandbox.ok(&["node", "add", "Cache: Valkey or Memcached?"]);
    sandbox.ok(&["--model", "rules", "advise", "n1"]);
    let path =
        sandbox.ok(&["draft", "n1", "--option", "1", "--because", "- we run it\n- it is free", "--yes"]);
    assert_has(&sandbox.read(path.trim()), "it is free");
}

#[test]
fn a_whole_record_never_goes_into_one_section() {
    let server =
        writing(&[("context", "# 2. Queue\n\n## Context\n\nJobs wait.\n\n## Decision\n\nUse Postgres.")]);
    let sandbox = project_with(&server);
    let before = sandbox.read(PATH);
    assert_has(&sandbox.fails(&["relay", "2", "--yes"]), "This is a whole record");
    assert_eq!(sandbox.read(PATH), before);
}

#[test]
fn notes_that_do_not_open_with_their_choice_are_protected_whole() {
    let server = writing(&[("decision", "We looked at both. Kafka wins.")]);
    let sandbox = project_with(&server);
    let notes = "Jobs loop.\nDecision: We looked at both. Redis wins.";
    let path = sandbox.ok(&["new", "Queue", "--notes", notes, "--yes"]);
    assert_has(&sandbox.read(path.trim()), "## Decision\n\nWe looked at both. Redis wins.\n");
}
