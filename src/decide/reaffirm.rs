//! Records that an accepted decision still holds, and when to look at it again.
//!
//! A record with no receipt is first sealed as it stands. Where the project requires receipts, it must be
//! attested instead.

use jiff::civil::Date;

use super::publication::{self, Opened, Publication, Published, Step};
use super::{authority, naming, sealed};
use crate::adr::Status;
use crate::corpus::{Corpus, Record};
use crate::error::{Result, refuse};
use crate::message::{Command, msg};
use crate::receipts::{Digest, Event, SeenReason};
use crate::text;
use crate::workspace::Workspace;

pub struct Reaffirmation {
    /// The next review.
    pub review_by: Date,
    pub basis: String,
    /// The reasons for another look that the person knew of.
    pub reasons: Vec<SeenReason>,
    /// The text that they were about.
    pub seen: Digest,
}

/// Refuses what [`reaffirm`] would, before the person has typed anything.
pub fn require_reaffirmable(workspace: &Workspace, corpus: &Corpus, record: &Record) -> Result<()> {
    authority::require(workspace, &authority::person(workspace))?;
    let label = record.label();
    if record.status != Status::Accepted {
        refuse!(health_not_accepted, label, status = naming::status(record.status));
    }
    sealed::refuse_if_unsound(corpus, record)?;
    if record.is_sealed() {
        return Ok(());
    }
    if corpus.lacks_receipt(record) || record.sealing.is_some() {
        refuse!(health_no_receipt, label, attest = Command::attest(corpus.reference(record)));
    }
    if let Some(git) = publication::committing(workspace)
        && git.is_uncommitted(&record.path)?
    {
        refuse!(health_uncommitted, path = record.path);
    }
    Ok(())
}

pub fn reaffirm(workspace: &Workspace, path: &str, reaffirmation: &Reaffirmation) -> Result<Published> {
    let Reaffirmation { review_by, basis, reasons, seen } = reaffirmation;
    if *review_by <= text::today() {
        refuse!(health_date_not_ahead, date = review_by.to_string());
    }
    let is_newly_sealed = seal_as_found(workspace, path, *seen)?;
    let (mut publication, corpus) = Publication::begin(workspace)?;
    let opened = open(workspace, &corpus, path, *seen)?;
    let basis = Some(basis.trim()).filter(|basis| !basis.is_empty());
    publication.seal(&opened, Step { basis, ..opened.step(Event::Reaffirmed) }, |receipt| {
        receipt.review_by = Some(*review_by);
        receipt.reasons.clone_from(reasons);
    })?;
    let done = msg!(health_reaffirmed, record = naming::record(opened.record), date = review_by.to_string());
    let mut published = publication.publish("Reaffirm", done, Some(opened.record), basis)?;
    if is_newly_sealed {
        published.add_to_summary(msg!(health_sealed_first));
    }
    Ok(published)
}

/// Starts the chain of a record that was accepted before gavel came. Gives whether it had to.
fn seal_as_found(workspace: &Workspace, path: &str, seen: Digest) -> Result<bool> {
    let (mut publication, corpus) = Publication::begin(workspace)?;
    let opened = open(workspace, &corpus, path, seen)?;
    if opened.record.is_sealed() {
        return Ok(false);
    }
    publication.seal(&opened, opened.step(Event::Imported), |_| ())?;
    publication.publish("Seal", msg!(health_sealed_first), Some(opened.record), None).map(|_| true)
}

fn open<'a>(workspace: &Workspace, corpus: &'a Corpus, path: &str, seen: Digest) -> Result<Opened<'a>> {
    let record = corpus.at(path)?;
    require_reaffirmable(workspace, corpus, record)?;
    if record.digest != seen {
        refuse!(decide_changed_while_reading, label = record.label());
    }
    Opened::read(workspace, record)
}
