//! Giving a project the test command that its trials need.

use crate::config::hive::{Check, suggested_checks};
use crate::config::{PROJECT_FILE, yaml};
use crate::disk;
use crate::error::Result;
use crate::workspace::Workspace;

/// `None` if the project has one. Otherwise what its kind usually runs, which may be nothing.
pub fn test_to_suggest(workspace: &Workspace) -> Result<Option<String>> {
    if workspace.project.checks.command(Check::Test).is_some() {
        return Ok(None);
    }
    let suggested = suggested_checks(&workspace.assets, &workspace.root)?.unwrap_or_default();
    Ok(Some(suggested.get("test").and_then(|command| command.as_str()).unwrap_or_default().to_owned()))
}

/// Writes it into the project's settings, beside any other checks, and gives the workspace as it then is.
pub fn set_test(workspace: &Workspace, command: &str) -> Result<Workspace> {
    let file = disk::inside(&workspace.root, PROJECT_FILE)?;
    yaml::edit_map(&workspace.dirs, &file, "checks", |checks| {
        drop(checks.insert("test".into(), command.trim().into()))
    })?;
    workspace.reopen()
}
