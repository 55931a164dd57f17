//! Finds the records that wait, and studies the selected one.

use crate::adr::Status;
use crate::error::Result;
use crate::tui::state::study::Study;
use crate::tui::state::{App, View};
use crate::tui::work::Keys;
use crate::workspace::Workspace;

pub fn refresh(app: &mut App) {
    let Some(records) = &app.records else { return };
    let (all, state) = (&records.corpus.records, &mut app.decide);
    state.waiting = (0..all.len())
        .filter(|position| !all[*position].status.is_decided() && all[*position].status != Status::Unknown)
        .collect();
    state.waiting.sort_by_key(|position| {
        (all[*position].status == Status::Draft, all[*position].since.is_none(), all[*position].since)
    });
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
    let (Some(records), Some(path)) = (app.records.clone(), app.decide.selected.clone()) else { return };
    let read = move |workspace: &Workspace| Study::of(workspace, &records.corpus, path);
    // The preview reads the same file, and says what is wrong with it.
    let take =
        |app: &mut App, study: Result<Study>| study.into_iter().for_each(|study| app.decide.take(study));
    app.load(if app.view == View::Decide { keys } else { Keys::GoOn }, read, take);
}
