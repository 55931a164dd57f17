//! One person's approval of one text. It stands outside the record's chain and changes no file, so any
//! number of them merge.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::canonical::canonical;
use super::digest::Digest;
use super::people::Approver;
use super::receipt::{Event, ReceiptFile};

/// What an approval is for, besides its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Approves {
    /// That of the receipt which is to make the change.
    pub event: Event,
    /// The record's newest receipt at the time. Once the chain goes on from there, the approval is spent.
    pub after: Option<Digest>,
}

/// The part of an `approved` or a `withdrawn` receipt by which it is counted.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Approval {
    pub file: String,
    /// The receipt's own `record` id.
    pub id: String,
    pub hash: Digest,
    pub approves: Approves,
    pub path: String,
    pub title: String,
    pub tags: Vec<String>,
    pub seal: Digest,
    pub approver: Approver,
    pub when: Timestamp,
    /// Of the rules that it is for.
    pub rules: Option<Digest>,
    /// The approvals that it takes back. If there are any, it approves nothing.
    pub withdraws: Vec<Digest>,
    /// Known once all of the record's approvals are read.
    pub is_withdrawn: bool,
}

impl Approval {
    /// `None` for another kind of receipt, and for one that was edited.
    pub fn of(file: &ReceiptFile) -> Option<Self> {
        let receipt = &file.receipt;
        let approves = receipt.approves.clone()?;
        let has_its_text = receipt.text.as_ref().is_some_and(|text| Digest::of(text) == receipt.seal);
        let withdraws = match receipt.event {
            Event::Approved => Vec::new(),
            Event::Withdrawn if !receipt.approvals.is_empty() => receipt.approvals.clone(),
            _ => return None,
        };
        (has_its_text && file.is_intact()).then(|| Self {
            file: file.path.clone(),
            id: receipt.record.clone(),
            hash: file.hash,
            approves,
            path: receipt.path.clone(),
            title: receipt.title.clone(),
            tags: receipt.tags.clone(),
            seal: receipt.seal,
            approver: Approver::from(file),
            when: receipt.when,
            rules: receipt.rules.as_ref().map(Self::digest_of_rules),
            withdraws,
            is_withdrawn: false,
        })
    }

    pub fn digest_of_rules(rules: &Value) -> Digest {
        Digest::of(canonical(&mut rules.clone()).unwrap_or_default())
    }

    pub fn stands(&self) -> bool {
        self.withdraws.is_empty() && !self.is_withdrawn
    }
}
