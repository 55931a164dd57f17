use crate::records::nygard;
use crate::sandbox::{Sandbox, assert_has};

fn new(sandbox: &Sandbox, title: &str) -> (String, String) {
    let path = sandbox.ok(&["new", "--", title]).trim().to_owned();
    (path.clone(), sandbox.read(path))
}

#[test]
fn an_empty_folder_gets_madr_4() {
    let (path, text) = new(&Sandbox::without_git(), "Use Postgres");
    assert_eq!(path, "docs/adr/0001-use-postgres.md");
    assert!(text.starts_with("---\nstatus: proposed\ndate: 20"), "{text}");
    assert_has(&text, "# Use Postgres\n\n## Context and Problem Statement");
}

#[test]
fn a_folder_that_starts_in_japanese_gets_japanese_headings_and_keeps_them() {
    let sandbox = Sandbox::new();
    let notes = "応答が遅い。Redisを採用する。Memcachedも検討したが、永続化できないので見送った。運用するサーバーが増える。";
    let text = sandbox.read(sandbox.ok(&["new", "Redisを使う", "--notes", notes]).trim());
    assert_has(&text, "# Redisを使う\n\n## 背景\n\n応答が遅い。\n");
    let (decision, consequences) = text.split_once("### 影響").unwrap();
    assert_has(decision, "永続化できないので見送った。");
    assert_has(consequences, "運用するサーバーが増える。");
    assert_has(&new(&sandbox, "ログを集約する").1, "## 判断基準\n");

    let madr = Sandbox::new();
    let text = madr.read(madr.ok(&["new", "Redisを使う", "--template", "madr"]).trim());
    assert_has(&text, "## Decision Outcome");
    assert_has(&new(&madr, "ログを集約する").1, "## Decision Outcome");
}

#[test]
fn it_follows_the_folders_naming_language_and_layout() {
    let sandbox = Sandbox::new();
    sandbox.write("docs/adr/ADR-009_古い_記録.md", "# ADR-009: 古い記録\r\n\r\n| 項目 | 内容 |\r\n|---|---|\r\n| ステータス | 承認済み |\r\n\r\n## 背景\r\n\r\n本文。\r\n\r\n## 決定\r\n\r\n本文。\r\n\r\n## 結果\r\n");
    let (path, text) = new(&sandbox, "認証 を/外部に任せる？");
    assert_eq!(path, "docs/adr/ADR-010_認証_を_外部に任せる.md");
    assert_eq!(
        text.replace("\r\n", "~"),
        "# ADR-010: 認証 を/外部に任せる？~~| 項目 | 内容 |~|---|---|~| ステータス | 提案中 |~~## 背景~~## 決定~~## 結果~"
    );
}

#[test]
fn it_follows_the_folders_own_template() {
    let sandbox = Sandbox::with_records();
    sandbox.write(
        "docs/adr/templates/template.md",
        "# NUMBER. TITLE\n\nDate: DATE\n\n## Status\n\nSTATUS\n\n## Decision\n\nSay it plainly.\n",
    );
    let (_, text) = new(&sandbox, "Use logs");
    assert!(
        text.starts_with("# 3. Use logs\n\nDate: 20")
            && text.ends_with("## Status\n\nProposed\n\n## Decision\n\nSay it plainly.\n"),
        "{text}"
    );
}

#[test]
fn it_skips_numbers_taken_on_other_branches() {
    let origin = Sandbox::with_records();
    origin.git(&["switch", "--quiet", "--create", "side"]);
    origin.write("docs/adr/0007-elsewhere.md", nygard(7, "Elsewhere", "Proposed"));
    origin.commit_all("Propose");
    origin.git(&["switch", "--quiet", "main"]);
    for sandbox in [&origin.fresh_clone(&[]), &origin] {
        assert_eq!(new(sandbox, "Next").0, "docs/adr/0008-next.md");
    }
}

#[test]
fn any_title_is_safe() {
    let sandbox = Sandbox::with_records();
    for title in [
        "../../escape",
        "-rf $(touch x) `y`",
        "Template",
        "???",
        &"長".repeat(300),
        "two\nlines: \"quoted\" <!-- hidden",
    ] {
        let (path, _) = new(&sandbox, title);
        assert_eq!(path.matches('/').count(), 2, "{path}");
        assert_eq!(sandbox.json(&["show", &path])["title"], title.replace('\n', " "));
    }
    assert_has(&sandbox.fails(&["new", " "]), "needs a title");
}

#[test]
fn several_at_once_get_different_numbers() {
    let sandbox = Sandbox::with_records();
    let children: Vec<_> = (0..4)
        .map(|_| sandbox.gavel(&["new", "Same"]).stdout(std::process::Stdio::null()).spawn().unwrap())
        .collect();
    children.into_iter().for_each(|mut child| assert!(child.wait().unwrap().success()));
    assert_eq!(sandbox.numbers(&["list"]), [1, 2, 3, 4, 5, 6]);
}
