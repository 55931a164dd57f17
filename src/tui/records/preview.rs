//! The record under the cursor, rendered. It is read and highlighted off the screen's thread.

use std::ops::Range;
use std::time::Instant;

use ratatui::layout::Rect;

use super::{badges, current, status_tone, write_findings};
use crate::adr::Status;
use crate::corpus::{self, LinkKind, Record};
use crate::error::Result;
use crate::text::diff;
use crate::tui::data::Records;
use crate::tui::jobs::Slot;
use crate::tui::look::Tone;
use crate::tui::panes::View;
use crate::tui::state::App;
use crate::tui::widgets::{Canvas, Doc, Page, toned};
use crate::workspace::Workspace;
use crate::{decide, review};

#[derive(Default)]
pub struct Preview {
    pub page: Page,
    pub shows_accepted: bool,
    /// What was last asked for: the path, which reading of the records, which text, and for which pane.
    wanted: Option<(String, Instant, bool, View)>,
    /// The path and title of what is in `page`.
    shown: (String, String),
}

/// Asks for the current record, unless it is the one that was last asked for.
pub fn refresh(app: &mut App) {
    let (Some(records), Some(path)) =
        (app.records.clone(), current(app).map(|(_, record)| record.path.clone()))
    else {
        return;
    };
    let preview = &mut app.preview;
    preview.shows_accepted &= preview.wanted.as_ref().is_some_and(|(known, ..)| *known == path);
    let (as_accepted, view) = (preview.shows_accepted, app.view);
    let wanted = Some((path.clone(), records.read_at, as_accepted, view));
    if std::mem::replace(&mut preview.wanted, wanted.clone()) == wanted {
        return;
    }
    let render = move |workspace: &Workspace| {
        let record = records.corpus.at(&path)?;
        let mut doc = header(workspace, &records, record);
        if let Err(error) = body(&mut doc, workspace, &records, record, as_accepted, view) {
            doc.gap().text(toned(Tone::Alarm, error.to_string()));
        }
        Ok((doc, (path, format!("{} {}", record.label(), record.facts.title))))
    };
    app.read(Slot::Preview, render, |app: &mut App, (doc, shown): (Doc, (String, String))| {
        if app.preview.shown.0 == shown.0 {
            app.preview.page.set(doc)
        } else {
            app.preview.page = Page::new(doc)
        }
        app.preview.shown = shown;
    });
}

pub fn draw(app: &mut App, canvas: &mut Canvas<'_, '_>, area: Rect) {
    if current(app).is_none() {
        return canvas.empty(area, "", "This record is not here now.", &[]);
    }
    let inside = canvas.panel(area, &app.preview.shown.1, false);
    app.preview.page.draw(canvas, inside);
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
    view: View,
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
    } else if matches!(record.status, Status::Proposed | Status::Draft) && view != View::Decide {
        write_findings(doc, &review::standing(workspace, &records.corpus, record, &text)?.findings);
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
