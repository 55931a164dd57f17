//! The providers. Each turns one request into a stream of [`Piece`]s, and dropping the stream stops
//! the request. Retries, limits and checks are the business of `runs`.

mod anthropic;
pub mod catalog;
mod command;
mod diagnosis;
mod dialect;
mod failure;
mod http;
mod model;
mod ollama;
mod openai;
mod strict;

use futures_util::stream::LocalBoxStream;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::config::Kind;
use crate::error::{Context, Result};

pub use failure::{Failure, Next};
pub use model::{Engine, Keys, Model, RULES};

/// An answer is cut off at this many bytes.
pub const LONGEST_ANSWER: usize = 4 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub system: String,
    pub messages: Vec<Message>,
    /// The JSON Schema of the answer.
    pub schema: Value,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub role: Speaker,
    pub content: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Speaker {
    User,
    Assistant,
}

impl Request {
    /// The whole request as one text, for a reader or a program that knows no roles.
    pub fn transcript(&self) -> String {
        let turns = self.messages.iter().map(|message| match message.role {
            Speaker::User => format!("\n\n{}", message.content),
            Speaker::Assistant => format!("\n\n<your-answer>\n{}\n</your-answer>", message.content),
        });
        format!("{}{}\n", self.system, turns.collect::<String>())
    }
}

/// Tokens as the provider counted them. A count that it did not give is not guessed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub input: Option<u32>,
    pub output: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Text(String),
    /// Work that is no part of the answer, but shows that the model is alive.
    Thought(String),
    Refusal(String),
    Usage(Usage),
    /// The model stopped at its limit on tokens.
    OutOfRoom,
    /// The answer is whole. A stream that ends without this was cut short.
    End,
}

pub type Pieces<'a> = LocalBoxStream<'a, Result<Piece, Failure>>;

impl Model {
    /// Sends a request. Nothing is contacted until the stream is polled.
    pub fn stream<'a>(&'a self, request: &'a Request) -> Pieces<'a> {
        match self.api() {
            Some(api) => http::stream(self, api, request),
            None => command::stream(self, request),
        }
    }

    /// What would stop a call, as far as can be told without contacting anything.
    pub fn check_ready(&self) -> Result<()> {
        let ready = match self.config.kind {
            Kind::Command => command::find_program(self).map(drop),
            _ => self.key().map(drop),
        };
        ready.map_err(|failure| self.explain(&failure))
    }

    /// The program of a `command` model.
    pub fn program(&self) -> Result<std::path::PathBuf> {
        command::find_program(self).map_err(|failure| self.explain(&failure))
    }

    /// Asks the server which models it has.
    pub fn offered(&self) -> Result<Vec<String>> {
        let Some(api) = self.api() else { return Ok(Vec::new()) };
        block_on(http::offered(self, api))?.map_err(|failure| self.explain(&failure))
    }

    fn api(&self) -> Option<&'static dyn http::Api> {
        match self.config.kind {
            Kind::Openai => Some(&openai::OpenAi),
            Kind::Anthropic => Some(&anthropic::Anthropic),
            Kind::Ollama => Some(&ollama::Ollama),
            Kind::Command => None,
        }
    }
}

/// Drives a future on the caller's own thread. Its connections close when it ends.
pub fn block_on<T>(future: impl Future<Output = T>) -> Result<T> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.context(|| "Cannot prepare for a model call")?;
    let output = runtime.block_on(future);
    // A name lookup cannot be cancelled, and is not worth waiting for.
    runtime.shutdown_background();
    Ok(output)
}
