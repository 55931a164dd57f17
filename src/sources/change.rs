//! A change as sources: the diff of each file, and the place in it that a model quotes.

use std::collections::{BTreeMap, BTreeSet};

use super::citation::Quotation;
use super::gate::Gate;
use super::in_run::RunSources;
use super::quote::find_quote;
use super::repository::blank;
use super::source::{Reason, Source};
use crate::error::Result;
use crate::text;
use crate::workspace::Workspace;

/// How many folders deep the layout of the repository goes.
const LAYOUT_DEPTH: usize = 2;
const MOST_FOLDERS: usize = 80;
const MOST_ENDINGS: usize = 8;

pub struct ChangedText {
    pub path: String,
    pub earlier_path: Option<String>,
    pub before: String,
    pub after: String,
}

/// A source for each file that passes the gate, under its old name and its new.
pub(super) fn diffs(workspace: &Workspace, texts: Vec<ChangedText>) -> Result<Vec<Source>> {
    let gate = Gate::of(workspace);
    let texts = gate.filter(texts, |text| &text.path)?;
    let texts = gate.filter(texts, |text| text.earlier_path.as_ref().unwrap_or(&text.path))?;
    let source = |ChangedText { path, before, after, .. }| Source {
        path,
        record: None,
        reason: Reason::Named,
        // Blanked first, since a diff's marks and gaps would disguise a key of several lines.
        text: text::diff::unified(&blank(workspace, &before), &blank(workspace, &after)),
        image: None,
        is_cut: false,
        needs_permission: true,
    };
    Ok(texts.into_iter().map(source).collect())
}

impl RunSources<'_> {
    /// Where a quotation stands in the new version of a file, if it takes in a line that was added or removed.
    pub fn locate_in_change(&self, path: &str, quote: &str) -> Option<Quotation> {
        let (line, text) = locate(&self.gathered.get(path)?.text, quote)?;
        Some(Quotation { source: path.to_owned(), path: path.to_owned(), line, text })
    }

    /// The upper folders, each with the kinds of file in it. Empty for a model that may not read files.
    pub fn layout(&self) -> Result<String> {
        if !self.may_read_files {
            return Ok(String::new());
        }
        let repository = self.repository();
        let mut folders: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for path in repository.files() {
            let (folder, name) = path.rsplit_once('/').unwrap_or((".", path));
            let upper = Vec::from_iter(folder.split('/').take(LAYOUT_DEPTH)).join("/");
            let ending = name.rsplit_once('.').filter(|(stem, _)| !stem.is_empty());
            folders.entry(upper).or_default().extend(ending.map(|(_, ending)| format!("*.{ending}")));
        }
        let folders = Vec::from_iter(folders.into_iter().take(MOST_FOLDERS));
        let line = |(folder, endings): (String, BTreeSet<String>)| {
            format!("{folder}/: {}\n", Vec::from_iter(endings.into_iter().take(MOST_ENDINGS)).join(" "))
        };
        let passing = Gate::of(repository.workspace).filter(folders, |(folder, _)| folder)?;
        Ok(passing.into_iter().map(line).collect())
    }
}

struct DiffLine<'a> {
    mark: char,
    /// In the new version. A removed line has the number of the one that follows it.
    number: usize,
    words: &'a str,
}

/// The first changed line that `quote` takes in, and all the lines that it does.
fn locate(diff: &str, quote: &str) -> Option<(usize, String)> {
    let lines = diff_lines(diff);
    let among = |marks: &[char]| {
        let kept: Vec<&DiffLine<'_>> = lines.iter().filter(|line| marks.contains(&line.mark)).collect();
        let text = Vec::from_iter(kept.iter().map(|line| line.words)).join("\n");
        let found = find_quote(&text, quote)?;
        let index_at = |position: usize| text[..position].matches('\n').count();
        let quoted = kept.get(index_at(found.start)..=index_at(found.end))?;
        let changed = quoted.iter().find(|line| line.mark != ' ')?;
        Some((changed.number, Vec::from_iter(quoted.iter().map(|line| line.words.trim())).join("\n")))
    };
    [&['+'][..], &['-'], &['+', ' '], &['+', '-', ' ']].into_iter().find_map(among)
}

fn diff_lines(diff: &str) -> Vec<DiffLine<'_>> {
    let mut lines = Vec::new();
    let mut number = 1;
    for line in diff.lines().skip(2) {
        if let Some(header) = line.strip_prefix("@@ ") {
            let start =
                header.split_once('+').and_then(|(_, new)| new.split([',', ' ']).next()?.parse().ok());
            number = start.unwrap_or(1).max(1);
        } else if let Some(mark) = line.chars().next().filter(|mark| ['+', '-', ' '].contains(mark)) {
            lines.push(DiffLine { mark, number, words: &line[1..] });
            number += usize::from(mark != '-');
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_changed_line_can_be_quoted() {
        let start = "one\n".repeat(9) + "open_session()\n";
        let diff =
            text::diff::unified(&format!("{start}check_token()\n"), &format!("{start}save(to_disk)\n"));
        assert_eq!(locate(&diff, "+save(to_disk)"), Some((11, "save(to_disk)".to_owned())));
        assert_eq!(locate(&diff, "check_token"), Some((11, "check_token()".to_owned())));
        assert_eq!(locate(&diff, "open_session() save(to_disk)").map(|(line, _)| line), Some(11));
        assert_eq!(locate(&diff, "open_session()"), None);
        assert_eq!(locate(&diff, "save(to_redis)"), None);
    }
}
