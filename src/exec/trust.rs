//! A user's consent to the commands that a repository names.

use std::collections::BTreeMap;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::disk;
use crate::error::{Result, refuse};

/// Consent is kept in the user's own folder. It covers the exact commands and the exact text of their
/// scripts, so it lapses when one changes.
pub struct Trust {
    file: PathBuf,
    terms: String,
    /// The paths of the scripts, from the workspace root.
    pub scripts: Vec<String>,
}

fn file_for(state: &Path, subject: &Path) -> PathBuf {
    state.join("trust").join(hex::encode(Sha256::digest(subject.as_os_str().as_bytes())))
}

impl Trust {
    /// `subject` is the workspace or the record that names the commands. `scripts` are texts by their paths.
    pub fn of(
        state: &Path,
        subject: &Path,
        commands: &BTreeMap<&str, &str>,
        scripts: BTreeMap<String, Vec<u8>>,
    ) -> Self {
        let mut terms = serde_json::json!({ "workspace": subject.to_string_lossy(), "commands": commands });
        for (path, bytes) in &scripts {
            terms["scripts"][path] = hex::encode(Sha256::digest(bytes)).into();
        }
        Self {
            file: file_for(state, subject),
            terms: terms.to_string(),
            scripts: scripts.into_keys().collect(),
        }
    }

    pub fn is_granted(&self) -> bool {
        disk::read(&self.file).is_ok_and(|granted| granted == self.terms.as_bytes())
    }

    pub fn grant(&self) -> Result<()> {
        disk::write_private(&self.file, self.terms.as_bytes())
    }

    pub fn revoke(&self) -> Result<()> {
        disk::remove_if_present(&self.file)
    }
}

/// The variables that a user lets one workspace's commands have, besides the basic ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AllowedVariables {
    /// For every command, and so for the code of a trial's candidates.
    pub all: Vec<String>,
    /// For `publish.then` alone.
    pub publish: Vec<String>,
}

impl AllowedVariables {
    fn file(state: &Path, root: &Path) -> PathBuf {
        file_for(state, root).with_extension("variables")
    }

    /// A file that cannot be read allows none.
    pub fn load(state: &Path, root: &Path) -> Self {
        serde_json::from_slice(&disk::read(&Self::file(state, root)).unwrap_or_default()).unwrap_or_default()
    }

    pub fn save(&self, state: &Path, root: &Path) -> Result<()> {
        if *self == Self::default() {
            return disk::remove_if_present(&Self::file(state, root));
        }
        disk::write_private(&Self::file(state, root), &serde_json::to_vec(self)?)
    }

    pub fn for_publish(&self) -> Vec<String> {
        [&self.all[..], &self.publish[..]].concat()
    }

    /// The names in a list with commas or spaces between them.
    pub fn parse_names(list: &str) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for name in list.split([',', ' ']).filter(|name| !name.is_empty()) {
            let is_name = name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
            if !is_name {
                // It is not quoted, since it may be NAME=SECRET.
                refuse!(exec_bad_variable);
            }
            names.push(name.to_owned());
        }
        names.sort();
        names.dedup();
        Ok(names)
    }
}
