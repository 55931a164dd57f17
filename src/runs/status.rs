//! Runs as anyone may see them, and stopping one from outside.

use jiff::Timestamp;
use rusqlite::{Connection, Row, ToSql, params};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::RunId;
use super::journal::{self, CallRecord, log};
use super::lock::Lock;
use crate::error::{self, Error, Result, refuse};
use crate::message::{Command, Message, msg};
use crate::store::{Event, Json, RecordKey, Store, Subject, Text, Tx, rows};
use crate::workspace::Workspace;

#[derive(Clone, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Advise,
    Organize,
    Discuss,
    Relay,
    Review,
    Trial,
    /// The Beekeeper's rating of a request.
    Assess,
    /// Questions for a meeting while it goes on.
    Follow,
    /// An answer to a question, from the records.
    Why,
    /// Advice on a change.
    Judge,
    /// Proposals of rules for a record.
    Enforce,
    /// The items of a meeting.
    Meeting,
    /// One question of an interview.
    Interview,
    Diagram,
    /// A test of a model, or a kind from a later gavel.
    #[strum(default)]
    Other(String),
}

impl Kind {
    pub fn label(&self) -> Message {
        match self {
            Self::Advise => msg!(runs_kind_advise),
            Self::Organize => msg!(runs_kind_organize),
            Self::Discuss => msg!(runs_kind_discuss),
            Self::Relay => msg!(runs_kind_relay),
            Self::Review => msg!(runs_kind_review),
            Self::Trial => msg!(runs_kind_trial),
            Self::Assess => msg!(runs_kind_assess),
            Self::Follow => msg!(conference_run_kind),
            Self::Why => msg!(runs_kind_why),
            Self::Judge => msg!(runs_kind_judge),
            Self::Enforce => msg!(runs_kind_enforce),
            Self::Meeting => msg!(runs_kind_meeting),
            Self::Interview => msg!(runs_kind_interview),
            Self::Diagram => msg!(runs_kind_diagram),
            Self::Other(name) => Message::verbatim(name),
        }
    }
}

impl Serialize for Kind {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum State {
    Running,
    Done,
    Failed,
    Cancelled,
    /// By a person.
    Paused,
    /// By the Sentinel.
    Suspended,
    /// Its process died.
    Interrupted,
}

impl State {
    pub fn label(self) -> Message {
        match self {
            Self::Running => msg!(runs_state_running),
            Self::Done => msg!(runs_state_done),
            Self::Failed => msg!(runs_state_failed),
            Self::Cancelled => msg!(runs_state_cancelled),
            Self::Paused => msg!(runs_state_paused),
            Self::Suspended => msg!(runs_state_suspended),
            Self::Interrupted => msg!(runs_state_interrupted),
        }
    }

    pub fn can_resume(self) -> bool {
        !matches!(self, Self::Running | Self::Done)
    }

    pub fn can_cancel(self) -> bool {
        matches!(self, Self::Running | Self::Paused | Self::Suspended | Self::Interrupted)
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub id: RunId,
    pub kind: Kind,
    pub subject: Subject,
    /// The [`Subject::key`] that it was started with.
    #[serde(skip)]
    pub subject_key: String,
    pub title: String,
    pub model: String,
    pub state: State,
    /// Why it failed or was stopped.
    pub reason: Option<Message>,
    /// The kind of error behind that reason.
    #[serde(skip)]
    pub error_kind: Option<error::Kind>,
    pub who: String,
    pub started_at: Timestamp,
    pub ended_at: Option<Timestamp>,
    pub calls: u32,
    pub input_tokens: Option<i64>,
    pub output_tokens: Option<i64>,
    /// The part of the input that was read from the provider's cache.
    pub cached_tokens: Option<i64>,
    pub cost: Option<f64>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Detail {
    pub run: Summary,
    pub calls: Vec<CallRecord>,
    pub events: Vec<Event>,
}

/// The latest runs, newest first.
pub fn list(workspace: &Workspace, limit: u32) -> Result<Vec<Summary>> {
    select(&workspace.store_to_read()?, "ORDER BY id DESC LIMIT ?", limit)
}

/// The runs of one kind, newest first: all of them, or the latest so many.
pub fn list_of(workspace: &Workspace, kind: Kind, limit: Option<u32>) -> Result<Vec<Summary>> {
    let clause = format!("WHERE kind = ? ORDER BY id DESC LIMIT {}", limit.map_or(-1, i64::from));
    select(&workspace.store_to_read()?, &clause, Text(kind))
}

/// The runs that a live process has, newest first.
pub fn running(workspace: &Workspace) -> Result<Vec<Summary>> {
    let mut runs = select(&workspace.store_to_read()?, "WHERE state = ?", Text(State::Running))?;
    runs.retain(|run| run.state == State::Running);
    Ok(runs)
}

/// What a run was asked to do.
pub fn request<R: DeserializeOwned>(store: &Connection, id: RunId) -> Result<R> {
    let Json::<Value>(request) =
        store.query_row("SELECT request FROM runs WHERE id = ?", [id], |row| row.get(0))?;
    Ok(serde_json::from_value(request)?)
}

/// What a run is about. A record is at its present path.
pub fn subject(store: &Connection, id: RunId) -> Result<Subject> {
    Subject::of_key(store, store.query_row("SELECT subject FROM runs WHERE id = ?", [id], |row| row.get(0))?)
}

/// The key of the record that a run is about.
pub fn record_key(store: &Connection, id: RunId) -> Result<RecordKey> {
    Ok(store.query_row("SELECT subject FROM runs WHERE id = ?", [id], |row| row.get(0))?)
}

pub fn summary(store: &Store, id: RunId) -> Result<Summary> {
    let missing = || Error::new(msg!(runs_missing, id, list = Command::Runs));
    select(store, "WHERE id = ?", id)?.pop().ok_or_else(missing)
}

/// A run with its exact prompts, raw answers and events. A front shows it through `app::journal`.
pub fn detail(workspace: &Workspace, id: RunId) -> Result<Detail> {
    let store = workspace.store_to_read()?;
    Ok(Detail {
        run: summary(&store, id)?,
        calls: journal::all(&store, id)?,
        events: store.events(Some(&id.to_string()))?,
    })
}

/// Stops a run at once, whichever process has it.
pub fn cancel(workspace: &Workspace, id: RunId) -> Result<()> {
    stop(workspace, id, State::Cancelled)
}

/// Lets the calls in flight finish, and starts no more until the run is resumed.
pub fn pause(workspace: &Workspace, id: RunId) -> Result<()> {
    stop(workspace, id, State::Paused)
}

fn stop(workspace: &Workspace, id: RunId, wanted: State) -> Result<()> {
    let store = workspace.store_to_read()?;
    store.write(|tx| match summary(&store, id)?.state {
        State::Running => {
            let asked = params![Text(wanted), id, Text(State::Cancelled)];
            tx.execute("UPDATE runs SET stop = ? WHERE id = ? AND stop IS NOT ?", asked)?;
            log(tx, id, "run.stop-asked", serde_json::json!({ "state": wanted }))
        }
        state if state.can_cancel() && wanted == State::Cancelled => end(tx, id, wanted, None),
        state => refuse!(runs_not_running, id, state = state.label()),
    })
}

pub(super) fn end(tx: &Tx<'_>, id: RunId, state: State, error: Option<&Error>) -> Result<()> {
    let reason = error.map(|error| journal::without_credentials(&error.to_message()));
    tx.execute(
        "UPDATE runs SET state = ?, reason = ?, error_kind = ?, stop = NULL, ended_at = ? WHERE id = ?",
        params![Text(state), reason, error.map(|error| Text(error.kind())), Text(Timestamp::now()), id],
    )?;
    journal::log_reason(tx, id, &format!("run.{state}"), reason.as_ref(), serde_json::json!({}))
}

fn select(store: &Store, clause: &str, parameter: impl ToSql) -> Result<Vec<Summary>> {
    let sql = format!(
        "SELECT runs.id, kind, subject, title, runs.model, state, reason, runs.who, runs.started_at, ended_at,
                count(calls.id), sum(input_tokens), sum(output_tokens), sum(cost), error_kind, sum(cached_tokens)
         FROM runs LEFT JOIN calls ON calls.run = runs.id
         WHERE runs.id IN (SELECT id FROM runs {clause}) GROUP BY runs.id ORDER BY runs.id DESC"
    );
    // One snapshot keeps a run from ending between the reading of its row and of its lock.
    let _snapshot = store.is_autocommit().then(|| store.unchecked_transaction()).transpose()?;
    let mut found = rows(store, &sql, [parameter], read)?;
    for run in &mut found {
        run.subject = Subject::of_key(store, run.subject_key.clone())?;
        if run.state == State::Running && !Lock::is_held(store, run.id) {
            run.state = State::Interrupted;
        }
    }
    Ok(found)
}

fn read(row: &Row<'_>) -> rusqlite::Result<Summary> {
    Ok(Summary {
        id: row.get(0)?,
        kind: row.get::<_, Text<_>>(1)?.0,
        subject: Subject::None,
        subject_key: row.get(2)?,
        title: row.get(3)?,
        model: row.get(4)?,
        state: row.get::<_, Text<_>>(5)?.0,
        reason: row.get(6)?,
        error_kind: row.get::<_, Option<Text<_>>>(14)?.map(|kind| kind.0),
        who: row.get(7)?,
        started_at: row.get::<_, Text<_>>(8)?.0,
        ended_at: row.get::<_, Option<Text<_>>>(9)?.map(|at| at.0),
        calls: row.get(10)?,
        input_tokens: row.get(11)?,
        output_tokens: row.get(12)?,
        cached_tokens: row.get(15)?,
        cost: row.get(13)?,
    })
}
