//! A newcomer's mistakes, and the way from one command to the next.

use crate::sandbox::{Sandbox, assert_has, exits, printed};
use crate::terminal::Terminal;

fn usage(sandbox: &Sandbox, line: &str) -> String {
    printed(&exits(&mut sandbox.gavel(&Vec::from_iter(line.split(' '))), 2))
}

#[test]
fn a_wrong_command_line_gets_a_tip_that_helps_or_none() {
    let sandbox = Sandbox::without_git();
    for (line, wanted) in [
        ("acept", "did you mean 'accept'?"),
        ("supersede 1", "did you mean 'gavel new --supersedes REF TITLE'?"),
        ("bananas", "\"gavel help\" lists all commands"),
        ("accept 1", "--basis <TEXT>  What the decision rests on"),
        ("-C list accept 1", "Example:\n  gavel accept 107 --basis"),
        ("new Use Postgres", "put quotation marks around"),
        ("accept 1 --basis Load test", "put quotation marks around"),
        ("list --status accepted", "gavel search status:accepted"),
        ("export html", "[possible values: toc, site"),
    ] {
        assert_has(&usage(&sandbox, line), wanted);
    }
    for line in ["servers", "accept 1 --reason x", "accept 1 -m x", "accept 1 because"] {
        let said = usage(&sandbox, line);
        assert!(!said.contains("tip:") && !said.contains("--json"), "{said}");
    }
}

#[test]
fn help_explains_a_term() {
    let sandbox = Sandbox::without_git();
    for term in ["seal", "Seals", "封印"] {
        assert_has(&sandbox.ok(&["help", term]), "A hash of a decided record's text");
    }
    assert_has(&sandbox.ok(&["help", "errata"]), "Usage: gavel errata");
}

#[test]
fn an_answer_with_nothing_in_it_names_the_command_to_try() {
    let sandbox = Sandbox::new();
    sandbox.write("docs/adr/0001-queue.md", "# Keep jobs in Postgres\n\nStatus: Accepted\n");
    sandbox.commit_all("Add a record");
    let said = |command| printed(&exits(&mut sandbox.gavel(&[command]), 0));
    assert_has(&said("verify"), "\"gavel init\" seals");
    assert_has(&said("check"), "\"gavel enforce\"");
    assert_has(&sandbox.fails(&["show", "postgres"]), "\"gavel search postgres\"");
    assert_has(&sandbox.fails(&["accept", "n1", "--basis", "x"]), "\"gavel draft n1 --option NUMBER\"");
}

#[test]
fn at_a_terminal_each_step_names_the_next() {
    let sandbox = Sandbox::new();
    let question = "Should we cache sessions in Redis or in Postgres?";
    let draft = ["draft", "n1", "--option", "2", "--because", "we run it"];
    Terminal::open(&sandbox, &["node", "add", question]).sees("Next: \"gavel advise n1\"");
    Terminal::open(&sandbox, &["advise", "n1"]).sees("Next: \"gavel draft n1 --option NUMBER\"");
    Terminal::open(&sandbox, &["new", "Retry limit"]).sees("Next: \"gavel edit 1\"");

    let first = printed(&exits(&mut sandbox.gavel(&draft), 0));
    assert!(!first.contains("Next:") && !first.contains("already has"), "{first}");
    let path = "docs/adr/0002-cache-sessions-in-postgres.md";
    assert_has(&sandbox.read(path), "# Cache sessions in Postgres");
    assert_has(&printed(&exits(&mut sandbox.gavel(&draft), 0)), &format!("n1 already has the record {path}"));
}
