//! Asking whether the commands that a repository names may run.

use std::sync::Arc;

use crate::app::trust::Asked;
use crate::error::Result;
use crate::tui::look::Tone;
use crate::tui::state::{App, Menu};
use crate::tui::widgets::{Doc, toned};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

/// The question, with no answers yet. `commands` are by the setting or the record that names them.
pub fn menu(
    why: &str,
    commands: impl IntoIterator<Item = (impl std::fmt::Display, impl std::fmt::Display)>,
) -> Menu {
    let rows = commands
        .into_iter()
        .map(|(place, command)| vec![toned(Tone::Muted, place), toned(Tone::Code, command)]);
    Menu::new("Trust").about(Doc::of(why).gap().table(false, rows).clone())
}

/// Asks about all of them at once.
pub fn open(app: &mut App) {
    app.quick(Asked::by, or_fail(ask));
}

fn ask(app: &mut App, asked: Asked) {
    if asked.commands.is_empty() {
        return app.say("This repository names no commands.");
    }
    let asked = Arc::new(asked);
    let answer = |act: fn(&Asked) -> Result<()>, news: &'static str| {
        let asked = asked.clone();
        move |app: &mut App| {
            app.quick(move |_: &Workspace| act(&asked), or_fail(move |app: &mut App, ()| app.say(news)))
        }
    };
    let why = "This repository asks gavel to run these as you. Your trust lapses when one changes.";
    app.open(
        menu(why, &asked.commands).item("Do not run them", "", answer(Asked::revoke, "Not trusted.")).item(
            "Trust them",
            "",
            answer(Asked::grant, "Trusted."),
        ),
    );
}
