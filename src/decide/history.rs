//! The receipts that a commit and its ancestors held.
//!
//! They are cached with the commit that they were read up to. A commit's past never changes, so the cache
//! cannot be stale, and one that is missing or damaged is read anew from git.

use serde::{Deserialize, Serialize};

use crate::corpus::Cache;
use crate::error::{Context, Result, refuse};
use crate::git::{Blobs, Git, Version};
use crate::message::msg;
use crate::receipts::{self, Digest, ReceiptFile};
use crate::workspace::Workspace;

/// A receipt that was intact in some commit.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PastReceipt {
    /// The commit that brought it in.
    pub commit: String,
    pub file: String,
    pub hash: Digest,
    /// The digest of its signature.
    pub signature: Option<Digest>,
    pub matches_its_name: bool,
    /// The path of its record.
    pub record_path: String,
}

#[derive(Serialize, Deserialize)]
struct Cached {
    tip: String,
    receipts: Vec<PastReceipt>,
}

impl PastReceipt {
    pub fn of(commit: String, file: &ReceiptFile) -> Self {
        Self {
            commit,
            file: file.path.clone(),
            hash: file.hash,
            signature: file.signature.as_ref().map(Digest::of),
            matches_its_name: file.matches_its_name(),
            record_path: file.receipt.path.clone(),
        }
    }

    /// The whole receipt, as its commit has it.
    pub fn read(&self, git: &Git, blobs: &mut Blobs) -> Result<ReceiptFile> {
        match read_receipt(git, blobs, &self.file, &format!("{}:{}", self.commit, self.file))? {
            Some(file) => Ok(file),
            None => refuse!(verify_commit_lacks, commit = self.commit, file = self.file),
        }
    }
}

/// Those of HEAD and its ancestors, oldest first.
pub fn up_to_head(workspace: &Workspace) -> Result<Vec<PastReceipt>> {
    let Some(git) = &workspace.git else { return Ok(Vec::new()) };
    git.head_id().map_or(Ok(Vec::new()), |head| up_to(workspace, git, &head))
}

/// Those of the commit `tip` and its ancestors, oldest first.
pub fn up_to(workspace: &Workspace, git: &Git, tip: &str) -> Result<Vec<PastReceipt>> {
    // Deepening a shallow clone gives old commits a longer past.
    let cache = Cache::new(workspace.cache_file("past-receipts"), &git.shallow_ends()?);
    let receipts = match cache.load::<Cached>() {
        Some(cached) if cached.tip == tip => return Ok(cached.receipts),
        // The cached commit may have been pruned since.
        Some(cached) => read_since(git, tip, cached).or_else(|_| read(git, tip, None)),
        None => read(git, tip, None),
    };
    let receipts = receipts.context(|| msg!(verify_history_unreadable))?;
    let cached = Cached { tip: tip.to_owned(), receipts };
    cache.save(&cached);
    Ok(cached.receipts)
}

fn read_since(git: &Git, tip: &str, cached: Cached) -> Result<Vec<PastReceipt>> {
    let mut receipts = cached.receipts;
    if !git.descends_from(tip, &cached.tip) {
        let ancestry = git.ancestry(tip)?;
        receipts.retain(|receipt| ancestry.contains(&receipt.commit));
    }
    receipts.extend(read(git, tip, Some(&cached.tip))?);
    Ok(receipts)
}

fn read(git: &Git, tip: &str, known: Option<&str>) -> Result<Vec<PastReceipt>> {
    let mut blobs = git.blobs()?;
    let mut past = Vec::new();
    for Version { commit, path, blob } in git.versions(tip, known, receipts::FOLDER)? {
        if !receipts::is_receipt(&path) {
            continue;
        }
        // One that was broken may be mended or removed.
        if let Some(file) = read_receipt(git, &mut blobs, &path, &blob)?.filter(ReceiptFile::is_intact) {
            past.push(PastReceipt::of(commit, &file));
        }
    }
    Ok(past)
}

/// The receipt at `path` that git has under `name`, unless it is malformed.
fn read_receipt(git: &Git, blobs: &mut Blobs, path: &str, name: &str) -> Result<Option<ReceiptFile>> {
    let Some(stored) = blobs.read(name)? else { refuse!(verify_version_missing, path) };
    if let Ok(file) = ReceiptFile::parse(path, &stored) {
        return Ok(Some(file));
    }
    Ok(ReceiptFile::parse(path, &git.as_checked_out(path, name)?).ok())
}
