//! Brings each thing that was changed, here or elsewhere, into line with its changes.
//!
//! First what was done here is recorded as a change, by comparing the thing with how the last sync left
//! it. Only then is the thing rewritten from all its changes, so nothing that was typed is overwritten.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use super::change::{Change, FORMAT, LONGEST_LINE, Line};
use super::kind::Kind;
use super::merge::{self, Edit};
use super::pushed::{Awaited, PushedFiles};
use super::storage::{self, Thing};
use super::{Synced, Waiting};
use crate::error::{Result, refuse};
use crate::llm::Keys;
use crate::message::msg;
use crate::runs::RunId;
use crate::sources::Given;
use crate::store::Names;
use crate::store::fields::{Fields, Stamp};
use crate::{comments, desk};

/// A thing by its kind and uid.
pub type Shared = (Kind, String);

pub struct Reconciler<'a, 'files> {
    pub names: &'a Names<'a>,
    pub keys: &'a Keys,
    pub pushed: &'a mut PushedFiles<'files>,
    /// The ids of what the person wants sent although it would wait.
    pub release: &'a [String],
    pub synced: &'a mut Synced,
}

impl Reconciler<'_, '_> {
    /// `arrived` are the things that the batches just read were about.
    pub fn run(&mut self, arrived: Vec<Shared>) -> Result<()> {
        let mut things = self.changed_here()?;
        things.extend(arrived);
        let mut seen = HashSet::new();
        things.retain(|thing| seen.insert(thing.clone()));
        things.sort_by_key(|(kind, _)| *kind);
        for (kind, uid) in things {
            self.isolated(&uid, |this| this.reconcile(kind, &uid))?;
        }
        Ok(())
    }

    /// One thing that cannot be read or written stays as it was, and keeps none of the others from syncing.
    fn isolated(&mut self, name: &str, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let tx = self.names.tx;
        tx.prepare_cached("SAVEPOINT thing")?.execute([])?;
        if let Err(error) = work(self) {
            // After a failure of the store itself there is no transaction left, and this fails too.
            tx.execute_batch("ROLLBACK TO thing").map_err(|_| error.clone())?;
            let sql = "SELECT coalesce((SELECT local FROM sync_things WHERE uid = ?1), ?1)";
            let name: String = tx.query_row(sql, [name], |row| row.get(0))?;
            self.synced.warnings.push(msg!(sync_thing_left_out, name, error));
        }
        tx.prepare_cached("RELEASE thing")?.execute([])?;
        Ok(())
    }

    fn changed_here(&mut self) -> Result<Vec<Shared>> {
        let names = self.names;
        let mut things = Vec::new();
        for (kind, local) in storage::queued(names.tx)? {
            self.isolated(&local, |this| {
                if kind == Kind::Comment && this.comment_waits(&local)? {
                    return Ok(());
                }
                if storage::thing(names.tx, &local)?.last_change == 0
                    && let Some(node) = kind.private_source(names, &local)?
                {
                    this.synced.warnings.push(msg!(sync_tells_of_private_node, run = local, node));
                    return storage::requeue(names.tx, kind, &local, &[node]);
                }
                if kind.is_from_transcript(names, &local)? {
                    this.synced.warnings.push(msg!(
                        sync_from_transcript,
                        run = local,
                        sources = crate::message::Command::Sources
                    ));
                    return storage::requeue(names.tx, kind, &local, &[]);
                }
                match kind.share(names, &local)? {
                    Some(uid) => things.push((kind, uid)),
                    None => storage::requeue(names.tx, kind, &local, &[])?,
                }
                Ok(())
            })?;
        }
        Ok(things)
    }

    fn reconcile(&mut self, kind: Kind, uid: &str) -> Result<()> {
        let names = self.names;
        let tx = names.tx;
        let known = names.local(kind.name(), uid)?;
        let thing = known.as_deref().map(|local| storage::thing(tx, local)).transpose()?.unwrap_or_default();
        let (numbers, lines): (Vec<i64>, Vec<Line>) = storage::changes(tx, kind, uid)?.into_iter().unzip();
        let seen = numbers.partition_point(|number| *number <= thing.last_change);

        let mut own = Fields::default();
        if let Some(local) = &known {
            let shared = merge::merge(&lines).fields;
            let snapshot = kind.snapshot(names, local, &shared)?;
            if let Some(node) = snapshot.as_ref().and_then(|snapshot| snapshot.node)
                && (names.is_private(node) || desk::stored_node(tx, node)?.is_none())
            {
                return storage::requeue(tx, kind, local, &[node]);
            }
            match snapshot {
                Some(now) => {
                    let edit = merge::edit(&lines[..seen], &thing.fields, &now);
                    let is_run = matches!(kind, Kind::Advice | Kind::Discussion);
                    if is_run && !edit.set.0.is_empty() && self.run_waits(kind, local, &edit.set, &shared)? {
                        // It stays in the queue, as it is.
                        return Ok(());
                    }
                    self.record(kind, uid, now.changed.unwrap_or_else(|| self.stamp_after(&lines)), edit)?;
                    own = now.fields;
                }
                None if lines.is_empty() => return storage::requeue(tx, kind, local, &[]),
                None if storage::was_removed(tx, local)? && thing.fields != merge::removed() => {
                    self.record(kind, uid, self.stamp_after(&lines), merge::removal(&lines[..seen]))?;
                }
                None => {}
            }
        }

        let (numbers, all): (Vec<i64>, Vec<Line>) = storage::changes(tx, kind, uid)?.into_iter().unzip();
        let mut merged = merge::merge(&all);
        self.restore_credentials(&mut merged.fields, &own)?;
        let local = match known {
            // A discussion may be running here, and has nothing to gain from its own changes.
            Some(local) if kind == Kind::Discussion && seen == lines.len() => local,
            _ => match kind.apply(names, uid, &merged)? {
                Some(local) => local,
                None => refuse!(sync_incomplete),
            },
        };
        names.link(&local, kind.name(), uid)?;
        let last_change = numbers.last().copied().unwrap_or_default();
        let (thing, awaited) = match kind.snapshot(names, &local, &merged.fields)? {
            Some(now) => (Thing { fields: now.fields, last_change, node: now.node }, now.private_nodes),
            None => (Thing { fields: merge::removed(), last_change, node: local.parse().ok() }, Vec::new()),
        };
        storage::save_thing(tx, &local, &thing)?;
        storage::requeue(tx, kind, &local, &awaited)
    }

    /// A reply or a resolution waits with the comment that opened its thread.
    fn comment_waits(&mut self, local: &str) -> Result<bool> {
        let Some(opening) = comments::Opening::of_entry(self.names.tx, local)? else { return Ok(false) };
        if self.names.uid(&opening.id)?.is_some() {
            return Ok(false);
        }
        let id = opening.short_id();
        let awaited = self.pushed.awaited_by_thread(self.names.tx, opening)?;
        Ok(self.holds_back(Kind::Comment, id, &awaited))
    }

    /// A model can retell whatever it was given, so that counts as much as what it quoted.
    fn run_waits(&mut self, kind: Kind, local: &str, new: &Fields, shared: &Fields) -> Result<bool> {
        let tx = self.names.tx;
        let run: RunId = local.parse()?;
        let mut given = Vec::new();
        for each in kind.lineage(self.names, run)? {
            let released = storage::released(tx, each)?;
            given
                .extend(Given::all_to(tx, each)?.into_iter().filter(|given| !released.contains(&given.path)));
        }
        let mut awaited = self.pushed.awaited_by_run(new, shared, given)?;
        for path in storage::released(tx, run)? {
            awaited.remove(&path);
        }
        if self.holds_back(kind, local.to_owned(), &awaited) {
            return Ok(true);
        }
        awaited.keys().try_for_each(|path| storage::release(tx, run, path)).map(|()| false)
    }

    /// Whether the thing has to wait. If so, or if only the person's word lets it go, the sync says that.
    fn holds_back(&mut self, kind: Kind, id: String, awaited: &Awaited) -> bool {
        if awaited.is_empty() {
            return false;
        }
        let is_released = self.release.contains(&id);
        let list = if is_released { &mut self.synced.released } else { &mut self.synced.waiting };
        list.retain(|known| known.id != id);
        list.push(Waiting { id, kind, awaited: awaited.clone() });
        !is_released
    }

    /// Now, or just after the thing's latest change if a clock is behind, so that lists keep their order.
    fn stamp_after(&self, lines: &[Line]) -> Stamp {
        let just_after = |line: &Line| line.change.at.checked_add(SignedDuration::from_nanos(1)).ok();
        let at = lines.iter().filter_map(just_after).fold(Timestamp::now(), Timestamp::max);
        Stamp { who: self.names.email.to_owned(), at }
    }

    fn record(&self, kind: Kind, uid: &str, Stamp { who, at }: Stamp, edit: Edit) -> Result<()> {
        let Edit { mut set, replaces } = edit;
        if set.0.is_empty() {
            return Ok(());
        }
        for value in set.0.values_mut() {
            *value = self.without_credentials(value)?;
        }
        let change =
            Change { format: FORMAT, kind: kind.name().into(), uid: uid.into(), who, at, set, replaces };
        let Some(line) = change.to_line()? else { refuse!(sync_too_large, most = LONGEST_LINE >> 20) };
        storage::add(self.names.tx, &line, false).map(drop)
    }

    fn without_credentials(&self, value: &Value) -> Result<Value> {
        Ok(serde_json::from_str(&self.keys.redact_json(&value.to_string()))?)
    }

    /// A text that travelled with its credentials blanked keeps them here, until someone changes it.
    fn restore_credentials(&self, merged: &mut Fields, own: &Fields) -> Result<()> {
        for (name, value) in &mut merged.0 {
            if let Some(own) = own.0.get(name).filter(|own| *own != value)
                && self.without_credentials(own)? == *value
            {
                value.clone_from(own);
            }
        }
        Ok(())
    }
}
