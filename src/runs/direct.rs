//! Calls to an embedding model or a transcriber. Their callers cache the answers, so they have no journal.

use std::time::Duration;

use super::call::{LONGEST_WAIT, RETRIES, back_off};
use super::watch::Watch;
use crate::error::Result;
use crate::llm::{Failure, Model, Next, Segment};
use crate::workspace::Workspace;

/// A vector for each text, with credentials blanked first.
pub fn embed(workspace: &Workspace, model: &Model, texts: &[String], watch: &Watch) -> Result<Vec<Vec<f32>>> {
    let texts: Vec<String> = texts.iter().map(|text| model.redact(text)).collect();
    let timeout = Duration::from_secs(workspace.user.sentinel.silence_seconds);
    watch.until_cancelled(with_retries(model, || model.embed(&texts, timeout)))?
}

/// What is said in a WAV file.
pub fn transcribe(workspace: &Workspace, model: &Model, wav: &[u8], watch: &Watch) -> Result<Vec<Segment>> {
    model.require_transcription()?;
    let language = workspace.user.voice.language.as_deref();
    let limit = Duration::from_secs(workspace.user.sentinel.max_call_seconds);
    watch.until_cancelled(with_retries(model, || model.transcribe(wav, language, limit)))?
}

/// Tries again where the provider says that may help.
async fn with_retries<T, F: Future<Output = Result<T, Failure>>>(
    model: &Model,
    call: impl Fn() -> F,
) -> Result<T> {
    let mut retries = 0;
    loop {
        let failure = match call().await {
            Ok(answer) => return Ok(answer),
            Err(failure) => failure,
        };
        let wait = match failure.next {
            Next::Retry(asked) if retries < RETRIES => asked.unwrap_or_else(|| back_off(retries)),
            _ => return Err(model.explain(&failure)),
        };
        if wait > LONGEST_WAIT {
            return Err(model.explain(&failure));
        }
        retries += 1;
        tokio::time::sleep(wait).await;
    }
}
