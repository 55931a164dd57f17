//! Puts on record that receipts were removed or rewritten, which settles those findings of `verify`.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::history::{self, PastReceipt};
use super::losses::{self, Loss};
use super::publication::{Publication, Published, counted};
use super::sparse;
use crate::adr::Name;
use crate::corpus::scan;
use crate::error::{Result, refuse};
use crate::git::Git;
use crate::message::{Command, Message, msg};
use crate::receipts::{Digest, Event, Lost, Receipt, ReceiptFile};
use crate::text;
use crate::workspace::Workspace;

/// The losses that nobody has written off: those of the records that `references` name, or else all.
pub fn open_losses(workspace: &Workspace, references: &[String]) -> Result<Vec<Loss>> {
    sparse::require_receipts_checked_out(workspace)?;
    let read = |file: scan::File| ReceiptFile::read(&workspace.root, &file.path).ok();
    let present: Vec<ReceiptFile> = scan::receipts(workspace)?.into_par_iter().filter_map(read).collect();
    let written_off = losses::written_off(&present, workspace.project.decide.allowed_signers.is_some());
    let mut losses = losses::find(&history::up_to_head(workspace)?, &present, &written_off);
    if references.is_empty() {
        return Ok(losses);
    }
    for reference in references {
        if !losses.iter().any(|loss| names(workspace, reference, &loss.receipt)) {
            refuse!(decide_lost_no_match, reference, verify = Command::Verify);
        }
    }
    losses.retain(|loss| references.iter().any(|reference| names(workspace, reference, &loss.receipt)));
    Ok(losses)
}

/// The record may be gone, so a reference is matched against the receipt.
fn names(workspace: &Workspace, reference: &str, receipt: &PastReceipt) -> bool {
    let number = text::fold(reference).trim_start_matches(['a', 'd', 'r', '-']).parse::<u32>().ok();
    if number.is_some() {
        return Name::of(&receipt.record_path).number == number;
    }
    let from_here = workspace.path_of(reference.as_ref()).unwrap_or_default();
    [reference, &from_here].iter().any(|path| *path == receipt.record_path || *path == receipt.file)
}

/// Writes off the losses that the person chose, with one receipt for each record.
pub fn write_off(workspace: &Workspace, chosen: &[Loss], reason: &str) -> Result<Published> {
    if text::perceived_length(reason) == 0 {
        refuse!(decide_lost_needs_reason);
    }
    let (mut publication, _) = Publication::begin(workspace)?;
    publication.require_authority()?;
    let chosen: Vec<Digest> = chosen.iter().map(|loss| loss.receipt.hash).collect();
    let mut losses = open_losses(workspace, &[])?;
    losses.retain(|loss| chosen.contains(&loss.receipt.hash));
    let Some(git) = &workspace.git else { refuse!(decide_lost_none) };
    if losses.is_empty() {
        refuse!(decide_lost_none);
    }
    require_committed(git, &losses)?;

    let mut blobs = git.blobs()?;
    let mut by_record: BTreeMap<String, Vec<ReceiptFile>> = BTreeMap::new();
    for loss in &losses {
        let file = loss.receipt.read(git, &mut blobs)?;
        by_record.entry(file.receipt.record.clone()).or_default().push(file);
    }
    let mut names = Vec::new();
    for files in by_record.values_mut() {
        files.sort_by_key(|file| file.receipt.sequence);
        let Some(last) = files.last() else { continue };
        names.push(Name::of(&last.receipt.path).citation());
        publication.add_receipt(receipt_for(files, &last.receipt, reason))?;
    }
    names.sort();
    names.dedup();
    let action = format!("Write off {} of {}", counted(losses.len(), "lost receipt"), names.join(", "));
    let done = msg!(decide_done_written_off, count = losses.len(), names = Message::list(&names));
    publication.publish(&action, done, None, Some(reason))
}

/// It describes the record as the `last` of the lost receipts did.
fn receipt_for(lost: &[ReceiptFile], last: &Receipt, reason: &str) -> Receipt {
    Receipt {
        lost: lost.iter().map(Lost::from).collect(),
        basis: Some(reason.trim().to_owned()),
        encoding: last.encoding.clone(),
        ..Receipt::first(Event::WrittenOff, &last.path, &last.title, &last.status, last.seal)
    }
}

/// A receipt that is missing only from the working tree is not lost yet.
fn require_committed(git: &Git, losses: &[Loss]) -> Result<()> {
    let paths: Vec<&str> = losses.iter().map(|loss| loss.receipt.file.as_str()).collect();
    let committed = git.committed(Some("HEAD"), &paths)?;
    let mut blobs = git.blobs()?;
    for Loss { receipt, .. } in losses {
        let Some(version) = committed.get(&receipt.file) else { continue };
        let bytes = blobs.read(&version.blob)?.unwrap_or_default();
        let Ok(file) = ReceiptFile::parse(&receipt.file, &bytes) else { continue };
        if file.hash == receipt.hash && losses::keeps_signature(receipt, &file) {
            refuse!(
                decide_lost_still_committed,
                file = receipt.file,
                quoted = shell_words::quote(&receipt.file)
            );
        }
    }
    Ok(())
}
