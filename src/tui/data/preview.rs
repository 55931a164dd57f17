//! Renders the record under the cursor, off the screen's thread.

use crate::tui::jobs::Slot;
use crate::tui::pages;
use crate::tui::state::App;
use crate::tui::state::View;
use crate::tui::widgets::{Doc, Page};
use crate::workspace::Workspace;

/// Asks for the current record, unless it is the one that was last asked for.
pub fn refresh(app: &mut App) {
    let (Some(records), Some(path)) =
        (app.records.clone(), app.current_record().map(|(_, record)| record.path.clone()))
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
        let doc = pages::record::describe(workspace, &records, record, as_accepted, view != View::Decide);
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
