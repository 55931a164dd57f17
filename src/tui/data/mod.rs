//! Reads the records and the store into the state, always off the screen's thread.

mod branch;
pub mod check;
mod comments;
pub mod corpus;
pub mod decide;
mod desk;
pub mod learning;
mod needs;
pub mod preview;
mod runs;
mod team;
pub mod trials;

use std::sync::Arc;
use std::time::Instant;

use super::jobs::Slot;
use super::state::records::Records;
use super::state::{App, Message};
use super::watcher::{self, Changed};
use super::work::{Keys, or_fail};
use crate::app::records;
use crate::app::team::recover;
use crate::decide::{Standing, note_drift};
use crate::error::Result;
use crate::message;
use crate::workspace::Workspace;

/// The first screen does not wait for git's history. The watcher starts after it, and asks for that.
pub fn start(app: &mut App) {
    let first = move |workspace: &Workspace| {
        let read_at = Instant::now();
        let notes = match recover(workspace) {
            Ok(notes) if notes.is_empty() => None,
            Ok(notes) => Some(message::Message::sentences(notes)),
            Err(error) => Some(error.to_message()),
        };
        Ok((
            Records {
                corpus: records::load(workspace)?,
                standing: Standing::default(),
                has_history: false,
                read_at,
                health: Default::default(),
            },
            notes,
        ))
    };
    app.load(Keys::Wait, first, |app: &mut App, outcome: Result<(Records, Option<message::Message>)>| {
        match outcome {
            Ok((records, notes)) => {
                set_records(app, records);
                if let Some(notes) = notes {
                    app.warn(notes);
                }
            }
            Err(error) => app.fail(&error),
        }
        watch(app);
    });
    read_store(app, Keys::Wait);
    learning::opened(app);
}

fn watch(app: &App) {
    let sender = app.jobs.sender.clone();
    watcher::start(app.workspace.clone(), move |changed: Changed| {
        let reload = move |app: &mut App| {
            // What is being published may yet be taken back, and the records are read when it is over.
            if changed.records && app.publishing == 0 {
                app.read(Slot::Corpus, read_records, set_all);
            }
            if changed.store {
                reload_store(app);
            }
            if changed.streams {
                team::reread_streams(app);
            }
        };
        sender.send(Message::Update(Box::new(reload))).is_ok()
    });
}

fn read_records(workspace: &Workspace) -> Result<(Workspace, Records)> {
    let read_at = Instant::now();
    let workspace = workspace.reopen()?;
    let corpus = records::load_with_history(&workspace)?;
    let drifted = corpus.records.iter().filter(|record| record.has_drifted());
    note_drift(&workspace, drifted.map(|record| (record.path.as_str(), record.digest)))?;
    // A pull may have brought the acceptance of a node's record.
    if let Err(error) = crate::app::answers::close_answered(&workspace, Some(&corpus)) {
        tracing::warn!(%error, "no node was closed");
    }
    let standing = Standing::read(&workspace)?;
    Ok((workspace, Records { corpus, standing, has_history: true, read_at, health: Default::default() }))
}

fn set_all(app: &mut App, (workspace, records): (Workspace, Records)) {
    if app.records.as_ref().is_none_or(|known| known.read_at <= records.read_at) {
        let has_store_moved = workspace.store_folder() != app.workspace.store_folder();
        app.workspace = Arc::new(workspace);
        set_records(app, records);
        if has_store_moved {
            app.team = Default::default();
            store_changed(app);
        }
    }
}

fn set_records(app: &mut App, records: Records) {
    if app.records.as_ref().is_none_or(|known| known.read_at <= records.read_at) {
        let records = Arc::new(records);
        app.records = Some(records.clone());
        needs::assess(app, records);
        branch::reread(app);
        corpus::refresh(app);
        check::reread(app);
        decide::refresh(app);
    }
}

/// After this user's own change to records or settings: the next key waits to see it.
pub fn records_changed(app: &mut App) {
    app.load(Keys::Wait, read_records, or_fail(set_all));
}

/// After the language or the keymap has changed: whatever was put into words is read again.
pub fn reword(app: &mut App) {
    app.desk.read_at = None;
    records_changed(app);
    store_changed(app);
}

/// After a change to the store that this user's keys did not make.
pub fn reload_store(app: &mut App) {
    read_store(app, Keys::GoOn);
}

/// After this user's own change to the store, or to what the panes want from it.
pub fn store_changed(app: &mut App) {
    read_store(app, Keys::Wait);
}

/// These queue behind this user's writes, so an older reading never replaces a newer one.
fn read_store(app: &mut App, keys: Keys) {
    desk::reread(app, keys);
    comments::reread(app, keys);
    runs::reread_advice(app, keys);
    runs::reread_discussion(app, keys);
    runs::reread_calls(app, keys);
    decide::reread(app, keys);
    team::reread(app);
    branch::recount_unsynced(app);
    trials::reread(app, keys);
    learning::reread(app, keys);
}
