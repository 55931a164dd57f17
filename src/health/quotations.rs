//! The passages that a decision rested on, and that the repository no longer has.

use std::path::Path;

use super::cues::{Cues, excerpt};
use super::history::History;
use super::{Examined, Kind, Reason};
use crate::corpus::Corpus;
use crate::decide::LONGEST_PASSAGE;
use crate::error::Result;
use crate::git::{Blobs, Git};
use crate::message::msg;
use crate::receipts::{self, Digest, Passage};
use crate::sources::find_quote;
use crate::workspace::{SITE_LIST, Workspace};
use crate::{adr, disk, text};

/// How many files are read in search of one passage.
const MOST_CANDIDATES: usize = 200;

/// A passage is not lost if it was only rewrapped or moved, even to another file, or if carrying out the
/// decision is what took it away.
pub fn lost(
    workspace: &Workspace,
    corpus: &Corpus,
    history: &History,
    examined: &Examined<'_>,
    cues: &Cues,
) -> Result<Vec<Reason>> {
    let Some((receipt_file, receipt)) = &examined.acceptance else { return Ok(Vec::new()) };
    let mut reasons = Vec::new();
    for passage in &receipt.quotations {
        let Passage { path, line, .. } = passage;
        let quote = whole_words(&passage.text);
        let source = present_text(workspace, corpus, path);
        let is_file_gone = source.is_none() && !history.present.contains(path);
        let is_there = source.map_or(!is_file_gone, |text| find_quote(&text, quote).is_some());
        if is_there || (is_file_gone && examined.removes(path, cues)) {
            continue;
        }
        if let Some(git) = &workspace.git {
            let accepted = history.addition_of(receipt_file);
            let mut search =
                Search { workspace, corpus, history, blobs: git.blobs()?, path, quote, accepted };
            if search.has_moved(git)? || search.was_removed_for(examined)? {
                continue;
            }
        }
        let message = if is_file_gone {
            msg!(health_source_gone, path, quote = excerpt(quote))
        } else {
            msg!(health_quotation_gone, path, line, quote = excerpt(quote))
        };
        let about = format!("{path} {}", Digest::of(&passage.text).short());
        reasons.push(Reason::new(Kind::QuotationGone, &about, message).at(path));
    }
    Ok(reasons)
}

/// Follows one passage that is no longer in its source.
struct Search<'a> {
    workspace: &'a Workspace,
    corpus: &'a Corpus,
    history: &'a History,
    blobs: Blobs,
    path: &'a str,
    quote: &'a str,
    /// The step that added the receipt.
    accepted: usize,
}

impl Search<'_> {
    /// Whether a file has it now that did not have it then. A record or a report that only repeats it does
    /// not count, unless the source was a record and is one no more under that name.
    fn has_moved(&mut self, git: &Git) -> Result<bool> {
        let is_among_records = |path: &str| {
            self.workspace.adr_dirs.iter().any(|folder| !folder.is_empty() && adr::is_inside(path, folder))
        };
        let was_record = is_among_records(self.path) && !self.history.present.contains(self.path);
        let is_repetition = |path: &str| {
            let is_record = is_among_records(path) || self.corpus.position(path).is_some();
            receipts::is_receipt(path) || is_in_site(self.workspace, path) || (is_record && !was_record)
        };
        let uncommitted = self.history.steps.iter().take(1).flat_map(|step| &step.changes);
        let mut candidates = git.files_holding(&telling_word(self.quote));
        candidates.extend(uncommitted.map(|change| change.path().to_owned()));
        candidates.retain(|path| !is_repetition(path));
        for path in candidates.iter().take(MOST_CANDIDATES) {
            let now = present_text(self.workspace, self.corpus, path).unwrap_or_default();
            if find_quote(&now, self.quote).is_some() && !self.was_in(path, self.accepted)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn was_removed_for(&mut self, examined: &Examined<'_>) -> Result<bool> {
        let history = self.history;
        for (at, step) in history.steps.iter().enumerate().take(self.accepted + 1).skip(1) {
            let is_candidate = step.changes.iter().any(|change| change.path() == self.path)
                && history.is_about(at, examined.record);
            if is_candidate && self.was_in(self.path, at + 1)? && !self.was_in(self.path, at)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn was_in(&mut self, path: &str, at: usize) -> Result<bool> {
        let then = self.blobs.text(&format!("{}:{path}", self.history.commit_at(at)))?;
        Ok(then.is_some_and(|text| find_quote(&text::credentials::blank(&text), self.quote).is_some()))
    }
}

/// An exported site prints every receipt's quotations.
fn is_in_site(workspace: &Workspace, path: &str) -> bool {
    Path::new(path).ancestors().skip(1).any(|folder| workspace.root.join(folder).join(SITE_LIST).exists())
}

/// With its credentials blanked, as it was when it was quoted. None of it is ever shown.
fn present_text(workspace: &Workspace, corpus: &Corpus, path: &str) -> Option<String> {
    let text = match corpus.at(path) {
        Ok(record) => record.text(workspace).ok()?,
        Err(_) => text::decode(&disk::read_within(&workspace.root, path).ok()?).ok()?,
    };
    Some(text::credentials::blank(&text))
}

/// A receipt cuts a long passage short, perhaps within a word.
fn whole_words(passage: &str) -> &str {
    let is_cut = passage.len() + char::MAX.len_utf8() > LONGEST_PASSAGE;
    passage.rsplit_once(char::is_whitespace).filter(|_| is_cut).map_or(passage, |(words, _)| words)
}

/// A part of a passage that few files have, and that no wrapping is likely to split.
fn telling_word(quote: &str) -> String {
    let longest = quote.split(|c: char| !c.is_alphanumeric()).max_by_key(|word| word.len()).unwrap_or(quote);
    let most = if longest.contains(text::is_cjk) { 3 } else { usize::MAX };
    longest.chars().take(most).collect()
}
