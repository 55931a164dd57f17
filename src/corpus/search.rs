//! Answers a query: its filters from the records, and its words from the index.

use foldhash::HashSet;
use rayon::prelude::*;

use super::Corpus;
use super::hits::Hit;
use super::index::{Index, Layout};
use super::query::{Query, Text};
use super::record::Record;
use crate::error::Result;
use crate::store::rows;
use crate::text::{self, Terms};
use crate::workspace::Workspace;

/// SQLite's tokenizers find no short Japanese word, so the text is split by [`text::tokens`] first.
const WORDS: Layout = Layout {
    file: "search-2.db",
    schema: "CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5(
        title, body, content = '', contentless_delete = 1, tokenize = 'ascii');",
    insert: "INSERT INTO words (title, body, rowid) VALUES (?, ?, ?)",
    columns,
};

/// A word in more records than this, and in over half of them, ranks only by being in the title.
const COMMON: usize = 500;
/// The score of the record that `ADR-32` names, which is above that of any mention of it.
const NAMED: f64 = 1000.0;

/// Searches one state of the corpus. The index is brought up to it at the first query with text.
pub struct Searcher<'a> {
    pub(super) workspace: &'a Workspace,
    pub(super) corpus: &'a Corpus,
}

impl<'a> Searcher<'a> {
    pub fn new(workspace: &'a Workspace, corpus: &'a Corpus) -> Self {
        Self { workspace, corpus }
    }

    /// The positions of the records that match: best first where there are words, else in order.
    pub fn find(&self, query: &Query) -> Result<Vec<usize>> {
        query.check_names(self.corpus)?;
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

    /// For a query that no record fits: the records that answer its words as a question, within its filters.
    pub fn closest(&self, query: &Query, limit: usize) -> Result<Vec<Hit>> {
        let (question, rest) = query.split_question();
        if question.is_empty() {
            return Ok(Vec::new());
        }
        let admitted: HashSet<&str> =
            self.find(&rest)?.into_iter().map(|at| &*self.corpus.records[at].path).collect();
        let mut ranking = self.answering(&question)?;
        ranking.records.retain(|(record, _)| admitted.contains(&*record.path));
        let mut hits = ranking.hits(self.workspace, self.corpus, limit);
        hits.retain(|hit| admitted.contains(&*hit.record.path));
        Ok(hits)
    }

    /// The records that share most of their rarer words with `subject`, best first.
    pub fn like(&self, subject: &Terms) -> Result<Vec<&'a Record>> {
        let ranking = self.bearing_on(&subject.iter().collect::<Vec<_>>().join(" "), None)?;
        Ok(ranking.records.into_iter().map(|(record, _)| record).collect())
    }

    fn matching(&self, expression: &str) -> Result<Vec<(usize, f64)>> {
        if expression.is_empty() {
            return Ok(Vec::new());
        }
        self.corpus.words.read(&WORDS, self.workspace, &self.corpus.records, |index| {
            let found = rank(index, expression)?.into_iter();
            Ok(found.filter_map(|(id, score)| Some((*index.positions.get(&id)?, score))).collect())
        })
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
        if let Some(number) = text.named_number() {
            let named = self.corpus.numbered(number).filter_map(|record| self.corpus.position(&record.path));
            named.for_each(|index| scores[index] = Some(NAMED));
        }
        Ok(scores)
    }
}

/// The tokens of a record's title, and those of its text.
fn columns(record: &Record, content: &str) -> Vec<String> {
    let spaced = |text: &str| {
        let mut spaced = String::with_capacity(text.len());
        text::tokens(&text::fold(text), |token| spaced.extend([token, " "]));
        spaced
    };
    let number = record.number.map(|number| number.to_string()).unwrap_or_default();
    let title = format!("{} {number} {}", record.label(), record.facts.title);
    vec![spaced(&title), spaced(&format!("{} {content}", record.id()))]
}

/// The rows that match, with their scores.
fn rank(index: &Index, expression: &str) -> Result<Vec<(i64, f64)>> {
    let ids = |expression: &str| {
        rows(&index.connection, "SELECT rowid FROM words WHERE words MATCH ?", [expression], |row| {
            row.get::<_, i64>(0)
        })
    };
    let found = ids(expression)?;
    // BM25 gives next to nothing for a word that most records have, and takes long over it.
    if found.len() > COMMON && found.len() * 2 > index.positions.len() && !expression.contains(" OR ") {
        let in_title = ids(&format!("title: {expression}"))?;
        return Ok(found
            .into_iter()
            .map(|id| (id, f64::from(u8::from(in_title.binary_search(&id).is_ok()))))
            .collect());
    }
    let sql = "SELECT rowid, -bm25(words, 8.0, 1.0) FROM words WHERE words MATCH ?";
    rows(&index.connection, sql, [expression], |row| Ok((row.get(0)?, row.get(1)?)))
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
