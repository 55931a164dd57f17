//! Runs the Corpus's query.

use std::sync::Arc;

use crate::corpus::Query;
use crate::tui::jobs::Slot;
use crate::tui::state::App;
use crate::tui::state::records::Records;
use crate::tui::state::results::Results;
use crate::tui::work::{Keys, or_fail};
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
    let parse = |query: &str| {
        let query = Query::parse(query, &records.corpus.vocabulary)?;
        query.check_names(&records.corpus).map(|()| query)
    };
    let typed = state.search.query();
    let typed = if state.search.is_typing { without_unfinished_filter(&typed) } else { &typed };
    let query = parse(&within).and_then(|within| Ok(within.and(parse(typed)?)));
    let order = state.order;
    let asked = state.asked;
    let needs_index = query.as_ref().is_ok_and(|query| query.needs_index() || query.needs_health());
    let find = move |workspace: &Workspace| Results::find(workspace, records, query, order);
    let take = move |app: &mut App, results: Results| {
        if app.corpus.asked == asked {
            app.preview.is_outdated |= results.query.needs_health();
            app.corpus.results = Some(results);
            app.corpus.locate();
        }
    };
    if needs_index && !app.corpus.search.is_typing && app.jobs.is_reading(Slot::Search) {
        // The person has confirmed the query, and their next key is meant for its results.
        app.load(Keys::Wait, find, or_fail(take));
    } else if needs_index {
        app.read(Slot::Search, find, take);
    } else if let Ok(results) = find(&app.workspace) {
        take(app, results);
    }
}

/// A filter whose value is yet to be typed hides nothing.
fn without_unfinished_filter(typed: &str) -> &str {
    if typed.ends_with([':', '：', '<', '>', '=']) {
        typed.trim_end_matches(|c: char| !c.is_whitespace())
    } else {
        typed
    }
}

pub fn show_view(app: &mut App, name: &str) {
    app.corpus.view = name.to_owned();
    requery(app);
}
