//! Makes the writers of a settings file take turns.

use std::fs::File;
use std::path::Path;

use crate::disk;
use crate::error::{Context, Result};
use crate::message::msg;

/// Waits for the lock, which is held until the result is dropped. It is on the file's folder, since a
/// write replaces the file itself, and a lock file would be litter in a repository.
pub fn lock_folder_of(path: &Path) -> Result<File> {
    let task = || msg!(config_cannot_lock, path);
    let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = real.parent().unwrap_or(Path::new("."));
    disk::create_folder(folder).context(task)?;
    let lock = File::open(folder).context(task)?;
    lock.lock().context(task)?;
    Ok(lock)
}
