use nix::sys::signal::Signal;

use super::{BACK, CANCEL, started};
use crate::records::{OPEN, nygard};
use crate::sandbox::{Sandbox, assert_has, eventually};
use crate::terminal::{ENTER, Terminal};

#[track_caller]
fn assert_restored(terminal: &mut Terminal, code: u32) {
    assert_eq!(terminal.exit_code(), code);
    assert!(eventually(|| !terminal.is_full_screen()) && !terminal.is_raw() && !terminal.has_mouse());
}

#[test]
fn the_terminal_is_restored_after_quit_sigterm_and_a_panic() {
    let sandbox = Sandbox::with_records();
    let mut terminal = started(&sandbox);
    assert!(terminal.is_full_screen() && terminal.is_raw());
    assert_restored(terminal.press("q"), 0);
    assert_has(&sandbox.read(sandbox.home.join(".local/state/gavel/gavel.log")), "the workbench opens");

    let mut terminal = started(&sandbox);
    terminal.press("nHalf a thought").sees("Half a thought").signal(Signal::SIGTERM);
    assert_restored(&mut terminal, 143);
    started(&sandbox).press("n").sees("Half a thought");
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "only a debug build panics on request")]
fn a_panic_restores_the_terminal() {
    let sandbox = Sandbox::with_records();
    let mut terminal = Terminal::with(&sandbox, &[], &[("GAVEL_PANIC", "1")], (120, 36));
    assert_restored(terminal.sees("a test asked for a panic"), 101);
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_it_is_continued() {
    let sandbox = Sandbox::with_records();
    let mut terminal = started(&sandbox);
    terminal.press("\x1a");
    assert!(eventually(|| !terminal.is_full_screen() && !terminal.is_raw()));
    assert!(eventually(|| {
        terminal.signal(Signal::SIGCONT);
        terminal.is_full_screen()
    }));
    assert_restored(terminal.sees("Use cron").press("q"), 0);
}

#[test]
fn an_outside_editor_gets_the_terminal_and_its_keys() {
    let sandbox = Sandbox::with_records();
    let editor =
        sandbox.script(sandbox.home.join("editor"), "echo Add a line:; read line; echo \"$line\" >> \"$2\"");
    let mut terminal =
        Terminal::with(&sandbox, &[], &[("EDITOR", &format!("{} --wait", editor.display()))], (120, 44));
    terminal.sees("Jobs pile up").press("E").sees("Add a line:");
    assert!(!terminal.is_full_screen() && !terminal.is_raw());
    terminal.press("Typed outside.\r").sees("cost to run. Typed outside.");
    assert_restored(terminal.press("q"), 0);
}

#[test]
fn no_size_panics() {
    let sandbox = Sandbox::without_git();
    sandbox.ok(&["demo", "--keep", "."]);
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("Stuck 1").press("1jo").sees("Option A");
    let tour = [
        "5", "t", "/鍵", CANCEL, "t\r", BACK, "?", "q", "4a", CANCEL, "e", CANCEL, "3", "h", "2", "=", BACK,
        "+", CANCEL, "1", "P", "R", "M", "q", ":", CANCEL, "1",
    ];
    for (columns, rows) in [(0, 0), (1, 1), (3, 40), (200, 2), (9, 7), (30, 10)] {
        terminal.resize(columns, rows);
        for keys in tour {
            // Each key must get a frame of its own, and at this size there is nothing to read in it.
            let written = terminal.raw().len();
            terminal.press(keys);
            assert!(eventually(|| terminal.raw().len() > written), "{keys:?} at {columns}x{rows}");
        }
    }
    terminal.resize(120, 36);
    assert_restored(terminal.press("5").sees("proposals waiting").press("q"), 0);
}

#[test]
fn text_from_a_file_cannot_act_on_the_terminal() {
    let sandbox = Sandbox::with_records();
    sandbox.write(OPEN, nygard(2, "Use \x1b]0;owned\x07 a \u{202e}queue \u{9b}2J", "Proposed"));
    let mut terminal = started(&sandbox);
    terminal
        .press("e")
        .sees("Editing")
        .press(CANCEL)
        .loses("Editing")
        .press(":queue")
        .sees("Go to or run")
        .press(CANCEL)
        .press("a")
        .sees("Basis");
    assert!(!terminal.raw().contains(['\x07', '\u{202e}', '\u{9b}']) && !terminal.raw().contains("\x1b]"));
}

#[test]
fn help_the_palette_and_both_sets_of_keys_work_and_pasting_runs_none() {
    let sandbox = Sandbox::with_records();
    sandbox.ok(&["node", "add", "Pick a licence"]);
    let mut terminal = started(&sandbox);
    terminal.press("l").sees("╭ 0001 Use cron").press("\x1b[D").sees("╭ 0002 Use a queue");
    terminal.paste("q").press("?").sees("Accept the record").press("q").loses("Accept the record");
    terminal.press(":pcklic").press(ENTER).sees("[1 Desk]").sees("n1 Pick a licence");
    terminal
        .press(":0001 cron")
        .press(ENTER)
        .sees("We will use cron")
        .press(":doctor")
        .press(ENTER)
        .sees("╭ Doctor");
}

#[test]
fn a_keymap_and_a_theme_of_ones_own_apply_and_a_mistake_names_its_line() {
    let sandbox = Sandbox::with_records();
    let own = |name: &str, text: &str| sandbox.write(sandbox.home.join(".config/gavel").join(name), text);
    sandbox.configure("keymap: mine\ntheme: mine\n");
    own("keymaps/mine.yaml", "record:\n  a: none\n  f2: accept\n");
    own("themes/mine.yaml", "selected: \"bold #102030\"\n");
    let mut terminal = started(&sandbox);
    assert_has(&terminal.sees("f2 accept").raw(), "38;2;16;32;48");
    terminal.press("a\x1bOQ").sees("What does this decision rest on?");

    own("keymaps/mine.yaml", "record:\n  f2: accept\n  b: bless\n");
    own("themes/mine.yaml", "good: green\n\nselected: loud\n");
    let mut terminal = Terminal::with(&sandbox, &[], &[("LANG", "C")], (120, 36));
    terminal.sees("mine.yaml:3: record.b").sees("mine.yaml:3: selected").press("q").sees("a accept");
    assert!(terminal.raw().is_ascii());
}
