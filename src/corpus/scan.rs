//! Lists files, with enough about each to tell whether it changed.

use std::collections::BTreeSet;
use std::fs::{self, DirEntry};
use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::adr::{self, Markup};
use crate::error::{Context, Result};
use crate::git::Git;
use crate::message::msg;
use crate::receipts::{self, Digest};
use crate::workspace::{OWN_FOLDERS, Workspace, is_foreign};

/// What takes the place of a record's ending in the name of the file with its rules.
pub const RULES_ENDING: &str = ".rules.yaml";

pub struct File {
    /// From the workspace root.
    pub path: String,
    entry: DirEntry,
}

/// A hash of a file's path and of what would change with its content.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Stamp(u64);

impl Stamp {
    pub fn of_name(path: &str) -> Self {
        Self::of(path, &[])
    }

    pub fn of_text(path: &str, text: Digest) -> Self {
        Self::of(path, text.bytes())
    }

    fn of(path: &str, state: &[u8]) -> Self {
        Self(xxh3_64_with_seed(path.as_bytes(), xxh3_64(state)))
    }
}

impl File {
    /// From its inode, its size and the time of the last change to either content or metadata, which no tool
    /// can set back. `None` where that cannot be known, or is so close to `now` that the file could change
    /// again within the same tick of the file system's clock.
    pub(super) fn stamp(&self, now: Timestamp) -> Option<Stamp> {
        let metadata = self.entry.metadata().ok()?;
        let metadata = if metadata.is_symlink() { fs::metadata(self.entry.path()).ok()? } else { metadata };
        let changed = Timestamp::new(metadata.ctime(), metadata.ctime_nsec() as i32).ok()?;
        let tick = SignedDuration::from_millis(if metadata.ctime_nsec() == 0 { 2000 } else { 20 });
        let state = [metadata.ino(), metadata.len(), metadata.ctime() as u64, metadata.ctime_nsec() as u64];
        let stamp = Stamp::of(&self.path, state.map(u64::to_le_bytes).as_flattened());
        (now.duration_since(changed) > tick).then_some(stamp)
    }
}

/// The files in any markup that a record may have.
pub fn pages(workspace: &Workspace, folders: &[String]) -> Result<Vec<File>> {
    walk(workspace, folders, Markup::is_page)
}

pub fn rule_files(workspace: &Workspace, folders: &[String]) -> Result<Vec<File>> {
    walk(workspace, folders, |name| name.ends_with(RULES_ENDING))
}

pub fn rule_file_of(record: &str) -> String {
    format!("{}{RULES_ENDING}", Markup::without_ending(record))
}

pub fn receipts(workspace: &Workspace) -> Result<Vec<File>> {
    walk(workspace, &[receipts::FOLDER.to_owned()], |name| name.ends_with(".json"))
}

/// Whether listing `folder` would come to `path`, a file that git has.
pub fn reaches(folder: &str, path: &str) -> bool {
    let is_hidden = path.rsplit('/').next().is_some_and(|name| name.starts_with('.'));
    adr::is_inside(path, folder)
        && !is_hidden
        && !path[folder.len()..].split('/').any(|name| OWN_FOLDERS.contains(&name))
}

/// Every file under the folders that is not itself hidden. A subfolder that cannot be followed is listed
/// as a file, so that reading it tells why.
pub(super) fn walk(
    workspace: &Workspace,
    folders: &[String],
    is_wanted: fn(&str) -> bool,
) -> Result<Vec<File>> {
    let mut files = Vec::new();
    let mut seen: BTreeSet<String> = folders.iter().cloned().collect();
    let mut waiting: Vec<String> = seen.iter().cloned().collect();
    while let Some(folder) = waiting.pop() {
        let entries = match workspace.root.join(&folder).read_dir() {
            Err(error) if error.kind() == ErrorKind::NotFound => continue,
            entries => entries.context(|| msg!(corpus_cannot_read_folder, folder))?,
        };
        for entry in entries.flatten() {
            let name = entry.file_name();
            let name = name.to_string_lossy();
            let path = if folder.is_empty() { name.to_string() } else { [&folder, "/", &name].concat() };
            let is_folder = entry
                .file_type()
                .is_ok_and(|kind| kind.is_dir() || kind.is_symlink() && entry.path().is_dir());
            if !is_folder {
                if !name.starts_with('.') && is_wanted(&name) {
                    files.push(File { path, entry });
                }
            } else if !is_left_out(workspace, &name, &path) {
                match real_path(workspace, &entry) {
                    // A link to a folder above would bring in all that lies beside the records.
                    Some(real) if adr::is_inside(&folder, &real) => {}
                    Some(real) if seen.insert(real.clone()) => waiting.push(real),
                    Some(_) => {}
                    None => files.push(File { path, entry }),
                }
            }
        }
    }
    Ok(files)
}

/// A hidden folder, or one named like other people's code, is left out only if git ignores all of it.
fn is_left_out(workspace: &Workspace, name: &str, path: &str) -> bool {
    let is_ignored = |git: &Git| {
        let listed = git.run(&["ls-files", "--cached", "--others", "--exclude-standard", "--", path]);
        listed.is_ok_and(|listed| listed.is_empty())
    };
    let is_doubtful = name.starts_with('.') || is_foreign(name);
    OWN_FOLDERS.contains(&name) || (is_doubtful && workspace.git.as_ref().is_some_and(is_ignored))
}

/// A subfolder's path from the root, with a link followed. `None` if that leaves the workspace.
fn real_path(workspace: &Workspace, entry: &DirEntry) -> Option<String> {
    let path = entry.path();
    let real = if path.is_symlink() { path.canonicalize().ok()? } else { path };
    real.strip_prefix(&workspace.root).ok()?.to_str().map(str::to_owned)
}
