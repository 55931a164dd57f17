//! Keeps what was worked out from files, in the user's cache folder. It is never stale, because every
//! file is looked at each time, and it is safe to delete or damage.

use std::path::PathBuf;

use foldhash::{HashMap, HashSet};
use jiff::Timestamp;
use rayon::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

use super::record::Record;
use super::scan::{File, Stamp};
use crate::disk;
use crate::error::Result;
use crate::receipts::Digest;
use crate::workspace::Workspace;

/// The size of a cache of about 500 records. With fewer, starting threads takes longer than it saves.
const WORTH_THREADS: u64 = 100_000;

/// What tells that a file is the one that was read before.
#[derive(Clone, Copy)]
pub enum Check {
    Stamp,
    Name,
}

pub struct Reading<T> {
    pub value: T,
    pub can_keep: bool,
}

pub struct Cache {
    file: PathBuf,
    /// Of the code and settings that the values came from.
    version: Digest,
}

impl Cache {
    /// `settings` is whatever, besides a file's bytes, its value depends on.
    pub fn new(file: PathBuf, settings: &str) -> Self {
        // Another build may read records differently, and may lay this file out differently.
        let binary = std::env::current_exe().and_then(|path| path.metadata()).ok();
        let build = binary.map(|binary| (binary.len(), binary.modified().ok()));
        Self { file, version: Digest::of(format!("{}{build:?}{settings}", env!("CARGO_PKG_VERSION"))) }
    }

    pub fn load<T: DeserializeOwned>(&self) -> Option<T> {
        let bytes = std::fs::read(&self.file).ok()?;
        let (checksum, content) = bytes.strip_prefix(self.version.bytes())?.split_first_chunk()?;
        (xxh3_64(content).to_le_bytes() == *checksum).then(|| postcard::from_bytes(content).ok())?
    }

    /// A cache that cannot be written only makes the next start slower.
    pub fn save(&self, value: &impl Serialize) {
        let Ok(content) = postcard::to_stdvec(value) else { return };
        let bytes = [&self.version.bytes()[..], &xxh3_64(&content).to_le_bytes(), &content].concat();
        if let Err(error) = disk::write_private(&self.file, &bytes) {
            tracing::warn!(%error, "the index was not saved");
        }
    }

    /// The value for each file, by path. `read` is called only for files that are new or changed.
    pub fn refresh<T: Serialize + DeserializeOwned + Send>(
        &self,
        list: impl FnOnce() -> Result<Vec<File>> + Send,
        check: Check,
        read: impl Fn(&str) -> Reading<T> + Sync,
    ) -> Result<Vec<(String, T)>> {
        let started = Timestamp::now();
        let stamped = |file: File| match check {
            Check::Stamp => (file.stamp(started), file.path),
            Check::Name => (Some(Stamp::of_name(&file.path)), file.path),
        };
        let load = || self.load::<Vec<(String, Option<Stamp>, T)>>().unwrap_or_default();
        let is_large = self.file.metadata().is_ok_and(|file| file.len() > WORTH_THREADS);
        let mut files: Result<Vec<(Option<Stamp>, String)>> = Ok(Vec::new());
        let mut known = if is_large {
            // The values are loaded by the thread that will use them, so that they are in its core's cache.
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| files = list().map(|files| files.into_par_iter().map(stamped).collect()));
                load()
            })
        } else {
            files = list().map(|files| files.into_iter().map(stamped).collect());
            load()
        };
        let files = files?;

        let mut new_stamps: HashSet<Stamp> = files.iter().filter_map(|(stamp, _)| *stamp).collect();
        let count = known.len();
        known.retain(|(_, stamp, _)| stamp.is_some_and(|stamp| new_stamps.remove(&stamp)));
        if known.len() < count || known.len() < files.len() {
            // In the folder's own order, which is kindest to the disk.
            let changed: Vec<_> = files
                .iter()
                .filter(|(stamp, _)| stamp.is_none_or(|stamp| new_stamps.contains(&stamp)))
                .collect();
            known.par_extend(changed.into_par_iter().map(|(stamp, path)| {
                let Reading { value, can_keep } = read(path);
                (path.clone(), if can_keep { *stamp } else { None }, value)
            }));
            known.sort_by(|a, b| a.0.cmp(&b.0));
            self.save(&known);
        }
        if is_large {
            // Freeing thousands of paths need not hold up the caller.
            rayon::spawn(move || drop(files));
        }
        Ok(known.into_iter().map(|(path, _, value)| (path, value)).collect())
    }

    /// A value for each record, in their order. `read` is given the text of those that are new or changed.
    pub fn of_records<T: Serialize + DeserializeOwned + Send>(
        &self,
        workspace: &Workspace,
        records: &[Record],
        read: impl Fn(&Record, &str) -> T + Sync,
    ) -> Vec<Result<T>> {
        let mut known: HashMap<Stamp, T> = self.load().unwrap_or_default();
        let stamp_of = |record: &Record| Stamp::of_text(&record.path, record.digest);
        let kept: Vec<Option<T>> = records.iter().map(|record| known.remove(&stamp_of(record))).collect();
        if known.is_empty() && kept.iter().all(Option::is_some) {
            return kept.into_iter().flatten().map(Ok).collect();
        }
        let stamped = |(record, kept): (&Record, Option<T>)| match kept {
            Some(value) => Ok((stamp_of(record), value)),
            None => {
                let text = record.text(workspace)?;
                // The file may have changed since the record was read.
                Ok((Stamp::of_text(&record.path, Digest::of(&text)), read(record, &text)))
            }
        };
        let values: Vec<Result<(Stamp, T)>> = records.par_iter().zip(kept).map(stamped).collect();
        self.save(&values.iter().flatten().map(|(stamp, value)| (stamp, value)).collect::<HashMap<_, _>>());
        values.into_iter().map(|stamped| stamped.map(|(_, value)| value)).collect()
    }
}
