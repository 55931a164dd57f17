//! The checks of git, the store, the settings and the terminal.

use crate::app::doctor;
use crate::message::msg;
use crate::present;
use crate::tui::look;
use crate::tui::state::{App, View};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

pub fn open(app: &mut App) {
    let examine = |workspace: &Workspace| {
        let size = crossterm::terminal::size().unwrap_or_default();
        Ok(doctor::examine(workspace.launch.clone(), None, size, |workspace| {
            look::problems(workspace, &View::scope_stacks())
        }))
    };
    app.quick(
        examine,
        or_fail(|app: &mut App, checks: Vec<doctor::Check>| {
            app.show(msg!(doctor_title), present::doctor::checks(&checks));
        }),
    );
}
