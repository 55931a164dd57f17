//! Who decided what, when and why, from the receipts alone.

use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;
use rayon::prelude::*;
use serde::Serialize;

use super::verdict::{OverrideTag, SHORTEST_REASON};
use super::{history, losses, sparse};
use crate::adr::Status;
use crate::corpus::{Corpus, Record, scan};
use crate::error::{Context, Result};
use crate::receipts::{Event, Lost, Receipt, ReceiptFile};
use crate::text;
use crate::workspace::Workspace;

/// The median wait that a team aims to stay under.
pub const WAIT_AIM_DAYS: f64 = 7.0;

/// One line of the timeline.
#[derive(Clone, Debug, Serialize)]
pub struct Row {
    /// The record's id today, or its last path if it is gone.
    pub record: String,
    pub event: String,
    /// Nobody, for an imported record.
    pub who: Option<String>,
    pub when: Timestamp,
    pub basis: Option<String>,
    pub title: String,
    pub path: String,
    pub status: String,
    pub front: String,
    pub acceptors: Vec<String>,
    pub override_tag: Option<String>,
    pub override_reason: Option<String>,
    pub pull_request: Option<String>,
    pub implementation: Option<String>,
    /// The receipts that it writes off.
    pub lost: Vec<Lost>,
    pub signed: bool,
    /// The receipt matches its hash.
    pub intact: bool,
    pub receipt: String,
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
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Audit {
    /// Oldest first.
    pub rows: Vec<Row>,
    pub figures: Figures,
}

/// What a receipt should hold and does not.
pub fn lack(receipt: &Receipt) -> Option<&'static str> {
    let owes_basis =
        receipt.event.is_decision() || matches!(receipt.event, Event::Errata | Event::WrittenOff);
    let findings = receipt.review.as_ref().and_then(|review| review["findings"].as_array());
    let owes_override = findings.into_iter().flatten().any(|finding| finding["tier"] != "yellow");
    let has_override = receipt
        .overridden
        .as_ref()
        .is_some_and(|given| text::perceived_length(&given.reason) >= SHORTEST_REASON);
    let is_acceptance = receipt.event == Event::Accepted;
    let lacks = [
        (receipt.who.handle().is_none_or(str::is_empty), "person"),
        (owes_basis && receipt.basis.as_ref().is_none_or(|basis| basis.trim().is_empty()), "basis"),
        (is_acceptance && receipt.acceptors.is_empty(), "acceptor"),
        (is_acceptance && findings.is_none(), "snapshot of the review"),
        (is_acceptance && owes_override && !has_override, "reason for overriding the review"),
    ];
    lacks.into_iter().find_map(|(is_lacking, what)| is_lacking.then_some(what))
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
    let read = |file: scan::File| {
        ReceiptFile::read(&workspace.root, &file.path).context(|| format!("{} is left out", file.path))
    };
    let read: Vec<Result<ReceiptFile>> = scan::receipts(workspace)?.into_par_iter().map(read).collect();
    let mut warnings: Vec<String> =
        read.iter().filter_map(|file| Some(file.as_ref().err()?.to_string())).collect();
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
        let path = &loss.receipt.record_path;
        if only.is_none_or(|record| record.path == *path) {
            warnings.push(format!("A receipt for {path} was {}. Run \"gavel verify\".", loss.fate));
        }
    }
    files.retain(|file| only.is_none() || owners.contains_key(&file.receipt.record));
    files.sort_by(|a, b| {
        (a.receipt.when, a.receipt.sequence, &a.receipt.path).cmp(&(
            b.receipt.when,
            b.receipt.sequence,
            &b.receipt.path,
        ))
    });
    warnings.extend(
        files
            .iter()
            .filter(|file| !file.is_intact())
            .map(|file| format!("{} was edited. Run \"gavel verify\".", file.path)),
    );

    let by_hand =
        records.iter().filter(|record| record.status == Status::Accepted && !record.is_sealed()).count();
    let mut figures = figures(&files, by_hand, warnings);
    if by_hand > 0 && only.is_none() && !workspace.project.require_receipts {
        figures.warnings.push(
            "Records from before gavel count as accepted elsewhere until \"gavel init\" imports them.".into(),
        );
    }
    let rows =
        files.into_iter().map(|file| row(owners.get(file.receipt.record.as_str()).copied(), file)).collect();
    Ok(Audit { rows, figures })
}

fn row(record: Option<&Record>, file: ReceiptFile) -> Row {
    let (intact, receipt) = (file.is_intact(), file.receipt);
    let (override_tag, override_reason) = receipt.overridden.map(|given| (given.tag, given.reason)).unzip();
    Row {
        record: record.map_or_else(|| receipt.path.clone(), |record| record.id().to_owned()),
        who: receipt.who.handle().filter(|_| receipt.event != Event::Imported).map(str::to_owned),
        event: receipt.event.to_string(),
        when: receipt.when,
        basis: receipt.basis,
        title: receipt.title,
        path: record.map_or(receipt.path, |record| record.path.clone()),
        status: receipt.status,
        front: receipt.front,
        acceptors: receipt.acceptors.iter().map(ToString::to_string).collect(),
        override_tag,
        override_reason,
        pull_request: receipt.pull_request,
        implementation: receipt.implementation,
        lost: receipt.lost,
        signed: file.signature.is_some(),
        intact,
        receipt: file.path,
    }
}

fn figures(files: &[ReceiptFile], by_hand: usize, mut warnings: Vec<String>) -> Figures {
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
        warnings.push(
            "Over 80% of overrides are incorrect-assumption or hallucinated: the review is often wrong."
                .into(),
        );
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

impl Row {
    /// Everything that the receipt says besides who did what and when, one thing a line.
    pub fn details(&self) -> Vec<String> {
        let overridden = self
            .override_tag
            .as_ref()
            .zip(self.override_reason.as_ref())
            .map(|(tag, reason)| format!("override, {tag}: {reason}"));
        let approvers = (self.event == "attested" && !self.acceptors.is_empty())
            .then(|| format!("approved by {}", self.acceptors.join(", ")));
        let lost = self
            .lost
            .iter()
            .map(|lost| format!("lost: {} by {} on {}", lost.event, lost.who, text::day(lost.when)));
        [self.basis.clone(), self.implementation.clone(), overridden, approvers, self.pull_request.clone()]
            .into_iter()
            .flatten()
            .chain(lost)
            .collect()
    }
}

impl Figures {
    /// Each figure's name and value, for a person to read.
    pub fn lines(&self) -> Vec<[String; 2]> {
        let unknown = || "not known yet".to_owned();
        let percent =
            |share: Option<f64>| share.map_or_else(unknown, |share| format!("{:.0}%", share * 100.0));
        let tags: Vec<_> = self.override_tags.iter().map(|(tag, count)| format!("{tag} {count}")).collect();
        let total = self.accepted_through_gavel + self.accepted_elsewhere;
        vec![
            [
                "Accepted through gavel".into(),
                format!(
                    "{} ({} of {total}; aim 95%)",
                    percent(self.share_through_gavel),
                    self.accepted_through_gavel
                ),
            ],
            ["Complete receipts".into(), percent(self.completeness)],
            [
                "Median wait to accept".into(),
                self.median_wait_days
                    .map_or_else(unknown, |days| format!("{days:.1} days (aim {WAIT_AIM_DAYS})")),
            ],
            ["Overrides".into(), if tags.is_empty() { "none".into() } else { tags.join(", ") }],
        ]
    }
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
    writer.write_record(header).context(|| "Cannot write CSV")?;
    for row in rows {
        let optional = |cell: &Option<String>| cell.clone().unwrap_or_default();
        let cells = [
            row.record.clone(),
            row.event.clone(),
            optional(&row.who),
            row.when.to_string(),
            optional(&row.basis),
            row.title.clone(),
            row.status.clone(),
            row.front.clone(),
            row.acceptors.join(" / "),
            optional(&row.override_tag),
            optional(&row.override_reason),
            optional(&row.pull_request),
            row.receipt.clone(),
        ];
        writer.write_record(cells.iter().map(|cell| as_text(cell))).context(|| "Cannot write CSV")?;
    }
    Ok(String::from_utf8_lossy(&writer.into_inner().context(|| "Cannot write CSV")?).into_owned())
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
