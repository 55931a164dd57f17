//! Takes a decision back. The record is Proposed again, and what it superseded is restored.
//!
//! A superseded record stays so if another record in force supersedes it too. Earlier approvals no longer
//! count, and the node that the record answered is opened again.

use jiff::civil::Date;

use super::changes::{self, Change};
use super::count::{self, Count};
use super::publication::{self, Opened, Publication, Published, Step};
use super::restating::Restating;
use super::{authority, naming, sealed, verdict, withdraw};
use crate::adr::{Facts, Reference, Status};
use crate::corpus::{Corpus, Record};
use crate::error::{Result, refuse};
use crate::message::{Command, Message, msg};
use crate::receipts::{Approver, Digest, Event, People};
use crate::text;
use crate::workspace::Workspace;

/// What a person sees before reopening.
#[derive(Clone, Debug)]
pub struct Reopening {
    /// The record's number and title.
    pub name: String,
    pub status: Status,
    pub seen: Digest,
    /// The number and title of each record that is restored, with its status afterwards.
    pub restored: Vec<(String, Status)>,
    /// Where this person cannot do it alone.
    pub count: Option<Count>,
    pub destination: Message,
    pub path: String,
}

/// A superseded record, as it will be again.
struct Restored<'a> {
    opened: Opened<'a>,
    status: Status,
    text: String,
}

pub fn preview_reopening(workspace: &Workspace, path: &str) -> Result<Reopening> {
    authority::require(workspace, &authority::person(workspace))?;
    let corpus = Corpus::load(workspace)?;
    let record = corpus.at(path)?;
    refuse_if_not_reopenable(&corpus, record)?;
    let name = |record: &Record| format!("{} {}", record.label(), record.facts.title);
    let restored = restored(workspace, &corpus, record, text::today())?;
    Ok(Reopening {
        name: name(record),
        status: record.status,
        seen: record.digest,
        restored: restored.iter().map(|old| (name(old.opened.record), old.status)).collect(),
        count: count(workspace, &corpus, &Opened::read(workspace, record)?)?,
        destination: publication::destination(workspace, record),
        path: record.path.clone(),
    })
}

/// `seen` is the text that the person was shown. Of a record that is still open, it takes back their approval.
pub fn reopen(workspace: &Workspace, path: &str, reason: &str, seen: Option<Digest>) -> Result<Published> {
    if text::perceived_length(reason) == 0 {
        refuse!(reopen_needs_reason);
    }
    let (mut publication, corpus) = Publication::begin(workspace)?;
    publication.require_authority()?;
    let record = corpus.at(path)?;
    if !record.status.is_decided() && !corpus.my_approvals(record).is_empty() {
        return withdraw::withdraw_in(workspace, publication, &corpus, record, reason);
    }
    refuse_if_not_reopenable(&corpus, record)?;
    if seen.is_some_and(|seen| seen != record.digest) {
        refuse!(decide_changed_while_reading, label = record.label());
    }
    let opened = Opened::read(workspace, record)?;
    let count = count(workspace, &corpus, &opened)?;
    let day = Count::day(count.as_ref());
    let text = with_earlier_status(workspace, &corpus, record, &opened.text, Status::Proposed, day)?;
    let restored = restored(workspace, &corpus, record, day)?;
    if let Some(count) = count.as_ref().filter(|count| !count.is_met()) {
        let done = count.approve(&mut publication, &corpus, &opened, reason, |_| ())?;
        let mut published = publication.publish("Approve reopening", done, Some(record), Some(reason))?;
        published.warnings.extend(count.notes());
        return Ok(published);
    }

    let tags = count::strictest_tags(workspace, &corpus, record)?;
    let step = Step { event: Event::Reopened, status: Status::Proposed, basis: Some(reason), text, to: None };
    publication.seal(&opened, step, |receipt| {
        receipt.tags = tags;
        count.iter().for_each(|count| count.cite(receipt));
    })?;
    count.iter().try_for_each(|count| count.confirm(&publication, &corpus))?;

    let basis = format!("{} was reopened. {}", record.name().citation(), reason.trim());
    let mut relisting = corpus.relisting();
    relisting.reinstate(path, Status::Proposed);
    for Restored { opened, status, text } in &restored {
        let step =
            Step { status: *status, basis: Some(&basis), text: text.clone(), ..opened.step(Event::Restored) };
        publication.seal(opened, step, |_| ())?;
        relisting.reinstate(&opened.record.path, *status);
    }
    for old in corpus.affected(record, &record.facts).into_iter().skip(1) {
        if restored.iter().all(|other| other.opened.record.path != old.path) {
            remove_amended_by(workspace, &mut publication, &corpus, (old, record), &basis)?;
        }
    }
    publication.relist(&relisting)?;
    let done = msg!(reopen_done, record = naming::record(record));
    let mut published = publication.publish("Reopen", done, Some(record), Some(reason))?;
    for Restored { opened, status, .. } in &restored {
        let record = naming::record(opened.record);
        published.add_to_summary(msg!(reopen_done_restored, record, status = naming::status(*status)));
    }
    Ok(published)
}

fn refuse_if_not_reopenable(corpus: &Corpus, record: &Record) -> Result<()> {
    sealed::refuse_if_unsound(corpus, record)?;
    let label = record.label();
    if !record.status.is_decided() {
        refuse!(reopen_not_decided, label, status = naming::status(record.status));
    }
    if record.sealing.is_some() && !record.is_sealed() {
        let attest = Command::attest(corpus.reference(record));
        refuse!(reopen_decided_by_hand, label, status = naming::status(record.status), attest);
    }
    if record.status == Status::Superseded
        && let Some(successor) = corpus.successors(record).find(|new| new.status.can_replace())
    {
        let reopen = Command::reopen(corpus.reference(successor));
        refuse!(reopen_superseded, label, successor = successor.label(), reopen);
    }
    Ok(())
}

/// Whether one person is enough to reopen a record with these changes, the newest first. They are where
/// it was never in force, or where they accepted it: without them, it no longer has its count.
pub(super) fn may_reopen_alone(people: &People, who: &Approver, status: Status, earlier: &[Change]) -> bool {
    let earlier = changes::since_open(earlier);
    // Only the acceptance itself is known to have had the count. A later receipt can name anyone.
    let acceptance = earlier.iter().rfind(|change| change.has_status(Status::Accepted));
    let was_in_force = status == Status::Accepted || acceptance.is_some();
    let mut acceptors = acceptance.iter().flat_map(|change| &change.receipt().acceptors);
    !was_in_force || acceptors.any(|person| !person.asserted && people.are_same(&person.into(), who))
}

fn count(workspace: &Workspace, corpus: &Corpus, opened: &Opened<'_>) -> Result<Option<Count>> {
    let record = opened.record;
    if count::needed(workspace, corpus, record, &opened.text)? == 1 {
        return Ok(None);
    }
    let me = Approver::from(&authority::person(workspace));
    if may_reopen_alone(corpus.people(), &me, record.status, &changes::of(workspace, record)?) {
        return Ok(None);
    }
    let count = Count::of(workspace, corpus, record, Event::Reopened, &opened.text)?;
    count.refuse_if_approved_already(record)?;
    Ok(Some(count))
}

/// The records that `record` alone keeps superseded.
fn restored<'a>(
    workspace: &Workspace,
    corpus: &'a Corpus,
    record: &Record,
    day: Date,
) -> Result<Vec<Restored<'a>>> {
    let successions = corpus.successions();
    let position = corpus.position(&record.path);
    let mut restored = Vec::new();
    for &(old_position, _) in successions.iter().filter(|(_, new)| Some(*new) == position) {
        let old = &corpus.records[old_position];
        let names_another = corpus.successors(old).next().is_some()
            && corpus.successors(old).all(|new| !new.is_same_decision(record));
        let successors = successions.iter().filter(|(other, _)| *other == old_position);
        let mut successors = successors.map(|(_, new)| &corpus.records[*new]);
        let is_held = successors.any(|new| !new.is_same_decision(record) && new.status.can_replace());
        let is_restored = old.status == Status::Superseded && old.path != record.path && !is_held;
        // A record that was rejected superseded nothing, unless the old one says that it did.
        let is_unconfirmed = record.status == Status::Rejected && corpus.successors(old).next().is_none();
        if is_restored && !names_another && !is_unconfirmed {
            restored.push(restore(workspace, corpus, old, day)?);
        }
    }
    Ok(restored)
}

fn restore<'a>(workspace: &Workspace, corpus: &Corpus, old: &'a Record, day: Date) -> Result<Restored<'a>> {
    verdict::refuse_if_unfit(workspace, corpus, old)?;
    let opened = Opened::read(workspace, old)?;
    let changes = changes::of(workspace, old)?;
    let mut status = changes::status_before_superseded(&changes, &corpus.vocabulary);
    // After a reopening, the diff of a supersession also holds the edits made meanwhile, which must stay.
    let was_open =
        changes.iter().find(|change| !change.has_status(Status::Superseded)).is_some_and(|last| last.is_open);
    let is_superseded = |facts: &Facts| facts.status == Status::Superseded;
    if !was_open && let Some(text) = changes::undone(&changes, &corpus.vocabulary, is_superseded) {
        return Ok(Restored { opened, status, text });
    }
    let is_doubtful =
        changes::was_superseded_by_hand(&changes) && count::needed(workspace, corpus, old, &opened.text)? > 1;
    if is_doubtful || status == Status::Unknown {
        status = Status::Proposed;
    }
    let text = with_earlier_status(workspace, corpus, old, &opened.text, status, day)?;
    Ok(Restored { opened, status, text })
}

/// Takes out the link back that `old` got when `record` was accepted.
fn remove_amended_by(
    workspace: &Workspace,
    publication: &mut Publication<'_>,
    corpus: &Corpus,
    (old, record): (&Record, &Record),
    basis: &str,
) -> Result<()> {
    let is_record = |named: &Reference| corpus.resolve(old, named).is_some_and(|new| new.path == record.path);
    let names_record = |facts: &Facts| facts.amended_by.iter().any(is_record);
    if !old.is_sealed() || old.path == record.path || !names_record(&old.facts) {
        return Ok(());
    }
    sealed::refuse_if_unsound(corpus, old)?;
    let changes = changes::of(workspace, old)?;
    let Some(text) = changes::without_link(&changes, &corpus.vocabulary, names_record) else { return Ok(()) };
    let opened = Opened::read(workspace, old)?;
    publication.seal(&opened, Step { text, basis: Some(basis), ..opened.step(Event::Relinked) }, |_| ())
}

/// The text with no successor, and a status that does not ordinarily follow its present one.
fn with_earlier_status(
    workspace: &Workspace,
    corpus: &Corpus,
    record: &Record,
    text: &str,
    status: Status,
    day: Date,
) -> Result<String> {
    let path = &record.path;
    let usual = corpus.usual_style(workspace, record.folder, status);
    match Restating::new(path, status, &corpus.vocabulary).apply_backwards(text, day, usual.as_ref()) {
        Some(text) => Ok(text),
        None => {
            let read = naming::status(record.facts.status);
            refuse!(decide_status_unclear, path, read, wanted = naming::status(status))
        }
    }
}
