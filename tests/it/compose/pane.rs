//! Compose and Review by key.

use super::{DECISION, PATH, edit, never_satisfied, project, project_with, runner};
use crate::models::server::Server;
use crate::sandbox::{Sandbox, assert_has, eventually};
use crate::terminal::{CTRL_S, ENTER, Terminal};

fn decide_pane(sandbox: &Sandbox) -> Terminal {
    let mut terminal = Terminal::open(sandbox, &[]);
    terminal.sees("Job queue").press("4").sees("Compose");
    terminal
}

#[test]
fn the_relay_waits_at_the_gate_and_shows_each_loop() {
    let server = Server::start(|request| runner([2, 5, 5], request));
    let sandbox = project_with(&server);
    let mut terminal = decide_pane(&sandbox);
    terminal.sees("o model draft").press("o").sees("● Your approval").sees("+ Context, take 1.");
    terminal
        .sees("Y approve")
        .press("Y")
        .sees("Send it back")
        .press(ENTER)
        .sees("40 → 100")
        .sees("u undo draft");
    assert_has(&sandbox.read(PATH), "Context, take 2.");
    terminal.sees("Context, take 2.").press("vv").sees("- Context, take 1.").press("u");
    assert!(eventually(|| sandbox.read(PATH).contains("loses jobs")));
}

#[test]
fn a_review_that_does_not_converge_leads_to_accept() {
    let server = Server::start(never_satisfied);
    let sandbox = project_with(&server);
    let mut terminal = decide_pane(&sandbox);
    terminal.press("r").sees("serious · line 13 · new").sees("1 open finding").press("]").sees(" 13● Redis");
    terminal.press(ENTER).sees("Editing").press("Sadly, ").press(CTRL_S).sees("Review · text changed");
    assert_has(&sandbox.read(PATH), "\nSadly, Redis");
    terminal.press("a").sees("is of an older text").press("\x03").sees("Review · text changed");

    edit(&sandbox, "loses jobs when it restarts", "lost 40 jobs");
    terminal.sees("resolved No incident").press("r").sees("Nobody measured this.").sees("1 open finding");
    edit(&sandbox, "more load on the database", "4% more writes");
    terminal
        .sees("resolved Nobody")
        .press("r")
        .sees("raised late · line")
        .sees("Not converging")
        .sees("[Accept]");
    terminal.press("+").sees("at the end of the record").press("a").sees("Override");
    assert_has(&sandbox.read(PATH), "## Three-agent analysis");
}

#[test]
fn with_no_model_the_pane_asks_for_what_is_missing() {
    let sandbox = project();
    edit(&sandbox, DECISION, "");
    let mut terminal = decide_pane(&sandbox);
    terminal
        .sees("[Compose]")
        .press("f")
        .sees("What is decided")
        .press("Postgres it is.")
        .press(ENTER)
        .sees("[Accept]");
    assert_has(&sandbox.read(PATH), "## Decision\n\nPostgres it is.\n\n## Consequences");
}

#[test]
fn the_editor_searches_and_previews() {
    let sandbox = project();
    let mut terminal = decide_pane(&sandbox);
    terminal
        .press("e")
        .sees("Editing")
        .press("\x06")
        .press("REDIS(")
        .sees("no match")
        .press("\x7f")
        .sees("line 13");
    terminal
        .press("\x1b")
        .loses("Search REDIS")
        .press("**Old** ")
        .press("\x10")
        .sees("Preview")
        .sees("Old Redis");
    terminal.press(CTRL_S).sees("Saved");
    assert_has(&sandbox.read(PATH), "\n**Old** Redis");
}

#[test]
fn a_draft_that_fell_short_waits_for_a_choice() {
    let server = Server::start(|request| runner([1, 3, 2], request));
    let sandbox = project_with(&server);
    let before = sandbox.read(PATH);
    let mut terminal = decide_pane(&sandbox);
    terminal.sees("o model draft").press("o").sees("Y approve").press("Y").sees("Send it back").press(ENTER);
    terminal.sees("20 → 60 → 40").sees("Y approve").press("Y").sees("Take it anyway");
    assert_eq!(sandbox.read(PATH), before);
    terminal.press("j").press(ENTER).sees("u undo draft");
    assert_has(&sandbox.read(PATH), "Context, take 2.");
}

#[test]
fn the_pane_asks_for_the_folders_own_sections() {
    let sandbox = super::assemble::project_with_goals();
    let notes = "Mail is slow. We will use Postgres. The downside is more load.";
    let path = sandbox.ok(&["new", "Job queue", "--notes", notes, "--mode", "light"]);
    let mut terminal = decide_pane(&sandbox);
    terminal.sees("is empty").press("f").sees("What goes under").press("No lost mail").press(ENTER);
    assert!(eventually(|| sandbox.read(path.trim()).contains("## Goals\n\n* No lost mail\n")));
}
