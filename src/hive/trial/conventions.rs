//! The data files of a trial: the conventions of test tools and languages, and the prompts.

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};
use regex::{Regex, RegexBuilder};
use serde::Deserialize;

use crate::config::Assets;
use crate::error::{Context, Result};
use crate::message::msg;

/// `data/hive/trial/code.yaml`.
#[derive(Deserialize)]
pub struct ToolConventions {
    test_paths: Vec<String>,
    pub test_settings: Vec<String>,
    pub test_helpers: Vec<String>,
    pub test_runners: Vec<String>,
    pub expected_outputs: Vec<String>,
    pub assertions: AssertionPatterns,
    pub test_summaries: Vec<Pattern>,
    pub mutation_summaries: Vec<Pattern>,
    pub coverage: Vec<Pattern>,
    pub warning: Pattern,
    pub unbuildable: Pattern,
    source_endings: Vec<String>,
    pub comment: Pattern,
    pub inline_tests: Pattern,
    pub definition: Pattern,
    pub nameless_files: Vec<String>,
    pub mutations: Vec<[String; 2]>,
}

/// How a test's expectations are told from other code.
#[derive(Deserialize)]
pub struct AssertionPatterns {
    pub in_code: Vec<Pattern>,
    pub in_shell: Vec<Pattern>,
    pub in_prose: Pattern,
    pub prose_endings: Vec<String>,
    pub test_block: Pattern,
    pub doctest_prompt: Pattern,
    pub doctest_fence: Pattern,
    pub incidental: Pattern,
    pub disabling: Pattern,
    pub overriding: Pattern,
    pub expected_value: Pattern,
}

/// `data/hive/trial/prompts.yaml`.
#[derive(Deserialize)]
pub struct Prompts {
    pub queen: String,
    pub queen_task: String,
    pub approaches: Vec<String>,
    pub worker: String,
    pub worker_task: String,
    pub agent: String,
    pub scenarios: String,
    pub scenarios_task: String,
    pub guard: String,
    pub guard_task: String,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Pattern(Regex);

impl TryFrom<String> for Pattern {
    type Error = regex::Error;

    fn try_from(source: String) -> Result<Self, Self::Error> {
        RegexBuilder::new(&source).multi_line(true).build().map(Self)
    }
}

impl std::ops::Deref for Pattern {
    type Target = Regex;

    fn deref(&self) -> &Regex {
        &self.0
    }
}

impl ToolConventions {
    pub fn load(assets: &Assets) -> Result<Self> {
        assets.yaml("data/hive/trial/code.yaml")
    }

    pub fn is_source(&self, path: &str) -> bool {
        path.rsplit_once('.')
            .is_some_and(|(_, ending)| self.source_endings.iter().any(|known| known == ending))
    }

    /// Matches the project's test paths or, where it names none, the usual ones.
    pub fn tests(&self, own: &[String]) -> Result<GlobSet> {
        path_set(if own.is_empty() { &self.test_paths } else { own })
    }
}

/// A name without a slash matches at any depth, and a folder includes its files.
pub fn path_set(patterns: &[String]) -> Result<GlobSet> {
    let mut set = GlobSetBuilder::new();
    for written in patterns {
        let pattern = written.trim_end_matches('/');
        let depth = if pattern.contains('/') { "" } else { "**/" };
        let pattern = pattern.trim_start_matches("./").trim_start_matches('/');
        for inside in ["", "/**"] {
            let glob = GlobBuilder::new(&format!("{depth}{pattern}{inside}")).literal_separator(true).build();
            set.add(glob.context(|| msg!(trial_bad_test_path, pattern = written))?);
        }
    }
    set.build().context(|| msg!(trial_bad_test_paths))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn test_paths_match_by_name_folder_or_pattern() {
        let conventions = ToolConventions::load(&Assets::default()).unwrap();
        let usual = conventions.tests(&[]).unwrap();
        for path in ["tests/a.rs", "pkg/cart_test.go", "web/__tests__/a/b.js", "test_cart.py", "test.sh"] {
            assert!(usual.is_match(path), "{path}");
        }
        assert!(!usual.is_match("src/contest.py") && !usual.is_match("latest/a.rs"));
        let own = conventions.tests(&["./qa/".into(), "checks/*.sh".into()]).unwrap();
        let found = ["qa/a/b", "checks/a.sh", "src/qa/a", "tests/a.rs"].map(|path| own.is_match(path));
        assert_eq!(found, [true, true, false, false]);
        assert!(conventions.tests(&["a[".into()]).unwrap_err().to_string().contains("checks.test_paths"));
    }
}
