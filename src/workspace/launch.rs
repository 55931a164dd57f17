//! What the command line says before any workspace is open.

use std::path::PathBuf;

use crate::store::Front;

/// How gavel was started.
#[derive(Clone, Debug)]
pub struct Launch {
    pub folder: PathBuf,
    pub adr_dir: Option<PathBuf>,
    pub model: Option<String>,
    pub front: Front,
    pub has_terminal: bool,
}
