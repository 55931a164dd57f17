//! The switcher of workspaces.

use crate::message::msg;
use crate::tui::state::{App, Menu, Request};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;
use crate::{app, present};

pub fn open(app: &mut App) {
    let item = |menu: Menu, hive: app::hives::Hive| {
        let label = if hive.current {
            msg!(team_current_workspace, name = hive.name).to_string()
        } else {
            format!("{}  {}", hive.name, hive.root)
        };
        menu.item(label, present::team::waiting(&hive), move |app| match app.live.count() {
            _ if hive.current => {}
            0 => app.request = Some(Request::Switch(hive.path)),
            count => app.warn(msg!(team_cannot_switch, count)),
        })
    };
    app.quick(
        |workspace: &Workspace| Ok(app::hives::list(workspace)),
        or_fail(move |app: &mut App, hives: Vec<_>| {
            app.open(hives.into_iter().fold(Menu::new(msg!(team_workspaces)).searchable(), item))
        }),
    );
}
