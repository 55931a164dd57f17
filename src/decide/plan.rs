//! Everything that one publication will do. It is stored before the first file is touched, so that
//! any later process can finish it or undo it.

use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::adr::{Document, Status};
use crate::corpus;
use crate::error::Result;
use crate::receipts::{Digest, ReceiptFile};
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
}

#[derive(Debug, Serialize, Deserialize)]
pub struct FileChange {
    pub path: String,
    /// `None` where the file is only committed as it stands.
    pub edit: Option<Edit>,
    /// The seal that its text must still have in the commit.
    pub seal: Option<Digest>,
}

/// `None` on either side is no file.
#[derive(Debug, Serialize, Deserialize)]
pub struct Edit {
    pub before: Option<Bytes>,
    pub after: Option<Bytes>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bytes(#[serde(with = "hex")] pub Vec<u8>);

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

    pub fn paths(&self) -> Vec<&str> {
        let files = self.files.iter().map(|file| file.path.as_str());
        files.chain(self.receipts.iter().map(|(path, _)| path.as_str())).collect()
    }

    /// The file whose presence in a commit shows that the commit is this plan's.
    pub fn witness(&self) -> Option<&str> {
        let receipt = self.receipts.first().map(|(path, _)| path.as_str());
        receipt.or(self.files.first().map(|file| file.path.as_str()))
    }

    /// Whether all that `read` finds is what was sealed. A hook may lay out a receipt's JSON anew.
    pub fn is_kept_by(&self, mut read: impl FnMut(&str) -> Result<Option<Vec<u8>>>) -> Result<bool> {
        for (file, seal) in self.files.iter().filter_map(|file| Some((file, file.seal?))) {
            if read(&file.path)?.and_then(|bytes| text::decode(&bytes).ok()).map(Digest::of) != Some(seal) {
                return Ok(false);
            }
        }
        for (path, _) in &self.receipts {
            if !read(path)?
                .is_some_and(|bytes| ReceiptFile::parse(path, &bytes).is_ok_and(|file| file.is_intact()))
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl FileChange {
    pub fn apply(&self, workspace: &Workspace) -> Result<()> {
        let Some(edit) = &self.edit else { return Ok(()) };
        if self.on_disk(workspace)? != edit.before {
            crate::error::refuse!("{} changed at this very moment.", self.path; "Read it, and try again.");
        }
        self.put(workspace, edit.after.as_ref())
    }

    pub fn is_applied(&self, workspace: &Workspace) -> bool {
        self.edit.as_ref().is_none_or(|edit| self.on_disk(workspace).is_ok_and(|now| now == edit.after))
    }

    /// Puts the file back. Gives the diff of what someone else had changed in it, if that had to go.
    pub fn undo(&self, workspace: &Workspace, is_decided_here: bool) -> Result<Option<String>> {
        let Some(Edit { before, after }) = &self.edit else { return Ok(None) };
        let now = self.on_disk(workspace)?;
        if now == *before {
            return Ok(None);
        }
        let decoded = |bytes: &Option<Bytes>| bytes.as_ref().and_then(|bytes| text::decode(&bytes.0).ok());
        let (Some(old), Some(ours), Some(theirs), Some(Bytes(bytes)), true) =
            (decoded(before), decoded(after), decoded(&now), &now, now != *after)
        else {
            return self.put(workspace, before.as_ref()).map(|()| None);
        };
        let vocabulary = corpus::vocabulary(workspace, &workspace.project)?;
        let (old, changed) = (Document::parse(&old, &vocabulary), Document::parse(&theirs, &vocabulary));
        if old.status().is_decided() || !is_decided_here {
            return self.put(workspace, before.as_ref()).map(|()| Some(text::diff::unified(&ours, &theirs)));
        }
        // A formatter or a person changed a draft. Their work stays, and only the status goes back.
        if changed.status() != old.status() {
            let status = if old.status() == Status::Draft { Status::Draft } else { Status::Proposed };
            let reopened = changed.with_status(status, None, old.status_style().as_ref());
            self.put(workspace, Some(&Bytes(text::rewrite(bytes, &reopened)?)))?;
        }
        Ok(None)
    }

    fn on_disk(&self, workspace: &Workspace) -> Result<Option<Bytes>> {
        Ok(disk::read_if_present(&disk::inside(&workspace.root, &self.path)?)?.map(Bytes))
    }

    fn put(&self, workspace: &Workspace, content: Option<&Bytes>) -> Result<()> {
        let path = disk::inside(&workspace.root, &self.path)?;
        match content {
            Some(Bytes(bytes)) => disk::write(&path, bytes),
            None => disk::remove_if_present(&path).map(|()| remove_empty_folders(workspace, &path)),
        }
    }
}

pub fn remove_empty_folders(workspace: &Workspace, file: &std::path::Path) {
    let mut above = file
        .ancestors()
        .skip(1)
        .take_while(|folder| *folder != workspace.root && !workspace.launch.folder.starts_with(folder));
    let _ = above.try_for_each(fs::remove_dir);
}
