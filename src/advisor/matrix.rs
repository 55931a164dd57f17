//! The person's scores: options by criteria, from 1 to 5. No engine ever fills one in.

use serde::{Deserialize, Serialize};

use crate::desk::comparable;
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
pub struct Standing {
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

    pub(super) fn standing(&self, options: usize) -> Standing {
        let used = || self.rows.iter().enumerate().filter(|(_, row)| row.is_used());
        let total = |option| Total {
            points: used()
                .map(|(_, row)| Some(row.weight * row.of(option)?))
                .sum::<Option<f64>>()
                .filter(|_| self.is_scored()),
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
        Standing { totals, out_of, leaders, tipping_point }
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
    pub(super) fn verdict(&self, names: &[&str], language: Language) -> Option<String> {
        let standing = self.is_scored().then(|| self.standing(names.len()))?;
        let leaders = standing
            .leaders
            .iter()
            .map(|&at| names[at])
            .collect::<Vec<_>>()
            .join(language.pick(" and ", "と"));
        let still_in = standing.totals.iter().filter(|total| total.knocked_out_by.is_empty()).count();
        let (english, japanese) = match (standing.leaders.len(), standing.tipping_point) {
            (0, _) if still_in == 0 => (
                "Every option fails a Must criterion.".into(),
                "すべての案がMustの観点を満たしません。".into(),
            ),
            (0, _) => ("Some scores are still missing.".into(), "未入力の点数があります。".into()),
            (2.., _) => (format!("{leaders} are level."), format!("{leaders}が同点です。")),
            (_, None) => (
                format!("{leaders} leads, and no change of one weight would alter that."),
                format!("{leaders}が首位で、どの重みを1つ変えても入れ替わりません。"),
            ),
            (_, Some(point)) => {
                let row = &self.rows[point.criterion];
                let (name, rival, from, to) =
                    (&row.criterion, names[point.rival], number(row.weight), number(point.weight));
                let (past, ja_past) = if point.weight > row.weight {
                    ("above", "より大きく")
                } else {
                    ("below", "より小さく")
                };
                (
                    format!(
                        "{leaders} leads. {rival} would lead if the weight of {name} went from {from} to {past} {to}."
                    ),
                    format!(
                        "{leaders}が首位です。{name}の重みを{from}から{to}{ja_past}すると、{rival}が首位になります。"
                    ),
                )
            }
        };
        Some(language.pick(english, japanese))
    }

    /// The scored criteria as a Markdown table, with the totals and the verdict.
    pub(super) fn markdown(&self, names: &[&str], language: Language) -> Option<String> {
        let verdict = self.verdict(names, language)?;
        let standing = self.standing(names.len());
        let line = |lead: [&str; 2], cells: Vec<String>| {
            let all = lead.into_iter().chain(cells.iter().map(String::as_str));
            all.map(|cell| format!("| {} ", cell.replace('\\', "\\\\").replace('|', "\\|")))
                .collect::<String>()
                + "|\n"
        };
        let mut table = line(
            language.pick(["Criterion", "Weight"], ["観点", "重み"]),
            names.iter().map(|name| text::one_line(name)).collect(),
        );
        table += &line(["---", "---:"], vec!["---:".to_owned(); names.len()]);
        for row in self.rows.iter().filter(|row| row.is_used()) {
            let name = format!("{}{}", row.criterion, if row.must { " (Must)" } else { "" });
            table +=
                &line([&name, &number(row.weight)], (0..names.len()).map(|at| known(row.of(at))).collect());
        }
        let total = |total: &Total| {
            let out = if total.knocked_out_by.is_empty() {
                ""
            } else {
                language.pick(" (knocked out)", "（失格）")
            };
            format!("{}{out}", known(total.points))
        };
        table +=
            &line([language.pick("**Total**", "**合計**"), ""], standing.totals.iter().map(total).collect());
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
        assert_eq!(scores.standing(2).leaders, [0]);
        scores.rows[0].must = true;
        let standing = scores.standing(2);
        assert_eq!((standing.leaders, standing.tipping_point), (vec![1], None));
        assert_eq!(standing.totals[0], Total { points: Some(27.0), knocked_out_by: vec![0] });
    }

    #[test]
    fn nobody_leads_while_a_score_is_missing() {
        let standing = matrix(&[(1, vec![5, 1]), (1, vec![4, 0]), (1, vec![0, 0])]).standing(2);
        assert_eq!((standing.totals[0].points, standing.totals[1].points), (Some(9.0), None));
        assert_eq!((standing.leaders, standing.out_of), (vec![], 10.0));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

        #[test]
        fn the_tipping_point_tips_and_no_smaller_change_does(
            rows in prop::collection::vec((1..6_u8, prop::collection::vec(1..6_u8, 3)), 1..5),
        ) {
            let scores = matrix(&rows);
            let standing = scores.standing(3);
            prop_assume!(standing.leaders.len() == 1);
            let leaders_after = |criterion: usize, change: f64| {
                let mut changed = scores.clone();
                changed.rows[criterion].weight = (changed.rows[criterion].weight + change).max(1e-4);
                changed.standing(3).leaders
            };
            let change = standing.tipping_point.map(|point| point.weight - scores.rows[point.criterion].weight);
            if let Some((point, change)) = standing.tipping_point.zip(change) {
                prop_assert_ne!(&leaders_after(point.criterion, change * 1.001), &standing.leaders);
            }
            let smaller = change.map_or(1000.0, |change| change * 0.999);
            for criterion in 0..rows.len() {
                prop_assert_eq!(&leaders_after(criterion, smaller), &standing.leaders);
                prop_assert_eq!(&leaders_after(criterion, -smaller), &standing.leaders);
            }
        }
    }
}
