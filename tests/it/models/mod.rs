//! Providers, runs and the doctor.

pub mod server;
