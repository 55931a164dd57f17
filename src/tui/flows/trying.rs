//! The form that starts a trial.

use super::consent;
use super::trust;
use crate::app::checks;
use crate::app::trial as app_trial;
use crate::app::trial::{request_for, with_option};
use crate::app::trust::Asked;
use crate::config::PROJECT_FILE;
use crate::config::Role;
use crate::config::hive::Check;
use crate::discussion::Discussion;
use crate::error::{Error, Result};
use crate::hive::trial::{self, Request};
use crate::llm::{Engine, RULES};
use crate::tui::state::{App, Form, Menu, View};
use crate::tui::widgets::Doc;
use crate::tui::work::{Work, or_fail};
use crate::workspace::Workspace;

/// More branches than this are not worth offering.
const MOST_LISTED: usize = 12;

/// Asks how to try what is under the cursor, in whichever pane.
pub fn start(app: &mut App) {
    let (subject, option) = match app.view {
        View::Desk => (app.desk.selected.map(|node| node.to_string()), None),
        View::Advisor | View::Scores => {
            (app.advisor.node.map(|node| node.to_string()), app.advisor.chosen().cloned())
        }
        View::Discussion => match app.discussion.loaded.as_ref().map(|loaded| &loaded.discussion) {
            Some(Discussion { node: None, record: None, topic, .. }) => return open_for(app, &topic.clone()),
            shown => {
                (shown.and_then(|discussion| discussion.node.clone().or(discussion.record.clone())), None)
            }
        },
        _ => (app.current_record().map(|(_, record)| record.path.clone()), None),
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
    let read = |workspace: &Workspace| Ok((request(workspace)?, checks::test_to_suggest(workspace)?));
    app.quick(
        read,
        or_fail(|app: &mut App, (request, suggestion): (Request, Option<String>)| match suggestion {
            Some(suggestion) => ask_for_test(app, request, &suggestion),
            None => find_branches(app, request),
        }),
    );
}

fn ask_for_test(app: &mut App, request: Request, suggestion: &str) {
    let about =
        format!("A trial scores each candidate by the project's own tests. This goes into {PROJECT_FILE}.");
    let form = Form::new("How are the tests run?", "save")
        .about(Doc::of(about))
        .line("Command", suggestion)
        .required()
        .prompt("A shell command that fails when a test does");
    app.open(form.on_submit(move |app, [command]| {
        let request = request.clone();
        app.submit(
            move |workspace: &Workspace| checks::set_test(workspace, &command),
            |app: &mut App, workspace: Workspace| {
                app.workspace = workspace.into();
                find_branches(app, request);
            },
        );
    }));
}

fn find_branches(app: &mut App, request: Request) {
    let read = |workspace: &Workspace| {
        let branches = trial::require_project(workspace)?.unmerged_branches(MOST_LISTED)?;
        Ok((branches, Asked::by_settings(workspace)))
    };
    app.quick(
        read,
        or_fail(|app: &mut App, (branches, asked): (Vec<String>, Asked)| {
            let choose = move |app: &mut App| choose_source(app, request.clone(), branches.clone());
            ask_for_trust(app, asked, move |app: &mut App| trust::require_sandbox(app, choose.clone()));
        }),
    );
}

fn ask_for_trust(app: &mut App, asked: Asked, next: impl trust::Next) {
    if asked.is_granted() {
        return next(app);
    }
    let menu =
        trust::menu("A trial runs this repository's commands, as you.", &asked).item("Not now", "", |_| ());
    app.open(trust::with_consent(menu, "Trust them", asked.into(), next));
}

/// Where both could give the candidates, the person says which, since a model's cost money.
fn choose_source(app: &mut App, request: Request, branches: Vec<String>) {
    let worker = Engine::name_for(&app.workspace, Role::Worker);
    if worker == RULES || branches.is_empty() {
        return ask(app, request, &branches);
    }
    let written = request.clone();
    let menu = Menu::new("What should be tried?")
        .item("Unmerged branches", branches.join(" "), move |app| ask(app, request, &branches))
        .item(format!("Code that {worker} writes"), "", |app| ask(app, written, &[]));
    app.open(menu);
}

fn ask(app: &mut App, request: Request, branches: &[String]) {
    let workspace = &app.workspace;
    let [worker, guard] = [Role::Worker, Role::Guard].map(|role| Engine::name_for(workspace, role));
    let has_model = worker != RULES;
    let facts = [
        ("For", request.subject.to_string()),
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
    ];
    let about = Doc::pairs(
        facts.into_iter().filter(|(_, fact)| !fact.is_empty()).map(|(label, fact)| [label.to_owned(), fact]),
    );
    let form = Form::new("Try it in code", "start")
        .about(about)
        .line("Goal", &request.goal)
        .required()
        .prompt("What the code should do")
        .line("Branches", &branches.join(" "))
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
            app.show_trial(None);
            consent::hold_trial(app, |workspace, watch| app_trial::start(workspace, request, watch));
        });
    }));
}

fn number(typed: &str) -> Result<Option<usize>> {
    let folded = crate::text::fold(typed.trim());
    let number = (!folded.is_empty()).then(|| folded.parse()).transpose();
    number.map_err(|_| Error::new(format!("\"{typed}\" is not a number.")))
}
