//! Who may read and write the files and folders that gavel creates.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

use nix::fcntl::OFlag;

use crate::error::{Context, Result};

pub fn create_private_folder(path: &Path) -> Result<()> {
    fs::DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(path)
        .context(|| format!("Cannot create {}", path.display()))
}

/// Opens a file in a folder where others can write. It follows no link, and waits on no named pipe.
pub fn open_in_place(path: &Path, to_write: bool) -> io::Result<File> {
    let flags = OFlag::O_NOFOLLOW | OFlag::O_NONBLOCK;
    File::options().read(true).write(to_write).custom_flags(flags.bits()).open(path)
}

/// Opens a file to lock, and creates it if need be.
pub fn open_lock(path: &Path) -> io::Result<File> {
    touch(path).and_then(|()| open_in_place(path, true))
}

/// Creates missing folders with their parent's access, whatever the umask, so that a checkout
/// which a group shares stays shared and a private one stays private.
pub fn create_folder(path: &Path) -> io::Result<()> {
    let Some(parent) = path.parent().filter(|_| !path.is_dir()) else { return Ok(()) };
    create_folder(parent)?;
    match fs::create_dir(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists && path.is_dir() => Ok(()),
        Err(error) => Err(error),
        Ok(()) => fs::set_permissions(path, Permissions::from_mode(inheritable_mode(parent)? & 0o2777)),
    }
}

/// Creates an empty file with its folder's access, unless it is there already.
pub fn touch(path: &Path) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    create_folder(folder)?;
    match File::create_new(path) {
        Ok(file) => file.set_permissions(Permissions::from_mode(file_mode_in(folder)?)),
        Err(_) if path.exists() => Ok(()),
        Err(error) => Err(error),
    }
}

pub(super) fn file_mode_in(folder: &Path) -> io::Result<u32> {
    Ok(inheritable_mode(folder)? & 0o666)
}

/// A folder's mode, less the write access that it gives to strangers (as `/tmp` does).
fn inheritable_mode(folder: &Path) -> io::Result<u32> {
    let mode = fs::metadata(folder)?.mode();
    Ok(if mode & 0o002 == 0 { mode } else { mode & !0o022 })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::disk::write;

    #[test]
    fn new_files_take_their_folders_access() {
        let root = tempfile::tempdir().unwrap();
        fs::set_permissions(root.path(), Permissions::from_mode(0o2770)).unwrap();
        let path = root.path().join("a/b.txt");
        write(&path, b"x").unwrap();
        assert_eq!(fs::metadata(&path).unwrap().mode() & 0o7777, 0o660);
        assert_eq!(fs::metadata(root.path().join("a")).unwrap().mode() & 0o7777, 0o2770);
    }
}
