//! A discussion is one stored value. Every change reads it afresh, so the run and the people who
//! steer it never overwrite each other.

use rusqlite::{Connection, params};

use super::transcript::Discussion;
use crate::error::Result;
use crate::runs::{self, RunId};
use crate::store::{Json, Tx, rows};

/// Until something has happened, a discussion is just its plan.
pub fn read(store: &Connection, id: RunId) -> Result<Discussion> {
    match rows(store, "SELECT body FROM discussions WHERE id = ?", [id], |row| row.get(0))?.pop() {
        Some(Json(discussion)) => Ok(discussion),
        None => Ok(Discussion::new(id, runs::request(store, id)?)),
    }
}

/// Whether the run is a written sample, which no engine made.
pub fn is_sample(store: &Connection, id: RunId) -> Result<bool> {
    Ok(store
        .prepare_cached("SELECT 1 FROM discussions WHERE id = ? AND body ->> '$.sample'")?
        .exists([id])?)
}

pub fn update(
    tx: &Tx<'_>,
    id: RunId,
    change: impl FnOnce(&mut Discussion) -> Result<()>,
) -> Result<Discussion> {
    let mut discussion = read(tx, id)?;
    change(&mut discussion)?;
    tx.prepare_cached("INSERT OR REPLACE INTO discussions (id, body) VALUES (?, ?)")?
        .execute(params![id, Json(&discussion)])?;
    Ok(discussion)
}
