//! What the manual tells a newcomer to type.

use std::os::unix::fs::symlink;
use std::process::Stdio;

use unicode_width::UnicodeWidthStr;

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
fn a_full_width_value_is_read_and_a_full_width_name_or_space_is_explained() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["node", "add", "キューはRedisかPostgresか"]);
    let draft = ["draft", "n1", "--option", "２", "--mode=ｌｉｇｈｔ", "--because", "２台で足りる"];
    assert_has(&sandbox.read(sandbox.ok(&draft).trim()), "２台で足りるため、Postgresを採用する。");

    let usage = |args: &[&str]| printed(&exits(&mut sandbox.gavel(args), 2));
    let mistyped: [&[&str]; 3] =
        [&["accept", "1\u{3000}--basis", "合意"], &["accept", "1", "ーーbasis", "合意"], &["ｌｉｓｔ"]];
    for args in mistyped {
        assert_has(&usage(args), "half-width");
    }
    assert!(!usage(&["accept", "1", "合意"]).contains("half-width"));
    assert_has(&usage(&["runs", "--limit", "二"]), "二");
}

#[test]
fn the_first_help_fits_one_screen_and_says_where_the_rest_are() {
    let sandbox = Sandbox::without_git();
    for locale in ["C.UTF-8", "ja_JP.UTF-8"] {
        let help = |word| printed(&exits(sandbox.gavel(&[word]).env("LANG", locale), 0));
        let first = help("--help");
        assert!(first.lines().count() < 24 && first.lines().all(|line| line.width() <= 80), "{first}");
        assert!(first.contains("gavel help") && !first.contains("countersign"), "{first}");
        assert_has(&help("help"), "countersign");
        assert_has(&help("help"), "--adr-dir");
    }
}

/// What bash would offer at the end of `line`. `key` is its `COMP_TYPE`: 9 for a Tab, 63 for a second one.
fn offered_by_bash(sandbox: &Sandbox, line: &str, key: u8) -> Vec<String> {
    let script = r#"
        gavel() { "$BINARY" "$@"; }
        source <(gavel completions bash)
        COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _clap_complete_gavel gavel "${@: -1}"
        printf '%s\n' "${COMPREPLY[@]}""#;
    let arguments: Vec<&str> = ["-c", script, "bash"].into_iter().chain(line.split(' ')).collect();
    let mut bash = sandbox.command("bash", &arguments);
    let output = exits(bash.env("BINARY", GAVEL).env("COMP_TYPE", key.to_string()), 0);
    printed(&output).lines().map(String::from).collect()
}

#[test]
fn completion_offers_commands_and_the_records_and_nodes_by_number_and_title() {
    let sandbox = Sandbox::new();
    sandbox.write("docs/adr/0011-queue.md", "# Keep jobs in Postgres\n\nStatus: Accepted\n");
    sandbox.write("docs/adr/0012-search.md", "# Search with Postgres \x1b[2J\n\nStatus: Proposed\n");
    sandbox.write("other/0003-a $(b).md", "# First twin\n\nStatus: Proposed\n");
    sandbox.write("other/0003-c.md", "# Second twin\n\nStatus: Proposed\n");
    sandbox.ok(&["node", "add", "Which cache?"]);
    let tab = |line| offered_by_bash(&sandbox, line, 9);

    assert_eq!(tab("gavel counter"), ["countersign"]);
    assert_eq!(tab("gavel show "), ["11", "12"]);
    assert_eq!(tab("gavel show --hist"), ["--history"]);
    assert_eq!(tab("gavel accept 1"), ["12"]);
    assert_eq!(tab("gavel show jobs"), ["11"]);
    assert_eq!(tab("gavel show postgres"), ["11", "12", " "]);
    assert_eq!(tab("gavel new x --supersedes search"), ["12"]);
    assert_eq!(tab("gavel node show cache"), ["n1"]);
    assert_eq!(tab("gavel --adr-dir other show first"), [r"other/0003-a\ \$\(b\).md"]);

    let listed = offered_by_bash(&sandbox, "gavel show 1", 63);
    assert_eq!(listed[0], "11  Keep jobs in Postgres");
    assert!(listed[1].starts_with("12  Search with Postgres") && !listed[1].contains('\x1b'));

    let mut fish = sandbox.gavel(&["--", "gavel", "advise", "n"]);
    assert_eq!(printed(&exits(fish.env("GAVEL_COMPLETE", "fish"), 0)), "n1\tWhich cache?\n");
}

#[test]
fn the_man_page_knows_every_command_and_a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::without_git();
    let page = sandbox.ok(&["man"]);
    assert!(["countersign", "speak", "kpi"].iter().all(|name| page.contains(name)) && !page.contains('\x1b'));
    for args in [&["completions", "zsh"][..], &["man"]] {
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
    assert_has(&sandbox.ok(&["help"]), "用語:");
    assert_has(&sandbox.ok(&["man"]), "記録を却下します");
    let mut fish = sandbox.gavel(&["--", "gavel", "rej"]);
    assert_has(&printed(&exits(fish.env("GAVEL_COMPLETE", "fish"), 0)), "記録を却下します");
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
