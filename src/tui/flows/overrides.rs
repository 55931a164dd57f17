//! Adding and ending overrides of the formation.

use strum::VariantArray;

use crate::app::beekeeper;
use crate::hive::learning::{NewOverride, Override, Template};
use crate::tui::state::{App, Form, Menu};
use crate::tui::widgets::Doc;
use crate::tui::work::Then;
use crate::workspace::Workspace;

pub fn open(app: &mut App) {
    let add = |app: &mut App| {
        app.open(form("all", |app: &mut App, added: Override| app.say(format!("{}.", added.summary()))))
    };
    let in_force = app.learning.read().map(|read| read.overrides.clone()).unwrap_or_default();
    if in_force.is_empty() {
        return add(app);
    }
    let item = |menu: Menu, each: Override| {
        menu.item(format!("End {}", each.id), each.summary(), move |app| {
            app.change(
                move |workspace: &Workspace| Override::end(workspace, each.id),
                |app: &mut App, ended: Override| app.say(format!("{} has ended.", ended.id)),
            )
        })
    };
    app.open(in_force.into_iter().fold(Menu::new("Overrides").item("Add one…", "", add), item));
}

pub fn form(scope: &str, then: impl Then<Override> + Clone) -> Form {
    let form = Form::new("Override the formation", "override")
        .about(Doc::of(
            "It is logged, lapses by itself, and each run under it counts towards the Incident Rate.",
        ))
        .choice("Template", Template::VARIANTS, None)
        .required()
        .line("Reason", "")
        .required()
        .prompt("Why the usual choice does not fit")
        .line("Scope", scope)
        .required()
        .prompt("all, trial, discuss, draft, a node, a record, or a goal")
        .line("Reviewer", "")
        .required()
        .prompt("Who agreed to it")
        .line("Expiry", "")
        .required()
        .prompt("Such as 12h or 7d, or a date");
    form.on_submit(move |app, [template, reason, scope, reviewer, expiry]| {
        let Ok(template) = template.parse() else { return };
        let new = NewOverride { template, reason, scope, reviewer, expiry };
        app.submit(|workspace: &Workspace| beekeeper::add_override(workspace, new), then.clone());
    })
}
