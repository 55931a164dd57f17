//! How far members agree, and how alike their reasons are. Code works both out, and no model.
//!
//! The advocate is not counted, because its dissent is assigned. Grounds are compared by the Dice coefficient
//! of their terms, which is high from 0.5 and medium from 0.25.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::message::{Message, msg};
use crate::text::Terms;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Convergence {
    Divergent,
    Narrowing,
    Converging,
    Consensus,
}

impl Convergence {
    pub fn label(self) -> Message {
        match self {
            Self::Divergent => msg!(discussion_divergent),
            Self::Narrowing => msg!(discussion_narrowing),
            Self::Converging => msg!(discussion_converging),
            Self::Consensus => msg!(discussion_consensus),
        }
    }
}

/// Who backed what in one round, the advocate aside.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// Most backers first.
    pub votes: Vec<Votes>,
    pub absent: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Votes {
    pub option: String,
    pub count: usize,
}

impl Tally {
    /// `None` is a member that was absent.
    pub(super) fn of<'a>(stances: impl IntoIterator<Item = Option<&'a str>>) -> Self {
        let mut tally = Self::default();
        for stance in stances {
            match (stance, tally.votes.iter_mut().find(|votes| Some(&*votes.option) == stance)) {
                (None, _) => tally.absent += 1,
                (_, Some(votes)) => votes.count += 1,
                (Some(option), None) => tally.votes.push(Votes { option: option.to_owned(), count: 1 }),
            }
        }
        tally.votes.sort_by(|a, b| b.count.cmp(&a.count).then(a.option.cmp(&b.option)));
        tally
    }

    pub fn present(&self) -> usize {
        self.votes.iter().map(|votes| votes.count).sum()
    }

    /// The options with most backers: more than one if they tie.
    pub fn favourites(&self) -> impl Iterator<Item = &str> {
        self.votes.iter().take_while(|votes| votes.count == self.lead()).map(|votes| votes.option.as_str())
    }

    /// The option with most backers, unless there is a tie.
    pub fn leader(&self) -> Option<&str> {
        if self.favourites().count() == 1 { self.favourites().next() } else { None }
    }

    /// How many back the favourite.
    pub fn lead(&self) -> usize {
        self.votes.first().map_or(0, |votes| votes.count)
    }

    /// Consensus is every seat for one option. Converging is three quarters, or a majority that has grown since
    /// the first round. Narrowing is any majority, or fewer camps. An absent member is a camp that backs nothing.
    pub(super) fn rate(&self, first: &Self) -> Convergence {
        let lead = self.lead();
        let seats = self.present() + self.absent;
        let has_majority = lead * 2 > seats;
        let has_fewer_camps = self.votes.len() + self.absent < first.votes.len();
        if lead == seats && lead > 0 {
            Convergence::Consensus
        } else if has_majority && (lead * 4 >= seats * 3 || lead > first.lead()) {
            Convergence::Converging
        } else if has_majority || has_fewer_camps {
            Convergence::Narrowing
        } else {
            Convergence::Divergent
        }
    }

    /// `A 2, B 1, 1 absent`
    pub fn label(&self) -> Message {
        let votes =
            self.votes.iter().map(|votes| Message::verbatim(format!("{} {}", votes.option, votes.count)));
        let absent = (self.absent > 0).then(|| msg!(discussion_absent_count, count = self.absent));
        Message::list(votes.chain(absent))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Similarity {
    Low,
    Medium,
    High,
}

impl Similarity {
    pub fn label(self) -> Message {
        match self {
            Self::High => msg!(speech_high),
            Self::Medium => msg!(speech_medium),
            Self::Low => msg!(speech_low),
        }
    }

    /// The mean share of terms that two members' grounds have in common. The terms of `subject` do
    /// not count, because everyone has to use them.
    pub(super) fn of(grounds: &[String], subject: &str) -> (Self, f64) {
        let common = Terms::of(subject);
        let own = |text: &String| -> BTreeSet<String> {
            Terms::of(text)
                .iter()
                .filter(|term| !common.iter().any(|shared| shared == *term))
                .map(Into::into)
                .collect()
        };
        let sets: Vec<_> = grounds.iter().map(own).collect();
        let pairs = sets.iter().enumerate().flat_map(|(at, a)| sets[at + 1..].iter().map(move |b| (a, b)));
        let dice = pairs.map(|(a, b)| match a.len() + b.len() {
            // Neither gave a reason beyond the subject itself.
            0 => 1.0,
            total => 2.0 * a.intersection(b).count() as f64 / total as f64,
        });
        let dice: Vec<f64> = dice.collect();
        let score = (dice.iter().sum::<f64>() / dice.len().max(1) as f64 * 100.0).round() / 100.0;
        let level = match score {
            0.5.. => Self::High,
            0.25.. => Self::Medium,
            _ => Self::Low,
        };
        (level, score)
    }
}

#[cfg(test)]
mod tests {
    use super::Convergence::*;
    use super::*;

    fn tally(stances: &str) -> Tally {
        Tally::of(stances.split(' ').map(|stance| Some(stance).filter(|stance| *stance != "-")))
    }

    #[test]
    fn the_rating_follows_the_documented_rule() {
        for (first, now, rating) in [
            ("A B C", "A B C", Divergent),
            ("A A B B", "A A B B", Divergent),
            ("A A B", "A A B", Narrowing),
            ("A B C D", "A A B B", Narrowing),
            ("A B C", "A A B", Converging),
            ("A A A B", "A A A B", Converging),
            ("A B C", "B B B", Consensus),
            ("A A -", "A A -", Narrowing),
            ("A B C", "A B -", Divergent),
            ("- - -", "- - -", Divergent),
        ] {
            assert_eq!(tally(now).rate(&tally(first)), rating, "{first}, then {now}");
        }
        assert_eq!(tally("B - A B").label().in_english(), "B 2, A 1, 1 absent");
        assert_eq!(tally("A B").leader(), None);
    }

    #[test]
    fn naming_the_subject_does_not_make_grounds_alike() {
        let level = |grounds: [&str; 2]| Similarity::of(&grounds.map(Into::into), "Postgres job queue").0;
        assert_eq!(
            level(["A Postgres job queue is fast", "A Postgres job queue is audited"]),
            Similarity::Low
        );
        assert_eq!(level(["The team knows Postgres", "Our team already knows it"]), Similarity::High);
        assert_eq!(level(["運用経験が豊富", "運用の経験が豊富だから"]), Similarity::High);
    }
}
