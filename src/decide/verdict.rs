//! Accepting, rejecting, deprecating and attesting. No model is asked anything here.

use rusqlite::{OptionalExtension, params};
use serde_json::json;

use super::conflicts::Conflicts;
use super::publication::{self, Opened, Publication, Published, Step};
use super::{authority, elsewhere, import, sealed};
use crate::adr::{self, Document, Status};
use crate::corpus::{Corpus, Record};
use crate::error::{Result, refuse};
use crate::receipts::{self, Digest, Event, Override, Person};
use crate::review::{self, Finding};
use crate::store::RecordKey;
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
    pub findings: Vec<Finding>,
    pub needs_override: bool,
    pub destination: String,
    /// Why the commit will fail, where that can be told beforehand.
    pub obstacle: Option<&'static str>,
    /// The number and title of each record that becomes Superseded.
    pub retired: Vec<String>,
    /// Each path that will be written, with why.
    pub changes: Vec<(String, String)>,
    /// What this user typed for an attempt that failed.
    pub unsent_basis: Option<String>,
    /// Who has decided on it in another clone.
    pub elsewhere: Option<String>,
}

impl Verdict {
    /// In the imperative, and in the past.
    pub fn names(self) -> [&'static str; 2] {
        match self {
            Self::Accept => ["Accept", "Accepted"],
            Self::Reject => ["Reject", "Rejected"],
            Self::Deprecate => ["Deprecate", "Deprecated"],
            Self::Attest => ["Attest", "Attested"],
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

    /// The status that the record would get, if the verdict is open to it.
    pub fn outcome(self, corpus: &Corpus, record: &Record) -> Result<Status> {
        let (label, stated) = (record.label(), record.facts.status);
        let head = record.sealing.as_ref().map(|sealing| &sealing.head);
        let decision = record
            .sealing
            .as_ref()
            .and_then(|sealing| sealing.chain().rfind(|entry| entry.event.is_decision()));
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
        match decision {
            _ if stated.can_become(next) => Ok(next),
            None if self == Self::Attest => Ok(next),
            Some(entry) if stated == next => {
                let by = entry.acceptors.first().map(|who| format!(" by {who}")).unwrap_or_default();
                refuse!("{label} was already {stated}{by} on {}.", entry.when().strftime("%F at %R UTC"); "\"gavel audit {}\" shows its history.", corpus.reference(record))
            }
            None if stated == next => {
                refuse!("{label} is already {stated}."; "To record who decided it and why, use \"gavel attest {}\".", corpus.reference(record))
            }
            _ if stated.is_decided() => {
                refuse!("{label} is {stated}, and cannot become {next}."; "Write a new record with \"gavel new TITLE\", adding --supersedes if this one is in force.")
            }
            _ => refuse!("{label} is {stated}, and cannot become {next}."; "Accept or reject it instead."),
        }
    }
}

pub fn preview(workspace: &Workspace, path: &str, verdict: Verdict) -> Result<Preview> {
    authority::require(workspace, &authority::person(workspace))?;
    let corpus = Corpus::load(workspace)?;
    let record = corpus.at(path)?;
    let text = Opened::read(workspace, record)?.text;
    Conflicts::read(workspace)?.require_resolved(path, &text, &text)?;
    let status = verdict.outcome(&corpus, record)?;
    let findings = review::snapshot(workspace, &corpus, record, &text)?.findings;
    let replaced = replaced(workspace, &corpus, record, status)?;

    let mut changes = vec![(record.path.clone(), format!("{}, sealed", status.title()))];
    changes.extend(replaced.iter().map(|old| (old.path.clone(), "Superseded, sealed".to_owned())));
    changes.extend(
        companions(workspace, &corpus, record, &text)?
            .into_iter()
            .map(|path| (path, "linked, not yet committed".to_owned())),
    );
    changes.push((format!("{}/", receipts::FOLDER), text::count(1 + replaced.len(), "receipt")));
    let sql = "SELECT basis FROM unsent_bases WHERE who = ? AND record = ?";
    let store = workspace.store_to_read()?;
    Ok(Preview {
        name: format!("{} {}", record.label(), record.facts.title),
        needs_override: verdict == Verdict::Accept && findings.iter().any(Finding::needs_override),
        elsewhere: elsewhere::verdict_on(workspace, record)?,
        destination: publication::destination(workspace, record),
        retired: replaced.iter().map(|old| format!("{} {}", old.label(), old.facts.title)).collect(),
        obstacle: publication::obstacle(workspace),
        unsent_basis: store
            .query_row(sql, params![workspace.actor.login, RecordKey::at(&store, path)?], |row| row.get(0))
            .optional()?,
        text,
        findings,
        changes,
    })
}

pub fn decide(workspace: &Workspace, path: &str, verdict: Verdict, decision: &Decision) -> Result<Published> {
    if text::perceived_length(&decision.basis) == 0 {
        refuse!("A decision needs a basis."; "Say what it rests on, such as a meeting, a measurement or a review.");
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
    let status = verdict.outcome(&corpus, record)?;
    if let Some(news) = elsewhere::verdict_on(workspace, record)?.filter(|_| !decision.anyway) {
        refuse!("{news}"; "Pull their commit. If it was abandoned, decide again with --anyway.");
    }
    if decision.seen.is_some_and(|seen| seen != record.digest) {
        refuse!("{} changed while you were reading it, so nothing was sealed.", record.label(); "Read the change, and confirm again.");
    }
    let review = review::snapshot(workspace, &corpus, record, &opened.text)?;
    let overridden =
        if verdict == Verdict::Accept { overriding(record, &review.findings, decision)? } else { None };

    let text = restated(workspace, &corpus, &opened, status, None)?;
    let acceptors = match verdict {
        Verdict::Accept => vec![publication.who.clone()],
        _ => decision
            .approvers
            .iter()
            .map(|name| Person { name: Some(text::one_line(name)), asserted: true, ..Person::default() })
            .collect(),
    };
    let basis = Some(decision.basis.as_str());
    publication.seal(&opened, Step { event: verdict.event(), status, basis, text, to: None }, |receipt| {
        receipt.acceptors = acceptors;
        receipt.proposed_since = record.since.filter(|_| record.status == Status::Proposed);
        receipt.review = Some(json!(review));
        receipt.overridden = overridden;
        receipt.pull_request = decision.pull_request.clone();
    })?;
    let retired = replaced(workspace, &corpus, record, status)?;
    for old in &retired {
        let opened_old = Opened::read(workspace, old)?;
        let citation = Document::parse(&opened.text, &corpus.vocabulary)
            .citation(&record.name(), &adr::relative_link(&old.path, &record.path));
        let text = restated(workspace, &corpus, &opened_old, Status::Superseded, Some(&citation))?;
        let basis = format!("Superseded by {}. {}", citation.name, decision.basis.trim());
        publication.seal(
            &opened_old,
            Step {
                event: Event::Superseded,
                status: Status::Superseded,
                basis: Some(&basis),
                text,
                to: None,
            },
            |_| (),
        )?;
    }
    for companion in companions(workspace, &corpus, record, &opened.text)? {
        publication.include(&companion);
    }
    let mut published = publication.publish(verdict.names(), Some(record), basis)?;
    for old in retired {
        let title = old.facts.title.trim_end_matches('.');
        published.summary += &format!(" Superseded {}: {title}.", old.name().citation());
    }
    Ok(published)
}

/// The record's text with `status`, checked by reading it back.
pub(super) fn restated(
    workspace: &Workspace,
    corpus: &Corpus,
    opened: &Opened<'_>,
    status: Status,
    successor: Option<&adr::Citation>,
) -> Result<String> {
    let record = opened.record;
    if record.facts.status == status {
        return Ok(opened.text.clone());
    }
    let usual = corpus.usual_style(workspace, record.folder, status);
    let text =
        Document::parse(&opened.text, &corpus.vocabulary).with_status(status, successor, usual.as_ref());
    let read_back = Document::parse(&text, &corpus.vocabulary).status();
    if read_back != status {
        refuse!("{} would read as {read_back}, and not as {status}, after the change.", record.path; "Reduce its status to one plain word, and try again.");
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
    for old in &replaced {
        sealed::refuse_if_unsound(corpus, old)?;
        refuse_if_uncommitted(workspace, old)?;
    }
    Ok(replaced)
}

/// Superseding seals and commits a record's whole text, which the person did not ask for.
fn refuse_if_uncommitted(workspace: &Workspace, old: &Record) -> Result<()> {
    let Some(git) = publication::committing(workspace).filter(|_| !old.is_sealed()) else { return Ok(()) };
    super::tracked::require_real_folders(workspace, [adr::folder_of(&old.path)].into_iter())?;
    let Some(version) = git.committed(git.head().as_deref(), &[&old.path])?.remove(&old.path) else {
        refuse!("This would supersede {}, which is not committed.", old.path; "Commit it first, or take out the line that supersedes it.")
    };
    if import::differing_bytes(git, &mut git.blobs()?, old, &version)?.is_some() {
        refuse!("This would supersede and seal {}, which has uncommitted edits.", old.path; "Commit or stash them first.");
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
    let (Some(git), Some(origin)) = (&workspace.git, crate::corpus::origin(workspace, &record.path)?) else {
        return Ok(Vec::new());
    };
    let links = Document::parse(text, &corpus.vocabulary).links();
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

fn overriding(record: &Record, findings: &[Finding], decision: &Decision) -> Result<Option<Override>> {
    let open: Vec<String> = findings
        .iter()
        .filter(|finding| finding.needs_override())
        .map(|finding| format!("  {}:{}: {}", record.path, finding.line, finding.message))
        .collect();
    let length = text::perceived_length(&decision.override_reason);
    match decision.override_tag {
        _ if open.is_empty() => Ok(None),
        Some(tag) if length >= SHORTEST_REASON => {
            Ok(Some(Override { tag: tag.to_string(), reason: decision.override_reason.trim().to_owned() }))
        }
        Some(_) => {
            refuse!("An override needs a reason of at least {SHORTEST_REASON} characters, and this one has {length}."; "Say why the findings do not hold this decision back.")
        }
        None => refuse!(
            "The review of {} has {}:\n{}", record.label(), text::count(open.len(), "serious finding"), open.join("\n");
            "Mend the record, or accept it with --override-tag TAG and --override-reason TEXT."
        ),
    }
}
