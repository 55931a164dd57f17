//! The measured figures in prose, such as "93%" or "200 ms".

use std::sync::LazyLock;

use regex::Regex;

use crate::text::{self, pattern};

#[derive(Debug, PartialEq)]
struct Figure {
    written: String,
    /// Without its thousands separators.
    number: String,
    is_percentage: bool,
}

/// A number that has a unit, a currency or a thousands separator. Any other is as likely a version or a port.
fn figures(prose: &str) -> Vec<Figure> {
    static FIGURE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"(?<currency>[$€£¥] ?)?(?-u:\b)(?<number>[0-9]+(?<thousands>(?:,[0-9]{3})+)?(?:\.[0-9]+)?)",
            r"(?:(?:-|\s*)(?<unit>(?<percent>%|percent|パーセント)|×|倍|円|万|億|件|人|台|ミリ秒|秒|分|時間|日間|週間|[かヶ]月",
            r"|(?:x|times|fold|k|m|ms|s|[kmgt]i?b|[rqt]ps|million|billion",
            r"|(?:millisecond|second|sec|minute|min|hour|hr|h|day|week|wk|month|request|req|user|error|incident)s?)(?-u:\b)))?"
        ))
    });
    let folded = text::fold(prose);
    let measured = FIGURE
        .captures_iter(&folded)
        .filter(|found| ["currency", "thousands", "unit"].iter().any(|part| found.name(part).is_some()));
    measured
        .map(|found| Figure {
            written: found[0].to_owned(),
            number: found["number"].replace(',', ""),
            is_percentage: found.name("percent").is_some(),
        })
        .collect()
}

/// The figures of `prose` that none of `sources` has.
pub(super) fn unsourced<'a>(prose: &str, sources: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut wanted = figures(prose);
    for source in sources {
        if wanted.is_empty() {
            break;
        }
        let stated = figures(source);
        // Code gives a figure with its unit in a name, as in `timeout_ms = 200`.
        let plain = text::fold(source).replace([',', '_'], "");
        wanted.retain(|figure| {
            let is_same =
                |other: &Figure| other.number == figure.number && other.is_percentage == figure.is_percentage;
            let is_assigned = !figure.is_percentage
                && ["= ", "=", ": "]
                    .iter()
                    .any(|sign| text::mentions(&plain, &format!("{sign}{}", figure.number)));
            // "5,000 nodes" may have been typed as "5000 nodes".
            let is_ungrouped = figure.written.contains(',') && text::mentions(&plain, &figure.number);
            !stated.iter().any(is_same) && !is_assigned && !is_ungrouped
        });
    }
    wanted.dedup();
    wanted.into_iter().map(|figure| figure.written).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_is_sourced_by_the_same_number_and_not_by_a_name() {
        let sources = ["ADR-93 allows 10000 requests and ４０％ more.", "timeout_ms = 200"];
        let prose = "PostgreSQL 16 on port 5432 saw a 93% drop at 10,000 requests, 40% of them in 200 ms, 3倍速く、$50 cheaper.";
        assert_eq!(unsourced(prose, sources.into_iter()), ["93%", "3倍", "$50"]);
        let jotted = ["150000 pods, ready in 30\n  min or 2h"];
        assert_eq!(
            unsourced("150,000 pods in 30 minutes or 2 hours, not 15,000.", jotted.into_iter()),
            ["15,000"]
        );
    }
}
