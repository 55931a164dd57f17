//! The model picker. It says what will be sent where, and contacts nothing until the person chooses it.

use strum::VariantArray;

use crate::config::{Kind, ModelConfig, Role};
use crate::error::{Context, Result, refuse};
use crate::llm::catalog::{self, Entry, Preset};
use crate::llm::{Model, RULES};
use crate::runs::{self, Probe};
use crate::tui::data;
use crate::tui::look::Tone;
use crate::tui::state::live::About;
use crate::tui::state::{App, Form, Menu};
use crate::tui::widgets::Doc;
use crate::tui::work::{Work, or_fail};
use crate::workspace::Workspace;

pub fn open(app: &mut App) {
    open_because(app, "Models come only from your own config, never from a repository.");
}

pub fn open_because(app: &mut App, reason: &str) {
    let item = |menu: Menu, entry: Entry| {
        let roles: Vec<String> = entry.roles.iter().map(Role::to_string).collect();
        let use_now = if entry.default { "default".to_owned() } else { roles.join(", ") };
        menu.item(format!("{}  {}", entry.name, entry.label), use_now, |app| manage(app, entry))
    };
    let menu =
        catalog::entries(&app.workspace).into_iter().fold(Menu::new("Models").about(Doc::of(reason)), item);
    app.open(menu.item("Add a model…", "", choose_preset));
}

/// An item that changes the user's config.
fn saving(work: impl Work<()>, news: String) -> impl FnOnce(&mut App) {
    |app| {
        app.change(work, |app: &mut App, ()| {
            app.say(news);
            data::records_changed(app);
        })
    }
}

fn manage(app: &mut App, entry: Entry) {
    let mut about = Doc::of(&entry.disclosure);
    about.notes(Tone::Caution, &entry.problem);
    let choose = |role: Option<Role>| {
        let name = entry.name.clone();
        let news = role.map_or_else(
            || format!("{name} is the default."),
            |role| format!("{name} answers for the {role}."),
        );
        saving(move |workspace: &Workspace| catalog::choose(workspace, &name, role), news)
    };
    let mut menu = Menu::new(&entry.name).about(about).item(
        "Use it by default",
        if entry.default { "in use" } else { "" },
        choose(None),
    );
    for &role in Role::VARIANTS {
        menu = match app.workspace.user.roles.get(&role) == Some(&entry.name) {
            true => menu.item(
                format!("Stop using it for the {role}"),
                "",
                saving(
                    move |workspace: &Workspace| catalog::release(workspace, role),
                    format!("The {role} follows the default."),
                ),
            ),
            false => menu.item(format!("Use it for the {role}"), job(role), choose(Some(role))),
        };
    }
    if entry.name != RULES {
        let (tested, removed) = (entry.name.clone(), entry.name.clone());
        menu = menu.item("Test it", "one small call, with nothing of yours in it", |app| test(app, tested));
        menu = menu.item(
            "Remove it",
            "",
            saving(
                move |workspace: &Workspace| catalog::remove(workspace, &removed),
                format!("Removed {}.", entry.name),
            ),
        );
    }
    app.open(menu.on_cancel(open));
}

fn job(role: Role) -> &'static str {
    match role {
        Role::Advisor => "lays out a node's options",
        Role::Organizer => "splits, groups and relates nodes",
        Role::Moderator => "frames and sums up a discussion",
        Role::Member => "argues in a discussion",
        Role::Writer => "drafts a record's prose",
        Role::Reviewer => "reviews a record",
        Role::Worker => "writes code in a trial",
        Role::Guard => "judges a trial's diffs",
        Role::Beekeeper => "proposes the next step",
    }
}

fn test(app: &mut App, name: String) {
    app.say(format!("Testing {name}…"));
    let then = or_fail(|app: &mut App, probe: Probe| app.say(probe.to_string()));
    app.run(
        About::Other,
        move |workspace, watch| runs::probe(workspace, &Model::named(workspace, &name)?, watch),
        then,
    );
}

pub fn choose_preset(app: &mut App) {
    let own = Preset {
        name: "program".into(),
        about: "A program of yours that reads a prompt".into(),
        config: ModelConfig::of(Kind::Command),
    };
    let item = |menu: Menu, preset: Preset| {
        menu.item(preset.name.clone(), preset.about.clone(), |app| describe(app, preset))
    };
    match catalog::presets(&app.workspace) {
        Ok(presets) => app.open(
            presets.into_iter().chain([own]).fold(Menu::new("Start from").searchable(), item).on_cancel(open),
        ),
        Err(error) => app.fail(&error),
    }
}

fn describe(app: &mut App, Preset { name, about, config }: Preset) {
    let usual = Model::new(&app.workspace, &name, config.clone()).ok();
    let form = Form::new(format!("Add {name}"), "go on")
        .about(Doc::of(usual.as_ref().map_or(about, Model::disclosure)))
        .line("Name", &name)
        .required();
    let form = if config.kind == Kind::Command {
        form.line("Command", &shell_words::join(&config.run))
            .required()
            .prompt("It gets the prompt on stdin, and prints the answer")
    } else {
        let form = form.line("URL", &usual.as_ref().map(Model::destination).unwrap_or_default()).required();
        let form = form
            .line("Key variable", usual.as_ref().and_then(Model::key_variable).unwrap_or_default())
            .prompt("Its name, never the key itself");
        form.line("Model", "").prompt("Leave this empty to ask the server for its list")
    };
    app.open(form.on_submit(move |app, typed: [String; 4]| {
        let (config, answer) = (config.clone(), app.answer(choose_offered));
        app.slow(move |workspace: &Workspace| complete(workspace, config, typed), answer);
    }));
}

/// The model as typed, and what its server offers if it does not say which one.
fn complete(
    workspace: &Workspace,
    mut config: ModelConfig,
    [name, place, key_env, id]: [String; 4],
) -> Result<(Model, Vec<String>)> {
    let given = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
    if workspace.user.models.contains_key(name.trim()) {
        refuse!("You have a model \"{name}\" already."; "Choose another name.");
    }
    if config.kind == Kind::Command {
        config.run = shell_words::split(&place).context(|| "Cannot read the command")?;
    } else {
        (config.url, config.key_env, config.model) = (given(&place), given(&key_env), given(&id));
    }
    let model = Model::new(workspace, name.trim(), config)?;
    if model.config.kind == Kind::Command || model.config.model.is_some() {
        return Ok((model, Vec::new()));
    }
    match model.offered()? {
        offered if offered.is_empty() => refuse!("The server has no models."; "Install one there first."),
        offered => Ok((model, offered)),
    }
}

fn choose_offered(app: &mut App, (model, offered): (Model, Vec<String>)) {
    if offered.is_empty() {
        return save(app, model.name, model.config);
    }
    let item = |menu: Menu, id: String| {
        let (name, config) =
            (model.name.clone(), ModelConfig { model: Some(id.clone()), ..model.config.clone() });
        menu.item(id, "", |app| save(app, name, config))
    };
    app.open(offered.into_iter().fold(Menu::new("The server offers").searchable(), item));
}

fn save(app: &mut App, name: String, config: ModelConfig) {
    let work = move |workspace: &Workspace| {
        catalog::save(workspace, &Model::new(workspace, &name, config)?)?;
        Ok(catalog::entries(&workspace.reopen()?).into_iter().find(|entry| entry.name == name))
    };
    app.change(work, |app: &mut App, entry: Option<Entry>| {
        data::records_changed(app);
        entry.into_iter().for_each(|entry| manage(app, entry));
    });
}
