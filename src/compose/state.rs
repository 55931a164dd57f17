//! All that one Relay knows. It is stored after each step.

use std::num::NonZeroUsize;

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::director::Brief;
use super::manuscript::{self, Sections};
use super::protected::Protected;
use crate::adr::{Document, Vocabulary};
use crate::error::Result;
use crate::message::{Message, msg};
use crate::runs::{self, RunId};
use crate::sources::{Quotation, Sources};
use crate::store::{Json, RecordKey, Tx, rows};
use crate::text::{RecordLanguage, diff};

pub const MOST_DRAFTS: usize = 3;

/// How hard the Relay tries.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Depth {
    /// The most that it writes unasked.
    pub drafts: NonZeroUsize,
    /// Added to the score that the rubric asks for.
    pub margin: u8,
}

/// `Display` gives the name that a run's events have in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    #[strum(to_string = "Continuity Director")]
    Director,
    #[strum(to_string = "Ghost Writer")]
    Writer,
    Reviewer,
    /// The person, who has yet to approve the draft.
    #[strum(to_string = "Your approval")]
    Gate,
    #[strum(to_string = "Quality Agent")]
    Quality,
    /// No draft reached the threshold. The record is unchanged unless the person takes the best one.
    Short,
    /// The best draft is in the record.
    Done,
    /// The person would not have it.
    Discarded,
}

impl Step {
    pub fn label(self) -> Message {
        match self {
            Self::Director => msg!(relay_step_director),
            Self::Writer => msg!(relay_step_writer),
            Self::Reviewer => msg!(relay_step_reviewer),
            Self::Gate => msg!(relay_step_gate),
            Self::Quality => msg!(relay_step_quality),
            Self::Short => msg!(relay_step_short),
            Self::Done => msg!(relay_step_done),
            Self::Discarded => msg!(relay_step_discarded),
        }
    }

    /// Whether the drafts are written and scored.
    pub fn is_finished(self) -> bool {
        matches!(self, Self::Short | Self::Done)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RelayState {
    pub run: RunId,
    pub path: String,
    #[serde(rename = "holder")]
    pub step: Step,
    #[serde(rename = "loops")]
    pub drafts: Vec<Draft>,
    /// The score, out of 100, at which a draft is good enough.
    pub threshold: u32,
    pub warnings: Vec<Message>,
    pub(super) depth: Depth,
    pub(super) is_approved: bool,
    pub(super) language: RecordLanguage,
    /// The record when the Relay began.
    pub(super) original: String,
    /// The same without a template's guidance, and with each section that the folder's layout would add.
    #[serde(default)]
    pub(super) frame: String,
    /// That as a model sees it, without the text of a section that is too long for it.
    #[serde(default)]
    pub(super) shown: String,
    #[serde(default)]
    pub(super) protected: Protected,
    #[serde(default)]
    pub(super) sources: Sources,
    /// The passages that the record relied on then.
    #[serde(default)]
    pub(super) relied_on: Vec<Quotation>,
    /// The sections to write, as they were then.
    pub(super) before: Sections,
    pub(super) brief: Brief,
}

/// One draft, and what was said of it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Draft {
    /// Those that it changes.
    pub sections: Sections,
    /// The record with them.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// The passages that it relies on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub quotations: Vec<Quotation>,
    pub notes: Vec<Note>,
    /// `None` until it is scored, and for a draft that the person sent back.
    pub score: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Note {
    /// The Reviewer, a criterion of the rubric, or the person.
    pub from: Message,
    /// A section's key, or nothing for the whole record.
    pub section: String,
    pub text: String,
    /// The team would not merge the draft with this fault.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub must_fix: bool,
}

impl Note {
    /// What it is about.
    pub fn label(&self) -> Message {
        manuscript::label(&self.section)
    }
}

impl RelayState {
    /// The index of the last draft that is good enough, or else of the last with the highest score.
    pub fn best(&self) -> Option<usize> {
        (0..self.drafts.len()).max_by_key(|index| self.drafts[*index].score.min(Some(self.threshold)))
    }

    pub fn is_good_enough(&self) -> bool {
        self.drafts.iter().any(|each| each.score >= Some(self.threshold))
    }

    /// What is held against the draft that the person has before them.
    pub fn open_notes(&self) -> &[Note] {
        self.shown().map_or(&[], |index| &self.drafts[index].notes)
    }

    /// The best draft once all are scored, and until then the newest.
    fn shown(&self) -> Option<usize> {
        if self.step.is_finished() { self.best() } else { self.drafts.len().checked_sub(1) }
    }

    /// Adds notes to the newest draft. One that repeats an earlier note takes its place.
    pub(super) fn add_notes(&mut self, notes: Vec<Note>) {
        if let Some(last) = self.drafts.last_mut() {
            last.notes
                .retain(|old| notes.iter().all(|new| new.section != old.section || new.text != old.text));
            last.notes.extend(notes);
        }
    }

    /// Where it stands, in a sentence.
    pub fn outcome(&self) -> Message {
        let best = self.best().and_then(|index| Some((index + 1, self.drafts[index].score?)));
        let threshold = self.threshold;
        match (self.step, best) {
            (Step::Done, Some((number, score))) if score >= threshold => {
                msg!(relay_good_draft_taken, number, score)
            }
            (Step::Done, Some((number, score))) => msg!(relay_short_draft_taken, threshold, number, score),
            (Step::Short, Some((number, score))) => msg!(relay_fell_short, threshold, number, score),
            (Step::Gate, _) => msg!(relay_at_gate, number = self.drafts.len()),
            (Step::Discarded, _) => msg!(relay_discarded),
            (step, _) => msg!(relay_at_step, step = step.label()),
        }
    }

    pub(super) fn frame(&self) -> &str {
        if self.frame.is_empty() { &self.original } else { &self.frame }
    }

    pub(super) fn shown_record(&self) -> &str {
        if self.shown.is_empty() { self.frame() } else { &self.shown }
    }

    /// The record with one draft in it.
    pub(super) fn text(&self, vocabulary: &Vocabulary, index: Option<usize>) -> String {
        let Some(draft) = index.and_then(|index| self.drafts.get(index)) else {
            return self.original.clone();
        };
        if !draft.text.is_empty() {
            return draft.text.clone();
        }
        // A store may hold drafts of a few sections, without the text around them.
        let parts = draft.sections.iter().filter_map(|(key, body)| Some((manuscript::part_of(key)?, body)));
        parts.fold(self.original.clone(), |text, (part, body)| {
            Document::parse(&text, vocabulary).with_section(part, body)
        })
    }

    /// What one draft changed, from the draft before it.
    pub fn changes_in(&self, vocabulary: &Vocabulary, index: usize) -> String {
        diff::unified(&self.text(vocabulary, index.checked_sub(1)), &self.text(vocabulary, Some(index)))
    }

    /// What the draft before the person would change in the record.
    pub fn proposal(&self, vocabulary: &Vocabulary) -> String {
        diff::unified(&self.original, &self.text(vocabulary, self.shown()))
    }

    pub(super) fn save(&self, tx: &Tx<'_>) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO relays (id, record, baton) VALUES (?, ?, ?)";
        tx.execute(sql, params![self.run, runs::record_key(tx, self.run)?, Json(self)])?;
        let data = serde_json::json!({ "step": self.step.to_string(), "loops": self.drafts.len() });
        tx.log("relay.passed", self.run, tx.latest_event(self.run)?, data).map(drop)
    }

    pub fn of_run(store: &Connection, run: RunId) -> Result<Option<Self>> {
        let sql = "SELECT baton FROM relays WHERE id = ?";
        let Some(Json(state)) = rows(store, sql, [run], |row| row.get(0))?.pop() else { return Ok(None) };
        // The record may have moved since the state was stored.
        Ok(Some(Self { path: runs::subject(store, run)?.to_string(), ..state }))
    }

    /// The newest first.
    pub(super) fn of_record(store: &Connection, path: &str) -> Result<Vec<Self>> {
        let sql = "SELECT baton FROM relays WHERE record = ? ORDER BY id DESC";
        rows(store, sql, [RecordKey::at(store, path)?], |row| {
            row.get(0).map(|Json(state)| Self { path: path.to_owned(), ..state })
        })
    }
}
