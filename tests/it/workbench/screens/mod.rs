//! Every pane and dialog, small and dark and then large and light, beside its snapshot in
//! `tests/fixtures/screens`. With `GAVEL_BLESS=1`, the snapshots are written instead.

mod album;
mod demo;
mod first;
mod models;
