//! A sealed record's text: as it was sealed, and how the file has drifted from it.

use rusqlite::OptionalExtension;
use serde_json::json;

use crate::corpus::{Corpus, Record};
use crate::error::{Error, Result, refuse};
use crate::message::{Command, Message, msg};
use crate::receipts::{Digest, Entry, ReceiptFile};
use crate::text::diff;
use crate::workspace::Workspace;

/// The text that the newest receipt sealed. For an unsealed record, the file's.
pub fn text(workspace: &Workspace, record: &Record) -> Result<String> {
    match &record.sealing {
        Some(sealing) if sealing.head.seal != record.digest => {
            let bytes = recall(workspace, &sealing.head)?;
            sealing.head.sealed_text(&bytes).map_or_else(|| crate::text::decode(&bytes), Ok)
        }
        _ => record.text(workspace),
    }
}

pub(super) fn is_sealed_by(entry: &Entry, bytes: &[u8]) -> bool {
    entry.sealed_text(bytes).is_some()
}

/// Looks in git's history, which has the very bytes, and then in the store. The seal proves either.
pub(super) fn recall(workspace: &Workspace, entry: &Entry) -> Result<Vec<u8>> {
    let is_sealed = |bytes: &Vec<u8>| is_sealed_by(entry, bytes);
    if entry.is_open {
        let kept = ReceiptFile::read(&workspace.root, &entry.file)?.receipt.text.map(String::into_bytes);
        if let Some(bytes) = kept.filter(|bytes| Digest::of(bytes) == entry.seal) {
            return Ok(bytes);
        }
    }
    if let Some(git) = &workspace.git {
        let mut blobs = git.blobs()?;
        if let Some(bytes) = blobs.read(&format!("HEAD:{}", entry.path))?.filter(is_sealed) {
            return Ok(bytes);
        }
        // The commit that added the receipt comes first, since a merge can hide it from the record's own log.
        let with_receipt = git
            .revisions(&entry.file)?
            .into_iter()
            .map(|revision| format!("{}:{}", revision.commit, entry.path));
        let of_record = git
            .revisions(&entry.path)?
            .into_iter()
            .map(|revision| format!("{}:{}", revision.commit, revision.path));
        for name in with_receipt.chain(of_record) {
            if let Some(bytes) = blobs.read(&name)?.filter(is_sealed) {
                return Ok(bytes);
            }
        }
        // The receipt may come from a branch that is being merged, and a filter may stand in between.
        let everywhere = ["--all", "MERGE_HEAD", "CHERRY_PICK_HEAD"];
        for commit in git.commits_changing(&entry.file, &everywhere, None)? {
            let version = git.committed(Some(&commit.id), &[&entry.path])?.remove(&entry.path);
            let bytes = version.and_then(|version| git.checked_out(&entry.path, &version).ok());
            if let Some(bytes) = bytes.filter(is_sealed) {
                return Ok(bytes);
            }
        }
    }
    let sql = "SELECT text FROM sealed_texts WHERE seal = ?";
    let stored = workspace
        .store_to_read()?
        .query_row(sql, [entry.seal.to_string()], |row| row.get::<_, String>(0))
        .optional()?;
    match stored.map(String::into_bytes).filter(is_sealed) {
        Some(bytes) => Ok(bytes),
        None => {
            refuse!(decide_sealed_text_missing, path = entry.path)
        }
    }
}

/// The diff from the sealed text to the file.
pub fn drift(workspace: &Workspace, record: &Record) -> Result<String> {
    Ok(diff::unified(&text(workspace, record)?, &record.text(workspace)?))
}

/// Logs each drift once. Reading creates nothing, so without a store there is no log.
pub fn note_drift<'a>(
    workspace: &Workspace,
    drifted: impl IntoIterator<Item = (&'a str, Digest)>,
) -> Result<()> {
    let drifted: Vec<_> = drifted.into_iter().collect();
    if drifted.is_empty() || !workspace.has_store() {
        return Ok(());
    }
    let store = workspace.store()?;
    if !store.is_writable() {
        return Ok(());
    }
    for (path, found) in drifted {
        let data = json!({ "found": found });
        let is_new = store.events(Some(path))?.last().is_none_or(|last| last.data != data);
        // The file may have been restored since the caller read it.
        if is_new && !has_changed_since(workspace, path, found) {
            store.write(|tx| tx.log("record.drifted", path, tx.latest_event(path)?, &data))?;
        }
    }
    Ok(())
}

/// Whether a file's text is surely no longer the one with the digest `seen`. In a legacy encoding that is unknown.
fn has_changed_since(workspace: &Workspace, path: &str, seen: Digest) -> bool {
    crate::corpus::read(workspace, path).is_ok_and(|(bytes, now)| {
        crate::text::legacy_encoding(None, &bytes).is_none() && Digest::of(now) != seen
    })
}

pub fn refuse_if_sealed(corpus: &Corpus, record: &Record) -> Result<()> {
    if record.is_sealed() {
        return Err(Error::new(msg!(decide_is_sealed, label = record.label()))
            .with_remedy(ways_to_change(corpus, record)));
    }
    Ok(())
}

/// With two rival chains, only a person can say which text is the sealed one.
pub fn refuse_if_in_conflict(corpus: &Corpus, record: &Record) -> Result<()> {
    if record.sealing.as_ref().is_some_and(|sealing| sealing.conflict().is_some()) {
        refuse!(decide_conflict, label = record.label(), errata = Command::errata(corpus.reference(record)));
    }
    Ok(())
}

/// A new receipt must not bless a change or a conflict that nobody has owned up to.
pub fn refuse_if_unsound(corpus: &Corpus, record: &Record) -> Result<()> {
    refuse_if_in_conflict(corpus, record)?;
    if record.has_drifted() {
        let revert = Command::Revert.with(corpus.reference(record));
        refuse!(decide_drifted, label = record.label(), ways = ways_to_change(corpus, record), revert);
    }
    Ok(())
}

fn ways_to_change(corpus: &Corpus, record: &Record) -> Message {
    let reference = corpus.reference(record);
    msg!(
        decide_ways_to_change,
        errata = Command::errata(&reference),
        supersede = Command::NewSupersedes.with(format!("{reference} TITLE"))
    )
}
