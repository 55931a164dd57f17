//! The features' values as documents. These are pure, so a job can make them off the screen's thread.

pub mod candidate;
