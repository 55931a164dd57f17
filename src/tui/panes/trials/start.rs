//! The form that starts a trial.

use crate::app::trial::{self as app_trial, request_for, with_option};
use crate::config::Role;
use crate::config::hive::Check;
use crate::error::{Error, Result};
use crate::hive::trial::{self, Request};
use crate::llm::{Engine, RULES};
use crate::tui::jobs::{Work, or_fail};
use crate::tui::layers::{Form, Menu};
use crate::tui::look::Tone;
use crate::tui::panes::View;
use crate::tui::records;
use crate::tui::state::App;
use crate::tui::widgets::{Doc, toned};
use crate::workspace::Workspace;

/// More branches than this are not worth listing above the form.
const MOST_LISTED: usize = 12;

/// Asks how to try what is under the cursor, in whichever pane.
pub fn start(app: &mut App) {
    let (subject, option) = match app.view {
        View::Desk => (app.desk.selected.map(|node| node.to_string()), None),
        View::Advisor | View::Scores => {
            (app.advisor.node.map(|node| node.to_string()), app.advisor.chosen().cloned())
        }
        _ => (records::current(app).map(|(_, record)| record.path.clone()), None),
    };
    prepare(app, move |workspace: &Workspace| {
        let request = subject.map(|subject| request_for(workspace, &subject, None)).transpose()?;
        Ok(option.iter().fold(request.unwrap_or_default(), with_option))
    });
}

/// Opens the form that starts a trial of `goal`.
pub fn open_for(app: &mut App, goal: &str) {
    let request = Request { goal: goal.to_owned(), ..Request::default() };
    prepare(app, |_: &Workspace| Ok(request));
}

fn prepare(app: &mut App, request: impl Work<Request>) {
    let read = |workspace: &Workspace| {
        let branches = trial::require_project(workspace)?.unmerged_branches(MOST_LISTED)?;
        Ok((request(workspace)?, branches, workspace.trust().is_granted()))
    };
    app.quick(
        read,
        or_fail(|app: &mut App, (request, branches, is_trusted): (Request, Vec<String>, bool)| {
            match is_trusted {
                true => ask(app, request, &branches),
                false => ask_for_trust(app, request, branches),
            }
        }),
    );
}

fn ask_for_trust(app: &mut App, request: Request, branches: Vec<String>) {
    let commands = app.workspace.project.commands();
    let rows = commands
        .iter()
        .map(|(setting, command)| vec![toned(Tone::Muted, setting), toned(Tone::Code, command)]);
    let about = Doc::of("A trial runs this repository's commands, as you.").gap().table(false, rows).clone();
    // The terms are those on the screen now, whatever the file says by the time of the answer.
    let trust = app.workspace.trust();
    let menu = Menu::new("Trust").about(about).item("Not now", "", |_| ()).item(
        "Trust them",
        "until one changes",
        |app| {
            app.quick(
                move |_: &Workspace| trust.grant(),
                or_fail(move |app: &mut App, ()| ask(app, request, &branches)),
            );
        },
    );
    app.open(menu);
}

fn ask(app: &mut App, request: Request, branches: &[String]) {
    let (workspace, mut about) = (&app.workspace, Doc::default());
    let [worker, guard] = [Role::Worker, Role::Guard].map(|role| Engine::name_for(workspace, role));
    let has_model = worker != RULES;
    let facts = [
        ("For", request.subject.clone()),
        ("Test", workspace.project.checks.command(Check::Test).unwrap_or_default().to_owned()),
        (
            "Worker",
            if has_model {
                format!("{worker}, which will see the code")
            } else {
                "no model, so only branches can be tried".into()
            },
        ),
        (
            "Guard",
            if guard == RULES {
                "rules only".into()
            } else {
                format!("rules, and {guard}, which will see the diffs")
            },
        ),
        ("Unmerged", if has_model { branches.join(" ") } else { String::new() }),
    ];
    let facts = facts.into_iter().filter(|(_, fact)| !fact.is_empty());
    about.table(false, facts.map(|(label, fact)| vec![toned(Tone::Muted, label), fact.into()]));
    let form = Form::new("Try it in code", "start")
        .about(about)
        .line("Goal", &request.goal)
        .required()
        .prompt("What the code should do")
        .line("Branches", &if has_model { String::new() } else { branches.join(" ") })
        .prompt("Existing branches to try, with spaces between")
        .line("To write", "")
        .prompt("How many a model writes. Blank leaves it to the formation")
        .line("To select", "1");
    app.open(form.on_submit(move |app, [goal, branches, written, top]| {
        let request = request.clone();
        let filled = move |workspace: &Workspace| {
            let branches = branches.split_whitespace().map(str::to_owned).collect();
            let request =
                Request { goal, branches, written: number(&written)?, top: number(&top)?, ..request };
            trial::vet(workspace, &request).map(|()| request)
        };
        app.submit(filled, |app: &mut App, request| {
            super::open(app, None);
            super::run(app, |workspace, watch| app_trial::start(workspace, request, watch));
        });
    }));
}

fn number(typed: &str) -> Result<Option<usize>> {
    let folded = crate::text::fold(typed.trim());
    let number = (!folded.is_empty()).then(|| folded.parse()).transpose();
    number.map_err(|_| Error::new(format!("\"{typed}\" is not a number.")))
}
