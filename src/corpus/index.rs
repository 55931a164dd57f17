//! An FTS5 index of the records, in a database of its own, so that only searching ever waits for it.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use foldhash::{HashMap, HashMapExt};
use rayon::prelude::*;
use rusqlite::types::Value;
use rusqlite::{Connection, TransactionBehavior, params, params_from_iter};
use xxhash_rust::xxh3::Xxh3Default;

use super::record::Record;
use crate::disk;
use crate::error::Result;
use crate::receipts::Digest;
use crate::store::rows;
use crate::workspace::Workspace;

const SCHEMA: &str = "
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS files (id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT NOT NULL, digest BLOB NOT NULL);
    -- The row of each record, in order, for the one state of the corpus that `files` matches now.
    CREATE TABLE IF NOT EXISTS matched (fingerprint BLOB NOT NULL, ids BLOB NOT NULL);";

/// What an index keeps of each record, in a table named `words`.
pub(super) struct Layout {
    pub file: &'static str,
    pub schema: &'static str,
    /// Takes the columns, and then the row's id.
    pub insert: &'static str,
    pub columns: fn(&Record, &str) -> Vec<String>,
}

/// The index, open and matched to one state of the corpus, so that only the first search pays for that.
#[derive(Clone, Default)]
pub(super) struct OpenIndex(Arc<Mutex<Option<Index>>>);

pub(super) struct Index {
    pub connection: Connection,
    /// The position in the corpus of each row.
    pub positions: HashMap<i64, usize>,
}

impl OpenIndex {
    /// Brings the index up to `records` if this is its first use, and runs `query` on it.
    pub fn read<T>(
        &self,
        layout: &Layout,
        workspace: &Workspace,
        records: &[Record],
        query: impl Fn(&Index) -> Result<T>,
    ) -> Result<T> {
        let file = workspace.cache_file(layout.file);
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut attempt = |open: &dyn Fn() -> Result<Connection>| {
            let index = match kept.take() {
                Some(index) => index,
                None => Index::sync(open()?, layout, workspace, records)?,
            };
            let found = query(&index)?;
            *kept = Some(index);
            Result::Ok(found)
        };
        let on_disk = || {
            disk::create_private_folder(file.parent().unwrap_or(&file))?;
            let connection = Connection::open(&file)?;
            disk::make_private(&file);
            Ok(connection)
        };
        // A damaged index is made again. Where the cache cannot be written, it lives in memory.
        attempt(&on_disk)
            .or_else(|_| attempt(&|| disk::remove_if_present(&file).and_then(|()| on_disk())))
            .or_else(|_| attempt(&|| Ok(Connection::open_in_memory()?)))
    }
}

impl Index {
    fn sync(
        mut connection: Connection,
        layout: &Layout,
        workspace: &Workspace,
        records: &[Record],
    ) -> Result<Self> {
        connection.busy_timeout(Duration::from_secs(120))?;
        connection.execute_batch(SCHEMA)?;
        connection.execute_batch(layout.schema)?;
        let fingerprint = fingerprint_of(records);
        if let Some(positions) = Self::matched_before(&connection, fingerprint)? {
            return Ok(Self { connection, positions });
        }

        let tx = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let (mut positions, stale) = Self::compare(&tx, records)?;
        for id in stale {
            tx.prepare_cached("DELETE FROM files WHERE id = ?")?.execute([id])?;
            tx.prepare_cached("DELETE FROM words WHERE rowid = ?")?.execute([id])?;
        }
        let mut is_indexed = vec![false; records.len()];
        positions.values().for_each(|position| is_indexed[*position] = true);
        let new: Vec<usize> = (0..records.len()).filter(|position| !is_indexed[*position]).collect();
        let mut is_matched = true;
        for batch in new.chunks(256) {
            let split: Vec<_> =
                batch.par_iter().map(|position| split(layout, workspace, &records[*position])).collect();
            for (&position, (digest, columns)) in batch.iter().zip(split) {
                let id = tx
                    .prepare_cached("INSERT INTO files (path, digest) VALUES (?, ?)")?
                    .insert(params![records[position].path, digest.bytes()])?;
                let values = columns.into_iter().map(Value::Text).chain([Value::Integer(id)]);
                tx.prepare_cached(layout.insert)?.execute(params_from_iter(values))?;
                positions.insert(id, position);
                // A file that changed while it was being indexed is indexed again the next time.
                is_matched &= digest == records[position].digest;
            }
        }
        tx.execute("DELETE FROM matched", [])?;
        if is_matched {
            let mut ids = vec![[0; 8]; records.len()];
            positions.iter().for_each(|(id, position)| ids[*position] = id.to_le_bytes());
            tx.execute("INSERT INTO matched VALUES (?, ?)", params![fingerprint, ids.as_flattened()])?;
        }
        tx.commit()?;
        Ok(Self { connection, positions })
    }

    /// The position of each row, if the index was last matched to the same records.
    fn matched_before(connection: &Connection, fingerprint: [u8; 16]) -> Result<Option<HashMap<i64, usize>>> {
        let sql = "SELECT ids FROM matched WHERE fingerprint = ?";
        let mut found = rows(connection, sql, [fingerprint], |row| {
            let (ids, _) = row.get_ref(0)?.as_blob()?.as_chunks();
            Ok(ids.iter().enumerate().map(|(position, id)| (i64::from_le_bytes(*id), position)).collect())
        })?;
        Ok(found.pop())
    }

    /// The rows that are current, each with its record's position, and those that are not.
    fn compare(connection: &Connection, records: &[Record]) -> Result<(HashMap<i64, usize>, Vec<i64>)> {
        let by_path: HashMap<&str, usize> =
            records.iter().enumerate().map(|(index, record)| (record.path.as_str(), index)).collect();
        let mut positions = HashMap::with_capacity(by_path.len());
        let mut stale = Vec::new();
        rows(connection, "SELECT id, path, digest FROM files", [], |row| {
            let id = row.get(0)?;
            let path = row.get_ref(1)?.as_str()?;
            let digest = row.get_ref(2)?.as_blob()?;
            match by_path.get(path).filter(|index| records[**index].digest.bytes() == digest) {
                Some(index) => drop(positions.insert(id, *index)),
                None => stale.push(id),
            }
            Ok(())
        })?;
        Ok((positions, stale))
    }
}

/// Changes with the path, the text or the order of any record.
fn fingerprint_of(records: &[Record]) -> [u8; 16] {
    let mut hasher = Xxh3Default::new();
    for record in records {
        hasher.update(record.path.as_bytes());
        hasher.update(record.digest.bytes());
    }
    hasher.digest128().to_le_bytes()
}

/// The digest of what was read, and its columns.
fn split(layout: &Layout, workspace: &Workspace, record: &Record) -> (Digest, Vec<String>) {
    let content = if record.problem.is_none() { record.text(workspace).ok() } else { None };
    let digest = content.as_ref().map_or(record.digest, Digest::of);
    (digest, (layout.columns)(record, &content.unwrap_or_default()))
}
