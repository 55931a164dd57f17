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
pub use layout::{age, breaks, count, pad, truncate, width, wrap};
pub use words::{Terms, fold, is_cjk, mentions, perceived_length, sentences, tokens};
