//! Runs the project's commands on a worktree, and keeps what they show.

use std::path::PathBuf;
use std::time::Duration;

use super::evidence::{Evidence, Outcome, Reply};
use super::expectations::{self, Kind};
use super::hive::{Entry, Hive, Setup};
use super::output::{abridged, transcript};
use super::state::Attempt;
use super::storage::{BASE_CHECK, BASE_TESTS, DIFF};
use super::tally::Tally;
use super::test_files::{GATES, Role, TestFiles};
use super::worktrees::Tree;
use crate::config::hive::Check;
use crate::error::Result;
use crate::exec::Ran;
use crate::message::msg;
use crate::receipts::Digest;
use crate::{disk, sources, text};

const MOST_INPUTS: usize = 200;
const MOST_WARNINGS: usize = 200;

/// A commit that is checked out to be measured.
pub struct CheckedOut {
    pub entry: Entry,
    pub tree: Tree,
    pub attempt: Attempt,
    /// How long its tests took.
    pub test_time: Duration,
}

pub struct Tested {
    pub ran: Ran,
    pub tally: Tally,
}

impl Hive<'_> {
    /// Runs `test`, and counts.
    pub async fn test(&self, entry: &Entry, tree: &Tree, mut setup: Setup<'_>) -> Result<Tested> {
        let named = tree.scratch.join("junit.xml");
        let present = tree.git.untracked("*.xml")?;
        setup.variables.push(("GAVEL_JUNIT", named.clone().into()));
        let ran = self.check(entry, tree, Check::Test, setup).await?.ok_or_else(super::no_test_command)?;
        // Only a report that this very run wrote is believed. It is removed, so the next must write its own.
        let written = tree.git.untracked("*.xml")?.into_iter().filter(|path| !present.contains(path));
        let take = |file: PathBuf| {
            let xml = disk::read_text(&file).ok().filter(|xml| xml.contains("<testsuite"))?;
            disk::remove_if_present(&file).ok().map(|()| xml)
        };
        let reports: Vec<_> =
            written.filter_map(|path| tree.file(&path)).chain([named]).filter_map(take).collect();
        let count = Tally::from_junit(&reports)
            .or_else(|| Tally::from_summary(&self.conventions.test_summaries, &ran.output()));
        Ok(Tested { tally: Tally::settled(count, ran.succeeded()), ran })
    }

    /// Checks a commit out afresh, so that nothing but what is committed can help it.
    pub fn check_out(&self, entry: Entry, mut attempt: Attempt) -> Result<CheckedOut> {
        attempt.evidence.changes = self.git.changes(&self.base, &attempt.commit)?;
        if !attempt.evidence.changes.is_empty() {
            self.log(
                &entry,
                DIFF,
                &sources::patch(self.run.workspace, self.git, &self.base, &attempt.commit)?,
            )?;
        }
        Ok(CheckedOut {
            tree: self.worktrees.create(&attempt.commit)?,
            entry,
            attempt,
            test_time: Duration::ZERO,
        })
    }

    /// Runs its own tests, and then the base's.
    pub async fn run_tests(&self, checked_out: &mut CheckedOut, files: &TestFiles) -> Result<()> {
        let CheckedOut { entry, tree, attempt: Attempt { commit, evidence, .. }, test_time } = checked_out;
        evidence.missing_submodules = tree.missing_submodules.clone();
        let own = self.test(entry, tree, Setup::logged("test")).await?;
        evidence.tests = Some(own.tally);
        evidence.strays = tree.git.strays()?;
        *test_time = own.ran.took;
        self.record(evidence, Check::Test, &own.ran);
        if own.ran.succeeded() && !own.tally.is_green() {
            evidence.checks.insert(Check::Test, Outcome::Failed);
        }
        tree.reset(commit)?;
        if evidence.is_runnable() {
            self.run_base_tests(checked_out, own.tally, files).await?;
        }
        Ok(())
    }

    async fn run_base_tests(
        &self,
        checked_out: &mut CheckedOut,
        own: Tally,
        files: &TestFiles,
    ) -> Result<()> {
        let CheckedOut { entry, tree, attempt: Attempt { commit, evidence, .. }, .. } = checked_out;
        let Some(expected) = self.trial().baseline.tests else { return Ok(()) };
        evidence.expectations = expectations::find(self, files, commit, &evidence.changes)?;
        let allowed: Vec<&String> =
            evidence.expectations.iter().filter(|each| each.is_allowed).map(|each| &each.path).collect();
        let mut touched = Vec::new();
        for change in evidence.changes.iter().filter(|change| !allowed.contains(&&change.path)) {
            if files.role(self, commit, &change.path)? != Role::Code {
                touched.push(change.path.clone());
            }
        }
        // A candidate that brings the first tests has none of the base's to pass.
        let is_of_tests = |path: &String| self.tests.is_match(path) || touched.contains(path);
        let has_tests = || -> Result<bool> {
            Ok(!expected.by_exit_code
                || self.git.tree(&self.base, &[])?.iter().any(|file| is_of_tests(&file.path)))
        };
        let mut tally = own;
        if !touched.is_empty() && has_tests()? {
            tree.restore(&self.base, &touched)?;
            tally = self.test(entry, tree, Setup::logged(BASE_TESTS)).await?.tally;
            tree.reset(commit)?;
        }
        // This catches the loss of a test that cannot be put back, unless the person allowed that loss.
        if allowed.is_empty() {
            tally = tally.no_fewer_than(expected);
        }
        if tally.is_green() {
            evidence.expectations.retain(|each| each.kind != Kind::Addition);
        }
        evidence.base_tests = Some(tally);
        Ok(())
    }

    /// Runs the commands whose exit code is their finding. Where a candidate changes a script that one
    /// runs, it must pass the base's version too.
    pub async fn run_gates(&self, checked_out: &mut CheckedOut, files: &TestFiles) -> Result<()> {
        let CheckedOut { entry, tree, attempt: Attempt { commit, evidence, .. }, .. } = checked_out;
        for check in GATES {
            let Some(own) = self.check(entry, tree, check, Setup::logged(&check.to_string())).await? else {
                continue;
            };
            self.record(evidence, check, &own);
            tree.reset(commit)?;
            let changed = evidence.changes.iter().map(|change| change.path.clone());
            let scripts: Vec<String> = changed.filter(|path| files.is_run_by(check, path)).collect();
            if own.succeeded() && !scripts.is_empty() {
                tree.restore(&self.base, &scripts)?;
                let log = format!("{BASE_CHECK}{check}");
                if let Some(ran) = self.check(entry, tree, check, Setup::logged(&log)).await? {
                    self.record(evidence, check, &ran);
                }
                tree.reset(commit)?;
            }
        }
        Ok(())
    }

    fn record(&self, evidence: &mut Evidence, check: Check, ran: &Ran) {
        let output = ran.output();
        evidence.checks.insert(check, ran.into());
        match check {
            Check::Test | Check::Lint => {
                // Without its numbers, a warning that only moved to another line is the same warning.
                let warnings =
                    output.lines().filter(|line| self.conventions.warning.is_match(line)).take(MOST_WARNINGS);
                let plain = |line: &str| line.trim().replace(|c: char| c.is_ascii_digit(), "");
                evidence.warnings.extend(warnings.map(|line| text::truncate(&plain(line), 160).into_owned()));
            }
            Check::Coverage => {
                let found = self
                    .conventions
                    .coverage
                    .iter()
                    .find_map(|pattern| pattern.captures_iter(&output).last());
                evidence.coverage = found.and_then(|found| found.name("percent")?.as_str().parse().ok());
            }
            _ => {}
        }
    }

    /// Copies the recorded inputs from the checkout, where no candidate has a say in them.
    pub fn gather_inputs(&self) -> Result<Vec<(String, PathBuf)>> {
        if self.checks.command(Check::Run).is_none() {
            return Ok(Vec::new());
        }
        let folder = self.checks.inputs.trim_start_matches("./").trim_end_matches('/');
        let entries = disk::inside(&self.git.root, folder)?.read_dir().into_iter().flatten().flatten();
        let mut names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.sort();
        let mut private = self.git.ignored_entries()?;
        private.push(self.git.common_dir.clone());
        let mut inputs = Vec::new();
        for name in names.into_iter().filter(|name| !name.starts_with('.')) {
            if inputs.len() == MOST_INPUTS {
                self.run.warn(msg!(trial_too_many_inputs, most = MOST_INPUTS, folder));
                break;
            }
            let path = format!("{folder}/{name}");
            let real = self.git.root.join(&path).canonicalize().unwrap_or_default();
            if private.iter().any(|path| real.starts_with(path)) {
                self.run.warn(msg!(trial_input_ignored, path));
                continue;
            }
            match disk::read_within(&self.git.root, &path) {
                Ok(bytes) => {
                    let copy = self.worktrees.folder.join("inputs").join(&name);
                    disk::write_private(&copy, &bytes)?;
                    inputs.push((name, copy));
                }
                Err(cause) => self.run.warn(msg!(trial_input_unreadable, path, cause)),
            }
        }
        if inputs.is_empty() {
            self.run.warn(msg!(trial_no_inputs, folder));
        }
        Ok(inputs)
    }

    /// Feeds each input to `run`.
    pub async fn replay(&self, checked_out: &mut CheckedOut, inputs: &[(String, PathBuf)]) -> Result<()> {
        let CheckedOut { entry, tree, attempt: Attempt { commit, evidence, .. }, .. } = checked_out;
        let mut log = String::new();
        for (name, file) in inputs {
            let setup = Setup {
                input: Some(file),
                variables: vec![("GAVEL_INPUT", file.into())],
                ..Setup::default()
            };
            let Some(ran) = self.check(entry, tree, Check::Run, setup).await? else { break };
            let digest = Digest::of(format!("{:?}\n{}", ran.ending, ran.stdout));
            evidence.replies.insert(name.clone(), Reply { succeeded: ran.succeeded(), digest });
            log += &format!("< {name}\n{}\n\n", abridged(&transcript(&ran), 2000));
            // An input may be one that is meant to be refused.
            let outcome = Some(Outcome::from(&ran)).filter(|outcome| *outcome != Outcome::Failed);
            evidence.checks.insert(Check::Run, outcome.unwrap_or(Outcome::Passed));
            if evidence.passed(Check::Run) == Some(false) {
                break;
            }
        }
        if !log.is_empty() {
            self.log(entry, "run", &log)?;
        }
        tree.reset(commit)
    }

    /// Times `bench` for one at a time. They take turns, so a busy spell of the machine falls on all alike.
    pub async fn benchmark(&self, attempts: &mut [&mut CheckedOut]) -> Result<()> {
        for round in 0..=self.checks.bench_repeats.get() {
            for CheckedOut { entry, tree, attempt: Attempt { evidence, .. }, .. } in attempts.iter_mut() {
                if !evidence.is_runnable() || evidence.passed(Check::Bench) == Some(false) {
                    continue;
                }
                let Some(ran) = self.check(entry, tree, Check::Bench, Setup::logged("bench")).await? else {
                    return Ok(());
                };
                self.record(evidence, Check::Bench, &ran);
                // The first round builds, and warms the caches.
                match (ran.succeeded(), round) {
                    (true, 0) => {}
                    (true, _) => evidence.bench_seconds.push(ran.took.as_secs_f64()),
                    (false, _) => evidence.bench_seconds.clear(),
                }
            }
        }
        Ok(())
    }
}
