//! Keeps what was worked out from files, in the user's cache folder. It is never stale, because every
//! file is looked at each time, and it is safe to delete or damage.

use std::path::PathBuf;

use foldhash::HashMap;
use jiff::{SignedDuration, Timestamp};
use rayon::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::scan::File;
use crate::disk;
use crate::error::Result;
use crate::receipts::Digest;

/// The size of a cache of about 500 records. With fewer, starting threads takes longer than it saves.
const WORTH_THREADS: u64 = 100_000;

type Stamp = (u64, u64, i64, i64);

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
        let (checksum, content) = bytes.strip_prefix(self.version.bytes())?.split_first_chunk::<32>()?;
        (Digest::of(content).bytes() == checksum).then(|| postcard::from_bytes(content).ok())?
    }

    /// A cache that cannot be written only makes the next start slower.
    pub fn save(&self, value: &impl Serialize) {
        let Ok(content) = postcard::to_stdvec(value) else { return };
        let bytes = [self.version.bytes(), Digest::of(&content).bytes(), &content[..]].concat();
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
        let stamp = |file: &File| match check {
            Check::Stamp => file.stamp().filter(|stamp| is_settled(stamp, started)),
            Check::Name => Some(Stamp::default()),
        };
        let stamped = |file: File| (stamp(&file), file.path);
        let load = || self.load::<Vec<(String, Option<Stamp>, T)>>();
        let (files, known) = if self.file.metadata().is_ok_and(|file| file.len() > WORTH_THREADS) {
            rayon::join(|| list().map(|files| files.into_par_iter().map(stamped).collect()), load)
        } else {
            (list().map(|files| files.into_iter().map(stamped).collect()), load())
        };
        let files: Vec<(Option<Stamp>, String)> = files?;
        let mut known = known.unwrap_or_default();

        let mut unread: HashMap<&str, Option<Stamp>> =
            files.iter().map(|(stamp, path)| (path.as_str(), *stamp)).collect();
        let count = known.len();
        known.retain(|(path, stamp, _)| match unread.remove_entry(path.as_str()) {
            Some((_, now)) if now.is_some() && now == *stamp => true,
            changed => {
                unread.extend(changed);
                false
            }
        });
        if known.len() < count || !unread.is_empty() {
            // In the folder's own order, which is kindest to the disk.
            let changed: Vec<_> =
                files.iter().filter(|(_, path)| unread.contains_key(path.as_str())).collect();
            known.par_extend(changed.into_par_iter().map(|(stamp, path)| {
                let Reading { value, can_keep } = read(path);
                (path.clone(), if can_keep { *stamp } else { None }, value)
            }));
            known.sort_by(|a, b| a.0.cmp(&b.0));
            self.save(&known);
        }
        Ok(known.into_iter().map(|(path, _, value)| (path, value)).collect())
    }
}

/// A file changed within one tick of the file system's clock could change again and keep its stamp.
fn is_settled(&(_, _, seconds, nanos): &Stamp, now: Timestamp) -> bool {
    let tick = SignedDuration::from_millis(if nanos == 0 { 2000 } else { 20 });
    Timestamp::new(seconds, nanos as i32).is_ok_and(|changed| now.duration_since(changed) > tick)
}
