//! Speech: transcribing a recording, dictating, and reading aloud.

mod audio;
mod decode;
mod dictation;
mod recording;
mod speech;

use std::path::PathBuf;

pub use audio::Audio;
pub use decode::{ffmpeg, is_recording};
pub use dictation::{dictated_words, record, recorder};
pub use recording::transcribe;
pub use speech::{hush, speak, speaker};

use crate::config::Role;
use crate::error::{Error, Result, refuse};
use crate::exec;
use crate::llm::{Engine, Model, catalog};
use crate::message::{Command, msg};
use crate::workspace::Workspace;

/// The model that has the role, if it is ready.
pub fn transcriber(workspace: &Workspace) -> Result<Model> {
    let Engine::Model(model) = Engine::named(workspace, Engine::name_for(workspace, Role::Transcriber))?
    else {
        let choose = catalog::as_transcriber("NAME");
        refuse!(voice_no_transcriber, add = Command::ModelsAdd.with("whisper-cpp"), choose);
    };
    model.require_transcription()?;
    model.check_ready()?;
    Ok(*model)
}

/// Whether audio would leave this machine, for a server that the user has not allowed once and for all.
pub fn needs_consent(workspace: &Workspace, model: &Model) -> bool {
    !model.takes_audio_file() && !model.is_local() && !workspace.user.voice.send_to.contains(&model.name)
}

/// The program of one of the commands under `voice` in the user's config.
fn program_of(workspace: &Workspace, setting: &str, line: &[String]) -> Result<PathBuf> {
    let name = line.first().map_or("", String::as_str);
    exec::find_program(name, workspace.dirs.config())
        .ok_or_else(|| Error::new(msg!(voice_no_program, name, setting, file = workspace.dirs.config_file)))
}
