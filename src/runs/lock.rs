//! Tells a live run from one whose process died. The kernel drops a file lock with its holder.
//!
//! A lock is taken and removed only inside a store transaction, so the two cannot race.

use std::fs::{File, TryLockError};
use std::path::PathBuf;
use std::time::Duration;

use super::RunId;
use crate::disk;
use crate::error::{Context, Result};
use crate::store::Store;

pub struct Lock {
    _held: File,
    path: PathBuf,
}

impl Lock {
    /// Takes a run's lock, unless a live process has it.
    pub fn take(store: &Store, id: RunId) -> Result<Option<Self>> {
        let path = path(store, id);
        let task = || format!("Cannot lock {}", path.display());
        disk::touch(&path).context(task)?;
        let file = File::options().write(true).open(&path).context(task)?;
        // Someone who is only looking holds it for an instant.
        for _ in 0..10 {
            match file.try_lock() {
                Ok(()) => return Ok(Some(Self { _held: file, path })),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
                Err(TryLockError::Error(error)) => return Err(error).context(task),
            }
        }
        Ok(None)
    }

    pub fn is_held(store: &Store, id: RunId) -> bool {
        File::open(path(store, id))
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    pub fn remove(&self) -> Result<()> {
        disk::remove_if_present(&self.path)
    }
}

fn path(store: &Store, id: RunId) -> PathBuf {
    store.folder().join(format!("{id}.lock"))
}
