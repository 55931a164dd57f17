//! Who may read and write the files and folders that gavel creates.
//!
//! In a folder that a group shares, everything gets that folder's access. Anywhere else, the user's own
//! files follow the umask, and gavel's files are private.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;
use std::sync::LazyLock;

use nix::fcntl::OFlag;
use nix::sys::stat::{Mode, umask};
use nix::unistd::{Gid, Uid, User};

use crate::error::{Context, Result};
use crate::message::msg;

const PRIVATE_FILE: u32 = 0o600;
const PRIVATE_FOLDER: u32 = 0o700;

/// Whether a group was given a folder on purpose. Its write bit alone does not say so, since a umask
/// of 002 sets that on everything.
pub fn is_shared(folder: &Path) -> bool {
    shared_mode(folder).is_some()
}

/// A shared folder's mode, less any write access for strangers.
fn shared_mode(folder: &Path) -> Option<u32> {
    let found = fs::metadata(folder).ok()?;
    let is_for_strangers = found.mode() & 0o1002 == 0o1002;
    if found.mode() & 0o020 == 0 || is_for_strangers {
        return None;
    }
    let passes_group_on = found.mode() & 0o2000 != 0;
    let has_acl = || xattr::get(folder, "system.posix_acl_access").is_ok_and(|acl| acl.is_some());
    let has_chosen_group = || {
        let owner = User::from_uid(Uid::from_raw(found.uid())).ok().flatten();
        owner.map_or_else(Gid::effective, |owner| owner.gid).as_raw() != found.gid()
    };
    (passes_group_on || has_acl() || has_chosen_group()).then_some(found.mode() & 0o2775)
}

/// The mode of a new file of the user's, such as a record.
pub(super) fn file_mode_in(folder: &Path) -> u32 {
    // The umask can be read only by setting it. For that moment it is the strictest.
    static UMASK: LazyLock<u32> = LazyLock::new(|| {
        let mask = umask(Mode::S_IRWXG | Mode::S_IRWXO);
        umask(mask);
        mask.bits() as _
    });
    shared_mode(folder).unwrap_or_else(|| !*UMASK) & 0o666
}

/// The mode of a new file of gavel's own, such as the store or a lock.
pub fn own_file_mode_in(folder: &Path) -> u32 {
    shared_mode(folder).unwrap_or(PRIVATE_FILE) & 0o666
}

/// Creates the missing folders for a file of the user's.
pub fn create_folder(path: &Path) -> io::Result<()> {
    create_folder_with(path, 0o777)
}

/// Creates a folder for gavel's own files. It is private, or for the group alone that shares its parent.
pub fn create_own_folder(path: &Path) -> io::Result<()> {
    create_folder_with(path, PRIVATE_FOLDER)
}

fn create_folder_with(path: &Path, mode: u32) -> io::Result<()> {
    if path.is_dir() {
        return Ok(());
    }
    let Some(parent) = path.parent() else { return Ok(()) };
    create_folder(parent)?;
    match (fs::DirBuilder::new().mode(mode).create(path), shared_mode(parent)) {
        (Err(error), _) if error.kind() == io::ErrorKind::AlreadyExists && path.is_dir() => Ok(()),
        (Ok(()), Some(shared)) => fs::set_permissions(path, Permissions::from_mode(shared & (mode | 0o2070))),
        (created, _) => created,
    }
}

/// Creates a folder in this user's cache or state, or closes one that is open to others.
pub fn create_private_folder(path: &Path) -> Result<()> {
    let created = fs::DirBuilder::new().recursive(true).mode(PRIVATE_FOLDER).create(path);
    created.context(|| msg!(disk_cannot_create, path))?;
    make_private(path);
    Ok(())
}

/// Takes away the access of the group and of others, if the file or folder is this user's. A link is left alone.
pub fn make_private(path: &Path) {
    let Ok(found) = path.symlink_metadata() else { return };
    if found.mode() & 0o077 != 0 && !found.is_symlink() && found.uid() == Uid::effective().as_raw() {
        // Some file systems have no modes.
        let _ = fs::set_permissions(path, Permissions::from_mode(found.mode() & 0o700));
    }
}

/// Opens a private file to add to, and creates it if need be.
pub fn append_private(path: &Path) -> io::Result<File> {
    make_private(path);
    File::options().create(true).append(true).mode(PRIVATE_FILE).open(path)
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

/// Creates an empty file of gavel's own, unless it is there already.
pub fn touch(path: &Path) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    create_own_folder(folder)?;
    match File::options().write(true).create_new(true).mode(PRIVATE_FILE).open(path) {
        Ok(file) => file.set_permissions(Permissions::from_mode(own_file_mode_in(folder))),
        Err(_) if path.exists() => Ok(()),
        Err(error) => Err(error),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::disk::write;

    fn folder_with(mode: u32) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        fs::set_permissions(folder.path(), Permissions::from_mode(mode)).unwrap();
        folder
    }

    fn mode_of(path: &Path) -> u32 {
        fs::metadata(path).unwrap().mode() & 0o7777
    }

    #[test]
    fn in_a_shared_folder_new_files_take_its_access() {
        let root = folder_with(0o2775);
        write(&root.path().join("a/b.txt"), b"x").unwrap();
        assert_eq!(mode_of(&root.path().join("a")), 0o2775);
        assert_eq!(mode_of(&root.path().join("a/b.txt")), 0o664);
    }

    #[test]
    fn gavels_own_files_are_private_unless_a_group_shares_the_folder() {
        for (parent, folder, file) in
            [(0o755, 0o700, 0o600), (0o775, 0o700, 0o600), (0o1777, 0o700, 0o600), (0o2775, 0o2770, 0o660)]
        {
            let root = folder_with(parent);
            touch(&root.path().join("own/file")).unwrap();
            assert_eq!(mode_of(&root.path().join("own")), folder, "{parent:o}");
            assert_eq!(mode_of(&root.path().join("own/file")), file, "{parent:o}");
        }
    }
}
