//! What the workbench opens on, and how the board and the reader use their room.

use super::{BACK, CANCEL, started};
use crate::records::{OLD, OPEN, nygard};
use crate::sandbox::Sandbox;
use crate::terminal::{ENTER, Terminal};

#[test]
fn after_a_break_it_opens_on_approvals_unsaved_text_questions_and_stale_records() {
    let sandbox = Sandbox::with_records();
    sandbox.edit(OLD, "There is a cost to run.", "Revisit if orders pass a million.");
    sandbox.commit_all("Name a condition");
    sandbox.ok(&["node", "add", "Pick a licence"]);
    let mut terminal = started(&sandbox);
    terminal.press("nHalf a thought").sees("Half a thought").press(CANCEL).sees("Unsaved  New node");
    assert_eq!(terminal.press("6").sees("4 for you").press("q").exit_code(), 0);
    let workspaces = sandbox.home.join(".local/state/gavel/workspaces");
    let state = workspaces.read_dir().unwrap().next().unwrap().unwrap().path();
    sandbox.write(state.join("place.json"), r#"{"tab": "trials", "left_at": 1000}"#);

    let mut terminal = started(&sandbox);
    terminal.sees("Needs you 4").sees("Stale    0001 Use cron").sees("▌Approval 0002 Use a queue");
    terminal.press("j").sees("▌Unsaved").sees("Half a thought");
    terminal.press("jj").sees("▌Stale").sees("orders pass a million");
    terminal.press("k").press(ENTER).sees("[1 Desk]").sees("╭ n1 Pick a licence");
}

#[test]
fn the_board_gives_each_record_one_row_and_counts_the_needs_that_it_leaves_out() {
    let sandbox = Sandbox::new();
    for number in 1..=55 {
        let status = if number > 48 { "Proposed" } else { "Accepted" };
        sandbox.write(format!("docs/adr/{number:04}-choice.md"), nygard(number, "Choice", status));
    }
    sandbox.commit_all("Add records");
    let mut terminal = Terminal::open(&sandbox, &[]);
    terminal.sees("Needs you 7").sees("Approval 2 more").sees("Accepted 48").sees("0028 Choice");
    assert_eq!(terminal.sees("Proposed, 2 more").screen().matches("0054 Choice").count(), 1);
    terminal.press("ll").sees("▌0048").press("G").sees("▌0001").sees("╭ Accepted 48");
    terminal.press("gjjjjj").press(ENTER).sees("[Waiting for me 7]");
    terminal.press("4").sees("Waiting 7").sees("0049 Choice").sees("0055 Choice");
}

#[test]
fn a_record_that_is_accepted_in_decide_stays_in_view_until_the_person_goes_on() {
    let sandbox = Sandbox::with_records();
    sandbox.write("docs/adr/0003-use-timers.md", nygard(3, "Use timers", "Proposed"));
    let mut terminal = started(&sandbox);
    terminal.press("4").sees("╭ 0002 Use a queue").press("a").sees("Basis").press("Load test").press(ENTER);
    terminal.sees("Accepted, since").sees("╭ 0002 Use a queue").sees("[4 Decide]");
    terminal.press(BACK).sees("Waiting 1").sees("╭ 0003 Use timers");
}

#[test]
fn meetings_have_a_tab_and_show_the_transcript_under_the_cursor() {
    let sandbox = Sandbox::with_records();
    for (name, words) in [("a.vtt", "Good morning"), ("b.vtt", "Good evening")] {
        sandbox.write(name, format!("WEBVTT\n\n00:00:01.000 --> 00:00:02.000\n<v Ann>{words}.\n"));
    }
    let mut terminal = started(&sandbox);
    terminal.sees("7 Meetings").press("6\t").sees("[7 Meetings]").sees("Ann: Good morning");
    terminal.press("j").sees("Ann: Good evening").resize(80, 24);
    terminal
        .loses("6 Hive")
        .sees("[7 Meetings]")
        .press("\t")
        .sees("[1 Desk]")
        .sees("6 Hive")
        .sees("no model");
}

#[test]
fn the_table_keeps_room_for_titles() {
    let sandbox = Sandbox::with_records();
    let title = "Keep the orders in one database";
    sandbox.write("docs/adr/0003-orders.md", nygard(3, title, "Accepted"));
    let mut terminal = started(&sandbox);
    terminal.press("t").sees("In status").sees(&format!("0003 {title}"));
}

#[test]
fn the_pros_and_cons_are_on_the_first_screen_of_a_small_terminal() {
    let sandbox = Sandbox::without_git();
    sandbox.ok(&["demo", "--keep", "."]);
    let mut terminal = Terminal::with(&sandbox, &[], &[], (80, 24));
    terminal.sees("Question n2").press("1jo").sees("+ Redis is fast").sees("- It adds load");
}

#[test]
fn the_reader_shows_the_decision_above_a_long_context() {
    let sandbox = Sandbox::with_records();
    sandbox.edit(OPEN, "Jobs pile up at night.", &"Jobs pile up at night.\n\n".repeat(40));
    let mut terminal = Terminal::with(&sandbox, &[], &[], (80, 24));
    terminal.sees("Needs you").press(ENTER).sees("/ find");
    assert_eq!(terminal.place_of("We will use a queue").1, 3);
}

#[test]
fn a_pane_with_nothing_in_it_shows_what_is_recent_or_the_first_steps() {
    started(&Sandbox::with_records()).press("3").sees("Recently decided").sees("0001 Use cron");
    started(&Sandbox::with_records()).press("S").sees("No record is in this view").sees("Recently decided");
    let sandbox = Sandbox::new();
    Terminal::open(&sandbox, &[]).sees("Welcome").press(CANCEL).sees("Write the question down");
}

#[test]
fn text_typed_ahead_of_a_slow_dialog_lands_in_it() {
    let sandbox = Sandbox::with_records();
    let gate = sandbox.home.join("gate");
    let wait = format!("while [ -e {} ]; do sleep 0.1; done", gate.display());
    sandbox.script(sandbox.home.join("bin/git"), &format!("{wait}\nPATH=${{PATH#*:}} exec git \"$@\""));
    let mut terminal = started(&sandbox);
    sandbox.write(&gate, "");
    terminal.press("aquite sure").sees("What you type is kept");
    std::fs::remove_file(gate).unwrap();
    terminal.sees("Basis").sees("quite sure");
}
