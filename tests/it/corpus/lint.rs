use crate::records::{OLD, OPEN, nygard};
use crate::sandbox::{Sandbox, assert_has};

#[test]
fn each_rule_finds_its_fault_and_can_be_switched_off() {
    let faults = [
        ("dead-link", "at night.", "at night, see [it](0009-gone.md)."),
        ("dead-link", "Proposed", "Proposed\n\nSupersedes ADR-9"),
        ("one-sided-link", "Proposed", "Accepted\n\nSupersedes ADR-1"),
        ("cycle", "Proposed", "Proposed\n\nSupersedes ADR-2"),
        ("missing-status", "Proposed", "Lukewarm"),
        ("contradictory-status", "Date:", "Status: Rejected\nDate:"),
        ("placeholder", "Jobs pile up at night.", "{Describe the context}"),
        ("empty-decision", "We will use a queue, instead of doing nothing.", "<!-- later -->"),
    ];
    let sandbox = Sandbox::with_records();
    for (rule, from, to) in faults {
        sandbox.write(OPEN, nygard(2, "Use a queue", "Proposed").replace(from, to));
        assert_eq!(sandbox.findings(&["lint"]), [rule]);
        sandbox.ok(&["lint", "--disable", rule]);
    }
    assert_has(&sandbox.fails(&["lint"]), &format!("{OPEN}:13: empty-decision"));
    sandbox.write(".gavel/config.yaml", "lint: {disable: [empty-decision]}");
    sandbox.ok(&["lint"]);
}

#[test]
fn a_glob_that_cannot_match_is_named_unless_a_file_has_that_name() {
    let sandbox = Sandbox::with_records();
    let governs = "---\ngoverns:\n  - src/**/*.{rs,sql}\n  - app/[id]/\n  - src/[queue\n---\n";
    sandbox.write(OPEN, governs.to_owned() + &nygard(2, "Use a queue", "Proposed"));
    assert_eq!(sandbox.findings(&["lint"]), ["malformed-glob"]);
    assert_has(
        &sandbox.fails(&["lint"]),
        &format!(
            "{OPEN}:5: malformed-glob: It governs \"src/[queue\", which matches nothing: a \"[\" is never"
        ),
    );
    sandbox.write("src/[queue", "");
    sandbox.ok(&["lint"]);
}

#[test]
fn a_successor_that_is_still_proposed_is_fine() {
    let sandbox = Sandbox::with_records();
    sandbox.edit(OPEN, "Proposed", "Proposed\n\nSupersedes [1. Use cron](0001-use-cron.md)");
    sandbox.ok(&["lint"]);
}

#[test]
fn renumbering_mends_a_clash_and_the_links_to_it() {
    let sandbox = Sandbox::with_records();
    let twin = "docs/adr/0002-use-logs.md";
    sandbox.write(twin, nygard(2, "Use logs", "Proposed"));
    sandbox.edit(
        OLD,
        "at night.",
        "at night: [2. Use logs](./0002-use-logs.md#context), [ADR-0002](0002-use-a-queue.md), ADR-2.",
    );
    assert_eq!(sandbox.findings(&["lint"]), ["duplicate-number", "duplicate-number"]);
    sandbox.commit_all("Merge both");
    assert_has(&sandbox.fails(&["renumber", twin, "--to", "1"]), "has number 1");

    assert_eq!(sandbox.json(&["renumber", twin])["path"], "docs/adr/0003-use-logs.md");
    assert_has(&sandbox.read("docs/adr/0003-use-logs.md"), "# 3. Use logs");
    assert_has(
        &sandbox.read(OLD),
        "[3. Use logs](./0003-use-logs.md#context), [ADR-0002](0002-use-a-queue.md), ADR-2.",
    );
    sandbox.ok(&["lint"]);
    assert_eq!(sandbox.git(&["status", "--porcelain"]), "");
}

#[test]
fn an_unchanged_record_is_judged_again_when_a_file_or_the_template_changes() {
    let sandbox = Sandbox::with_records();
    sandbox.edit(OPEN, "We will use a queue,", "We will use [a queue](queue.png),");
    assert_eq!(sandbox.findings(&["lint"]), ["dead-link"]);
    let folder = OPEN.rsplit_once('/').unwrap().0;
    sandbox.write(format!("{folder}/queue.png"), "");
    sandbox.ok(&["lint"]);

    let guidance = "Say here what makes the team decide this now, and not later.";
    sandbox.edit(OPEN, "Jobs pile up at night.", guidance);
    sandbox.ok(&["lint"]);
    let template = format!("# Title\n\n## Status\n\n## Context\n\n{guidance}\n\n## Decision\n");
    sandbox.write(format!("{folder}/template.md"), template);
    assert_eq!(sandbox.findings(&["lint"]), ["placeholder"]);
}
