//! What a piece of stored work is about.

use std::fmt;

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::columns::id_type;
use super::{RecordKey, Tx};
use crate::error::Result;

id_type!(NodeId, "n", store_not_a_node_id);

/// In JSON it is a node's id, a record's path, or empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Subject {
    /// Free text, or nothing in particular.
    #[default]
    None,
    Node(NodeId),
    /// By its path from the workspace root. The store holds its key.
    Record(String),
}

impl Subject {
    pub fn node(&self) -> Option<NodeId> {
        match self {
            Self::Node(id) => Some(*id),
            _ => None,
        }
    }

    pub fn record(&self) -> Option<&str> {
        match self {
            Self::Record(path) => Some(path),
            _ => None,
        }
    }

    /// What a column holds for it. This stays the same when a record moves.
    pub fn key(&self, store: &Connection) -> Result<String> {
        match self {
            Self::Record(path) => Ok(RecordKey::at(store, path)?.into_text()),
            _ => Ok(self.to_string()),
        }
    }

    /// Like [`Self::key`], for a row that is about to be written.
    pub fn register(&self, tx: &Tx<'_>) -> Result<String> {
        match self {
            Self::Record(path) => Ok(RecordKey::register(tx, path)?.into_text()),
            _ => Ok(self.to_string()),
        }
    }

    /// The subject that a column's key stands for now.
    pub fn of_key(store: &Connection, key: String) -> Result<Self> {
        match Self::from(key) {
            Self::Record(key) => RecordKey::from_text(key).path(store).map(Self::Record),
            other => Ok(other),
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => Ok(()),
            Self::Node(id) => id.fmt(f),
            Self::Record(path) => path.fmt(f),
        }
    }
}

impl From<String> for Subject {
    fn from(text: String) -> Self {
        if text.is_empty() {
            return Self::None;
        }
        text.parse().map_or(Self::Record(text), Self::Node)
    }
}

impl From<Subject> for String {
    fn from(subject: Subject) -> Self {
        subject.to_string()
    }
}
