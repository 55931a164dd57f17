//! Tests that drive the real binary. They are one program, which keeps the build short.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod adopt;
mod check;
mod compose;
mod conference;
mod corpus;
mod decide;
mod desk;
mod discussion;
mod formats;
mod health;
mod interview;
mod learning;
mod manual;
mod mcp;
mod meeting;
mod models;
mod newcomer;
mod records;
mod sandbox;
mod secrets;
mod sharing;
mod site;
mod source;
mod team;
mod terminal;
mod trials;
mod voice;
mod walk;
mod workbench;
