//! The Hive tries an option in real code, and learns from how its runs went.

pub mod learning;
pub mod trial;
