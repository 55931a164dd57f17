//! First starts, looks, the mouse, and how the workbench behaves on a thin line.

use super::started;
use crate::records::{OPEN, nygard};
use crate::sandbox::{Sandbox, assert_has, eventually};
use crate::terminal::{CTRL_S, ENTER, Terminal};

const LOOK: &str = "\x14";

/// Presses each key and types each text, and gives how many keys there were besides the texts.
fn count(terminal: &mut Terminal, steps: &[(&str, &str)]) -> usize {
    steps.iter().for_each(|(input, then)| _ = terminal.press(input).sees(then));
    steps.iter().filter(|(input, _)| input.chars().count() == 1).count()
}

#[test]
fn a_waiting_record_is_accepted_within_five_keys_wherever_the_workbench_was_left() {
    let sandbox = Sandbox::with_records();
    assert_eq!(started(&sandbox).press("6q").exit_code(), 0);
    let mut terminal = Terminal::open(&sandbox, &[]);
    let steps =
        [("4", "Jobs pile up"), ("a", "Basis"), ("Load test", "Load test"), (ENTER, "Committed on main")];
    assert!(count(terminal.sees("[6 Hive]"), &steps) <= 5);
    assert_eq!(sandbox.status_of("2"), "accepted");
}

#[test]
fn a_new_node_is_an_accepted_record_within_twelve_keys() {
    let sandbox = Sandbox::with_records();
    let steps = [
        ("n", "New node"),
        ("Job queue: Postgres or Redis?", "Redis?"),
        (ENTER, "Added n1"),
        ("o", "Option B"),
        ("l", "▌Option A"),
        (ENTER, "Because"),
        ("we run it already", "already"),
        (ENTER, "Editing"),
        (CTRL_S, "Waiting 2"),
        ("a", "Basis"),
        ("Load test", "Load test"),
        (ENTER, "Committed on main"),
    ];
    assert!(count(&mut started(&sandbox), &steps) <= 12);
    assert_eq!(sandbox.status_of("3"), "accepted");
}

#[test]
fn a_first_start_offers_a_folder_or_the_demo_once() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("Welcome").press(ENTER).press("\x15../out\r").sees("outside the workspace");
    assert_eq!(terminal.press("\x15notes/why\r").sees("Created notes/why").press("q").exit_code(), 0);
    assert_has(&sandbox.ok(&["new", "The first"]), "notes/why/0001");

    let sandbox = Sandbox::new();
    assert_eq!(
        Terminal::open(&sandbox, &[]).sees("Welcome").press("j\r").sees("sample-shop").press("q").exit_code(),
        0
    );
    assert!(!Terminal::open(&sandbox, &[]).sees("There are none").screen().contains("Welcome"));
    assert_eq!(sandbox.git(&["status", "--porcelain"]), "");
}

#[test]
fn it_reopens_where_it_was_left() {
    let sandbox = Sandbox::with_records();
    ["First", "Second"].iter().for_each(|title| _ = sandbox.ok(&["node", "add", title]));
    assert_eq!(started(&sandbox).press("lt1j").sees("╭ n2 Second").press("q").exit_code(), 0);
    Terminal::open(&sandbox, &[]).sees("╭ n2 Second").press("5").sees("In status").sees("╭ 0001 Use cron");
}

#[test]
fn themes_and_keymaps_switch_live_and_none_that_ships_has_a_fault() {
    let sandbox = Sandbox::with_records();
    let mut terminal = started(&sandbox);
    terminal.press(LOOK).sees("Theme: high-contrast");
    for name in [
        "theme: dark",
        "theme: high-contrast",
        "theme: light",
        "theme: no-colour",
        "keymap: default",
        "keymap: emacs",
        "keymap: vim",
    ] {
        terminal.press("j\r");
        let config = sandbox.home.join(".config/gavel/config.yaml");
        assert!(
            eventually(|| std::fs::read_to_string(&config).is_ok_and(|text| text.contains(name))),
            "{name}"
        );
        assert!(!Terminal::open(&sandbox, &[]).sees("? help").screen().contains("Your settings"), "{name}");
    }
    terminal.press("k\r").sees("ctrl-g close");
    assert!(["48;5;234", "48;5;16", "48;5;231"].iter().all(|background| terminal.raw().contains(background)));
}

#[test]
fn a_key_with_two_meanings_is_reported() {
    let sandbox = Sandbox::with_records();
    sandbox.configure("keymap: mine\n");
    sandbox.write(
        sandbox.home.join(".config/gavel/keymaps/mine.yaml"),
        "desk:\n  j: edit\nglobal:\n  a: help\nform:\n  q: cancel\n",
    );
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal
        .sees("j is both desk.edit, which wins, and move.down")
        .sees("a is both record.accept")
        .sees("q is form.cancel");
}

#[test]
fn the_mouse_clicks_and_scrolls_until_it_is_switched_off() {
    let sandbox = Sandbox::with_records();
    let long: String = (1..60).map(|line| format!("\nLine {line}.\n")).collect();
    sandbox.write("docs/adr/0003-use-timers.md", nygard(3, "Use timers", "Accepted") + &long);
    let mut terminal = started(&sandbox);
    terminal.mouse(0, "0001 Use cron").sees("╭ 0001 Use cron").mouse(0, "0003 Use timers").sees("Line 1.");
    assert!(!terminal.screen().contains("Line 14."));
    (0..6).for_each(|_| _ = terminal.mouse(65, "Line"));
    terminal.sees("Line 14.").mouse(0, "4 Decide").sees("Waiting 1").mouse(0, "a accept").sees("Basis");
    terminal.mouse(0, "esc cancel").loses("Basis");
    assert!(terminal.has_mouse());
    terminal.press(LOOK).mouse(0, "Mouse").sees("▌Mouse").mouse(0, "Mouse");
    assert!(eventually(|| !terminal.has_mouse()));
}

#[test]
fn copying_goes_through_the_terminal() {
    let sandbox = Sandbox::with_records();
    let mut terminal = started(&sandbox);
    terminal.press("yj\r").sees(&format!("Sent {} characters", OPEN.len()));
    assert_has(&terminal.raw(), "\x1b]52;c;ZG9jcy9hZHIvMDAwMi11c2UtYS1xdWV1ZS5tZA==");
    terminal.press("?").sees("Sort the records").press("y").sees("Sent");
    assert_eq!(terminal.raw().matches("\x1b]52;").count(), 2);
}

#[test]
fn a_plain_terminal_gets_sixteen_colours_or_none() {
    let sandbox = Sandbox::with_records();
    sandbox.configure("theme: dark\n");
    let raw = |environment| Terminal::with(&sandbox, &[], environment, (80, 24)).sees("today").raw();
    let colour = regex::Regex::new(r"\x1b\[(?:\d+;)*(?:3[0-8]|4[0-8]|9[0-7]|10[0-7])[;m]").unwrap();
    let sixteen = raw(&[("TERM", "screen"), ("LANG", "C")]);
    assert!(colour.is_match(&sixteen) && !sixteen.contains("8;5;") && sixteen.is_ascii());
    assert!(!colour.is_match(&raw(&[("NO_COLOR", "1")])));
}

#[test]
fn a_trial_that_waits_for_an_answer_stops_when_the_line_drops() {
    let sandbox = Sandbox::without_git();
    sandbox.ok(&["demo", "--keep", "."]);
    sandbox.ok(&["trust", "--yes"]);
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal
        .sees("median wait")
        .press("6i")
        .sees("Try it in code")
        .press("Totals\r")
        .sees("Hive asks")
        .hang_up();
    assert_eq!(terminal.exit_code(), 129);
    assert_eq!(sandbox.json(&["runs"])[0]["state"], "cancelled");
}

#[test]
fn moving_the_cursor_writes_only_what_changed() {
    let sandbox = Sandbox::with_records();
    ["First", "Second", "Third"].iter().for_each(|title| _ = sandbox.ok(&["node", "add", title]));
    let mut terminal = started(&sandbox);
    let before = terminal.press("1").sees("╭ n1 First").sees("o options").raw().len();
    let written = terminal.press("j").sees("╭ n2 Second").raw()[before..].to_owned();
    assert!(!written.contains("Third") && !written.contains("Corpus") && written.len() < 1000, "{written:?}");
}
