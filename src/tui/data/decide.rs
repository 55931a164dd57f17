//! Finds the records that wait, and studies the selected one.

use crate::app::open_record::OpenRecord;
use crate::error::Result;
use crate::tui::state::{App, View};
use crate::tui::work::Keys;
use crate::workspace::Workspace;

pub fn refresh(app: &mut App) {
    let Some(records) = &app.records else { return };
    let state = &mut app.decide;
    state.waiting = records.corpus.waiting();
    if state.is_provisional {
        state.selected = None;
    }
    state.is_provisional = state.selected.is_none() && !records.has_history;
    let selected = state.selected.as_ref().and_then(|path| records.corpus.position(path));
    state.cursor.at =
        state.waiting.iter().position(|position| Some(*position) == selected).unwrap_or(state.cursor.at);
    select(app);
}

pub fn select(app: &mut App) {
    let position = app.decide.waiting.get(app.decide.cursor.at).or(app.decide.waiting.last());
    app.decide.selected = position
        .zip(app.records.as_ref())
        .map(|(position, records)| records.corpus.records[*position].path.clone());
    reread(app, Keys::Wait);
}

/// Reads the selected record's review and Relay. Only a key in this pane waits for them.
pub fn reread(app: &mut App, keys: Keys) {
    let Some(records) = app.records.clone() else { return };
    let Some(path) = app.decide.selected.clone() else { return };
    let read = move |workspace: &Workspace| OpenRecord::of(workspace, &records.corpus, path);
    // The preview reads the same file, and says what is wrong with it.
    let take = |app: &mut App, open_record: Result<OpenRecord>| {
        open_record.into_iter().for_each(|open_record| app.decide.take(open_record))
    };
    app.load(if app.view == View::Decide { keys } else { Keys::GoOn }, read, take);
}
