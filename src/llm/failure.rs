//! Why a call failed, what the user can do about it, and whether to try again.

use std::time::Duration;

use crate::error::Kind;
use crate::message::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// It follows the model's name, and has its remedy. It may hold a key until `Model::cause_of` has seen it.
    pub(super) cause: Message,
    /// The server's own words, if it gave any.
    pub(super) complaint: String,
    pub next: Next,
    /// If the request had images, it may well succeed without them.
    pub blames_images: bool,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    GiveUp,
    /// Send it again, after this long if the provider said.
    Retry(Option<Duration>),
    /// Send a shorter prompt.
    Shorten,
    /// The server found fault with the request. Servers word that in any way or in none, so ask once
    /// more without the schema.
    DropSchema,
}

impl Failure {
    pub fn new(cause: Message) -> Self {
        Self { cause, complaint: String::new(), next: Next::GiveUp, blames_images: false, kind: Kind::System }
    }

    pub fn of_kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub(super) fn then(self, next: Next) -> Self {
        Self { next, ..self }
    }

    pub fn cut_short() -> Self {
        Self::new(msg!(provider_cut_short)).then(Next::Retry(None))
    }

    pub fn too_large() -> Self {
        Self::new(msg!(provider_too_large))
    }
}

/// A status such as `HTTP 401`, and what the server or the program said with it.
pub(super) fn detail(sign: Message, said: &str) -> Message {
    match said.trim().trim_end_matches('.') {
        "" => msg!(provider_sign, sign),
        said => msg!(provider_sign_and_words, sign, said),
    }
}
