//! Anthropic's Messages API.

use reqwest::RequestBuilder;
use serde_json::{Value, json};

use super::http::{Api, count, marked_messages, piece, with_images, without_nulls};
use super::image::Image;
use super::message::{Piece, Request, Usage};
use super::model::Model;
use super::strict;

/// The API needs a limit, and thinking counts towards it.
const MAX_TOKENS: usize = 16_000;

pub struct Anthropic;

impl Api for Anthropic {
    fn chat_path(&self) -> &'static str {
        "v1/messages"
    }

    fn models_path(&self) -> &'static str {
        "v1/models"
    }

    fn sign(&self, request: RequestBuilder, key: Option<&str>) -> RequestBuilder {
        let request = request.header("anthropic-version", "2023-06-01");
        match key {
            Some(key) => request.header("x-api-key", key),
            None => request,
        }
    }

    fn body(&self, model: &Model, request: &Request) -> Value {
        let format =
            |schema| json!({ "format": { "type": "json_schema", "schema": strict::for_claude(schema) } });
        without_nulls(json!({
            "model": model.config.model,
            "max_tokens": model.config.max_tokens.unwrap_or(MAX_TOKENS),
            "system": request.system,
            "messages": with_images(request, marked_messages(request), image_block).collect::<Value>(),
            "stream": true,
            "output_config": request.enforced_schema().map(format),
            "temperature": model.config.temperature,
        }))
    }

    fn decode(&self, event: &Value) -> Vec<Piece> {
        let block =
            |block: &Value| piece(Piece::Text, &block["text"]).or(piece(Piece::Thought, &block["thinking"]));
        let pieces = match event["type"].as_str().unwrap_or_default() {
            // Its count of output tokens is only a first figure.
            "message_start" => vec![Usage { output: None, ..usage(&event["message"]["usage"]) }.piece()],
            "content_block_start" => vec![block(&event["content_block"])],
            "content_block_delta" => vec![block(&event["delta"])],
            "message_delta" => vec![usage(&event["usage"]).piece(), ending(&event["delta"])],
            "message_stop" => vec![Some(Piece::End)],
            "message" => {
                let blocks = event["content"].as_array().into_iter().flatten().map(block);
                blocks.chain([usage(&event["usage"]).piece(), ending(event)]).collect()
            }
            _ => Vec::new(),
        };
        pieces.into_iter().flatten().collect()
    }
}

fn image_block(image: &Image) -> Value {
    let source = json!({ "type": "base64", "media_type": image.media_type, "data": image.base64() });
    json!({ "type": "image", "source": source })
}

/// `input_tokens` counts only what follows the cache mark.
fn usage(counts: &Value) -> Usage {
    let cached = count(&counts["cache_read_input_tokens"]);
    let newly_cached = count(&counts["cache_creation_input_tokens"]);
    let input = count(&counts["input_tokens"])
        .map(|rest| [cached, newly_cached].into_iter().flatten().fold(rest, u32::saturating_add));
    Usage { input, output: count(&counts["output_tokens"]), cached, newly_cached }
}

fn ending(message: &Value) -> Option<Piece> {
    Some(match message["stop_reason"].as_str()? {
        "max_tokens" | "model_context_window_exceeded" => Piece::OutOfRoom,
        "refusal" => {
            Piece::Refusal(message["stop_details"]["explanation"].as_str().unwrap_or_default().into())
        }
        _ => Piece::End,
    })
}
