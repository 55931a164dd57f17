//! What each of the rules works from: the nodes, the words that are cues, and the phrases to answer in.

use serde::Deserialize;

use super::keywords::Keywords;
use crate::config::Assets;
use crate::desk::organizer::scope::Scope;
use crate::desk::phrases::{Pattern, Phrases};
use crate::desk::tree::Desk;
use crate::error::Result;

/// The patterns of `data/desk/organizer.yaml`, which explains them.
#[derive(Deserialize)]
pub(super) struct Cues {
    pub(super) waits_for: Pattern,
    pub(super) holds_up: Pattern,
    pub(super) commonplace: Pattern,
    pub(super) conjunction: Pattern,
}

pub struct Rules<'a> {
    pub(super) scope: &'a Scope,
    pub(super) seen: &'a Desk,
    pub(super) cues: Cues,
    pub(super) phrases: Phrases,
    /// Of each node of the scope.
    pub(super) titles: Vec<Keywords>,
}

impl<'a> Rules<'a> {
    pub fn new(scope: &'a Scope, seen: &'a Desk, assets: &Assets) -> Result<Self> {
        let cues: Cues = assets.yaml("data/desk/organizer.yaml")?;
        let titles = scope.nodes.iter().map(|node| Keywords::of(&node.title, &cues.commonplace)).collect();
        Ok(Self {
            scope,
            seen,
            cues,
            titles,
            phrases: Phrases::load(assets, "data/desk/organizer", scope.language)?,
        })
    }

    pub(super) fn keywords(&self, text: &str) -> Keywords {
        Keywords::of(text, &self.cues.commonplace)
    }
}
