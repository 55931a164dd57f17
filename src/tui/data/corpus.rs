//! Runs the Corpus's query.

use std::sync::Arc;

use crate::corpus::Query;
use crate::tui::jobs::Slot;
use crate::tui::state::App;
use crate::tui::state::records::Records;
use crate::tui::state::results::Results;
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

/// Runs the query again on records that were just read. The selection stays.
pub fn refresh(app: &mut App) {
    let Some(records) = app.records.clone() else { return };
    app.corpus.is_pinned |= app.corpus.results.as_ref().is_some_and(|results| results.records.has_history);
    search(app, records);
}

/// Runs a new query, and selects its best match.
pub fn requery(app: &mut App) {
    let Some(records) = app.records.clone() else { return };
    app.corpus.is_pinned = false;
    search(app, records);
}

pub fn search(app: &mut App, records: Arc<Records>) {
    app.corpus.asked += 1;
    let state = &app.corpus;
    let within =
        crate::corpus::views::find(&app.workspace, &state.view).map(|view| view.query).unwrap_or_default();
    let (query, order, asked) =
        (Query::parse(&within).and(Query::parse(&state.search.query())), state.order, state.asked);
    let needs_index = query.needs_index();
    let find = move |workspace: &Workspace| Results::find(workspace, records, query, order);
    let take = move |app: &mut App, results| {
        if app.corpus.asked == asked {
            app.corpus.results = Some(results);
            app.corpus.locate();
        }
    };
    if needs_index && !app.corpus.search.is_typing && app.jobs.is_reading(Slot::Search) {
        // The person has confirmed the query, and their next key is meant for its results.
        app.quick(find, or_fail(take));
    } else if needs_index {
        app.read(Slot::Search, find, take);
    } else if let Ok(results) = find(&app.workspace) {
        take(app, results);
    }
}

pub fn show_view(app: &mut App, name: &str) {
    app.corpus.view = name.to_owned();
    requery(app);
}
