//! Proves that the records stand as they were sealed. It needs only a clone, and trusts no cache.

mod base;
mod chain;
mod confirm;

use std::collections::BTreeSet;

use foldhash::HashSet;
use rayon::iter::Either;
use rayon::prelude::*;

use self::base::Base;
use self::chain::Chains;
pub use self::confirm::{Confirmation, Confirmed, confirm, confirmations, disobeyed};
use crate::adr::{self, Document, Name, Status, Vocabulary};
use crate::corpus::{self, Finding, scan};
use crate::error::Result;
use crate::receipts::signing::Signers;
use crate::receipts::{Digest, Entry, Event, Ledger, ReceiptFile, Sealing};
use crate::workspace::Workspace;
use crate::{disk, text};

pub struct Report {
    pub findings: Vec<Finding>,
    pub sealed: usize,
    pub receipts: usize,
}

impl Report {
    pub fn summary(&self) -> String {
        let checked = format!(
            "{} and {}",
            text::count(self.sealed, "sealed record"),
            text::count(self.receipts, "receipt")
        );
        match self.findings.len() {
            0 => format!("Verified {checked}."),
            count => format!("{} in {checked}.", text::count(count, "finding")),
        }
    }
}

struct Verifier<'a> {
    workspace: &'a Workspace,
    vocabulary: Vocabulary,
    chains: Chains<'a>,
}

pub fn verify(workspace: &Workspace, base: Option<&str>) -> Result<Report> {
    let base = base.map(|revision| Base::read(workspace, revision)).transpose()?;
    let rules = base.as_ref().map_or(&workspace.project, |base| &base.rules);
    let allowed = match (&base, &rules.decide.allowed_signers) {
        (_, None) => None,
        (Some(base), Some(path)) => Some(base.signers(path)?),
        (None, Some(path)) => Some(disk::read_text(&workspace.root.join(path))?),
    };

    let (receipts, seals) =
        rayon::join(|| read_receipts(workspace), || seal_all(workspace, &workspace.adr_dirs, &[]));
    let ((receipts, mut findings), mut seals) = (receipts?, seals?);
    let verifier = Verifier {
        workspace,
        vocabulary: corpus::vocabulary(workspace, rules)?,
        chains: Chains {
            rules,
            signers: allowed.as_deref().map(Signers::new).transpose()?,
            base: base.as_ref(),
            receipts: receipts.iter().map(|file| (file.hash, file)).collect(),
        },
    };
    seals.extend(seal_all(workspace, &verifier.other_folders(&receipts), &seals)?);
    let files: Vec<(&str, Digest)> = seals.iter().map(|(path, seal)| (path.as_str(), *seal)).collect();
    let ((), (sealings, missing)) = rayon::join(
        || findings.par_extend(receipts.par_iter().flat_map_iter(|file| verifier.chains.check_receipt(file))),
        || Ledger::new(receipts.par_iter().map(Entry::from).collect::<Vec<_>>()).attach(&files),
    );
    if let Some(base) = &base {
        findings.extend(base.check_kept(&receipts));
    }
    findings.extend(missing.iter().map(|head| {
        let message = format!("The sealed record is gone, or was both renamed and changed. Bring it back with \"gavel revert {}\".", shell_words::quote(&head.path));
        Finding::on(&head.path, "deleted", message)
    }));
    findings.par_extend(files.par_iter().zip(&sealings).flat_map_iter(
        |((path, seal), sealing)| match sealing {
            Some(sealing) => verifier.check_sealed(path, *seal, sealing),
            None => verifier.check_unsealed(path).into_iter().collect(),
        },
    ));

    let drifted = files
        .iter()
        .zip(&sealings)
        .filter(|((_, seal), sealing)| sealing.as_ref().is_some_and(|sealing| sealing.head.seal != *seal));
    if let Err(error) = super::note_drift(workspace, drifted.map(|(file, _)| *file)) {
        tracing::warn!(%error, "drift was not logged");
    }
    findings.sort();
    findings.dedup();
    let report = Report { findings, sealed: sealings.iter().flatten().count(), receipts: receipts.len() };
    // Freeing ten thousand receipts takes a tenth of the time of checking them, and need not be waited for.
    drop(verifier);
    std::thread::spawn(move || drop((receipts, sealings)));
    Ok(report)
}

/// Every receipt, and a finding for each file that should be one and is not.
fn read_receipts(workspace: &Workspace) -> Result<(Vec<ReceiptFile>, Vec<Finding>)> {
    let read = |file: scan::File| match ReceiptFile::read(&workspace.root, &file.path) {
        Ok(receipt) => Either::Left(receipt),
        Err(error) => Either::Right(Finding::on(
            &file.path,
            "receipt-incomplete",
            format!("This is no valid receipt. {error}"),
        )),
    };
    Ok(scan::receipts(workspace)?.into_par_iter().partition_map(read))
}

/// The present seal of each Markdown file in the folders that is not already `done`.
fn seal_all(
    workspace: &Workspace,
    folders: &[String],
    done: &[(String, Digest)],
) -> Result<Vec<(String, Digest)>> {
    let mut files = scan::markdown(workspace, folders)?;
    if !files.is_empty() {
        let done: HashSet<&str> = done.iter().map(|(path, _)| path.as_str()).collect();
        files.retain(|file| !done.contains(file.path.as_str()));
    }
    let seal = |file: scan::File| {
        let seal = corpus::read(workspace, &file.path).map(|(_, text)| Digest::of(text));
        (file.path, seal.unwrap_or_default())
    };
    Ok(files.into_par_iter().map(seal).collect())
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
        let extra = extra.filter(|folder| {
            folder.is_empty() || disk::inside(&self.workspace.root, folder).is_ok_and(|path| path.is_dir())
        });
        extra.filter(|folder| !self.workspace.adr_dirs.contains(folder)).collect()
    }

    fn check_sealed(&self, path: &str, seal: Digest, sealing: &Sealing) -> Vec<Finding> {
        let head = &sealing.head;
        let Some(newest) = self.chains.receipts.get(&head.hash) else { return Vec::new() };
        let mut found = Vec::new();
        if let Some(rival) = sealing.conflict() {
            let message = format!(
                "Two branches decided it differently: {} in {}, and {} in {}. Keep the text that stands, and record that with \"gavel errata\".",
                head.event, head.file, rival.event, rival.file
            );
            found.push(Finding::on(path, "conflict", message));
        }
        if self.chains.signers.is_some() && newest.signature.is_none() {
            found.push(Finding::on(path, "unsigned", "Its newest receipt is not signed. An allowed signer can vouch for it with \"gavel countersign\"."));
        }
        let is_new = self.chains.base.is_some_and(|base| !base.has(newest));
        if seal == head.seal && sealing.earlier.is_empty() && !is_new {
            return found;
        }

        let (bytes, detected) = corpus::read(self.workspace, path).unwrap_or_default();
        // The encoding in the receipt outlives any change in how gavel detects one.
        let stated = newest.receipt.encoding.as_ref().and_then(|label| text::decode_as(label, &bytes));
        let text = stated.filter(|text| Digest::of(text) == head.seal).unwrap_or(detected);
        let status = || Document::parse(&text, &self.vocabulary).status();
        let name = Name::of(path).citation();
        let quoted = shell_words::quote(path);
        if Digest::of(&text) == head.seal {
            found.extend(self.chains.check_diffs(sealing, &text));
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
                    "status-changed",
                    format!("{name} says {}, and its new receipt says {}.", status(), head.status),
                ));
            }
        } else if status().to_string() != head.status && status() != Status::Unknown {
            let message = format!(
                "{name} was sealed as {}, and now says {}. Undo that with \"gavel revert {quoted}\", or record it with \"gavel attest\".",
                head.status,
                status()
            );
            found.push(Finding::on(path, "status-changed", message));
        } else {
            let message = format!(
                "{name} is sealed, and its text changed. Record a correction with \"gavel errata {quoted}\", or undo it with \"gavel revert\"."
            );
            found.push(Finding::on(path, "changed", message));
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
        match corpus::read(self.workspace, path)
            .map(|(_, text)| Document::parse(&text, &self.vocabulary).status())
        {
            Ok(status) => status.is_decided().then(|| {
                let message = format!(
                    "{} says {status}, and has no receipt. Record who decided it with \"gavel attest {}\".",
                    name.citation(),
                    shell_words::quote(path)
                );
                Finding::on(path, "no-receipt", message)
            }),
            Err(cause) => Some(Finding::on(path, "unreadable", format!("Cannot be read: {cause}."))),
        }
    }
}
