//! When each record took its status, from git: the commit that last changed the status, through
//! renames and merges, and not the last edit.

use std::collections::HashMap;
use std::ops::ControlFlow;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::cache::Cache;
use super::{Corpus, Record};
use crate::adr::{Document, Markup, Status, Vocabulary};
use crate::error::Result;
use crate::git::{Blobs, Git};
use crate::workspace::Workspace;

/// A commit that adds this many decided records brings them from elsewhere, and decides none of them.
const FEWEST_IN_AN_IMPORT: usize = 3;

/// What history says of the records in one commit.
#[derive(Default, Serialize, Deserialize)]
struct Known {
    head: String,
    records: Vec<Committed>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Committed {
    path: String,
    blob: String,
    status: Status,
    /// In seconds since 1970.
    since: Option<i64>,
    /// The commit of that time added the file, with this status.
    was_added_so: bool,
}

/// A record being followed back: which one, and its path at that point where that is known.
type Trail = (usize, Option<String>);

impl Corpus {
    /// Fills in `since` where no receipt gives it. History is read in one pass, and only the part of
    /// it that is new since the last time.
    pub fn backfill(&mut self, workspace: &Workspace) -> Result<()> {
        let Some(git) = &workspace.git else { return Ok(()) };
        let Some(head) = git.head() else {
            git.require_usable()?;
            self.records.iter_mut().for_each(|record| record.is_uncommitted = record.since.is_none());
            return Ok(());
        };
        let shallow = std::fs::read_to_string(git.common_dir.join("shallow")).ok();
        let settings = format!("{}{:?}{shallow:?}", self.vocabulary.fingerprint(), workspace.adr_dirs);
        let cache = Cache::new(workspace.cache_file("history"), &settings);
        let mut known: Known = cache.load().unwrap_or_default();
        if known.head != head {
            known = Tracer { git, blobs: git.blobs()?, vocabulary: &self.vocabulary }.update(
                known,
                head,
                &workspace.adr_dirs,
            )?;
            cache.save(&known);
        }
        let committed: HashMap<&str, &Committed> =
            known.records.iter().map(|record| (record.path.as_str(), record)).collect();
        let mut added_at: HashMap<Option<i64>, usize> = HashMap::new();
        for record in known.records.iter().filter(|record| record.came_decided()) {
            *added_at.entry(record.since).or_default() += 1;
        }
        let is_imported =
            |record: &Committed| record.came_decided() && added_at[&record.since] >= FEWEST_IN_AN_IMPORT;
        for record in self.records.iter_mut().filter(|record| record.since.is_none()) {
            // A status that is not committed yet has no history.
            let is_awaiting = record.status == Status::AwaitingSecondReview;
            let status = if is_awaiting { record.facts.status } else { record.status };
            let found = committed.get(record.path.as_str()).filter(|found| found.status == status);
            record.is_uncommitted = found.is_none();
            record.since = found.and_then(|found| Timestamp::from_second(found.since?).ok());
            if found.is_some_and(|found| is_imported(found)) {
                record.since = record.since.and_then(|committed| stated_since(record, committed));
            }
        }
        Ok(())
    }
}

impl Committed {
    fn came_decided(&self) -> bool {
        self.was_added_so && self.status.is_decided()
    }
}

/// When an imported record was decided, by its own date. That does not tell when a retired one was retired.
fn stated_since(record: &Record, committed: Timestamp) -> Option<Timestamp> {
    let date = record.date.filter(|_| matches!(record.status, Status::Accepted | Status::Rejected))?;
    Some(date.to_zoned_datetime(jiff::tz::TimeZone::system()).ok()?.timestamp().min(committed))
}

struct Tracer<'a> {
    git: &'a Git,
    blobs: Blobs,
    vocabulary: &'a Vocabulary,
}

impl Tracer<'_> {
    fn update(mut self, old: Known, head: String, folders: &[String]) -> Result<Known> {
        let before: HashMap<&str, &Committed> =
            old.records.iter().map(|record| (record.blob.as_str(), record)).collect();
        let mut records = Vec::new();
        for entry in self.git.tree(&head, &folders.iter().map(String::as_str).collect::<Vec<_>>())? {
            if Markup::is_page(&entry.path) {
                let status = before
                    .get(entry.blob.as_str())
                    .map_or_else(|| self.status(&entry.path, &entry.blob), |known| Ok(known.status))?;
                records.push(Committed {
                    path: entry.path,
                    blob: entry.blob,
                    status,
                    since: None,
                    was_added_so: false,
                });
            }
        }
        let mut trails: HashMap<String, Vec<Trail>> = HashMap::new();
        for (index, record) in records.iter().enumerate() {
            trails.entry(record.blob.clone()).or_default().push((index, Some(record.path.clone())));
        }

        let mut rest = &head;
        if !old.head.is_empty() && self.git.is_ancestor(&old.head, &head) {
            self.follow(&format!("{}..{head}", old.head), &mut trails, &mut records)?;
            let by_path: HashMap<(&str, &str), _> = old
                .records
                .iter()
                .map(|known| ((known.path.as_str(), known.blob.as_str()), (known.since, known.was_added_so)))
                .collect();
            trails.retain(|blob, trails| {
                trails.retain(|(index, path)| {
                    let known = path.as_ref().and_then(|path| by_path.get(&(path.as_str(), blob.as_str())));
                    let record = &mut records[*index];
                    known.inspect(|known| (record.since, record.was_added_so) = **known).is_none()
                });
                !trails.is_empty()
            });
            rest = &old.head;
        }
        self.follow(rest, &mut trails, &mut records)?;
        Ok(Known { head, records })
    }

    /// Moves each trail back through `range` until its status differs, or its file is added.
    fn follow(
        &mut self,
        range: &str,
        trails: &mut HashMap<String, Vec<Trail>>,
        records: &mut [Committed],
    ) -> Result<()> {
        if trails.is_empty() {
            return Ok(());
        }
        self.git.walk(range, records.len(), |change| {
            let Some(waiting) = trails.remove(&change.blob) else { return Ok(ControlFlow::Continue(())) };
            for (index, path) in waiting {
                if path.as_ref().is_some_and(|path| *path != change.path) {
                    trails.entry(change.blob.clone()).or_default().push((index, path));
                    continue;
                }
                let mut same = None;
                for parent in &change.parents {
                    if same.is_none()
                        && (*parent == change.blob
                            || self.status(change.earlier_path.as_ref().unwrap_or(&change.path), parent)?
                                == records[index].status)
                    {
                        same = Some(parent.clone());
                    }
                }
                match same {
                    Some(parent) => {
                        trails.entry(parent).or_default().push((index, change.earlier_path.clone()))
                    }
                    None => {
                        records[index].since = (!change.is_cut_off).then(|| change.time.as_second());
                        records[index].was_added_so = change.parents.is_empty();
                    }
                }
            }
            Ok(if trails.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })
    }

    fn status(&mut self, path: &str, blob: &str) -> Result<Status> {
        Ok(self
            .blobs
            .text(blob)?
            .map_or(Status::Unknown, |text| Document::of(path, &text, self.vocabulary).status()))
    }
}
