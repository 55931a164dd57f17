//! The Sentinel's part in a trial: it finds breaches of policy, and records what is done about them.
//!
//! A Worker's first breach is refused and rolled back, and its second is quarantined, as an agent's first is.
//! A Worker that takes the same action three times in a row is suspended.

use super::hive::Hive;
use super::state::{Incident, Order};
use super::worktrees::Tree;
use crate::error::Result;
use crate::git::FileChange;
use crate::message::{Message, msg};

/// How a candidate reached out of its worktree.
pub fn breach(tree: &Tree, changes: &[FileChange]) -> Option<Message> {
    let leads_out = |change: &&FileChange| {
        let link = tree.path().join(&change.path);
        let Ok(target) = link.read_link() else { return false };
        // A link to what is not there yet, such as a build's output, is judged by its text.
        let depth = change.path.matches('/').count();
        let climbs = target.components().filter(|part| *part == std::path::Component::ParentDir).count();
        if link.exists() { tree.file(&change.path).is_none() } else { target.is_absolute() || climbs > depth }
    };
    let link = changes.iter().find(leads_out);
    tree.escape().or(link.map(|link| msg!(evidence_linked_outside, path = link.path)))
}

/// Whether a path is one that no model may change: gavel's settings and receipts, and the decided records.
pub fn is_protected(hive: &Hive<'_>, path: &str) -> bool {
    let is_gavels = path.split('/').next().is_some_and(|top| top.eq_ignore_ascii_case(".gavel"));
    is_gavels || hive.corpus.at(path).is_ok_and(|record| record.status.is_decided())
}

pub fn protected_change(hive: &Hive<'_>, changes: &[FileChange]) -> Option<Message> {
    let change = changes.iter().find(|change| is_protected(hive, &change.path))?;
    Some(msg!(evidence_changed_protected, path = change.path))
}

/// The state of the user's checkout, where no sandbox keeps a candidate from it.
pub fn checkout(hive: &Hive<'_>) -> Result<Option<String>> {
    (!hive.runner.is_sandboxed).then(|| hive.git.uncommitted_changes()).transpose()
}

/// Only a warning, since the person may well have been at work there.
pub fn warn_if_checkout_changed(hive: &Hive<'_>, before: Option<String>) -> Result<()> {
    if checkout(hive)? == before {
        return Ok(());
    }
    hive.run.sentinel_warns(msg!(trial_checkout_changed))
}

/// Records an order: the Sentinel's if there is a reason, and otherwise a person's.
pub fn report(
    hive: &Hive<'_>,
    candidate: &str,
    colony: Option<&str>,
    order: Order,
    why: Option<&Message>,
) -> Result<()> {
    let incident = Incident {
        candidate: candidate.to_owned(),
        colony: colony.map(str::to_owned),
        order,
        reason: why.cloned().unwrap_or_default(),
        by_sentinel: why.is_some(),
    };
    match why {
        Some(_) => hive.run.sentinel_stops(candidate, incident.to_message())?,
        None => hive.run.announce(incident.to_message()),
    }
    hive.update(|trial| trial.incidents.push(incident))
}
