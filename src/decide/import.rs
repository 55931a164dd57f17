//! Seals the records that were decided before gavel came, as the last commit has them.
//!
//! A record with edits shows as drifted afterwards, and one that is not committed stays unsealed.

use super::publication::{self, Opened, Publication};
use super::tracked;
use crate::adr::Document;
use crate::corpus::{Corpus, Record};
use crate::error::{Result, refuse};
use crate::git::{Blobs, Git, GitFile};
use crate::message::{Command, Message, msg};
use crate::receipts::{Digest, Event};
use crate::text;
use crate::workspace::Workspace;

#[derive(Default)]
pub struct Imported {
    pub count: usize,
    pub remarks: Vec<Message>,
}

pub fn import(workspace: &Workspace, publication: &mut Publication<'_>, corpus: &Corpus) -> Result<Imported> {
    let mut imported = Imported::default();
    let unsealed =
        corpus.records.iter().filter(|record| record.sealing.is_none() && record.problem.is_none());
    let mut seal = |opened: Opened<'_>| {
        imported.count += 1;
        publication.seal(&opened, opened.step(Event::Imported), |_| ())
    };
    let Some(git) = publication::committing(workspace) else {
        for record in unsealed.filter(|record| record.status.is_decided()) {
            seal(Opened::read(workspace, record)?)?;
        }
        return Ok(imported);
    };

    let folders = workspace.adr_dirs.iter().map(String::as_str);
    tracked::require_real_folders(workspace, folders.clone())?;
    let folders: Vec<&str> = folders.map(|folder| if folder.is_empty() { "." } else { folder }).collect();
    let committed = git.committed(git.head().as_deref(), &folders)?;
    let mut blobs = git.blobs()?;
    let mut uncommitted = Vec::new();
    for record in unsealed {
        let Some(version) = committed.get(&record.path) else {
            uncommitted.extend(record.status.is_decided().then_some(record.path.as_str()));
            continue;
        };
        let Some(bytes) = differing_bytes(git, &mut blobs, record, version)? else {
            if record.status.is_decided() {
                seal(Opened::read(workspace, record)?)?;
            }
            continue;
        };
        match as_committed(corpus, record, &bytes).filter(|old| old.status.is_decided()) {
            Some(old) => {
                seal(Opened::committed(&old, bytes)?)?;
                let errata = Command::errata(shell_words::quote(&record.path));
                imported.remarks.push(msg!(decide_import_edited, path = record.path, errata));
            }
            None => uncommitted.extend(record.status.is_decided().then_some(record.path.as_str())),
        }
    }

    let ignored = crate::git::ignored_among(&git.root, &uncommitted)?;
    uncommitted.retain(|path| !ignored.contains(path));
    // A folder is adopted once. Going on would leave every one of its records to be attested by hand.
    if imported.count == 0 && uncommitted.len() > 1 {
        refuse!(decide_import_nothing_committed);
    }
    imported.remarks.extend(ignored.into_iter().map(|path| msg!(decide_import_ignored, path)));
    imported.remarks.extend(uncommitted.into_iter().map(|path| {
        msg!(decide_import_uncommitted, path, attest = Command::attest(shell_words::quote(path)))
    }));
    Ok(imported)
}

/// The record's committed bytes, unless they hold the very text that its file does.
pub fn differing_bytes(
    git: &Git,
    blobs: &mut Blobs,
    record: &Record,
    version: &GitFile,
) -> Result<Option<Vec<u8>>> {
    let is_same = |bytes: &[u8]| text::decode(bytes).is_ok_and(|text| Digest::of(text) == record.digest);
    if !version.is_regular() || blobs.read(&version.blob)?.is_some_and(|bytes| is_same(&bytes)) {
        return Ok(None);
    }
    let bytes = git.checked_out(&record.path, version)?;
    Ok((!is_same(&bytes)).then_some(bytes))
}

fn as_committed(corpus: &Corpus, record: &Record, bytes: &[u8]) -> Option<Record> {
    let text = text::decode(bytes).ok()?;
    let mut old = record.clone();
    *old.facts = Document::of(&record.path, &text, &corpus.vocabulary).facts(&record.name()).ok()?;
    old.status = old.facts.status;
    old.digest = Digest::of(&text);
    Some(old)
}
