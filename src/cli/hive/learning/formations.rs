//! `gavel formations`.

use serde_json::json;
use strum::VariantArray;

use crate::app::beekeeper;
use crate::cli::console::{Console, Exit, table};
use crate::cli::parsers::one_of;
use crate::error::Result;
use crate::hive::learning::{FORMED, NewOverride, Override, OverrideId, Template};
use crate::workspace::Workspace;

#[derive(clap::Subcommand)]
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
    console.show(&changed, || table([row(&changed)]))
}

fn list(workspace: &Workspace, console: &Console) -> Result<Exit> {
    let shaped = Template::VARIANTS.iter().map(|template| Ok((template, template.shape(&workspace.assets)?)));
    let (templates, overrides) =
        (shaped.collect::<Result<std::collections::BTreeMap<_, _>>>()?, Override::all(workspace)?);
    console.show(&json!({ "templates": templates, "overrides": overrides }), || {
        let described = templates.iter().map(|(template, shape)| {
            let effects = FORMED.iter().filter_map(|kind| Some([format!("  {kind}"), shape.effect(kind)?]));
            format!("{template}: {}\n{}\n", shape.about, table(effects))
        });
        let exceptions =
            if overrides.is_empty() { "No overrides.".to_owned() } else { table(overrides.iter().map(row)) };
        described.chain([exceptions]).collect()
    })
}

fn row(exception: &Override) -> [String; 3] {
    let Override { id, reviewer, reason, .. } = exception;
    [id.to_string(), exception.summary(), format!("reviewed by {reviewer}: {reason}")]
}
