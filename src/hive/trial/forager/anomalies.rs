//! The ways in which a candidate behaves unlike the base, though its tests may pass.

use crate::hive::trial::evidence::Evidence;
use crate::hive::trial::verdict::{Cause, Finding, Severity};
use crate::message::{Message, msg};
use crate::text;

/// Slower means by this factor and by this many seconds, in the best run of each. Less is noise.
const SLOWER_FACTOR: f64 = 1.5;
const SLOWER_SECONDS: f64 = 0.1;

pub fn anomalies(own: &Evidence, base: &Evidence) -> Vec<Finding> {
    let mut found = Vec::new();
    let mut add = |severity, message| found.push(Finding::new(severity, Cause::Anomaly, message));
    let differs =
        |input: &&String| base.replies.get(*input).is_some_and(|reply| *reply != own.replies[*input]);
    if let Some(inputs) = first_and_count(own.replies.keys().filter(differs)) {
        // Changing the output may be the very goal.
        add(Severity::Note, msg!(evidence_output_differs, inputs));
    }
    if let Some(paths) = first_and_count(own.strays.iter().filter(|path| !base.strays.contains(path))) {
        add(Severity::Condition, msg!(evidence_leaves_files, paths));
    }
    if let Some(warnings) = first_and_count(own.warnings.difference(&base.warnings)) {
        add(Severity::Condition, msg!(evidence_new_warning, warnings));
    }

    let best = |evidence: &Evidence| evidence.bench_seconds.iter().copied().reduce(f64::min);
    if let Some((own, base)) = best(own).zip(best(base))
        && own > base * SLOWER_FACTOR
        && own > base + SLOWER_SECONDS
    {
        add(
            Severity::Condition,
            msg!(evidence_slower, own = format!("{own:.2}"), base = format!("{base:.2}")),
        );
    }
    found
}

fn first_and_count<'a>(mut items: impl Iterator<Item = &'a String>) -> Option<Message> {
    let first = text::one_line(items.next()?);
    Some(match items.count() {
        0 => Message::verbatim(first),
        count => msg!(evidence_first_and_more, first, count),
    })
}
