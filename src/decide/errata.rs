//! Corrections to sealed records. They also settle rival chains, and so may conclude a merge.

use super::publication::{Opened, Publication, Published, Step};
use super::sealed;
use crate::adr::{Document, Status};
use crate::corpus::{Corpus, Record};
use crate::error::{Result, refuse};
use crate::receipts::{Digest, Event};
use crate::text;
use crate::workspace::Workspace;

#[derive(Clone, Debug)]
pub struct Correction {
    pub path: String,
    /// The corrected text, where that is not the file's present one.
    pub text: Option<String>,
    /// The file as the person saw it.
    pub seen: Option<Digest>,
}

impl Correction {
    pub fn of_file(path: String) -> Self {
        Self { path, text: None, seen: None }
    }
}

/// Seals the corrections, with one reason and in one commit.
pub fn errata(workspace: &Workspace, corrections: &[Correction], reason: &str) -> Result<Published> {
    if text::perceived_length(reason) == 0 {
        refuse!("A correction needs a reason."; "Say what was wrong.");
    }
    let (mut publication, corpus) = Publication::begin(workspace)?;
    publication.require_authority()?;
    publication.conclude_merge();
    publication.deliver_each_receipt();
    let mut records: Vec<&Record> = Vec::new();
    for correction in corrections {
        let record = corpus.at(&correction.path)?;
        if records.iter().all(|done| done.path != record.path) {
            correct(workspace, &mut publication, &corpus, correction, reason)?;
            records.push(record);
        }
    }
    match records[..] {
        [] => refuse!("No record was named."),
        [record] => publication.publish(["Correct", "Corrected"], Some(record), Some(reason)),
        _ => {
            let names: Vec<String> = records.iter().map(|record| record.name().citation()).collect();
            let names = names.join(", ");
            publication.publish(
                [&format!("Correct {names}"), &format!("Corrected {names}")],
                None,
                Some(reason),
            )
        }
    }
}

fn correct(
    workspace: &Workspace,
    publication: &mut Publication<'_>,
    corpus: &Corpus,
    correction: &Correction,
    reason: &str,
) -> Result<()> {
    let record = corpus.at(&correction.path)?;
    let label = record.label();
    let status_of = |text: &str| Document::parse(text, &corpus.vocabulary).status();
    let record = following_status(record, correction.text.as_deref().map_or(record.facts.status, status_of));
    let opened = Opened::read(workspace, &record)?;
    let Some(sealing) = &record.sealing else {
        refuse!("{label} is not sealed, so it needs no errata."; "Just edit it.")
    };
    if correction.seen.is_some_and(|seen| seen != record.digest) {
        refuse!("{label} changed while you were correcting it, so nothing was sealed."; "Read the change, and confirm again.");
    }
    let before = sealed::text(workspace, &record)?;
    let text = correction.text.as_deref().unwrap_or(&opened.text);
    publication.conflicts.require_resolved(&record.path, text, &before)?;
    if text == before && sealing.conflict().is_none() {
        refuse!("{label} is exactly as it was sealed."; "Correct the file first, then record the correction.");
    }
    if status_of(text) != status_of(&before) {
        refuse!(
            "Errata cannot change a status, and {label} went from {} to {}.", status_of(&before), status_of(text);
            "Put the status back, then deprecate or supersede the record."
        );
    }
    let status = sealing.head.status.parse().unwrap_or(record.facts.status);
    let step = Step { event: Event::Errata, status, basis: Some(reason), text: text.to_owned(), to: None };
    publication.seal(&opened, step, |_| ())?;
    Ok(())
}

/// Of rival chains, a correction continues one that ends in the status that the merged text states.
fn following_status(record: &Record, status: Status) -> Record {
    let mut record = record.clone();
    let status = status.to_string();
    if let Some(sealing) = &mut record.sealing
        && sealing.head.status != status
        && let Some(rival) = sealing.rivals.iter_mut().rfind(|rival| rival.status == status)
    {
        std::mem::swap(&mut sealing.head, rival);
    }
    record
}
