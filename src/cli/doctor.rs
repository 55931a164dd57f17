//! `gavel doctor`.

use super::console::{Console, Exit};
use super::progress::watched;
use crate::app::doctor::{self, Health};
use crate::error::Result;
use crate::workspace::Launch;
use crate::{present, tui};

#[derive(clap::Args)]
pub struct Doctor {
    #[arg(long)]
    models: bool,
}

impl Doctor {
    /// It takes no workspace, since it must work where that does not open.
    pub fn run(self, launch: Launch, console: &Console) -> Result<Exit> {
        let size = crossterm::terminal::size().unwrap_or_default();
        let checks = if self.models {
            watched(|watch| Ok(doctor::examine(launch, Some(watch), size, tui::look_problems)))?
        } else {
            doctor::examine(launch, None, size, tui::look_problems)
        };
        console.report(&serde_json::json!({ "checks": checks }), || present::doctor::checks(&checks))?;
        Ok(if checks.iter().any(|check| check.status == Health::Problem) { Exit::Found } else { Exit::Done })
    }
}
