//! Counts the people behind a change. While they are too few, this person's word becomes an approval.
//!
//! Approvals change no file that another person changes, so they merge. Two people who complete one at once
//! write the same text, since any date in it is that of the first approval.

use jiff::civil::Date;
use serde_json::Value;

use super::authority::Notary;
use super::publication::{Opened, Publication, Published};
use super::{authority, naming, restating, verdict};
use crate::adr::{Document, Facts, Name, Status, Vocabulary};
use crate::config::DecideConfig;
use crate::corpus::{Corpus, Record};
use crate::error::{Result, refuse};
use crate::message::{Command, Message, msg};
use crate::receipts::{Approval, Approver, Approves, Digest, Event, Person, Receipt, ReceiptFile};
use crate::text::{self, diff};
use crate::workspace::Workspace;

/// The people behind one change to one record, this person included.
#[derive(Clone, Debug)]
pub struct Count {
    event: Event,
    pub needed: usize,
    /// Each once, the earliest first.
    pub people: Vec<Person>,
    /// The deciders who are not among them.
    pub missing: Vec<String>,
    /// Why some approvals do not count, and who has asked for another change.
    pub warnings: Vec<Message>,
    /// The diff from the text that this person approved, where that is no longer the text.
    pub changed_since_approved: Option<String>,
    /// The basis of this person's own approval.
    pub own_basis: Option<String>,
    has_approved: bool,
    approvals: Vec<Approval>,
    /// The text that is approved.
    text: String,
    /// The most demanding tags that the record is known to have had.
    tags: Vec<String>,
}

/// What a version of the record at `path` states. One that cannot be read states nothing.
pub(super) fn facts_of(path: &str, text: &str, vocabulary: &Vocabulary) -> Facts {
    Document::of(path, text, vocabulary).facts(&Name::of(path)).unwrap_or_default()
}

/// The whole of an approval, with the text that it is for.
pub fn approval_receipt(workspace: &Workspace, approval: &Approval) -> Result<Receipt> {
    Ok(ReceiptFile::read(&workspace.root, &approval.file)?.receipt)
}

/// What a person has asked for, with their reason.
pub fn rival_request(
    workspace: &Workspace,
    corpus: &Corpus,
    record: &Record,
    approval: &Approval,
) -> Message {
    let who = corpus.name_of(record, &approval.approver);
    let event = approval.approves.event.to_string();
    let reason = basis_of(workspace, approval).unwrap_or_default();
    msg!(approval_rival, who, event, reason)
}

fn basis_of(workspace: &Workspace, approval: &Approval) -> Option<String> {
    approval_receipt(workspace, approval).ok()?.basis
}

/// Each set of tags that the record is known to have had: here, in the last commit and on the default branch.
fn known_tags(workspace: &Workspace, corpus: &Corpus, record: &Record) -> Result<Vec<Vec<String>>> {
    let mut known: Vec<Vec<String>> = record.known_tags().map(<[String]>::to_vec).collect();
    if let Some(git) = &workspace.git
        && !workspace.project.decide.approvals_by_tag.is_empty()
    {
        let mut blobs = git.blobs()?;
        for revision in ["HEAD"].into_iter().chain(git.default_branch()) {
            let text = blobs.text(&format!("{revision}:{}", record.path))?;
            known.extend(text.map(|text| facts_of(&record.path, &text, &corpus.vocabulary).tags));
        }
    }
    Ok(known)
}

/// The record's tags that ask for the most people.
pub(super) fn strictest_tags(workspace: &Workspace, corpus: &Corpus, record: &Record) -> Result<Vec<String>> {
    let known = known_tags(workspace, corpus, record)?.into_iter().rev();
    Ok(known.max_by_key(|tags| workspace.project.decide.approvals_for(tags)).unwrap_or_default())
}

/// How many people it takes to give the record this text. `count_for` gives the count that one record has had.
pub(super) fn needed_by(
    rules: &DecideConfig,
    corpus: &Corpus,
    record: &Record,
    facts: &Facts,
    mut count_for: impl FnMut(&Record) -> Result<usize>,
) -> Result<usize> {
    let mut affected = corpus.affected(record, facts).into_iter();
    affected.try_fold(rules.approvals_for(&facts.tags), |needed, other| Ok(needed.max(count_for(other)?)))
}

/// The same by this clone's rules, with the record's strictest tags.
fn needed_and_tags(
    workspace: &Workspace,
    corpus: &Corpus,
    record: &Record,
    text: &str,
) -> Result<(usize, Vec<String>)> {
    let rules = &workspace.project.decide;
    let tags = strictest_tags(workspace, corpus, record)?;
    let needed =
        needed_by(rules, corpus, record, &facts_of(&record.path, text, &corpus.vocabulary), |other| {
            if other.path == record.path {
                return Ok(rules.approvals_for(&tags));
            }
            Ok(rules.approvals_for(&strictest_tags(workspace, corpus, other)?))
        })?;
    Ok((needed, tags))
}

pub(super) fn needed(workspace: &Workspace, corpus: &Corpus, record: &Record, text: &str) -> Result<usize> {
    needed_and_tags(workspace, corpus, record, text).map(|(needed, _)| needed)
}

impl Count {
    /// `text` is the corrected text, or else the present one.
    pub(super) fn of(
        workspace: &Workspace,
        corpus: &Corpus,
        record: &Record,
        event: Event,
        text: &str,
    ) -> Result<Self> {
        Self::of_change(workspace, corpus, record, event, text, None)
    }

    /// For giving the record these rules.
    pub(super) fn of_rules(
        workspace: &Workspace,
        corpus: &Corpus,
        opened: &Opened<'_>,
        rules: &Value,
    ) -> Result<Self> {
        let rules = Some(Approval::digest_of_rules(rules));
        Self::of_change(workspace, corpus, opened.record, Event::Enforced, &opened.text, rules)
    }

    fn of_change(
        workspace: &Workspace,
        corpus: &Corpus,
        record: &Record,
        event: Event,
        text: &str,
        rules: Option<Digest>,
    ) -> Result<Self> {
        let seal = Digest::of(text);
        let me = Approver::from(&authority::person(workspace));
        let people = corpus.people();
        let mut approvals = Vec::new();
        let mut warnings = Vec::new();
        let mut void = None;
        let is_for_it = |approval: &&Approval| approval.approves.event == event && approval.rules == rules;
        for approval in record.unspent_approvals().filter(is_for_it) {
            if approval.seal != seal {
                void = people.are_same(&approval.approver, &me).then_some(approval).or(void);
                continue;
            }
            match check(workspace, approval) {
                Ok(()) => approvals.push(approval.clone()),
                Err(error) => {
                    let why = error.without_remedy();
                    warnings.push(msg!(approval_not_counted, who = approval.approver.name(), why));
                }
            }
        }
        let approvers = || approvals.iter().map(|approval| &approval.approver);
        let own = approvals.iter().rfind(|approval| people.are_same(&approval.approver, &me));
        let has_approved = own.is_some();
        let own_basis = own.and_then(|own| basis_of(workspace, own));
        for rival in corpus.rival_approvals(record, &event) {
            if !people.are_same(&rival.approver, &me) {
                warnings.push(rival_request(workspace, corpus, record, rival));
            }
        }
        let changed_since_approved = match void {
            Some(void) if !has_approved => {
                approval_receipt(workspace, void)?.text.map(|old| diff::unified(&old, text))
            }
            _ => None,
        };
        let distinct = people.distinct(approvers().chain([&me]));
        let (needed, tags) = needed_and_tags(workspace, corpus, record, text)?;
        Ok(Self {
            event,
            needed,
            missing: corpus.missing_deciders(&distinct).into_iter().map(str::to_owned).collect(),
            people: distinct.into_iter().map(Approver::person).collect(),
            warnings,
            changed_since_approved,
            own_basis,
            has_approved,
            approvals,
            text: text.to_owned(),
            tags,
        })
    }

    pub fn is_met(&self) -> bool {
        self.people.len() >= self.needed
    }

    /// The date that the change writes into a text. It is that of the first approval, so that people
    /// who complete it in different clones, on different days, write the same.
    pub(super) fn day(count: Option<&Self>) -> Date {
        let first = count.and_then(|count| count.approvals.first());
        first.map_or_else(text::today, |approval| restating::universal_day(approval.when))
    }

    /// Who else must approve, in a sentence.
    pub fn waiting_for(&self) -> Message {
        naming::waiting_for(self.needed.saturating_sub(self.people.len()), &self.missing)
    }

    pub(super) fn refuse_if_approved_already(&self, record: &Record) -> Result<()> {
        if self.has_approved && !self.is_met() {
            refuse!(approval_already_given, label = record.label(), waiting = self.waiting_for());
        }
        Ok(())
    }

    /// Names the approvals in the receipt that carries the change out.
    pub(super) fn cite(&self, receipt: &mut Receipt) {
        receipt.approvals = self.approvals.iter().map(|approval| approval.hash).collect();
        // Two people who complete it at once then give the record the same id.
        if receipt.previous.is_none()
            && let Some(first) = self.approvals.first()
        {
            receipt.record = first.id.clone();
        }
    }

    /// Call it once the change is sealed: a key is known only when it has signed.
    pub(super) fn confirm(&self, publication: &Publication<'_>, corpus: &Corpus) -> Result<()> {
        let Some(file) = publication.newest_receipt().filter(|_| self.needed > 1) else { return Ok(()) };
        let me = Approver::from(&file);
        let approvers = self.approvals.iter().map(|approval| &approval.approver);
        if corpus.people().distinct(approvers.chain([&me])).len() < self.people.len() {
            refuse!(approval_same_key);
        }
        Ok(())
    }

    /// Adds this person's approval to the publication, and gives the news of it.
    pub(super) fn approve(
        &self,
        publication: &mut Publication<'_>,
        corpus: &Corpus,
        opened: &Opened<'_>,
        basis: &str,
        complete: impl FnOnce(&mut Receipt),
    ) -> Result<Message> {
        let record = opened.record;
        self.refuse_if_approved_already(record)?;
        let status = if self.event == Event::Accepted { Status::AwaitingSecondReview } else { record.status };
        let after = record.sealing.as_ref().map(|sealing| sealing.head.hash);
        let mut receipt = Receipt {
            basis: Some(basis.trim().to_owned()),
            approves: Some(Approves { event: self.event.clone(), after }),
            text: Some(self.text.clone()),
            tags: self.tags.clone(),
            ..publication.first_receipt(record, Event::Approved, status, Digest::of(&self.text))
        };
        complete(&mut receipt);
        publication.add_receipt(receipt)?;
        self.confirm(publication, corpus)?;
        let record = naming::record(record);
        let done = match self.event {
            Event::Errata => msg!(approval_done_errata, record),
            Event::Reopened => msg!(approval_done_reopening, record),
            Event::Accepted => msg!(approval_done, record),
            _ => msg!(approval_done_other, record, event = self.event.to_string()),
        };
        Ok(Message::sentences([done, self.waiting_for()]))
    }

    /// What a person who saw no dialog is told afterwards.
    pub(super) fn notes(&self) -> Vec<Message> {
        let changed = self.changed_since_approved.iter().map(|diff| {
            Message::lines([msg!(approval_changed_since_yours), Message::verbatim(diff.trim_end())])
        });
        self.warnings.iter().cloned().chain(changed).collect()
    }
}

/// Refuses an approval that `verify` would not count.
fn check(workspace: &Workspace, approval: &Approval) -> Result<()> {
    let file = ReceiptFile::read(&workspace.root, &approval.file)?;
    if Approval::of(&file).is_none_or(|now| now.hash != approval.hash) {
        refuse!(verify_receipt_edited, path = approval.path);
    }
    authority::require_decider(workspace, &file.receipt.who)?;
    Notary::of(workspace)?.check(&file)
}

/// Commits an approval of a verdict, with the text that it is for. The file keeps its status, so
/// that approvals from several clones change nothing in common.
pub(super) fn approve_verdict(
    workspace: &Workspace,
    mut publication: Publication<'_>,
    corpus: &Corpus,
    (opened, count): (&Opened<'_>, &Count),
    basis: &str,
    complete: impl FnOnce(&mut Receipt),
) -> Result<Published> {
    let record = opened.record;
    let done = count.approve(&mut publication, corpus, opened, basis, complete)?;
    publication.include_unaltered(opened)?;
    for companion in verdict::companions(workspace, corpus, record, &opened.text)? {
        publication.include(&companion);
    }
    publication.relist(corpus.relisting().set(&record.path, record.facts.status))?;
    let action = match count.event {
        Event::Accepted => "Approve",
        Event::Rejected => "Approve rejecting",
        Event::Superseded => "Approve superseding",
        _ => "Approve deprecating",
    };
    publication.publish(action, done, Some(record), Some(basis))
}

/// A link by one person must not do what takes several.
pub(super) fn refuse_if_several_needed(
    workspace: &Workspace,
    corpus: &Corpus,
    record: &Record,
    linked_text: &str,
) -> Result<()> {
    let needed = needed(workspace, corpus, record, linked_text)?;
    if needed > 1 {
        let reopen = Command::reopen(corpus.reference(record));
        refuse!(approval_link_refused, label = record.label(), needed, reopen);
    }
    Ok(())
}
