//! The workspaces that this user has worked in. Each is a hive.

use std::ffi::OsString;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use crate::disk;
use crate::error::{Result, refuse};
use crate::message::Command;
use crate::workspace::Workspace;

/// A file for each, so that two gavels never write the same one.
fn folder(workspace: &Workspace) -> PathBuf {
    workspace.dirs.state.join("hives")
}

fn file(workspace: &Workspace, root: &Path) -> PathBuf {
    folder(workspace).join(Workspace::key_of(root))
}

/// A list that cannot be written is no reason to stop any work.
pub fn remember(workspace: &Workspace) {
    let file = file(workspace, &workspace.root);
    if !file.exists()
        && let Err(error) = disk::write_private(&file, workspace.root.as_os_str().as_bytes())
    {
        tracing::warn!(%error, "this workspace was not added to the hives");
    }
}

/// Takes a workspace off the list, by its path from where gavel was started.
pub fn forget(workspace: &Workspace, folder: &Path) -> Result<()> {
    let root = workspace.launch.folder.join(folder).canonicalize().ok();
    match root.filter(|root| roots(workspace).contains(root)) {
        Some(root) => disk::remove_if_present(&file(workspace, &root)),
        None => refuse!(learning_not_a_hive, folder, list = Command::Hives),
    }
}

/// The roots of those that are still there: this workspace's, and then the others by path.
pub fn roots(workspace: &Workspace) -> Vec<PathBuf> {
    let files = folder(workspace).read_dir().into_iter().flatten().flatten();
    let named =
        files.filter_map(|file| Some(PathBuf::from(OsString::from_vec(disk::read(&file.path()).ok()?))));
    let mut roots: Vec<_> = named.filter(|root| *root != workspace.root && root.is_dir()).collect();
    roots.sort();
    roots.insert(0, workspace.root.clone());
    roots
}
