//! A note of all that a run's models were given from the repository.
//!
//! A model can retell any of it in its own words, so what it wrote may be shared only where this may.

use std::collections::HashMap;

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::in_run::RunSources;
use super::repository::blank;
use super::source::{CUT_MARK, Source};
use crate::corpus::Record;
use crate::error::Result;
use crate::runs::{Run, RunId};
use crate::store::{Json, rows};

/// Something of one record, file or folder.
#[derive(Clone, Debug, PartialEq)]
pub struct Given {
    pub path: String,
    pub part: GivenPart,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GivenPart {
    Name,
    Title(String),
    /// The last of them may be cut short.
    Lines(Vec<String>),
    /// The subject of a commit that changed it.
    Commit(String),
}

impl Given {
    pub fn name(path: &str) -> Self {
        Self { path: path.to_owned(), part: GivenPart::Name }
    }

    pub fn text(path: &str, text: &str) -> Self {
        let lines = whole_lines(text).map(str::to_owned).collect();
        Self { path: path.to_owned(), part: GivenPart::Lines(lines) }
    }

    pub(super) fn listing(listing: &str) -> Vec<Self> {
        whole_lines(listing).map(Self::name).collect()
    }

    pub(super) fn source(source: &Source) -> Vec<Self> {
        if source.path.ends_with('/') {
            return Self::listing(&source.text);
        }
        vec![Self::text(&source.path, &source.text)]
    }

    /// From lines that each have a day, an id and a subject.
    pub(super) fn history(path: &str, history: &str) -> Vec<Self> {
        let subjects = whole_lines(history).filter_map(|line| line.splitn(3, ' ').nth(2));
        subjects
            .map(|subject| Self { path: path.to_owned(), part: GivenPart::Commit(subject.into()) })
            .collect()
    }

    pub fn all_to(store: &Connection, run: RunId) -> Result<Vec<Self>> {
        rows(store, "SELECT path, part FROM run_sources WHERE run = ?", [run], |row| {
            Ok(Self { path: row.get(0)?, part: row.get::<_, Json<_>>(1)?.0 })
        })
    }
}

fn whole_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && *line != CUT_MARK)
}

impl RunSources<'_> {
    /// Notes what was gathered and looked up so far, and `besides`. Call it before an answer is stored.
    pub fn note_given(&self, run: &Run<'_>, besides: Option<Given>) -> Result<()> {
        let mut given = self.titles_in(&self.gathered.catalogue);
        given.extend(besides);
        given.extend(self.gathered.items.iter().flat_map(Given::source));
        given.extend(self.looked_up.iter().flat_map(|looked_up| looked_up.given(self)));
        if self.may_read_files {
            given.extend(Given::listing(&self.repository().listing("")?));
        }
        run.store().write(|tx| {
            let mut insert = tx.prepare_cached("INSERT OR IGNORE INTO run_sources VALUES (?, ?, ?)")?;
            for Given { path, part } in &given {
                insert.execute(params![run.id(), path, Json(part)])?;
            }
            Ok(())
        })
    }

    /// From lines of the catalogue. A record that is gone since has its label for a path.
    pub(super) fn titles_in(&self, catalogue: &str) -> Vec<Given> {
        let repository = self.repository();
        let mut by_label: HashMap<String, Vec<&Record>> = HashMap::new();
        for record in &repository.corpus.records {
            by_label.entry(record.name().citation()).or_default().push(record);
        }
        let given = |line: &str| {
            let (head, title) = line.split_once("): ")?;
            let (label, _status) = head.rsplit_once(" (")?;
            let labelled = by_label.get(label).map(Vec::as_slice).unwrap_or_default();
            let has_title = |record: &&&Record| blank(repository.workspace, &record.facts.title) == title;
            let record = labelled.iter().find(has_title).or(labelled.first());
            let path = record.map_or(label, |record| &record.path);
            Some(Given { path: path.to_owned(), part: GivenPart::Title(title.to_owned()) })
        };
        whole_lines(catalogue).filter_map(given).collect()
    }

    /// From lines that each have a path, a line's number and the start of that line.
    pub(super) fn matches_in(&self, matches: &str) -> Vec<Given> {
        let tracked = self.repository().tracked;
        let given = |line: &str| {
            let (end, _) = line.match_indices(':').find(|(end, _)| tracked.contains(&line[..*end]))?;
            let (_number, words) = line[end + 1..].split_once(": ")?;
            Some(Given::text(&line[..end], words.trim_end_matches('…')))
        };
        whole_lines(matches).filter_map(given).collect()
    }
}
