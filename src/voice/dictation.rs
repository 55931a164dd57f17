//! Records the person with their own command, and turns that into words.

use std::path::PathBuf;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::audio::Audio;
use super::decode::decode;
use super::recording::by_parts;
use crate::config::AUDIO_PLACEHOLDER;
use crate::error::{Context, Result, refuse};
use crate::exec::{self, OwnProgram};
use crate::llm::Model;
use crate::message::msg;
use crate::runs::{self, Watch};
use crate::text;
use crate::workspace::Workspace;

/// A microphone that was forgotten is not left on.
const LONGEST: Duration = Duration::from_mins(10);
/// How long a recorder may take to finish its file.
const TIME_TO_FINISH: Duration = Duration::from_secs(5);

/// The program of `voice.record`.
pub fn recorder(workspace: &Workspace) -> Result<PathBuf> {
    let line = &workspace.user.voice.record;
    if !line.iter().any(|word| word.contains(AUDIO_PLACEHOLDER)) {
        let example = format!(r#"voice: {{record: [rec, -q, "{AUDIO_PLACEHOLDER}"]}}"#);
        refuse!(
            voice_no_recorder,
            placeholder = AUDIO_PLACEHOLDER,
            example,
            file = workspace.dirs.config_file
        );
    }
    super::program_of(workspace, "voice.record", line)
}

/// Records until `stop` is notified or the recorder ends by itself. Its file is gone when this returns.
pub fn record(workspace: &Workspace, stop: &Notify, watch: &Watch) -> Result<Audio> {
    // The microphone would pick up a question that is still being read.
    super::hush();
    let task = || msg!(voice_cannot_record);
    let folder = exec::private_folder().context(task)?;
    let file = folder.path().join("dictation.wav");
    let arguments = exec::arguments_with_audio(&workspace.user.voice.record, &file);
    let mut program =
        OwnProgram::start(folder, &recorder(workspace)?, arguments, std::env::vars_os(), "").context(task)?;
    let has_failed = watch.until_cancelled(async {
        tokio::select! {
            status = program.wait() => return !status.is_ok_and(|status| status.success()),
            () = stop.notified() => {}
            () = sleep(LONGEST) => {}
        }
        // Recorders differ in the exit code that they give for this.
        program.interrupt();
        let _ = timeout(TIME_TO_FINISH, program.wait()).await;
        false
    })?;
    if has_failed || !file.metadata().is_ok_and(|found| found.len() > 0) {
        refuse!(voice_nothing_recorded, said = program.last_words());
    }
    decode(workspace, &file, watch)
}

/// On one line. It is empty if nothing was said.
pub fn dictated_words(workspace: &Workspace, model: &Model, audio: &Audio, watch: &Watch) -> Result<String> {
    let segments = by_parts(audio, |_, wav| runs::transcribe(workspace, model, wav, watch))?;
    Ok(text::join_lines(segments.iter().map(|segment| segment.text.as_str())))
}
