//! Transcribes a recording part by part, and keeps each answer so that no part is paid for twice.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::audio::{Audio, RATE};
use super::decode::decode;
use crate::disk;
use crate::error::{Kind, Result, refuse};
use crate::llm::{Model, Segment};
use crate::message::{Command, msg};
use crate::receipts::Digest;
use crate::runs::{self, Progress, Watch};
use crate::workspace::Workspace;

/// A server that refuses a part this short is not asked about a shorter one.
const SHORTEST_TO_HALVE: usize = 20 * RATE;
const KEPT_FOR: Duration = Duration::from_hours(30 * 24);

/// What is said in an audio or video file. The person is asked before any of it leaves this machine.
pub fn transcribe(workspace: &Workspace, path: &Path, watch: &Watch) -> Result<Vec<Segment>> {
    let model = &super::transcriber(workspace)?;
    watch.report(Progress::Expecting(msg!(voice_reading, path)));
    let audio = &decode(workspace, &workspace.launch.folder.join(path), watch)?;
    let cache = Cache::of(workspace, model);
    cache.remove_old();
    let mut may_send = !super::needs_consent(workspace, model);
    let report = |done: usize| {
        let task = msg!(voice_transcribing_with, model = model.name);
        watch.report(Progress::Advanced { task, done, total: audio.length });
    };
    let segments = by_parts(audio, |part, wav| {
        if let Some(segments) = cache.get(wav) {
            return Ok(segments);
        }
        if !may_send {
            ask(model, path, audio, watch)?;
            may_send = true;
        }
        report(part.start);
        let mut segments = runs::transcribe(workspace, model, wav, watch)?;
        segments.iter_mut().for_each(|segment| segment.text = model.redact(&segment.text));
        // A program that printed nothing may be broken, and costs nothing to run again.
        if !segments.is_empty() || !model.takes_audio_file() {
            cache.put(wav, &segments);
        }
        Ok(segments)
    })?;
    if segments.is_empty() {
        refuse!(voice_no_speech, path, test = Command::ModelsTest.with(&model.name));
    }
    report(audio.length);
    Ok(segments)
}

/// Has `hear` transcribe each part that is not silent, and counts the times from the start of the whole.
/// A part that is too large for the transcriber is given again in halves.
pub(super) fn by_parts(
    audio: &Audio,
    mut hear: impl FnMut(&Range<usize>, &[u8]) -> Result<Vec<Segment>>,
) -> Result<Vec<Segment>> {
    let seconds = |samples: usize| samples as f64 / RATE as f64;
    let mut waiting: Vec<Range<usize>> = audio.parts()?.into_iter().rev().collect();
    let mut all = Vec::new();
    while let Some(part) = waiting.pop() {
        let Some(wav) = audio.wav(part.clone())? else { continue };
        match hear(&part, &wav) {
            Ok(segments) => all.extend(segments.into_iter().map(|segment| Segment {
                start: seconds(part.start) + segment.start.min(seconds(part.len())),
                ..segment
            })),
            Err(error) if error.kind() == Kind::Unanswerable && part.len() >= SHORTEST_TO_HALVE => {
                waiting.extend(audio.halves(part)?.into_iter().rev());
            }
            Err(error) => return Err(error),
        }
    }
    Ok(all)
}

/// It is asked for each recording, since each has other people's voices.
fn ask(model: &Model, path: &Path, audio: &Audio, watch: &Watch) -> Result<()> {
    let minutes = audio.length.div_ceil(60 * RATE);
    if !watch.may_send_audio(msg!(voice_may_send, path, minutes, disclosure = model.audio_disclosure()))? {
        refuse!(voice_not_sent, path, destination = model.destination(), name = model.name);
    }
    Ok(())
}

/// What one model heard in each part, in this user's own cache folder.
struct Cache {
    folder: PathBuf,
    /// All that an answer depends on, besides the sound.
    settings: String,
}

impl Cache {
    fn of(workspace: &Workspace, model: &Model) -> Self {
        let language = workspace.user.voice.language.as_deref().unwrap_or_default();
        Self {
            folder: workspace.cache_file("transcribed"),
            settings: format!("{} {language}", model.identity()),
        }
    }

    fn file(&self, wav: &[u8]) -> PathBuf {
        let digest = Digest::of([self.settings.as_bytes(), wav].concat());
        self.folder.join(hex::encode(digest.bytes()))
    }

    fn get(&self, wav: &[u8]) -> Option<Vec<Segment>> {
        serde_json::from_slice(&disk::read(&self.file(wav)).ok()?).ok()
    }

    /// A cache that cannot be written must not cost the answer that was just paid for.
    fn put(&self, wav: &[u8], segments: &[Segment]) {
        if let Err(error) =
            disk::write_private(&self.file(wav), serde_json::json!(segments).to_string().as_bytes())
        {
            tracing::warn!(%error, "a transcribed part was not kept");
        }
    }

    fn remove_old(&self) {
        for file in self.folder.read_dir().into_iter().flatten().flatten() {
            let age =
                file.metadata().and_then(|found| found.modified()).ok().and_then(|time| time.elapsed().ok());
            if age.is_some_and(|age| age > KEPT_FOR) {
                let _ = disk::remove_if_present(&file.path());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;
    use crate::error::Error;

    #[test]
    fn a_part_that_is_too_large_goes_again_in_halves_in_order() {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(&[[9].repeat(40 * RATE), [0].repeat(2 * RATE), [9].repeat(38 * RATE)].concat())
            .unwrap();
        let audio = Audio::new(file).unwrap();
        let within = |limit: usize| {
            by_parts(&audio, |part, _| {
                if part.len() > limit * RATE {
                    return Err(Error::new(msg!(voice_upload_too_large)).of_kind(Kind::Unanswerable));
                }
                Ok(vec![Segment { start: 1.0, text: "Yes.".into() }])
            })
        };
        let starts: Vec<u32> = within(30).unwrap().iter().map(|segment| segment.start as u32).collect();
        assert_eq!(starts, [1, 21]);
        assert_eq!(within(1).unwrap_err().kind(), Kind::Unanswerable);
    }
}
