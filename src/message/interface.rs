//! How this process words what it shows. One process has one reader, so this is set once at start,
//! and again when the person changes the language or the keymap.

use std::collections::HashMap;
use std::sync::{PoisonError, RwLock};

use super::wording::Wording;
use super::{Command, Message};
use crate::text::Language;

static WORDING: RwLock<Wording> = RwLock::new(Wording::of(Language::English));

pub(super) fn wording() -> Wording {
    WORDING.read().unwrap_or_else(PoisonError::into_inner).clone()
}

pub fn language() -> Language {
    wording().language
}

/// Uses the language that the person chose, or else that of their locale.
pub fn set_language(chosen: Option<Language>) {
    let language = chosen.unwrap_or_else(|| locale_language(|name| std::env::var(name).ok()));
    WORDING.write().unwrap_or_else(PoisonError::into_inner).language = language;
}

/// From now on, a message that names one of these commands also gives its keys.
pub fn set_keys(keys: HashMap<Command, Message>) {
    WORDING.write().unwrap_or_else(PoisonError::into_inner).keys = Some(keys.into());
}

fn locale_language(variable: impl Fn(&str) -> Option<String>) -> Language {
    let mut locales = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(variable);
    let locale = locales.find(|locale| !locale.is_empty()).unwrap_or_default();
    let code = locale.split(['_', '-', '.', '@']).next().unwrap_or_default();
    Language::from_code(code).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn language_of(variables: &[(&str, &str)]) -> Language {
        let variables: HashMap<&str, &str> = variables.iter().copied().collect();
        locale_language(|name| variables.get(name).map(ToString::to_string))
    }

    #[test]
    fn the_first_variable_that_is_set_counts() {
        assert_eq!(language_of(&[("LANG", "ja_JP.UTF-8")]), Language::Japanese);
        assert_eq!(
            language_of(&[("LC_ALL", ""), ("LC_MESSAGES", "ja"), ("LANG", "en_GB")]),
            Language::Japanese
        );
        assert_eq!(language_of(&[("LC_ALL", "C"), ("LANG", "ja_JP.UTF-8")]), Language::English);
        assert_eq!(language_of(&[("LANG", "jam_JM")]), Language::English);
        assert_eq!(language_of(&[]), Language::English);
    }
}
