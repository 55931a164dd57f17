//! What a run is about, so that runs on one subject can be found together.

use rusqlite::Connection;
use sha2::{Digest, Sha256};

use crate::error::Result;
use crate::runs::Kind;
use crate::store::Subject;
use crate::text;

#[derive(Clone, Debug)]
pub struct Task {
    pub kind: Kind,
    pub subject: Subject,
    pub title: String,
    /// What the node says besides its title.
    pub context: String,
}

impl Task {
    pub(super) fn topic(&self, store: &Connection) -> Result<Topic> {
        Ok(Topic::of(&self.subject.key(store)?, &self.title))
    }
}

/// The kinds of run that have a formation, and follow the SOP.
pub const FORMED: [Kind; 3] = [Kind::Trial, Kind::Discuss, Kind::Relay];

/// Equal for runs on one node or record, and for sentences that differ only in case, width or spacing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Topic(pub i64);

impl Topic {
    /// That of the subject with this [`Subject::key`], or of the title where there is no subject.
    pub fn of(key: &str, title: &str) -> Self {
        Self::of_text(if key.is_empty() { title } else { key })
    }

    pub fn of_text(text: &str) -> Self {
        let folded = text::fold(&text::one_line(text));
        let digest = Sha256::digest(folded.trim_end_matches(['.', '?', '!', '。']));
        Self(i64::from_be_bytes(std::array::from_fn(|index| digest[index])))
    }
}
