//! Lists files, with enough about each to tell whether it changed.

use std::fs::{self, DirEntry};
use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;

use crate::adr::Name;
use crate::error::{Context, Result};
use crate::receipts;
use crate::workspace::Workspace;

/// Folders inside an ADR folder that hold no decisions.
const SKIPPED: [&str; 5] = ["template", "templates", "node_modules", "target", "vendor"];

pub struct File {
    /// From the workspace root.
    pub path: String,
    entry: DirEntry,
}

impl File {
    /// Inode, size and the time of the last change to either content or metadata, which no tool can
    /// set back. `None` where it cannot be known.
    pub(super) fn stamp(&self) -> Option<(u64, u64, i64, i64)> {
        let metadata = self.entry.metadata().ok()?;
        let metadata = if metadata.is_symlink() { fs::metadata(self.entry.path()).ok()? } else { metadata };
        Some((metadata.ino(), metadata.len(), metadata.ctime(), metadata.ctime_nsec()))
    }
}

pub fn markdown(workspace: &Workspace, folders: &[String]) -> Result<Vec<File>> {
    walk(workspace, folders, Name::is_markdown)
}

pub fn receipts(workspace: &Workspace) -> Result<Vec<File>> {
    walk(workspace, &[receipts::FOLDER.to_owned()], |name| name.ends_with(".json"))
}

/// Whether listing `folder` would come to `path`, if the file were there.
pub fn reaches(folder: &str, path: &str) -> bool {
    let is_passed_over =
        |name: &str| name.starts_with('.') || SKIPPED.contains(&name.to_lowercase().as_str());
    crate::adr::is_inside(path, folder) && !path[folder.len()..].split('/').any(is_passed_over)
}

/// Every file under the folders, hidden ones aside.
pub(super) fn walk(
    workspace: &Workspace,
    folders: &[String],
    is_wanted: fn(&str) -> bool,
) -> Result<Vec<File>> {
    let mut files = Vec::new();
    let mut waiting: Vec<String> = Vec::new();
    folders.iter().for_each(|folder| waiting.extend((!waiting.contains(folder)).then(|| folder.clone())));
    while let Some(folder) = waiting.pop() {
        let entries = match workspace.root.join(&folder).read_dir() {
            Err(error) if error.kind() == ErrorKind::NotFound || !folders.contains(&folder) => continue,
            entries => entries.context(|| format!("Cannot read the folder {folder}"))?,
        };
        for entry in entries.flatten() {
            let name = entry.file_name();
            let name = name.to_string_lossy();
            let path = if folder.is_empty() { name.to_string() } else { [&folder, "/", &name].concat() };
            if name.starts_with('.') {
                continue;
            } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                let is_skipped = SKIPPED.contains(&name.to_lowercase().as_str()) || folders.contains(&path);
                waiting.extend((!is_skipped).then_some(path));
            } else if is_wanted(&name) {
                files.push(File { path, entry });
            }
        }
    }
    Ok(files)
}
