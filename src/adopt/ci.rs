//! A job for GitHub Actions or GitLab CI.

use serde::Deserialize;
use serde_json::json;
use yaml_serde::Value;

use super::Offer;
use super::edit::Edit;
use crate::error::{Context, Result, refuse};
use crate::git::{ForgeKind, Git};
use crate::message::msg;
use crate::workspace::Workspace;

const GITHUB_FILE: &str = ".github/workflows/gavel.yml";
const GITLAB_FILE: &str = ".gitlab-ci.yml";

/// Both, where neither the files nor the remote's address say which.
pub fn likely_forges(workspace: &Workspace) -> Vec<Offer> {
    let forge = workspace.git.as_ref().and_then(Git::forge).map(|forge| forge.kind);
    let is_github = workspace.files().exists(".github") || forge == Some(ForgeKind::GitHub);
    let is_gitlab = workspace.files().exists(GITLAB_FILE) || forge == Some(ForgeKind::GitLab);
    match (is_github, is_gitlab) {
        (true, false) => vec![Offer::Github],
        (false, true) => vec![Offer::Gitlab],
        _ => vec![Offer::Github, Offer::Gitlab],
    }
}

pub fn plan_github(workspace: &Workspace) -> Result<Option<Edit>> {
    let mut edit = Edit::of(workspace.files(), GITHUB_FILE)?;
    // It is the team's own from the moment that it is written.
    if edit.old.is_some() {
        return Ok(None);
    }
    let branch = workspace.git.as_ref().and_then(|git| git.default_branch_name().or_else(|| git.branch()));
    let branch = branch.unwrap_or_else(|| "main".to_owned());
    let values = json!({ "branch": serde_json::to_string(&branch)? });
    edit.text = workspace.assets.render("data/adopt/github.yml", values)?.trim_end().to_owned() + "\n";
    Ok(Some(edit))
}

pub fn plan_gitlab(workspace: &Workspace) -> Result<Option<Edit>> {
    let mut edit = Edit::of(workspace.files(), GITLAB_FILE)?;
    let present = pipeline_of(&edit.text)?;
    if present.get("gavel").is_some() {
        return Ok(None);
    }
    // One job for merge requests would start a pipeline of its own, which could pass while the others fail.
    let has_merge_request_pipelines = present.is_null() || edit.text.to_lowercase().contains("merge_request");
    let values =
        json!({ "stage": serde_json::to_string(stage(&present))?, "has_rules": has_merge_request_pipelines });
    edit.append(&(workspace.assets.render("data/adopt/gitlab.yml", values)?.trim_end().to_owned() + "\n"));
    if !pipeline_of(&edit.text).is_ok_and(|changed| changed.get("gavel").is_some()) {
        refuse!(adopt_cannot_edit, file = GITLAB_FILE);
    }
    Ok(Some(edit))
}

/// The last document. One before it is a header, which declares inputs.
fn pipeline_of(text: &str) -> Result<Value> {
    let mut pipeline = Value::Null;
    for document in yaml_serde::Deserializer::from_str(text) {
        pipeline = Value::deserialize(document).context(|| msg!(disk_cannot_read, path = GITLAB_FILE))?;
    }
    Ok(pipeline)
}

/// GitLab refuses a job whose stage the pipeline does not list.
fn stage(pipeline: &Value) -> &str {
    let listed = pipeline["stages"].as_sequence().into_iter().flatten().filter_map(Value::as_str);
    let own: Vec<&str> = listed.filter(|stage| !stage.starts_with('.')).collect();
    match own.first() {
        Some(first) if !own.contains(&"test") => first,
        _ => "test",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_job_takes_a_stage_that_the_pipeline_has() {
        for (text, wanted) in [
            ("", "test"),
            ("stages: [build, test]", "test"),
            ("stages: [.pre, lint, ship]", "lint"),
            ("spec: {inputs: {}}\n---\nstages: [a]\nb: {script: !reference [.c, script]}", "a"),
        ] {
            assert_eq!(stage(&pipeline_of(text).unwrap()), wanted);
        }
    }
}
