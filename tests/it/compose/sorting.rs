//! Where the sentences of notes go, and how the person corrects that.

use super::assemble::written;
use super::project;
use crate::sandbox::assert_has;
use crate::terminal::{CTRL_S, ENTER, TAB, Terminal};

const PATH: &str = "docs/adr/0003-bound-the-queue.md";
/// The second sentence has the usual words of a decision, and is none.
const NOTES: &str = "Jobs pile up. We will see more in March. Ten thousand it is. The downside is late mail.";
const CORRECTED: &str = "## Context\n\nJobs pile up. We will see more in March.\n\n\
                         ## Decision\n\nTen thousand it is.\n\n## Consequences\n\n* The downside is late mail.\n";
const NEW: [&str; 6] = ["new", "Bound the queue", "--notes", NOTES, "--mode", "light"];

#[test]
fn a_sorting_is_corrected_at_the_prompt() {
    let sandbox = project();
    let mut terminal = Terminal::open(&sandbox, &NEW);
    terminal.sees("3  Ten thousand it is.").sees("(Enter takes 2;");
    terminal.press("9\r").sees("from 1 to 4").press("3\r").sees("(Enter takes 4;").press(ENTER);
    assert_eq!(terminal.exit_code(), 0);
    assert_has(&sandbox.read(PATH), CORRECTED);
}

#[test]
fn a_sorting_is_corrected_in_the_workbench() {
    let sandbox = project();
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("Job queue").press("5N").sees("New record").press("Bound the queue").press(TAB);
    terminal.paste(NOTES).press(CTRL_S).sees("Where your notes go").sees("3  Ten thousand it is.");
    terminal.press("\x159\r").sees("from 1 to 4").press("\x153\r").loses("Where your notes go");
    terminal.loses("New record");
    assert_has(&sandbox.read(PATH), CORRECTED);
}

#[test]
fn labelled_notes_and_yes_leave_nothing_to_check() {
    let labelled = "Jobs pile up.\nDecision: Ten thousand it is.\nConsequences: The downside is late mail.";
    for more in [&[labelled][..], &[NOTES, "--yes"]] {
        let sandbox = project();
        let new = [&["new", "Bound the queue", "--mode", "light", "--notes"], more].concat();
        let mut terminal = Terminal::open(&sandbox, &new);
        assert_eq!(terminal.exit_code(), 0);
        assert_has(&sandbox.read(PATH), "Ten thousand it is.");
    }
}

#[test]
fn several_alternatives_are_given_with_semicolons() {
    let sandbox = project();
    let notes = "Jobs pile up.\nDecision: Ten thousand it is.\nConsequences: The downside is late mail.";
    let mut terminal = Terminal::open(&sandbox, &["new", "Bound the queue", "--notes", notes]);
    terminal.sees("What else was considered?").press("No limit; a time limit\r");
    assert_eq!(terminal.exit_code(), 0);
    assert_has(&sandbox.read(PATH), "* No limit\n* a time limit\n");
}

#[test]
fn subheadings_and_paragraphs_stay_as_they_are_typed() {
    let notes = "Jobs pile up.\n\n### Figures\n\nA million.\n\nDecision: Ten thousand it is.\n\n### Mail\n\nIt goes last.\n\n\
                 Consequences: Mail is late. However, it arrives.\n\nReports wait.";
    assert_has(
        &written(&project(), &["new", "Bound the queue", "--notes", notes]),
        "## Context\n\nJobs pile up.\n\n### Figures\n\nA million.\n\n\
         ## Decision\n\nTen thousand it is.\n\n### Mail\n\nIt goes last.\n\n\
         ## Consequences\n\nMail is late. However, it arrives.\n\nReports wait.\n",
    );
    let notes =
        "Jobs pile up. We will cap them.\nConsequences: Mail is late. However, it arrives. Reports wait.";
    assert_has(
        &written(&project(), &["new", "Bound the queue", "--notes", notes]),
        "* Mail is late. However, it arrives.\n* Reports wait.\n",
    );
}
