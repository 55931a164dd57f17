//! Recognises an ordinary repository without starting git, which takes a quarter of a short listing's time.

use std::os::unix::fs::MetadataExt;
use std::path::Path;

use nix::unistd::Uid;

use super::Git;
use crate::disk;
use crate::error::Result;

/// With any of these set, git may find another repository, or none.
const VARIABLES: [&str; 5] =
    ["GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY", "GIT_CEILING_DIRECTORIES"];

impl Git {
    /// Like [`Self::discover`], but it asks git only where there is doubt. So git may turn out not to run.
    pub fn discover_quickly(folder: &Path) -> Result<Option<Self>> {
        let is_redirected = VARIABLES.iter().any(|name| std::env::var_os(name).is_some());
        if !is_redirected && let Some(git) = ordinary_repository(folder) {
            return Ok(Some(git));
        }
        Self::discover(folder)
    }

    /// Refuses if git is not installed, or cannot work in this repository.
    pub fn require_usable(&self) -> Result<()> {
        Self::discover(&self.root).map(drop)
    }
}

/// The repository around `folder`, if it is this user's own and laid out as `git init` leaves it.
fn ordinary_repository(folder: &Path) -> Option<Git> {
    // A `HEAD` on the way up belongs to a bare repository, or to a `.git` that `folder` is inside.
    let root = folder.ancestors().find(|up| up.join(".git").exists() || up.join("HEAD").exists())?;
    let git_dir = root.join(".git");
    // git's search stops where the file system changes.
    let device = folder.metadata().ok()?.dev();
    let is_own_folder = |path: &Path| {
        path.symlink_metadata().is_ok_and(|found| {
            found.is_dir() && found.uid() == Uid::effective().as_raw() && found.dev() == device
        })
    };
    let is_ordinary = is_own_folder(root)
        && is_own_folder(&git_dir)
        && ["HEAD", "objects", "refs"].iter().all(|name| git_dir.join(name).exists())
        && !git_dir.join("commondir").exists()
        && keeps_files_at_root(&String::from_utf8_lossy(&disk::read(&git_dir.join("config")).ok()?));
    is_ordinary.then(|| Git { root: root.to_owned(), common_dir: git_dir.clone(), git_dir })
}

/// Whether a repository's config surely neither moves its working tree nor says that it has none.
fn keeps_files_at_root(config: &str) -> bool {
    let config = config.to_lowercase().replace("\tbare = false\n", "");
    !config.contains("bare") && !config.contains("worktree")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn repository() -> (tempfile::TempDir, Git) {
        let scratch = tempfile::tempdir().unwrap();
        let git =
            Git::scratch(&scratch.path().canonicalize().unwrap(), "Sample", "sample@example.com").unwrap();
        (scratch, git)
    }

    #[test]
    fn an_ordinary_repository_is_found_where_git_finds_it() {
        let (_scratch, git) = repository();
        let inner = git.root.join("docs/adr");
        std::fs::create_dir_all(&inner).unwrap();
        assert_eq!(format!("{:?}", ordinary_repository(&inner).unwrap()), format!("{git:?}"));
    }

    #[test]
    fn any_other_layout_is_left_to_git() {
        let (_scratch, git) = repository();
        git.run(&["commit", "--allow-empty", "--message", "First"]).unwrap();
        git.run(&["worktree", "add", "linked"]).unwrap();
        git.run(&["init", "--bare", "mirror"]).unwrap();
        std::fs::create_dir_all(git.root.join("empty/.git")).unwrap();
        for folder in ["linked", "mirror/refs", "empty", ".git/refs"] {
            assert!(ordinary_repository(&git.root.join(folder)).is_none(), "{folder}");
        }
    }

    #[test]
    fn so_is_a_config_that_moves_the_working_tree() {
        for (key, value) in
            [("core.worktree", "/"), ("core.bare", "true"), ("extensions.worktreeConfig", "true")]
        {
            let (_scratch, git) = repository();
            git.run(&["config", key, value]).unwrap();
            assert!(ordinary_repository(&git.root).is_none(), "{key}");
        }
    }
}
