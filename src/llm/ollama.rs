//! Ollama's own API. Unlike its OpenAI one, it can be told to refuse a prompt that it would cut.

use serde_json::{Value, json};

use super::failure::Failure;
use super::http::{self, Api, chat, count, messages, piece, without_nulls};
use super::image::Image;
use super::message::{Piece, Request, Usage};
use super::model::Model;
use super::strict;
use crate::message::msg;

pub struct Ollama;

impl Api for Ollama {
    fn chat_path(&self) -> &'static str {
        "api/chat"
    }

    fn models_path(&self) -> &'static str {
        "api/tags"
    }

    fn is_sse(&self) -> bool {
        false
    }

    fn body(&self, model: &Model, request: &Request) -> Value {
        let mut turns: Vec<Value> = messages(request).collect();
        if let Some(first) = turns.first_mut()
            && !request.images.is_empty()
        {
            first["images"] = request.images.iter().map(Image::base64).collect();
        }
        without_nulls(json!({
            "model": model.config.model,
            "messages": chat(request, turns.into_iter()),
            "stream": true,
            "format": request.enforced_schema().map(strict::for_grammar),
            "truncate": false,
            "shift": false,
            "options": without_nulls(json!({
                "num_ctx": model.context_tokens(),
                "num_predict": model.config.max_tokens,
                "temperature": model.config.temperature,
            })),
        }))
    }

    fn decode(&self, event: &Value) -> Vec<Piece> {
        let ending = if event["done_reason"] == "length" { Piece::OutOfRoom } else { Piece::End };
        let usage = Usage {
            input: count(&event["prompt_eval_count"]),
            output: count(&event["eval_count"]),
            ..Usage::default()
        };
        let pieces = [
            piece(Piece::Thought, &event["message"]["thinking"]),
            piece(Piece::Text, &event["message"]["content"]),
            usage.piece(),
            (event["done"] == true).then_some(ending),
        ];
        pieces.into_iter().flatten().collect()
    }
}

/// Ollama may pass over the images for a model that cannot see, and say nothing. So it is asked first.
pub async fn require_vision(model: &Model) -> Result<(), Failure> {
    let ask =
        http::client(model)?.post(model.endpoint("api/show")?).json(&json!({ "model": model.config.model }));
    let about = http::whole(http::send(model, &Ollama, ask).await?).await.unwrap_or_default();
    let about: Value = serde_json::from_str(&about).unwrap_or_default();
    match about["capabilities"].as_array() {
        Some(capabilities) if !capabilities.contains(&json!("vision")) => {
            Err(Failure { blames_images: true, ..Failure::new(msg!(provider_no_vision)) })
        }
        _ => Ok(()),
    }
}
