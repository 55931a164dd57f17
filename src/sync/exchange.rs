//! One sync: fetch, merge, push.
//!
//! The store keeps every change, and notes which of them it has seen on the remote. So a push that failed,
//! one that was cut short, and a remote that has lost its ref all end the same way: the next sync sends
//! what the remote lacks.
//!
//! A push that loses a race is tried again, up to ten times.

use std::time::Duration;

use super::change::{Line, Unreadable};
use super::pushed::PushedFiles;
use super::reconcile::{Reconciler, Shared};
use super::{Synced, storage};
use crate::error::{Context, Kind, Result};
use crate::git::BatchRemote;
use crate::llm::Keys;
use crate::message::{Command, msg};
use crate::store::{Names, Store, Tx};

/// In bytes. A longer list of changes is sent as several batches.
const LARGEST_BATCH: usize = 4 << 20;
const MOST_PUSHES: u32 = 10;
const PAUSE: Duration = Duration::from_millis(40);

pub struct Exchange<'a> {
    pub remote: BatchRemote<'a>,
    pub store: &'a Store,
    pub email: &'a str,
    pub keys: Keys,
    pub pushed: PushedFiles<'a>,
    pub release: &'a [String],
    pub synced: Synced,
}

impl Exchange<'_> {
    pub fn run(mut self) -> Result<Synced> {
        let mut tip = self.receive()?;
        let mut pushes = 0;
        let mut was_refused = false;
        loop {
            let Err(error) = self.send(tip.as_deref()) else { return Ok(self.synced) };
            if error.kind() == Kind::Timeout {
                return Err(error);
            }
            pushes += 1;
            std::thread::sleep(PAUSE * pushes);
            let newer = self.receive()?;
            // A colleague's push may hold the ref before it has moved it, so one refusal proves nothing.
            let is_refused = newer == tip;
            if (is_refused && was_refused) || pushes == MOST_PUSHES {
                return Err(error)
                    .context(|| msg!(sync_not_sent, remote = self.remote.name, sync = Command::Sync));
            }
            was_refused = is_refused;
            tip = newer;
        }
    }

    /// Merges the remote's new batches with what was done here, and gives the newest batch.
    fn receive(&mut self) -> Result<Option<String>> {
        let task = || msg!(sync_not_fetched, remote = self.remote.name, sync = Command::Sync);
        let tip = self.remote.fetch().context(task)?;
        let store = self.store;
        let email = self.email;
        store.write(|tx| {
            let arrived = self.read_batches(tx, tip.as_deref())?;
            let names = Names::new(tx, email)?;
            Reconciler {
                names: &names,
                keys: &self.keys,
                pushed: &mut self.pushed,
                release: self.release,
                synced: &mut self.synced,
            }
            .run(arrived)?;
            storage::set_tip(tx, tip.as_deref())
        })?;
        Ok(tip)
    }

    /// Stores the changes that are new, and gives the things that the batches were about.
    fn read_batches(&mut self, tx: &Tx<'_>, tip: Option<&str>) -> Result<Vec<Shared>> {
        let git = self.remote.git;
        let known = storage::tip(tx)?;
        if known.as_deref() == tip && tip.is_some() {
            return Ok(Vec::new());
        }
        let known = known.filter(|known| tip.is_some_and(|tip| git.is_ancestor(known, tip)));
        if known.is_none() {
            storage::mark_all_unsent(tx)?;
        }
        let Some(tip) = tip else { return Ok(Vec::new()) };
        let mut arrived = Vec::new();
        let mut blobs = git.blobs()?;
        for batch in git.batches(known.as_deref(), tip)? {
            let file = batch.file.filter(|(_, size)| *size <= LARGEST_BATCH);
            let content = file.map(|(id, _)| blobs.read(&id)).transpose()?.flatten();
            let mut skipped = Vec::from_iter(content.is_none().then_some(Unreadable::Invalid));
            for text in content.iter().flat_map(|content| content.split(|byte| *byte == b'\n')) {
                match Line::parse(text) {
                    Ok(line) => {
                        let is_new = storage::add(tx, &line, true)?;
                        let thing: Option<Shared> =
                            line.change.kind.parse().ok().map(|kind| (kind, line.change.uid));
                        if is_new {
                            self.synced.received += 1;
                            self.synced.news.extend(thing.clone());
                        }
                        arrived.extend(thing);
                    }
                    Err(_) if text.is_empty() => {}
                    Err(why) => skipped.push(why),
                }
            }
            if skipped.contains(&Unreadable::Newer) {
                self.synced.warnings.push(msg!(sync_newer_format));
            }
            if skipped.contains(&Unreadable::Invalid) {
                self.synced.warnings.push(msg!(sync_invalid_batch, commit = batch.commit));
            }
        }
        Ok(arrived)
    }

    fn send(&mut self, tip: Option<&str>) -> Result<()> {
        let unsent = storage::unsent(self.store)?;
        let mut newest: Option<String> = None;
        for batch in batches(unsent.iter().map(|(_, text)| text.as_str())) {
            newest = Some(self.remote.git.write_batch(newest.as_deref().or(tip), &batch)?);
        }
        let Some(newest) = newest else { return Ok(()) };
        self.remote.push(&newest)?;
        self.store.write(|tx| {
            unsent.iter().try_for_each(|(id, _)| storage::mark_sent(tx, id))?;
            storage::set_tip(tx, Some(&newest))
        })?;
        self.synced.sent += unsent.len();
        Ok(())
    }
}

fn batches<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut batches: Vec<String> = Vec::new();
    for line in lines {
        match batches.last_mut() {
            Some(last) if last.len() + line.len() < LARGEST_BATCH => last.extend([line, "\n"]),
            _ => batches.push(format!("{line}\n")),
        }
    }
    batches
}
