//! A first start where there is no ADR folder.

use super::records::writing;
use crate::message::msg;
use crate::present::Doc;
use crate::tui::data;
use crate::tui::state::{App, Form, Menu, Request};
use crate::workspace::Workspace;

pub fn offer(app: &mut App) {
    let workspace = &app.workspace;
    if workspace.has_store() || workspace.adr_dirs.iter().any(|folder| workspace.root.join(folder).exists()) {
        return;
    }
    let about = msg!(shell_welcome, name = workspace.name());
    let menu = Menu::new(msg!(shell_welcome_title))
        .about(Doc::of(about))
        .item(
            msg!(shell_welcome_create),
            msg!(shell_welcome_create_detail, folder = workspace.adr_dirs[0]),
            create,
        )
        .item(msg!(shell_welcome_demo), msg!(shell_welcome_demo_detail), |app| {
            app.request = Some(Request::Demo)
        })
        .item(msg!(shell_welcome_later), "", |_| ());
    app.open(menu);
}

pub fn warn_of_missing_folder(app: &mut App) {
    if let Err(error) = app.workspace.require_adr_dirs() {
        app.fail(&error);
    }
}

fn create(app: &mut App) {
    let form = Form::new(msg!(shell_folder_title), msg!(shell_folder_verb))
        .line(msg!(shell_folder_field), &app.workspace.adr_dirs[0])
        .required();
    app.open(form.on_submit(|app, [folder]| {
        app.submit(
            move |workspace: &Workspace| workspace.create_adr_dir(folder.trim()),
            |app: &mut App, folder: String| {
                app.say(msg!(shell_folder_created, folder));
                data::records_changed(app);
                writing::new_record(app, None);
            },
        );
    }));
}
