//! Where a drafted record came from. This is kept on this machine; the record itself says it in words.

use rusqlite::{OptionalExtension, params};
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::store::{Json, Tx};
use crate::workspace::Workspace;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    /// Such as `n12`.
    pub node: Option<String>,
    /// The run whose options it chose from, such as `r7`.
    pub run: Option<String>,
    /// The path of a discussion's report, which is committed with the record.
    pub report: Option<String>,
}

pub fn origin(workspace: &Workspace, path: &str) -> Result<Option<Origin>> {
    let store = workspace.store_to_read()?;
    let found = store
        .query_row("SELECT origin FROM origins WHERE path = ?", [path], |row| row.get::<_, Json<Origin>>(0));
    Ok(found.optional()?.map(|origin| origin.0))
}

pub(super) fn save(tx: &Tx<'_>, path: &str, origin: &Origin) -> Result<()> {
    Ok(tx
        .execute("INSERT OR REPLACE INTO origins (path, origin) VALUES (?, ?)", params![path, Json(origin)])
        .map(drop)?)
}
