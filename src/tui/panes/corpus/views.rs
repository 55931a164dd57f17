//! Choosing, saving, renaming and deleting views.

use crate::corpus::views::{self, Owner, View};
use crate::text;
use crate::tui::data;
use crate::tui::state::{App, Form, Menu};
use crate::tui::widgets::Search;
use crate::workspace::Workspace;

pub fn open(app: &mut App) {
    let all = views::all(&app.workspace);
    let at = all.iter().rposition(|view| view.name == app.corpus.view);
    let current = at.map(|at| all[at].clone());
    let query = format!("{} {}", current.as_ref().map_or("", |view| &view.query), app.corpus.search.query());
    let item = |menu: Menu, view: View| {
        menu.item(view.name.clone(), format!("{}  {}", view.query, view.owner), move |app| {
            data::corpus::show_view(app, &view.name)
        })
    };
    let mut menu = all
        .into_iter()
        .fold(Menu::new("Views"), item)
        .item("Save a view…", "", move |app| save(app, query.trim()));
    if let Some(View { name, .. }) = current.filter(|view| view.owner != Owner::BuiltIn) {
        let doomed = name.clone();
        menu = menu.item(format!("Rename \"{name}\"…"), "", move |app| rename(app, name)).item(
            format!("Delete \"{doomed}\""),
            "",
            move |app| {
                app.change(
                    move |workspace: &Workspace| views::delete(workspace, &doomed).map(|()| "All".to_owned()),
                    changed,
                );
            },
        );
    }
    app.open(menu.with_cursor_at(at.unwrap_or(0)));
}

fn save(app: &mut App, query: &str) {
    let form = Form::new("Save a view", "save").line("Name", "").required().line("Query", query).choice(
        "For",
        ["me", "the team"],
        Some(0),
    );
    app.open(form.on_submit(|app, [name, query, owner]| {
        let owner = if owner == "me" { Owner::Private } else { Owner::Team };
        app.submit(
            move |workspace: &Workspace| views::save(workspace, &name, &query, owner).map(|()| name),
            changed,
        );
    }));
}

fn rename(app: &mut App, old: String) {
    app.open(Form::new("Rename the view", "rename").line("Name", &old).required().on_submit(
        move |app, [name]| {
            let old = old.clone();
            app.submit(
                move |workspace: &Workspace| views::rename(workspace, &old, &name).map(|()| name),
                changed,
            );
        },
    ));
}

fn changed(app: &mut App, name: String) {
    (app.corpus.view, app.corpus.search) = (text::one_line(&name), Search::default());
    data::records_changed(app);
}
