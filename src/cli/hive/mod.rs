//! The Hive's commands.

pub(super) mod learning;
pub(super) mod trial;
