//! Makes one change in each of a file's versions: on disk, staged and committed. The commit then holds
//! gavel's change and none of the user's, and theirs stays where it was.

use std::collections::BTreeSet;

use crate::error::{Result, refuse};
use crate::git::{Git, GitFile, IndexEdits};
use crate::workspace::Workspace;
use crate::{adr, text};

pub struct Tracked<'a> {
    pub git: &'a Git,
    /// The commit that the publication goes on top of.
    pub base: Option<String>,
    /// For the commit.
    pub entries: IndexEdits,
    /// For the user's index, once the commit is made.
    pub staged: IndexEdits,
}

/// The bytes with `change` made to their text. What is not text stays as it is.
pub fn changed(bytes: &[u8], change: &dyn Fn(&str) -> Result<String>) -> Result<Vec<u8>> {
    let Ok(before) = text::decode(bytes) else { return Ok(bytes.to_vec()) };
    let after = change(&before)?;
    if after == before { Ok(bytes.to_vec()) } else { text::rewrite(bytes, &after) }
}

impl<'a> Tracked<'a> {
    pub fn new(git: &'a Git) -> Self {
        Self { git, base: git.head(), entries: IndexEdits::new(), staged: IndexEdits::new() }
    }

    pub fn committed(&self, path: &str) -> Result<Option<GitFile>> {
        Ok(self.git.committed(self.base.as_deref(), &[path])?.remove(path))
    }

    /// Moves what git holds of a file or a folder.
    pub fn rename(&mut self, from: &str, to: &str) -> Result<()> {
        let committed = self.git.committed(self.base.as_deref(), &[from])?;
        let staged = self.git.staged(&[from])?;
        for path in committed.keys().chain(staged.keys()) {
            let moved = path.replacen(from, to, 1);
            if let Some(version) = committed.get(path) {
                self.entries.insert(path.clone(), None);
                self.entries.insert(moved.clone(), Some(version.clone()));
            }
            self.staged.insert(path.clone(), None);
            self.staged.insert(moved, staged.get(path).cloned());
        }
        Ok(())
    }

    /// Makes `change` in the committed and the staged version of `from`, which becomes `to`.
    pub fn change(&mut self, from: &str, to: &str, change: &dyn Fn(&str) -> Result<String>) -> Result<()> {
        let git = self.git;
        let with_change = |version: &GitFile| -> Result<GitFile> {
            let before = git.checked_out(from, version)?;
            let after = changed(&before, change)?;
            if after == before || !version.is_regular() {
                return Ok(version.clone());
            }
            Ok(GitFile { mode: version.mode.clone(), blob: git.store_blob(to, &after)? })
        };
        if let Some(committed) = self.committed(from)? {
            let version = with_change(&committed)?;
            if version != committed {
                self.entries.insert(to.to_owned(), Some(version));
            }
        }
        let before = git.staged(&[from])?.remove(from);
        let after = before.as_ref().map(with_change).transpose()?;
        if after != before || self.entries.contains_key(to) {
            self.staged.insert(to.to_owned(), after);
        }
        Ok(())
    }
}

/// git keeps a link, and nothing that is behind it.
pub fn require_real_folders<'a>(workspace: &Workspace, folders: impl Iterator<Item = &'a str>) -> Result<()> {
    let with_parents = |folder: &'a str| {
        std::iter::successors(Some(folder), |folder| Some(adr::folder_of(folder)))
            .take_while(|up| !up.is_empty())
    };
    for folder in folders.flat_map(with_parents).collect::<BTreeSet<_>>() {
        if let Ok(target) = workspace.root.join(folder).read_link() {
            refuse!(publish_folder_is_link, folder, target);
        }
    }
    Ok(())
}
