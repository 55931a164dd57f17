//! Reading it, with errors that name the line and the remedy.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use yaml_serde::Value;

use super::limits::check_limits;
use super::mistakes::explain;
use crate::error::{Error, Result, refuse};
use crate::message::{Message, msg};

/// Parses a file's text. The error names `origin` and the line.
pub fn parse<T: DeserializeOwned>(text: &str, origin: &str) -> Result<T> {
    refuse_excess(text, origin)?;
    yaml_serde::from_str(text).map_err(|error| explain(text, origin, &error))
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
        .map_err(|error| explain(text, origin, &error))?;
    Ok((parsed.unwrap_or_default(), unknown))
}

fn refuse_excess(text: &str, origin: &str) -> Result<()> {
    check_limits(text).map_err(|excess| Error::new(msg!(config_over_limit, excess = excess.of(origin))))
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
        refuse!(config_tag_dropped, origin, key);
    }
    Ok(())
}

/// Takes one value, or a list of them.
pub fn one_or_more<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a string or a sequence")]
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
            ("editor: vim", "x.yaml:1: editor: found `vim`, expected one of `built-in`, `external`."),
            ("mouse: [a]", "x.yaml:1: mouse: found a list, expected true or false."),
            ("theme: a\ntheme: b", "`theme` is given twice."),
            ("views: {a: b", "this is not valid YAML"),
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
        assert!(
            complaint::<ProjectConfig>("adr_dirs: {a: b}")
                .contains("expected a name, or a list such as [a, b].")
        );
    }
}
