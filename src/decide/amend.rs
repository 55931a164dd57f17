//! The changes that are not verdicts: corrections, adoption, renumbering and the like. Each is a
//! publication, and each change to a sealed text is one more receipt.

use super::publication::{Opened, Publication, Published, Step};
use super::{sealed, verdict};
use crate::adr::{Document, Status};
use crate::config::hive::{Check, suggested_checks};
use crate::config::{PROJECT_FILE, yaml};
use crate::corpus::{Corpus, Record};
use crate::error::{Result, refuse};
use crate::receipts::{Digest, Event, ReceiptFile};
use crate::workspace::Workspace;
use crate::{disk, text};

/// How far an accepted decision has been carried out.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Implementation {
    NotStarted,
    InProgress,
    Done,
}

/// Seals a correction: `corrected`, or else the file's present text. `seen` is the file as the person saw it.
pub fn errata(
    workspace: &Workspace,
    path: &str,
    reason: &str,
    corrected: Option<&str>,
    seen: Option<Digest>,
) -> Result<Published> {
    if text::perceived_length(reason) == 0 {
        refuse!("A correction needs a reason."; "Say what was wrong.");
    }
    let (mut publication, corpus) = Publication::begin(workspace)?;
    publication.require_authority()?;
    let record = corpus.at(path)?;
    let (label, opened) = (record.label(), Opened::read(workspace, record)?);
    let Some(sealing) = &record.sealing else {
        refuse!("{label} is not sealed, so it needs no errata."; "Just edit it.")
    };
    if seen.is_some_and(|seen| seen != record.digest) {
        refuse!("{label} changed while you were correcting it, so nothing was sealed."; "Read the change, and confirm again.");
    }
    let (before, text) = (sealed::text(workspace, record)?, corrected.unwrap_or(&opened.text));
    if text == before && sealing.conflict().is_none() {
        refuse!("{label} is exactly as it was sealed."; "Correct the file first, then record the correction.");
    }
    let status_of = |text| Document::parse(text, &corpus.vocabulary).status();
    if status_of(text) != status_of(&before) {
        refuse!(
            "Errata cannot change a status, and {label} went from {} to {}.", status_of(&before), status_of(text);
            "Put the status back, then deprecate or supersede the record."
        );
    }
    let status = sealing.head.status.parse().unwrap_or(record.facts.status);
    publication.seal(
        &opened,
        Step { event: Event::Errata, status, basis: Some(reason), text: text.to_owned(), to: None },
        |_| (),
    )?;
    publication.publish(["Correct", "Corrected"], Some(record), Some(reason))
}

/// Commits an open record, as Proposed, for others to review.
pub fn propose(workspace: &Workspace, path: &str) -> Result<Published> {
    let (mut publication, corpus) = Publication::begin(workspace)?;
    let record = corpus.at(path)?;
    sealed::refuse_if_sealed(&corpus, record)?;
    if record.status != Status::Proposed && !record.status.can_become(Status::Proposed) {
        refuse!("{} is {}, so there is nothing to propose.", record.label(), record.status; "Write a new record with \"gavel new\".");
    }
    let opened = Opened::read(workspace, record)?;
    let text = verdict::restated(workspace, &corpus, &opened, Status::Proposed, None)?;
    if text == opened.text && !workspace.git.as_ref().map_or(Ok(false), |git| git.is_uncommitted(path))? {
        refuse!("{} is already proposed, and has no changes to commit.", record.label());
    }
    publication.include(path, path, Some(&text))?;
    for companion in verdict::companions(workspace, &corpus, record, &text)? {
        publication.include(&companion, &companion, None)?;
    }
    publication.publish(["Propose", "Proposed"], Some(record), None)
}

pub fn implementation(workspace: &Workspace, path: &str, progress: Implementation) -> Result<Published> {
    mark(workspace, path, progress, None, None)
}

/// Like [`implementation`], with a trial's evidence in the receipt. The record's text does not take it.
pub fn link_trial(
    workspace: &Workspace,
    path: &str,
    progress: Implementation,
    basis: &str,
    evidence: &str,
) -> Result<Published> {
    mark(workspace, path, progress, Some(basis), Some(evidence))
}

/// The evidence of each trial that was linked to a record, the oldest first.
pub fn linked_trials(workspace: &Workspace, record: &Record) -> Vec<String> {
    let receipts = record.sealing.iter().flat_map(|sealing| sealing.chain());
    let marks = receipts.filter(|entry| entry.event == Event::Implementation);
    marks.filter_map(|entry| ReceiptFile::read(&workspace.root, &entry.file).ok()?.receipt.trial).collect()
}

fn mark(
    workspace: &Workspace,
    path: &str,
    progress: Implementation,
    basis: Option<&str>,
    trial: Option<&str>,
) -> Result<Published> {
    let (mut publication, corpus) = Publication::begin(workspace)?;
    let record = corpus.at(path)?;
    sealed::refuse_if_unsound(&corpus, record)?;
    if record.status != Status::Accepted {
        refuse!("{} is {}, and only an accepted record is implemented.", record.label(), record.status);
    }
    if !record.is_sealed() {
        refuse!("{} has no receipts to add this to.", record.label(); "Seal it first, with \"gavel init\" or \"gavel attest {}\".", corpus.reference(record));
    }
    let opened = Opened::read(workspace, record)?;
    let japanese = match progress {
        Implementation::NotStarted => "未着手",
        Implementation::InProgress => "実装中",
        Implementation::Done => "完了",
    };
    let english = progress.to_string().replace('-', " ");
    let text = Document::parse(&opened.text, &corpus.vocabulary).with_implementation(&english, japanese);
    publication.seal(&opened, Step { text, basis, ..opened.step(Event::Implementation) }, |receipt| {
        (receipt.implementation, receipt.trial) = (Some(progress.to_string()), trial.map(str::to_owned));
    })?;
    publication.publish(
        [&format!("Mark as {english}"), &format!("Implementation is {english} for")],
        Some(record),
        basis,
    )
}

/// Gives a record another number, and mends the links to it.
pub fn renumber(workspace: &Workspace, path: &str, to: Option<u32>) -> Result<Published> {
    let (mut publication, corpus) = Publication::begin(workspace)?;
    let record = corpus.at(path)?;
    let mut change = corpus.renumbering(workspace, record, to)?;
    change.files.sort_by_key(|file| file.from != path);
    let basis =
        format!("{} is now {}.", record.name().citation(), record.name().numbered(change.number).citation());
    for file in &change.files {
        match (corpus.at(&file.from).ok().filter(|other| other.is_sealed()), &file.text) {
            (Some(other), Some(text)) => {
                publication.require_authority()?;
                sealed::refuse_if_unsound(&corpus, other)?;
                let opened = Opened::read(workspace, other)?;
                let event = if file.from == file.to { Event::Relinked } else { Event::Renumbered };
                publication.seal(
                    &opened,
                    Step {
                        basis: Some(&basis),
                        text: text.clone(),
                        to: Some(&file.to),
                        ..opened.step(event)
                    },
                    |_| (),
                )?;
            }
            _ => publication.include(&file.from, &file.to, file.text.as_deref())?,
        }
    }
    let mut published = publication.publish(["Renumber", "Renumbered"], Some(record), Some(&basis))?;
    workspace.store()?.write(|tx| crate::store::follow_rename(tx, path, &change.path))?;
    let doubts = change
        .doubtful
        .iter()
        .map(|other| format!("{other} names the old number without a link. Check which record it means."));
    published.warnings.extend(doubts);
    Ok(Published { path: change.path, summary: format!("{basis} {}", published.summary), ..published })
}

/// Seals the decided records as they are found, and from then on requires receipts.
pub fn adopt(workspace: &Workspace) -> Result<Published> {
    let (mut publication, corpus) = Publication::begin(workspace)?;
    let unsealed: Vec<&Record> =
        corpus.records.iter().filter(|record| record.status.is_decided() && !record.is_sealed()).collect();
    if workspace.reopen()?.project.require_receipts {
        let warn = |record: &&Record| {
            format!(
                "{} was decided by hand since. Record who decided it with \"gavel attest {}\".",
                record.label(),
                corpus.reference(record)
            )
        };
        return Ok(Published {
            path: String::new(),
            summary: "gavel is already set up here.".into(),
            warnings: unsealed.iter().map(warn).collect(),
        });
    }
    publication.require_authority()?;
    for record in &unsealed {
        let opened = Opened::read(workspace, record)?;
        publication.seal(&opened, opened.step(Event::Imported), |_| ())?;
    }
    let config = disk::read_text_if_present(&workspace.root.join(PROJECT_FILE))?;
    let config =
        config.map_or_else(|| workspace.assets.text("data/templates/config.yaml"), |text| Ok(text.into()))?;
    let mut config = yaml::with_key(&config, "require_receipts", true)?;
    if workspace.launch.adr_dir.is_some() {
        config = yaml::with_key(&config, "adr_dirs", &workspace.adr_dirs)?;
    }
    let is_unset = workspace.project.checks.command(Check::Test).is_none() && !config.contains("\nchecks:");
    let suggested = suggested_checks(&workspace.assets, &workspace.root)?.filter(|_| is_unset);
    if let Some(checks) = &suggested {
        config = yaml::with_key(&config, "checks", checks)?;
    }
    publication.include(PROJECT_FILE, PROJECT_FILE, Some(&config))?;
    let what = text::count(unsealed.len(), "decided record");
    let mut published =
        publication.publish([&format!("Adopt {what}"), &format!("Sealed {what} as imported")], None, None)?;
    published.warnings.extend(corpus.unread());
    if suggested.is_some() {
        published.summary +=
            &format!(" {PROJECT_FILE} suggests checks for trials, which run only after \"gavel trust\".");
    }
    Ok(published)
}

/// Signs every chain that ends unsigned. A signature on its last receipt covers all before it.
pub fn countersign(workspace: &Workspace) -> Result<Published> {
    let (mut publication, corpus) = Publication::begin(workspace)?;
    publication.require_authority()?;
    if !publication.signs() {
        refuse!("You have no signing key."; "Set signing_key in your own config to the path of your SSH key.");
    }
    let unsigned = unsigned(workspace, &corpus);
    if unsigned.is_empty() {
        return Ok(Published {
            path: String::new(),
            summary: "Every sealed record is signed.".into(),
            warnings: Vec::new(),
        });
    }
    for record in &unsigned {
        sealed::refuse_if_unsound(&corpus, record)?;
        let opened = Opened::read(workspace, record)?;
        publication.seal(&opened, opened.step(Event::Countersigned), |_| ())?;
    }
    let what = text::count(unsigned.len(), "record");
    publication.publish([&format!("Countersign {what}"), &format!("Countersigned {what}")], None, None)
}

fn unsigned<'a>(workspace: &Workspace, corpus: &'a Corpus) -> Vec<&'a Record> {
    let is_unsigned =
        |file: &str| ReceiptFile::read(&workspace.root, file).is_ok_and(|file| file.signature.is_none());
    corpus
        .records
        .iter()
        .filter(|record| record.sealing.as_ref().is_some_and(|sealing| is_unsigned(&sealing.head.file)))
        .collect()
}
