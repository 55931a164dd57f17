//! The answers that are streaming, for this process's front and for anyone else who watches. They
//! pass through a small file beside the store, so watching takes no write to the store itself.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::RunId;
use super::step::Step;
use super::watch::{Progress, Watch};
use crate::disk;
use crate::message::{Message, msg, stored};

/// Only the end of an answer is in view, and a runaway one must not slow anybody's screen.
const LONGEST_TAIL: usize = 8000;
const ENDING: &str = "live";

/// The calls in flight, by the key of their step.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Streams(pub BTreeMap<String, Streaming>);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Streaming {
    pub label: Message,
    pub model: String,
    /// It is not checked yet.
    pub text: String,
    /// Why this is not the first try.
    pub setback: Option<Message>,
}

impl Streams {
    pub fn hear(&mut self, progress: &Progress) {
        match progress {
            Progress::Asking { step, model } => {
                let call = self.call(step);
                call.model.clone_from(model);
                call.text.clear();
            }
            Progress::Text { step, text } => {
                self.call(step).text =
                    text[text.ceil_char_boundary(text.len().saturating_sub(LONGEST_TAIL))..].into()
            }
            Progress::Repairing { step, problems } => {
                self.call(step).setback = Some(msg!(runs_sent_back, problems = Message::sentences(problems)))
            }
            Progress::Retrying { step, cause, wait } => {
                self.call(step).setback =
                    Some(msg!(runs_retrying, cause, seconds = wait.as_secs_f64().ceil() as u64))
            }
            Progress::Finished { step, .. } => drop(self.0.remove(&step.key)),
            Progress::Started { .. }
            | Progress::Expecting(_)
            | Progress::Advanced { .. }
            | Progress::Milestone(_)
            | Progress::Warning(_)
            | Progress::Alarm(_) => {}
        }
    }

    fn call(&mut self, step: &Step) -> &mut Streaming {
        let first = || Streaming { label: step.label.clone(), ..Streaming::default() };
        self.0.entry(step.key.clone()).or_insert_with(first)
    }

    /// What a run in another process last sent. `folder` is the store's.
    pub fn of(folder: &Path, run: RunId) -> Self {
        disk::read(&file(folder, run))
            .ok()
            .and_then(|json| serde_json::from_slice(&json).ok())
            .unwrap_or_default()
    }

    pub fn are_in(path: &Path) -> bool {
        path.extension().is_some_and(|ending| ending == ENDING)
    }
}

pub(super) struct Broadcast {
    file: PathBuf,
    /// As they are now, and as they were last sent.
    streams: Arc<Mutex<[Streams; 2]>>,
}

impl Broadcast {
    /// Also gives the watch that feeds it.
    pub fn start(folder: &Path, run: RunId, watch: &Watch) -> (Self, Watch) {
        let streams = Arc::<Mutex<[Streams; 2]>>::default();
        let heard = streams.clone();
        let watch = watch
            .also(move |progress| heard.lock().unwrap_or_else(PoisonError::into_inner)[0].hear(progress));
        (Self { file: file(folder, run), streams }, watch)
    }

    pub fn send(&self) {
        let [now, sent] = &mut *self.streams.lock().unwrap_or_else(PoisonError::into_inner);
        if now != sent {
            sent.clone_from(now);
            self.write(now).unwrap_or_else(|error| tracing::debug!(%error, "nobody else can watch"));
        }
    }

    fn write(&self, streams: &Streams) -> io::Result<()> {
        let mut draft = disk::draft_beside(&self.file)?;
        draft.write_all(stored::to_json(streams)?.as_bytes())?;
        Ok(draft.persist(&self.file).map(drop)?)
    }
}

impl Drop for Broadcast {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(&self.file);
    }
}

fn file(folder: &Path, run: RunId) -> PathBuf {
    folder.join(format!("{run}.{ENDING}"))
}
