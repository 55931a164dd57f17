//! The dialog that records a correction to a sealed record.

use super::autosave;
use super::publish::{announce, publish};
use crate::decide;
use crate::receipts::Digest;
use crate::text::diff;
use crate::tui::state::{App, Form};
use crate::tui::widgets::Doc;
use crate::workspace::Workspace;

/// Shows a correction, and asks why. `seen` is the file that it was made from.
pub fn open(app: &mut App, path: String, sealed: &str, seen: Digest, corrected: String) {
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
            autosave::close_editor(app, published.path.clone());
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
