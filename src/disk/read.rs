//! Reads regular files of a sensible size.

use std::fs::File;
use std::io::{self, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use nix::fcntl::OFlag;

use super::bounds::inside;
use crate::error::{Context, Result};
use crate::message::msg;

/// No record, receipt or setting is larger than this.
const LARGEST_FILE: u64 = 16 << 20;

/// Reads a regular file of a sensible size.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_with(path, OFlag::empty())
}

/// Like [`read`], but fails if the file is a link that leads out of `root`.
pub fn read_within(root: &Path, relative: &str) -> io::Result<Vec<u8>> {
    let path = root.join(relative);
    let outcome = read_with(&path, OFlag::O_NOFOLLOW);
    if outcome.is_ok() || !path.is_symlink() {
        return outcome;
    }
    if inside(root, relative).is_err() {
        return Err(io::Error::other(msg!(disk_cause_outside)));
    }
    read(&path)
}

fn read_with(path: &Path, flags: OFlag) -> io::Result<Vec<u8>> {
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    let mut file = File::options().read(true).custom_flags((flags | OFlag::O_NONBLOCK).bits()).open(path)?;
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other(msg!(disk_cause_not_a_file)));
    }
    if metadata.len() > LARGEST_FILE {
        return Err(io::Error::other(msg!(disk_cause_too_large, mebibytes = LARGEST_FILE >> 20)));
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
        other => other.map(Some).context(|| msg!(disk_cannot_read, path)),
    }
}

/// Reads a text file in whatever encoding it was saved.
pub fn read_text(path: &Path) -> Result<String> {
    let task = || msg!(disk_cannot_read, path);
    crate::text::decode(&read(path).context(task)?).context(task)
}

pub fn read_text_if_present(path: &Path) -> Result<Option<String>> {
    let decode = |bytes: Vec<u8>| crate::text::decode(&bytes).context(|| msg!(disk_cannot_read, path));
    read_if_present(path)?.map(decode).transpose()
}
