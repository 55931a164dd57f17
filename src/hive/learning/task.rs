//! What a run is about, so that runs on one subject can be found together.

use sha2::{Digest, Sha256};

use crate::runs::Kind;
use crate::text;

#[derive(Clone, Debug)]
pub struct Task {
    pub kind: Kind,
    /// A node's id, a record's path, or empty.
    pub subject: String,
    pub title: String,
    /// What the node says besides its title.
    pub context: String,
}

impl Task {
    pub(super) fn topic(&self) -> Topic {
        Topic::of(&self.subject, &self.title)
    }
}

/// The kinds of run that have a formation, and follow the SOP.
pub const FORMED: [Kind; 3] = [Kind::Trial, Kind::Discuss, Kind::Relay];

/// Equal for runs on one node or record, and for sentences that differ only in case, width or spacing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Topic(pub i64);

impl Topic {
    pub fn of(subject: &str, title: &str) -> Self {
        let folded = text::fold(&text::one_line(if subject.is_empty() { title } else { subject }));
        let digest = Sha256::digest(folded.trim_end_matches(['.', '?', '!', '。']));
        Self(i64::from_be_bytes(std::array::from_fn(|index| digest[index])))
    }
}
