//! The five formulas, each over a list of episodes.
//!
//! Repeatability needs three reruns, and the others five runs or trials. The two rates are ratios and can
//! pass 1.

use std::collections::BTreeMap;

use serde::Serialize;
use strum::EnumCount;

use crate::config::learning::Formulas;
use crate::hive::learning::episode::{Class, Episode};
use crate::hive::trial::Verdict;
use crate::message::{Message, msg};
use crate::runs::RunId;
use crate::stats::median;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kpi {
    Correctness,
    Repeatability,
    LeadTime,
    IncidentRate,
    RecurrenceRate,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Reading {
    /// None where there is too little data.
    pub value: Option<f64>,
    /// How many episodes are behind it.
    pub episodes: usize,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Incidents {
    pub warnings: usize,
    pub interventions: usize,
    /// Runs under an override.
    pub overrides: usize,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Recurrences {
    /// The classes of failure that were seen.
    pub firsts: usize,
    /// The failures of a class that had been seen already.
    pub repeats: usize,
}

impl Kpi {
    pub fn measure(self, episodes: &[&Episode], formulas: &Formulas) -> Reading {
        let originals = originals(episodes);
        let fewest = formulas.fewest.get();
        let known = |value: Option<f64>, episodes| {
            let value = if episodes >= fewest { value } else { None };
            Reading { value, episodes }
        };
        match self {
            Self::Correctness => {
                let verdicts = originals.filter_map(|episode| episode.first_verdict);
                let passes = |verdict| match verdict {
                    Verdict::Pass => true,
                    Verdict::ConditionalPass => formulas.conditional_passes,
                    Verdict::Fail => false,
                };
                let passed: Vec<f64> = verdicts.map(|verdict| f64::from(passes(verdict))).collect();
                known(mean(passed.iter().copied()), passed.len())
            }
            Self::Repeatability => repeatability(episodes, formulas.reruns.get()),
            Self::LeadTime => {
                let with_result = originals.filter(|episode| episode.outcome.has_result());
                let seconds: Vec<f64> = with_result.map(|episode| episode.seconds).collect();
                let count = seconds.len();
                known(median(seconds), count)
            }
            Self::IncidentRate => {
                let Incidents { warnings, interventions, overrides } = incidents(episodes);
                let alerts = warnings + interventions + if formulas.count_overrides { overrides } else { 0 };
                let count = originals.count();
                known(Some(alerts as f64 / count as f64), count)
            }
            Self::RecurrenceRate => {
                // A single failure has had no chance to show whether failures come back.
                let Recurrences { firsts, repeats } = recurrences(episodes);
                let is_known = firsts + repeats >= 2 && originals.take(fewest).count() == fewest;
                Reading {
                    value: is_known.then(|| repeats as f64 / firsts as f64),
                    episodes: firsts + repeats,
                }
            }
        }
    }

    /// Lead Time has no fixed target: it should be no longer than it was.
    pub(super) fn target(self) -> Option<f64> {
        match self {
            Self::Correctness => Some(0.85),
            Self::Repeatability | Self::RecurrenceRate => Some(0.1),
            Self::IncidentRate => Some(0.05),
            Self::LeadTime => None,
        }
    }

    pub fn meets(self, value: f64, target: f64) -> bool {
        match self {
            Self::Correctness => value > target,
            Self::LeadTime => value <= target,
            _ => value < target,
        }
    }

    pub fn show(self, value: f64) -> Message {
        Message::verbatim(match self {
            Self::Repeatability => format!("{value:.2}"),
            Self::LeadTime => return duration(value),
            // The two rates count one thing for each of another, and are no share of a whole.
            _ if value > 1.0 => format!("{}×", (value * 100.0).round() / 100.0),
            // Rounding must not turn a few into none, or most into all.
            _ if 0.0 < value && value < 0.0005 => "< 0.1%".to_owned(),
            _ if (0.9995..1.0).contains(&value) => "> 99.9%".to_owned(),
            _ => format!("{}%", (value * 1000.0).round() / 10.0),
        })
    }

    pub fn label(self) -> Message {
        match self {
            Self::Correctness => msg!(learning_correctness),
            Self::Repeatability => msg!(learning_repeatability),
            Self::LeadTime => msg!(learning_lead_time),
            Self::IncidentRate => msg!(learning_incident_rate),
            Self::RecurrenceRate => msg!(learning_recurrence_rate),
        }
    }

    pub fn meaning(self) -> Message {
        match self {
            Self::Correctness => msg!(learning_about_correctness),
            Self::Repeatability => msg!(learning_about_repeatability),
            Self::LeadTime => msg!(learning_about_lead_time),
            Self::IncidentRate => msg!(learning_about_incident_rate),
            Self::RecurrenceRate => msg!(learning_about_recurrence_rate),
        }
    }

    /// So many of the episodes that it is measured on, such as `12 trials`.
    pub fn count(self, count: usize) -> Message {
        match self {
            Self::Correctness => msg!(learning_trials, count),
            Self::Repeatability => msg!(learning_reruns, count),
            Self::LeadTime | Self::IncidentRate => msg!(learning_runs, count),
            Self::RecurrenceRate => msg!(learning_failures, count),
        }
    }
}

fn originals<'a>(episodes: &[&'a Episode]) -> impl Iterator<Item = &'a Episode> {
    episodes.iter().copied().filter(|episode| episode.is_original())
}

/// The standard deviation of success over each task's latest reruns, averaged over the tasks that have enough.
fn repeatability(episodes: &[&Episode], reruns: usize) -> Reading {
    let mut tasks: BTreeMap<RunId, Vec<f64>> = BTreeMap::new();
    for (task, credit) in episodes.iter().filter_map(|each| each.rerun_of.zip(each.outcome.credit())) {
        tasks.entry(task).or_default().push(credit);
    }
    let deviation = |credits: &Vec<f64>| {
        let latest = &credits[credits.len().checked_sub(reruns)?..];
        let middle = mean(latest.iter().copied())?;
        Some(mean(latest.iter().map(|credit| (credit - middle).powi(2)))?.sqrt())
    };
    match tasks.values().filter_map(deviation).collect::<Vec<_>>() {
        none if none.is_empty() => Reading { value: None, episodes: tasks.values().map(Vec::len).sum() },
        deviations => Reading { episodes: deviations.len() * reruns, value: mean(deviations) },
    }
}

pub(super) fn incidents(episodes: &[&Episode]) -> Incidents {
    originals(episodes).fold(Incidents::default(), |sum, episode| Incidents {
        warnings: sum.warnings + episode.warnings as usize,
        interventions: sum.interventions + episode.interventions as usize,
        overrides: sum.overrides + usize::from(episode.overridden.is_some()),
    })
}

pub fn recurrences(episodes: &[&Episode]) -> Recurrences {
    let mut counts = [0_usize; Class::COUNT];
    originals(episodes).filter_map(Episode::class).for_each(|class| counts[class as usize] += 1);
    let firsts = counts.iter().filter(|count| **count > 0).count();
    Recurrences { firsts, repeats: counts.iter().sum::<usize>() - firsts }
}

pub fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.into_iter().fold((0.0, 0_u32), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}

pub fn duration(seconds: f64) -> Message {
    match seconds {
        ..1.0 => msg!(learning_milliseconds, value = format!("{:.0}", seconds * 1000.0)),
        ..10.0 => msg!(learning_seconds, value = format!("{seconds:.1}")),
        ..120.0 => msg!(learning_seconds, value = format!("{seconds:.0}")),
        ..7200.0 => msg!(learning_minutes, value = format!("{:.1}", seconds / 60.0)),
        _ => msg!(learning_hours, value = format!("{:.1}", seconds / 3600.0)),
    }
}
