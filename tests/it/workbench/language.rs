//! The workbench's frame in Japanese, and changing its language.

use nix::sys::signal::Signal;

use super::CANCEL;
use crate::sandbox::{Sandbox, assert_has, eventually};
use crate::terminal::{ENTER, Terminal};

#[test]
fn the_tabs_the_corner_and_the_hints_fit_eighty_columns() {
    let sandbox = Sandbox::with_records();
    let mut terminal = Terminal::with(&sandbox, &[], &[("LANG", "ja_JP.UTF-8")], (80, 24));
    for text in ["1 デスク", "[5 記録]", "6 Hive", "モデルなし", "a 承認", "? ヘルプ"] {
        terminal.sees(text);
    }
    terminal.press("?").sees("キーと用語").press("G").sees("ストア").sees("git の管理外");
}

#[test]
fn a_kana_in_place_of_a_key_says_that_the_input_method_is_on() {
    let sandbox = Sandbox::with_records();
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("Jobs pile up").press("あ").sees("the input method is on");
    terminal.press("１").sees("[1 ").loses("the input method is on");
}

#[test]
fn the_palette_finds_an_action_in_either_language() {
    let sandbox = Sandbox::with_records();
    for (language, label) in [("en", "▌Accept the record"), ("ja", "▌記録を承認")] {
        sandbox.configure(&format!("ui_language: {language}\n"));
        for typed in ["accept", "承認"] {
            Terminal::open(&sandbox, &[]).sees("Jobs pile up").press(":").press(typed).sees(label);
        }
    }
}

#[test]
fn after_a_switch_every_pane_is_as_it_would_be_after_a_new_start() {
    let sandbox = Sandbox::without_git();
    sandbox.ok(&["demo", "--keep", "."]);
    let panes = [("1", "[1 "), ("2", "[2 "), ("3", "[3 "), ("4", "[4 "), ("6", "[6 "), ("5", "[5 ")];
    let mut switched = Terminal::open(&sandbox, &[]);
    for (key, tab) in panes {
        switched.press(key).sees(tab);
    }
    switched.press("\x14").sees("Language: 日本語").press("k").press(ENTER).sees("▌言語: 日本語");
    switched.press(CANCEL).loses("言語: 日本語");
    assert_has(&sandbox.read(sandbox.home.join(".config/gavel/config.yaml")), "ui_language: ja");

    let mut fresh = Terminal::open(&sandbox, &[]);
    for (key, tab) in panes {
        switched.press(key).sees(tab);
        fresh.press(key).sees(tab);
        let is_same =
            eventually(|| switched.screen().split_whitespace().eq(fresh.screen().split_whitespace()));
        assert!(is_same, "{}\n{}", switched.screen(), fresh.screen());
    }
}

#[test]
fn unsent_text_comes_back_in_another_language_and_from_the_last_release() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("Welcome").press(ENTER).sees("A folder for the records").press("-mine").sees("adr-mine");
    terminal.press(CANCEL).sees("What you typed is kept").signal(Signal::SIGKILL);
    terminal.exit_code();

    sandbox.configure("ui_language: ja\n");
    let reopen = |typed: &str| {
        let mut terminal = Terminal::open(&sandbox, &[]);
        terminal.sees("未送信の入力があります").press(ENTER).sees(typed);
        terminal.signal(Signal::SIGKILL);
        terminal.exit_code();
    };
    reopen("adr-mine");

    let workspaces = sandbox.home.join(".local/state/gavel/workspaces");
    let state = workspaces.read_dir().unwrap().next().unwrap().unwrap().path();
    sandbox.write(state.join("unsent.json"), r#"{"A folder for the records": ["docs/older"]}"#);
    reopen("docs/older");
}
