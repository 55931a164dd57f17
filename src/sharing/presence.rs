//! Who has the workbench open. Each holds a lock on a file of their own beside the store, so being
//! here costs no writes, and ends with the process however that ends.

use std::fs::{self, File, TryLockError};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::Serialize;

use crate::store::folder::PRESENCE_PREFIX;
use crate::workspace::Workspace;
use crate::{disk, logins};

/// This process is here until it drops this.
pub struct Presence {
    _held: File,
    path: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Colleague {
    /// The file's owner, which nobody can claim falsely.
    pub login: String,
    pub since: Option<Timestamp>,
}

impl Presence {
    /// `None` where there is no store yet, or this login may only read.
    pub fn announce(workspace: &Workspace) -> Option<Self> {
        let path = workspace.store_folder().join(format!("{PRESENCE_PREFIX}{}", ulid::Ulid::generate()));
        let draft = disk::draft_beside(&path).ok()?;
        // Locked before it has its name, so that nobody clears it away as a dead one.
        draft.as_file().lock().ok()?;
        Some(Self { _held: draft.persist_noclobber(&path).ok()?, path })
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

pub fn is_sign(path: &Path) -> bool {
    path.file_name().and_then(|name| name.to_str()).is_some_and(|name| name.starts_with(PRESENCE_PREFIX))
}

/// Each login that is here, this one among them, once.
pub fn here(workspace: &Workspace) -> Vec<Colleague> {
    let signs = workspace.store_folder().read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut found: Vec<_> = signs.filter(|path| is_sign(path)).filter_map(|path| holder(&path)).collect();
    found.sort();
    found.dedup_by(|later, first| later.login == first.login);
    found
}

fn holder(sign: &Path) -> Option<Colleague> {
    let file = disk::open_in_place(sign, false).ok()?;
    if !matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)) {
        let _ = fs::remove_file(sign);
        return None;
    }
    let found = file.metadata().ok()?;
    Some(Colleague { login: logins::of(found.uid()), since: Timestamp::from_second(found.mtime()).ok() })
}
