//! Import and export.

use serde_json::{Value, json};

use super::{desk_with, each, titles};
use crate::sandbox::{Sandbox, assert_has};

#[test]
fn an_export_loses_nothing() {
    let sandbox = Sandbox::new();
    for command in [
        &["add", "gone"][..],
        &[
            "add",
            "認証 \"方式\"",
            "--context",
            " two\r\nlines \u{1b}[2J\n",
            "--due",
            "2027-03-31",
            "--group",
            "a, b",
        ],
        &["add", "child", "--parent", "n2", "--status", "DORMANT"],
        &["add", "first"],
        &["reorder", "n4", "-5"],
        &["relate", "n3", "depends_on", "n4"],
        &["remove", "n1"],
    ] {
        sandbox.ok(&[&["node"], command].concat());
    }
    let export = sandbox.json(&["node", "export"]);
    assert_eq!(each(&export, "id"), ["n4", "n2", "n3"]);
    assert_eq!(each(&export[2]["history"], "action"), ["add n3", "edit n3"]);
    assert_eq!(desk_with(export.clone()).json(&["node", "export"]), export);

    // On a desk that has used those ids, the links follow the new ones.
    sandbox.write("again.json", export.to_string());
    let again = sandbox.json(&["node", "import", "again.json"]);
    assert_eq!([&again[2]["id"], &again[2]["parent"], &again[2]["relations"][0]["to"]], ["n7", "n6", "n5"]);
}

#[test]
fn an_outline_is_read_however_it_was_saved_and_undone_at_once() {
    let sandbox = Sandbox::new();
    let outline =
        "# 移行計画\r\n\r\n・設計する\r\n\u{3000}・[x] 調査する\r\n\u{3000}\u{3000}先週済ませた。\r\n";
    sandbox.write("plan.md", encoding_rs::SHIFT_JIS.encode(outline).0);
    let nodes = sandbox.json(&["node", "import", "plan.md"]);
    assert_eq!(each(&nodes, "parent"), ["null", "n1", "n2"]);
    assert_eq!(
        [&nodes[2]["title"], &nodes[2]["status"], &nodes[2]["context"]],
        ["調査する", "DONE", "先週済ませた。"]
    );
    sandbox.ok(&["node", "undo"]);
    assert_eq!(titles(&sandbox), [""; 0]);
}

#[test]
fn pasted_json_is_not_taken_for_an_outline() {
    let sandbox = Sandbox::new();
    for pasted in
        ["```json\n[{\"title\": \"a\"}]\n```\n", "// from the wiki\n{\"title\": \"b\"}", "```\n[ ] c\n```"]
    {
        sandbox.write("pasted", pasted);
        sandbox.ok(&["node", "import", "pasted"]);
    }
    assert_eq!(titles(&sandbox), ["a", "b", "c"]);
}

#[test]
fn a_faulty_file_adds_nothing_and_names_the_fault() {
    let sandbox = Sandbox::new();
    for (source, fault) in [
        (r#"[{"title": "a"}, {"title": "b""#, "line 1"),
        (r#"[{"title": "a"}, {"title": "b", "status": "soon"}]"#, "\"soon\" is not a status"),
        (r#"[{"title": "a"}, {"title": "b", "due": "01/02/2027"}]"#, "node 2"),
        (r#"[{"title": "a", "parent": "n7"}]"#, "n7 is neither"),
        (r#"[{"id": "n1", "title": "a"}, {"id": "n1", "title": "b"}]"#, "two nodes"),
        (
            r#"[{"id": "n1", "title": "a", "parent": "n2"}, {"id": "n2", "title": "b", "parent": "n1"}]"#,
            "inside itself",
        ),
        ("\n\n", "nothing to import"),
    ] {
        sandbox.write("source", source);
        assert_has(&sandbox.fails(&["node", "import", "source"]), fault);
    }
    assert_eq!(titles(&sandbox), [""; 0]);
}

#[test]
fn a_very_deep_tree_overflows_nothing() {
    let link = |n: usize| json!({"id": format!("n{n}"), "title": "x", "parent": (n > 1).then(|| format!("n{}", n - 1))});
    let sandbox = desk_with((1..=5000).map(link).collect::<Value>());
    assert_has(&sandbox.fails(&["node", "set", "n1", "--parent", "n5000"]), "inside itself");
    assert_eq!(sandbox.ok(&["node", "list"]).lines().count(), 5000);
}

#[test]
fn an_endless_source_is_refused_at_the_limit() {
    assert_has(&Sandbox::new().fails(&["node", "import", "/dev/zero"]), "64 MiB");
}
