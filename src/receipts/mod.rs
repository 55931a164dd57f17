//! Receipts: one small file for each event in a record's life, chained by hash and kept in git.
//! They are for ever, so `docs/formats.md` fixes what is here.

mod approval;
mod canonical;
mod digest;
mod ledger;
mod people;
mod receipt;
mod review;
pub mod signing;

pub use approval::{Approval, Approves};
pub use digest::Digest;
pub use ledger::{Entry, Ledger, Sealing};
pub use people::{Approver, People};
pub use receipt::{Event, Lost, Override, Passage, Person, Receipt, ReceiptFile, Renumbered, SeenReason};
pub use review::ReviewFigures;

/// From the workspace root.
pub const FOLDER: &str = ".gavel/receipts";

/// Whether a path from the workspace root is one that is read as a receipt.
pub fn is_receipt(path: &str) -> bool {
    let inner = path.strip_prefix(FOLDER).unwrap_or_default();
    inner.starts_with('/') && inner.ends_with(".json") && !inner.contains("/.")
}
