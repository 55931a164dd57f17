//! The modes of the files that gavel makes.

use std::os::unix::fs::MetadataExt;

use crate::sandbox::{GAVEL, Sandbox, exits, printed};

fn shell(sandbox: &Sandbox, script: &str) -> String {
    printed(&exits(&mut sandbox.command("sh", &["-ec", script, GAVEL]), 0))
}

fn mode_of(sandbox: &Sandbox, path: &str) -> u32 {
    sandbox.root.join(path).metadata().unwrap().mode() & 0o7777
}

#[test]
fn gavels_own_files_are_private_and_records_follow_the_umask() {
    for (umask, record) in [("002", 0o664), ("022", 0o644), ("077", 0o600)] {
        let sandbox = Sandbox::with_records();
        let script = format!(
            "umask {umask}; chmod 775 .git; export GAVEL_LOG=trace
             $0 node add Layoffs; $0 advise n1; $0 backup; $0 search queue; $0 new Draft"
        );
        shell(&sandbox, &script);
        assert_eq!(mode_of(&sandbox, "docs/adr/0003-draft.md"), record);
        let open = "find .git/gavel ~/.cache/gavel $(find ~ -path '*/state/gavel') -perm /077";
        assert_eq!(shell(&sandbox, open), "");
    }
}

#[test]
fn an_open_store_is_closed_unless_a_group_shares_it() {
    for (before, folder, file) in [("755", 0o700, 0o600), ("775", 0o700, 0o600), ("2775", 0o2775, 0o664)] {
        let sandbox = Sandbox::new();
        sandbox.ok(&["node", "add", "Layoffs"]);
        let old_backup = sandbox.ok(&["backup"]);
        shell(&sandbox, &format!("chmod {before} .git/gavel; chmod 664 .git/gavel/*"));
        let new_backup = sandbox.ok(&["backup"]);
        assert_eq!(mode_of(&sandbox, ".git/gavel"), folder);
        for path in [".git/gavel/store.db", old_backup.trim(), new_backup.trim()] {
            assert_eq!(mode_of(&sandbox, path), file, "{before} {path}");
        }
    }
}

#[test]
fn a_store_among_other_files_leaves_their_modes_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("../mixed/other.txt", "text");
    sandbox.write("../mixed/other.db", "data");
    shell(
        &sandbox,
        "chmod 755 ../mixed; chmod 644 ../mixed/*; $0 init --store ../mixed; $0 node add Layoffs",
    );
    let modes = ["../mixed", "../mixed/other.db", "../mixed/store.db"].map(|path| mode_of(&sandbox, path));
    assert_eq!(modes, [0o755, 0o644, 0o600]);
}
