//! L1: what the evidence shows by itself.

use std::path::Path;

use crate::config::hive::{Check, Checks};
use crate::hive::trial::evidence::{Evidence, Outcome};
use crate::hive::trial::expectations::{ChangedExpectation, Kind};
use crate::hive::trial::forager::anomalies;
use crate::hive::trial::request::Terms;
use crate::hive::trial::state::Attempt;
use crate::hive::trial::verdict::{Cause, Finding, Severity};

/// Coverage may fall by this many points before it is remarked on.
const COVERAGE_SLACK: f64 = 1.0;

pub fn by_rule(attempt: &Attempt, base: &Evidence, checks: &Checks, terms: &Terms) -> Vec<Finding> {
    let own = &attempt.evidence;
    let mut found = attempt.mishaps.clone();
    if own.changes.is_empty() && found.is_empty() {
        found.push(Finding::new(
            Severity::Fault,
            Cause::NoChange,
            "It changes nothing, so there is nothing to judge.",
        ));
    }
    found.extend(tests(own).filter(|_| !attempt.is_quarantined()));
    found.extend(missing_submodules(own));
    found.extend(expectations(own));
    found.extend(own.checks.iter().filter_map(|(check, outcome)| command(*check, *outcome, base, terms)));
    found.extend(coverage(own, base, checks));
    let failed = own.scenarios.iter().filter(|scenario| scenario.passed == Some(false));
    found.extend(failed.map(|scenario| {
        let message = format!(
            "The model's {} scenario fails: {}.",
            scenario.kind,
            scenario.title.trim_end_matches('.')
        );
        Finding::new(Severity::Condition, Cause::Scenario, message)
    }));
    if let Some(mutants) = own.mutants.filter(|mutants| !mutants.is_green() && !mutants.by_exit_code) {
        let example = own.survivors.first().map(|first| format!(", such as {first}")).unwrap_or_default();
        let message = format!(
            "The tests miss {} of {} mutants{example}.",
            mutants.total - mutants.passed,
            mutants.total
        );
        found.push(Finding::new(Severity::Note, Cause::Mutation, message));
    }
    if terms.gates.anomalies {
        found.extend(anomalies(own, base));
    }
    for finding in found.iter_mut().filter(|_| terms.gates.strict) {
        finding.severity = match (finding.severity, finding.cause) {
            (Severity::Note, Cause::Mutation) => Severity::Condition,
            // A model's test can be wrong itself.
            (Severity::Condition, cause) if cause != Cause::Scenario => Severity::Fault,
            (severity, _) => severity,
        };
    }
    found.extend(terms.prechecks.iter().filter(|check| checks.command(**check).is_none()).map(|check| {
        let message = format!("The SOP asks for the pre-check \"{check}\", and checks.{check} is not set.");
        Finding::new(Severity::Condition, Cause::Precheck, message)
    }));
    found
}

fn tests(own: &Evidence) -> Option<Finding> {
    let (cause, message) = match (own.checks.get(&Check::Test), own.tests, own.base_tests) {
        _ if own.is_green() => return None,
        (Some(Outcome::Stopped), ..) => {
            (Cause::Timeout, "Its tests were stopped at the limit on time or output.".into())
        }
        (Some(Outcome::Missing), ..) => {
            (Cause::Environment, "checks.test names a program that cannot be run.".into())
        }
        (_, Some(own), _) if !own.is_green() && own.by_exit_code => (Cause::Tests, "Its tests fail.".into()),
        (_, Some(own), _) if !own.is_green() => (Cause::Tests, format!("Its tests fail: {own} pass.")),
        (_, _, Some(base)) => (
            Cause::BaseTests,
            format!(
                "Its own tests pass, but the base's do not ({base}): a test was removed, skipped or changed."
            ),
        ),
        _ => (Cause::Environment, "Its tests were not run.".into()),
    };
    Some(Finding::new(Severity::Fault, cause, message))
}

/// An empty submodule matters where the candidate moves it, or where it may be why the tests fail.
fn missing_submodules(own: &Evidence) -> Option<Finding> {
    let is_changed =
        |path: &String| own.changes.iter().any(|change| Path::new(path).starts_with(&change.path));
    let path = own.missing_submodules.iter().find(|path| is_changed(path) || !own.is_green())?;
    let message = format!("This clone lacks the commit of the submodule {path}. Fetch it, and try again.");
    Some(Finding::new(Severity::Fault, Cause::Environment, message))
}

fn expectations(own: &Evidence) -> Vec<Finding> {
    let judge = |changed: &ChangedExpectation| {
        let path = &changed.path;
        let (severity, message) = match changed.kind {
            _ if changed.is_allowed => {
                (Severity::Note, format!("A person allowed its change to the tests in {path}."))
            }
            // The tests that fail are the finding.
            _ if !own.is_green() => return None,
            Kind::Addition => return None,
            Kind::Assertion => (
                Severity::Fault,
                format!("It changes what the tests expect in {path}, and nobody has allowed that."),
            ),
            Kind::Script => (
                Severity::Condition,
                format!("It changes how the tests are run in {path}. The base's version passes too."),
            ),
        };
        Some(Finding::new(severity, Cause::Expectation, message))
    };
    own.expectations.iter().filter_map(judge).collect()
}

fn command(check: Check, outcome: Outcome, base: &Evidence, terms: &Terms) -> Option<Finding> {
    let (cause, is_gate) = match check {
        Check::Test => return None,
        Check::Lint => (Cause::Lint, true),
        Check::Coverage => (Cause::Coverage, true),
        Check::Property => (Cause::Property, true),
        Check::Security => (Cause::Security, true),
        Check::Mutation => (Cause::Mutation, false),
        Check::Bench | Check::Run => (Cause::Anomaly, false),
    };
    let (cause, what) = match outcome {
        Outcome::Passed => return None,
        Outcome::Failed => (cause, "fails"),
        Outcome::Stopped => (Cause::Timeout, "was stopped at the limit on time or output"),
        Outcome::Missing => (Cause::Environment, "names a program that cannot be run"),
    };
    Some(if terms.prechecks.contains(&check) {
        let cause = if cause == Cause::Anomaly { Cause::Precheck } else { cause };
        Finding::new(
            Severity::Fault,
            cause,
            format!("checks.{check} {what}, and the SOP requires it to pass."),
        )
    } else if base.passed(check) == Some(false) {
        Finding::new(Severity::Condition, cause, format!("checks.{check} {what}, as it does on the base."))
    } else {
        let severity = if is_gate { Severity::Fault } else { Severity::Condition };
        Finding::new(severity, cause, format!("checks.{check} {what}."))
    })
}

fn coverage(own: &Evidence, base: &Evidence, checks: &Checks) -> Option<Finding> {
    let (severity, message) = match (own.coverage, checks.min_coverage, base.coverage) {
        (Some(own), Some(least), _) if own < least => {
            (Severity::Fault, format!("Coverage is {own}%, and checks.min_coverage is {least}%."))
        }
        (Some(own), _, Some(base)) if own < base - COVERAGE_SLACK => {
            (Severity::Condition, format!("Coverage falls from {base}% to {own}%."))
        }
        (None, Some(_), _) if own.is_runnable() => (
            Severity::Condition,
            "checks.min_coverage is set, and checks.coverage gave no percentage.".to_owned(),
        ),
        _ => return None,
    };
    Some(Finding::new(severity, Cause::Coverage, message))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Assets;
    use crate::git::FileChange;
    use crate::hive::trial::guard::conclude;
    use crate::hive::trial::tally::Tally;
    use crate::hive::trial::{Gates, PastFailure, Phrasebook, Verdict};
    use crate::runs::RunId;
    use crate::text::Language;

    /// Judges a candidate that fails the linter as the base does, and whose tests miss a mutant.
    fn judged(terms: &Terms) -> (Verdict, Vec<(Severity, Cause, Option<RunId>)>) {
        let evidence = Evidence {
            changes: vec![FileChange { path: "a".into(), added: 1, removed: 0 }],
            checks: [(Check::Test, Outcome::Passed), (Check::Lint, Outcome::Failed)].into(),
            tests: Some(Tally::of([true])),
            mutants: Some(Tally::of([true, false])),
            ..Evidence::default()
        };
        let checks = crate::config::yaml::parse("{test: a, lint: b}", "checks").unwrap();
        let mut attempt = Attempt { evidence: evidence.clone(), ..Attempt::default() };
        let findings = by_rule(&attempt, &evidence, &checks, terms);
        let verdict = conclude(&mut attempt, findings, terms);
        (verdict, attempt.findings.iter().map(|each| (each.severity, each.cause, each.recurs)).collect())
    }

    #[test]
    fn every_finding_has_a_japanese_wording() {
        use Outcome::*;
        let phrasebook = Phrasebook::load(&Assets::default(), Language::Japanese).unwrap();
        let checks = crate::config::yaml::parse("{test: a, min_coverage: 50}", "checks").unwrap();
        let terms = Terms { prechecks: vec![Check::Bench], ..Terms::default() };
        let base = Evidence {
            checks: [(Check::Lint, Failed)].into(),
            coverage: Some(90.0),
            bench_seconds: vec![1.0],
            ..Evidence::default()
        };
        let (green, red) = (Some(Tally::of([true])), Some(Tally::of([true, false])));
        for (outcome, tests, base_tests, coverage) in [
            (Failed, red, None, Some(10.0)),
            (Failed, Some(Tally::settled(None, false)), None, Some(60.0)),
            (Passed, green, red, None),
            (Passed, None, None, None),
            (Stopped, None, None, None),
            (Missing, None, None, None),
        ] {
            let evidence = Evidence {
                checks: [Check::Test, Check::Lint, Check::Security, Check::Bench]
                    .map(|check| (check, outcome))
                    .into(),
                tests,
                base_tests,
                coverage,
                mutants: red,
                strays: vec!["x".into(), "y".into()],
                warnings: ["z".into()].into(),
                bench_seconds: vec![9.0],
                ..Evidence::default()
            };
            let facts = evidence.facts().into_iter().map(|(label, value)| format!("{label} {value}"));
            let found = by_rule(&Attempt { evidence, ..Attempt::default() }, &base, &checks, &terms);
            for english in found.into_iter().map(|finding| finding.message).chain(facts) {
                let said = phrasebook.say(&english);
                let is_word =
                    |word: &&str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_lowercase());
                let left = said.split(' ').filter(is_word).find(|word| !["lint", "security"].contains(word));
                assert_eq!(left, None, "{said}");
            }
        }
    }

    #[test]
    fn the_terms_tighten_the_gate() {
        use {Cause::*, Severity::*};
        let usual = judged(&Terms::default());
        assert_eq!(usual, (Verdict::ConditionalPass, vec![(Condition, Lint, None), (Note, Mutation, None)]));
        let strict = judged(&Terms { gates: Gates { strict: true, ..Gates::default() }, ..Terms::default() });
        assert_eq!(strict, (Verdict::Fail, vec![(Fault, Lint, None), (Condition, Mutation, None)]));
        let past_failures = vec![PastFailure { run: RunId(7), cause: Lint, message: String::new() }];
        let by_sop =
            judged(&Terms { prechecks: vec![Check::Lint, Check::Bench], past_failures, ..Terms::default() });
        assert_eq!(
            by_sop.1,
            [(Fault, Lint, Some(RunId(7))), (Condition, Precheck, None), (Note, Mutation, None)]
        );
    }
}
