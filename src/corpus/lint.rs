//! Finds what makes a folder of records untrustworthy. It looks at the text; `verify` looks at seals.

use rayon::prelude::*;

use super::record::Record;
use super::{Corpus, Examples, Finding, Rule, governing};
use crate::adr::{self, Document, Layout, Reference, Statement, Status};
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
    let in_cycle = in_cycle(corpus);
    let examples = corpus.examples_of_template(workspace)?;
    let layout = examples.as_ref().map(Examples::layout);
    let check = |(record, in_cycle): (&Record, &bool)| {
        let unreadable = |message| {
            vec![Fault {
                finding: Finding::on(&record.path, Rule::Unreadable, message),
                about: String::new(),
            }]
        };
        if let Some(cause) = &record.problem {
            return unreadable(msg!(lint_unreadable, cause));
        }
        let text = match record.text(workspace) {
            Ok(text) => text,
            Err(error) => return unreadable(error.to_message()),
        };
        let document = Document::of(&record.path, &text, &corpus.vocabulary);
        Linter { workspace, corpus, record, document: &document, layout: layout.as_ref(), found: Vec::new() }
            .run(*in_cycle)
    };
    let mut faults: Vec<Fault> = corpus.records.par_iter().zip(&in_cycle).flat_map_iter(check).collect();
    faults.retain(|fault| !disabled.iter().any(|name| name == fault.finding.rule.name()));
    faults.sort();
    faults.dedup_by(|one, other| one.finding == other.finding);
    Ok(faults)
}

/// The links in a record's text that lead to no file: where each is, and its target.
pub fn dead_links(
    workspace: &Workspace,
    corpus: &Corpus,
    record: &Record,
    document: &Document<'_>,
) -> Vec<(usize, String)> {
    let is_dead = |target: &str| {
        let path = adr::join(adr::folder_of(&record.path), target);
        // A target with no ending, or from "/", may be a page of the published site.
        let is_file = !target.starts_with('/')
            && !path.starts_with("..")
            && path.rsplit('/').next().is_some_and(|name| name.contains('.'));
        let exists = |path: &String| corpus.position(path).is_some() || workspace.root.join(path).exists();
        let is_built_page =
            || target.ends_with(".html") && corpus.linked_from(&record.path, target).is_some();
        is_file && !adr::link_ends(&record.path, target).iter().any(exists) && !is_built_page()
    };
    document
        .links()
        .into_iter()
        .filter(|link| is_dead(&link.path))
        .map(|link| (link.span.start, link.path))
        .collect()
}

struct Linter<'a> {
    workspace: &'a Workspace,
    corpus: &'a Corpus,
    record: &'a Record,
    document: &'a Document<'a>,
    /// Absent if the team has no template.
    layout: Option<&'a Layout<'a>>,
    found: Vec<Fault>,
}

impl Linter<'_> {
    fn run(mut self, in_cycle: bool) -> Vec<Fault> {
        let statements = self.document.statements();
        let status_at = statements.first().map_or(0, |statement| statement.position());
        self.check_number();
        self.check_successions(status_at);
        self.check_successor_in_force(status_at);
        if in_cycle {
            self.add(status_at, Rule::Cycle, msg!(lint_cycle));
        }
        self.check_status(status_at, &statements);
        self.check_text();
        self.found
    }

    /// `at` is an offset in the record's text.
    fn add(&mut self, at: usize, rule: Rule, message: Message) {
        self.add_about("", at, rule, message);
    }

    fn add_about(&mut self, about: &str, at: usize, rule: Rule, message: Message) {
        let finding =
            Finding { path: self.record.path.clone(), line: self.document.line_at(at), rule, message };
        self.found.push(Fault { finding, about: about.to_owned() });
    }

    fn check_status(&mut self, at: usize, statements: &[Statement]) {
        let facts = &self.record.facts;
        if facts.status == Status::Unknown {
            let message = match &facts.status_raw {
                Some(raw) => msg!(lint_unknown_status, status = text::truncate(raw, 40)),
                None => msg!(lint_no_status),
            };
            self.add_about(facts.status_raw.as_deref().unwrap_or_default(), at, Rule::MissingStatus, message);
        }
        let mut known = statements.iter().filter(|statement| statement.status() != Status::Unknown);
        if let Some(first) = known.next()
            && let Some(other) = known.find(|other| other.status() != first.status())
        {
            let line = self.document.line_at(first.position());
            let message =
                msg!(lint_two_statuses, here = other.status().label(), there = first.status().label(), line);
            let statuses = format!("{}, {}", first.status(), other.status());
            self.add_about(&statuses, other.position(), Rule::ContradictoryStatus, message);
        } else if matches!(facts.status, Status::Accepted | Status::Proposed | Status::Draft)
            && self.corpus.successors(self.record).any(|new| new.facts.status.is_decided())
        {
            self.add(at, Rule::ContradictoryStatus, msg!(lint_has_successor, status = facts.status.label()));
        }
    }

    fn check_text(&mut self) {
        let Self { workspace, corpus, record, document, .. } = *self;
        if record.date.is_none()
            && let Some((_, at)) = document.date()
        {
            self.add(at, Rule::AmbiguousDate, msg!(lint_ambiguous_date));
        }
        for (at, target) in dead_links(workspace, corpus, record, document) {
            self.add_about(&target, at, Rule::DeadLink, msg!(lint_dead_link, target));
        }
        for span in self.layout.map_or_else(|| document.placeholders(), |layout| layout.leftovers(document)) {
            let words = text::truncate(&document.text[span.clone()], 40);
            self.add_about(&words, span.start, Rule::Placeholder, msg!(lint_placeholder, words));
        }
        if let Some(at) = document.missing_decision() {
            self.add(at, Rule::EmptyDecision, msg!(lint_empty_decision));
        }
        for (at, glob) in document.globs(adr::folder_of(&record.path)) {
            if let Some(flaw) = governing::flaw_in(workspace, &glob) {
                self.add_about(&glob, at, Rule::MalformedGlob, msg!(lint_malformed_glob, glob, flaw));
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
            self.add(0, Rule::DuplicateNumber, msg!(lint_duplicate_number, other = other.path, renumber));
        }
    }

    fn check_successor_in_force(&mut self, at: usize) {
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

    fn check_successions(&mut self, at: usize) {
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
