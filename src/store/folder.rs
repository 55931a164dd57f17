//! The store's folder: what belongs in it, how the store first gets there, and who may read it.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::sqlite;
use crate::disk;
use crate::error::{Context, Result};
use crate::message::msg;

/// The start of the name of a file that says who has the workbench open.
pub const PRESENCE_PREFIX: &str = "here-";

/// Gives the store its name only once it is whole, so an empty one is always damage. What a killed
/// process leaves is replaced by the next.
pub(super) fn install(file: &Path, empty_store: &Connection) -> Result<()> {
    let task = || msg!(store_cannot_create, path = file);
    let lock = disk::open_lock(&file.with_extension("lock")).context(task)?;
    lock.lock().context(task)?;
    if file.symlink_metadata().is_ok() {
        return Ok(());
    }
    let draft = file.with_extension("tmp");
    disk::remove_if_present(&draft)?;
    // SQLite would make it 0644 whatever its folder allows. Its journal copies this mode.
    disk::touch(&draft).context(task)?;
    let mut connection = sqlite::open(&draft)?;
    connection.pragma_update(None, "journal_mode", "OFF")?;
    sqlite::copy(empty_store, &mut connection)?;
    drop(connection);
    // The journal of a store that was deleted would be played into this one.
    disk::remove_if_present(&file.with_extension("db-journal"))?;
    fs::rename(&draft, file).context(task)
}

/// Closes a store that no group shares to everyone else, with its backups. A folder that holds
/// anything else keeps its own mode.
pub fn make_private_unless_shared(folder: &Path) {
    if disk::is_shared(folder) {
        return;
    }
    let is_a_copy = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        ["store.db", "backup-", "damaged-"].iter().any(|start| name.starts_with(start)) && belongs(path)
    };
    entries(folder).filter(is_a_copy).for_each(|path| disk::make_private(&path));
    if first_foreign_file(folder).is_none() {
        disk::make_private(folder);
    }
}

/// Something in the folder that is no part of a store.
pub fn first_foreign_file(folder: &Path) -> Option<PathBuf> {
    entries(folder).find(|path| !belongs(path))
}

fn belongs(path: &Path) -> bool {
    let ending = path.extension().and_then(|ending| ending.to_str()).unwrap_or_default();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_known =
        ["db", "db-journal", "lock", "live", "tmp"].contains(&ending) || name.starts_with(PRESENCE_PREFIX);
    (is_known && !path.is_dir()) || name == "lost+found"
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}
