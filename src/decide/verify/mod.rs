//! Proves that the records stand as they were sealed. It needs only a clone.

mod approvals;
mod base;
mod chain;
mod check;
mod checkout;
mod confirm;
mod files;
mod staged;
mod upkeep;

pub use self::check::Report;
pub use self::checkout::verify;
pub use self::confirm::{Confirmation, Confirmed, confirm, confirmations, disobeyed};
pub use self::staged::verify_staged;
