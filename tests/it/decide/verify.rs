use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{ACCEPT, sealed};
use crate::records::{OLD, OPEN, nygard};
use crate::sandbox::{Sandbox, assert_has, exits};

pub fn digest(bytes: &[u8]) -> String {
    format!("sha256:{}", hex::encode(Sha256::digest(bytes)))
}

pub fn receipt_of(sandbox: &Sandbox, event: &str) -> String {
    sandbox.receipts().into_iter().find(|path| sandbox.receipt(path)["event"] == event).unwrap()
}

/// Changes a receipt and recomputes its hash, as a forger would.
pub fn forge(sandbox: &Sandbox, path: &str, change: impl FnOnce(&mut Value)) {
    let mut receipt = sandbox.receipt(path);
    change(&mut receipt);
    let fields = receipt.as_object_mut().unwrap();
    let signature = fields.remove("signature");
    fields.remove("hash");
    receipt["hash"] = digest(&serde_json_canonicalizer::to_vec(&receipt).unwrap()).into();
    signature.into_iter().for_each(|signature| receipt["signature"] = signature);
    sandbox.write(path, receipt.to_string());
}

#[test]
fn each_kind_of_tampering_is_found() {
    type Tamper = fn(&Sandbox);
    let kinds: [(&[&str], Tamper); 10] = [
        (&["changed"], |project| project.edit(OPEN, "a cost", "no cost")),
        (&["deleted"], |project| drop(project.git(&["rm", "--quiet", OLD]))),
        (&["status-changed"], |project| project.edit(OPEN, "Accepted", "Proposed")),
        (&["receipt-edited"], |project| {
            project.edit(&receipt_of(project, "accepted"), "Load test", "A hunch")
        }),
        (&["receipt-missing", "receipt-removed"], |project| {
            drop(project.git(&["rm", "--quiet", &receipt_of(project, "accepted")]))
        }),
        (&["receipt-incomplete", "receipt-missing"], |project| {
            drop(project.write(receipt_of(project, "accepted"), "{\"format\": 1"))
        }),
        (&["receipt-incomplete", "receipt-rewritten"], |project| {
            forge(project, &receipt_of(project, "errata"), |receipt| receipt["basis"] = json!(null))
        }),
        (&["receipt-rewritten", "undeclared-change"], |project| {
            forge(project, &receipt_of(project, "errata"), |receipt| receipt["diff"] = json!(null))
        }),
        (&["no-receipt"], |project| {
            drop(project.write("docs/adr/0003-b.md", nygard(3, "By hand", "Accepted")))
        }),
        (&["changed", "no-receipt"], |project| {
            project.write("docs/adr/0009-copy.md", project.read(OLD));
            project.edit(OLD, "a cost", "no cost");
        }),
    ];
    let original = sealed();
    original.edit(OPEN, "at night", "at noon");
    original.ok(&["errata", "2", "--reason", "Wrong time"]);
    let project = original.fresh_clone(&[]);
    for (rules, tamper) in kinds {
        tamper(&project);
        assert_eq!(project.findings(&["verify"]), rules);
        project.git(&["add", "--all"]);
        project.git(&["reset", "--quiet", "--hard"]);
    }
    project.edit(OPEN, "a cost", "no cost");
    assert_has(
        &project.fails(&["verify", "--github"]),
        &format!("::error file={OPEN},line=1,title=changed::ADR-0002 is sealed"),
    );
}

#[test]
fn a_plain_rename_is_followed() {
    let sandbox = sealed();
    std::fs::rename(sandbox.root.join(OPEN), sandbox.root.join("docs/adr/0002-queues.md")).unwrap();
    sandbox.ok(&["verify"]);
    sandbox.ok(&["deprecate", "2", "--basis", "Shut down"]);
    assert_eq!(
        (super::events(&sandbox, "2").len(), sandbox.git(&["status", "--porcelain"]).as_str()),
        (2, "")
    );
}

#[test]
fn two_branches_that_decided_differently_conflict_until_a_person_settles_it() {
    let sandbox = Sandbox::with_records();
    sandbox.git(&["switch", "--quiet", "--create", "side"]);
    sandbox.ok(&["reject", "2", "--basis", "No"]);
    sandbox.git(&["switch", "--quiet", "main"]);
    sandbox.ok(ACCEPT);
    sandbox.git(&["merge", "--quiet", "--no-edit", "-X", "ours", "side"]);
    assert_eq!(sandbox.findings(&["verify"]), ["conflict"]);
    sandbox.ok(&["errata", "2", "--reason", "The acceptance stands"]);
    sandbox.ok(&["verify"]);
    assert_eq!(super::events(&sandbox, "2").len(), 3);
}

#[test]
fn against_a_base_recomputing_a_hash_hides_nothing() {
    let project = sealed().fresh_clone(&[]);
    let (against, receipt) = (["verify", "--base", "origin/main"], receipt_of(&project, "accepted"));
    project.edit(OPEN, "a cost", "no cost");
    forge(&project, &receipt, |receipt| receipt["seal"] = digest(project.read(OPEN).as_bytes()).into());
    assert_eq!(project.findings(&against), ["receipt-rewritten"]);

    // Nor does starting again, and adopting the changed record.
    project.git(&["rm", "--quiet", "--force", &receipt, ".gavel/config.yaml"]);
    project.commit_all("Start again");
    project.ok(&["init"]);
    assert_eq!(project.findings(&against), ["false-import", "receipt-removed"]);
    assert_has(&project.fails(&["verify", "--base", "nowhere"]), "is not a commit");
}

#[test]
fn the_teams_rules_come_from_the_base() {
    let sandbox = Sandbox::with_records();
    sandbox.ok(&["init"]);
    sandbox.ok(&["verify", "--base", "HEAD~"]);
    sandbox.settle("require_receipts: true\ndecide: {deciders: [someone-else]}");
    sandbox.git(&["tag", "base"]);
    sandbox.write("docs/adr/0003-b.md", nygard(3, "By hand", "Accepted"));
    sandbox.settle("adr_dirs: [docs/adr]");
    sandbox.ok(ACCEPT);
    sandbox.ok(&["verify"]);
    assert_eq!(sandbox.findings(&["verify", "--base", "base"]), ["no-receipt", "not-a-decider"]);
}

#[test]
fn unknown_fields_and_events_are_kept_and_count() {
    let sandbox = sealed();
    sandbox.ok(&["implementation", "2", "done"]);
    forge(&sandbox, &receipt_of(&sandbox, "implementation"), |receipt| {
        (receipt["event"], receipt["extra"]) = (json!("confirmed"), json!({ "é": 1.5 }))
    });
    sandbox.git(&["commit", "--quiet", "--all", "--amend", "--no-edit"]);
    sandbox.ok(&["deprecate", "2", "--basis", "Shut down"]);
    sandbox.ok(&["verify"]);
    assert_eq!(super::events(&sandbox, "2"), ["accepted", "confirmed", "deprecated"]);
}

#[test]
fn a_team_can_require_signatures() {
    let sandbox = sealed();
    let key = |name: &str| {
        let path = sandbox.home.join(name).display().to_string();
        exits(&mut sandbox.command("ssh-keygen", &["-q", "-t", "ed25519", "-N", "", "-f", &path]), 0);
        sandbox.configure(&format!("signing_key: ~/{name}"));
        format!("sample@example.com {}", sandbox.read(format!("{path}.pub")))
    };
    sandbox.write(".gavel/signers", key("own"));
    sandbox.settle("decide: {allowed_signers: .gavel/signers}");
    assert_eq!(sandbox.findings(&["verify"]), ["unsigned", "unsigned"]);
    sandbox.ok(&["countersign"]);
    sandbox.ok(&["verify", "--base", "HEAD~"]);
    sandbox.git(&["tag", "base"]);

    let deprecate = ["deprecate", "2", "--basis", "Shut down"];
    sandbox.configure("");
    assert_has(&sandbox.fails(&deprecate), "you have no signing key");
    let other = key("other");
    assert_has(&sandbox.fails(&deprecate), "would not verify");
    sandbox.write(".gavel/signers", sandbox.read(".gavel/signers") + &other);
    sandbox.ok(&deprecate);
    sandbox.ok(&["verify"]);
    assert_eq!(sandbox.findings(&["verify", "--base", "base"]), ["bad-signature"]);
    forge(&sandbox, &receipt_of(&sandbox, "deprecated"), |receipt| receipt["basis"] = json!("Forged"));
    assert_eq!(sandbox.findings(&["verify"]), ["bad-signature", "receipt-rewritten"]);
}
