//! Replaces one of gavel's own files in one step. A user's files go through `guard`.

use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;

use tempfile::NamedTempFile;

use super::access::{create_folder, create_private_folder, file_mode_in, make_private, own_file_mode_in};
use crate::error::{Context, Result, refuse};
use crate::message::msg;

/// Replaces a file in one step, so that a crash leaves the old text or the new.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes, true).context(|| msg!(disk_cannot_write, path))
}

/// Writes a file that the person named, never over another.
pub fn write_new(path: &Path, text: &str) -> Result<()> {
    let task = || msg!(disk_cannot_write, path);
    let folder = path.parent().unwrap_or(Path::new("."));
    create_folder(folder).context(task)?;
    let mut file = match fs::File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            refuse!(disk_exists, path)
        }
        other => other.context(task)?,
    };
    let mut fill = || {
        file.set_permissions(Permissions::from_mode(file_mode_in(folder)))?;
        file.write_all(text.as_bytes())?;
        file.sync_all()
    };
    fill().inspect_err(|_| drop(fs::remove_file(path))).context(task)
}

/// Like [`write`], for files that can be made again: it does not wait for the disk.
pub fn write_unsynced(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes, false).context(|| msg!(disk_cannot_write, path))
}

/// Writes a file that only this user may read, because it is derived from a private repository.
pub fn write_private(path: &Path, bytes: &[u8]) -> Result<()> {
    create_private_folder(path.parent().unwrap_or(Path::new(".")))?;
    write_unsynced(path, bytes)?;
    make_private(path);
    Ok(())
}

fn replace(path: &Path, bytes: &[u8], sync: bool) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().unwrap_or(Path::new("."));
    create_folder(folder)?;
    let mode = match fs::metadata(&path) {
        Ok(existing) => existing.mode(),
        Err(_) => file_mode_in(folder),
    };
    let mut draft = tempfile::Builder::new().prefix(".gavel-").suffix(".tmp").tempfile_in(folder)?;
    draft.write_all(bytes)?;
    draft.as_file().set_permissions(Permissions::from_mode(mode))?;
    if sync {
        draft.as_file().sync_all()?;
    }
    draft.persist(&path).map(drop).map_err(|failed| failed.error)
}

/// A file of gavel's own that can take the name `path`. Unlike [`write`], that replaces a
/// link instead of following it, as a folder in which others can write calls for.
pub fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    let draft = tempfile::Builder::new().prefix(".gavel-").suffix(".tmp").tempfile_in(folder)?;
    draft.as_file().set_permissions(Permissions::from_mode(own_file_mode_in(folder)))?;
    Ok(draft)
}

pub fn remove_if_present(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        other => other.context(|| msg!(disk_cannot_remove, path)),
    }
}
