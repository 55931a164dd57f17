//! The dictation that is under way.

use std::sync::Arc;

use tokio::sync::Notify;

use super::View;
use crate::error::Error;
use crate::llm::Model;
use crate::runs::Watch;
use crate::tui::layers::FormId;
use crate::voice::Audio;

#[derive(Default)]
pub struct State {
    pub current: Option<Dictation>,
    /// The identity of the server to which the person let this workbench send their voice.
    pub allowed: Option<String>,
}

/// Dropping it stops the recorder or the transcriber, and discards the sound.
pub struct Dictation {
    pub target: Target,
    pub phase: Phase,
    pub model: Model,
    pub watch: Watch,
}

pub enum Phase {
    /// Until this is notified.
    Listening(Arc<Notify>),
    Transcribing,
    /// The sound is kept for another try.
    Failed(Arc<Audio>, Error),
}

/// What the words are typed into.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// With the position of the field.
    Form(FormId, usize),
    Editor,
    Menu,
    Search(View),
}

impl Target {
    /// The fields of one form count as one place.
    pub fn is_same_place(self, other: Self) -> bool {
        match (self, other) {
            (Self::Form(own, _), Self::Form(other, _)) => own == other,
            _ => self == other,
        }
    }
}

impl Drop for Dictation {
    fn drop(&mut self) {
        self.watch.cancel();
    }
}
