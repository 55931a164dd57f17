//! Changing it without losing their comments.

use serde::Serialize;
use yaml_serde::{Mapping, Value};

use super::comments;
use crate::error::{Context, Result, refuse};
use crate::message::msg;

/// The text with one top-level key set. At any depth, the lines of entries that do not change stay as
/// they are. A comment whose line goes is moved above the key.
pub fn with_key(text: &str, key: &str, value: impl Serialize) -> Result<String> {
    let task = || msg!(config_cannot_save, key);
    let present = yaml_serde::from_str::<Option<Mapping>>(text).context(task)?.unwrap_or_default();
    let mut wanted = present.clone();
    wanted.insert(key.into(), yaml_serde::to_value(value).context(task)?);

    let is_right = |changed: &String| yaml_serde::from_str::<Mapping>(changed).is_ok_and(|got| got == wanted);
    let by_line = with_entries(&text.lines().collect::<Vec<_>>(), &present, &wanted);
    // A file in flow style, or with anchors, cannot always be edited by line.
    let written_anew = yaml_serde::to_string(&wanted).context(task)?;
    let candidates = by_line.into_iter().chain([written_anew]);
    match candidates.map(|changed| comments::restore(text, &changed, key)).find(is_right) {
        Some(changed) => Ok(changed),
        None => refuse!(config_would_lose_comments, key),
    }
}

/// The lines of a mapping in block style, changed from `present` to `wanted`.
fn with_entries(lines: &[&str], present: &Mapping, wanted: &Mapping) -> Option<String> {
    let is_content = |at: &usize| lines[*at].trim_start().starts_with(|c| c != '#');
    let keyed = (0..lines.len())
        .filter(is_content)
        .filter(|at| !lines[*at].trim_start().starts_with(['-', ']', '}']));
    let margin = keyed.clone().next().map_or("", |at| margin_of(lines[at]));
    let starts: Vec<usize> = keyed.filter(|at| margin_of(lines[*at]) == margin).collect();
    if starts.len() != present.len() {
        return None;
    }
    let mut changed = String::new();
    let mut done = 0;
    for (index, (key, old)) in present.iter().enumerate() {
        let start = starts[index];
        let next = starts.get(index + 1).copied().unwrap_or(lines.len());
        let end = (start..next).rfind(is_content)? + 1;
        changed += &joined(&lines[done..start]);
        if let Some(new) = wanted.get(key) {
            changed += &with_value(&lines[start..end], key, old, new)?;
        }
        done = end;
    }
    changed += &joined(&lines[done..]);
    for (key, new) in wanted.iter().filter(|(key, _)| !present.contains_key(key)) {
        changed += &entry(margin, key, new, "")?;
    }
    Some(changed)
}

/// The lines of one entry, changed from `old` to `new`.
fn with_value(lines: &[&str], key: &Value, old: &Value, new: &Value) -> Option<String> {
    if old == new {
        return Some(joined(lines));
    }
    let (head, body) = lines.split_first()?;
    let read = |line: &str| yaml_serde::from_str::<Mapping>(line).ok();
    // A # inside quotes opens no comment, which shows in that the line reads otherwise without it.
    let mut cuts = head.match_indices(" #").map(|(at, _)| head[..at].trim_end().len());
    let comment = cuts.find(|at| read(&head[..*at]) == read(head)).map_or("", |at| &head[at..]);
    let opens_block = read(head).is_some_and(|alone| alone.values().all(Value::is_null));
    let maps = if opens_block { old.as_mapping().zip(new.as_mapping()) } else { None };
    match maps.and_then(|(old, new)| Some((with_entries(body, old, new)?, new.is_empty()))) {
        Some((body, false)) => Some(format!("{head}\n{body}")),
        Some((comments, true)) => Some(entry(margin_of(head), key, new, comment)? + &comments),
        None => entry(margin_of(head), key, new, comment),
    }
}

fn entry(margin: &str, key: &Value, value: &Value, mut comment: &str) -> Option<String> {
    let block = yaml_serde::to_string(&Mapping::from_iter([(key.clone(), value.clone())])).ok()?;
    Some(block.lines().map(|line| format!("{margin}{line}{}\n", std::mem::take(&mut comment))).collect())
}

fn margin_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

fn joined(lines: &[&str]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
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
    fn entries_that_do_not_change_keep_their_lines() {
        let text = "m: # all\n    # cheap\n    a: {x: 1} # mine\n\n    b:\n      # why\n      x: '# 2' # two\n      y: 3\nz: 1\n";
        let with = |value: &str| with_key(text, "m", yaml_serde::from_str::<Value>(value).unwrap()).unwrap();
        assert_eq!(
            with("{a: {x: 1}, b: {x: '# 2', y: 3}, c: [4]}"),
            text.replace("z:", "    c:\n    - 4\nz:")
        );
        assert_eq!(with("{a: {x: 1}, b: {x: 5, y: 3}}"), text.replace("'# 2'", "5"));
        assert_eq!(
            with("{b: {x: '# 2', y: 3}}"),
            format!("# mine\n{}", text.replace("    a: {x: 1} # mine\n", ""))
        );
        assert_eq!(with("{}"), "# mine\n# why\n# two\nm: {} # all\n    # cheap\n\nz: 1\n");
        assert_eq!(with_key("# top\nm: {a: 1,\n  b: 2}\n", "m", [1]).unwrap(), "# top\nm:\n- 1\n");
    }

    #[test]
    fn no_comment_is_lost_whatever_the_style() {
        let cases = [
            ("a: 1\nm:\n  # one\n  - x # two\n  - '# no'\n", "a: 1\n# one\n# two\nm:\n- 1\n"),
            ("# one\n{a: 1, # two\n m: 2}\n", "a: 1\n# one\n# two\nm:\n- 1\n"),
            ("m: &x [2] # one\nb: *x # two\n", "# one\n# two\nm:\n- 1\nb:\n- 2\n"),
            ("m: |\n  # no\n  text\n# one\n", "m:\n- 1\n# one\n"),
        ];
        for (text, wanted) in cases {
            assert_eq!(with_key(text, "m", [1]).unwrap(), wanted);
        }
    }
}
