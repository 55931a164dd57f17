//! Runs an episode's task again, to see whether it goes the same way.

use std::num::NonZeroUsize;

use crate::advisor;
use crate::discussion::{self, Plan};
use crate::error::{Result, refuse};
use crate::hive::learning::kpi::{Kpi, Reading, Version};
use crate::hive::learning::{Episode, History, beekeeper};
use crate::hive::trial;
use crate::message::{Command, msg};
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
    let episode = History::read(workspace)?.find(run)?.clone();
    check(&episode)?;
    let formulas = Version::named(workspace, None)?.rules;
    let times = times.unwrap_or(formulas.reruns).get();
    let original = episode.rerun_of.or(Some(run));
    let so_far = || -> Result<Vec<Episode>> {
        Ok(History::read(workspace)?.episodes.into_iter().filter(|each| each.rerun_of == original).collect())
    };
    let mut reruns = so_far()?;
    let earlier = reruns.len();
    for number in 1..=times {
        if watch.is_cancelled() {
            break;
        }
        watch.report(Progress::Milestone(msg!(learning_rerun_progress, number, times)));
        let outcome = again(workspace, &episode, &episode.attach_rerun(watch));
        History::save(workspace)?;
        reruns = so_far()?;
        // It never started, or it waits for a person. Either way the next would do the same.
        if reruns.len() < earlier + number {
            outcome?;
            refuse!(learning_rerun_unfinished, run, list = Command::Runs);
        }
    }
    let repeatability = Kpi::Repeatability.measure(&reruns.iter().collect::<Vec<_>>(), &formulas);
    Ok(Series { episodes: reruns.split_off(earlier), repeatability })
}

/// Refuses the kinds whose second run would change the work of the first.
pub fn check(Episode { run, kind, .. }: &Episode) -> Result<()> {
    if !matches!(kind, Kind::Trial | Kind::Discuss | Kind::Advise | Kind::Assess) {
        refuse!(learning_rerun_would_change, run, kind = kind.label());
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
