//! What the remote-tracking branches hold. Nothing here contacts a remote.

use super::Git;
use crate::error::Result;

impl Git {
    /// The commits that changed a file, in the history of any branch of `remote`, the newest first.
    pub fn pushed_changes_to(&self, remote: &str, path: &str) -> Result<Vec<String>> {
        let commits =
            self.run(&["rev-list", "--full-history", &format!("--remotes={remote}"), "--", path])?;
        Ok(commits.lines().map(str::to_owned).collect())
    }

    /// One of the newest commits of this branch that `remote` has.
    pub fn pushed_ancestor(&self, remote: &str) -> Option<String> {
        let unpushed = self
            .run(&["rev-list", "--boundary", "HEAD", "--not", &format!("--remotes={remote}"), "--"])
            .ok()?;
        if unpushed.is_empty() {
            return self.head();
        }
        unpushed.lines().find_map(|line| line.strip_prefix('-')).map(str::to_owned)
    }

    pub fn has_pushed_commit_saying(&self, remote: &str, words: &str) -> bool {
        let search = [
            "rev-list",
            "-1",
            "--fixed-strings",
            &format!("--grep={words}"),
            &format!("--remotes={remote}"),
            "--",
        ];
        self.run(&search).is_ok_and(|commit| !commit.is_empty())
    }

    /// A remote-tracking branch that has added, inside `folders`, a wanted file which this branch has not got.
    pub fn remote_branch_adding(
        &self,
        folders: &[String],
        is_wanted: impl Fn(&str) -> bool,
    ) -> Option<String> {
        let mut args = vec!["-c", "core.quotePath=false", "log", "--format=%x00%S", "--name-only"];
        args.extend(["--no-renames", "--diff-filter=A", "--exclude=*/HEAD", "--remotes", "^HEAD", "--"]);
        args.extend(folders.iter().map(String::as_str));
        let log = self.run(&args).ok()?;
        let mut commits = log.split('\0').filter_map(|commit| commit.split_once('\n'));
        let (branch, _) = commits.find(|(_, paths)| paths.lines().any(&is_wanted))?;
        Some(branch.trim_start_matches("refs/remotes/").to_owned())
    }
}
