//! The tables of sync: the changes, the things that they are about, and those that wait to be looked at.

use rusqlite::{Connection, OptionalExtension, params};

use super::change::{FORMAT, Line};
use super::kind::Kind;
use crate::error::Result;
use crate::runs::RunId;
use crate::store::fields::Fields;
use crate::store::{Json, NodeId, Tx, rows};

/// Holds for a row whose `node` lets it travel.
macro_rules! may_travel {
    () => {
        "(node = 0 OR (EXISTS (SELECT 1 FROM nodes WHERE nodes.id = node) AND node NOT IN private_nodes))"
    };
}

const QUEUED: &str = concat!("FROM sync_queue WHERE ", may_travel!());
/// Holds for a queued row, unless it is the removal of a node that never travelled.
const IS_NEWS: &str = "(node != 0 OR kind != 'node' OR local IN (SELECT local FROM sync_things))";
/// The text of a node that was removed before it could be sent stays here.
const UNSENT: &str = concat!(
    "FROM sync_changes INDEXED BY sync_changes_unsent LEFT JOIN sync_things USING (kind, uid)
     WHERE NOT is_sent AND (is_removal OR node IS NULL OR ",
    may_travel!(),
    ")"
);

/// A thing as the last sync left it.
#[derive(Default)]
pub struct Thing {
    pub fields: Fields,
    pub last_change: i64,
    pub node: Option<NodeId>,
}

pub fn thing(tx: &Tx<'_>, local: &str) -> Result<Thing> {
    let sql = "SELECT fields, last_change, nullif(node, 0) FROM sync_things WHERE local = ?";
    let read = |row: &rusqlite::Row<'_>| {
        Ok(Thing { fields: row.get::<_, Json<_>>(0)?.0, last_change: row.get(1)?, node: row.get(2)? })
    };
    Ok(rows(tx, sql, [local], read)?.pop().unwrap_or_default())
}

pub fn save_thing(tx: &Tx<'_>, local: &str, thing: &Thing) -> Result<()> {
    let sql = "UPDATE sync_things SET fields = ?, last_change = ?, node = coalesce(?, 0) WHERE local = ?";
    tx.prepare_cached(sql)?.execute(params![Json(&thing.fields), thing.last_change, thing.node, local])?;
    Ok(())
}

/// The changes to a thing with their numbers, in the order that they came.
pub fn changes(tx: &Tx<'_>, kind: Kind, uid: &str) -> Result<Vec<(i64, Line)>> {
    let sql = "SELECT number, line FROM sync_changes WHERE kind = ? AND uid = ? ORDER BY number";
    let found = rows(tx, sql, [kind.name(), uid], |row| Ok((row.get(0)?, row.get::<_, String>(1)?)))?;
    let parsed = |(number, text): (i64, String)| Some((number, Line::parse(text.as_bytes()).ok()?));
    Ok(found.into_iter().filter_map(parsed).collect())
}

/// False if the store had the change already.
pub fn add(tx: &Tx<'_>, Line { id, text, change }: &Line, is_sent: bool) -> Result<bool> {
    let sql = "INSERT OR IGNORE INTO sync_changes (id, kind, uid, line, is_removal, is_sent) VALUES (?, ?, ?, ?, ?, ?)";
    let values = params![id, change.kind, change.uid, text, change.is_removal(), is_sent];
    let is_new = tx.prepare_cached(sql)?.execute(values)? > 0;
    if is_sent && !is_new {
        mark_sent(tx, id)?;
    }
    Ok(is_new)
}

pub fn mark_sent(tx: &Tx<'_>, id: &str) -> Result<()> {
    tx.prepare_cached("UPDATE sync_changes SET is_sent = 1 WHERE id = ?")?.execute([id])?;
    Ok(())
}

pub fn mark_all_unsent(tx: &Tx<'_>) -> Result<()> {
    tx.execute("UPDATE sync_changes SET is_sent = 0", [])?;
    Ok(())
}

/// The id and text of each change that the remote lacks and may have.
pub fn unsent(store: &Connection) -> Result<Vec<(String, String)>> {
    rows(store, &format!("SELECT id, line {UNSENT} ORDER BY number"), [], |row| {
        Ok((row.get(0)?, row.get(1)?))
    })
}

/// The things that were changed here and may travel.
pub fn queued(store: &Connection) -> Result<Vec<(Kind, String)>> {
    let sql = format!("SELECT kind, local {QUEUED} GROUP BY local ORDER BY length(local), local");
    let found = rows(store, &sql, [], |row| Ok((row.get::<_, String>(0)?, row.get(1)?)))?;
    Ok(found.into_iter().filter_map(|(kind, local)| Some((kind.parse().ok()?, local))).collect())
}

/// How many things have a change that the next sync would send.
pub fn count_unsynced(store: &Connection) -> Result<usize> {
    let sql =
        format!("SELECT count(*) FROM (SELECT local {QUEUED} AND {IS_NEWS} UNION SELECT local {UNSENT})");
    Ok(store.query_row(&sql, [], |row| row.get::<_, u32>(0))? as usize)
}

/// The kind of each thing that an empty remote would get.
pub fn all_that_may_travel(store: &Connection) -> Result<Vec<Kind>> {
    let synced = concat!("FROM sync_things WHERE last_change > 0 AND ", may_travel!());
    let sql = format!("SELECT kind, local {QUEUED} AND {IS_NEWS} UNION SELECT kind, local {synced}");
    let kinds = rows(store, &sql, [], |row| row.get::<_, String>(0))?;
    Ok(kinds.iter().filter_map(|kind| kind.parse().ok()).collect())
}

/// Whether a person removed the node. A row can also be missing because the store was damaged.
pub fn was_removed(tx: &Tx<'_>, local: &str) -> Result<bool> {
    let sql = "SELECT 1 FROM sync_queue WHERE local = ? AND kind = 'node' AND node = 0";
    Ok(tx.prepare_cached(sql)?.exists([local])?)
}

/// Takes a thing out of the queue, except to wait until one of these nodes may travel.
pub fn requeue(tx: &Tx<'_>, kind: Kind, local: &str, awaited: &[NodeId]) -> Result<()> {
    tx.prepare_cached("DELETE FROM sync_queue WHERE local = ?")?.execute([local])?;
    for node in awaited {
        let mut insert = tx.prepare_cached("INSERT OR IGNORE INTO sync_queue VALUES (?, ?, ?)")?;
        insert.execute(params![local, kind.name(), node])?;
    }
    Ok(())
}

/// The paths that a run no longer waits for.
pub fn released(tx: &Tx<'_>, run: RunId) -> Result<Vec<String>> {
    rows(tx, "SELECT path FROM sync_released WHERE run = ?", [run], |row| row.get(0))
}

pub fn release(tx: &Tx<'_>, run: RunId, path: &str) -> Result<()> {
    tx.prepare_cached("INSERT OR IGNORE INTO sync_released VALUES (?, ?)")?.execute(params![run, path])?;
    Ok(())
}

pub fn has_synced(store: &Connection) -> Result<bool> {
    Ok(store.prepare_cached("SELECT 1 FROM sync_remote")?.exists([])?)
}

/// The last batch that was read. A gavel that knows a newer format starts again, for what the older one skipped.
pub fn tip(store: &Connection) -> Result<Option<String>> {
    let sql = "SELECT tip FROM sync_remote WHERE format = ?";
    let tip: Option<String> = store.query_row(sql, [FORMAT], |row| row.get(0)).optional()?.flatten();
    // It goes onto git's command line.
    Ok(tip.filter(|tip| !tip.is_empty() && tip.bytes().all(|digit| digit.is_ascii_hexdigit())))
}

pub fn set_tip(tx: &Tx<'_>, tip: Option<&str>) -> Result<()> {
    tx.execute("DELETE FROM sync_remote", [])?;
    tx.execute("INSERT INTO sync_remote VALUES (?, ?)", params![tip, FORMAT])?;
    Ok(())
}
