//! The panes by name, and the keys that apply in each.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::tui::action::Scope;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum View {
    Desk,
    Cards,
    Meetings,
    Conference,
    MeetingItems,
    Advisor,
    Scores,
    Discussion,
    Decide,
    #[default]
    Corpus,
    Reader,
    Check,
    Trials,
    Learning,
    Runs,
    Sources,
}

impl View {
    pub const TABS: [Self; 7] = [
        Self::Desk,
        Self::Advisor,
        Self::Discussion,
        Self::Decide,
        Self::Corpus,
        Self::Trials,
        Self::Meetings,
    ];

    /// The tab that it belongs to.
    pub fn tab(self) -> Self {
        match self {
            Self::Cards | Self::Sources => Self::Desk,
            Self::Conference | Self::MeetingItems => Self::Meetings,
            Self::Scores => Self::Advisor,
            Self::Reader | Self::Check => Self::Corpus,
            Self::Learning => Self::Trials,
            view => view,
        }
    }

    /// The sections of the keymap that apply in it, the narrowest first.
    pub fn scopes(self) -> Vec<Scope> {
        let own: &[Scope] = match self {
            Self::Desk => &[Scope::Desk, Scope::Subject],
            Self::Cards => &[Scope::Cards],
            Self::Meetings => &[Scope::Meetings],
            Self::Conference => &[Scope::Conference],
            Self::MeetingItems => &[Scope::MeetingItems],
            Self::Advisor => &[Scope::Advisor, Scope::Subject],
            Self::Scores => &[Scope::Scores],
            Self::Discussion => &[Scope::Discussion, Scope::Subject],
            Self::Decide => &[Scope::Decide, Scope::Record, Scope::Subject],
            Self::Corpus => &[Scope::Corpus, Scope::Record],
            Self::Reader => &[Scope::Reader, Scope::Record],
            Self::Check => &[Scope::Check],
            Self::Trials => &[Scope::Trials],
            Self::Learning => &[Scope::Learning],
            Self::Runs => &[Scope::Runs],
            Self::Sources => &[Scope::Sources],
        };
        [own, &[Scope::Move, Scope::Global]].concat()
    }

    pub fn scope_stacks() -> Vec<Vec<Scope>> {
        Self::VARIANTS.iter().copied().map(Self::scopes).collect()
    }
}
