//! Tests that drive the real binary. They are one program, which keeps the build short.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod compose;
mod desk;
mod discussion;
mod models;
mod sandbox;
mod terminal;
