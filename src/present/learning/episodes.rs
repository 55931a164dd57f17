//! Episodes, in a list and one at a time.

use crate::hive::learning::{Entry, Episode, Outcome, Template, kpi};
use crate::message::{Message, msg};
use crate::present::{Doc, Span, Tone, toned};
use crate::text;

const LONGEST_TITLE: usize = 60;

pub fn outcome(episode: &Episode) -> Span {
    let tone = match episode.outcome {
        Outcome::Success => Tone::Good,
        Outcome::Partial => Tone::Caution,
        Outcome::Failure => Tone::Alarm,
        Outcome::Cancelled => Tone::Muted,
    };
    toned(tone, outcome_with_class(episode))
}

fn outcome_with_class(episode: &Episode) -> Message {
    match episode.class() {
        Some(class) => msg!(common_labelled, label = episode.outcome.label(), value = class.label()),
        None => episode.outcome.label(),
    }
}

pub fn list(entries: &[Entry]) -> Doc {
    Doc::rows(entries.iter().map(|entry| {
        let [run, rest @ ..] = cited_row(entry);
        let ended = toned(Tone::Muted, text::minute(entry.episode.ended_at));
        [run, ended, entry.episode.kind.label().into()].into_iter().chain(rest)
    }))
}

/// A narrower list, as evidence for something.
pub fn cited<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Doc {
    Doc::rows(entries.into_iter().map(cited_row))
}

fn cited_row(Entry { episode, title, .. }: &Entry) -> [Span; 5] {
    [
        toned(Tone::Muted, episode.run),
        episode.template.map(Template::label).unwrap_or_default().into(),
        outcome(episode),
        toned(Tone::Muted, kpi::duration(episode.seconds)),
        text::truncate(&text::one_line(title), LONGEST_TITLE).into(),
    ]
}

pub fn title(entry: &Entry) -> Message {
    Message::verbatim(format!("{} {}", entry.episode.run, entry.title))
}

pub fn titled(entry: &Entry) -> Doc {
    Doc::of(toned(Tone::Heading, title(entry))).append(facts(entry)).clone()
}

pub fn facts(Entry { episode, parents, reason, .. }: &Entry) -> Doc {
    let mut outcome = outcome_with_class(episode);
    if let Some(who) = episode.failure.as_ref().and_then(|failure| failure.corrected_by.as_ref()) {
        outcome = msg!(learning_classed_by, outcome, who);
    }
    let run = msg!(
        learning_run_ended,
        kind = episode.kind.label(),
        time = text::minute(episode.ended_at),
        duration = kpi::duration(episode.seconds)
    );
    let mut alerts = Vec::new();
    if episode.warnings > 0 {
        alerts.push(msg!(learning_warnings, count = episode.warnings));
    }
    if episode.interventions > 0 {
        alerts.push(msg!(learning_interventions, count = episode.interventions));
    }
    let sop_version = episode.sop_version.filter(|version| *version > 0);
    let facts = [
        (msg!(learning_outcome), outcome),
        (msg!(learning_reason), Message::list(reason)),
        (msg!(learning_run), run),
        (msg!(learning_rating), episode.features.label()),
        (msg!(learning_template), Message::list(episode.template.map(Template::label))),
        (msg!(learning_override), Message::list(episode.overridden)),
        (msg!(learning_sop), Message::list(sop_version.map(|version| msg!(learning_sop_version, version)))),
        (msg!(learning_first_verdict), Message::list(episode.first_verdict.map(|verdict| verdict.label()))),
        (msg!(learning_tokens), Message::list(episode.tokens)),
        (msg!(learning_sentinel), Message::list(alerts)),
        (msg!(learning_colonies), Message::list(episode.colonies())),
        (msg!(learning_rerun_of), Message::list(episode.rerun_of)),
        (msg!(learning_parents), Message::list(parents)),
    ];
    let worded = facts.into_iter().map(|(name, value)| [name.to_string(), value.to_string()]);
    Doc::pairs(worded.filter(|[_, value]| !value.is_empty()))
}
