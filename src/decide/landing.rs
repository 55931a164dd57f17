//! Asks git what became of a plan's commit, and brings the user's index into line with it.

use std::collections::BTreeSet;

use super::plan::{Commit, Plan};
use crate::error::Result;
use crate::git::{Git, IndexEdits, LoggedCommit};

/// What is known of the `git commit` that a plan leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    Succeeded,
    /// git can fail after making the commit, and the commit is what counts.
    Failed,
    /// Another process made it, and the user may have done anything since.
    Interrupted,
}

pub struct Landing<'a> {
    pub git: &'a Git,
    pub plan: &'a Plan,
    pub commit: &'a Commit,
    pub attempt: Attempt,
}

impl Landing<'_> {
    /// The plan's commit, on whichever branch it was made.
    pub fn find(&self) -> Result<Option<LoggedCommit>> {
        let Some(witness) = self.plan.witness() else { return Ok(None) };
        let subject = self.commit.subject_line();
        let has_succeeded = self.attempt == Attempt::Succeeded;
        // A receipt's name is unique. Any other file may have been changed by another commit too.
        let is_ours = |found: &LoggedCommit, place: &str| {
            let is_next = found.first_parent == self.commit.base;
            !self.plan.receipts.is_empty()
                || (is_next && found.message.contains(subject))
                || (has_succeeded && place == "HEAD")
        };
        for place in ["HEAD", "--branches"].into_iter().chain(has_succeeded.then_some("--reflog")) {
            let changing = self.git.commits_changing(witness, &[place], self.commit.base.as_deref())?;
            if let Some(found) = changing.into_iter().find(|found| is_ours(found, place)) {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// The first sealed file or receipt that a checkout of `commit` would not give as it was sealed.
    pub fn first_altered(&self, commit: &str) -> Result<Option<String>> {
        let versions = self.git.committed(Some(commit), &self.plan.paths())?;
        let mut blobs = self.git.blobs()?;
        self.plan.first_altered(|path, is_as_sealed| {
            let Some(version) = versions.get(path) else { return Ok(false) };
            if blobs.read(&version.blob)?.is_some_and(|bytes| is_as_sealed(&bytes)) {
                return Ok(true);
            }
            Ok(self.git.checked_out(path, version).is_ok_and(|bytes| is_as_sealed(&bytes)))
        })
    }

    /// The branch that holds the commit. Where none does, one is made.
    pub fn branch_of(&self, commit: &str) -> Result<String> {
        let holders = self.git.branches_with(commit)?;
        let preferred = [self.git.branch(), self.commit.new_branch.clone(), self.commit.from_branch.clone()];
        let preferred = preferred.into_iter().flatten().find(|branch| holders.contains(branch));
        if let Some(branch) = preferred.or(holders.into_iter().next()) {
            return Ok(branch);
        }
        let branch = self.git.free_branch_name("gavel/decision");
        self.git.create_branch(&branch, commit).map(|()| branch)
    }

    /// Removes the branch that was started for the commit, if no commit was made on it.
    pub fn abandon_unused_branch(&self) -> Result<()> {
        let Commit { new_branch: Some(branch), from_branch, base, .. } = self.commit else { return Ok(()) };
        self.git.abandon_branch(branch, from_branch.as_deref(), base.as_deref())
    }

    /// git and its hooks worked on a copy of the index. This carries over what they did to it.
    pub fn update_index(&self, landed: Option<&str>) -> Result<()> {
        let Some(head) = self.git.head() else { return Ok(()) };
        let base = self.commit.base.as_deref();
        let mut paths = BTreeSet::new();
        if let Some(commit) = landed.filter(|commit| *commit == head || self.git.is_ancestor(commit, &head)) {
            paths.extend(self.git.paths_changed(base, commit)?);
            paths.extend(self.plan.paths().into_iter().map(str::to_owned));
        }
        let is_head_expected = Some(head.as_str()) == landed.or(base);
        if self.attempt != Attempt::Interrupted && !is_head_expected {
            paths.extend(self.left_at_base(&head)?);
        }
        if paths.is_empty() {
            return Ok(());
        }
        let mut committed =
            self.git.committed(Some(&head), &Vec::from_iter(paths.iter().map(String::as_str)))?;
        let mut edits = IndexEdits::new();
        for path in paths {
            let version = committed.remove(&path);
            edits.insert(path, version);
        }
        if landed == Some(head.as_str()) {
            edits.extend(self.commit.staged_afterwards.clone());
        }
        self.git.stage(&edits)
    }

    /// After a hook has moved HEAD elsewhere: the paths whose entries in the index did not follow.
    fn left_at_base(&self, head: &str) -> Result<Vec<String>> {
        let base = self.commit.base.as_deref();
        let mut changed = self.git.paths_changed(base, head)?;
        let staged = self.git.staged(&[])?;
        let old = self.git.committed(base, &[])?;
        changed.retain(|path| staged.get(path) == old.get(path));
        Ok(changed)
    }
}
