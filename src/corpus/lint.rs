//! Finds what makes a folder of records untrustworthy. It looks at the text; `verify` looks at seals.

use rayon::prelude::*;

use super::record::Record;
use super::{Corpus, Finding, governing};
use crate::adr::{self, Document, Reference, Status};
use crate::error::{Result, refuse};
use crate::text;
use crate::workspace::Workspace;

pub const RULES: [&str; 11] = [
    "unreadable",
    "duplicate-number",
    "dead-link",
    "one-sided-link",
    "cycle",
    "missing-status",
    "contradictory-status",
    "ambiguous-date",
    "placeholder",
    "empty-decision",
    "malformed-glob",
];

/// The findings of every rule that neither the project nor `disabled` switches off.
pub fn lint(workspace: &Workspace, corpus: &Corpus, disabled: &[String]) -> Result<Vec<Finding>> {
    let disabled = [&workspace.project.lint.disable, disabled].concat();
    if let Some(unknown) = disabled.iter().find(|rule| !RULES.contains(&rule.as_str())) {
        refuse!("There is no lint rule called \"{unknown}\"."; "The rules are: {}.", RULES.join(", "));
    }
    let in_cycle = in_cycle(corpus);
    let check = |(record, in_cycle): (&Record, &bool)| {
        let finding = |line, rule, message| Finding { path: record.path.clone(), line, rule, message };
        let text = match (&record.problem, record.text(workspace)) {
            (None, Ok(text)) => text,
            (Some(cause), _) => return vec![finding(1, "unreadable", format!("Cannot be read: {cause}."))],
            (_, Err(error)) => return vec![finding(1, "unreadable", error.to_string())],
        };
        let document = Document::parse(&text, &corpus.vocabulary);
        let mut linter = Linter { workspace, corpus, record, document: &document, found: Vec::new() };
        linter.run(*in_cycle);
        linter
            .found
            .into_iter()
            .map(|(at, rule, message)| finding(document.line_at(at), rule, message))
            .collect()
    };
    let mut findings: Vec<Finding> = corpus.records.par_iter().zip(&in_cycle).flat_map_iter(check).collect();
    findings.retain(|finding| !disabled.iter().any(|rule| rule == finding.rule));
    findings.sort();
    findings.dedup();
    Ok(findings)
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
        is_file && corpus.position(&path).is_none() && !workspace.root.join(&path).exists()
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
    found: Vec<(usize, &'static str, String)>,
}

impl Linter<'_> {
    fn run(&mut self, in_cycle: bool) {
        let (record, document) = (self.record, self.document);
        let statements = document.statements();
        let status_at = statements.first().map_or(0, |statement| statement.position());
        self.number();
        self.successions(status_at);
        if in_cycle {
            self.found.push((
                status_at,
                "cycle",
                "Its supersede links lead back to itself. Remove the wrong one.".into(),
            ));
        }
        if record.facts.status == Status::Unknown {
            let message = match &record.facts.status_raw {
                Some(raw) => format!(
                    "\"{}\" is not a known status. Add it to status_words in .gavel/config.yaml.",
                    text::truncate(raw, 40)
                ),
                None => "It states no status.".into(),
            };
            self.found.push((status_at, "missing-status", message));
        }
        let mut known = statements.iter().filter(|statement| statement.status() != Status::Unknown);
        if let Some((first, other)) = known
            .next()
            .and_then(|first| Some((first, known.find(|other| other.status() != first.status())?)))
        {
            let message = format!(
                "It says {} here, and {} on line {}.",
                other.status(),
                first.status(),
                document.line_at(first.position())
            );
            self.found.push((other.position(), "contradictory-status", message));
        } else if !record.facts.superseded_by.is_empty()
            && matches!(record.facts.status, Status::Accepted | Status::Proposed | Status::Draft)
        {
            let is_in_force = |new: &Record| new.facts.status.is_decided();
            if self.corpus.successors(record).any(is_in_force) {
                self.found.push((
                    status_at,
                    "contradictory-status",
                    format!("It names a successor, but its status is {}.", record.facts.status),
                ));
            }
        }
        if let Some((_, at)) = record.date.is_none().then(|| document.date()).flatten() {
            self.found.push((
                at,
                "ambiguous-date",
                "The date can be read in more than one way. Write it as 2026-01-24.".into(),
            ));
        }
        for (at, target) in dead_links(self.workspace, self.corpus, record, document) {
            self.found.push((at, "dead-link", format!("{target} does not exist.")));
        }
        for span in document.placeholders() {
            self.found.push((
                span.start,
                "placeholder",
                format!("\"{}\" is left over from a template.", text::truncate(&document.text[span], 40)),
            ));
        }
        if let Some(at) = document.missing_decision() {
            self.found.push((at, "empty-decision", "It does not say what was decided.".into()));
        }
        for (at, glob) in document.globs(adr::folder_of(&record.path)) {
            if let Some(flaw) = governing::flaw_in(self.workspace, &glob) {
                let message = format!("It governs \"{glob}\", which matches nothing: {flaw}.");
                self.found.push((at, "malformed-glob", message));
            }
        }
    }

    fn number(&mut self) {
        let record = self.record;
        let clashes =
            record.number.into_iter().flat_map(|number| self.corpus.numbered(number)).filter(|other| {
                let series = |record: &Record| {
                    let name = record.name();
                    (name.home(&record.path).to_owned(), name.prefix.to_lowercase().replace(['-', '_'], ""))
                };
                other.path != record.path
                    && series(other) == series(record)
                    && !other.is_same_decision(record)
            });
        if let Some(other) = clashes.into_iter().next() {
            let message = format!(
                "{} has the same number. Run \"gavel renumber {}\".",
                other.path,
                self.corpus.reference(record)
            );
            self.found.push((0, "duplicate-number", message));
        }
    }

    fn successions(&mut self, at: usize) {
        let (corpus, record) = (self.corpus, self.record);
        let names_back = |other: &Record, references: &[Reference]| {
            references
                .iter()
                .filter_map(|reference| corpus.resolve(other, reference))
                .any(|named| named.is_same_decision(record))
        };
        for reference in record
            .facts
            .supersedes
            .iter()
            .chain(&record.facts.superseded_by)
            .filter(|reference| reference.target.is_none())
        {
            if let Some(number) = reference.number.filter(|number| corpus.numbered(*number).next().is_none())
            {
                self.found.push((
                    at,
                    "dead-link",
                    format!("It names record {number}, which does not exist."),
                ));
            }
        }
        // Until a successor is accepted, the old record is rightly left as it is.
        let is_in_force = record.facts.status.is_decided() && record.facts.status != Status::Rejected;
        for old in corpus
            .predecessors(record)
            .filter(|old| is_in_force && !names_back(old, &old.facts.superseded_by))
        {
            self.found.push((
                at,
                "one-sided-link",
                format!("It supersedes {}, which does not say so.", old.label()),
            ));
        }
        for new in corpus.successors(record).filter(|new| !names_back(new, &new.facts.supersedes)) {
            self.found.push((
                at,
                "one-sided-link",
                format!("It is superseded by {}, which does not say so.", new.label()),
            ));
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
