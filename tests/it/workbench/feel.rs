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
        ("o", "▌Option A"),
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
    terminal.press("\x15notes/why\r").sees("Created notes/why").sees("New record").press("The first\r");
    terminal.sees("Editing notes/why/0001");
    assert_has(&sandbox.ok(&["new", "The second"]), "notes/why/0002");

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
    (0..8).for_each(|_| _ = terminal.mouse(65, "Line"));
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
    sandbox.configure_unsandboxed("");
    sandbox.ok(&["trust", "--yes"]);
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal
        .sees("proposals waiting")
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

#[test]
fn the_look_is_chosen_by_command_and_the_doctor_reads_it() {
    let sandbox = Sandbox::with_records();
    assert_has(&sandbox.fails(&["look", "--theme", "pink"]), "Choose among: default, dark");
    let look = sandbox.json(&["look", "--keymap", "emacs", "--mouse", "off"]);
    assert_eq!((&look["keymap"]["chosen"], &look["mouse"]), (&"emacs".into(), &false.into()));
    assert!(!started(&sandbox).press("?").sees("ctrl-g close").has_mouse());

    let folder = sandbox.home.join(".config/gavel");
    sandbox.write(folder.join("themes/mine.yaml"), "alarm: \"#ff0000\"\nselected: bold #ffaf00\n");
    sandbox.write(folder.join("keymaps/mine.yaml"), "global:\n  Ctrl+G: help\nrecord:\n  f2: acept\n");
    sandbox.ok(&["look", "--theme", "mine", "--keymap", "mine"]);
    let report = sandbox.ok(&["doctor"]);
    assert_has(&report, "mine.yaml:2: #ffaf00 would be read as a comment.");
    assert_has(&report, "mine.yaml:4: record.f2: \"acept\" is neither none nor");
}

#[test]
fn the_top_line_says_no_model_only_while_no_role_has_a_model() {
    let sandbox = Sandbox::with_records();
    let model = "models:\n  coder: {kind: command, run: [false]}\n";
    sandbox.configure(model);
    started(&sandbox).sees("project: project · main · no model");
    sandbox.configure(&format!("{model}roles: {{worker: coder}}\n"));
    started(&sandbox).sees("project: project · main · model: coder");
}

#[test]
fn the_reader_finds_words_far_down_a_record() {
    let sandbox = Sandbox::with_records();
    let long: String =
        (1..90).map(|line| format!("\nLine {line}{}.\n", if line % 40 == 0 { " 鍵" } else { "" })).collect();
    sandbox.edit(OPEN, "There is a cost to run.", &long);
    let mut terminal = started(&sandbox);
    terminal.press(ENTER).sees("/ find").press("/鍵").sees("1 of 2").sees("Line 40 鍵");
    terminal.press("\x0e").sees("2 of 2").sees("Line 80 鍵").press("x").sees("no match");
}

#[test]
fn a_view_is_chosen_by_a_click() {
    let sandbox = Sandbox::with_records();
    started(&sandbox).mouse(0, "Accepted 1").sees("[Accepted 1]").loses("0002 Use a queue");
}

#[test]
fn a_trial_asks_for_the_test_command_that_the_project_lacks() {
    let sandbox = Sandbox::with_records();
    sandbox.write(".gavel/config.yaml", "# Ours.\nchecks:\n  lint: \"true\"\n");
    sandbox.write("package.json", "{}");
    sandbox.configure_unsandboxed("");
    let mut terminal = started(&sandbox);
    terminal.press("i").sees("How are the tests run?").sees("npm test").press("\x15sh t.sh\r");
    terminal.sees("checks.test").press("j\r").sees("Try it in code").sees("Use a queue");
    assert_eq!(sandbox.read(".gavel/config.yaml"), "# Ours.\nchecks:\n  lint: \"true\"\n  test: sh t.sh\n");
}

#[test]
fn a_store_is_shared_and_joined_by_key() {
    let first = Sandbox::with_records();
    let (second, folder) = (first.fresh_clone(&[]), first.home.join("team"));
    let terminals = [&first, &second].map(|sandbox| {
        let mut terminal = started(sandbox);
        terminal
            .press("~\r\r")
            .sees("A group or a folder is needed.")
            .press("\t")
            .paste(folder.to_str().unwrap());
        terminal.press(ENTER).sees("This clone uses the store in").press("1").sees("The Desk holds");
        terminal
    });
    first.ok(&["node", "add", "Seen from both"]);
    terminals.into_iter().for_each(|mut terminal| _ = terminal.sees("Seen from both"));
}

#[test]
fn a_first_record_is_uncommitted_and_its_dialog_says_that_git_has_no_identity() {
    let sandbox = Sandbox::new();
    sandbox.write(sandbox.home.join(".gitconfig"), "[user]\nuseConfigOnly = true\n");
    sandbox.write(OPEN, nygard(2, "Use a queue", "Proposed"));
    Terminal::open(&sandbox, &[])
        .sees("Proposed, uncommitted")
        .press("a")
        .sees("git does not know who you are");
}
