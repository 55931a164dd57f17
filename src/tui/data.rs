//! Reads the records and the store, and hands them to the panes.

use std::sync::Arc;
use std::time::Instant;

use super::jobs::{Slot, Then, Update, Work, or_fail};
use super::panes::{View, advisor, cards, corpus, decide, desk, discussion, learning, runs, trials};
use super::state::App;
use crate::app::{records, team};
use crate::corpus::Corpus;
use crate::decide::{Standing, note_drift};
use crate::error::Result;
use crate::workspace::Workspace;

pub struct Records {
    pub corpus: Corpus,
    pub standing: Standing,
    /// Without it, a time in status that is not known may yet become so.
    pub has_history: bool,
    /// When the reading began. It tells one from another, and the newer from the older.
    pub read_at: Instant,
}

/// The first screen does not wait for git's history. The watcher starts after it, and asks for that.
pub fn start(app: &mut App) {
    let first = move |workspace: &Workspace| {
        let read_at = Instant::now();
        let notes = team::recover(workspace).unwrap_or_else(|error| vec![error.to_string()]);
        Ok((
            Records {
                corpus: records::load(workspace)?,
                standing: Standing::default(),
                has_history: false,
                read_at,
            },
            notes,
        ))
    };
    app.quick(first, |app: &mut App, outcome: Result<(Records, Vec<String>)>| {
        match outcome {
            Ok((records, notes)) => {
                set_records(app, records);
                if !notes.is_empty() {
                    app.warn(notes.join(" "));
                }
            }
            Err(error) => app.fail(&error),
        }
        super::watcher::start(app.workspace.clone(), app.jobs.sender.clone());
    });
    read_store(app, true);
}

fn read_records(workspace: &Workspace) -> Result<(Workspace, Records)> {
    let (read_at, workspace) = (Instant::now(), workspace.reopen()?);
    let corpus = records::load_with_history(&workspace)?;
    let drifted = corpus.records.iter().filter(|record| record.has_drifted());
    note_drift(&workspace, drifted.map(|record| (record.path.as_str(), record.digest)))?;
    let standing = Standing::read(&workspace)?;
    Ok((workspace, Records { corpus, standing, has_history: true, read_at }))
}

fn set_all(app: &mut App, (workspace, records): (Workspace, Records)) {
    if app.records.as_ref().is_none_or(|known| known.read_at <= records.read_at) {
        app.workspace = Arc::new(workspace);
        set_records(app, records);
    }
}

fn set_records(app: &mut App, records: Records) {
    if app.records.as_ref().is_none_or(|known| known.read_at <= records.read_at) {
        app.records = Some(Arc::new(records));
        corpus::refresh(app);
        decide::refresh(app);
    }
}

/// After a change from outside.
pub fn reload_records(app: &mut App) {
    app.read(Slot::Corpus, read_records, set_all);
}

/// After this user's own change to records or settings: the next key waits to see it.
pub fn records_changed(app: &mut App) {
    app.quick(read_records, or_fail(set_all));
}

pub fn reload_store(app: &mut App) {
    read_store(app, false);
}

/// After this user's own change to the store, or to what the panes want from it.
pub fn store_changed(app: &mut App) {
    read_store(app, true);
}

/// It queues behind this user's writes, so an older reading never replaces a newer one.
fn read_store(app: &mut App, holds_keys: bool) {
    let (node, discussed, run) =
        (app.advisor.node, app.discussion.id, (app.view == View::Runs).then_some(app.runs.selected));
    let (known_desk, known_at) = (app.desk.desk.clone(), app.desk.read_at.clone());
    let read = move |workspace: &Workspace| -> Result<Update> {
        let desk = desk::Read::of(workspace, known_at)?;
        let present = desk.as_ref().map(|read| &read.desk).or(known_desk.as_ref());
        let cards = present.map(|desk| cards::Read::of(workspace, desk)).transpose()?.unwrap_or_default();
        let advice = advisor::Read::of(workspace, node)?;
        let (discussion, runs) =
            (discussion::Read::of(workspace, discussed)?, runs::Read::of(workspace, run)?);
        Ok(Box::new(move |app| {
            desk.into_iter().for_each(|desk| app.desk.take(desk));
            app.cards.take(cards);
            app.advisor.take(advice);
            app.discussion.take(discussion);
            app.runs.take(runs);
        }))
    };
    let then = |app: &mut App, outcome: Result<Update>| match outcome {
        Ok(update) => update(app),
        Err(error) => app.warn(error.to_string()),
    };
    if holds_keys {
        app.quick(read, then)
    } else {
        app.queued(read, then)
    }
    decide::reread(app, holds_keys);
    super::team::reread(app);
    trials::reread(app, holds_keys);
    learning::reread(app, holds_keys);
}

impl App {
    /// A quick write to the store.
    pub fn change<T: Send + 'static>(&mut self, work: impl Work<T>, then: impl Then<T>) {
        self.quick(work, |app: &mut App, outcome| {
            or_fail(then)(app, outcome);
            store_changed(app);
        });
    }
}
