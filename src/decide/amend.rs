//! The changes that are not verdicts or corrections: adoption, renumbering and the like. Each is a
//! publication, and each change to a sealed text is one more receipt.

use super::import::import;
use super::publication::{Opened, Publication, Published, Step, counted};
use super::{naming, sealed, verdict};
use crate::adr::{Document, Implementation, Status};
use crate::config::hive::{Check, suggested_checks};
use crate::config::{PROJECT_FILE, lock_folder_of, yaml};
use crate::corpus::{self, Corpus, Record};
use crate::error::{Result, refuse};
use crate::message::{Command, msg};
use crate::receipts::{Event, ReceiptFile};
use crate::store::RecordKey;
use crate::workspace::Workspace;

/// Commits an open record, as Proposed, for others to review.
pub fn propose(workspace: &Workspace, path: &str) -> Result<Published> {
    let (mut publication, corpus) = Publication::begin(workspace)?;
    let record = corpus.at(path)?;
    sealed::refuse_if_sealed(&corpus, record)?;
    if !record.status.is_proposed() && !record.status.can_become(Status::Proposed) {
        refuse!(
            decide_nothing_to_propose,
            label = record.label(),
            status = naming::status(record.status),
            new = Command::New
        );
    }
    let opened = Opened::read(workspace, record)?;
    let text = verdict::restated(workspace, &corpus, &opened, Status::Proposed, None, crate::text::today())?;
    let is_committed = match &workspace.git {
        Some(git) => !git.is_uncommitted(path)? && git.staged(&[path])?.contains_key(path),
        None => true,
    };
    if text == opened.text && is_committed {
        refuse!(decide_already_proposed, label = record.label());
    }
    publication.include_record(&opened, &text)?;
    for companion in verdict::companions(workspace, &corpus, record, &text)? {
        publication.include(&companion);
    }
    publication.relist(corpus.relisting().set(path, Status::Proposed))?;
    publication.publish(
        "Propose",
        msg!(decide_done_proposed, record = naming::record(record)),
        Some(record),
        None,
    )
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
    let receipts = record.sealing.iter().flat_map(|sealing| sealing.history());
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
        refuse!(decide_progress_not_accepted, label = record.label(), status = naming::status(record.status));
    }
    if !record.is_sealed() {
        refuse!(
            decide_progress_unsealed,
            label = record.label(),
            init = Command::Init,
            attest = Command::attest(corpus.reference(record))
        );
    }
    let opened = Opened::read(workspace, record)?;
    let english = progress.to_string().replace('-', " ");
    let text = Document::of(path, &opened.text, &corpus.vocabulary).with_implementation(progress.phrase());
    publication.seal(&opened, Step { text, basis, ..opened.step(Event::Implementation) }, |receipt| {
        receipt.implementation = Some(progress.to_string());
        receipt.trial = trial.map(str::to_owned);
    })?;
    let done = msg!(decide_done_implementation, progress = progress.label(), record = naming::record(record));
    publication.publish(&format!("Mark as {english}"), done, Some(record), basis)
}

/// Gives a record another number, and mends the links to it.
pub fn renumber(workspace: &Workspace, path: &str, to: Option<u32>) -> Result<Published> {
    let (mut publication, corpus) = Publication::begin(workspace)?;
    let record = corpus.at(path)?;
    let change = corpus.renumbering(workspace, record, to)?;
    let old = record.name().citation();
    let new = record.name().numbered(change.number).citation();
    let basis = format!("{old} is now {new}.");
    for moved in &change.moves {
        publication.rename(&moved.from, &moved.to)?;
    }
    let mut doubts = Vec::new();
    let mut candidates = change.candidates(workspace)?;
    // A sealed record that only moves with the folder needs a receipt with its new path too.
    let moving = corpus.records.iter().filter(|other| change.destination(&other.path) != other.path);
    let moving: Vec<&Record> = moving.filter(|other| !candidates.contains(&other.path)).collect();
    candidates.extend(moving.into_iter().map(|other| other.path.clone()));
    for from in &candidates {
        let to = change.destination(from);
        let text = corpus::read(workspace, from).map(|(_, text)| text).unwrap_or_default();
        let mended = change.mend(from, &text);
        if change.has_old_name(&mended) {
            doubts.push(msg!(decide_old_name_remains, path = to));
        }
        // A reopened record needs a receipt only to take its chain along.
        let needs_receipt = |other: &&Record| other.is_sealed() || (other.sealing.is_some() && *from != to);
        match corpus.at(from).ok().filter(needs_receipt) {
            Some(_) if mended == text && *from == to => {}
            Some(other) => {
                publication.require_authority()?;
                sealed::refuse_if_unsound(&corpus, other)?;
                let opened = Opened::read(workspace, other)?;
                let event = if *from == to { Event::Relinked } else { Event::Renumbered };
                let text = change.mend(from, &opened.text);
                let step = Step { basis: Some(&basis), text, to: Some(&to), ..opened.step(event) };
                publication
                    .seal(&opened, step, |receipt| receipt.renumbering = Some(change.for_receipt()))?;
            }
            None => publication.amend(from, &to, &|text| Ok(change.mend(from, text)))?,
        }
    }
    let done = msg!(decide_done_renumbered, old, new, record = naming::record(record));
    let mut published = publication.publish("Renumber", done, Some(record), Some(&basis))?;
    let new_path = change.destination(path);
    workspace.store()?.write(|tx| {
        for other in &corpus.records {
            let destination = change.destination(&other.path);
            if destination != other.path {
                RecordKey::register(tx, &other.path)?.move_to(tx, &destination)?;
            }
        }
        Ok(())
    })?;
    published.warnings.extend(doubts);
    published
        .warnings
        .extend(change.naming_old_number().map(|other| msg!(decide_old_number_remains, path = other.path)));
    Ok(Published { path: new_path, ..published })
}

/// Seals the decided records as they are committed, and from then on requires receipts.
pub fn adopt(workspace: &Workspace) -> Result<Published> {
    let (mut publication, corpus) = Publication::begin(workspace)?;
    if workspace.reopen()?.project.require_receipts {
        let by_hand =
            corpus.records.iter().filter(|record| record.status.is_decided() && !record.is_sealed());
        let warn = |record: &Record| {
            msg!(
                decide_by_hand_since,
                label = record.label(),
                attest = Command::attest(corpus.reference(record))
            )
        };
        return Ok(Published {
            warnings: by_hand.map(warn).collect(),
            ..Published::nothing(msg!(decide_already_set_up))
        });
    }
    publication.require_authority()?;
    let imported = import(workspace, &mut publication, &corpus)?;

    let is_unset = workspace.project.checks.command(Check::Test).is_none();
    let suggested = if is_unset { suggested_checks(&workspace.assets, &workspace.root)? } else { None };
    let has_suggested = std::cell::Cell::new(false);
    let _settings_lock = lock_folder_of(&workspace.root.join(PROJECT_FILE))?;
    publication.configure(&workspace.assets.text("data/templates/config.yaml")?, &|config| {
        let mut config = yaml::with_key(config, "require_receipts", true)?;
        if workspace.launch.adr_dir.is_some() {
            config = yaml::with_key(&config, "adr_dirs", &workspace.adr_dirs)?;
        }
        if let Some(checks) = &suggested
            && !config.contains("\nchecks:")
        {
            config = yaml::with_key(&config, "checks", checks)?;
            has_suggested.set(true);
        }
        Ok(config)
    })?;
    let action = format!("Adopt {}", counted(imported.count, "decided record"));
    let done = match imported.count {
        0 => msg!(decide_done_adopted_nothing),
        count => msg!(decide_done_adopted, count),
    };
    let mut published = publication.publish(&action, done, None, None)?;
    published.warnings.extend(imported.remarks);
    published.warnings.extend(corpus.unread());
    if has_suggested.get() {
        published.add_to_summary(msg!(decide_checks_suggested, file = PROJECT_FILE, trust = Command::Trust));
    }
    Ok(published)
}

/// Signs every chain that ends unsigned. A signature on its last receipt covers all before it.
pub fn countersign(workspace: &Workspace) -> Result<Published> {
    let (mut publication, corpus) = Publication::begin(workspace)?;
    publication.require_authority()?;
    if !publication.signs() {
        refuse!(decide_no_signing_key);
    }
    let unsigned = unsigned(workspace, &corpus);
    if unsigned.is_empty() {
        return Ok(Published::nothing(msg!(decide_all_signed)));
    }
    for record in &unsigned {
        sealed::refuse_if_unsound(&corpus, record)?;
        let opened = Opened::read(workspace, record)?;
        publication.seal(&opened, opened.step(Event::Countersigned), |_| ())?;
    }
    let action = format!("Countersign {}", counted(unsigned.len(), "record"));
    publication.publish(&action, msg!(decide_done_countersigned, count = unsigned.len()), None, None)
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
