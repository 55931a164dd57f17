//! Committing gavel's own paths and nothing else.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::IsTerminal;
use std::path::Path;
use std::process::Command;

use super::{BULK, Git, checked, run};
use crate::error::{Context, Result, refuse};
use crate::{disk, exec};

pub struct CommitRequest<'a> {
    pub paths: &'a [&'a str],
    pub message: &'a str,
    pub sign_off: bool,
    /// A locked file that git keeps open as its standard input. If gavel is killed, the lock lasts
    /// as long as git does, and nobody judges the commit before it is made or abandoned.
    pub lock: &'a File,
    /// An empty folder on the repository's file system.
    pub scratch: &'a Path,
}

impl Git {
    /// Commits the paths as they are on disk. It works on a copy of the index, so a failure or a kill
    /// leaves the user's index untouched and unlocked. Follow it with [`Self::refresh_index`].
    pub fn commit(&self, request: &CommitRequest<'_>) -> Result<()> {
        if ["rebase-merge", "rebase-apply"].iter().any(|state| self.git_dir.join(state).exists()) {
            refuse!("A rebase is in progress."; "Finish or abort it first.");
        }
        let [index, message, paths] = ["index", "message", "paths"].map(|name| request.scratch.join(name));
        let real_index = self.git_dir.join("index");
        if real_index.exists() {
            fs::copy(&real_index, &index).context(|| "Cannot copy git's index")?;
        }
        if self.git_dir.join("index.lock").exists() {
            // Someone is using the real index. Let git say so, and what to do about it.
            self.run(&["update-index", "--force-write-index"])?;
        }
        disk::write_unsynced(&message, request.message.as_bytes())?;

        let in_copy = |args: &[&str]| {
            let mut command = self.command(args);
            command.env("GIT_INDEX_FILE", &index);
            command
        };
        // `--only` is safe against a merge, or a commit made meanwhile, but its time grows with the
        // square of the paths. For very many, the copy is made to hold nothing else instead.
        let is_bulk = request.paths.len() > BULK && !self.git_dir.join("MERGE_HEAD").exists();
        if is_bulk {
            run(&mut in_copy(&["read-tree", "--reset", self.head().as_deref().unwrap_or("--empty")]))?;
        }
        let listed = request.paths.iter().filter(|path| is_bulk || self.root.join(path).exists());
        checked(exec::feed(
            &mut in_copy(&["update-index", "--add", "--remove", "-z", "--stdin"]),
            &list("", listed),
        ))?;
        // A file that is gone and was never tracked is nothing to git, which would refuse its name.
        let known = run(&mut in_copy(&["ls-files", "-z"]))?;
        let known: HashSet<&str> = known.split('\0').collect();
        disk::write_unsynced(
            &paths,
            &list(":(literal)", request.paths.iter().filter(|path| known.contains(**path))),
        )?;

        // Not `self.command`: hooks would inherit `--literal-pathspecs` and stop matching their patterns.
        let mut commit = Command::new("git");
        commit.current_dir(&self.root).env("GIT_INDEX_FILE", &index);
        commit
            .args(["commit", "--quiet", "--cleanup=whitespace", "--file"])
            .arg(&message)
            .args(request.sign_off.then_some("--signoff"));
        if !is_bulk {
            commit.args(["--only", "--pathspec-file-nul", "--pathspec-from-file"]).arg(&paths);
        }
        // With the lock as its standard input, ssh-keygen would want a graphical prompt wherever DISPLAY is set.
        if std::io::stdin().is_terminal() && std::env::var_os("SSH_ASKPASS_REQUIRE").is_none() {
            commit.env("SSH_ASKPASS_REQUIRE", "never");
        }
        run(commit.stdin(request.lock.try_clone().context(|| "Cannot hand the lock to git")?)).map(drop)
    }

    /// Makes the user's index agree with the working tree for paths that were just committed.
    pub fn refresh_index(&self, paths: &[&str]) -> Result<()> {
        let mut update = self.command(&["update-index", "--add", "--remove", "-z", "--stdin"]);
        checked(exec::feed(&mut update, &list("", paths.iter()))).map(drop)
    }

    /// Takes back the newest commit, which gavel has just made. The working tree is not touched.
    pub fn uncommit(&self, commit: &str, parent: Option<&str>) -> Result<()> {
        match parent {
            Some(parent) => self.run(&["update-ref", "-m", "gavel: undo", "HEAD", parent, commit]),
            None => self.run(&["update-ref", "-d", "HEAD", commit]),
        }
        .map(drop)
    }

    /// Starts a branch at the present commit and moves to it. No file changes.
    pub fn start_branch(&self, name: &str) -> Result<()> {
        if self.head().is_some() {
            self.run(&["branch", "--no-track", name])?;
        }
        self.run(&["symbolic-ref", "HEAD", &format!("refs/heads/{name}")]).map(drop)
    }

    /// Undoes [`Self::start_branch`], however far it got, unless the branch has moved on from `base`.
    pub fn abandon_branch(&self, name: &str, back_to: &str, base: Option<&str>) -> Result<()> {
        let reference = format!("refs/heads/{name}");
        if self.resolve(&reference).as_deref() != base {
            return Ok(());
        }
        if self.branch().as_deref() == Some(name) {
            self.run(&["symbolic-ref", "HEAD", &format!("refs/heads/{back_to}")])?;
        }
        self.run(&["update-ref", "-d", &reference]).map(drop)
    }

    /// Whether committing may ask for a passphrase or a touch of a key.
    pub fn signs_commits(&self) -> bool {
        self.run(&["config", "--type=bool", "--get", "commit.gpgsign"]).is_ok_and(|value| value == "true")
    }
}

fn list<'a>(prefix: &str, paths: impl Iterator<Item = &'a &'a str>) -> Vec<u8> {
    paths.map(|path| format!("{prefix}{path}\0")).collect::<String>().into_bytes()
}
