//! A discussion at the command line: the panel before it, and the result and the user's choice after.

use serde_json::json;

use crate::cli::console::{Console, Exit, table};
use crate::cli::progress::watched;
use crate::discussion::{self, Discussion, Loaded, Plan};
use crate::error::Result;
use crate::runs::RunId;
use crate::workspace::Workspace;
use crate::{app, text};

pub fn panel(workspace: &Workspace, plan: &Plan) -> String {
    let seats =
        plan.seats.iter().map(|seat| [format!("  {}", seat.role), seat.held_by().into(), seat.brief.clone()]);
    let options = plan.options();
    let duty = if options.len() < 2 {
        "Frames the options, and writes the findings."
    } else {
        "Writes the findings."
    };
    let seats = table(seats.chain([["  moderator".into(), plan.moderator.clone(), duty.into()]]));
    let options: String =
        options.iter().map(|option| format!("Option {}: {}\n", option.id, option.label)).collect();
    let calls = match plan.calls().into_inner() {
        (fewest, most) if fewest == most => text::count(most, "call"),
        (fewest, most) => format!("{fewest} to {most} calls"),
    };
    let offer = plan.solo_offer(workspace).map(|why| format!("\nConsider --solo. {why}")).unwrap_or_default();
    format!(
        "{}\n{seats}{options}Expect {calls} in {} mode, and more if answers need repair.{offer}",
        plan.subject.topic, plan.mode
    )
}

pub fn hold(workspace: &Workspace, console: &Console, plan: &Plan) -> Result<Discussion> {
    plan.check(workspace)?;
    console.note(panel(workspace, plan));
    watched(|watch| app::discuss::start(workspace, plan, watch))
}

/// Shows a discussion that has just ended, after putting to the user any choice that it leaves.
pub fn conclude(workspace: &Workspace, console: &Console, mut ended: Discussion) -> Result<Exit> {
    loop {
        let run = ended.run;
        ended.cautions().iter().for_each(|caution| console.warn(caution));
        if !ended.awaits_choice() {
            break;
        }
        if let Some(objection) = ended.objection() {
            console.note(format!("The advocate objects once more.\n{}", objection.text()));
        }
        if console.confirm("Adopt this result?") {
            discussion::adopt(workspace, run)?;
            break;
        }
        let answer = console.ask(
            "Type \"extend\" for more rounds, a viewpoint to add and rerun with, or Enter to choose later:",
        );
        ended = match answer.as_deref().unwrap_or_default() {
            "" => {
                console.note(format!(
                    "It is not adopted. Choose with \"gavel discussions adopt {run}\", \"extend {run}\" or \"rerun {run} VIEWPOINT\"."
                ));
                break;
            }
            "e" | "extend" => {
                discussion::extend(workspace, run)?;
                watched(|watch| discussion::proceed(workspace, run, watch))?
            }
            viewpoint => hold(workspace, console, &discussion::with_viewpoint(workspace, run, viewpoint)?)?,
        };
    }
    for seat in ended.seats.iter().filter(|seat| ended.can_retry(seat)) {
        let role = shell_words::quote(&seat.role);
        console.note(format!("Ask {} again with: gavel discussions retry {} {role}", seat.title, ended.run));
    }
    ended.report_path.iter().for_each(|path| console.note(format!("The report is saved as {path}.")));
    show(workspace, console, ended.run, false)
}

pub fn show(workspace: &Workspace, console: &Console, run: RunId, wants_turns: bool) -> Result<Exit> {
    let Loaded { discussion, run } = discussion::load(workspace, run)?;
    let report = discussion::report(workspace, &discussion)?.filter(|_| !wants_turns);
    let mut value = serde_json::to_value(&discussion)?;
    if let Some(fields) = value.as_object_mut() {
        fields.shift_remove("ledger");
        fields.insert("state".into(), json!(run.state));
        fields.insert("awaits_choice".into(), json!(discussion.awaits_choice()));
        fields.insert("waits_for".into(), json!(discussion.waits_for()));
        fields.insert("warnings".into(), json!(discussion.warnings()));
    }
    console.show(&value, || {
        report
            .unwrap_or_else(|| format!("{} is {}: {}\n{}", run.id, run.state, run.title, turns(&discussion)))
    })
}

fn turns(discussion: &Discussion) -> String {
    let mut lines: Vec<String> =
        discussion.warnings().iter().map(|warning| format!("Note: {warning}")).collect();
    lines.extend(discussion.options.iter().map(|option| format!("Option {}: {}", option.id, option.label)));
    for (at, round) in discussion.rounds.iter().enumerate() {
        let rating = round
            .convergence
            .map_or_else(|| "not over".to_owned(), |rating| format!("{rating} ({})", round.tally));
        lines.push(format!("\n== Round {}, {}: {rating}", at + 1, discussion.round_name(at)));
        for (seat, turn) in discussion.seats.iter().filter_map(|seat| Some((seat, round.turn(&seat.role)?))) {
            lines.push(format!("\n-- {} ({})", seat.title, turn.by));
            lines.extend(turn.is_hidden().then(|| "Has spoken. You see it after your own turn.".into()));
            lines.extend(turn.speech.iter().map(|speech| speech.text()));
            lines.extend(turn.absent.iter().map(|cause| format!("Absent. {cause}")));
        }
    }
    lines.extend(
        discussion
            .objection()
            .map(|objection| format!("\n== The advocate's last objection\n\n{}", objection.text())),
    );
    lines.extend(
        discussion
            .waits_for()
            .iter()
            .map(|seat| format!("\nWaiting for {} ({}).", seat.title, seat.held_by())),
    );
    lines.join("\n")
}
