//! Finds what makes a folder of records untrustworthy. It looks at the text; `verify` looks at seals.

use rayon::prelude::*;

use super::inspection::{Inspection, Line};
use super::record::Record;
use super::{Corpus, Finding, Rule, governing};
use crate::adr::{self, Reference, Status};
use crate::error::{Result, refuse};
use crate::message::{Command, Message, msg};
use crate::text;
use crate::workspace::Workspace;

pub const RULES: [Rule; 12] = [
    Rule::Unreadable,
    Rule::DuplicateNumber,
    Rule::DeadLink,
    Rule::OneSidedLink,
    Rule::Cycle,
    Rule::SuccessorNotInForce,
    Rule::MissingStatus,
    Rule::ContradictoryStatus,
    Rule::AmbiguousDate,
    Rule::Placeholder,
    Rule::EmptyDecision,
    Rule::MalformedGlob,
];

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    pub finding: Finding,
    /// What tells it from the record's other findings of that rule, in no language and with no line number.
    pub about: String,
}

/// The findings of every rule that neither the project nor `disabled` switches off.
pub fn lint(workspace: &Workspace, corpus: &Corpus, disabled: &[String]) -> Result<Vec<Fault>> {
    let disabled = [&workspace.project.lint.disable, disabled].concat();
    if let Some(name) = disabled.iter().find(|name| RULES.iter().all(|rule| rule.name() != *name)) {
        refuse!(lint_unknown_rule, name, rules = Message::list(RULES.map(Rule::name)));
    }
    let check = |((record, inspection), in_cycle): ((&Record, Result<Inspection>), bool)| {
        let unreadable = |message| {
            vec![Fault {
                finding: Finding::on(&record.path, Rule::Unreadable, message),
                about: String::new(),
            }]
        };
        if let Some(cause) = &record.problem {
            return unreadable(msg!(lint_unreadable, cause));
        }
        match inspection {
            Ok(inspection) => {
                Linter { workspace, corpus, record, found: Vec::new() }.run(&inspection, in_cycle)
            }
            Err(error) => unreadable(error.to_message()),
        }
    };
    let inspected = corpus.records.par_iter().zip(corpus.inspect(workspace)?);
    let mut faults: Vec<Fault> = inspected.zip(in_cycle(corpus)).flat_map_iter(check).collect();
    faults.retain(|fault| !disabled.iter().any(|name| name == fault.finding.rule.name()));
    faults.sort();
    faults.dedup_by(|one, other| one.finding == other.finding);
    Ok(faults)
}

/// Whether a link in `record` leads to no file.
pub fn is_dead_link(workspace: &Workspace, corpus: &Corpus, record: &Record, target: &str) -> bool {
    let path = adr::join(adr::folder_of(&record.path), target);
    // A target with no ending, or from "/", may be a page of the published site.
    let is_file = !target.starts_with('/')
        && !path.starts_with("..")
        && path.rsplit('/').next().is_some_and(|name| name.contains('.'));
    let exists = |path: &String| corpus.position(path).is_some() || workspace.root.join(path).exists();
    let is_built_page = || target.ends_with(".html") && corpus.linked_from(&record.path, target).is_some();
    is_file && !adr::link_ends(&record.path, target).iter().any(exists) && !is_built_page()
}

struct Linter<'a> {
    workspace: &'a Workspace,
    corpus: &'a Corpus,
    record: &'a Record,
    found: Vec<Fault>,
}

impl Linter<'_> {
    fn run(mut self, inspection: &Inspection, in_cycle: bool) -> Vec<Fault> {
        let status_line = inspection.statuses.first().map_or(1, |(line, _)| *line);
        self.check_number();
        self.check_successions(status_line);
        self.check_successor_in_force(status_line);
        if in_cycle {
            self.add(status_line, Rule::Cycle, msg!(lint_cycle));
        }
        self.check_status(status_line, &inspection.statuses);
        self.check_text(inspection);
        self.found
    }

    fn add(&mut self, line: Line, rule: Rule, message: Message) {
        self.add_about("", line, rule, message);
    }

    fn add_about(&mut self, about: &str, line: Line, rule: Rule, message: Message) {
        let finding = Finding { path: self.record.path.clone(), line, rule, message };
        self.found.push(Fault { finding, about: about.to_owned() });
    }

    fn check_status(&mut self, at: Line, statuses: &[(Line, Status)]) {
        let facts = &self.record.facts;
        if facts.status == Status::Unknown {
            let message = match &facts.status_raw {
                Some(raw) => msg!(lint_unknown_status, status = text::truncate(raw, 40)),
                None => msg!(lint_no_status),
            };
            self.add_about(facts.status_raw.as_deref().unwrap_or_default(), at, Rule::MissingStatus, message);
        }
        let mut known = statuses.iter().filter(|(_, status)| *status != Status::Unknown);
        if let Some(&(line, first)) = known.next()
            && let Some(&(other_line, other)) = known.find(|(_, other)| *other != first)
        {
            let message = msg!(lint_two_statuses, here = other.label(), there = first.label(), line);
            self.add_about(&format!("{first}, {other}"), other_line, Rule::ContradictoryStatus, message);
        } else if matches!(facts.status, Status::Accepted | Status::Proposed | Status::Draft)
            && self.corpus.successors(self.record).any(|new| new.facts.status.is_decided())
        {
            self.add(at, Rule::ContradictoryStatus, msg!(lint_has_successor, status = facts.status.label()));
        }
    }

    fn check_text(&mut self, inspection: &Inspection) {
        let Self { workspace, corpus, record, .. } = *self;
        if record.date.is_none()
            && let Some(line) = inspection.date
        {
            self.add(line, Rule::AmbiguousDate, msg!(lint_ambiguous_date));
        }
        for (line, target) in &inspection.links {
            if is_dead_link(workspace, corpus, record, target) {
                self.add_about(target, *line, Rule::DeadLink, msg!(lint_dead_link, target));
            }
        }
        for (line, words) in &inspection.leftovers {
            self.add_about(words, *line, Rule::Placeholder, msg!(lint_placeholder, words));
        }
        if let Some(line) = inspection.missing_decision {
            self.add(line, Rule::EmptyDecision, msg!(lint_empty_decision));
        }
        for (line, glob) in &inspection.globs {
            if let Some(flaw) = governing::flaw_in(workspace, glob) {
                self.add_about(glob, *line, Rule::MalformedGlob, msg!(lint_malformed_glob, glob, flaw));
            }
        }
    }

    fn check_number(&mut self) {
        let Self { corpus, record, .. } = *self;
        let Some(number) = record.number else { return };
        let clash = corpus.numbered(number).find(|other| {
            other.path != record.path
                && corpus.shares_sequence(record, other)
                && other.name().suffix == record.name().suffix
                && !other.is_same_decision(record)
        });
        if let Some(other) = clash {
            let renumber = Command::Renumber.with(corpus.reference(record));
            self.add(1, Rule::DuplicateNumber, msg!(lint_duplicate_number, other = other.path, renumber));
        }
    }

    fn check_successor_in_force(&mut self, at: Line) {
        let Self { corpus, record, .. } = *self;
        if record.status != Status::Superseded {
            return;
        }
        let claims_it = |new: &&Record| corpus.predecessors(new).any(|old| old.path == record.path);
        let successors: Vec<&Record> =
            corpus.successors(record).chain(corpus.citing(record).filter(claims_it)).collect();
        if let Some(new) = successors.first()
            && !successors.iter().any(|new| new.status.can_replace())
        {
            let reopen = Command::reopen(corpus.reference(record));
            let message =
                msg!(lint_successor_not_in_force, new = new.label(), status = new.status.label(), reopen);
            self.add(at, Rule::SuccessorNotInForce, message);
        }
    }

    fn check_successions(&mut self, at: Line) {
        let Self { corpus, record, .. } = *self;
        let names_back = |other: &Record, references: &[Reference]| {
            references
                .iter()
                .filter_map(|reference| corpus.resolve(other, reference))
                .any(|named| named.is_same_decision(record))
        };
        for reference in record.facts.supersedes.iter().chain(&record.facts.superseded_by) {
            if reference.target.is_none()
                && let Some(number) = reference.number
                && corpus.numbered(number).next().is_none()
            {
                self.add_about(&number.to_string(), at, Rule::DeadLink, msg!(lint_dead_number, number));
            }
        }
        // Until a successor is accepted, the old record is rightly left as it is.
        if record.facts.status.is_decided() && record.facts.status != Status::Rejected {
            for old in corpus.predecessors(record).filter(|old| !names_back(old, &old.facts.superseded_by)) {
                self.add_about(
                    old.id(),
                    at,
                    Rule::OneSidedLink,
                    msg!(lint_predecessor_is_silent, old = old.label()),
                );
            }
        }
        for new in corpus.successors(record).filter(|new| !names_back(new, &new.facts.supersedes)) {
            self.add_about(
                new.id(),
                at,
                Rule::OneSidedLink,
                msg!(lint_successor_is_silent, new = new.label()),
            );
        }
    }
}

/// Whether each record is on a loop of supersede links, or between two. Records with no link in, or
/// none out, are peeled off until none is left.
fn in_cycle(corpus: &Corpus) -> Vec<bool> {
    let mut remains = vec![true; corpus.records.len()];
    let forward = corpus.successions();
    let mut backward: Vec<_> = forward.iter().map(|&(old, new)| (new, old)).collect();
    backward.sort_unstable();
    for edges in [forward, backward] {
        let mut incoming = vec![0_usize; remains.len()];
        edges.iter().for_each(|(_, to)| incoming[*to] += 1);
        let mut free: Vec<usize> = (0..remains.len()).filter(|index| incoming[*index] == 0).collect();
        while let Some(index) = free.pop() {
            remains[index] = false;
            for (_, to) in edges[edges.partition_point(|(from, _)| *from < index)..]
                .iter()
                .take_while(|(from, _)| *from == index)
            {
                incoming[*to] -= 1;
                free.extend((incoming[*to] == 0).then_some(*to));
            }
        }
    }
    remains
}
