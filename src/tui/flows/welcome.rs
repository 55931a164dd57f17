//! A first start where there is no ADR folder.

use crate::tui::action::Global;
use crate::tui::data;
use crate::tui::state::{App, Form, Menu, Request, View};
use crate::tui::widgets::Doc;
use crate::workspace::Workspace;

pub fn offer(app: &mut App) {
    let workspace = &app.workspace;
    if workspace.has_store() || workspace.adr_dirs.iter().any(|folder| workspace.root.join(folder).exists()) {
        return;
    }
    let about = format!(
        "gavel takes an open question to an accepted, sealed decision record. {} has no folder of records yet.",
        workspace.name()
    );
    let menu = Menu::new("Welcome")
        .about(Doc::of(about))
        .item("Create one…", workspace.adr_dirs[0].clone(), create)
        .item("Open the demo", "a sample project, in a scratch folder", |app| {
            app.request = Some(Request::Demo)
        })
        .item("Not now", "", |_| ());
    app.open(menu);
}

pub fn warn_of_missing_folder(app: &mut App) {
    if let Err(error) = app.workspace.require_adr_dirs() {
        app.fail(&error);
    }
}

fn create(app: &mut App) {
    let form =
        Form::new("A folder for the records", "create").line("Folder", &app.workspace.adr_dirs[0]).required();
    app.open(form.on_submit(|app, [folder]| {
        app.submit(
            move |workspace: &Workspace| workspace.create_adr_dir(folder.trim()),
            |app: &mut App, folder: String| {
                app.view = View::Desk;
                app.say(format!(
                    "Created {folder}. Press {} to write down your first question.",
                    app.look.keymap.label(Global::Capture)
                ));
                data::records_changed(app);
            },
        );
    }));
}
