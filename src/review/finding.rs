//! One thing that a review holds against a record, and the passage that it is about.

use serde::{Deserialize, Serialize};

use crate::text::{self, Terms};

/// In bytes, once squeezed. Anything shorter is found in any text.
const SHORTEST_QUOTE: usize = 8;

pub(super) const CRITIQUE: &str = "critique";
pub(super) const CONTRADICTION: &str = "contradiction";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Tier {
    /// Serious.
    Red,
    /// Called serious by a review that is not converging.
    Gray,
    /// Worth a look.
    Yellow,
}

/// How a finding stands to the review before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum State {
    New,
    Open,
    Resolved,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    pub tier: Tier,
    pub rule: String,
    pub line: usize,
    pub message: String,
    pub quote: String,
    pub state: State,
    /// The path of the accepted record that the passage clashes with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub contradicts: Option<String>,
}

impl Finding {
    pub(super) fn new(tier: Tier, rule: &str, line: usize, message: String, quote: String) -> Self {
        Self { tier, rule: rule.to_owned(), line, message, quote, state: State::New, contradicts: None }
    }

    pub fn needs_override(&self) -> bool {
        self.tier != Tier::Yellow
    }

    pub fn is_by_model(&self) -> bool {
        [CRITIQUE, CONTRADICTION].contains(&self.rule.as_str())
    }

    /// A model seldom says a thing twice in the same words, so its passage or its gist is enough.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        let overlaps = || {
            let (ours, theirs) = (squeeze(&self.quote), squeeze(&other.quote));
            ours.contains(&theirs) || theirs.contains(&ours)
        };
        let is_alike = || {
            let (ours, theirs) = (Terms::of(&self.message), Terms::of(&other.message));
            ours.shared(&theirs).count() * 4 > ours.iter().count().max(theirs.iter().count()) * 3
        };
        (&self.rule, &self.contradicts) == (&other.rule, &other.contradicts)
            && (self.message == other.message
                || self.contradicts.is_some()
                || (self.is_by_model() && (overlaps() || is_alike())))
    }
}

/// A text in which quotes are looked up. Wrapping, emphasis and letter case do not count.
pub(super) struct Passages {
    pub squeezed: String,
    /// Where each line ends in `squeezed`.
    ends: Vec<usize>,
}

impl Passages {
    pub fn of(text: &str) -> Self {
        let (mut squeezed, mut ends) = (String::new(), Vec::new());
        for line in text.lines() {
            squeezed += &squeeze(line);
            ends.push(squeezed.len());
        }
        Self { squeezed, ends }
    }

    /// The line on which a quote starts, counted from 1.
    pub fn line_of(&self, quote: &str) -> Option<usize> {
        let quote = squeeze(quote);
        let quote = quote.trim_matches(['.', '。']);
        let at = self.squeezed.find(quote).filter(|_| quote.len() >= SHORTEST_QUOTE)?;
        Some(self.ends.partition_point(|end| *end <= at) + 1)
    }
}

fn squeeze(text: &str) -> String {
    text::fold(text).replace(|c: char| c.is_whitespace() || "*_`\\>\"'“”‘’".contains(c), "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quote_is_found_across_wrapping_and_emphasis_but_not_if_reworded() {
        let passages =
            Passages::of("# Queue\n\nWe will **keep** jobs\nin Postgres, for now.\n\n再試行は三回まで。\n");
        assert_eq!(passages.line_of("“we will keep jobs in Postgres.”"), Some(3));
        assert_eq!(passages.line_of("再試行は三回"), Some(6));
        for absent in ["We will keep all jobs", "Queue", ""] {
            assert_eq!(passages.line_of(absent), None, "{absent}");
        }
    }
}
