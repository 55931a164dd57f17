use serde_json::json;

use super::{ACCEPT, events, sealed};
use crate::records::{OLD, OPEN, nygard};
use crate::sandbox::{Sandbox, assert_has, exits};

#[test]
fn a_receipt_says_who_when_and_why() {
    let sandbox = Sandbox::with_records();
    exits(sandbox.gavel(ACCEPT).env("USER", "impostor").env("LOGNAME", "impostor"), 0);
    let receipt = sandbox.receipt(&sandbox.receipts()[0]);
    let login = nix::unistd::User::from_uid(nix::unistd::getuid()).unwrap().unwrap().name;
    assert_eq!(
        receipt["who"],
        json!({ "login": login, "name": "Sample User", "email": "sample@example.com" })
    );
    assert_eq!(receipt["acceptors"], json!([receipt["who"]]));
    assert_eq!(
        json!([receipt["format"], receipt["event"], receipt["basis"], receipt["review"]["findings"]]),
        json!([1, "accepted", "Load test", []])
    );
    assert_eq!(receipt["seal"], super::verify::digest(nygard(2, "Use a queue", "Accepted").as_bytes()));
    assert_eq!(sandbox.json(&["show", "2"])["status_since"], receipt["when"]);
    assert_eq!(sandbox.git(&["log", "-1", "--format=%B"]), "Accept ADR-0002: Use a queue\n\nLoad test");
}

#[test]
fn a_red_finding_needs_a_tag_and_a_reason_of_twenty_characters() {
    let sandbox = Sandbox::with_records();
    sandbox.edit(OPEN, "Jobs pile up at night.", "TBD");
    assert_has(&sandbox.fails(ACCEPT), &format!("{OPEN}:11:"));
    let with_reason = |reason: &str| {
        sandbox
            .gavel(ACCEPT)
            .args(["--override-tag", "accepted-risk", "--override-reason", reason])
            .output()
            .unwrap()
    };
    for short in ["あ".repeat(19), format!("too{}short", " ".repeat(30)), "👨‍👩‍👧".repeat(19)] {
        assert_has(&crate::sandbox::printed(&with_reason(&short)), "at least 20 characters");
    }
    assert!(with_reason(&"あ".repeat(20)).status.success());
    let receipt = sandbox.receipt(&sandbox.receipts()[0]);
    assert_eq!(
        (&receipt["override"]["tag"], &receipt["review"]["findings"][0]["tier"]),
        (&json!("accepted-risk"), &json!("red"))
    );
    sandbox.ok(&["verify"]);
}

#[test]
fn override_flags_are_harmless_where_none_is_needed() {
    let sandbox = Sandbox::with_records();
    sandbox.ok(&[ACCEPT, &["--override-tag", "other", "--override-reason", "short"]].concat());
    assert!(sandbox.receipt(&sandbox.receipts()[0]).get("override").is_none());
}

#[test]
fn illegal_transitions_are_refused() {
    let sandbox = Sandbox::with_records();
    assert_has(&sandbox.fails(&["accept", "2", "--basis", " \u{200b}"]), "needs a basis");
    assert_has(&sandbox.fails(&["deprecate", "2", "--basis", "x"]), "cannot become deprecated");
    assert_has(&sandbox.fails(&["accept", "1", "--basis", "x"]), "gavel attest 1");
    sandbox.ok(&["reject", "2", "--basis", "Too slow"]);
    sandbox.ok(&["deprecate", "1", "--basis", "Shut down"]);
    assert_has(&sandbox.fails(ACCEPT), "is rejected, and cannot become accepted");
    assert_eq!(
        (events(&sandbox, "1"), events(&sandbox, "2")),
        (vec!["deprecated".into()], vec!["rejected".into()])
    );
    sandbox.ok(&["verify"]);
    assert_has(&sealed().fails(ACCEPT), "was already accepted by");
}

#[test]
fn of_several_at_once_one_wins() {
    let sandbox = Sandbox::with_records();
    let quiet = std::process::Stdio::null;
    let children: Vec<_> =
        (0..4).map(|_| sandbox.gavel(ACCEPT).stdout(quiet()).stderr(quiet()).spawn().unwrap()).collect();
    assert_eq!(
        children.into_iter().map(|mut child| child.wait().unwrap()).filter(|status| status.success()).count(),
        1
    );
    assert_eq!(events(&sandbox, "2"), ["accepted"]);
}

#[test]
fn the_file_keeps_its_encoding_and_takes_the_folders_word() {
    let sandbox = Sandbox::new();
    let save = |status: &str| {
        let text = format!(
            "# 認証の方式\r\n\r\n- 状態：{status}\r\n\r\n## 決定\r\n\r\n外部の認証基盤に任せることにする。\r\n"
        );
        encoding_rs::SHIFT_JIS.encode(&text).0.into_owned()
    };
    sandbox.write(OLD, save("承認済み"));
    sandbox.write(OPEN, save("提案中"));
    sandbox.write("docs/adr/0003-none.md", "# 状態なし\n\n## 決定\n\n決めた。\n");
    sandbox.ok(ACCEPT);
    sandbox.ok(&["accept", "3", "--basis", "会議"]);
    assert_eq!(std::fs::read(sandbox.root.join(OPEN)).unwrap(), save("承認済み"));
    assert_eq!(
        sandbox.read("docs/adr/0003-none.md"),
        "# 状態なし\n\n- 状態：承認済み\n\n## 決定\n\n決めた。\n"
    );

    // Saving it another way is no change of the text.
    sandbox.write(
        OPEN,
        format!("\u{feff}{}", encoding_rs::SHIFT_JIS.decode(&save("承認済み")).0.replace('\r', "")),
    );
    sandbox.ok(&["verify"]);
}

#[test]
fn a_team_can_name_who_decides_and_require_a_terminal() {
    let sandbox = Sandbox::with_records();
    sandbox.settle("decide: {deciders: [someone-else]}");
    assert_has(&sandbox.fails(ACCEPT), "is not among this project's deciders");
    sandbox.settle("decide: {deciders: [sample@example.com], require_terminal: true}");
    assert_has(&sandbox.fails(&[ACCEPT, &["--yes"]].concat()), "only from a person at a terminal");
    assert_eq!(crate::terminal::Terminal::open(&sandbox, ACCEPT).exit_code(), 0);
}

#[test]
fn outside_git_it_works_and_says_that_nothing_was_committed() {
    let sandbox = Sandbox::without_git();
    sandbox.write(OPEN, nygard(2, "Use a queue", "Proposed"));
    assert_has(&sandbox.ok(ACCEPT), "Nothing was committed");
    sandbox.edit(OPEN, "at night", "at noon");
    assert_eq!(sandbox.findings(&["verify"]), ["changed"]);
    sandbox.ok(&["revert", "2"]);
    sandbox.ok(&["verify"]);
}
