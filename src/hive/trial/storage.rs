//! Trials in the store: their state, their logs, and the orders that wait for their colonies.

use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;
use serde_json::json;

use super::state::{ColonyState, Order, Trial};
use crate::error::{Error, Result, refuse};
use crate::message::{Command, Message, msg, stored};
use crate::runs::{self, RunId, State};
use crate::store::{Json, Text, Tx, rows};
use crate::workspace::Workspace;

/// The name of the log that holds a candidate's diff.
pub const DIFF: &str = "diff";
pub(super) const BASE_TESTS: &str = "the base's tests";
/// These begin the names of logs.
pub(super) const BASE_CHECK: &str = "the base's ";
pub(super) const COLONY: &str = "colony ";
pub(super) const SCENARIO: &str = "scenario ";
/// What the base's logs are kept under. No branch can have this name.
pub const BASE: &str = "the base";

#[derive(Clone, Debug, Serialize)]
pub struct Log {
    /// From 1.
    pub attempt: u32,
    /// The key that it is stored under, which is the same in any language.
    pub name: String,
    pub text: String,
}

impl Log {
    pub fn title(&self) -> Message {
        let name = if self.name == BASE_TESTS {
            msg!(trial_log_of_base_tests)
        } else if let Some(check) = self.name.strip_prefix(BASE_CHECK) {
            msg!(trial_log_of_base_check, check)
        } else if let Some(name) = self.name.strip_prefix(COLONY) {
            msg!(trial_log_of_colony, name)
        } else if let Some(number) = self.name.strip_prefix(SCENARIO) {
            msg!(trial_log_of_scenario, number)
        } else {
            Message::verbatim(&self.name)
        };
        if self.attempt == 1 { name } else { msg!(trial_later_try, name, attempt = self.attempt) }
    }
}

pub fn newest(store: &Connection) -> Result<Option<RunId>> {
    Ok(store.query_row("SELECT max(id) FROM trials", [], |row| row.get(0))?)
}

pub fn load(store: &Connection, run: RunId) -> Result<Trial> {
    let missing = || Error::new(msg!(trial_missing, run, list = Command::Trials));
    find(store, run)?.ok_or_else(missing)
}

pub fn find(store: &Connection, run: RunId) -> Result<Option<Trial>> {
    let found =
        store.query_row("SELECT body FROM trials WHERE id = ?", [run], |row| row.get(0)).optional()?;
    let Some(Json(trial)) = found else { return Ok(None) };
    // Its record may have moved since.
    Ok(Some(Trial { subject: crate::runs::subject(store, run)?, ..trial }))
}

/// Orders that were left before the trial was stopped lapse.
pub(super) fn open(tx: &Tx<'_>, trial: &Trial) -> Result<()> {
    tx.execute("DELETE FROM trial_orders WHERE run = ?", [trial.run])?;
    save(tx, trial)
}

pub(super) fn save(tx: &Tx<'_>, trial: &Trial) -> Result<()> {
    // A finding can quote a line of code or of output.
    let body = crate::text::credentials::blank_json(&stored::to_json(trial)?);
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
        let trial = load(tx, run)?;
        let state = runs::summary(&store, run)?.state;
        if state != State::Running {
            refuse!(trial_not_running, run, state = state.label());
        }
        let all = &trial.candidate(candidate)?.colonies;
        if all.is_empty() {
            refuse!(trial_no_colonies, candidate);
        }
        let named: Vec<_> = all.iter().filter(|each| colony.is_none_or(|name| each.name == name)).collect();
        let [colony] = named[..] else {
            refuse!(trial_which_colony, candidate, names = Message::list(all.iter().map(|each| &each.name)));
        };
        let step = format!("{candidate}/{}", colony.name);
        if !colony.state.takes().contains(&order) {
            refuse!(trial_cannot_order, order = order.label(), colony = step, state = colony.state.label());
        }
        tx.execute(
            "INSERT OR REPLACE INTO trial_orders (run, candidate, colony, action) VALUES (?, ?, ?, ?)",
            params![run, candidate, colony.name, Text(order)],
        )?;
        let data = json!({ "step": step, "order": order });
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
