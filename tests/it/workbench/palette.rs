//! The palette reaches the actions of every pane.

use super::{CANCEL, started};
use crate::sandbox::Sandbox;
use crate::terminal::ENTER;

#[test]
fn an_action_of_another_pane_runs_on_what_the_person_chooses() {
    let sandbox = Sandbox::with_records();
    ["First", "Second"].iter().for_each(|title| _ = sandbox.ok(&["node", "add", title]));
    let mut terminal = started(&sandbox);
    terminal.press("1:ver").sees("▌Verify every seal").press(ENTER).sees("╭ Verif").press(CANCEL);
    terminal.press(":accept\r").sees("▌0002 Use a queue").press(ENTER).sees("Basis").press(CANCEL);
    terminal.press(":remove\r").sees("▌n1 First").press("second\r").sees("Removed");
    assert_eq!(sandbox.json(&["node", "list"])[0]["title"], "First");
    terminal.press(":resume\r").sees("Runs, r: Resume the run");
}

#[test]
fn strewn_letters_find_an_action_only_where_no_action_has_the_words() {
    let sandbox = Sandbox::with_records();
    let mut terminal = started(&sandbox);
    terminal.press(":new adr").sees("▌Write a new record by hand").press(CANCEL).loses("Go to or run");
    terminal.press(":health").sees("› health").sees("▌Show the accepted records that need another look");
    terminal.loses("Review what is allowed here").press(CANCEL).loses("Go to or run");
    terminal.press(":countrsgn").sees("▌Sign the sealed records");
}
