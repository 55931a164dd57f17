//! The providers. Each turns one request into a stream of [`Piece`]s, and dropping the stream stops
//! the request. Retries, limits and checks are the business of `runs`.

mod anthropic;
pub mod catalog;
mod command;
mod diagnosis;
mod dialect;
mod embedding;
mod failure;
mod framing;
mod headers;
mod http;
mod image;
mod message;
mod model;
mod ollama;
mod openai;
mod reader;
mod strict;
mod transcription;
mod vendor;

use self::reader::Reader;
use crate::config::Kind;
use crate::error::{Context, Result};
use crate::message::msg;

pub use failure::{Failure, Next};
pub use image::Image;
pub use message::{LONGEST_ANSWER, Piece, Request, Speaker, Turn, Usage};
pub use model::{Engine, Keys, Model, RULES};
pub use strict::CLOSING_FIELD;
pub use transcription::Segment;

impl Model {
    /// Sends a request.
    pub fn stream(&self, request: &Request) -> Reader {
        Reader::start(self.clone(), request.clone())
    }

    /// What would stop a call, as far as can be told without contacting anything.
    pub fn check_ready(&self) -> Result<()> {
        let ready = match self.config.kind {
            Kind::Command => command::find_program(self).map(drop),
            _ => self.key().and_then(|_| self.headers()).map(drop),
        };
        ready.map_err(|failure| self.explain(&failure))
    }

    /// Whether its server can be asked to enforce this schema, as far as is known.
    pub fn takes_schema(&self, schema: &serde_json::Value) -> bool {
        self.api().is_some() && !self.shared.dialect.refused_schemas().contains(schema)
    }

    /// Spares later calls a refusal of this schema. Others are still sent.
    pub fn note_refused_schema(&self, schema: &serde_json::Value) {
        self.shared.dialect.refused_schemas().insert(schema.clone());
    }

    /// Whether it can be sent an image at all. A program reads only text.
    pub fn may_take_images(&self) -> bool {
        self.api().is_some()
    }

    /// Whether calls with different enforced schemas share nothing in its provider's cache.
    pub fn caches_by_schema(&self) -> bool {
        self.vendor().caches_by_schema()
    }

    /// Whether it is a program with arguments that let it edit files by itself.
    pub fn can_be_agent(&self) -> bool {
        self.config.kind == Kind::Command && crate::exec::editing_arguments(&self.config).is_some()
    }

    /// The program of a `command` model.
    pub fn program(&self) -> Result<std::path::PathBuf> {
        command::find_program(self).map_err(|failure| self.explain(&failure))
    }

    /// Asks the server which models it has.
    pub fn offered(&self) -> Result<Vec<String>> {
        let Some(api) = self.api() else { return Ok(Vec::new()) };
        self.require_own_url()?;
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
    let runtime = runtime.context(|| msg!(provider_cannot_prepare))?;
    let output = runtime.block_on(future);
    // A name lookup cannot be cancelled, and is not worth waiting for.
    runtime.shutdown_background();
    Ok(output)
}
