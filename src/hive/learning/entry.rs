//! An episode as a person reads it.

use std::collections::HashSet;

use serde::Serialize;

use super::episode::Episode;
use super::finished;
use super::history::History;
use super::proposal::Proposal;
use crate::corpus;
use crate::error::Result;
use crate::message::Message;
use crate::runs::{self, RunId};
use crate::store::Subject;
use crate::workspace::Workspace;

/// An episode with what a person needs to recognise it.
#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    #[serde(flatten)]
    pub episode: Episode,
    pub subject: Subject,
    pub title: String,
    /// What it reran, what its record was drafted from, and the run before it on the same subject.
    pub parents: Vec<RunId>,
    /// Why it failed, if it did.
    #[serde(skip)]
    pub reason: Option<Message>,
}

impl History {
    /// The entries that some proposals give as their evidence.
    pub fn cited_by(&self, workspace: &Workspace, proposals: &[Proposal]) -> Result<Vec<Entry>> {
        let runs = proposals.iter().flat_map(|proposal| &proposal.evidence);
        self.entries(workspace, runs.filter_map(|run| self.find(*run).ok()))
    }

    pub fn entries<'a>(
        &self,
        workspace: &Workspace,
        episodes: impl IntoIterator<Item = &'a Episode>,
    ) -> Result<Vec<Entry>> {
        let store = workspace.store_to_read()?;
        let entry = |episode: &Episode| {
            let run = runs::summary(&store, episode.run)?;
            let mut reason = None;
            if let Some(failure) = &episode.failure {
                reason = finished::failure_reason(&store, &run)?
                    .or_else(|| Some(Message::verbatim(&failure.reason)));
            }
            Ok(Entry {
                episode: episode.clone(),
                subject: run.subject,
                title: run.title,
                parents: Vec::new(),
                reason,
            })
        };
        let mut entries: Vec<Entry> = episodes.into_iter().map(entry).collect::<Result<_>>()?;
        let topics: HashSet<_, foldhash::fast::RandomState> =
            entries.iter().map(|entry| entry.episode.topic.0).collect();
        let related: Vec<_> = self.originals().filter(|episode| topics.contains(&episode.topic.0)).collect();
        for Entry { episode, subject, parents, .. } in &mut entries {
            let before = related.iter().find(|other| other.topic == episode.topic && other.run < episode.run);
            let origin = subject.record().map(|path| corpus::origin(workspace, path)).transpose()?.flatten();
            parents.extend(episode.rerun_of.or(before.map(|other| other.run)));
            parents.extend(origin.and_then(|origin| origin.run?.parse::<RunId>().ok()));
            parents.retain(|parent| *parent != episode.run);
            parents.dedup();
        }
        Ok(entries)
    }
}
