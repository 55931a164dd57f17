//! Scratch worktrees, in which code that nobody has read is edited and run.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Git, run};
use crate::error::{Context, Result};
use crate::message::msg;

/// No hook runs on such code, nothing asks for a passphrase, and no helper outlives the command.
const QUIET: [&str; 7] = [
    "submodule.recurse=false",
    "core.hooksPath=/dev/null",
    "core.fsmonitor=false",
    "commit.gpgSign=false",
    "rerere.enabled=false",
    "maintenance.auto=false",
    "gc.auto=0",
];

pub struct Worktree {
    pub path: PathBuf,
    /// Always named outright, since code in the worktree can rewrite the `.git` file that points to it.
    pub git_dir: PathBuf,
    pointer: Vec<u8>,
    has_identity: bool,
}

pub enum Merged {
    Commit(String),
    Conflict(Vec<String>),
}

pub(super) fn quiet(folder: &Path) -> Command {
    let mut command = Command::new("git");
    command.current_dir(folder).stdin(std::process::Stdio::null());
    command.env_remove("GIT_INDEX_FILE").args(QUIET.iter().flat_map(|setting| ["-c", setting]));
    command
}

pub(super) fn split(listing: &str) -> Vec<String> {
    listing.split('\0').filter(|path| !path.is_empty()).map(str::to_owned).collect()
}

impl Git {
    pub fn add_worktree(&self, path: &Path, commit: &str) -> Result<Worktree> {
        run(quiet(&self.root).args(["worktree", "add", "--quiet", "--detach", "--"]).arg(path).arg(commit))?;
        Ok(Worktree {
            git_dir: run(quiet(path).args(["rev-parse", "--absolute-git-dir"]))?.into(),
            pointer: std::fs::read(path.join(".git")).context(|| msg!(git_cannot_read_worktree))?,
            path: path.to_owned(),
            has_identity: self.identity().is_some(),
        })
    }

    /// Makes git forget the worktrees under `folder`, once they are deleted. `git worktree prune` would
    /// also forget a colleague's, which this login cannot see.
    pub fn forget_worktrees(&self, folder: &Path) -> Result<()> {
        let listing = self.run(&["worktree", "list", "--porcelain"])?;
        let paths = listing.lines().filter_map(|line| line.strip_prefix("worktree "));
        paths
            .filter(|path| Path::new(path).starts_with(folder))
            .try_for_each(|path| self.run(&["worktree", "remove", "--force", "--force", path]).map(drop))
    }

    /// Fails if the name is taken by a branch at another commit.
    pub fn create_branch(&self, name: &str, commit: &str) -> Result<()> {
        if self.resolve(&format!("refs/heads/{name}")).as_deref() == Some(commit) {
            return Ok(());
        }
        self.run(&["branch", "--no-track", "--", name, commit]).map(drop)
    }
}

impl Worktree {
    fn run(&self, args: &[&str], paths: &[String]) -> Result<String> {
        let mut command = quiet(&self.path);
        if !self.has_identity {
            command.args(["-c", "user.name=gavel", "-c", "user.email=gavel@localhost"]);
        }
        command.arg("--git-dir").arg(&self.git_dir).arg("--work-tree").arg(&self.path);
        if !paths.is_empty() {
            command.arg("--literal-pathspecs");
        }
        run(command.args(args).args(paths))
    }

    /// The same files, under an empty repository that takes the place of whatever is at `git_dir`.
    pub fn with_new_repository(&self, git_dir: &Path) -> Result<Self> {
        if git_dir.exists() {
            std::fs::remove_dir_all(git_dir).context(|| msg!(trial_cannot_remove, folder = git_dir))?;
        }
        let own = Self {
            path: self.path.clone(),
            git_dir: git_dir.to_owned(),
            pointer: Vec::new(),
            has_identity: false,
        };
        own.run(&["init", "--quiet", "--template="], &[])?;
        own.run(&["config", "user.name", "gavel"], &[])?;
        own.run(&["config", "user.email", "gavel@localhost"], &[])?;
        Ok(own)
    }

    /// Makes the first commit, of those `paths` that are files or links.
    pub fn commit_first(&self, mut paths: Vec<String>) -> Result<()> {
        let present: HashSet<String> = self.untracked(".")?.into_iter().collect();
        paths.retain(|path| present.contains(path));
        // A command line has room for only so many paths.
        for some in paths.chunks(500) {
            self.run(&["update-index", "--add", "--"], some)?;
        }
        self.run(&["commit", "--quiet", "--allow-empty", "-m", "Start"], &[]).map(drop)
    }

    /// Whether its `.git` is still as git wrote it.
    pub fn is_intact(&self) -> bool {
        crate::disk::read(&self.path.join(".git")).is_ok_and(|pointer| pointer == self.pointer)
    }

    /// Goes back to `commit`. Ignored files stay, so the next build is not a cold one.
    pub fn reset(&self, commit: &str) -> Result<()> {
        self.run(&["checkout", "--quiet", "--force", "--detach", commit, "--"], &[])?;
        self.run(&["clean", "-ffdq"], &[]).map(drop)
    }

    /// Makes these paths as they are in `commit`, which may be absent.
    pub fn restore(&self, commit: &str, paths: &[String]) -> Result<()> {
        self.run(&["restore", "--source", commit, "--staged", "--worktree", "--"], paths).map(drop)
    }

    /// Marks one path, or all that is not ignored, for the next commit.
    pub fn stage(&self, path: Option<&str>) -> Result<()> {
        match path {
            Some(path) => self.run(&["update-index", "--add", "--remove", "--"], &[path.to_owned()]),
            None => self.run(&["add", "--all"], &[]),
        }
        .map(drop)
    }

    /// Commits what is staged as one child of `parent`, whatever else was committed here meanwhile.
    /// With no change, it gives `parent`.
    pub fn commit(&self, parent: &str, message: &str) -> Result<String> {
        let tree = self.run(&["write-tree"], &[])?;
        if tree == self.run(&["rev-parse", &format!("{parent}^{{tree}}")], &[])? {
            return Ok(parent.to_owned());
        }
        self.run(&["commit-tree", "--no-gpg-sign", "-p", parent, "-m", message, &tree], &[])
    }

    pub fn merge(&self, commit: &str, message: &str) -> Result<Merged> {
        let merged =
            self.run(&["merge", "--quiet", "--ff", "--no-verify-signatures", "-m", message, commit], &[]);
        match split(&self.run(&["diff", "--name-only", "-z", "--diff-filter=U"], &[])?) {
            paths if paths.is_empty() => {
                merged.and_then(|_| self.run(&["rev-parse", "HEAD"], &[])).map(Merged::Commit)
            }
            paths => Ok(Merged::Conflict(paths)),
        }
    }

    /// The files that git tracks, with those that are staged.
    pub fn files(&self) -> Result<Vec<String>> {
        Ok(split(&self.run(&["ls-files", "-z"], &[])?))
    }

    pub(super) fn index_entries(&self) -> Result<String> {
        self.run(&["ls-files", "-z", "--stage"], &[])
    }

    /// The files that were made or changed since the checkout, and are not ignored.
    pub fn strays(&self) -> Result<Vec<String>> {
        Ok(split(&self.run(&["ls-files", "-z", "--others", "--modified", "--exclude-standard"], &[])?))
    }

    /// The untracked files that match a pattern, ignored or not.
    pub fn untracked(&self, pattern: &str) -> Result<Vec<String>> {
        Ok(split(&self.run(&["ls-files", "-z", "--others", "--", pattern], &[])?))
    }

    /// The tracked text files that hold `text`, in either case.
    pub fn files_holding(&self, text: &str) -> Vec<String> {
        split(&self.run(&["grep", "--no-color", "-lzIiF", "-e", text], &[]).unwrap_or_default())
    }
}
