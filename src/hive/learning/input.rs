//! What a formation is chosen from. A rating that a person approved holds for every later run on its
//! subject, and a request for Recovery for the next one.

use rusqlite::{Connection, OptionalExtension, params};

use super::rating::{Cues, Rating};
use super::task::{Task, Topic};
use crate::error::Result;
use crate::store::{Json, Tx};
use crate::workspace::Workspace;

#[derive(Clone, Debug)]
pub struct FormationInput {
    pub rating: Rating,
    pub recovery: bool,
}

impl FormationInput {
    pub fn approved(workspace: &Workspace, task: &Task) -> Result<Option<Self>> {
        let store = workspace.store_to_read()?;
        stored(&store, task.topic(&store)?)
    }

    /// What a person approved for the subject, or else what the rules make of it.
    pub fn for_task(workspace: &Workspace, task: &Task) -> Result<Self> {
        if let Some(approved) = Self::approved(workspace, task)? {
            return Ok(approved);
        }
        Ok(Self { rating: Cues::load(&workspace.assets)?.rate(&task.title, &task.context), recovery: false })
    }

    pub fn approve(&self, workspace: &Workspace, task: &Task) -> Result<()> {
        let Self { rating, recovery } = self;
        workspace.store()?.write(|tx| {
            let topic = Topic::of(&task.subject.register(tx)?, &task.title);
            tx.execute(
                "INSERT OR REPLACE INTO ratings (topic, rating, recovery) VALUES (?, ?, ?)",
                params![topic.0, Json(rating), recovery],
            )?;
            let data = serde_json::json!({
                "kind": task.kind, "subject": task.subject, "features": rating.features(), "recovery": recovery,
            });
            tx.log("formation.approved", "formation", None, data).map(drop)
        })
    }
}

pub(super) fn stored(store: &Connection, topic: Topic) -> Result<Option<FormationInput>> {
    let read = |row: &rusqlite::Row<'_>| {
        Ok(FormationInput { rating: row.get::<_, Json<_>>(0)?.0, recovery: row.get(1)? })
    };
    let mut query = store.prepare_cached("SELECT rating, recovery FROM ratings WHERE topic = ?")?;
    Ok(query.query_row([topic.0], read).optional()?)
}

pub(super) fn spend_recovery(tx: &Tx<'_>, topic: Topic) -> Result<()> {
    Ok(tx.execute("UPDATE ratings SET recovery = 0 WHERE topic = ?", [topic.0]).map(drop)?)
}
