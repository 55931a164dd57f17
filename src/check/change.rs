//! The change that is checked: its files, and their text before and after it.
//!
//! It compares contents itself, so `.gitattributes` hides nothing. With no default branch, only what is not
//! committed is checked. In a merge, the staged change is what neither side has.

use std::cell::RefCell;

use crate::adr::{Markup, is_inside};
use crate::corpus::{Corpus, scan};
use crate::error::{Result, refuse};
use crate::git::{Blobs, ChangedFile, Content, Git, Target};
use crate::message::{Message, msg};
use crate::workspace::Workspace;
use crate::{disk, text};

#[derive(Clone, Debug, PartialEq)]
pub enum Range {
    /// The work that is not yet on `base`, or with none on the default branch. It is that of `branch`, or
    /// with none that of the checkout, committed or not.
    Since { base: Option<String>, branch: Option<String> },
    /// The commit that is being made, with its message if that is known.
    Staged { message: Option<String> },
    /// Every file of the checkout, as if it were new.
    All,
}

impl Default for Range {
    fn default() -> Self {
        Self::Since { base: None, branch: None }
    }
}

pub struct Base {
    pub name: String,
    pub commit: String,
}

pub struct Change<'a> {
    pub workspace: &'a Workspace,
    pub git: &'a Git,
    pub range: &'a Range,
    pub base: Option<Base>,
    /// The commit that the files are compared with.
    pub from: Option<String>,
    /// The change's newest commit, as git names it. There is none before the first commit.
    pub tip: Option<String>,
    /// Without the records and gavel's own files, which may quote anything.
    pub files: Vec<ChangedFile>,
    pub warnings: Vec<Message>,
    blobs: RefCell<Blobs>,
}

impl<'a> Change<'a> {
    pub fn read(workspace: &'a Workspace, corpus: &Corpus, range: &'a Range) -> Result<Self> {
        let Some(git) = &workspace.git else { refuse!(check_needs_git) };
        let mut change = Self {
            workspace,
            git,
            range,
            base: None,
            from: None,
            tip: None,
            files: Vec::new(),
            warnings: Vec::new(),
            blobs: RefCell::new(git.blobs()?),
        };
        let mut target = Target::Checkout;
        match range {
            Range::Since { base, branch } => change.find_ends(base.as_deref(), branch.as_deref())?,
            Range::Staged { .. } => change.from = git.head(),
            Range::All => change.tip = git.head(),
        }
        match (range, &change.tip) {
            (Range::Since { branch: Some(_), .. }, Some(tip)) => target = Target::Commit(tip),
            (Range::Staged { .. }, _) => target = Target::Index,
            _ => {}
        }
        let mut files = git.changed_files(change.from.as_deref(), target)?;
        files.retain(|file| !is_own(workspace, corpus, &file.path));
        for file in &mut files {
            file.earlier.take_if(|earlier| is_own(workspace, corpus, &earlier.path));
        }
        Ok(Self { files, ..change })
    }

    fn find_ends(&mut self, base: Option<&str>, branch: Option<&str>) -> Result<()> {
        let git = self.git;
        let resolve = |revision: &str| -> Result<String> {
            let Some(commit) = git.resolve(revision) else { refuse!(check_unknown_revision, revision) };
            Ok(commit)
        };
        let tip = branch.map(resolve).transpose()?.unwrap_or_else(|| "HEAD".to_owned());
        let base = match base {
            Some(name) => Some((name.to_owned(), resolve(name)?)),
            None => git.default_tip(),
        };
        let Some((name, commit)) = base else {
            if branch.is_some() {
                refuse!(check_needs_base);
            }
            self.from = git.head();
            self.warnings.extend(self.from.as_ref().map(|_| msg!(check_no_default_branch)));
            return Ok(());
        };
        self.from = git.fork_point(&commit, &tip);
        if self.from.is_none() && !git.shallow_ends()?.is_empty() {
            refuse!(check_shallow, base = name);
        }
        // With no history in common, all of the change is new.
        let has_commits = self.from.is_some() || branch.is_some() || git.head().is_some();
        self.tip = has_commits.then_some(tip);
        self.base = Some(Base { name, commit });
        Ok(())
    }

    /// Every path that it touches, with the old names of moved files.
    pub fn paths(&self) -> Vec<String> {
        let earlier = self.files.iter().filter_map(|file| Some(&file.earlier.as_ref()?.path));
        let mut paths: Vec<String> =
            self.files.iter().map(|file| &file.path).chain(earlier).cloned().collect();
        paths.sort();
        paths.dedup();
        paths
    }

    /// `None` for a file that is binary or cannot be read. One that is gone is empty.
    pub fn after(&self, file: &ChangedFile) -> Result<Option<String>> {
        let stored = match &file.content {
            Content::None => return Ok(Some(String::new())),
            Content::Blob(blob) => self.blobs.borrow_mut().read(blob)?,
            Content::OnDisk | Content::Untracked => None,
        };
        // To find a rename, git hashes a file on disk without storing it.
        let bytes = stored.or_else(|| disk::read_within(&self.workspace.root, &file.path).ok());
        Ok(bytes.as_deref().and_then(as_text))
    }

    /// Empty for a file that is new or was binary.
    pub fn before(&self, file: &ChangedFile) -> Result<String> {
        file.earlier.as_ref().map_or(Ok(String::new()), |earlier| self.stored(&earlier.blob))
    }

    /// The text of a blob id or of `COMMIT:PATH`, or an empty one.
    pub fn stored(&self, name: &str) -> Result<String> {
        Ok(self.blobs.borrow_mut().read(name)?.as_deref().and_then(as_text).unwrap_or_default())
    }
}

/// A record, a page or rule file beside the records, or gavel's settings, receipts and reports.
fn is_own(workspace: &Workspace, corpus: &Corpus, path: &str) -> bool {
    if is_inside(path, ".gavel") {
        return [".json", ".yaml", ".md"].iter().any(|ending| path.ends_with(ending));
    }
    let is_among_records = workspace.adr_dirs.iter().any(|folder| is_inside(path, folder));
    corpus.position(path).is_some()
        || (is_among_records && (Markup::is_page(path) || path.ends_with(scan::RULES_ENDING)))
}

/// A stray NUL or a byte of no encoding does not make a source file binary. Both together do.
fn as_text(bytes: &[u8]) -> Option<String> {
    let is_utf16 = bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff");
    if bytes.contains(&0) && !is_utf16 {
        return str::from_utf8(bytes).ok().map(|text| text.replace("\r\n", "\n"));
    }
    Some(text::decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).replace("\r\n", "\n")))
}
