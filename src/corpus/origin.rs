//! Where a drafted record came from. A sync carries only its node; the record itself says it in words.

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use crate::adr::Markup;
use crate::error::Result;
use crate::store::{Json, NodeId, RecordKey, Tx, rows};
use crate::workspace::Workspace;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    /// Such as `n12`.
    pub node: Option<String>,
    /// The run whose options it chose from, such as `r7`.
    pub run: Option<String>,
    /// The path of a discussion's report, which is committed with the record.
    pub report: Option<String>,
    /// Each option that the person gave a reason against, with that reason.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub objections: Vec<(String, String)>,
    /// The downsides that it was given, which its text need not call so.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drawbacks: Vec<String>,
    /// Code has sorted it from a person's notes, which may be in shorthand.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_from_notes: bool,
    /// Which acceptance of the record has closed the node.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answered: Option<String>,
}

pub fn origin(workspace: &Workspace, path: &str) -> Result<Option<Origin>> {
    origin_in(&*workspace.store_to_read()?, path)
}

pub fn origin_in(store: &Connection, path: &str) -> Result<Option<Origin>> {
    let key = RecordKey::at(store, path)?;
    let found = store.query_row("SELECT origin FROM origins WHERE record = ?", [key], |row| row.get(0));
    Ok(found.optional()?.map(|Json(origin)| origin))
}

/// The path and origin of each record that was drafted from this node, or from any.
pub fn drafted_from(store: &Connection, node: Option<NodeId>) -> Result<Vec<(String, Origin)>> {
    let condition = if node.is_some() { "= ?" } else { "IS NOT ?" };
    let sql = format!(
        "SELECT path, origin FROM origins JOIN records ON key = record JOIN record_paths USING (path, key)
         WHERE origin ->> 'node' {condition} ORDER BY path"
    );
    rows(store, &sql, [node.map(String::from)], |row| Ok((row.get(0)?, row.get::<_, Json<_>>(1)?.0)))
}

/// Whether a path from another clone could be a record's: a page, with no way out of the workspace.
pub fn is_record_path(path: &str) -> bool {
    Markup::is_page(path) && path.split('/').all(|part| !["", ".", "..", ".git"].contains(&part))
}

/// For a record that is being created.
pub(super) fn save(tx: &Tx<'_>, path: &str, origin: &Origin) -> Result<()> {
    RecordKey::register_new(tx, path)?;
    keep_origin(tx, path, origin)
}

pub fn keep_origin(tx: &Tx<'_>, path: &str, origin: &Origin) -> Result<()> {
    let key = RecordKey::register(tx, path)?;
    tx.execute("INSERT OR REPLACE INTO origins (record, origin) VALUES (?, ?)", params![key, Json(origin)])?;
    Ok(())
}
