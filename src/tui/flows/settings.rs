//! Changing the theme, the keymap and the mouse, with effect at once.

use std::rc::Rc;
use std::sync::Arc;

use serde::Serialize;

use crate::config::yaml;
use crate::tui::look::{self, Look};
use crate::tui::state::View;
use crate::tui::state::{App, Menu};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

/// Each choice leads back here, to the row `at`. Otherwise it opens on the theme in use.
pub fn open(app: &mut App, mut at: Option<usize>) {
    let (user, assets) = (&app.workspace.user, &app.workspace.assets);
    let mut menu = Menu::new("Look and keys");
    for (key, label, chosen) in [("theme", "Theme", &user.theme), ("keymap", "Keys", &user.keymap)] {
        let mut names = Vec::from_iter(assets.names(&format!("{key}s")));
        names.sort_by_key(|name| name != "default");
        for name in names {
            let (row, is_chosen) = (menu.len(), name == chosen.as_deref().unwrap_or("default"));
            at = at.or(is_chosen.then_some(row));
            menu = menu.item(format!("{label}: {name}"), if is_chosen { "in use" } else { "" }, move |app| {
                set(app, key, name, row)
            });
        }
    }
    let (row, has_mouse) = (menu.len(), app.look.has_mouse);
    let mouse = if has_mouse { "on" } else { "off" };
    menu = menu.item("Mouse", mouse, move |app| set(app, "mouse", !has_mouse, row));
    app.open(menu.with_cursor_at(at.unwrap_or(0)));
}

fn set(app: &mut App, key: &'static str, value: impl Serialize + Send + 'static, row: usize) {
    let save = move |workspace: &Workspace| {
        yaml::save_key(&workspace.dirs.config_file, key, value)?;
        let (workspace, mut problems) = (workspace.reopen()?, Vec::new());
        Ok((Look::load(&workspace, &View::scope_stacks(), &mut problems)?, workspace, problems))
    };
    let apply = move |app: &mut App, (look, workspace, mut problems): (Look, Workspace, Vec<String>)| {
        (app.look, app.workspace) = (Rc::new(look), Arc::new(workspace));
        open(app, Some(row));
        problems.extend(
            (key == "theme" && look::shuns_colour()).then(|| "Saved, but NO_COLOR is set.".to_owned()),
        );
        if !problems.is_empty() {
            app.warn(problems.join(" "));
        }
    };
    app.quick(save, or_fail(apply));
}
