//! Tells the edits that gavel makes for one person from all others, by making each of them again.
//!
//! A receipt says which edit it was. That is believed only where the edit gives the very text that was
//! sealed, and where the other records bear it out.

use jiff::civil::Date;

use crate::adr::{Citation, Document, Facts, Implementation, Name, Reference, Relation, Status, Vocabulary};
use crate::corpus::{Corpus, Record};
use crate::decide::changes::{self, Change};
use crate::decide::count::facts_of;
use crate::decide::restating::Restating;
use crate::receipts::{Event, Receipt};
use crate::workspace::Workspace;

/// One change, among the others of its record.
pub struct Edit<'a> {
    pub workspace: &'a Workspace,
    pub corpus: &'a Corpus,
    pub vocabulary: &'a Vocabulary,
    pub record: &'a Record,
    pub change: &'a Change,
    /// Both have the newest first.
    pub earlier: &'a [Change],
    pub later: &'a [Change],
    /// The dates that it may have written.
    pub days: Vec<Date>,
}

/// Whether the receipt changed nothing but the implementation status, to the one that it states.
pub fn marks_implementation(receipt: &Receipt, before: &str, after: &str, vocabulary: &Vocabulary) -> bool {
    let progress = receipt.implementation.as_ref().and_then(|name| name.parse::<Implementation>().ok());
    let document = Document::of(&receipt.path, before, vocabulary);
    before == after
        || progress.is_some_and(|progress| document.with_implementation(progress.phrase()) == after)
}

impl Edit<'_> {
    /// For a change that keeps the status.
    pub fn is_upkeep(&self) -> bool {
        let Change { before, after, .. } = self.change;
        let receipt = self.change.receipt();
        if receipt.renumbering.is_some() {
            return self.follows_renumbering();
        }
        match receipt.event {
            _ if before == after => true,
            Event::Implementation => marks_implementation(receipt, before, after, self.vocabulary),
            Event::Relinked if receipt.linked.is_some() => self.is_undone_later() || self.adds_link(),
            Event::Relinked => self.drops_amender(),
            _ => false,
        }
    }

    /// Whether it only says that a record which was accepted as its successor supersedes this one.
    pub fn is_supersession(&self) -> bool {
        if self.is_undone_later() {
            return true;
        }
        let Some((successor, citations)) = self.linked() else { return false };
        let is_named = self.corpus.predecessors(successor).any(|old| old.path == self.record.path);
        let is_restored_since = self.later.iter().any(|later| later.receipt().event == Event::Restored);
        let gives_it = |citation: &Citation| {
            let restating = Restating { successor: Some(citation), ..self.restating(Status::Superseded) };
            restating.gives(&self.change.before, &self.change.after, &self.days)
        };
        (is_restored_since || (is_named && came_into_force(successor))) && citations.iter().any(gives_it)
    }

    /// Whether it only brings back the status and the text from before the record was superseded.
    pub fn is_restoration(&self) -> bool {
        let Change { before, after, .. } = self.change;
        let status = changes::status_before_superseded(self.earlier, self.vocabulary);
        let undone =
            changes::undone(self.earlier, self.vocabulary, |facts| facts.status == Status::Superseded);
        let is_restated = || {
            !changes::was_superseded_by_hand(self.earlier)
                && self.restating(status).gives_backwards(before, after, &self.days)
        };
        self.change.has_status(status) && (undone.as_ref() == Some(after) || is_restated())
    }

    pub fn restating(&self, status: Status) -> Restating<'_> {
        Restating::new(&self.change.receipt().path, status, self.vocabulary)
    }

    /// Such a link leaves no trace, and the record that it led to may be quite another by now.
    fn is_undone_later(&self) -> bool {
        self.later.iter().any(|later| later.after == self.change.before)
    }

    /// Where the record that was then at `path` is now.
    fn present_path<'p>(&'p self, path: &'p str) -> &'p str {
        let renumberings = self.later.iter().rev().filter_map(|later| later.receipt().renumbering.as_ref());
        renumberings.fold(path, |path, renumbering| {
            renumbering.paths.iter().find(|(from, _)| from == path).map_or(path, |(_, to)| to)
        })
    }

    fn follows_renumbering(&self) -> bool {
        let receipt = self.change.receipt();
        let Some(told) = &receipt.renumbering else { return false };
        let has_moved = |(from, to): &(String, String)| {
            let now = self.present_path(to);
            if self.corpus.position(now).is_none() {
                return self.has_lost_track_of(now);
            }
            now == from || self.corpus.position(from).is_none()
        };
        let gives_it = |path: &String, partners: Vec<String>| {
            self.corpus.past_renumbering(self.workspace, told, partners).is_some_and(|renumbering| {
                renumbering.destination(path) == receipt.path
                    && renumbering.mend_text(path, &self.change.before) == self.change.after
            })
        };
        let sealed_at = self.earlier.first().map(|last| &last.receipt().path);
        let mut old_paths = told.paths.iter().map(|(from, _)| from).chain(sealed_at).chain([&receipt.path]);
        told.paths.iter().all(has_moved)
            && old_paths.any(|path| gives_it(path, Vec::new()) || gives_it(path, vec![path.clone()]))
    }

    /// Whether another record has moved on from `path`, which this one no longer names. Once a link is taken
    /// out, as by a reopening, later renumberings leave no receipt here.
    fn has_lost_track_of(&self, path: &str) -> bool {
        let Some(other) = self.corpus.under_any_number(path) else { return false };
        let name = Name::read_as(path, true);
        let text = &self.later.first().unwrap_or(self.change).after;
        let is_to_it = |named: &Reference| named.number == name.number;
        let is_named = self.record.facts.references().any(is_to_it) || text.contains(&name.path());
        other.path != self.record.path && !is_named
    }

    /// The record that the receipt says it linked to, and the ways in which gavel may have cited that.
    fn linked(&self) -> Option<(&Record, Vec<Citation>)> {
        let receipt = self.change.receipt();
        let path = receipt.linked.as_ref()?;
        // A renumbering leaves no receipt here where the link is only a number.
        let other = self.corpus.under_any_number(self.present_path(path))?;
        Some((other, self.corpus.possible_citations(self.workspace, &receipt.path, other, path).ok()?))
    }

    /// What a record supersedes or amends is part of its decision, so those links are not among these.
    fn adds_link(&self) -> bool {
        let Some((other, citations)) = self.linked() else { return false };
        let mut relations = vec![Relation::Related];
        if self.is_amended_by(other) || !self.names_as_amender(other) {
            relations.push(Relation::AmendedBy);
        }
        let document = Document::of(&self.change.receipt().path, &self.change.before, self.vocabulary);
        let gives_it = |relation: &Relation| {
            citations.iter().any(|citation| document.with_relation(*relation, citation) == self.change.after)
        };
        relations.iter().any(gives_it)
    }

    /// Whether it takes out the link that gavel added for an amendment which has been reopened.
    fn drops_amender(&self) -> bool {
        let before = facts_of(&self.change.receipt().path, &self.change.before, self.vocabulary);
        before.amended_by.iter().any(|named| {
            let amender = self.corpus.resolve(self.record, named);
            let is_due =
                amender.is_some_and(|other| self.is_amended_by(other) && !self.names_as_amender(other));
            let names_it = |facts: &Facts| facts.amended_by.contains(named);
            let without = changes::without_link(self.earlier, self.vocabulary, names_it);
            !is_due && without.as_ref() == Some(&self.change.after)
        })
    }

    fn is_amended_by(&self, other: &Record) -> bool {
        came_into_force(other) && self.corpus.amended(other).any(|old| old.path == self.record.path)
    }

    fn names_as_amender(&self, other: &Record) -> bool {
        self.corpus.amenders(self.record).any(|named| named.path == other.path)
    }
}

/// Whether the record is accepted, or was retired after that with no reopening in between.
fn came_into_force(record: &Record) -> bool {
    let chain = record.sealing.iter().flat_map(|sealing| sealing.chain().rev());
    let mut standing = chain.take_while(|entry| !entry.is_open);
    record.status == Status::Accepted || standing.any(|entry| entry.status == <&str>::from(Status::Accepted))
}
