//! The person's scores: options by criteria, from 1 to 5. No engine ever fills one in.
//!
//! A criterion with no scores does not count, and nobody leads while an option that is still in lacks a
//! score.

use serde::{Deserialize, Serialize};

use crate::desk::comparable;
use crate::message::{Message, msg};
use crate::text::{self, Language};

pub const HIGHEST_SCORE: u8 = 5;
/// A lower score on a Must criterion knocks the option out.
const PASS_MARK: u8 = 3;
/// Totals are sums of a few products, so a smaller difference is rounding.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Matrix {
    pub rows: Vec<Scores>,
}

/// One criterion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    pub criterion: String,
    pub weight: f64,
    pub must: bool,
    /// One for each option, in the report's order.
    pub scores: Vec<Option<u8>>,
}

/// What the scores come to. Options and criteria are given by their index.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub totals: Vec<Total>,
    /// The total of an option that scores 5 throughout.
    pub out_of: f64,
    /// Several on a tie, and none until every option that is still in has all its scores.
    pub leaders: Vec<usize>,
    pub tipping_point: Option<TippingPoint>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Total {
    /// Not known while a score is missing. A criterion with no scores at all does not count.
    pub points: Option<f64>,
    pub knocked_out_by: Vec<usize>,
}

/// The smallest change of one weight that changes the leader: at `weight`, `rival` draws level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TippingPoint {
    pub criterion: usize,
    pub weight: f64,
    pub rival: usize,
}

impl Scores {
    pub(super) fn new(criterion: &str, options: usize) -> Self {
        Self { criterion: text::one_line(criterion), weight: 1.0, must: false, scores: vec![None; options] }
    }

    /// The criterion's name, and whether it is a Must.
    pub fn label(&self) -> Message {
        if self.must {
            msg!(advice_must_criterion, name = self.criterion)
        } else {
            Message::verbatim(&self.criterion)
        }
    }

    fn of(&self, option: usize) -> Option<f64> {
        self.scores.get(option).copied().flatten().map(f64::from)
    }

    fn is_used(&self) -> bool {
        self.scores.iter().any(Option::is_some)
    }
}

impl Matrix {
    pub fn position(&self, criterion: &str) -> Option<usize> {
        self.rows.iter().position(|row| comparable(&row.criterion) == comparable(criterion))
    }

    pub fn is_scored(&self) -> bool {
        self.rows.iter().any(Scores::is_used)
    }

    pub(super) fn tally(&self, options: usize) -> Tally {
        let used = || self.rows.iter().enumerate().filter(|(_, row)| row.is_used());
        let total = |option| Total {
            points: if self.is_scored() {
                used().map(|(_, row)| Some(row.weight * row.of(option)?)).sum()
            } else {
                None
            },
            knocked_out_by: used()
                .filter(|(_, row)| row.must && row.of(option).is_some_and(|score| score < PASS_MARK.into()))
                .map(|(at, _)| at)
                .collect(),
        };
        let totals: Vec<Total> = (0..options).map(total).collect();
        let still_in = totals.iter().enumerate().filter(|(_, total)| total.knocked_out_by.is_empty());
        let field: Vec<(usize, f64)> =
            still_in.map(|(at, total)| Some((at, total.points?))).collect::<Option<_>>().unwrap_or_default();
        let top = field.iter().map(|&(_, points)| points).fold(0.0, f64::max);
        let leaders: Vec<usize> =
            field.iter().filter(|(_, points)| top - points < ROUNDING).map(|&(at, _)| at).collect();
        let tipping_point = match leaders[..] {
            [leader] => self.tipping_point(leader, top, &field),
            _ => None,
        };
        let out_of = used().map(|(_, row)| row.weight * f64::from(HIGHEST_SCORE)).sum();
        Tally { totals, out_of, leaders, tipping_point }
    }

    fn tipping_point(&self, leader: usize, top: f64, field: &[(usize, f64)]) -> Option<TippingPoint> {
        let by_row = self.rows.iter().enumerate().flat_map(|(criterion, row)| {
            field.iter().filter_map(move |&(rival, points)| {
                // Each unit of weight moves the rival this much closer.
                let gain = row.of(rival)? - row.of(leader)?;
                let weight = row.weight + (top - points) / gain;
                (gain != 0.0 && weight > ROUNDING).then_some(TippingPoint { criterion, weight, rival })
            })
        });
        let change = |point: &TippingPoint| (point.weight - self.rows[point.criterion].weight).abs();
        by_row.min_by(|one, other| change(one).total_cmp(&change(other)))
    }

    /// Who leads, and what would change that, in a sentence or two. `None` while nothing is scored.
    pub(super) fn verdict(&self, names: &[&str]) -> Option<Message> {
        if !self.is_scored() {
            return None;
        }
        let tally = self.tally(names.len());
        let are_all_out = tally.totals.iter().all(|total| !total.knocked_out_by.is_empty());
        Some(match (&tally.leaders[..], tally.tipping_point) {
            ([], _) if are_all_out => msg!(advice_all_knocked_out),
            ([], _) => msg!(advice_scores_missing),
            ([leader], None) => msg!(advice_leads_firmly, leader = names[*leader]),
            ([leader], Some(point)) => self.lead_until(point, names[*leader], names[point.rival]),
            (leaders, _) => msg!(advice_tie, leaders = Message::list(leaders.iter().map(|&at| names[at]))),
        })
    }

    fn lead_until(&self, point: TippingPoint, leader: &str, rival: &str) -> Message {
        let Scores { criterion, weight, .. } = &self.rows[point.criterion];
        let from = number(*weight);
        let to = number(point.weight);
        if point.weight > *weight {
            msg!(advice_leads_until_above, leader, rival, criterion, from, to)
        } else {
            msg!(advice_leads_until_below, leader, rival, criterion, from, to)
        }
    }

    /// The scored criteria as a Markdown table, with the totals and the verdict.
    pub(super) fn markdown(&self, names: &[&str], language: Language) -> Option<String> {
        let verdict = self.verdict(names)?.in_language(language);
        let tally = self.tally(names.len());
        let line = |lead: [&str; 2], cells: Vec<String>| {
            let all = lead.into_iter().chain(cells.iter().map(String::as_str));
            all.map(|cell| format!("| {} ", cell.replace('\\', "\\\\").replace('|', "\\|")))
                .collect::<String>()
                + "|\n"
        };
        let mut table = line(
            [&msg!(advice_criterion).in_language(language), &msg!(advice_weight).in_language(language)],
            names.iter().map(|name| text::one_line(name)).collect(),
        );
        table += &line(["---", "---:"], vec!["---:".to_owned(); names.len()]);
        for row in self.rows.iter().filter(|row| row.is_used()) {
            let name = row.label().in_language(language);
            table +=
                &line([&name, &number(row.weight)], (0..names.len()).map(|at| known(row.of(at))).collect());
        }
        let total = |total: &Total| {
            let points = known(total.points);
            if total.knocked_out_by.is_empty() {
                points
            } else {
                msg!(advice_total_knocked_out, points).in_language(language)
            }
        };
        let heading = format!("**{}**", msg!(advice_total).in_language(language));
        table += &line([&heading, ""], tally.totals.iter().map(total).collect());
        Some(format!("{table}\n{verdict}\n"))
    }
}

/// To two decimals, without the zeros.
pub fn number(value: f64) -> String {
    ((value * 100.0).round() / 100.0).to_string()
}

fn known(value: Option<f64>) -> String {
    value.map_or_else(|| "-".to_owned(), number)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn matrix(rows: &[(u8, Vec<u8>)]) -> Matrix {
        let row = |(weight, scores): &(u8, Vec<u8>)| Scores {
            weight: f64::from(*weight),
            scores: scores.iter().map(|&score| (score > 0).then_some(score)).collect(),
            ..Scores::new("c", 0)
        };
        Matrix { rows: rows.iter().map(row).collect() }
    }

    #[test]
    fn a_must_below_three_knocks_out_even_the_highest_total() {
        let mut scores = matrix(&[(1, vec![2, 3]), (5, vec![5, 1])]);
        assert_eq!(scores.tally(2).leaders, [0]);
        scores.rows[0].must = true;
        let tally = scores.tally(2);
        assert_eq!((tally.leaders, tally.tipping_point), (vec![1], None));
        assert_eq!(tally.totals[0], Total { points: Some(27.0), knocked_out_by: vec![0] });
    }

    #[test]
    fn nobody_leads_while_a_score_is_missing() {
        let tally = matrix(&[(1, vec![5, 1]), (1, vec![4, 0]), (1, vec![0, 0])]).tally(2);
        assert_eq!((tally.totals[0].points, tally.totals[1].points), (Some(9.0), None));
        assert_eq!((tally.leaders, tally.out_of), (vec![], 10.0));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

        #[test]
        fn the_tipping_point_tips_and_no_smaller_change_does(
            rows in prop::collection::vec((1..6_u8, prop::collection::vec(1..6_u8, 3)), 1..5),
        ) {
            let scores = matrix(&rows);
            let tally = scores.tally(3);
            prop_assume!(tally.leaders.len() == 1);
            let leaders_after = |criterion: usize, change: f64| {
                let mut changed = scores.clone();
                changed.rows[criterion].weight = (changed.rows[criterion].weight + change).max(1e-4);
                changed.tally(3).leaders
            };
            let change = tally.tipping_point.map(|point| point.weight - scores.rows[point.criterion].weight);
            if let Some((point, change)) = tally.tipping_point.zip(change) {
                prop_assert_ne!(&leaders_after(point.criterion, change * 1.001), &tally.leaders);
            }
            let smaller = change.map_or(1000.0, |change| change * 0.999);
            for criterion in 0..rows.len() {
                prop_assert_eq!(&leaders_after(criterion, smaller), &tally.leaders);
                prop_assert_eq!(&leaders_after(criterion, -smaller), &tally.leaders);
            }
        }
    }
}
