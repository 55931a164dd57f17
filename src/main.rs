//! gavel: models propose, people decide, the record keeps.
//!
//! Imports point downward only. The layers, from the top, are in `docs/architecture.md`.

mod adopt;
mod adr;
mod advisor;
mod app;
mod check;
mod cli;
mod comments;
mod compose;
mod config;
mod corpus;
mod decide;
mod desk;
mod discussion;
mod disk;
mod error;
mod exec;
mod git;
mod health;
mod hive;
mod interview;
mod llm;
mod logging;
mod logins;
mod mcp;
mod meeting;
mod message;
mod panics;
mod present;
mod receipts;
mod review;
mod runs;
mod sharing;
mod site;
mod sources;
mod stats;
mod store;
mod sync;
mod text;
mod tui;
mod voice;
mod why;
mod workspace;

/// Reading thousands of records on several threads spends much of its time in the allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::main()
}
