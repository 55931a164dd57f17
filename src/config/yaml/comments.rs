//! Finds the comments that an edit would lose, and puts them back.

use yaml_serde::Value;

/// `after`, with each comment of `before` that it lacks on a line of its own above the top-level `key`.
pub fn restore(before: &str, after: &str, key: &str) -> String {
    let lost: String = lost(before, after).iter().map(|comment| format!("{comment}\n")).collect();
    let at = after.find(&format!("\n{key}:")).map_or(0, |line_end| line_end + 1);
    [&after[..at], &lost, &after[at..]].concat()
}

fn lost<'a>(before: &'a str, after: &str) -> Vec<&'a str> {
    let mut unclaimed: Vec<&str> = after.lines().filter(|line| line.contains('#')).collect();
    let mut claim = |ending: &str| {
        let found = unclaimed.iter().position(|line| line.ends_with(ending));
        found.map(|at| unclaimed.remove(at)).is_some()
    };
    let lines: Vec<&str> = before.lines().collect();
    let changed: Vec<usize> =
        (0..lines.len()).filter(|at| lines[*at].contains('#') && !claim(lines[*at])).collect();
    changed.into_iter().filter_map(|at| comment(&lines, at)).filter(|comment| !claim(comment)).collect()
}

/// The comment on one line. A # inside a value opens none, which shows in that the text reads otherwise
/// without it.
fn comment<'a>(lines: &[&'a str], at: usize) -> Option<&'a str> {
    let read = |line: &str| {
        let text = [&lines[..at], &[line], &lines[at + 1..]].concat().join("\n");
        yaml_serde::from_str::<Value>(&text).ok()
    };
    let line = lines[at];
    let whole = read(line);
    let mut starts = line.match_indices('#').map(|(start, _)| start);
    starts.find(|start| read(&line[..*start]) == whole).map(|start| &line[start..])
}
