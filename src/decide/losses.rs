//! Receipts are for ever. A loss is one that history held, and that is now gone or different.

use foldhash::{HashMap, HashSet};

use super::history::PastReceipt;
use crate::message::{Message, msg};
use crate::receipts::{Digest, Event, ReceiptFile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Removed,
    Rewritten,
}

#[derive(Clone, Debug)]
pub struct Loss {
    pub receipt: PastReceipt,
    pub fate: Fate,
}

impl Loss {
    /// What happened, in a sentence.
    pub fn description(&self) -> Message {
        let path = &self.receipt.record_path;
        match self.fate {
            Fate::Removed => msg!(verify_receipt_removed, path),
            Fate::Rewritten => msg!(verify_receipt_rewritten, path),
        }
    }
}

/// The hashes of the receipts whose loss a person has recorded. Where the team signs, so must they.
pub fn written_off(present: &[ReceiptFile], needs_signature: bool) -> HashSet<Digest> {
    present
        .iter()
        .filter(|file| file.receipt.event == Event::WrittenOff)
        .filter(|file| file.signature.is_some() || !needs_signature)
        .flat_map(|file| &file.receipt.lost)
        .map(|lost| lost.hash)
        .collect()
}

/// The losses that are not written off. `past` is oldest first.
pub fn find(past: &[PastReceipt], present: &[ReceiptFile], written_off: &HashSet<Digest>) -> Vec<Loss> {
    let by_hash: HashMap<Digest, &ReceiptFile> = present.iter().map(|file| (file.hash, file)).collect();
    let by_path: HashMap<&str, &ReceiptFile> =
        present.iter().map(|file| (file.path.as_str(), file)).collect();
    // A receipt's first version is the one that counts, so that putting it back ends the matter.
    let mut seen = HashSet::default();
    let mut losses = Vec::new();
    for old in past.iter().filter(|old| seen.insert(old.hash) && !written_off.contains(&old.hash)) {
        let fate = match (by_hash.get(&old.hash), by_path.get(old.file.as_str())) {
            (Some(same), _) if keeps_signature(old, same) => continue,
            // It was a rewriting, and the original is back in its place.
            (None, Some(original)) if !old.matches_its_name && original.matches_its_name() => continue,
            (None, None) => Fate::Removed,
            _ => Fate::Rewritten,
        };
        losses.push(Loss { receipt: old.clone(), fate });
    }
    losses
}

pub fn keeps_signature(old: &PastReceipt, now: &ReceiptFile) -> bool {
    old.signature.is_none() || old.signature == now.signature.as_ref().map(Digest::of)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::receipts::Receipt;

    fn receipt(basis: &str, signature: Option<&str>) -> ReceiptFile {
        let receipt: Receipt = serde_json::from_value(json!({
            "record": "01ARZ3NDEKTSV4RRFFQ69G5FAV", "sequence": 1, "event": "rejected", "path": "0001-a.md",
            "title": "A", "status": "rejected", "who": {}, "when": "2024-03-04T00:00:00Z", "front": "cli",
            "basis": basis, "seal": Digest::of(""),
        }))
        .unwrap();
        receipt.issue(|_| Ok(signature.map(str::to_owned))).unwrap().0
    }

    fn fates(past: &[&ReceiptFile], present: &[&ReceiptFile], written_off: &[&ReceiptFile]) -> Vec<Fate> {
        let past: Vec<_> = past.iter().map(|file| PastReceipt::of(String::new(), file)).collect();
        let present: Vec<_> = present.iter().copied().cloned().collect();
        let written_off = written_off.iter().map(|file| file.hash).collect();
        find(&past, &present, &written_off).into_iter().map(|loss| loss.fate).collect()
    }

    #[test]
    fn a_rewriting_is_a_loss_until_it_is_undone_or_written_off() {
        let original = receipt("Load test", None);
        let in_its_place = |basis| ReceiptFile { path: original.path.clone(), ..receipt(basis, None) };
        let (second, third) = (in_its_place("A hunch"), in_its_place("An order"));
        assert_eq!(fates(&[&original], &[], &[]), [Fate::Removed]);
        assert_eq!(fates(&[&original, &second], &[&second], &[]), [Fate::Rewritten]);
        assert_eq!(fates(&[&original, &second], &[&original], &[]), []);
        assert_eq!(fates(&[&original, &second], &[&second], &[&original]), []);
        assert_eq!(fates(&[&original, &second, &third], &[&third], &[&original]), [Fate::Rewritten]);
    }

    #[test]
    fn the_first_signature_must_stay() {
        let [signed, stripped, replaced] =
            [Some("a"), None, Some("b")].map(|each| receipt("Load test", each));
        assert_eq!(fates(&[&signed, &stripped], &[&stripped], &[]), [Fate::Rewritten]);
        assert_eq!(fates(&[&signed, &replaced], &[&replaced], &[]), [Fate::Rewritten]);
        assert_eq!(fates(&[&signed, &replaced], &[&signed], &[]), []);
    }
}
