//! Keeps a path within the workspace.

use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::error::{Result, refuse};

/// Joins `relative` to `root`, refusing a path that `..` or a link leads out of it or into `.git`.
pub fn inside(root: &Path, relative: &str) -> Result<PathBuf> {
    let path = root.join(relative);
    let plain = Path::new(relative).components().all(|part| matches!(part, Component::Normal(_)));
    let existing = path.ancestors().find(|part| part.symlink_metadata().is_ok());
    let real = existing.and_then(|part| fs::canonicalize(part).ok());
    if !plain || !real.is_some_and(|real| real.starts_with(root) && !real.starts_with(root.join(".git"))) {
        refuse!(disk_leads_outside, path = relative);
    }
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_and_dots_cannot_leave_the_root() {
        let (root, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let root = root.path().canonicalize().unwrap();
        std::os::unix::fs::symlink(elsewhere.path(), root.join("out")).unwrap();
        std::os::unix::fs::symlink(elsewhere.path().join("new"), root.join("dangling")).unwrap();
        assert!(inside(&root, "docs/new.md").is_ok());
        for path in ["out/new.md", "dangling", "../x.md", "/etc/passwd"] {
            assert!(inside(&root, path).is_err(), "{path}");
        }
    }
}
