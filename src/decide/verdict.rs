//! Accepting, rejecting, deprecating and attesting. No model is asked anything here.

use jiff::civil::Date;
use rusqlite::{OptionalExtension, params};
use serde_json::{Value, json};

use super::conflicts::Conflicts;
use super::count::{self, Count};
use super::grounds::{self, Grounds};
use super::publication::{self, Opened, Publication, Published, Step};
use super::restating::Restating;
use super::{authority, changes, deciders, elsewhere, import, link, naming, sealed};
use crate::adr::{self, Document, Relation, Status};
use crate::corpus::{Corpus, Record, Relisting};
use crate::error::{Result, refuse};
use crate::message::{Command, Message, msg};
use crate::receipts::{self, Digest, Event, Override, Person, Receipt, ReceiptFile};
use crate::review::{self, Finding, Snapshot};
use crate::store::RecordKey;
use crate::text::Language;
use crate::workspace::Workspace;
use crate::{disk, text};

/// In characters as a person counts them.
pub const SHORTEST_REASON: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accept,
    Reject,
    Deprecate,
    /// Records a decision that was made elsewhere.
    Attest,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum OverrideTag {
    IncorrectAssumption,
    Hallucinated,
    AcceptedRisk,
    OutOfScope,
    Other,
}

#[derive(Clone, Debug, Default)]
pub struct Decision {
    pub basis: String,
    pub override_tag: Option<OverrideTag>,
    pub override_reason: String,
    /// For an attestation: who decided, and where.
    pub approvers: Vec<String>,
    pub pull_request: Option<String>,
    /// The text that the person was shown, which is the only one that may be sealed.
    pub seen: Option<Digest>,
    /// The person knows that it was decided in another clone, and decides all the same.
    pub anyway: bool,
}

/// What a person sees before deciding.
#[derive(Clone, Debug)]
pub struct Preview {
    /// The record's number and title.
    pub name: String,
    pub text: String,
    pub markup: adr::Markup,
    pub findings: Vec<Finding>,
    /// Says that the model's review is of an older text.
    pub stale_review: Option<Message>,
    pub grounds: Grounds,
    pub needs_override: bool,
    pub destination: Message,
    /// Why the commit will fail, where that can be told beforehand.
    pub obstacle: Option<Message>,
    /// The number and title of each record that becomes Superseded.
    pub retired: Vec<String>,
    /// Each path that will be written, with why.
    pub changes: Vec<(String, Message)>,
    /// What this user typed for an attempt that failed.
    pub unsent_basis: Option<String>,
    /// Who has decided on it in another clone.
    pub elsewhere: Option<Message>,
    /// The people behind it, where it may take several.
    pub count: Option<Count>,
}

impl OverrideTag {
    pub fn label(self) -> Message {
        match self {
            Self::IncorrectAssumption => msg!(decide_tag_incorrect_assumption),
            Self::Hallucinated => msg!(decide_tag_hallucinated),
            Self::AcceptedRisk => msg!(decide_tag_accepted_risk),
            Self::OutOfScope => msg!(decide_tag_out_of_scope),
            Self::Other => msg!(decide_tag_other),
        }
    }
}

impl Verdict {
    fn commit_action(self) -> &'static str {
        match self {
            Self::Accept => "Accept",
            Self::Reject => "Reject",
            Self::Deprecate => "Deprecate",
            Self::Attest => "Attest",
        }
    }

    fn done(self, record: &Record) -> Message {
        let record = naming::record(record);
        match self {
            Self::Accept => msg!(decide_done_accepted, record),
            Self::Reject => msg!(decide_done_rejected, record),
            Self::Deprecate => msg!(decide_done_deprecated, record),
            Self::Attest => msg!(decide_done_attested, record),
        }
    }

    fn event(self) -> Event {
        match self {
            Self::Accept => Event::Accepted,
            Self::Reject => Event::Rejected,
            Self::Deprecate => Event::Deprecated,
            Self::Attest => Event::Attested,
        }
    }

    /// What a draft relied on is no ground for retiring the record later.
    fn grounds(self, workspace: &Workspace, corpus: &Corpus, record: &Record) -> Result<Grounds> {
        if self == Self::Deprecate { Ok(Grounds::default()) } else { grounds::of(workspace, corpus, record) }
    }

    /// The status that the record would get, if the verdict is open to it.
    fn outcome(self, workspace: &Workspace, corpus: &Corpus, record: &Record) -> Result<Status> {
        let stated = record.facts.status;
        let sealing = record.sealing.as_ref().filter(|_| record.is_sealed());
        let head = sealing.map(|sealing| &sealing.head);
        let decision = sealing.and_then(|sealing| {
            sealing.chain().rfind(|entry| entry.event.is_decision() && entry.status == sealing.head.status)
        });
        let sealed_status = head.and_then(|head| head.status.parse::<Status>().ok());
        let next = match self {
            Self::Attest if stated.is_decided() => stated,
            Self::Accept | Self::Attest => Status::Accepted,
            Self::Reject => Status::Rejected,
            Self::Deprecate => Status::Deprecated,
        };
        // A pull request may have deprecated or superseded a sealed record by hand.
        if self == Self::Attest && sealed_status.is_some_and(|sealed| sealed.can_become(stated)) {
            return Ok(next);
        }
        sealed::refuse_if_unsound(corpus, record)?;
        if stated.can_become(next) || (self == Self::Attest && decision.is_none()) {
            return Ok(next);
        }

        let label = record.label();
        let status = naming::status(stated);
        if stated != next {
            let next = naming::status(next);
            if stated.is_decided() {
                let reopen = Command::reopen(corpus.reference(record));
                refuse!(decide_final_status, label, status, next, reopen, new = Command::New.with("TITLE"));
            }
            refuse!(decide_open_status, label, status, next);
        }
        let reference = corpus.reference(record);
        let Some(entry) = decision else {
            refuse!(decide_already_by_hand, label, status, attest = Command::attest(reference))
        };
        let when = naming::moment(entry.when());
        let audit = Command::Audit.with(reference);
        let file = ReceiptFile::read(&workspace.root, &entry.file).ok();
        let acceptors = file.map(|file| file.receipt.acceptors).unwrap_or_default();
        if acceptors.is_empty() {
            refuse!(decide_already, label, status, when, audit);
        }
        let who = Person::labels(&acceptors);
        refuse!(decide_already_by, label, status, who, when, audit)
    }
}

pub fn preview(workspace: &Workspace, path: &str, verdict: Verdict) -> Result<Preview> {
    authority::require(workspace, &authority::person(workspace))?;
    let corpus = Corpus::load(workspace)?;
    let record = corpus.at(path)?;
    let text = Opened::read(workspace, record)?.text;
    Conflicts::read(workspace)?.require_resolved(path, &text, &text)?;
    let status = verdict.outcome(workspace, &corpus, record)?;
    let review = review::snapshot(workspace, &corpus, record, &text)?;
    let replaced = replaced(workspace, &corpus, record, status)?;

    let mut changes = vec![(record.path.clone(), msg!(decide_change_sealed, status = status.label()))];
    changes.extend(
        replaced
            .iter()
            .map(|old| (old.path.clone(), msg!(decide_change_sealed, status = Status::Superseded.label()))),
    );
    changes.extend(
        companions(workspace, &corpus, record, &text)?
            .into_iter()
            .map(|path| (path, msg!(decide_change_linked))),
    );
    let amended = amended(&corpus, record, status, &replaced)?;
    for old in &amended {
        let why = if old.is_sealed() { msg!(link_change_amended_sealed) } else { msg!(link_change_amended) };
        changes.push((old.path.clone(), why));
    }
    let pages = relisting(&corpus, record, status, &replaced).pages(workspace);
    changes.extend(pages.into_iter().map(|page| (page, msg!(decide_change_listed))));
    let mut receipts = 1 + replaced.len() + amended.iter().filter(|old| old.is_sealed()).count();
    let count = count(workspace, &corpus, record, status, &text)?;
    if let Some(count) = count.as_ref().filter(|count| !count.is_met()) {
        count.refuse_if_approved_already(record)?;
        changes = vec![(record.path.clone(), msg!(approval_change_as_it_stands))];
        receipts = 1;
    }
    changes.push((format!("{}/", receipts::FOLDER), msg!(decide_receipts, count = receipts)));
    let sql = "SELECT basis FROM unsent_bases WHERE who = ? AND record = ?";
    let store = workspace.store_to_read()?;
    Ok(Preview {
        name: format!("{} {}", record.label(), record.facts.title),
        needs_override: verdict == Verdict::Accept && review.findings.iter().any(Finding::needs_override),
        stale_review: review.staleness().filter(|_| verdict == Verdict::Accept),
        grounds: verdict.grounds(workspace, &corpus, record)?,
        elsewhere: elsewhere::verdict_on(workspace, record)?,
        destination: publication::destination(workspace, record),
        retired: replaced.iter().map(|old| format!("{} {}", old.label(), old.facts.title)).collect(),
        obstacle: publication::obstacle(workspace),
        unsent_basis: store
            .query_row(sql, params![workspace.actor.login, RecordKey::at(&store, path)?], |row| row.get(0))
            .optional()?,
        text,
        markup: adr::Markup::of(path),
        findings: review.findings,
        count,
        changes,
    })
}

pub fn decide(workspace: &Workspace, path: &str, verdict: Verdict, decision: &Decision) -> Result<Published> {
    if text::perceived_length(&decision.basis) == 0 {
        refuse!(decide_needs_basis);
    }
    workspace.store()?.write(|tx| {
        let sql = "INSERT OR REPLACE INTO unsent_bases (who, record, basis) VALUES (?, ?, ?)";
        Ok(tx.execute(sql, params![tx.actor.login, RecordKey::register(tx, path)?, decision.basis])?)
    })?;
    let (mut publication, mut corpus) = Publication::begin(workspace)?;
    publication.require_authority()?;
    corpus.backfill(workspace)?;
    let record = corpus.at(path)?;
    let opened = Opened::read(workspace, record)?;
    publication.conflicts.require_resolved(path, &opened.text, &opened.text)?;
    let status = verdict.outcome(workspace, &corpus, record)?;
    if !decision.anyway
        && let Some(news) = elsewhere::verdict_on(workspace, record)?
    {
        refuse!(decide_elsewhere_refused, news);
    }
    if decision.seen.is_some_and(|seen| seen != record.digest) {
        refuse!(decide_changed_while_reading, label = record.label());
    }
    let mut review = review::snapshot(workspace, &corpus, record, &opened.text)?;
    grounds::recheck_findings(workspace, &corpus, &mut review.findings)?;
    let grounds = verdict.grounds(workspace, &corpus, record)?;
    let overridden = if verdict == Verdict::Accept { overriding(record, &review, decision)? } else { None };

    let retired = replaced(workspace, &corpus, record, status)?;
    let count = count(workspace, &corpus, record, status, &opened.text)?;
    // A person who was shown a preview has been told.
    let mut notes = Vec::new();
    if decision.seen.is_none() {
        notes.extend(review.staleness().filter(|_| verdict == Verdict::Accept));
        notes.extend(grounds.warnings);
        notes.extend(count.iter().flat_map(Count::notes));
    }
    let add_grounds = |receipt: &mut Receipt| {
        receipt.review = Some(worded_for_receipt(&review, Language::of(&opened.text)));
        receipt.quotations = grounds.passages;
        receipt.overridden = overridden;
        receipt.pull_request = decision.pull_request.clone();
    };
    if let Some(count) = count.as_ref().filter(|count| !count.is_met()) {
        let basis = &decision.basis;
        let mut published =
            count::approve_verdict(workspace, publication, &corpus, (&opened, count), basis, add_grounds)?;
        published.warnings.extend(notes);
        return Ok(published);
    }

    let day = Count::day(count.as_ref());
    let mut text = restated(workspace, &corpus, &opened, status, None, day)?;
    let approvers = count.as_ref().map(|count| &count.people).filter(|people| people.len() > 1);
    let mut acceptors = match approvers {
        Some(people) if status == Status::Accepted => people.clone(),
        None if verdict == Verdict::Accept => vec![publication.who.clone()],
        _ => Vec::new(),
    };
    let asserted =
        |name: &String| Person { name: Some(text::one_line(name)), asserted: true, ..Person::default() };
    acceptors.extend(decision.approvers.iter().map(asserted));
    if verdict == Verdict::Accept {
        text = deciders::named_in(workspace, &corpus, record, text, &acceptors);
    }
    if approvers.is_some() {
        let deciders = deciders::names(&acceptors);
        let restating = Restating { deciders, ..Restating::new(path, status, &corpus.vocabulary) };
        text = restating.verifiable(&opened.text, text, day);
    }
    let basis = Some(decision.basis.as_str());
    publication.seal(&opened, Step { event: verdict.event(), status, basis, text, to: None }, |receipt| {
        receipt.acceptors = acceptors;
        if record.facts.status == Status::Proposed {
            receipt.proposed_since = record.since;
        }
        add_grounds(receipt);
        count.iter().for_each(|count| count.cite(receipt));
    })?;
    count.iter().try_for_each(|count| count.confirm(&publication, &corpus))?;
    for old in &retired {
        retire(workspace, &mut publication, &corpus, (old, record), &decision.basis, day)?;
    }
    let amended = amended(&corpus, record, status, &retired)?;
    for old in &amended {
        link::add_relation(
            workspace,
            &mut publication,
            &corpus,
            (old, Relation::AmendedBy, record),
            &decision.basis,
        )?;
    }
    publication.relist(&relisting(&corpus, record, status, &retired))?;
    for companion in companions(workspace, &corpus, record, &opened.text)? {
        publication.include(&companion);
    }
    let mut published =
        publication.publish(verdict.commit_action(), verdict.done(record), Some(record), basis)?;
    for old in retired {
        published.add_to_summary(msg!(decide_done_superseded, record = naming::record(old)));
    }
    published.warnings.extend(notes);
    published.is_decided = true;
    for old in amended {
        published.add_to_summary(msg!(link_done_amended, record = naming::record(old)));
    }
    Ok(published)
}

/// The people behind a verdict. `None` where one person may give it, whatever the count.
fn count(
    workspace: &Workspace,
    corpus: &Corpus,
    record: &Record,
    status: Status,
    text: &str,
) -> Result<Option<Count>> {
    let is_sealed_so =
        record.sealing.as_ref().is_some_and(|sealing| sealing.head.status == status.to_string());
    let changes_a_decision = record.is_sealed() || record.facts.status == Status::Accepted;
    let is_counted =
        status == Status::Accepted || changes_a_decision || overrules_others(workspace, corpus, record)?;
    if is_sealed_so || !is_counted {
        return Ok(None);
    }
    Count::of(workspace, corpus, record, Event::giving(status), text).map(Some)
}

/// Whether turning an open record down goes against someone who has approved it, or who once accepted it.
fn overrules_others(workspace: &Workspace, corpus: &Corpus, record: &Record) -> Result<bool> {
    if !workspace.project.decide.needs_several() {
        return Ok(false);
    }
    let mut backing =
        record.unspent_approvals().filter(|approval| approval.approves.event == Event::Accepted);
    Ok(backing.any(|approval| !corpus.is_me(&approval.approver))
        || changes::was_ever_in_force(&changes::of(workspace, record)?, &corpus.vocabulary))
}

/// Seals `old` as Superseded by `successor`.
pub(super) fn retire(
    workspace: &Workspace,
    publication: &mut Publication<'_>,
    corpus: &Corpus,
    (old, successor): (&Record, &Record),
    basis: &str,
    day: Date,
) -> Result<()> {
    let opened = Opened::read(workspace, old)?;
    let citation = corpus.citation(workspace, &old.path, successor)?;
    let status = Status::Superseded;
    let text = restated(workspace, corpus, &opened, status, Some(&citation), day)?;
    let basis = format!("Superseded by {}. {}", citation.name, basis.trim());
    publication.seal(
        &opened,
        Step { event: Event::Superseded, status, basis: Some(&basis), text, to: None },
        |receipt| receipt.linked = Some(successor.path.clone()),
    )
}

/// The records that gain a link back when `record` takes `status`.
fn amended<'a>(
    corpus: &'a Corpus,
    record: &'a Record,
    status: Status,
    retired: &[&Record],
) -> Result<Vec<&'a Record>> {
    if status == Status::Accepted { link::unaware_of(corpus, record, retired) } else { Ok(Vec::new()) }
}

/// What the pages that list the records are to say once `record` has `status`.
fn relisting<'a>(corpus: &'a Corpus, record: &Record, status: Status, retired: &[&Record]) -> Relisting<'a> {
    let mut relisting = corpus.relisting();
    relisting.set(&record.path, status);
    for old in retired {
        relisting.replace(&old.path, &record.path);
    }
    relisting
}

/// A receipt has its findings in the record's language, whoever decides.
fn worded_for_receipt(review: &Snapshot, language: Language) -> Value {
    let mut json = json!(review);
    for (index, finding) in review.findings.iter().enumerate() {
        json["findings"][index]["message"] = finding.message.in_language(language).into();
    }
    json
}

/// The record's text with `status`, checked by reading it back.
pub(super) fn restated(
    workspace: &Workspace,
    corpus: &Corpus,
    opened: &Opened<'_>,
    status: Status,
    successor: Option<&adr::Citation>,
    day: Date,
) -> Result<String> {
    let record = opened.record;
    if record.facts.status == status {
        return Ok(opened.text.clone());
    }
    let usual = corpus.usual_style(workspace, record.folder, status);
    let restating = Restating { successor, ..Restating::new(&record.path, status, &corpus.vocabulary) };
    let text = restating.apply(&opened.text, day, usual.as_ref());
    let read_back = Document::of(&record.path, &text, &corpus.vocabulary).status();
    if read_back != status {
        refuse!(
            decide_status_unclear,
            path = record.path,
            read = naming::status(read_back),
            wanted = naming::status(status)
        );
    }
    Ok(text)
}

/// The records that become Superseded when `record` takes `status`.
fn replaced<'a>(
    workspace: &Workspace,
    corpus: &'a Corpus,
    record: &'a Record,
    status: Status,
) -> Result<Vec<&'a Record>> {
    let named =
        corpus.predecessors(record).filter(|old| status == Status::Accepted && old.path != record.path);
    let mut replaced: Vec<&Record> =
        named.filter(|old| old.facts.status.can_become(Status::Superseded)).collect();
    replaced.sort_by_key(|old| &old.path);
    replaced.dedup_by_key(|old| &old.path);
    replaced.iter().try_for_each(|old| refuse_if_unfit(workspace, corpus, old))?;
    Ok(replaced)
}

/// Says why `old` cannot be superseded as it is.
pub(super) fn refuse_if_unfit(workspace: &Workspace, corpus: &Corpus, old: &Record) -> Result<()> {
    sealed::refuse_if_unsound(corpus, old)?;
    refuse_if_uncommitted(workspace, old)
}

/// Superseding seals and commits a record's whole text, which the person did not ask for.
fn refuse_if_uncommitted(workspace: &Workspace, old: &Record) -> Result<()> {
    let Some(git) = publication::committing(workspace) else { return Ok(()) };
    if old.is_sealed() {
        return Ok(());
    }
    super::tracked::require_real_folders(workspace, [adr::folder_of(&old.path)].into_iter())?;
    let Some(version) = git.committed(git.head().as_deref(), &[&old.path])?.remove(&old.path) else {
        refuse!(decide_supersedes_uncommitted, path = old.path)
    };
    if import::differing_bytes(git, &mut git.blobs()?, old, &version)?.is_some() {
        refuse!(decide_supersedes_edited, path = old.path);
    }
    Ok(())
}

/// Reports that gavel wrote and the record links to. Without them, a clone would have a dead link.
pub(super) fn companions(
    workspace: &Workspace,
    corpus: &Corpus,
    record: &Record,
    text: &str,
) -> Result<Vec<String>> {
    let Some(git) = &workspace.git else { return Ok(Vec::new()) };
    let Some(origin) = crate::corpus::origin(workspace, &record.path)? else { return Ok(Vec::new()) };
    let links = Document::of(&record.path, text, &corpus.vocabulary).links();
    let is_linked = |report: &String| {
        links.iter().any(|link| adr::join(adr::folder_of(&record.path), &link.path) == *report)
    };
    let report = origin.report.filter(|report| {
        is_linked(report) && disk::inside(&workspace.root, report).is_ok_and(|path| path.is_file())
    });
    let Some(report) = report else { return Ok(Vec::new()) };
    let is_committed = git.committed(git.head().as_deref(), &[&report])?.contains_key(&report);
    let is_new = !is_committed && git.is_uncommitted(&report).unwrap_or(false);
    Ok(Vec::from_iter(is_new.then_some(report)))
}

fn overriding(record: &Record, review: &Snapshot, decision: &Decision) -> Result<Option<Override>> {
    let open: Vec<&Finding> = review.findings.iter().filter(|finding| finding.needs_override()).collect();
    if open.is_empty() {
        return Ok(None);
    }
    let Some(tag) = decision.override_tag else {
        let lines = open.iter().map(|finding| {
            msg!(decide_serious_finding, path = record.path, line = finding.line, message = finding.message)
        });
        refuse!(
            decide_needs_override,
            label = record.label(),
            count = open.len(),
            findings = Message::lines(lines.chain(review.staleness()))
        )
    };
    let length = text::perceived_length(&decision.override_reason);
    if length < SHORTEST_REASON {
        refuse!(decide_override_too_short, shortest = SHORTEST_REASON, length);
    }
    Ok(Some(Override { tag: tag.to_string(), reason: decision.override_reason.trim().to_owned() }))
}
