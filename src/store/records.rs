//! The key by which rows refer to a record. It stays the same when the record's file moves.
//!
//! It follows `gavel renumber`, and a sealed record that is moved by hand. It stays at the old path if an
//! unsealed one is.

use rusqlite::types::{Assign, FromSql, FromSqlResult, ToSql, ValueRef};
use rusqlite::{Connection, OptionalExtension, params};

use super::{Tx, rows};
use crate::error::Result;

/// The path at which the record was first seen, with a number if an earlier record had that key. So two
/// stores agree on most keys, and rows from a backup find their record.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RecordKey(String);

/// One path that leads to a key.
pub struct KeyedPath {
    pub path: String,
    pub key: RecordKey,
    /// False for a path that the record has moved from.
    pub is_present: bool,
    /// The record id of its receipts.
    pub chain: Option<String>,
}

impl RecordKey {
    /// The key of the record at `path`. If it has none yet, the one that it would get, which no row has.
    pub fn at(store: &Connection, path: &str) -> Result<Self> {
        let mut query = store.prepare_cached("SELECT key FROM record_paths WHERE path = ?")?;
        match query.query_row([path], |row| row.get(0)).optional()? {
            Some(key) => Ok(key),
            None => Self::unused(store, path),
        }
    }

    /// Like [`Self::at`], for a row that is about to be written.
    pub fn register(tx: &Tx<'_>, path: &str) -> Result<Self> {
        let key = Self::at(tx, path)?;
        tx.execute("INSERT OR IGNORE INTO records (key, path) VALUES (?, ?)", params![key, path])?;
        tx.execute("INSERT OR IGNORE INTO record_paths (path, key) VALUES (?, ?)", params![path, key])?;
        Ok(key)
    }

    /// A key for a new record, which inherits nothing from one that had its path.
    pub fn register_new(tx: &Tx<'_>, path: &str) -> Result<Self> {
        tx.execute("DELETE FROM record_paths WHERE path = ?", [path])?;
        Self::register(tx, path)
    }

    fn unused(store: &Connection, path: &str) -> Result<Self> {
        let mut is_taken = store.prepare_cached("SELECT 1 FROM records WHERE key = ?")?;
        let mut key = path.to_owned();
        let mut number = 1;
        while is_taken.exists([&key])? {
            number += 1;
            key = format!("{path}#{number}");
        }
        Ok(Self(key))
    }

    /// Where the record is now, or was last.
    pub fn path(&self, store: &Connection) -> Result<String> {
        let mut query = store.prepare_cached("SELECT path FROM records WHERE key = ?")?;
        Ok(query.query_row([self], |row| row.get(0)).optional()?.unwrap_or_else(|| self.0.clone()))
    }

    /// Every path that leads to the record. A checkout has it at one of them at most.
    pub fn paths(&self, store: &Connection) -> Result<Vec<String>> {
        rows(store, "SELECT path FROM record_paths WHERE key = ?", [self], |row| row.get(0))
    }

    pub fn move_to(&self, tx: &Tx<'_>, path: &str) -> Result<()> {
        tx.execute("UPDATE records SET path = ? WHERE key = ?", params![path, self])?;
        tx.execute("INSERT OR REPLACE INTO record_paths (path, key) VALUES (?, ?)", params![path, self])?;
        Ok(())
    }

    /// Notes the record id of its receipts, by which it is found if it moves in another clone.
    pub fn set_chain(&self, tx: &Tx<'_>, chain: &str) -> Result<()> {
        tx.execute("UPDATE records SET chain = ? WHERE key = ?", params![chain, self])?;
        Ok(())
    }

    pub fn all_paths(store: &Connection) -> Result<Vec<KeyedPath>> {
        let sql = "SELECT p.path, key, p.path = r.path, chain FROM record_paths p JOIN records r USING (key)";
        rows(store, sql, [], |row| {
            Ok(KeyedPath { path: row.get(0)?, key: row.get(1)?, is_present: row.get(2)?, chain: row.get(3)? })
        })
    }

    pub(super) fn from_text(text: String) -> Self {
        Self(text)
    }

    pub(super) fn into_text(self) -> String {
        self.0
    }
}

impl ToSql for RecordKey {
    fn to_sql(&self, column: Assign<'_>) -> rusqlite::Result<()> {
        self.0.to_sql(column)
    }
}

impl FromSql for RecordKey {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        String::column_result(value).map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Actor, Front, Store};
    use super::*;

    #[test]
    fn a_key_follows_its_record_and_never_passes_to_another() {
        let actor = Actor { login: "sample".into(), front: Front::Cli };
        let store = Store::read("/nowhere".as_ref(), actor).unwrap();
        let at = |path| RecordKey::at(&store, path).unwrap();
        let key = store.write(|tx| RecordKey::register(tx, "1.md")).unwrap();
        store.write(|tx| key.move_to(tx, "7.md")).unwrap();
        assert_eq!([&at("1.md"), &at("7.md")], [&key, &key]);
        assert_eq!(key.path(&store).unwrap(), "7.md");

        let successor = store.write(|tx| RecordKey::register_new(tx, "1.md")).unwrap();
        assert_ne!(successor, key);
        assert_eq!([at("1.md"), at("7.md")], [successor, key]);
    }
}
