//! Questions that are read aloud, by a stand-in for a speech program.

use std::fs;

use super::project;
use crate::sandbox::{Sandbox, eventually};
use crate::terminal::{ENTER, Terminal};

const FIRST: &str = "What goes wrong today, and for whom?\n";
const SECOND: &str = "What must any solution keep to, such as a budget, a date or a system that stays?\n";

/// It notes its words and its folder, and then goes on reading until it is stopped.
fn with_speaker() -> Sandbox {
    let sandbox = project();
    sandbox.script(sandbox.home.join("bin/speaker"), "pwd > ~/folder; cat >> ~/spoken; sleep 600");
    sandbox.configure("voice: {speak: [speaker]}\n");
    sandbox
}

fn has_spoken(sandbox: &Sandbox, words: &str) -> bool {
    eventually(|| fs::read_to_string(sandbox.home.join("spoken")).is_ok_and(|spoken| spoken == words))
}

/// The folder goes when the program does.
fn falls_silent(sandbox: &Sandbox) -> bool {
    let folder = sandbox.read(sandbox.home.join("folder"));
    eventually(|| fs::metadata(folder.trim()).is_err())
}

#[test]
fn at_a_terminal_each_question_is_read_and_for_a_script_none() {
    let sandbox = with_speaker();
    sandbox.ok(&["interview", "n1"]);
    let mut terminal = Terminal::open(&sandbox, &["interview", "n1"]);
    assert!(has_spoken(&sandbox, FIRST));
    terminal.press(ENTER);
    assert!(has_spoken(&sandbox, &format!("{FIRST}{SECOND}")));
    terminal.press("\x04").sees("Stopped");
    assert!(falls_silent(&sandbox));
}

#[test]
fn in_the_workbench_each_question_is_read_until_its_dialog_closes() {
    let sandbox = with_speaker();
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("Use a queue").press("1").sees("= interview").press("=").sees("What goes wrong today");
    assert!(has_spoken(&sandbox, FIRST));
    terminal.press("They get lost.\r").sees("What must any solution");
    assert!(has_spoken(&sandbox, &format!("{FIRST}{SECOND}")));
    terminal.press("\x03");
    assert!(falls_silent(&sandbox));
}

#[test]
fn a_missing_speaker_is_reported_and_the_interview_goes_on() {
    let sandbox = project();
    sandbox.configure("voice: {speak: [no-such-speaker]}\n");
    let mut terminal = Terminal::open(&sandbox, &["interview", "n1"]);
    terminal.sees("no-such-speaker").press("They get lost.\r").sees("saved in n1");
}
