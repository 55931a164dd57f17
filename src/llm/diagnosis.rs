//! Tells from a server's answer what went wrong, and whether another try can help.

use std::time::Duration;

use serde_json::Value;

use super::failure::{self, Failure, Next};
use super::model::Model;
use crate::error::Kind;
use crate::message::{Command, Message, msg};

impl Failure {
    pub(super) fn foreign(model: &Model) -> Self {
        let kind = model.config.kind.to_string();
        Self::new(msg!(provider_foreign, destination = model.destination(), kind))
    }

    /// An error inside a stream that began with HTTP 200.
    pub(super) fn in_stream(model: &Model, event: &Value) -> Self {
        let error = &event["error"];
        let status = match error["type"].as_str().or(error["code"].as_str()) {
            Some("overloaded_error") => 529,
            Some("rate_limit_error" | "rate_limit_exceeded") => 429,
            Some("api_error" | "server_error") => 500,
            Some("timeout_error") => 504,
            Some("authentication_error") => 401,
            _ => 400,
        };
        let status = error["code"].as_u64().and_then(|code| code.try_into().ok()).unwrap_or(status);
        Self::classify(model, status, msg!(provider_error_in_stream), &event.to_string(), None)
    }

    pub(super) fn of_status(model: &Model, status: u16, body: &str, wait: Option<Duration>) -> Self {
        Self::classify(model, status, msg!(provider_http_status, status), body, wait)
    }

    fn classify(model: &Model, status: u16, sign: Message, body: &str, wait: Option<Duration>) -> Self {
        let lower = body.to_lowercase();
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| lower.contains(phrase));
        let complaint = message_in(body).unwrap_or_default();
        let detail = failure::detail(sign, &complaint);
        let bad_key = || match model.key_variable() {
            Some(variable) => Self::new(msg!(provider_key_refused, detail, variable)),
            None => Self::new(msg!(provider_key_wanted, detail)),
        };
        let offered = Command::ModelsOffered.with(&model.name);
        let no_such_model = || Self::new(msg!(provider_model_not_found, detail, offered));
        let too_long = [
            "context length",
            "context_length",
            "context size",
            "context window",
            "prompt is too long",
            "prompt too long",
            "input token count",
        ];
        let retry = Next::Retry(wait);
        let failure = match status {
            300..=399 => Self::new(msg!(provider_redirected, detail)),
            401 | 403 => bad_key(),
            404 | 410 => no_such_model(),
            _ if status == 402 || says(&["insufficient_quota", "credit balance"]) => {
                Self::new(msg!(provider_no_credit, detail))
            }
            429 => Self::new(msg!(provider_rate_limited, detail)).then(retry),
            _ if status == 413 || says(&too_long) => Self::new(msg!(provider_prompt_too_long, detail))
                .of_kind(Kind::Unanswerable)
                .then(Next::Shorten),
            503 | 529 => Self::new(msg!(provider_overloaded, detail)).then(retry),
            408 | 504 => Self::new(msg!(provider_server_failed, detail)).of_kind(Kind::Timeout).then(retry),
            409 | 500.. => Self::new(msg!(provider_server_failed, detail)).then(retry),
            _ if says(&["api key", "api_key"]) => bad_key(),
            _ if says(&["model_not_found", "valid model", "decommissioned"]) => no_such_model(),
            _ => Self::new(msg!(provider_request_failed, detail)),
        };
        Self { complaint, ..failure }
    }

    pub(super) fn unreachable(model: &Model, error: &reqwest::Error) -> Self {
        let chain = std::iter::successors(std::error::Error::source(error), |cause| cause.source());
        // The outermost error would quote the whole address, query and all.
        let cause =
            chain.last().map_or_else(|| msg!(provider_no_answer), |root| Message::verbatim(root.to_string()));
        let failure = Self::new(msg!(provider_unreachable, destination = model.destination(), cause));
        let failure = if error.is_timeout() { failure.of_kind(Kind::Timeout) } else { failure };
        if error.is_connect() || error.is_builder() { failure } else { failure.then(Next::Retry(None)) }
    }
}

/// The sentence in an error's body, wherever this provider puts it.
fn message_in(body: &str) -> Option<String> {
    let Ok(json) = serde_json::from_str::<Value>(body) else {
        // A gateway's HTML page says nothing that its status does not.
        return Some(body.trim().to_owned()).filter(|text| !text.is_empty() && !text.starts_with('<'));
    };
    let places = ["/error/message", "/error", "/message", "/detail", "/0/error/message"];
    places.iter().find_map(|place| json.pointer(place)?.as_str()).map(Into::into)
}
