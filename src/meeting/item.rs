//! What a meeting came to: its decisions, open questions, options and action items.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::transcript::{Time, Transcript};
use crate::message::{Message, msg};
use crate::store::{NodeId, Subject};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ItemKind {
    Decision,
    Question,
    Option,
    Action,
}

impl ItemKind {
    pub fn label(self) -> Message {
        match self {
            Self::Decision => msg!(meeting_kind_decision),
            Self::Question => msg!(meeting_kind_question),
            Self::Option => msg!(meeting_kind_option),
            Self::Action => msg!(meeting_kind_action),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Item {
    pub kind: ItemKind,
    pub title: String,
    /// The transcript's own words: a part of that utterance's text.
    pub quote: String,
    pub speaker: Option<String>,
    pub at: Option<Time>,
    /// The index of the utterance that it quotes.
    #[serde(skip)]
    pub utterance: usize,
    /// For an option, the `utterance` of the decision or the question that it belongs to.
    #[serde(skip)]
    pub about: Option<usize>,
    /// What was said for an option, or the reasons for a decision.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pros: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cons: Vec<String>,
    /// Who is to do an action item.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<String>,
    /// When an action item is due, in the speaker's words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub due: Option<String>,
    /// The question that a decision settled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answers: Option<String>,
    /// The title of the earlier decision of this meeting that it took the place of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reverses: Option<String>,
    pub matches: Vec<Match>,
}

impl Item {
    /// `quote` must be a part of the utterance at `index`.
    pub(super) fn new(
        kind: ItemKind,
        title: String,
        quote: &str,
        transcript: &Transcript,
        index: usize,
    ) -> Self {
        let said = &transcript.utterances[index];
        Self {
            kind,
            title,
            quote: quote.to_owned(),
            speaker: said.speaker.clone(),
            at: said.at,
            utterance: index,
            about: None,
            pros: Vec::new(),
            cons: Vec::new(),
            owner: None,
            due: None,
            answers: None,
            reverses: None,
            matches: Vec::new(),
        }
    }
}

/// What the desk or the records already say of an item.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "in", rename_all = "lowercase")]
pub enum Match {
    Desk {
        node: NodeId,
        title: String,
    },
    Record {
        bearing: Bearing,
        /// As people cite it, such as `ADR-0012`.
        label: String,
        title: String,
        path: String,
    },
}

/// How a record bears on an item, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Bearing {
    Contradicts,
    /// The record turned the same thing down.
    Rejected,
    /// The record says the same.
    Same,
    Related,
}

impl Match {
    /// Such as "contradicts ADR-0012".
    pub fn label(&self) -> Message {
        match self {
            Self::Desk { node, .. } => msg!(meeting_match_desk, node = node.to_string()),
            Self::Record { bearing, label, .. } => match bearing {
                Bearing::Contradicts => msg!(meeting_match_contradicts, label),
                Bearing::Rejected => msg!(meeting_match_rejected, label),
                Bearing::Same => msg!(meeting_match_same, label),
                Bearing::Related => msg!(meeting_match_related, label),
            },
        }
    }

    /// That of the node or the record.
    pub fn title(&self) -> &str {
        match self {
            Self::Desk { title, .. } | Self::Record { title, .. } => title,
        }
    }

    pub fn subject(&self) -> Subject {
        match self {
            Self::Desk { node, .. } => Subject::Node(*node),
            Self::Record { path, .. } => Subject::Record(path.clone()),
        }
    }

    /// Whether the item goes against a record.
    pub fn is_clash(&self) -> bool {
        matches!(self, Self::Record { bearing: Bearing::Contradicts | Bearing::Rejected, .. })
    }
}
