//! Tells from a server's answer what went wrong, and whether another try can help.

use std::error::Error;
use std::sync::LazyLock;
use std::time::Duration;

use regex::Regex;
use serde_json::Value;

use super::failure::{self, Failure, Next};
use super::headers::{WORKSPACE_HEADER, WORKSPACE_VARIABLE};
use super::model::Model;
use crate::error::Kind;
use crate::message::{Command, Message, msg};
use crate::text;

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
        let complaint = without_encoded_data(&message_in(body).unwrap_or_default());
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
        let prompt_too_long = || {
            Self::new(msg!(provider_prompt_too_long, detail)).of_kind(Kind::Unanswerable).then(Next::Shorten)
        };
        let retry = Next::Retry(wait.or_else(|| wait_in(body)));
        let failure = match status {
            300..=399 => Self::new(msg!(provider_redirected, detail)),
            400..=403 if says(&[WORKSPACE_HEADER]) => {
                Self::new(msg!(provider_workspace_wanted, detail, variable = WORKSPACE_VARIABLE))
            }
            401 | 403 => bad_key(),
            404 | 410 => no_such_model(),
            // OpenRouter has set the account's credit aside for the calls in flight.
            402 if wait.is_some() => Self::new(msg!(provider_rate_limited, detail)).then(retry),
            _ if status == 402 || says(&["insufficient_quota", "credit balance"]) => {
                Self::new(msg!(provider_no_credit, detail))
            }
            // It alone is more than a minute's allowance of tokens.
            429 if says(&["request too large"]) => prompt_too_long(),
            // Gemini names a wait of seconds even for a day's quota.
            429 if says(&["perday"]) => Self::new(msg!(provider_daily_quota, detail)),
            429 => Self::new(msg!(provider_rate_limited, detail)).then(retry),
            _ if status == 413 || says(&too_long) => prompt_too_long(),
            503 | 529 => Self::new(msg!(provider_overloaded, detail)).then(retry),
            408 | 504 => Self::new(msg!(provider_server_failed, detail)).of_kind(Kind::Timeout).then(retry),
            409 | 500 | 502.. => Self::new(msg!(provider_server_failed, detail)).then(retry),
            _ if says(&["api key", "api_key"]) => bad_key(),
            _ if says(&["model_not_found", "valid model", "decommissioned"]) => no_such_model(),
            _ if says(&["\"content_filter\""]) => {
                Self::new(msg!(provider_filtered)).of_kind(Kind::Unanswerable)
            }
            400 | 422 | 501 => Self::new(msg!(provider_request_failed, detail)).then(Next::DropSchema),
            _ => Self::new(msg!(provider_request_failed, detail)),
        };
        let blames_images = status == 413 || (status != 429 && is_about_images(&complaint));
        Self { complaint, blames_images, ..failure }
    }

    pub(super) fn unreachable(model: &Model, error: &reqwest::Error) -> Self {
        let causes = || std::iter::successors(error.source(), |cause| cause_of(*cause));
        let destination = model.destination();
        // The outermost error would quote the whole address, query and all.
        let cause = causes()
            .last()
            .map_or_else(|| msg!(provider_no_answer), |root| Message::verbatim(root.to_string()));
        let failure = Self::new(match causes().find_map(|cause| cause.downcast_ref()) {
            Some(rustls::Error::InvalidCertificate(rustls::CertificateError::UnknownIssuer)) => {
                msg!(provider_unknown_authority, destination)
            }
            Some(rustls::Error::InvalidCertificate(_)) => msg!(provider_bad_certificate, destination, cause),
            Some(_) if error.is_builder() => msg!(provider_no_certificates, cause),
            Some(_) => msg!(provider_tls_failed, destination, cause),
            None => msg!(provider_unreachable, destination, cause),
        });
        let failure = if error.is_timeout() { failure.of_kind(Kind::Timeout) } else { failure };
        if error.is_connect() || error.is_builder() { failure } else { failure.then(Next::Retry(None)) }
    }
}

/// Servers turn an image down with any status, 404 and 500 among them.
fn is_about_images(complaint: &str) -> bool {
    static WORDS: LazyLock<Regex> =
        LazyLock::new(|| text::pattern(r"image|multi-?modal|(?:^| )vision|mmproj|must be a string"));
    WORDS.is_match(&complaint.to_lowercase())
}

/// A server may quote the image that it refuses, and its words go into the journal and the log.
fn without_encoded_data(complaint: &str) -> String {
    static BASE64: LazyLock<Regex> =
        LazyLock::new(|| text::pattern(r"base64,[A-Za-z0-9+/=]+|[A-Za-z0-9+/=]{200,}"));
    BASE64.replace_all(complaint, "[data]").into_owned()
}

/// An `io::Error` leaves the error that it wraps out of its chain of sources.
fn cause_of<'a>(error: &'a (dyn Error + 'static)) -> Option<&'a (dyn Error + 'static)> {
    match error.downcast_ref::<std::io::Error>().and_then(std::io::Error::get_ref) {
        Some(wrapped) => Some(wrapped),
        None => error.source(),
    }
}

/// The wait that an error's body asks for: in Gemini's `retryDelay`, or in a sentence.
fn wait_in(body: &str) -> Option<Duration> {
    static WAIT: LazyLock<Regex> = LazyLock::new(|| {
        text::pattern(r#"(?:retryDelay[\\":\s]+|(?:retry|try again) in )([0-9.]+)(ms|s)\b"#)
    });
    let waits = WAIT.captures_iter(body).filter_map(|found| {
        let number: f64 = found[1].parse().ok()?;
        Duration::try_from_secs_f64(if &found[2] == "ms" { number / 1000.0 } else { number }).ok()
    });
    waits.max()
}

/// The sentence in an error's body, wherever this provider puts it.
fn message_in(body: &str) -> Option<String> {
    let Ok(json) = serde_json::from_str::<Value>(body) else {
        // A gateway's HTML page says nothing that its status does not.
        return Some(body.trim().to_owned()).filter(|text| !text.is_empty() && !text.starts_with('<'));
    };
    // OpenRouter's own message says only that the model's provider returned this.
    if let Some(cause) =
        json["error"]["metadata"]["raw"].as_str().and_then(|raw| message_in(raw).or(Some(raw.to_owned())))
    {
        return Some(cause);
    }
    let places = ["/error/message", "/error", "/message", "/detail", "/0/error/message"];
    places.iter().find_map(|place| json.pointer(place)?.as_str()).map(Into::into)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_of_images_is_known_in_each_servers_words() {
        for complaint in [
            "Invalid content type. image_url is only supported by certain models.",
            "No endpoints found that support image input",
            "this model is missing data required for image input",
            "qwen3 is not a multimodal model",
            "Vision add-on is not loaded",
        ] {
            assert!(is_about_images(complaint), "{complaint}");
        }
        assert!(!is_about_images("model 'llama3.2-vision' not found"));
    }

    #[test]
    fn the_longest_wait_in_a_body_counts() {
        let millis = |body| wait_in(body).map(|wait| wait.as_millis());
        assert_eq!(millis(r#"{"details": [{"retryDelay": "34s"}]}"#), Some(34_000));
        assert_eq!(millis(r#"{"message": "Please retry in 34.5s.", "retryDelay": "34s"}"#), Some(34_500));
        assert_eq!(millis("Please try again in 250ms."), Some(250));
        assert_eq!(millis("Please try again in a while."), None);
    }
}
