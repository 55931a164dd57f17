//! Why a call failed, what the user can do about it, and whether to try again.

use std::time::Duration;

use crate::error::Kind;

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// A clause, to follow the model's name. It may hold a key until `Model::cause_of` has seen it.
    pub(super) cause: String,
    pub(super) remedy: String,
    pub next: Next,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    GiveUp,
    /// Send it again, after this long if the provider said.
    Retry(Option<Duration>),
    /// Send a shorter prompt.
    Shorten,
}

impl Failure {
    pub fn new(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { cause: cause.into(), remedy: remedy.into(), next: Next::GiveUp, kind: Kind::System }
    }

    pub fn of_kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub(super) fn then(self, next: Next) -> Self {
        Self { next, ..self }
    }

    pub fn cut_short() -> Self {
        Self::new(
            "the stream was cut short before the answer ended",
            "Check the connection and the server's log.",
        )
        .then(Next::Retry(None))
    }

    pub fn too_large() -> Self {
        Self::new(
            "its answer passed 4 MiB and was cut off",
            "Set \"max_tokens\" for it, or choose another model.",
        )
    }
}
