//! The Hive's learning: the Beekeeper, formations, episodes, the KPIs and the SOP.

mod beekeeper;
mod episodes;
mod formations;
pub mod history;
mod japanese;
mod keys;
mod kpi;
mod pane;
mod sop;
mod whole_loop;

use serde_json::{Value, json};

use crate::discussion::panel::scripted;
use crate::models::server::{Reply, Server};
use crate::sandbox::Sandbox;

/// A project whose panel gives nonsense on any topic that mentions gibberish, and argues well on the rest.
fn with_panel() -> (Sandbox, Server) {
    scripted(|ask| match ask.request.text().contains("gibberish") {
        true => Reply::says("nonsense"),
        false => Reply::says(ask.backing("ABAB", "AAAB")),
    })
}

/// A Proposed record, number 1, that states a decision.
fn propose(sandbox: &Sandbox, title: &str) {
    sandbox.write(
        "docs/adr/0001-sample.md",
        format!(
            "# 1. {title}\n\nDate: 2026-01-05\n\n## Status\n\nProposed\n\n## Context\n\nJobs pile up.\n\n\
             ## Decision\n\nWe will stop at five.\n\n## Consequences\n\nSome jobs are dropped.\n"
        ),
    );
}

/// Some fields of a value, as one list to compare.
fn fields(value: &Value, pointers: &[&str]) -> Value {
    json!(pointers.iter().map(|pointer| value.pointer(pointer)).collect::<Vec<_>>())
}
