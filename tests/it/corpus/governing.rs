//! `gavel for`.

use crate::records::nygard;
use crate::sandbox::{Sandbox, assert_has, exits, printed};
use crate::terminal::Terminal;

pub fn governed() -> Sandbox {
    let sandbox = Sandbox::new();
    let with = |number, status, front: &str, more: &str| {
        let text = format!("{front}{}\n{more}\n", nygard(number, &format!("Choice {number}"), status));
        sandbox.write(format!("docs/adr/000{number}-choice.md"), text);
    };
    with(
        1,
        "Superseded by [2](0002-choice.md)",
        "---\ngoverns: [\"src/queue/**\", '*.{sql,ddl}']\n---\n",
        "",
    );
    with(2, "Superseded by [3](0003-choice.md)", "", "");
    with(3, "Accepted", "", "");
    with(
        4,
        "Accepted",
        "",
        "設定はsrc/config.rsに置く。See `src/db/pool.rs:12`, [this](../../web/app.ts) and https://example.com/lib/x.rs.",
    );
    with(5, "Proposed", "---\ngoverns:\n  - src/**\n---\n", "");
    with(6, "Accepted", "", "## Governs\n\n* `src/db/`\n* Dockerfile");
    with(7, "Deprecated", "", "It was in src/config.rs.");
    sandbox
}

#[test]
fn globs_and_mentions_lead_to_the_records_in_force() {
    let sandbox = governed();
    for (path, numbers) in [
        ("src/queue/jobs/new.rs", &[3][..]),
        ("db/2026/add.sql", &[3]),
        ("src/db/pool.rs", &[6, 4]),
        ("./src/config.rs", &[4]),
        ("web/app.ts", &[4]),
        ("deploy/Dockerfile", &[6]),
        ("src", &[3, 6, 4]),
        ("lib/x.rs", &[]),
    ] {
        assert_eq!(sandbox.numbers(&["for", path]), numbers, "{path}");
    }
    assert_eq!(sandbox.numbers(&["-C", "docs/adr", "for", "../../src/config.rs"]), [4]);
    assert_eq!(sandbox.numbers(&["for", &sandbox.root.join("src/config.rs").to_string_lossy()]), [4]);
    assert_has(&sandbox.ok(&["for", "src/queue"]), "governs src/queue/**, in place of 0001");
    std::os::unix::fs::symlink("/nowhere", sandbox.root.join("docs/adr/0008-choice.md")).unwrap();
    assert_has(&printed(&exits(&mut sandbox.gavel(&["for", "src"]), 0)), "0008-choice.md was left out");
    assert_has(&sandbox.fails(&["for", "../elsewhere"]), "outside the workspace");
}

#[test]
fn a_glob_can_make_an_exception_or_hold_only_at_the_root() {
    let sandbox = Sandbox::new();
    for (number, globs) in [(1, "[src/**, '!src/generated/', /Makefile]"), (2, ".")] {
        let text = format!("---\ngoverns: {globs}\n---\n{}", nygard(number, "Choice", "Accepted"));
        sandbox.write(format!("docs/adr/000{number}-choice.md"), text);
    }
    for (path, numbers) in [
        ("src", &[1, 2][..]),
        ("src/main.rs", &[1, 2]),
        ("src/generated/api.rs", &[2]),
        ("Makefile", &[1, 2]),
        ("vendor/Makefile", &[2]),
    ] {
        assert_eq!(sandbox.numbers(&["for", path]), numbers, "{path}");
    }
}

#[test]
fn globs_are_read_however_they_are_listed() {
    let sandbox = Sandbox::new();
    let spellings = [
        "Governs:\n- src/queue/**\n- *.sql",
        "**Governs:**\n\n* `src/queue/`\n* `*.sql`",
        "Governs: src/queue/ and *.sql.",
        "Governs: \"src/queue/**, *.sql\"",
        "Governs: [the queue](../../src/queue), “*.sql”",
        "| Governs | src/queue/**<br>*.sql |",
        "対象パス：src/queue/、「*.sql」（web は除く）",
        "## Governs\n\n```\n# not web\nsrc/queue/**\n*.sql\n```",
        "## Governs\n\n- src/queue/ (but not web)\n- *.sql: all but those in web",
    ];
    for (spelling, number) in spellings.iter().zip(1..) {
        let text = format!("# Choice\n\nStatus: Accepted\n\n{spelling}\n\n## Decision\n\nWe will.\n");
        sandbox.write(format!("docs/adr/000{number}-choice.md"), text);
    }
    for (path, count) in [("src/queue/a.rs", spellings.len()), ("db/a.sql", spellings.len()), ("web/a.ts", 0)]
    {
        let found = sandbox.json(&["for", path]);
        let governing = found.as_array().unwrap().iter().filter(|record| record["claim"] == "governs");
        assert_eq!(governing.count(), count, "{path}: {:?}", sandbox.numbers(&["for", path]));
    }
}

#[test]
fn a_search_can_ask_the_same() {
    let sandbox = governed();
    assert_eq!(sandbox.numbers(&["search", "for:src/db/pool.rs -for:Dockerfile"]), [4]);
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("Choice 6").press(".web/app.ts").loses("Choice 6").sees("Choice 4");
}
