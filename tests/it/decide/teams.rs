use serde_json::json;

use super::{ACCEPT, events};
use crate::records::{OPEN, nygard};
use crate::sandbox::{Sandbox, assert_has, exits, printed};

#[test]
fn branch_mode_proposes_and_accepts_on_a_branch_that_survives_a_squash() {
    let sandbox = Sandbox::with_records();
    sandbox.settle("publish:\n  mode: branch\n  sign_off: true\n  message: 'docs(adr): {{ action | lower }} {{ number }}'\n");
    sandbox.edit(OPEN, "Proposed", "Draft");
    sandbox.commit_all("Make it a draft");
    assert_has(&sandbox.ok(&["propose", "2"]), "Committed on gavel/0002-use-a-queue.");
    sandbox.ok(ACCEPT);
    assert_eq!(sandbox.git(&["log", "--format=%s", "main.."]), "docs(adr): accept 2\ndocs(adr): propose 2");
    assert_has(&sandbox.git(&["log", "-1"]), "Signed-off-by: Sample User");
    assert_has(&sandbox.ok(&["show", "2"]), "not on main");

    sandbox.git(&["switch", "--quiet", "main"]);
    assert_eq!((sandbox.status_of("2"), sandbox.findings(&["verify"])), ("draft".into(), vec![]));
    sandbox.git(&["merge", "--quiet", "--squash", "gavel/0002-use-a-queue"]);
    sandbox.commit_all("Squash");
    assert!(!sandbox.ok(&["show", "2"]).contains("not on main"));
    sandbox.ok(&["verify", "--base", "HEAD~"]);
}

#[test]
fn two_pull_requests_that_took_one_number_rebase_and_are_renumbered() {
    let sandbox = Sandbox::with_records();
    for name in ["logs", "traces"] {
        sandbox.git(&["switch", "--quiet", "--create", name, "main"]);
        sandbox.write(format!("docs/adr/0003-{name}.md"), nygard(3, name, "Proposed"));
        sandbox.ok(&["accept", "3", "--basis", "Review"]);
    }
    sandbox.git(&["rebase", "--quiet", "logs"]);
    sandbox.edit(OPEN, "at night.", "at night, says [ADR-0003](0003-traces.md).");
    sandbox.ok(ACCEPT);
    sandbox.ok(&["renumber", "docs/adr/0003-traces.md"]);
    assert_eq!(
        [events(&sandbox, "4"), events(&sandbox, "2")],
        [["accepted", "renumbered"], ["accepted", "relinked"]]
    );
    let clone = sandbox.fresh_clone(&[]);
    clone.ok(&["verify", "--base", "origin/logs"]);
    clone.ok(&["lint"]);
}

#[test]
fn a_decision_made_by_merging_is_attested() {
    let sandbox = Sandbox::with_records();
    sandbox.settle("require_receipts: false\npublish: {mode: none}");
    sandbox.edit(OPEN, "Proposed", "Accepted");
    assert_has(
        &sandbox.ok(&[
            "attest",
            "2",
            "--basis",
            "Merged",
            "--approver",
            "Sample A",
            "--approver",
            "Sample B",
            "--pr",
            "https://example.com/1",
        ]),
        "Nothing was committed",
    );
    let receipt = sandbox.receipt(&sandbox.receipts()[0]);
    assert_eq!(
        (&receipt["acceptors"][1], &receipt["pull_request"]),
        (&json!({ "name": "Sample B", "asserted": true }), &json!("https://example.com/1"))
    );
    assert_has(&sandbox.fails(&["attest", "2", "--basis", "Again"]), "was already accepted");

    sandbox.edit(OPEN, "Accepted", "Deprecated");
    assert_eq!(sandbox.findings(&["verify"]), ["status-changed"]);
    sandbox.ok(&["attest", "2", "--basis", "Merged too"]);
    sandbox.ok(&["verify"]);
}

#[test]
fn the_follow_up_command_needs_trust_and_is_retried_with_the_same_key() {
    let sandbox = Sandbox::with_records();
    sandbox
        .settle("publish:\n  then: echo $GAVEL_IDEMPOTENCY_KEY >> ~/keys; cat > ~/receipt; test -e ~/up\n");
    let (keys, receipt) = (sandbox.home.join("keys"), sandbox.home.join("receipt"));
    assert_has(&printed(&exits(sandbox.gavel(ACCEPT).arg("--yes"), 0)), "gavel trust");
    assert_has(&sandbox.fails(&["trust"]), "publish.then: echo");
    assert!(!keys.exists());

    sandbox.ok(&["trust", "--yes"]);
    assert_has(&sandbox.fails(&["deliver"]), "not delivered");
    assert_has(&sandbox.ok(&["show", "2"]), "not delivered");
    sandbox.write(sandbox.home.join("up"), "");
    assert_eq!(
        (&sandbox.json(&["deliver", "2"])["delivered"], &sandbox.json(&["deliver"])["delivered"]),
        (&json!(1), &json!(0))
    );
    let key = sandbox.receipt(&sandbox.receipts()[0])["hash"].as_str().unwrap().replace("sha256:", "");
    assert_eq!(
        (sandbox.read(&keys), sandbox.read(receipt)),
        (format!("{key}\n{key}\n"), sandbox.read(&sandbox.receipts()[0]))
    );

    sandbox.edit(".gavel/config.yaml", "test -e", "test -f");
    assert_has(&printed(&exits(&mut sandbox.gavel(&["deprecate", "2", "--basis", "x"]), 0)), "gavel trust");
    assert_eq!(sandbox.read(keys).lines().count(), 2);
}

#[test]
fn the_follow_up_command_gets_no_models_key() {
    let sandbox = Sandbox::with_records();
    sandbox
        .configure("models: {a: {kind: anthropic, model: x}, b: {kind: openai, model: x, key_env: OWN_KEY}}");
    sandbox.settle("publish:\n  then: echo \"keys=$ANTHROPIC_API_KEY$OWN_KEY\" > ~/seen\n");
    sandbox.ok(&["trust", "--yes"]);
    exits(sandbox.gavel(ACCEPT).env("ANTHROPIC_API_KEY", "sample").env("OWN_KEY", "sample"), 0);
    assert_eq!(sandbox.read(sandbox.home.join("seen")), "keys=\n");
}
