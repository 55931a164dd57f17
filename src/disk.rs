//! File operations that neither tear a file nor stray outside the workspace.

use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::{Component, Path, PathBuf};

use nix::fcntl::OFlag;
use tempfile::NamedTempFile;

use crate::error::{Context, Result, refuse};

/// No record, receipt or setting is larger than this.
const LARGEST_FILE: u64 = 16 << 20;

/// Reads a regular file of a sensible size.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_with(path, OFlag::empty())
}

/// Like [`read`], but fails if the file is a link that leads out of `root`.
pub fn read_within(root: &Path, relative: &str) -> io::Result<Vec<u8>> {
    let path = root.join(relative);
    read_with(&path, OFlag::O_NOFOLLOW).or_else(|error| match path.is_symlink() {
        true if inside(root, relative).is_ok() => read(&path),
        true => Err(io::Error::other("it is a link that leads outside the workspace")),
        false => Err(error),
    })
}

fn read_with(path: &Path, flags: OFlag) -> io::Result<Vec<u8>> {
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    let mut file = File::options().read(true).custom_flags((flags | OFlag::O_NONBLOCK).bits()).open(path)?;
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    if metadata.len() > LARGEST_FILE {
        return Err(io::Error::other("it is larger than 16 MiB"));
    }
    // Asking for one byte more than there should be finds the end in a single read.
    let mut bytes = vec![0; metadata.len() as usize + 1];
    let count = file.read(&mut bytes)?;
    bytes.truncate(count);
    if count as u64 != metadata.len() {
        file.take(LARGEST_FILE).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

pub fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>> {
    match read(path) {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some).context(|| format!("Cannot read {}", path.display())),
    }
}

/// Reads a text file in whatever encoding it was saved.
pub fn read_text(path: &Path) -> Result<String> {
    let task = || format!("Cannot read {}", path.display());
    crate::text::decode(&read(path).context(task)?).context(task)
}

pub fn read_text_if_present(path: &Path) -> Result<Option<String>> {
    let decode =
        |bytes: Vec<u8>| crate::text::decode(&bytes).context(|| format!("Cannot read {}", path.display()));
    read_if_present(path)?.map(decode).transpose()
}

/// Replaces a file in one step, so that a crash leaves the old text or the new.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes, true).context(|| format!("Cannot write {}", path.display()))
}

/// Writes a file that the person named, never over another.
pub fn write_new(path: &Path, text: &str) -> Result<()> {
    if path.exists() {
        refuse!("{} exists already.", path.display(); "Name a new file.");
    }
    write(path, text.as_bytes())
}

/// Like [`write`], for files that can be made again: it does not wait for the disk.
pub fn write_unsynced(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes, false).context(|| format!("Cannot write {}", path.display()))
}

/// Writes a file that only this user may read, because it is derived from a private repository.
pub fn write_private(path: &Path, bytes: &[u8]) -> Result<()> {
    create_private_folder(path.parent().unwrap_or(Path::new(".")))?;
    write_unsynced(path, bytes)
}

pub fn create_private_folder(path: &Path) -> Result<()> {
    fs::DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(path)
        .context(|| format!("Cannot create {}", path.display()))
}

fn replace(path: &Path, bytes: &[u8], sync: bool) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().unwrap_or(Path::new("."));
    create_folder(folder)?;
    let mode = match fs::metadata(&path) {
        Ok(existing) => existing.mode(),
        Err(_) => file_mode_in(folder)?,
    };
    let mut draft = tempfile::Builder::new().prefix(".gavel-").suffix(".tmp").tempfile_in(folder)?;
    draft.write_all(bytes)?;
    draft.as_file().set_permissions(Permissions::from_mode(mode))?;
    if sync {
        draft.as_file().sync_all()?;
    }
    draft.persist(&path).map(drop).map_err(|failed| failed.error)
}

/// A file with its folder's access that can take the name `path`. Unlike [`write`], that replaces a
/// link instead of following it, as a folder in which others can write calls for.
pub fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    let draft = tempfile::Builder::new().prefix(".gavel-").suffix(".tmp").tempfile_in(folder)?;
    draft.as_file().set_permissions(Permissions::from_mode(file_mode_in(folder)?))?;
    Ok(draft)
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

pub fn remove_if_present(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        other => other.context(|| format!("Cannot remove {}", path.display())),
    }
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

fn file_mode_in(folder: &Path) -> io::Result<u32> {
    Ok(inheritable_mode(folder)? & 0o666)
}

/// A folder's mode, less the write access that it gives to strangers (as `/tmp` does).
fn inheritable_mode(folder: &Path) -> io::Result<u32> {
    let mode = fs::metadata(folder)?.mode();
    Ok(if mode & 0o002 == 0 { mode } else { mode & !0o022 })
}

/// Joins `relative` to `root`, refusing a path that `..` or a link leads out of it or into `.git`.
pub fn inside(root: &Path, relative: &str) -> Result<PathBuf> {
    let path = root.join(relative);
    let plain = Path::new(relative).components().all(|part| matches!(part, Component::Normal(_)));
    let existing = path.ancestors().find(|part| part.symlink_metadata().is_ok());
    let real = existing.and_then(|part| fs::canonicalize(part).ok());
    if !plain || !real.is_some_and(|real| real.starts_with(root) && !real.starts_with(root.join(".git"))) {
        refuse!("{relative} leads outside the workspace."; "Replace the link with a real file or folder.");
    }
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn new_files_take_their_folders_access() {
        let root = tempfile::tempdir().unwrap();
        fs::set_permissions(root.path(), Permissions::from_mode(0o2770)).unwrap();
        let path = root.path().join("a/b.txt");
        write(&path, b"x").unwrap();
        assert_eq!(fs::metadata(&path).unwrap().mode() & 0o7777, 0o660);
        assert_eq!(fs::metadata(root.path().join("a")).unwrap().mode() & 0o7777, 0o2770);
    }

    #[test]
    fn links_and_dots_cannot_leave_the_root() {
        let (root, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let root = root.path().canonicalize().unwrap();
        std::os::unix::fs::symlink(elsewhere.path(), root.join("out")).unwrap();
        std::os::unix::fs::symlink(elsewhere.path().join("new"), root.join("dangling")).unwrap();
        assert!(inside(&root, "docs/new.md").is_ok());
        for path in ["out/new.md", "dangling", "../x.md", "/etc/passwd"] {
            assert!(inside(&root, path).is_err(), "{path}");
        }
    }
}
