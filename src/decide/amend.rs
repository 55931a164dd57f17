//! The changes that are not verdicts or corrections: adoption, renumbering and the like. Each is a
//! publication, and each change to a sealed text is one more receipt.

use super::import::import;
use super::publication::{Opened, Publication, Published, Step};
use super::{sealed, verdict};
use crate::adr::{Document, Status};
use crate::config::hive::{Check, suggested_checks};
use crate::config::{PROJECT_FILE, lock_folder_of, yaml};
use crate::corpus::{self, Corpus, Record};
use crate::error::{Result, refuse};
use crate::receipts::{Event, ReceiptFile};
use crate::store::RecordKey;
use crate::text;
use crate::workspace::Workspace;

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
    let is_committed = match &workspace.git {
        Some(git) => !git.is_uncommitted(path)? && git.staged(&[path])?.contains_key(path),
        None => true,
    };
    if text == opened.text && is_committed {
        refuse!("{} is already proposed, and has no changes to commit.", record.label());
    }
    publication.include_record(&opened, &text)?;
    for companion in verdict::companions(workspace, &corpus, record, &text)? {
        publication.include(&companion);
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
    let change = corpus.renumbering(workspace, record, to)?;
    let basis =
        format!("{} is now {}.", record.name().citation(), record.name().numbered(change.number).citation());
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
            doubts.push(format!("{to} still has the old name. Check whether it means this record."));
        }
        match corpus.at(from).ok().filter(|other| other.is_sealed()) {
            Some(_) if mended == text && *from == to => {}
            Some(other) => {
                publication.require_authority()?;
                sealed::refuse_if_unsound(&corpus, other)?;
                let opened = Opened::read(workspace, other)?;
                let event = if *from == to { Event::Relinked } else { Event::Renumbered };
                let text = change.mend(from, &opened.text);
                let step = Step { basis: Some(&basis), text, to: Some(&to), ..opened.step(event) };
                publication.seal(&opened, step, |_| ())?;
            }
            None => publication.amend(from, &to, &|text| Ok(change.mend(from, text)))?,
        }
    }
    let mut published = publication.publish(["Renumber", "Renumbered"], Some(record), Some(&basis))?;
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
    published.warnings.extend(change.naming_old_number().map(|other| {
        format!("{} names the old number without a link. Check which record it means.", other.path)
    }));
    Ok(Published { path: new_path, summary: format!("{basis} {}", published.summary), ..published })
}

/// Seals the decided records as they are committed, and from then on requires receipts.
pub fn adopt(workspace: &Workspace) -> Result<Published> {
    let (mut publication, corpus) = Publication::begin(workspace)?;
    if workspace.reopen()?.project.require_receipts {
        let by_hand =
            corpus.records.iter().filter(|record| record.status.is_decided() && !record.is_sealed());
        let warn = |record: &Record| {
            format!(
                "{} was decided by hand since. Record who decided it with \"gavel attest {}\".",
                record.label(),
                corpus.reference(record)
            )
        };
        return Ok(Published {
            path: String::new(),
            summary: "gavel is already set up here.".into(),
            warnings: by_hand.map(warn).collect(),
        });
    }
    publication.require_authority()?;
    let imported = import(workspace, &mut publication, &corpus)?;

    let is_unset = workspace.project.checks.command(Check::Test).is_none();
    let suggested = suggested_checks(&workspace.assets, &workspace.root)?.filter(|_| is_unset);
    let has_suggested = std::cell::Cell::new(false);
    let _settings_lock = lock_folder_of(&workspace.root.join(PROJECT_FILE))?;
    publication.configure(&workspace.assets.text("data/templates/config.yaml")?, &|config| {
        let mut config = yaml::with_key(config, "require_receipts", true)?;
        if workspace.launch.adr_dir.is_some() {
            config = yaml::with_key(&config, "adr_dirs", &workspace.adr_dirs)?;
        }
        if let Some(checks) = suggested.as_ref().filter(|_| !config.contains("\nchecks:")) {
            config = yaml::with_key(&config, "checks", checks)?;
            has_suggested.set(true);
        }
        Ok(config)
    })?;
    let what = text::count(imported.count, "decided record");
    let mut published =
        publication.publish([&format!("Adopt {what}"), &format!("Sealed {what} as imported")], None, None)?;
    published.warnings.extend(imported.remarks.iter().map(ToString::to_string));
    published.warnings.extend(corpus.unread());
    if has_suggested.get() {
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
