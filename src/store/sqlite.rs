//! SQLite itself: opening a file safely, copying a database, and what its errors mean to a person.

use std::path::Path;
use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::error::{Error, Result};
use crate::message::{Command, ToArgument, msg};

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

pub fn damaged(cause: impl ToArgument) -> Error {
    Error::new(msg!(store_damaged, cause, repair = Command::Repair))
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::new(match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => msg!(store_busy),
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                msg!(store_read_only, doctor = Command::Doctor)
            }
            Some(ErrorCode::DiskFull) => msg!(store_disk_full),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => return damaged(error.to_string()),
            _ => msg!(store_failed, cause = error.to_string(), doctor = Command::Doctor),
        })
    }
}
