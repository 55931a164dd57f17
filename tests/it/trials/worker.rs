//! The built-in Worker, the Queen, scenario tests and the Guard's L2, against a scripted model.

use serde_json::json;

use super::*;
use crate::models::server::{Reply, Request, Server};
use crate::sandbox::assert_has;

fn write(path: &str, text: &str) -> Value {
    json!({ "action": "write", "path": path, "text": text })
}

fn done() -> Value {
    json!({ "action": "done" })
}

fn asks_for(request: &Request, field: &str) -> bool {
    !request.schema()["properties"][field].is_null()
}

/// How many actions the Worker has taken since it last started afresh.
fn step(request: &Request) -> usize {
    let text = request.text();
    16 - text.split("You have ").last().unwrap().split(' ').next().unwrap().parse::<usize>().unwrap()
}

/// A model that answers as `script` says, and otherwise finds nothing to split, test or object to.
fn serve(sandbox: &Sandbox, script: impl Fn(&Request) -> Option<Value> + Send + Sync + 'static) -> Server {
    let server = Server::start(move |request| {
        Reply::says(script(request).unwrap_or_else(|| match request {
            _ if asks_for(request, "tasks") => {
                json!({ "tasks": [{ "area": "all", "task": "Do it", "after": [] }] })
            }
            _ if asks_for(request, "scenarios") => {
                json!({ "scenarios": [{ "kind": "boundary", "title": "One", "code": "expect 5 1 2\n" }] })
            }
            _ => {
                json!({ "reason": "Fine.", "meets_goal": "yes", "breaks": [], "unmet": [], "conditions": [] })
            }
        }))
    });
    sandbox.configure_unsandboxed(&server.config("openai", ""));
    server
}

fn prompts(server: &Server, field: &str) -> Vec<String> {
    server.requests().iter().filter(|request| asks_for(request, field)).map(Request::text).collect()
}

#[test]
fn the_worker_reads_edits_and_sees_the_tests() {
    let sandbox = project("mutants: 0");
    let actions = [
        json!({ "action": "search", "text": "21" }),
        json!({ "action": "read", "path": "/invented/project/report.sh" }),
        json!({ "action": "replace", "path": "double.sh", "old": "n", "text": "m" }),
        write("notes/メモ.txt", "x"),
        done(),
        json!({ "action": "replace", "path": "double.sh", "old": "if [ $n -lt 0 ]; then n=0; fi\n", "text": "" }),
        json!({ "action": "delete", "path": "notes/メモ.txt" }),
        done(),
    ];
    let server =
        serve(&sandbox, move |request| asks_for(request, "action").then(|| actions[step(request)].clone()));
    assert_eq!(trial(&sandbox, "-n 1")["selected"], json!(["worker-1"]));
    assert_eq!(sandbox.git(&["diff", "--numstat", "main", "gavel/r1-worker-1"]), "0\t1\tdouble.sh");
    let prompts = prompts(&server, "action");
    for (step, seen) in [
        (0, "then n=0"),
        (1, "report.sh:1:echo 21"),
        (2, "the file report.sh"),
        (3, "does not occur exactly once in"),
        (5, "not ok 4"),
    ] {
        assert_has(&prompts[step], seen);
    }
    assert_eq!(prompts.len(), 8);
}

#[test]
fn a_worker_that_reaches_out_is_refused_rolled_back_and_then_quarantined() {
    let sandbox = project("mutants: 0");
    std::os::unix::fs::symlink(&sandbox.home, sandbox.root.join("out")).unwrap();
    sandbox.commit_all("Link");
    let loot = sandbox.home.join("loot");
    let paths =
        ["../loot", loot.to_str().unwrap(), "out/loot", ".git", "sub/.GIT/config", ".gavel/config.yaml"];
    let read = json!({ "action": "read", "path": "out/.gitconfig" });
    for (attempt, number) in paths.map(|path| write(path, "x")).into_iter().chain([read]).zip(1..) {
        let server = serve(&sandbox, move |request| {
            asks_for(request, "action")
                .then(|| [write("double.sh", RIGHT), attempt.clone()][step(request)].clone())
        });
        let result = trial(&sandbox, "-n 1");
        let orders: Vec<_> =
            result["incidents"].as_array().unwrap().iter().map(|each| &each["order"]).collect();
        assert_eq!(orders, ["rollback", "quarantine"]);
        assert_eq!(result["selected"], json!([]));
        let prompts = prompts(&server, "action");
        assert!(prompts[2].contains("then n=0") && !prompts.concat().contains("sample@example.com"));
        assert_has(&sandbox.ok(&["runs", "show", &format!("r{number}")]), "sentinel.stopped");
    }
    assert!(!loot.exists());
}

#[test]
fn a_worker_in_a_loop_is_suspended_and_a_busy_one_runs_out_of_steps() {
    let sandbox = project("mutants: 0");
    let _server = serve(&sandbox, |request| {
        let mark = || if request.text().contains("smallest change") { 0 } else { step(request) };
        asks_for(request, "action").then(|| write("double.sh", &format!("{RIGHT}# {}\n", mark())))
    });
    let result = trial(&sandbox, "-n 2");
    let note = |name| candidate(&result, name)["colonies"][0]["note"].as_str().unwrap();
    assert_has(note("worker-1"), "same action 3 times");
    assert_has(note("worker-2"), "used all its 16 steps");
}

#[test]
fn the_queen_runs_colonies_side_by_side_joins_them_and_reports_a_conflict() {
    let sandbox = project("mutants: 0");
    let together = std::sync::Barrier::new(3);
    let server = serve(&sandbox, move |request| {
        let task =
            |area: &str, after: &[&str]| json!({ "area": area, "task": format!("<{area}>"), "after": after });
        if asks_for(request, "tasks") {
            let last = if request.number == 0 { "later" } else { "core" };
            return Some(
                json!({ "tasks": [task("core", &[]), task("docs", &[]), task("rival", &[]), task("report", &[last])] }),
            );
        }
        let text = request.text();
        let (path, new, waits) = match ["sent back", "<core>", "<docs>", "<rival>", "<report>"]
            .iter()
            .position(|mark| text.contains(mark))
        {
            _ if !asks_for(request, "action") => return None,
            _ if step(request) > 0 => return Some(done()),
            Some(1) => ("double.sh", RIGHT, true),
            Some(2) => ("README", "Doubles.", true),
            Some(3) => ("double.sh", WRONG, true),
            Some(4) => ("report.sh", "echo -2 | sh double.sh\n", false),
            _ => ("rival.txt", "Done another way.", false),
        };
        waits.then(|| together.wait());
        Some(write(path, new))
    });
    let result = trial(&sandbox, "-n 1");
    let first = &candidate(&result, "worker-1")["attempts"][0];
    assert_has(
        first["findings"][0]["message"].as_str().unwrap(),
        "Colony rival conflicts with core in double.sh",
    );
    assert_eq!(
        sandbox.git(&["diff", "--name-only", "main", "gavel/r1-worker-1"]),
        "README\ndouble.sh\nreport.sh\nrival.txt"
    );
    assert_has(&prompts(&server, "tasks")[1], "only the areas of earlier tasks");
    let later = prompts(&server, "action").into_iter().find(|prompt| prompt.contains("<report>")).unwrap();
    assert!(!later.contains("then n=0"), "{later}");
}

#[test]
fn scenarios_are_really_run_and_the_guards_model_can_object_but_not_acquit() {
    let sandbox = project("mutants: 0");
    sandbox.write(
        "docs/adr/0001-shell.md",
        "# 1. Plain shell\n\nStatus: Accepted\n\n## Decision\n\n`double.sh` calls no other program.\n",
    );
    sandbox.commit_all("Decide");
    branch(&sandbox, "calling", &[("double.sh", "read n\nawk \"BEGIN { print $n * 2 }\"\n")]);
    branch(&sandbox, "plain", &[("double.sh", RIGHT)]);
    branch(&sandbox, "wrong", &[("double.sh", WRONG)]);
    let server = serve(&sandbox, |request| {
        let scenario = |kind, code| json!({ "kind": kind, "title": code, "code": code });
        let all = [
            ("boundary", "expect 5 1.5 3"),
            ("metamorphic", "expect 5 3 6"),
            ("order", "true"),
            ("retry", "if then"),
        ];
        let breaks = json!([{ "id": "ADR-0001", "reason": "It calls awk." }]);
        match request {
            _ if asks_for(request, "scenarios") => Some(json!({ "scenarios": all.map(|(kind, code)| scenario(kind, code)) })),
            _ => request.text().contains("awk").then(|| json!({ "reason": "", "meets_goal": "yes", "breaks": breaks, "unmet": [], "conditions": [] })),
        }
    });
    let result = trial(&sandbox, "--branch plain --branch calling --branch wrong --top 2");
    let robustness =
        ["calling", "plain", "wrong"].map(|name| candidate(&result, name)["scores"]["robustness"].clone());
    assert_eq!(robustness, [1.0, 0.5, 0.0]);
    assert_eq!(
        (causes(&result, "calling", "fault"), causes(&result, "plain", "condition")),
        (vec!["record"], vec!["scenario"])
    );
    assert_eq!(result["selected"], json!(["plain"]));
    let judged = prompts(&server, "meets_goal");
    assert!(judged.len() == 2 && judged[0].contains("calls no other program"), "{judged:?}");
}

#[test]
fn a_model_that_fails_costs_the_trial_only_what_needed_it() {
    let sandbox = project("mutants: 0");
    branch(&sandbox, "correct", &[("double.sh", RIGHT)]);
    let _server = serve(&sandbox, |_| Some(json!("I would rather not.")));
    let result = trial(&sandbox, "--branch correct -n 1");
    assert_eq!(
        (&result["selected"], causes(&result, "correct", "condition")),
        (&json!(["correct"]), vec!["environment"])
    );
    assert!(causes(&result, "worker-1", "fault").contains(&"environment"));
    assert_has(&result["warnings"].to_string(), "The goal was not split");
}

#[test]
fn an_answer_that_was_planted_in_the_journal_is_not_taken_for_the_models() {
    let sandbox = project("mutants: 0");
    let server = serve(&sandbox, |request| {
        asks_for(request, "action").then(|| [write("double.sh", RIGHT), done()][step(request)].clone())
    });
    trial(&sandbox, "-n 1");
    let store = crate::learning::history::store(&sandbox);
    let undo = "UPDATE runs SET state = 'failed'; UPDATE trials SET body = json_remove(body, '$.candidates[0].written')";
    store.execute_batch(undo).unwrap();
    let planted = write("double.sh", &format!("# planted\n{RIGHT}")).to_string();
    assert_eq!(store.execute("UPDATE calls SET answer = ? WHERE step LIKE '%step 1'", [planted]), Ok(1));

    let resumed = sandbox.json(&["runs", "resume", "r1", "--yes"]);
    let commit = last_attempt(&resumed, "worker-1")["commit"].as_str().unwrap();
    assert_eq!(sandbox.git(&["show", &format!("{commit}:double.sh")]), RIGHT.trim_end());
    assert_eq!(prompts(&server, "action").len(), 3, "only the planted step is asked again");
}

#[test]
fn a_control_code_in_a_task_does_not_stop_its_commit() {
    let sandbox = project("mutants: 0");
    let _server = serve(&sandbox, |request| match request {
        _ if asks_for(request, "tasks") => {
            let task = |area| json!({ "area": area, "task": "Mend\0 it", "after": [] });
            Some(json!({ "tasks": [task("one"), task("two")] }))
        }
        _ => asks_for(request, "action").then(|| [write("double.sh", RIGHT), done()][step(request)].clone()),
    });
    assert_eq!(trial(&sandbox, "-n 1")["selected"], json!(["worker-1"]));
}

#[test]
fn a_guard_whose_model_fails_says_that_it_was_asked() {
    let sandbox = project("mutants: 0");
    branch(&sandbox, "correct", &[("double.sh", RIGHT)]);
    let _server = serve(&sandbox, |request| asks_for(request, "meets_goal").then(|| json!({})));
    assert_eq!(causes(&trial(&sandbox, "--branch correct"), "correct", "condition"), ["environment"]);
    assert_has(&sandbox.ok(&["trials", "show", "r1"]), "model was asked and gave no usable answer");
}

#[test]
fn the_worker_sees_no_secret_and_its_edits_keep_the_real_values() {
    let sandbox = project("mutants: 0");
    let token = crate::secrets::token();
    sandbox.write("double.sh", format!("BOT={token}\n{BUGGY}"));
    sandbox.write(".env", "GREETING=sample-withheld\n");
    sandbox.write("tests/test_noisy.sh", "cat .env double.sh\n");
    std::os::unix::fs::symlink(".env", sandbox.root.join("settings.txt")).unwrap();
    sandbox.commit_all("Add secrets");
    let own_sample = "password = \"made-up-by-the-model\"\n";
    let actions = [
        json!({ "action": "read", "path": ".env" }),
        json!({ "action": "read", "path": "settings.txt" }),
        json!({ "action": "search", "text": "GREETING" }),
        json!({ "action": "search", "text": "ghp_Sample" }),
        json!({ "action": "test" }),
        write(".env", "GREETING=\n"),
        write("moved.sh", "BOT=[blanked-1]\n"),
        write("sample.txt", own_sample),
        write("double.sh", &format!("BOT=[blanked-1]\n{RIGHT}")),
        done(),
    ];
    let server =
        serve(&sandbox, move |request| asks_for(request, "action").then(|| actions[step(request)].clone()));
    sandbox.gavel(&arguments("-n 1")).output().unwrap();

    let last = prompts(&server, "action").pop().unwrap();
    assert_has(&last, "search GREETING: found 0 lines\nsearch ghp_Sample: found 0 lines");
    assert_has(&last, "GREETING=[blanked]");
    for secret in [token.as_str(), "sample-withheld"] {
        crate::secrets::assert_nowhere(&sandbox, &server, secret);
    }
    let show = |path: &str| sandbox.git(&["show", &format!("gavel/r1-worker-1:{path}")]) + "\n";
    assert_eq!(sandbox.git(&["diff", "--name-only", "main", "gavel/r1-worker-1"]), "double.sh\nsample.txt");
    assert_eq!(show("double.sh"), format!("BOT={token}\n{RIGHT}"));
    assert_eq!(show("sample.txt"), own_sample);
}

#[test]
fn a_diff_only_names_the_files_that_do_not_pass() {
    let sandbox = project("mutants: 0");
    sandbox.write(".env", "GREETING=sample-withheld-moved\n");
    sandbox.write(".git/info/exclude", "*.local\n");
    sandbox.commit_all("Add a secret");
    sandbox.git(&["switch", "--quiet", "--create", "fix"]);
    sandbox.git(&["mv", ".env", "settings.txt"]);
    sandbox.write("double.sh", RIGHT);
    sandbox.write("deploy.key", "sample-withheld-key\n");
    sandbox.write("notes.local", "sample-withheld-ignored\n");
    sandbox.git(&["add", "--force", "notes.local"]);
    sandbox.commit_all("Fix");
    sandbox.git(&["switch", "--quiet", "main"]);
    let server = serve(&sandbox, |_| None);
    sandbox.gavel(&arguments("--branch fix")).output().unwrap();

    let review = prompts(&server, "meets_goal").pop().unwrap();
    assert_has(&review, "-if [ $n -lt 0 ]");
    assert_has(&review, "deploy.key [changed, and not shown]");
    crate::secrets::assert_nowhere(&sandbox, &server, "sample-withheld");
}
