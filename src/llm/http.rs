//! What the HTTP providers share: the client and the exchange.

use std::time::Duration;

use eventsource_stream::{EventStreamError, Eventsource};
use futures_util::stream::{self, LocalBoxStream};
use futures_util::{StreamExt, TryFutureExt, TryStreamExt, future};
use jiff::Timestamp;
use reqwest::header::{CONTENT_TYPE, HeaderMap};
use reqwest::{Client, RequestBuilder, Response};
use serde_json::{Value, json};

use super::failure::{Failure, Next};
use super::framing::{Meter, lines};
use super::image::Image;
use super::message::{LONGEST_ANSWER, Piece, Pieces, Request};
use super::model::Model;
use super::ollama;
use crate::config::Kind;
use crate::message::msg;

/// One vendor's wire format.
pub trait Api {
    fn chat_path(&self) -> &'static str;
    fn models_path(&self) -> &'static str;
    fn body(&self, model: &Model, request: &Request) -> Value;
    fn decode(&self, event: &Value) -> Vec<Piece>;

    /// Whether events come as server-sent events. If not, each line is one.
    fn is_sse(&self) -> bool {
        true
    }

    fn sign(&self, request: RequestBuilder, key: Option<&str>) -> RequestBuilder {
        match key {
            Some(key) => request.bearer_auth(key),
            None => request,
        }
    }
}

pub fn stream<'a>(model: &'a Model, api: &'static dyn Api, request: &'a Request) -> Pieces<'a> {
    let decode = move |data: String| -> Result<Vec<Piece>, Failure> {
        if data.trim() == "[DONE]" {
            return Ok(vec![Piece::End]);
        }
        match serde_json::from_str::<Value>(&data) {
            Ok(event) if event["error"].is_null() => Ok(api.decode(&event)),
            Ok(event) => Err(Failure::in_stream(model, &event)),
            Err(error) if error.is_eof() => Err(Failure::cut_short()),
            Err(_) => Err(Failure::foreign(model)),
        }
    };
    let meter = Meter::default();
    open(model, api, request, meter.clone())
        .try_flatten_stream()
        .try_filter(|data| future::ready(!data.trim().is_empty()))
        .and_then(move |data| future::ready(decode(data)))
        .map_ok(|pieces| stream::iter(pieces).map(Ok))
        .try_flatten()
        .inspect_ok(move |piece| {
            if matches!(piece, Piece::Text(_) | Piece::Thought(_)) {
                meter.answer_grew();
            }
        })
        .boxed_local()
}

/// Sends the request, and gives the data of each event in the response.
async fn open(
    model: &Model,
    api: &dyn Api,
    request: &Request,
    meter: Meter,
) -> Result<LocalBoxStream<'static, Result<String, Failure>>, Failure> {
    if model.config.kind == Kind::Ollama && !request.images.is_empty() {
        ollama::require_vision(model).await?;
    }
    let response = loop {
        let body = api.body(model, request);
        let post = client(model)?.post(model.endpoint(api.chat_path())?).json(&body);
        let response = send(model, api, post).await?;
        if response.status().is_success() {
            break response;
        }
        let is_complaint = matches!(response.status().as_u16(), 400 | 422 | 501);
        let failure = rejection(model, response).await;
        if is_complaint {
            model.shared.dialect.learn_from(&failure.complaint);
        }
        if api.body(model, request) == body {
            return Err(failure);
        }
    };
    let content_type = header(response.headers(), CONTENT_TYPE.as_str()).unwrap_or_default();
    Ok(if content_type.contains("html") {
        return Err(Failure::foreign(model));
    } else if !api.is_sse() {
        lines(response, meter).boxed_local()
    } else if content_type.contains("json") {
        // Some gateways answer in one piece whatever they were asked.
        stream::once(whole(response)).boxed_local()
    } else {
        let closed = lines(response, meter).chain(stream::iter([Ok("\n".to_owned())]));
        let unframe = |error| match error {
            EventStreamError::Transport(failure) => failure,
            _ => Failure::cut_short(),
        };
        closed.eventsource().map_ok(|event| event.data).map_err(unframe).boxed_local()
    })
}

pub async fn offered(model: &Model, api: &dyn Api) -> Result<Vec<String>, Failure> {
    let mut url = model.endpoint(api.models_path())?;
    if model.config.kind == Kind::Anthropic {
        url.query_pairs_mut().append_pair("limit", "1000");
    }
    let response = send(model, api, client(model)?.get(url).timeout(Duration::from_secs(20))).await?;
    if !response.status().is_success() {
        return Err(rejection(model, response).await);
    }
    let list: Value = serde_json::from_str(&whole(response).await?).map_err(|_| Failure::foreign(model))?;
    let entries = list["data"].as_array().or(list["models"].as_array()).into_iter().flatten();
    let names = entries.filter_map(|entry| entry["id"].as_str().or(entry["name"].as_str()));
    let mut names: Vec<String> = names.map(|name| model.keys().remove_from(name)).collect();
    names.sort();
    Ok(names)
}

pub fn client(model: &Model) -> Result<Client, Failure> {
    // This fails only when it was done before.
    #[expect(deprecated, reason = "ring has no post-quantum key exchange, but is small and quick to build")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    // A redirect would carry the prompt to a server that the user did not choose.
    let mut builder = Client::builder()
        .user_agent(concat!("gavel/", env!("CARGO_PKG_VERSION")))
        .redirect(reqwest::redirect::Policy::none())
        .connect_timeout(Duration::from_secs(20));
    if model.is_local() {
        builder = builder.no_proxy();
        if model.destination().starts_with("http:") {
            // Reading the system's certificates takes longer than all the rest, and a box may have none.
            builder = builder.tls_certs_only([]);
        }
    }
    builder.build().map_err(|error| Failure::unreachable(model, &error))
}

pub async fn send(model: &Model, api: &dyn Api, request: RequestBuilder) -> Result<Response, Failure> {
    let signed = api.sign(request, model.key()?.as_deref());
    // These replace any of the same name.
    signed.headers(model.headers()?).send().await.map_err(|error| Failure::unreachable(model, &error))
}

pub async fn rejection(model: &Model, response: Response) -> Failure {
    let status = response.status().as_u16();
    let wait = retry_after(response.headers());
    let is_final = header(response.headers(), "x-should-retry") == Some("false");
    let body = match whole(response).await {
        Err(failure) if failure == Failure::too_large() => {
            return Failure::new(msg!(provider_error_too_large, status));
        }
        body => body.unwrap_or_default(),
    };
    let mut failure = Failure::of_status(model, status, &body, wait);
    if is_final && matches!(failure.next, Next::Retry(_)) {
        failure.next = Next::GiveUp;
    }
    failure
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let seconds = |text: &str| Duration::try_from_secs_f64(text.trim().parse().ok()?).ok();
    let until = |text: &str| {
        let then = jiff::fmt::rfc2822::parse(text).ok()?.timestamp();
        Timestamp::now().duration_until(then).try_into().ok()
    };
    let precise = header(headers, "retry-after-ms").and_then(seconds).map(|wait| wait / 1000);
    precise.or_else(|| header(headers, "retry-after").and_then(|text| seconds(text).or_else(|| until(text))))
}

pub async fn whole(mut response: Response) -> Result<String, Failure> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(|_| Failure::cut_short())? {
        body.extend_from_slice(&chunk);
        if body.len() > LONGEST_ANSWER {
            return Err(Failure::too_large());
        }
    }
    Ok(String::from_utf8_lossy(&body).into_owned())
}

/// The system prompt and these messages as one list.
pub fn chat(request: &Request, messages: impl Iterator<Item = Value>) -> Vec<Value> {
    [json!({ "role": "system", "content": request.system })].into_iter().chain(messages).collect()
}

pub fn messages(request: &Request) -> impl Iterator<Item = Value> {
    request.messages.iter().map(|message| json!(message))
}

/// The messages, with Claude's cache mark at the end of what the run's calls share.
pub fn marked_messages(request: &Request) -> impl Iterator<Item = Value> {
    request.messages.iter().enumerate().map(|(index, message)| {
        match message.content.split_at_checked(request.shared_bytes) {
            Some((shared, own)) if index == 0 && !shared.is_empty() => json!({
                "role": message.role,
                "content": [
                    { "type": "text", "text": shared, "cache_control": { "type": "ephemeral" } },
                    { "type": "text", "text": own },
                ],
            }),
            _ => json!(message),
        }
    })
}

/// The messages, with a content block for each image ahead of the first one's text.
pub fn with_images(
    request: &Request,
    messages: impl Iterator<Item = Value>,
    block: fn(&Image) -> Value,
) -> impl Iterator<Item = Value> {
    messages.enumerate().map(move |(index, mut message)| {
        if index == 0 && !request.images.is_empty() {
            let texts = match message["content"].take() {
                Value::Array(blocks) => blocks,
                text => vec![json!({ "type": "text", "text": text })],
            };
            message["content"] = request.images.iter().map(block).chain(texts).collect();
        }
        message
    })
}

/// An object without its null members: a setting that the user did not make is not sent.
pub fn without_nulls(mut object: Value) -> Value {
    if let Some(members) = object.as_object_mut() {
        members.retain(|_, value| !value.is_null());
    }
    object
}

/// A piece made of `value`, if that is text and not empty.
pub fn piece(make: fn(String) -> Piece, value: &Value) -> Option<Piece> {
    value.as_str().filter(|text| !text.is_empty()).map(|text| make(text.to_owned()))
}

pub fn count(value: &Value) -> Option<u32> {
    value.as_u64()?.try_into().ok()
}
