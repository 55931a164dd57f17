//! Copying. It goes through the terminal (OSC 52), which is the only way to the user's side of SSH.

use crate::text;
use crate::tui::state::{App, Menu, Request};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

/// A record is offered in three forms. Anywhere else, it is the main text in view.
pub fn copy(app: &mut App) {
    if let Some((_, record)) = app.current_record().filter(|_| app.layers.is_empty()) {
        let (record, name) =
            (record.clone(), format!("{}: {}", record.name().citation(), record.facts.title));
        let path = record.path.clone();
        let menu = Menu::new("Copy")
            .item("Name", name.clone(), |app| send(app, name))
            .item("Path", path.clone(), |app| send(app, path))
            .item("Text", "as Markdown", |app| {
                app.quick(move |workspace: &Workspace| record.text(workspace), or_fail(send))
            });
        return app.open(menu);
    }
    match app.spots.largest_page().map(|doc| doc.plain()) {
        Some(text) => send(app, text),
        None => app.warn("There is no text here to copy."),
    }
}

fn send(app: &mut App, copied: String) {
    // It will be pasted somewhere, perhaps into a shell.
    let copied = text::inert(&copied).into_owned();
    app.say(format!(
        "Sent {} to your terminal's clipboard.",
        text::count(text::perceived_length(&copied), "character")
    ));
    app.request = Some(Request::Copy(copied));
}
