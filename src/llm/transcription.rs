//! Turns speech into text, at an OpenAI-style endpoint or with a program such as whisper.cpp.

use std::io::{self, Read};
use std::sync::LazyLock;
use std::time::Duration;

use regex::{Captures, Regex};
use reqwest::multipart::{Form, Part};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::failure::{self, Failure, Next};
use super::message::LONGEST_ANSWER;
use super::model::Model;
use super::openai::OpenAi;
use super::{command, http};
use crate::config::{AUDIO_PLACEHOLDER, Kind};
use crate::error::{self, Result};
use crate::exec::{self, OwnProgram};
use crate::message::{Message, msg};
use crate::text;

/// A server tells the format by this name's ending. The recording's own name is never sent.
const FILE_NAME: &str = "audio.wav";

/// Some words, and when they began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Segment {
    /// In seconds. A transcriber that gives no times has all of its words at 0.
    #[serde(default)]
    pub start: f64,
    pub text: String,
}

impl Model {
    /// Whether it is a program that is given an audio file, and so no prompt.
    pub fn takes_audio_file(&self) -> bool {
        self.config.kind == Kind::Command
            && self.config.run.iter().any(|word| word.contains(AUDIO_PLACEHOLDER))
    }

    /// Whether its settings show that it is for speech, before it has the role.
    pub fn is_for_speech(&self) -> bool {
        let id = self.config.model.as_deref().unwrap_or_default().to_lowercase();
        self.takes_audio_file() || id.contains("whisper") || id.contains("transcribe")
    }

    /// Refuses a model that cannot be given audio.
    pub fn require_transcription(&self) -> Result<()> {
        if self.config.kind == Kind::Openai || self.takes_audio_file() {
            return Ok(());
        }
        Err(self.explain(&Failure::new(msg!(voice_kind_cannot_transcribe, placeholder = AUDIO_PLACEHOLDER))))
    }

    /// What is said in a WAV file. `language` is for a server: a program has its own flag.
    pub async fn transcribe(
        &self,
        wav: &[u8],
        language: Option<&str>,
        limit: Duration,
    ) -> Result<Vec<Segment>, Failure> {
        let heard = async {
            if self.config.kind == Kind::Command {
                by_program(self, wav).await
            } else {
                by_server(self, wav, language).await
            }
        };
        let too_slow =
            |_| Failure::new(msg!(voice_too_slow, seconds = limit.as_secs())).of_kind(error::Kind::Timeout);
        let segments = tokio::time::timeout(limit, heard).await.map_err(too_slow)??;
        Ok(segments.into_iter().filter_map(spoken).collect())
    }
}

async fn by_server(model: &Model, wav: &[u8], language: Option<&str>) -> Result<Vec<Segment>, Failure> {
    let has_no_times = &model.shared.dialect.no_verbose_json;
    loop {
        let wants_times = !has_no_times.holds();
        let file = Part::bytes(wav.to_vec()).file_name(FILE_NAME).mime_str("audio/wav");
        let mut form = Form::new()
            .text("model", model.config.model.clone().unwrap_or_default())
            .text("response_format", if wants_times { "verbose_json" } else { "json" });
        if let Some(language) = language {
            form = form.text("language", language.to_owned());
        }
        let form = form.part("file", file.map_err(|error| Failure::unreachable(model, &error))?);
        let request = http::client(model)?.post(model.endpoint("audio/transcriptions")?).multipart(form);
        let response = http::send(model, &OpenAi, request).await?;
        if response.status().is_success() {
            let answer: Value = serde_json::from_str(&http::whole(response).await?).unwrap_or_default();
            if !answer["error"].is_null() {
                return Err(Failure::in_stream(model, &answer));
            }
            return segments_in_json(&answer).ok_or_else(|| Failure::foreign(model));
        }
        let failure = http::rejection(model, response).await;
        if failure.next == Next::Shorten {
            return Err(Failure::new(msg!(voice_upload_too_large)).of_kind(error::Kind::Unanswerable));
        }
        model.shared.dialect.learn_from(&failure.complaint);
        let refused_times = wants_times && has_no_times.holds();
        if !refused_times {
            return Err(failure);
        }
    }
}

async fn by_program(model: &Model, wav: &[u8]) -> Result<Vec<Segment>, Failure> {
    let failed = |cause: io::Error| Failure::new(msg!(provider_program_did_not_start, cause));
    let folder = exec::private_folder().map_err(failed)?;
    let file = folder.path().join(FILE_NAME);
    std::fs::write(&file, wav).map_err(failed)?;
    let arguments = exec::arguments_with_audio(&model.config.run, &file);
    let variables = exec::agent_environment(&model.config);
    let mut program = OwnProgram::start(folder, &command::find_program(model)?, arguments, variables, "")
        .map_err(failed)?;
    let status = program.wait().await.map_err(failed)?;
    if !status.success() {
        let detail = failure::detail(Message::verbatim(status.to_string()), &program.last_words());
        return Err(Failure::new(msg!(voice_transcriber_failed, detail)));
    }
    let mut printed = Vec::new();
    program
        .output()
        .and_then(|output| output.take(LONGEST_ANSWER as u64).read_to_end(&mut printed))
        .map_err(failed)?;
    Ok(segments_in_output(&String::from_utf8_lossy(&printed)))
}

fn segments_in_json(answer: &Value) -> Option<Vec<Segment>> {
    let timed = Vec::<Segment>::deserialize(&answer["segments"]).ok().filter(|segments| !segments.is_empty());
    timed.or_else(|| Some(untimed(answer["text"].as_str()?)))
}

/// A program may print OpenAI's JSON, whisper's lines with times, WebVTT, SRT or plain text.
fn segments_in_output(printed: &str) -> Vec<Segment> {
    static TIMED: LazyLock<Regex> = LazyLock::new(|| {
        text::pattern(r"(?m)^\[?(?<start>[0-9:.,]+) --> [0-9:.,]+(?:\](?<line>.*)|.*(?<cue>(?:\n.+)*))")
    });
    if let Some(segments) = serde_json::from_str(printed).ok().and_then(|answer| segments_in_json(&answer)) {
        return segments;
    }
    let printed = printed.replace("\r\n", "\n");
    let segment = |found: Captures<'_>| {
        let words = found.name("line").or(found.name("cue"))?;
        Some(Segment { start: seconds(&found["start"])?, text: words.as_str().to_owned() })
    };
    let timed: Vec<Segment> = TIMED.captures_iter(&printed).filter_map(segment).collect();
    if timed.is_empty() { untimed(&printed) } else { timed }
}

fn untimed(words: &str) -> Vec<Segment> {
    words
        .lines()
        .flat_map(text::sentences)
        .map(|text| Segment { start: 0.0, text: text.to_owned() })
        .collect()
}

/// Reads `01:02:03.5`, or `02:03,5`.
fn seconds(time: &str) -> Option<f64> {
    time.replace(',', ".").split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?))
}

/// The segment on one line, unless it only describes a sound, as `[BLANK_AUDIO]` and `(music)` do.
fn spoken(segment: Segment) -> Option<Segment> {
    static SOUNDS: LazyLock<Regex> =
        LazyLock::new(|| text::pattern(r"^(?:\[[^\]]*\]|\([^)]*\)|（[^）]*）|[♪. ])*$"));
    let text = text::one_line(&text::inert(&segment.text));
    (!SOUNDS.is_match(&text)).then_some(Segment { start: segment.start.max(0.0), text })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heard(printed: &str) -> Vec<String> {
        let segments = segments_in_output(printed).into_iter().filter_map(spoken);
        segments.map(|segment| format!("{} {}", segment.start, segment.text)).collect()
    }

    #[test]
    fn each_kind_of_output_gives_the_same_words_and_times() {
        for printed in [
            "\n[00:00:01.500 --> 00:00:03.000]   Use Redis.\n[00:00:03.000 --> 00:01:02.000]   [BLANK_AUDIO]\n\
             [00:01:02.000 --> 00:01:04.000]   Agreed (mostly).\n",
            "Detected language: English\n[00:01.500 --> 00:03.000] Use Redis.\n[01:02.000 --> 01:04.000] Agreed (mostly).",
            "WEBVTT\n\n00:01.500 --> 00:03.000 align:start\nUse\nRedis.\n\n01:02.000 --> 01:04.000\nAgreed (mostly).\n",
            "1\r\n00:00:01,500 --> 00:00:03,000\r\nUse Redis.\r\n\r\n2\r\n00:01:02,000 --> 00:01:04,000\r\nAgreed (mostly).\r\n",
            r#"{"text": "", "segments": [{"start": 1.5, "text": " Use Redis."}, {"start": 62, "text": "Agreed (mostly)."}]}"#,
        ] {
            assert_eq!(heard(printed), ["1.5 Use Redis.", "62 Agreed (mostly)."], "{printed}");
        }
    }

    #[test]
    fn words_without_times_are_split_into_sentences() {
        for printed in ["Use Redis. We agree.\n(music)\n", r#"{"text": "Use Redis. We agree."}"#] {
            assert_eq!(heard(printed), ["0 Use Redis.", "0 We agree."], "{printed}");
        }
        assert_eq!(heard("42"), ["0 42"]);
        assert_eq!(heard(" \n"), [""; 0]);
    }
}
