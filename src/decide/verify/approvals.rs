//! Checks that enough people stand behind each change since the base, by the base's own rules.
//!
//! Only approvals of the very text that was sealed count. The edits that gavel makes for one person, which
//! `upkeep` recognises, need none.

use std::collections::{BTreeSet, HashMap, HashSet};

use jiff::civil::Date;

use super::base::Base;
use super::upkeep::Edit;
use crate::adr::{Facts, Markup, Name, Status, Vocabulary};
use crate::check;
use crate::corpus::{self, Corpus, Finding, Record, Rule};
use crate::decide::changes::{self, Change};
use crate::decide::count::{self, facts_of};
use crate::decide::restating::Restating;
use crate::decide::{authority, deciders, reopen, restating, withdraw};
use crate::error::Result;
use crate::message::{Command, Message, msg};
use crate::receipts::signing::Signers;
use crate::receipts::{
    Approval, Approver, Digest, Entry, Event, People, Person, Receipt, ReceiptFile, Sealing,
};
use crate::workspace::Workspace;

struct Checker<'a> {
    workspace: &'a Workspace,
    corpus: &'a Corpus,
    base: &'a Base,
    vocabulary: Vocabulary,
    people: People,
    signers: Option<Signers>,
    /// Those that are not withdrawn.
    approvals: HashMap<Digest, &'a Approval>,
    /// When they were given. A change that several make carries the date of its first approval.
    approval_days: BTreeSet<Date>,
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
    let approvals =
        corpus.records.iter().flat_map(|record| &record.approvals).filter(|approval| approval.stands());
    let checker = Checker {
        workspace,
        corpus: &corpus,
        base,
        vocabulary,
        people: People::with_mailmap(&mailmap),
        signers,
        approval_days: approvals.clone().map(|approval| restating::universal_day(approval.when)).collect(),
        approvals: approvals.map(|approval| (approval.hash, approval)).collect(),
        changed: &changed,
        moved,
    };
    let mut findings = checker.check_rules()?;
    for record in &corpus.records {
        match &record.sealing {
            Some(sealing) if !base.has_hash(sealing.head.hash) => {
                findings.extend(checker.check_chain(record, sealing)?)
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
        count::needed_by(
            rules,
            self.corpus,
            record,
            &facts_of(&record.path, text, &self.vocabulary),
            |other| {
                let at_base = self.at_base(other)?;
                let tags = other.known_tags().chain(at_base.iter().map(|facts| facts.tags.as_slice()));
                Ok(tags.map(|tags| rules.approvals_for(tags)).fold(1, usize::max))
            },
        )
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

    fn check_chain(&self, record: &Record, sealing: &Sealing) -> Result<Vec<Finding>> {
        // A chain that cannot be followed has findings of its own.
        let Ok(changes) = changes::of(self.workspace, record) else { return Ok(Vec::new()) };
        let standing = changes::since_open(&changes).len();
        let mut findings = Vec::new();
        let mut is_newly_approved = false;
        for (position, change) in changes.iter().enumerate() {
            // What was reopened since is not in force, so reopening mends a finding.
            let matters = position < standing || (change.is_open && change.receipt().event.takes_back());
            if !matters || self.base.has(&change.file) {
                continue;
            }
            let needed = self.needed(record, &change.before)?.max(self.needed(record, &change.after)?);
            if needed == 1 {
                continue;
            }
            let edit = self.edit(record, &changes, position);
            let Some(event) = self.event_to_approve(&edit, needed)? else { continue };
            // Dropping a link to a demanding record is an ordinary edit of an open one.
            let was_open = edit.earlier.first().is_none_or(|last| last.is_open);
            let needed =
                if was_open && !change.is_open { self.needed(record, &change.after)? } else { needed };
            let found = self.count(&edit, &event);
            if found < needed {
                findings.push(too_few(record, change.receipt(), found, needed));
            }
            is_newly_approved |= !self.reuses_approvals(change.receipt());
        }
        if let Some(newest) = changes.first()
            && !is_newly_approved
            && self.sets_base_aside(sealing, &changes)
        {
            let needed = self.needed(record, &newest.after)?;
            findings.extend((needed > 1).then(|| too_few(record, newest.receipt(), 1, needed)));
        }
        Ok(findings)
    }

    fn edit<'e>(&'e self, record: &'e Record, changes: &'e [Change], position: usize) -> Edit<'e> {
        let change = &changes[position];
        let own_days = restating::local_days(change.receipt().when);
        Edit {
            workspace: self.workspace,
            corpus: self.corpus,
            vocabulary: &self.vocabulary,
            record,
            change,
            earlier: &changes[position + 1..],
            later: &changes[..position],
            days: own_days.into_iter().chain(self.approval_days.iter().rev().copied()).collect(),
        }
    }

    /// Whether the chain goes on from an older receipt than the base's newest, and leaves out what that sealed.
    fn sets_base_aside(&self, sealing: &Sealing, changes: &[Change]) -> bool {
        let is_in_base = |entry: &&Entry| self.base.has_hash(entry.hash);
        let Some(newest) = sealing.history().into_iter().rfind(is_in_base) else { return false };
        let fork = changes.iter().position(|change| self.base.has(&change.file));
        let agrees = |change: &Change| {
            let receipt = change.receipt();
            (change.is_open && newest.is_open)
                || (receipt.seal == newest.seal && receipt.status == newest.status)
        };
        !changes[..fork.map_or(changes.len(), |fork| fork + 1)].iter().any(agrees)
            && fork.is_none_or(|fork| self.base.has_gone_on_from(changes[fork].file.hash))
    }

    fn reuses_approvals(&self, receipt: &Receipt) -> bool {
        receipt.approvals.iter().any(|hash| self.base.has_gone_on_from(*hash))
    }

    /// What people must have approved for the change to stand. `None` where one person may make it. It goes
    /// by what the change did, whatever its receipt calls it.
    fn event_to_approve(&self, edit: &Edit<'_>, needed: usize) -> Result<Option<Event>> {
        let Edit { record, change, earlier, .. } = *edit;
        let receipt = change.receipt();
        if change.is_open {
            return Ok((!self.may_open_alone(edit, needed)).then_some(Event::Reopened));
        }
        let decided = earlier.first().filter(|last| !last.is_open);
        if decided.is_some_and(|last| last.receipt().status == receipt.status) {
            return Ok((!edit.is_upkeep()).then_some(Event::Errata));
        }
        let status = receipt.status.parse().unwrap_or(Status::Unknown);
        let status_at_base = self.at_base(record)?.map(|facts| facts.status);
        let is_enough = match (&receipt.event, decided) {
            (Event::Restored, _) => self.is_restored(edit, status_at_base),
            // It was in force before, with this very text.
            _ if status == Status::Accepted => {
                earlier.is_empty() && self.base.had_accepted(&receipt.path, &change.after, &self.vocabulary)
            }
            (Event::Superseded, Some(_)) => status == Status::Superseded && edit.is_supersession(),
            (_, Some(_)) => false,
            (Event::Superseded | Event::Imported, None) => true,
            (Event::Deprecated, None) if earlier.is_empty() && status_at_base == Some(Status::Accepted) => {
                false
            }
            (_, None) => !self.overrules_others(edit),
        };
        Ok((!is_enough).then(|| Event::giving(status)))
    }

    /// Whether turning an open record down went against someone who had approved it, or who once accepted it.
    fn overrules_others(&self, edit: &Edit<'_>) -> bool {
        let who = Approver::from(&edit.change.file);
        let is_overruled = |approval: &Approval| {
            approval.stands()
                && approval.approves.event == Event::Accepted
                && approval.approves.after == edit.change.receipt().previous
                && !self.people.are_same(&approval.approver, &who)
        };
        edit.record.approvals.iter().any(is_overruled)
            || changes::was_ever_in_force(edit.earlier, &self.vocabulary)
    }

    fn may_open_alone(&self, edit: &Edit<'_>, needed: usize) -> bool {
        let Edit { record, change, earlier, .. } = *edit;
        let status = facts_of(&record.path, &change.before, &self.vocabulary).status;
        if reopen::may_reopen_alone(&self.people, &Approver::from(&change.file), status, earlier) {
            return true;
        }
        // A record that was superseded by hand comes back as a proposal. That must have had the count itself.
        let superseded = earlier.iter().take_while(|change| change.has_status(Status::Superseded)).count();
        let had_the_count = |position: usize| {
            self.base.has(&earlier[position].file)
                || self.count(&self.edit(record, earlier, position), &Event::Superseded) >= needed
        };
        change.receipt().event == Event::Restored
            && changes::was_superseded_by_hand(earlier)
            && superseded.checked_sub(1).is_some_and(had_the_count)
            && !self.has_successor_in_force(edit)
    }

    /// Whether the change only brings back what was decided before, now that nothing supersedes it.
    fn is_restored(&self, edit: &Edit<'_>, status_at_base: Option<Status>) -> bool {
        let standing = changes::since_open(edit.earlier);
        let was_never_open = standing.len() == edit.earlier.len();
        let is_known = !edit.change.has_status(Status::Accepted)
            || standing.iter().any(|change| change.has_status(Status::Accepted))
            || (was_never_open && matches!(status_at_base, Some(Status::Accepted | Status::Superseded)));
        is_known && edit.is_restoration() && !self.has_successor_in_force(edit)
    }

    /// For a record that is no longer superseded: whether a successor stands that nobody has reopened.
    fn has_successor_in_force(&self, edit: &Edit<'_>) -> bool {
        let Edit { corpus, record, change, .. } = *edit;
        if record.status == Status::Superseded {
            return false;
        }
        let is_new_reopening =
            |entry: &Entry| entry.event == Event::Reopened && !self.base.has_hash(entry.hash);
        let is_reopened =
            |other: &&Record| other.sealing.iter().any(|sealing| sealing.chain().any(is_new_reopening));
        let reopened: Vec<&Record> = corpus.records.iter().filter(is_reopened).collect();
        let position = corpus.position(&record.path);
        let claiming = corpus.successions().into_iter().filter(|(old, _)| Some(*old) == position);
        let named = facts_of(&record.path, &change.before, &self.vocabulary).superseded_by;
        let named = named.iter().filter_map(|reference| corpus.resolve(record, reference));
        let mut successors = claiming.map(|(_, new)| &corpus.records[new]).chain(named);
        successors.any(|new| {
            new.status.can_replace()
                && new.path != record.path
                && !reopened.iter().any(|other| other.is_same_decision(new))
        })
    }

    /// Each rule of the base that an accepted record no longer has must have been dropped by enough people.
    fn check_rules(&self) -> Result<Vec<Finding>> {
        // Rules that cannot be read have findings of their own.
        let before = check::rule_sets_among(&self.base.receipts).unwrap_or_default();
        if before.is_empty() {
            return Ok(Vec::new());
        }
        let Ok(now) = check::rule_sets(self.workspace, self.corpus) else { return Ok(Vec::new()) };
        let lacks =
            |rules: &[check::Rule], rule: &check::Rule| !rules.iter().any(|other| other.is_like(rule));
        let mut findings = Vec::new();
        for set in before.iter().filter(|set| set.is_in_force) {
            let is_at = |entry: &&Entry| entry.path == set.path && self.base.has_hash(entry.hash);
            for record in self.corpus.records.iter().filter(|record| record.status == Status::Accepted) {
                let history = record.sealing.as_ref().map(|sealing| sealing.history()).unwrap_or_default();
                if !history.iter().any(is_at) {
                    continue;
                }
                let kept = now.iter().find(|now| now.path == record.path).map_or(&[][..], |now| &now.rules);
                let is_new =
                    |entry: &&&Entry| entry.event == Event::Enforced && !self.base.has_hash(entry.hash);
                let read = |entry: &&Entry| ReceiptFile::read(&self.workspace.root, &entry.file).ok();
                let files: Vec<ReceiptFile> = history.iter().filter(is_new).filter_map(read).collect();
                for rule in set.rules.iter().filter(|rule| lacks(kept, rule)) {
                    let drops_it = |file: &&ReceiptFile| {
                        let stated = serde_json::from_value(file.receipt.rules.clone().unwrap_or_default());
                        stated.is_ok_and(|stated: Vec<check::Rule>| lacks(&stated, rule))
                    };
                    let counted =
                        files.iter().filter(drops_it).map(|file| (self.count_for_rules(file), file));
                    let Some((found, file)) = counted.max_by_key(|(found, _)| *found) else { continue };
                    let needed = self.needed(record, &record.text(self.workspace)?)?;
                    findings.extend((found < needed).then(|| too_few(record, &file.receipt, found, needed)));
                }
            }
        }
        findings.dedup();
        Ok(findings)
    }

    fn count_for_rules(&self, file: &ReceiptFile) -> usize {
        let is_for_it = |approval: &Receipt| approval.rules == file.receipt.rules;
        if self.reuses_approvals(&file.receipt) {
            1
        } else {
            self.people_behind(file, &Event::Enforced, is_for_it)
        }
    }

    fn count(&self, edit: &Edit<'_>, event: &Event) -> usize {
        let Change { file, before, after, .. } = edit.change;
        // The text may name only those who are behind the receipt.
        let cited = file.receipt.approvals.iter().filter_map(|hash| self.approvals.get(hash));
        let behind: Vec<Person> = cited.map(|approval| approval.approver.person()).collect();
        let is_behind =
            |person: &Person| behind.iter().chain([&file.receipt.who]).any(|known| known.name == person.name);
        let acceptors: Vec<Person> =
            file.receipt.acceptors.iter().filter(|person| is_behind(person)).cloned().collect();
        let status = file.receipt.status.parse().unwrap_or(Status::Unknown);
        let restating = Restating { deciders: deciders::names(&acceptors), ..edit.restating(status) };
        self.people_behind(file, event, |approval| {
            let text = approval.text.as_deref().unwrap_or_default();
            match event {
                Event::Reopened => text == before,
                Event::Errata => text == after,
                _ => restating.gives(text, after, &edit.days),
            }
        })
    }

    /// The number of people behind a receipt: whoever made it, and those whose approvals of it it names.
    fn people_behind(
        &self,
        file: &ReceiptFile,
        event: &Event,
        is_for_it: impl Fn(&Receipt) -> bool,
    ) -> usize {
        let receipt = &file.receipt;
        let is_unspent = |approval: &Approval| {
            let after = approval.approves.after;
            after == receipt.previous || after.is_some_and(|hash| receipt.settles.contains(&hash))
        };
        let mut approvers = vec![Approver::from(file)];
        for approval in receipt.approvals.iter().filter_map(|hash| self.approvals.get(hash)) {
            let Ok(given) = ReceiptFile::read(&self.workspace.root, &approval.file) else { continue };
            let fits = approval.approves.event == *event && is_unspent(approval) && is_for_it(&given.receipt);
            if fits && given.is_intact() && self.is_trusted(&given) {
                approvers.push(Approver::from(&given));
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

fn too_few(record: &Record, receipt: &Receipt, found: usize, needed: usize) -> Finding {
    let name = record.name().citation();
    let event = receipt.event.label();
    let remedy = match receipt.event {
        Event::Accepted => {
            msg!(approval_verify_reopen, reopen = Command::reopen(shell_words::quote(&record.path)))
        }
        Event::Reopened => msg!(approval_verify_drop_commit),
        _ => msg!(approval_verify_make_again),
    };
    let mut sentences = vec![msg!(approval_verify_too_few, name, event, found, needed)];
    sentences.extend(withdraw::overtaken_by(record, receipt));
    sentences.push(remedy);
    Finding::on(&record.path, Rule::TooFewApprovals, Message::sentences(sentences))
}
