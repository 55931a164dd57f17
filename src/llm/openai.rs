//! OpenAI's chat completions, as many other servers also speak them.

use serde_json::{Value, json};

use super::http::{Api, chat, count, marked_messages, messages, piece, with_images, without_nulls};
use super::image::Image;
use super::message::{Piece, Request, Usage};
use super::model::Model;
use super::vendor::Vendor;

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
        let vendor = model.vendor();
        let format = |schema| {
            json!({
                "type": "json_schema",
                "json_schema": { "name": "answer", "strict": true, "schema": vendor.adapt(schema) },
            })
        };
        let messages = match vendor {
            Vendor::ClaudeOnOpenRouter => {
                chat(request, with_images(request, marked_messages(request), image_block))
            }
            _ => chat(request, with_images(request, messages(request), image_block)),
        };
        without_nulls(json!({
            "model": model.config.model,
            "messages": messages,
            "stream": true,
            "stream_options": (!dialect.no_stream_options.holds()).then(|| json!({ "include_usage": true })),
            "response_format": request.enforced_schema().map(format),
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
            usage(&event["usage"]).piece(),
            ending.map(|reason| match reason {
                "length" => Piece::OutOfRoom,
                "content_filter" => Piece::Filtered,
                _ => Piece::End,
            }),
        ];
        pieces.into_iter().flatten().collect()
    }
}

fn image_block(image: &Image) -> Value {
    let url = format!("data:{};base64,{}", image.media_type, image.base64());
    json!({ "type": "image_url", "image_url": { "url": url } })
}

fn usage(counts: &Value) -> Usage {
    let input = count(&counts["prompt_tokens"]);
    // Gemini's thinking is in the total alone.
    let beyond_input = count(&counts["total_tokens"]).and_then(|total| total.checked_sub(input?));
    Usage {
        input,
        output: count(&counts["completion_tokens"]).max(beyond_input),
        cached: count(&counts["prompt_tokens_details"]["cached_tokens"]),
        newly_cached: count(&counts["prompt_tokens_details"]["cache_write_tokens"]),
    }
}
