//! The versions of a file that git holds, in a commit or in the index.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use serde::{Deserialize, Serialize};

use super::{BULK, Git, checked};
use crate::error::Result;
use crate::exec;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GitFile {
    pub mode: String,
    pub blob: String,
}

/// By path.
pub type GitFiles = BTreeMap<String, GitFile>;

/// What to put in an index, by path. `None` removes the path.
pub type IndexEdits = BTreeMap<String, Option<GitFile>>;

impl GitFile {
    /// Whether it is a file, and not a link or a submodule.
    pub fn is_regular(&self) -> bool {
        self.mode.starts_with("100")
    }
}

impl Git {
    /// The files of a commit at or below `paths`, and perhaps others. No commit has no files.
    pub fn committed(&self, commit: Option<&str>, paths: &[&str]) -> Result<GitFiles> {
        let Some(commit) = commit else { return Ok(GitFiles::new()) };
        let listing = self.run(&[&["ls-tree", "-r", "-z", commit, "--"], few(paths)].concat())?;
        let entry = |row: &str| {
            let (facts, path) = row.split_once('\t')?;
            let [mode, _, blob] = facts.split(' ').collect::<Vec<_>>()[..] else { return None };
            Some((path.to_owned(), GitFile { mode: mode.into(), blob: blob.into() }))
        };
        Ok(listing.split('\0').filter_map(entry).collect())
    }

    /// Like [`Self::committed`], for the index. It leaves out what is unmerged.
    pub fn staged(&self, paths: &[&str]) -> Result<GitFiles> {
        let listing = self.run(&[&["ls-files", "--stage", "-z", "--"], few(paths)].concat())?;
        let entry = |row: &str| {
            let (facts, path) = row.split_once('\t')?;
            let [mode, blob, "0"] = facts.split(' ').collect::<Vec<_>>()[..] else { return None };
            Some((path.to_owned(), GitFile { mode: mode.into(), blob: blob.into() }))
        };
        Ok(listing.split('\0').filter_map(entry).collect())
    }

    /// The paths whose conflict has not been marked as resolved.
    pub fn unmerged(&self) -> Result<BTreeSet<String>> {
        let listing = self.run(&["ls-files", "--unmerged", "-z"])?;
        Ok(listing.split('\0').filter_map(|row| Some(row.split_once('\t')?.1.to_owned())).collect())
    }

    /// The paths that differ between two commits.
    pub fn paths_changed(&self, from: Option<&str>, to: &str) -> Result<Vec<String>> {
        let Some(from) = from else { return Ok(self.committed(Some(to), &[])?.into_keys().collect()) };
        let listing = self.run(&["diff-tree", "-r", "-z", "--name-only", "--no-renames", from, to, "--"])?;
        Ok(listing.split_terminator('\0').map(str::to_owned).collect())
    }

    /// The tracked files that hold `text`: on disk, in the index or in the last commit.
    pub fn tracked_holding(&self, text: &str) -> Result<BTreeSet<String>> {
        let head = self.head();
        let prefix = head.as_ref().map(|head| format!("{head}:")).unwrap_or_default();
        let mut paths = BTreeSet::new();
        for place in ["--no-cached", "--cached"].into_iter().chain(head.as_deref()) {
            let args = ["grep", "--no-color", "--no-recurse-submodules", "-lzF", "-e", text, place, "--"];
            let listing = match self.command(&args).output() {
                Ok(none) if none.status.code() == Some(1) => continue,
                output => checked(output)?,
            };
            let names = listing.split_terminator('\0');
            paths.extend(names.map(|name| name.strip_prefix(&prefix).unwrap_or(name).to_owned()));
        }
        Ok(paths)
    }

    /// The bytes that a checkout of `version` at `path` would have, after the path's filters.
    pub fn checked_out(&self, path: &str, version: &GitFile) -> Result<Vec<u8>> {
        self.as_checked_out(path, &version.blob)
    }

    /// Stores what `git add` would, if the file at `path` held `bytes`. Gives the blob's id.
    pub fn store_blob(&self, path: &str, bytes: &[u8]) -> Result<String> {
        let mut store = self.command(&["hash-object", "-w", "--stdin", &format!("--path={path}")]);
        checked(exec::feed(&mut store, bytes))
    }

    /// The name of the filter that `.gitattributes` puts on a path.
    pub fn filter_on(&self, path: &str) -> Option<String> {
        let answer = self.run(&["check-attr", "-z", "filter", "--", path]).ok()?;
        let value = answer.split('\0').nth(2)?;
        (!["unspecified", "unset", "set"].contains(&value)).then(|| value.to_owned())
    }

    /// Changes entries of the user's index. No file is touched.
    pub fn stage(&self, edits: &IndexEdits) -> Result<()> {
        let paths: Vec<&str> = edits.keys().map(String::as_str).collect();
        let skipped = self.skipped_files(few(&paths))?;
        self.edit_index(self.command(&[]), edits)?;
        // A new entry loses the mark that a sparse checkout put on the old one.
        let replaced = skipped.iter().filter(|path| edits.get(*path).is_some_and(Option::is_some));
        let skipped: String = replaced.map(|path| format!("{path}\0")).collect();
        if !skipped.is_empty() {
            let mut mark = self.command(&["update-index", "--skip-worktree", "-z", "--stdin"]);
            checked(exec::feed(&mut mark, skipped.as_bytes()))?;
        }
        // Until this, git's plumbing takes the files for modified. Its exit code is about other files.
        let _ = self.run(&["update-index", "-q", "--unmerged", "--refresh"]);
        Ok(())
    }

    /// `git` is a command with no arguments yet, which may be aimed at another index.
    pub(super) fn edit_index(&self, mut git: Command, edits: &IndexEdits) -> Result<()> {
        let mut rows = String::new();
        if edits.values().any(Option::is_none) {
            // A removal must name an id of this repository's length. Any will do.
            let any_id = self.run(&["hash-object", "--stdin"])?;
            let removed = edits.iter().filter(|(_, version)| version.is_none());
            rows.extend(removed.map(|(path, _)| format!("0 {any_id}\t{path}\0")));
        }
        for (path, version) in edits {
            rows.extend(version.as_ref().map(|GitFile { mode, blob }| format!("{mode} {blob}\t{path}\0")));
        }
        checked(exec::feed(git.args(["update-index", "-z", "--index-info"]), rows.as_bytes())).map(drop)
    }
}

fn few<'a>(paths: &'a [&'a str]) -> &'a [&'a str] {
    if paths.len() > BULK { &[] } else { paths }
}
