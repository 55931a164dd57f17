//! Text as people write and save it: encodings, widths, words, and what is safe to show.

pub mod diff;
mod encoding;
mod inert;
mod language;
mod layout;
mod words;

pub use encoding::{decode, decode_as, legacy_encoding, rewrite};
pub use inert::{inert, inert_json, is_active, one_line};
pub use language::Language;
pub use layout::{age, breaks, count, day, minute, truncate, width, wrap};
pub use words::{Terms, fold, is_cjk, mentions, narrow, perceived_length, sentences, tokens};

/// Compiles a pattern that is written in the source.
#[expect(clippy::expect_used, reason = "a mistake in a literal shows in the first test that reaches it")]
pub fn pattern(source: &'static str) -> regex::Regex {
    regex::Regex::new(source).expect("a valid pattern")
}
