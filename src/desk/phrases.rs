//! The two kinds of data file behind the `rules` engine and the quality gate: patterns to find in
//! text, and sentences to fill in.

use std::ops::Deref;

use regex::{Regex, RegexBuilder};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::config::{Assets, fill};
use crate::error::{Context, Result};
use crate::message::msg;
use crate::text::{self, Language};

/// A list of regular expressions, of which any may match in any letter case.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Pattern(Regex);

impl TryFrom<Vec<String>> for Pattern {
    type Error = regex::Error;

    fn try_from(choices: Vec<String>) -> Result<Self, regex::Error> {
        // An ASCII boundary, so that an English word ends where Japanese begins.
        let source = if choices.is_empty() { r"\b\B".to_owned() } else { choices.join("|") };
        RegexBuilder::new(&source.replace(r"\b", r"(?-u:\b)")).case_insensitive(true).build().map(Self)
    }
}

impl Deref for Pattern {
    type Target = Regex;

    fn deref(&self) -> &Regex {
        &self.0
    }
}

/// A YAML file in one language whose every string is a template.
pub struct Phrases {
    entries: Value,
    origin: String,
    pub language: Language,
}

impl Phrases {
    /// Reads `STEM.en.yaml` or `STEM.ja.yaml`.
    pub fn load(assets: &Assets, stem: &str, language: Language) -> Result<Self> {
        let name = format!("{stem}.{}.yaml", language.code());
        Ok(Self { entries: assets.yaml(&name)?, origin: assets.origin(&name), language })
    }

    /// An entry of any shape, filled in. List items that come out blank are left out.
    pub fn say<T: DeserializeOwned>(&self, key: &str, values: &impl Serialize) -> Result<T> {
        let task = || msg!(desk_unusable_phrase, key, file = self.origin);
        serde_json::from_value(filled(&self.entries[key], values).context(task)?).context(task)
    }

    /// The user's own words in quotation marks, on one line and of a readable length.
    pub fn quote(&self, words: &str) -> String {
        let (open, close) = self.language.pick(('“', '”'), ('「', '」'));
        let words = text::one_line(words);
        let mut words = text::truncate(words.trim_end_matches(['.', '。']), 160).into_owned();
        // A bracket that is left open or closed alone would hide where the quotation ends.
        for pair in [['「', '」'], ['（', '）'], ['(', ')'], ['“', '”']] {
            if words.matches(pair[0]).count() != words.matches(pair[1]).count() {
                words.retain(|c| !pair.contains(&c));
            }
        }
        format!("{open}{words}{close}")
    }

    /// `A, B and C`.
    pub fn list(&self, items: &[String]) -> String {
        match (self.language, items) {
            (Language::English, [most @ .., last]) if !most.is_empty() => {
                format!("{} and {last}", most.join(", "))
            }
            (_, [first, second]) => format!("{first}と{second}"),
            _ => items.join("、"),
        }
    }
}

fn filled(template: &Value, values: &impl Serialize) -> Result<Value> {
    Ok(match template {
        Value::String(template) => fill(template, values)?.trim().into(),
        Value::Array(items) => {
            let items = items.iter().map(|item| filled(item, values));
            items.filter(|item| !item.as_ref().is_ok_and(|item| item == "")).collect::<Result<_>>()?
        }
        Value::Object(fields) => fields
            .iter()
            .map(|(name, field)| Ok((name.clone(), filled(field, values)?)))
            .collect::<Result<_>>()?,
        other => other.clone(),
    })
}
