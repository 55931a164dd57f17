//! Reading it, with errors that name the line and the remedy.

use std::sync::LazyLock;

use regex::Regex;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use yaml_serde::Value;

use super::limits::check_limits;
use crate::error::{Error, Result, refuse};
use crate::message::{Message, msg};
use crate::text;

/// Parses a file's text. The error names `origin` and the line.
pub fn parse<T: DeserializeOwned>(text: &str, origin: &str) -> Result<T> {
    refuse_excess(text, origin)?;
    yaml_serde::from_str(text).map_err(|error| mistake(text, origin, &error))
}

/// A key that is not a setting. It shows as a warning.
pub struct UnknownKey {
    origin: String,
    /// With a dot after each key that it is under.
    pub path: String,
}

impl UnknownKey {
    pub fn warning(&self) -> Message {
        msg!(config_unknown_key, origin = self.origin, key = self.path)
    }
}

/// Parses a settings file. An unknown key is a warning and no error, so that a team can share one
/// file across versions of gavel.
pub fn settings<T: DeserializeOwned + Default>(
    text: &str,
    origin: &str,
    warnings: &mut Vec<Message>,
) -> Result<T> {
    let (parsed, unknown) = settings_and_unknown_keys(text, origin)?;
    warnings.extend(unknown.iter().map(UnknownKey::warning));
    Ok(parsed)
}

pub fn settings_and_unknown_keys<T: DeserializeOwned + Default>(
    text: &str,
    origin: &str,
) -> Result<(T, Vec<UnknownKey>)> {
    refuse_excess(text, origin)?;
    refuse_tags(text, origin)?;
    let mut unknown = Vec::new();
    let note = |key: serde_ignored::Path<'_>| {
        unknown.push(UnknownKey { origin: origin.to_owned(), path: key.to_string().replace("?.", "") });
    };
    let parsed: Option<T> = serde_ignored::deserialize(yaml_serde::Deserializer::from_str(text), note)
        .map_err(|error| mistake(text, origin, &error))?;
    Ok((parsed.unwrap_or_default(), unknown))
}

fn refuse_excess(text: &str, origin: &str) -> Result<()> {
    check_limits(text)
        .map_err(|excess| Error::new(format!("{origin} {excess}.")).hint("Make the file smaller or flatter."))
}

/// To YAML, the `!` of `! grep …` is a tag. Dropping it would turn a check into its opposite.
fn refuse_tags(text: &str, origin: &str) -> Result<()> {
    fn tagged<'a>(key: &'a str, value: &'a Value) -> Option<&'a str> {
        match value {
            Value::Tagged(_) => Some(key),
            Value::Sequence(items) => items.iter().find_map(|item| tagged(key, item)),
            Value::Mapping(map) => {
                map.iter().find_map(|(inner, value)| tagged(inner.as_str().unwrap_or(key), value))
            }
            _ => None,
        }
    }
    if let Some(key) = tagged("", &yaml_serde::from_str(text).unwrap_or_default()) {
        refuse!("{origin}: the ! at the start of \"{key}\" would be dropped."; "Put the value in quotes.");
    }
    Ok(())
}

/// The parser's complaint, in the words of someone who writes settings and not Rust.
fn mistake(text: &str, origin: &str, error: &yaml_serde::Error) -> Error {
    static WORDINGS: LazyLock<[(Regex, &str); 9]> = LazyLock::new(|| {
        [
            (r" at line \d+ column \d+(, while|$)", "$1"),
            (r"invalid (type|value): ", "found "),
            (r"unknown variant", "found"),
            (r"expected a nonzero \w+", "expected a whole number above 0"),
            (r"expected [iu](size|\d+)", "expected a whole number"),
            (r"expected f64", "expected a number"),
            (r"expected a boolean", "expected true or false"),
            (r"expected a sequence", "expected a list such as [a, b]"),
            (r"expected (struct \w+|a map)", "expected lines of the form \"key: value\""),
        ]
        .map(|(source, plain)| (text::pattern(source), plain))
    });
    let said =
        WORDINGS.iter().fold(error.to_string(), |said, (found, plain)| found.replace(&said, *plain).into());
    let Some(number) = error.location().map(|at| at.line()) else {
        return Error::new(format!("{origin}: {said}.")).hint("Correct the file.");
    };
    let remedy = match text.lines().nth(number.saturating_sub(1)).unwrap_or_default() {
        line if line.trim_start_matches(' ').starts_with(['\t', '\u{3000}']) => "Indent with plain spaces.",
        line if line.contains('：') && !line.contains(':') => {
            "Write the colon in half width, with a space after it."
        }
        _ => "Correct the file.",
    };
    Error::new(format!("{origin}:{number}: {said}.")).hint(remedy)
}

/// Takes one value, or a list of them.
pub fn one_or_more<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a name, or a list such as [a, b]")]
    enum Written {
        One(String),
        More(Vec<String>),
    }
    Ok(match Option::deserialize(deserializer)? {
        Some(Written::One(one)) => vec![one],
        Some(Written::More(more)) => more,
        None => Vec::new(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::{ProjectConfig, UserConfig};

    fn complaint<T: DeserializeOwned + Default + std::fmt::Debug>(text: &str) -> String {
        settings::<T>(text, "x.yaml", &mut Vec::new()).unwrap_err().to_string()
    }

    #[test]
    fn a_mistake_names_its_line_in_plain_words() {
        let cases = [
            ("theme: dark\nmouse: no\n", "x.yaml:2: mouse: found string \"no\", expected true or false."),
            (
                "sentinel: {max_tokens: many}",
                "x.yaml:1: sentinel.max_tokens: found string \"many\", expected a whole number.",
            ),
            ("editor: vim", "x.yaml:1: editor: found `vim`, expected `built-in` or `external`."),
            ("hive:\n\tparallel: 2\n", "Indent with plain spaces."),
            ("theme：dark\n", "Write the colon in half width"),
        ];
        for (text, wanted) in cases {
            let said = complaint::<UserConfig>(text);
            assert!(said.contains(wanted), "{said}");
        }
    }

    #[test]
    fn a_negated_check_is_never_read_as_its_opposite() {
        for command in ["! grep -rn eval src", "!grep eval"] {
            let said = complaint::<ProjectConfig>(&format!("checks:\n  security: {command}\n"));
            assert!(
                said.starts_with("x.yaml: the ! at the start of \"security\" would be dropped."),
                "{said}"
            );
        }
    }

    #[test]
    fn one_folder_needs_no_list() {
        let folders = |text| settings::<ProjectConfig>(text, "x.yaml", &mut Vec::new()).unwrap().adr_dirs;
        assert_eq!(folders("adr_dirs: docs/adr"), ["docs/adr"]);
        assert_eq!(folders("adr_dirs: [a, b]"), ["a", "b"]);
    }
}
