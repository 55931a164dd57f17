//! The switcher of workspaces.

use crate::tui::state::{App, Menu, Request};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;
use crate::{app, text};

pub fn open(app: &mut App) {
    let item = |menu: Menu, hive: app::hives::Hive| {
        let label = if hive.current {
            format!("{} (here)", hive.name)
        } else {
            format!("{}  {}", hive.name, hive.root)
        };
        menu.item(label, hive.summary(), move |app| match app.live.count() {
            _ if hive.current => {}
            0 => app.request = Some(Request::Switch(hive.path)),
            runs => app.warn(format!(
                "Switching would cancel {} here. Wait, or cancel first.",
                text::count(runs, "run")
            )),
        })
    };
    app.quick(
        |workspace: &Workspace| Ok(app::hives::list(workspace)),
        or_fail(move |app: &mut App, hives: Vec<_>| {
            app.open(hives.into_iter().fold(Menu::new("Your hives").searchable(), item))
        }),
    );
}
