//! Builds the sample project: a repository with a history, sealed decisions, a desk, a discussion and branches to try.

use std::collections::BTreeMap;
use std::fs;

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::check::Rule;
use crate::config::fill;
use crate::decide::{self, Decision, RuleEdit, Verdict};
use crate::error::{Context, Result, refuse};
use crate::git::Git;
use crate::message::msg;
use crate::sources::{self, Quotation};
use crate::store::Subject;
use crate::workspace::{Launch, Workspace};
use crate::{desk, discussion, disk};

/// `data/demo.yaml`.
#[derive(Deserialize)]
struct Sample {
    readme: String,
    /// The names of files in `data/demo-meetings/`.
    meetings: Vec<String>,
    config: String,
    records: Vec<SampleRecord>,
    /// Each has `days_old` in place of its times.
    nodes: Vec<Value>,
    /// The node that the written discussion is about.
    discussed: String,
}

/// `data/demo-code.yaml`.
#[derive(Deserialize)]
struct Code {
    files: Files,
    /// Written once the records are accepted.
    later: Files,
    branches: BTreeMap<String, Files>,
}

type Files = BTreeMap<String, String>;

#[derive(Deserialize)]
struct SampleRecord {
    file: String,
    days_old: i64,
    text: String,
    /// It is accepted through gavel, on this basis, as the project is built.
    basis: Option<String>,
    /// The passages that its acceptance rests on.
    #[serde(default)]
    grounds: Vec<Quotation>,
    errata: Option<Correction>,
    #[serde(default)]
    rules: Vec<Rule>,
}

#[derive(Deserialize)]
struct Correction {
    from: String,
    to: String,
    reason: String,
}

/// Makes the project in `launch.folder`, which must be new or empty.
pub fn build(launch: Launch) -> Result<Launch> {
    let root = &launch.folder;
    if root.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        refuse!(corpus_demo_not_empty, folder = root);
    }
    fs::create_dir_all(root).context(|| msg!(workspace_cannot_create, folder = root))?;
    let git = Git::scratch(root, "Sample Shop", "sample@example.com")?;
    let assets = Workspace::open(launch.clone())?.assets;
    let sample: Sample = assets.yaml("data/demo.yaml")?;
    let code: Code = assets.yaml("data/demo-code.yaml")?;
    let write = |files: &Files| {
        files.iter().try_for_each(|(path, text)| disk::write_unsynced(&git.root.join(path), text.as_bytes()))
    };
    let ago = |days: i64| {
        Timestamp::now().checked_sub(SignedDuration::from_hours(24 * days + 1)).unwrap_or_default()
    };
    let path = |record: &SampleRecord| format!("docs/adr/{}", record.file);

    disk::write_unsynced(&root.join("README.md"), sample.readme.as_bytes())?;
    disk::write_unsynced(&root.join(crate::config::PROJECT_FILE), sample.config.as_bytes())?;
    write(&code.files)?;
    for name in &sample.meetings {
        let captions = assets.text(&format!("data/demo-meetings/{name}"))?;
        disk::write_unsynced(&root.join("meetings").join(name), captions.as_bytes())?;
    }
    for record in &sample.records {
        let date = ago(record.days_old).to_zoned_datetime(TimeZone::system()).date();
        disk::write_unsynced(
            &root.join(path(record)),
            fill(&record.text, json!({ "date": date }))?.as_bytes(),
        )?;
        git.commit_all(&format!("Add {}", record.file), ago(record.days_old))?;
    }
    // The sample's receipts are not the user's word, so their key does not sign them.
    let mut workspace = Workspace::open(launch)?;
    workspace.user.signing_key = None;
    decide::adopt(&workspace)?;
    for record in &sample.records {
        if let Some(basis) = record.basis.clone() {
            if !record.grounds.is_empty() {
                sources::keep_quotations(&workspace, &Subject::Record(path(record)), &record.grounds)?;
            }
            decide::decide(
                &workspace,
                &path(record),
                Verdict::Accept,
                &Decision { basis, ..Decision::default() },
            )?;
        }
    }
    for record in &sample.records {
        for rule in &record.rules {
            decide::enforce(&workspace, &path(record), &RuleEdit::Add(rule.clone()))?;
        }
    }
    // Receipts of one second are told apart only by their place in a chain, so corrections come last.
    for record in &sample.records {
        if let Some(Correction { from, to, reason }) = &record.errata {
            let corrected = disk::read_text(&workspace.root.join(path(record)))?.replace(from, to);
            let correction = decide::Correction { path: path(record), text: Some(corrected), seen: None };
            decide::errata(&workspace, &[correction], reason)?;
        }
    }

    write(&code.later)?;
    git.commit_all("Update the notes on the payment provider", Timestamp::now())?;

    let mut nodes = sample.nodes;
    for node in nodes.iter_mut().filter_map(Value::as_object_mut) {
        let at = json!(ago(node.shift_remove("days_old").and_then(|days| days.as_i64()).unwrap_or(0)));
        node.extend(
            [
                ("created_at", &at),
                ("updated_at", &at),
                ("created_by", &json!("sample")),
                ("updated_by", &json!("sample")),
            ]
            .map(|(key, value)| (key.to_owned(), value.clone())),
        );
    }
    desk::import(&workspace, &serde_json::to_string(&nodes)?, None)?;
    discussion::store_sample(&workspace, Some(sample.discussed))?;
    // Branches are offered newest first. With one time for all, they come in the same order in every demo.
    let now = Timestamp::now();
    git.commit_all("Add the sample discussion's report", now)?;
    for (branch, files) in &code.branches {
        git.run(&["checkout", "--quiet", "-b", branch, "main"])?;
        write(files)?;
        git.commit_all(&format!("Try {branch}"), now)?;
    }
    git.run(&["checkout", "--quiet", "main"])?;
    Ok(workspace.launch)
}
