//! The reports of the Hive's learning.

pub mod episodes;
pub mod formations;
pub mod kpi;
pub mod sop;
