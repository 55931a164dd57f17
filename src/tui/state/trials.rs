//! The trial in view, and what its agents wait to be allowed.

use strum::VariantArray;

use crate::hive::trial::{Candidate, Colony, Trial};
use crate::message::{Message, msg};
use crate::present::Doc;
use crate::runs::{Question, RunId, Summary};
use crate::tui::widgets::{Cursor, Page};

#[derive(Default)]
pub struct State {
    /// The trial in view, where that is not simply the newest.
    pub pinned: Option<RunId>,
    pub shown: Option<(Summary, Trial)>,
    pub cursor: Cursor,
    /// The candidate under the cursor, once the person has moved. Ranking reorders the rows.
    pub chosen: Option<String>,
    pub tab: Tab,
    pub page: Page,
    /// The start of the diff, for a wide screen.
    pub beside: Page,
    /// What agents are waiting to be allowed, the oldest first.
    pub questions: Vec<Question>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, VariantArray)]
pub enum Tab {
    #[default]
    Scores,
    Diff,
    Logs,
    Impact,
}

impl Tab {
    pub fn label(self) -> Message {
        match self {
            Self::Scores => msg!(trial_tab_scores),
            Self::Diff => msg!(trial_tab_diff),
            Self::Logs => msg!(trial_tab_logs),
            Self::Impact => msg!(trial_tab_impact),
        }
    }
}

pub type Row<'a> = (&'a Candidate, Option<&'a Colony>);

/// Each candidate by rank, with its colonies under it.
pub fn rows(trial: &Trial) -> Vec<Row<'_>> {
    let ranked = trial.ranked().into_iter();
    ranked
        .flat_map(|each| {
            [None].into_iter().chain(each.colonies.iter().map(Some)).map(move |colony| (each, colony))
        })
        .collect()
}

impl State {
    pub fn is_asking(&self) -> bool {
        self.questions.iter().any(|question| !question.has_lapsed())
    }

    pub fn row(&self) -> Option<Row<'_>> {
        rows(&self.shown.as_ref()?.1).get(self.cursor.at).copied()
    }

    pub fn take(&mut self, (shown, [doc, diff]): (Option<(Summary, Trial)>, [Doc; 2])) {
        if self.shown.as_ref().map(|(run, _)| run.id) != shown.as_ref().map(|(run, _)| run.id) {
            self.page = Page::default();
        }
        self.shown = shown;
        self.page.set(doc);
        self.beside.set(diff);
        self.questions.retain(|question| !question.has_lapsed());
        if self.row().map(|(candidate, _)| &candidate.name) != self.chosen.as_ref() {
            let rows = self.shown.iter().flat_map(|(_, trial)| rows(trial));
            self.cursor.at =
                rows.into_iter().position(|(each, _)| Some(&each.name) == self.chosen.as_ref()).unwrap_or(0);
        }
    }
}
