//! One question to a model within a run, with its retries and repairs.

use crate::message::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// Unique in its run, and the same in every language and release: a resumed run finds its answer by it.
    pub key: String,
    pub label: Message,
}

impl Step {
    pub fn new(key: impl Into<String>, label: Message) -> Self {
        Self { key: key.into(), label }
    }
}
