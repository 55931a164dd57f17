//! The Referee (scoring): turns evidence into five scores and their weighted sum.

use serde::{Deserialize, Serialize};

use super::evidence::{Evidence, Reply};
use super::tally::Tally;
use crate::config::hive::Check;
use crate::message::{Message, msg};

/// In the order of [`Scores::each`].
const WEIGHTS: [f64; 5] = [0.4, 0.2, 0.2, 0.1, 0.1];

/// Each from 0 to 1, or none where it was not measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    pub correctness: Option<f64>,
    pub robustness: Option<f64>,
    pub consistency: Option<f64>,
    pub security: Option<f64>,
    pub latency: Option<f64>,
}

impl Scores {
    pub fn labels() -> [Message; 5] {
        [
            msg!(evidence_correctness),
            msg!(evidence_robustness),
            msg!(evidence_consistency),
            msg!(evidence_security),
            msg!(evidence_latency),
        ]
    }

    /// In the order of [`Self::labels`].
    pub fn each(self) -> [Option<f64>; 5] {
        [self.correctness, self.robustness, self.consistency, self.security, self.latency]
    }

    /// The weighted mean of what was measured.
    pub(super) fn total(self) -> Option<f64> {
        let measured =
            self.each().into_iter().zip(WEIGHTS).filter_map(|(score, weight)| Some((score?, weight)));
        let (sum, weights) = measured
            .fold((0.0, 0.0), |(sum, weights), (score, weight)| (sum + score * weight, weights + weight));
        (weights > 0.0).then(|| sum / weights)
    }
}

enum Mark {
    Measured(f64),
    /// The candidate's own failure kept it from being measured.
    Forfeited,
    /// There was nothing to measure it by.
    Absent,
}

impl Mark {
    fn of(can_be_measured: bool, value: Option<f64>) -> Self {
        if can_be_measured { value.map_or(Self::Absent, Self::Measured) } else { Self::Forfeited }
    }
}

/// Scores all the candidates. A measure counts for all of them or for none, so that their sums compare.
pub(super) fn score(candidates: &[&Evidence], base: &Evidence) -> Vec<Scores> {
    let column = |mark: &dyn Fn(&Evidence) -> Mark| -> Vec<Option<f64>> {
        let marks: Vec<_> = candidates.iter().map(|evidence| mark(evidence)).collect();
        let counts = marks.iter().any(|mark| matches!(mark, Mark::Measured(_)))
            && !marks.iter().any(|mark| matches!(mark, Mark::Absent));
        marks
            .iter()
            .map(|mark| counts.then_some(if let Mark::Measured(value) = mark { *value } else { 0.0 }))
            .collect()
    };
    // What is fast because it is wrong sets no standard.
    let fastest =
        candidates.iter().filter(|each| each.is_green()).filter_map(|each| each.seconds()).reduce(f64::min);
    let correctness = column(&|each| Mark::Measured(correctness(each)));
    let robustness = column(&|each| Mark::of(each.is_green() && !each.changes.is_empty(), robustness(each)));
    let consistency = column(&|each| Mark::of(each.is_runnable(), consistency(each, base, candidates)));
    let security = column(&|each| Mark::of(each.is_runnable(), each.passed(Check::Security).map(f64::from)));
    let latency = column(&|each| {
        let share = each.seconds().map(|own| (fastest.unwrap_or(own) / own).min(1.0));
        Mark::of(each.is_runnable() && each.passed(Check::Bench) != Some(false), share)
    });
    let scores = |at: usize| Scores {
        correctness: correctness[at],
        robustness: robustness[at],
        consistency: consistency[at],
        security: security[at],
        latency: latency[at],
    };
    (0..candidates.len()).map(scores).collect()
}

/// The lower of its two pass rates, so that neither dropping a test nor adding easy ones helps.
fn correctness(evidence: &Evidence) -> f64 {
    [evidence.tests, evidence.base_tests]
        .into_iter()
        .flatten()
        .filter_map(Tally::rate)
        .reduce(f64::min)
        .unwrap_or(0.0)
}

fn robustness(evidence: &Evidence) -> Option<f64> {
    let property = evidence.passed(Check::Property).map(f64::from);
    let rates = [evidence.mutants.and_then(Tally::rate), evidence.scenarios_run().rate(), property];
    let rates: Vec<f64> = rates.into_iter().flatten().collect();
    (!rates.is_empty()).then(|| rates.iter().sum::<f64>() / rates.len() as f64)
}

/// The share of inputs answered as the base does. Where the base fails and most candidates agree on an
/// answer, that answer is the reference.
fn consistency(evidence: &Evidence, base: &Evidence, candidates: &[&Evidence]) -> Option<f64> {
    let agrees = |(input, of_base): (&String, &Reply)| {
        let replies: Vec<&Reply> = candidates.iter().filter_map(|each| each.replies.get(input)).collect();
        let is_common = |reply: &&Reply| {
            let alike = replies.iter().filter(|other| other == &reply).count();
            !of_base.succeeded && reply.succeeded && alike > 1 && alike * 2 > replies.len()
        };
        evidence.replies.get(input) == Some(replies.iter().copied().find(is_common).unwrap_or(of_base))
    };
    Tally::of(base.replies.iter().map(agrees)).rate()
}

#[cfg(test)]
mod tests {
    use super::super::evidence::Outcome;
    use super::*;
    use crate::git::FileChange;
    use crate::receipts::Digest;

    fn tested(passed: usize, bench_seconds: &[f64]) -> Evidence {
        Evidence {
            tests: Some(Tally::of((0..4).map(|test| test < passed))),
            changes: vec![FileChange { path: "a".into(), added: 1, removed: 0 }],
            checks: [(Check::Test, Outcome::Passed)].into(),
            bench_seconds: bench_seconds.to_vec(),
            ..Evidence::default()
        }
    }

    #[test]
    fn the_weights_are_rescaled_over_what_was_measured() {
        let (sound, slow, wrong) = (tested(4, &[1.0, 9.0, 1.0]), tested(4, &[4.0]), tested(2, &[0.1]));
        let scores = score(&[&sound, &slow, &wrong, &Evidence::default()], &Evidence::default());
        assert_eq!(scores[1].each(), [Some(1.0), None, None, None, Some(0.25)]);
        for (scores, by_hand) in scores.iter().zip([1.0, 0.425 / 0.5, 0.3 / 0.5, 0.0]) {
            assert!((scores.total().unwrap() - by_hand).abs() < 1e-9, "{scores:?}");
        }
    }

    #[test]
    fn a_measure_that_one_sound_candidate_lacks_counts_for_none() {
        let mutated = Evidence { mutants: Some(Tally::of([true, false])), ..tested(4, &[]) };
        let robustness = |other: &Evidence| -> Vec<_> {
            score(&[&mutated, other], &Evidence::default()).iter().map(|scores| scores.robustness).collect()
        };
        assert_eq!(robustness(&tested(4, &[])), [None, None]);
        assert_eq!(robustness(&tested(1, &[])), [Some(0.5), Some(0.0)]);
    }

    #[test]
    fn where_the_base_fails_the_majority_is_the_reference() {
        let replying = |old: &str, new: &str| {
            let reply = |text: &str| Reply { succeeded: !text.is_empty(), digest: Digest::of(text) };
            Evidence {
                replies: [("old".into(), reply(old)), ("new".into(), reply(new))].into(),
                ..tested(4, &[])
            }
        };
        let candidates = [&replying("a", "x"), &replying("b", "x"), &replying("b", "y")];
        let scores: Vec<_> =
            score(&candidates, &replying("a", "")).iter().map(|scores| scores.consistency).collect();
        assert_eq!(scores, [Some(1.0), Some(0.5), Some(0.0)]);
    }
}
