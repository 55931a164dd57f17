//! The records and tracked files that pass the gate, read with their credentials blanked.

use std::collections::BTreeSet;

use super::gate::Gate;
use super::source::{Reason, RecordEntry, Source};
use crate::corpus::{Corpus, Record};
use crate::error::{Result, refuse};
use crate::llm::Keys;
use crate::workspace::Workspace;
use crate::{adr, disk, text};

/// gavel's own settings and receipts say nothing about the project.
const OWN_FOLDER: &str = ".gavel";

pub(super) struct Repository<'a> {
    pub workspace: &'a Workspace,
    pub corpus: &'a Corpus,
    pub tracked: &'a BTreeSet<String>,
}

/// Every path that git tracks. Outside a repository there is none.
pub(super) fn tracked_paths(workspace: &Workspace) -> Result<BTreeSet<String>> {
    let Some(git) = &workspace.git else { return Ok(BTreeSet::new()) };
    let paths = git.tracked_among(&BTreeSet::new())?.into_iter();
    Ok(paths.filter(|path| !adr::is_inside(path, OWN_FOLDER)).collect())
}

impl<'a> Repository<'a> {
    pub fn record_at(&self, path: &str) -> Option<&'a Record> {
        self.corpus.at(path).ok()
    }

    /// The tracked files that are not records.
    pub fn files(&self) -> impl Iterator<Item = &'a String> {
        let corpus = self.corpus;
        self.tracked.iter().filter(move |path| corpus.position(path).is_none())
    }

    pub fn is_folder(&self, path: &str) -> bool {
        let prefix = format!("{}/", path.trim_end_matches('/'));
        self.tracked.range(prefix.clone()..).next().is_some_and(|first| first.starts_with(&prefix))
    }

    /// The tracked file that `written` means: from the root, from `folder`, or the only one that ends so.
    pub fn file_named(&self, written: &str, folder: &str) -> Option<&'a String> {
        let exact = [adr::join("", written), adr::join(folder, written)];
        if let Some(path) = exact.iter().find_map(|path| self.tracked.get(path)) {
            return Some(path);
        }
        let mut endings = self.files_ending_in(written);
        endings.next().filter(|_| endings.next().is_none())
    }

    pub fn files_ending_in(&self, written: &str) -> impl Iterator<Item = &'a String> + use<'a> {
        let ending = format!("/{written}");
        self.tracked.iter().filter(move |path| path.ends_with(&ending))
    }

    /// A record, a tracked text file, or the listing of a folder.
    pub fn source(&self, path: &str, reason: Reason) -> Result<Source> {
        let record = self.record_at(path);
        let text = if self.is_folder(path) { self.listing(path)? } else { self.text(path)? };
        Ok(Source {
            path: path.to_owned(),
            record: record.map(RecordEntry::of),
            reason,
            text,
            image: None,
            is_cut: false,
            needs_permission: record.is_none(),
        })
    }

    pub fn text(&self, path: &str) -> Result<String> {
        Gate::of(self.workspace).require(path)?;
        self.text_past_the_gate(path)
    }

    /// For a path that the caller has already taken through the gate, with many others at once.
    pub fn text_past_the_gate(&self, path: &str) -> Result<String> {
        if let Some(record) = self.record_at(path) {
            return Ok(blank(self.workspace, &record.text(self.workspace)?));
        }
        // A tracked link must not bring in a file that is not tracked itself.
        let root = &self.workspace.root;
        let real = root.join(path).canonicalize().unwrap_or_default();
        let target = real.strip_prefix(root).ok().and_then(|target| target.to_str());
        if !self.tracked.contains(path) || !target.is_some_and(|target| self.tracked.contains(target)) {
            refuse!(sources_not_tracked, path);
        }
        let text = disk::read_text(&real)?;
        if text.contains('\0') {
            refuse!(sources_not_text, path);
        }
        Ok(blank(self.workspace, &text))
    }

    /// The names of the files and folders right inside `folder`, one a line.
    pub fn listing(&self, folder: &str) -> Result<String> {
        let folder = folder.trim_matches('/');
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let inside = self.tracked.iter().filter_map(|path| path.strip_prefix(&prefix));
        let names: BTreeSet<&str> = inside.filter_map(|rest| rest.split_inclusive('/').next()).collect();
        let paths: Vec<String> = names.into_iter().map(|name| format!("{prefix}{name}")).collect();
        Ok(Gate::of(self.workspace).filter(paths, String::as_str)?.join("\n"))
    }

    /// The record that `written` names. Unlike a REF, it does not depend on where gavel was started.
    pub fn record_named(&self, written: &str) -> Option<&'a Record> {
        let folded = text::fold(written);
        let has_label = |record: &&Record| text::fold(&record.name().citation()) == folded;
        let mut labelled = self.corpus.records.iter().filter(has_label);
        self.record_at(written)
            .or_else(|| self.corpus.find(self.workspace, written).ok())
            .or_else(|| labelled.next())
    }
}

pub(super) fn blank(workspace: &Workspace, text: &str) -> String {
    Keys::of(workspace.user.models.values()).redact(text)
}
