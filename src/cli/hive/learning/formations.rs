//! `gavel formations`.

use std::collections::BTreeMap;

use serde_json::json;
use strum::VariantArray;

use crate::app::beekeeper;
use crate::cli::console::{Console, Exit};
use crate::cli::parsers::one_of;
use crate::error::Result;
use crate::hive::learning::{NewOverride, Override, OverrideId, Template};
use crate::present::learning as present;
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Action {
    Override {
        #[arg(ignore_case = true, value_parser = one_of::<Template>())]
        template: Template,
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        reason: String,
        #[arg(long, value_name = "TEXT")]
        scope: String,
        #[arg(long, value_name = "NAME")]
        reviewer: String,
        #[arg(long, value_name = "WHEN")]
        expiry: String,
    },
    End {
        id: OverrideId,
    },
}

pub fn run(action: Option<Action>, workspace: &Workspace, console: &Console) -> Result<Exit> {
    let changed = match action {
        None => return list(workspace, console),
        Some(Action::End { id }) => Override::end(workspace, id)?,
        Some(Action::Override { template, reason, scope, reviewer, expiry }) => {
            beekeeper::add_override(workspace, NewOverride { template, reason, scope, reviewer, expiry })?
        }
    };
    console.report(&changed, || present::formations::overrides([&changed]))
}

fn list(workspace: &Workspace, console: &Console) -> Result<Exit> {
    let mut templates = BTreeMap::new();
    for template in Template::VARIANTS {
        templates.insert(*template, template.shape(&workspace.assets)?);
    }
    let overrides = Override::all(workspace)?;
    console.report(&json!({ "templates": templates, "overrides": overrides }), || {
        present::formations::templates(&templates, &overrides)
    })
}
