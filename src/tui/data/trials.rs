//! Reads the trial in view.

use crate::hive::trial;
use crate::runs;
use crate::tui::pages;
use crate::tui::state::trials::Tab;
use crate::tui::state::{App, View};
use crate::tui::widgets::Doc;
use crate::tui::work::Keys;
use crate::tui::work::or_warn;
use crate::workspace::Workspace;

/// Called whenever the store may have changed, whichever pane is in view.
pub fn reread(app: &mut App, keys: Keys) {
    if app.view != View::Trials {
        return;
    }
    let (pinned, chosen, tab) = (app.trials.pinned, app.trials.chosen.clone(), app.trials.tab);
    let read = move |workspace: &Workspace| {
        let store = workspace.store_to_read()?;
        let Some(id) = pinned.map_or_else(|| trial::newest(&store), |id| Ok(Some(id)))? else {
            return Ok(Default::default());
        };
        let (summary, Some(trial)) = (runs::summary(&store, id)?, trial::find(&store, id)?) else {
            return Ok(Default::default());
        };
        let candidate =
            chosen.and_then(|name| trial.candidate(&name).ok()).or(trial.ranked().first().copied());
        let describe = |tab| {
            candidate.map_or(Ok(Doc::default()), |each| {
                pages::candidate::describe(&store, &summary, &trial, each, tab)
            })
        };
        let docs = [describe(tab)?, describe(Tab::Diff)?];
        Ok((Some((summary, trial)), docs))
    };
    app.load(keys, read, or_warn(|app: &mut App, read| app.trials.take(read)));
}
