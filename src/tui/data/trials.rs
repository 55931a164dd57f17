//! Reads the trial in view.

use crate::error::Result;
use crate::hive::trial::{self, BASE, Candidate, Trial};
use crate::message::msg;
use crate::present::trial::candidate as page;
use crate::present::{Doc, Tone, toned};
use crate::runs::{self, Summary};
use crate::store::Store;
use crate::tui::state::trials::Tab;
use crate::tui::state::{App, View};
use crate::tui::work::Keys;
use crate::tui::work::or_warn;
use crate::workspace::Workspace;

/// Called whenever the store may have changed, whichever pane is in view.
pub fn reread(app: &mut App, keys: Keys) {
    if app.view != View::Trials {
        return;
    }
    let pinned = app.trials.pinned;
    let chosen = app.trials.chosen.clone();
    let tab = app.trials.tab;
    let read = move |workspace: &Workspace| {
        let store = workspace.store_to_read()?;
        let Some(id) = pinned.map_or_else(|| trial::newest(&store), |id| Ok(Some(id)))? else {
            return Ok(Default::default());
        };
        let Some(trial) = trial::find(&store, id)? else { return Ok(Default::default()) };
        let summary = runs::summary(&store, id)?;
        let candidate =
            chosen.and_then(|name| trial.candidate(&name).ok()).or(trial.ranked().first().copied());
        let describe =
            |tab| candidate.map_or(Ok(Doc::default()), |each| tab_page(&store, &summary, &trial, each, tab));
        let docs = [describe(tab)?, describe(Tab::Diff)?];
        Ok((Some((summary, trial)), docs))
    };
    app.load(keys, read, or_warn(|app: &mut App, read| app.trials.take(read)));
}

fn tab_page(store: &Store, run: &Summary, trial: &Trial, candidate: &Candidate, tab: Tab) -> Result<Doc> {
    let logs = |of: &str| trial::logs(store, trial.run, of);
    let (doc, if_empty) = match tab {
        Tab::Scores => {
            let mut doc = Doc::default();
            doc.notes(Tone::Caution, &run.reason).append(page::results(trial, candidate));
            (doc, msg!(trial_nothing_measured))
        }
        Tab::Diff if candidate.attempts.is_empty() => (Doc::default(), msg!(trial_not_tried)),
        Tab::Diff => (page::diff(&logs(&candidate.name)?), msg!(trial_no_diff)),
        Tab::Logs => (page::logs(&logs(&candidate.name)?, &logs(BASE)?), msg!(trial_no_logs)),
        Tab::Impact => (page::impact(candidate), msg!(trial_no_impact)),
    };
    Ok(if doc == Doc::default() { Doc::of(toned(Tone::Muted, if_empty)) } else { doc })
}
