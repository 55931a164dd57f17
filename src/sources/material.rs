//! What a prompt may quote from the checkout and its commits.

use std::collections::BTreeSet;
use std::path::Path;

use super::gate::Gate;
use crate::config::PROJECT_FILE;
use crate::disk;
use crate::error::Result;
use crate::git::Git;
use crate::workspace::Workspace;

/// Stands in a diff for the lines of a file that does not pass.
const WITHHELD: &str = "[changed, and not shown]";

/// A file that the person named, by its path from where gavel was started.
pub fn read_file(workspace: &Workspace, path: &Path) -> Result<String> {
    let file = workspace.launch.folder.join(path);
    Gate::of(workspace).require(&file)?;
    disk::read_text(&file)
}

/// The project's contract, or nothing if git ignores the file that holds it.
pub fn contract(workspace: &Workspace) -> Result<String> {
    let lines = workspace.project.contract.lines();
    if lines.is_empty() || Gate::of(workspace).judge(PROJECT_FILE)?.is_some() {
        return Ok(String::new());
    }
    Ok(lines)
}

/// The diff between two commits. Of a file that does not pass, under its old name or its new, it has only the name.
pub fn patch(workspace: &Workspace, git: &Git, from: &str, to: &str) -> Result<String> {
    let changed: Vec<String> = git.changes(from, to)?.into_iter().map(|change| change.path).collect();
    let mut shown = BTreeSet::from_iter(Gate::of(workspace).filter(changed.clone(), String::as_str)?);
    if shown.len() == changed.len() {
        return git.patch(from, to);
    }
    for [old, new] in git.renames(from, to)? {
        if !shown.contains(&old) || !shown.contains(&new) {
            shown.remove(&old);
            shown.remove(&new);
        }
    }
    // Where a file gave way to a folder, its name would select all that is in the folder.
    let withheld: Vec<&String> = changed.iter().filter(|path| !shown.contains(*path)).collect();
    shown.retain(|path| !withheld.iter().any(|other| Path::new(other).starts_with(path)));

    let mut parts: Vec<String> = changed
        .iter()
        .filter(|path| !shown.contains(*path))
        .map(|path| format!("{path} {WITHHELD}"))
        .collect();
    let shown: Vec<&str> = shown.iter().map(String::as_str).collect();
    // A command line has room for only so many paths.
    for paths in shown.chunks(200) {
        parts.push(git.patch_of(from, to, paths)?);
    }
    Ok(parts.join("\n"))
}
