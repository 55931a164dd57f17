//! `gavel doctor`.

use super::console::{Console, Exit, table};
use super::progress::watched;
use crate::app::doctor::{self, Health};
use crate::error::Result;
use crate::tui;
use crate::workspace::Launch;

#[derive(clap::Args)]
pub struct Doctor {
    #[arg(long)]
    models: bool,
}

impl Doctor {
    /// It takes no workspace, since it must work where that does not open.
    pub fn run(self, launch: Launch, console: &Console) -> Result<Exit> {
        let checks = match self.models {
            true => watched(|watch| Ok(doctor::examine(launch, Some(watch), tui::look_problems)))?,
            false => doctor::examine(launch, None, tui::look_problems),
        };
        console.show(&serde_json::json!({ "checks": checks }), || {
            table(
                checks
                    .iter()
                    .map(|check| [check.status.to_string(), check.area.into(), check.message.clone()]),
            )
        })?;
        Ok(if checks.iter().any(|check| check.status == Health::Problem) { Exit::Found } else { Exit::Done })
    }
}
