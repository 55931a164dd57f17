//! Who decided what, when and why, from the receipts alone.
//!
//! The share that was accepted through gavel is of all acceptances but the imported ones.

use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;
use rayon::prelude::*;
use serde::{Serialize, Serializer};

use super::verdict::{OverrideTag, SHORTEST_REASON};
use super::{history, losses, sparse};
use crate::adr::Status;
use crate::check::{self, Rule, Waiver};
use crate::corpus::{Corpus, Record, scan};
use crate::error::{Context, Result};
use crate::message::{Command, Message, msg};
use crate::receipts::{Digest, Event, Lost, Passage, Person, Receipt, ReceiptFile};
use crate::text;
use crate::workspace::Workspace;

/// The share of acceptances that gavel suggests should go through it.
pub const THROUGH_GAVEL_AIM: f64 = 0.95;
/// The median time from proposal to acceptance that gavel suggests staying under.
pub const WAIT_AIM_DAYS: f64 = 7.0;

/// One line of the timeline.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Row {
    /// The record's id today, or its last path if it is gone.
    pub record: String,
    pub event: Event,
    /// The login. Nobody, for an imported record.
    pub who: Option<String>,
    /// All that is known of `who`.
    #[serde(skip)]
    pub person: Option<Person>,
    pub when: Timestamp,
    pub basis: Option<String>,
    pub title: String,
    pub path: String,
    pub status: String,
    pub front: String,
    #[serde(serialize_with = "serialize_people")]
    pub acceptors: Vec<Person>,
    /// The event that an approval is for.
    pub approves: Option<Event>,
    pub override_tag: Option<String>,
    pub override_reason: Option<String>,
    pub pull_request: Option<String>,
    pub implementation: Option<String>,
    /// The next review, where a record was found to still hold.
    pub review_by: Option<jiff::civil::Date>,
    /// The passages that the decision rests on.
    pub quotations: Vec<Passage>,
    /// The receipts that it writes off.
    pub lost: Vec<Lost>,
    pub signed: bool,
    /// The receipt matches its hash.
    pub intact: bool,
    /// Empty for a waiver.
    pub receipt: String,
    /// The commit whose trailer is a waiver.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub commit: Option<String>,
    /// What the record's rules became.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Vec<Rule>>,
}

/// A share is `None` where there is nothing to take it of.
#[derive(Clone, Debug, Serialize)]
pub struct Figures {
    pub accepted_through_gavel: usize,
    /// Attested, or set to Accepted by hand. Imported records predate gavel and are not counted.
    pub accepted_elsewhere: usize,
    pub share_through_gavel: Option<f64>,
    /// The share of decisions with all that a decision needs.
    pub completeness: Option<f64>,
    /// From Proposed to Accepted.
    pub median_wait_days: Option<f64>,
    pub override_tags: BTreeMap<String, usize>,
    pub warnings: Vec<Message>,
}

#[derive(Clone, Debug)]
pub struct Audit {
    /// Oldest first.
    pub rows: Vec<Row>,
    pub figures: Figures,
}

/// What a receipt should hold and does not.
pub fn lack(receipt: &Receipt) -> Option<Message> {
    let owes_basis = receipt.event.is_decision()
        || receipt.event.takes_back()
        || receipt.event.is_outside_chain()
        || receipt.event == Event::Errata;
    let findings = receipt.review.as_ref().and_then(|review| review["findings"].as_array());
    let owes_override = findings.into_iter().flatten().any(|finding| finding["tier"] != "yellow");
    let has_override = receipt
        .overridden
        .as_ref()
        .is_some_and(|given| text::perceived_length(&given.reason) >= SHORTEST_REASON);
    let owes_text = matches!(receipt.event, Event::Approved | Event::Reopened);
    let is_acceptance = receipt.event == Event::Accepted;
    if receipt.who.handle().is_none_or(str::is_empty) {
        Some(msg!(verify_lack_person))
    } else if owes_basis && receipt.basis.as_ref().is_none_or(|basis| basis.trim().is_empty()) {
        Some(msg!(verify_lack_basis))
    } else if (owes_text || receipt.text.is_some())
        && receipt.text.as_ref().map(Digest::of) != Some(receipt.seal)
    {
        Some(msg!(verify_lack_text))
    } else if is_acceptance && receipt.acceptors.is_empty() {
        Some(msg!(verify_lack_acceptor))
    } else if is_acceptance && findings.is_none() {
        Some(msg!(verify_lack_review))
    } else if is_acceptance && owes_override && !has_override {
        Some(msg!(verify_lack_override))
    } else {
        None
    }
}

/// The timeline of one record, or of all.
pub fn audit(workspace: &Workspace, corpus: &Corpus, only: Option<&Record>) -> Result<Audit> {
    sparse::require_receipts_checked_out(workspace)?;
    let records: Vec<&Record> = only.map_or_else(|| corpus.records.iter().collect(), |record| vec![record]);
    let mut owners: HashMap<String, &Record> = HashMap::new();
    for (record, sealing) in records.iter().filter_map(|record| Some((*record, record.sealing.as_ref()?))) {
        owners
            .extend(sealing.rivals.iter().chain([&sealing.head]).map(|entry| (entry.record.clone(), record)));
    }
    for &record in &records {
        owners.extend(record.approvals.iter().map(|approval| (approval.id.clone(), record)));
    }
    let read = |file: scan::File| {
        ReceiptFile::read(&workspace.root, &file.path).context(|| msg!(audit_left_out, path = file.path))
    };
    let read: Vec<Result<ReceiptFile>> = scan::receipts(workspace)?.into_par_iter().map(read).collect();
    let mut warnings: Vec<Message> =
        read.iter().filter_map(|file| Some(file.as_ref().err()?.to_message())).collect();
    let mut files: Vec<ReceiptFile> = read.into_iter().flatten().collect();
    // A chain that another has settled is part of that record's history.
    for file in files.iter().filter(|file| !file.receipt.settles.is_empty()) {
        let settled = files.iter().filter(|other| file.receipt.settles.contains(&other.hash));
        let owner = owners.get(&file.receipt.record).copied();
        owners.extend(settled.filter_map(|other| Some((other.receipt.record.clone(), owner?))));
    }
    // So is a write-off, which may be of a chain that the record no longer has.
    for file in files.iter().filter(|file| file.receipt.event == Event::WrittenOff) {
        let by_chain = file.receipt.lost.iter().find_map(|lost| owners.get(&lost.record));
        let by_path = || records.iter().find(|record| record.path == file.receipt.path);
        if let Some(&record) = by_chain.or_else(by_path) {
            owners.insert(file.receipt.record.clone(), record);
        }
    }
    let written_off = losses::written_off(&files, workspace.project.decide.allowed_signers.is_some());
    for loss in losses::find(&history::up_to_head(workspace)?, &files, &written_off) {
        if only.is_none_or(|record| record.path == loss.receipt.record_path) {
            warnings.push(msg!(audit_loss, loss = loss.description(), verify = Command::Verify));
        }
    }
    files.retain(|file| only.is_none() || owners.contains_key(&file.receipt.record));
    // Within one second, an approval comes between the receipt that it follows and the next.
    let sequences: HashMap<Digest, u32> =
        files.iter().map(|file| (file.hash, file.receipt.sequence)).collect();
    files.sort_by_cached_key(|ReceiptFile { receipt, .. }| {
        let place = match &receipt.approves {
            Some(approves) => approves.after.and_then(|hash| sequences.get(&hash).copied()).unwrap_or(0),
            None => receipt.sequence,
        };
        (receipt.when, place, receipt.approves.is_some(), receipt.path.clone(), receipt.record.clone())
    });
    warnings.extend(
        files
            .iter()
            .filter(|file| !file.is_intact())
            .map(|file| msg!(audit_edited, path = file.path, verify = Command::Verify)),
    );

    let by_hand =
        records.iter().filter(|record| record.status == Status::Accepted && !record.is_sealed()).count();
    let mut figures = figures(&files, by_hand, warnings);
    if by_hand > 0 && only.is_none() && !workspace.project.require_receipts {
        figures.warnings.push(msg!(audit_not_imported, init = Command::Init));
    }
    let mut rows: Vec<Row> =
        files.into_iter().map(|file| row(owners.get(file.receipt.record.as_str()).copied(), file)).collect();
    let mut waivers = check::waivers(workspace, corpus)?;
    waivers.retain(|waiver| only.is_none_or(|record| waiver.record_path.as_ref() == Some(&record.path)));
    rows.extend(waivers.into_iter().map(|waiver| waiver_row(corpus, waiver)));
    rows.sort_by_key(|row| row.when);
    Ok(Audit { rows, figures })
}

fn row(record: Option<&Record>, file: ReceiptFile) -> Row {
    let intact = file.is_intact();
    let receipt = file.receipt;
    let person = (receipt.event != Event::Imported).then_some(receipt.who);
    let (override_tag, override_reason) = receipt.overridden.map(|given| (given.tag, given.reason)).unzip();
    Row {
        record: record.map_or_else(|| receipt.path.clone(), |record| record.id().to_owned()),
        who: person.as_ref().and_then(Person::handle).map(str::to_owned),
        person,
        event: receipt.event,
        when: receipt.when,
        basis: receipt.basis,
        title: receipt.title,
        path: record.map_or(receipt.path, |record| record.path.clone()),
        status: receipt.status,
        front: receipt.front,
        acceptors: receipt.acceptors,
        approves: receipt.approves.map(|approves| approves.event),
        override_tag,
        override_reason,
        pull_request: receipt.pull_request,
        implementation: receipt.implementation,
        review_by: receipt.review_by,
        quotations: receipt.quotations,
        lost: receipt.lost,
        signed: file.signature.is_some(),
        intact,
        receipt: file.path,
        commit: None,
        rules: receipt.rules.and_then(|rules| serde_json::from_value(rules).ok()),
    }
}

fn waiver_row(corpus: &Corpus, waiver: Waiver) -> Row {
    let record = waiver.record_path.and_then(|path| corpus.at(&path).ok());
    Row {
        record: record.map_or(waiver.record, |record| record.id().to_owned()),
        event: Event::Other("waived".to_owned()),
        who: Some(waiver.author.clone()),
        person: Some(Person { name: Some(waiver.author), ..Person::default() }),
        when: waiver.when,
        basis: Some(waiver.reason),
        title: record.map(|record| record.facts.title.clone()).unwrap_or_default(),
        path: record.map(|record| record.path.clone()).unwrap_or_default(),
        status: record.map(|record| record.status.to_string()).unwrap_or_default(),
        front: "git".to_owned(),
        intact: true,
        commit: Some(waiver.commit),
        ..Row::default()
    }
}

fn figures(files: &[ReceiptFile], by_hand: usize, mut warnings: Vec<Message>) -> Figures {
    let share = |part: usize, whole: usize| (whole > 0).then(|| part as f64 / whole as f64);
    let decisions: Vec<&ReceiptFile> = files.iter().filter(|file| file.receipt.event.is_decision()).collect();
    let acceptances =
        || decisions.iter().map(|file| &file.receipt).filter(|receipt| receipt.status == "accepted");
    let through = acceptances().filter(|receipt| receipt.event == Event::Accepted).count();
    // Attesting a record that was imported adds to what is known. It does not go round gavel.
    let elsewhere = by_hand
        + acceptances()
            .filter(|receipt| receipt.event == Event::Attested && receipt.previous.is_none())
            .count();
    let waits = acceptances().filter_map(|receipt| {
        Some(receipt.when.duration_since(receipt.proposed_since?).as_secs_f64().max(0.0) / 86_400.0)
    });

    let mut override_tags: BTreeMap<String, usize> = BTreeMap::new();
    acceptances()
        .filter_map(|receipt| receipt.overridden.as_ref())
        .for_each(|given| *override_tags.entry(given.tag.clone()).or_default() += 1);
    let blamed = [OverrideTag::IncorrectAssumption, OverrideTag::Hallucinated]
        .map(|tag| override_tags.get(&tag.to_string()).copied().unwrap_or(0));
    if share(blamed.iter().sum(), override_tags.values().sum()).is_some_and(|share| share > 0.8) {
        warnings.push(msg!(audit_review_often_wrong));
    }
    Figures {
        accepted_through_gavel: through,
        accepted_elsewhere: elsewhere,
        share_through_gavel: share(through, through + elsewhere),
        completeness: share(
            decisions.iter().filter(|file| file.is_intact() && lack(&file.receipt).is_none()).count(),
            decisions.len(),
        ),
        median_wait_days: crate::stats::median(waits.collect()),
        override_tags,
        warnings,
    }
}

fn serialize_people<S: Serializer>(people: &[Person], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(people.iter().map(Person::to_string))
}

pub fn csv(rows: &[Row]) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let header = [
        "record",
        "event",
        "who",
        "when",
        "basis",
        "title",
        "status",
        "front",
        "acceptors",
        "override_tag",
        "override_reason",
        "pull_request",
        "receipt",
    ];
    writer.write_record(header).context(|| msg!(audit_cannot_write_csv))?;
    for row in rows {
        let optional = |cell: &Option<String>| cell.clone().unwrap_or_default();
        let cells = [
            row.record.clone(),
            row.event.to_string(),
            optional(&row.who),
            row.when.to_string(),
            optional(&row.basis),
            row.title.clone(),
            row.status.clone(),
            row.front.clone(),
            Vec::from_iter(row.acceptors.iter().map(Person::to_string)).join(" / "),
            optional(&row.override_tag),
            optional(&row.override_reason),
            optional(&row.pull_request),
            row.receipt.clone(),
        ];
        writer
            .write_record(cells.iter().map(|cell| as_text(cell)))
            .context(|| msg!(audit_cannot_write_csv))?;
    }
    Ok(String::from_utf8_lossy(&writer.into_inner().context(|| msg!(audit_cannot_write_csv))?).into_owned())
}

/// Puts an apostrophe before whatever a spreadsheet would run. In many locales it also starts a cell
/// after a semicolon, a tab or a line end.
fn as_text(cell: &str) -> String {
    let is_formula = |piece: &str| {
        text::fold(piece.trim_start_matches(|c: char| c.is_whitespace() || c == '"'))
            .starts_with(['=', '+', '-', '@'])
    };
    let cell = text::inert(cell);
    cell.split_inclusive([';', '\t', '\n'])
        .flat_map(|piece| [if is_formula(piece) { "'" } else { "" }, piece])
        .collect()
}
