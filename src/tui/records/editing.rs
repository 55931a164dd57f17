//! Opening a record in an editor. A sealed one is offered its two ways instead.

use std::process::Command;

use super::forms;
use crate::config;
use crate::corpus::{Corpus, Record};
use crate::error::{Context, Result, refuse};
use crate::receipts::Digest;
use crate::tui::data;
use crate::tui::jobs::or_fail;
use crate::tui::layers::{Editor, Menu};
use crate::tui::state::App;
use crate::tui::widgets::Doc;
use crate::workspace::Workspace;
use crate::{decide, disk};

pub fn edit(app: &mut App, path: String) {
    edit_at(app, path, 1);
}

/// An outside editor opens at the top, since they share no way of naming a line.
pub fn edit_at(app: &mut App, path: String, line: usize) {
    match app.workspace.user.editor {
        config::Editor::BuiltIn => built_in(app, path, line, false),
        config::Editor::External => outside(app, path),
    }
}

fn built_in(app: &mut App, path: String, line: usize, is_correction: bool) {
    let read = move |workspace: &Workspace| {
        let text = Corpus::load(workspace)?.at(&path)?.text(workspace)?;
        Ok((Editor::unsaved(workspace, &path), path, text))
    };
    app.quick(
        read,
        or_fail(move |app: &mut App, (unsaved, path, text): (Option<_>, _, _)| {
            if unsaved.is_some() {
                app.warn("This is your unsaved edit from last time.");
            }
            Editor::new(path, text, unsaved, is_correction).open(app, line);
        }),
    );
}

pub fn outside(app: &mut App, path: String) {
    let run = move |workspace: &Workspace| {
        let corpus = Corpus::load(workspace)?;
        decide::refuse_if_sealed(&corpus, corpus.at(&path)?)?;
        let editor = ["VISUAL", "EDITOR"]
            .into_iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.trim().is_empty()));
        let editor = editor.unwrap_or_else(|| "vi".to_owned());
        // As git does it: the setting is shell, and the path is only ever an argument.
        let mut command = Command::new("sh");
        command.args(["-c", &format!("{editor} \"$@\""), "sh"]).arg(disk::inside(&workspace.root, &path)?);
        let status = command.status().context(|| format!("Cannot run {editor}"))?;
        if !status.success() {
            refuse!("{editor} ended with {status}."; "Set EDITOR to an editor that is installed.");
        }
        Ok(())
    };
    app.on_terminal(run, |app: &mut App, outcome: Result<()>| {
        outcome.unwrap_or_else(|error| app.fail(&error));
        data::records_changed(app);
    });
}

pub fn offer_ways(app: &mut App, record: &Record) {
    let (corrected, replaced) = (record.clone(), record.clone());
    let menu = Menu::new(format!("{} is sealed", record.label()))
        .about(Doc::of("Its text cannot simply be edited. There are two ways to change it."))
        .item("Errata", "correct a slip; the reason and the diff are recorded", move |app| {
            correct(app, &corrected)
        })
        .item("Supersede", "change the decision, with a new record", move |app| {
            forms::new_record(app, Some(&replaced))
        });
    app.open(menu);
}

/// Takes the file's present text as the correction if it has one, and else opens the editor.
pub fn correct(app: &mut App, record: &Record) {
    let record = record.clone();
    match &record.sealing {
        None => app.warn(format!("{} is not sealed, so it can just be edited.", record.label())),
        Some(sealing) if !record.has_drifted() && sealing.conflict().is_none() => {
            built_in(app, record.path, 1, true)
        }
        Some(_) => {
            let read = move |workspace: &Workspace| {
                Ok((decide::sealed_text(workspace, &record)?, record.text(workspace)?, record.path))
            };
            app.quick(
                read,
                or_fail(|app: &mut App, (sealed, now, path): (String, String, _)| {
                    forms::errata(app, path, &sealed, Digest::of(&now), now)
                }),
            );
        }
    }
}
