//! Tells a live run from one whose process died. The kernel drops a file lock with its holder.

use std::fs::{File, TryLockError};
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::time::Duration;

use super::RunId;
use crate::disk;
use crate::error::{Context, Result};
use crate::message::msg;
use crate::store::Store;

pub struct Lock {
    _held: File,
    path: PathBuf,
}

impl Lock {
    /// Takes a run's lock, unless a live process has it.
    pub fn take(store: &Store, id: RunId) -> Result<Option<Self>> {
        let path = path(store, id);
        let task = || msg!(runs_cannot_lock, path);
        // Someone who is only looking holds it for an instant.
        for _ in 0..10 {
            let file = disk::open_lock(&path).context(task)?;
            match file.try_lock() {
                // The last holder removed this one as it left.
                Ok(()) if file.metadata().context(task)?.nlink() == 0 => {}
                Ok(()) => return Ok(Some(Self { _held: file, path })),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
                Err(TryLockError::Error(error)) => return Err(error).context(task),
            }
        }
        Ok(None)
    }

    pub fn is_held(store: &Store, id: RunId) -> bool {
        disk::open_in_place(&path(store, id), false)
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(&self.path);
    }
}

fn path(store: &Store, id: RunId) -> PathBuf {
    store.folder().join(format!("{id}.lock"))
}
