//! Line differences between two texts.

use std::ops::Range;

use diffy::{DiffOptions, Line, Patch};

/// A unified diff from `before` to `after`.
pub fn unified(before: &str, after: &str) -> String {
    let mut options = DiffOptions::new();
    options.set_context_len(2).set_original_filename("before").set_modified_filename("after");
    options.create_patch(before, after).to_string()
}

/// The text that `diff` was made from, given the text that it led to.
pub fn revert(after: &str, diff: &str) -> Option<String> {
    diffy::apply(after, &Patch::from_str(diff).ok()?.reverse()).ok()
}

/// Each run of lines in `before` that gave way to a run in `after`, counted from zero.
pub fn changed_lines(before: &str, after: &str) -> Vec<(Range<usize>, Range<usize>)> {
    // With the whole text as context there is one hunk, and its lines can simply be counted.
    let context = before.len().max(after.len());
    let patch = DiffOptions::new().set_context_len(context).create_patch(before, after);
    let mut runs: Vec<(Range<usize>, Range<usize>)> = Vec::new();
    let (mut old, mut new) = (0, 0);
    for line in patch.hunks().iter().flat_map(|hunk| hunk.lines()) {
        let start = (old, new);
        old += usize::from(!matches!(line, Line::Insert(_)));
        new += usize::from(!matches!(line, Line::Delete(_)));
        match runs.last_mut() {
            _ if matches!(line, Line::Context(_)) => {}
            Some(run) if (run.0.end, run.1.end) == start => (run.0.end, run.1.end) = (old, new),
            _ => runs.push((start.0..old, start.1..new)),
        }
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diff_can_be_undone() {
        let (before, after) = ("a\n\n--- b\nc", "a\n\n+++ B\nc\nd\n");
        assert_eq!(revert(after, &unified(before, after)).as_deref(), Some(before));
        assert_eq!(changed_lines("a\nb\nc\n", "a\nB\nc\nd\n"), [(1..2, 1..2), (3..3, 3..4)]);
    }
}
