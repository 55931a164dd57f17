use serde_json::json;

use crate::records::{OLD, OPEN, nygard};
use crate::sandbox::{Sandbox, assert_has, exits};

fn paths(sandbox: &Sandbox, from: &str) -> Vec<String> {
    let records = sandbox.json(&["-C", from, "list"]);
    records.as_array().unwrap().iter().map(|record| record["path"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_folder_is_found_by_any_tools_setting_from_any_subdirectory() {
    let settings = [
        (".gavel/config.yaml", "adr_dirs: [notes/why]"),
        (".adr-dir", "\u{feff}notes\\why\r\n"),
        ("adrs.toml", "adr_dir = \"notes/why\""),
        (".log4brains.yml", "project:\n  adrFolder: ./notes/why"),
    ];
    for (sandbox, (file, text)) in
        [Sandbox::new(), Sandbox::without_git(), Sandbox::new(), Sandbox::without_git()].iter().zip(settings)
    {
        sandbox.write(file, text);
        sandbox.write("notes/why/0001-a.md", nygard(1, "A", "Accepted"));
        sandbox.write("src/deep/code.rs", "");
        sandbox.write(OLD, nygard(1, "Not this one", "Accepted"));
        assert_eq!(paths(sandbox, "src/deep"), ["notes/why/0001-a.md"], "{file}");
        assert_eq!(sandbox.json(&["list", "--adr-dir", "docs/adr"])[0]["path"], OLD);
    }
}

#[test]
fn several_folders_subfolders_and_a_folder_a_record_are_read() {
    let sandbox = Sandbox::new();
    let records = [
        "Docs/ADR/0001-a.md",
        "Docs/ADR/web/0002-b.MD",
        "Docs/ADR/0003-c/README.md",
        "services/pay/doc/Decisions/0001-d.md",
    ];
    records.iter().for_each(|path| drop(sandbox.write(path, "# T\n")));
    for other in [
        "Docs/ADR/README.md",
        "Docs/ADR/template.md",
        "Docs/ADR/0003-c/notes.md",
        "node_modules/x/adr/0001-e.md",
    ] {
        sandbox.write(other, "# T\n");
    }
    sandbox.write(".gitignore", "node_modules\n");
    assert_eq!(paths(&sandbox, "."), records);
    assert_eq!(sandbox.json(&["show", "ADR-2"])["id"], "web/0002-b");
    assert_has(&sandbox.fails(&["show", "1"]), "services/pay/doc/Decisions/0001-d.md");
    assert_eq!(
        sandbox.ok(&["-C", "services/pay", "new", "Near"]).trim(),
        "services/pay/doc/Decisions/0002-near.md"
    );
}

#[test]
fn reading_creates_nothing_in_the_repository() {
    let sandbox = Sandbox::with_records();
    for command in [
        &["list"][..],
        &["search", "cron"],
        &["show", "1"],
        &["lint"],
        &["verify"],
        &["audit"],
        &["export", "toc"],
        &["views"],
    ] {
        sandbox.ok(command);
    }
    assert_eq!(sandbox.git(&["status", "--porcelain", "--ignored"]), "");
    assert!(!sandbox.root.join(".git/gavel").exists());
}

#[test]
fn an_unreadable_file_is_listed_with_its_cause_and_hides_no_other() {
    let sandbox = Sandbox::with_records();
    sandbox.write("docs/adr/0003-binary.md", b"\x89PNG\0\0\0\x01");
    std::fs::File::create(sandbox.root.join("docs/adr/0004-huge.md")).unwrap().set_len(17 << 20).unwrap();
    let layers: String =
        (1..12).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(9))).collect();
    sandbox.write("docs/adr/0005-bomb.md", format!("---\na0: &a0 x\n{layers}---\n# B\n"));
    std::os::unix::fs::symlink(sandbox.home.join(".gitconfig"), sandbox.root.join("docs/adr/0006-link.md"))
        .unwrap();
    let listing = sandbox.ok(&["list"]);
    for cause in [
        "Use a queue",
        "it is not text",
        "larger than 16 MiB",
        "repeats its aliases too often",
        "leads outside the workspace",
    ] {
        assert_has(&listing, cause);
    }
    assert_eq!(sandbox.numbers(&["search", "queue"]), [2]);
}

#[test]
fn an_ambiguous_date_is_settled_by_the_folder_or_reported() {
    let sandbox = Sandbox::with_records();
    sandbox.edit(OLD, "2024-03-04", "05/02/2018");
    assert_eq!(
        (&sandbox.json(&["show", "1"])["date"], sandbox.findings(&["lint"])),
        (&json!(null), vec!["ambiguous-date".into()])
    );
    sandbox.edit(OPEN, "2024-03-04", "26/03/2018");
    assert_eq!(sandbox.json(&["show", "1"])["date"], "2018-02-05");
    sandbox.edit(OPEN, "26/03/2018", "03/26/2018");
    assert_eq!(sandbox.json(&["show", "1"])["date"], "2018-05-02");
}

#[test]
fn a_translation_is_listed_and_is_no_clash() {
    let sandbox = Sandbox::with_records();
    sandbox.write("docs/adr/0001-use-cron.ja.md", nygard(1, "cron を使う", "Accepted"));
    assert_eq!(sandbox.numbers(&["list"]), [1, 1, 2]);
    assert_eq!(
        sandbox.json(&["show", "1"])["links"],
        json!([{ "type": "translation", "id": "0001-use-cron.ja" }])
    );
    sandbox.ok(&["lint"]);
}

#[test]
fn the_index_is_never_stale_and_may_be_damaged() {
    let sandbox = Sandbox::with_records();
    let modified = || sandbox.root.join(OPEN).metadata().unwrap().modified().unwrap();
    assert_eq!(sandbox.numbers(&["search", "status:proposed queue"]), [2]);
    // The same size and the same modification time.
    let before = modified();
    sandbox.write(OPEN, nygard(2, "Use a stack", "Rejected"));
    std::fs::File::options().write(true).open(sandbox.root.join(OPEN)).unwrap().set_modified(before).unwrap();
    assert_eq!(sandbox.numbers(&["search", "status:rejected stack"]), [2]);

    let cache = sandbox.home.join(".cache/gavel").read_dir().unwrap().next().unwrap().unwrap().path();
    cache
        .read_dir()
        .unwrap()
        .for_each(|file| std::fs::write(file.unwrap().path(), "damaged ".repeat(999)).unwrap());
    std::fs::remove_file(sandbox.root.join(OLD)).unwrap();
    assert_eq!(sandbox.numbers(&["search", "night"]), [2]);
}

#[test]
fn a_title_stays_text_on_the_terminal_and_in_every_export() {
    let sandbox = Sandbox::with_records();
    sandbox.write(OPEN, nygard(2, "a\x1b[2J\u{202e} \"b\" | <c>] --> d\\", "Proposed\n\nSupersedes 1"));
    for command in [
        &["list"][..],
        &["list", "--json"],
        &["show", "2"],
        &["search", "b"],
        &["export", "toc"],
        &["export", "graph"],
    ] {
        assert!(!sandbox.ok(command).contains(['\x1b', '\u{202e}']), "{command:?}");
    }
    assert_has(
        &sandbox.ok(&["export", "toc"]),
        r#""b" \| \<c\>\] --\> d\\](0002-use-a-queue.md) | Proposed |"#,
    );
    assert_has(
        &sandbox.ok(&["export", "graph"]),
        "#34;b#34; #124; #60;c#62;#93; --#62; d#92; (proposed)\"]\n    r0 -->|superseded by| r1",
    );
    assert_has(&sandbox.ok(&["export", "graph", "--format", "dot"]), r#"\"b\" | <c>] --> d\\ (proposed)"];"#);
    assert_eq!(sandbox.ok(&["export", "json"]), sandbox.ok(&["list", "--json"]));
}

#[test]
fn mistakes_name_their_cause() {
    let sandbox = Sandbox::with_records();
    exits(&mut sandbox.gavel(&["accept", "2"]), 2);
    assert_has(&sandbox.fails(&[]), "needs a terminal");
    assert_has(&sandbox.fails(&["show", "99"]), "No record matches \"99\"");
    sandbox.write("docs/adr/12345-late.md", "# Late\n");
    assert_has(&sandbox.fails(&["show", "1234"]), "No record matches \"1234\"");
    sandbox.write(".gavel/config.yaml", "views: {}\nstuck_after_days: soon\n");
    assert_has(&sandbox.fails(&["list"]), ".gavel/config.yaml:2:");
    sandbox.write(".gavel/config.yaml", "adr_dirs: [../elsewhere]\n");
    assert_has(&sandbox.fails(&["list"]), "outside the workspace");
}

#[test]
fn no_record_is_missed_for_the_depth_or_the_name_of_its_folder() {
    let records = [
        ".meta/decisions/0001-a.md",
        "a/b/c/d/e/f/g/docs/adr/.old/0001-a.md",
        "a/b/c/d/e/f/g/docs/adr/node_modules/0002-b.md",
        "a/b/c/d/e/f/g/docs/adr/templates/0003-email.md",
        "services/build/adr/x/y/z/0001-a.md",
    ];
    for sandbox in [Sandbox::new(), Sandbox::without_git()] {
        records.iter().for_each(|path| drop(sandbox.write(path, "# T\n")));
        sandbox.write("a/b/c/d/e/f/g/docs/adr/templates/short.md", "# Title\n\nStatus: Proposed\n");
        assert_eq!(paths(&sandbox, "."), records);
    }
}

#[test]
fn records_are_found_in_an_inner_repository_and_through_a_link() {
    let sandbox = Sandbox::with_records();
    sandbox.write("libs/pay/docs/adr/0001-a.md", "# T\n");
    sandbox.git(&["init", "--quiet", "libs/pay"]);
    sandbox.write("notes/0003-b.md", "# T\n");
    std::os::unix::fs::symlink("../../notes", sandbox.root.join("docs/adr/more")).unwrap();
    assert_eq!(paths(&sandbox, "."), [OLD, OPEN, "notes/0003-b.md", "libs/pay/docs/adr/0001-a.md"]);
}

#[test]
fn a_named_folder_that_does_not_exist_is_no_clean_result() {
    let sandbox = Sandbox::with_records();
    let commands = [&["list"][..], &["lint"], &["search", "x"], &["for", "src"], &["verify"], &["audit"]];
    for command in commands {
        sandbox.fails(&[command, &["--adr-dir", "docs/ard"]].concat());
    }
    sandbox.write(".gavel/config.yaml", "adr_dirs: [docs/ard, docs/adr]\n");
    commands.iter().for_each(|command| assert_has(&sandbox.fails(command), "docs/ard"));
    sandbox.ok(&["new", "First"]);
    sandbox.ok(&["list"]);
}

#[test]
fn an_unknown_filter_is_refused_when_it_is_typed_or_saved() {
    let sandbox = Sandbox::with_records();
    sandbox.fails(&["search", "tag:nobodys"]);
    sandbox.fails(&["views", "save", "late", "is:late"]);
    sandbox.write(".gavel/config.yaml", "views: {late: 'is:late'}\n");
    assert_has(&sandbox.fails(&["list", "--view", "late"]), "is:late");
}

#[test]
fn a_sealed_record_keeps_the_encoding_of_its_receipt() {
    // The Japanese decides what is detected when it is sealed. The correction takes that away.
    let sandbox = Sandbox::with_records();
    let japanese = "認証の方式を決めるにあたり、運用の負担を考えました。\n";
    let text = nygard(2, "Don稚 poll", "Proposed");
    let save = |text: &str| drop(sandbox.write(OPEN, encoding_rs::SHIFT_JIS.encode(text).0));
    save(&format!("{text}{japanese}"));
    sandbox.ok(&["accept", "2", "--basis", "Agreed"]);
    save(&text.replace("Proposed", "Accepted"));
    sandbox.ok(&["errata", "2", "--reason", "Shorter"]);
    assert_eq!(sandbox.json(&["show", "2"])["title"], "Don稚 poll");
    sandbox.ok(&["verify"]);

    save(&text.replace("Proposed", "Rejected"));
    sandbox.fails(&["verify"]);
    sandbox.ok(&["revert", "2", "--yes"]);
    sandbox.git(&["mv", OPEN, "docs/adr/0002-moved.md"]);
    sandbox.ok(&["verify"]);
    assert_eq!(sandbox.json(&["show", "2"])["title"], "Don稚 poll");
}

#[test]
fn a_header_gives_the_chain_and_a_missing_receipt_only_where_they_tell_something() {
    let sandbox = Sandbox::with_records();
    sandbox.edit(OPEN, "Proposed", "Proposed\n\nSupersedes ADR-1");
    assert!(!sandbox.ok(&["show", "2"]).contains("chain"));
    sandbox.write("docs/adr/0003-use-logs.md", nygard(3, "Use logs", "Proposed\n\nSupersedes ADR-2"));
    assert_has(&sandbox.ok(&["show", "2"]), "0001 → 0002 → 0003");

    assert!(!sandbox.ok(&["show", "1"]).contains("no receipt"));
    sandbox.write(".gavel/config.yaml", "require_receipts: true\n");
    assert_has(&sandbox.ok(&["show", "1"]), "no receipt");
}

#[test]
fn the_index_follows_a_change_to_the_users_own_words() {
    let sandbox = Sandbox::new();
    sandbox.write("docs/adr/0001-cron.md", nygard(1, "Use cron", "Blessed"));
    assert_has(&sandbox.ok(&["list"]), "unknown");
    for status in ["accepted", "rejected"] {
        let words = format!("statuses:\n  {status}: [Blessed]\n");
        sandbox.write(sandbox.home.join(".config/gavel/data/vocabulary.yaml"), words);
        assert_has(&sandbox.ok(&["list"]), status);
    }
}
