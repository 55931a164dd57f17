//! The dialogs that ask before something is given up, trusted or allowed.

use super::album::visit;
use crate::records::nygard;
use crate::sandbox::Sandbox;

const LOST: &str = "docs/adr/0001-use-fax.md";

fn program(factor: u8) -> String {
    format!("f() {{ echo $(($1 * {factor})); }}\n[ \"$(f 1)\" = {factor} ]\n")
}

/// A sealed record was deleted with its receipt, and a trial's only candidate changed an assertion.
fn troubled(sandbox: &Sandbox) -> String {
    sandbox.git(&["init", "--quiet", "--initial-branch=main"]);
    sandbox.write(LOST, nygard(1, "Use fax", "Proposed"));
    sandbox.write("docs/adr/0002-use-mail.md", nygard(2, "Use mail", "Proposed"));
    sandbox.write(".gavel/config.yaml", "checks: {test: sh check.sh, mutants: 0}\n");
    sandbox.write("check.sh", program(2));
    sandbox.commit_all("Begin");
    sandbox.ok(&["accept", "1", "--basis", "A sample basis", "--yes"]);
    sandbox.git(&["rm", "--quiet", "-r", LOST, ".gavel/receipts"]);
    sandbox.commit_all("Clean up");

    sandbox.git(&["switch", "--quiet", "--create", "triple"]);
    sandbox.write("check.sh", program(3));
    sandbox.commit_all("Triple");
    sandbox.git(&["switch", "--quiet", "main"]);
    sandbox.configure_unsandboxed("");
    sandbox.ok(&["trust", "--yes"]);
    sandbox.fails(&["trial", "Triple it", "--branch", "triple", "--yes"]);
    String::new()
}

#[test]
fn losses_trust_and_unsent_text() {
    visit("safeguards", troubled, |album| {
        album.pass("", &["Use mail"]).screens(&[
            ("write off", "W"),
            ("text is kept", "A sample reason\x03"),
            ("waiting text", "\x1b[18~"),
            ("read or discard it", "\r"),
            ("trust", "\x03\x03\x1b[19~"),
            ("trust with variables", "G\r"),
        ]);
        album.pass("\x036", &["triple"]).screens(&[("allow a changed assertion", "A")]);
    });
}

#[test]
fn no_working_sandbox() {
    let without_bubblewrap = |sandbox: &Sandbox| {
        troubled(sandbox);
        sandbox.script(sandbox.home.join("bin/bwrap"), "exit 1");
        "hive: {sandbox: auto}\n".to_owned()
    };
    visit("no-sandbox", without_bubblewrap, |album| {
        album.pass("", &["Use mail"]).pass("6", &["triple"]).screens(&[("no sandbox", "i")]);
    });
}

#[test]
fn approving_and_reopening() {
    let approved_once = |sandbox: &Sandbox| {
        sandbox.git(&["init", "--quiet", "--initial-branch=main"]);
        sandbox.write("docs/adr/0001-use-fax.md", nygard(1, "Use fax", "Accepted"));
        sandbox.write("docs/adr/0002-use-mail.md", nygard(2, "Use mail", "Proposed"));
        sandbox.write(".gavel/config.yaml", "decide: {approvals: 2}\n");
        sandbox.commit_all("Begin");
        sandbox.work_as("Ann").ok(&["accept", "2", "--basis", "A sample basis", "--yes"]);
        sandbox.work_as("Bob");
        String::new()
    };
    visit("approvals", approved_once, |album| {
        album.pass("", &["Use mail"]).screens(&[("waiting for me", "m"), ("complete it", "a")]);
        album.pass("\x03A", &["1. Use fax"]).screens(&[("reopen", "U")]);
    });
    let approved_by_me = |sandbox: &Sandbox| {
        approved_once(sandbox);
        sandbox.work_as("Ann");
        String::new()
    };
    visit("withdrawal", approved_by_me, |album| {
        album.pass("", &["Use mail"]).screens(&[("withdraw", "U")]);
    });
}
