//! Who is here and what they run, and what waits in a person's workspaces.

use super::{Doc, Span, Tone, toned};
use crate::app::hives::Hive;
use crate::message::{Message, msg};
use crate::runs::Summary;
use crate::sharing::presence::Colleague;
use crate::text;

pub fn who(people: &[Colleague], runs: &[Summary]) -> Doc {
    let people = people.iter().map(|person| {
        let since = person.since.map(|since| msg!(team_since, time = text::minute(since)));
        [Span::from(&person.login), msg!(team_here).into(), toned(Tone::Muted, since.unwrap_or_default())]
    });
    let runs = runs.iter().map(|run| {
        [Span::from(&run.who), format!("{} {}", run.id, run.kind.label()).into(), Span::from(&run.title)]
    });
    Doc::rows(people.chain(runs))
}

/// What waits in a workspace, the most pressing first.
pub fn waiting(hive: &Hive) -> Message {
    let Some(waiting) = hive.waiting else { return hive.problem.clone().unwrap_or_default() };
    let counts = [
        (waiting.declines, msg!(team_declines, count = waiting.declines)),
        (waiting.stopped_runs, msg!(team_stopped_runs, count = waiting.stopped_runs)),
        (waiting.proposed_records, msg!(team_proposed_records, count = waiting.proposed_records)),
        (waiting.sop_proposals, msg!(team_sop_proposals, count = waiting.sop_proposals)),
        (waiting.open_nodes, msg!(team_open_nodes, count = waiting.open_nodes)),
    ];
    let said: Vec<_> = counts.iter().filter(|(count, _)| *count > 0).map(|(_, words)| words).collect();
    if said.is_empty() { msg!(team_nothing_waits) } else { Message::list(said) }
}
