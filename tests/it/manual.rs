//! What the manual tells a newcomer to type.

use std::os::unix::fs::symlink;
use std::process::Stdio;

use crate::sandbox::{GAVEL, Sandbox, assert_has, exits, printed};

/// Runs the shell blocks of a page, and gives all that they printed.
fn follow(page: &str, locale: &str) -> String {
    let sandbox = Sandbox::without_git();
    sandbox.configure_unsandboxed("");
    symlink(GAVEL, sandbox.write(sandbox.home.join("bin/empty"), "").with_file_name("gavel")).unwrap();
    let blocks = page.split("```sh\n").skip(1);
    let script: String = blocks.map(|block| block.split("```").next().unwrap()).collect();
    printed(&exits(sandbox.command("sh", &["-ec", &script]).env("LANG", locale), 0))
}

#[test]
fn the_tutorial_runs_as_written() {
    let said = follow(include_str!("../../docs/tutorial.md"), "C.UTF-8");
    for result in [
        "Accepted ADR-0021",
        "has its sealed text again",
        "Selected: total/arithmetic",
        "mentions shop/total.sh",
    ] {
        assert_has(&said, result);
    }
}

#[test]
fn the_tutorial_runs_in_japanese() {
    let said = follow(include_str!("../../README.ja.md"), "ja_JP.UTF-8");
    for result in [
        "を承認しました",
        "封印時の本文に戻しました",
        "選ばれた候補は total/arithmetic",
        "shop/total.sh に言及",
    ] {
        assert_has(&said, result);
    }
}

#[test]
fn completions_and_the_man_page_know_every_command_and_a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::without_git();
    for args in [&["completions", "bash"][..], &["completions", "zsh"], &["completions", "fish"], &["man"]] {
        let text = sandbox.ok(args);
        assert!(
            ["countersign", "speak", "kpi"].iter().all(|name| text.contains(name)) && !text.contains('\x1b'),
            "{args:?}"
        );
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(exits(sandbox.gavel(args).stdout(Stdio::from(writer)), 0).stderr, b"");
    }
    assert!(!sandbox.ok(&["--help"]).contains('\x1b'));
}

#[test]
fn help_and_bad_usage_are_in_the_chosen_language_whatever_else_the_config_holds() {
    let sandbox = Sandbox::without_git();
    let usage = |args: &[&str]| printed(&exits(&mut sandbox.gavel(args), 2));
    assert_has(&sandbox.ok(&["help", "node", "add"]), "Usage: gavel node add [OPTIONS] <TITLE>");
    assert_has(&usage(&["acept"]), "error: unrecognized subcommand 'acept'");
    assert_has(&usage(&["node"]), "Commands:");

    assert_eq!(sandbox.json(&["look", "--language", "ja"])["language"]["chosen"], "ja");
    let help = sandbox.ok(&["draft", "--help"]);
    for words in ["使い方: gavel draft", "引数:", "[既定値: standard]", "ヘルプを表示します", "例:"]
    {
        assert_has(&help, words);
    }
    assert_has(&sandbox.ok(&["--help"]), "用語:");
    assert_has(&sandbox.ok(&["man"]), "記録を却下します");
    assert_has(&sandbox.ok(&["completions", "fish"]), "記録を却下します");
    assert_has(&usage(&["accept", "1"]), "エラー: 次の必須の引数が指定されていません:\n  --basis <TEXT>");
    assert_has(&usage(&["look", "--mouse", "x"]), "[指定できる値: on, off]");
    assert_has(&usage(&["runs", "--limit", "x"]), "整数を指定してください");
    assert_has(&usage(&["list", "--veiw"]), "「--view」の誤りではありませんか？");

    sandbox.configure("ui_language: ja\nmodels: [\n");
    assert!(sandbox.fails(&["list"]).starts_with("エラー: "));
    sandbox.configure("ui_language: auto\n");
    assert_has(&sandbox.ok(&["look"]), "Language");
    assert_has(&printed(&exits(sandbox.gavel(&["look"]).env("LANG", "ja_JP.UTF-8"), 0)), "言語");
}
