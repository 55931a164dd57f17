//! One person's settings: models, look and keys.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer, Serialize};

use super::hive::HiveConfig;
use crate::text::Language;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct UserConfig {
    pub default_model: Option<String>,
    pub models: BTreeMap<String, ModelConfig>,
    pub roles: BTreeMap<Role, String>,
    pub sentinel: SentinelConfig,
    pub sources: SourcesConfig,
    pub relay: RelayConfig,
    pub hive: HiveConfig,
    pub voice: VoiceConfig,
    /// The language of reports. Without it, each follows its subject.
    pub language: Option<Language>,
    /// The language of the interface. Without it, the locale decides.
    #[serde(deserialize_with = "language_or_auto")]
    pub ui_language: Option<Language>,
    pub theme: Option<String>,
    pub keymap: Option<String>,
    pub glyphs: Option<Glyphs>,
    mouse: Option<bool>,
    pub editor: Editor,
    /// The SSH key that signs receipts.
    pub signing_key: Option<PathBuf>,
    pub views: BTreeMap<String, String>,
}

/// The `ui_language` that leaves it to the locale.
pub const AUTO_LANGUAGE: &str = "auto";

fn language_or_auto<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Language>, D::Error> {
    match Option::<String>::deserialize(deserializer)?.as_deref() {
        None | Some(AUTO_LANGUAGE) => Ok(None),
        Some(code) => Language::deserialize(code.into_deserializer()).map(Some),
    }
}

impl UserConfig {
    pub fn wants_mouse(&self) -> bool {
        self.mouse.unwrap_or(true)
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct RelayConfig {
    /// Lets a draft go on to be scored without waiting for this person's approval.
    pub pass_gate: bool,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default)]
pub struct SourcesConfig {
    /// The most that a subject's sources may take of one prompt. With 0, only what people attach is sent.
    pub tokens: usize,
}

impl Default for SourcesConfig {
    fn default() -> Self {
        Self { tokens: 48_000 }
    }
}

/// What stands for the audio file in the arguments of a transcriber or a recorder.
pub const AUDIO_PLACEHOLDER: &str = "{audio}";

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct VoiceConfig {
    /// Records into a file until it is interrupted.
    pub record: Vec<String>,
    /// Reads its standard input aloud.
    pub speak: Vec<String>,
    /// The code of the language that is spoken, for a server. Without it, the server guesses.
    pub language: Option<String>,
    /// The models outside this machine that are sent audio without a question.
    pub send_to: Vec<String>,
}

/// A job that can be given its own model.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Advisor,
    Organizer,
    Moderator,
    Member,
    /// Every leg of the Relay.
    Writer,
    Reviewer,
    /// Writes a trial's candidates.
    Worker,
    /// Splits, explores and gates a trial.
    Guard,
    Beekeeper,
    /// Answers a question from the records.
    Answerer,
    /// Gives the vectors by which records are ranked by meaning.
    Embedding,
    /// Turns speech into text.
    Transcriber,
}

impl Role {
    /// The other roles need a model of their own kind, so they follow neither `--model` nor the default.
    pub fn is_chat(self) -> bool {
        !matches!(self, Self::Embedding | Self::Transcriber)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Glyphs {
    Unicode,
    Ascii,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Editor {
    #[default]
    BuiltIn,
    /// `$VISUAL` or `$EDITOR`.
    External,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Openai,
    Anthropic,
    Ollama,
    Command,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModelConfig {
    pub kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
    /// The environment variable that holds the key. The key itself is never written down.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key_env: Option<String>,
    /// More HTTP headers, each with the environment variable that holds its value.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub headers: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub run: Vec<String>,
    /// The program's arguments as a trial's agent. With an empty list it is never started as one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent_args: Option<Vec<String>>,
    /// The variables that a `command` model gets, besides its key and the basic ones.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub env: Vec<String>,
    /// The files and folders that it may read and write as a trial's agent, such as its login.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context_tokens: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_tokens: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub temperature: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parallel: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prices: Option<Prices>,
}

impl ModelConfig {
    /// A model of this kind with nothing else set.
    pub fn of(kind: Kind) -> Self {
        Self {
            kind,
            url: None,
            model: None,
            key_env: None,
            headers: BTreeMap::new(),
            run: Vec::new(),
            agent_args: None,
            env: Vec::new(),
            files: Vec::new(),
            context_tokens: None,
            max_tokens: None,
            temperature: None,
            parallel: None,
            prices: None,
        }
    }
}

/// The price of a million tokens, in the user's currency.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prices {
    pub input: f64,
    pub output: f64,
    /// For input that is read from the provider's cache.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cached: Option<f64>,
}

/// The limits of one run.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default)]
pub struct SentinelConfig {
    pub max_tokens: u64,
    pub max_cost: Option<f64>,
    pub max_calls_per_minute: usize,
    pub silence_seconds: u64,
    pub max_call_seconds: u64,
}

impl Default for SentinelConfig {
    fn default() -> Self {
        // A model on a CPU can spend minutes on a long prompt before its first word.
        Self {
            max_tokens: 500_000,
            max_cost: None,
            max_calls_per_minute: 120,
            silence_seconds: 600,
            max_call_seconds: 3600,
        }
    }
}
