//! Reads text aloud with the user's own command.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::error::{Context, Result, refuse};
use crate::exec::{self, OwnProgram};
use crate::message::msg;
use crate::text;
use crate::workspace::Workspace;

/// There is one loudspeaker, so one text is read at a time.
static SPEAKING: Mutex<Option<OwnProgram>> = Mutex::new(None);

/// The program of `voice.speak`.
pub fn speaker(workspace: &Workspace) -> Result<PathBuf> {
    super::program_of(workspace, "voice.speak", &workspace.user.voice.speak)
}

/// Starts to read `words` in place of any others, and returns at once. It does nothing unless `voice.speak`
/// is set. Nobody waits for the program, so its failure is the error of the next call.
pub fn speak(workspace: &Workspace, words: &str) -> Result<()> {
    let line = &workspace.user.voice.speak;
    if line.is_empty() {
        return Ok(());
    }
    let task = || msg!(voice_cannot_speak);
    let earlier = speaking().take();
    let complaint = earlier.and_then(complaint_of);
    let folder = exec::private_folder().context(task)?;
    let arguments = exec::arguments_with_audio(line, Path::new("speech.wav"));
    // As its standard input, a model's words can be neither a flag nor a command.
    let input = format!("{}\n", text::one_line(&text::inert(words)));
    let program = OwnProgram::start(folder, &speaker(workspace)?, arguments, std::env::vars_os(), &input);
    *speaking() = Some(program.context(task)?);
    if let Some(said) = complaint {
        refuse!(voice_speaker_failed, said);
    }
    Ok(())
}

/// Stops the reading, if it is still going on.
pub fn hush() {
    speaking().take_if(|program| !has_failed(program));
}

fn complaint_of(mut program: OwnProgram) -> Option<String> {
    has_failed(&mut program).then(|| program.last_words())
}

fn has_failed(program: &mut OwnProgram) -> bool {
    matches!(program.status(), Ok(Some(status)) if !status.success())
}

fn speaking() -> MutexGuard<'static, Option<OwnProgram>> {
    SPEAKING.lock().unwrap_or_else(PoisonError::into_inner)
}
