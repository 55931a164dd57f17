//! Decides which files a model may be shown.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::names;
use crate::error::{Error, Result};
use crate::git;
use crate::message::msg;
use crate::workspace::Workspace;

/// Why a file does not pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Withheld {
    Ignored,
    SecretName,
}

impl Withheld {
    pub fn refusal(self, path: &Path) -> Error {
        Error::new(match self {
            Self::Ignored => msg!(sources_ignored, path),
            Self::SecretName => msg!(sources_secret_name, path),
        })
    }
}

/// Paths are absolute, or from the root. They need not exist.
#[derive(Clone, Copy)]
pub struct Gate<'a> {
    root: &'a Path,
}

impl<'a> Gate<'a> {
    pub fn of(workspace: &'a Workspace) -> Self {
        Self { root: &workspace.root }
    }

    /// Refuses a file that does not pass.
    pub fn require(self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        match self.judge(path)? {
            Some(reason) => Err(reason.refusal(path.strip_prefix(self.root).unwrap_or(path))),
            None => Ok(()),
        }
    }

    pub fn judge(self, path: impl AsRef<Path>) -> Result<Option<Withheld>> {
        Ok(self.judge_all(&[path.as_ref()])?.pop().flatten())
    }

    /// The items whose files pass, in their order.
    pub fn filter<T>(self, items: Vec<T>, path_of: impl Fn(&T) -> &str) -> Result<Vec<T>> {
        let paths: Vec<&Path> = items.iter().map(|item| Path::new(path_of(item))).collect();
        let verdicts = self.judge_all(&paths)?;
        Ok(items
            .into_iter()
            .zip(verdicts)
            .filter(|(_, reason)| reason.is_none())
            .map(|(item, _)| item)
            .collect())
    }

    /// A link is judged both by its own name and by that of the file which it leads to.
    fn judge_all(self, paths: &[&Path]) -> Result<Vec<Option<Withheld>>> {
        let aliases: Vec<[PathBuf; 2]> =
            paths.iter().map(|path| link_and_target(&self.root.join(path))).collect();
        let ignored = self.ignored(aliases.iter().flatten())?;
        let has_secret_name = |file: &PathBuf| names::is_secret(file.strip_prefix(self.root).unwrap_or(file));
        let judge = |files: &[PathBuf; 2]| {
            if files.iter().any(has_secret_name) {
                Some(Withheld::SecretName)
            } else if files.iter().any(|file| ignored.contains(file)) {
                Some(Withheld::Ignored)
            } else {
                None
            }
        };
        Ok(aliases.iter().map(judge).collect())
    }

    /// Asks each repository once about the files that it holds.
    fn ignored<'f>(self, files: impl Iterator<Item = &'f PathBuf>) -> Result<BTreeSet<PathBuf>> {
        let mut by_repository: BTreeMap<&Path, Vec<&Path>> = BTreeMap::new();
        for file in files.collect::<BTreeSet<_>>() {
            for repository in self.repositories_of(file) {
                by_repository.entry(repository).or_default().extend(file.strip_prefix(repository));
            }
        }
        let mut ignored = BTreeSet::new();
        for (repository, paths) in by_repository {
            ignored.extend(git::ignored_among(repository, &paths)?.iter().map(|path| repository.join(path)));
        }
        Ok(ignored)
    }

    /// Inside the workspace, its own repository and any nested one. Outside it, the nearest.
    fn repositories_of(self, file: &Path) -> Vec<&Path> {
        let repositories = file.ancestors().skip(1).filter(|folder| folder.join(".git").exists());
        if file.starts_with(self.root) {
            repositories.take_while(|folder| folder.starts_with(self.root)).collect()
        } else {
            repositories.take(1).collect()
        }
    }
}

/// The path with the links among its folders resolved, and with a link at its end resolved too.
fn link_and_target(path: &Path) -> [PathBuf; 2] {
    let link = match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) => resolved(folder).join(name),
        _ => resolved(path),
    };
    let target = link.canonicalize().unwrap_or_else(|_| link.clone());
    [link, target]
}

/// Resolves as much of a path as exists.
fn resolved(path: &Path) -> PathBuf {
    let real = |part: &Path| Some(part.canonicalize().ok()?.join(path.strip_prefix(part).ok()?));
    path.ancestors().find_map(real).unwrap_or_else(|| path.to_owned())
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::os::unix::fs::symlink;

    use super::*;
    use crate::git::Git;

    #[test]
    fn a_file_is_judged_wherever_it_is_reached_from() {
        let folder = tempfile::tempdir().unwrap();
        let git = Git::scratch(folder.path(), "Sample", "sample@example.com").unwrap();
        let root = &git.root;
        fs::create_dir_all(root.join("private/clone")).unwrap();
        Git::scratch(&root.join("private/clone"), "Sample", "sample@example.com").unwrap();
        fs::write(root.join(".gitignore"), "private/\n*.log\n!kept.log\n").unwrap();
        for path in [".env", "notes.md", "private/pay.md", "private/clone/a.md", "forced.log", ":odd *.log"] {
            fs::write(root.join(path), "text").unwrap();
        }
        git.run(&["add", "--force", "forced.log"]).unwrap();
        for (target, link) in [(".env", "settings.md"), ("private", "public"), ("private/pay.md", "pay.md")] {
            symlink(target, root.join(link)).unwrap();
        }

        for (path, wanted) in [
            ("notes.md", None),
            ("forced.log", None),
            ("kept.log", None),
            ("new/file.rs", None),
            (".env", Some(Withheld::SecretName)),
            ("settings.md", Some(Withheld::SecretName)),
            ("private/../.git/config", Some(Withheld::SecretName)),
            ("private/pay.md", Some(Withheld::Ignored)),
            ("public/pay.md", Some(Withheld::Ignored)),
            ("pay.md", Some(Withheld::Ignored)),
            ("private/clone/a.md", Some(Withheld::Ignored)),
            (":odd *.log", Some(Withheld::Ignored)),
            ("new/build.log", Some(Withheld::Ignored)),
        ] {
            assert_eq!(Gate { root }.judge(path).unwrap(), wanted, "{path}");
        }
    }
}
