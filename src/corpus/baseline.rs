//! The findings of `lint` that a team has chosen to live with, so that only new ones fail.
//!
//! An entry names a finding by its record, its rule and what it is about. So it outlasts moved lines and
//! a change of language, and excuses one finding only.

use std::cell::LazyCell;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::lint::{self, Fault};
use super::{Corpus, Finding, Record, Rule};
use crate::adr::Name;
use crate::config::lock_folder_of;
use crate::error::{Context, Result, refuse};
use crate::message::{Command, Message, msg};
use crate::workspace::Workspace;
use crate::{disk, text};

pub const FILE: &str = ".gavel/lint-baseline.json";

#[derive(Default, Serialize, Deserialize)]
struct Baseline {
    findings: Vec<Entry>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Entry {
    path: String,
    /// Where it was. This only tells apart findings that are otherwise alike.
    #[serde(default)]
    line: usize,
    rule: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    about: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

/// A finding that is in the baseline.
#[derive(Clone, Debug, Serialize)]
pub struct Known {
    #[serde(flatten)]
    pub finding: Finding,
    /// Why it was waived, if it was waived on its own.
    pub reason: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Report {
    /// Those that fail.
    pub findings: Vec<Finding>,
    pub known: Vec<Known>,
    /// How many entries name a finding that is gone.
    pub mended: usize,
    #[serde(skip)]
    pub records: usize,
}

/// The finding that is to be waived.
pub enum Choice {
    Exactly(Finding),
    At {
        path: String,
        line: Option<usize>,
        /// Its rule, or words from what it is about.
        matching: Option<String>,
    },
}

/// Lints the records, and sets aside the findings that are in the baseline.
pub fn lint(workspace: &Workspace, corpus: &Corpus, disabled: &[String]) -> Result<Report> {
    let Comparison { faults, unmatched, .. } = compare(workspace, corpus, disabled)?;
    let mut report = Report { records: corpus.records.len(), ..Report::default() };
    report.mended = unmatched.iter().filter(|entry| !is_off(workspace, disabled, entry)).count();
    for (Fault { finding, .. }, entry) in faults {
        match entry {
            Some(Entry { reason, .. }) => report.known.push(Known { finding, reason }),
            None => report.findings.push(finding),
        }
    }
    Ok(report)
}

/// Makes the baseline hold exactly the present findings, and gives their number. Reasons are kept.
pub fn record(workspace: &Workspace, corpus: &Corpus) -> Result<usize> {
    let _lock = lock_folder_of(&disk::inside(&workspace.root, FILE)?)?;
    let Comparison { bytes, faults, mut unmatched } = compare(workspace, corpus, &[])?;
    let count = faults.len();
    unmatched.retain(|entry| is_off(workspace, &[], entry));
    let present = faults.into_iter().map(|(fault, entry)| entry.unwrap_or_else(|| Entry::of(&fault)));
    save(workspace, bytes, present.chain(unmatched).collect())?;
    Ok(count)
}

/// Adds one finding to the baseline with a reason, or gives a reason to one that is there.
pub fn waive(workspace: &Workspace, corpus: &Corpus, choice: &Choice, reason: &str) -> Result<Known> {
    if reason.trim().is_empty() {
        refuse!(lint_waive_needs_reason);
    }
    let reason = Some(reason.trim().to_owned());
    let _lock = lock_folder_of(&disk::inside(&workspace.root, FILE)?)?;
    let Comparison { bytes, mut faults, unmatched } = compare(workspace, corpus, &[])?;
    let mut chosen: Vec<_> = faults.iter_mut().filter(|(fault, _)| choice.names(fault)).collect();
    if chosen.iter().any(|(_, entry)| entry.is_none()) {
        chosen.retain(|(_, entry)| entry.is_none());
    }
    if chosen.len() > 1 {
        let describe = |Finding { line, rule, message, .. }: &Finding| {
            msg!(common_labelled, label = format!("{line}: {rule}"), value = message.without_remedy())
        };
        let findings = Message::lines(chosen.iter().map(|(fault, _)| describe(&fault.finding)));
        refuse!(lint_waive_ambiguous, findings);
    }
    let Some((fault, entry)) = chosen.pop() else { refuse!(lint_waive_nothing, lint = Command::Lint) };
    entry.get_or_insert_with(|| Entry::of(fault)).reason.clone_from(&reason);
    let finding = fault.finding.clone();
    save(workspace, bytes, faults.into_iter().filter_map(|(_, entry)| entry).chain(unmatched).collect())?;
    Ok(Known { finding, reason })
}

impl Choice {
    fn names(&self, Fault { finding, about }: &Fault) -> bool {
        match self {
            Self::Exactly(chosen) => chosen == finding,
            Self::At { path, line, matching } => {
                let matches = |words: &str| finding.rule.name() == words || about.contains(words);
                finding.path == *path
                    && line.is_none_or(|line| line == finding.line)
                    && matching.as_deref().is_none_or(matches)
            }
        }
    }
}

impl Entry {
    fn of(Fault { finding, about }: &Fault) -> Self {
        Self {
            path: finding.path.clone(),
            line: finding.line,
            rule: finding.rule.to_string(),
            about: about.clone(),
            reason: None,
        }
    }
}

/// Whether its rule was not run, so that nobody knows if the finding is gone.
fn is_off(workspace: &Workspace, disabled: &[String], entry: &Entry) -> bool {
    let is_a_rule = lint::RULES.iter().any(|rule| rule.name() == entry.rule);
    !is_a_rule || disabled.contains(&entry.rule) || workspace.project.lint.disable.contains(&entry.rule)
}

struct Comparison {
    /// The baseline's file as it was read.
    bytes: Option<Vec<u8>>,
    faults: Vec<(Fault, Option<Entry>)>,
    unmatched: Vec<Entry>,
}

fn compare(workspace: &Workspace, corpus: &Corpus, disabled: &[String]) -> Result<Comparison> {
    let bytes = workspace.files().read(FILE)?;
    let mut entries = match &bytes {
        Some(bytes) => parse(bytes)?.findings,
        None => Vec::new(),
    };
    follow_moves(corpus, &mut entries);
    let (faults, unmatched) = pair(lint::lint(workspace, corpus, disabled)?, entries);
    Ok(Comparison { bytes, faults, unmatched })
}

fn parse(bytes: &[u8]) -> Result<Baseline> {
    let task = || msg!(lint_baseline_unreadable, file = FILE);
    serde_json::from_str(&text::decode(bytes).context(task)?).context(task)
}

/// A record that was renumbered or moved is known by the rest of its name, if no other has that. This goes
/// for the record that a finding is in, and for the one that a one-sided link leads to.
fn follow_moves(corpus: &Corpus, entries: &mut [Entry]) {
    let by_title = LazyCell::new(|| {
        let mut by_title: HashMap<String, Vec<&Record>> = HashMap::new();
        for record in &corpus.records {
            by_title.entry(Name::of(&record.path).as_title()).or_default().push(record);
        }
        by_title
    });
    let moved_from = |path: &str| match by_title.get(&Name::of(path).as_title())?[..] {
        [only] => Some(only),
        _ => None,
    };
    for entry in entries {
        if corpus.position(&entry.path).is_none()
            && let Some(record) = moved_from(&entry.path)
        {
            entry.path.clone_from(&record.path);
        }
        // `about` is the other record's id, which is its path without the ending.
        if entry.rule == Rule::OneSidedLink.name()
            && let Some(other) = moved_from(&format!("{}.md", entry.about))
        {
            other.id().clone_into(&mut entry.about);
        }
    }
}

/// Gives each entry to one fault at most: among those that are alike, to the nearest.
fn pair(faults: Vec<Fault>, entries: Vec<Entry>) -> (Vec<(Fault, Option<Entry>)>, Vec<Entry>) {
    let mut alike: HashMap<(&str, &str, &str), Vec<usize>> = HashMap::new();
    for (index, entry) in entries.iter().enumerate() {
        alike.entry((&entry.path, &entry.rule, &entry.about)).or_default().push(index);
    }
    let mut pairs = Vec::new();
    for (fault, Fault { finding, about }) in faults.iter().enumerate() {
        let key = (finding.path.as_str(), finding.rule.name(), about.as_str());
        for &entry in alike.get(&key).into_iter().flatten() {
            pairs.push((entries[entry].line.abs_diff(finding.line), fault, entry));
        }
    }
    pairs.sort_unstable();

    let mut faults: Vec<(Fault, Option<Entry>)> = faults.into_iter().map(|fault| (fault, None)).collect();
    let mut entries: Vec<Option<Entry>> = entries.into_iter().map(Some).collect();
    for (_, fault, entry) in pairs {
        if faults[fault].1.is_none() {
            faults[fault].1 = entries[entry].take();
        }
    }
    (faults, entries.into_iter().flatten().collect())
}

fn save(workspace: &Workspace, old: Option<Vec<u8>>, mut findings: Vec<Entry>) -> Result<()> {
    if findings.is_empty() {
        return workspace.files().replace(FILE, old.as_deref(), None);
    }
    findings.sort();
    let json = serde_json::to_string_pretty(&Baseline { findings })? + "\n";
    let new = text::rewrite(old.as_deref().unwrap_or_default(), &json)?;
    workspace.files().replace(FILE, old.as_deref(), Some(&new))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(line: usize, about: &str) -> Fault {
        let finding = Finding { line, ..Finding::on("a.md", Rule::Placeholder, Message::default()) };
        Fault { finding, about: about.to_owned() }
    }

    /// The lines of the faults that fail, and the number of entries that are left over.
    fn judged(then: &[(usize, &str)], now: &[(usize, &str)]) -> (Vec<usize>, usize) {
        let entries = then.iter().map(|(line, about)| Entry::of(&fault(*line, about))).collect();
        let (faults, unmatched) =
            pair(now.iter().map(|(line, about)| fault(*line, about)).collect(), entries);
        let failing = faults.iter().filter(|(_, entry)| entry.is_none());
        (failing.map(|(fault, _)| fault.finding.line).collect(), unmatched.len())
    }

    #[test]
    fn an_entry_excuses_one_fault_wherever_that_moves() {
        assert_eq!(judged(&[(5, "TODO"), (9, "TODO")], &[(9, "TODO"), (13, "TODO")]), (vec![], 0));
        assert_eq!(judged(&[(9, "TODO")], &[(2, "TODO"), (10, "TODO")]), (vec![2], 0));
        assert_eq!(judged(&[(9, "TODO")], &[(9, "TBD")]), (vec![9], 1));
    }
}
