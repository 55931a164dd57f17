//! The steps of a trial: write, test, explore, time, score, gate.

use std::collections::VecDeque;
use std::path::PathBuf;

use futures_util::future::join_all;

use super::evidence::Evidence;
use super::hive::{Entry, Hive};
use super::measure::CheckedOut;
use super::output::abridged;
use super::queen::{self, Task};
use super::state::{Attempt, Candidate, Order, Stage};
use super::test_files::TestFiles;
use super::verdict::{Cause, Finding, Severity, Verdict};
use super::{forager, guard, referee, selection, sentinel, storage};
use crate::config::hive::Check;
use crate::error::Result;
use crate::git::Merged;
use crate::message::{Message, msg};

struct Pipeline<'a> {
    hive: &'a Hive<'a>,
    inputs: Vec<(String, PathBuf)>,
    test_files: TestFiles,
}

pub async fn run(hive: &Hive<'_>) -> Result<()> {
    hive.run.announce(msg!(common_labelled, label = msg!(trial_the_base), value = Stage::Testing.label()));
    let mut base =
        hive.check_out(Entry::base(), Attempt { commit: hive.base.clone(), ..Attempt::default() })?;
    let test_files = TestFiles::find(&hive.conventions, hive.checks, base.tree.path())?;
    let pipeline = Pipeline { hive, inputs: hive.gather_inputs()?, test_files };
    let checkout = sentinel::checkout(hive)?;
    pipeline.baseline(&mut base).await?;
    let candidates = hive.trial().candidates.clone();
    let tasks =
        if candidates.iter().any(Candidate::is_written) { queen::plan(hive).await? } else { Vec::new() };
    let entering = candidates.iter().map(async |candidate| {
        let entry = Entry { name: candidate.name.clone(), attempt: 1 };
        let attempt = match candidate.is_written() {
            true => pipeline.write(&entry, &tasks, &hive.base, "").await?,
            false => pipeline.take_branch(&entry)?,
        };
        pipeline.measure(entry, attempt).await
    });
    let mut attempts = join_all(entering).await.into_iter().collect::<Result<Vec<_>>>()?;

    pipeline.benchmark(&mut attempts, Some(&mut base)).await?;
    pipeline.score(&mut attempts)?;
    pipeline.gate(attempts).await?;
    sentinel::warn_if_checkout_changed(hive, checkout)?;
    hive.update(|trial| {
        trial.candidates.iter_mut().for_each(|candidate| candidate.stage = Stage::Done);
        trial.finished = true;
    })
}

impl Pipeline<'_> {
    async fn baseline(&self, base: &mut CheckedOut) -> Result<()> {
        let hive = self.hive;
        for path in &base.tree.missing_submodules {
            hive.run.warn(msg!(trial_submodule_empty, path));
        }
        hive.run_tests(base, &self.test_files).await?;
        if base.attempt.evidence.is_runnable() {
            hive.run_gates(base, &self.test_files).await?;
            // An answer that the base itself does not repeat, such as one with the time in it, is no standard.
            hive.replay(base, &self.inputs).await?;
            let first = std::mem::take(&mut base.attempt.evidence.replies);
            hive.replay(base, &self.inputs).await?;
            let replies = &mut base.attempt.evidence.replies;
            for (input, _) in replies.extract_if(.., |input, reply| first.get(input) != Some(reply)) {
                hive.run.warn(msg!(trial_base_varies, input));
            }
        }
        hive.update(|trial| trial.baseline = base.attempt.evidence.clone())
    }

    /// A branch that lags behind is tried as it would be once merged.
    fn take_branch(&self, entry: &Entry) -> Result<Attempt> {
        let hive = self.hive;
        let mut attempt = Attempt { commit: super::resolve(hive.git, &entry.name)?, ..Attempt::default() };
        if !hive.git.is_ancestor(&hive.base, &attempt.commit) {
            let mut unmergeable = |message: Message| {
                attempt.mishaps.push(Finding::new(Severity::Fault, Cause::Conflict, message));
            };
            match hive.worktrees.create(&attempt.commit)?.git.merge(&hive.base, "Merge the base") {
                Ok(Merged::Commit(merged)) => attempt.commit = merged,
                Ok(Merged::Conflict(paths)) => {
                    unmergeable(msg!(evidence_merge_conflict, paths = Message::list(paths)))
                }
                Err(error) => unmergeable(msg!(evidence_merge_failed, error = error.without_remedy())),
            }
        }
        Ok(attempt)
    }

    /// Has an attempt written, unless it was before the trial was stopped.
    async fn write(&self, entry: &Entry, tasks: &[Task], start: &str, feedback: &str) -> Result<Attempt> {
        let hive = self.hive;
        let at = entry.attempt as usize - 1;
        let kept = hive.trial().candidate(&entry.name)?.written.get(at).cloned();
        if let Some(kept) = kept
            && let Some(commit) = hive.git.resolve(&kept.commit)
        {
            return Ok(Attempt { commit, ..kept });
        }
        let attempt = queen::build(hive, entry, tasks, start, feedback).await?;
        hive.voucher.cover(&attempt.commit)?;
        hive.update_candidate(&entry.name, |candidate| {
            candidate.written.truncate(at);
            candidate.written.push(attempt.clone());
        })?;
        Ok(attempt)
    }

    async fn measure(&self, entry: Entry, attempt: Attempt) -> Result<CheckedOut> {
        let hive = self.hive;
        hive.update_candidate(&entry.name, |candidate| candidate.attempts.push(attempt.clone()))?;
        hive.enter(&entry, Stage::Testing)?;
        let mut checked_out = hive.check_out(entry, attempt)?;
        if self.is_contained(&mut checked_out)? {
            hive.run_tests(&mut checked_out, &self.test_files).await?;
            self.publish(&checked_out)?;
        }
        if self.is_contained(&mut checked_out)? && checked_out.attempt.evidence.is_runnable() {
            hive.run_gates(&mut checked_out, &self.test_files).await?;
            hive.replay(&mut checked_out, &self.inputs).await?;
            self.is_contained(&mut checked_out)?;
            self.publish(&checked_out)?;
        }
        if !checked_out.attempt.is_quarantined() {
            hive.enter(&checked_out.entry, Stage::Exploring)?;
            forager::explore(hive, &mut checked_out).await?;
        }
        hive.update_candidate(&checked_out.entry.name, |candidate| candidate.stage = Stage::Waiting)?;
        self.publish(&checked_out).map(|()| checked_out)
    }

    /// Quarantines a candidate whose code has reached out of its worktree. None of it is run again.
    fn is_contained(&self, CheckedOut { entry, tree, attempt, .. }: &mut CheckedOut) -> Result<bool> {
        if !attempt.is_quarantined()
            && let Some(why) = sentinel::breach(tree, &attempt.evidence.changes)
        {
            sentinel::report(self.hive, &entry.name, None, Order::Quarantine, Some(&why))?;
            let message = msg!(evidence_quarantined, reason = why);
            attempt.mishaps.push(Finding::new(Severity::Fault, Cause::Breach, message));
        }
        if attempt.is_quarantined() {
            // It forfeits every score, and only its diff is kept.
            attempt.evidence =
                Evidence { changes: std::mem::take(&mut attempt.evidence.changes), ..Evidence::default() };
        }
        Ok(!attempt.is_quarantined())
    }

    async fn benchmark(&self, attempts: &mut [CheckedOut], mut base: Option<&mut CheckedOut>) -> Result<()> {
        let hive = self.hive;
        if hive.checks.command(Check::Bench).is_none() {
            return Ok(());
        }
        attempts.iter().try_for_each(|checked_out| hive.enter(&checked_out.entry, Stage::Timing))?;
        hive.benchmark(&mut attempts.iter_mut().chain(base.as_deref_mut()).collect::<Vec<_>>()).await?;
        base.map_or(Ok(()), |base| hive.update(|trial| trial.baseline = base.attempt.evidence.clone()))
    }

    /// Applies the Guard's rules to new attempts, since that costs nothing, and has all the candidates scored.
    fn score(&self, fresh: &mut [CheckedOut]) -> Result<()> {
        let hive = self.hive;
        let terms = &self.hive.request.terms;
        for checked_out in fresh {
            self.is_contained(checked_out)?;
            let findings = guard::by_rule(&checked_out.attempt, &hive.trial().baseline, hive.checks, terms);
            let verdict = guard::conclude(&mut checked_out.attempt, findings, terms);
            checked_out.attempt.verdict = Some(verdict).filter(|verdict| *verdict == Verdict::Fail);
            self.publish(checked_out)?;
        }
        hive.update(|trial| {
            let latest: Vec<_> = trial.candidates.iter().map(Candidate::evidence).collect();
            let scores = referee::score(&latest, &trial.baseline);
            let has_rivals = scores.len() > 1;
            for (candidate, scores) in trial.candidates.iter_mut().zip(scores) {
                candidate.scores = scores;
                candidate.score = if has_rivals { scores.total() } else { None };
                candidate.stage = Stage::Waiting;
            }
            let mut order: Vec<_> = trial.candidates.iter_mut().collect();
            order.sort_by(|a, b| b.score.unwrap_or(0.0).total_cmp(&a.score.unwrap_or(0.0)));
            for (candidate, rank) in order.into_iter().zip(1..) {
                candidate.rank.get_or_insert(rank);
            }
        })
    }

    /// Gives each its turn by rank, until enough have passed. One that is sent back goes to the end of the line.
    async fn gate(&self, mut attempts: Vec<CheckedOut>) -> Result<()> {
        let hive = self.hive;
        let terms = &self.hive.request.terms;
        attempts.sort_by_key(|checked_out| {
            hive.trial().candidate(&checked_out.entry.name).ok().and_then(|each| each.rank)
        });
        let mut line: VecDeque<_> = attempts.into_iter().map(|checked_out| (checked_out, false)).collect();
        while hive.trial().selected.len() < hive.request.top.unwrap_or(1)
            && let Some((mut checked_out, was_sent_back)) = line.pop_front()
        {
            if was_sent_back {
                checked_out = self.rework(checked_out).await?;
            }
            if self.judge(&mut checked_out).await? != Verdict::Fail {
                selection::select(hive, &checked_out).await?;
            } else if hive.trial().candidate(&checked_out.entry.name)?.is_written()
                && checked_out.entry.attempt as usize <= terms.retries
                && !checked_out.attempt.is_quarantined()
            {
                line.push_back((checked_out, true));
            }
        }
        Ok(())
    }

    async fn judge(&self, checked_out: &mut CheckedOut) -> Result<Verdict> {
        let hive = self.hive;
        let CheckedOut { entry, attempt, .. } = &mut *checked_out;
        hive.enter(entry, Stage::Gating)?;
        let mut findings = attempt.findings.clone();
        if attempt.verdict.is_none() {
            findings.extend(guard::review(hive, entry, attempt).await?);
        }
        let verdict = guard::conclude(attempt, findings, &hive.request.terms);
        attempt.verdict = Some(verdict);
        for (fault, earlier) in attempt.faults().filter_map(|fault| Some((fault, fault.recurs?))) {
            hive.run.warn(msg!(
                trial_failure_recurs,
                earlier,
                name = entry.name,
                cause = fault.cause.to_string()
            ));
        }
        hive.run.announce(entry.progress(verdict.label()));
        hive.update_candidate(&entry.name, |candidate| candidate.stage = Stage::Done)?;
        self.publish(checked_out).map(|()| verdict)
    }

    async fn rework(&self, CheckedOut { entry, attempt, .. }: CheckedOut) -> Result<CheckedOut> {
        let hive = self.hive;
        let mut feedback: String =
            attempt.faults().map(|fault| format!("- {}\n", fault.message.in_english())).collect();
        let failed =
            attempt.evidence.checks.keys().filter(|check| attempt.evidence.passed(**check) == Some(false));
        let mut wanted: Vec<_> = failed.map(Check::to_string).collect();
        if attempt.faults().any(|fault| fault.cause == Cause::BaseTests) {
            wanted.push(storage::BASE_TESTS.to_owned());
        }
        for log in storage::logs(hive.run.store(), hive.run.id(), &entry.name)? {
            if log.attempt == entry.attempt && wanted.contains(&log.name) {
                feedback += &format!("\n{}\n", abridged(&log.text, 1500));
            }
        }
        let entry = Entry { attempt: entry.attempt + 1, ..entry };
        let attempt = self.write(&entry, &[Task::undivided("rework")], &attempt.commit, &feedback).await?;
        let mut fresh = [self.measure(entry, attempt).await?];
        self.benchmark(&mut fresh, None).await?;
        self.score(&mut fresh)?;
        let [checked_out] = fresh;
        Ok(checked_out)
    }

    fn publish(&self, CheckedOut { entry, attempt, .. }: &CheckedOut) -> Result<()> {
        self.hive.update_candidate(&entry.name, |candidate| {
            candidate.verdict = attempt.verdict;
            candidate.attempts.pop();
            candidate.attempts.push(attempt.clone());
        })
    }
}
