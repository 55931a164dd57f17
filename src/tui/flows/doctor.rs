//! The checks of git, the store, the settings and the terminal.

use crate::app::doctor;
use crate::app::doctor::Health;
use crate::tui::look::{self, Tone};
use crate::tui::state::{App, View};
use crate::tui::widgets::{Doc, toned};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

pub fn open(app: &mut App) {
    let examine = |workspace: &Workspace| {
        Ok(doctor::examine(workspace.launch.clone(), None, |workspace| {
            look::problems(workspace, &View::scope_stacks())
        }))
    };
    app.quick(
        examine,
        or_fail(|app: &mut App, checks: Vec<doctor::Check>| {
            let row = |check: doctor::Check| {
                let (tone, word) = match check.status {
                    Health::Ok => (Tone::Good, "ok"),
                    Health::Warning => (Tone::Caution, "warning"),
                    Health::Problem => (Tone::Alarm, "problem"),
                };
                vec![toned(tone, word), check.area.into(), app.look.keymap.with_keys(check.message).into()]
            };
            let doc = Doc::default().table(false, checks.into_iter().map(row)).clone();
            app.show("Doctor", doc);
        }),
    );
}
