//! The Guard (the gate): L1 by rule, and L2 by a model.

mod review;
mod rules;

pub use self::review::review;
pub use self::rules::by_rule;
use super::request::Terms;
use super::state::Attempt;
use super::verdict::{Finding, Severity, Verdict};

/// Puts the findings in the attempt, the gravest first, and gives the verdict that they amount to.
pub fn conclude(attempt: &mut Attempt, mut findings: Vec<Finding>, terms: &Terms) -> Verdict {
    findings.sort_by_key(|finding| (finding.severity, finding.cause));
    for finding in findings.iter_mut().filter(|finding| finding.severity == Severity::Fault) {
        finding.recurs =
            terms.past_failures.iter().find(|past| past.cause == finding.cause).map(|past| past.run);
    }
    attempt.findings = findings;
    Verdict::of(&attempt.findings)
}
