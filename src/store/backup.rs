//! Copies of the store, and their names.

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use rusqlite::Connection;

use super::sqlite;
use crate::disk;
use crate::error::{Context, Result, refuse};
use crate::message::msg;

const BACKUP: &str = "backup-";

/// Writes a consistent copy to a new file, or with none named into `folder`.
/// Others can go on reading, and their writes wait only while the pages are copied.
pub fn write(store: &Connection, folder: &Path, file: Option<&Path>) -> Result<PathBuf> {
    let file = file.map_or_else(|| new_name(folder, BACKUP), Path::to_owned);
    let task = || msg!(store_cannot_write, path = file);
    if file.symlink_metadata().is_ok() {
        refuse!(store_backup_exists, file);
    }
    let draft = disk::draft_beside(&file).context(task)?;
    // Anywhere else its group would be another, so there it stays private.
    if file.parent() != Some(folder) {
        draft.as_file().set_permissions(Permissions::from_mode(0o600)).context(task)?;
    }
    sqlite::copy(store, &mut sqlite::open(draft.path())?)?;
    draft.persist_noclobber(&file).context(task)?;
    Ok(file)
}

/// The backups in `folder`, oldest first.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let is_backup = |name: &str| name.starts_with(BACKUP) && name.ends_with(".db");
    let mut found: Vec<_> = entries
        .filter(|entry| entry.file_name().to_str().is_some_and(is_backup))
        .map(|entry| entry.path())
        .collect();
    found.sort();
    found
}

pub fn new_name(folder: &Path, prefix: &str) -> PathBuf {
    folder.join(format!("{prefix}{}.db", Timestamp::now().strftime("%Y%m%d-%H%M%S-%6f")))
}
