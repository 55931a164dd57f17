//! Trials in the store: their state, their logs, and the orders that wait for their colonies.

use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;
use serde_json::json;

use super::state::{ColonyState, Order, Trial};
use crate::error::{Error, Result, refuse};
use crate::runs::{self, RunId, State};
use crate::store::{Json, Text, Tx, rows};
use crate::workspace::Workspace;

/// The name of the log that holds a candidate's diff.
pub const DIFF: &str = "diff";
pub(super) const BASE_TESTS: &str = "the base's tests";
/// What the base's logs are kept under. No branch can have this name.
pub const BASE: &str = "the base";

#[derive(Clone, Debug, Serialize)]
pub struct Log {
    /// From 1.
    pub attempt: u32,
    pub name: String,
    pub text: String,
}

impl Log {
    pub fn title(&self) -> String {
        if self.attempt == 1 { self.name.clone() } else { format!("{}, try {}", self.name, self.attempt) }
    }
}

pub fn newest(store: &Connection) -> Result<Option<RunId>> {
    Ok(store.query_row("SELECT max(id) FROM trials", [], |row| row.get(0))?)
}

pub fn load(store: &Connection, run: RunId) -> Result<Trial> {
    let missing = || Error::new(format!("There is no trial {run}.")).hint("\"gavel trials\" lists them.");
    find(store, run)?.ok_or_else(missing)
}

pub fn find(store: &Connection, run: RunId) -> Result<Option<Trial>> {
    let found =
        store.query_row("SELECT body FROM trials WHERE id = ?", [run], |row| row.get(0)).optional()?;
    let Some(Json(trial)) = found else { return Ok(None) };
    // Its record may have moved since.
    Ok(Some(Trial { subject: crate::runs::subject(store, run)?, ..trial }))
}

/// Orders that were left for an earlier sitting lapse.
pub(super) fn open(tx: &Tx<'_>, trial: &Trial) -> Result<()> {
    tx.execute("DELETE FROM trial_orders WHERE run = ?", [trial.run])?;
    save(tx, trial)
}

pub(super) fn save(tx: &Tx<'_>, trial: &Trial) -> Result<()> {
    // A finding can quote a line of code or of output.
    let body = crate::text::credentials::blank_json(&serde_json::to_string(trial)?);
    tx.execute("INSERT OR REPLACE INTO trials (id, body) VALUES (?, ?)", params![trial.run, body])?;
    Ok(())
}

/// One candidate's logs, oldest first.
pub fn logs(store: &Connection, run: RunId, candidate: &str) -> Result<Vec<Log>> {
    let sql = "SELECT attempt, name, text FROM trial_logs WHERE run = ? AND candidate = ? ORDER BY id";
    rows(store, sql, params![run, candidate], |row| {
        Ok(Log { attempt: row.get(0)?, name: row.get(1)?, text: row.get(2)? })
    })
}

pub(super) fn save_log(tx: &Tx<'_>, run: RunId, candidate: &str, log: &Log) -> Result<()> {
    tx.execute(
        "INSERT OR REPLACE INTO trial_logs (run, candidate, attempt, name, text) VALUES (?, ?, ?, ?, ?)",
        params![run, candidate, log.attempt, log.name, log.text],
    )?;
    Ok(())
}

/// Leaves an order for a colony, whichever process has the trial. A candidate's only colony need not be named.
pub fn order(
    workspace: &Workspace,
    run: RunId,
    candidate: &str,
    colony: Option<&str>,
    order: Order,
) -> Result<()> {
    let store = workspace.store_to_read()?;
    store.write(|tx| {
        let (trial, state) = (load(tx, run)?, runs::summary(&store, run)?.state);
        if state != State::Running {
            refuse!("{run} is not running: it is {state}.");
        }
        let all = &trial.candidate(candidate)?.colonies;
        let named: Vec<_> = all.iter().filter(|each| colony.is_none_or(|name| each.name == name)).collect();
        let [colony] = named[..] else {
            let names: Vec<_> = all.iter().map(|each| each.name.as_str()).collect();
            match names[..] {
                [] => refuse!("{candidate} has no colonies."),
                _ => refuse!("Name one of the colonies of {candidate}: {}.", names.join(", ")),
            }
        };
        if !colony.state.takes().contains(&order) {
            refuse!("Cannot {order} {candidate}/{}: it is {}.", colony.name, colony.state);
        }
        tx.execute(
            "INSERT OR REPLACE INTO trial_orders (run, candidate, colony, action) VALUES (?, ?, ?, ?)",
            params![run, candidate, colony.name, Text(order)],
        )?;
        let data = json!({ "step": format!("{candidate}/{}", colony.name), "order": order });
        tx.log("colony.ordered", run, tx.latest_event(run)?, data).map(drop)
    })
}

pub(super) fn waiting_order(
    store: &Connection,
    run: RunId,
    candidate: &str,
    colony: &str,
) -> Result<Option<Order>> {
    let sql = "SELECT action FROM trial_orders WHERE run = ? AND candidate = ? AND colony = ?";
    Ok(rows(store, sql, params![run, candidate, colony], |row| row.get(0))?.pop().map(|Text(order)| order))
}

pub(super) fn clear_order(tx: &Tx<'_>, run: RunId, candidate: &str, colony: &str) -> Result<()> {
    let sql = "DELETE FROM trial_orders WHERE run = ? AND candidate = ? AND colony = ?";
    Ok(tx.execute(sql, params![run, candidate, colony]).map(drop)?)
}

impl ColonyState {
    /// The orders that a colony in this state can be given.
    pub fn takes(self) -> &'static [Order] {
        match self {
            Self::Working => &[Order::Suspend, Order::Rollback, Order::Quarantine],
            Self::Suspended => &[Order::Resume, Order::Rollback, Order::Quarantine],
            _ => &[],
        }
    }
}
