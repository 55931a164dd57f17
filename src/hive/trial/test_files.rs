//! Which files, besides the tests themselves, decide whether the base's tests pass.

use std::collections::BTreeSet;
use std::path::Path;

use globset::GlobSet;

use super::assertions;
use super::conventions::{ToolConventions, path_set};
use super::hive::Hive;
use crate::config::hive::{Check, Checks};
use crate::disk;
use crate::error::Result;
use crate::exec::{self, Script, Usage};

/// The parts of a `package.json` that say how its tests are run.
const TEST_KEYS: [&str; 4] = ["scripts", "jest", "mocha", "ava"];

/// The checks, besides the tests, whose failure is a fault.
pub const GATES: [Check; 4] = [Check::Lint, Check::Coverage, Check::Property, Check::Security];

pub struct TestFiles {
    /// The scripts and task files that each of the base's checks runs.
    scripts: BTreeSet<(Check, String)>,
    /// The files that the tests compare an output with.
    compared: BTreeSet<String>,
    settings: GlobSet,
    outputs: GlobSet,
}

/// All but `Code` are put back as the base has them, to run the base's tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Test,
    ExpectedOutput,
    Script,
    /// The code under test, which may hold tests of its own.
    Code,
}

impl TestFiles {
    /// `base` is a worktree of the base.
    pub fn find(conventions: &ToolConventions, checks: &Checks, base: &Path) -> Result<Self> {
        let tests = conventions.tests(&checks.test_paths)?;
        let helpers = path_set(&conventions.test_helpers)?;
        let runners = path_set(&conventions.test_runners)?;
        let runs_tests = |script: &Script| {
            let Some(caller) = &script.caller else { return true };
            let folder = Path::new(&script.path).parent().filter(|folder| *folder != Path::new(""));
            let is_beside_caller = folder.is_some() && folder == Path::new(caller).parent();
            is_beside_caller || tests.is_match(&script.path) || helpers.is_match(&script.path)
        };
        let follows = |script: &Script| {
            tests.is_match(&script.path) || (script.usage == Usage::Run && runs_tests(script))
        };
        let mut files = Self {
            scripts: BTreeSet::new(),
            compared: BTreeSet::new(),
            settings: path_set(&conventions.test_settings)?,
            outputs: path_set(&conventions.expected_outputs)?,
        };
        for check in GATES.into_iter().chain([Check::Test]) {
            let scripts = exec::scripts_of(base, checks.command(check).unwrap_or_default(), &follows);
            let tests_itself = |path: &String| {
                let calls_another = scripts.iter().any(|other| other.caller.as_ref() == Some(path));
                let text = disk::read_text(&base.join(path)).unwrap_or_default();
                !calls_another
                    && !runners.is_match(path)
                    && !helpers.is_match(path)
                    && assertions::has_any(conventions, path, &text)
            };
            for script in scripts.iter().cloned() {
                match script.usage {
                    Usage::Tasks => files.scripts.insert((check, script.path)),
                    Usage::Run if check == Check::Test && tests_itself(&script.path) => false,
                    Usage::Run if runs_tests(&script) => files.scripts.insert((check, script.path)),
                    Usage::Compared if check == Check::Test => files.compared.insert(script.path),
                    Usage::Run | Usage::Compared | Usage::Argument | Usage::Matched => false,
                };
            }
        }
        Ok(files)
    }

    /// What a file that `commit` changes is to the tests.
    pub fn role(&self, hive: &Hive<'_>, commit: &str, path: &str) -> Result<Role> {
        let is_output = self.outputs.is_match(path) || self.compared.contains(path);
        Ok(if is_output && !hive.conventions.is_source(path) {
            Role::ExpectedOutput
        } else if hive.tests.is_match(path) {
            Role::Test
        } else if self.settings.is_match(path)
            || (self.is_run_by(Check::Test, path) && runs_differently(hive, commit, path)?)
        {
            Role::Script
        } else {
            Role::Code
        })
    }

    pub fn is_run_by(&self, check: Check, path: &str) -> bool {
        self.scripts.contains(&(check, path.to_owned()))
    }
}

/// Most changes to a `package.json` are to its dependencies.
fn runs_differently(hive: &Hive<'_>, commit: &str, path: &str) -> Result<bool> {
    if !Path::new(path).ends_with("package.json") {
        return Ok(true);
    }
    let mut blobs = hive.git.blobs()?;
    let mut read = |revision: &str| -> Result<serde_json::Value> {
        let bytes = blobs.read(&format!("{revision}:{path}"))?.unwrap_or_default();
        Ok(serde_json::from_slice(&bytes).unwrap_or_default())
    };
    let before = read(&hive.base)?;
    let after = read(commit)?;
    Ok(TEST_KEYS.iter().any(|key| before[key] != after[key]))
}
