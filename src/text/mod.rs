//! Text as people write and save it: encodings, widths, words, and what is safe to show.

pub mod credentials;
pub mod diff;
mod encoding;
mod inert;
pub mod keywords;
mod language;
mod layout;
mod query;
mod record_language;
mod words;

pub use encoding::{decode, decode_as, legacy_encoding, rewrite, rewrite_as};
pub use inert::{inert, inert_json, inert_line, is_active, one_line};
pub use language::Language;
pub use layout::{age, breaks, date_of, day, days, minute, today, truncate, width, wrap};
pub use query::QueryTerm;
pub use record_language::RecordLanguage;
pub use words::{
    Terms, fence_opening, fold, is_cjk, is_east_asian, is_wrapped, join_lines, letters, mentions, narrow,
    needs_space, perceived_length, sentences, tokens, with_capital, without_capital, without_sentence,
};

pub const COMMAS: &[char] = &[',', '、', '，'];

/// The items that were typed with `separators` between them.
pub fn list(typed: &str, separators: &[char]) -> Vec<String> {
    typed.split(separators).map(str::trim).filter(|item| !item.is_empty()).map(str::to_owned).collect()
}

/// Changes every string in the values for a template, however deep it lies.
pub fn map_strings(value: &mut serde_json::Value, change: fn(&str) -> String) {
    use serde_json::Value;
    match value {
        Value::String(text) => *text = change(text),
        Value::Array(items) => items.iter_mut().for_each(|item| map_strings(item, change)),
        Value::Object(fields) => fields.values_mut().for_each(|field| map_strings(field, change)),
        _ => {}
    }
}

/// Compiles a pattern that is written in the source.
#[expect(clippy::expect_used, reason = "a mistake in a literal shows in the first test that reaches it")]
pub fn pattern(source: &'static str) -> regex::Regex {
    regex::Regex::new(source).expect("a valid pattern")
}

/// The settings of a property test, which tries the same cases at each run.
#[cfg(test)]
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(3);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
