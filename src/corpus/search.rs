//! Full-text search, in an FTS5 index of its own, so that only searching ever waits for it.
//!
//! SQLite's tokenizers find no short Japanese word, so the text is split by [`text::tokens`] first.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use foldhash::{HashMap, HashMapExt, HashSet};
use rayon::prelude::*;
use rusqlite::{Connection, TransactionBehavior, params};

use super::query::Text;
use super::{Corpus, Query, Record};
use crate::disk;
use crate::error::Result;
use crate::store::rows;
use crate::text::{self, Terms};
use crate::workspace::Workspace;

const SCHEMA: &str = "
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS files (id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT NOT NULL, digest BLOB NOT NULL);
    CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5(title, body, content = '', contentless_delete = 1, tokenize = 'ascii');";

/// A word in more records than this, and in over half of them, ranks only by being in the title.
const COMMON: usize = 500;

/// Searches one state of the corpus. The index is brought up to it at the first query with text.
pub struct Searcher<'a> {
    workspace: &'a Workspace,
    corpus: &'a Corpus,
}

/// The index, open and matched to one state of the corpus, so that only the first search pays for that.
#[derive(Clone, Default)]
pub(super) struct OpenIndex(Arc<Mutex<Option<Index>>>);

struct Index {
    connection: Connection,
    /// The position in the corpus of each row.
    positions: HashMap<i64, usize>,
}

impl<'a> Searcher<'a> {
    pub fn new(workspace: &'a Workspace, corpus: &'a Corpus) -> Self {
        Self { workspace, corpus }
    }

    /// The positions of the records that match: best first where there are words, else in order.
    pub fn find(&self, query: &Query) -> Result<Vec<usize>> {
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
            let (workspace, corpus) = (self.workspace, self.corpus);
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

    fn matching(&self, expression: &str) -> Result<Vec<(usize, f64)>> {
        if expression.is_empty() {
            return Ok(Vec::new());
        }
        let file = self.workspace.cache_file("search-1.db");
        let mut kept = self.corpus.index.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut attempt = |open: &dyn Fn() -> Result<Connection>| {
            let index = match kept.take() {
                Some(index) => index,
                None => Index::sync(open()?, self.workspace, self.corpus)?,
            };
            let found = index.rank(expression)?;
            let positions = &kept.insert(index).positions;
            Result::Ok(
                found.into_iter().filter_map(|(id, score)| Some((*positions.get(&id)?, score))).collect(),
            )
        };
        let on_disk = || {
            disk::create_private_folder(file.parent().unwrap_or(&file))?;
            Ok(Connection::open(&file)?)
        };
        // A damaged index is made again. Where the cache cannot be written, it lives in memory.
        attempt(&on_disk)
            .or_else(|_| attempt(&|| disk::remove_if_present(&file).and_then(|()| on_disk())))
            .or_else(|_| attempt(&|| Ok(Connection::open_in_memory()?)))
    }
}

impl Index {
    fn sync(mut connection: Connection, workspace: &Workspace, corpus: &Corpus) -> Result<Self> {
        connection.busy_timeout(Duration::from_secs(120))?;
        connection.execute_batch(SCHEMA)?;
        let (positions, stale) = Self::compare(&connection, corpus)?;
        if stale.is_empty() && positions.len() == corpus.records.len() {
            return Ok(Self { connection, positions });
        }

        let tx = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let (mut positions, stale) = Self::compare(&tx, corpus)?;
        for id in stale {
            tx.prepare_cached("DELETE FROM files WHERE id = ?")?.execute([id])?;
            tx.prepare_cached("DELETE FROM words WHERE rowid = ?")?.execute([id])?;
        }
        let mut is_indexed = vec![false; corpus.records.len()];
        positions.values().for_each(|position| is_indexed[*position] = true);
        let new: Vec<usize> = (0..corpus.records.len()).filter(|position| !is_indexed[*position]).collect();
        for batch in new.chunks(256) {
            let split: Vec<_> =
                batch.par_iter().map(|position| split(workspace, &corpus.records[*position])).collect();
            for (&position, (digest, title, body)) in batch.iter().zip(split) {
                let id = tx
                    .prepare_cached("INSERT INTO files (path, digest) VALUES (?, ?)")?
                    .insert(params![corpus.records[position].path, digest])?;
                tx.prepare_cached("INSERT INTO words (rowid, title, body) VALUES (?, ?, ?)")?
                    .execute(params![id, title, body])?;
                positions.insert(id, position);
            }
        }
        tx.commit()?;
        Ok(Self { connection, positions })
    }

    /// The rows that match, with their scores.
    fn rank(&self, expression: &str) -> Result<Vec<(i64, f64)>> {
        let ids = |expression: &str| {
            rows(&self.connection, "SELECT rowid FROM words WHERE words MATCH ?", [expression], |row| {
                row.get::<_, i64>(0)
            })
        };
        let found = ids(expression)?;
        // BM25 gives next to nothing for a word that most records have, and takes long over it.
        if found.len() > COMMON && found.len() * 2 > self.positions.len() && !expression.contains(" OR ") {
            let in_title = ids(&format!("title: {expression}"))?;
            return Ok(found
                .into_iter()
                .map(|id| (id, f64::from(u8::from(in_title.binary_search(&id).is_ok()))))
                .collect());
        }
        let sql = "SELECT rowid, -bm25(words, 8.0, 1.0) FROM words WHERE words MATCH ?";
        rows(&self.connection, sql, [expression], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// The rows that are current, each with its record's position, and those that are not.
    fn compare(connection: &Connection, corpus: &Corpus) -> Result<(HashMap<i64, usize>, Vec<i64>)> {
        let by_path: HashMap<&str, usize> =
            corpus.records.iter().enumerate().map(|(index, record)| (record.path.as_str(), index)).collect();
        let (mut positions, mut stale) = (HashMap::with_capacity(by_path.len()), Vec::new());
        rows(connection, "SELECT id, path, digest FROM files", [], |row| {
            let (id, path, digest) = (row.get(0)?, row.get_ref(1)?.as_str()?, row.get_ref(2)?.as_blob()?);
            match by_path.get(path).filter(|index| corpus.records[**index].digest.bytes() == digest) {
                Some(index) => drop(positions.insert(id, *index)),
                None => stale.push(id),
            }
            Ok(())
        })?;
        Ok((positions, stale))
    }
}

/// The digest of what was read, and the tokens of the title and of the text.
fn split(workspace: &Workspace, record: &Record) -> ([u8; 32], String, String) {
    let spaced = |text: &str| {
        let mut spaced = String::with_capacity(text.len());
        text::tokens(&text::fold(text), |token| spaced.extend([token, " "]));
        spaced
    };
    let content = record.text(workspace).ok().filter(|_| record.problem.is_none());
    let digest = content.as_ref().map_or(record.digest, crate::receipts::Digest::of);
    let number = record.number.map(|number| number.to_string()).unwrap_or_default();
    let body = format!("{} {}", record.id(), content.unwrap_or_default());
    (*digest.bytes(), spaced(&format!("{} {number} {}", record.label(), record.facts.title)), spaced(&body))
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
