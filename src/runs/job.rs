//! What a run is asked to do.

use jiff::Timestamp;
use rusqlite::params;
use serde::Serialize;
use serde_json::json;

use super::RunId;
use super::status::{self, Kind, State};
use crate::error::Result;
use crate::llm::Keys;
use crate::store::{Subject, Text, Tx};
use crate::workspace::Workspace;

pub struct Job<'a, R> {
    pub kind: Kind,
    /// Its last event is the parent of the run's first.
    pub subject: Subject,
    pub title: String,
    /// A name from the user's config, or `rules`.
    pub model: &'a str,
    /// All that the feature needs to do the work again, after a crash too.
    pub request: R,
}

impl<R: Serialize> Job<'_, R> {
    /// Stores work that no engine did here, such as a written sample, as a run that is done.
    pub fn file_as_done(&self, workspace: &Workspace, tx: &Tx<'_>) -> Result<RunId> {
        let id = self.insert(workspace, tx)?;
        status::end(tx, id, State::Done, None).map(|()| id)
    }

    pub(super) fn insert(&self, workspace: &Workspace, tx: &Tx<'_>) -> Result<RunId> {
        let Self { kind, subject, title, model, request } = self;
        let title = keys(workspace).redact(title);
        let request = as_stored(workspace, request)?;
        tx.execute(
            "INSERT INTO runs (kind, subject, title, model, request, state, who, started_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                Text(kind.clone()),
                subject.register(tx)?,
                title,
                model,
                request,
                Text(State::Running),
                tx.actor.login,
                Text(Timestamp::now()),
            ],
        )?;
        let id = RunId(tx.last_insert_rowid());
        let data = json!({ "kind": kind, "subject": subject, "model": model });
        tx.log("run.started", id, tx.latest_event(subject)?, data)?;
        Ok(id)
    }
}

pub(super) fn as_stored(workspace: &Workspace, request: &impl Serialize) -> Result<String> {
    Ok(keys(workspace).redact_json(&crate::message::stored::to_json(request)?))
}

/// A context file can hold a credential, and colleagues can read the store.
fn keys(workspace: &Workspace) -> Keys {
    Keys::of(workspace.user.models.values())
}
