//! Reading YAML that people write, and changing it without losing their comments.

use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::{Context, Error, Result};
use crate::{disk, text};

/// Parses a file's text. The error names `origin` and the line.
pub fn parse<T: DeserializeOwned>(text: &str, origin: &str) -> Result<T> {
    yaml_serde::from_str(text).map_err(|error| mistake(origin, &error))
}

/// Parses a settings file. An unknown key is a warning and no error, so that a team can share one
/// file across versions of gavel.
pub fn settings<T: DeserializeOwned + Default>(
    text: &str,
    origin: &str,
    warnings: &mut Vec<String>,
) -> Result<T> {
    let unknown = |key: serde_ignored::Path<'_>| {
        warnings.push(format!(
            "{origin}: \"{}\" is not a setting here, and is ignored.",
            key.to_string().replace("?.", "")
        ));
    };
    let parsed: Option<T> = serde_ignored::deserialize(yaml_serde::Deserializer::from_str(text), unknown)
        .map_err(|error| mistake(origin, &error))?;
    Ok(parsed.unwrap_or_default())
}

fn mistake(origin: &str, error: &yaml_serde::Error) -> Error {
    let line = error.location().map(|at| format!(":{}", at.line())).unwrap_or_default();
    Error::new(format!("{origin}{line}: {error}.")).hint("Correct the file.")
}

/// Sets one top-level key in a file, creating the file if need be.
pub fn save_key(path: &Path, key: &str, value: impl Serialize) -> Result<()> {
    let original = disk::read_if_present(path)?.unwrap_or_default();
    let changed = with_key(&text::decode(&original)?, key, value)?;
    disk::write(path, &text::rewrite(&original, &changed)?)
}

/// The text with one top-level key set. The lines of other keys stay as they are.
pub fn with_key(text: &str, key: &str, value: impl Serialize) -> Result<String> {
    let task = || format!("Cannot save \"{key}\"");
    let value = yaml_serde::to_value(value).context(task)?;
    let block = yaml_serde::to_string(&std::collections::BTreeMap::from([(key, &value)])).context(task)?;

    let lines: Vec<&str> = text.lines().collect();
    let opens = |line: &&str| line.strip_prefix(key).is_some_and(|rest| rest.trim_start().starts_with(':'));
    let start = lines.iter().position(opens).unwrap_or(lines.len());
    let mut end = (start + 1).min(lines.len());
    for (index, line) in lines.iter().enumerate().skip(end) {
        match line.chars().next() {
            Some(' ' | '-') => end = index + 1,
            None | Some('#') => {}
            Some(_) => break,
        }
    }
    let joined = |lines: &[&str]| lines.iter().map(|line| format!("{line}\n")).collect::<String>();
    let changed = joined(&lines[..start]) + &block + &joined(&lines[end..]);

    let mut wanted =
        yaml_serde::from_str::<Option<yaml_serde::Mapping>>(text).context(task)?.unwrap_or_default();
    wanted.insert(key.into(), value);
    // A file in flow style, or with anchors, cannot be edited by line. Its values matter most.
    let is_right = yaml_serde::from_str::<yaml_serde::Mapping>(&changed).is_ok_and(|got| got == wanted);
    if is_right { Ok(changed) } else { yaml_serde::to_string(&wanted).context(task) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_of_other_keys_survive() {
        let text = "# ours\nviews:\n  a: x\n\n  b: y\n\n# days\nstuck: 3 # short\n";
        assert_eq!(
            with_key(text, "views", ["c"]).unwrap(),
            "# ours\nviews:\n- c\n\n# days\nstuck: 3 # short\n"
        );
        assert_eq!(with_key("a: 1", "b", 2).unwrap(), "a: 1\nb: 2\n");
        assert_eq!(with_key("{a: 1}", "b", 2).unwrap(), "a: 1\nb: 2\n");
    }

    #[test]
    fn a_mistake_names_its_line() {
        let error = parse::<std::collections::BTreeMap<String, u8>>("a: 1\nb: many\n", "x.yaml").unwrap_err();
        assert!(error.message().starts_with("x.yaml:2: "), "{error}");
    }
}
