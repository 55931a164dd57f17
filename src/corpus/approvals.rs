//! How many people a record needs, who has approved it, and who is missing.

use std::collections::HashMap;

use serde::Serialize;

use super::{Corpus, Record};
use crate::adr::{Facts, Status};
use crate::config::DecideConfig;
use crate::disk;
use crate::receipts::{Approval, Approver, Digest, Event, People, Person};
use crate::workspace::Workspace;

/// The team's rules, and who is reading.
#[derive(Clone, Default)]
pub(super) struct Team {
    rules: DecideConfig,
    people: People,
    /// Left unknown where it would make no difference.
    me: Approver,
}

/// How far the approval of one change to a record has got.
#[derive(Clone, Debug)]
pub struct Approvals<'a> {
    /// That of the receipt which is to make the change.
    pub event: Event,
    pub needed: usize,
    /// Each person once, the earliest first.
    pub approved: Vec<&'a Approver>,
    /// What to call each of them.
    pub names: Vec<String>,
    /// The deciders who have not approved. Empty where anyone may.
    pub missing: Vec<&'a str>,
    /// The last approval of each person who approved only an earlier text, the newest first.
    pub void: Vec<&'a Approval>,
    /// The newest of those that count.
    pub newest: Option<&'a Approval>,
}

#[derive(Serialize)]
pub(super) struct ApprovalsJson<'a> {
    event: Event,
    needed: usize,
    approved: Vec<Person>,
    missing: Vec<&'a str>,
    void: Vec<Person>,
}

impl Approvals<'_> {
    /// How many more people must approve.
    pub fn lacking(&self) -> usize {
        self.needed.saturating_sub(self.approved.len())
    }
}

impl<'a> From<Approvals<'a>> for ApprovalsJson<'a> {
    fn from(approvals: Approvals<'a>) -> Self {
        Self {
            event: approvals.event,
            needed: approvals.needed,
            approved: approvals.approved.iter().map(|approver| approver.person()).collect(),
            missing: approvals.missing,
            void: approvals.void.iter().map(|approval| approval.approver.person()).collect(),
        }
    }
}

impl Team {
    pub(super) fn read(workspace: &Workspace, has_approvals: bool) -> Self {
        let rules = workspace.project.decide.clone();
        if !has_approvals && !rules.needs_several() && rules.deciders.is_empty() {
            return Self { rules, ..Self::default() };
        }
        let people = People::with_mailmap(&mailmap(workspace));
        let me = Person::at_keyboard(&workspace.actor.login, workspace.git.as_ref());
        Self { rules, people, me: Approver::from(&me) }
    }

    /// Whether the approval is from someone who may give it. Deciding and `verify` also check the signature.
    fn admits(&self, approval: &Approval) -> bool {
        let is_signed = self.rules.allowed_signers.is_none() || approval.approver.has_signed();
        is_signed && self.may_decide(&approval.approver)
    }

    fn may_decide(&self, approver: &Approver) -> bool {
        self.rules.deciders.is_empty() || approver.person().is_among(&self.rules.deciders)
    }
}

pub fn mailmap(workspace: &Workspace) -> String {
    let bytes = disk::read_within(&workspace.root, People::MAILMAP).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}

impl Record {
    /// The approvals that are not withdrawn and that no receipt of the chain has come after, the earliest first.
    pub fn unspent_approvals(&self) -> impl DoubleEndedIterator<Item = &Approval> {
        self.approvals.iter().filter(|approval| approval.stands()).filter(|approval| match &self.sealing {
            Some(sealing) => sealing.ends().any(|end| Some(end.hash) == approval.approves.after),
            None => approval.approves.after.is_none(),
        })
    }

    /// Its tags now, and as each approval and reopening found them. Dropping a tag does not lower the count.
    pub fn known_tags(&self) -> impl Iterator<Item = &[String]> {
        let chain = self.sealing.iter().flat_map(|sealing| sealing.history());
        let reopened = chain.filter(|entry| entry.is_open).map(|entry| entry.tags.as_slice());
        let approved = self.approvals.iter().map(|approval| approval.tags.as_slice());
        [self.facts.tags.as_slice()].into_iter().chain(reopened).chain(approved)
    }
}

impl Corpus {
    /// Gives each approval to its record, which may have moved since.
    pub(super) fn attach_approvals(&mut self, mut approvals: Vec<Approval>) {
        if approvals.is_empty() {
            return;
        }
        approvals.sort_by(|a, b| (a.when, &a.id).cmp(&(b.when, &b.id)));
        self.mark_withdrawn(&mut approvals);
        let positions = || self.records.iter().enumerate();
        let by_seal: HashMap<Digest, usize> = positions().map(|(at, record)| (record.digest, at)).collect();
        let by_title: HashMap<&str, usize> =
            positions().map(|(at, record)| (record.facts.title.as_str(), at)).collect();
        let owner = |approval: &Approval| {
            let moved = || by_seal.get(&approval.seal).or(by_title.get(approval.title.as_str())).copied();
            self.position(&approval.path).or_else(moved)
        };
        let owned: Vec<(usize, Approval)> =
            approvals.into_iter().filter_map(|approval| Some((owner(&approval)?, approval))).collect();
        for (position, approval) in owned {
            self.records[position].approvals.push(approval);
        }
        let awaits_acceptance =
            |approvals: Approvals<'_>| approvals.event == Event::Accepted && !approvals.approved.is_empty();
        for position in 0..self.records.len() {
            let record = &self.records[position];
            let is_open = !record.approvals.is_empty() && !record.status.is_decided() && !record.is_sealed();
            if is_open && self.approvals(record).is_some_and(awaits_acceptance) {
                self.records[position].status = Status::AwaitingSecondReview;
            }
        }
    }

    /// Only the person who gave an approval can withdraw it.
    fn mark_withdrawn(&self, approvals: &mut [Approval]) {
        let withdrawals: Vec<Approval> = approvals.iter().filter(|each| !each.stands()).cloned().collect();
        for approval in approvals {
            approval.is_withdrawn = withdrawals.iter().any(|withdrawal| {
                withdrawal.withdraws.contains(&approval.hash)
                    && self.team.people.are_same(&withdrawal.approver, &approval.approver)
            });
        }
    }

    /// Those of the reader that could still count, the earliest first.
    pub fn my_approvals<'a>(&self, record: &'a Record) -> Vec<&'a Approval> {
        record.unspent_approvals().filter(|approval| self.is_me(&approval.approver)).collect()
    }

    pub fn people(&self) -> &People {
        &self.team.people
    }

    pub fn is_me(&self, approver: &Approver) -> bool {
        self.team.people.are_same(&self.team.me, approver)
    }

    /// The record, and those that it supersedes or amends in the version that `facts` are of. A change
    /// needs as many people as the most demanding of them.
    pub fn affected<'a>(&'a self, record: &'a Record, facts: &Facts) -> Vec<&'a Record> {
        let named = facts.supersedes.iter().chain(&facts.amends);
        [record].into_iter().chain(named.filter_map(|reference| self.resolve(record, reference))).collect()
    }

    pub fn approvals_needed(&self, record: &Record) -> usize {
        let tags = self.affected(record, &record.facts).into_iter().flat_map(Record::known_tags);
        tags.map(|tags| self.team.rules.approvals_for(tags)).max().unwrap_or(1)
    }

    /// Each person's newest approval of a change other than `event`, the newest first.
    pub fn rival_approvals<'a>(&self, record: &'a Record, event: &Event) -> Vec<&'a Approval> {
        let mut newest: Vec<&Approval> = Vec::new();
        for approval in record.unspent_approvals().rev().filter(|approval| self.team.admits(approval)) {
            if !newest.iter().any(|later| self.team.people.are_same(&later.approver, &approval.approver)) {
                newest.push(approval);
            }
        }
        // An edit of an open record voids them.
        let is_void = |approval: &Approval| !record.is_sealed() && approval.seal != record.digest;
        newest.retain(|approval| approval.approves.event != *event && !is_void(approval));
        newest
    }

    /// An approver's name, or their address where the reader or another of the record's approvers has that name.
    pub fn name_of(&self, record: &Record, approver: &Approver) -> String {
        let others = record.approvals.iter().map(|approval| &approval.approver).chain([&self.team.me]);
        let others: Vec<Person> = others.map(Approver::person).collect();
        approver.person().address_among(&others).unwrap_or(approver.name()).to_owned()
    }

    /// The deciders who are not among `approved`.
    pub fn missing_deciders(&self, approved: &[&Approver]) -> Vec<&str> {
        let is_missing =
            |decider: &&str| !approved.iter().any(|approver| self.team.people.is_meant_by(decider, approver));
        self.team.rules.deciders.iter().map(String::as_str).filter(is_missing).collect()
    }

    /// `None` where nobody has approved anything, and one person is enough or the record is decided.
    pub fn approvals<'a>(&'a self, record: &'a Record) -> Option<Approvals<'a>> {
        let Team { rules, people, .. } = &self.team;
        let unspent = record.unspent_approvals().filter(|approval| self.team.admits(approval));
        let unspent: Vec<&Approval> = unspent.collect();
        if unspent.is_empty() && (record.facts.status.is_decided() || !rules.needs_several()) {
            return None;
        }
        // Of several changes that were put forward, the newest stands. An edit of an open record voids them.
        let stands = |newest: &&&Approval| {
            record.is_sealed() || newest.approves.event == Event::Reopened || newest.seal == record.digest
        };
        let (event, seal, stated_rules) = match unspent.last().filter(stands) {
            Some(newest) => (newest.approves.event.clone(), newest.seal, newest.rules),
            None => (Event::Accepted, record.digest, None),
        };
        let (counted, earlier): (Vec<&Approval>, Vec<&Approval>) = unspent
            .into_iter()
            .filter(|approval| approval.approves.event == event)
            .partition(|approval| approval.seal == seal && approval.rules == stated_rules);
        let approved = people.distinct(counted.iter().map(|approval| &approval.approver));
        let mut void: Vec<&Approval> = Vec::new();
        for approval in earlier.into_iter().rev() {
            let mut known = approved.iter().copied().chain(void.iter().map(|later| &later.approver));
            if !known.any(|approver| people.are_same(approver, &approval.approver)) {
                void.push(approval);
            }
        }
        let needed = self.approvals_needed(record);
        if needed == 1 && approved.is_empty() {
            return None;
        }
        let missing = self.missing_deciders(&approved);
        let names = approved.iter().map(|approver| self.name_of(record, approver)).collect();
        Some(Approvals { event, needed, approved, names, missing, void, newest: counted.last().copied() })
    }

    /// Whether this person can take the record a step further: approve it, or complete what is approved.
    pub fn waits_for_me(&self, record: &Record) -> bool {
        if !self.team.may_decide(&self.team.me) {
            return false;
        }
        match self.approvals(record) {
            Some(approvals) if !approvals.approved.is_empty() => {
                approvals.lacking() == 0 || !approvals.approved.iter().any(|approver| self.is_me(approver))
            }
            _ => record.status == Status::Proposed,
        }
    }
}
