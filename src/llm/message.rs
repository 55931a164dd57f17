//! What is sent to a model and what comes back, whichever provider carries it.

use futures_util::stream::LocalBoxStream;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::failure::Failure;
use super::image::Image;

/// An answer is cut off at this many bytes.
pub const LONGEST_ANSWER: usize = 4 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub system: String,
    pub messages: Vec<Turn>,
    /// The JSON Schema of the answer.
    pub schema: Value,
    /// The schema is in the prompt, and the server is not asked to enforce it.
    #[serde(default)]
    pub schema_in_prompt: bool,
    /// How much of the first message the run's other calls begin with too.
    #[serde(default)]
    pub shared_bytes: usize,
    /// They go with the first message.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub images: Vec<Image>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub role: Speaker,
    pub content: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Speaker {
    User,
    Assistant,
}

impl Request {
    /// The schema that the server is to enforce.
    pub(super) fn enforced_schema(&self) -> Option<&Value> {
        (!self.schema_in_prompt).then_some(&self.schema)
    }

    /// The whole request as one text, for a reader or a program that knows no roles.
    pub fn transcript(&self) -> String {
        let turns = self.messages.iter().map(|message| match message.role {
            Speaker::User => format!("\n\n{}", message.content),
            Speaker::Assistant => format!("\n\n<your-answer>\n{}\n</your-answer>", message.content),
        });
        format!("{}{}\n", self.system, turns.collect::<String>())
    }
}

/// Tokens as the provider counted them. A count that it did not give is not guessed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// The whole prompt, cached or not.
    pub input: Option<u32>,
    /// The answer and the thinking before it.
    pub output: Option<u32>,
    /// The part of `input` that was read from the provider's cache.
    pub cached: Option<u32>,
    /// The part of `input` that was written to that cache.
    pub newly_cached: Option<u32>,
}

impl Usage {
    /// A stream may give its counts several times, and each is a total so far.
    pub fn updated(self, later: Self) -> Self {
        Self {
            input: self.input.max(later.input),
            output: self.output.max(later.output),
            cached: self.cached.max(later.cached),
            newly_cached: self.newly_cached.max(later.newly_cached),
        }
    }

    pub(super) fn piece(self) -> Option<Piece> {
        (self != Self::default()).then_some(Piece::Usage(self))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Text(String),
    /// Work that is no part of the answer, but shows that the model is alive.
    Thought(String),
    Refusal(String),
    /// The provider's content filter stopped the answer.
    Filtered,
    Usage(Usage),
    /// The model stopped at its limit on tokens.
    OutOfRoom,
    /// The answer is whole. A stream that ends without this was cut short.
    End,
}

pub type Pieces<'a> = LocalBoxStream<'a, Result<Piece, Failure>>;
