//! Where one open record stands: its review, what it lacks, and its Relay.

use crate::compose::{self, Gap, RelayState, Step, relay};
use crate::corpus::Corpus;
use crate::error::Result;
use crate::message::{Message, msg};
use crate::review::{self, Review};
use crate::runs;
use crate::workspace::Workspace;

#[derive(Clone)]
pub struct OpenRecord {
    pub path: String,
    pub text: String,
    pub review: Review,
    pub gaps: Vec<Gap>,
    /// The headings of the folder's own sections that it has yet to fill.
    pub empty_sections: Vec<String>,
    /// Its newest Relay, unless that was discarded.
    pub relay: Option<RelayState>,
    /// The diff of each of that Relay's drafts.
    pub diffs: Vec<String>,
    /// That Relay stopped short, and not at the gate.
    pub is_stalled: bool,
}

impl OpenRecord {
    pub fn of(workspace: &Workspace, corpus: &Corpus, path: String) -> Result<Self> {
        let record = corpus.at(&path)?;
        let text = record.text(workspace)?;
        let review = review::in_full(workspace, corpus, record, &text)?;
        let state = relay::latest(workspace, &path)?.filter(|state| state.step != Step::Discarded);
        let mut diffs = Vec::new();
        let mut is_stalled = false;
        if let Some(state) = &state {
            diffs.extend((0..state.drafts.len()).map(|index| state.changes_in(&corpus.vocabulary, index)));
            is_stalled = state.step != Step::Gate
                && !state.step.is_finished()
                && runs::summary(&workspace.store_to_read()?, state.run)?.state.can_resume();
        }
        let gaps = compose::gaps(&review);
        let empty_sections = compose::sections_to_ask(workspace, corpus, &path, &text, &gaps)?;
        Ok(Self { gaps, empty_sections, path, text, review, relay: state, diffs, is_stalled })
    }

    pub fn lacks_something(&self) -> bool {
        !self.gaps.is_empty() || !self.empty_sections.is_empty()
    }

    pub fn step(&self) -> Option<Step> {
        self.relay.as_ref().map(|state| state.step)
    }

    pub fn is_at_gate(&self) -> bool {
        self.step() == Some(Step::Gate)
    }

    /// Whether a draft that fell short waits for the person's choice.
    pub fn has_short_draft(&self) -> bool {
        self.step() == Some(Step::Short)
    }

    /// The step that the record is held at.
    pub fn stage(&self) -> Stage {
        let mut serious = self.review.findings.iter().filter(|finding| finding.needs_override());
        match self.step() {
            _ if self.review.escalated => Stage::Accept,
            Some(step) if !step.is_finished() && !self.is_stalled => Stage::Compose,
            // What a rule finds is something that the text lacks.
            _ if serious.clone().any(|finding| !finding.is_by_model()) => Stage::Compose,
            _ if serious.next().is_some() || self.review.stale => Stage::Review,
            _ => Stage::Accept,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum Stage {
    Compose,
    Review,
    Accept,
}

impl Stage {
    pub fn label(self) -> Message {
        match self {
            Self::Compose => msg!(learning_stage_compose),
            Self::Review => msg!(learning_stage_review),
            Self::Accept => msg!(learning_stage_accept),
        }
    }
}
