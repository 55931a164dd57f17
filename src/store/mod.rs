//! The SQLite store: work in progress, and the log of what happened here.
//!
//! It uses the rollback journal, not WAL. With WAL, a login that may only read cannot open a closed
//! store and can leave side files that lock the owner out, and network file systems do not work.

mod actor;
mod backup;
mod columns;
mod events;
pub mod fields;
pub mod folder;
mod names;
mod records;
mod restore;
mod sqlite;
mod subject;

use std::fs::File;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use nix::unistd::{AccessFlags, access};
use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior};

pub use actor::{Actor, Front, SYNC_FRONT};
pub(crate) use columns::id_type;
pub use columns::{Json, Text, rows};
pub use events::{Event, latest_events_after};
pub use names::Names;
pub use records::{KeyedPath, RecordKey};
pub use subject::{NodeId, Subject};

use self::sqlite::{damaged, open};
use crate::disk;
use crate::error::{Context, Result, refuse};
use crate::message::msg;

/// A released migration is never edited. The store's format version is the number it has had.
const MIGRATIONS: &[&str] = &[
    concat!(
        include_str!("migrations/0001/events.sql"),
        include_str!("migrations/0001/runs.sql"),
        include_str!("migrations/0001/desk.sql"),
        include_str!("migrations/0001/discussion.sql"),
        include_str!("migrations/0001/compose.sql"),
        include_str!("migrations/0001/decide.sql"),
    ),
    concat!(
        include_str!("migrations/0002/trials.sql"),
        include_str!("migrations/0002/learning.sql"),
        include_str!("migrations/0002/sharing.sql"),
    ),
    concat!(
        include_str!("migrations/0003/records.sql"),
        include_str!("migrations/0003/runs.sql"),
        include_str!("migrations/0003/learning.sql"),
    ),
    concat!(
        include_str!("migrations/0004/runs.sql"),
        include_str!("migrations/0004/sources.sql"),
        include_str!("migrations/0004/comments.sql"),
        include_str!("migrations/0004/sync.sql"),
    ),
    concat!(
        include_str!("migrations/0005/given.sql"),
        include_str!("migrations/0005/interview.sql"),
        include_str!("migrations/0005/meetings.sql"),
    ),
];

pub struct Store {
    connection: Connection,
    folder: PathBuf,
    actor: Actor,
}

/// A write in progress. No other writer is active while it lasts.
pub struct Tx<'a> {
    transaction: Transaction<'a>,
    pub actor: &'a Actor,
}

impl Store {
    pub fn file_in(folder: &Path) -> PathBuf {
        folder.join("store.db")
    }

    /// Opens the store in `folder`, creating it if need be.
    pub fn create(folder: &Path, actor: Actor) -> Result<Self> {
        let file = Self::file_in(folder);
        if !file.exists() {
            folder::install(&file, &*Self::in_memory(None, folder, actor.clone())?)?;
        }
        let store = Self::connect(folder, actor)?;
        if store.version()? == 0 {
            return Err(damaged(msg!(store_empty_file)));
        }
        if store.is_current()? {
            return Ok(store);
        }
        if !store.is_writable() {
            return Self::in_memory(Some(&store), folder, store.actor.clone())?.read_only();
        }
        store.write(|tx| {
            // Asked again under the lock: another process may have just migrated it.
            if (1..MIGRATIONS.len()).contains(&store.version()?) {
                Self::connect(folder, store.actor.clone())?.back_up(None)?;
            }
            store.migrate(tx)
        })?;
        Ok(store)
    }

    /// Opens the store in `folder` or, where there is none, an empty one that leaves no trace. So does
    /// a store that this login can neither open nor mend, which must not keep it from the records.
    pub fn read(folder: &Path, actor: Actor) -> Result<Self> {
        let file = Self::file_in(folder);
        if !file.exists() {
            return Self::in_memory(None, folder, actor);
        }
        Self::create(folder, actor.clone()).or_else(|error| match access(&file, AccessFlags::W_OK) {
            Ok(()) => Err(error),
            Err(_) => Self::rolled_back(folder, actor.clone())
                .or_else(|_| Self::in_memory(None, folder, actor))?
                .read_only(),
        })
    }

    /// A write that a crash cut short must be rolled back before anything is read. Until a login that
    /// may write has done so, a reader does it to a copy.
    fn rolled_back(folder: &Path, actor: Actor) -> Result<Self> {
        let task = || msg!(store_cannot_copy, folder);
        let scratch = tempfile::tempdir().context(task)?;
        for ending in ["db-journal", "db"] {
            let [from, to] =
                [folder, scratch.path()].map(|place| Self::file_in(place).with_extension(ending));
            let mut source = disk::open_in_place(&from, false).context(task)?;
            File::create(to).and_then(|mut copy| std::io::copy(&mut source, &mut copy)).context(task)?;
        }
        Self::in_memory(Some(&open(&Self::file_in(scratch.path()))?), folder, actor)
    }

    fn connect(folder: &Path, actor: Actor) -> Result<Self> {
        Self::over(open(&Self::file_in(folder))?, folder, actor)
    }

    fn in_memory(source: Option<&Connection>, folder: &Path, actor: Actor) -> Result<Self> {
        let mut connection = Connection::open_in_memory()?;
        source.map_or(Ok(()), |source| sqlite::copy(source, &mut connection))?;
        let store = Self::over(connection, folder, actor)?;
        if !store.is_current()? {
            store.write(|tx| store.migrate(tx))?;
        }
        Ok(store)
    }

    fn over(connection: Connection, folder: &Path, actor: Actor) -> Result<Self> {
        connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF;")?;
        Ok(Self { connection, folder: folder.to_owned(), actor })
    }

    /// A write to a copy in memory would seem to succeed.
    fn read_only(self) -> Result<Self> {
        self.pragma_update(None, "query_only", true)?;
        Ok(self)
    }

    fn is_current(&self) -> Result<bool> {
        let version = self.version()?;
        if version > MIGRATIONS.len() {
            refuse!(store_too_new, file = Self::file_in(&self.folder), version, latest = MIGRATIONS.len());
        }
        Ok(version == MIGRATIONS.len())
    }

    fn migrate(&self, tx: &Tx<'_>) -> Result<()> {
        for (done, migration) in MIGRATIONS.iter().enumerate().skip(self.version()?) {
            tx.execute_batch(migration)?;
            tx.pragma_update(None, "user_version", done as i64 + 1)?;
        }
        Ok(())
    }

    /// Whether the store in `folder` is corrupt, or was cut to nothing. Any other failure is no damage.
    pub fn is_damaged(folder: &Path, on_every_page: bool) -> bool {
        let sql =
            if on_every_page { "PRAGMA quick_check" } else { "SELECT 'ok', count(*) FROM sqlite_schema" };
        let is_sound = |connection: Connection| {
            let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
            Ok(version != 0 && connection.query_row(sql, [], |row| row.get::<_, String>(0))? == "ok")
        };
        match open(&Self::file_in(folder)).and_then(is_sound) {
            Ok(is_sound) => !is_sound,
            Err(error) => matches!(
                error.sqlite_error_code(),
                Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)
            ),
        }
    }

    pub fn version(&self) -> Result<usize> {
        Ok(self.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize)
    }

    /// Holds the database and its lock files.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn is_writable(&self) -> bool {
        let is_query_only = self.pragma_query_value(None, "query_only", |row| row.get(0));
        !self.is_readonly("main").unwrap_or(true) && !is_query_only.unwrap_or(true)
    }

    /// Runs `change` as one transaction.
    pub fn write<T>(&self, change: impl FnOnce(&Tx<'_>) -> Result<T>) -> Result<T> {
        let transaction = Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
        let tx = Tx { transaction, actor: &self.actor };
        let value = change(&tx)?;
        tx.transaction.commit()?;
        Ok(value)
    }

    /// Writes a copy to a new file, or with none named beside the store.
    pub fn back_up(&self, file: Option<&Path>) -> Result<PathBuf> {
        backup::write(self, &self.folder, file)
    }

    /// The backups beside the store in `folder`, oldest first.
    pub fn backups(folder: &Path) -> Vec<PathBuf> {
        backup::list(folder)
    }

    pub fn check_integrity(&self) -> Result<()> {
        match self.query_row("PRAGMA quick_check", [], |row| row.get::<_, String>(0))?.as_str() {
            "ok" => Ok(()),
            problem => Err(damaged(problem)),
        }
    }
}

impl Deref for Store {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.connection
    }
}

impl Deref for Tx<'_> {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.transaction
    }
}
