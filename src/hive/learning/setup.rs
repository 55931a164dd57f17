//! What a run was started with, as far as its episode must know it.

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use super::overrides::OverrideId;
use super::rating::Features;
use super::template::Template;
use crate::error::Result;
use crate::runs::RunId;
use crate::store::{Json, Tx};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct RunSetup {
    pub features: Features,
    pub template: Option<Template>,
    pub sop_version: Option<u32>,
    #[serde(rename = "override")]
    pub overridden: Option<OverrideId>,
    pub rerun_of: Option<RunId>,
}

impl RunSetup {
    pub fn save(&self, tx: &Tx<'_>, run: RunId) -> Result<()> {
        tx.execute("INSERT INTO formations (run, body) VALUES (?, ?)", params![run, Json(self)])?;
        Ok(())
    }

    pub fn of(store: &Connection, run: RunId) -> Result<Option<Self>> {
        let mut query = store.prepare_cached("SELECT body FROM formations WHERE run = ?")?;
        Ok(query.query_row([run], |row| row.get(0)).optional()?.map(|Json(setup)| setup))
    }
}
