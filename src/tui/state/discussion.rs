//! The discussion in view, and which of its rounds.

use super::runs::RUNS_LISTED;
use crate::discussion::{self, Loaded};
use crate::error::Result;
use crate::present::Doc;
use crate::runs::{RunId, Summary};
use crate::tui::widgets::Page;
use crate::workspace::Workspace;

#[derive(Default)]
pub struct State {
    pub id: Option<RunId>,
    pub loaded: Option<Loaded>,
    pub report: Option<Doc>,
    pub past: Vec<Summary>,
    /// The round in view; one past the last is the report. `None` follows the discussion as it goes.
    pub round: Option<usize>,
    pub page: Page,
}

pub struct Read {
    asked_for: Option<RunId>,
    loaded: Option<Loaded>,
    report: Option<Doc>,
    past: Vec<Summary>,
}

impl Read {
    /// With none asked for, or one that is gone, it reads the newest.
    pub fn of(workspace: &Workspace, asked_for: Option<RunId>) -> Result<Self> {
        let past = discussion::list(workspace, Some(RUNS_LISTED))?;
        let loaded = asked_for
            .filter(|id| past.iter().any(|run| run.id == *id))
            .or(past.first().map(|run| run.id))
            .map(|id| discussion::load(workspace, id))
            .transpose()?;
        let report = loaded
            .as_ref()
            .map(|loaded| discussion::report(workspace, &loaded.discussion))
            .transpose()?
            .flatten();
        Ok(Self { asked_for, loaded, report: report.map(|report| Doc::markdown(&report, &[])), past })
    }
}

impl State {
    pub fn take(&mut self, Read { asked_for, loaded, report, past }: Read) {
        if asked_for == self.id {
            self.id = loaded.as_ref().map(|loaded| loaded.run.id);
            self.loaded = loaded;
            self.report = report;
            self.past = past;
        }
    }

    pub fn open(&mut self, id: RunId) {
        if self.id != Some(id) {
            *self = Self { id: Some(id), past: std::mem::take(&mut self.past), ..Self::default() };
        }
    }

    /// The last thing that there is to see.
    pub fn last(&self) -> usize {
        let rounds = self.loaded.as_ref().map_or(0, |loaded| loaded.discussion.rounds.len());
        (rounds + usize::from(self.report.is_some())).saturating_sub(1)
    }

    pub fn turn(&mut self, forwards: bool) {
        let at = self.round.unwrap_or(self.last());
        self.round =
            Some(if forwards { at + 1 } else { at.saturating_sub(1) }).filter(|at| *at < self.last());
        self.page = Page::default();
    }
}
