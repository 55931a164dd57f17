//! The Honeycomb (history): every episode, in memory.
//!
//! Reading it writes nothing. Runs that ended since the last write are made into episodes on the
//! spot, so a login that may only read sees the same figures as everyone else.

use std::collections::HashSet;

use jiff::Timestamp;
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, Row, params};
use serde::Serialize;

use super::harvest::{self, CLASSIFIED, Outset};
use super::task::Task;
use super::{Class, Episode, Features, kpi, task};
use crate::corpus;
use crate::error::{Error, Result};
use crate::hive::trial::Verdict;
use crate::runs::{self, RunId};
use crate::store::{Json, Store, Text, Tx, rows};
use crate::text;
use crate::workspace::Workspace;

const COLUMNS: &str =
    "run, kind, topic, complexity, risk, urgency, template, sop_version, override, rerun_of,
    outcome, first_verdict, ended_at, millis, tokens, warnings, interventions, colonies, failure";

#[derive(Debug, Default)]
pub struct Honeycomb {
    /// In the order that they ended.
    pub episodes: Vec<Episode>,
    /// The last event that they take account of.
    through: i64,
}

/// An episode with what a person needs to recognise it.
#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    #[serde(flatten)]
    pub episode: Episode,
    pub subject: String,
    pub title: String,
    /// What it reran, what its record was drafted from, and the run before it on the same subject.
    pub parents: Vec<RunId>,
}

impl Honeycomb {
    pub fn read(workspace: &Workspace) -> Result<Self> {
        let store = workspace.store_to_read()?;
        // A colleague may store the due episodes between the two readings.
        let _snapshot = store.unchecked_transaction()?;
        let mut episodes = rows(&store, &format!("SELECT {COLUMNS} FROM episodes"), [], read)?;
        let fresh = harvest::gather(&store, &workspace.assets)?;
        if !fresh.is_empty() {
            let replaced: HashSet<_, foldhash::fast::RandomState> =
                fresh.iter().map(|(_, episode)| episode.run).collect();
            episodes.retain(|episode| !replaced.contains(&episode.run));
            episodes.extend(fresh.into_iter().map(|(_, episode)| episode));
        }
        episodes.sort_by_key(|episode| episode.ended_at);
        Ok(Self { episodes, through: last_event(&store)? })
    }

    /// Whether reading it again would give the same episodes.
    pub fn is_current(&self, workspace: &Workspace) -> Result<bool> {
        Ok(last_event(&*workspace.store_to_read()?)? == self.through)
    }

    /// The newest first, without reruns.
    pub(super) fn originals(&self) -> impl Iterator<Item = &Episode> {
        self.episodes.iter().rev().filter(|episode| episode.is_original())
    }

    pub fn find(&self, run: RunId) -> Result<&Episode> {
        let missing = || {
            Error::new(format!("{run} is not a finished run, so it has no episode."))
                .hint("\"gavel episodes\" lists those that do.")
        };
        self.episodes.iter().rfind(|episode| episode.run == run).ok_or_else(missing)
    }

    pub fn entries<'a>(
        &self,
        workspace: &Workspace,
        episodes: impl IntoIterator<Item = &'a Episode>,
    ) -> Result<Vec<Entry>> {
        let store = workspace.store_to_read()?;
        let entry = |episode: &Episode| {
            let Task { subject, title, .. } = harvest::task_of(&store, &runs::summary(&store, episode.run)?)?;
            Ok(Entry { episode: episode.clone(), subject, title, parents: Vec::new() })
        };
        let mut entries: Vec<Entry> = episodes.into_iter().map(entry).collect::<Result<_>>()?;
        let topics: HashSet<_, foldhash::fast::RandomState> =
            entries.iter().map(|entry| entry.episode.topic.0).collect();
        let kin: Vec<_> = self.originals().filter(|episode| topics.contains(&episode.topic.0)).collect();
        for Entry { episode, subject, parents, .. } in &mut entries {
            let before = kin.iter().find(|other| other.topic == episode.topic && other.run < episode.run);
            let origin = if subject.ends_with(".md") { corpus::origin(workspace, subject)? } else { None };
            parents.extend(episode.rerun_of.or(before.map(|other| other.run)));
            parents.extend(origin.and_then(|origin| origin.run?.parse::<RunId>().ok()));
            parents.retain(|parent| *parent != episode.run);
            parents.dedup();
        }
        Ok(entries)
    }

    /// Corrects the class of a failure.
    pub fn classify(&self, workspace: &Workspace, run: RunId, class: Class) -> Result<()> {
        let was = self.find(run)?.failure()?.class;
        let store = workspace.store()?;
        store.write(|tx| {
            tx.log(
                CLASSIFIED,
                run,
                tx.latest_event(run)?,
                serde_json::json!({ "class": class, "was": was }),
            )?;
            keep(workspace, &store, tx)
        })
    }
}

impl Entry {
    /// What is known of it, by name, for a person to read.
    pub fn facts(&self) -> Vec<[String; 2]> {
        let Episode { kind, features, template, sop_version, overridden, rerun_of, failure, .. } =
            &self.episode;
        let Episode { first_verdict, ended_at, seconds, tokens, warnings, interventions, .. } = self.episode;
        let some = |names: Vec<String>| Some(names.join(", ")).filter(|names| !names.is_empty());
        let by = failure.as_ref().and_then(|failure| failure.corrected_by.as_ref());
        let alerts = [(warnings, "warning"), (interventions, "intervention")]
            .into_iter()
            .filter(|(count, _)| *count > 0);
        let facts = [
            (
                "Outcome",
                Some(
                    self.episode.verdict()
                        + &by.map(|who| format!(", as {who} classed it")).unwrap_or_default(),
                ),
            ),
            ("Reason", failure.as_ref().map(|failure| failure.reason.clone())),
            (
                "Run",
                Some(format!("{kind}, ended {}, after {}", text::minute(ended_at), kpi::duration(seconds))),
            ),
            ("Features", Some(features.to_string())),
            ("Template", template.map(|template| template.to_string())),
            ("Override", overridden.map(|id| id.to_string())),
            ("SOP", sop_version.filter(|version| *version > 0).map(|version| format!("version {version}"))),
            ("First verdict", first_verdict.map(|verdict| verdict.to_string())),
            ("Tokens", tokens.map(|tokens| tokens.to_string())),
            ("Sentinel", some(alerts.map(|(count, noun)| text::count(count as usize, noun)).collect())),
            ("Colonies", some(self.episode.colonies().map(str::to_owned).collect())),
            ("Rerun of", rerun_of.map(|run| run.to_string())),
            ("Parents", some(self.parents.iter().map(RunId::to_string).collect())),
        ];
        facts.into_iter().filter_map(|(name, value)| Some([name.to_owned(), value?])).collect()
    }
}

impl Episode {
    /// Counts the run of the same task that `run` makes as a rerun of this one.
    pub fn as_rerun(&self, workspace: &Workspace, run: impl FnOnce() -> Result<()>) -> Result<()> {
        let Self { features, template, sop_version, .. } = *self;
        let rerun_of = self.rerun_of.or(Some(self.run));
        let outset = Outset { features, template, sop_version, overridden: None, rerun_of };
        let store = workspace.store()?;
        let kept =
            store.write(|tx| outset.keep(tx, &self.kind, self.topic).map(|()| tx.last_insert_rowid()))?;
        let outcome = run();
        // Had the run not started, a later one would be taken for it.
        store.write(|tx| {
            keep(workspace, &store, tx)?;
            Ok(tx.execute(
                "DELETE FROM formations WHERE id = ?1 AND after_run = (SELECT max(id) FROM runs)",
                [kept],
            )?)
        })?;
        outcome
    }
}

/// Stores the episodes that are due, so that later readings need not make them again.
pub(super) fn keep(workspace: &Workspace, store: &Store, tx: &Tx<'_>) -> Result<()> {
    let sql = format!("INSERT OR REPLACE INTO episodes (event, {COLUMNS}) VALUES (?{})", ", ?".repeat(19));
    for (event, episode) in harvest::gather(store, &workspace.assets)? {
        let Episode { run, kind, topic, features, template, sop_version, overridden, rerun_of, .. } =
            &episode;
        let Episode { outcome, first_verdict, tokens, warnings, interventions, colonies, failure, .. } =
            &episode;
        let (ended_at, millis) =
            (episode.ended_at.as_millisecond(), (episode.seconds * 1000.0).round() as i64);
        tx.prepare_cached(&sql)?.execute(params![
            event,
            run,
            Text(kind),
            topic.0,
            features.complexity,
            features.risk,
            features.urgency,
            template.map(Text),
            sop_version,
            overridden,
            rerun_of,
            Text(outcome),
            first_verdict.map(Text),
            ended_at,
            millis,
            tokens,
            warnings,
            interventions,
            &**colonies,
            failure.as_ref().map(Json),
        ])?;
    }
    Ok(())
}

fn last_event(store: &Connection) -> Result<i64> {
    match harvest::due(store)?.last() {
        Some((event, _)) => Ok(*event),
        None => Ok(store.query_row("SELECT coalesce(max(event), 0) FROM episodes", [], |row| row.get(0))?),
    }
}

fn read(row: &Row<'_>) -> rusqlite::Result<Episode> {
    let verdict = |name| match name {
        "PASS" => Verdict::Pass,
        "CONDITIONAL_PASS" => Verdict::ConditionalPass,
        _ => Verdict::Fail,
    };
    Ok(Episode {
        run: row.get(0)?,
        kind: row.get::<_, Text<_>>(1)?.0,
        topic: task::Topic(row.get(2)?),
        features: Features { complexity: row.get(3)?, risk: row.get(4)?, urgency: row.get(5)? },
        template: row.get::<_, Option<Text<_>>>(6)?.map(|template| template.0),
        sop_version: row.get(7)?,
        overridden: row.get(8)?,
        rerun_of: row.get(9)?,
        outcome: row.get::<_, Text<_>>(10)?.0,
        first_verdict: row.get_ref(11)?.as_str_or_null()?.map(verdict),
        ended_at: Timestamp::from_millisecond(row.get(12)?).map_err(FromSqlError::other)?,
        seconds: row.get::<_, f64>(13)? / 1000.0,
        tokens: row.get(14)?,
        warnings: row.get(15)?,
        interventions: row.get(16)?,
        colonies: row.get_ref(17)?.as_str()?.into(),
        failure: row.get::<_, Option<Json<_>>>(18)?.map(|failure| failure.0),
    })
}
