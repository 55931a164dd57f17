//! Answers a query: its filters from the records, and its words from the index.

use foldhash::HashSet;
use rayon::prelude::*;

use super::Corpus;
use super::query::{Query, Text};
use super::record::Record;
use crate::error::Result;
use crate::text::{self, Terms};
use crate::workspace::Workspace;

/// Searches one state of the corpus. The index is brought up to it at the first query with text.
pub struct Searcher<'a> {
    workspace: &'a Workspace,
    corpus: &'a Corpus,
}

impl<'a> Searcher<'a> {
    pub fn new(workspace: &'a Workspace, corpus: &'a Corpus) -> Self {
        Self { workspace, corpus }
    }

    /// The positions of the records that match: best first where there are words, else in order.
    pub fn find(&self, query: &Query) -> Result<Vec<usize>> {
        query.check_tags(self.corpus)?;
        let records = self.corpus.records.iter().enumerate();
        let mut found: Vec<(usize, f64)> = records
            .filter(|(_, record)| query.admits(self.corpus, record))
            .map(|(index, _)| (index, 0.0))
            .collect();
        for (path, is_wanted) in &query.paths {
            let governing = self.corpus.governing(self.workspace, path)?;
            let governing: HashSet<_> =
                governing.iter().filter_map(|each| self.corpus.position(&each.record.path)).collect();
            found.retain(|(index, _)| governing.contains(index) == *is_wanted);
        }
        for text in &query.texts {
            let scores = self.scores(text, &found)?;
            found.retain_mut(|(index, score)| {
                scores[*index].inspect(|more| *score += more).is_some() == text.is_wanted
            });
        }
        found.sort_by(|a, b| b.1.total_cmp(&a.1));
        Ok(found.into_iter().map(|(index, _)| index).collect())
    }

    /// The records that share most of their rarer words with `subject`, best first.
    pub fn like(&self, subject: &Terms) -> Result<Vec<&'a Record>> {
        let any = subject
            .iter()
            .take(64)
            .map(|term| format!("\"{term}\"{}", if term.len() > 3 { "*" } else { "" }));
        let mut found = self.matching(&any.collect::<Vec<_>>().join(" OR "))?;
        found.sort_by(|a, b| b.1.total_cmp(&a.1));
        Ok(found.into_iter().map(|(index, _)| &self.corpus.records[index]).collect())
    }

    fn matching(&self, expression: &str) -> Result<Vec<(usize, f64)>> {
        self.corpus.index.matching(self.workspace, &self.corpus.records, expression)
    }

    /// The score of each record that holds `text`, by position.
    fn scores(&self, text: &Text, candidates: &[(usize, f64)]) -> Result<Vec<Option<f64>>> {
        let mut scores = vec![None; self.corpus.records.len()];
        let found = match expression(text) {
            Some(expression) => self.matching(&expression)?,
            None => candidates.to_vec(),
        };
        found.into_iter().for_each(|(index, score)| scores[index] = Some(score));
        // The index knows no punctuation, so for "C++" it only says where to look.
        if text.words.contains(|c: char| !c.is_alphanumeric() && c != ' ') {
            let workspace = self.workspace;
            let corpus = self.corpus;
            let lacks = |index: &usize| {
                let record = &corpus.records[*index];
                let content =
                    text::fold(&format!("{}\n{}", record.id(), record.text(workspace).unwrap_or_default()));
                !(if text.words.contains(' ') { text::one_line(&content) } else { content })
                    .contains(&text.words)
            };
            let misses: Vec<usize> = candidates
                .par_iter()
                .map(|(index, _)| *index)
                .filter(|index| scores[*index].is_some() && lacks(index))
                .collect();
            misses.into_iter().for_each(|index| scores[index] = None);
        }
        Ok(scores)
    }
}

/// The FTS5 phrase for a term. Tokens hold only letters and digits, so nothing in it is syntax.
fn expression(text: &Text) -> Option<String> {
    let mut tokens = Vec::new();
    text::tokens(&text.words, |token| tokens.push(token));
    let mut last = text.words.chars().rev();
    let is_prefix = match (last.next()?, last.next()) {
        // The closing single character of a run is a token only where the run ends in the text too.
        (end, Some(before)) if text::is_cjk(end) && text::is_cjk(before) => tokens.pop().is_none(),
        (end, _) => text::is_cjk(end) || (end.is_alphanumeric() && !text.is_phrase),
    };
    (!tokens.is_empty()).then(|| format!("\"{}\"{}", tokens.join(" "), if is_prefix { "*" } else { "" }))
}
