//! Sample episodes from days gone by, written straight into the store.

use jiff::{SignedDuration, Timestamp};
use rusqlite::{Connection, params};
use serde_json::json;

use crate::sandbox::Sandbox;

#[derive(Clone, Copy)]
pub struct Past {
    pub title: &'static str,
    pub ended: Timestamp,
    pub seconds: i64,
    pub outcome: &'static str,
    pub verdict: Option<&'static str>,
    pub class: Option<&'static str>,
    pub template: &'static str,
    pub sop: u32,
    pub colonies: &'static str,
    pub warnings: u32,
    pub interventions: u32,
    pub overridden: Option<i64>,
    pub rerun_of: Option<i64>,
}

/// A trial under Balanced that passed at once, an hour ago, in a minute.
pub fn passed() -> Past {
    Past {
        title: "A sample trial",
        ended: Timestamp::now() - SignedDuration::from_hours(1),
        seconds: 60,
        outcome: "success",
        verdict: Some("PASS"),
        class: None,
        template: "balanced",
        sop: 0,
        colonies: "",
        warnings: 0,
        interventions: 0,
        overridden: None,
        rerun_of: None,
    }
}

pub fn failed(class: &'static str) -> Past {
    Past { outcome: "failure", verdict: Some("FAIL"), class: Some(class), ..passed() }
}

impl Past {
    /// At noon in UTC on a day of 2026, such as `03-31`.
    pub fn on(self, day: &str) -> Self {
        Self { ended: format!("2026-{day}T12:00Z").parse().unwrap(), ..self }
    }

    pub fn just_now(self) -> Self {
        Self { ended: Timestamp::now(), ..self }
    }
}

pub fn store(sandbox: &Sandbox) -> Connection {
    let file = sandbox.root.join(".git/gavel/store.db");
    if !file.exists() {
        sandbox.ok(&["node", "add", "A sample node"]);
    }
    Connection::open(file).unwrap()
}

/// Each becomes the next run.
pub fn remember(sandbox: &Sandbox, history: impl IntoIterator<Item = Past>) {
    let mut store = store(sandbox);
    let tx = store.transaction().unwrap();
    for past in history {
        tx.execute(
            "INSERT INTO runs (kind, subject, title, model, request, state, who, started_at, ended_at)
             VALUES ('trial', '', ?1, 'rules', '{}', ?3, 'sample', ?2, ?2)",
            params![past.title, past.ended.to_string(), past.class.map_or("done", |_| "failed")],
        )
        .unwrap();
        let failure =
            past.class.map(|class| json!({ "class": class, "reason": "A sample failure." }).to_string());
        // Their events are numbered below those of the real log, which has none of them.
        tx.execute(
            "INSERT INTO episodes VALUES (?1 - 1000000, ?1, 'trial', ?1, 2, 2, 2, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?, ?, ?, ?)",
            params![
                tx.last_insert_rowid(), past.template, past.sop, past.overridden, past.rerun_of, past.outcome,
                past.verdict, past.ended.as_millisecond(), past.seconds * 1000, past.warnings, past.interventions,
                past.colonies, failure,
            ],
        )
        .unwrap();
    }
    tx.commit().unwrap();
}
