//! A scripted model on the loopback interface. It speaks each vendor's documented format, chosen by
//! the path that is asked for, and records every request.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

pub const KINDS: [&str; 3] = ["openai", "anthropic", "ollama"];

#[derive(Clone, Debug)]
pub struct Request {
    /// Counted from 0.
    pub number: usize,
    pub path: String,
    pub headers: BTreeMap<String, String>,
    pub body: Value,
    /// The body as it came.
    pub bytes: Vec<u8>,
    schema_in_prompt: Value,
    /// For a repair, the schema of the answer that it repairs.
    whole_schema: Option<Value>,
}

impl Request {
    /// The system prompt and every message.
    pub fn text(&self) -> String {
        let messages =
            self.body["messages"].as_array().into_iter().flatten().map(|message| &message["content"]);
        let whole = |content: &Value| match content {
            Value::Array(blocks) => Some(blocks.iter().filter_map(|block| block["text"].as_str()).collect()),
            _ => content.as_str().map(str::to_owned),
        };
        [&self.body["system"]]
            .into_iter()
            .chain(messages)
            .filter_map(whole)
            .collect::<Vec<String>>()
            .join("\n")
    }

    /// The schema of the whole answer, wherever it was given. A repair may enforce only parts of it.
    pub fn schema(&self) -> &Value {
        if let Some(whole) = &self.whole_schema {
            return whole;
        }
        if self.enforced_schema().is_null() { &self.schema_in_prompt } else { self.enforced_schema() }
    }

    fn repairs(&self, earlier: &Self) -> bool {
        let messages = self.body["messages"].as_array().map_or(&[][..], Vec::as_slice);
        let question = messages.len().checked_sub(2).filter(|at| messages[*at]["role"] == "assistant");
        question.is_some_and(|end| earlier.body["messages"] == json!(messages[..end]))
    }

    pub fn enforced_schema(&self) -> &Value {
        let places = ["/response_format/json_schema/schema", "/output_config/format/schema", "/format"];
        places.iter().find_map(|place| self.body.pointer(place)).unwrap_or(&Value::Null)
    }
}

#[derive(Clone)]
pub enum Reply {
    /// Streams the text, with 100 tokens in and 20 out if it ends well.
    Stream(String, End),
    /// A status, more header lines, and the error's message.
    Error(u16, &'static str, String),
    /// A status, more header lines, and the whole body.
    Failure(u16, &'static str, Value),
    /// A content type and a body, as they are.
    Raw(&'static str, String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Well,
    WithoutUsage,
    Length,
    Refusal,
    /// An error event, though the status was 200.
    Overloaded,
    Cut,
    /// Says no more, until the client hangs up.
    Stall,
    /// Repeats the text, until the client hangs up.
    Never,
}

impl Reply {
    /// A whole answer: JSON, or any text.
    pub fn says(answer: impl ToString) -> Self {
        Self::Stream(answer.to_string(), End::Well)
    }

    pub fn error(status: u16, message: &str) -> Self {
        Self::Error(status, "retry-after: 0\r\n", message.to_owned())
    }
}

pub struct Server {
    pub url: String,
    state: Arc<State>,
}

#[derive(Default)]
struct State {
    requests: Mutex<Vec<Request>>,
    open: AtomicUsize,
    is_closed: AtomicBool,
}

impl Server {
    /// `script` runs on a thread for each request, so it may wait.
    pub fn start(script: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server =
            Self { url: format!("http://{}", listener.local_addr().unwrap()), state: Arc::default() };
        let (state, script) = (Arc::clone(&server.state), Arc::new(script));
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten().take_while(|_| !state.is_closed.load(SeqCst)) {
                let (state, script) = (Arc::clone(&state), Arc::clone(&script));
                std::thread::spawn(move || {
                    state.open.fetch_add(1, SeqCst);
                    let _ = serve(stream, &state, &*script);
                    state.open.fetch_sub(1, SeqCst);
                });
            }
        });
        server
    }

    /// Gives these replies in turn, and then the last one for ever.
    pub fn replying(replies: impl Into<Vec<Reply>>) -> Self {
        let replies = replies.into();
        Self::start(move |request| replies[request.number.min(replies.len() - 1)].clone())
    }

    /// A user's config whose default model, `scripted`, is this server. `more` adds to the model: `, parallel: 1`.
    pub fn config(&self, kind: &str, more: &str) -> String {
        format!(
            "default_model: scripted\nmodels:\n  scripted: {{kind: {kind}, url: \"{}\", model: test-1{more}}}\n",
            self.url
        )
    }

    pub fn requests(&self) -> Vec<Request> {
        self.state.requests.lock().unwrap().clone()
    }

    pub fn open_connections(&self) -> usize {
        self.state.open.load(SeqCst)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.state.is_closed.store(true, SeqCst);
        let _ = TcpStream::connect(self.url.trim_start_matches("http://"));
    }
}

fn serve(mut stream: TcpStream, state: &State, script: &dyn Fn(&Request) -> Reply) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let mut request = read(&stream)?;
    {
        let mut requests = state.requests.lock().unwrap();
        request.number = requests.len();
        request.whole_schema =
            requests.iter().rfind(|earlier| request.repairs(earlier)).map(|first| first.schema().clone());
        requests.push(request.clone());
    }
    let vendor = match request.path.as_str() {
        "/api/chat" => Vendor::Ollama,
        "/v1/messages" => Vendor::Anthropic,
        _ => Vendor::OpenAi,
    };
    let head = |status, content_type, more| {
        format!("HTTP/1.1 {status} X\r\ncontent-type: {content_type}\r\nconnection: close\r\n{more}\r\n")
    };
    let (text, end) = match script(&request) {
        Reply::Stream(text, end) => (text, end),
        Reply::Raw(content_type, body) => {
            return stream.write_all((head(200, content_type, "") + &body).as_bytes());
        }
        Reply::Failure(status, headers, body) => {
            return stream
                .write_all((head(status, "application/json", headers) + &body.to_string()).as_bytes());
        }
        Reply::Error(status, headers, message) => {
            let body = vendor.error("invalid_request_error", &message).to_string();
            return stream.write_all((head(status, "application/json", headers) + &body).as_bytes());
        }
    };
    let content_type = if vendor == Vendor::Ollama { "application/x-ndjson" } else { "text/event-stream" };
    stream.write_all(head(200, content_type, "transfer-encoding: chunked\r\n").as_bytes())?;
    let mut send = |events: Vec<Value>| {
        events.iter().try_for_each(|event| write_split(&mut stream, &vendor.frame(event)))
    };
    send(vendor.opening(end))?;
    let letters: Vec<char> = text.chars().collect();
    loop {
        let parts = letters.chunks((letters.len() / 8).max(16));
        send(parts.map(|part| vendor.delta(&String::from_iter(part), end)).collect())?;
        if end != End::Never {
            break;
        }
    }
    match end {
        End::Cut => return Ok(()),
        End::Stall => return stream.read(&mut [0]).map(drop),
        End::Overloaded => send(vec![vendor.error("overloaded_error", "Overloaded")])?,
        _ => send(vendor.closing(end))?,
    }
    stream.write_all(b"0\r\n\r\n")
}

fn read(stream: &TcpStream) -> io::Result<Request> {
    let mut reader = BufReader::new(stream);
    let head: Vec<String> =
        reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let path =
        head.first().and_then(|line| line.split(' ').nth(1)).ok_or(io::ErrorKind::UnexpectedEof)?.to_owned();
    let fields = head.iter().filter_map(|line| line.split_once(": "));
    let headers: BTreeMap<_, _> =
        fields.map(|(name, value)| (name.to_lowercase(), value.to_owned())).collect();
    let mut bytes = vec![0; headers.get("content-length").map_or(0, |length| length.parse().unwrap())];
    reader.read_exact(&mut bytes)?;
    let body = serde_json::from_slice(&bytes).unwrap_or_default();
    let request =
        Request { number: 0, path, headers, body, bytes, schema_in_prompt: Value::Null, whole_schema: None };
    let text = request.text();
    let schema =
        text.lines().filter(|line| line.starts_with('{')).filter_map(|line| serde_json::from_str(line).ok());
    let schema_in_prompt = schema.rev().find(|json: &Value| json["type"] == "object").unwrap_or_default();
    Ok(Request { schema_in_prompt, ..request })
}

/// Sends an event as two HTTP chunks, which part inside a character if it has one of several bytes.
fn write_split(stream: &mut TcpStream, event: &str) -> io::Result<()> {
    let middle = event.find(|c: char| !c.is_ascii()).map_or(event.len() / 2, |at| at + 1);
    let (first, second) = event.as_bytes().split_at(middle);
    [first, second].iter().try_for_each(|part| {
        stream.write_all(&[format!("{:x}\r\n", part.len()).as_bytes(), part, b"\r\n"].concat())
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Vendor {
    OpenAi,
    Anthropic,
    Ollama,
}

impl Vendor {
    fn frame(self, event: &Value) -> String {
        match (self, event.as_str()) {
            (_, Some(word)) => format!("data: {word}\n\n"),
            (Self::OpenAi, _) => format!(": keep-alive\n\ndata: {event}\n\n"),
            (Self::Anthropic, _) => format!("event: {}\ndata: {event}\n\n", event["type"].as_str().unwrap()),
            (Self::Ollama, _) => format!("{event}\n"),
        }
    }

    fn error(self, kind: &str, message: &str) -> Value {
        match self {
            Self::OpenAi => {
                json!({ "error": { "message": message, "type": kind, "param": null, "code": null } })
            }
            Self::Anthropic => json!({ "type": "error", "error": { "type": kind, "message": message } }),
            Self::Ollama => json!({ "error": message }),
        }
    }

    fn opening(self, end: End) -> Vec<Value> {
        let usage = (end != End::WithoutUsage).then(|| json!({ "input_tokens": 100, "output_tokens": 1 }));
        match self {
            Self::OpenAi => {
                vec![json!({ "choices": [{ "index": 0, "delta": { "role": "assistant", "content": "" } }] })]
            }
            Self::Anthropic => vec![
                json!({ "type": "message_start", "message": { "role": "assistant", "content": [], "usage": usage } }),
                json!({ "type": "content_block_start", "index": 0, "content_block": { "type": "text", "text": "" } }),
                json!({ "type": "ping" }),
            ],
            Self::Ollama => Vec::new(),
        }
    }

    fn delta(self, text: &str, end: End) -> Value {
        let field = if end == End::Refusal { "refusal" } else { "content" };
        match self {
            Self::OpenAi => {
                json!({ "choices": [{ "index": 0, "delta": { field: text }, "finish_reason": null }] })
            }
            Self::Anthropic => {
                json!({ "type": "content_block_delta", "index": 0, "delta": { "type": "text_delta", "text": text } })
            }
            Self::Ollama => json!({ "message": { "role": "assistant", "content": text }, "done": false }),
        }
    }

    fn closing(self, end: End) -> Vec<Value> {
        let counted = |count: u32| (end != End::WithoutUsage).then_some(count);
        let reason = match (self, end) {
            (Self::Anthropic, End::Length) => "max_tokens",
            (Self::Anthropic, End::Refusal) => "refusal",
            (Self::Anthropic, _) => "end_turn",
            (_, End::Length) => "length",
            _ => "stop",
        };
        match self {
            Self::OpenAi => {
                let stop = json!({ "choices": [{ "index": 0, "delta": {}, "finish_reason": reason }] });
                let usage =
                    json!({ "choices": [], "usage": { "prompt_tokens": 100, "completion_tokens": 20 } });
                [Some(stop), counted(0).map(|_| usage), Some("[DONE]".into())].into_iter().flatten().collect()
            }
            Self::Anthropic => vec![
                json!({ "type": "content_block_stop", "index": 0 }),
                json!({ "type": "message_delta", "delta": { "stop_reason": reason }, "usage": { "output_tokens": counted(20) } }),
                json!({ "type": "message_stop" }),
            ],
            Self::Ollama => vec![json!({
                "message": { "role": "assistant", "content": "" },
                "done": true,
                "done_reason": reason,
                "prompt_eval_count": counted(100),
                "eval_count": counted(20),
            })],
        }
    }
}
