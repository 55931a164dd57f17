//! Keeps each record's key in the store with it, when its file was moved by git or by hand.
//!
//! Checkouts on different branches share one store, so a path is only ever added to a key. It is taken
//! away only from a record that is plainly another one.

use std::collections::HashMap;
use std::time::Duration;

use super::{Corpus, Record};
use crate::error::Result;
use crate::receipts::Sealing;
use crate::store::{KeyedPath, RecordKey, Tx};
use crate::workspace::Workspace;

/// The next reading tries again, so this one does not wait long for a writer.
const LONGEST_WAIT: Duration = Duration::from_millis(250);

enum Change<'a> {
    /// The receipts lead from one of the key's paths to this one.
    Moved {
        key: &'a RecordKey,
        path: &'a str,
        chain: &'a str,
    },
    Sealed {
        key: &'a RecordKey,
        chain: &'a str,
    },
    /// The record that had this path is elsewhere, or gone.
    Replaced {
        path: &'a str,
    },
}

impl Change<'_> {
    fn apply(&self, tx: &Tx<'_>) -> Result<()> {
        match *self {
            Self::Moved { key, path, chain } => {
                key.move_to(tx, path)?;
                key.set_chain(tx, chain)
            }
            Self::Sealed { key, chain } => key.set_chain(tx, chain),
            Self::Replaced { path } => RecordKey::register_new(tx, path).map(drop),
        }
    }
}

struct Keys<'a> {
    corpus: &'a Corpus,
    by_path: HashMap<&'a str, &'a KeyedPath>,
    by_chain: HashMap<&'a str, &'a RecordKey>,
    present_paths: HashMap<&'a RecordKey, &'a str>,
}

impl<'a> Keys<'a> {
    fn new(corpus: &'a Corpus, paths: &'a [KeyedPath]) -> Self {
        let present = paths.iter().filter(|each| each.is_present);
        Self {
            corpus,
            by_path: paths.iter().map(|each| (each.path.as_str(), each)).collect(),
            by_chain: paths.iter().filter_map(|each| Some((each.chain.as_deref()?, &each.key))).collect(),
            present_paths: present.map(|each| (&each.key, each.path.as_str())).collect(),
        }
    }

    fn change_for(&self, record: &'a Record) -> Option<Change<'a>> {
        let path = record.path.as_str();
        let sealing = record.sealing.as_deref();
        let Some(known) = self.by_path.get(path) else {
            let sealing = sealing?;
            return Some(Change::Moved {
                key: self.key_by_receipts(sealing)?,
                path,
                chain: &sealing.head.record,
            });
        };
        let present_path = self.present_paths.get(&known.key);
        if !known.is_present && present_path.is_some_and(|present| self.has_record_at(present)) {
            return Some(Change::Replaced { path });
        }
        let chain = &sealing?.head.record;
        match self.by_chain.get(chain.as_str()) {
            // It has moved to the path of a record that is gone.
            Some(key) if **key != known.key && self.present_paths.get(key) != Some(&path) => {
                Some(Change::Moved { key, path, chain })
            }
            None if known.chain.is_none() => Some(Change::Sealed { key: &known.key, chain }),
            _ => None,
        }
    }

    /// The key that has the record id of these receipts, or else one of the paths that they name.
    fn key_by_receipts(&self, sealing: &Sealing) -> Option<&'a RecordKey> {
        let receipts = sealing.history();
        if let Some(key) = receipts.iter().find_map(|receipt| self.by_chain.get(receipt.record.as_str())) {
            return Some(key);
        }
        let vacated = receipts.iter().rev().filter(|receipt| !self.has_record_at(&receipt.path));
        let mut known = vacated.filter_map(|receipt| self.by_path.get(receipt.path.as_str()));
        known.find(|known| known.chain.is_none()).map(|known| &known.key)
    }

    fn has_record_at(&self, path: &str) -> bool {
        self.corpus.position(path).is_some()
    }
}

impl Corpus {
    /// It writes only if a record has moved or been sealed since the store last saw it.
    pub(super) fn update_keys(&self, workspace: &Workspace) -> Result<()> {
        // What a commit's hooks see may yet be undone.
        if !workspace.has_store() || crate::git::is_inside_own_commit() {
            return Ok(());
        }
        let store = workspace.store_to_read()?;
        store.busy_timeout(LONGEST_WAIT)?;
        // A record can be seen to have taken another's path only once that one has moved.
        for _ in 0..2 {
            let paths = RecordKey::all_paths(&store)?;
            let keys = Keys::new(self, &paths);
            let changes: Vec<_> = self.records.iter().filter_map(|record| keys.change_for(record)).collect();
            if changes.is_empty() || !store.is_writable() {
                break;
            }
            store.write(|tx| changes.iter().try_for_each(|change| change.apply(tx)))?;
        }
        Ok(())
    }
}
