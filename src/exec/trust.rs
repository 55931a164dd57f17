//! A user's consent to the commands that a repository names.

use std::collections::BTreeMap;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use crate::disk;
use crate::error::Result;

/// Consent is kept in the user's own folder and covers the exact commands, so it lapses when one changes.
pub struct Trust {
    file: PathBuf,
    terms: String,
}

impl Trust {
    pub fn of(state: &Path, root: &Path, commands: &BTreeMap<&str, &str>) -> Self {
        let name = hex::encode(Sha256::digest(root.as_os_str().as_bytes()));
        let terms = serde_json::json!({ "workspace": root.to_string_lossy(), "commands": commands });
        Self { file: state.join("trust").join(name), terms: terms.to_string() }
    }

    pub fn is_granted(&self) -> bool {
        disk::read(&self.file).is_ok_and(|granted| granted == self.terms.as_bytes())
    }

    pub fn grant(&self) -> Result<()> {
        disk::write(&self.file, self.terms.as_bytes())
    }

    pub fn revoke(&self) -> Result<()> {
        disk::remove_if_present(&self.file)
    }
}
