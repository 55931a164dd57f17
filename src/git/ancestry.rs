//! What a commit's ancestors held. Replacement objects and grafts are ignored, since they can hide any of it.

use std::collections::HashSet;
use std::process::Command;

use super::{Git, run};
use crate::disk;
use crate::error::Result;

/// A file's content, and a commit that brought it in.
pub struct Version {
    pub commit: String,
    pub path: String,
    pub blob: String,
}

impl Git {
    pub(super) fn unaltered(&self, args: &[&str]) -> Command {
        let mut command = self.command(args);
        command.env("GIT_NO_REPLACE_OBJECTS", "1").env("GIT_GRAFT_FILE", "");
        command
    }

    /// The id in HEAD. Unlike [`Self::head`], it does not take a damaged commit for an empty history.
    pub fn head_id(&self) -> Option<String> {
        self.run(&["rev-parse", "--verify", "--quiet", "HEAD"]).ok()
    }

    /// The commits that the merge in progress brings in.
    pub fn merge_heads(&self) -> Result<Vec<String>> {
        let listed = disk::read_text_if_present(&self.git_dir.join("MERGE_HEAD"))?.unwrap_or_default();
        Ok(listed.lines().filter_map(|line| self.resolve(line)).collect())
    }

    /// The commits at which a shallow clone ends, one a line. Empty for a whole clone.
    pub fn shallow_ends(&self) -> Result<String> {
        Ok(disk::read_text_if_present(&self.common_dir.join("shallow"))?.unwrap_or_default())
    }

    pub fn descends_from(&self, commit: &str, ancestor: &str) -> bool {
        run(&mut self.unaltered(&["merge-base", "--is-ancestor", ancestor, commit])).is_ok()
    }

    /// The commit and all its ancestors.
    pub fn ancestry(&self, commit: &str) -> Result<HashSet<String>> {
        Ok(run(&mut self.unaltered(&["rev-list", commit, "--"]))?.lines().map(str::to_owned).collect())
    }

    /// Each version of a file under `folder` that `commit` or an ancestor brought in, oldest first, on every
    /// side of every merge. The commit `known` and its ancestors are left out.
    pub fn versions(&self, commit: &str, known: Option<&str>, folder: &str) -> Result<Vec<Version>> {
        let mut log = self.unaltered(&["-c", "log.follow=false", "log", "--full-history", "--root", "-c"]);
        log.args(["--topo-order", "--reverse", "--raw", "-z", "--no-renames", "--no-abbrev", "--no-color"]);
        log.args(["--no-show-signature", "--format=@%H", commit]);
        log.args(known.map(|known| format!("^{known}"))).args(["--", folder]);
        let log = run(&mut log)?;

        let mut versions = Vec::new();
        let mut commit = "";
        let mut fields = log.split('\0');
        while let Some(field) = fields.next().map(str::trim) {
            if let Some(id) = field.strip_prefix('@') {
                commit = id;
            } else if field.starts_with(':') {
                let path = fields.next().unwrap_or_default();
                if let Some(blob) = new_file(field) {
                    versions.push(Version { commit: commit.into(), path: path.into(), blob: blob.into() });
                }
            }
        }
        Ok(versions)
    }
}

/// The blob that `:MODE MODE OLD NEW KIND` ends with, if it is a regular file. A merge has one more colon,
/// mode and blob for each further parent.
fn new_file(facts: &str) -> Option<&str> {
    let parent_count = facts.bytes().take_while(|byte| *byte == b':').count();
    let mode = facts.split(' ').nth(parent_count)?;
    if mode.starts_with("100") { facts.rsplit(' ').nth(1) } else { None }
}
