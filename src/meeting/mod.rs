//! Meetings: reads a transcript, finds what was decided and left open in it, and keeps what a person chooses.
//!
//! [`preview`] changes no node and no record. A front lets a person edit its cards, and then calls [`keep`].
//! The transcript itself never leaves the store.

mod choice;
mod cues;
pub mod follow;
mod item;
mod judge;
mod keep;
mod lists;
mod matching;
mod model;
mod outcome;
mod preview;
mod read;
mod rules;
mod storage;
#[cfg(test)]
mod tests;
mod transcript;

pub use item::Bearing;
pub use item::{Item, ItemKind, Match};
pub use keep::{Kept, keep, node_context};
pub use matching::Matcher;
pub use preview::{Card, Preview, preview, resume};
pub use read::{is_transcript, is_word_document, read_file, read_recording, read_text};
pub use rules::Rules;
pub use storage::{Origin, Saved, list, load, origin, save};
pub use transcript::{Time, Transcript, Utterance};
