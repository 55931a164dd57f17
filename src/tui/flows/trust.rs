//! Asking whether the commands that a repository names may run, and with which variables.

use std::fmt::Display;
use std::sync::Arc;

use crate::app::trust::Asked;
use crate::config::hive::SandboxMode;
use crate::error::Error;
use crate::exec::{AllowedVariables, Runner};
use crate::tui::look::Tone;
use crate::tui::state::{App, Form, Menu};
use crate::tui::widgets::{Doc, toned};
use crate::tui::work::or_fail;
use crate::workspace::Workspace;

/// What happens once the person has agreed.
pub trait Next: Fn(&mut App) + Clone + Send + 'static {}

impl<F: Fn(&mut App) + Clone + Send + 'static> Next for F {}

/// The question, with no answers yet.
pub fn menu(why: impl Display, asked: &Asked) -> Menu {
    let scripts: Vec<&str> = asked.scripts.iter().map(String::as_str).collect();
    let facts = [
        ("scripts", scripts.join(", ")),
        ("variables", asked.variables.all.join(", ")),
        ("variables for publish.then", asked.variables.publish.join(", ")),
        ("variables withheld", asked.withheld(&asked.variables).join(", ")),
    ];
    let commands = asked.commands.iter().map(|(place, command)| (place.as_str(), command.clone()));
    let rows = commands.chain(facts).filter(|(_, value)| !value.is_empty());
    let rows = rows.map(|(label, value)| vec![toned(Tone::Muted, label), toned(Tone::Code, value)]);
    Menu::new("Trust").about(Doc::of(why).gap().table(false, rows).clone())
}

/// Adds the answers that agree.
pub fn with_consent(menu: Menu, label: impl Display, asked: Arc<Asked>, next: impl Next) -> Menu {
    let grant = {
        let asked = asked.clone();
        let next = next.clone();
        move |app: &mut App| {
            app.quick(
                move |workspace: &Workspace| asked.grant(workspace, &asked.variables),
                or_fail(move |app: &mut App, ()| next(app)),
            )
        }
    };
    menu.item(label, "until one changes", grant)
        .item("Trust them, with variables…", "", move |app| ask_for_variables(app, asked, next))
}

fn ask_for_variables(app: &mut App, asked: Arc<Asked>, next: impl Next) {
    let about = "Commands get PATH, HOME and a few more of your variables. Name any others that they need.";
    let form = Form::new("Variables for this repository", "trust")
        .about(Doc::of(about))
        .line("Every command", &asked.variables.all.join(" "))
        .prompt("Code on trial can read these")
        .line("publish.then", &asked.variables.publish.join(" "))
        .prompt("Such as SSH_AUTH_SOCK, for a push");
    app.open(form.on_submit(move |app, [all, publish]| {
        let asked = asked.clone();
        let next = next.clone();
        let grant = move |workspace: &Workspace| {
            let variables = AllowedVariables {
                all: AllowedVariables::parse_names(&all)?,
                publish: AllowedVariables::parse_names(&publish)?,
            };
            asked.grant(workspace, &variables)
        };
        app.submit(grant, move |app: &mut App, ()| next(app));
    }));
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
    let to_revoke = asked.clone();
    let why = "This repository asks gavel to run these as you. Your trust lapses when one changes.";
    let menu = menu(why, &asked).item("Do not run them", "", move |app| {
        app.quick(
            move |workspace: &Workspace| to_revoke.revoke(workspace),
            or_fail(|app: &mut App, ()| app.say("Not trusted.")),
        )
    });
    app.open(with_consent(menu, "Trust them", asked, |app: &mut App| app.say("Trusted.")));
}

/// Goes on at once where commands can run. Where no sandbox works, the person may choose to go without.
pub fn require_sandbox(app: &mut App, next: impl Next) {
    let check = |workspace: &Workspace| Ok(Runner::for_user(&workspace.user).err());
    app.quick(
        check,
        or_fail(move |app: &mut App, problem: Option<Error>| match problem {
            Some(problem) => offer_to_go_without(app, &problem, next),
            None => next(app),
        }),
    );
}

fn offer_to_go_without(app: &mut App, problem: &Error, next: impl Next) {
    if app.workspace.user.hive.sandbox == SandboxMode::Required {
        return app.fail(problem);
    }
    let menu = Menu::new("No sandbox").about(Doc::of(problem.to_string())).item("Not now", "", |_| ());
    app.open(menu.item("Go without until I quit", "the code can read and change your files", move |app| {
        let mut workspace = Workspace::clone(&app.workspace);
        workspace.user.hive.sandbox = SandboxMode::Off;
        app.workspace = workspace.into();
        next(app);
    }));
}
