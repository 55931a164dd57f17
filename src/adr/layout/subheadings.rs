//! The headings that people type inside their text. They stay headings, but never leave their section.

use crate::adr::outline::{lines, mask};
use crate::adr::vocabulary::{Key, Vocabulary};

/// A line with one `#` may as well be a comment from a shell.
const FEWEST_MARKS: usize = 2;
const DEEPEST_LEVEL: usize = 6;

/// The level and the name of a heading.
fn heading(line: &str) -> Option<(usize, &str)> {
    let (marks, name) = line.split_once(' ')?;
    let is_heading =
        (FEWEST_MARKS..=DEEPEST_LEVEL).contains(&marks.len()) && marks.chars().all(|mark| mark == '#');
    is_heading.then_some((marks.len(), name))
}

/// What stands before the first heading, and the rest.
pub(super) fn split(markdown: &str) -> (&str, &str) {
    let masked = mask(markdown);
    let first = lines(&masked, 0..masked.len()).find(|(_, line)| heading(line).is_some());
    markdown.split_at(first.map_or(markdown.len(), |(at, _)| at))
}

/// Whether a heading would make its text a field of the record, such as its status. "Scope" and "Implementation" head
/// ordinary prose as well.
pub(super) fn states_field(name: &str, vocabulary: &Vocabulary) -> bool {
    let has_value = name.split_once([':', '：']).is_some_and(|(label, _)| vocabulary.key(label).is_some());
    has_value || !matches!(vocabulary.meaning(name).0, None | Some(Key::Scope | Key::Implementation))
}

/// Gives the escaped headings their meaning back, below a section of `level`. One that would state a field stays
/// escaped.
pub(super) fn restored(escaped: &str, level: usize, vocabulary: &Vocabulary) -> String {
    let masked = mask(escaped);
    let subheading = |(line, prose): (&'_ str, &str)| {
        let (typed_level, name) = heading(line.strip_prefix('\\').filter(|_| prose.starts_with("\\#"))?)?;
        (!states_field(name, vocabulary)).then(|| (typed_level, name.to_owned()))
    };
    let subheadings: Vec<Option<(usize, String)>> =
        escaped.lines().zip(masked.lines()).map(subheading).collect();
    let highest = subheadings.iter().flatten().map(|(typed_level, _)| *typed_level).min().unwrap_or_default();
    let line = |(line, subheading): (&str, Option<(usize, String)>)| match subheading {
        Some((typed_level, name)) => {
            let level = (level + 1 + typed_level - highest).min(DEEPEST_LEVEL);
            format!("{} {name}", "#".repeat(level))
        }
        None => line.to_owned(),
    };
    escaped.lines().zip(subheadings).map(line).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adr::escape::escape_block;
    use crate::adr::tests::WORDS;

    #[test]
    fn typed_headings_go_below_their_section() {
        for (typed, wanted) in [
            ("### Keys\n\nA.\n\n#### Old", "### Keys\n\nA.\n\n#### Old"),
            ("## Keys\n\nA.\n\n### Old", "### Keys\n\nA.\n\n#### Old"),
            ("### Status\n\n## Context\n\n# install", "\\### Status\n\n### Context\n\n\\# install"),
            ("### Implementation", "### Implementation"),
            ("## Supersedes: ADR-1", "\\## Supersedes: ADR-1"),
            ("```\n\\### Keys\n```", "```\n\\### Keys\n```"),
        ] {
            assert_eq!(restored(&escape_block(typed), 2, &WORDS), wanted);
        }
        assert_eq!(split("A.\n\n```\n## b\n```\n\n### C"), ("A.\n\n```\n## b\n```\n\n", "### C"));
    }
}
