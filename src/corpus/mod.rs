//! The team's records as they are on disk now: finding, listing, searching, checking and adding to them.

mod approvals;
pub mod baseline;
mod cache;
mod carried_out;
mod citing;
mod contents;
mod create;
mod encodings;
mod examples;
pub mod exchange;
pub mod export;
mod file;
mod filter;
mod finding;
pub mod governing;
mod history;
mod hits;
mod index;
mod inspection;
mod json;
mod keys;
mod links;
pub mod lint;
mod lookup;
mod naming;
mod numbering;
mod origin;
mod passage;
mod pattern;
mod postings;
mod query;
mod ranking;
mod record;
mod related;
mod relink;
mod renumber;
pub mod scan;
mod search;
mod snippet;
mod status_changes;
pub mod views;

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use jiff::Timestamp;

pub use approvals::{Approvals, mailmap};
pub use cache::Cache;
pub use carried_out::is_lock_file;
pub use contents::{Relisting, write_contents};
pub use create::{NewRecord, create};
pub use encodings::{StatedEncoding, stated_encodings};
pub use examples::Examples;
pub use file::read;
pub use finding::{Finding, Rule};
pub use hits::Hit;
pub use json::RecordJson;
pub use links::LinkKind;
pub use origin::{Origin, drafted_from, is_record_path, keep_origin, origin, origin_in};
pub use passage::{as_read, decision as opening_of_decision, passages};
pub use pattern::Pattern;
pub use query::{Query, named_numbers};
pub use ranking::Ranking;
pub use record::Record;
pub use related::Related;
pub use search::Searcher;
pub use snippet::Snippet;

use self::approvals::Team;
use self::cache::{Check, Reading};
use self::contents::list_new_records;
use self::index::OpenIndex;
use self::lookup::Lookup;
use crate::adr::{self, Document, Implementation, Name, Order, StatedDate, Status, StatusStyle, Vocabulary};
use crate::config::ProjectConfig;
use crate::error::{Result, refuse};
use crate::message::{Command, Message, msg};
use crate::receipts::{Approval, Digest, Entry, Ledger, ReceiptFile};
use crate::stats::median;
use crate::workspace::Workspace;
use crate::{disk, text};

#[derive(Clone)]
pub struct Corpus {
    /// By folder, then number, then path.
    pub records: Vec<Record>,
    /// The newest receipt of each sealed record whose file is gone.
    pub missing: Vec<Entry>,
    pub vocabulary: Arc<Vocabulary>,
    pub now: Timestamp,
    pub stuck_after_days: i64,
    requires_receipts: bool,
    team: Team,
    lookup: OnceLock<Lookup>,
    /// For each record, the positions of those that name it.
    citing: OnceLock<Vec<Vec<usize>>>,
    /// The paths of the records that need another look, once that is known.
    stale: OnceLock<HashSet<String>>,
    words: OpenIndex,
    stems: OpenIndex,
}

pub fn vocabulary(workspace: &Workspace, project: &ProjectConfig) -> Result<Vocabulary> {
    Vocabulary::load(&workspace.assets, project)
}

impl Corpus {
    /// Reads the folders. Only the files that changed since the last time are opened.
    pub fn load(workspace: &Workspace) -> Result<Self> {
        let corpus = Self::load_only(workspace, |_| true)?;
        // The records can be read whatever the state of the store.
        if let Err(error) = corpus.update_keys(workspace) {
            tracing::debug!(%error, "the keys of the records were not updated");
        }
        Ok(corpus)
    }

    /// As if the records and receipts whose paths are not wanted did not exist. The store is left alone.
    pub fn load_only(workspace: &Workspace, mut is_wanted: impl FnMut(&str) -> bool) -> Result<Self> {
        let vocabulary = vocabulary(workspace, &workspace.project)?;
        let read_record =
            |path: &str| Reading { value: file::parse(workspace, &vocabulary, path, None), can_keep: true };
        let parsed = Cache::new(workspace.cache_file("records"), vocabulary.fingerprint()).refresh(
            || scan::pages(workspace, &workspace.adr_dirs),
            Check::Stamp,
            read_record,
        )?;
        // A receipt's name holds its hash, so one that matches its name need never be looked at again.
        let read_receipt = |path: &str| {
            let file = ReceiptFile::read(&workspace.root, path).ok();
            Reading {
                can_keep: file.as_ref().is_some_and(ReceiptFile::matches_its_name),
                value: file.as_ref().map(Entry::from),
            }
        };
        let entries = Cache::new(workspace.cache_file("receipts"), "").refresh(
            || scan::receipts(workspace),
            Check::Name,
            read_receipt,
        )?;

        let mut records = Vec::with_capacity(parsed.len());
        for (path, parsed) in parsed {
            let folders = workspace.adr_dirs.iter().enumerate();
            let holders = folders.filter(|(_, folder)| adr::is_inside(&path, folder));
            let (folder, name) = holders.max_by_key(|(_, folder)| folder.len()).unzip();
            let place =
                (folder.unwrap_or(0), name.filter(|name| !name.is_empty()).map_or(0, |name| name.len() + 1));
            records.extend(Record::new(path, place, parsed).filter(|record| is_wanted(&record.path)));
        }
        numbering::settle_numbers(&mut records);
        records.sort_by_cached_key(|record| (record.folder, record.number.is_none(), record.number));
        let entries = entries.into_iter().filter(|(path, _)| is_wanted(path));
        let mut entries: Vec<Entry> = entries.filter_map(|(_, entry)| entry).collect();
        let approvals: Vec<Approval> =
            entries.iter_mut().filter_map(|entry| Some(*entry.approval.take()?)).collect();
        let read_bytes = |path: &str| disk::read_within(&workspace.root, path).ok();
        for StatedEncoding { file, encoding } in stated_encodings(&entries, &seals_of(&records), read_bytes) {
            records[file].read_again(workspace, &vocabulary, encoding);
        }
        settle_dates(&mut records);
        numbering::settle_labels(&mut records);

        let (sealings, missing) = Ledger::new(entries).attach(&seals_of(&records));
        records.iter_mut().zip(sealings).for_each(|(record, sealing)| record.seal_with(sealing));
        let mut corpus = Self {
            records,
            missing,
            vocabulary: Arc::new(vocabulary),
            now: Timestamp::now(),
            stuck_after_days: workspace.project.stuck_after_days,
            requires_receipts: workspace.project.require_receipts,
            team: Team::read(workspace, !approvals.is_empty()),
            lookup: OnceLock::new(),
            citing: OnceLock::new(),
            stale: OnceLock::new(),
            words: OpenIndex::default(),
            stems: OpenIndex::default(),
        };
        corpus.attach_approvals(approvals);
        Ok(corpus)
    }

    fn lookup(&self) -> &Lookup {
        self.lookup.get_or_init(|| Lookup::of(&self.records))
    }

    pub fn position(&self, path: &str) -> Option<usize> {
        self.lookup().by_path.get(path).copied()
    }

    pub fn numbered(&self, number: u32) -> impl Iterator<Item = &Record> {
        self.lookup().by_number.get(&number).into_iter().flatten().map(|index| &self.records[*index])
    }

    /// The record that a REF names: `7`, `0007`, `ADR-7`, an id or a path.
    pub fn find(&self, workspace: &Workspace, reference: &str) -> Result<&Record> {
        let wanted = reference.trim();
        let from_here = workspace.launch.folder.join(wanted).canonicalize().ok();
        let path = from_here
            .as_ref()
            .and_then(|path| path.strip_prefix(&workspace.root).ok()?.to_str())
            .unwrap_or(wanted);
        let folded = text::fold(wanted);
        let (prefix, digits) = folded.split_at(folded.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let prefix = letters(prefix);
        let number = digits.parse::<u32>().ok();

        let tests: [&dyn Fn(&Record) -> bool; 5] = [
            &|record| record.path == path,
            &|record| {
                record.id() == adr::Markup::without_ending(wanted)
                    || adr::folder_of(&record.path) == path && record.name().inner.is_some()
            },
            &|record| {
                // "api/0002" and "7a", as a list shows them.
                let short = |label: &str| label.trim_start_matches("adr-").trim_start_matches('0').to_owned();
                let label = record.distinct_label.as_deref().map(text::fold);
                let is_suffixed =
                    number.is_none() && short(&text::fold(&record.name().short_stem())) == short(&folded);
                (wanted.contains('/') && label.as_ref() == Some(&folded))
                    || (record.number.is_some() && is_suffixed)
            },
            &|record| {
                number.is_some()
                    && record.number == number
                    && (matches!(prefix.as_str(), "" | "adr") || letters(&record.name().prefix) == prefix)
            },
            &|record| {
                // 1234 is not short for 12345.
                let is_other_number = folded == digits && record.number.is_some();
                !is_other_number
                    && wanted.len() > 3
                    && record.id().split('/').any(|part| part.starts_with(wanted))
            },
        ];
        let mut found: Vec<&Record> = tests
            .iter()
            .map(|test| self.records.iter().filter(|record| test(record)).collect())
            .find(|found: &Vec<_>| !found.is_empty())
            .unwrap_or_default();
        // 7 means 0007, and not 0007a.
        if found.iter().any(|record| record.number == number && record.name().suffix.is_empty()) {
            found.retain(|record| record.name().suffix.is_empty());
        }
        if found.len() > 1 && found.iter().all(|record| record.is_same_decision(found[0])) {
            found.sort_by_key(|record| record.name().translation);
            found.truncate(1);
        }
        match found[..] {
            [record] => Ok(record),
            [] => match number.and_then(|number| branch_proposing(workspace, number)) {
                Some(branch) => refuse!(corpus_on_other_branch, reference, branch),
                None if prefix == "n" && number.is_some() => {
                    let draft = Command::Draft.with(format!("{folded} --option NUMBER"));
                    refuse!(corpus_node_is_no_record, reference, draft)
                }
                None if number.is_none() && !wanted.contains(['/', '.']) && !wanted.is_empty() => {
                    let search = Command::Search.with(shell_words::quote(wanted));
                    refuse!(corpus_no_match_for_words, reference, search)
                }
                None => refuse!(corpus_no_match, reference, list = Command::List),
            },
            _ => {
                let candidates: Vec<_> = found
                    .iter()
                    .take(20)
                    .map(|record| format!("  {}  {}", record.path, record.facts.title))
                    .collect();
                refuse!(
                    corpus_many_matches,
                    reference,
                    count = found.len(),
                    candidates = candidates.join("\n")
                )
            }
        }
    }

    /// What to type to name the record in a command.
    pub fn reference(&self, record: &Record) -> String {
        shell_words::quote(&self.unquoted_reference(record)).into_owned()
    }

    /// The record's number or, where that would not tell it from the others, its path.
    pub fn unquoted_reference(&self, record: &Record) -> String {
        match record.number {
            Some(number) if self.numbered(number).all(|other| other.path == record.path) => {
                number.to_string()
            }
            _ => record.path.clone(),
        }
    }

    /// The path of the sealed record that a REF names, if its file is gone.
    pub fn find_missing(&self, reference: &str) -> Option<String> {
        let number = text::fold(reference).trim_start_matches(['a', 'd', 'r', '-']).parse::<u32>().ok();
        let is_free = number.is_some_and(|number| self.numbered(number).next().is_none());
        let is_named = |path: &str| path == reference || (is_free && Name::of(path).number == number);
        self.missing.iter().find(|entry| is_named(&entry.path)).map(|entry| entry.path.clone())
    }

    /// The record at a path from the workspace root.
    pub fn at(&self, path: &str) -> Result<&Record> {
        let Some(index) = self.position(path) else { refuse!(corpus_gone, path) };
        Ok(&self.records[index])
    }

    /// A warning for each record that cannot be read.
    pub fn unread(&self) -> impl Iterator<Item = Message> {
        self.records.iter().filter_map(|record| {
            Some(msg!(corpus_left_out, path = record.path, cause = record.problem.as_ref()?))
        })
    }

    /// Whole days in the present status, where that is known.
    pub fn days_in_status(&self, record: &Record) -> Option<i64> {
        record.since.map(|since| self.now.duration_since(since).as_hours() / 24)
    }

    pub fn is_stuck(&self, record: &Record) -> bool {
        let is_overdue =
            |since| self.now.duration_since(since).as_secs() > self.stuck_after_days.saturating_mul(86_400);
        record.status.is_proposed() && (record.is_escalated || record.since.is_some_and(is_overdue))
    }

    /// Whether it was decided with no receipt, in a project that asks for one.
    pub fn lacks_receipt(&self, record: &Record) -> bool {
        (self.requires_receipts || record.sealing.is_some())
            && record.status.is_decided()
            && !record.is_sealed()
    }

    /// How far it has been carried out, where it or a receipt says so in known words.
    pub fn implementation(&self, record: &Record) -> Option<Implementation> {
        self.vocabulary.implementation(record.implementation()?)
    }

    pub fn mark_stale(&self, paths: HashSet<String>) {
        self.stale.get_or_init(|| paths);
    }

    fn is_stale(&self, record: &Record) -> bool {
        self.stale.get().is_some_and(|paths| paths.contains(&record.path))
    }

    pub fn escalate(&mut self, paths: &[String]) {
        self.records.iter_mut().for_each(|record| record.is_escalated = paths.contains(&record.path));
    }

    /// The positions of the records that wait for a decision, the longest waiting first and drafts last.
    pub fn waiting(&self) -> Vec<usize> {
        let is_open = |status: Status| !status.is_decided() && status != Status::Unknown;
        let mut waiting: Vec<_> =
            (0..self.records.len()).filter(|at| is_open(self.records[*at].status)).collect();
        waiting.sort_by_key(|at| {
            let Record { status, since, .. } = self.records[*at];
            (status == Status::Draft, since.is_none(), since)
        });
        waiting
    }

    /// The median number of days that Proposed records have waited, of those whose wait is known.
    pub fn median_wait(&self) -> Option<f64> {
        let waiting = self.records.iter().filter(|record| record.status.is_proposed());
        median(waiting.filter_map(|record| self.days_in_status(record)).map(|days| days as f64).collect())
    }

    /// How the folder of `record` states a status: from the newest record that has `status`, or else any.
    pub fn usual_style(&self, workspace: &Workspace, folder: usize, status: Status) -> Option<StatusStyle> {
        let stated = |record: &&Record| record.folder == folder && record.facts.status != Status::Unknown;
        let newest = || self.records.iter().rev().filter(stated);
        let mut samples: Vec<&Record> =
            newest().filter(|record| record.facts.status == status).take(7).collect();
        let is_first = samples.is_empty();
        if is_first {
            samples = newest().take(7).collect();
        }
        let read = |record: &Record| {
            Document::of(&record.path, &record.text(workspace).ok()?, &self.vocabulary).status_style()
        };
        let styles: Vec<StatusStyle> = samples.into_iter().filter_map(read).collect();
        // "Implemented" also means accepted, but says more than a decision can.
        let rank = |style: &&StatusStyle| {
            (
                self.vocabulary.is_writable(&style.word),
                styles.iter().filter(|other| other.word == style.word).count(),
            )
        };
        let mut style = styles.iter().rev().max_by_key(rank).cloned()?;
        if style.colour.as_ref().is_some_and(|(shown, _)| *shown != status) {
            style.colour = self.badge_colour_in_template(workspace, status).map(|colour| (status, colour));
        }
        if is_first && let Some(word) = self.prescribed_word(workspace, folder, status) {
            style.word = word;
        }
        Some(style)
    }

    /// The word for `status` in a list of statuses in the folder's README.
    fn prescribed_word(&self, workspace: &Workspace, folder: usize, status: Status) -> Option<String> {
        let folder = workspace.adr_dirs.get(folder)?;
        ["README.md", "README.adoc", "README.rst", "index.md"].into_iter().find_map(|name| {
            let (_, page) = read(workspace, &adr::join(folder, name)).ok()?;
            self.vocabulary.word_in_menu(&page, status).map(str::to_owned)
        })
    }
}

fn seals_of(records: &[Record]) -> Vec<(&str, Digest)> {
    records.iter().map(|record| (record.path.as_str(), record.digest)).collect()
}

/// A remote-tracking branch that has added a record with this number.
fn branch_proposing(workspace: &Workspace, number: u32) -> Option<String> {
    let has_number = |path: &str| adr::Markup::is_page(path) && adr::Name::of(path).number == Some(number);
    workspace.git.as_ref()?.remote_branch_adding(&workspace.adr_dirs, has_number)
}

/// 05/02/2018 is read in the order that the folder's other dates prove, if they all agree.
fn settle_dates(records: &mut [Record]) {
    let mut orders: HashMap<usize, Option<Order>> = HashMap::default();
    for record in records.iter() {
        if let Some(order) = record.facts.date.as_ref().and_then(StatedDate::evidence) {
            orders
                .entry(record.folder)
                .and_modify(|known| *known = known.filter(|known| *known == order))
                .or_insert(Some(order));
        }
    }
    for record in records {
        let order = orders.get(&record.folder).copied().flatten();
        record.date = record.facts.date.as_ref().and_then(|date| date.settle(order));
        record.stated_review_by =
            record.facts.review_by.as_ref().and_then(|due| due.settle(record.date, order));
    }
}
