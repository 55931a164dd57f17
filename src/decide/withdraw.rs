//! Takes back this person's approvals of a change that is not made yet.

use super::naming;
use super::publication::{Opened, Publication, Published};
use crate::corpus::{Corpus, Record};
use crate::error::{Result, refuse};
use crate::message::{Message, msg};
use crate::receipts::{Event, Receipt, ReceiptFile};
use crate::text;
use crate::workspace::Workspace;

/// The record's number and title, if this person has an approval of it to withdraw.
pub fn withdrawable(workspace: &Workspace, path: &str) -> Result<Option<String>> {
    let corpus = Corpus::load(workspace)?;
    let record = corpus.at(path)?;
    let has_approved = !corpus.my_approvals(record).is_empty();
    Ok(has_approved.then(|| format!("{} {}", record.label(), record.facts.title)))
}

/// Tells of each approval that was withdrawn in one clone, while another used it for a change that still stands.
pub fn overtaken_withdrawals(workspace: &Workspace, record: &Record) -> Vec<Message> {
    if !record.approvals.iter().any(|approval| approval.is_withdrawn) {
        return Vec::new();
    }
    let chain = record.sealing.iter().flat_map(|sealing| sealing.chain().rev());
    let standing = chain.take_while(|entry| !entry.is_open);
    let files = standing.filter_map(|entry| ReceiptFile::read(&workspace.root, &entry.file).ok());
    files.flat_map(|file| overtaken_by(record, &file.receipt)).collect()
}

/// The same for the approvals that one receipt names.
pub(super) fn overtaken_by(record: &Record, receipt: &Receipt) -> Vec<Message> {
    let withdrawn = record.approvals.iter().filter(|approval| approval.is_withdrawn);
    let counted = withdrawn.filter(|approval| receipt.approvals.contains(&approval.hash));
    counted.map(|approval| msg!(approval_overtaken, who = approval.approver.name())).collect()
}

pub fn withdraw(workspace: &Workspace, path: &str, reason: &str) -> Result<Published> {
    let (publication, corpus) = Publication::begin(workspace)?;
    publication.require_authority()?;
    withdraw_in(workspace, publication, &corpus, corpus.at(path)?, reason)
}

/// Like an approval, the receipt stands outside the chain and changes no file, so it merges.
pub(super) fn withdraw_in(
    workspace: &Workspace,
    mut publication: Publication<'_>,
    corpus: &Corpus,
    record: &Record,
    reason: &str,
) -> Result<Published> {
    if text::perceived_length(reason) == 0 {
        refuse!(reopen_needs_reason);
    }
    let approvals = corpus.my_approvals(record);
    let Some(newest) = approvals.last() else { refuse!(approval_none_to_withdraw, label = record.label()) };
    let receipt = Receipt {
        basis: Some(reason.trim().to_owned()),
        approves: Some(newest.approves.clone()),
        approvals: approvals.iter().map(|approval| approval.hash).collect(),
        text: Some(Opened::read(workspace, record)?.text),
        ..publication.first_receipt(record, Event::Withdrawn, record.facts.status, record.digest)
    };
    publication.add_receipt(receipt)?;
    let done = msg!(approval_withdrawn, record = naming::record(record));
    publication.publish("Withdraw the approval of", done, Some(record), Some(reason))
}
