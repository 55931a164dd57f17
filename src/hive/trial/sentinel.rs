//! The Sentinel's part in a trial: it finds breaches of policy, and records what is done about them.

use super::hive::Hive;
use super::state::{Incident, Order};
use super::yard::Tree;
use crate::error::Result;
use crate::git::FileChange;

/// How a candidate reached out of its worktree, in words that follow "it".
pub fn breach(tree: &Tree, changes: &[FileChange]) -> Option<String> {
    let leads_out = |change: &&FileChange| {
        let link = tree.path().join(&change.path);
        let Ok(target) = link.read_link() else { return false };
        // A link to what is not there yet, such as a build's output, is judged by its text.
        let depth = change.path.matches('/').count();
        let climbs = target.components().filter(|part| *part == std::path::Component::ParentDir).count();
        if link.exists() { tree.file(&change.path).is_none() } else { target.is_absolute() || climbs > depth }
    };
    let link = changes.iter().find(leads_out);
    tree.escape().or(link.map(|link| format!("made {} a link that leads out of its worktree", link.path)))
}

/// Whether a path is one that no model may change: gavel's settings and receipts, and the decided records.
pub fn is_for_people(hive: &Hive<'_>, path: &str) -> bool {
    let is_gavels = path.split('/').next().is_some_and(|top| top.eq_ignore_ascii_case(".gavel"));
    is_gavels || hive.corpus.at(path).is_ok_and(|record| record.status.is_decided())
}

pub fn usurpation(hive: &Hive<'_>, changes: &[FileChange]) -> Option<String> {
    let change = changes.iter().find(|change| is_for_people(hive, &change.path))?;
    Some(format!("changed {}, which only a person may", change.path))
}

/// The state of the user's checkout, where no sandbox keeps a candidate from it.
pub fn checkout(hive: &Hive<'_>) -> Result<Option<String>> {
    (!hive.runner.is_sandboxed).then(|| hive.git.uncommitted_changes()).transpose()
}

/// Only a warning, since the person may well have been at work there.
pub fn look_again(hive: &Hive<'_>, before: Option<String>) -> Result<()> {
    if checkout(hive)? == before {
        return Ok(());
    }
    hive.run.sentinel_warns(
        "your checkout changed during the trial. If that was not you, a candidate did it: see \"git status\"",
    )
}

/// Records an order: the Sentinel's if there is a reason, and otherwise a person's.
pub fn report(
    hive: &Hive<'_>,
    candidate: &str,
    colony: Option<&str>,
    order: Order,
    why: Option<&str>,
) -> Result<()> {
    let incident = Incident {
        candidate: candidate.to_owned(),
        colony: colony.map(str::to_owned),
        order,
        reason: why.unwrap_or_default().to_owned(),
        by_sentinel: why.is_some(),
    };
    match why {
        Some(_) => hive.run.sentinel_stops(candidate, &incident.to_string())?,
        None => hive.run.announce(format!("{incident}.")),
    }
    hive.update(|trial| trial.incidents.push(incident))
}
