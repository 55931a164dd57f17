//! From a trial to a record, and from a record's Confirmation back to the code.

use super::*;
use crate::sandbox::assert_has;

const PATH: &str = "docs/adr/0001-no-clamping.md";

pub fn with_record(status: &str) -> Sandbox {
    let sandbox = project("mutants: 0");
    let record = format!(
        "# 1. No clamping\n\nStatus: {status}\n\nImplementation: not started\n\n## Context\n\nRefunds are negative.\n\n\
         ## Decision\n\nWe will not clamp.\n\n## Confirmation\n\nRun `! grep -H lt double.sh`.\n"
    );
    sandbox.write(PATH, record);
    sandbox.commit_all("Record");
    sandbox.ok(&["init"]);
    branch(&sandbox, "a|wrong", &[("double.sh", WRONG)]);
    branch(&sandbox, "correct", &[("double.sh", RIGHT)]);
    sandbox
}

#[test]
fn the_table_goes_into_an_open_record_once_or_starts_a_new_one() {
    let sandbox = with_record("Proposed");
    trial(&sandbox, "--branch a|wrong --branch correct --for 1");
    sandbox.ok(&["trials", "attach", "r1"]);
    sandbox.ok(&["trials", "attach", "r1", "ADR-1"]);
    let rows = "| correct | 1.00 | - | - | - | - | 1.00 | PASS |\n| a\\|wrong | 0.50 | - | - | - | - | 0.50 | FAIL |\n";
    assert_eq!(sandbox.read(PATH).matches(rows).count(), 1, "{}", sandbox.read(PATH));

    let drafted = sandbox.json(&["draft", "r1", "--option", "1", "--because", "it alone passes"]);
    let text = sandbox.read(drafted["path"].as_str().unwrap());
    for part in [
        rows,
        "tests 4/4), because it alone passes",
        "a|wrong. Change 1 file",
        "However, its tests fail: 2/4 pass.",
    ] {
        assert_has(&text, part);
    }
}

#[test]
fn a_sealed_record_is_linked_by_a_receipt_that_moves_its_implementation_on() {
    let sandbox = with_record("Accepted");
    assert_eq!(sandbox.json(&["trial", "--for", "1", "--branch", "correct", "--yes"])["goal"], "No clamping");
    sandbox.ok(&["trials", "attach", "r1"]);
    assert_has(&sandbox.read(PATH), "Implementation: in progress");
    assert_has(&sandbox.ok(&["audit", "1"]), "Trial of \"No clamping\". Selected: correct.");
    assert_has(&sandbox.git(&["show", "HEAD", "--", ".gavel/receipts"]), "| correct | 1.00 |");
    sandbox.git(&["merge", "--quiet", "--no-edit", "correct"]);
    sandbox.ok(&["trials", "attach", "r1"]);
    assert_has(&sandbox.read(PATH), "Implementation: done");
    sandbox.ok(&["verify"]);
}

#[test]
fn a_confirmation_runs_only_while_it_is_trusted() {
    let sandbox = with_record("Accepted");
    assert_eq!(sandbox.findings(&["verify", "--confirm"]), ["not-confirmed"]);
    assert_eq!(sandbox.json(&["trust", "--yes"])["commands"][PATH], "! grep -H lt double.sh");
    sandbox.ok(&["verify"]);
    assert_has(
        &sandbox.fails(&["verify", "--confirm"]),
        "does not obey 0001: \"! grep -H lt double.sh\" fails (exit code 1). double.sh:if",
    );
    sandbox.git(&["merge", "--quiet", "correct"]);
    sandbox.ok(&["verify", "--confirm"]);

    sandbox.write(PATH, sandbox.read(PATH).replace("! grep", "touch ran; grep"));
    assert_has(&sandbox.fails(&["verify", "--confirm"]), "0001 was not run");
    assert!(!sandbox.root.join("ran").exists());
}

#[test]
fn a_nodes_option_gives_the_goal() {
    let sandbox = with_record("Proposed");
    sandbox.ok(&["node", "add", "Negative numbers: clamp or allow?"]);
    let flags = ["trial", "--for", "n1", "--option", "2", "--branch", "correct", "--yes"];
    assert_has(&sandbox.fails(&flags), "gavel advise n1");
    sandbox.ok(&["advise", "n1"]);
    let result = sandbox.json(&flags);
    assert_has(result["goal"].as_str().unwrap(), "Choose “allow”");
    assert_eq!(result["subject"], "n1");
}

#[test]
fn the_table_is_headed_as_the_folder_heads_it() {
    let sandbox = with_record("Proposed");
    sandbox.write(
        "docs/adr/template.md",
        "# Title\n\n## Context\n\n## 2. Decision Drivers (if any) <!-- optional -->\n",
    );
    sandbox.commit_all("Template");
    trial(&sandbox, "--branch correct --for 1");
    sandbox.ok(&["trials", "attach", "r1"]);
    assert_has(&sandbox.read(PATH), "\n\n## 2. Decision Drivers\n\nTried in code on");
}

#[test]
fn a_japanese_record_from_a_trial_is_japanese_throughout() {
    let sandbox = with_record("Proposed");
    sandbox.ok(&["node", "add", "負の数は丸めるか通すか", "--context", "返金は負の数になる。"]);
    sandbox.ok(&["trial", "--for", "n1", "--branch", "a|wrong", "--branch", "correct", "--yes"]);
    let text = sandbox.read(sandbox.ok(&["draft", "r1", "--option", "1", "--because", "通るため"]).trim());
    for part in [
        "# 2. 負の数はcorrectにする\n",
        "## Context\n\n返金は負の数になる。\n\n",
        "* a\\|wrong: テストが失敗する（成功は 2/4）。\n",
        "）、テスト 4/4、基準のテスト 4/4。\n",
        "ただし、テストが失敗する（成功は 2/4）。\n",
    ] {
        assert_has(&text, part);
    }
}
