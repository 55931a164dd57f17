//! Finds where a candidate changes what the base's tests expect, or how they are run.

use serde::{Deserialize, Serialize};

use super::assertions::{self, Difference};
use super::conventions::ToolConventions;
use super::hive::Hive;
use super::test_files::{Role, TestFiles};
use crate::error::Result;
use crate::git::FileChange;
use crate::receipts::Digest;
use crate::sources::Gate;
use crate::text;

/// Of the removed lines and of the added ones, in one file.
const MOST_SHOWN: usize = 40;
const LONGEST_LINE: usize = 400;

/// What changes in one file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChangedExpectation {
    pub path: String,
    pub kind: Kind,
    pub removed: Vec<String>,
    pub added: Vec<String>,
    /// How many more lines there are.
    pub omitted: usize,
    /// Of the file as the candidate has it.
    digest: Digest,
    pub is_allowed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// An assertion or an expected output is changed, removed or switched off.
    Assertion,
    /// A script or a setting that runs the tests is changed.
    Script,
    /// A test file changes and loses no expectation. That matters only if the base's tests then fail.
    Addition,
}

impl ChangedExpectation {
    /// What a person's allowance names: the lines that they saw, and the file that those came from.
    pub(super) fn fingerprint(&self) -> Digest {
        Digest::of(serde_json::json!([self.path, self.removed, self.added, self.digest]).to_string())
    }
}

pub(super) fn find(
    hive: &Hive<'_>,
    files: &TestFiles,
    commit: &str,
    changes: &[FileChange],
) -> Result<Vec<ChangedExpectation>> {
    let mut blobs = hive.git.blobs()?;
    let mut found = Vec::new();
    for path in changes.iter().map(|change| change.path.as_str()) {
        let Some(before) = blobs.read(&format!("{}:{path}", hive.base))? else { continue };
        let after = blobs.read(&format!("{commit}:{path}"))?.unwrap_or_default();
        let role = files.role(hive, commit, path)?;
        let Some((kind, difference)) = compare(&hive.conventions, path, role, &before, &after) else {
            continue;
        };
        let is_withheld = Gate::of(hive.run.workspace).judge(path)?.is_some();
        let shown = |lines: &[String]| -> Vec<String> {
            if is_withheld {
                return Vec::new();
            }
            // A key may span several lines.
            let blanked = hive.without_secrets(&lines.join("\n"));
            blanked
                .lines()
                .take(MOST_SHOWN)
                .map(|line| text::truncate(line, LONGEST_LINE).into_owned())
                .collect()
        };
        let Difference { removed, added } = difference;
        let mut changed = ChangedExpectation {
            path: path.to_owned(),
            kind,
            omitted: removed.len().saturating_sub(MOST_SHOWN) + added.len().saturating_sub(MOST_SHOWN),
            removed: shown(&removed),
            added: shown(&added),
            digest: Digest::of(&after),
            is_allowed: false,
        };
        changed.is_allowed = hive.request.allowed_expectations.contains(&changed.fingerprint());
        found.push(changed);
    }
    Ok(found)
}

fn compare(
    conventions: &ToolConventions,
    path: &str,
    role: Role,
    before: &[u8],
    after: &[u8],
) -> Option<(Kind, Difference)> {
    if before == after {
        return None;
    }
    if before.contains(&0) || after.contains(&0) {
        return (role != Role::Code).then(|| (Kind::Assertion, Difference::default()));
    }
    let before = String::from_utf8_lossy(before);
    let after = String::from_utf8_lossy(after);
    let lines = || Difference::of_lines(&before, &after);
    if role == Role::ExpectedOutput {
        let lines = lines();
        // With no line added either, their order or their endings changed.
        let is_addition = lines.removed.is_empty() && !lines.added.is_empty();
        return Some((if is_addition { Kind::Addition } else { Kind::Assertion }, lines));
    }
    match (assertions::weakened(conventions, path, role == Role::Test, &before, &after), role) {
        (Some(_), Role::Script) => Some((Kind::Assertion, lines())),
        (Some(difference), _) => Some((Kind::Assertion, difference)),
        (None, Role::Script) => Some((Kind::Script, lines())),
        (None, Role::Test) => Some((Kind::Addition, lines())),
        (None, _) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_files_role_says_what_its_change_is() {
        let conventions = ToolConventions::load(&crate::config::Assets::default()).unwrap();
        for (role, before, after, expected) in [
            (Role::ExpectedOutput, "# a\n", "# b\n", Some(Kind::Assertion)),
            (Role::ExpectedOutput, "a\nb\n", "b\na\n", Some(Kind::Assertion)),
            (Role::ExpectedOutput, "a\n", "a\nb\n", Some(Kind::Addition)),
            (Role::ExpectedOutput, "\0a", "\0b", Some(Kind::Assertion)),
            (Role::Script, "sh run.sh\n", "sh run.sh || true\n", Some(Kind::Script)),
            (Role::Test, "row 1\n", "row 1\nrow 2\n", Some(Kind::Addition)),
            (Role::Test, "row 1\n", "", Some(Kind::Assertion)),
            (Role::Code, "echo 1\n", "echo 2\n", None),
            (Role::Code, "\0a", "\0b", None),
        ] {
            let found = compare(&conventions, "a.sh", role, before.as_bytes(), after.as_bytes());
            assert_eq!(found.map(|(kind, _)| kind), expected, "{before:?} to {after:?}");
        }
    }
}
