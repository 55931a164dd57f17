//! Counts what passed, from a JUnit report, a runner's summary or an exit code.

use serde::{Deserialize, Serialize};

use super::conventions::Pattern;
use crate::message::{Message, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub passed: u32,
    /// A skipped test is not among them.
    pub total: u32,
    /// Nothing gave a count, so the whole command is one test.
    pub by_exit_code: bool,
}

impl Tally {
    pub fn of(outcomes: impl IntoIterator<Item = bool>) -> Self {
        outcomes.into_iter().fold(Self::default(), |sum, passed| sum.plus(passed.into(), 1))
    }

    fn plus(self, passed: u32, total: u32) -> Self {
        Self { passed: self.passed.saturating_add(passed), total: self.total.saturating_add(total), ..self }
    }

    pub fn rate(self) -> Option<f64> {
        (self.total > 0).then(|| f64::from(self.passed) / f64::from(self.total))
    }

    pub fn is_green(self) -> bool {
        self.passed == self.total
    }

    /// A run's count, if it gave one. A command that failed cannot have passed everything.
    pub(super) fn settled(count: Option<Self>, succeeded: bool) -> Self {
        match count.filter(|count| count.total > 0) {
            Some(count) if count.is_green() && !succeeded => count.plus(0, 1),
            Some(count) => count,
            None => Self { by_exit_code: true, ..Self::of([succeeded]) },
        }
    }

    /// Counts as failed each test that the base ran and this run did not.
    pub(super) fn no_fewer_than(self, base: Self) -> Self {
        match (base.by_exit_code, self.by_exit_code) {
            (true, _) => self,
            // Without -v, Go names only the tests that fail. A base with no pass may be such a count.
            (false, true) if base.passed == 0 => self,
            (false, true) => Self { passed: 0, ..base },
            (false, false) => Self { total: self.total.max(base.total), ..self },
        }
    }

    pub(super) fn from_summary(patterns: &[Pattern], output: &str) -> Option<Self> {
        let pattern = patterns.iter().find(|pattern| pattern.is_match(output))?;
        Some(pattern.captures_iter(output).fold(Self::default(), |sum, found| {
            let count = |kind: &str| {
                let names = pattern.capture_names().flatten().filter(|name| name.starts_with(kind));
                let counts = names.filter_map(|name| Some(found.name(name)?.as_str().parse().unwrap_or(1)));
                counts.reduce(u32::saturating_add)
            };
            let [failed, skipped] = ["failed", "skipped"].map(|kind| count(kind).unwrap_or(0));
            let ran = count("total").map(|total| total.saturating_sub(skipped));
            let passed = count("passed").unwrap_or(ran.unwrap_or(0).saturating_sub(failed));
            sum.plus(passed, ran.unwrap_or(0).max(passed.saturating_add(failed)))
        }))
    }

    /// The test cases of those texts that are JUnit reports.
    pub(super) fn from_junit(reports: &[String]) -> Option<Self> {
        let reports: Vec<_> = reports.iter().filter_map(|xml| roxmltree::Document::parse(xml).ok()).collect();
        let cases = reports.iter().flat_map(|report| report.descendants());
        let outcomes = cases.filter(|node| node.has_tag_name("testcase")).filter_map(|case| {
            let has = |tag: &str| case.children().any(|child| child.has_tag_name(tag));
            (!has("skipped")).then(|| !has("failure") && !has("error"))
        });
        Some(Self::of(outcomes)).filter(|count| count.total > 0)
    }

    pub fn label(self) -> Message {
        if !self.by_exit_code {
            return Message::verbatim(format!("{}/{}", self.passed, self.total));
        }
        if self.is_green() { msg!(evidence_passed) } else { msg!(evidence_failed) }
    }
}

#[cfg(test)]
mod tests {
    use super::super::conventions::ToolConventions;
    use super::*;

    fn count(passed: u32, total: u32) -> Tally {
        Tally { passed, total, by_exit_code: false }
    }

    #[test]
    fn the_summaries_of_common_runners_are_read() {
        let conventions = ToolConventions::load(&Default::default()).unwrap();
        for output in [
            "test result: ok. 1 passed; 0 failed; 0 ignored\n\ntest result: FAILED. 2 passed; 1 failed; 4 ignored",
            "     Summary [   0.021s] 4 tests run: 3 passed, 1 failed, 0 skipped",
            "Ran 6 tests in 0.001s\n\nFAILED (errors=1, skipped=2)",
            "====== 1 failed, 3 passed, 2 skipped, 1 warning in 0.12s ======",
            "3 passed, 1 error in 0.50s",
            "Test Suites: 1 failed, 1 total\nTests:       1 failed, 1 skipped, 3 passed, 5 total",
            " Test Files  1 failed (1)\n      Tests  1 failed | 3 passed (4)",
            "ok 1 - a\n# tests 4\n# pass 3\n# fail 1",
            "  3 passing (9ms)\n  1 failing",
            "--- PASS: A (0s)\n--- PASS: B (0s)\n    --- PASS: B/x (0s)\n--- FAIL: C (0s)\n--- PASS: D (0s)",
            "5 examples, 1 failure, 1 pending",
            "done: 3 passed, 1 failed",
            "1..5\nok 1 a\nok 2 b\nnot ok 3 c\nok 4 d # SKIP slow\nok 5 e",
        ] {
            assert_eq!(
                Tally::from_summary(&conventions.test_summaries, output),
                Some(count(3, 4)),
                "{output}"
            );
        }
        assert_eq!(Tally::from_summary(&conventions.test_summaries, "all is well"), None);
        for output in [
            "5 mutants tested in 9s: 1 missed, 3 caught, 1 unviable",
            ">> Generated 4 mutations Killed 3 (75%)",
            "killed: 3\nsurvived: 1",
        ] {
            assert_eq!(
                Tally::from_summary(&conventions.mutation_summaries, output),
                Some(count(3, 4)),
                "{output}"
            );
        }
    }

    #[test]
    fn junit_is_counted_by_its_cases() {
        let report = r#"<testsuites><testsuite tests="99"><testcase/><testcase><failure/></testcase>
            <testcase><skipped/></testcase><testcase><error/></testcase></testsuite></testsuites>"#;
        assert_eq!(Tally::from_junit(&[report.into(), "<broken".into()]), Some(count(1, 3)));
        assert_eq!(Tally::from_junit(&["<coverage/>".into()]), None);
    }

    #[test]
    fn neither_a_boast_nor_an_early_exit_passes() {
        assert_eq!(Tally::settled(Some(count(4, 4)), false), count(4, 5));
        assert_eq!(Tally::settled(None, true).no_fewer_than(count(4, 4)), count(0, 4));
        assert_eq!(count(3, 3).no_fewer_than(count(3, 4)), count(3, 4));
    }
}
