//! The model picker. It says what will be sent where, and contacts nothing until the person chooses it.

use std::fmt::Display;

use strum::VariantArray;

use crate::config::{Kind, ModelConfig, Role};
use crate::error::{Context, Result, refuse};
use crate::llm::catalog::{self, Entry, Preset};
use crate::llm::{Model, RULES};
use crate::message::{Message, msg};
use crate::present::{self, Doc, Tone};
use crate::runs::{self, Probe};
use crate::tui::data;
use crate::tui::state::live::About;
use crate::tui::state::{App, Form, Menu};
use crate::tui::work::{Work, or_fail};
use crate::workspace::Workspace;

pub fn open(app: &mut App) {
    open_because(app, msg!(models_only_your_own));
}

pub fn open_because(app: &mut App, reason: impl Display) {
    let item = |menu: Menu, entry: Entry| {
        let roles = Message::list(entry.roles.iter().copied().map(present::models::role));
        let use_now = if entry.default { msg!(models_default) } else { roles };
        menu.item(format!("{}  {}", entry.name, entry.label), use_now, |app| manage(app, entry))
    };
    let menu = catalog::entries(&app.workspace)
        .into_iter()
        .fold(Menu::new(msg!(models_title)).about(Doc::of(reason)), item);
    app.open(menu.item(msg!(models_add), "", choose_preset));
}

/// An item that changes the user's config.
fn saving(work: impl Work<()>, news: Message) -> impl FnOnce(&mut App) {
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
            || msg!(models_is_default, name),
            |role| msg!(models_answers_for, name, role = present::models::role(role)),
        );
        saving(move |workspace: &Workspace| catalog::choose(workspace, &name, role), news)
    };
    let model = Model::named(&app.workspace, &entry.name);
    let fits = |role: Option<Role>| match &model {
        Ok(model) => catalog::require_fit(model, role).is_ok(),
        Err(_) => role.is_none_or(Role::is_chat),
    };
    let mut menu = Menu::new(&entry.name).about(about);
    if fits(None) {
        let in_use = if entry.default { msg!(models_in_use) } else { Message::default() };
        menu = menu.item(msg!(models_use_by_default), in_use, choose(None));
    }
    for &role in Role::VARIANTS.iter().filter(|role| fits(Some(**role))) {
        let label = present::models::role(role);
        menu = if app.workspace.user.roles.get(&role) == Some(&entry.name) {
            let release = move |workspace: &Workspace| catalog::release(workspace, role);
            let news = match role {
                Role::Embedding => msg!(why_embedding_is_off),
                Role::Transcriber => msg!(voice_transcriber_is_off),
                _ => msg!(models_follows_default, role = label),
            };
            menu.item(msg!(models_stop_using_for, role = label), "", saving(release, news))
        } else {
            menu.item(msg!(models_use_for, role = label), present::models::job(role), choose(Some(role)))
        };
    }
    if entry.name != RULES {
        let tested = entry.name.clone();
        let removed = entry.name.clone();
        menu = menu.item(msg!(models_test), msg!(models_test_detail), |app| test(app, tested));
        menu = menu.item(
            msg!(models_remove),
            "",
            saving(
                move |workspace: &Workspace| catalog::remove(workspace, &removed),
                msg!(models_removed, name = entry.name),
            ),
        );
    }
    app.open(menu.on_cancel(open));
}

fn test(app: &mut App, name: String) {
    app.say(msg!(models_testing, name));
    let then = or_fail(|app: &mut App, probe: Probe| app.say(probe.summary()));
    app.run(
        About::Other,
        move |workspace, watch| runs::probe(workspace, &Model::named(workspace, &name)?, watch),
        then,
    );
}

pub fn choose_preset(app: &mut App) {
    let own = Preset {
        name: "program".into(),
        about: msg!(models_preset_program),
        config: ModelConfig::of(Kind::Command),
    };
    let item = |menu: Menu, preset: Preset| {
        menu.item(preset.name.clone(), preset.about.clone(), |app| describe(app, preset))
    };
    match catalog::presets(&app.workspace) {
        Ok(presets) => app.open(
            presets
                .into_iter()
                .chain([own])
                .fold(Menu::new(msg!(models_start_from)).searchable(), item)
                .on_cancel(open),
        ),
        Err(error) => app.fail(&error),
    }
}

fn describe(app: &mut App, Preset { name, about, config }: Preset) {
    let usual = Model::new(&app.workspace, &name, config.clone()).ok();
    let form = Form::new(msg!(models_form_title, name), msg!(models_form_submit))
        .about(Doc::of(usual.as_ref().map_or(about, Model::disclosure)))
        .line(msg!(models_form_name), &name)
        .required();
    let form = if config.kind == Kind::Command {
        form.line(msg!(models_form_command), &shell_words::join(&config.run))
            .required()
            .prompt(msg!(models_form_command_prompt))
    } else {
        let form = form
            .line(msg!(models_form_url), &usual.as_ref().map(Model::destination).unwrap_or_default())
            .required();
        let form = form
            .line(msg!(models_form_key), usual.as_ref().and_then(Model::key_variable).unwrap_or_default())
            .prompt(msg!(models_form_key_prompt));
        form.line(msg!(models_form_model), "").prompt(msg!(models_form_model_prompt))
    };
    app.open(form.on_submit(move |app, typed: [String; 4]| {
        let config = config.clone();
        let answer = app.answer(choose_offered);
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
        refuse!(models_name_taken, name);
    }
    if config.kind == Kind::Command {
        config.run = shell_words::split(&place).context(|| msg!(models_bad_command))?;
    } else {
        config.url = given(&place);
        config.key_env = given(&key_env);
        config.model = given(&id);
    }
    let model = Model::new(workspace, name.trim(), config)?;
    model.require_own_url()?;
    if model.config.kind == Kind::Command || model.config.model.is_some() {
        return Ok((model, Vec::new()));
    }
    match model.offered()? {
        offered if offered.is_empty() => refuse!(models_none_offered),
        offered => Ok((model, offered)),
    }
}

fn choose_offered(app: &mut App, (model, offered): (Model, Vec<String>)) {
    if offered.is_empty() {
        return save(app, model.name, model.config);
    }
    let item = |menu: Menu, id: String| {
        let name = model.name.clone();
        let config = ModelConfig { model: Some(id.clone()), ..model.config.clone() };
        menu.item(id, "", |app| save(app, name, config))
    };
    app.open(offered.into_iter().fold(Menu::new(msg!(models_server_offers)).searchable(), item));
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
