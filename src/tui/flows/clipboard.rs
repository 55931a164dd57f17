//! Copying. It goes through the terminal (OSC 52), which is the only way to the user's side of SSH.

use crate::message::msg;
use crate::text;
use crate::tui::state::{App, Menu, Request};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

/// A record is offered in three forms. Anywhere else, it is the main text in view.
pub fn copy(app: &mut App) {
    if app.layers.is_empty()
        && let Some((_, record)) = app.current_record()
    {
        let record = record.clone();
        let name = format!("{}: {}", record.name().citation(), record.facts.title);
        let path = record.path.clone();
        let menu = Menu::new(msg!(shell_copy_title))
            .item(msg!(shell_copy_name), name.clone(), |app| send(app, name))
            .item(msg!(shell_copy_path), path.clone(), |app| send(app, path))
            .item(msg!(shell_copy_text), msg!(shell_copy_text_detail), |app| {
                app.quick(move |workspace: &Workspace| record.text(workspace), or_fail(send))
            });
        return app.open(menu);
    }
    match app.spots.largest_page().map(|doc| doc.plain()) {
        Some(text) => send(app, text),
        None => app.warn(msg!(shell_nothing_to_copy)),
    }
}

fn send(app: &mut App, copied: String) {
    // It will be pasted somewhere, perhaps into a shell.
    let copied = text::inert(&copied).into_owned();
    app.say(msg!(shell_copied, count = text::perceived_length(&copied)));
    app.request = Some(Request::Copy(copied));
}
