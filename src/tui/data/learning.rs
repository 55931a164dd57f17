//! Reads the Hive's figures.

use crate::app::records;
use crate::decide::audit;
use crate::error::Result;
use crate::hive::learning::decline::{self, Decline};
use crate::hive::learning::hives;
use crate::message::{Message, msg};
use crate::tui::action::Global;
use crate::tui::state::learning::{Snapshot, Tab};
use crate::tui::state::{App, View};
use crate::tui::work::{Keys, or_fail};
use crate::workspace::Workspace;

/// Called once, when the workbench opens. The Sentinel's look at the figures also readies the pane.
pub fn opened(app: &mut App) {
    let cache = app.learning.cache.clone();
    let look = move |workspace: &Workspace| {
        hives::remember(workspace);
        decline::find(workspace, &*cache.current(workspace)?)
    };
    // A failure here is shown when the pane is opened.
    app.slow(look, |app: &mut App, found: Result<Vec<Decline>>| {
        if app.view != View::Learning
            && let Some(decline) = found.unwrap_or_default().first()
        {
            let hint = msg!(learning_press_for_figures, key = app.look.keymap.label(Global::GoFigures));
            app.warn(Message::sentences([&decline.message, &hint]));
        }
    });
}

/// Called whenever the store may have changed, whichever pane is in view.
pub fn reread(app: &mut App, keys: Keys) {
    if app.view != View::Learning {
        return;
    }
    let cache = app.learning.cache.clone();
    let query = app.learning.query.clone();
    let read = move |workspace: &Workspace| Snapshot::of(workspace, &*cache.current(workspace)?, &query);
    let take = |app: &mut App, read: Result<Snapshot>| {
        // A run that has just ended must not slide another episode under the cursor.
        let state = &mut app.learning;
        let cursor = state.cursors[Tab::Episodes as usize].at;
        let was = state.read().and_then(|known| known.episodes.get(cursor)).map(|entry| entry.episode.run);
        let episodes = read.iter().flat_map(|read| &read.episodes);
        state.cursors[Tab::Episodes as usize].at =
            episodes.into_iter().position(|entry| Some(entry.episode.run) == was).unwrap_or(0);
        state.read = Some(read);
    };
    app.load(keys, read, take);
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
