//! The Sentinel's watch over the KPIs. It compares the latest few runs with those before them, and
//! not one day with another, so it works alike for two runs a week and two hundred a day.

use jiff::{SignedDuration, Timestamp};
use serde::Serialize;

use super::episode::Episode;
use super::history::History;
use super::kpi::{Kpi, Version};
use super::task::FORMED;
use crate::config::learning::Formulas;
use crate::error::Result;
use crate::message::{Message, msg};
use crate::runs::{Kind, RunId};
use crate::workspace::Workspace;

/// How many times more runs the past is taken from than the present.
const PAST: usize = 4;
/// A rate that moves this far has declined sharply. A little under 0.4, so that two runs in five count.
const SHARP: f64 = 0.399;
/// So has a lead time that doubles, if it also grows by this many seconds.
const NOTICEABLE: f64 = 10.0;

#[derive(Clone, Debug, Serialize)]
pub struct Decline {
    pub kpi: Kpi,
    pub before: f64,
    pub now: f64,
    pub message: Message,
    /// The runs that show it, newest first.
    pub evidence: Vec<RunId>,
    /// When the oldest of them ended.
    pub since: Timestamp,
}

pub fn find(workspace: &Workspace, history: &History) -> Result<Vec<Decline>> {
    Ok(under(&Version::named(workspace, None)?.rules, history))
}

fn under(formulas: &Formulas, history: &History) -> Vec<Decline> {
    let watch = |kpi, kind: Option<&Kind>, counts: &dyn Fn(&Episode) -> bool| {
        let latest = history.originals().filter(|episode| counts(episode));
        compare(
            kpi,
            kind,
            &latest.take(formulas.fewest.get().saturating_mul(1 + PAST)).collect::<Vec<_>>(),
            formulas,
        )
    };
    let mut found = vec![
        watch(Kpi::Correctness, None, &|episode| episode.first_verdict.is_some()),
        watch(Kpi::IncidentRate, None, &|_| true),
    ];
    // A trial is not slow for taking longer than a draft.
    found.extend(FORMED.iter().map(|kind| {
        watch(Kpi::LeadTime, Some(kind), &|episode| episode.kind == *kind && episode.outcome.has_result())
    }));
    found.into_iter().flatten().collect()
}

/// `latest` is newest first, and all of one `kind` if that is given.
fn compare(kpi: Kpi, kind: Option<&Kind>, latest: &[&Episode], formulas: &Formulas) -> Option<Decline> {
    let (present, past) = latest.split_at_checked(formulas.fewest.get())?;
    let now = kpi.measure(present, formulas).value?;
    let before = kpi.measure(past, formulas).value?;
    let is_sharp = match kpi {
        Kpi::Correctness => before - now >= SHARP,
        Kpi::LeadTime => now >= 2.0 * before && now - before >= NOTICEABLE,
        _ => now - before >= SHARP,
    };
    let window = SignedDuration::from_hours(24 * i64::from(formulas.window_days.get()));
    let is_news = Timestamp::now().duration_since(present.first()?.ended_at) < window;
    let latest = match kind {
        Some(kind) => msg!(learning_runs_of_kind, kind = kind.label(), count = present.len()),
        None => kpi.count(present.len()),
    };
    let message = msg!(
        learning_decline,
        kpi = kpi.label(),
        now = kpi.show(now),
        latest,
        before = kpi.show(before),
        earlier = past.len()
    );
    let evidence = present.iter().map(|episode| episode.run).collect();
    let since = present.last()?.ended_at;
    (is_sharp && is_news).then_some(Decline { kpi, before, now, message, evidence, since })
}
