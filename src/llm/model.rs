//! A model from the user's own config: where it is, its key and its limits.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use reqwest::Url;
use reqwest::header::HeaderName;
use tokio::sync::Semaphore;

use super::dialect::Dialect;
use super::failure::Failure;
use super::message::Usage;
use super::vendor::{self, Vendor};
use crate::config::{Kind, ModelConfig, Role};
use crate::error::{Error, Result, refuse};
use crate::message::{Command, Message, msg};
use crate::text::{self, credentials};
use crate::workspace::Workspace;

/// The name of the built-in engine.
pub const RULES: &str = "rules";

/// In tokens. It is what an Ollama model gets unless its config says more.
const SMALL_WINDOW: usize = 16_384;

/// What a preset's address has in the place of a name that only the user knows.
const URL_PLACEHOLDER: &str = "YOUR-RESOURCE";

/// What answers for a role.
#[derive(Clone, Debug)]
pub enum Engine {
    Rules,
    Model(Box<Model>),
}

impl Engine {
    /// The name that `--model`, the role's setting or the default gives, in that order.
    pub fn name_for(workspace: &Workspace, role: Role) -> &str {
        let user = &workspace.user;
        if !role.is_chat() {
            return user.roles.get(&role).map_or(RULES, String::as_str);
        }
        let chosen = workspace.launch.model.as_ref().or(user.roles.get(&role));
        chosen.or(user.default_model.as_ref()).map_or(RULES, String::as_str)
    }

    /// A complaint for each setting that chooses a model which the user does not have.
    pub fn dangling(workspace: &Workspace) -> impl Iterator<Item = Message> {
        let user = &workspace.user;
        let default = user.default_model.iter().map(|name| ("default_model".to_owned(), name));
        let chosen = default.chain(user.roles.iter().map(|(role, name)| (format!("roles.{role}"), name)));
        chosen
            .filter(|(_, name)| *name != RULES && !user.models.contains_key(*name))
            .map(|(setting, name)| msg!(models_dangling, setting, name, choose = Command::ModelsUse))
    }

    pub fn named(workspace: &Workspace, name: &str) -> Result<Self> {
        if name == RULES { Ok(Self::Rules) } else { Ok(Self::Model(Model::named(workspace, name)?.into())) }
    }
}

#[derive(Clone, Debug)]
pub struct Model {
    pub name: String,
    pub config: ModelConfig,
    /// Where a relative program is looked for. A repository must not be able to supply one.
    pub(super) config_folder: PathBuf,
    keys: Keys,
    pub(super) shared: Arc<Shared>,
}

/// The variables that hold a user's keys, and the values of their headers.
#[derive(Clone, Debug)]
pub struct Keys(Vec<String>);

impl Keys {
    pub fn of<'a>(models: impl IntoIterator<Item = &'a ModelConfig>) -> Self {
        let variables = |config: &'a ModelConfig| {
            key_variable(config).into_iter().chain(config.headers.values().map(String::as_str))
        };
        Self(models.into_iter().flat_map(variables).map(Into::into).collect())
    }

    pub fn values(&self) -> Vec<String> {
        let keys = self.0.iter().filter_map(|name| std::env::var(name).ok());
        // A shorter one is a placeholder for a local server, and may well be an ordinary word.
        keys.map(|key| key.trim().to_owned()).filter(|key| key.len() >= 12).collect()
    }

    /// The text without these keys.
    pub fn remove_from(&self, text: &str) -> String {
        self.values().iter().fold(text.to_owned(), |text, key| text.replace(key, "[key]"))
    }

    /// The text without these keys, and without any other credential that can be recognised.
    pub fn redact(&self, text: &str) -> String {
        credentials::blank(&self.remove_from(text))
    }

    /// Like [`Self::redact`], for a text that holds JSON and must stay valid.
    pub fn redact_json(&self, text: &str) -> String {
        credentials::blank_json(&self.remove_from(text))
    }
}

/// What all the runs in this process have in common for one model.
#[derive(Debug)]
pub(super) struct Shared {
    slots: Semaphore,
    pub dialect: Dialect,
}

impl Model {
    pub fn named(workspace: &Workspace, name: &str) -> Result<Self> {
        let models = &workspace.user.models;
        let Some(config) = models.get(name) else {
            let known = Message::list(models.keys().map(String::as_str).chain([RULES]));
            refuse!(models_unknown, name, known, add = Command::ModelsAdd);
        };
        let model = Self::new(workspace, name, config.clone())?;
        model.require_own_url()?;
        model.require_model_id()?;
        Ok(model)
    }

    /// A model that need not be saved yet, nor say which of its server's models it is.
    pub fn new(workspace: &Workspace, name: &str, config: ModelConfig) -> Result<Self> {
        static SHARED: Mutex<BTreeMap<String, Arc<Shared>>> = Mutex::new(BTreeMap::new());

        if let Some(mistake) = mistake_in(&config) {
            refuse!(models_unusable, name, mistake, file = workspace.dirs.config_file);
        }
        let slots = Semaphore::new(parallel(&config));
        let shared = Arc::clone(
            SHARED
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .entry(format!("{name} {config:?}"))
                .or_insert_with(|| Arc::new(Shared { slots, dialect: Dialect::default() })),
        );
        Ok(Self {
            keys: Keys::of(workspace.user.models.values().chain([&config])),
            name: name.to_owned(),
            config,
            config_folder: workspace.dirs.config().to_owned(),
            shared,
        })
    }

    /// A placeholder left in an address could name a stranger's server.
    pub fn require_own_url(&self) -> Result<()> {
        if url(&self.config).to_uppercase().contains(URL_PLACEHOLDER) {
            refuse!(models_url_placeholder, name = self.name, placeholder = URL_PLACEHOLDER);
        }
        Ok(())
    }

    pub(super) fn require_model_id(&self) -> Result<()> {
        if self.config.kind != Kind::Command && self.config.model.as_deref().is_none_or(str::is_empty) {
            refuse!(models_no_id, name = self.name, offered = Command::ModelsOffered.with(&self.name));
        }
        Ok(())
    }

    /// The provider and its own name for the model: `ollama qwen3`.
    pub fn label(&self) -> String {
        let id = self.config.model.as_ref().or(self.config.run.first());
        id.map_or_else(|| self.config.kind.to_string(), |id| format!("{} {id}", self.config.kind))
    }

    /// The server's address or the command line, with nothing in it that could be a key.
    pub fn destination(&self) -> String {
        self.keys.remove_from(&match self.config.kind {
            Kind::Command => shell_words::join(&self.config.run),
            _ => url(&self.config).split('?').next().unwrap_or_default().to_owned(),
        })
    }

    /// Which model this is and where it runs, whatever the user calls it.
    pub fn identity(&self) -> String {
        format!("{} ({})", self.label(), self.destination())
    }

    /// What will be sent where, for the user to read before choosing this model.
    pub fn disclosure(&self) -> Message {
        if self.is_for_speech() {
            self.audio_disclosure()
        } else {
            self.disclosure_of(msg!(models_what_is_sent))
        }
    }

    /// The same, for a transcriber.
    pub fn audio_disclosure(&self) -> Message {
        self.disclosure_of(msg!(voice_what_is_sent))
    }

    fn disclosure_of(&self, what: Message) -> Message {
        let destination = self.destination();
        if self.config.kind == Kind::Command {
            return msg!(models_gives_to_program, what, destination);
        }
        let sends = if self.is_local() {
            msg!(models_sends_locally, what, destination)
        } else if destination.starts_with("http:") {
            msg!(models_sends_unencrypted, what, destination)
        } else {
            msg!(models_sends_outside, what, destination)
        };
        let key = self.key_variable().map(|variable| msg!(models_key_from, variable));
        Message::sentences([sends, key.unwrap_or_default()])
    }

    pub fn is_local(&self) -> bool {
        let url = Url::parse(url(&self.config));
        url.as_ref().ok().and_then(Url::host_str).is_some_and(vendor::is_this_machine)
    }

    pub(super) fn vendor(&self) -> Vendor {
        Vendor::of(self.config.kind, url(&self.config), self.config.model.as_deref().unwrap_or_default())
    }

    /// The address of `path`. People give the base with or without its last parts, so both work.
    pub(super) fn endpoint(&self, path: &str) -> Result<Url, Failure> {
        let mut url = Url::parse(url(&self.config))
            .map_err(|error| Failure::new(msg!(provider_bad_url, cause = error.to_string())))?;
        let endings: &[&str] = match self.config.kind {
            Kind::Openai => &["/chat/completions", "/embeddings", "/audio/transcriptions"],
            _ => &["/messages", "/chat", "/embed", "/v1", "/api"],
        };
        let base = url.path().trim_end_matches('/');
        let base = endings.iter().fold(base, |base, ending| base.strip_suffix(ending).unwrap_or(base));
        let base = match base {
            "" | "/openai" if self.vendor() == Vendor::Azure => "/openai/v1",
            "" if self.config.kind == Kind::Openai => "/v1",
            base => base,
        };
        url.set_path(&format!("{base}/{path}"));
        Ok(url)
    }

    pub fn key_variable(&self) -> Option<&str> {
        key_variable(&self.config)
    }

    pub(super) fn key(&self) -> Result<Option<String>, Failure> {
        let Some(variable) = self.key_variable() else { return Ok(None) };
        match std::env::var(variable).unwrap_or_default().trim() {
            "" => Err(Failure::new(msg!(provider_key_not_set, variable))),
            key if key.bytes().all(|byte| byte.is_ascii_graphic()) => Ok(Some(key.to_owned())),
            _ => Err(Failure::new(msg!(provider_key_malformed, variable))),
        }
    }

    pub fn keys(&self) -> &Keys {
        &self.keys
    }

    /// The text without any credential. Servers echo keys in errors, and programs can too.
    pub fn redact(&self, text: &str) -> String {
        self.keys.redact(text)
    }

    /// The cause of a failure, fit to be shown or stored.
    pub fn cause_of(&self, failure: &Failure) -> Message {
        failure
            .cause
            .map_verbatim(|said| text::truncate(&text::one_line(&self.redact(said)), 600).into_owned())
    }

    pub fn explain(&self, failure: &Failure) -> Error {
        let cause = self.cause_of(failure);
        let failed =
            msg!(provider_failed, name = self.name, label = self.label(), cause = cause.without_remedy());
        Error::new(failed).of_kind(failure.kind).with_remedy(cause.remedy())
    }

    /// Waits until a call may start. The place is held until the result is dropped.
    pub async fn slot(&self) -> impl Sized {
        self.shared.slots.acquire().await
    }

    pub(super) fn context_tokens(&self) -> usize {
        self.config.context_tokens.unwrap_or(if self.config.kind == Kind::Ollama {
            SMALL_WINDOW
        } else {
            128_000
        })
    }

    /// Whether its window is so small that answers must be kept short, in few points.
    pub fn is_small(&self) -> bool {
        self.context_tokens() <= SMALL_WINDOW
    }

    /// The tokens that a prompt may take and still leave room for the answer.
    pub fn prompt_tokens(&self) -> usize {
        let context = self.context_tokens();
        context - self.config.max_tokens.unwrap_or(context / 4).min(context / 2)
    }

    pub fn cost(&self, usage: Usage) -> Option<f64> {
        let prices = self.config.prices?;
        let (read_rate, write_rate) = self.vendor().cache_rates();
        let cached = usage.cached.unwrap_or(0);
        let newly_cached = usage.newly_cached.unwrap_or(0);
        let parts = [
            (usage.input?.saturating_sub(cached).saturating_sub(newly_cached), prices.input),
            (cached, prices.cached.unwrap_or(prices.input * read_rate)),
            (newly_cached, prices.input * write_rate),
            (usage.output?, prices.output),
        ];
        Some(parts.into_iter().map(|(tokens, price)| f64::from(tokens) * price).sum::<f64>() / 1e6)
    }
}

fn parallel(config: &ModelConfig) -> usize {
    // Ollama serves one request at a time unless it was told otherwise.
    config.parallel.unwrap_or(if config.kind == Kind::Ollama { 1 } else { 8 }).min(1024)
}

fn url(config: &ModelConfig) -> &str {
    config.url.as_deref().unwrap_or(match config.kind {
        Kind::Openai => "https://api.openai.com/v1",
        Kind::Anthropic => "https://api.anthropic.com",
        Kind::Ollama => "http://127.0.0.1:11434",
        Kind::Command => "",
    })
}

/// A vendor's usual variable is assumed only for that vendor's own server.
fn key_variable(config: &ModelConfig) -> Option<&str> {
    config.key_env.as_deref().or(match (config.kind, &config.url) {
        (Kind::Openai, None) => Some("OPENAI_API_KEY"),
        (Kind::Anthropic, None) => Some("ANTHROPIC_API_KEY"),
        _ => None,
    })
}

/// The values themselves are never quoted: a key may have been pasted into the wrong place.
fn mistake_in(config: &ModelConfig) -> Option<Message> {
    let is_variable = |name: &str| {
        let is_mixed = name.contains(char::is_lowercase) && name.contains(char::is_uppercase);
        let looks_random = name.len() >= 32 && is_mixed;
        !name.is_empty()
            && !looks_random
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
    };
    if config.key_env.as_deref().is_some_and(|name| !is_variable(name)) {
        return Some(msg!(models_mistake_key_env));
    }
    if config
        .headers
        .iter()
        .any(|(name, variable)| HeaderName::try_from(name).is_err() || !is_variable(variable))
    {
        return Some(msg!(models_mistake_headers));
    }
    if [config.parallel, config.max_tokens, config.context_tokens].contains(&Some(0)) {
        return Some(msg!(models_mistake_zero));
    }
    let mut prices =
        config.prices.iter().flat_map(|prices| [prices.input, prices.output, prices.cached.unwrap_or(0.0)]);
    if prices.any(|price| !(0.0..1e12).contains(&price)) {
        return Some(msg!(models_mistake_prices));
    }
    if config.kind == Kind::Command {
        return config.run.first().is_none_or(String::is_empty).then(|| msg!(models_mistake_run));
    }
    match Url::parse(url(config)) {
        Ok(url) if !url.username().is_empty() || url.password().is_some() => Some(msg!(models_mistake_login)),
        Ok(url) if ["http", "https"].contains(&url.scheme()) => None,
        _ => Some(msg!(models_mistake_url)),
    }
}
