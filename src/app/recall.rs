//! Brings the team's records to a feature that has no corpus of its own.

use crate::adr::{Document, Status};
use crate::corpus::{Corpus, Record, Searcher};
use crate::error::Result;
use crate::review::Related;
use crate::text::Terms;
use crate::workspace::Workspace;

/// How many of the best matches are read to see whether they really bear on the subject.
const CANDIDATES: usize = 12;

/// A record, as another feature needs it.
pub struct Recalled {
    /// As people cite it, such as `ADR-0031`.
    pub label: String,
    pub title: String,
    pub path: String,
    /// The start of what it decided.
    pub decision: String,
    pub text: String,
}

/// The accepted records that bear most on `subject`, best first. Its first line counts most.
pub fn related(workspace: &Workspace, corpus: &Corpus, subject: &str, limit: usize) -> Result<Vec<Recalled>> {
    let (terms, headline) = (Terms::of(subject), Terms::of(subject.lines().next().unwrap_or_default()));
    let mut found: Vec<(&Record, Recalled)> = Vec::new();
    for record in Searcher::new(workspace, corpus)
        .like(&terms)?
        .into_iter()
        .filter(|record| record.status == Status::Accepted)
        .take(CANDIDATES)
    {
        let recalled = recall(workspace, corpus, record)?;
        let (title, decided) = (Terms::of(&recalled.title), Terms::of(&recalled.decision));
        // One word in common with the body is chance.
        let weight = 3 * headline.shared(&title).count()
            + 2 * headline.shared(&decided).count()
            + terms.shared(&title).count();
        if weight >= 2 && found.iter().all(|(other, _)| !other.is_same_decision(record)) {
            found.push((record, recalled));
        }
    }
    Ok(found.into_iter().take(limit).map(|(_, recalled)| recalled).collect())
}

/// The record that a REF names.
pub fn record(workspace: &Workspace, reference: &str) -> Result<Recalled> {
    let corpus = Corpus::load(workspace)?;
    recall(workspace, &corpus, corpus.find(workspace, reference)?)
}

fn recall(workspace: &Workspace, corpus: &Corpus, record: &Record) -> Result<Recalled> {
    let text = record.text(workspace)?;
    let decision = Document::parse(&text, &corpus.vocabulary).decision();
    Ok(Recalled {
        label: record.name().citation(),
        title: record.facts.title.clone(),
        path: record.path.clone(),
        decision,
        text,
    })
}

/// Enough to catch a contradiction, and few enough for a small model.
const BESIDE_A_RECORD: usize = 3;

/// The accepted records that bear on what `record` decides.
pub fn related_to(workspace: &Workspace, corpus: &Corpus, record: &Record) -> Result<Vec<Related>> {
    let decision = Document::parse(&record.text(workspace)?, &corpus.vocabulary).decision();
    let found =
        related(workspace, corpus, &format!("{}\n{decision}", record.facts.title), BESIDE_A_RECORD + 1)?;
    let others = found
        .into_iter()
        .filter(|other| corpus.at(&other.path).is_ok_and(|other| !other.is_same_decision(record)));
    Ok(others.take(BESIDE_A_RECORD).map(Related::from).collect())
}

impl From<Recalled> for Related {
    fn from(Recalled { label, title, path, decision, .. }: Recalled) -> Self {
        Self { label, title, path, decision }
    }
}
