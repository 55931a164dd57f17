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
use crate::message::{Message, msg};
use crate::present::Doc;
use crate::store::Subject;
use crate::tui::state::{App, Form, Menu, View};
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
    let about = msg!(trial_test_about, file = PROJECT_FILE);
    let form = Form::new(msg!(trial_test_title), msg!(trial_test_verb))
        .about(Doc::of(about))
        .line(msg!(trial_test_command), suggestion)
        .required()
        .prompt(msg!(trial_test_prompt));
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
    let menu = trust::menu(msg!(trust_about_trial), &asked).item(msg!(trust_not_now), "", |_| ());
    app.open(trust::with_consent(menu, msg!(trust_grant), asked.into(), next));
}

/// Where both could give the candidates, the person says which, since a model's cost money.
fn choose_source(app: &mut App, request: Request, branches: Vec<String>) {
    let worker = Engine::name_for(&app.workspace, Role::Worker);
    if worker == RULES || branches.is_empty() {
        return ask(app, request, &branches);
    }
    let written = request.clone();
    let menu = Menu::new(msg!(trial_source_title))
        .item(msg!(trial_source_branches), branches.join(" "), move |app| ask(app, request, &branches))
        .item(msg!(trial_source_model, model = worker), "", |app| ask(app, written, &[]));
    app.open(menu);
}

/// What will be run, and which models will see the code.
fn participants(workspace: &Workspace, request: &Request) -> Doc {
    let mut facts = Vec::new();
    if request.subject != Subject::None {
        facts.push([msg!(trial_form_subject), Message::verbatim(request.subject.to_string())]);
    }
    if let Some(test) = workspace.project.checks.command(Check::Test) {
        facts.push([msg!(trial_form_test), Message::verbatim(test)]);
    }
    let worker = match Engine::name_for(workspace, Role::Worker) {
        RULES => msg!(trial_form_no_worker),
        model => msg!(trial_form_worker_model, model),
    };
    let guard = match Engine::name_for(workspace, Role::Guard) {
        RULES => msg!(trial_form_guard_rules),
        model => msg!(trial_form_guard_model, model),
    };
    facts.extend([[msg!(trial_form_worker), worker], [msg!(trial_form_guard), guard]]);
    Doc::pairs(facts)
}

fn ask(app: &mut App, request: Request, branches: &[String]) {
    let form = Form::new(msg!(trial_form_title), msg!(trial_form_verb))
        .about(participants(&app.workspace, &request))
        .line(msg!(trial_form_goal), &request.goal)
        .required()
        .prompt(msg!(trial_form_goal_prompt))
        .line(msg!(trial_form_branches), &branches.join(" "))
        .prompt(msg!(trial_form_branches_prompt))
        .line(msg!(trial_form_written), "")
        .prompt(msg!(trial_form_written_prompt))
        .line(msg!(trial_form_top), "1");
    app.open(form.on_submit(move |app, [goal, branches, written, top]| {
        let request = request.clone();
        let filled = move |workspace: &Workspace| {
            let branches = branches.split_whitespace().map(str::to_owned).collect();
            let request =
                Request { goal, branches, written: number(&written)?, top: number(&top)?, ..request };
            trial::validate(workspace, &request).map(|()| request)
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
    number.map_err(|_| Error::new(msg!(trial_not_a_number, typed)))
}
