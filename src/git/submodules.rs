//! Fills a scratch worktree's submodules from what this clone has already fetched.

use std::path::{Path, PathBuf};
use std::process::Command;

use sha2::{Digest, Sha256};

use super::worktree::{Worktree, quiet, split};
use super::{Git, run};
use crate::error::Result;

const GITLINK_MODE: &str = "160000 ";

/// A submodule's place, and the commit that belongs there.
pub(super) struct Gitlink {
    pub path: String,
    commit: String,
}

/// Reads the output of `ls-files -z --stage` or of `ls-tree -z`.
pub(super) fn gitlinks(listing: &str) -> Vec<Gitlink> {
    let read = |row: &String| {
        let (facts, path) = row.strip_prefix(GITLINK_MODE)?.split_once('\t')?;
        let commit = facts.split(' ').find(|fact| *fact != "commit")?;
        Some(Gitlink { path: path.to_owned(), commit: commit.to_owned() })
    };
    split(listing).iter().filter_map(read).collect()
}

impl Git {
    /// Writes the files of each submodule, and gives the paths of those whose commit this clone lacks.
    /// `indexes` is a folder that code in the worktree cannot write to.
    pub fn check_out_submodules(&self, worktree: &Worktree, indexes: &Path) -> Result<Vec<String>> {
        let mut waiting = gitlinks(&worktree.index_entries()?);
        let mut missing = Vec::new();
        while let Some(Gitlink { path, commit }) = waiting.pop() {
            let folder = worktree.path.join(&path);
            // Code that ran here may have left a link in its place.
            let is_own_folder = folder.canonicalize().is_ok_and(|real| real == folder);
            let source = if is_own_folder { self.repository_with(&path, &commit) } else { None };
            let Some(source) = source else {
                missing.push(path);
                continue;
            };
            let git = || {
                let mut command = in_repository(&source, &folder);
                command.env("GIT_INDEX_FILE", indexes.join(hex::encode(Sha256::digest(&path))));
                command
            };
            run(git().args(["read-tree", "--reset", "-u", &commit]))?;
            run(git().args(["clean", "-ffdq"]))?;
            for inner in gitlinks(&run(git().args(["ls-tree", "-r", "-z", &commit]))?) {
                waiting.push(Gitlink { path: format!("{path}/{}", inner.path), ..inner });
            }
        }
        Ok(missing)
    }

    /// A candidate may have moved or added the submodule, so any repository that has the commit will do.
    fn repository_with(&self, path: &str, commit: &str) -> Option<PathBuf> {
        let mut repositories = vec![self.root.join(path).join(".git")];
        collect_repositories(&self.common_dir.join("modules"), &mut repositories);
        let has_commit = |repository: &PathBuf| {
            run(in_repository(repository, &self.root).args(["cat-file", "-e", commit])).is_ok()
        };
        repositories.into_iter().find(has_commit)
    }
}

fn in_repository(repository: &Path, work_tree: &Path) -> Command {
    let mut command = quiet(work_tree);
    command.env("GIT_NO_LAZY_FETCH", "1").args([
        "-c",
        "core.sparseCheckout=false",
        "-c",
        "core.splitIndex=false",
    ]);
    command.arg("--git-dir").arg(repository).arg("--work-tree").arg(work_tree);
    command
}

fn collect_repositories(folder: &Path, found: &mut Vec<PathBuf>) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let path = entry.path();
        if path.join("HEAD").is_file() {
            collect_repositories(&path.join("modules"), found);
            found.push(path);
        } else if !path.is_symlink() {
            collect_repositories(&path, found);
        }
    }
}
