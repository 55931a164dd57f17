//! The SQLite store: work in progress, and the log of what happened here.
//!
//! It uses the rollback journal, not WAL. With WAL, a login that may only read cannot open a closed
//! store and can leave side files that lock the owner out, and network file systems do not work.

mod columns;
mod events;
mod paths;

use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};
use serde::{Deserialize, Serialize};

pub(crate) use columns::id_type;
pub use columns::{Json, Text, rows};
pub use events::Event;
pub use paths::follow_rename;

use crate::disk;
use crate::error::{Context, Error, Result, refuse};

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
];

/// The way in which an action reached gavel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Front {
    Cli,
    Tui,
}

#[derive(Clone, Debug)]
pub struct Actor {
    pub login: String,
    pub front: Front,
}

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
        // SQLite would make it 0644 whatever its folder allows. Its journal copies this mode.
        disk::touch(&file).context(|| format!("Cannot create {}", file.display()))?;
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        Self::prepare(Connection::open_with_flags(&file, flags)?, folder, actor)
    }

    /// Opens the store in `folder` or, where there is none, an empty one that leaves no trace.
    pub fn read(folder: &Path, actor: Actor) -> Result<Self> {
        if Self::file_in(folder).exists() {
            return Self::create(folder, actor);
        }
        Self::prepare(Connection::open_in_memory()?, folder, actor)
    }

    fn prepare(connection: Connection, folder: &Path, actor: Actor) -> Result<Self> {
        connection.busy_timeout(Duration::from_secs(60))?;
        connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF;")?;
        let store = Self { connection, folder: folder.to_owned(), actor };
        let version = store.version()?;
        if version > MIGRATIONS.len() {
            refuse!(
                "{} has format {version}, and this gavel reads up to format {}. It was left untouched.",
                Self::file_in(folder).display(), MIGRATIONS.len();
                "Upgrade gavel."
            );
        }
        if version < MIGRATIONS.len() {
            store.write(|tx| {
                // Asked again under the lock: another process may have just done it.
                for (done, migration) in MIGRATIONS.iter().enumerate().skip(store.version()?) {
                    tx.execute_batch(migration)?;
                    tx.pragma_update(None, "user_version", done as i64 + 1)?;
                }
                Ok(())
            })?;
        }
        Ok(store)
    }

    pub fn version(&self) -> Result<usize> {
        Ok(self.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize)
    }

    /// Holds the database and its lock files.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn is_writable(&self) -> bool {
        !self.is_readonly("main").unwrap_or(true)
    }

    /// Runs `change` as one transaction.
    pub fn write<T>(&self, change: impl FnOnce(&Tx<'_>) -> Result<T>) -> Result<T> {
        let transaction = Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
        let tx = Tx { transaction, actor: &self.actor };
        let value = change(&tx)?;
        tx.transaction.commit()?;
        Ok(value)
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

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("The store is damaged: {cause}."))
        .hint("Records and receipts are not in it. Move store.db aside (\"gavel doctor\" says where it is) to start a new one.")
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
                Self::new("Another gavel has been writing to the store for over a minute.")
                    .hint("Nothing was changed. Try again when it has finished.")
            }
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                Self::new("This login may not write to the store.")
                    .hint("\"gavel doctor\" names the permission that is missing.")
            }
            Some(ErrorCode::DiskFull) => {
                Self::new("The disk is full.").hint("Free some space and try again.")
            }
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => damaged(error),
            _ => Self::new(format!("The store failed: {error}.")).hint("Run \"gavel doctor\"."),
        }
    }
}
