//! Changing the theme, the keymap and the mouse, with effect at once.

use std::rc::Rc;
use std::sync::Arc;

use crate::app::look::{Choices, Part, use_mouse};
use crate::tui::look::{self, Look};
use crate::tui::state::{App, Menu, View};
use crate::tui::work::{Work, or_fail};
use crate::workspace::Workspace;

/// Each choice leads back here, to the row `at`. Otherwise it opens on the theme in use.
pub fn open(app: &mut App, mut at: Option<usize>) {
    let mut menu = Menu::new("Look and keys");
    for (part, label) in [(Part::Theme, "Theme"), (Part::Keymap, "Keys")] {
        let Choices { chosen, all } = part.choices(&app.workspace);
        for name in all {
            let (row, is_chosen) = (menu.len(), name == chosen);
            at = at.or(is_chosen.then_some(row));
            let note = match is_chosen {
                true if part == Part::Theme && look::shuns_colour() => "chosen, but NO_COLOR is set",
                true => "in use",
                false => "",
            };
            menu = menu.item(format!("{label}: {name}"), note, move |app| {
                set(app, row, move |workspace: &Workspace| part.choose(workspace, &name))
            });
        }
    }
    let (row, has_mouse) = (menu.len(), app.look.has_mouse);
    menu = menu.item("Mouse", if has_mouse { "on" } else { "off" }, move |app| {
        set(app, row, move |workspace: &Workspace| use_mouse(workspace, !has_mouse))
    });
    app.open(menu.with_cursor_at(at.unwrap_or(0)));
}

fn set(app: &mut App, row: usize, save: impl Work<()>) {
    let work = |workspace: &Workspace| {
        save(workspace)?;
        let (workspace, mut problems) = (workspace.reopen()?, Vec::new());
        Ok((Look::load(&workspace, &View::scope_stacks(), &mut problems)?, workspace, problems))
    };
    let apply = move |app: &mut App, (look, workspace, problems): (Look, Workspace, Vec<String>)| {
        (app.look, app.workspace) = (Rc::new(look), Arc::new(workspace));
        open(app, Some(row));
        if !problems.is_empty() {
            app.warn(problems.join(" "));
        }
    };
    app.quick(work, or_fail(apply));
}
