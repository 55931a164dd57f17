//! The two languages that gavel writes.

use serde::{Deserialize, Serialize};

use super::is_cjk;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
pub enum Language {
    #[default]
    #[serde(rename = "en", alias = "english", alias = "English")]
    English,
    #[serde(rename = "ja", alias = "japanese", alias = "Japanese")]
    Japanese,
}

impl Language {
    /// Technical Japanese is full of Latin names, so a small share of Japanese script is enough.
    pub fn of(text: &str) -> Self {
        let (mut japanese, mut latin) = (0, 0);
        for c in text.chars().take(2000) {
            japanese += usize::from(is_cjk(c));
            latin += usize::from(c.is_ascii_alphabetic());
        }
        if japanese * 8 > latin { Self::Japanese } else { Self::English }
    }

    pub fn code(self) -> &'static str {
        self.pick("en", "ja")
    }

    pub fn pick<T>(self, english: T, japanese: T) -> T {
        match self {
            Self::English => english,
            Self::Japanese => japanese,
        }
    }
}
