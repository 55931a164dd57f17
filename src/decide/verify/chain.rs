//! What makes one receipt sound, alone and as a link in its chain.

use foldhash::{HashMap, HashSet};

use super::base::Base;
use super::upkeep;
use crate::adr::{Status, Vocabulary};
use crate::config::ProjectConfig;
use crate::corpus::{Finding, Rule};
use crate::decide::audit;
use crate::message::{Message, msg};
use crate::receipts::signing::Signers;
use crate::receipts::{Digest, Event, Receipt, ReceiptFile, Sealing};
use crate::text::diff;

/// Every receipt, and what it is judged by.
pub struct Chains<'a> {
    /// The team's rules: from the base where there is one, so that a change cannot relax them for itself.
    pub rules: &'a ProjectConfig,
    pub signers: Option<Signers>,
    pub base: Option<&'a Base>,
    pub receipts: HashMap<Digest, &'a ReceiptFile>,
    /// The receipts whose loss is on record.
    pub written_off: HashSet<Digest>,
}

impl Chains<'_> {
    pub fn check_receipt(&self, file: &ReceiptFile) -> Vec<Finding> {
        let receipt = &file.receipt;
        let mut found = Vec::new();
        let path = &receipt.path;
        let mut add = |rule, message: Message| found.push(Finding::on(&file.path, rule, message));
        if !file.is_intact() {
            add(Rule::ReceiptEdited, msg!(verify_receipt_edited, path));
        }
        if let Some(lack) = audit::lack(receipt) {
            add(Rule::ReceiptIncomplete, msg!(verify_receipt_lacks, path, lack));
        }
        let previous = receipt.previous.and_then(|hash| self.receipts.get(&hash)).map(|file| &file.receipt);
        let is_linked = match previous {
            Some(previous) => {
                previous.record == receipt.record
                    && previous.sequence.checked_add(1) == Some(receipt.sequence)
            }
            None => receipt.previous.map_or(receipt.sequence == 1, |hash| self.written_off.contains(&hash)),
        };
        let is_known = |hash| self.receipts.contains_key(hash) || self.written_off.contains(hash);
        if !is_linked || !receipt.settles.iter().chain(&receipt.approvals).all(is_known) {
            add(Rule::ReceiptMissing, msg!(verify_previous_missing, path));
        }
        let statuses = previous
            .and_then(|previous| previous.status.parse::<Status>().ok())
            .zip(receipt.status.parse::<Status>().ok());
        let is_legal = match (&receipt.event, statuses) {
            (Event::Other(_), _) => true,
            (event, _) if *event == Event::Imported || event.is_outside_chain() => receipt.previous.is_none(),
            (event, None) => event.is_decision() || event.takes_back() || receipt.previous.is_some(),
            (Event::Reopened, Some((before, after))) => before.is_decided() && after == Status::Proposed,
            (Event::Restored, Some((before, after))) => before == Status::Superseded && after != before,
            // An open record may have had any status by hand in between.
            (event, Some((_, after)))
                if event.is_decision() && previous.is_some_and(Receipt::leaves_open) =>
            {
                after.is_decided()
            }
            (Event::Attested, Some((before, after))) => before == after || before.can_become(after),
            (event, Some((before, after))) => {
                if event.is_decision() {
                    before.can_become(after)
                } else {
                    before == after
                }
            }
        };
        let opens = receipt.leaves_open() && !previous.is_some_and(Receipt::leaves_open);
        if !is_legal || (opens && previous.is_some() && !receipt.event.takes_back()) {
            add(
                Rule::IllegalTransition,
                msg!(verify_illegal_transition, path, event = receipt.event.label()),
            );
        }

        let is_new = self.base.is_some_and(|base| !base.has(file));
        if let Some(signers) = &self.signers
            && (file.signature.is_some() || is_new)
            && let Err(error) = signers.check(file)
        {
            let rule = if file.signature.is_some() { Rule::BadSignature } else { Rule::Unsigned };
            add(rule, msg!(verify_untrusted, path, error));
        }
        let is_judgement =
            receipt.event.is_decision() || receipt.event.takes_back() || receipt.event == Event::Reaffirmed;
        let changes_nothing = previous.is_some_and(|previous| previous.seal == receipt.seal)
            && !is_judgement
            && receipt.event != Event::Enforced;
        // Anyone may set the implementation status. `check_diffs` sees to it that they changed no more.
        if !changes_nothing && receipt.event != Event::Implementation && self.is_new_from_outsider(file) {
            add(Rule::NotADecider, msg!(verify_not_a_decider, path, who = receipt.who.label()));
        }
        if is_new
            && receipt.event == Event::Imported
            && self.base.is_some_and(|base| !base.could_import(receipt))
        {
            add(Rule::FalseImport, msg!(verify_false_import, path));
        }
        found
    }

    fn is_new_from_outsider(&self, file: &ReceiptFile) -> bool {
        let deciders = &self.rules.decide.deciders;
        self.base.is_some_and(|base| !base.has(file))
            && !deciders.is_empty()
            && !file.receipt.who.is_among(deciders)
    }

    /// Each receipt's diff must be the whole of what it changed.
    pub fn check_diffs(&self, sealing: &Sealing, text: &str, vocabulary: &Vocabulary) -> Option<Finding> {
        let mut text = text.to_owned();
        for (later, earlier) in sealing.chain().rev().zip(sealing.earlier.iter().rev()) {
            let file = self.receipts.get(&later.hash)?;
            let receipt = &file.receipt;
            if let Some(change) = &receipt.diff {
                let before = diff::revert(&text, change).unwrap_or_default();
                if receipt.event == Event::Implementation
                    && self.is_new_from_outsider(file)
                    && !upkeep::marks_implementation(receipt, &before, &text, vocabulary)
                {
                    let message = msg!(verify_not_a_decider, path = later.path, who = receipt.who.label());
                    return Some(Finding::on(&later.file, Rule::NotADecider, message));
                }
                text = before;
            }
            if Digest::of(&text) != earlier.seal {
                return Some(Finding::on(
                    &later.file,
                    Rule::UndeclaredChange,
                    msg!(verify_undeclared_change, path = later.path),
                ));
            }
        }
        None
    }
}
