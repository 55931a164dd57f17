//! SQLite itself: opening a file safely, copying a database, and what its errors mean to a person.

use std::path::Path;
use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::error::{Error, Result};

/// A colleague can write in the folder, so a link in the file's place is not followed.
pub fn open(file: &Path) -> rusqlite::Result<Connection> {
    // SQLite would also refuse a link among the folders above it.
    let real = || Some(file.parent()?.canonicalize().ok()?.join(file.file_name()?));
    let file = real().unwrap_or_else(|| file.to_owned());
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE
        | OpenFlags::SQLITE_OPEN_NO_MUTEX
        | OpenFlags::SQLITE_OPEN_NOFOLLOW
        | OpenFlags::SQLITE_OPEN_URI;
    let connection = Connection::open_with_flags(file, flags)?;
    connection.busy_timeout(Duration::from_secs(60)).map(|()| connection)
}

/// All pages in one step, so that no write can fall between two of them.
pub fn copy(from: &Connection, to: &mut Connection) -> Result<()> {
    Ok(Backup::new(from, to)?.run_to_completion(i32::MAX, Duration::from_millis(10), None)?)
}

pub fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("The store is damaged: {cause}."))
        .hint("Records and receipts are not in it. \"gavel repair\" sets it aside, and saves what it can.")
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
