//! L1: what the evidence shows by itself.
//!
//! A check that fails as it does on the base, a changed test script, lower coverage, a failed scenario and an
//! anomaly besides other output are conditions. A strict formation makes faults of the measured ones.

use std::path::Path;

use crate::config::hive::{Check, Checks};
use crate::hive::trial::evidence::{Evidence, Outcome};
use crate::hive::trial::expectations::{ChangedExpectation, Kind};
use crate::hive::trial::forager::anomalies;
use crate::hive::trial::request::Terms;
use crate::hive::trial::state::Attempt;
use crate::hive::trial::verdict::{Cause, Finding, Severity};
use crate::message::msg;

/// Coverage may fall by this many points before it is remarked on.
const COVERAGE_SLACK: f64 = 1.0;

pub fn by_rule(attempt: &Attempt, base: &Evidence, checks: &Checks, terms: &Terms) -> Vec<Finding> {
    let own = &attempt.evidence;
    let mut found = attempt.mishaps.clone();
    if own.changes.is_empty() && found.is_empty() {
        found.push(Finding::new(Severity::Fault, Cause::NoChange, msg!(evidence_no_change)));
    }
    if !attempt.is_quarantined() {
        found.extend(tests(own));
    }
    found.extend(missing_submodules(own));
    found.extend(expectations(own));
    found.extend(own.checks.iter().filter_map(|(check, outcome)| command(*check, *outcome, base, terms)));
    found.extend(coverage(own, base, checks));
    let failed = own.scenarios.iter().filter(|scenario| scenario.passed == Some(false));
    found.extend(failed.map(|scenario| {
        let message = msg!(
            evidence_scenario_fails,
            kind = scenario.kind.label(),
            title = scenario.title.trim_end_matches('.')
        );
        Finding::new(Severity::Condition, Cause::Scenario, message)
    }));
    if let Some(mutants) = own.mutants.filter(|mutants| !mutants.is_green() && !mutants.by_exit_code) {
        let total = mutants.total;
        let missed = total - mutants.passed;
        let message = match own.survivors.first() {
            Some(example) => msg!(evidence_mutants_missed_such_as, missed, total, example),
            None => msg!(evidence_mutants_missed, missed, total),
        };
        found.push(Finding::new(Severity::Note, Cause::Mutation, message));
    }
    if terms.gates.anomalies {
        found.extend(anomalies(own, base));
    }
    if terms.gates.strict {
        found.iter_mut().for_each(make_strict);
    }
    found.extend(terms.prechecks.iter().filter(|check| checks.command(**check).is_none()).map(|check| {
        let message = msg!(evidence_precheck_not_set, check = check.to_string());
        Finding::new(Severity::Condition, Cause::Precheck, message)
    }));
    found
}

fn make_strict(finding: &mut Finding) {
    finding.severity = match (finding.severity, finding.cause) {
        (Severity::Note, Cause::Mutation) => Severity::Condition,
        // A model's test can be wrong itself.
        (Severity::Condition, cause) if cause != Cause::Scenario => Severity::Fault,
        (severity, _) => severity,
    };
}

fn tests(own: &Evidence) -> Option<Finding> {
    let (cause, message) = match (own.checks.get(&Check::Test), own.tests, own.base_tests) {
        _ if own.is_green() => return None,
        (Some(Outcome::Stopped), ..) => (Cause::Timeout, msg!(evidence_tests_stopped)),
        (Some(Outcome::Missing), ..) => (
            Cause::Environment,
            msg!(evidence_only_here, what = msg!(evidence_check_missing, check = "test")),
        ),
        (_, Some(own), _) if !own.is_green() && own.by_exit_code => (Cause::Tests, msg!(evidence_tests_fail)),
        (_, Some(own), _) if !own.is_green() => {
            (Cause::Tests, msg!(evidence_some_tests_fail, tally = own.label()))
        }
        (_, _, Some(base)) => (Cause::BaseTests, msg!(evidence_base_tests_fail, tally = base.label())),
        _ => (Cause::Environment, msg!(evidence_tests_not_run)),
    };
    Some(Finding::new(Severity::Fault, cause, message))
}

/// An empty submodule matters where the candidate moves it, or where it may be why the tests fail.
fn missing_submodules(own: &Evidence) -> Option<Finding> {
    let is_changed =
        |path: &String| own.changes.iter().any(|change| Path::new(path).starts_with(&change.path));
    let path = own.missing_submodules.iter().find(|path| is_changed(path) || !own.is_green())?;
    let message = msg!(evidence_submodule_missing, path);
    Some(Finding::new(Severity::Fault, Cause::Environment, message))
}

fn expectations(own: &Evidence) -> Vec<Finding> {
    let judge = |changed: &ChangedExpectation| {
        let path = &changed.path;
        let (severity, message) = match changed.kind {
            _ if changed.is_allowed => (Severity::Note, msg!(evidence_expectation_allowed, path)),
            // The tests that fail are the finding.
            _ if !own.is_green() => return None,
            Kind::Addition => return None,
            Kind::Assertion => (Severity::Fault, msg!(evidence_expectation_changed, path)),
            Kind::Script => (Severity::Condition, msg!(evidence_test_script_changed, path)),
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
    let name = check.to_string();
    let (cause, what) = match outcome {
        Outcome::Passed => return None,
        Outcome::Failed => (cause, msg!(evidence_check_fails, check = name)),
        Outcome::Stopped => (Cause::Timeout, msg!(evidence_check_stopped, check = name)),
        Outcome::Missing => (Cause::Environment, msg!(evidence_check_missing, check = name)),
    };
    Some(if terms.prechecks.contains(&check) {
        let cause = if cause == Cause::Anomaly { Cause::Precheck } else { cause };
        Finding::new(Severity::Fault, cause, msg!(evidence_check_required, what))
    } else if base.passed(check) == Some(false) {
        Finding::new(Severity::Condition, cause, msg!(evidence_same_on_base, what))
    } else {
        let severity = if is_gate { Severity::Fault } else { Severity::Condition };
        Finding::new(severity, cause, msg!(evidence_only_here, what))
    })
}

fn coverage(own: &Evidence, base: &Evidence, checks: &Checks) -> Option<Finding> {
    let (severity, message) = match (own.coverage, checks.min_coverage, base.coverage) {
        (Some(own), Some(least), _) if own < least => (
            Severity::Fault,
            msg!(evidence_coverage_too_low, own = own.to_string(), least = least.to_string()),
        ),
        (Some(own), _, Some(base)) if own < base - COVERAGE_SLACK => (
            Severity::Condition,
            msg!(evidence_coverage_falls, base = base.to_string(), own = own.to_string()),
        ),
        (None, Some(_), _) if own.is_runnable() => (Severity::Condition, msg!(evidence_coverage_unknown)),
        _ => return None,
    };
    Some(Finding::new(severity, Cause::Coverage, message))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::git::FileChange;
    use crate::hive::trial::guard::conclude;
    use crate::hive::trial::tally::Tally;
    use crate::hive::trial::{Gates, PastFailure, Verdict};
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
            let facts = evidence.facts().into_iter().flatten();
            let found = by_rule(&Attempt { evidence, ..Attempt::default() }, &base, &checks, &terms);
            for message in found.into_iter().map(|finding| finding.message).chain(facts) {
                let said = message.in_language(Language::Japanese);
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
