//! Puts what a trial found into the language of a record.
//!
//! Findings are stored in English, as every front and prompt shows them. The language is known only
//! when a record takes them, which may be long after the trial.

use serde::Deserialize;

use super::lore::Pattern;
use crate::config::Assets;
use crate::error::Result;
use crate::text::Language;

/// `data/hive/trial/phrasebook.ja.yaml`, which explains its entries.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub struct Phrasebook(Vec<(Pattern, String)>);

impl Phrasebook {
    pub fn load(assets: &Assets, language: Language) -> Result<Self> {
        match language {
            Language::English => Ok(Self::default()),
            Language::Japanese => assets.yaml("data/hive/trial/phrasebook.ja.yaml"),
        }
    }

    /// What it has no entry for, such as a tool's own error, stays as it is.
    pub fn say(&self, english: &str) -> String {
        self.0.iter().fold(english.to_owned(), |said, (pattern, wording)| {
            pattern.replace(&said, wording.as_str()).into_owned()
        })
    }
}
