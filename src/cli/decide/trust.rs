//! `gavel trust`.

use serde_json::json;

use crate::app::trust::Asked;
use crate::cli::console::{Console, Exit};
use crate::error::{Result, refuse};
use crate::exec::AllowedVariables;
use crate::workspace::Workspace;

#[derive(clap::Args)]
pub struct Trust {
    #[arg(long, conflicts_with_all = ["env", "publish_env"])]
    revoke: bool,
    #[arg(long, value_name = "NAME", num_args = 0..)]
    env: Option<Vec<String>>,
    #[arg(long, value_name = "NAME", num_args = 0..)]
    publish_env: Option<Vec<String>>,
}

impl Trust {
    pub fn run(self, workspace: &Workspace, console: &Console) -> Result<Exit> {
        let asked = Asked::by(workspace)?;
        let mut variables = asked.variables.clone();
        if let Some(names) = &self.env {
            variables.all = AllowedVariables::parse_names(&names.join(" "))?;
        }
        if let Some(names) = &self.publish_env {
            variables.publish = AllowedVariables::parse_names(&names.join(" "))?;
        }
        describe(console, &asked, &variables);
        let is_unchanged = asked.is_granted() && variables == asked.variables;
        let outcome = if self.revoke {
            asked.revoke(workspace)?;
            "gavel will run none of this repository's commands."
        } else if asked.commands.is_empty() {
            "This repository names no commands."
        } else if is_unchanged || console.confirm("Let gavel run these commands as you?") {
            asked.grant(workspace, &variables)?;
            "Trusted, until a command or one of its scripts changes."
        } else {
            refuse!("Nothing was trusted."; "To agree without a terminal, add --yes.");
        };
        let result = json!({
            "commands": asked.commands,
            "scripts": asked.scripts,
            "variables": workspace.allowed_variables(),
            "trusted": asked.is_granted(),
        });
        console.show(&result, || outcome.to_owned())
    }
}

fn describe(console: &Console, asked: &Asked, variables: &AllowedVariables) {
    for (place, command) in &asked.commands {
        console.note(format!("{place}: {command}"));
    }
    let scripts: Vec<&str> = asked.scripts.iter().map(String::as_str).collect();
    for (label, list) in [
        ("Scripts that they run", scripts.join(", ")),
        ("Variables for every command", variables.all.join(", ")),
        ("Variables for publish.then", variables.publish.join(", ")),
        (
            "Variables that they read, and get only with --env or --publish-env",
            asked.withheld(variables).join(", "),
        ),
    ] {
        if !list.is_empty() {
            console.note(format!("{label}: {list}"));
        }
    }
}
