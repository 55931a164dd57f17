//! Verifies the commit that is being made, as a pre-commit hook does.
//!
//! Only what that commit would introduce counts against it, so no finding stands in the way of the commit
//! that mends another. It takes no lock, since gavel holds the lock while its own commits run their hooks.

use std::collections::HashSet;

use super::check::{Report, Subject, check};
use super::files::{Files, InGit};
use crate::config::{PROJECT_FILE, ProjectConfig};
use crate::corpus::{Finding, Rule};
use crate::decide::history;
use crate::error::{Result, refuse};
use crate::workspace::Workspace;
use crate::{adr, disk, text};

/// A commit that the new one would follow.
struct Parent {
    files: InGit,
    /// The path and rule of each.
    findings: HashSet<(String, Rule)>,
}

pub fn verify_staged(workspace: &Workspace) -> Result<Report> {
    let Some(git) = &workspace.git else { refuse!(verify_needs_git, flag = "--staged") };
    let staged = InGit::new(git, git.staged_files()?)?;
    let settings = staged_text(&staged, PROJECT_FILE)?.unwrap_or_default();
    // A folder that the settings name need not be checked out for the index to be judged.
    if workspace.launch.adr_dir.is_some() {
        workspace.require_adr_dirs()?;
    }
    let rules = ProjectConfig::parse(&settings, &format!(":{PROJECT_FILE}"), &mut Vec::new())?;
    let allowed_signers = match &rules.decide.allowed_signers {
        None => None,
        Some(path) => match staged_text(&staged, &adr::join("", path))? {
            Some(allowed) => Some(allowed),
            None => Some(disk::read_text(&workspace.root.join(path))?),
        },
    };
    // The parents are judged by the staged rules too, so that a commit can tighten them.
    let judge = |files: &InGit, tips: &[String]| {
        let subject =
            Subject { files, rules: &rules, allowed_signers: allowed_signers.as_deref(), base: None };
        let read_past = || {
            let mut past = Vec::new();
            for tip in tips {
                past.extend(history::up_to(workspace, git, tip)?);
            }
            Ok(past)
        };
        check(workspace, &subject, read_past)
    };

    let merged = git.merge_heads()?;
    let is_merge = !merged.is_empty();
    let tips: Vec<String> = git.head_id().into_iter().chain(merged).collect();
    let mut report = judge(&staged, &tips)?;
    if report.findings.is_empty() {
        return Ok(report);
    }
    let mut parents = Vec::new();
    for tip in tips {
        let files = InGit::new(git, git.tree(&tip, &[])?)?;
        let findings = judge(&files, &[tip])?.findings;
        let findings = findings.into_iter().map(|finding| (finding.path, finding.rule)).collect();
        parents.push(Parent { files, findings });
    }
    let is_tolerated = |finding: &mut Finding| {
        // Errata can conclude a merge. After a squash, a cherry-pick or a rebase, it needs the rival
        // receipts to be committed first.
        let awaits_errata = finding.rule == Rule::Conflict && !is_merge;
        awaits_errata || parents.iter().any(|parent| parent.has(finding, &staged))
    };
    report.tolerated = report.findings.extract_if(.., is_tolerated).collect();
    Ok(report)
}

impl Parent {
    /// A further change to a file that is already not as it was sealed is a new finding.
    fn has(&self, finding: &Finding, staged: &InGit) -> bool {
        let is_about_content = ![Rule::NoReceipt, Rule::Conflict, Rule::Unsigned].contains(&finding.rule);
        let is_changed = self.files.id(&finding.path) != staged.id(&finding.path);
        self.findings.contains(&(finding.path.clone(), finding.rule)) && !(is_about_content && is_changed)
    }
}

fn staged_text(staged: &InGit, path: &str) -> Result<Option<String>> {
    staged.id(path).map(|_| text::decode(&staged.read(path)?)).transpose()
}
