//! The Hive pane, by key.

use super::evidence::with_record;
use super::*;
use crate::sandbox::assert_has;
use crate::terminal::Terminal;

#[test]
fn a_record_is_tried_confirmed_inspected_and_given_the_evidence() {
    let sandbox = with_record("Proposed");
    sandbox.ok(&["trust", "--revoke"]);
    let mut terminal = Terminal::with(&sandbox, &[], &[], (80, 24));
    terminal
        .sees("No clamping")
        .press("i")
        .sees("sh tests/run.sh")
        .press("j\r")
        .sees("Try it in code")
        .sees("correct");
    terminal.press("\x13").sees("1 waiting for your word").press("Y").sees("Confirmation 1 of 1").press("\r");
    terminal.sees("r1: Selected: correct.").sees("r1 done").sees("git merge correct");
    terminal.press("j").sees("Its tests fail: 2/4 pass.").press("v").sees("+ echo $((n * n))");
    terminal.press("v").sees("not ok 3").press("v").sees("used by report.sh");
    terminal.press("+").sees("The evidence of r1 is in 0001.");
    assert_has(&sandbox.read("docs/adr/0001-no-clamping.md"), "| correct | 1.00 |");
    terminal.press("6gk\r").sees("Draft the record for correct").press("it passes\x13").sees("0002");
}

#[test]
fn a_colony_is_suspended_and_the_trial_cancelled_by_key() {
    let sandbox = with_record("Accepted");
    super::agents::hire(&sandbox, "sleep 600", "hive: {trust_level: 3}");
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal
        .sees("No clamping")
        .press("6")
        .sees("A trial tries")
        .press("i")
        .sees("Code that agent writes")
        .press("j\r")
        .sees("Try it in code")
        .press("負の数を直す\x13");
    terminal.sees("start your agent").press("Y").sees("Confirmation 1").press("\r").sees("whole working");
    terminal
        .press("s")
        .sees("Quarantine")
        .press("\r")
        .sees("whole suspended")
        .press("C")
        .sees("r1 cancelled")
        .loses("1 run");
    terminal.press("q").exit_code();
    assert_clean(&sandbox);
}

#[test]
fn a_decision_that_the_code_does_not_obey_shows_on_the_board() {
    let sandbox = with_record("Accepted");
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal
        .sees("No clamping")
        .press("6V")
        .sees("! grep -H lt")
        .press("j\r")
        .sees("0 of 1 record confirmed");
    terminal.press("\r5").sees("not obeyed");
    sandbox.git(&["merge", "--quiet", "correct"]);
    terminal.press("6V").sees("1 of 1 record confirmed").press("\r5").sees("No clamping").loses("not obeyed");
}
