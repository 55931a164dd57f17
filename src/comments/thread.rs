//! A comment with its replies.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::passage::{Passage, Place};
use crate::corpus::Record;
use crate::store::{NodeId, Subject};

/// The end of a ULID is random, so this much of it tells a team's threads apart.
const SHORT_ID_LENGTH: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Author {
    pub name: String,
    pub email: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Comment {
    pub id: String,
    pub at: Timestamp,
    pub author: Author,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Resolution {
    pub at: Timestamp,
    pub author: Author,
}

/// What another clone can know a record by, as it was when the comment was written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordName {
    pub path: String,
    pub title: String,
    /// The record id of its receipts, if it had any.
    pub chain: Option<String>,
}

impl RecordName {
    pub fn of(record: &Record) -> Self {
        let chain = record.sealing.as_ref().map(|sealing| sealing.head.record.clone());
        Self { path: record.path.clone(), title: record.facts.title.clone(), chain }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum About {
    Node(NodeId),
    /// With each path that this store has known the record at.
    Record {
        name: RecordName,
        paths: Vec<String>,
    },
}

impl About {
    pub fn record(record: &Record) -> Self {
        Self::Record { name: RecordName::of(record), paths: vec![record.path.clone()] }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thread {
    /// That of its first comment. It is the same in every clone.
    pub id: String,
    pub(super) about: About,
    pub passage: Option<Passage>,
    /// Where the passage is now, once it has been looked for.
    pub place: Option<Place>,
    /// The first comment, and then the replies.
    pub comments: Vec<Comment>,
    /// `None` while it has a comment that nobody has resolved.
    pub resolution: Option<Resolution>,
}

pub(super) fn short_id(id: &str) -> String {
    id[id.floor_char_boundary(id.len().saturating_sub(SHORT_ID_LENGTH))..].to_lowercase()
}

impl Thread {
    pub fn short_id(&self) -> String {
        short_id(&self.id)
    }

    pub fn is_open(&self) -> bool {
        self.resolution.is_none()
    }

    /// The passage as the text has it now.
    pub fn present_words(&self) -> Option<&str> {
        match self.place.as_ref()? {
            Place::Unchanged { .. } => self.passage.as_ref().map(|passage| passage.quote.as_str()),
            Place::Edited { now, .. } => Some(now),
            Place::Gone => None,
        }
    }

    pub fn subject(&self) -> Subject {
        match &self.about {
            About::Node(node) => Subject::Node(*node),
            About::Record { name, .. } => Subject::Record(name.path.clone()),
        }
    }

    pub fn node(&self) -> Option<NodeId> {
        match self.about {
            About::Node(node) => Some(node),
            About::Record { .. } => None,
        }
    }
}

/// As `--json` has it.
impl Serialize for Thread {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::json!({
            "id": self.id,
            "short_id": self.short_id(),
            "subject": self.subject(),
            "quote": self.passage.as_ref().map(|passage| &passage.quote),
            "passage": self.place,
            "comments": self.comments,
            "resolved": self.resolution,
        })
        .serialize(serializer)
    }
}
