//! The panel before a discussion starts: who sits on it, on which model, and what it will cost.

use std::path::Path;

use strum::VariantArray;

use super::{discussing, models};
use crate::app::discuss;
use crate::discussion::{self, MOST_SEATS, Mode, Plan, SOLO_GIVES_UP, Seat, Subject};
use crate::error::Result;
use crate::hive::learning::Formation;
use crate::tui::look::Tone;
use crate::tui::state::live::About;
use crate::tui::state::{App, Form, Menu, View};
use crate::tui::widgets::{Doc, toned};
use crate::tui::work::{Work, or_fail};
use crate::workspace::Workspace;

pub fn ask_topic(app: &mut App) {
    let form = Form::new("Start a discussion", "plan")
        .line("Topic", "")
        .required()
        .prompt("A question, a node such as n3, or a record such as ADR-7");
    app.open(form.on_submit(|app, [topic]| {
        app.submit(
            move |workspace: &Workspace| discuss::plan(workspace, discuss::subject(workspace, &topic)?, None),
            formed,
        );
    }));
}

pub fn open(app: &mut App, subject: impl Work<Subject>) {
    app.quick(|workspace: &Workspace| discuss::plan(workspace, subject(workspace)?, None), or_fail(formed));
}

fn formed(app: &mut App, (plan, formation): (Plan, Formation)) {
    review(app, plan);
    let notices = formation.notices(true);
    if !notices.is_empty() {
        app.warn(crate::message::Message::sentences(notices));
    }
}

pub fn review(app: &mut App, plan: Plan) {
    if plan.needs_model()
        && app.workspace.user.models.is_empty()
        && plan.seats.iter().all(|seat| seat.person().is_none())
    {
        let menu = Menu::new("Who will argue?")
            .about(Doc::of(
                "The seats of a discussion need a model or people: the built-in rules cannot argue.",
            ))
            .item("Add a model…", "then start the discussion again", models::choose_preset)
            .item(
                "Seat people",
                "colleagues speak from their own logins",
                changing(&plan, Plan::seat_people),
            );
        return app.open(menu);
    }
    let (fewest, most) = plan.calls().into_inner();
    let mut about = Doc::of(toned(Tone::Heading, &plan.subject.topic));
    about.bullets(plan.options().iter().map(|option| format!("{} {}", option.id, option.label)));
    about.bullets(plan.subject.files.iter().map(|file| toned(Tone::Muted, &file.name)));
    let cautions = plan
        .solo_offer(&app.workspace)
        .map(|why| format!("Consider solo mode. {why}"))
        .or((plan.mode == Mode::Solo).then(|| SOLO_GIVES_UP.to_owned()));
    let obstacle = plan
        .needs_model()
        .then(|| "Give each seat a model or a person: the built-in rules cannot argue.".to_owned());
    about.notes(Tone::Caution, obstacle).notes(Tone::Caution, cautions);

    let with = |then: fn(&mut App, Plan)| {
        let plan = plan.clone();
        move |app: &mut App| then(app, plan)
    };
    let calls = if fewest == most { format!("{most} calls") } else { format!("{fewest} to {most} calls") };
    let mut menu = Menu::new("The panel").about(about).item("Start", calls, with(start)).item(
        "Mode…",
        plan.mode.to_string(),
        with(choose_mode),
    );
    for seat in &plan.seats {
        let (plan, role) = (plan.clone(), seat.role.clone());
        menu = menu
            .item(format!("  {}", seat.title), seat.held_by(), move |app| change_seat(app, plan, Some(role)));
    }
    menu = menu.item("  Moderator", &plan.moderator, with(|app, plan| change_seat(app, plan, None)));
    if plan.seats.len() < MOST_SEATS {
        menu = menu.item("Add a seat…", "", with(add_seat));
    }
    app.open(menu.item("Add an option…", "", with(add_option)).item(
        "Add a context file…",
        "",
        with(add_file),
    ));
}

fn start(app: &mut App, plan: Plan) {
    if let Err(obstacle) = plan.check(&app.workspace) {
        review(app, plan);
        return app.fail(&obstacle);
    }
    app.view = View::Discussion;
    app.run(
        About::Discussion,
        move |workspace, watch| discuss::start(workspace, &plan, watch),
        discussing::ended,
    );
}

/// An item that changes the plan, and goes back to it.
fn changing(plan: &Plan, change: impl FnOnce(&mut Plan) + 'static) -> impl FnOnce(&mut App) + 'static {
    let mut plan = plan.clone();
    move |app| {
        change(&mut plan);
        review(app, plan);
    }
}

fn choose_mode(app: &mut App, plan: Plan) {
    let item = |menu: Menu, &mode: &Mode| {
        let about = match mode {
            Mode::Standard => "Challenge is skipped if first positions are close",
            Mode::Quick => "no Challenge",
            Mode::Deep => "always Challenge, and up to five rounds",
            Mode::Solo => "one call a member, and no rebuttal",
        };
        menu.item(mode.to_string(), about, changing(&plan, move |plan| plan.mode = mode))
    };
    app.open(
        Mode::VARIANTS
            .iter()
            .fold(Menu::new("Mode"), item)
            .with_cursor_at(plan.mode as usize)
            .on_cancel(changing(&plan, |_| ())),
    );
}

/// With no role, the seat is the moderator's.
fn change_seat(app: &mut App, plan: Plan, role: Option<String>) {
    let seat = plan.seats.iter().find(|seat| Some(&seat.role) == role.as_ref());
    let about = seat.map_or("Frames the options, and writes the findings.", |seat| &seat.brief);
    let mut menu = Menu::new(seat.map_or("Moderator", |seat| &seat.title)).about(Doc::of(about));
    for model in app.workspace.user.models.keys() {
        let (role, one, all) = (role.clone(), model.clone(), model.clone());
        menu = menu.item(
            format!("Use {model}"),
            "",
            changing(&plan, move |plan| {
                match plan.seats.iter_mut().find(|seat| Some(&seat.role) == role.as_ref()) {
                    Some(seat) => seat.model = one,
                    None => plan.moderator = one,
                }
            }),
        );
        menu = menu.item(
            format!("Use {model} for every seat"),
            "",
            changing(&plan, move |plan| {
                plan.seats.iter_mut().for_each(|seat| seat.model.clone_from(&all));
                plan.moderator = all;
            }),
        );
    }
    if let Some(role) = &role {
        let logins = [app.workspace.actor.login.as_str()].into_iter().chain(app.colleagues());
        let people = logins
            .map(|login| (format!("Seat {login}"), login))
            .chain([("Leave it open for a person".into(), "")]);
        for (label, login) in people {
            let (role, holder) = (role.clone(), Seat::holder(login));
            let seat = move |plan: &mut Plan| {
                plan.seat_mut(&role).into_iter().for_each(|seat| seat.model.clone_from(&holder))
            };
            menu = menu.item(label, "", changing(&plan, seat));
        }
        menu = menu.item("Leave every seat open for people", "", changing(&plan, Plan::seat_people));
    }
    if seat.is_some_and(|seat| !seat.is_advocate()) {
        menu = menu.item(
            "Remove this seat",
            "",
            changing(&plan, move |plan| plan.remove_seats(|seat| Some(&seat.role) == role.as_ref())),
        );
    }
    app.open(menu.on_cancel(changing(&plan, |_| ())));
}

fn add_seat(app: &mut App, plan: Plan) {
    let roles = discussion::roles(&app.workspace.assets, plan.language).unwrap_or_default();
    let free: Vec<_> = roles
        .iter()
        .map(|seat| seat.role.as_str())
        .filter(|role| plan.seats.iter().all(|seat| seat.role != *role))
        .collect();
    let form = Form::new("Add a seat", "add")
        .about(Doc::of(format!("One of {}, or a viewpoint in your own words.", free.join(", "))))
        .line("Role", "");
    amending(app, plan, form, |plan, workspace, role| plan.add_seat(workspace, role).map(drop));
}

fn add_option(app: &mut App, plan: Plan) {
    let add = |plan: &mut Plan, _: &Workspace, label: &str| {
        plan.subject.add_option(label, "");
        Ok(())
    };
    amending(app, plan, Form::new("Add an option", "add").line("Option", ""), add);
}

fn add_file(app: &mut App, plan: Plan) {
    let form =
        Form::new("Add a context file", "add").line("File", "").prompt("Its text is sent to every member");
    amending(app, plan, form, |plan, workspace, file| plan.subject.add_file(workspace, Path::new(file)));
}

fn amending(app: &mut App, plan: Plan, form: Form, amend: fn(&mut Plan, &Workspace, &str) -> Result<()>) {
    let back = changing(&plan, |_| ());
    app.open(form.required().on_cancel(back).on_submit(move |app, [typed]| {
        let mut plan = plan.clone();
        app.submit(
            move |workspace: &Workspace| amend(&mut plan, workspace, typed.trim()).map(|()| plan),
            review,
        );
    }));
}
