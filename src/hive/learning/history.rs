//! The history: every episode, in memory.
//!
//! Reading it writes nothing. Runs that ended since the last write are made into episodes on the
//! spot, so a login that may only read sees the same figures as everyone else.

use std::collections::HashSet;

use super::episode::{Class, Episode};
use super::finished::{self, CLASSIFIED};
use super::setup::RunSetup;
use super::storage::{self, keep, last_event};
use crate::error::{Error, Result};
use crate::message::{Command, msg};
use crate::runs::{RunId, Watch};
use crate::workspace::Workspace;

#[derive(Debug, Default)]
pub struct History {
    /// In the order that they ended.
    pub episodes: Vec<Episode>,
    /// The last event that they take account of.
    through: i64,
}

impl History {
    pub fn read(workspace: &Workspace) -> Result<Self> {
        let store = workspace.store_to_read()?;
        // A colleague may store the due episodes between the two readings.
        let _snapshot = store.unchecked_transaction()?;
        let mut episodes = storage::all(&store)?;
        let fresh = finished::gather(&store, &workspace.assets)?;
        if !fresh.is_empty() {
            let replaced: HashSet<_, foldhash::fast::RandomState> =
                fresh.iter().map(|(_, episode)| episode.run).collect();
            episodes.retain(|episode| !replaced.contains(&episode.run));
            episodes.extend(fresh.into_iter().map(|(_, episode)| episode));
        }
        episodes.sort_by_key(|episode| episode.ended_at);
        Ok(Self { episodes, through: last_event(&store)? })
    }

    /// Stores the episodes of the runs that have ended, so that later readings need not make them.
    pub fn save(workspace: &Workspace) -> Result<()> {
        let store = workspace.store()?;
        store.write(|tx| keep(workspace, &store, tx))
    }

    /// Whether reading it again would give the same episodes.
    pub fn is_current(&self, workspace: &Workspace) -> Result<bool> {
        Ok(last_event(&*workspace.store_to_read()?)? == self.through)
    }

    /// The newest first, without reruns.
    pub(super) fn originals(&self) -> impl Iterator<Item = &Episode> {
        self.episodes.iter().rev().filter(|episode| episode.is_original())
    }

    pub fn find(&self, run: RunId) -> Result<&Episode> {
        let missing = || Error::new(msg!(learning_no_episode, run, list = Command::Episodes));
        self.episodes.iter().rfind(|episode| episode.run == run).ok_or_else(missing)
    }

    /// Corrects the class of a failure.
    pub fn classify(&self, workspace: &Workspace, run: RunId, class: Class) -> Result<()> {
        let was = self.find(run)?.failure()?.class;
        let store = workspace.store()?;
        store.write(|tx| {
            tx.log(
                CLASSIFIED,
                run,
                tx.latest_event(run)?,
                serde_json::json!({ "class": class, "was": was }),
            )?;
            keep(workspace, &store, tx)
        })
    }
}

impl Episode {
    /// The run that is started with the watch returned counts as a rerun of this one.
    pub fn attach_rerun(&self, watch: &Watch) -> Watch {
        let Self { features, template, sop_version, .. } = *self;
        let rerun_of = self.rerun_of.or(Some(self.run));
        let setup = RunSetup { features, template, sop_version, overridden: None, rerun_of };
        watch.on_start(move |tx, run| setup.save(tx, run))
    }
}
