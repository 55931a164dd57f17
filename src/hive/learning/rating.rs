//! Complexity, risk and urgency, each from 1 to 5, and how they are rated without a model.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::config::Assets;
use crate::error::Result;
use crate::message::{Message, msg};
use crate::runs::Kind;
use crate::text;

pub const LEVELS: RangeInclusive<u8> = 1..=5;
/// The level of a request that has no cue.
const ORDINARY: i64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Features {
    pub complexity: u8,
    pub risk: u8,
    pub urgency: u8,
}

impl Features {
    pub fn levels(self) -> [u8; 3] {
        [self.complexity, self.risk, self.urgency]
    }

    /// No axis differs by more than a point.
    pub(super) fn is_near(self, other: Self) -> bool {
        self.levels().into_iter().zip(other.levels()).all(|(one, other)| one.abs_diff(other) <= 1)
    }

    pub fn label(self) -> Message {
        let Self { complexity, risk, urgency } = self;
        msg!(learning_features, complexity, risk, urgency)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Mark {
    #[schemars(with = "String", length(min = 1, max = 200))]
    pub reason: Message,
    #[schemars(range(min = 1, max = 5))]
    pub level: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Rating {
    pub complexity: Mark,
    pub risk: Mark,
    pub urgency: Mark,
}

impl Rating {
    pub fn features(&self) -> Features {
        Features { complexity: self.complexity.level, risk: self.risk.level, urgency: self.urgency.level }
    }

    pub fn marks(&self) -> [(Message, &Mark); 3] {
        [
            (msg!(learning_complexity), &self.complexity),
            (msg!(learning_risk), &self.risk),
            (msg!(learning_urgency), &self.urgency),
        ]
    }

    /// Takes a person's levels, in the order of [`Self::marks`]. One that is unchanged keeps its reason.
    pub fn edit(&mut self, levels: [Option<u8>; 3], who: &str) {
        for (mark, level) in [&mut self.complexity, &mut self.risk, &mut self.urgency].into_iter().zip(levels)
        {
            if let Some(level) = level.filter(|level| *level != mark.level) {
                *mark = Mark { reason: msg!(learning_changed_by, was = mark.level, who), level };
            }
        }
    }
}

/// What can be done next about a request.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Step {
    Advise,
    Discuss,
    Draft,
    Trial,
}

impl Step {
    pub fn label(self) -> Message {
        match self {
            Self::Advise => msg!(learning_step_advise),
            Self::Discuss => msg!(learning_step_discuss),
            Self::Draft => msg!(learning_step_draft),
            Self::Trial => msg!(learning_step_trial),
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Advise => Kind::Advise,
            Self::Discuss => Kind::Discuss,
            Self::Draft => Kind::Relay,
            Self::Trial => Kind::Trial,
        }
    }
}

/// `data/hive/learning/cues.yaml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Cues {
    complexity: Vec<Cue>,
    risk: Vec<Cue>,
    urgency: Vec<Cue>,
    steps: Vec<StepCue>,
}

#[derive(Deserialize)]
struct Cue {
    weight: i8,
    words: Words,
}

#[derive(Deserialize)]
struct StepCue {
    step: Step,
    words: Words,
}

#[derive(Deserialize)]
struct Words(Vec<String>);

impl Words {
    fn found_in(&self, folded: &str) -> Option<&str> {
        self.0.iter().map(String::as_str).find(|word| text::mentions(folded, &text::fold(word)))
    }
}

impl Cues {
    pub fn load(assets: &Assets) -> Result<Self> {
        assets.yaml("data/hive/learning/cues.yaml")
    }

    pub fn rate(&self, title: &str, context: &str) -> Rating {
        let title = text::fold(title);
        let context = text::fold(context);
        let [complexity, risk, urgency] =
            [&self.complexity, &self.risk, &self.urgency].map(|cues| mark(cues, &title, &context));
        Rating { complexity, risk, urgency }
    }

    /// The step that a request asks for in so many words, and the word that does.
    pub fn step(&self, title: &str) -> Option<(Step, &str)> {
        let title = text::fold(title);
        self.steps.iter().find_map(|cue| Some((cue.step, cue.words.found_in(&title)?)))
    }
}

fn mark(cues: &[Cue], title: &str, context: &str) -> Mark {
    let mut found: Vec<(&str, i8)> =
        cues.iter().filter_map(|cue| Some((cue.words.found_in(title)?, cue.weight))).collect();
    // A long context mentions many things in passing, so all of them together are worth one point.
    let mut not_in_title = cues.iter().filter(|cue| cue.weight > 0 && cue.words.found_in(title).is_none());
    found.extend(not_in_title.find_map(|cue| Some((cue.words.found_in(context)?, 1))));

    let level = ORDINARY + found.iter().map(|(_, weight)| i64::from(*weight)).sum::<i64>();
    let cues =
        found.iter().map(|(word, weight)| msg!(learning_weighted_cue, word, weight = format!("{weight:+}")));
    let reason = if found.is_empty() {
        msg!(learning_no_cue)
    } else {
        msg!(learning_cues_found, cues = Message::list(cues))
    };
    Mark { reason, level: level.clamp((*LEVELS.start()).into(), (*LEVELS.end()).into()) as u8 }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn levels(title: &str, context: &str) -> [u8; 3] {
        Cues::load(&Assets::default()).unwrap().rate(title, context).features().levels()
    }

    #[test]
    fn cues_move_their_own_axis_in_either_language() {
        assert_eq!(levels("Job queue: Postgres or Redis?", ""), [2, 2, 2]);
        assert_eq!(levels("URGENT: fix a typo", ""), [1, 1, 4]);
        assert_eq!(levels("Rename it, not urgent", ""), [1, 2, 1]);
        assert_eq!(levels("本番の決済を無停止で移行する", ""), [4, 4, 2]);
    }

    #[test]
    fn synonyms_count_once_and_a_context_counts_little() {
        assert_eq!(levels("Payments, billing and invoices", ""), [2, 3, 2]);
        assert_eq!(levels("Pick a logger", "production payments security data loss"), [2, 3, 2]);
    }
}
