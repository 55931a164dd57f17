//! Episodes in the store. They are derived from the runs and the log, and kept only to save time.

use jiff::Timestamp;
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, Row, params};

use super::episode::Episode;
use super::rating::Features;
use super::{finished, task};
use crate::error::Result;
use crate::store::{Json, Store, Text, Tx, rows};
use crate::workspace::Workspace;

const COLUMNS: &str =
    "run, kind, topic, complexity, risk, urgency, template, sop_version, override, rerun_of,
    outcome, first_verdict, ended_at, millis, tokens, warnings, interventions, colonies, failure";

pub(super) fn all(store: &Connection) -> Result<Vec<Episode>> {
    rows(store, &format!("SELECT {COLUMNS} FROM episodes"), [], read)
}

/// Stores the episodes that are due, so that later readings need not make them again.
pub(super) fn keep(workspace: &Workspace, store: &Store, tx: &Tx<'_>) -> Result<()> {
    let sql = format!("INSERT OR REPLACE INTO episodes (event, {COLUMNS}) VALUES (?{})", ", ?".repeat(19));
    for (event, episode) in finished::gather(store, &workspace.assets)? {
        let Episode { run, kind, topic, features, template, sop_version, overridden, rerun_of, .. } =
            &episode;
        let Episode { outcome, first_verdict, tokens, warnings, interventions, colonies, failure, .. } =
            &episode;
        let ended_at = episode.ended_at.as_millisecond();
        let millis = (episode.seconds * 1000.0).round() as i64;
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

/// The newest event that bears on any episode, stored or due.
pub(super) fn last_event(store: &Connection) -> Result<i64> {
    match finished::due(store)?.last() {
        Some((event, _)) => Ok(*event),
        None => last_stored_event(store),
    }
}

pub(super) fn last_stored_event(store: &Connection) -> Result<i64> {
    Ok(store.query_row("SELECT coalesce(max(event), 0) FROM episodes", [], |row| row.get(0))?)
}

fn read(row: &Row<'_>) -> rusqlite::Result<Episode> {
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
        first_verdict: row.get::<_, Option<Text<_>>>(11)?.map(|verdict| verdict.0),
        ended_at: Timestamp::from_millisecond(row.get(12)?).map_err(FromSqlError::other)?,
        seconds: row.get::<_, f64>(13)? / 1000.0,
        tokens: row.get(14)?,
        warnings: row.get(15)?,
        interventions: row.get(16)?,
        colonies: row.get_ref(17)?.as_str()?.into(),
        failure: row.get::<_, Option<Json<_>>>(18)?.map(|failure| failure.0),
    })
}
