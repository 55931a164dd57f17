//! A model on loopback that takes a fixed time over each call, and streams throughout.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::generate::Words;

pub const DELAY: Duration = Duration::from_secs(1);
const PIECES: u32 = 50;

/// Gives the server's address.
pub fn start() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for (call, stream) in listener.incoming().flatten().enumerate() {
            std::thread::spawn(move || serve(stream, call));
        }
    });
    url
}

fn serve(mut stream: TcpStream, call: usize) -> io::Result<()> {
    let start = Instant::now();
    let mut reader = BufReader::new(&stream);
    let head: Vec<String> =
        reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let mut body =
        vec![
            0;
            head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok()).unwrap_or(0)
        ];
    reader.read_exact(&mut body)?;
    let request: Value = serde_json::from_slice(&body)?;
    let answer = fill(&request["response_format"]["json_schema"]["schema"], "", call, &mut Words::seeded())
        .to_string();

    stream.set_nodelay(true)?;
    stream.write_all(b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\nconnection: close\r\n\r\n")?;
    for piece in 0..PIECES {
        let edge = |piece: u32| answer.len() * piece as usize / PIECES as usize;
        let delta = json!({ "choices": [{ "delta": { "content": answer[edge(piece)..edge(piece + 1)] } }] });
        std::thread::sleep((DELAY * (piece + 1) / PIECES).saturating_sub(start.elapsed()));
        stream.write_all(format!("data: {delta}\n\n").as_bytes())?;
    }
    stream.write_all(b"data: {\"choices\":[{\"delta\":{},\"finish_reason\":\"stop\"}]}\n\ndata: [DONE]\n\n")
}

/// A value that fits the schema. Calls back options A and B in turn, so the panel never agrees.
fn fill(schema: &Value, name: &str, call: usize, words: &mut Words) -> Value {
    match (name, schema["type"].as_str()) {
        ("option", _) => json!(["A", "B"][call % 2]),
        ("new_option", _) => json!(""),
        // A made-up fact has no source, and would be sent back.
        ("facts", _) => json!([]),
        _ if schema["enum"].is_array() => schema["enum"][0].clone(),
        (_, Some("object")) => schema["properties"]
            .as_object()
            .unwrap()
            .iter()
            .map(|(name, inner)| (name.clone(), fill(inner, name, call, words)))
            .collect(),
        (_, Some("array")) => {
            let count = schema["minItems"].as_u64().unwrap_or(0).max(1);
            (0..count).map(|_| fill(&schema["items"], "", call, words)).collect()
        }
        ("label", _) => json!(words.phrase(3)),
        (_, Some("boolean")) => json!(true),
        _ => json!(format!("Point {call} is {}.", words.phrase(10))),
    }
}
