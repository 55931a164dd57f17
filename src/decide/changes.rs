//! What each receipt of a record did to its text, found by undoing their diffs in turn.

use super::count::facts_of;
use super::sealed;
use crate::adr::{Document, Facts, Status, Vocabulary};
use crate::corpus::Record;
use crate::error::{Result, refuse};
use crate::message::Command;
use crate::receipts::{Digest, Event, Person, Receipt, ReceiptFile};
use crate::text::diff;
use crate::workspace::Workspace;

pub struct Change {
    pub file: ReceiptFile,
    /// The same as `after` where the receipt changed nothing, or is a first one with no diff.
    pub before: String,
    pub after: String,
    /// It left the record open.
    pub is_open: bool,
}

impl Change {
    pub fn receipt(&self) -> &Receipt {
        &self.file.receipt
    }

    pub fn has_status(&self, status: Status) -> bool {
        self.receipt().status == <&str>::from(status)
    }
}

/// The newest first. A record with no receipts has none.
pub fn of(workspace: &Workspace, record: &Record) -> Result<Vec<Change>> {
    let Some(sealing) = &record.sealing else { return Ok(Vec::new()) };
    let mut text = sealed::text(workspace, record)?;
    let mut changes: Vec<Change> = Vec::new();
    for entry in sealing.chain().rev() {
        if let Some(later) = changes.last()
            && Digest::of(&text) != entry.seal
        {
            refuse!(decide_diff_broken, file = later.file.path, verify = Command::Verify);
        }
        let file = ReceiptFile::read(&workspace.root, &entry.file)?;
        let before = match &file.receipt.diff {
            Some(change) => diff::revert(&text, change).unwrap_or_default(),
            None => text.clone(),
        };
        let after = std::mem::replace(&mut text, before.clone());
        changes.push(Change { file, before, after, is_open: entry.is_open });
    }
    Ok(changes)
}

/// Of `changes`, those since the record was last open.
pub fn since_open(changes: &[Change]) -> &[Change] {
    &changes[..changes.iter().position(|change| change.is_open).unwrap_or(changes.len())]
}

/// The text as the record's decision first sealed it.
pub fn as_accepted(workspace: &Workspace, record: &Record) -> Result<String> {
    let changes = of(workspace, record)?;
    let decided = changes.iter().position(|change| !change.is_open).unwrap_or(changes.len());
    match since_open(&changes[decided..]).last() {
        Some(first) => Ok(first.after.clone()),
        None => refuse!(decide_no_accepted_text, label = record.label()),
    }
}

/// Those whom gavel saw accept the record, unless it was reopened since.
pub fn acceptors(workspace: &Workspace, record: &Record) -> Vec<Person> {
    let chain = record.sealing.iter().flat_map(|sealing| sealing.chain().rev());
    let accepting = chain.take_while(|entry| !entry.is_open).filter(|entry| !entry.acceptors.is_empty());
    let files = accepting.filter_map(|entry| ReceiptFile::read(&workspace.root, &entry.file).ok());
    files.flat_map(|file| file.receipt.acceptors).filter(|person| !person.asserted).collect()
}

/// The change that made a superseded record so. `earlier` is its changes, the newest first.
pub fn supersession(earlier: &[Change]) -> Option<&Change> {
    earlier.iter().take_while(|change| change.has_status(Status::Superseded)).last()
}

/// The status that the record had before that. Where no receipt tells, it was accepted.
pub fn status_before_superseded(earlier: &[Change], vocabulary: &Vocabulary) -> Status {
    let status = |change: &Change| Document::of(&change.receipt().path, &change.before, vocabulary).status();
    supersession(earlier)
        .map(status)
        .filter(|status| *status != Status::Superseded)
        .unwrap_or(Status::Accepted)
}

/// Whether the superseded text is one person's own, and so may not be what several accepted.
pub fn was_superseded_by_hand(earlier: &[Change]) -> bool {
    supersession(earlier).is_some_and(|change| change.receipt().event == Event::Attested)
}

/// Whether the record was accepted at any time, before a reopening too.
pub fn was_ever_in_force(changes: &[Change], vocabulary: &Vocabulary) -> bool {
    let was_accepted = |change: &Change| {
        Document::of(&change.receipt().path, &change.before, vocabulary).status() == Status::Accepted
    };
    changes
        .iter()
        .any(|change| change.has_status(Status::Accepted) || (change.is_open && was_accepted(change)))
}

/// The text without the newest change that made something true of the record, and with all later ones.
/// `None` where they cannot be told apart.
pub fn undone(changes: &[Change], vocabulary: &Vocabulary, holds: impl Fn(&Facts) -> bool) -> Option<String> {
    let newest = changes.first()?;
    let holds_in = |text: &str| holds(&facts_of(&newest.receipt().path, text, vocabulary));
    let cause = changes.iter().find(|change| !holds_in(&change.before))?;
    diffy::merge(&cause.after, &newest.after, &cause.before).ok().filter(|text| !holds_in(text))
}

/// The text without the link that makes something true of the record, if it was gavel that added it.
pub fn without_link(
    changes: &[Change],
    vocabulary: &Vocabulary,
    holds: impl Fn(&Facts) -> bool,
) -> Option<String> {
    let newest = changes.first()?;
    let without = |(position, change): (usize, &Change)| {
        let receipt = change.receipt();
        if receipt.event != Event::Relinked || receipt.renumbering.is_some() {
            return None;
        }
        without_added_lines(change, &changes[..position])
            .or_else(|| diffy::merge(&change.after, &newest.after, &change.before).ok())
    };
    let mut candidates = changes.iter().enumerate().filter_map(without);
    candidates.find(|text| !holds(&facts_of(&newest.receipt().path, text, vocabulary)))
}

/// For a change that only added lines. Unlike a merge, it copes with `later` changes in and beside them.
fn without_added_lines(change: &Change, later: &[Change]) -> Option<String> {
    let mut added = Vec::new();
    for (old, new) in diff::changed_lines(&change.before, &change.after) {
        if !old.is_empty() {
            return None;
        }
        added.extend(new);
    }
    for Change { before, after, .. } in later.iter().rev() {
        let runs = diff::changed_lines(before, after);
        let follow = |line: &usize| match runs.iter().rfind(|(old, _)| old.start <= *line) {
            None => Some(*line),
            Some((old, new)) if *line >= old.end => Some(new.end + line - old.end),
            Some((old, new)) => (old.len() == new.len()).then(|| new.start + line - old.start),
        };
        added = added.iter().map(follow).collect::<Option<_>>()?;
    }
    let lines = later.first().unwrap_or(change).after.split_inclusive('\n').enumerate();
    Some(lines.filter(|(number, _)| !added.contains(number)).map(|(_, line)| line).collect())
}
