//! A record with its links, and what has changed since it was sealed.

use std::ops::Range;

use super::badges::{badges, status_tone};
use crate::adr::Status;
use crate::corpus::{self, LinkKind, Record};
use crate::error::Result;
use crate::text::diff;
use crate::tui::look::Tone;
use crate::tui::state::records::Records;
use crate::tui::widgets::{Doc, toned};
use crate::workspace::Workspace;
use crate::{decide, review};

/// `with_findings` adds the review of a record that is still open.
pub fn describe(
    workspace: &Workspace,
    records: &Records,
    record: &Record,
    as_accepted: bool,
    with_findings: bool,
) -> Doc {
    let mut doc = header(workspace, records, record);
    if let Err(error) = body(&mut doc, workspace, records, record, as_accepted, with_findings) {
        doc.gap().text(toned(Tone::Alarm, error.to_string()));
    }
    doc
}

fn header(workspace: &Workspace, records: &Records, record: &Record) -> Doc {
    let (corpus, mut doc) = (&records.corpus, Doc::default());
    doc.line(
        [toned(status_tone(record.status), format!("{} ", record.status.title()))]
            .into_iter()
            .chain(badges(records, record)),
    );
    let mut facts: Vec<String> = Vec::new();
    let links = corpus.links(record);
    for kind in [LinkKind::Supersedes, LinkKind::SupersededBy, LinkKind::Translation, LinkKind::Related] {
        let name = |other: &Record| {
            if kind == LinkKind::Translation {
                other.name().translation.unwrap_or("original".into())
            } else {
                other.label()
            }
        };
        let labels: Vec<_> =
            links.iter().filter(|(each, _)| *each == kind).map(|(_, other)| name(other)).take(8).collect();
        facts.extend((!labels.is_empty()).then(|| format!("{kind} {}", labels.join(", "))));
    }
    let chain: Vec<String> = corpus.chain(record).iter().map(|each| each.label()).collect();
    facts.extend((chain.len() > 2).then(|| format!("chain {}", chain.join(" → "))));
    facts.extend(record.implementation().map(|progress| format!("implementation: {progress}")));
    facts.extend(
        corpus::origin(workspace, &record.path)
            .ok()
            .flatten()
            .and_then(|origin| origin.node.or(origin.run))
            .map(|node| format!("from {node}")),
    );
    if !facts.is_empty() {
        doc.text(toned(Tone::Muted, facts.join(" · ")));
    }
    if let Some(problem) = records.standing.undelivered(record) {
        doc.text(toned(Tone::Caution, format!("Not delivered. {problem}")));
    }
    doc.notes(Tone::Alarm, records.standing.disobeyed(record));
    doc
}

fn body(
    doc: &mut Doc,
    workspace: &Workspace,
    records: &Records,
    record: &Record,
    as_accepted: bool,
    with_findings: bool,
) -> Result<()> {
    if let Some(cause) = &record.problem {
        crate::error::refuse!("Cannot read {}: {cause}.", record.path);
    }
    let (mut text, mut corrected) = (record.text(workspace)?, Vec::new());
    if as_accepted {
        text = decide::as_accepted(workspace, record)?;
        doc.text(toned(Tone::Caution, "This is the text as it was accepted."));
    } else if record.has_drifted() {
        doc.text(toned(Tone::Alarm, "The file differs from its sealed text:"))
            .diff(&decide::drift(workspace, record)?);
    } else if record.errata() > 0 {
        corrected = changed_bytes(&decide::as_accepted(workspace, record)?, &text);
        doc.line([
            toned(Tone::Muted, "Changed since it was accepted: "),
            toned(Tone::Match, "marked like this"),
        ]);
    } else if matches!(record.status, Status::Proposed | Status::Draft) && with_findings {
        doc.append(crate::present::review::findings(
            &review::standing(workspace, &records.corpus, record, &text)?.findings,
        ));
    }
    doc.rule().append(Doc::markdown(&text, &corrected));
    for evidence in decide::linked_trials(workspace, record) {
        doc.rule().heading("Linked trial").append(Doc::markdown(&evidence, &[]));
    }
    Ok(())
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
