//! Where one user's own files are.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use crate::error::{Error, Result};
use crate::message::msg;

#[derive(Clone, Debug)]
pub struct Dirs {
    pub config_file: PathBuf,
    /// Indexes. Safe to delete.
    pub cache: PathBuf,
    /// The log, and what this user trusts.
    pub state: PathBuf,
}

impl Dirs {
    pub fn locate() -> Result<Self> {
        let dirs = ProjectDirs::from("", "", "gavel").ok_or_else(|| Error::new(msg!(config_no_home)))?;
        let named = std::env::var_os("GAVEL_CONFIG").and_then(|path| std::path::absolute(path).ok());
        Ok(Self {
            config_file: named.unwrap_or_else(|| dirs.config_dir().join("config.yaml")),
            cache: dirs.cache_dir().to_owned(),
            state: dirs.state_dir().unwrap_or(dirs.data_local_dir()).to_owned(),
        })
    }

    /// Holds the user's `themes/`, `keymaps/` and `data/`.
    pub fn config(&self) -> &Path {
        self.config_file.parent().unwrap_or(Path::new("."))
    }

    pub fn log_file(&self) -> PathBuf {
        self.state.join("gavel.log")
    }
}
