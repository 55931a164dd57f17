//! The Scout (advice from history): which template did best on similar tasks.
//!
//! Similar episodes are of the same kind, with each rating within a point. If even the best template mostly
//! fails, it proposes the next stricter one that is untried.

use std::cmp::Ordering;

use serde::Serialize;
use strum::VariantArray;

use super::episode::Episode;
use super::history::History;
use super::kpi;
use super::rating::Features;
use super::template::Template;
use crate::message::{Message, msg};
use crate::runs::{Kind, RunId};
use crate::stats::median;

/// Older episodes than the latest so many say little of the project as it is now.
const RECENT: usize = 50;
/// Success rates this close together are a tie.
const CLOSE_SUCCESS: f64 = 0.05;
/// So are weighted times within this factor.
const CLOSE_TIME: f64 = 1.1;
/// A template that succeeds less often than this is not worth proposing.
const POOR: f64 = 0.5;

#[derive(Clone, Debug, Serialize)]
pub struct ScoutAdvice {
    /// None while there are too few episodes.
    pub template: Option<Template>,
    pub why: Message,
    /// The templates that were tried.
    pub standings: Vec<TemplateResult>,
    /// The similar episodes, newest first.
    pub episodes: Vec<RunId>,
}

#[derive(Clone, Debug, Serialize)]
pub struct TemplateResult {
    pub template: Template,
    pub episodes: usize,
    pub success: f64,
    /// The median, of those that gave a result.
    pub lead_seconds: Option<f64>,
    /// The share of its episodes that repeated a class of failure.
    pub recurrence: f64,
    /// The mean, where a provider counted them.
    pub tokens: Option<f64>,
}

impl TemplateResult {
    fn of(template: Template, similar: &[&Episode]) -> Option<Self> {
        let own: Vec<_> =
            similar.iter().copied().filter(|episode| episode.template == Some(template)).collect();
        let with_result = own.iter().filter(|episode| episode.outcome.has_result());
        Some(Self {
            template,
            episodes: own.len(),
            success: kpi::mean(own.iter().filter_map(|episode| episode.outcome.credit()))?,
            lead_seconds: median(with_result.map(|episode| episode.seconds).collect()),
            recurrence: kpi::recurrences(&own).repeats as f64 / own.len() as f64,
            tokens: kpi::mean(own.iter().filter_map(|episode| Some(episode.tokens? as f64))),
        })
    }

    /// Lead time and recurrence weigh alike: failures that all repeat are as bad as taking twice as long.
    fn weighted_time(&self) -> f64 {
        self.lead_seconds.unwrap_or(f64::INFINITY) * (1.0 + self.recurrence)
    }

    pub fn summary(&self) -> Message {
        let parts = [
            Some(msg!(learning_success_in, percent = percent(self.success), count = self.episodes)),
            self.lead_seconds.map(kpi::duration),
            Some(msg!(learning_repeat_share, percent = percent(self.recurrence))),
            self.tokens.map(|tokens| msg!(learning_token_count, count = tokens.round() as u64)),
        ];
        Message::list(parts.into_iter().flatten())
    }
}

fn percent(share: f64) -> String {
    format!("{:.0}", share * 100.0)
}

pub(super) fn scout(history: &History, kind: &Kind, features: Features, needed: usize) -> ScoutAdvice {
    let is_similar = |episode: &&Episode| {
        episode.kind == *kind
            && episode.features.is_near(features)
            && episode.template.is_some()
            && episode.outcome.credit().is_some()
    };
    let similar: Vec<_> = history.originals().filter(is_similar).take(RECENT.max(needed)).collect();
    let standings: Vec<_> =
        Template::VARIANTS.iter().filter_map(|each| TemplateResult::of(*each, &similar)).collect();
    let found = msg!(learning_similar_episodes, count = similar.len());
    let is_untried = |template: &Template| standings.iter().all(|tried| tried.template != *template);
    let best = if similar.len() >= needed { best(&standings) } else { None };
    let (template, why) = match best {
        None => (None, msg!(learning_scout_too_few, found, needed)),
        Some(best) if best.success >= POOR => {
            let why =
                msg!(learning_scout_best, found, template = best.template.label(), result = best.summary());
            (Some(best.template), why)
        }
        Some(best) => {
            let template = best.template.label();
            let percent = percent(best.success);
            match std::iter::successors(best.template.stricter(), |each| each.stricter()).find(is_untried) {
                Some(untried) => (
                    Some(untried),
                    msg!(learning_scout_stricter, found, template, percent, stricter = untried.label()),
                ),
                None => (Some(best.template), msg!(learning_scout_none_left, found, template, percent)),
            }
        }
    };
    ScoutAdvice { template, why, standings, episodes: similar.iter().map(|episode| episode.run).collect() }
}

/// Success first, then lead time and recurrence, then cost. Each narrows the field to those close to the best.
fn best(standings: &[TemplateResult]) -> Option<&TemplateResult> {
    let mut field: Vec<_> = standings.iter().collect();
    let top = field.iter().map(|each| each.success).reduce(f64::max)?;
    field.retain(|each| each.success >= top - CLOSE_SUCCESS);
    let shortest = field.iter().map(|each| each.weighted_time()).reduce(f64::min)?;
    field.retain(|each| each.weighted_time() <= shortest * CLOSE_TIME);
    let cost = |each: &TemplateResult| (each.tokens.unwrap_or(f64::INFINITY), each.weighted_time());
    field.into_iter().min_by(|one, other| cost(one).partial_cmp(&cost(other)).unwrap_or(Ordering::Equal))
}

#[cfg(test)]
mod tests {
    use super::super::{Class, Outcome};
    use super::*;
    use Template::*;

    /// Each group is a template, its successes, its failures, and the seconds and tokens of each.
    fn advice(groups: &[(Template, usize, &[Class], f64, i64)]) -> Option<Template> {
        let mut history = History::default();
        for &(template, successes, failures, seconds, tokens) in groups {
            let won = (0..successes).map(|_| Episode::sample(0, Outcome::Success));
            let all = won.chain(failures.iter().map(|class| Episode::failed(0, *class)));
            history.episodes.extend(all.map(|each| Episode {
                template: Some(template),
                seconds,
                tokens: Some(tokens),
                ..each
            }));
        }
        scout(&history, &Kind::Trial, Features { complexity: 3, risk: 2, urgency: 1 }, 5).template
    }

    #[test]
    fn success_comes_before_time_and_time_before_cost() {
        assert_eq!(
            advice(&[(Speed, 3, &[Class::Design], 1.0, 1), (Quality, 3, &[], 900.0, 900)]),
            Some(Quality)
        );
        assert_eq!(advice(&[(Speed, 3, &[], 90.0, 1), (Quality, 3, &[], 60.0, 900)]), Some(Quality));
        assert_eq!(advice(&[(Speed, 3, &[], 60.0, 900), (Quality, 3, &[], 63.0, 100)]), Some(Quality));
    }

    #[test]
    fn failures_that_repeat_count_against_a_template() {
        let same = [Class::Design; 2];
        let mixed = [Class::Design, Class::Timeout];
        assert_eq!(advice(&[(Speed, 3, &same, 60.0, 1), (Balanced, 3, &mixed, 60.0, 900)]), Some(Balanced));
    }

    #[test]
    fn it_waits_for_enough_episodes_and_does_not_propose_what_keeps_failing() {
        assert_eq!(advice(&[(Quality, 4, &[], 60.0, 1)]), None);
        assert_eq!(advice(&[(Balanced, 1, &[Class::Design; 4], 60.0, 1)]), Some(Quality));
    }

    #[test]
    fn other_kinds_and_distant_features_are_not_similar() {
        let near = Episode::sample(1, Outcome::Success);
        let far = Episode {
            features: Features { risk: 4, ..near.features },
            ..Episode::sample(2, Outcome::Success)
        };
        let other = Episode { kind: Kind::Discuss, ..Episode::sample(3, Outcome::Success) };
        let features = near.features;
        let mut history = History::default();
        history.episodes = vec![near, far, other, Episode::sample(4, Outcome::Cancelled)];
        assert_eq!(scout(&history, &Kind::Trial, features, 1).episodes, [RunId(1)]);
    }
}
