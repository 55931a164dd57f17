//! All that Decide knows of one record. It is read off the screen's thread.

use crate::compose::{self, Baton, Gap, Holder, relay};
use crate::corpus::Corpus;
use crate::error::Result;
use crate::review::{self, Review};
use crate::runs;
use crate::workspace::Workspace;

/// What the large panel holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Showing {
    #[default]
    Record,
    /// The source, from the line of this finding on.
    Finding(usize),
    /// What this loop of the Relay changed.
    Draft(usize),
    Analysis,
}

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
        let (mut drafts, mut is_stalled) = (Vec::new(), false);
        if let Some(baton) = &baton {
            drafts.extend((0..baton.loops.len()).map(|index| baton.step(&corpus.vocabulary, index)));
            is_stalled = !matches!(baton.holder, Holder::Gate | Holder::Done)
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

    pub fn findings(&self) -> Vec<Showing> {
        (0..self.review.findings.len()).map(Showing::Finding).collect()
    }

    /// What models have written of it.
    pub fn views(&self) -> Vec<Showing> {
        let analysis = self.review.opinion.iter().map(|_| Showing::Analysis);
        analysis.chain((0..self.drafts.len()).map(Showing::Draft)).collect()
    }
}
