//! Checks that enough people stand behind each change since the base, by the base's own rules.
//!
//! Only approvals of the very text that was sealed count. A new number, or a link of up to four lines, needs
//! none.

use std::collections::{HashMap, HashSet};

use super::base::Base;
use crate::adr::{Facts, Markup, Name, Status, Vocabulary};
use crate::corpus::{self, Corpus, Finding, Record, Rule};
use crate::decide::changes::{self, Change};
use crate::decide::count::facts_of;
use crate::decide::{acceptance, authority, reopen};
use crate::error::Result;
use crate::message::{Command, Message, msg};
use crate::receipts::signing::Signers;
use crate::receipts::{Approval, Approver, Digest, Event, People, ReceiptFile};
use crate::text::diff;
use crate::workspace::Workspace;

/// A link or a status takes no more lines than this, with a heading above it.
const MOST_LINES_OF_A_LINK: usize = 4;

struct Checker<'a> {
    workspace: &'a Workspace,
    corpus: &'a Corpus,
    base: &'a Base,
    vocabulary: Vocabulary,
    people: People,
    signers: Option<Signers>,
    approvals: HashMap<Digest, &'a Approval>,
    /// The files that differ from the base's.
    changed: &'a HashSet<String>,
    /// What the base's records stated, for those that are no longer at their paths.
    moved: Vec<(String, Facts)>,
}

pub fn check(workspace: &Workspace, base: &Base) -> Result<Vec<Finding>> {
    if !base.rules.decide.needs_several() {
        return Ok(Vec::new());
    }
    let corpus = Corpus::load(workspace)?;
    let vocabulary = corpus::vocabulary(workspace, &base.rules)?;
    let signers = match &base.rules.decide.allowed_signers {
        Some(path) => Some(Signers::new(authority::keygen(workspace), &base.signers(path)?)?),
        None => None,
    };
    let changed = base.changed_paths()?;
    let mut moved = Vec::new();
    for path in changed.iter().filter(|path| Markup::is_page(path) && corpus.position(path).is_none()) {
        moved.extend(base.text(path)?.map(|text| (path.clone(), facts_of(path, &text, &vocabulary))));
    }
    let mailmap = base.text(People::MAILMAP)?.unwrap_or_default() + "\n" + &corpus::mailmap(workspace);
    let approvals = corpus.records.iter().flat_map(|record| &record.approvals);
    let checker = Checker {
        workspace,
        corpus: &corpus,
        base,
        vocabulary,
        people: People::with_mailmap(&mailmap),
        signers,
        approvals: approvals.map(|approval| (approval.hash, approval)).collect(),
        changed: &changed,
        moved,
    };
    let mut findings = Vec::new();
    for record in &corpus.records {
        match &record.sealing {
            Some(sealing) if !base.has_hash(sealing.head.hash) => {
                findings.extend(checker.check_chain(record)?)
            }
            None if changed.contains(&record.path) => findings.extend(checker.check_unsealed(record)?),
            _ => {}
        }
    }
    Ok(findings)
}

impl Checker<'_> {
    /// What the record stated at the base, under whatever name.
    fn at_base(&self, record: &Record) -> Result<Option<Facts>> {
        if !self.changed.contains(&record.path) {
            return Ok(Some((*record.facts).clone()));
        }
        if let Some(text) = self.base.text(&record.path)? {
            return Ok(Some(facts_of(&record.path, &text, &self.vocabulary)));
        }
        let chain = record.sealing.iter().flat_map(|sealing| sealing.chain());
        let paths: HashSet<&String> = chain.map(|entry| &entry.path).collect();
        let is_it = |(path, facts): &&(String, Facts)| {
            let has_its_number = record.number.is_some() && Name::of(path).number == record.number;
            paths.contains(path) || facts.title == record.facts.title || has_its_number
        };
        let candidates = self.moved.iter().filter(is_it).map(|(_, facts)| facts);
        Ok(candidates.max_by_key(|facts| self.base.rules.decide.approvals_for(&facts.tags)).cloned())
    }

    /// How many people it takes to give the record this text.
    fn needed(&self, record: &Record, text: &str) -> Result<usize> {
        let rules = &self.base.rules.decide;
        let facts = facts_of(&record.path, text, &self.vocabulary);
        let mut needed = rules.approvals_for(&facts.tags);
        for affected in self.corpus.affected(record, &facts) {
            let at_base = self.at_base(affected)?;
            let tags = affected.known_tags().chain(at_base.iter().map(|facts| facts.tags.as_slice()));
            needed = tags.map(|tags| rules.approvals_for(tags)).fold(needed, usize::max);
        }
        Ok(needed)
    }

    /// Where several must accept, a record cannot be accepted by hand, even before `init`.
    fn check_unsealed(&self, record: &Record) -> Result<Option<Finding>> {
        let is_reported = self.base.rules.require_receipts || self.workspace.project.require_receipts;
        if is_reported || record.facts.status != Status::Accepted {
            return Ok(None);
        }
        let was_accepted = self.at_base(record)?.is_some_and(|facts| facts.status == Status::Accepted);
        let needed = self.needed(record, &record.text(self.workspace)?)?;
        Ok((needed > 1 && !was_accepted).then(|| {
            let attest = Command::attest(shell_words::quote(&record.path));
            let message = msg!(approval_verify_by_hand, name = record.name().citation(), needed, attest);
            Finding::on(&record.path, Rule::TooFewApprovals, message)
        }))
    }

    fn check_chain(&self, record: &Record) -> Result<Vec<Finding>> {
        // A chain that cannot be followed has findings of its own.
        let Ok(changes) = changes::of(self.workspace, record) else { return Ok(Vec::new()) };
        let standing = changes::since_open(&changes).len();
        let mut findings = Vec::new();
        for (position, change) in changes.iter().enumerate() {
            // What was reopened since is not in force, so reopening mends a finding.
            let matters = position < standing || change.receipt().event == Event::Reopened;
            if !matters || self.base.has(&change.file) {
                continue;
            }
            let needed = self.needed(record, &change.before)?.max(self.needed(record, &change.after)?);
            if needed == 1 {
                continue;
            }
            let Some(event) = self.event_to_approve(record, change, &changes[position + 1..])? else {
                continue;
            };
            // Dropping a link to a demanding record is an ordinary edit of an open one.
            let needed = if event == Event::Accepted { self.needed(record, &change.after)? } else { needed };
            let found = self.count(change, &event);
            if found < needed {
                findings.push(too_few(record, change, found, needed));
            }
        }
        Ok(findings)
    }

    /// What people must have approved for the change to stand. `None` where one person may make it. It goes
    /// by what the change did, whatever its receipt calls it.
    fn event_to_approve(
        &self,
        record: &Record,
        change: &Change,
        earlier: &[Change],
    ) -> Result<Option<Event>> {
        let receipt = change.receipt();
        let before = facts_of(&record.path, &change.before, &self.vocabulary);
        let after = facts_of(&record.path, &change.after, &self.vocabulary);
        if receipt.event == Event::Reopened {
            let who = Approver::from(&change.file);
            let is_enough = reopen::may_reopen_alone(&self.people, &who, before.status, earlier);
            return Ok((!is_enough).then_some(Event::Reopened));
        }
        let was_accepted = earlier.first().is_some_and(|last| last.has_status(Status::Accepted));
        if change.has_status(Status::Accepted) && !was_accepted {
            let status_at_base = self.at_base(record)?.map(|facts| facts.status);
            let is_enough = match receipt.event {
                Event::Restored => self.is_restored(change, earlier, status_at_base),
                // It was in force before, with this very text.
                _ => {
                    earlier.is_empty()
                        && self.base.had_accepted(&receipt.path, &change.after, &self.vocabulary)
                }
            };
            return Ok((!is_enough).then_some(Event::Accepted));
        }
        let keeps_status = earlier.first().is_some_and(|last| last.receipt().status == receipt.status);
        let keeps_its_reach = before.tags == after.tags
            && before.supersedes.len() == after.supersedes.len()
            && before.amends.len() == after.amends.len();
        let is_upkeep = matches!(receipt.event, Event::Relinked | Event::Renumbered | Event::Implementation)
            && keeps_its_reach
            && is_small(&change.before, &change.after);
        Ok((keeps_status && change.before != change.after && !is_upkeep).then_some(Event::Errata))
    }

    /// Whether the change only brings back what was accepted before.
    fn is_restored(&self, change: &Change, earlier: &[Change], status_at_base: Option<Status>) -> bool {
        let earlier = changes::since_open(earlier);
        let is_known = earlier.iter().any(|change| change.has_status(Status::Accepted))
            || matches!(status_at_base, Some(Status::Accepted | Status::Superseded));
        let superseded = changes::supersession(earlier);
        let is_undone =
            superseded.is_some_and(|old| old.before != old.after && is_small(&old.before, &change.after));
        let is_restated =
            !changes::was_superseded_by_hand(earlier) && is_small(&change.before, &change.after);
        is_known
            && (is_undone || is_restated)
            && changes::status_before_superseded(earlier, &self.vocabulary) == Status::Accepted
    }

    /// The number of people behind a change: whoever made it, and those whose approvals it names.
    fn count(&self, change: &Change, event: &Event) -> usize {
        let receipt = change.receipt();
        let is_for_it = |approval: &Approval, file: &ReceiptFile| {
            let after = approval.approves.after;
            let is_unspent =
                after == receipt.previous || after.is_some_and(|hash| receipt.settles.contains(&hash));
            let text = file.receipt.text.as_deref().unwrap_or_default();
            let has_its_text = match event {
                Event::Accepted => acceptance::is_acceptance_of(
                    &receipt.path,
                    text,
                    &change.after,
                    receipt.when,
                    &receipt.acceptors,
                    &self.vocabulary,
                ),
                Event::Reopened => text == change.before,
                _ => text == change.after,
            };
            approval.approves.event == *event && is_unspent && has_its_text
        };
        let mut approvers = vec![Approver::from(&change.file)];
        for approval in receipt.approvals.iter().filter_map(|hash| self.approvals.get(hash)) {
            let Ok(file) = ReceiptFile::read(&self.workspace.root, &approval.file) else { continue };
            if file.is_intact() && is_for_it(approval, &file) && self.is_trusted(&file) {
                approvers.push(Approver::from(&file));
            }
        }
        self.people.distinct(&approvers).len()
    }

    fn is_trusted(&self, file: &ReceiptFile) -> bool {
        let deciders = &self.base.rules.decide.deciders;
        let is_decider = deciders.is_empty() || file.receipt.who.is_among(deciders);
        is_decider && self.signers.as_ref().is_none_or(|signers| signers.check(file).is_ok())
    }
}

fn too_few(record: &Record, change: &Change, found: usize, needed: usize) -> Finding {
    let name = record.name().citation();
    let event = change.receipt().event.label();
    let remedy = if change.receipt().event == Event::Reopened {
        msg!(approval_verify_drop_commit)
    } else {
        msg!(approval_verify_reopen, reopen = Command::reopen(shell_words::quote(&record.path)))
    };
    let message = Message::sentences([msg!(approval_verify_too_few, name, event, found, needed), remedy]);
    Finding::on(&record.path, Rule::TooFewApprovals, message)
}

/// Whether two texts differ by no more than numbers, layout and the lines of one link.
fn is_small(before: &str, after: &str) -> bool {
    let letters = |text: &str| {
        let lines = text.lines().map(|line| line.replace(|c: char| !c.is_alphabetic(), ""));
        lines.filter(|line| !line.is_empty()).map(|line| line + "\n").collect::<String>()
    };
    let changed = diff::changed_lines(&letters(before), &letters(after));
    changed.iter().map(|(old, new)| old.len().max(new.len())).sum::<usize>() <= MOST_LINES_OF_A_LINK
}
