//! A commit holds only what the person asked for.

use std::os::unix::fs::{PermissionsExt, symlink};

use super::{ACCEPT, events};
use crate::records::{OLD, OPEN, nygard};
use crate::sandbox::{Sandbox, assert_has};

fn status(sandbox: &Sandbox) -> Vec<String> {
    sandbox.git(&["status", "--porcelain", "--ignored", "-uall"]).lines().map(str::to_owned).collect()
}

#[test]
fn init_seals_what_is_committed_and_nothing_else() {
    let sandbox = Sandbox::with_records();
    sandbox.write(".gitignore", "private/\n");
    sandbox.settle("stuck_after_days: 9\n");
    sandbox.write("docs/adr/private/0003-buy.md", nygard(3, "Buy canary", "Accepted"));
    sandbox.write("docs/adr/0004-new.md", nygard(4, "New canary", "Accepted"));
    sandbox.edit(OLD, "Use cron", "Use canary");
    sandbox.edit(".gavel/config.yaml", "9\n", "9 # canary\n");
    sandbox.ok(&["init"]);
    assert!(!sandbox.git(&["show"]).contains("canary"));
    let expected = [" M .gavel/config.yaml", &format!(" M {OLD}"), "?? docs/adr/0004-new.md"];
    assert_eq!(status(&sandbox)[..3], expected);
    assert_has(&sandbox.read(".gavel/config.yaml"), "require_receipts: true");
    assert_eq!(sandbox.findings(&["verify"]), ["changed", "no-receipt"]);
    let clone = sandbox.fresh_clone(&[]);
    clone.ok(&["verify"]);
    assert_eq!(events(&clone, "1"), ["imported"]);
}

#[test]
fn an_ignored_record_is_not_committed() {
    let sandbox = Sandbox::with_records();
    sandbox.write(".git/info/exclude", "*-buy.md\n");
    sandbox.write("docs/adr/0003-buy.md", nygard(3, "Buy it", "Proposed"));
    assert_has(&sandbox.fails(&["accept", "3", "--basis", "Board"]), "check-ignore");
    assert_has(&sandbox.fails(&["propose", "3"]), "check-ignore");
    assert_eq!(sandbox.status_of("3"), "proposed");
}

#[test]
fn superseding_names_the_old_record_and_takes_none_of_its_edits() {
    let sandbox = Sandbox::with_records();
    sandbox.edit(OPEN, "Proposed", "Proposed\n\nSupersedes ADR-1");
    sandbox.edit(OLD, "at night", "at half-done");
    assert_has(&sandbox.fails(ACCEPT), OLD);
    sandbox.git(&["checkout", OLD]);
    assert_has(&sandbox.ok(ACCEPT), "Superseded ADR-0001: Use cron.");
}

#[test]
fn renumber_moves_a_whole_folder_and_commits_only_what_was_tracked() {
    let sandbox = Sandbox::new();
    sandbox.write("docs/adr/0001-q/README.md", nygard(1, "Q", "Accepted"));
    sandbox.write("docs/adr/0001-q/.keep", "");
    sandbox.write("docs/adr/0001-q/notes.md", "# 1. Setup\n");
    sandbox.script("docs/adr/0001-q/bench.sh", "true");
    symlink("bench.sh", sandbox.root.join("docs/adr/0001-q/run")).unwrap();
    sandbox.write(".gitignore", "/docs/adr/0001-q/key\n");
    sandbox.write("README.md", "[ADR-1](./docs/adr/0001-q/) [Figure 1](docs/adr/0001-q/notes.md#a)\n");
    sandbox.commit_all("Add");
    sandbox.ok(&["init"]);
    let before = sandbox.git(&["ls-tree", "-r", "--format=%(objectmode) %(path)", "HEAD", "docs"]);
    let key = sandbox.write("docs/adr/0001-q/key", "secret");
    std::fs::set_permissions(key, PermissionsExt::from_mode(0o600)).unwrap();
    sandbox.write("docs/adr/0001-q/scratch.txt", "");
    sandbox.edit("docs/adr/0001-q/bench.sh", "true", "false");

    sandbox.ok(&["renumber", "1", "--to", "5"]);
    let after = sandbox.git(&["ls-tree", "-r", "--format=%(objectmode) %(path)", "HEAD", "docs"]);
    assert_eq!(after, before.replace("0001", "0005"));
    assert_eq!(
        status(&sandbox),
        [" M docs/adr/0005-q/bench.sh", "?? docs/adr/0005-q/scratch.txt", "!! docs/adr/0005-q/key"]
    );
    assert_eq!(
        sandbox.root.join("docs/adr/0005-q/key").metadata().unwrap().permissions().mode() & 0o777,
        0o600
    );
    assert_eq!(
        sandbox.read("README.md"),
        "[ADR-5](./docs/adr/0005-q/) [Figure 1](docs/adr/0005-q/notes.md#a)\n"
    );
    assert_eq!(sandbox.read("docs/adr/0005-q/notes.md"), "# 1. Setup\n");
    sandbox.fresh_clone(&[]).ok(&["verify"]);
}

#[test]
fn relinking_mends_each_version_of_a_file_and_commits_none_of_its_edits() {
    let sandbox = Sandbox::with_records();
    let link = format!("// See {OPEN}\n");
    sandbox.write("main.rs", &link);
    sandbox.commit_all("Add code");
    sandbox.write("main.rs", format!("{link}staged\n"));
    sandbox.git(&["add", "main.rs"]);
    sandbox.write("main.rs", format!("{link}staged\nunstaged\n"));
    sandbox.write("docs/adr/0003-draft.md", nygard(3, "Draft", "Proposed") + "[2](0002-use-a-queue.md)\n");
    sandbox.edit(OPEN, "at night", "at half-done");

    sandbox.ok(&["renumber", "2", "--to", "7"]);
    let mended = link.replace("0002", "0007");
    assert_eq!(sandbox.git(&["show", "HEAD:main.rs"]), mended.trim_end());
    assert_eq!(sandbox.git(&["show", ":main.rs"]), format!("{mended}staged"));
    assert_eq!(sandbox.read("main.rs"), format!("{mended}staged\nunstaged\n"));
    assert_has(&sandbox.read("docs/adr/0003-draft.md"), "[7](0007-use-a-queue.md)");
    assert!(!sandbox.git(&["show"]).contains("half-done"));
    assert_eq!(
        status(&sandbox),
        [" M docs/adr/0007-use-a-queue.md", "MM main.rs", "?? docs/adr/0003-draft.md"]
    );

    let head = sandbox.git(&["rev-parse", "HEAD"]);
    sandbox.ok(&["renumber", "3", "--to", "8"]);
    assert_eq!(sandbox.git(&["rev-parse", "HEAD"]), head);
    assert_eq!(status(&sandbox)[2], "?? docs/adr/0008-draft.md");
}

#[test]
fn a_filter_on_receipts_works_if_it_can_be_undone_and_is_named_if_not() {
    let sandbox = Sandbox::with_records();
    sandbox.write(".gitattributes", "*.json filter=scramble\n");
    sandbox.commit_all("Add a filter");
    sandbox.git(&["config", "filter.scramble.clean", "tr a-z n-za-m"]);
    assert_has(&sandbox.fails(ACCEPT), "filter \"scramble\"");
    sandbox.git(&["config", "filter.scramble.smudge", "tr a-z n-za-m"]);
    sandbox.ok(ACCEPT);
    sandbox.ok(&["verify"]);
    assert_eq!(status(&sandbox), [""; 0]);
}

#[test]
fn a_linked_receipts_folder_is_named() {
    let sandbox = Sandbox::with_records();
    sandbox.write("kept/.keep", "");
    sandbox.settle("");
    symlink("../kept", sandbox.root.join(".gavel/receipts")).unwrap();
    assert_has(&sandbox.fails(ACCEPT), ".gavel/receipts is a symbolic link");
}
