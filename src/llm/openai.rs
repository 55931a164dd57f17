//! OpenAI's chat completions, as many other servers also speak them.

use serde_json::{Value, json};

use super::http::{Api, chat, piece, usage, without_nulls};
use super::message::{Piece, Request};
use super::model::Model;
use super::strict;

pub struct OpenAi;

impl Api for OpenAi {
    fn chat_path(&self) -> &'static str {
        "chat/completions"
    }

    fn models_path(&self) -> &'static str {
        "models"
    }

    fn body(&self, model: &Model, request: &Request) -> Value {
        let dialect = &model.shared.dialect;
        // Every other server knows the old name, and some ignore the new one without a word.
        let limit = if dialect.no_max_tokens.holds() { "max_completion_tokens" } else { "max_tokens" };
        // A server on this machine turns the schema into a grammar, and its small models need the bounds.
        let adapt = if model.is_local() { strict::for_grammar } else { strict::for_openai };
        let format = json!({
            "type": "json_schema",
            "json_schema": { "name": "answer", "strict": true, "schema": adapt(&request.schema) },
        });
        without_nulls(json!({
            "model": model.config.model,
            "messages": chat(request),
            "stream": true,
            "stream_options": (!dialect.no_stream_options.holds()).then(|| json!({ "include_usage": true })),
            "response_format": (!dialect.no_schema.holds()).then_some(format),
            "temperature": model.config.temperature,
            limit: model.config.max_tokens,
        }))
    }

    fn decode(&self, event: &Value) -> Vec<Piece> {
        let choice = &event["choices"][0];
        let said = choice.get("delta").unwrap_or(&choice["message"]);
        let ending = choice["finish_reason"].as_str().filter(|reason| !reason.is_empty());
        let pieces = [
            piece(Piece::Thought, &said["reasoning_content"]).or(piece(Piece::Thought, &said["reasoning"])),
            piece(Piece::Text, &said["content"]),
            piece(Piece::Refusal, &said["refusal"]),
            usage(&event["usage"]["prompt_tokens"], &event["usage"]["completion_tokens"]),
            ending.map(|reason| match reason {
                "length" => Piece::OutOfRoom,
                "content_filter" => Piece::Filtered,
                _ => Piece::End,
            }),
        ];
        pieces.into_iter().flatten().collect()
    }
}
