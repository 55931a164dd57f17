//! What git's index lists. git itself follows `GIT_INDEX_FILE`, so in a hook this is the commit being made.

use super::{Git, TreeEntry};
use crate::error::{Result, refuse};

impl Git {
    /// The files that a commit made now would hold.
    pub fn staged_files(&self) -> Result<Vec<TreeEntry>> {
        let mut files = Vec::new();
        for row in self.run(&["ls-files", "--stage", "-z"])?.split('\0') {
            let Some((facts, path)) = row.split_once('\t') else { continue };
            match facts.split(' ').collect::<Vec<_>>()[..] {
                [_, blob, "0"] => files.push(TreeEntry { path: path.to_owned(), blob: blob.to_owned() }),
                _ => {
                    refuse!(git_unmerged, path)
                }
            }
        }
        Ok(files)
    }

    /// The tracked files under `paths` that git does not keep in the working tree, as in a sparse
    /// checkout. No paths means all files.
    pub fn skipped_files(&self, paths: &[&str]) -> Result<Vec<String>> {
        let listing = self.run(&[&["ls-files", "-t", "-z", "--"], paths].concat())?;
        Ok(listing.split('\0').filter_map(|row| row.strip_prefix("S ")).map(str::to_owned).collect())
    }
}
