//! The figures pane, the Beekeeper and the switcher, by keyboard.

use serde_json::json;

use super::history::{Past, failed, passed, remember};
use super::{fields, propose, with_panel};
use crate::discussion::panel::TOPIC;
use crate::sandbox::Sandbox;
use crate::terminal::{ENTER, TAB, Terminal};

/// With a record, so that the workbench has no welcome to give.
pub fn small(sandbox: &Sandbox) -> Terminal {
    propose(sandbox, "Retry limit");
    let mut terminal = Terminal::with(sandbox, &[], &[], (80, 24));
    terminal.sees("Retry limit");
    terminal
}

#[test]
fn a_decline_leads_to_the_figures_and_on_to_a_new_sop() {
    let sandbox = Sandbox::new();
    let broken = Past { title: "再試行に上限を設ける", template: "speed", ..failed("design") }.just_now();
    remember(&sandbox, [passed(); 9].into_iter().chain([broken; 3]));
    let mut terminal = small(&sandbox);
    terminal
        .sees("Sentinel: Correctness is 40%")
        .press("F")
        .sees("75%")
        .sees("> 85%")
        .sees("Accepted through gavel");
    terminal.press("t").sees("Correctness by week").press("&").sees("by template").sees("speed");

    terminal.press("v").sees("r12 trial 再試行に上限を設ける").press("e").sees("Why did r12 fail?");
    terminal.press("G\r").sees("failure: timeout").press("egj\r").loses("failure: timeout");

    terminal.press("v").sees("Proposal: design").press("a").sees("Change the SOP").press(ENTER);
    terminal.sees("Version 1 of the SOP is in force").sees("Proposal: correctness");
    terminal.press("x\r").sees("Dismissed \"correctness\".").sees("Version 1, approved by");
    terminal.press("u\r").sees("Version 2 of the SOP is in force");
    assert_eq!(fields(&sandbox.json(&["sop"]), &["/sop/checklist", "/proposals"]), json!([[], []]));
}

#[test]
fn the_beekeeper_takes_a_sentence_through_an_edit_to_its_step() {
    let sandbox = Sandbox::new();
    let mut terminal = small(&sandbox);
    terminal.press("b").paste(TOPIC).press(ENTER).sees("Approve: advise").sees("balanced");
    terminal.press("j\r").press(TAB).press("5\r").sees("Changed from 2 by").sees("quality");
    terminal.press(ENTER).sees("[2 Advisor]").sees("Option B: Redis");
    assert_eq!(
        fields(&sandbox.json(&["scout", "n1"]), &["/rating/risk/level", "/template"]),
        json!([5, "quality"])
    );
}

#[test]
fn an_override_from_the_pane_shapes_the_next_discussion_which_can_be_rerun() {
    let (sandbox, _server) = with_panel();
    let mut terminal = small(&sandbox);
    terminal.press("F").sees("too little data").press("!s\ta sample reason\t\ta sample reviewer\tsoon\r");
    terminal.sees("is not an expiry").press("\x7f\x7f\x7f\x7f1d\r").sees("Override o1: speed for every run");
    terminal.press("3d").paste(TOPIC).press(ENTER).sees("Formation speed: quick mode").press(ENTER);
    terminal.press("Fv").sees("r1 discuss").sees("o1").press("r\r").sees("Repeatability: 0.00 (3 reruns).");
    terminal.press("!j\r").sees("o1 has ended.");
}

#[test]
fn the_switcher_shows_what_waits_in_another_hive_and_goes_there() {
    let sandbox = Sandbox::new();
    let other = sandbox.home.join("other");
    sandbox.git(&["init", "--quiet", other.to_str().unwrap()]);
    sandbox.ok(&["-C", other.to_str().unwrap(), "node", "add", "Cron or a queue?"]);
    sandbox.ok(&["-C", other.to_str().unwrap(), "new", "Use cron"]);
    let mut there = Terminal::open(&sandbox, &["-C", other.to_str().unwrap()]);
    assert_eq!(there.sees("Use cron").press("q").exit_code(), 0);
    let mut here = small(&sandbox);
    here.press("B").sees("project (here)").sees("1 proposed record").sees("1 open node");
    here.press("open node\r").sees("Use cron").loses("Retry limit");
}
