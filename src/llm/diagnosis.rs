//! Tells from a server's answer what went wrong, and whether another try can help.

use std::time::Duration;

use serde_json::Value;

use super::failure::{Failure, Next};
use super::model::Model;
use crate::error::Kind;

const TRY_LATER: &str = "Try again later, or choose another model with --model.";

impl Failure {
    pub(super) fn foreign(model: &Model) -> Self {
        Self::new(
            format!("{} did not answer in the {} format", model.destination(), model.config.kind),
            "Check the model's \"url\" and \"kind\".",
        )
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
        Self::classify(model, status, "an error in the stream", &event.to_string(), None)
    }

    pub(super) fn of_status(model: &Model, status: u16, body: &str, wait: Option<Duration>) -> Self {
        Self::classify(model, status, &format!("HTTP {status}"), body, wait)
    }

    fn classify(model: &Model, status: u16, sign: &str, body: &str, wait: Option<Duration>) -> Self {
        let lower = body.to_lowercase();
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| lower.contains(phrase));
        let said = message_in(body).map(|message| format!(": {message}")).unwrap_or_default();
        let failure = |what: &str, remedy: &str| Self::new(format!("{what} ({sign}){said}"), remedy);
        let bad_key = || match model.key_variable() {
            Some(name) => failure(
                "the key was refused",
                &format!("Check the key in ${name}, and that it may use this model."),
            ),
            None => failure("the server wants a key", "Name the variable that holds it with \"key_env\"."),
        };
        let no_such_model = || {
            let remedy = format!(
                "The name may be misspelt or retired, or the \"url\" wrong. \"gavel models offered {}\" lists what the server has.",
                model.name
            );
            failure("the model was not found", &remedy)
        };
        let too_long = [
            "context length",
            "context_length",
            "context size",
            "context window",
            "prompt is too long",
            "prompt too long",
            "input token count",
        ];
        match status {
            300..=399 => {
                failure("the server redirects elsewhere", "Put the final address in the model's \"url\".")
            }
            401 | 403 => bad_key(),
            404 | 410 => no_such_model(),
            _ if status == 402 || says(&["insufficient_quota", "credit balance"]) => failure(
                "the account has no credit left",
                "Check its billing, or choose another model with --model.",
            ),
            429 => failure("the rate limit was reached", "Wait a while, or lower the model's \"parallel\".")
                .then(Next::Retry(wait)),
            _ if status == 413 || says(&too_long) => failure(
                "the prompt does not fit",
                "Set the model's \"context_tokens\" to what it can hold, or send less.",
            )
            .of_kind(Kind::Unanswerable)
            .then(Next::Shorten),
            503 | 529 => failure("the provider is overloaded", TRY_LATER).then(Next::Retry(wait)),
            408 | 504 => {
                failure("the server failed", TRY_LATER).of_kind(Kind::Timeout).then(Next::Retry(wait))
            }
            409 | 500.. => failure("the server failed", TRY_LATER).then(Next::Retry(wait)),
            _ if says(&["api key", "api_key"]) => bad_key(),
            _ if says(&["model_not_found", "valid model", "decommissioned"]) => no_such_model(),
            _ => failure("the request failed", "Check the model's settings and the server's log."),
        }
    }

    pub(super) fn unreachable(model: &Model, error: &reqwest::Error) -> Self {
        let chain = std::iter::successors(std::error::Error::source(error), |cause| cause.source());
        // The outermost error would quote the whole address, query and all.
        let root = chain.last().map_or_else(|| "no answer".to_owned(), ToString::to_string);
        let failure = Self::new(
            format!("cannot reach {}: {root}", model.destination()),
            "Check that the server is running, and the model's \"url\".",
        );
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
