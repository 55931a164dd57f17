//! The rules that receipts record. Only these count: no edit of a record or of a rule file relaxes one.
//!
//! Where two branches each change a record's rules, their merge has the rules of both.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::change::Base;
use super::rule::Rule;
use crate::adr::{Name, Status};
use crate::corpus::{Cache, Corpus, Record, scan};
use crate::error::{Context, Result, refuse};
use crate::git::Git;
use crate::message::{Command, msg};
use crate::receipts::{self, Digest, Entry, Event, ReceiptFile};
use crate::workspace::Workspace;

/// One record's rules.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RuleSet {
    /// Of the record.
    pub path: String,
    pub title: String,
    /// False once the record's newest receipt no longer says that it is accepted.
    pub is_in_force: bool,
    pub rules: Vec<Rule>,
    /// The record's id in its receipts.
    chain: String,
    /// Those that state the rules. There are several after two branches each changed them.
    receipts: Vec<Digest>,
}

impl RuleSet {
    /// A set that no receipt records, to be tried.
    pub(super) fn of(record: &Record, rule: Rule) -> Self {
        Self {
            path: record.path.clone(),
            title: record.facts.title.clone(),
            is_in_force: true,
            rules: vec![rule],
            chain: String::new(),
            receipts: Vec::new(),
        }
    }

    /// How prose names its record.
    pub fn citation(&self) -> String {
        Name::of(&self.path).citation()
    }
}

/// Those of the checkout, lapsed or not, by their record's path.
pub fn rule_sets(workspace: &Workspace, corpus: &Corpus) -> Result<Vec<RuleSet>> {
    let read = |path: &str| ReceiptFile::read(&workspace.root, path);
    let mut of_deleted = Vec::new();
    if !corpus.missing.is_empty() {
        for file in scan::receipts(workspace)? {
            if corpus.missing.iter().any(|head| file.path.contains(&head.record)) {
                of_deleted.extend(read(&file.path).ok().as_ref().map(Entry::from));
            }
        }
    }
    let sealings = corpus.records.iter().filter_map(|record| record.sealing.as_ref());
    let histories = sealings.map(|sealing| sealing.history());
    let mut entries: Vec<&Entry> = histories.flatten().collect();
    entries.extend(&of_deleted);
    let sets = current(&entries, |entry| read(&entry.file))?;
    Ok(at_present_paths(corpus, sets))
}

/// Those that `files` record.
pub fn rule_sets_among(files: &[ReceiptFile]) -> Result<Vec<RuleSet>> {
    if files.iter().all(|file| file.receipt.event != Event::Enforced) {
        return Ok(Vec::new());
    }
    let entries: Vec<Entry> = files.iter().map(Entry::from).collect();
    let by_path: HashMap<&str, &ReceiptFile> = files.iter().map(|file| (file.path.as_str(), file)).collect();
    current(&Vec::from_iter(&entries), |entry| Ok(by_path[entry.file.as_str()].clone())).map(merged)
}

/// The rules in force at the base, and those of `here` that the base has not seen.
pub(super) fn with_those_of(
    base: &Base,
    workspace: &Workspace,
    git: &Git,
    corpus: &Corpus,
    here: &[RuleSet],
) -> Result<Vec<RuleSet>> {
    let cache = Cache::new(workspace.cache_file("base-rules"), &base.commit);
    // The cache's own format cannot hold a field that is left out.
    let cached = cache.load::<String>().and_then(|json| serde_json::from_str(&json).ok());
    let (mut sets, seen): (Vec<RuleSet>, HashSet<Digest>) = match cached {
        Some(cached) => cached,
        None => {
            let files = receipts_at(git, &base.commit)?;
            let enforced = files.iter().filter(|file| file.receipt.event == Event::Enforced);
            let found = (rule_sets_among(&files)?, enforced.map(|file| file.hash).collect());
            cache.save(&serde_json::to_string(&found)?);
            found
        }
    };
    let is_new = |set: &&RuleSet| set.receipts.iter().any(|hash| !seen.contains(hash));
    sets.extend(here.iter().filter(is_new).cloned());
    sets.retain(|set| set.is_in_force);
    Ok(at_present_paths(corpus, sets))
}

/// One that was broken at the commit may since have been mended or removed.
fn receipts_at(git: &Git, commit: &str) -> Result<Vec<ReceiptFile>> {
    let mut blobs = git.blobs()?;
    let mut files = Vec::new();
    for entry in git.tree(commit, &[receipts::FOLDER])? {
        let file = blobs.read(&entry.blob)?.and_then(|bytes| ReceiptFile::parse(&entry.path, &bytes).ok());
        files.extend(file.filter(ReceiptFile::is_intact));
    }
    Ok(files)
}

/// A set for each receipt of rules that no later one replaces.
fn current(entries: &[&Entry], read: impl Fn(&Entry) -> Result<ReceiptFile>) -> Result<Vec<RuleSet>> {
    let mut followers: HashMap<Digest, Vec<&Entry>> = HashMap::new();
    for entry in entries {
        for hash in entry.previous.iter().chain(&entry.settles) {
            followers.entry(*hash).or_default().push(entry);
        }
    }
    let mut sets = Vec::new();
    for entry in entries.iter().filter(|entry| entry.event == Event::Enforced) {
        let ends = ends_after(entry, &followers);
        let Some(newest) = ends.iter().max_by_key(|end| (end.sequence, end.hash)) else { continue };
        let unreadable = || msg!(check_bad_receipt, path = entry.file);
        let file = read(entry).context(unreadable)?;
        if !file.is_intact() {
            refuse!(audit_edited, path = entry.file, verify = Command::Verify);
        }
        sets.push(RuleSet {
            path: newest.path.clone(),
            title: file.receipt.title,
            is_in_force: ends.iter().any(|end| end.status == <&str>::from(Status::Accepted)),
            rules: serde_json::from_value(file.receipt.rules.unwrap_or_default()).context(unreadable)?,
            chain: newest.record.clone(),
            receipts: vec![entry.hash],
        });
    }
    Ok(sets)
}

/// The newest receipts that follow from `start`. There is none if one on the way states other rules.
fn ends_after<'e>(start: &'e Entry, followers: &HashMap<Digest, Vec<&'e Entry>>) -> Vec<&'e Entry> {
    let mut ends = Vec::new();
    let mut seen = HashSet::from([start.hash]);
    let mut waiting = vec![start];
    while let Some(entry) = waiting.pop() {
        match followers.get(&entry.hash) {
            None => ends.push(entry),
            Some(next) if next.iter().any(|next| next.event == Event::Enforced) => return Vec::new(),
            Some(next) => waiting.extend(next.iter().filter(|next| seen.insert(next.hash))),
        }
    }
    ends
}

/// A record may have been moved or renumbered since the receipt.
fn at_present_paths(corpus: &Corpus, mut sets: Vec<RuleSet>) -> Vec<RuleSet> {
    let sealed =
        corpus.records.iter().filter_map(|record| Some((&record.sealing.as_ref()?.head.record, record)));
    let by_chain: HashMap<&String, &Record> = sealed.collect();
    for set in &mut sets {
        if let Some(record) = by_chain.get(&set.chain) {
            set.path.clone_from(&record.path);
        }
    }
    merged(sets)
}

/// One set for each record, with the rules of all its sets.
fn merged(mut sets: Vec<RuleSet>) -> Vec<RuleSet> {
    sets.sort_by(|a, b| a.path.cmp(&b.path));
    sets.dedup_by(|other, kept| {
        if other.path != kept.path {
            return false;
        }
        other.rules.retain(|rule| !kept.rules.iter().any(|known| known.is_like(rule)));
        kept.rules.append(&mut other.rules);
        kept.receipts.append(&mut other.receipts);
        kept.is_in_force |= other.is_in_force;
        true
    });
    sets
}
