//! The user's own `git`, so that their hooks, signing and credentials apply.

mod ancestry;
mod batches;
mod blobs;
mod changes;
mod checkout;
mod commit;
mod compare;
mod forge;
mod ignored;
mod index;
mod log;
mod mainline;
mod ordinary;
mod pull_request;
mod push;
mod remote_branches;
mod submodules;
mod versions;
mod worktree;

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

pub use ancestry::Version;
pub use batches::BatchRemote;
pub use blobs::Blobs;
pub use changes::{ChangedFile, CommitMessage, Content, Target};
pub use commit::{CommitRequest, LoggedCommit, Unconcluded, is_inside_own_commit};
pub use compare::FileChange;
pub use forge::{Forge, ForgeKind};
pub use ignored::ignored_among;
pub use log::Revision;
pub use mainline::{MainlineStep, PathChange};
pub use pull_request::link_from_server;
pub use push::{Prompts, Pushed};
pub use versions::{GitFile, GitFiles, IndexEdits};
pub use worktree::{Merged, Worktree};

use crate::error::{Context, Error, Result, refuse};
use crate::exec;
use crate::message::msg;

/// With more paths than this, git is quicker at handling them all than at matching each by name.
const BULK: usize = 200;
const USUAL_DEFAULT_BRANCHES: [&str; 6] = [
    "refs/remotes/origin/HEAD",
    "refs/remotes/origin/main",
    "refs/remotes/origin/master",
    "refs/heads/main",
    "refs/heads/master",
    "refs/heads/trunk",
];

#[derive(Clone, Debug)]
pub struct Git {
    pub root: PathBuf,
    /// This worktree's own `.git`.
    pub git_dir: PathBuf,
    /// The `.git` that all worktrees share.
    pub common_dir: PathBuf,
}

/// A file in a commit.
pub struct TreeEntry {
    pub path: String,
    pub blob: String,
}

impl Git {
    /// The repository that holds `folder`, if any.
    pub fn discover(folder: &Path) -> Result<Option<Self>> {
        let Some(root) = folder.ancestors().find(|folder| folder.join(".git").exists()) else {
            return Ok(None);
        };
        let mut command = Command::new("git");
        command.current_dir(folder);
        command.env("LC_ALL", "C").args(["rev-parse", "--show-toplevel", "--git-dir", "--git-common-dir"]);
        let output = command.output();
        if let Ok(output) = &output
            && String::from_utf8_lossy(&output.stderr).contains("dubious ownership")
        {
            // Trusting another login's repository means running its hooks, so that is left to the user.
            refuse!(git_distrusts, root, quoted = shell_words::quote(&root.to_string_lossy()));
        }
        let found = checked(output)?;
        let paths: Vec<_> = found.lines().filter_map(|path| folder.join(path).canonicalize().ok()).collect();
        match <[PathBuf; 3]>::try_from(paths) {
            Ok([root, git_dir, common_dir]) => Ok(Some(Self { root, git_dir, common_dir })),
            Err(_) => {
                refuse!(git_no_root)
            }
        }
    }

    /// Starts a repository that the user's own hooks, signing and identity have no part in.
    pub fn scratch(folder: &Path, name: &str, email: &str) -> Result<Self> {
        run(Command::new("git").current_dir(folder).args([
            "init",
            "--quiet",
            "--template=",
            "--initial-branch=main",
        ]))?;
        let git = Self::discover(folder)?.ok_or_else(|| Error::new(msg!(git_made_no_repository)))?;
        for (key, value) in [
            ("user.name", name),
            ("user.email", email),
            ("commit.gpgsign", "false"),
            ("core.hooksPath", ".git/hooks"),
            ("core.excludesFile", ""),
        ] {
            git.run(&["config", key, value])?;
        }
        Ok(git)
    }

    pub fn commit_all(&self, message: &str, when: jiff::Timestamp) -> Result<()> {
        self.run(&["add", "--all"])?;
        let date = format!("@{} +0000", when.as_second());
        run(self
            .command(&["commit", "--quiet", "--message", message, "--date", &date])
            .env("GIT_COMMITTER_DATE", &date))
        .map(drop)
    }

    pub fn version() -> Result<String> {
        run(Command::new("git").arg("--version"))
    }

    /// A git command in which a path is never a pattern.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new("git");
        command.current_dir(&self.root).arg("--literal-pathspecs").args(args).stdin(Stdio::null());
        command
    }

    pub fn run(&self, args: &[&str]) -> Result<String> {
        run(&mut self.command(args))
    }

    pub fn config(&self, key: &str) -> Option<String> {
        self.run(&["config", "--get", key]).ok()
    }

    /// The name and email address that a commit made now would carry.
    pub fn identity(&self) -> Option<(String, String)> {
        let ident = self.run(&["var", "GIT_AUTHOR_IDENT"]).ok()?;
        let (name, rest) = ident.split_once(" <")?;
        Some((name.to_owned(), rest.split_once('>')?.0.to_owned()))
    }

    /// The id of the commit that `revision` names.
    pub fn resolve(&self, revision: &str) -> Option<String> {
        self.run(&["rev-parse", "--verify", "--quiet", "--end-of-options", &format!("{revision}^{{commit}}")])
            .ok()
    }

    pub fn head(&self) -> Option<String> {
        self.resolve("HEAD")
    }

    /// The branch that is checked out.
    pub fn branch(&self) -> Option<String> {
        self.run(&["branch", "--show-current"]).ok().filter(|name| !name.is_empty())
    }

    /// The branch that pull requests go to: the remote's where there is one.
    pub fn default_branch(&self) -> Option<&'static str> {
        let present = self
            .run(&[&["for-each-ref", "--format=%(refname)"], &USUAL_DEFAULT_BRANCHES[..]].concat())
            .ok()?;
        USUAL_DEFAULT_BRANCHES.into_iter().find(|name| present.lines().any(|line| line == *name))
    }

    pub fn is_ancestor(&self, older: &str, newer: &str) -> bool {
        self.run(&["merge-base", "--is-ancestor", older, newer]).is_ok()
    }

    /// The files under `paths` in a commit or tree. No paths means all files.
    pub fn tree(&self, revision: &str, paths: &[&str]) -> Result<Vec<TreeEntry>> {
        let paths = paths.iter().map(|path| if path.is_empty() { "." } else { path });
        let listing = run(self.command(&["ls-tree", "-r", "-z", revision, "--"]).args(paths))?;
        let entry = |row: &str| {
            let (facts, path) = row.split_once('\t')?;
            Some(TreeEntry { path: path.to_owned(), blob: facts.rsplit(' ').next()?.to_owned() })
        };
        Ok(listing.split('\0').filter_map(entry).collect())
    }

    /// The paths inside `folder` on every local and remote-tracking branch.
    pub fn paths_on_branches(&self, folder: &str) -> Result<Vec<String>> {
        let format = format!("--format=%(objectname):{}", folder.replace('%', "%%"));
        let names = self.run(&["for-each-ref", &format, "refs/heads", "refs/remotes"])? + "\n";
        let lookup = exec::feed(
            &mut self.command(&["cat-file", "--batch-check=%(objecttype) %(objectname)"]),
            names.as_bytes(),
        );
        // Most branches leave the folder alone, so there are far fewer trees than branches.
        let found = checked(lookup)?;
        let trees: std::collections::BTreeSet<_> =
            found.lines().filter_map(|line| line.strip_prefix("tree ")).collect();
        let mut paths = Vec::new();
        for tree in trees {
            paths.extend(self.tree(tree, &[])?.into_iter().map(|entry| entry.path));
        }
        Ok(paths)
    }

    /// Whether the file differs from the last commit, or is not in it.
    pub fn is_uncommitted(&self, path: &str) -> Result<bool> {
        Ok(!self
            .run(&["--no-optional-locks", "status", "--porcelain", "--untracked-files=all", "--", path])?
            .is_empty())
    }
}

fn run(command: &mut Command) -> Result<String> {
    checked(command.output())
}

/// The output of a git that succeeded, or else git's own words.
fn checked(output: std::io::Result<Output>) -> Result<String> {
    let output = output.context(|| msg!(git_cannot_run))?;
    if !output.status.success() {
        refuse!(git_says, output = exec::last_words(&output));
    }
    Ok(String::from_utf8_lossy(&output.stdout).trim_end_matches('\n').to_owned())
}
