//! Adding and ending overrides of the formation.

use strum::VariantArray;

use crate::app::beekeeper;
use crate::hive::learning::{NewOverride, Override, Template};
use crate::message::msg;
use crate::present::{Doc, learning as present};
use crate::tui::state::{App, Form, Menu};
use crate::tui::work::Then;
use crate::workspace::Workspace;

pub fn open(app: &mut App) {
    let add = |app: &mut App| {
        app.open(form("all", |app: &mut App, added: Override| {
            app.say(present::formations::override_notice(&added))
        }))
    };
    let in_force = app.learning.read().map(|read| read.overrides.clone()).unwrap_or_default();
    if in_force.is_empty() {
        return add(app);
    }
    let item = |menu: Menu, each: Override| {
        menu.item(msg!(learning_override_end, id = each.id), each.summary(), move |app| {
            app.change(
                move |workspace: &Workspace| Override::end(workspace, each.id),
                |app: &mut App, ended: Override| app.say(msg!(learning_override_ended, id = ended.id)),
            )
        })
    };
    app.open(
        in_force
            .into_iter()
            .fold(Menu::new(msg!(learning_overrides_title)).item(msg!(learning_override_add), "", add), item),
    );
}

pub fn form(scope: &str, then: impl Then<Override> + Clone) -> Form {
    let form = Form::new(msg!(learning_override_title), msg!(learning_override_verb))
        .about(Doc::of(msg!(learning_override_about)))
        .labelled_choice(
            msg!(learning_template),
            Template::VARIANTS.iter().map(|each| (each, each.label())),
            None,
        )
        .required()
        .line(msg!(learning_reason), "")
        .required()
        .prompt(msg!(learning_reason_prompt))
        .line(msg!(learning_scope), scope)
        .required()
        .prompt(msg!(learning_scope_prompt))
        .line(msg!(learning_reviewer), "")
        .required()
        .prompt(msg!(learning_reviewer_prompt))
        .line(msg!(learning_expiry), "")
        .required()
        .prompt(msg!(learning_expiry_prompt));
    form.on_submit(move |app, [template, reason, scope, reviewer, expiry]| {
        let Ok(template) = template.parse() else { return };
        let new = NewOverride { template, reason, scope, reviewer, expiry };
        app.submit(|workspace: &Workspace| beekeeper::add_override(workspace, new), then.clone());
    })
}
