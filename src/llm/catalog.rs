//! The presets, and changes to the models in the user's config. Nothing here contacts anything.
//! A change shows in a workspace once it is reopened.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::model::{Engine, Model, RULES};
use crate::config::{ModelConfig, Role, yaml};
use crate::error::{Context, Result, refuse};
use crate::workspace::Workspace;

/// A starting point for a model. None names a server's model, because those names get retired.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Preset {
    pub name: String,
    pub about: String,
    #[serde(flatten)]
    pub config: ModelConfig,
}

/// One of the user's models, or `rules`.
#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    pub name: String,
    /// The provider and its own name for the model.
    pub label: String,
    pub destination: Option<String>,
    /// What will be sent where.
    pub disclosure: String,
    pub default: bool,
    /// The roles that it answers for now.
    pub roles: Vec<Role>,
    /// Why a call would fail, such as a key that is not set.
    pub problem: Option<String>,
}

pub fn presets(workspace: &Workspace) -> Result<Vec<Preset>> {
    workspace.assets.yaml("data/models.yaml")
}

pub fn entries(workspace: &Workspace) -> Vec<Entry> {
    let entry = |name: &str| {
        let answers_for = |role: &Role| Engine::name_for(workspace, *role) == name;
        let mut entry = Entry {
            name: name.to_owned(),
            label: "built in".into(),
            destination: None,
            disclosure: "Not a model. It works from your own text and records, and sends nothing.".into(),
            default: workspace.user.default_model.as_deref().unwrap_or(RULES) == name,
            roles: Role::VARIANTS.iter().copied().filter(answers_for).collect(),
            problem: None,
        };
        match Engine::named(workspace, name) {
            Ok(Engine::Rules) => {}
            Ok(Engine::Model(model)) => {
                entry.label = model.label();
                entry.destination = Some(model.destination());
                entry.disclosure = model.disclosure();
                entry.problem = model.check_ready().err().map(|error| error.to_string());
            }
            Err(error) => {
                (entry.label, entry.disclosure) = Default::default();
                entry.problem = Some(error.to_string());
            }
        }
        entry
    };
    let names = workspace.user.models.keys().map(String::as_str).filter(|name| *name != RULES);
    [RULES].into_iter().chain(names).map(entry).collect()
}

/// Adds a model to the user's config, in place of any of the same name.
pub fn save(workspace: &Workspace, model: &Model) -> Result<()> {
    let name = &model.name;
    if name == RULES || name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c)) {
        refuse!("\"{name}\" cannot name a model."; "Use letters, digits, - _ and . for any name but \"{RULES}\".");
    }
    model.require_model_id()?;
    let config = yaml_serde::to_value(&model.config).context(|| format!("Cannot save \"{name}\""))?;
    yaml::edit_map(&workspace.dirs.config_file, "models", |models| {
        drop(models.insert(name.as_str().into(), config))
    })
}

/// Makes a model, or `rules`, the one for a role, or with no role the default.
pub fn choose(workspace: &Workspace, name: &str, role: Option<Role>) -> Result<()> {
    Engine::named(&workspace.reopen()?, name)?;
    match role {
        Some(role) => yaml::edit_map(&workspace.dirs.config_file, "roles", |roles| {
            drop(roles.insert(role.to_string().into(), name.into()))
        }),
        None => yaml::save_key(&workspace.dirs.config_file, "default_model", name),
    }
}

/// Lets a role follow the default again.
pub fn release(workspace: &Workspace, role: Role) -> Result<()> {
    yaml::edit_map(&workspace.dirs.config_file, "roles", |roles| drop(roles.shift_remove(role.to_string())))
}

/// Removes a model. Its roles follow the default again, and if it was the default, `rules` is.
pub fn remove(workspace: &Workspace, name: &str) -> Result<()> {
    let user = workspace.reopen()?.user;
    if !user.models.contains_key(name) {
        refuse!("Your config has no model \"{name}\" to remove."; "\"gavel models\" lists them.");
    }
    if user.default_model.as_deref() == Some(name) {
        choose(workspace, RULES, None)?;
    }
    for (role, _) in user.roles.iter().filter(|(_, model)| *model == name) {
        release(workspace, *role)?;
    }
    yaml::edit_map(&workspace.dirs.config_file, "models", |models| drop(models.shift_remove(name)))
}
