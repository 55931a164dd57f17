//! Names the people who accept a record in its text, where the folder's records name their deciders.

use crate::adr::Document;
use crate::corpus::{Corpus, Record};
use crate::receipts::Person;
use crate::workspace::Workspace;

/// How many records show what the custom is now.
const NEWEST: usize = 9;

/// What a record's text calls each of them.
pub(super) fn names(people: &[Person]) -> Vec<String> {
    people.iter().filter_map(|who| who.name.clone().or_else(|| who.login.clone())).collect()
}

/// `text` with `acceptors` as its deciders, if it names none and three quarters of the newest decided records do.
pub(super) fn named_in(
    workspace: &Workspace,
    corpus: &Corpus,
    record: &Record,
    text: String,
    acceptors: &[Person],
) -> String {
    let is_sibling = |other: &&Record| other.folder == record.folder && other.status.is_decided();
    let siblings: Vec<&Record> = corpus.records.iter().rev().filter(is_sibling).take(NEWEST).collect();
    let naming: Vec<&Record> =
        siblings.iter().copied().filter(|sibling| !sibling.facts.deciders.is_empty()).collect();
    if naming.is_empty() || naming.len() * 4 < siblings.len() * 3 {
        return text;
    }
    let newest = naming[0];
    let Ok(sample) = newest.text(workspace) else { return text };
    let sibling = Document::of(&newest.path, &sample, &corpus.vocabulary);
    Document::of(&record.path, &text, &corpus.vocabulary).with_deciders(&names(acceptors), &sibling)
}
