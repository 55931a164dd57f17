//! What trust covers, which variables a command gets, and what happens with no sandbox.

use std::process::Command;

use serde_json::json;

use super::*;
use crate::decide::ACCEPT;
use crate::sandbox::{assert_has, exits};
use crate::terminal::Terminal;

const SECRETS: [(&str, &str); 3] =
    [("GITHUB_TOKEN", "for-nobody"), ("DATABASE_URL", "for-every-command"), ("HOOK", "for-publishing")];

fn with_secrets(sandbox: &Sandbox, words: &[&str]) -> Command {
    let mut command = sandbox.gavel(words);
    command.envs(SECRETS);
    command
}

#[test]
fn checks_and_agents_get_only_the_variables_that_are_theirs() {
    let sandbox = project("lint: env\nmutants: 0");
    agents::hire(&sandbox, "env > ~/agent-saw; fix", "");
    sandbox.ok(&["trust", "--yes", "--env", "DATABASE_URL", "--publish-env", "HOOK"]);
    exits(&mut with_secrets(&sandbox, &arguments("-n 1")), 0);
    let logs = sandbox.ok(&["trials", "show", "r1", "agent-1", "--logs"]);
    assert_has(&logs, "DATABASE_URL=$DATABASE_URL");
    assert!(!logs.contains("GITHUB_TOKEN") && !logs.contains("HOOK"), "{logs}");
    assert!(!sandbox.read(sandbox.home.join("agent-saw")).contains("=for-"));

    sandbox.fails(&["trust", "--env", "GITHUB_TOKEN"]);
    assert!(!sandbox.fails(&["trust", "--yes", "--env", "A=hidden"]).contains("hidden"));
    assert_eq!(
        sandbox.json(&["trust", "--env", "--yes"])["variables"],
        json!({ "all": [], "publish": ["HOOK"] })
    );
    assert_eq!(sandbox.json(&["trust", "--revoke"])["variables"], json!({ "all": [], "publish": [] }));
}

#[test]
fn trust_in_the_follow_up_command_lapses_with_any_script_behind_it() {
    let sandbox = Sandbox::with_records();
    sandbox.write("scripts/notify.sh", ". \"$(dirname \"$0\")/lib.sh\"\n");
    sandbox.write("scripts/lib.sh", "true\n");
    sandbox.settle("publish:\n  then: sh scripts/notify.sh\n");
    assert_eq!(sandbox.json(&["trust", "--yes"])["scripts"], json!(["scripts/lib.sh", "scripts/notify.sh"]));
    sandbox.write("scripts/lib.sh", "echo \"$GITHUB_TOKEN/$HOOK\" > ~/ran\n");
    sandbox.commit_all("Pull");
    exits(&mut with_secrets(&sandbox, ACCEPT), 0);
    assert!(!sandbox.home.join("ran").exists());

    let mut terminal = Terminal::with(&sandbox, &[], &SECRETS, (100, 30));
    terminal.sees("Use a queue").press("\x1b[19~").sees("scripts/lib.sh").sees("GITHUB_TOKEN, HOOK");
    terminal.press("jj\r").sees("Every command").press("\tHOOK\r").sees("Trusted, until");
    exits(&mut with_secrets(&sandbox, &["deliver"]), 0);
    assert_eq!(sandbox.read(sandbox.home.join("ran")), "/for-publishing\n");
}

#[test]
fn trust_in_a_check_lapses_with_its_script_and_not_with_the_code() {
    let sandbox = project("");
    sandbox.write("double.sh", RIGHT);
    sandbox.write("tests/test_double.sh", "");
    sandbox.ok(&["trust"]);
    sandbox.write("tests/run.sh", "true\n");
    sandbox.fails(&["trust"]);
    assert_has(&sandbox.fails(&arguments("--branch main")), "gavel trust");
}

#[test]
fn with_no_working_sandbox_nothing_runs_until_this_user_says_so() {
    let sandbox = Sandbox::without_git();
    sandbox.script(sandbox.home.join("bin/bwrap"), "exit 1");
    sandbox.ok(&["demo", "--keep", "."]);
    sandbox.write(".gavel/config.yaml", sandbox.read(".gavel/config.yaml") + "hive: {sandbox: off}\n");
    sandbox.ok(&["trust", "--yes"]);
    assert_has(&sandbox.fails(&arguments("--branch total/arithmetic")), "Install bubblewrap");
    assert_has(&sandbox.fails(&["verify", "--confirm"]), "Install bubblewrap");
    assert_eq!(sandbox.json(&["trials"]), json!([]));

    sandbox.git(&["checkout", "--quiet", "."]);
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("proposals waiting").press("6i").sees("No sandbox").press("j\r").sees("Try it in code");
    terminal.press("Totals\t\x15total/arithmetic\r").sees("Hive asks").press("Y").sees("Confirmation 1");
    terminal.press("\r").sees("Selected: total/arithmetic").sees("not sandboxed");
    sandbox.fails(&arguments("--branch total/arithmetic"));
}
