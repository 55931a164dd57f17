//! Meetings: reads a transcript, finds what was decided and left open in it, and keeps what a person chooses.
//!
//! [`preview`] changes no node and no record. A front lets a person edit its cards, and then calls [`keep`].
//! The transcript itself never leaves the store.

mod choice;
mod cues;
mod item;
mod judge;
mod keep;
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

#[allow(unused_imports)]
pub use item::Bearing;
#[allow(unused_imports)]
pub use item::{Item, ItemKind, Match};
pub use keep::{Kept, keep};
#[allow(unused_imports)]
pub use matching::Matcher;
pub use preview::{Card, Preview, preview, resume};
#[allow(unused_imports)]
pub use read::{is_transcript, read, read_file, read_text};
#[allow(unused_imports)]
pub use rules::Rules;
#[allow(unused_imports)]
pub use storage::{Saved, list, load, save};
#[allow(unused_imports)]
pub use transcript::{Time, Transcript, Utterance};
