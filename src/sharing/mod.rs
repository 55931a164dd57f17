//! Several logins on one store: who may write, who is here, and keeping the store whole.

pub mod access;
pub mod mounts;
pub mod presence;
pub mod upkeep;
