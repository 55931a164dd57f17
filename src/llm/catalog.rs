//! The presets, and changes to the models in the user's config. Nothing here contacts anything.
//! A change shows in a workspace once it is reopened.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::model::{Engine, Model, RULES};
use crate::config::{ModelConfig, Role, yaml};
use crate::error::{Context, Result, refuse};
use crate::message::{Command, Message, msg};
use crate::workspace::Workspace;

/// A starting point for a model. None names a server's model, because those names get retired.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Preset {
    pub name: String,
    /// The catalogue words those that gavel comes with.
    #[serde(default)]
    pub about: Message,
    #[serde(flatten)]
    pub config: ModelConfig,
}

/// One of the user's models, or `rules`.
#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    pub name: String,
    /// The provider and its own name for the model.
    pub label: Message,
    pub destination: Option<String>,
    /// What will be sent where.
    pub disclosure: Message,
    pub default: bool,
    /// The roles that it answers for now.
    pub roles: Vec<Role>,
    /// Why a call would fail, such as a key that is not set.
    pub problem: Option<Message>,
}

pub fn presets(workspace: &Workspace) -> Result<Vec<Preset>> {
    let mut presets: Vec<Preset> = workspace.assets.yaml("data/models.yaml")?;
    for preset in presets.iter_mut().filter(|preset| preset.about == Message::default()) {
        preset.about = about(&preset.name);
    }
    Ok(presets)
}

fn about(preset: &str) -> Message {
    match preset {
        "ollama" => msg!(models_preset_local, server = "Ollama"),
        "llama-cpp" => msg!(models_preset_llama_cpp),
        "lm-studio" => msg!(models_preset_local, server = "LM Studio"),
        "vllm" => msg!(models_preset_local, server = "vLLM"),
        "anthropic" => msg!(models_preset_api, vendor = "Anthropic"),
        "openai" => msg!(models_preset_api, vendor = "OpenAI"),
        "azure-openai" => msg!(models_preset_azure),
        "gemini" => msg!(models_preset_gemini),
        "openrouter" => msg!(models_preset_openrouter),
        "claude-code" => msg!(models_preset_claude_code),
        "codex" => msg!(models_preset_codex),
        "gemini-cli" => msg!(models_preset_gemini_cli),
        "whisper-cpp" => msg!(voice_preset),
        _ => Message::default(),
    }
}

pub fn entries(workspace: &Workspace) -> Vec<Entry> {
    let entry = |name: &str| {
        let answers_for = |role: &Role| {
            let is_off = !role.is_chat() && name == RULES;
            !is_off && Engine::name_for(workspace, *role) == name
        };
        let mut entry = Entry {
            name: name.to_owned(),
            label: msg!(models_built_in),
            destination: None,
            disclosure: msg!(models_rules_disclosure),
            default: workspace.user.default_model.as_deref().unwrap_or(RULES) == name,
            roles: Role::VARIANTS.iter().copied().filter(answers_for).collect(),
            problem: None,
        };
        match Engine::named(workspace, name) {
            Ok(Engine::Rules) => {}
            Ok(Engine::Model(model)) => {
                entry.label = Message::verbatim(model.label());
                entry.destination = Some(model.destination());
                let only_transcribes = entry.roles == [Role::Transcriber];
                entry.disclosure =
                    if only_transcribes { model.audio_disclosure() } else { model.disclosure() };
                entry.problem = model.check_ready().err().map(|error| error.to_message());
            }
            Err(error) => {
                entry.label = Message::default();
                entry.disclosure = Message::default();
                entry.problem = Some(error.to_message());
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
        refuse!(models_bad_name, name, reserved = RULES);
    }
    model.require_own_url()?;
    model.require_model_id()?;
    let config = yaml_serde::to_value(&model.config).context(|| msg!(models_cannot_save, name))?;
    yaml::edit_map(&workspace.dirs, &workspace.dirs.config_file, "models", |models| {
        drop(models.insert(name.as_str().into(), config))
    })
}

/// Makes a model, or `rules`, the one for a role, or with no role the default.
pub fn choose(workspace: &Workspace, name: &str, role: Option<Role>) -> Result<()> {
    if let Engine::Model(model) = Engine::named(&workspace.reopen()?, name)? {
        require_fit(&model, role)?;
    }
    match role {
        Some(role) => yaml::edit_map(&workspace.dirs, &workspace.dirs.config_file, "roles", |roles| {
            drop(roles.insert(role.to_string().into(), name.into()))
        }),
        None => yaml::save_key(&workspace.dirs, &workspace.dirs.config_file, "default_model", name),
    }
}

/// Refuses a model that cannot have this role, or with no role, be the default.
pub fn require_fit(model: &Model, role: Option<Role>) -> Result<()> {
    match role {
        Some(Role::Embedding) => model.require_embeddings(),
        Some(Role::Transcriber) => model.require_transcription(),
        _ if model.takes_audio_file() => {
            refuse!(voice_only_transcribes, name = model.name, choose = as_transcriber(&model.name))
        }
        _ => Ok(()),
    }
}

/// The command that makes a model the transcriber.
pub fn as_transcriber(name: &str) -> Message {
    Command::ModelsUse.with(format!("{name} --role {}", Role::Transcriber))
}

/// Lets a role follow the default again.
pub fn release(workspace: &Workspace, role: Role) -> Result<()> {
    yaml::edit_map(&workspace.dirs, &workspace.dirs.config_file, "roles", |roles| {
        drop(roles.shift_remove(role.to_string()))
    })
}

/// Removes a model. Its roles follow the default again, and if it was the default, `rules` is.
pub fn remove(workspace: &Workspace, name: &str) -> Result<()> {
    let user = workspace.reopen()?.user;
    if !user.models.contains_key(name) {
        refuse!(models_nothing_to_remove, name, list = Command::Models);
    }
    if user.default_model.as_deref() == Some(name) {
        choose(workspace, RULES, None)?;
    }
    for (role, _) in user.roles.iter().filter(|(_, model)| *model == name) {
        release(workspace, *role)?;
    }
    yaml::edit_map(&workspace.dirs, &workspace.dirs.config_file, "models", |models| {
        drop(models.shift_remove(name))
    })
}
