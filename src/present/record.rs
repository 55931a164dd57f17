//! One record: its status in a line, its header, and its text with what has changed since it was sealed.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use super::{Doc, Line, Span, Tone, approvals, comments, toned};
use crate::adr::{Document, Markup, Part, Status};
use crate::comments::Thread;
use crate::corpus::{self, Corpus, LinkKind, Record};
use crate::decide::{self, Implementation, Standing};
use crate::error::{Result, refuse};
use crate::message::{Message, msg};
use crate::receipts::Person;
use crate::text::{self, diff};
use crate::workspace::Workspace;

/// More links of one kind than this share a row, and go without their titles.
const MOST_TITLED_LINKS: usize = 3;

/// In cells. The opening of a decision takes whole blocks until it is this long, and is cut at the longest.
const FULL_OPENING: usize = 160;
const LONGEST_OPENING: usize = 640;

/// A record, with what is known of it from outside its file.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub record: &'a Record,
    pub corpus: &'a Corpus,
    pub standing: &'a Standing,
    /// Until git's history is read, a time in status that is not known may yet become so.
    pub has_history: bool,
}

pub fn status(status: Status) -> Span {
    let tone = match status {
        Status::Accepted => Tone::Good,
        Status::Proposed | Status::AwaitingSecondReview => Tone::Accent,
        Status::PendingPublish => Tone::Caution,
        Status::Draft | Status::Unknown => Tone::Plain,
        Status::Rejected | Status::Deprecated | Status::Superseded => Tone::Muted,
    };
    toned(tone, status.label())
}

impl Shown<'_> {
    /// `16d · stuck`, `2y · sealed · 1 errata`.
    pub fn badges(self) -> Line {
        let age = match self.corpus.days_in_status(self.record) {
            Some(days) => text::age(days),
            None if !self.has_history => Message::verbatim("…"),
            None if self.record.is_uncommitted => msg!(record_uncommitted),
            None => msg!(record_imported),
        };
        let mut line = vec![toned(Tone::Muted, age)];
        let approved = self.corpus.approvals(self.record).as_ref().and_then(approvals::badge);
        let remarks = approved.map(|badge| toned(Tone::Accent, badge)).into_iter().chain(self.remarks());
        line.extend(remarks.flat_map(|remark| [toned(Tone::Muted, " · "), remark]));
        line
    }

    /// What there is to say of it besides its status, the gravest first.
    fn remarks(self) -> impl Iterator<Item = Span> {
        let Self { record, corpus, standing, .. } = self;
        let has_conflict = record.sealing.as_ref().is_some_and(|sealing| sealing.conflict().is_some());
        let errata = record.errata();
        let remarks = [
            record.problem.is_some().then(|| toned(Tone::Alarm, msg!(record_unreadable))),
            record.has_drifted().then(|| toned(Tone::Alarm, msg!(record_drifted))),
            has_conflict.then(|| toned(Tone::Alarm, msg!(record_conflict))),
            standing.disobeyed(record).is_some().then(|| toned(Tone::Alarm, msg!(record_not_obeyed))),
            corpus.is_stuck(record).then(|| toned(Tone::Caution, msg!(record_stuck))),
            standing.undelivered(record).is_some().then(|| toned(Tone::Caution, msg!(record_not_delivered))),
            standing
                .not_yet_on(record)
                .map(|branch| toned(Tone::Caution, msg!(record_not_on_branch, branch))),
            corpus.lacks_receipt(record).then(|| toned(Tone::Caution, msg!(record_no_receipt))),
            (record.is_sealed() && !record.has_drifted()).then(|| toned(Tone::Muted, msg!(record_sealed))),
            (errata > 0).then(|| toned(Tone::Muted, msg!(record_errata, count = errata))),
        ];
        remarks.into_iter().flatten()
    }

    /// Its status, links and origin. `with_path` is for where nothing around it names the record.
    pub fn header(self, workspace: &Workspace, with_path: bool) -> Doc {
        let Self { record, standing, .. } = self;
        let mut rows = Vec::new();
        if with_path {
            rows.push(row(msg!(record_path), &record.path));
        }
        rows.push(vec![vec![toned(Tone::Muted, msg!(record_status))], self.status_line()]);
        let acceptors = decide::acceptors(workspace, record);
        if acceptors.len() > 1 {
            rows.push(row(msg!(approval_row_acceptors), Person::labels(&acceptors)));
        }
        let pending = self.corpus.approvals(record);
        rows.extend(
            pending.iter().map(|pending| row(approvals::label(pending), approvals::summary(pending))),
        );
        if let Some(stated) = record.implementation() {
            let progress = stated.parse().map_or_else(|_| Message::verbatim(stated), Implementation::label);
            rows.push(row(msg!(record_implementation), progress));
        }
        rows.extend(record.review_by().map(|date| row(msg!(record_review_by), date)));
        rows.extend(self.link_rows());
        // A store that cannot be read is no reason to withhold the record.
        let origin = corpus::origin(workspace, &record.path).ok().flatten();
        rows.extend(
            origin.and_then(|origin| origin.node.or(origin.run)).map(|id| row(msg!(record_origin), id)),
        );

        let mut doc = Doc::default();
        doc.rich_table(false, rows)
            .notes(
                Tone::Caution,
                standing.undelivered(record).map(|problem| msg!(record_undelivered, problem)),
            )
            .notes(Tone::Alarm, standing.disobeyed(record));
        if let Some(pending) = &pending {
            doc.append(approvals::changes(workspace, self.corpus, record, pending));
            doc.notes(Tone::Caution, approvals::rivals(workspace, self.corpus, record, pending));
        }
        doc.notes(Tone::Alarm, decide::overtaken_withdrawals(workspace, record));
        doc
    }

    fn status_line(self) -> Line {
        let since = match self.record.since {
            Some(since) => Some(msg!(record_since, date = text::day(since))),
            None if !self.has_history => None,
            None if self.record.is_uncommitted => Some(msg!(record_uncommitted)),
            None => Some(msg!(record_since_unknown)),
        };
        let details = since.map(|since| toned(Tone::Muted, since)).into_iter().chain(self.remarks());
        let mut line = vec![status(self.record.status)];
        line.extend(details.flat_map(|detail| [toned(Tone::Muted, msg!(common_between_items)), detail]));
        line
    }

    fn link_rows(self) -> Vec<Vec<Line>> {
        let links = self.corpus.links_both_ways(self.record);
        let mut rows = Vec::new();
        for of_kind in links.chunk_by(|a, b| a.0 == b.0) {
            if of_kind.len() > MOST_TITLED_LINKS {
                let names = of_kind.iter().map(|(kind, other)| link_name(*kind, other));
                rows.push(row(of_kind[0].0.label(), Message::list(names)));
                continue;
            }
            for (kind, other) in of_kind {
                rows.push(row(kind.label(), format!("{} {}", link_name(*kind, other), other.facts.title)));
            }
        }
        // The chain is given where it reaches further than the record's own links.
        let neighbours =
            links.iter().filter(|(kind, _)| matches!(kind, LinkKind::Supersedes | LinkKind::SupersededBy));
        let chain: Vec<String> = self.corpus.chain(self.record).into_iter().map(Record::label).collect();
        if chain.len() > neighbours.count() + 1 {
            rows.push(row(msg!(record_chain), chain.join(" → ")));
        }
        rows
    }
}

fn row(name: Message, value: impl Into<Span>) -> Vec<Line> {
    vec![vec![toned(Tone::Muted, name)], vec![value.into()]]
}

/// A translation has the number of its original, so its language tells it apart.
fn link_name(kind: LinkKind, other: &Record) -> Message {
    if kind != LinkKind::Translation {
        return Message::verbatim(other.label());
    }
    other.name().translation.map_or_else(|| msg!(record_original), Message::verbatim)
}

/// The opening of its decision, to be read before all else. Empty where it states none.
pub fn decision(corpus: &Corpus, record: &Record, text: &str) -> Doc {
    let markdown = Markup::of(&record.path).to_markdown(text);
    let document = Document::parse(&markdown, &corpus.vocabulary);
    let mut sections = document.sections(Part::Decision).map(|section| markdown[section].trim());
    let mut doc = Doc::default();
    // What is left of a template is no decision.
    if !document.decision().is_empty()
        && let Some(section) = sections.find(|section| !section.is_empty())
    {
        let opening = text::truncate(opening(section), LONGEST_OPENING);
        let continues = (opening != section).then(|| format!(" {}", msg!(record_decision_continues)));
        let quoted: String = opening.lines().map(|line| format!("> {line}\n")).collect();
        doc.line([
            toned(Tone::Heading, msg!(record_decision)),
            toned(Tone::Muted, continues.unwrap_or_default()),
        ]);
        doc.append(Doc::markdown(&quoted, &[]));
    }
    doc
}

/// The first blocks of a section. It ends before a subheading, and never on the colon that leads to a list.
fn opening(section: &str) -> &str {
    let mut end = 0;
    let mut has_text = false;
    for (event, span) in Parser::new(section).into_offset_iter() {
        let Event::Start(tag) = event else { continue };
        if span.start < end {
            continue;
        }
        let so_far = section[..end].trim_end();
        let is_heading = matches!(tag, Tag::Heading { .. });
        let is_complete = has_text && !so_far.ends_with([':', '：']);
        if is_complete && (is_heading || text::width(so_far) >= FULL_OPENING) {
            break;
        }
        has_text = !is_heading && tag != Tag::HtmlBlock;
        end = span.end;
    }
    section[..end].trim_end()
}

/// Its present text with its comments, or the text which was accepted, and the trials that it cites.
pub fn body(workspace: &Workspace, record: &Record, as_accepted: bool, threads: &[Thread]) -> Result<Doc> {
    if let Some(cause) = &record.problem {
        refuse!(common_task_failed, task = msg!(corpus_cannot_read, path = record.path), cause);
    }
    let threads = if as_accepted { &[] } else { threads };
    let mut doc = comments::above_text(threads);
    let mut text = record.text(workspace)?;
    let markup = Markup::of(&record.path);
    let mut corrected = Vec::new();
    if as_accepted {
        text = decide::as_accepted(workspace, record)?;
        doc.text(toned(Tone::Caution, msg!(record_as_accepted)));
    } else if record.has_drifted() {
        doc.text(toned(Tone::Alarm, msg!(record_differs))).diff(&decide::drift(workspace, record)?);
    } else if record.errata() > 0 {
        corrected = changed_bytes(
            &markup.to_markdown(&decide::as_accepted(workspace, record)?),
            &markup.to_markdown(&text),
        );
        doc.text(toned(Tone::Match, msg!(record_corrections_marked)));
    }
    doc.rule().append(Doc::annotated(&markup.to_markdown(&text), &corrected, comments::beside_text(threads)));
    for evidence in decide::linked_trials(workspace, record) {
        doc.rule().heading(msg!(record_linked_trial)).append(Doc::markdown(&evidence, &[]));
    }
    Ok(doc)
}

/// The lines of `after` that are not in `before`, as ranges of bytes.
fn changed_bytes(before: &str, after: &str) -> Vec<Range<usize>> {
    let starts: Vec<usize> = [0].into_iter().chain(after.match_indices('\n').map(|(at, _)| at + 1)).collect();
    let start_of = |line: usize| starts.get(line).copied().unwrap_or(after.len());
    diff::changed_lines(before, after)
        .into_iter()
        .map(|(_, lines)| start_of(lines.start)..start_of(lines.end))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_opening_keeps_its_list_and_ends_before_a_subheading() {
        let lead = format!("{}:\n\n- one\n- two", "We will do this ".repeat(12));
        assert_eq!(opening(&format!("{lead}\n\nMore.")), lead);
        assert_eq!(opening("Use A.\n\nNot B.\n\n### Consequences\n\nGood."), "Use A.\n\nNot B.");
        assert_eq!(opening("### Queue\n\nUse A.\n\n### Cache\n\nUse B."), "### Queue\n\nUse A.");
    }
}
