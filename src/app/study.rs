//! Where one open record stands: its review, what it lacks, and its Relay.

use crate::compose::{self, Baton, Gap, Holder, relay};
use crate::corpus::Corpus;
use crate::error::Result;
use crate::message::{Message, msg};
use crate::review::{self, Review};
use crate::runs;
use crate::workspace::Workspace;

#[derive(Clone)]
pub struct Study {
    pub path: String,
    pub text: String,
    pub review: Review,
    pub gaps: Vec<Gap>,
    /// Its newest Relay, unless that was discarded.
    pub baton: Option<Baton>,
    /// The diff of each of that Relay's loops.
    pub drafts: Vec<String>,
    /// That Relay stopped short, and not at the gate.
    pub is_stalled: bool,
}

impl Study {
    pub fn of(workspace: &Workspace, corpus: &Corpus, path: String) -> Result<Self> {
        let record = corpus.at(&path)?;
        let text = record.text(workspace)?;
        let review = review::standing(workspace, corpus, record, &text)?;
        let baton = relay::latest(workspace, &path)?.filter(|baton| baton.holder != Holder::Discarded);
        let mut drafts = Vec::new();
        let mut is_stalled = false;
        if let Some(baton) = &baton {
            drafts.extend((0..baton.loops.len()).map(|index| baton.step(&corpus.vocabulary, index)));
            is_stalled = baton.holder != Holder::Gate
                && !baton.holder.is_finished()
                && runs::summary(&workspace.store_to_read()?, baton.run)?.state.can_resume();
        }
        Ok(Self { gaps: compose::gaps(&review), path, text, review, baton, drafts, is_stalled })
    }

    pub fn holder(&self) -> Option<Holder> {
        self.baton.as_ref().map(|baton| baton.holder)
    }

    pub fn is_at_gate(&self) -> bool {
        self.holder() == Some(Holder::Gate)
    }

    /// Whether a draft that fell short waits for the person's choice.
    pub fn has_short_draft(&self) -> bool {
        self.holder() == Some(Holder::Short)
    }

    /// The step that the record is held at.
    pub fn stage(&self) -> Stage {
        let mut serious = self.review.findings.iter().filter(|finding| finding.needs_override());
        match self.holder() {
            _ if self.review.escalated => Stage::Accept,
            Some(holder) if !holder.is_finished() && !self.is_stalled => Stage::Compose,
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
