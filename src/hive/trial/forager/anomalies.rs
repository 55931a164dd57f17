//! The ways in which a candidate behaves unlike the base, though its tests may pass.

use crate::hive::trial::evidence::Evidence;
use crate::hive::trial::verdict::{Cause, Finding, Severity};
use crate::text;

/// Slower means by this factor and by this many seconds, in the best run of each. Less is noise.
const SLOWER: (f64, f64) = (1.5, 0.1);

pub fn anomalies(own: &Evidence, base: &Evidence) -> Vec<Finding> {
    let mut found = Vec::new();
    let mut listed = |severity, lead: &str, items: Vec<&String>| {
        if let [first, rest @ ..] = &items[..] {
            let more = if rest.is_empty() { String::new() } else { format!(", and {} more", rest.len()) };
            found.push(Finding::new(
                severity,
                Cause::Anomaly,
                format!("{lead} {}{more}.", text::one_line(first)),
            ));
        }
    };
    let differs =
        |input: &&String| base.replies.get(*input).is_some_and(|reply| *reply != own.replies[*input]);
    // Changing the output may be the very goal.
    listed(
        Severity::Note,
        "Its output differs from the base's for",
        own.replies.keys().filter(differs).collect(),
    );
    let strays = own.strays.iter().filter(|path| !base.strays.contains(path)).collect();
    listed(Severity::Condition, "Running its tests leaves behind or changes", strays);
    listed(Severity::Condition, "It gives a new warning:", own.warnings.difference(&base.warnings).collect());

    let best = |evidence: &Evidence| evidence.bench_seconds.iter().copied().reduce(f64::min);
    if let Some((own, base)) = best(own).zip(best(base))
        && own > base * SLOWER.0
        && own > base + SLOWER.1
    {
        let message = format!("It is slower than the base: bench takes {own:.2} s, against {base:.2} s.");
        found.push(Finding::new(Severity::Condition, Cause::Anomaly, message));
    }
    found
}
