//! The dialogs that write a record, or correct one.

use super::{announce, editing, publish};
use crate::compose::{self, Pick, Sources};
use crate::corpus::{self, NewRecord, Record};
use crate::decide;
use crate::receipts::Digest;
use crate::text::diff;
use crate::tui::data;
use crate::tui::layers::{Editor, Form};
use crate::tui::look::Tone;
use crate::tui::panes;
use crate::tui::state::App;
use crate::tui::widgets::{Doc, toned};
use crate::workspace::Workspace;

pub fn new_record(app: &mut App, replaces: Option<&Record>) {
    let supersedes: Vec<String> = replaces.iter().map(|old| old.path.clone()).collect();
    let title = replaces
        .map_or_else(|| "New record".to_owned(), |old| format!("New record, to supersede {}", old.label()));
    let form = Form::new(title, "write").line("Title", "").required().prompt("The decision, in a few words");
    app.open(form.on_submit(move |app, [title]| {
        let supersedes = supersedes.clone();
        app.submit(
            move |workspace: &Workspace| {
                corpus::create(
                    workspace,
                    &NewRecord { title: &title, supersedes: &supersedes, ..NewRecord::default() },
                )
            },
            written,
        );
    }));
}

/// Asks for the person's reason, and writes the record for an option.
pub fn draft(app: &mut App, sources: Sources, option: usize) {
    let Some(chosen) = sources.options.get(option) else { return };
    let about = Doc::default()
        .line([toned(Tone::Muted, &sources.question)])
        .line(["You pick ".into(), toned(Tone::Heading, &chosen.name)])
        .clone();
    let form = Form::new(format!("Draft the record for {}", chosen.name), "draft").about(about);
    let form = form
        .line("Because", "")
        .required()
        .prompt("Your reason, in your own words")
        .line("Title", &sources.title(option))
        .required();
    app.open(
        form.line("Supersedes", "").prompt("The number of a record that this replaces, if any").on_submit(
            move |app, [because, title, replaces]| {
                let supersedes = replaces
                    .split([',', ' '])
                    .filter(|reference| !reference.is_empty())
                    .map(str::to_owned)
                    .collect();
                let (sources, pick) =
                    (sources.clone(), Pick { option, because, title: Some(title), supersedes });
                app.submit(move |workspace: &Workspace| compose::draft(workspace, &sources, &pick), written);
            },
        ),
    );
}

fn written(app: &mut App, path: String) {
    panes::decide::reveal(app, path.clone());
    data::records_changed(app);
    editing::edit(app, path);
}

/// Shows a correction, and asks why. `seen` is the file that it was made from.
pub fn errata(app: &mut App, path: String, sealed: &str, seen: Digest, corrected: String) {
    let about = Doc::of("This diff and your reason go into a receipt, and the text is sealed anew.")
        .diff(&diff::unified(sealed, &corrected))
        .clone();
    let form = Form::new(format!("Errata for {path}"), "record and seal")
        .about(about)
        .line("Reason", "")
        .required()
        .prompt("What was wrong?");
    app.open(form.on_submit(move |app, [reason]| {
        let (path, corrected) = (path.clone(), corrected.clone());
        let answer = app.answer(|app: &mut App, published: decide::Published| {
            Editor::close(app, &published.path);
            announce(app, published);
        });
        publish(
            app,
            move |workspace: &Workspace| {
                decide::errata(workspace, &path, &reason, Some(&corrected), Some(seen))
            },
            answer,
        );
    }));
}
