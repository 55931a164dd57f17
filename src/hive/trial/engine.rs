//! The course of a trial: write, test, explore, time, score, gate.

use std::collections::VecDeque;
use std::path::PathBuf;

use futures_util::future::join_all;

use super::evidence::Evidence;
use super::hive::{Entry, Hive};
use super::measure::Specimen;
use super::output::abridged;
use super::queen::{self, Task};
use super::state::{Attempt, Candidate, Order, Stage};
use super::test_files::TestFiles;
use super::verdict::{Cause, Finding, Severity, Verdict};
use super::{award, forager, guard, referee, sentinel, storage};
use crate::config::hive::Check;
use crate::error::Result;
use crate::git::Merged;

struct Course<'a> {
    hive: &'a Hive<'a>,
    inputs: Vec<(String, PathBuf)>,
    test_files: TestFiles,
}

pub async fn hold(hive: &Hive<'_>) -> Result<()> {
    hive.run.announce(Entry::base().step("testing"));
    let mut base =
        hive.check_out(Entry::base(), Attempt { commit: hive.base.clone(), ..Attempt::default() })?;
    let test_files = TestFiles::find(&hive.lore, hive.checks, base.tree.path())?;
    let course = Course { hive, inputs: hive.gather_inputs()?, test_files };
    let checkout = sentinel::checkout(hive)?;
    course.baseline(&mut base).await?;
    let candidates = hive.trial().candidates.clone();
    let tasks =
        if candidates.iter().any(Candidate::is_written) { queen::plan(hive).await? } else { Vec::new() };
    let entering = candidates.iter().map(async |candidate| {
        let entry = Entry { name: candidate.name.clone(), attempt: 1 };
        let attempt = match candidate.is_written() {
            true => course.write(&entry, &tasks, &hive.base, "").await?,
            false => course.take_branch(&entry)?,
        };
        course.measure(entry, attempt).await
    });
    let mut field = join_all(entering).await.into_iter().collect::<Result<Vec<_>>>()?;

    course.race(&mut field, Some(&mut base)).await?;
    course.score(&mut field)?;
    course.gate(field).await?;
    sentinel::look_again(hive, checkout)?;
    hive.update(|trial| {
        trial.candidates.iter_mut().for_each(|candidate| candidate.stage = Stage::Done);
        trial.finished = true;
    })
}

impl Course<'_> {
    async fn baseline(&self, base: &mut Specimen) -> Result<()> {
        let hive = self.hive;
        for path in &base.tree.missing_submodules {
            hive.run.warn(format!("The submodule {path} is left empty, since this clone lacks its commit. Fetch it with \"git submodule update --init --recursive\"."));
        }
        hive.examine(base, &self.test_files).await?;
        if base.attempt.evidence.is_runnable() {
            hive.scan(base, &self.test_files).await?;
            // An answer that the base itself does not repeat, such as one with the time in it, is no standard.
            hive.replay(base, &self.inputs).await?;
            let first = std::mem::take(&mut base.attempt.evidence.replies);
            hive.replay(base, &self.inputs).await?;
            let replies = &mut base.attempt.evidence.replies;
            for (input, _) in replies.extract_if(.., |input, reply| first.get(input) != Some(reply)) {
                hive.run
                    .warn(format!("The base answers {input} differently each time, so it is not compared."));
            }
        }
        hive.update(|trial| trial.baseline = base.attempt.evidence.clone())
    }

    /// A branch that lags behind is tried as it would be once merged.
    fn take_branch(&self, entry: &Entry) -> Result<Attempt> {
        let hive = self.hive;
        let mut attempt = Attempt { commit: super::resolve(hive.git, &entry.name)?, ..Attempt::default() };
        if !hive.git.is_ancestor(&hive.base, &attempt.commit) {
            let mut unmergeable = |why: String| {
                let message = format!(
                    "It cannot be merged with the base: {why}. Rebase it, or name another with --base."
                );
                attempt.mishaps.push(Finding::new(Severity::Fault, Cause::Conflict, message));
            };
            match hive.yard.plant(&attempt.commit)?.git.merge(&hive.base, "Merge the base") {
                Ok(Merged::Commit(merged)) => attempt.commit = merged,
                Ok(Merged::Conflict(paths)) => unmergeable(format!("both change {}", paths.join(", "))),
                Err(error) => unmergeable(crate::text::one_line(&error.message())),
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

    async fn measure(&self, entry: Entry, attempt: Attempt) -> Result<Specimen> {
        let hive = self.hive;
        hive.update_candidate(&entry.name, |candidate| candidate.attempts.push(attempt.clone()))?;
        hive.enter(&entry, Stage::Testing)?;
        let mut specimen = hive.check_out(entry, attempt)?;
        if self.is_contained(&mut specimen)? {
            hive.examine(&mut specimen, &self.test_files).await?;
            self.publish(&specimen)?;
        }
        if self.is_contained(&mut specimen)? && specimen.attempt.evidence.is_runnable() {
            hive.scan(&mut specimen, &self.test_files).await?;
            hive.replay(&mut specimen, &self.inputs).await?;
            self.is_contained(&mut specimen)?;
            self.publish(&specimen)?;
        }
        if !specimen.attempt.is_quarantined() {
            hive.enter(&specimen.entry, Stage::Exploring)?;
            forager::explore(hive, &mut specimen).await?;
        }
        hive.update_candidate(&specimen.entry.name, |candidate| candidate.stage = Stage::Waiting)?;
        self.publish(&specimen).map(|()| specimen)
    }

    /// Quarantines a candidate whose code has reached out of its worktree. None of it is run again.
    fn is_contained(&self, Specimen { entry, tree, attempt, .. }: &mut Specimen) -> Result<bool> {
        if let Some(why) =
            sentinel::breach(tree, &attempt.evidence.changes).filter(|_| !attempt.is_quarantined())
        {
            sentinel::report(self.hive, &entry.name, None, Order::Quarantine, Some(&why))?;
            let message = format!("It was quarantined because it {why}.");
            attempt.mishaps.push(Finding::new(Severity::Fault, Cause::Breach, message));
        }
        if attempt.is_quarantined() {
            // It forfeits every score, and only its diff is kept.
            attempt.evidence =
                Evidence { changes: std::mem::take(&mut attempt.evidence.changes), ..Evidence::default() };
        }
        Ok(!attempt.is_quarantined())
    }

    async fn race(&self, field: &mut [Specimen], mut base: Option<&mut Specimen>) -> Result<()> {
        let hive = self.hive;
        if hive.checks.command(Check::Bench).is_none() {
            return Ok(());
        }
        field.iter().try_for_each(|specimen| hive.enter(&specimen.entry, Stage::Timing))?;
        hive.race(&mut field.iter_mut().chain(base.as_deref_mut()).collect::<Vec<_>>()).await?;
        base.map_or(Ok(()), |base| hive.update(|trial| trial.baseline = base.attempt.evidence.clone()))
    }

    /// Applies the Guard's rules to new attempts, since that costs nothing, and has all the candidates scored.
    fn score(&self, fresh: &mut [Specimen]) -> Result<()> {
        let (hive, terms) = (self.hive, &self.hive.request.terms);
        for specimen in fresh {
            self.is_contained(specimen)?;
            let findings = guard::by_rule(&specimen.attempt, &hive.trial().baseline, hive.checks, terms);
            let verdict = guard::conclude(&mut specimen.attempt, findings, terms);
            specimen.attempt.verdict = Some(verdict).filter(|verdict| *verdict == Verdict::Fail);
            self.publish(specimen)?;
        }
        hive.update(|trial| {
            let latest: Vec<_> = trial.candidates.iter().map(Candidate::evidence).collect();
            let scores = referee::score(&latest, &trial.baseline);
            let has_rivals = scores.len() > 1;
            for (candidate, scores) in trial.candidates.iter_mut().zip(scores) {
                (candidate.scores, candidate.score) = (scores, scores.total().filter(|_| has_rivals));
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
    async fn gate(&self, mut field: Vec<Specimen>) -> Result<()> {
        let (hive, terms) = (self.hive, &self.hive.request.terms);
        field.sort_by_key(|specimen| {
            hive.trial().candidate(&specimen.entry.name).ok().and_then(|each| each.rank)
        });
        let mut line: VecDeque<_> = field.into_iter().map(|specimen| (specimen, false)).collect();
        while hive.trial().selected.len() < hive.request.top.unwrap_or(1)
            && let Some((mut specimen, was_sent_back)) = line.pop_front()
        {
            if was_sent_back {
                specimen = self.rework(specimen).await?;
            }
            if self.judge(&mut specimen).await? != Verdict::Fail {
                award::select(hive, &specimen).await?;
            } else if hive.trial().candidate(&specimen.entry.name)?.is_written()
                && specimen.entry.attempt as usize <= terms.retries
                && !specimen.attempt.is_quarantined()
            {
                line.push_back((specimen, true));
            }
        }
        Ok(())
    }

    async fn judge(&self, specimen: &mut Specimen) -> Result<Verdict> {
        let (hive, Specimen { entry, attempt, .. }) = (self.hive, &mut *specimen);
        hive.enter(entry, Stage::Gating)?;
        let mut findings = attempt.findings.clone();
        if attempt.verdict.is_none() {
            findings.extend(guard::review(hive, entry, attempt).await?);
        }
        let verdict = guard::conclude(attempt, findings, &hive.request.terms);
        attempt.verdict = Some(verdict);
        for (fault, earlier) in attempt.faults().filter_map(|fault| Some((fault, fault.recurs?))) {
            hive.run
                .warn(format!("Guard: the failure of {earlier} recurs in {} ({}).", entry.name, fault.cause));
        }
        hive.run.announce(entry.step(&verdict.to_string()));
        hive.update_candidate(&entry.name, |candidate| candidate.stage = Stage::Done)?;
        self.publish(specimen).map(|()| verdict)
    }

    async fn rework(&self, Specimen { entry, attempt, .. }: Specimen) -> Result<Specimen> {
        let hive = self.hive;
        let mut feedback: String = attempt.faults().map(|fault| format!("- {}\n", fault.message)).collect();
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
        self.race(&mut fresh, None).await?;
        self.score(&mut fresh)?;
        let [specimen] = fresh;
        Ok(specimen)
    }

    fn publish(&self, Specimen { entry, attempt, .. }: &Specimen) -> Result<()> {
        self.hive.update_candidate(&entry.name, |candidate| {
            candidate.verdict = attempt.verdict;
            candidate.attempts.pop();
            candidate.attempts.push(attempt.clone());
        })
    }
}
