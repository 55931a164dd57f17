//! Lends the checkout's installed packages, such as `node_modules` or `.venv`, to a worktree.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use crate::error::{Context, Result};
use crate::message::msg;

/// Tools write to these, so each worktree makes its own.
const NOT_LENT: [&str; 4] = [".gitignore", ".cache", ".vite", ".vite-temp"];

/// Makes `place` a folder of links to all that is in `source`, unless the commit has something there.
pub fn link(source: &Path, place: &Path) -> Result<()> {
    let has_parent =
        place.parent().is_some_and(|parent| parent.canonicalize().is_ok_and(|real| real == parent));
    if !has_parent || place.symlink_metadata().is_ok() {
        return Ok(());
    }
    let link_all = || {
        fs::create_dir(place)?;
        fs::write(place.join(".gitignore"), "*\n")?;
        for entry in fs::read_dir(source)? {
            let entry = entry?;
            if !NOT_LENT.iter().any(|name| entry.file_name() == *name) {
                symlink(entry.path(), place.join(entry.file_name()))?;
            }
        }
        std::io::Result::Ok(())
    };
    link_all().context(|| msg!(trial_cannot_lend, folder = source))
}
