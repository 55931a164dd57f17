//! Transcribers, recordings and dictation, with scripted servers and stand-in programs.

mod dictation;
mod recordings;
mod role;

use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};
use serde_json::{Value, json};

use crate::models::server::{Reply, Request, Server};
use crate::sandbox::Sandbox;

const RATE: usize = 16_000;

/// Stretches of so many tenths of a second, each at one level.
fn wav(stretches: &[(usize, i16)]) -> Vec<u8> {
    let spec = WavSpec {
        channels: 1,
        sample_rate: RATE as u32,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut bytes, spec).unwrap();
    for (tenths, level) in stretches {
        (0..tenths * RATE / 10).for_each(|_| writer.write_sample(*level).unwrap());
    }
    writer.finalize().unwrap();
    bytes.into_inner()
}

fn answer(body: Value) -> Reply {
    Reply::Raw("application/json", body.to_string())
}

fn hears(words: &str) -> Reply {
    answer(json!({ "text": words, "segments": [{ "start": 2.0, "end": 4.0, "text": words }] }))
}

/// The value of a text field of the form that was posted.
fn field(request: &Request, name: &str) -> Option<String> {
    let start = String::from_utf8_lossy(&request.bytes[..request.bytes.len().min(1000)]);
    Some(start.split_once(&format!("name=\"{name}\"\r\n\r\n"))?.1.lines().next()?.to_owned())
}

fn transcriber_at(url: &str) -> String {
    format!(
        "roles: {{transcriber: ears}}\nmodels:\n  ears: {{kind: openai, url: \"{url}\", model: test-1}}\n"
    )
}

/// The test's own loopback server, by an address that gavel does not take for this machine's.
pub fn outside_transcriber(server: &Server) -> String {
    transcriber_at(&server.url.replace("127.0.0.1", "[::ffff:7f00:1]"))
}

/// The same, with the server also as the proxy, so that reaching it needs no IPv6.
fn as_if_outside(sandbox: &mut Sandbox, server: &Server) -> String {
    sandbox.variables.push(("HTTP_PROXY", server.url.clone()));
    outside_transcriber(server)
}

/// Writes a recorder that, like a real one, finishes its file when it is interrupted. Gives its setting.
/// While it listens, `~/listening` holds its process id and its file.
pub fn recorder(sandbox: &Sandbox) -> &'static str {
    sandbox.write(sandbox.home.join("spoken.wav"), wav(&[(5, 4000)]));
    let body = r#"trap 'cp ~/spoken.wav "$1"; exit 1' INT
echo "$$ $1" > ~/starting; mv ~/starting ~/listening
while :; do sleep 1; done"#;
    sandbox.script(sandbox.home.join("bin/microphone"), body);
    "voice: {record: [microphone, \"{audio}\"]}\n"
}
