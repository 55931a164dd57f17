//! A subject's sources as plain values, and how they are quoted in a prompt.

use serde::{Deserialize, Serialize};

use crate::adr::Status;
use crate::corpus::Record;
use crate::message::{Message, msg};
use crate::runs::{IMAGE_TOKENS, Priority, Prompt, first_tokens, tokens_in};

/// Closes a text that was too long, so that a model does not take it for the whole.
pub(super) const CUT_MARK: &str = "[cut here: the rest was left out]";

/// Why a source is there, the strongest reason first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    Attached,
    Named,
    /// A model asked for it.
    Asked,
    Related,
}

impl Reason {
    pub fn label(self) -> Message {
        match self {
            Self::Attached => msg!(sources_reason_attached),
            Self::Named => msg!(sources_reason_named),
            Self::Asked => msg!(sources_reason_asked),
            Self::Related => msg!(sources_reason_related),
        }
    }
}

/// What the catalogue says of a record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordEntry {
    /// As people cite it, such as `ADR-0031`.
    pub label: String,
    pub title: String,
    pub status: Status,
}

impl RecordEntry {
    pub fn of(record: &Record) -> Self {
        Self { label: record.name().citation(), title: record.facts.title.clone(), status: record.status }
    }

    pub(super) fn line(&self) -> String {
        format!("{} ({}): {}", self.label, self.status, self.title)
    }
}

/// One record or file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    /// From the workspace root, or as it was typed for a file outside it. A folder's ends in `/`.
    pub path: String,
    /// Absent for a file that is no record.
    pub record: Option<RecordEntry>,
    pub reason: Reason,
    pub text: String,
    /// For an image, which has no text, the digest of the store's copy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub image: Option<String>,
    pub is_cut: bool,
    /// A file from the repository that this person did not hand over for this run.
    pub needs_permission: bool,
}

impl Source {
    /// What a model and a person call it: a record's label, or a file's path.
    pub fn name(&self) -> &str {
        self.record.as_ref().map_or(&self.path, |record| &record.label)
    }

    pub fn tokens(&self) -> usize {
        if self.image.is_some() { IMAGE_TOKENS } else { tokens_in(&self.text) }
    }

    pub(super) fn cut_to(mut self, tokens: usize) -> Self {
        if tokens_in(&self.text) > tokens {
            self.text = cut(&self.text, tokens);
            self.is_cut = true;
        }
        self
    }

    pub(super) fn add_to(&self, prompt: Prompt) -> Prompt {
        let path = &self.path;
        let label = match &self.record {
            Some(RecordEntry { label, status, .. }) => {
                msg!(sources_material_record, label, status = status.label(), path)
            }
            None if self.is_transcript() => msg!(sources_material_transcript, path),
            None => msg!(sources_material_file, path),
        };
        let priority = if self.reason == Reason::Related { Priority::Normal } else { Priority::High };
        prompt.quote(label, &self.text, priority)
    }
}

/// All that was gathered for a subject. It is stored with the run, so a resumed run asks the same.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sources {
    /// The strongest reason first, and related records in the order of their bearing.
    pub items: Vec<Source>,
    /// A line for each record.
    pub catalogue: String,
    /// The paths that people took out, which no model may ask for.
    pub removed: Vec<String>,
    /// What was named or attached and is not there: it is gone, held back, or past the budget.
    pub warnings: Vec<Message>,
    /// The tokens that they may take, with all that a model asks for.
    pub budget: usize,
    /// The subject's own words, which a claim may rest on too.
    pub(super) subject_text: String,
    /// The subject, if it is a record. It is not a source for itself.
    pub(super) subject_path: Option<String>,
}

impl Sources {
    pub fn tokens(&self) -> usize {
        tokens_in(&self.catalogue) + self.items.iter().map(Source::tokens).sum::<usize>()
    }

    pub fn records(&self) -> impl Iterator<Item = (&Source, &RecordEntry)> {
        self.items.iter().filter_map(|source| Some((source, source.record.as_ref()?)))
    }

    pub fn get(&self, path: &str) -> Option<&Source> {
        self.items.iter().find(|source| source.path == path)
    }
}

/// The start of `text` in at most `tokens`, ending at a line's end where there is one, and marked as cut.
pub(super) fn cut(text: &str, tokens: usize) -> String {
    if tokens_in(text) <= tokens {
        return text.to_owned();
    }
    let start = first_tokens(text, tokens.saturating_sub(tokens_in(CUT_MARK) + 1));
    let whole_lines = start.rfind('\n').filter(|end| end * 2 > start.len());
    format!("{}\n{CUT_MARK}", &start[..whole_lines.unwrap_or(start.len())])
}
