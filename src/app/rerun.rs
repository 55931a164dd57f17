//! Runs an episode's task again, to see whether it goes the same way.

use std::num::NonZeroUsize;

use crate::advisor;
use crate::discussion::{self, Plan};
use crate::error::{Result, refuse};
use crate::hive::learning::kpi::{Kpi, Reading, Version};
use crate::hive::learning::{Episode, Honeycomb, beekeeper};
use crate::hive::trial;
use crate::runs::{self, Kind, Progress, RunId, Watch};
use crate::workspace::Workspace;

pub struct Series {
    /// The reruns that were just made.
    pub episodes: Vec<Episode>,
    /// Of this task alone, with any earlier reruns.
    pub repeatability: Reading,
}

/// Without `times`, as often as the formula needs. A rerun that fails is a result like any other.
pub fn rerun(
    workspace: &Workspace,
    run: RunId,
    times: Option<NonZeroUsize>,
    watch: &Watch,
) -> Result<Series> {
    let episode = Honeycomb::read(workspace)?.find(run)?.clone();
    check(&episode)?;
    let formulas = Version::named(workspace, None)?.rules;
    let (times, original) = (times.unwrap_or(formulas.reruns).get(), episode.rerun_of.or(Some(run)));
    let so_far = || -> Result<Vec<Episode>> {
        Ok(Honeycomb::read(workspace)?
            .episodes
            .into_iter()
            .filter(|each| each.rerun_of == original)
            .collect())
    };
    let mut reruns = so_far()?;
    let earlier = reruns.len();
    for number in (1..=times).take_while(|_| !watch.is_cancelled()) {
        watch.report(Progress::Milestone(format!("Rerun {number} of {times}.").into()));
        let outcome = again(workspace, &episode, &episode.attach_rerun(watch));
        Honeycomb::save(workspace)?;
        reruns = so_far()?;
        // It never started, or it waits for a person. Either way the next would do the same.
        if reruns.len() < earlier + number {
            outcome?;
            refuse!("The rerun of {run} has not ended as a run."; "\"gavel runs\" shows where it stands.");
        }
    }
    let repeatability = Kpi::Repeatability.measure(&reruns.iter().collect::<Vec<_>>(), &formulas);
    Ok(Series { episodes: reruns.split_off(earlier), repeatability })
}

/// Refuses the kinds whose second run would change the work of the first.
pub fn check(Episode { run, kind, .. }: &Episode) -> Result<()> {
    if !matches!(kind, Kind::Trial | Kind::Discuss | Kind::Advise | Kind::Assess) {
        refuse!(
            "{run} is a {kind} run, and running that again would change a record or the desk.";
            "Rerun a trial, a discussion, advice or an assessment."
        );
    }
    Ok(())
}

fn again(workspace: &Workspace, Episode { run, kind, .. }: &Episode, watch: &Watch) -> Result<()> {
    let store = workspace.store_to_read()?;
    match kind {
        Kind::Trial => trial::rerun(workspace, *run, watch).map(drop),
        Kind::Discuss => {
            discussion::start(workspace, &Plan { output: None, ..runs::request(&store, *run)? }, watch)
                .map(drop)
        }
        Kind::Assess => beekeeper::assess(workspace, runs::request(&store, *run)?, watch).map(drop),
        _ => advisor::rerun(workspace, *run, watch).map(drop),
    }
}
