//! The Hive's figures, episodes and SOP, as they were last read.

use std::sync::{Arc, Mutex, PoisonError};

use crate::decide::audit;
use crate::error::{Error, Result};
use crate::hive::learning::decline::{self, Decline};
use crate::hive::learning::kpi::{self, Query, Report};
use crate::hive::learning::{Entry, History, Override, Proposal, Sop};
use crate::tui::widgets::{Cursor, Page};
use crate::workspace::Workspace;

#[derive(Default)]
pub struct State {
    pub tab: Tab,
    pub query: Query,
    pub cache: Cache,
    /// None until it is first read.
    pub read: Option<Result<Snapshot>>,
    pub decisions: Option<audit::Figures>,
    /// When the records that `decisions` was asked for were read.
    pub audited: Option<std::time::Instant>,
    /// One for each tab.
    pub cursors: [Cursor; 3],
    pub page: Page,
    /// A proposal of the Beekeeper's that came while the person was elsewhere.
    pub unseen: Option<crate::app::beekeeper::Offer>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Kpis,
    Episodes,
    Sop,
}

impl Tab {
    pub const ALL: [Self; 3] = [Self::Kpis, Self::Episodes, Self::Sop];
}

/// What the cursor is on.
pub enum Selected<'a> {
    Episode(&'a Entry),
    Proposal(&'a Proposal),
    Version(&'a Sop),
    Nothing,
}

impl State {
    pub fn read(&self) -> Option<&Snapshot> {
        self.read.as_ref()?.as_ref().ok()
    }

    pub fn selected(&self) -> Selected<'_> {
        self.read().map_or(Selected::Nothing, |read| read.row(self.tab, self.cursors[self.tab as usize].at))
    }
}

impl Snapshot {
    pub fn rows(&self, tab: Tab) -> usize {
        match tab {
            Tab::Kpis => self.report.figures.all().len(),
            Tab::Episodes => self.episodes.len(),
            Tab::Sop => self.proposals.len() + self.versions.len(),
        }
    }

    /// The SOP's list has the proposals, and under them the versions.
    pub fn row(&self, tab: Tab, at: usize) -> Selected<'_> {
        let found = match (tab, at.checked_sub(self.proposals.len())) {
            (Tab::Kpis, _) => None,
            (Tab::Episodes, _) => self.episodes.get(at).map(Selected::Episode),
            (Tab::Sop, None) => self.proposals.get(at).map(Selected::Proposal),
            (Tab::Sop, Some(at)) => self.versions.get(at).map(Selected::Version),
        };
        found.unwrap_or(Selected::Nothing)
    }
}

/// The rest are for `gavel episodes`.
pub const LISTED: usize = 200;

/// The episodes as they were last read. They are read again only when a run has ended.
#[derive(Clone, Default)]
pub struct Cache(Arc<Mutex<Option<Arc<History>>>>);

impl Cache {
    pub fn current(&self, workspace: &Workspace) -> Result<Arc<History>> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match &*known {
            Some(history) if history.is_current(workspace)? => Ok(history.clone()),
            _ => Ok(known.insert(History::read(workspace)?.into()).clone()),
        }
    }
}

pub struct Snapshot {
    /// How many episodes there are in all.
    pub total: usize,
    pub report: Report,
    pub declines: Vec<Decline>,
    /// The latest, newest first.
    pub episodes: Vec<Entry>,
    pub proposals: Vec<Proposal>,
    /// The episodes that the proposals cite.
    pub evidence: Vec<Entry>,
    pub versions: Vec<Sop>,
    /// A mistake in the SOP's file hides only the SOP.
    pub sop_problem: Option<Error>,
    /// Those in force.
    pub overrides: Vec<Override>,
}

impl Snapshot {
    pub fn of(workspace: &Workspace, history: &History, query: &Query) -> Result<Self> {
        let sop =
            Proposal::all(workspace, history).and_then(|proposals| Ok((proposals, Sop::history(workspace)?)));
        let sop_problem = sop.as_ref().err().cloned();
        let (proposals, versions) = sop.unwrap_or_default();
        Ok(Self {
            total: history.episodes.len(),
            report: kpi::report(workspace, history, query)?,
            declines: decline::find(workspace, history)?,
            episodes: history.entries(workspace, history.episodes.iter().rev().take(LISTED))?,
            evidence: history.cited_by(workspace, &proposals)?,
            overrides: Override::in_force(workspace)?,
            proposals,
            versions,
            sop_problem,
        })
    }
}
