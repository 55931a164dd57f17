//! Episodes, and the changes to the SOP that they call for.

use crate::hive::learning::{Entry, Outcome, Proposal, kpi};
use crate::text;
use crate::tui::look::Tone;
use crate::tui::widgets::{Doc, Ink, toned};

pub fn outcome(Entry { episode, .. }: &Entry) -> Ink {
    let tone = match episode.outcome {
        Outcome::Success => Tone::Good,
        Outcome::Partial => Tone::Caution,
        Outcome::Failure => Tone::Alarm,
        Outcome::Cancelled => Tone::Muted,
    };
    toned(tone, episode.verdict())
}

/// A table of episodes, as evidence for something.
pub fn cited<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Doc {
    let row = |entry: &Entry| {
        let Entry { episode, title, .. } = entry;
        let template = episode.template.map(|template| template.to_string()).unwrap_or_default();
        vec![
            toned(Tone::Muted, episode.run.to_string()),
            template.into(),
            outcome(entry),
            toned(Tone::Muted, kpi::duration(episode.seconds)),
            text::truncate(title, 60).into(),
        ]
    };
    Doc::default().table(false, entries.into_iter().map(row)).clone()
}

pub fn changes(proposal: &Proposal) -> Doc {
    let added = |[kind, rule]: &[String; 2]| vec![toned(Tone::Added, format!("+ {kind}")), rule.into()];
    Doc::of(&proposal.finding).gap().table(false, proposal.changes.iter().map(added)).clone()
}
