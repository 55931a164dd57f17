//! The full-text index, in an FTS5 database of its own, so that only searching ever waits for it.
//!
//! SQLite's tokenizers find no short Japanese word, so the text is split by [`text::tokens`] first.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use foldhash::{HashMap, HashMapExt};
use rayon::prelude::*;
use rusqlite::{Connection, TransactionBehavior, params};

use super::record::Record;
use crate::error::Result;
use crate::store::rows;
use crate::workspace::Workspace;
use crate::{disk, text};

const SCHEMA: &str = "
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS files (id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT NOT NULL, digest BLOB NOT NULL);
    CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5(title, body, content = '', contentless_delete = 1, tokenize = 'ascii');";

/// A word in more records than this, and in over half of them, ranks only by being in the title.
const COMMON: usize = 500;

/// The index, open and matched to one state of the corpus, so that only the first search pays for that.
#[derive(Clone, Default)]
pub(super) struct OpenIndex(Arc<Mutex<Option<Index>>>);

struct Index {
    connection: Connection,
    /// The position in the corpus of each row.
    positions: HashMap<i64, usize>,
}

impl OpenIndex {
    /// The position and score of each of `records` that matches an FTS5 expression.
    pub fn matching(
        &self,
        workspace: &Workspace,
        records: &[Record],
        expression: &str,
    ) -> Result<Vec<(usize, f64)>> {
        if expression.is_empty() {
            return Ok(Vec::new());
        }
        let file = workspace.cache_file("search-1.db");
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut attempt = |open: &dyn Fn() -> Result<Connection>| {
            let index = match kept.take() {
                Some(index) => index,
                None => Index::sync(open()?, workspace, records)?,
            };
            let found = index.rank(expression)?;
            let positions = &kept.insert(index).positions;
            Result::Ok(
                found.into_iter().filter_map(|(id, score)| Some((*positions.get(&id)?, score))).collect(),
            )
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
    fn sync(mut connection: Connection, workspace: &Workspace, records: &[Record]) -> Result<Self> {
        connection.busy_timeout(Duration::from_secs(120))?;
        connection.execute_batch(SCHEMA)?;
        let (positions, stale) = Self::compare(&connection, records)?;
        if stale.is_empty() && positions.len() == records.len() {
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
        for batch in new.chunks(256) {
            let split: Vec<_> =
                batch.par_iter().map(|position| split(workspace, &records[*position])).collect();
            for (&position, (digest, title, body)) in batch.iter().zip(split) {
                let id = tx
                    .prepare_cached("INSERT INTO files (path, digest) VALUES (?, ?)")?
                    .insert(params![records[position].path, digest])?;
                tx.prepare_cached("INSERT INTO words (rowid, title, body) VALUES (?, ?, ?)")?
                    .execute(params![id, title, body])?;
                positions.insert(id, position);
            }
        }
        tx.commit()?;
        Ok(Self { connection, positions })
    }

    /// The rows that match, with their scores.
    fn rank(&self, expression: &str) -> Result<Vec<(i64, f64)>> {
        let ids = |expression: &str| {
            rows(&self.connection, "SELECT rowid FROM words WHERE words MATCH ?", [expression], |row| {
                row.get::<_, i64>(0)
            })
        };
        let found = ids(expression)?;
        // BM25 gives next to nothing for a word that most records have, and takes long over it.
        if found.len() > COMMON && found.len() * 2 > self.positions.len() && !expression.contains(" OR ") {
            let in_title = ids(&format!("title: {expression}"))?;
            return Ok(found
                .into_iter()
                .map(|id| (id, f64::from(u8::from(in_title.binary_search(&id).is_ok()))))
                .collect());
        }
        let sql = "SELECT rowid, -bm25(words, 8.0, 1.0) FROM words WHERE words MATCH ?";
        rows(&self.connection, sql, [expression], |row| Ok((row.get(0)?, row.get(1)?)))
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

/// The digest of what was read, and the tokens of the title and of the text.
fn split(workspace: &Workspace, record: &Record) -> ([u8; 32], String, String) {
    let spaced = |text: &str| {
        let mut spaced = String::with_capacity(text.len());
        text::tokens(&text::fold(text), |token| spaced.extend([token, " "]));
        spaced
    };
    let content = if record.problem.is_none() { record.text(workspace).ok() } else { None };
    let digest = content.as_ref().map_or(record.digest, crate::receipts::Digest::of);
    let number = record.number.map(|number| number.to_string()).unwrap_or_default();
    let body = format!("{} {}", record.id(), content.unwrap_or_default());
    (*digest.bytes(), spaced(&format!("{} {number} {}", record.label(), record.facts.title)), spaced(&body))
}
