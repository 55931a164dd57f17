//! What the query languages of records and of nodes share.

use super::{fold, one_line};

/// A word, a phrase or a filter. It is folded, and has no quotes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueryTerm {
    pub words: String,
    /// It was typed in quotes, so it is text whatever it looks like.
    pub is_quoted: bool,
    /// It was typed with a minus before it.
    pub is_negated: bool,
}

impl QueryTerm {
    pub fn all(query: &str) -> Vec<Self> {
        let folded = fold(query).replace(['“', '”'], "\"");
        let mut in_quotes = false;
        let typed = folded.split(|c: char| {
            in_quotes ^= c == '"';
            c.is_whitespace() && !in_quotes
        });
        typed.map(Self::of).filter(|term| !term.words.is_empty()).collect()
    }

    fn of(typed: &str) -> Self {
        let negated = typed.strip_prefix('-').filter(|rest| !rest.is_empty() && !rest.starts_with('-'));
        let typed = negated.unwrap_or(typed);
        Self {
            words: one_line(&typed.replace('"', "")),
            is_quoted: typed.starts_with('"'),
            is_negated: negated.is_some(),
        }
    }

    /// The key and the value, if it has the form of a filter. `std::vec` and `https://a.example` have
    /// not, and `todo:` has only if its key is one of `known`.
    pub fn filter(&self, known: &[&str]) -> Option<(&str, &str)> {
        if self.is_quoted {
            return None;
        }
        let (key, value) = self.words.split_once(':')?;
        let is_name = !key.is_empty() && key.chars().all(|c| c.is_alphabetic() || c == '_' || c == '-');
        let is_value = !value.is_empty() && !value.starts_with([':', '/', '\\']);
        (known.contains(&key) || (is_name && is_value)).then_some((key, value))
    }
}
