//! What sandboxed commands see of the workspace: its code, history and packages, and none of its secrets.

use std::path::{Path, PathBuf};

use super::Workspace;
use crate::disk;
use crate::error::{Result, refuse};
use crate::exec::{self, Mounts};
use crate::git::Git;

/// The names of untracked folders that hold installed packages. A Python environment may have any name.
const PACKAGE_FOLDERS: [&str; 2] = ["node_modules", "vendor"];
/// The parts of `.git` that reading history needs. Its config, logs and hooks can hold credentials.
const HISTORY: &str =
    "HEAD objects refs/heads refs/tags refs/remotes packed-refs reftable shallow info/exclude";
/// bubblewrap takes 9,000 arguments, and hiding a file takes three.
const MOST_HIDDEN: usize = 2500;

impl Workspace {
    /// The untracked folders of installed packages, from the root. A sandbox cannot download them.
    pub fn package_folders(&self) -> Result<Vec<String>> {
        let Some(git) = &self.git else { return Ok(Vec::new()) };
        let holds_packages = |path: &String| {
            let folder = self.root.join(path);
            let is_named = PACKAGE_FOLDERS.iter().any(|name| folder.ends_with(name));
            !folder.is_symlink() && folder.is_dir() && (is_named || folder.join("pyvenv.cfg").is_file())
        };
        Ok(git.untracked_entries()?.into_iter().filter(holds_packages).collect())
    }

    /// The toolchains, the packages and the history, in an otherwise empty checkout.
    /// Edited copies of settings are written into `copies`.
    pub fn mounts(&self, copies: &Path) -> Result<Mounts> {
        let mounts = self.mounts_without_history(copies)?;
        match &self.git {
            Some(git) => with_history(mounts, git, copies),
            None => Ok(mounts),
        }
    }

    pub fn mounts_without_history(&self, copies: &Path) -> Result<Mounts> {
        let mut mounts = exec::toolchain_mounts(&self.user.hive.readable, copies)?;
        // Any of these may lie inside a folder that is shown, such as /opt.
        let private =
            [&self.root, &self.store_folder(), &self.dirs.state, &self.dirs.cache, &self.dirs.config_file];
        mounts = private.into_iter().fold(mounts, Mounts::hidden);
        for folder in self.package_folders()? {
            mounts = exec::with_packages(mounts, &self.root.join(folder));
        }
        Ok(self.git.iter().map(|git| &git.common_dir).fold(mounts, Mounts::hidden))
    }

    /// Like [`Self::mounts`], with the checkout itself writable and its ignored files empty.
    pub fn mounts_with_checkout(&self, copies: &Path) -> Result<Mounts> {
        let mounts = self.mounts(copies)?.writable(&self.root);
        let Some(git) = &self.git else { return Ok(mounts.hidden(self.root.join(".env"))) };
        let packages: Vec<PathBuf> =
            self.package_folders()?.iter().map(|path| self.root.join(path)).collect();
        let mut ignored = git.ignored_entries()?;
        ignored.retain(|path| !path.is_symlink() && !packages.iter().any(|folder| path.starts_with(folder)));
        if ignored.len() > MOST_HIDDEN {
            refuse!(workspace_too_many_ignored, count = ignored.len(), most = MOST_HIDDEN);
        }
        let mounts = ignored.into_iter().fold(mounts, Mounts::hidden);
        Ok(with_git_dir(mounts, git.git_dir()))
    }
}

/// Adds what git needs to know the state of one worktree.
fn with_git_dir(mounts: Mounts, git_dir: &Path) -> Mounts {
    ["HEAD", "index", "commondir", "gitdir"]
        .iter()
        .map(|name| git_dir.join(name))
        .fold(mounts, Mounts::readable)
}

fn with_history(mut mounts: Mounts, git: &Git, copies: &Path) -> Result<Mounts> {
    mounts = HISTORY.split_whitespace().map(|name| git.common_dir.join(name)).fold(mounts, Mounts::readable);
    let borrowed = disk::read_text(&git.common_dir.join("objects/info/alternates")).unwrap_or_default();
    mounts =
        borrowed.lines().map(|path| git.common_dir.join("objects").join(path)).fold(mounts, Mounts::readable);

    let settings = copies.join("git-config");
    disk::write_private(&settings, git.format_settings().as_bytes())?;
    mounts = mounts.replaced(git.common_dir.join("config"), settings);
    if let Some(home) = std::env::home_dir().and_then(|home| home.canonicalize().ok()) {
        let identity = copies.join("git-identity");
        disk::write_private(
            &identity,
            b"[user]\nname = gavel\nemail = gavel@localhost\n[safe]\ndirectory = *\n",
        )?;
        mounts = mounts.replaced(home.join(".gitconfig"), identity);
    }
    Ok(mounts)
}
