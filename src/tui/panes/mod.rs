//! The panes. Each has its state, says what it offers, acts, and draws itself.

pub mod advisor;
pub mod cards;
pub mod corpus;
pub mod decide;
pub mod desk;
pub mod discussion;
pub mod learning;
pub mod reader;
pub mod runs;
pub mod search;
pub mod trials;

use ratatui::layout::Rect;
use serde::{Deserialize, Serialize};

use super::action::{Action, Global, Scope};
use super::state::App;
use super::widgets::Canvas;

pub struct Pane {
    /// Its sections of the keymap, the narrowest first.
    pub scopes: &'static [Scope],
    /// The actions for the hint line, the most useful first.
    pub offers: fn(&App) -> Vec<Action>,
    pub perform: fn(&mut App, Action),
    pub draw: fn(&mut App, &mut Canvas<'_, '_>, Rect),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum View {
    Desk,
    Cards,
    Advisor,
    Scores,
    Discussion,
    Decide,
    #[default]
    Corpus,
    Reader,
    Trials,
    Learning,
    Runs,
}

impl View {
    pub const TABS: [(Self, &str, Global); 6] = [
        (Self::Desk, "Desk", Global::GoDesk),
        (Self::Advisor, "Advisor", Global::GoAdvisor),
        (Self::Discussion, "Discussion", Global::GoDiscussion),
        (Self::Decide, "Decide", Global::GoDecide),
        (Self::Corpus, "Corpus", Global::GoCorpus),
        (Self::Trials, "Hive", Global::GoHive),
    ];

    /// The tab that it belongs to.
    pub fn tab(self) -> Self {
        match self {
            Self::Cards => Self::Desk,
            Self::Scores => Self::Advisor,
            Self::Reader => Self::Corpus,
            Self::Learning => Self::Trials,
            view => view,
        }
    }

    pub fn pane(self) -> &'static Pane {
        match self {
            Self::Desk => &desk::PANE,
            Self::Cards => &cards::PANE,
            Self::Advisor => &advisor::PANE,
            Self::Scores => &advisor::scores::PANE,
            Self::Discussion => &discussion::PANE,
            Self::Decide => &decide::PANE,
            Self::Corpus => &corpus::PANE,
            Self::Reader => &reader::PANE,
            Self::Trials => &trials::PANE,
            Self::Learning => &learning::PANE,
            Self::Runs => &runs::PANE,
        }
    }
}

impl App {
    pub fn go(&mut self, view: View) {
        // The Advisor takes its subject from the Desk.
        if let Some(node) = self.desk.selected.filter(|_| (self.view, view) == (View::Desk, View::Advisor)) {
            advisor::turn_to(self, node);
        }
        self.view = view;
        trials::reread(self, true);
        learning::reread(self, true);
    }
}
