//! Reads what the pane shows, off the screen's thread.

use std::sync::{Arc, Mutex, PoisonError};

use crate::app::records;
use crate::decide::audit;
use crate::error::{Error, Result};
use crate::hive::learning::decline::{self, Decline};
use crate::hive::learning::kpi::{self, Query, Report};
use crate::hive::learning::{Entry, Honeycomb, Override, Proposal, Sop, hives};
use crate::tui::action::Global;
use crate::tui::jobs::or_fail;
use crate::tui::panes::View;
use crate::tui::state::App;
use crate::workspace::Workspace;

/// The rest are for `gavel episodes`.
const LISTED: usize = 200;

/// The episodes as they were last read. They are read again only when a run has ended.
#[derive(Clone, Default)]
pub(super) struct Cache(Arc<Mutex<Option<Arc<Honeycomb>>>>);

impl Cache {
    pub fn current(&self, workspace: &Workspace) -> Result<Arc<Honeycomb>> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match &*known {
            Some(comb) if comb.is_current(workspace)? => Ok(comb.clone()),
            _ => Ok(known.insert(Honeycomb::read(workspace)?.into()).clone()),
        }
    }
}

pub(super) struct Read {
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

impl Read {
    fn of(workspace: &Workspace, comb: &Honeycomb, query: &Query) -> Result<Self> {
        let sop =
            Proposal::all(workspace, comb).and_then(|proposals| Ok((proposals, Sop::history(workspace)?)));
        let (sop_problem, (proposals, versions)) = (sop.as_ref().err().cloned(), sop.unwrap_or_default());
        let cited =
            proposals.iter().flat_map(|proposal| &proposal.evidence).filter_map(|run| comb.find(*run).ok());
        Ok(Self {
            total: comb.episodes.len(),
            report: kpi::report(workspace, comb, query)?,
            declines: decline::find(workspace, comb)?,
            episodes: comb.entries(workspace, comb.episodes.iter().rev().take(LISTED))?,
            evidence: comb.entries(workspace, cited)?,
            overrides: Override::in_force(workspace)?,
            proposals,
            versions,
            sop_problem,
        })
    }
}

/// Called once, when the workbench opens. The Sentinel's look at the figures also readies the pane.
pub fn opened(app: &mut App) {
    let cache = app.learning.cache.clone();
    let look = move |workspace: &Workspace| {
        hives::remember(workspace);
        decline::find(workspace, &*cache.current(workspace)?)
    };
    // A failure here is shown when the pane is opened.
    app.slow(look, |app: &mut App, found: Result<Vec<Decline>>| {
        if let Some(decline) = found.unwrap_or_default().first().filter(|_| app.view != View::Learning) {
            app.warn(format!(
                "{} Press {} for the figures.",
                decline.message,
                app.look.keymap.label(Global::GoFigures)
            ));
        }
    });
}

/// Called whenever the store may have changed, whichever pane is in view.
pub fn reread(app: &mut App, holds_keys: bool) {
    if app.view != View::Learning {
        return;
    }
    let (cache, query) = (app.learning.cache.clone(), app.learning.query.clone());
    let read = move |workspace: &Workspace| Read::of(workspace, &*cache.current(workspace)?, &query);
    let take = |app: &mut App, read: Result<Read>| {
        // A run that has just ended must not slide another episode under the cursor.
        let state = &mut app.learning;
        let cursor = state.cursors[super::Tab::Episodes as usize].at;
        let was = state.read().and_then(|known| known.episodes.get(cursor)).map(|entry| entry.episode.run);
        let episodes = read.iter().flat_map(|read| &read.episodes);
        state.cursors[super::Tab::Episodes as usize].at =
            episodes.into_iter().position(|entry| Some(entry.episode.run) == was).unwrap_or(0);
        state.read = Some(read);
    };
    if holds_keys {
        app.quick(read, take)
    } else {
        app.queued(read, take)
    }
    reaudit(app);
}

/// The decision figures take every receipt, so the KPIs do not wait for them.
fn reaudit(app: &mut App) {
    let read_at = app.records.as_ref().map(|records| records.read_at);
    if read_at.is_none() || std::mem::replace(&mut app.learning.audited, read_at) != read_at {
        app.slow(
            |workspace: &Workspace| Ok(audit::audit(workspace, &records::load(workspace)?, None)?.figures),
            or_fail(|app: &mut App, figures| app.learning.decisions = Some(figures)),
        );
    }
}
