//! Checks a set of files against its receipts, and the receipts against each other and git's history.

use std::collections::BTreeSet;

use foldhash::HashSet;
use rayon::iter::Either;
use rayon::prelude::*;

use super::base::Base;
use super::chain::Chains;
use super::files::Files;
use crate::adr::{self, Document, Name, Status, Vocabulary};
use crate::check::{rule_file, rule_sets_among};
use crate::config::ProjectConfig;
use crate::corpus::{self, Finding, Rule, StatedEncoding};
use crate::decide::history::PastReceipt;
use crate::decide::losses::{self, Fate, Loss};
use crate::decide::{authority, naming};
use crate::error::Result;
use crate::message::{Command, Message, msg};
use crate::receipts::signing::Signers;
use crate::receipts::{Digest, Entry, Event, Ledger, ReceiptFile, Sealing};
use crate::text;
use crate::workspace::Workspace;

#[derive(Default)]
pub struct Report {
    pub findings: Vec<Finding>,
    /// Findings that do not count against the commit that is being made.
    pub tolerated: Vec<Finding>,
    pub sealed: usize,
    pub receipts: usize,
    /// Part of git's history is not in this clone.
    pub is_shallow: bool,
    /// The pages that were looked at, sealed or not.
    pub(super) files: usize,
    /// The path and present seal of each sealed record that changed.
    pub(super) drifted: Vec<(String, Digest)>,
}

impl Report {
    pub(super) fn is_empty(&self) -> bool {
        self.files == 0 && self.receipts == 0 && self.findings.is_empty()
    }
}

/// What is verified, and by which rules.
pub struct Subject<'a> {
    pub files: &'a dyn Files,
    pub rules: &'a ProjectConfig,
    /// The text of the allowed-signers file.
    pub allowed_signers: Option<&'a str>,
    pub base: Option<&'a Base>,
}

struct Verifier<'a> {
    workspace: &'a Workspace,
    files: &'a dyn Files,
    vocabulary: Vocabulary,
    chains: Chains<'a>,
}

/// `read_past` gives the receipts that history held. It runs while the files are read.
pub fn check(
    workspace: &Workspace,
    subject: &Subject<'_>,
    read_past: impl FnOnce() -> Result<Vec<PastReceipt>> + Send,
) -> Result<Report> {
    let Subject { files, rules, allowed_signers, base } = *subject;
    let read_files = || rayon::join(|| read_receipts(files), || seal_all(files, &workspace.adr_dirs, &[]));
    let (past, (receipts, seals)) = rayon::join(read_past, read_files);
    let past = past?;
    let (receipts, mut findings) = receipts?;
    let mut seals = seals?;
    let verifier = Verifier {
        workspace,
        files,
        vocabulary: corpus::vocabulary(workspace, rules)?,
        chains: Chains {
            rules,
            signers: allowed_signers
                .map(|allowed| Signers::new(authority::keygen(workspace), allowed))
                .transpose()?,
            base,
            receipts: receipts.iter().map(|file| (file.hash, file)).collect(),
            written_off: losses::written_off(&receipts, allowed_signers.is_some()),
        },
    };
    findings.extend(base.iter().flat_map(|base| base.check_kept(&receipts)));
    let reported: HashSet<&str> = findings.iter().map(|finding| finding.path.as_str()).collect();
    let mut losses = losses::find(&past, &receipts, &verifier.chains.written_off);
    losses.retain(|loss| !reported.contains(loss.receipt.file.as_str()));
    findings.extend(losses.iter().map(lost));

    seals.extend(seal_all(files, &verifier.other_folders(&receipts), &seals)?);
    let entries: Vec<Entry> = receipts.par_iter().map(Entry::from).collect();
    let mut seals: Vec<(&str, Digest)> = seals.iter().map(|(path, seal)| (path.as_str(), *seal)).collect();
    for StatedEncoding { file, encoding } in
        corpus::stated_encodings(&entries, &seals, |path| files.read(path).ok())
    {
        let text = files.read(seals[file].0).and_then(|bytes| text::decode_as(Some(&encoding), &bytes));
        seals[file].1 = text.map(Digest::of).unwrap_or_default();
    }
    let ((), (sealings, missing)) = rayon::join(
        || findings.par_extend(receipts.par_iter().flat_map_iter(|file| verifier.chains.check_receipt(file))),
        || Ledger::new(entries).attach(&seals),
    );
    findings.extend(missing.iter().map(|head| {
        let message = msg!(verify_deleted, revert = Command::Revert.with(shell_words::quote(&head.path)));
        Finding::on(&head.path, Rule::Deleted, message)
    }));
    findings.par_extend(seals.par_iter().zip(&sealings).flat_map_iter(
        |((path, seal), sealing)| match sealing {
            Some(sealing) => verifier.check_sealed(path, *seal, sealing),
            None => verifier.check_unsealed(path).into_iter().collect(),
        },
    ));
    // A receipt of rules that was edited has its own finding, and one from a later gavel cannot be judged.
    if let Ok(sets) = rule_sets_among(&receipts) {
        let pages: Vec<&str> = seals.iter().map(|(path, _)| *path).collect();
        let listed = files.rule_files(&workspace.adr_dirs)?;
        findings.extend(rule_file::drift(&sets, listed, &pages, |path| files.read(path).ok()));
    }
    findings.sort();
    findings.dedup();

    let drifted = seals.iter().zip(&sealings).filter(|((_, seal), sealing)| {
        sealing.as_ref().is_some_and(|sealing| !sealing.head.is_open && sealing.head.seal != *seal)
    });
    let report = Report {
        findings,
        tolerated: Vec::new(),
        sealed: sealings.iter().flatten().filter(|sealing| !sealing.is_open()).count(),
        receipts: receipts.len(),
        is_shallow: match &workspace.git {
            Some(git) => !git.shallow_ends()?.is_empty(),
            None => false,
        },
        files: seals.len(),
        drifted: drifted.map(|((path, seal), _)| ((*path).to_owned(), *seal)).collect(),
    };
    // Freeing ten thousand receipts takes a tenth of the time of checking them, and need not be waited for.
    drop(verifier);
    std::thread::spawn(move || drop((receipts, sealings, past)));
    Ok(report)
}

fn lost(loss: &Loss) -> Finding {
    let PastReceipt { commit, file, .. } = &loss.receipt;
    let rule = match loss.fate {
        Fate::Removed => Rule::ReceiptRemoved,
        Fate::Rewritten => Rule::ReceiptRewritten,
    };
    let restore = format!("git checkout {commit:.12} -- {}", shell_words::quote(file));
    let remedy =
        msg!(verify_restore_or_write_off, restore, write_off = Command::ErrataLost.with("--reason TEXT"));
    Finding::on(file, rule, Message::sentences([loss.description(), remedy]))
}

/// Every receipt, and a finding for each file that should be one and is not.
fn read_receipts(files: &dyn Files) -> Result<(Vec<ReceiptFile>, Vec<Finding>)> {
    let read = |path: String| match files.read(&path).and_then(|bytes| ReceiptFile::parse(&path, &bytes)) {
        Ok(receipt) => Either::Left(receipt),
        Err(error) => {
            Either::Right(Finding::on(&path, Rule::ReceiptIncomplete, msg!(verify_not_a_receipt, error)))
        }
    };
    Ok(files.receipts()?.into_par_iter().partition_map(read))
}

/// The present seal of each page in the folders that is not already `done`.
fn seal_all(
    files: &dyn Files,
    folders: &[String],
    done: &[(String, Digest)],
) -> Result<Vec<(String, Digest)>> {
    let mut paths = files.pages(folders)?;
    if !paths.is_empty() {
        let done: HashSet<&str> = done.iter().map(|(path, _)| path.as_str()).collect();
        paths.retain(|path| !done.contains(path.as_str()));
    }
    let seal = |path: String| {
        let seal = read_text(files, &path).map(Digest::of);
        (path, seal.unwrap_or_default())
    };
    Ok(paths.into_par_iter().map(seal).collect())
}

fn read_text(files: &dyn Files, path: &str) -> Result<String> {
    text::decode(&files.read(path)?)
}

impl Verifier<'_> {
    /// The folders, beyond today's, that have held a sealed record or that any rules name. They are
    /// checked too, so that pointing the settings elsewhere hides nothing.
    fn other_folders(&self, receipts: &[ReceiptFile]) -> Vec<String> {
        let named: BTreeSet<&str> = receipts.iter().map(|file| adr::folder_of(&file.receipt.path)).collect();
        let extra = named
            .into_iter()
            .chain(self.chains.rules.adr_dirs.iter().map(String::as_str))
            .map(|folder| adr::join("", folder));
        extra
            .filter(|folder| !self.workspace.adr_dirs.contains(folder) && self.files.has_folder(folder))
            .collect()
    }

    fn check_sealed(&self, path: &str, seal: Digest, sealing: &Sealing) -> Vec<Finding> {
        let head = &sealing.head;
        let Some(newest) = self.chains.receipts.get(&head.hash) else { return Vec::new() };
        let mut found = Vec::new();
        if let Some(rival) = sealing.conflict() {
            let message = msg!(
                verify_conflict,
                event = head.event.label(),
                file = head.file,
                rival_event = rival.event.label(),
                rival_file = rival.file,
                errata = Command::errata(shell_words::quote(path))
            );
            found.push(Finding::on(path, Rule::Conflict, message));
        }
        if self.chains.signers.is_some() && newest.signature.is_none() {
            found.push(Finding::on(
                path,
                Rule::Unsigned,
                msg!(verify_unsigned, countersign = Command::Countersign),
            ));
        }
        if head.is_open {
            let reopened = newest.receipt.text.as_deref().unwrap_or_default();
            found.extend(self.chains.check_diffs(sealing, reopened, &self.vocabulary));
            found.extend(self.check_undecided(path));
            return found;
        }
        let is_new = self.chains.base.is_some_and(|base| !base.has(newest));
        if seal == head.seal && sealing.earlier.is_empty() && !is_new {
            return found;
        }

        let bytes = self.files.read(path).unwrap_or_default();
        let text = head.sealed_text(&bytes).or_else(|| text::decode(&bytes).ok()).unwrap_or_default();
        let status = || Document::of(path, &text, &self.vocabulary).status();
        let name = Name::of(path).citation();
        let quoted = shell_words::quote(path);
        // A conflict has to be settled first, and its own finding says how.
        let unless_in_conflict = |message: Message| match sealing.conflict() {
            Some(_) => message.without_remedy(),
            None => message,
        };
        if Digest::of(&text) == head.seal {
            found.extend(self.chains.check_diffs(sealing, &text, &self.vocabulary));
            // An old seal is never judged by a newer reader. A receipt that is new since the base can be.
            if is_new
                && head.event != Event::Imported
                && head
                    .status
                    .parse::<Status>()
                    .is_ok_and(|sealed| sealed != status() && status() != Status::Unknown)
            {
                found.push(Finding::on(
                    path,
                    Rule::StatusChanged,
                    msg!(
                        verify_status_differs,
                        name,
                        stated = naming::status(status()),
                        sealed = naming::stored_status(&head.status)
                    ),
                ));
            }
        } else if status().to_string() != head.status && status() != Status::Unknown {
            let sealed = naming::stored_status(&head.status);
            let stated = naming::status(status());
            let revert = Command::Revert.with(&quoted);
            let message = if head.status.parse().is_ok_and(|sealed: Status| sealed.can_become(status())) {
                msg!(verify_status_changed, name, sealed, stated, revert, attest = Command::attest(&quoted))
            } else {
                msg!(verify_status_cannot_change, name, sealed, stated, revert)
            };
            found.push(Finding::on(path, Rule::StatusChanged, unless_in_conflict(message)));
        } else {
            let revert = Command::Revert.with(&quoted);
            let message = msg!(verify_changed, name, errata = Command::errata(&quoted), revert);
            found.push(Finding::on(path, Rule::Changed, unless_in_conflict(message)));
        }
        found
    }

    fn check_unsealed(&self, path: &str) -> Option<Finding> {
        let name = Name::of(path);
        if !(self.chains.rules.require_receipts || self.workspace.project.require_receipts)
            || name.is_template()
            || name.is_index()
        {
            return None;
        }
        self.check_undecided(path)
    }

    /// No receipt says that the record is decided, so it must not say so itself.
    fn check_undecided(&self, path: &str) -> Option<Finding> {
        let name = Name::of(path);
        match read_text(self.files, path).map(|text| Document::of(path, &text, &self.vocabulary).status()) {
            Ok(status) => status.is_decided().then(|| {
                let message = msg!(
                    verify_no_receipt,
                    name = name.citation(),
                    status = naming::status(status),
                    attest = Command::attest(shell_words::quote(path))
                );
                Finding::on(path, Rule::NoReceipt, message)
            }),
            Err(cause) => Some(Finding::on(path, Rule::Unreadable, msg!(verify_unreadable, cause))),
        }
    }
}
