//! Renders the record under the cursor, off the screen's thread.

use crate::adr::Status;
use crate::corpus::{Corpus, Record};
use crate::error::Result;
use crate::present::{self, Doc, Tone, toned};
use crate::review;
use crate::tui::jobs::Slot;
use crate::tui::state::App;
use crate::tui::state::View;
use crate::tui::widgets::Page;
use crate::workspace::Workspace;

/// Asks for the current record, unless it is the one that was last asked for.
pub fn refresh(app: &mut App) {
    let Some(records) = app.records.clone() else { return };
    let Some(path) = app.current_record().map(|(_, record)| record.path.clone()) else { return };
    let preview = &mut app.preview;
    preview.shows_accepted &= preview.wanted.as_ref().is_some_and(|(known, ..)| *known == path);
    let as_accepted = preview.shows_accepted;
    let view = app.view;
    let wanted = Some((path.clone(), records.read_at, as_accepted, view));
    let is_outdated = std::mem::take(&mut preview.is_outdated);
    if std::mem::replace(&mut preview.wanted, wanted.clone()) == wanted && !is_outdated {
        return;
    }
    let comments = app.comments.all.clone();
    let render = move |workspace: &Workspace| {
        let record = records.corpus.at(&path)?;
        let mut doc = Doc::default();
        // Where the text is not the one that was sealed, the difference matters more than the decision.
        let decision = match record.text(workspace) {
            Ok(text) if !as_accepted && !record.has_drifted() => {
                present::record::decision(&records.corpus, record, &text)
            }
            _ => Doc::default(),
        };
        let assessment = records.health.get().and_then(|health| health.of(&path));
        let reasons = assessment.map(present::health::whole).unwrap_or_default();
        // Beside a list, the reasons are why the record is in it.
        for part in if view == View::Reader { [decision, reasons] } else { [reasons, decision] } {
            doc.append(part).gap();
        }
        doc.append(records.shown(record).header(workspace, false));
        let threads = comments.on_record(workspace, record);
        let body = present::record::body(workspace, record, as_accepted, &threads).and_then(|body| {
            // Decide shows the review in a place of its own.
            if view != View::Decide && !as_accepted {
                add_review(&mut doc, workspace, &records.corpus, record)?;
            }
            Ok(body)
        });
        match body {
            Ok(body) => doc.append(body),
            Err(error) => doc.gap().text(toned(Tone::Alarm, error)),
        };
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

/// The findings on a record that is still open.
fn add_review(doc: &mut Doc, workspace: &Workspace, corpus: &Corpus, record: &Record) -> Result<()> {
    if (record.status.is_proposed() || record.status == Status::Draft) && !record.has_drifted() {
        let review = review::current(workspace, corpus, record, &record.text(workspace)?)?;
        doc.append(present::review::findings(&review.findings));
    }
    Ok(())
}
