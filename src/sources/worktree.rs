//! What a prompt may quote from a trial's worktree.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use super::gate::{Gate, Withheld};
use super::names;
use crate::error::Result;
use crate::git::Worktree;
use crate::llm::Keys;
use crate::text::credentials::{self, Blanked};
use crate::workspace::Workspace;
use crate::{disk, text};

/// A shorter value from a secret file is as likely a port or a plain word.
const SHORTEST_SECRET: usize = 8;

/// The checkout's ignore rules count as well as the worktree's, which a candidate can edit.
pub struct WorktreeSources<'a> {
    workspace: &'a Workspace,
    tree: &'a Worktree,
}

impl<'a> WorktreeSources<'a> {
    pub fn new(workspace: &'a Workspace, tree: &'a Worktree) -> Self {
        Self { workspace, tree }
    }

    pub fn judge(&self, path: &str) -> Result<Option<Withheld>> {
        let target = self.target_of(path);
        for alias in BTreeSet::from([path, &target]) {
            if let Some(reason) = Gate::of(self.workspace).judge(alias)? {
                return Ok(Some(reason));
            }
        }
        let is_untracked = self.tree.untracked(&format!(":(literal){target}"))?.contains(&target);
        let is_ignored = is_untracked && !self.tree.strays()?.contains(&target);
        Ok(is_ignored.then_some(Withheld::Ignored))
    }

    /// The files to hide from a program that opens files itself: the tracked ones that do not pass, and
    /// any of `present` that is named as a secret. A link is left as it is, since its target is judged.
    pub fn withheld(&self, present: Vec<String>) -> Result<BTreeSet<String>> {
        let is_file = |path: &String| {
            let file = self.tree.path.join(path);
            file.is_file() && file.canonicalize().is_ok_and(|real| real == file)
        };
        let mut withheld: BTreeSet<String> = self.tree.files()?.into_iter().filter(is_file).collect();
        for path in Gate::of(self.workspace).filter(withheld.iter().cloned().collect(), String::as_str)? {
            withheld.remove(&path);
        }
        withheld
            .extend(present.into_iter().filter(|path| names::is_secret(Path::new(path)) && is_file(path)));
        Ok(withheld)
    }

    /// A text file that passes, with its credentials blanked.
    pub fn read(&self, path: &str) -> Result<Option<Blanked>> {
        if self.judge(path)?.is_some() {
            return Ok(None);
        }
        Ok(self.text_of(path).map(|text| self.blank(&text)))
    }

    /// Like [`Self::read`], with an empty text for a file that is missing or does not pass.
    pub fn quote(&self, path: &str) -> Result<String> {
        Ok(self.read(path)?.map(|blanked| blanked.text).unwrap_or_default())
    }

    /// The lines that hold `wanted`, as `path:number:line`. It looks in the blanked text, so the number of
    /// lines found says nothing about a credential.
    pub fn search(&self, wanted: &str) -> Result<String> {
        let paths = Gate::of(self.workspace).filter(self.tree.files_holding(wanted), String::as_str)?;
        let wanted = wanted.to_lowercase();
        let mut found = Vec::new();
        for path in paths.iter().filter(|path| self.target_of(path) == **path) {
            let bytes = disk::read_within(&self.tree.path, path).unwrap_or_default();
            let blanked = self.blank(&String::from_utf8_lossy(&bytes));
            for (line, number) in blanked.text.lines().zip(1..) {
                let lower = line.to_lowercase();
                if wanted.lines().any(|part| lower.contains(part)) {
                    found.push(format!("{path}:{number}:{line}"));
                }
            }
        }
        Ok(found.join("\n"))
    }

    /// A command's output without what it printed from a tracked key file or `.env` file.
    pub fn without_secret_files(&self, output: &str) -> Result<String> {
        let mut values = Vec::new();
        for path in self.tree.files()?.iter().filter(|path| names::is_secret(Path::new(path))) {
            let text = self.text_of(path).unwrap_or_default();
            values.extend(text.lines().filter_map(secret_value).map(str::to_owned));
        }
        // One value can hold another.
        values.sort_by_key(|value| std::cmp::Reverse(value.len()));
        Ok(values.iter().fold(output.to_owned(), |output, value| output.replace(value, credentials::BLANK)))
    }

    fn blank(&self, text: &str) -> Blanked {
        Blanked::of(text, &Keys::of(self.workspace.user.models.values()).values())
    }

    fn text_of(&self, path: &str) -> Option<String> {
        let file = disk::inside(&self.tree.path, path).ok()?;
        String::from_utf8(disk::read(&file).ok()?).ok()
    }

    /// The path with its links resolved, from the worktree's root.
    fn target_of(&self, path: &str) -> String {
        let real = self.tree.path.join(path).canonicalize().unwrap_or_default();
        real.strip_prefix(&self.tree.path).ok().and_then(Path::to_str).unwrap_or(path).to_owned()
    }
}

/// The value that a line of a secret file assigns, or else the whole line.
fn secret_value(line: &str) -> Option<&str> {
    static ASSIGNMENT: LazyLock<Regex> =
        LazyLock::new(|| text::pattern(r#"^(?:export\s+)?"?[\w./:-]+"?\s*(?:=|:\s)\s*[^=\s]"#));
    let line = line.trim();
    if line.starts_with('#') {
        return None;
    }
    let value = match ASSIGNMENT.find(line) {
        Some(name) => &line[line.floor_char_boundary(name.end() - 1)..],
        None => line,
    };
    let value = value.split(" #").next().unwrap_or(value).trim_matches(['"', '\'', ',', ' ']);
    (value.len() >= SHORTEST_SECRET).then_some(value)
}

#[cfg(test)]
mod tests {
    use super::secret_value;

    #[test]
    fn the_secret_of_a_line_is_its_value() {
        for (line, wanted) in [
            ("export TOKEN=\"sample=value\" # staging", Some("sample=value")),
            ("  \"secret\": \"sample-value\",", Some("sample-value")),
            ("c2FtcGxlIGtleQ==", Some("c2FtcGxlIGtleQ==")),
            ("PORT=8080", None),
            ("# a long comment", None),
        ] {
            assert_eq!(secret_value(line), wanted, "{line}");
        }
    }
}
