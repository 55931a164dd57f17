//! The workspaces that this user has worked in. Each is a hive.

use std::ffi::OsString;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use crate::disk;
use crate::error::Result;
use crate::workspace::Workspace;

/// A file for each, so that two gavels never write the same one.
fn folder(workspace: &Workspace) -> PathBuf {
    workspace.dirs.state.join("hives")
}

fn file(workspace: &Workspace, root: &Path) -> PathBuf {
    folder(workspace).join(hex::encode(&Sha256::digest(root.as_os_str().as_bytes())[..8]))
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

pub fn forget(workspace: &Workspace, root: &Path) -> Result<()> {
    disk::remove_if_present(&file(workspace, root))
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
