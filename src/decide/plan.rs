//! Everything that one publication will do. It is stored before the first file is touched, so that
//! any later process can finish it or undo it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::disk::UserFiles;
use crate::error::Result;
use crate::git::{IndexEdits, Unconcluded};
use crate::receipts::{Digest, Entry, ReceiptFile};
use crate::store::{Json, Store, rows};
use crate::workspace::Workspace;
use crate::{disk, text};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Plan {
    /// The record that it is about. Empty where it is about many.
    pub subject: String,
    pub files: Vec<FileChange>,
    /// The new receipts, each a path and its text. The first is the subject's.
    pub receipts: Vec<(String, String)>,
    /// The records whose status it changes.
    pub deciding: Vec<String>,
    pub commit: Option<Commit>,
    pub delivers: bool,
    /// The commit exists and is logged. Only git's index may be behind.
    pub has_landed: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Commit {
    pub message: String,
    /// The commit that it goes on top of.
    pub base: Option<String>,
    /// The branch that was checked out.
    pub from_branch: Option<String>,
    pub new_branch: Option<String>,
    /// What it holds in place of files that have other edits on disk, or that only move.
    #[serde(default, skip_serializing_if = "IndexEdits::is_empty")]
    pub entries: IndexEdits,
    /// What the user had staged in those files, with gavel's change in it.
    #[serde(default, skip_serializing_if = "IndexEdits::is_empty")]
    pub staged_afterwards: IndexEdits,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub concludes: Option<Unconcluded>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct FileChange {
    pub path: String,
    /// `None` where the file is only committed as it stands.
    pub edit: Option<Edit>,
    /// The seal that its text must still have in the commit.
    pub seal: Option<Digest>,
    /// The file or folder that takes this path. Such a change has no edit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moved_from: Option<String>,
    /// What is on disk here does not go into the commit.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_left_out: bool,
}

/// `None` on either side is no file.
#[derive(Debug, Serialize, Deserialize)]
pub struct Edit {
    pub before: Option<Bytes>,
    pub after: Option<Bytes>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bytes(#[serde(with = "hex")] pub Vec<u8>);

impl Bytes {
    pub fn of(content: &Option<Self>) -> Option<&[u8]> {
        content.as_ref().map(|bytes| bytes.0.as_slice())
    }
}

impl Commit {
    pub fn subject_line(&self) -> &str {
        self.message.trim().lines().next().unwrap_or_default().trim_end()
    }
}

impl Plan {
    /// The publications that were begun in this checkout and have not ended.
    pub fn unfinished(workspace: &Workspace, store: &Store) -> Result<Vec<(i64, Self)>> {
        let sql = "SELECT id, plan FROM publications WHERE root = ? ORDER BY id";
        let mut plans = rows(store, sql, [workspace.root.to_string_lossy()], |row| {
            Ok((row.get(0)?, row.get::<_, Json<Self>>(1)?.0))
        })?;
        plans.retain(|(_, plan)| plan.voucher(workspace).is_none_or(|voucher| voucher.exists()));
        Ok(plans)
    }

    /// Undoing a plan writes files. So one in a shared store counts only while this clone, to which
    /// colleagues cannot write, holds a file named after its contents.
    fn voucher(&self, workspace: &Workspace) -> Option<PathBuf> {
        let contents =
            || json!([self.subject, self.files, self.receipts, self.deciding, self.commit, self.delivers]);
        let name = || format!("plan-{}", hex::encode(Digest::of(contents().to_string()).bytes()));
        workspace.is_pointed().then(|| workspace.own_folder().join(name()))
    }

    pub fn vouch(&self, workspace: &Workspace) -> Result<()> {
        self.voucher(workspace).map_or(Ok(()), |voucher| disk::write(&voucher, b""))
    }

    pub fn disown(&self, workspace: &Workspace) -> Result<()> {
        self.voucher(workspace).map_or(Ok(()), |voucher| disk::remove_if_present(&voucher))
    }

    /// The paths that are committed as they are on disk.
    pub fn paths(&self) -> Vec<&str> {
        let files = self.files.iter().filter(|file| !file.is_left_out).map(|file| file.path.as_str());
        self.receipts.iter().map(|(path, _)| path.as_str()).chain(files).collect()
    }

    /// A path that the plan's commit changes, by which that commit is found.
    pub fn witness(&self) -> Option<&str> {
        let entry = self.commit.as_ref().and_then(|commit| commit.entries.keys().next());
        self.paths().first().copied().or(entry.map(String::as_str))
    }

    fn entries(&self) -> impl Iterator<Item = Entry> {
        let files =
            self.receipts.iter().filter_map(|(path, json)| ReceiptFile::parse(path, json.as_bytes()).ok());
        files.map(|file| Entry::from(&file))
    }

    /// The first sealed file or receipt for which `passes` is false. That is given the path, and the
    /// test for its bytes. A hook may lay out a receipt's JSON anew.
    pub fn first_altered(
        &self,
        mut passes: impl FnMut(&str, &dyn Fn(&[u8]) -> bool) -> Result<bool>,
    ) -> Result<Option<String>> {
        for file in &self.files {
            let Some(seal) = file.seal else { continue };
            let is_sealed = |bytes: &[u8]| {
                let is_detected = text::decode(bytes).is_ok_and(|text| Digest::of(text) == seal);
                is_detected
                    || self.entries().any(|entry| entry.seal == seal && entry.sealed_text(bytes).is_some())
            };
            if !passes(&file.path, &is_sealed)? {
                return Ok(Some(file.path.clone()));
            }
        }
        for (path, _) in &self.receipts {
            if !passes(path, &|bytes| ReceiptFile::parse(path, bytes).is_ok_and(|file| file.is_intact()))? {
                return Ok(Some(path.clone()));
            }
        }
        Ok(None)
    }
}

impl FileChange {
    /// A file that is committed as it stands.
    pub fn as_it_stands(path: &str) -> Self {
        Self { path: path.to_owned(), ..Self::default() }
    }

    /// `before` is `None` where there is no file yet.
    pub fn editing(path: &str, before: Option<Vec<u8>>, after: Vec<u8>) -> Self {
        let edit = Edit { before: before.map(Bytes), after: Some(Bytes(after)) };
        Self { edit: (edit.before != edit.after).then_some(edit), ..Self::as_it_stands(path) }
    }

    pub fn apply(&self, files: &UserFiles) -> Result<()> {
        match (&self.moved_from, &self.edit) {
            (Some(from), _) => files.rename(from, &self.path),
            (None, Some(edit)) => files.replace(&self.path, Bytes::of(&edit.before), Bytes::of(&edit.after)),
            (None, None) => Ok(()),
        }
    }

    pub fn is_applied(&self, files: &UserFiles) -> bool {
        match (&self.moved_from, &self.edit) {
            (Some(from), _) => files.exists(&self.path) && !files.exists(from),
            (None, Some(edit)) => {
                files.read(&self.path).is_ok_and(|now| now.as_deref() == Bytes::of(&edit.after))
            }
            (None, None) => true,
        }
    }
}
